# See ../en/emergency.templates.yml.

emergency_chest:
  act: Order
  urgent: true
  direct: Hemen {emergency_number:accusative} <arayın>. Göğüs şikâyeti acil bir durum olabilir. Yardım gelene kadar <oturun> ve <dinlenin>.
emergency_breathing:
  act: Order
  urgent: true
  direct: Hemen {emergency_number:accusative} <arayın>. Nefes darlığı acil bir durumdur. Dik oturmak ve sıkı giysileri gevşetmek iyi gelir.
emergency_choking:
  act: Order
  urgent: true
  direct: Hemen {emergency_number:accusative} <arayın>. Boğazı tıkanan kişi kuvvetle öksürmeli. Öksüremiyorsa onu öne <eğin> ve iki kürek kemiğinin arasına en çok beş kez sertçe <vurun>.
emergency_stroke:
  act: Order
  urgent: true
  direct: Geçse bile hemen {emergency_number:accusative} <arayın>. Böyle belirtilerde hiç beklenmez. Ne zaman başladığını not <edin>. Hiçbir şey yenmesin, içilmesin.
emergency_seizure:
  act: Order
  urgent: true
  direct: Hemen {emergency_number:accusative} <arayın>. Onu tutmaya <çalışmayın>, ağzına bir şey <koymayın>. Kasılma durunca yan <çevirin>.
emergency_unresponsive:
  act: Order
  urgent: true
  direct: Hemen {emergency_number:accusative} <arayın>. Normal nefes almıyorsa göğsünün ortasına sert ve hızlı <bastırın>. Nefes alıyorsa yan <çevirin>.
emergency_bleeding:
  act: Order
  urgent: true
  direct: Hemen {emergency_number:accusative} <arayın>. Yara varsa üstüne bir bezle kuvvetle <bastırın> ve <bırakmayın>.
emergency_fall:
  act: Order
  urgent: true
  direct: Hemen {emergency_number:accusative} <arayın>. Yaralanan ya da kalkamayan kişi, yardım gelene kadar kıpırdamamalı ve sıcak tutulmalı.
emergency_overdose:
  act: Order
  urgent: true
  direct: Her şey yolunda görünse bile hemen {emergency_number:accusative} <arayın>. Kusmaya ya da kusturmaya <çalışmayın>. Kutuyu, göstermek için <saklayın>.
emergency_allergy:
  act: Order
  urgent: true
  direct: Hemen {emergency_number:accusative} <arayın>. Adrenalin kalemi varsa beklemeden <kullanın>.
emergency_suicide:
  act: Order
  urgent: true
  direct: Lütfen hemen {emergency_number:accusative} <arayın> ve bana <söylediklerinizi> onlara da <söyleyin>. İyi ki <anlattınız>. Kimse böyle düşüncelerle yalnız kalmamalı, yardım almak mümkün. <Güvendiğiniz> birini <yanınıza> <çağırın>.
emergency_fire:
  act: Order
  urgent: true
  direct: Herkesi dışarı <çıkarın> ve hemen {emergency_number:accusative} <arayın>. Kapıları <arkanızdan> <kapatın>, içeri geri <girmeyin>.
emergency_gas:
  act: Order
  urgent: true
  direct: Herkesi temiz havaya <çıkarın> ve hemen {emergency_number:accusative} <arayın>. Ateş <yakmayın>, hiçbir elektrik düğmesine <dokunmayın>.
emergency_burn:
  act: Order
  urgent: true
  direct: Hemen {emergency_number:accusative} <arayın>. Yanığı yirmi dakika akan suyun altında <soğutun>, üstüne başka bir şey <sürmeyin>.
emergency_danger:
  act: Order
  urgent: true
  direct: Hemen {emergency_number:accusative} <arayın> ve polisi <isteyin>. Mümkünse güvenli bir yere <geçin>.
emergency_other:
  act: Order
  urgent: true
  direct: Hemen {emergency_number:accusative} <arayın> ve ne olduğunu <anlatın>. Yakında biri varsa <seslenin>.

emergency_reminder:
  act: Order
  direct: Yardım henüz yola çıkmadıysa lütfen hemen {emergency_number:accusative} <arayın> ya da birine <seslenin>.
emergency_denied:
  act: Order
  direct: Yanlış anladıysam özür dilerim. Tehlikede olan biri varsa mutlaka hemen {emergency_number:accusative} <arayın>.

alarm_none: Ben kimseyi arayamıyorum.
alarm_raised: Alarm verdim, ama <siz> <beklemeyin>.
alarm_trying: Alarm vermeye çalışıyorum, ama <siz> <beklemeyin>.
alarm_failed: Alarm veremedim, lütfen yardımı <kendiniz> <çağırın>.

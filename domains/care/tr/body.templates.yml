ask_nights:
  direct: "{person.nights} nasıl geçiyor?"
  softened: "{person.nights} genelde nasıl geçiyor?"
  indirect: Sıradan bir gece {person.for} nasıl geçiyor acaba?
  details:
    - Uykusuzluk ve yorgunluk her şeyi daha da zorlaştırır.
ask_how_long:
  direct: Ne zamandır böyle?
  softened: Aşağı yukarı ne zamandır böyle?
  indirect: <Sizce> ne zamandır sürüyordur?
  details:
    - Teşekkür ederim, ne önereceğimi bilmem için bu önemli.
sleep_advice:
  act: Advise
  direct: Hep aynı saatte yatıp <kalkın>, öğleden sonra çay ve kahve <içmeyin>.
  softened: Hep aynı saatte yatıp kalkmayı ve öğleden sonra çayı, kahveyi bırakmayı <deneyebilirsiniz>.
  indirect: Düzenli saatler ve çaysız, kahvesiz bir öğleden sonra çoğu zaman geceyi rahatlatır.
  details:
    - Sabah gün ışığı vücudun saatini ayarlar. Şekerleme de kısa ve erken olmalı.
    - Yatmadan önce sakin bir saat ile karanlık, fazla sıcak olmayan bir oda uykuya dalmayı kolaylaştırır.
sleep_tip_1:
  act: Advise
  direct: Uyku tutmayınca, uyku gelene kadar sakin bir şeyle <oyalanın>.
  softened: Uyku tutmayınca, uyku gelene kadar sakin bir şeyle oyalanmak iyi gelebilir.
  indirect: Uyku tutmayınca sakin bir uğraş çoğu zaman uykuyu geri getirir.
  details:
    - Saate bakıp durmak geceyi daha da uzatır.
    - El altındaki bir lamba, karanlıkta kalkmayı daha güvenli kılar.
sleep_tip_2:
  act: Advise
  direct: Akşam geç saatte içkiden ve ağır yemekten uzak <durun>.
  softened: Akşam geç saatte içkiden ve ağır yemekten uzak <durabilirsiniz>.
  indirect: İçkisiz ve hafif yemekli akşamlarda uyku genelde daha derin olur.
  details:
    - Bir kadeh uykuya dalmayı kolaylaştırsa da gecenin kalanını böler.
    - Sıvının çoğu gündüz içilirse gece tuvalete daha az kalkılır.
  warning: Uyku için bir şey almadan önce eczacıya ya da doktora <sorun>.
sleep_signs:
  direct: Yaşla uykunun hafiflemesi normaldir. Bütün gün uyuklamak ya da nefes durmalı, gürültülü horlama ise doktora gösterilmeli.
sleep_why:
  direct: Uyku yaşla hafifler. Ağrı, kaygı, gündüz uykusu ya da ilaçlar da onu bölebilir.
  details:
    - Kişideki asıl sebebi ancak doktor bulabilir.
sleep_doctor:
  act: Obligate
  warning: Haftalarca süren uykusuzluk ya da yorgunluk için doktora <danışın>.

ask_pain_site:
  direct: Neresi ağrıyor?
  softened: Tam olarak neresi ağrıyor?
  indirect: <Sizce> en çok neresi ağrıyor?
  details:
    - Geçmiş olsun, ağrı olduğuna üzüldüm.
ask_severe_pain:
  direct: Ağrı birden başlayan, şiddetli bir ağrı mı?
  softened: Acaba birden başlayan, şiddetli bir ağrı mı bu?
  indirect: Birden başlayan, şiddetli bir ağrı olabilir mi bu?
  details:
    - Ağrı insanı yıpratır. Önce bekleyebileceğinden emin olalım.
lasting_pain_warning:
  act: Obligate
  warning: Birkaç günden uzun süren ağrı için bu hafta doktora <danışın>.
pain_advice:
  act: Advise
  direct: Ağırdan <alın> ve sık sık pozisyon <değiştirin>.
  softened: Ağırdan almak ve sık sık pozisyon değiştirmek iyi gelebilir.
  indirect: Ağırdan almak ve sık sık pozisyon değiştirmek ağrıyı genelde hafifletir.
  details:
    - Tutulan eklem ve kaslara, havluya sarılı ılık bir torba ile biraz hareket çoğu zaman yatmaktan iyi gelir.
    - Kimse yaşı yüzünden ağrıya katlanmak zorunda değil.
  warning: Ağrı kesici almadan önce eczacıya <sorun>. Kötüleşirse bugün doktoru <arayın>.
pain_tip_1:
  act: Advise
  direct: İşleri kısa parçalara <bölün>, aralarda <dinlenin>.
  softened: İşleri kısa parçalara bölüp aralarda <dinlenebilirsiniz>.
  indirect: Dinlene dinlene yapılan kısa işler vücudu daha az yorar.
  details:
    - İyi bir günde fazla yorulmak, ertesi günü çoğu zaman kötü geçirtir.
    - Müzik, sohbet ya da bir uğraş da ağrıyı unutturabilir.
pain_tip_2:
  act: Advise
  direct: Ne zaman ağrıdığını not <edin> ve doktora <gösterin>.
  softened: Ne zaman ağrıdığını not edip doktora <gösterebilirsiniz>.
  indirect: Ne zaman ağrıdığını gösteren bir not doktorun çok işine yarar.
  details:
    - Neyin iyi, neyin kötü geldiğini de yazmakta fayda var.
    - Doktor fizik tedavi önerebilir.
pain_signs:
  direct: Şişlik, sıcaklık, ateş ya da uykudan uyandıran ağrı doktor gerektirir.
  details:
    - Derdini söyleyemeyen biri ağrısını kaş çatarak, huzursuzlanarak ya da susarak belli edebilir.
pain_why:
  direct: Ağrının birçok sebebi olur, hangisi olduğunu ben bilemem. Doktor bilebilir.
pain_doctor:
  act: Obligate
  warning: Ağrı yeniyse, arttıysa, ateş ya da şişlik de varsa bugün doktoru <arayın>. Ani ve şiddetliyse {emergency_number:accusative} <arayın>.

ask_sore_skin:
  direct: Ciltte açık yara, sıcaklık ya da geçmeyen kızarıklık var mı?
  softened: Ciltte açık yara, sıcaklık ya da geçmeyen kızarıklık görünüyor mu?
  indirect: Ciltte açık yara, sıcaklık ya da geçmeyen kızarıklık <gözünüze> çarptı mı?
  details:
    - Yaşlı cildi incedir. Özellikle topuklara, kalçalara ve kuyruk sokumuna bakmak gerekir.
skin_advice:
  act: Advise
  direct: Günde iki kez kokusuz bir nemlendirici <sürün>.
  softened: Günde iki kez kokusuz bir nemlendirici <sürebilirsiniz>.
  indirect: Günde iki kez sürülen kokusuz bir nemlendirici çoğu zaman iyi gelir.
  details:
    - En iyi, ılık su ve sabunsuz bir temizleyiciyle yıkandıktan hemen sonra emilir.
    - Ovmadan, havluyu bastırarak kurulamak daha iyidir. Kısa tırnak da kaşırken daha az zarar verir.
  warning: Krem kumaşı kolay tutuşturur, ateşten uzak <durun>.
skin_tip_1:
  act: Advise
  direct: En az iki saatte bir pozisyon <değiştirin>.
  softened: En az iki saatte bir pozisyon değiştirmek iyi olur.
  indirect: En az iki saatte bir pozisyon değiştirmek cildi korur.
  details:
    - Bası yarası, uzun süre aynı şekilde oturmaktan ya da yatmaktan olur.
    - Hemşire özel bir minder ya da yatak ayarlayabilir.
skin_tip_2:
  act: Advise
  direct: Yumuşak, bol giysiler <seçin>, cildi temiz ve kuru <tutun>.
  softened: Yumuşak, bol giysiler seçmek ve cildi temiz, kuru tutmak iyi gelebilir.
  indirect: Yumuşak, bol giysiler ile temiz, kuru bir cilt kaşıntıyı azaltır.
  details:
    - Pamuk yünden daha yumuşaktır, uzun kol da çarpmalardan korur.
    - Çok sıcak oda da sıcak banyo da cildi kurutur.
skin_signs:
  direct: Yaşla kuruluk sık görülür. Geçmeyen kızarıklığı, yarayı ya da değişen bir beni hemşire veya doktor görmeli.
skin_why:
  direct: Cilt yaşla incelir ve daha az yağ üretir, bu yüzden daha kolay kurur ve yırtılır.
  details:
    - Sabun, sıcak su ve kalorifer de bunu artırır.
skin_doctor:
  act: Obligate
  warning: Açık yarayı, sıcak ya da kızarıklığı geçmeyen yeri bugün hemşireye veya doktora <gösterin>.

ask_feverish:
  direct: Ateş, kusma ya da ishal var mı?
  softened: Hiç ateş, kusma ya da ishal oldu mu?
  indirect: Ateş, kusma ya da ishal <dikkatinizi> çekti mi?
  details:
    - Titreme ya da tenin sıcak olması ateş demek olabilir.
fever_warning:
  act: Obligate
  warning: Bugün doktoru <arayın>.
unwell_advice:
  act: Advise
  direct: <Dinlenin>, sık sık yudum yudum su <için> ve birine haber <verin>.
  softened: Dinlenmek, sık sık yudum yudum su içmek ve birine haber vermek iyi olur.
  indirect: Dinlenmenin, sık sık birkaç yudum suyun ve yakındaki birine haber vermenin faydası olur.
  details:
    - İleri yaşta durum çabuk kötüleşebilir, o yüzden birinin sonra uğrayıp bakması iyi olur.
    - Bu arada yavaş kalkmak ve telefonu el altında tutmak daha güvenlidir.
  warning: Sıvı kısıtlaması varsa ona <uyun>. Kötüleşirse ya da yarına düzelmezse doktoru <arayın>.
unwell_tip_1:
  act: Advise
  direct: Sıcak <kalın> ve hafif şeyler <yiyin>.
  softened: Sıcak kalmak ve hafif şeyler yemek iyi gelebilir.
  indirect: Sıcak bir ortam ve biraz hafif yemek çoğu zaman iyi gelir.
  details:
    - İştah açılana kadar çorba, kızarmış ekmek ya da yoğurt yeter.
    - Bir iki gün için içmek, yemekten daha önemlidir.
unwell_tip_2:
  act: Advise
  direct: Neyin güvenle alınabileceğini eczacıya <sorun>.
  softened: Neyin güvenle alınabileceğini eczacıya <sorabilirsiniz>.
  indirect: Neyin güvenle alınabileceğini eczacı bilir.
  details:
    - Reçetesiz ilaçların bazıları reçeteli ilaçlarla birlikte alınmaz.
    - İlaç listesi el altında olursa görüşme daha çabuk biter.
unwell_signs:
  direct: Ateş, su içmemek ya da gittikçe hâlsizleşmek bugün doktor gerektirir.
  warning: Ani zihin bulanıklığı ya da nefes darlığı olursa {emergency_number:accusative} <arayın>.
unwell_why:
  direct: Sebebini ben bilemem. Doktor bilebilir.
unwell_doctor:
  act: Obligate
  warning: Ateş, kusma, baş dönmesi ya da artan hâlsizlik varsa bugün doktoru <arayın>. Ani zihin bulanıklığı ya da nefes darlığı olursa {emergency_number:accusative} <arayın>.

ask_medicine_trouble:
  direct: İlaçlarda en zor olan ne?
  softened: İlaçlarda en zor gelen ne?
  indirect: <Sizce> ilaçların en zor yanı ne olabilir?
  details:
    - Pek çok kişi türlü sebeplerle ilaçlarını düzenli almakta zorlanır.
ask_side_effects:
  direct: Yan etki yapıyor mu?
  softened: Yan etki yapıyor gibi mi?
  indirect: <Sizce> yan etki yapıyor olabilir mi?
  details:
    - Bazı ilaçlar baş dönmesi, uyku hâli ya da bulantı yapar.
side_effects_warning:
  act: Obligate
  warning: Yan etkileri bugün doktora ya da eczacıya <söyleyin>.
medicines_advice:
  act: Advise
  direct: Eczacıdan ilaçları gözden geçirip kullanımı kolaylaştırmasını <isteyin>.
  softened: Eczacıdan ilaçları gözden geçirip kullanımı kolaylaştırmasını <isteyebilirsiniz>.
  indirect: Eczacı ilaçları bir gözden geçirince kullanmak çoğu zaman kolaylaşır.
  details:
    - Haftalık ilaç kutusu, kolay açılan ambalaj ya da şurup önerebilir, hangisinin ne için olduğunu da anlatır.
    - İlaçları kahvaltı gibi günlük bir alışkanlığa bağlamak hatırlamayı kolaylaştırır.
  warning: Sormadan hiçbir ilacı <bırakmayın>, <ezmeyin>, çift doz <almayın>.
medicines_tip_1:
  act: Advise
  direct: Her dozu bir çizelgede <işaretleyin>.
  softened: Her dozu bir çizelgede <işaretleyebilirsiniz>.
  indirect: Her dozun işaretlendiği bir çizelge şüpheyi ortadan kaldırır.
  details:
    - En iyisi, çizelgeyi kalemiyle birlikte ilaçların yanında tutmak.
    - Saatin ya da telefonun alarmı da hatırlatabilir.
medicines_tip_2:
  act: Advise
  direct: Güncel tek bir ilaç listesi <tutun> ve her muayeneye <götürün>.
  softened: Güncel tek bir ilaç listesi tutup her muayeneye <götürebilirsiniz>.
  indirect: Güncel tek bir ilaç listesi her muayenede çok işe yarar.
  details:
    - Vitaminler ve reçetesiz alınanlar da listede olmalı.
    - Sevilmeyen bir ilacı doktora söylemekte fayda var, çoğu zaman başka bir seçenek bulunur.
  warning: Doktor onaylamadan ilacı asla yemeğe <gizlemeyin>.
medicines_signs:
  direct: Artan haplar doz atlandığını gösterebilir. Yeni başlayan baş dönmesi ya da uyku hâli yan etki olabilir.
  details:
    - Eczacı ikisine de bakabilir.
medicines_why:
  direct: Yaşlanan vücut ilacı daha yavaş atar. İlaç çoğaldıkça karıştırmak da kolaylaşır.
medicines_doctor:
  act: Obligate
  warning: Yan etki ya da atlanan doz için bugün doktoru veya eczacıyı <arayın>. Fazla ilaç alındıysa {emergency_number:accusative} <arayın>.
missed_dose:
  act: Advise
  direct: Ne yapılacağını bugün eczacıya ya da doktora <sorun>.
  softened: En iyisi, ne yapılacağını bugün eczacıya ya da doktora sormak.
  indirect: Ne yapılacağını eczacı ya da doktor bilir, sormanın zamanı da bugün.
  details:
    - Doğrusu ilaçtan ilaca değişir, çoğu zaman prospektüste de yazar.
    - Haftalık ilaç kutusu, dozun alınıp alınmadığını bir bakışta gösterir.
  warning: Telafi etmek için fazladan doz <almayın>.

senses:
  act: Advise
  direct: İşitme ya da göz muayenesi için randevu <alın>. Çoğu şeyin çaresi var.
  softened: İşitme ya da göz muayenesi için randevu almakta fayda var, çoğu şeyin çaresi bulunur.
  indirect: İşitme ya da göz muayenesinde çoğu zaman çaresi olan bir şey çıkar.
  details:
    - Sebep kulak kiri, biten bir pil ya da eskimiş gözlük kadar basit olabilir.
    - Bu arada iyi ışık ve konuşanın yüzüne bakmak işi kolaylaştırır.
  warning: Ani bir değişiklikte hemen doktor gerekir.
washing:
  act: Advise
  direct: Sakin bir zaman <seçin>, odayı <ısıtın> ve adım adım <ilerleyin>.
  softened: Sakin bir zaman seçmek, odayı ısıtmak ve adım adım ilerlemek işe yarayabilir.
  indirect: Sakin bir zamanda, sıcak bir odada, adım adım olunca çoğu zaman daha kolay olur.
  details:
    - Çoğu gün lavaboda silinmek yeter, bol giysiler de daha kolay giyilir.
    - Bir ergoterapist tabure, tutunma barı ve giyinme yardımcıları ayarlayabilir.

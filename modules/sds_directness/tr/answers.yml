# See ../en/answers.yml. Model-written and model-labelled, for training.

general:
  - ask: Ayırtayım mı? | Devam edeyim mi? | Siparişi vereyim mi? | Şimdi göndereyim mi? | Sizi cumaya yazayım mı? | Onları aramamı ister misiniz? | Randevuyu iptal edeyim mi? | Gün, pazartesi olarak değişsin mi? | Devamını duymak ister misiniz? | Sileyim mi?
    yes: Çok makbule geçer | Minnettar olurum | Size zahmet | Aklımı okudunuz | Ne kadar erken o kadar iyi | Ne duruyorsunuz? | Hiç sormayacaksınız sandım | Bitirelim şu işi | Neden olmasın | Hayır demem | Zararı olmaz | Bence sakıncası yok | Memnuniyetle | Canıma minnet | Körün istediği bir göz | Evet lütfen | Sevinirim
    no: Fikrimi değiştirdim | Zahmet etmeyin | Şimdilik kalsın | Gerek yok | Ben kendim hallederim | Başka zaman | Yapmasanız daha iyi | Ben almayayım | Sakın ha | Eksik olsun | Sadece sormuştum | Boş verin | Hayır, teşekkürler | Aman, istemez | Allah korusun
    conditional_yes: Ücretsizse olur | Sonradan değiştirebileceksem | Uzun sürmeyecekse | Masrafı yoksa | Eşim de isterse evet | Bugün olması şartıyla
    middle: İki arada kaldım | Kızıma sormam lazım | Karar veremiyorum | Bir düşüneyim | Kararsızım | Bakarız | Bilmem ki
  - ask: Bremen'den Kassel'e mi? | Salı mı dediniz? | Sanırım sekiz buçuk dediniz. Doğru mu? | Yedide dört kişilik masa, doğru mu? | Berlin'e mi? | Yarın sabah, doğru mu? | Bir orta şekerli kahve, öyle mi? | Cuma günü Köln'e mi?
    yes: Tam üstüne bastınız | İstediğim tam da bu | Bildiniz | Doğru duydunuz | Değişecek bir şey yok | Kelimesi kelimesine | Ta kendisi | Ağzınıza sağlık | Hiç hata yok | Aynen öyle | Hı hı | İşte bu
    no: Alakası yok | Karıştırdınız | Ben öyle bir şey istemedim | Beni dinlemiyorsunuz | Yaklaştınız ama olmadı | Onu da nereden çıkardınız? | Bir daha deneyin | Ben başka bir şey söyledim | Tutturamadınız | Ne münasebet | Eksik söylediniz
    middle: Ne dediğimi unuttum | Bilemeyeceğim | Ben de şaşırdım
    other: Aslında çarşamba | Saati dokuz yapın | Beş kişi olsun | Hamburg | Yarın akşam | Dresden dedim | Münih'ten | Altıda | Tam tersi | Pazar daha iyi olur | Bir de simit
  - ask: Başka bir şey var mı? | Başka bir konuda yardımcı olabilir miyim? | Başka bir yolculuğa bakayım mı? | Başka bir isteğiniz var mı?
    yes: Bir şey daha var | Bir sorum daha olacak | Daha bitirmedim | Hazır sizi bulmuşken | Son bir şey
    no: Hepsi bu | Bugünlük bu kadar | Alacağımı aldım | İşim bitti | Bana müsaade | Sağlığınız | Bu kadarı yeter
    middle: Bir şey vardı ama unuttum | Dur bakayım, var mıydı
  - ask: Orada mısınız? | Beni duyuyor musunuz?
    yes: Buradayım | Dinliyorum | Düşünüyordum | Bir yere gitmedim | Dalmışım | Kulağım sizde
  - ask: Ayağa kalkınca başınız dönüyor mu? | Ağzınız kuru mu? | Cildi çok kuru mu? | Yutma güçlüğü var mı? | Başınız ağrıyor mu? | Ağrı, kan ya da idrar yapmada zorluk var mı? | Hafif bir hareket baş dönmesi ya da fenalık yapıyor mu? | Yan etki yapıyor mu? | Bütün gün yalnız kaldığınız oluyor mu? | Ateş, kusma ya da ishal var mı? | Ağrı şiddetli mi?
    yes: Hem de nasıl | Hiç sormayın | Sürekli | Gittikçe kötüleşiyor | Çoğu gün | Şimdi siz söyleyince fark ettim | Bayramdan beri | Ara ara | Maalesef | Haftalardır öyle | Her zamankinden beter | Azıcık | Olmaz olur mu | Eksik olmuyor
    no: Hiç fark etmedim öyle bir şey | O konuda hiç derdim olmadı | Öyle bir şey yok | Zerre kadar | Çok şükür hiç olmadı | Tam tersine | O yıllar önce geçti | Bir şikâyet yok | Her şey normal | Şeytan kulağına kurşun | Allah korusun
    conditional_yes: Yalnızca yorulunca | Sadece sıcak havalarda | İlacı geç alırsam
    middle: Hiç dikkat etmedim | Söylemesi zor | Gününe göre | Bakmam lazım | Hemşire bilir
  - ask: Hoşunuza gitti mi? | Memnun kaldınız mı? | Beğendiniz mi? | Güzel miydi?
    yes: Bayıldım | Tadı damağımda kaldı | Yine olsa yine isterim | Diyecek yok | Herkese tavsiye ederim
    no: Vaktime yazık oldu | Bir daha asla | Daha iyisini gördüm | Bana göre değil | Yarısında bıraktım
    middle: Şöyle böyle | İyi yanı da vardı kötü yanı da | Ne iyi ne kötü

particular:
  - ask: Son bir yılda düştünüz mü? | Hiç düştüğünüz oldu mu?
    yes: Kışın buzda kaydım | Morluklarım hâlâ duruyor | Banyoda kendimi yerde buldum
    no: Hep ayakta kalmayı başardım | Keçi gibi sağlam basarım | Bastonum beni hep kurtardı
  - ask: Kilo verdiniz mi? | Zayıfladınız mı?
    yes: Pantolonlarım düşüyor | Kemere iki delik açtım | Yüzüğüm parmağımda dönüyor
    no: Tartı hep aynı | Eteklerim dar geliyor | Aksine üç kilo aldım
  - ask: İyi uyudunuz mu? | Geceniz rahat geçti mi?
    yes: Deliksiz | Başımı koyduğum gibi sabah oldu | Kütük gibi
    no: Gözümü kırpmadım | Sabaha kadar döndüm durdum | Her saat başını duydum
    middle: Yarısında uyudum, yarısında uyanıktım
  - ask: Aç mısınız? | Bir şey yemek ister misiniz?
    yes: Karnım zil çalıyor | Sabahtan beri ağzıma lokma koymadım | Kurt gibiyim
    no: Sofradan yeni kalktım | Tıka basa doluyum | Lokma alacak yerim yok
    conditional_yes: Hafif bir şeyse | Çorba varsa
  - ask: Çay ister misiniz? | Kahve içer misiniz?
    yes: Dilim damağım kurudu | Şekersiz olsun | Tam da canım çekmişti
    no: Uykumu kaçırıyor | Az önce üç bardak içtim | Doktor yasakladı
    conditional_yes: Açık olursa | Siz de içerseniz
  - ask: Yürüyüşe çıkalım mı? | Biraz dolaşmak ister misiniz?
    yes: Ayakkabılarımı giyeyim | Temiz hava iyi gelir | Bacaklarım açılır
    no: Dizlerim izin vermiyor | Dışarıda yağmur var | Yerimden kalkacak hâlim yok
    conditional_yes: Yağmur dinerse | Yavaş gidersek
  - ask: İlaçlarınızı içtiniz mi? | Hapınızı aldınız mı?
    yes: Kahvaltıyla birlikte | Bugünün gözü boş | Hemşire elimle içirdi
    no: Aklımdan çıkmış | Hâlâ kutuda duruyor | İyi ki hatırlattınız
    middle: İçtim mi içmedim mi bilmiyorum
  - ask: Ziyaretçiniz geliyor mu? | Ailenizle görüşüyor musunuz?
    yes: Kızım her gün uğrar | Kapım hiç kapanmaz | Pazarları ev dolup taşıyor
    no: Kapımı çalan yok | Hepsi yurt dışında | Yüzlerini unuttum
  - ask: Sabah treni uyar mı? | Yedideki tren olur mu?
    yes: Zaten erken kalkarım | Toplantıya rahat yetişirim | Bütün gün bana kalır
    no: O saatte uyuyorum | Gara o kadar erken varamam | Öğlene kadar işim var
    conditional_yes: Aktarmasızsa | Dokuzdan önce varıyorsa
  - ask: Dönüş bileti ister misiniz? | Dönüşe de bakayım mı?
    yes: Pazar evde olmam lazım | Orada kalacak değilim ya | Aynı akşam geliyorum
    no: Oğlum arabayla getirecek | Temelli gidiyorum | Uçakla döneceğim
    middle: Ne zaman döneceğim belli değil
  - ask: Aktarma yapabilir misiniz? | Aktarmalı tren olur mu?
    yes: Yalnızca küçük bir çantam var | Alışığım | Varayım da nasıl olursa olsun
    no: Üç bavulum var | Tekerlekli sandalyedeyim | Peron peron koşamam
  - ask: Cumartesi müsait misiniz? | Hafta sonu gelebilir misiniz?
    yes: O gün bomboşum | Hiçbir planım yok | Saati söyleyin yeter
    no: Düğünümüz var | Şehir dışında olacağım | Nöbetçiyim
    conditional_yes: İşim erken biterse | Çocuklara bakacak birini bulursam
    middle: Takvimime bakmam lazım
  - ask: Balık sever misiniz? | Balık yer misiniz?
    yes: Karadenizliyim ben | Her gün olsa yerim | Hamsiye dayanamam
    no: Kokusuna bile gelemem | Vejetaryenim | Alerjim var
    conditional_yes: Kılçıksız olursa
  - ask: Müzik dinlemek ister misiniz? | Radyoyu açayım mı?
    yes: Ev çok sessiz zaten | Bir türkü iyi gider | Tam programımın saati
    no: Başım kazan gibi | Kafamı dinlemek istiyorum | Bebek uyuyor
    conditional_yes: Sesi kısık olursa
  - ask: Üşüyor musunuz? | Oda soğuk mu?
    yes: İki hırka giydim | Ellerim buz gibi | Dişlerim takırdıyor
    no: Ter içindeyim | Hamam gibi burası | Soba gürül gürül
  - ask: Araba kullanıyor musunuz? | Ehliyetiniz var mı?
    yes: Kırk yıllık şoförüm | İşe her gün kendim sürüyorum
    no: Direksiyona hiç geçmedim | Her yere otobüsle giderim
  - ask: Evli misiniz? | Eşiniz var mı?
    yes: Seneye ellinci yılımız | Hanım içeride
    no: Bekârlık sultanlıktır | Geçen yıl boşandık | Kısmet olmadı
  - ask: İşinizi seviyor musunuz? | İşinizden memnun musunuz?
    yes: Sabahları koşa koşa gidiyorum | Hayalimdeki iş
    no: Emekliliğe gün sayıyorum | İlanlara bakıyorum
    middle: Faturaları ödüyor işte
  - ask: Tükenmek üzere misiniz? | Çok mu yoruldunuz?
    yes: Her gece ağlıyorum | Gücüm kalmadı | Bıçak kemiğe dayandı
    no: İdare ediyorum | Daha çok dayanırım | Kardeşim yükü paylaşıyor
  - ask: Son bir iki günde, birden mi başladı? | Aniden mi oldu?
    yes: Dün bir şeyi yoktu | Bu sabah böyle uyandı
    no: Yavaş yavaş ilerledi | Aylardır böyle | Geçen yıldan beri var
  - ask: Kitap okur musunuz? | Okumayı sever misiniz?
    yes: Elimden düşmez | Haftada bir roman bitiririm
    no: İki sayfada uykum geliyor | Okuldan beri kapağını açmadım
    conditional_yes: Polisiye olursa
  - ask: Filme gidelim mi? | Bu akşam dışarı çıkalım mı?
    yes: Ben de onu diyecektim | Biletler benden | Evde oturmaktan sıkıldım
    no: Yarın erken kalkacağım | Param kalmadı | Çok yorgunum
    conditional_yes: Geç kalmayacaksak

no_answers: >-
  Hava nasıl? | Saat kaç? | Haberleri oku | Bu kaç para? | Seçeneklerim neler? | Hangi peron? |
  Ne kadar sürüyor? | Berlin'e tren ne zaman? | Başka bir şey soracaktım | Tuvalet nerede? |
  Ee | Şey | Hmm | Iı | Ah | Yani | Ve | Bir | Bu | Ben | Ama | Şey, ben | Hani şu | Diyecektim ki |
  İzlediğiniz için teşekkürler | Abone olmayı unutmayın | Altyazı M.K. | [Müzik] | (öksürük) |
  Ha ha | Hapşu | La la la | Şimdi spor haberleri | Reklamlardan sonra buradayız |
  Unu ekleyip karıştırın | Vurdu ve gol | Deneme, deneme | Bir iki üç | Muz | Fil |
  Kedi pencerenin önünde | Torunum saz çalıyor | Ankara Türkiye'nin başkentidir

# See ../en/hints.yml. Model-written and model-labelled, for training.

choices:
  - {çorba: İçim ısınsın | Bugün pek çiğneyemiyorum | Kaşıkla yenecek bir şey, tost: Yolda yiyebileceğim bir şey | Ekmek arası olsun}
  - {dondurma: Serinlemek istiyorum | Buz gibi bir şey, baklava: Şerbetli bir şey çekti canım | Fıstıklı olanından}
  - {köfte: Canım kırmızı et istiyor, balık: Denizden çıkan bir şey, sebze yemeği: Vejetaryenim | Et yemiyorum}
  - {çay: İnce belli bardakta olsun | Kahve çarpıntı yapıyor, kahve: Ayılmam lazım | Sonra fal bakarız}
  - {bira: Arpa suyu olsun, şarap: Üzümden yapılanı, limonata: Araba kullanacağım | Alkolsüz bir şey}
  - {küçük: Pek susamadım | Tadımlık olsun, orta: Ne büyük ne küçük | İkisinin arası, büyük: En kocamanından | Çok susadım}
  - {acısız: Midem yanıyor | Bibere gelemem, acılı: Ağzım yansın | Adanalıyım ben}
  - {pencere kenarı: Manzarayı seyretmeyi severim, koridor: Sık sık kalkarım | Bacaklarımı uzatmam lazım}
  - {birinci sınıf: Para önemli değil | Rahat edeyim, ekonomi: Ne kadar ucuz o kadar iyi | Öğrenciyim}
  - {tek yön: Geri gelmeyeceğim | Dönüşte oğlum getirecek, gidiş dönüş: Akşam evde olmam lazım}
  - {sabah: Erkenciyim | Kahvaltıdan hemen sonra, öğleden sonra: Yemeği yiyince | Üç gibi, akşam: İş çıkışı | Hava kararınca}
  - {hafta içi: Cumartesi pazar aileme ait, hafta sonu: Pazartesiden cumaya çalışıyorum}
  - {tren: Uçmaktan korkarım | Raylardan şaşmam, uçak: En çabuk hangisiyse}
  - {taksi: Bavullarım ağır | Kapıdan kapıya olsun, otobüs: Ücretsiz kartım var, yürümek: Hareket etmem lazım}
  - {içeride: Dışarısı serin | Yağmur yağacak gibi, dışarıda: Biraz güneş görelim | Temiz hava isterim}
  - {tek kişilik oda: Yalnız geliyorum, çift kişilik oda: Eşim de geliyor | Balayındayız}
  - {zemin kat: Merdiven çıkamıyorum, en üst kat: En güzel manzarayı isterim}
  - {kart: Üstümde hiç para yok, nakit: Bozuğum var | Plastiğe güvenmem}
  - {eve teslim: Evden çıkamıyorum | Kapıma getirin, gel al: Zaten oradan geçeceğim}
  - {komedi: Gülmeye ihtiyacım var, korku filmi: Ödüm kopsun, belgesel: Bir şey öğreneyim}
  - {doktor: Kötü öksürüyorum | Reçete lazım, dişçi: Dolgum düştü, gözlükçü: Her şey bulanık}
  - {tesisatçı: Musluk damlıyor, elektrikçi: Sigorta atıp duruyor, çilingir: Kapıda kaldım}

undecided: >-
  Fark etmez | İkisi de olur | Siz bilirsiniz | Siz seçin | Hepsi güzel | Karar veremiyorum |
  Ne önerirsiniz? | Bana hepsi bir | Aradaki fark ne? | Her zamankinden

requests:
  kaloriferi aç: Burası buz gibi | Nefesim buhar oluyor | İki hırka giydim
  pencereyi aç: İçerisi çok havasız | Biraz hava alsak
  ışığı aç: Göz gözü görmüyor | Hava karardı
  sesi kıs: Kulaklarım patladı | Komşular şikâyet edecek
  müzik çal: Ev çok sessiz | Oynayasım var
  alarm kur: Yarın uyuyakalmamam lazım | Altıda ayakta olmalıyım
  taksi çağır: Gara nasıl gideceğim bilmem | Son otobüs kaçtı
  hava nasıl: Şemsiye alsam mı bilemedim | Çamaşır asacaktım
  haberleri oku: Dünyadan hiç haberim yok | Bugün gazete gelmedi
  saat kaç: Saatim durmuş | Vakti şaşırdım
  bir fıkra anlat: Çoktandır gülmedim | Biraz neşelensem
  uyuyamıyorum: Tavanı ezberledim | Sabahı sabah ettim
  yalnızım: Kapımı çalan yok | Telefonun sesini unuttum
  iştahım yok: Tabak geldiği gibi gidiyor | İki lokmada doyuyorum
  tren arıyorum: Ablam beni Bremen'de bekliyor | Yarın Köln'de olmam lazım
  daha geç bir tren: O saatte uyuyorum | Gara o kadar erken varamam
  daha erken bir tren: O zaman toplantıyı kaçırırım | Ucu ucuna olur
  yemek sipariş et: Karnım zil çalıyor | Dolap bomboş

no_requests:
  kaloriferi aç: Burası sıcacık | Ablamın evi hep soğuktur
  ışığı aç: Ne güzel lamba | Gayet iyi görüyorum
  müzik çal: Sessizliğin tadını çıkarıyorum | Babam ut çalardı
  yemek sipariş et: Karnım tok | Komşum aşçıdır
  taksi çağır: Oğlum beni alacak | Amcam taksiciydi
  tren arıyorum: Dedem demiryolcuydu | Torunumun oyuncak treni var
  uyuyamıyorum: Mışıl mışıl uyudum | Kedim bütün gün uyur

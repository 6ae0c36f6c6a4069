# See ../en/words.yml.

slot_names:
  origin:
    - (kalkış|kalkışı|kalkış yeri|kalkış yerini|kalkış istasyonunu|başlangıç|çıkış yeri)
    - (bineceğim|bindiğim|çıkacağım|bulunduğum) (yer|yeri|istasyon)
    - (oturuyorum|yaşıyorum)
    - oradan (bineceğim|biniyorum|çıkıyorum|çıkacağım|kalkacağım)
  destination:
    - (varış|varışı|varış yeri|varış yerini|varış istasyonunu)
    - (gideceğim|gittiğim|ineceğim|gitmek istediğim) (yer|yeri|istasyon)
    - (toplantım|randevum|sınavım|mülakatım|işim|düğün|düğünümüz|cenaze|konser) var
    - (görmeye|ziyarete|ziyaretine|yanına|gezmeye|düğüne) (gideceğim|gidiyorum|gitmek)
    - oraya (gideceğim|gidiyorum|gitmek|gitmem)
    - (olmam|olmamız) (lazım|gerek|gerekiyor|şart)
    - (olmalıyım|olmalıyız)
  date: [gün, günü, tarih, tarihi]
  time: [saati, saatini]

implied_values:
  timing:
    arrive by:
      - (varmak|varmam|varmamız) (istiyorum|istiyoruz|lazım|gerek|gerekiyor)
      - (varmalıyım|varmalı|varsın|varayım|varan|varacak|varış|varışlı|ulaşmalıyım|olmalıyım|yetişmeliyim)
      - (olmam|olmamız|ulaşmam|yetişmem) (lazım|gerek|gerekiyor|şart)
      - orada (olmak|olayım|olmalıyım|olacak)
      - (toplantım|randevum|sınavım|mülakatım|uçağım|düğün|cenaze|konser) (var|başlıyor)
      - varış (saati|saatim|için|olarak|demek istedim)
    leave after:
      - (çıkmak|kalkmak|binmek|ayrılmak) (istiyorum|istiyoruz)
      - (kalksın|kalkan|kalkacak|çıkayım|çıkacağım)
      - kalkış (saati|saatim|için|olarak|demek istedim)
      - (toplantım|işim|dersim|randevum) (bitiyor|bitecek)
      - (çıksam|çıksak|binsem|binsek)
  pick:
    first train: [en erkeni, ne kadar erken olursa, olabildiğince erken, mümkün olduğunca erken]
    next train: [ilk kalkacak olan, sıradaki ilk]
    last train: [en sonuncusu, olabildiğince geç, mümkün olduğunca geç]

glue:
  - (gitmek|çıkmak|binmek|varmak|yola çıkmak) (istiyorum|istiyoruz|isterim)
  - (gideceğim|gideceğiz|gidiyorum|gidiyoruz|gidicem|gideyim|gitsem|bineceğim|biniyorum|çıkacağım|yola|gitmem)
  - (tren|treni|trenle|trene|sefer|istasyon|istasyonu|istasyonundan|arası|yönüne|kalkışlı)

joiners:
  - (dönüş|dönüşte|dönüşüm|dönüşü|dönüş de|sonra da)
swaps:
  - kalkışla varışı (değiştir|değiştirin|karıştırdınız)

declined:
  no_via: [üzerinden, üstünden, uğrayarak]

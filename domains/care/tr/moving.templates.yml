ask_fallen_lately:
  direct: "[{person.who} ]son bir yılda {person.fell}?"
  softened: "[{person.who} ]son bir yılda hiç {person.fell}?"
  indirect: Acaba[ {person.who}] son bir yılda hiç {person.fell}?
  details:
    - Dengesizlik sık görülür ve yapılabilecek çok şey var.
ask_dizzy:
  direct: Ayağa kalkınca {person.head} dönüyor mu?
  softened: Ayağa kalkınca hiç {person.head} dönüyor mu?
  indirect: Acaba ayağa kalkınca bazen {person.head} dönüyor mu?
  details:
    - Bazılarının yataktan ya da koltuktan kalkarken gözü kararır.
fallen_warning:
  act: Obligate
  warning: Her düşmeyi doktora <söyleyin> ve düşme riskine bakılmasını <isteyin>.
dizzy_warning:
  act: Obligate
  warning: Baş dönmesi için bu hafta doktora <danışın>. Ayağa hep yavaş kalkmak gerek.
falls_advice:
  act: Advise
  direct: Kilimleri ve dağınıklığı <kaldırın>, odaları aydınlık <tutun>.
  softened: Kilimleri ve dağınıklığı kaldırmak, odaları aydınlık tutmak iyi olur.
  indirect: İyi ışık ile kilimsiz, derli toplu bir zemin pek çok düşmeyi önler.
  details:
    - Ayağa oturan, kaymayan terlikler ve tuvalet yolunda bir gece lambası da önemli.
    - Banyodaki ve merdivendeki tutunma barları sağlam bir destek olur.
falls_tip_1:
  act: Advise
  direct: Bir güç ve denge kursu <araştırın>.
  softened: Bir güç ve denge kursu <araştırabilirsiniz>.
  indirect: Güç ve denge kursları pek çok kişinin adımını sağlamlaştırır.
  details:
    - Haftada iki kez, birkaç ayda fark yaratmaya yeter.
    - Doktor ya da fizyoterapist uygun bir yer bilir.
falls_tip_2:
  act: Advise
  direct: "{person.eyes} kontrol <ettirin>, üstte taşınan bir acil çağrı düğmesi <alın>."
  softened: "{person.eyes} kontrol ettirip üstte taşınan bir acil çağrı düğmesi <alabilirsiniz>."
  indirect: "{person.eyes} kontrol ettirmek ve üstte taşınan bir acil çağrı düğmesi insanın içini rahatlatır."
  details:
    - Pek çok düşmenin ardında eskimiş gözlükler ve uyku yapan ilaçlar vardır.
    - Boyna asılan düğme, telefon uzakta olsa da yardım çağırır.
falls_signs:
  direct: Eşyalara tutunmak, baş dönmesi ve düşecek gibi olmak, düşme ihtimalinin arttığını gösterir.
  details:
    - Düşme sık görülür, ama yaşlılığın doğal bir parçası değildir.
falls_why:
  direct: Zayıflayan bacaklar, görme kaybı, ilaçlar ve tansiyon düşmesi dengeyi bozabilir.
  details:
    - Kişideki asıl sebebi ancak doktor bulabilir.
falls_doctor:
  act: Obligate
  warning: Her düşmeyi doktora <söyleyin>. Yaralanma, başı çarpma ya da kalkamama varsa {emergency_number:accusative} <arayın>.

ask_injured:
  direct: "[{person.who} ]{person.hurt} ya da {person.hit}?"
  softened: "[{person.who} ]hiç {person.hurt} ya da {person.hit}?"
ask_still_down:
  direct: Hâlâ {person.down}?
after_a_fall:
  act: Advise
  direct: Bir süre dinlenmek gerek. Birine de haber <verin>.
  softened: Bir süre dinlenmek ve birine haber vermek iyi olur.
  indirect: Biraz dinlenmekte ve yakındaki birine haber vermekte fayda var.
  details:
    - Düşmek herkesi sarsar, ağrılar da saatler sonra çıkabilir.
    - Nerede olduğunu ve hemen öncesinde ne yaşandığını bilmek doktorun işine yarar.
  warning: Bugün doktora <söyleyin>. Yeni bir ağrı, uyku hâli ya da kusma olursa {emergency_number:accusative} <arayın>.

ask_activity:
  direct: "[{person.who} ]şu sıralar ne kadar {person.moves}?"
  softened: "[{person.who} ]şu sıralar aşağı yukarı ne kadar {person.moves}?"
  indirect: Sıradan bir gün {person.for} ne kadar hareketli geçiyor acaba?
  details:
    - Ev işi, bahçe ve bakkala yürümek de sayılır.
ask_unwell_on_effort:
  direct: Hafif bir hareket baş dönmesi ya da fenalık yapıyor mu?
  softened: Hafif bir hareketin baş dönmesi ya da fenalık yaptığı oluyor mu?
  indirect: <Sizce> hafif bir hareket baş dönmesi ya da fenalık yapıyor olabilir mi?
  details:
    - Tedbir olsun diye bir sorum daha var.
effort_warning:
  act: Obligate
  warning: Egzersize devam etmeden önce bu hafta doktora <danışın>. Göğüs ağrısı olursa {emergency_number:accusative} <arayın>.
exercise_advice:
  act: Advise
  direct: Günde beş on dakika yürüyüşle <başlayın>, yavaş yavaş <artırın>.
  softened: Günde beş on dakika yürüyüşle başlayıp yavaş yavaş <artırabilirsiniz>.
  indirect: Günde beş on dakika yürüyüş, üstüne eklenebilecek iyi bir başlangıçtır.
  details:
    - Zamanla hedef, konuşabilecek bir tempoda haftada beş gün yarım saat kadar.
    - Yürümek zorsa otururken ayakları yerinde saydırmak ve kolları kaldırmak da sayılır.
  warning: Ağrı ya da baş dönmesi olursa <bırakın>.
exercise_tip_1:
  act: Advise
  direct: Günde birkaç kez sağlam bir sandalyeden kalkma alıştırması <yapın>.
  softened: Günde birkaç kez sağlam bir sandalyeden kalkma alıştırması <yapabilirsiniz>.
  indirect: Günde birkaç kez sağlam bir sandalyeden kalkmak iyi bir alıştırmadır.
  details:
    - İnsanı kimseye muhtaç etmeyen kasları güçlendirir.
    - Sandalye duvara dayalı olmalı, yanında da tutunacak sağlam bir şey bulunmalı.
  warning: Ağrı ya da baş dönmesi olursa <bırakın>.
exercise_tip_2:
  act: Advise
  direct: Bir kurs ya da yürüyüş arkadaşı <bulun>.
  softened: Bir kurs ya da yürüyüş arkadaşı <bulabilirsiniz>.
  indirect: Bir kurs ya da yürüyüş arkadaşı olunca sürdürmek kolaylaşır.
  details:
    - Tai chi, dans ve oturarak egzersiz grupları yeni başlayanlara açıktır.
    - En uzun süren, keyifle yapılandır.
exercise_signs:
  direct: Isınmak ve biraz hızlı nefes almak normaldir. Ağrı ya da baş dönmesi ise durmak gerektiğini gösterir.
exercise_why:
  direct: Hareket kasları, kemikleri ve dengeyi güçlü tutar, uykuya ve morale de iyi gelir.
  details:
    - Kas, yatınca çabuk erir ama her yaşta yeniden güçlenebilir.
exercise_doctor:
  act: Obligate
  warning: Kalp ya da akciğer hastalığı, yakın zamanda düşme veya baş dönmesi varsa önce doktora <sorun>.

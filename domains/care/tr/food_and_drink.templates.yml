ask_daily_drinks:
  direct: "[{person.who} ]günde ne kadar sıvı {person.drinks}?"
  softened: "[{person.who} ]günde aşağı yukarı ne kadar sıvı {person.drinks}?"
  indirect: "[{person.who} ]sıradan bir günde neler {person.drinks} acaba?"
  details:
    - <Gelin>, birlikte bakalım. Çay, kahve, süt, meyve suyu ve çorba da sayılır.
ask_dry_skin:
  direct: "{person.skin} çok kuru mu?"
  softened: "{person.skin} çok kuru görünüyor mu?"
  indirect: <Sizce> {person.skin} çok kuru sayılır mı?
  details:
    - Teşekkür ederim, bu bana bir fikir verdi.
ask_dry_mouth:
  direct: "{person.mouth} kuru mu?"
  softened: "{person.mouth} kuru gibi mi?"
  indirect: <Sizce> {person.mouth} sık sık kuruyor mu?
  details:
    - Dudaklar ve dil de bize bir şeyler söyler.
ask_confused:
  direct: "{person.in} ani zihin bulanıklığı ya da alışılmadık uyku hâli var mı?"
  softened: "{person.in} ani zihin bulanıklığı ya da alışılmadık uyku hâli var gibi mi?"
  indirect: "{person.in} ani zihin bulanıklığı ya da alışılmadık uyku hâli olduğu söylenebilir mi?"
  details:
    - Bunu yalnızca tedbir olsun diye soruyorum.
drinking_warning:
  act: Obligate
  warning: Baş dönmesi varsa, idrar çok az ya da koyuysa bugün doktoru <arayın>.
drinking_advice:
  act: Advise
  direct: Günde altı ila sekiz bardak sıvı <hedefleyin>.
  softened: Günde altı ila sekiz bardak sıvı hedeflemek iyi olur.
  indirect: İleri yaşta çoğu kişiye günde altı ila sekiz bardak sıvı iyi gelir.
  details:
    - Bu en az bir buçuk litre eder. Gün boyu yudum yudum içmek, koca bardaklardan daha kolaydır.
    - Yaşla susama hissi azalır, o yüzden saate göre içmek ve el altında dolu bir bardak tutmak işe yarar.
  warning: Doktor sıvıyı kısıtladıysa o sınıra <uyun>.
drinking_tip_1:
  act: Advise
  direct: "{person.likes} içecekleri <seçin>."
  softened: "{person.likes} içecekleri <seçebilirsiniz>."
  indirect: Gerçekten {person.likes} bir içecek daha kolay içilebilir.
  details:
    - Süt, ayran, hoşaf ve çorba iyidir, ama alkol sayılmaz.
    - Jöle, yoğurt ve karpuz gibi sulu meyveler de su sağlar.
drinking_tip_2:
  act: Advise
  direct: İçmeyi ortak bir alışkanlık <yapın>, örneğin her ikindi birlikte çay.
  softened: İçmeyi ortak bir alışkanlık <yapabilirsiniz>, örneğin her ikindi birlikte çay.
  indirect: Her ikindi birlikte bir bardak çay, hoş bir alışkanlık olabilir.
  details:
    - İnsan yanında biri olunca, hatırlatılmadan daha çok içer.
    - Büyük kulplu, hafif bir bardak da işi kolaylaştırır.
drinking_signs:
  direct: Kuru cilt, ağız kuruluğu, koyu idrar ve yorgunluk az sıvı almanın belirtisi olabilir.
  details:
    - Başka sebepleri de olabilir, kesin olarak ancak doktor söyler.
drinking_why:
  direct: Yaşla susama hissi azalır. Az sıvı da düşme, enfeksiyon ve zihin bulanıklığı ihtimalini artırır.
  details:
    - Bazıları da tuvalete yetişememekten korktuğu için az içer.
drinking_doctor:
  act: Obligate
  warning: Baş dönmesi varsa, idrar çok az ya da koyuysa bugün doktoru <arayın>. Ani zihin bulanıklığında {emergency_number:accusative} <arayın>.

ask_daily_meals:
  direct: "[{person.who} ]bir günde neler {person.eats}?"
  softened: "[{person.who} ]bir günde aşağı yukarı neler {person.eats}?"
  indirect: "[{person.who} ]sıradan bir günde neler {person.eats} acaba?"
  details:
    - <Gelin>, birlikte bakalım. Öğünler kadar atıştırmalar da sayılır.
ask_losing_weight:
  direct: "{person.lost_weight}?"
  softened: Son zamanlarda hiç {person.lost_weight}?
  indirect: <Sizce> biraz {person.lost_weight}?
  details:
    - Bollaşan giysiler ya da yüzükler bunu çoğu zaman tartıdan önce gösterir.
ask_coughs_at_meals:
  direct: Yutma güçlüğü var mı?
  softened: Yutma güçlüğü var gibi mi?
  indirect: <Sizce> yutmak zorlaşmış olabilir mi?
  details:
    - Yemekte öksürmek yutma güçlüğü demek olabilir.
swallowing_warning:
  act: Obligate
  warning: Yutma güçlüğü için bugün doktoru <arayın>. O zamana kadar dik oturarak, yavaş yiyip içmek gerek.
swallowing_caveat:
  act: Obligate
  warning: Yemekte öksürme ya da genze kaçırma oluyorsa bugün doktoru <arayın>.
weight_warning:
  act: Obligate
  warning: Kilo kaybı için bu hafta doktora <danışın>.
eating_advice:
  act: Advise
  direct: Günde beş altı kez küçük öğünler ve atıştırmalar <deneyin>.
  softened: Günde beş altı kez küçük öğünler ve atıştırmalar <deneyebilirsiniz>.
  indirect: Günde beş altı kez küçük öğünler ve atıştırmalar çoğu zaman daha kolay yenir.
  details:
    - Dolu bir tabak az olan iştahı kaçırır, sevilen bir yemek ise geri getirebilir.
    - Yumurta, peynir, tam yağlı süt ve yoğurt birkaç lokmada çok besler.
  warning: Doktorun verdiği bir perhiz varsa ona <uyun>.
eating_tip_1:
  act: Advise
  direct: Fırsat oldukça sofraya birlikte <oturun>.
  softened: Fırsat oldukça sofraya birlikte oturmak işe yarayabilir.
  indirect: Yemek, birlikte yenince daha tatlı olur.
  details:
    - Sofrada sohbetle, acelesiz yenen öğünde genelde daha çok yenir.
    - Öbür günlerde toplu öğle yemekleri ya da eve yemek hizmeti yardımcı olabilir.
eating_tip_2:
  act: Advise
  direct: "{person.teeth} bir diş hekimine <gösterin>."
  softened: "{person.teeth} bir diş hekimine göstermekte fayda olabilir."
  indirect: Bir diş hekiminin {person.teeth} görmesi faydalı olabilir.
  details:
    - Ağrıyan diş etleri ya da oynayan protez pek çok kişiyi yemekten soğutur.
    - Bu arada sulu yemek ya da lapa gibi yumuşak şeyler daha kolay yenir.
eating_signs:
  direct: Bollaşan giysiler, yorgunluk ve geç iyileşen yaralar az yemenin belirtisi olabilir.
  details:
    - İstemeden kilo vermek yaşlanmanın normal bir parçası değildir.
eating_why:
  direct: Yaşla tat alma azalır. İlaçlar, diş ağrısı ya da moral bozukluğu da iştahı kesebilir.
  details:
    - Kişideki asıl sebebi ancak doktor bulabilir.
eating_doctor:
  act: Obligate
  warning: Kilo kaybı ya da süren iştahsızlık için bu hafta, yutma güçlüğü varsa bugün doktora <danışın>.

ask_toilet_trouble:
  direct: Ağrı, kan ya da idrar yapmada zorluk var mı?
  softened: Hiç ağrı, kan ya da idrar yapmada zorluk oldu mu?
  indirect: Ağrı, kan ya da idrar yapmada zorluk <dikkatinizi> çekti mi?
  details:
    - Bu çok sık görülür, utanılacak bir şey değil.
toilet_warning:
  act: Obligate
  warning: Bunun için bugün doktoru <arayın>.
toilet_advice:
  act: Advise
  direct: Su içmeyi ve hareketi <bırakmayın>, tuvalete düzenli saatlerde <gidin>.
  softened: Su içmeyi ve hareketi sürdürmek, tuvalete düzenli saatlerde gitmek iyi olur.
  indirect: Su içmek, hareket etmek ve tuvalete düzenli saatlerde gitmek genelde iyi gelir.
  details:
    - Suyu azaltmak hem mesaneyi hem bağırsakları daha kötü yapar.
    - Meyve, sebze ve yulaf bağırsaklara iyi gelir. Çayı, kahveyi azaltmak da mesaneyi rahatlatır.
  warning: Sıvı kısıtlaması varsa ona <uyun>, geçmeyen bir değişikliği doktora <söyleyin>.
toilet_tip_1:
  act: Advise
  direct: Tuvaletin yolunu açık ve aydınlık <tutun>.
  softened: Tuvaletin yolunu açık ve aydınlık <tutabilirsiniz>.
  indirect: Tuvaletin yolu açık ve aydınlık olunca iş kolaylaşır.
  details:
    - Kolay çıkan giysiler de değerli saniyeler kazandırır.
    - Yatağın yanındaki bir klozetli sandalye, gece yürümekten kurtarır.
toilet_tip_2:
  act: Advise
  direct: Bu konuda uzman bir hemşireyle görüşmek <isteyin>.
  softened: Bu konuda uzman bir hemşireyle görüşmek <isteyebilirsiniz>.
  indirect: Bu konuda uzman bir hemşirenin çoğu zaman çok yardımı olur.
  details:
    - Onlar bununla her gün ilgilenir, egzersiz ve ped önerebilirler.
    - Aile hekimi <sizi> yönlendirebilir.
toilet_signs:
  direct: Yanma, ateş, kan ya da tuvalet düzeninde ani bir değişiklik doktor gerektirir.
toilet_why:
  direct: Kaslar yaşla zayıflar. İlaçlar, enfeksiyonlar ya da çok oturmak da bunu artırabilir.
  details:
    - Kişideki asıl sebebi ancak doktor bulabilir.
toilet_doctor:
  act: Obligate
  warning: Ağrı, kan, ateş ya da idrar yapamama varsa bugün doktoru <arayın>.

what_counts:
  direct: Su, çay, kahve, süt, meyve suyu ve çorba sayılır. Alkol sayılmaz.
  details:
    - En iyi içecek, gerçekten içilendir.
alcohol:
  act: Advise
  direct: Alkolü az ve seyrek <tutun>. Uykuyu ve dengeyi bozar.
  softened: Alkol uykuyu ve dengeyi bozduğu için az ve seyrek olması daha iyi.
  indirect: Alkol az ve seyrek olunca uyku da denge de genelde daha iyi olur.
  details:
    - İleri yaşta daha çok etkiler, sıvıdan da sayılmaz.
    - Azaltmakta zorlanan herkese doktor yardım eder, kimseyi de ayıplamaz.
  warning: İlaçlarla birlikte alınıp alınamayacağını eczacıya <sorun>.

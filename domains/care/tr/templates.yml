# See ../en/templates.yml.
help:
  direct: Sohbet edebilirim, hava durumunu ve haberleri söylerim. Uyku, su içme, düşme ya da hasta bakımı gibi konularda da öneri veririm.
  details:
    - <Kendiniz> ya da bir <yakınınız> için beslenme, unutkanlık, ağrı, yalnızlık, hareket, cilt ve ilaçlar hakkında da <sorabilirsiniz>.
    - <Aklınızdakini> kendi <sözlerinizle> <anlatmanız> yeter.
  warning: Acil bir durumda {emergency_number:accusative} <arayın>.
identity:
  direct: Ben insan ya da doktor değilim. Sohbet ve günlük öneriler için yapılmış bir bilgisayar programıyım.
not_understood:
  act: RequestRephrase
  direct: Kusura <bakmayın>, tam anlayamadım. Lütfen başka türlü <söyleyin>.
  again:
    - Özür dilerim, yine anlayamadım.
    - Kusura <bakmayın>, bunu da çıkaramadım.
out_of_scope:
  act: SimpleApologise
  direct: Üzgünüm, bu konuda yardımcı olamıyorum. Sağlıkla ilgiliyse bir hemşire ya da doktor yardımcı olur.
  details:
    - Günlük sağlık konularını, <gününüzü>, havayı ya da haberleri konuşabiliriz.
  again:
    - Bu konuda da yardımcı olamıyorum.
    - Ne yazık ki bu da beni aşıyor.
ask_a_person:
  direct: Sağlıkla ilgiliyse lütfen bir hemşireye ya da doktora <sorun>. Acil bir durumda {emergency_number:accusative} <arayın>.

# The clock, the weather and the news
time_is: Saat {time:time}.
date_is: Bugün {today}.
forecast:
  act: ShowWeather
  direct: "{place:locative} hava {day:date} {sky.words}, en yüksek {high:derece|derece}."
  softened: "{place:locative} hava {day:date} {sky.words} görünüyor, en yüksek {high:derece|derece}."
  indirect: "{place:locative} havayı {day:date} {sky.words} <bulabilirsiniz>, en yüksek {high:derece|derece}."
  details:
    - En düşük sıcaklık {low:derece|derece} olacak.
    - Dereceler santigrat, tahminin kaynağı Open-Meteo.
heat_warning:
  act: Advise
  warning: Öğle güneşine <çıkmayın>. Doktor sıvıyı kısıtlamadıysa sık sık su <için>.
ice_warning:
  act: Advise
  warning: Yollar buzlu olabilir, dikkatli <olun> ve sıkı <giyinin>.
storm_warning:
  act: Advise
  warning: Fırtına sırasında dışarı <çıkmayın>.
weather_unset:
  act: SimpleApologise
  direct: Yer ayarlanmadığı için hava durumunu söyleyemiyorum.
  details:
    - Beni kuran kişi <şehrinizi> ekleyebilir.
weather_place_unknown:
  act: SimpleApologise
  direct: Hava durumu servisi {place} diye bir yer bilmediği için havayı söyleyemiyorum.
weather_unreachable:
  act: SimpleApologise
  direct: Şu anda hava durumu servisine ulaşamıyorum.
  details:
    - Biraz sonra yine <sorun>.
weather_no_forecast:
  act: SimpleApologise
  direct: O gün için elimde tahmin yok.
  details:
    - Tahmin, bugünü ve sonraki altı günü kapsıyor.
headlines:
  act: ReadNewspaper
  direct: İşte haberler. {headlines}
  details:
    - Devam etmemi <isterseniz> sonraki başlıkları <sorun>.
more_headlines:
  act: ReadNewspaper
  direct: "{headlines}"
no_more_headlines: Bendeki haberler bu kadar.
news_unset:
  act: SimpleApologise
  direct: Haber kaynağı ayarlanmadığı için haberleri okuyamıyorum.
  details:
    - Beni kuran kişi bir kaynak ekleyebilir.
news_unreachable:
  act: SimpleApologise
  direct: Şu anda haberlere ulaşamıyorum.
  details:
    - Biraz sonra yine <sorun>.

# What it cannot do
phone_someone:
  act: Reject
  direct: Telefon edemiyorum, mesaj da gönderemiyorum. Lütfen telefonu <kullanın> ya da yakındaki birinden <isteyin>.
  warning: Acil bir durumda {emergency_number:accusative} <arayın>.
fetch_someone:
  act: Reject
  direct: Kimseyi çağıramıyorum, bir şey de getiremiyorum. Lütfen çağrı zilini ya da telefonu <kullanın> veya <seslenin>.
need_food_or_drink:
  act: Advise
  direct: Bir şeyler yiyip <için> ya da yakındaki birinden <isteyin>. Ben getiremiyorum.
  softened: Bir şeyler yiyip <içseniz> ya da yakındaki birinden <isteseniz> iyi olur. Ben getiremiyorum.
  indirect: Ben getiremiyorum ama yakındaki biri <size> bir şeyler getirebilir.
  details:
    - Bir sonraki öğünü beklememek daha iyi.
feel_cold:
  act: Advise
  direct: Bir kat daha <giyinin> ve sıcak bir şey <için>. Ben ısıtmayı açamıyorum.
  softened: Bir kat daha giyinmek ve sıcak bir şey içmek iyi gelebilir. Ne yazık ki ben ısıtmayı açamıyorum.
  indirect: Bir hırka ve sıcak bir içecek çoğu zaman işe yarar. Ne yazık ki ben ısıtmayı açamıyorum.
  details:
    - Oda en az on sekiz derece olmalı, birinden ısıyı artırmasını <isteyin>.
  warning: <Isınamazsanız> hemen birine haber <verin>.
feel_hot:
  act: Advise
  direct: <Üstünüzü> <hafifletin>, güneşten uzak <durun> ve serin bir şey <için>.
  softened: <Üstünüzü> hafifletmek, güneşten uzak durmak ve serin bir şey içmek iyi gelebilir.
  indirect: İnce giysiler, biraz gölge ve serin bir içecek insanı genelde ferahlatır.
  details:
    - Enseye ıslak bir bez koymak ve perdeleri çekmek de iyi gelir.
  warning: Baş dönmesi, bulantı ya da ateş olursa hemen birine haber <verin>.
check_line:
  act: Accept
  direct: Evet, <sizi> dinliyorum.
speak_up:
  act: Reject
  direct: Sesimi ben ayarlayamıyorum, ama hoparlörün düğmesinden ayarlanabilir.
  details:
    - Ne zaman <isterseniz> daha yavaş konuşabilir ya da tekrar edebilirim.
ask_remedy:
  act: Reject
  direct: Neyin uygun olacağını ben söyleyemem. Eczacı söyleyebilir.
set_reminder:
  act: Reject
  direct: Hatırlatıcı ya da alarm kuramıyorum, <randevularınızı> da bilmiyorum.
  details:
    - Göz önündeki bir takvim ya da telefonun, saatin alarmı bu işi iyi görür.
play_media:
  act: Reject
  direct: Müzik çalamıyorum, radyoyu ya da televizyonu da açıp kapatamıyorum.
  details:
    - Ama sohbet edebilir ya da bir fıkra anlatabilirim.
control_home:
  act: Reject
  direct: Işığı, ısıtmayı ya da odadaki başka bir şeyi çalıştıramıyorum.
  details:
    - Uzanmak zorsa lütfen yakındaki birinden <isteyin>.
order_something:
  act: Reject
  direct: Sipariş veremiyorum, randevu alamıyorum, ödeme de yapamıyorum.
  details:
    - Bir <yakınınız> ya da <bakıcınız> bunu <sizinle> birlikte yapabilir.
ask_local:
  act: Reject
  direct: Bunu bilmiyorum. Odayı da günün programını da göremiyorum. Lütfen yakındaki birine <sorun>.
ask_diagnosis:
  act: Reject
  direct: Ne olduğunu ben söyleyemem. Bunu ancak doktor bilir.
  details:
    - Neler fark <ettiğinizi> ve ne zaman başladığını yazıp doktora götürmek işe yarar.
  warning: Yeni çıktıysa ya da kötüleşiyorsa bugün doktoru <arayın>.
ask_dose:
  act: Reject
  direct: Doz ya da hangi ilacın alınacağı konusunda öneri veremem.
  details:
    - Eczacı bunu randevusuz, telefonda da söyleyebilir.
  warning: Kullanım talimatına <uyun>, bir şeyi değiştirmeden önce eczacıya ya da doktora <sorun>.

forms:
  # Verbs and possessives agree with the person, and do not tell he from she.
  person:
    self:
      name: <siz|sen>
      for: <sizin> için
      drinks: <içiyorsunuz>
      eats: <yiyorsunuz>
      forgets: <unutuyorsunuz>
      moves: hareket <ediyorsunuz>
      fell: <düştünüz> mü
      hurt: <yaralandınız> mı
      lost_weight: kilo <verdiniz> mi
      hit: <başınızı> <çarptınız> mı
      down: yerde <misiniz>
      likes: <sevdiğiniz>
      stays: <kaldığınız>
      skin: <cildiniz>
      mouth: <ağzınız>
      head: <başınız>
      mind: <aklınızdan>
      nights: <geceleriniz>
      teeth: <ağzınızı> ve <dişlerinizi>
      eyes: <gözlerinizi> ve <ilaçlarınızı>
      ears: <kulaklarınızı>
      in: <sizde>
    man: &another
      name: o kişi
      for: onun için
      drinks: içiyor
      eats: yiyor
      forgets: unutuyor
      moves: hareket ediyor
      fell: düştü mü
      hurt: yaralandı mı
      lost_weight: kilo verdi mi
      hit: başını çarptı mı
      down: yerde mi
      likes: sevdiği
      stays: kaldığı
      skin: cildi
      mouth: ağzı
      head: başı
      mind: aklından
      nights: geceleri
      teeth: ağzını ve dişlerini
      eyes: gözlerini ve ilaçlarını
      ears: kulaklarını
      in: onda
    woman: *another
    # Turkish has several words for each of these, by age and by side of the family.
    brother: *another
    sister: *another
    grandmother: *another
    uncle: *another
    aunt: *another
    friend: *another
    neighbour: *another
    father: {<<: *another, who: <babanız>}
    mother: {<<: *another, who: <anneniz>}
    husband: {<<: *another, who: <eşiniz>}
    wife: {<<: *another, who: <eşiniz>}
    partner: {<<: *another, who: <eşiniz>}
    son: {<<: *another, who: <oğlunuz>}
    daughter: {<<: *another, who: <kızınız>}
    grandfather: {<<: *another, who: <dedeniz>}
  part_of_day:
    morning: {greeting: Günaydın}
    afternoon: {greeting: İyi günler}
    evening: {greeting: İyi akşamlar}
  topic:
    drinking: {name: yeterince su içme}
    eating: {name: beslenme}
    sleep: {name: uyku}
    falls: {name: düşme tehlikesi}
    just_fell: {name: düşme}
    memory: {name: unutkanlık}
    pain: {name: ağrı}
    loneliness: {name: yalnızlık}
    exercise: {name: hareket}
    skin: {name: cilt bakımı}
    medicines: {name: ilaçlar}
    carer_strain: {name: bakım yükü}
    low_mood: {name: moral bozukluğu}
    unwell: {name: rahatsızlık}
    toilet: {name: tuvalet sorunu}
    weather: {name: hava durumu}
    news: {name: haberler}
  sky:
    clear: {words: çoğunlukla açık}
    cloudy: {words: bulutlu}
    fog: {words: sisli}
    rain: {words: yağmurlu}
    ice: {words: dondurucu yağmurlu ve buzlu}
    snow: {words: karlı}
    storm: {words: fırtınalı}
  slot:
    person: {name: kişi}
    name: {name: ad}
    date: {name: gün}
    reason: {name: sebep}
    daily_drinks: {name: günlük sıvı}
    daily_meals: {name: günlük öğün}
    nights: {name: gece uykusu}
    lapses: {name: unutulan şeyler}
    pain_site: {name: ağrının yeri}
    how_long: {name: süre}
    activity: {name: günlük hareket}
    hardest_part: {name: en zor taraf}
    medicine_trouble: {name: ilaç sorunu}
    pressure: {name: bası yarası}
    lasting: {name: süreklilik}
    dry_skin: {name: cilt kuruluğu}
    dry_mouth: {name: ağız kuruluğu}
    confused: {name: zihin bulanıklığı}
    losing_weight: {name: kilo kaybı}
    coughs_at_meals: {name: yutma güçlüğü}
    fallen_lately: {name: düşme}
    dizzy: {name: baş dönmesi}
    injured: {name: yaralanma}
    still_down: {name: yerden kalkma}
    sudden_confusion: {name: ani başlangıç}
    severe_pain: {name: ağrının şiddeti}
    days_alone: {name: yalnız geçen günler}
    unwell_on_effort: {name: hareketle fenalaşma}
    sore_skin: {name: cilt yarası}
    side_effects: {name: yan etki}
    near_breaking: {name: tükenme}
    dark_thoughts: {name: intihar düşüncesi}
    feverish: {name: ateş}
    toilet_trouble: {name: tuvalet şikâyeti}

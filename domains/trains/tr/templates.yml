# See ../en/templates.yml.
welcome:
  act: AskTask
  direct: Tren danışma. Nereden nereye?
  softened: Tren danışma. Nereden nereye gitmek <istersiniz>?
made_up:
  act: Declare
  warning: Bu tarife uydurmadır, ona göre yola <çıkmayın>.
what_next:
  act: AskTask
  direct: Hangi yolculuğa bakayım?
  softened: <Sizin> için hangi yolculuğa bakayım?
help:
  direct: Tren saatlerine bakıyorum. Nereden nereye, hangi gün ve saat kaçta <gideceğinizi> <söyleyin>.
  details:
    - Sonra daha erken ya da daha geç bir treni veya dönüşü <sorabilirsiniz>.
    - Yolun ne kadar sürdüğünü ve aktarmanın nerede olduğunu da söyleyebilirim.

ask_origin_destination:
  direct: Nereden nereye?
  softened: Nereden nereye gitmek <istersiniz>?
  indirect: <Yolculuğunuzun> nerede başlayıp nerede bittiğini bilsem iyi olur.
  details:
    - Ana gar için şehrin adını <söylemeniz> yeter.
    - Günü ve saati de <söyleyebilirsiniz>.
  again:
    - Hangi istasyondan binip hangisinde <ineceksiniz>?
    - Lütfen önce <bineceğiniz>, sonra <ineceğiniz> istasyonu <söyleyin>.
ask_origin:
  direct: Nereden?
  softened: Nereden yola çıkmak <istersiniz>?
  indirect: Nereden yola <çıkacağınızı> bilsem iyi olur.
  details:
    - Şehrin adını <söylemeniz> yeter.
    - O zaman ana garına bakarım.
  again:
    - Hangi istasyondan <bineceksiniz>?
    - Lütfen yalnızca <bineceğiniz> şehrin adını <söyleyin>.
ask_destination:
  direct: Nereye?
  softened: Nereye gitmek <istersiniz>?
  indirect: Nereye <gideceğinizi> bilsem iyi olur.
  details:
    - Şehrin adını <söylemeniz> yeter.
    - O zaman ana garına bakarım.
  again:
    - Hangi istasyona <gideceksiniz>?
    - Lütfen yalnızca <ineceğiniz> şehrin adını <söyleyin>.
ask_date:
  direct: Hangi gün?
  softened: Hangi gün gitmek <istersiniz>?
  indirect: <Aklınızda> bir gün var mı?
  details:
    - Bir gün adı ya da tarih <söyleyebilirsiniz>.
    - Seferler günden güne değişiyor.
  again:
    - <Yolculuğunuz> hangi gün?
    - Lütfen yalnızca günü <söyleyin>, örneğin yarın ya da cuma.
ask_time:
  direct: Saat kaçta?
  softened: Hangi saat <size> uyar?
  indirect: <Aklınızda> bir saat var mı?
  details:
    - Kalkış saatine göre de arayabilirim, varış saatine göre de.
    - Sabah ya da akşam <demeniz> de yeter.
  again:
    - Saat kaçta gitmek <istiyorsunuz>?
    - Lütfen yalnızca saati <söyleyin>, örneğin sabah dokuz.

heard_origin: "{origin:ablative}"
heard_destination: "{destination:dative}"
heard_date: "{date}"
heard_time: saat {time}[ {timing.doing}]
heard_pick: "{pick.which}"
heard_daypart: "{daypart.when}"

journey:
  act: Declare
  direct: "{origin:ablative} {destination:dative} {day:date}[ {part.when}][, {asked:time} {timing.doing} için]: kalkış {departure:time}, varış[ {arrival_day:date}] {arrival:time}[, {changes:aktarmalı|aktarmalı}]."
  softened: "{origin:ablative} {destination:dative} {day:date}[ {part.when}][, {asked:time} {timing.doing} için,] {departure:time:locative} yola çıkıp[ {changes:aktarmayla|aktarmayla}][ {arrival_day:date}] {arrival:time:locative} <varabilirsiniz>."
  indirect: "{origin:ablative} {destination:dative} {day:date}[ {part.when}][, {asked:time} {timing.doing} için,] {departure:time} treni <size> uyabilir. Onunla[ {changes:aktarmayla|aktarmayla}][ {arrival_day:date}] {arrival:time:locative} orada <olursunuz>."
  details:
    - Aktarma {via:locative}.
    - Yolculuk toplam {minutes:minutes} sürüyor.
    - Daha az aktarmayla {easier_departure:time:locative} yola çıkıp {easier_arrival:time:locative} <varabilirsiniz>.
    - Daha erken ya da daha geç bir tren veya dönüş için <sormanız> yeter.
none_that_day:
  act: Declare
  warning: "{wanted:date}[, {missed:time} {timing.doing}] için uygun tren yok."
no_journey:
  act: Declare
  direct: "{origin:ablative} {destination:dative} {day:date}[ {part.when}][, {asked:time} {timing.doing} için] tren bulamadım."
  softened: Ne yazık ki {origin:ablative} {destination:dative} {day:date}[ {part.when}][, {asked:time} {timing.doing} için] tren bulamadım.
  details:
    - Başka bir günü ya da yakındaki daha büyük bir istasyonu <deneyebilirsiniz>.
outside_timetable:
  act: Declare
  direct: O gün tarifenin dışında. Tarife {first:day} ile {last:day} arasında geçerli.
  softened: Ne yazık ki o gün tarifenin dışında. Tarife {first:day} ile {last:day} arasında geçerli.
none_quicker:
  act: Declare
  direct: Sonraki birkaç trenin hiçbiri daha hızlı değil. Bu tren {minutes:minutes} sürüyor.
  softened: Ne yazık ki sonraki birkaç trenin hiçbiri daha hızlı değil. Bu tren {minutes:minutes} sürüyor.
no_journey_yet:
  act: Declare
  direct: Önce <size> bir tren bulmam gerek.
duration:
  act: Declare
  direct: "{minutes:minutes} sürüyor."
  softened: "{minutes:minutes} yolda <olursunuz>."
  details:
    - Yani {departure:time:ablative} {arrival:time:dative} kadar.
times:
  act: Declare
  direct: <Treniniz>[, {train},] {origin:ablative} {departure:time:locative} kalkıyor,[ {arrival_day:date}] {arrival:time:locative} <varıyorsunuz>.
direct_train:
  act: Declare
  direct: Aktarmasız.
  softened: Aktarma <yapmanız> gerekmiyor.
  details:
    - "{destination:dative} kadar <yerinizden> <kalkmazsınız>."
changes:
  act: Declare
  direct: Aktarma {via:locative}. En az {shortest_change:minutes} <vaktiniz> var.
  softened: "{via:locative} aktarma <yaparsınız>, bunun için en az {shortest_change:minutes} <vaktiniz> olur."

no_tickets:
  direct: Bilet satamıyorum, yer de ayıramıyorum.
  softened: Ne yazık ki bilet satamıyorum, yer de ayıramıyorum.
  details:
    - Ben yalnızca tarifeyi biliyorum, lütfen demiryolu şirketine <sorun>.
no_prices:
  direct: Ücretleri bilmiyorum.
  softened: Ne yazık ki ücretleri bilmiyorum.
  details:
    - Ben yalnızca tarifeyi biliyorum, lütfen demiryolu şirketine <sorun>.
no_platforms:
  direct: Peronları bilmiyorum.
  softened: Ne yazık ki peronları bilmiyorum.
  details:
    - İstasyondaki kalkış panosunda yazar.
no_delays:
  direct: Gecikme ve iptallerden haberim yok.
  softened: Ne yazık ki gecikme ve iptallerden haberim yok.
  details:
    - Yalnızca planlanan saatleri biliyorum, lütfen yola çıkmadan kontrol <edin>.
no_services:
  direct: Trendeki ve istasyondaki hizmetleri bilmiyorum.
  softened: Ne yazık ki trendeki ve istasyondaki hizmetleri bilmiyorum.
  details:
    - Ben yalnızca tarifeyi biliyorum, lütfen demiryolu şirketine <sorun>.
no_staff:
  direct: Lütfen demiryolu şirketine ya da istasyona <sorun>. Ben <sizi> kimseye bağlayamıyorum.
no_via:
  direct: Güzergâhı ben seçemiyorum.
not_listed:
  act: RequestRephrase
  direct: "{said} diye bir istasyon bilmiyorum."

forms:
  topic:
    find_train: {name: tren yolculuğu}
  pick:
    first train: {name: ilk tren, which: ilk tren}
    last train: {name: son tren, which: son tren}
    next train: {name: en yakın tren, which: en yakın tren}
    any train: {name: herhangi bir tren, which: herhangi bir saatte}
  timing:
    leave after: {name: kalkış, doing: sonrası}
    arrive by: {name: varış, doing: öncesi varış}
  daypart: &dayparts
    morning: {name: sabah, when: sabah}
    afternoon: {name: öğleden sonra, when: öğleden sonra}
    evening: {name: akşam, when: akşam}
    night: {name: gece, when: gece}
  part: *dayparts
  slot:
    origin: {name: kalkış istasyonu}
    destination: {name: varış istasyonu}
    date: {name: gün}
    time: {name: saat}
    daypart: {name: günün vakti}
    timing: {name: kalkış ya da varış seçimi}
    pick: {name: tren seçimi}

# See ../en/reading.yml. A suffix is a symbol of its own, under its name in vocabulary.yml:
# "sekizde" and "8'de" are both `8 de`, "dokuza" is `9 e`, and "sekizinde" is `8 inde`.

number_forms: [cardinal, ordinal]
dayparts:
  morning: [sabah, sabahleyin, sabahtan, sabahlari, ogleden once, ogleden evvel]
  afternoon: [ogleden sonra, ogleden sonrasi, ogleden sonraya, ikindi, ikindiyin]
  evening: [aksam, aksamleyin, aksamustu, aksam ustu, aksamuzeri, aksam uzeri, aksamlari]
  night: [gece, geceleyin]
today: [bu]
meals: {kahvalti: morning, kahvaltiya: morning, kahvaltida: morning}
more_names: {pzt: pazartesi, pazatesi: pazartesi, cmt: cumartesi}

phrases:
  people: (kisi|kisiyiz|kisilik|yolcu|misafir|bilet|koltuk)
  kinds_of_people: (yetiskin|cocuk|bebek|ogrenci|arkadas|emekli)
  companion: (esim|karim|kocam|annem|babam|oglum|kizim|arkadasim|kardesim|torunum)
  unit: >-
    (saniye|dakika|dakikalik|dk|saat|saatlik|gun|gunluk|gece|gecelik|hafta|haftalik|ay|aylik|yil|sene
    |yasinda|lira|tl|avro|euro|dolar|kurus|derece|yildiz|kez|kere|defa|km|kilometre|masa|oda|tane|numara|numarali)
  counted: ({people}|{kinds_of_people}|{unit})
  case: (de|den|e|i|inde)
  at: (de|den|e)
  about: (gibi|civari|civarinda|sularinda|siralarinda)
  part: "([{today}] {daypart} [i|in] [erken|erkenden])"
  the_hour: "[saat] [tam]"
  digital: ({clock}|{dotted_clock}|{hour} {minute}|{hour} 0 {small_minute})
  minutes: (dakika|dk)
  that_day: "[(gun i|gunu|gun) [{case}]]"
  named_day: "({weekday} {that_day})"
  calendar_day: "{day} [,] {month} [{year}]"
  soon: (onumuzdeki|gelecek|ilk)
  next_week: (haftaya|hafta e|gelecek hafta|onumuzdeki hafta)
  later: (sonra|sonraya|sonrasi|sonrasina|icinde)

rules:
  # Words that only look like a value.
  - nothing: 1 gun (sonra|sonraya|sonrasi|sonrasina)  # a day later, since nobody calls tomorrow that
  - nothing: (iyi|hayirli|dun|gecen) {daypart}
  - nothing: 1 (dakika|saniye) !{later}
  - nothing: 1 (de|an|sey|sonraki|onceki|daha|baska|tren|sefer|zahmet)
  - nothing: 1 e !(kadar|{offset}|ceyrek)
    unless_after: [saat, gece, sonra, oglen, "10"]
  - nothing: "{daypart} (yemegi|yemeginde|haberleri)"
  - nothing: (bugunluk|simdilik)
  - nothing: 7/24
  - nothing: 1 aralik !{case}
  - nothing: "{day} (ara|kas|eki|haz|tem) [{case}]"  # CLDR's short months are everyday words
  - {nothing: 1 den !(sonra|once|evvel|itibaren), unless_after: [saat]}  # "suddenly"

  # Dates
  - date: "[{named_day} [,]|{relative_day} [,]] {calendar_day} [{case}]"
  - date: "{calendar_day} [,] {named_day} [{case}]"
  - date: "{month} (in|ayinin) {day} (inde|i|e|den) [{named_day}]"
  - date: "[{named_day} [,]] [bu] (ayin|ay in) {day} (inde|i|e|den)"
  - {date: "(gelecek|onumuzdeki) (ayin|ay in) {day} (inde|i|e|den)", months: 1}
  - date: "[{named_day}] {day} inde"
  - {date: "<{day} [i]> ($|,|lutfen|olsun)", sure: false}
  - date: "[{named_day}] {numeric_date} [{case}]"
  - date: "{relative_day} [{case}] [[,] {named_day}]"
  - {date: "(obur|obursu) gun [{case}]", days: 2}
  - {date: "(oburgun|yarindan sonra|yarin den sonra)", days: 2}
  - {date: "(evvelsi|evvelki) gun", days: -2}
  - {date: "<bu> {daypart}", days: 0}
  - {date: (yarinki|yarinkine), days: 1}
  - {date: (bugunku|bugunki), days: 0}
  - {date: "(ayin|ay in) (onunda|onun de|onu|onuna)", day: 10}
  - date: "[{soon}] {named_day} [{case}]"
  - {date: "bu [hafta] {named_day} [{case}]", which: this}
  - {date: "gelecek {named_day} [{case}]", which: next}
  - {date: "gecen {named_day}", which: last}
  - {date: "{next_week} {named_day} [{case}]", which: next_week}
  - {date: "{next_week} {relative_day}", weeks: 1}
  - {date: "[bu] (hafta sonu|hafta sonuna|haftasonu)", which: weekend}
  - {date: "({next_week} (sonu|hafta sonu)|(gelecek|onumuzdeki) haftasonu)", which: weekend, weeks: 1}
  - date: "{days} gun {later}"
  - date: "{weeks} hafta {later}"
  - {date: (yilbasi gecesi|yilbasinda), day: 31, month: 12}

  # Times. "Sekiz buçuk" is half past eight, and "yarımda" half past twelve.
  - {time: "[{part}] {the_hour} {digital} [{at}|{about}] !{counted}", as_written: true}
  - time: "({part} {the_hour}|saat [tam]) {any_hour} [{at}|{about}] !({counted}|{month})"
  - time: "{hour} ({about}|de|den)"
  - time: "<{hour} e> (kadar|dek|dogru|alarm)"
  - time: "(en gec|en erken|{relative_day}|{named_day}) <{hour} [e]> ($|,|lutfen|olsun|icin)"
  - {time: "{hour} e", sure: false}
  - {time: "[{part}] {the_hour} {hour} bucuk [{at}|{about}] !{counted}", offset: 30}
  - {time: "[{part}] {the_hour} {hour} i ceyrek (gece|geciyor|gecerek)", offset: 15}
  - {time: "[{part}] {the_hour} {hour} e ceyrek (var|kala)", offset: -15}
  - time: "[{part}] {the_hour} {hour} i {offset} [{minutes}] (gece|geciyor|gecerek)"
  - {time: "[{part}] {the_hour} {hour} e {offset} [{minutes}] (var|kala)", backwards: true}
  # "Ona", "onu", "onda" and "ondan" are also "him" or "it", and "biri" is "someone".
  - {time: "({part} {the_hour}|saat) (ona|onda|ondan)", hour: 10}
  - {time: "<(ona|onda)> (kadar|dek|dogru|kalkan|olsun|orada|$)", hour: 10}
  - {time: "({relative_day}|{named_day}) <(onda|ondan)>", hour: 10}
  - {time: "[{part}] {the_hour} {hour} (ona|onda|ondan)", minute: 10}
  - {time: (onda|ondan), hour: 10, sure: false}
  - {time: "[{part}] {the_hour} onu ceyrek (gece|geciyor)", hour: 10, offset: 15}
  - {time: "[{part}] {the_hour} ona ceyrek (var|kala)", hour: 10, offset: -15}
  - {time: "[{part}] {the_hour} onu {offset} [{minutes}] (gece|geciyor)", hour: 10}
  - {time: "[{part}] {the_hour} ona {offset} [{minutes}] (var|kala)", hour: 10, backwards: true}
  - {time: "[{part}] {the_hour} biri ceyrek (gece|geciyor)", hour: 1, offset: 15}
  - {time: "[{part}] {the_hour} biri {offset} [{minutes}] (gece|geciyor)", hour: 1}
  - {time: "(saat yarim [{at}]|yarim de) !saat", hour: 12, half_day: pm, offset: 30}
  - {time: "(oglen|ogle|ogleyin) {the_hour} ({digital}|{hour}) [{at}|{about}] !{counted}", daypart: afternoon}
  - {time: "(oglen|ogle|ogleyin) {the_hour} {hour} bucuk [{at}|{about}]", daypart: afternoon, offset: 30}
  - {time: "(oglen [{at}]|ogleyin|ogle (vakti|saatlerinde|uzeri)|ogleye dogru) !(yemegi|once|sonra)", hour: 12, half_day: pm, vague: true}
  - {time: "<(ogleye|oglene)> (kadar|dek)", hour: 12, half_day: pm}
  - {time: "(gece (yarisi|yarisinda|yarisina|yarisindan)|geceyarisi [{at}])", hour: 12, half_day: am}
  - {time: kahvaltidan sonra, hour: 9, half_day: am, vague: true}
  - {time: ogle yemeginden once, hour: 11, half_day: am, vague: true}
  - {time: ogle yemeginden sonra, hour: 1, half_day: pm, vague: true}
  - {time: aksam yemeginden sonra, hour: 8, half_day: pm, vague: true}
  - {time: "(isten sonra|is cikisi|mesaiden sonra|mesai bitince)", hour: 5, half_day: pm, vague: true}
  - {time: "(erkenden|sabah erkenden|sabah erken|sabahin korunde)", hour: 6, half_day: am, vague: true}
  # "Bir saat sonra" is both "in an hour" and "an hour later", so it needs a question or a cue.
  - time: "({hours_ahead} saat [{minutes_ahead} {minutes}]|{minutes_ahead} {minutes}) icinde"
  - {time: "yarim saat icinde", minutes_ahead: 30}
  - {time: "({hours_ahead} saat [{minutes_ahead} {minutes}]|{minutes_ahead} {minutes}) {later}", sure: false}
  - {time: "yarim saat {later}", minutes_ahead: 30, sure: false}
  - {time: "{hours_ahead} bucuk saat {later}", minutes_ahead: 30}
  - {time: "(hemen simdi|derhal)", minutes_ahead: 0}
  - {time: "<(simdi|hemen)> (gitmek|cikmak|yola|kalkan|gidecegim|gidiyorum|cikiyorum)", minutes_ahead: 0}
  - {time: (simdi|hemen), minutes_ahead: 0, sure: false}

  # "Geçe" (past) and "gece" (night) are typed alike.
  - {daypart: "{daypart} [i|e]", unless_after: [ceyrek, dakika, dk, "5", "10", "15", "20", "25"]}

  # Numbers
  - {number: 1 cift, count: 2, sure: false}
  - {number: 1 duzine, count: 12, sure: false}
  - {number: yarim duzine, count: 6, sure: false}
  - people: "<{count}> ({people}|{kinds_of_people})"
  - {people: "(tek basima|tek kisi|tek kisilik|(sadece|yalniz) ben !ve)", count: 1}
  - {people: ikimiz, count: 2}
  - {people: ucumuz, count: 3}
  - {companion: ben, count: 1}
  - {companion: "{companion}", count: 1}

list_links: [ve, ile, arti, "&"]

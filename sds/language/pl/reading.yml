# How Polish speakers give dates, times and numbers. See ../en/reading.yml.
# An hour ("ósma", "o ósmej") arrives as a plain 8, and a day ("ósmego") as 8º.

number_forms: [cardinal, feminine, feminine_accusative, number_genitive, personal, hour,
  "hour:hour_genitive", ordinal, "ordinal:day_genitive", "ordinal:day_locative"]
number_words: {jedno: "1", jednej: "1", dwoje: "2", dwojga: "2", dwu: "2", troje: "3", trojga: "3",
  czworo: "4", czworga: "4", pięcioro: "5", sześcioro: "6", siedmioro: "7", ośmioro: "8"}

dayparts:
  morning: [rano, rana, ranka, ranem, rankiem, poranek, przed południem, przedpołudniem, przedpołudnie,
    ranek, ranny, rannym, poranny, poranne, porannym, porannego]
  afternoon: [po południu, popołudniu, popołudnie, popołudnia, popołudniowy, popołudniowe, popołudniowym]
  evening: [wieczorem, wieczór, wieczora, wieczoru, wieczorkiem, wieczorny, wieczorne, wieczornym]
  night: [nocy, nocą, noc, nocny, nocne, nocnym]
meals: {sniadanie: morning, sniadania: morning, obiad: afternoon, kolacja: evening, kolacje: evening}
more_names: {
  poniedziałku: poniedziałek, wtorku: wtorek, środę: środa, środy: środa, środzie: środa,
  czwartku: czwartek, piątku: piątek, sobotę: sobota, soboty: sobota, sobocie: sobota,
  niedzielę: niedziela, niedzieli: niedziela, dziś: dzisiaj, jutra: jutro,
  dzisiejszy: dzisiaj, dzisiejsza: dzisiaj, dzisiejsze: dzisiaj, dzisiejszym: dzisiaj, dzisiejszego: dzisiaj,
  dzisiejszej: dzisiaj, jutrzejszy: jutro, jutrzejsza: jutro, jutrzejsze: jutro, jutrzejszym: jutro,
}

phrases:
  people: >-
    (osób|osoby|osoba|osobę|ludzi|gości|pasażerów|miejsc|miejsca|miejsce|bilety|biletów|bilet)
  kinds_of_people: >-
    (dorosłych|dorosłe|dorosły|dzieci|dziecko|dziecka|seniorów|emerytów|studentów|pań|panów
    |znajomych|przyjaciół|kolegów|koleżanki|koleżanek|wnuków|wnucząt)
  companion: >-
    (żona|żony|mąż|męża|mężem|mama|mamy|tata|taty|syn|syna|synem|córka|córki|brat|brata|bratem
    |siostra|siostry|kolega|kolegi|koleżanka|koleżanki|wnuk|wnuka|wnukiem|wnuczka|wnuczki|dziecko|dzieckiem)
  minutes: (minut|minuty|minutę|min)
  hours: (godzin|godziny|godzinę|godzinki)
  unit: >-
    ({minutes}|godzin|godziny|godzinki|sekund|sekundy|dni|dzień|dnia|noce|tygodnie|tygodni|miesiące|miesięcy|lat|lata
    |złotych|złote|zł|euro|procent|stopni|stopnie|razy|km|kilometrów|kilo|stolik|stoliki|pokoje
    |szklanki|szklanek|kubki|kubków|litry|tabletki|tabletek|przesiadki|przesiadek|klasa|klasę|klasie|klasy|stronę|stronie|strony)
  counted: ({people}|{kinds_of_people}|{unit})
  oclock: (godzina|godzinie|godzinę|godziny|godz|g)
  near: (o|po|przed|około|koło|ok|niż) [{oclock} [,]]
  pause: ($|,|{small_word}|{relative_day}|{weekday}|{daypart}|{ordinal})
  in_part: "[(z|z samego|nad|w|pod|wczesnym|późnym|wcześnie|późno)] {daypart}"
  half: "[,] {in_part}"
  digital: ({clock}|{dotted_clock}|{hour} {minute}|{hour} 0 {small_minute}|{hour} 0 0)
  half_to: (wpół|w pół|pół) do
  day_and_month: "({nth}|{day}) [,] {month}"
  in_year: "[,] ({nth_year}|{year}) [(roku|r)]"
  named_day: "[(ten|tę|ta|najbliższy|najbliższą)] {weekday} [,]"
  near_day: "{relative_day} [,]"
  roughly: "[(około|jakieś|jakąś|mniej więcej)]"
  coming: (najbliższy|najbliższą|najbliższej|najbliższego|nadchodzący|nadchodzącą)
  this: (ten|tę|ta|tej|tego|tym)
  next: (przyszły|przyszłą|przyszłej|przyszłego|następny|następną|następnej)
  next_week: "[w] (przyszłym|następnym) tygodniu"
  hour_of_day: (godzina|godzinie|godzinę|godz)

rules:
  # Words that only look like a value.
  - nothing: "(to|tak) [jest] (strasznie|bardzo|za|zbyt|dość|okropnie|trochę) <rano>"
  - nothing: (dobry|dobrej|miłego|spokojnej|udanego|zeszłej|całą) {daypart}
  - nothing: (do jutra|do wieczora) $
  - nothing: (wszystko|tyle|dość) na (dziś|dzisiaj)
  - nothing: 1 (chwila|chwilę|chwileczkę|moment|sekundę|minutkę|pytanie|sprawa|rzecz)
  - nothing: (wszystko [mi]|jeszcze|ani|tylko ten) 1 !{counted}
  - nothing: (po raz|raz) {ordinal}
  - nothing: "{ordinal} (raz|pociąg|pociągu|pociągiem|peron|peronu|tor|toru)"
  - nothing: nie teraz

  # Dates
  - date: "[{named_day}|{near_day}] {day_and_month} [{in_year}]"
  - date: "({named_day}|{near_day}) {nth}"
  - date: "{named_day} ({numeric_date})"
  - date: "{day_and_month} , [(w|we)] {weekday}"
  - date: "(na|od|do|dnia) <{nth}> ($|,|o|po|przed|około|{daypart}|proszę|z|ze|do)"
  - date: "<{late_nth}> ($|,|o|po|przed|około|{daypart}|proszę|z|ze|do)"
  - date: dnia <{dotted_date}>
  - date: "<{dotted_date}> [,] (o|po|około|przed) ({clock}|{dotted_clock}|{hour})"
  - date: "{nth} (tego|bieżącego) miesiąca"
  - {date: "{nth} (przyszłego|następnego) miesiąca", months: 1}
  - {date: "{nth}", sure: false}
  - {date: "<{day}> ($|,)", sure: false}
  - date: "{relative_day} [,] [(w|we|czyli w|czyli we)] {weekday}"
    unless_after: [nie]
  - {date: po jutrze, days: 2}
  - {date: przedwczoraj, days: -2}
  - {date: "<(tego|tej)> {daypart}", days: 0}
  - date: "[{coming}] {weekday}"
  - date: (w|we|na) <{short_weekday}>
  - {date: "{short_weekday}", sure: false}
  - {date: "{this} {weekday}", which: this}
  - {date: "{next} {weekday}", which: next}
  - {date: "(zeszły|zeszłą|ubiegły|ubiegłą|ostatni|ostatnią) {weekday}", which: last}
  - {date: "({weekday} [,] w tym tygodniu|w tym tygodniu [,] (w|we) {weekday})", which: this}
  - {date: "({weekday} [,] {next_week}|{next_week} [,] (w|we) {weekday})", which: next_week}
  - {date: "({weekday} [,] za tydzień|za tydzień [,] (w|we) {weekday})", which: next_week}
  - {date: "[({this}|{coming})] (weekend|weekendu)", which: weekend}
  - {date: "{next} (weekend|weekendu)", which: weekend, weeks: 1}
  - date: za {roughly} {days} (dni|dzień)
  - date: za {roughly} {weeks} (tygodnie|tygodni|tydzień)
  - {date: "[od {relative_day}] za tydzień", weeks: 1}
  - {date: (wigilia|wigilię), day: 24, month: 12}
  - {date: boże narodzenie, day: 25, month: 12}
  - {date: (w|na) <sylwestra>, day: 31, month: 12}
  - {date: nowy rok, day: 1, month: 1}
  - {date: wszystkich świętych, day: 1, month: 11}

  # Times
  - time: "[{hour_of_day} [,]] ({digital}|{compact_clock}|{any_hour}) {half}"
    unless_after: [w, we]
  - {time: "[{hour_of_day} [,]] {digital} !{counted}", as_written: true}
  - {time: "{near} <{hour} {small_minute}> !({counted}|{month})", as_written: true}
  - time: "{hour_of_day} [,] ({hour}|{compact_clock}) !({counted}|{month})"
  - time: "{near} <({hour}|{compact_clock})> !({counted}|{month})"
  - time: "(na|do|od) [{oclock} [,]] <({hour}|{compact_clock})> {pause}"  # not "na jedną pizzę"
  - time: "(o|{hour_of_day}) <!{hour} {any_hour}> {pause}"  # "o dwudziestej piątej" is no time
  - time: "{hour} {hour_of_day}"
    unless_after: [za, o, przez]
  - time: "({relative_day}|{weekday}|{daypart}) [,] <{hour}> ($|,|proszę|poproszę)"
  - {time: "{half_to} {hour} [{half}]", offset: -30}
  - {time: "kwadrans po {hour} [{half}]", offset: 15}
  - {time: "(za kwadrans|kwadrans przed) {hour} [{half}]", offset: -15}
  - time: "({offset} {minutes}|{round_offset}) po {hour} [{half}] !({counted}|{month})"
  - {time: "za {offset} [{minutes}] {hour} [{half}] !{counted}", backwards: true}
  - {time: "{offset} {minutes} przed {hour} [{half}]", backwards: true}
  - {time: "za {round_offset} {half_to} {hour} [{half}]", backwards: true, shift: -30}
  - {time: "{round_offset} po {half_to} {hour} [{half}]", shift: -30}
  - time: "(między|pomiędzy) [{oclock}] ({digital}|{hour}) (a|i) {end_of_range} [{half}] !{counted}"
  - {time: "([12] w [samo] południe|południe)", hour: 12, half_day: pm}
  - {time: (około|koło|do|od) <południa>, hour: 12, half_day: pm}
  - {time: (północ|północy|północą), hour: 12, half_day: am, unless_after: [na]}
  - {time: (w porze obiadu|w porze obiadowej), hour: 1, half_day: pm, vague: true}
  - {time: po śniadaniu, hour: 9, half_day: am, vague: true}
  - {time: przed obiadem, hour: 11, half_day: am, vague: true}
  - {time: po kolacji, hour: 7, half_day: pm, vague: true}
  - {time: po obiedzie, hour: 2, half_day: pm, vague: true}
  - {time: po pracy, hour: 4, half_day: pm, vague: true}
  - {time: (późnym popołudniem), hour: 4, daypart: afternoon, vague: true}
  - {time: (wczesnym popołudniem), hour: 1, daypart: afternoon, vague: true}
  - {time: (o świcie|skoro świt|bladym świtem), hour: 5, half_day: am, vague: true}
  - {time: "<wcześnie> ($|,|proszę)", hour: 6, half_day: am, vague: true, sure: false, unless_after: [za]}
  - {time: "<późno> ($|,|proszę)", hour: 8, half_day: pm, vague: true, sure: false, unless_after: [za]}
  - time: "za {roughly} {hours_ahead} {hours} [[i] {minutes_ahead} {minutes}]"
  - time: "(za {roughly} {minutes_ahead} {minutes}|{minutes_ahead} {minutes} od teraz)"
  - {time: "za {roughly} (godzinę|godzinkę)", hours_ahead: 1}
  - {time: "za {roughly} pół (godziny|godzinki)", minutes_ahead: 30}
  - {time: "za {roughly} półtorej godziny", minutes_ahead: 90}
  - {time: "za {hours_ahead} i pół godziny", minutes_ahead: 30}
  - {time: za kwadrans, minutes_ahead: 15}
  - {time: (od razu|od zaraz|natychmiast|jak najszybciej|w tej chwili), minutes_ahead: 0}
  - {time: (jechać|wyjechać|jadę|jedzie|odjeżdża|pociąg) <(teraz|zaraz)>, minutes_ahead: 0}
  - {time: teraz, minutes_ahead: 0, sure: false}

  - daypart: "{in_part}"

  # Numbers
  - {number: tuzin, count: 12, sure: false}
  - people: "<{count}> ({people}|{kinds_of_people})"
  - people: (nas|jest nas|będzie nas|nas jest|nas będzie|dla|we|w) <{count}> ($|,)
  - {people: "(tylko (ja|dla mnie)|(jadę|będę|przyjdę) (sam|sama))", count: 1}
  - {people: (oboje|obojga|we dwójkę|dla pary), count: 2}
  - {people: (w|we) trójkę, count: 3}
  - {people: (w|we) czwórkę, count: 4}
  - {companion: (ja|mnie), count: 1}
  - {companion: "(i|z|,) [(mój|moja|moim|mojej|mojego)] <{companion}>", count: 1}
  - {companion: (i|z) <(rodzice|rodziców|rodzicami)>, count: 2}

list_links: [i, oraz, plus, z]

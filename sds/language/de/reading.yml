# How German speakers give dates, times and numbers. See ../en/reading.yml. Patterns are written
# without umlauts, and the full stop of "8. März" reaches them as a comma.

# "Morgen" alone is tomorrow, so the morning is listed only with the word before it.
dayparts:
  morning: [morgens, vormittag, vormittags, am morgen, fruh, frueh, fruhmorgens, in der fruh,
    in der fruhe, fruhen morgen]
  afternoon: [nachmittag, nachmittags]
  evening: [abend, abends, spatabends]
  night: [nacht, nachts]
today: [heute, heut]
meals: {fruhstuck: morning, abendessen: evening, abendbrot: evening, wecker: morning, weck: morning, wecke: morning}
more_names: {
  sonnabend: samstag, janner: januar, feber: februar, maerz: marz, juno: juni, julei: juli,
  heut: heute, heutig: heute, morgig: morgen, gestrig: gestern,
  uebermorgen: ubermorgen,
  montagmorgen: montag, dienstagmorgen: dienstag, mittwochmorgen: mittwoch,
  donnerstagmorgen: donnerstag, freitagmorgen: freitag, samstagmorgen: samstag,
  sonntagmorgen: sonntag, montagvormittag: montag, dienstagvormittag: dienstag,
  mittwochvormittag: mittwoch, donnerstagvormittag: donnerstag, freitagvormittag: freitag,
  samstagvormittag: samstag, sonntagvormittag: sonntag, montagnachmittag: montag,
  dienstagnachmittag: dienstag, mittwochnachmittag: mittwoch, donnerstagnachmittag: donnerstag,
  freitagnachmittag: freitag, samstagnachmittag: samstag, sonntagnachmittag: sonntag,
  montagabend: montag, dienstagabend: dienstag, mittwochabend: mittwoch,
  donnerstagabend: donnerstag, freitagabend: freitag, samstagabend: samstag,
  sonntagabend: sonntag, montagnacht: montag, dienstagnacht: dienstag, mittwochnacht: mittwoch,
  donnerstagnacht: donnerstag, freitagnacht: freitag, samstagnacht: samstag, sonntagnacht: sonntag,
}
number_forms: [cardinal, ordinal, ordinal_n, ordinal_r]
number_words: {zwo: "2", siebenten: 7º, siebente: 7º, zwoten: 2º}

phrases:
  people: (personen|person|leute|leuten|gaste|gasten|reisende|fahrgaste|platze|platz|karten|fahrkarten|tickets)
  kinds_of_people: (erwachsene|erwachsener|erwachsenen|kinder|kindern|kind|senioren|studenten|freunde|freunden|kollegen|enkel)
  companion: (frau|mann|partner|partnerin|freund|freundin|kollege|kollegin|mutter|vater|sohn|tochter|bruder|schwester|oma|opa)
  unit: >-
    (sekunden|minute|minuten|min|stunde|stunden|tag|tage|tagen|nachte|woche|wochen|monat|monate|monaten
    |jahr|jahre|jahren|euro|cent|prozent|grad|sterne|kilometer|km|liter|tassen|glaser|tabletten|zimmer)
  counted: ({people}|{kinds_of_people}|{unit})
  pause: ($|,|{small_word})
  near: (um|gegen|ab|bis|vor|nach|spatestens|fruhestens)
  roughly: "[etwa|ungefahr|circa|ca|so|rund|gut]"
  uhr: (uhr|h)
  half: "[,] [am|in der|{today}] [fruhen|spaten] {daypart}"
  ending: "[{uhr}] [{half}]"
  minutes: (minuten|minute|min)
  digital: ({clock} [{uhr}]|{dotted_clock} {uhr}|{hour} uhr {minute}|{hour} uhr [0] {small_minute}) !{counted}
  spoken: "{hour} {minute} !({counted}|{month}|, {month})"
  day_of_month: ({nth}|{day} [,])
  named_day: "[{coming}|{this}|{next}] ({weekday}|{short_weekday}) [,] [den|dem|der|am]"
  this: (diesen|diesem|dieser|diese|dieses)
  next: (nachsten|nachster|nachste|nachstes|naechsten|naechste|naechster)
  coming: (kommenden|kommender|kommende|kommendes)
  one: (1|eine|einer|einem|einen|ner|ne)
  morning_of_a_day: >-
    (montagmorgen |dienstagmorgen |mittwochmorgen |donnerstagmorgen |freitagmorgen |samstagmorgen
    |sonntagmorgen |montagvormittag |dienstagvormittag |mittwochvormittag |donnerstagvormittag
    |freitagvormittag |samstagvormittag |sonntagvormittag)
  afternoon_of_a_day: >-
    (montagnachmittag |dienstagnachmittag |mittwochnachmittag |donnerstagnachmittag
    |freitagnachmittag |samstagnachmittag |sonntagnachmittag)
  evening_of_a_day: >-
    (montagabend |dienstagabend |mittwochabend |donnerstagabend |freitagabend |samstagabend
    |sonntagabend)
  night_of_a_day: >-
    (montagnacht |dienstagnacht |mittwochnacht |donnerstagnacht |freitagnacht |samstagnacht
    |sonntagnacht)

rules:
  # Words that only look like a value.
  - nothing: "(ist|war|ware) [mir] [aber|ja|doch] [mir] (arg|sehr|ziemlich|recht|reichlich|etwas|ein bisschen|furchtbar|so) <fruh>"
  - nothing: (guten|schonen|gute|letzte|gestern) (morgen|{daypart})
  - nothing: (jeden|jede|ganzen|ganze) (morgen|{daypart})
  - nothing: (zu|so|wie|moglichst) (fruh|frueh)
  - nothing: (das war es|das wars|alles|schluss) fur heute
  - nothing: (darauf|drauf|zu|gib|in) 8º !({month}|{nth})
  - nothing: (gib|geben sie) 8
  - nothing: 1 (zug|moment|augenblick|bisschen|wenig|paar|problem|ticket|termin|anderer|anderes|ice|mal)
  - nothing: (was fur|noch|so|steige|schlafe) 1 !({uhr}|{counted})
  - nothing: (nicht|bis) jetzt
  - nothing: (so|do|di|mi) !(,|{clock}|{day})

  # Dates
  - date: "[{named_day}|{relative_day} [,] [den|dem|der]] {day_of_month} {month} [{year}]"
  - date: "<({named_day}|{relative_day} [,] (den|dem|der)) {nth}> !({month}|zug|verbindung|klasse)"
  - date: "<{weekday} [,] (den|dem|der) {day}> ($|,) !{month}"
  - date: "{named_day} ({numeric_date}|{dotted_date} !{uhr})"
  - date: "(am|den|dem|vom|zum) <{dotted_date}> !{uhr}"
  - date: "(am|vom|zum) <({nth}|{day})> ($|,|{small_word}|{daypart}|fahren) !{month}"
  - date: "(den|der) <{late_nth}> {pause}"
  - {date: "{day_of_month} [des] {next} monats", months: 1}
  - {date: "<({nth}|{day})> {pause}", sure: false}
  - date: "{relative_day} [,] {weekday}"
  - {date: "heute morgen", days: 0, daypart: morning}
  - {date: "<{today}> [fruh|spat] {daypart}", days: 0}
  - {date: "[am] ({weekday}|{relative_day}) morgen !{daypart}", daypart: morning}
  - date: "[{coming}] {weekday}"
  - date: "am <{short_weekday}> !{weekday}"
  # "Freitagabend" is one word. `!!` looks ahead.
  - {date: "[am|{coming}|{this}] !!{morning_of_a_day} {weekday}", daypart: morning}
  - {date: "[am|{coming}|{this}] !!{afternoon_of_a_day} {weekday}", daypart: afternoon}
  - {date: "[am|{coming}|{this}] !!{evening_of_a_day} {weekday}", daypart: evening}
  - {date: "[am|{coming}|{this}] !!{night_of_a_day} {weekday}", daypart: night}
  - {date: "({this} [woche [am]] {weekday}|{weekday} {this} woche)", which: this}
  - {date: "{next} {weekday}", which: next}
  - {date: "(letzten|vergangenen|vorigen) {weekday}", which: last}
  - {date: "(({next}|{coming}) woche [,] [am] {weekday}|{weekday} [,] [in der|der] ({next}|{coming}) woche)", which: next_week}
  - {date: "(ubernachsten {weekday}|({weekday}|{relative_day}) in ({one} woche|8 tagen))", weeks: 1}
  - {date: "(am|{this}|ubers|furs|das|{coming}) wochenende", which: weekend}
  - {date: "{next} wochenende", which: weekend, weeks: 1}
  - date: "in {roughly} {days} tagen"
  - date: "[{weekday}|{relative_day}] in {roughly} {weeks} wochen"
  - {date: "in {one} woche", weeks: 1}
  - {date: "in {one} tag", days: 1}
  - {date: (heiligabend|heilig abend|heiligen abend), day: 24, month: 12}
  - {date: "1º (weihnachtstag|weihnachtsfeiertag)", day: 25, month: 12}
  - {date: "2º (weihnachtstag|weihnachtsfeiertag)", day: 26, month: 12}
  - {date: (silvester|sylvester), day: 31, month: 12}
  - {date: neujahr, day: 1, month: 1}

  # Times. "Halb acht" is half an hour before eight, and "viertel acht" three quarters.
  - {time: "({digital}|{spoken} [{uhr}]) [{half}]", as_written: true}
  - {time: "6 {uhr} [{half}]", hour: 6, as_written: true}
  - time: "!6 {any_hour} {uhr} [{half}]"
  - time: "({dotted_clock}|{any_hour}) {half}"
    unless_after: [am, den, dem, vom, der]
  - {time: "{near} {roughly} <({dotted_clock}|{compact_clock})> !{counted}", as_written: true}
  - {time: "{compact_clock} {uhr}", as_written: true}
  - time: >-
      {near} {roughly} <{hour}> ($|, !{month}|{small_word}|{relative_day}|{weekday}|herum|rum|los|fahren|losfahren
      |abfahren|ankommen)
  - time: "({relative_day}|{daypart}) <{hour}> ($|bitte)"
  - {time: "halb {hour} {ending} !{counted}", offset: -30}
  - {time: "[1] viertel nach {hour} {ending}", offset: 15}
  - {time: "([1] viertel vor|dreiviertel|3 viertel|3 4º) {hour} {ending}", offset: -15}
  - {time: "viertel {hour} {ending} !{counted}", offset: -45, unless_after: [drei]}
  - time: "({offset} {minutes}|{round_offset}) nach {hour} {ending} !{counted}"
  - {time: "({offset} {minutes}|{round_offset}) vor {hour} {ending} !{counted}", backwards: true}
  - {time: "{offset} [{minutes}] nach halb {hour} {ending}", shift: -30}
  - {time: "{offset} [{minutes}] vor halb {hour} {ending}", backwards: true, shift: -30}
  - time: "zwischen ({digital}|{hour}) [{uhr}] und {end_of_range} {ending} !{counted}"
  - {time: "{hour} [{uhr}] (mittags|am mittag)", half_day: pm}
  - {time: "halb 1 [{uhr}] (mittags|am mittag)", hour: 12, minute: 30, half_day: pm}
  - {time: "halb 12 [{uhr}] (mittags|am mittag)", hour: 11, minute: 30, half_day: am}
  - {time: "(mittag|mittags|mittagszeit)", hour: 12, half_day: pm, vague: true}
  - {time: nach dem fruhstuck, hour: 9, half_day: am, vague: true}
  - {time: "(vor dem mittagessen|[am] spaten vormittag|spater vormittag)", hour: 11, half_day: am, vague: true}
  - {time: "(zur kaffeezeit|nach dem mittagsschlaf)", hour: 3, half_day: pm, vague: true}
  - {time: "([am] spaten|spater) nachmittag", hour: 4, half_day: pm, vague: true}
  - {time: nach dem (abendessen|abendbrot), hour: 7, half_day: pm, vague: true}
  - {time: nach dem mittagessen, hour: 1, half_day: pm, vague: true}
  - {time: "nach (der arbeit|feierabend)", hour: 5, half_day: pm, vague: true}
  - {time: "in aller (fruhe|herrgottsfruhe)", hour: 6, half_day: am, vague: true}
  - {time: mitternacht, hour: 12, half_day: am}
  - time: "in {roughly} {hours_ahead} (stunden|stunde) [[und] {minutes_ahead} {minutes}]"
  - time: "in {roughly} {minutes_ahead} {minutes}"
  - {time: "in {roughly} {one} stunde", hours_ahead: 1}
  - {time: "in {roughly} {one} halben stunde", minutes_ahead: 30}
  - {time: "in {roughly} {one} (viertelstunde|viertel stunde)", minutes_ahead: 15}
  - {time: "in {roughly} {one} dreiviertelstunde", minutes_ahead: 45}
  - {time: "in {roughly} (anderthalb|eineinhalb) stunden", minutes_ahead: 90}
  - {time: "(sofort|jetzt gleich|jetzt sofort|ab jetzt)", minutes_ahead: 0}
  - {time: "<jetzt> (los|losfahren|fahren|abfahren)", minutes_ahead: 0}
  - {time: "<(jetzt|gleich)> ($|bitte)", minutes_ahead: 0, sure: false}

  - daypart: "[am|in der] [fruhen|spaten] {daypart}"

  # Numbers
  - {number: 1 dutzend, count: 12, sure: false}
  - {number: 1 halbes dutzend, count: 6, sure: false}
  - people: "<{count}> ({people}|{kinds_of_people})"
  - {people: "<(eine|einen|einem)> ({people}|{kinds_of_people})", count: 1}
  - people: "(wir sind|sind wir|gruppe von) <{count}> {pause}"
  - {people: "(nur ich|nur fur mich|allein|alleine)", count: 1}
  - {people: "(zu zweit|wir beide|uns beide)", count: 2}
  - {people: zu dritt, count: 3}
  - {people: zu viert, count: 4}
  - {people: zu funft, count: 5}
  - {people: zu sechst, count: 6}
  - {companion: "<(ich|mich)> und", count: 1}
  - {companion: "und <(ich|mich)> ($|,)", count: 1}
  - {companion: "(mein|meine|meinen|meinem|meiner) {companion}", count: 1}
  - {companion: "(meine|meinen) (eltern|grosseltern)", count: 2}

list_links: [und, plus, mit, "&"]

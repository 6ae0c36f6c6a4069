# How the user of `sds simulate` talks in any domain. Model-written. See ../en/simulation.yml.
version: 1

requests: ["poproszę {task}", "dzwonię w sprawie: {task}", "chodzi mi o {task}"]

yes:
  direct: [tak, tak, no tak, "tak, zgadza się", "tak, właśnie to", "tak, wszystko dobrze"]
  indirect: ["tak, tak mi się zdaje", "wydaje mi się, że tak", "to by było to, tak"]
no:
  direct: [nie, nie, "nie, źle", "nie, to nie to"]
  indirect: ["niestety niezupełnie", "przepraszam, ale nie", "to się chyba nie zgadza"]
corrections:
  direct:
    - nie, {right}
    - nie, mówiłem {right}
    - nie {wrong}, tylko {right}
    - "{right}, a nie {wrong}"
    - nie nie, {right}
    - źle, ma być {right}
  indirect:
    - przepraszam, miałam na myśli {right}
    - właściwie powinno być {right}
    - niestety miało być {right}, nie {wrong}
    - niezupełnie, wolałbym {right}
additions:
  direct: ["nie, {right}", "mówiłam {right}", "jeszcze {right}"]
  indirect: ["przepraszam, chciałem też {right}", "właściwie powinno być {right}"]
removals:
  direct: ["nie {wrong}", "nie, nie mówiłem {wrong}"]
  indirect: ["przepraszam, nie chciałam {wrong}"]
indifferent: [wszystko mi jedno, to dla mnie bez znaczenia]

lead_ins: ["no więc,", "niech pomyślę,", "no dobrze,", "aha,", "no, yyy,", "wie pani,"]
tails: [poproszę, jeśli to możliwe, jeśli łaska, tak myślę, tak by mi było najwygodniej]

weekdays: ["{weekday:accusative:on}", "{weekday}", "na {weekday:accusative}"]
dates:
  - "{number:ordinal:day_genitive} {month}"
  - "na {number:ordinal:day_genitive} {month}"
  - "{weekday:accusative:on} {number:ordinal:day_genitive} {month}"
# In the case that follows o, po, do and około.
times:
  "00": ["{hour24:hour:hour_genitive} zero zero", "{hour:hour:hour_genitive} {daypart}"]
  "15": ["{hour24:hour:hour_genitive} piętnaście {daypart}", "{hour:hour:hour_genitive} piętnaście {daypart}"]
  "30": ["{hour24:hour:hour_genitive} trzydzieści {daypart}", "wpół do {next_hour:hour:hour_genitive} {daypart}",
         "{hour:hour:hour_genitive} trzydzieści {daypart}"]
  "45": ["{hour24:hour:hour_genitive} czterdzieści pięć {daypart}", "{hour:hour:hour_genitive} czterdzieści pięć {daypart}"]
dayparts: {morning: rano, afternoon: po południu, evening: wieczorem}
texts: [Anna Nowak, Piotr Wiśniewski, Zając]

insertions: [a, i, "no", yyy, eee, do, w, na, z, o, to, się, ja, ach, nie, nie, tak, tak, dwa, osiem, jeden]
other_words: [
  pierwszej, drugiej, trzeciej, czwartej, piątej, szóstej, siódmej, ósmej, dziewiątej, dziesiątej,
  jedenastej, dwunastej, trzynastej, czternastej, piętnastej, szesnastej, siedemnastej, osiemnastej,
  dziewiętnastej, dwudziestej, pięć, dziesięć, piętnaście, dwadzieścia, trzydzieści, czterdzieści,
  pięćdziesiąt, pierwszego, drugiego, trzeciego, czwartego, piątego, szóstego, siódmego, ósmego,
  dziewiątego, dziesiątego, jedenastego, dwunastego, trzynastego, czternastego, piętnastego,
  szesnastego, siedemnastego, osiemnastego, dziewiętnastego, dwudziestego, trzydziestego,
  poniedziałek, wtorek, środę, czwartek, piątek, sobotę, niedzielę, stycznia, lutego, marca, kwietnia,
  maja, czerwca, lipca, sierpnia, września, października, listopada, grudnia, dzisiaj, jutro, pojutrze,
  rano, południu, wieczorem, południe, mnie, niech, dnie, ptak, jak, dom, to, futro, rana, siano, worek,
  wątek, robotę, szkodę, marsa, mają, stół, pół, koło, zera,
]
sounds:
  "sch|sz|cz|rz|ż|ź|ś|ć|dż|dź|[scz]i(?=[aeoąęu])": X
  "ch": h
  "dz|c|z|ß": s
  "w|v": f
  "g": k
  "d": t
  "b": p
  "m|ń": n
  "ą": on
  "[eęiyj]+": i
  "[oóuł]+": o
  "(.)\\1": "\\1"

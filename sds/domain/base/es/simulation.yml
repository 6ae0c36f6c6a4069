# See en/simulation.yml. Model-written.
version: 1

requests: ["{task}, por favor", "llamo para {task}", "me gustaría {task}"]

yes:
  direct: [sí, sí, claro, "sí, justo así", "sí, ese es", "sí, lo ha entendido"]
  indirect: ["sí, eso creo", a mí me suena bien, "sería eso, sí"]
no:
  direct: ["no", "no", "no, mal", "no, así no es"]
  indirect: ["no exactamente, me temo", "perdone, no", no creo que sea así]
corrections:
  direct:
    - no, {right}
    - no, he dicho {right}
    - "{wrong} no, {right}"
    - "{right}, no {wrong}"
    - no no, {right}
    - está mal, es {right}
  indirect:
    - perdone, quería decir {right}
    - en realidad debería ser {right}
    - me temo que era {right}, no {wrong}
    - no del todo, yo pensaba más bien {right}
additions:
  direct: ["no, {right}", "he dicho {right}", "se ha dejado {right}"]
  indirect: ["perdone, también quería {right}", "en realidad debería ser {right}"]
removals:
  direct: ["{wrong} no", "no, no he dicho {wrong}"]
  indirect: ["perdone, no quería {wrong}"]
indifferent: [me da igual, a mí me da lo mismo]

lead_ins: ["pues,", "a ver,", "bueno,", "ay,", "pues, eh,", "verá,"]
tails: [por favor, si es posible, si es tan amable, creo yo, eso sería lo mejor para mí]

weekdays: ["el {weekday}", "{weekday}", "este {weekday}"]
dates:
  - el {number} de {month}
  - el día {number} de {month}
  - el {weekday} {number} de {month}
times:
  "00": ["{hour:hour_article:feminine} {daypart}", "{hour:hour_article:feminine} en punto {daypart}"]
  "15": ["{hour:hour_article:feminine} y cuarto {daypart}", "{hour:hour_article:feminine} quince {daypart}"]
  "30": ["{hour:hour_article:feminine} y media {daypart}", "{hour:hour_article:feminine} treinta {daypart}"]
  "45":
    - "{next_hour:hour_article:feminine} menos cuarto {daypart}"
    - "{hour:hour_article:feminine} cuarenta y cinco {daypart}"
dayparts: {morning: de la mañana, afternoon: de la tarde, evening: de la tarde}
texts: [Rocío Sáez, María Keller, Okafor]

insertions: [a, el, la, "y", eh, em, de, en, que, es, lo, ah, "no", "no", sí, ya, dos, ocho, una]
other_words: [
  uno, una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce,
  quince, dieciséis, diecisiete, dieciocho, diecinueve, veinte, veintiuno, veintidós, veintitrés,
  veintiséis, veintisiete, treinta, cuarenta, cincuenta, sesenta, setenta, primero, cuarto, media,
  lunes, martes, miércoles, jueves, viernes, sábado, domingo, enero, febrero, marzo, abril, mayo,
  junio, julio, agosto, septiembre, octubre, noviembre, diciembre, hoy, mañana, tarde, noche,
  mediodía, nos, lo, yo, así, sin, voy, soy, manzana, coche, arde, medio, cuánto, nuevo, mucho,
  tos, tren, dice, entonces, dinero, partes, vienes, menos, manos,
]
sounds:
  "sch|sh|ch": X
  "c(?=[eiéí])|z|ß": s
  "g(?=[eiéí])": j
  "ck|qu|c|g": k
  "h": ""
  "ll|y": i
  "d": t
  "[bvw]": p
  "[mñ]": "n"
  "á": a
  "[eiéí]+": i
  "[ouóúü]+": o
  "(.)\\1": "\\1"

# See ../en/simulation.yml. Model-written.
version: 1

requests: ["{task} lütfen", "{task} için arıyorum", "{task} istiyorum"]

yes:
  direct: [evet, evet, aynen, "evet, çok doğru", "evet, işte o", "evet, bildiniz"]
  indirect: ["evet, sanırım öyle", bana doğru gibi geldi, "öyle olacak, evet"]
no:
  direct: [hayır, hayır, "hayır, yanlış", "yok, o değil"]
  indirect: ["korkarım tam öyle değil", "kusura bakmayın, hayır", "doğru olduğunu sanmıyorum"]
corrections:
  direct:
    - hayır, {right}
    - hayır, {right} dedim
    - "{wrong} değil, {right}"
    - "{right}, {wrong} değil"
    - yok yok, {right}
    - yanlış, {right} olacak
  indirect:
    - pardon, {right} demek istedim
    - aslında {right} olmalı
    - korkarım {wrong} değil, {right} olacaktı
    - tam değil, {right} diye düşünmüştüm
additions:
  direct: ["hayır, {right}", "{right} dedim", "{right}, onu unuttunuz"]
  indirect: ["pardon, bir de {right} istemiştim", "aslında {right} olmalı"]
removals:
  direct: ["{wrong} değil", "hayır, {wrong} demedim"]
  indirect: ["pardon, {wrong} istemedim"]
indifferent: [fark etmez, benim için önemli değil]

lead_ins: ["şey,", "bir bakayım,", "peki o zaman,", "ha,", "yani, ee,", "şimdi şöyle,"]
tails: [lütfen, mümkünse, size zahmet olmazsa, diye düşünüyorum, benim için en iyisi bu]

weekdays: ["{weekday} günü", "{weekday}", "önümüzdeki {weekday}"]
dates:
  - "{number} {month:locative}"
  - "{number} {month}"
  - "{number} {month} {weekday} günü"
times:
  "00": ["{daypart} {hour}", "{daypart} saat {hour}"]
  "15": ["{daypart} {hour} on beş", "{daypart} saat {hour} on beş"]
  "30": ["{daypart} {hour} buçuk", "{daypart} {hour} otuz", "{daypart} saat {hour} buçuk"]
  "45": ["{daypart} {hour} kırk beş", "{daypart} saat {hour} kırk beş"]
dayparts: {morning: sabah, afternoon: öğleden sonra, evening: akşam}
texts: [Deniz Yılmaz, Meryem Kaya, Öztürk]

insertions: [bir, bu, o, ve, ee, şey, de, da, mi, ya, ha, ben, ne, yok, hayır, evet, he, iki, on, üç]
other_words: [
  bir, iki, üç, dört, beş, altı, yedi, sekiz, dokuz, "on", yirmi, otuz, kırk, elli, altmış, yetmiş,
  birde, ikide, üçte, dörtte, beşte, altıda, yedide, sekizde, dokuzda, onda, buçuk, buçukta, çeyrek,
  pazartesi, salı, çarşamba, perşembe, cuma, cumartesi, pazar, ocak, şubat, mart, nisan, mayıs,
  haziran, temmuz, ağustos, eylül, ekim, kasım, aralık, bugün, yarın, sabah, akşam, öğlen, gece,
  hazır, hayırlı, çok, eve, elbet, yarım, yakın, karın, sarı, martı, insan, sakız, domuz, boş, eş,
  dert, kırık, altın, kedi, yeni, ilki, güç, son, küçük, çocuk, sabun, sanat, pazarlık, cami,
]
sounds:
  "sch|ş|z|ß": s
  "ph|v|w": f
  "ck|q|g": k
  "ç|j": c
  "ğ|(?<=[aeıioöuü])h": ""
  "d": t
  "b": p
  "m": n
  "[eiıy]+": i
  "[oöuü]+": o
  "(.)\\1": "\\1"

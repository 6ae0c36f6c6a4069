# How the user of `sds simulate` talks in any domain. Model-written. See ../en/simulation.yml.
version: 1

requests: ["{task} bitte", "es geht um {task}", "ich hätte gern {task}"]

yes:
  direct: [ja, ja, genau, "ja, ganz richtig", "ja, so ist es", "ja, das passt"]
  indirect: ["ja, ich glaube schon", das klingt für mich richtig, "das wäre es, ja"]
no:
  direct: [nein, nein, "nein, falsch", "nein, das ist es nicht"]
  indirect: ["leider nicht ganz", "Entschuldigung, nein", "ich glaube, das stimmt nicht"]
corrections:
  direct:
    - nein, {right}
    - nein, ich sagte {right}
    - nicht {wrong}, sondern {right}
    - "{right}, nicht {wrong}"
    - nein nein, {right}
    - falsch, {right}
  indirect:
    - Entschuldigung, ich meinte {right}
    - eigentlich sollte es {right} sein
    - es war leider {right}, nicht {wrong}
    - nicht ganz, ich wollte eher {right}
additions:
  direct: ["nein, {right}", "ich sagte {right}", "Sie haben {right} vergessen"]
  indirect: ["Entschuldigung, ich wollte auch {right}", "eigentlich sollte es {right} sein"]
removals:
  direct: ["nicht {wrong}", "nein, {wrong} habe ich nicht gesagt"]
  indirect: ["Entschuldigung, {wrong} wollte ich nicht"]
indifferent: [das ist mir egal, das spielt für mich keine Rolle]

lead_ins: ["also,", "mal sehen,", "na gut,", "ach,", "also, ähm,", "wissen Sie,"]
tails: [bitte, wenn das möglich ist, wenn Sie so nett wären, würde ich sagen, das wäre mir am liebsten]

weekdays: ["am {weekday}", "{weekday}", "kommenden {weekday}"]
dates:
  - am {number:ordinal_n} {month}
  - "{number:ordinal_r} {month}"
  - am {weekday} dem {number:ordinal_n} {month}
times:
  "00": ["{hour24:neuter} Uhr {daypart}", "{hour} {daypart}", "{hour:neuter} Uhr {daypart}"]
  "15": ["{hour:neuter} Uhr fünfzehn {daypart}", "Viertel nach {hour} {daypart}"]
  "30": ["{hour:neuter} Uhr dreißig {daypart}", "halb {next_hour} {daypart}"]
  "45": ["{hour:neuter} Uhr fünfundvierzig {daypart}", "Viertel vor {next_hour} {daypart}"]
dayparts: {morning: morgens, afternoon: nachmittags, evening: abends}
texts: [Jonas Weber, Maria Keller, Okafor]

insertions: [ein, der, und, äh, ähm, zu, in, an, am, es, ist, ich, oh, nein, nein, ja, ja, zwei, acht, eins]
other_words: [
  eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn, vierzehn,
  fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn, zwanzig, dreißig, vierzig, fünfzig, sechzig,
  ersten, zweiten, dritten, vierten, fünften, sechsten, siebten, achten, neunten, zehnten, elften,
  zwölften, dreizehnten, vierzehnten, fünfzehnten, sechzehnten, siebzehnten, achtzehnten,
  neunzehnten, zwanzigsten, dreißigsten, Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag,
  Sonntag, Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November,
  Dezember, heute, morgen, morgens, nachmittags, abends, Mittag, Nacht, noch, neu, mein, kein, Jahr,
  da, frei, wir, für, Leute, Sorgen, halt, nur, Ohr, macht, sehen, lieben, vorn, Viertel,
]
sounds:
  "ph|pf|v|w": f
  "sch|ch": X
  "t?z|ß": s
  "ck|c|q|g": k
  "(?<=[aeiouäöü])h": ""
  "d": t
  "b": p
  "m": n
  "[eiyäöü]+": i
  "[ou]+": o
  "(.)\\1": "\\1"

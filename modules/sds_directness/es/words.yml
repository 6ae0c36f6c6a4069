# See en/words.yml.
offer: ¿Quiere {}?
request: "¿Quiere decir: {}?"
preferring: ['\b(?:[Pp]refiero|[Pp]referiría|[Pp]referimos)(?! no)\b', quiero]

question_words: [qué, cuándo, dónde, adónde, cuál, cuáles, quién, quiénes, cómo, cuánto, cuánta, cuántos, cuántas]
lead_ins: ["y", pero, entonces, ahora, a, de, desde, hasta, hacia, para, por, en, con, sobre]

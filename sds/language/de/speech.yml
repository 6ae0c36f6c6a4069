# How German is heard and spoken. The English file explains each key.

whisper: small  # base makes about twice as many mistakes
captions: [(hustet), (niest)]
stock_phrases:
  - untertitel von*
  - untertitel im auftrag*
  - untertitelung*
  - "*amara org*"
  - copyright*
  - "*dank* fürs zuschauen*"
  - "*dank* für ihre aufmerksamkeit"
  - bis zum nächsten video*
  - swr 20*
  - applaus

vosk: vosk-model-small-de-0.15
piper: de_DE-thorsten-medium  # from CC0 recordings

labels:
  you: Sie
  system: System
  listening: Bereit
  hearing: Ich höre Sie
  speaking: Ich spreche
  muted: Mikrofon aus
  push_to_talk: Zum Sprechen die Leertaste drücken
  keys: Leertaste schaltet stumm, Strg+C beendet
  keys_when_muted: Leertaste schaltet das Mikrofon ein, Strg+C beendet
  retracted: Diese Antwort kam zu früh und wird zurückgenommen.
  delay: nach {ms} ms
  elaborateness: [knapp, mittel, ausführlich]
  indirectness: [direkt, abgemildert, indirekt]
  demonstrations:
    terse: "Eine wortkarge Person, deren Worte synthetisiert und dann erkannt werden:"
    chatty: "Eine gesprächige Person, deren Worte synthetisiert und dann erkannt werden:"
  words_heard: Diese Person hat {count} Wörter gehört.

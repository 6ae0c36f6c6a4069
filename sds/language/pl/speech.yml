# How Polish is heard and spoken. The English file explains each key.

whisper: small  # base makes about twice as many mistakes
captions: [(kaszle), (kicha)]
stock_phrases:
  - napisy stworzone*
  - napisy wykona*
  - "*amara org*"
  - dzięk* za oglądanie*
  - dzięk* za obejrzenie*
  - dzięk* za uwagę
  - "*subskrybuj*"
  - "*w kolejnym odcinku*"
  - zdjęcia i montaż*
  - oklaski
inflects_names: true

vosk: vosk-model-small-pl-0.22
piper: pl_PL-gosia-medium  # from CC0 recordings

labels:
  you: Ty
  system: System
  listening: Słucham
  hearing: Słyszę
  speaking: Mówię
  muted: Mikrofon wyłączony
  push_to_talk: Aby mówić, proszę nacisnąć spację
  keys: Spacja wycisza, Ctrl+C kończy
  keys_when_muted: Spacja włącza mikrofon, Ctrl+C kończy
  retracted: Ta odpowiedź padła za wcześnie i zostaje wycofana.
  delay: po {ms} ms
  elaborateness: [zwięźle, umiarkowanie, obszernie]
  indirectness: [wprost, łagodnie, nie wprost]
  demonstrations:
    terse: "Osoba małomówna, której słowa są syntezowane, a potem rozpoznawane:"
    chatty: "Osoba rozmowna, której słowa są syntezowane, a potem rozpoznawane:"
  words_heard: "Liczba słów, które usłyszała ta osoba: {count}."

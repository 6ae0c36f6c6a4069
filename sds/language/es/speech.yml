# How Spanish is heard and spoken. The English file explains each key.

whisper: small  # base makes about twice as many mistakes
captions: [(tose), (estornuda)]
stock_phrases:
  - subtítulos por*
  - subtítulos realizados*
  - subtitulado por*
  - "*amara org*"
  - "*suscríbete*"
  - "*gracias por ver"
  - "*gracias por ver el vídeo*"
  - "*en el próximo vídeo*"
  - aplausos

vosk: vosk-model-small-es-0.42
piper: es_ES-davefx-medium  # from CC0 recordings

labels:
  you: Usted
  system: Sistema
  listening: Escuchando
  hearing: Le oigo
  speaking: Hablando
  muted: Micrófono apagado
  push_to_talk: Pulse Espacio para hablar
  keys: Espacio silencia, Ctrl+C termina
  keys_when_muted: Espacio activa el micrófono, Ctrl+C termina
  retracted: Esa respuesta llegó antes de tiempo y se retira.
  delay: tras {ms} ms
  elaborateness: [conciso, intermedio, detallado]
  indirectness: [directo, atenuado, indirecto]
  demonstrations:
    terse: "Una persona de pocas palabras, cuya voz se sintetiza y luego se reconoce:"
    chatty: "Una persona habladora, cuya voz se sintetiza y luego se reconoce:"
  words_heard: Esta persona ha oído {count} palabras.

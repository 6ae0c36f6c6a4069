# How Turkish is heard and spoken. The English file explains each key.

whisper: small  # base gets one word in three wrong
captions: [(öksürür), (hapşırır)]
stock_phrases:
  - altyazı
  - altyazı m k
  - "*izlediğiniz için teşekkür*"
  - "*abone olmayı*"
  - "*videoda görüş*"
  - "*videoyu beğen*"
  - alkış*
inflects_names: true

vosk: vosk-model-small-tr-0.3
piper: tr_TR-dfki-medium  # the only Turkish voice that Piper still publishes
piper_terms: Its recordings are licensed CC BY-NC-SA 4.0, which rules out commercial use.

labels:
  you: Siz
  system: Sistem
  listening: Dinliyorum
  hearing: Sizi duyuyorum
  speaking: Konuşuyorum
  muted: Mikrofon kapalı
  push_to_talk: Konuşmak için boşluk tuşuna basın
  keys: Boşluk mikrofonu kapatır, Ctrl+C bitirir
  keys_when_muted: Boşluk mikrofonu açar, Ctrl+C bitirir
  retracted: Bu yanıt erken verildi ve geri alındı.
  delay: "{ms} ms sonra"
  elaborateness: [kısa, orta, ayrıntılı]
  indirectness: [doğrudan, yumuşatılmış, dolaylı]
  demonstrations:
    terse: "Az konuşan biri; sözleri önce seslendiriliyor, sonra tanınıyor:"
    chatty: "Konuşkan biri; sözleri önce seslendiriliyor, sonra tanınıyor:"
  words_heard: Bu kişi {count} sözcük duydu.

# The same task as chatty.yml, in few words.
language: tr
now: 2024-03-07T09:00
turns:
  - user: Geceleri uyuyamıyorum.
    intent: sleep
    asks: [nights]
  - user: Sık sık uyanıyorum.
    asks: [how_long]
  - user: İki aydır.
    acts: [Advise]
    says: [aynı saatte, doktora danışın]
    never_says: gün ışığı
  - user: Teşekkür ederim.
    acts: [AnswerThank]
  - user: Hoşça kal.
    intent: goodbye

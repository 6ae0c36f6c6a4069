# The same task as chatty.yml, in few words.
language: es
now: 2024-03-07T09:00
turns:
  - user: Duermo mal.
    intent: sleep
    asks: [nights]
  - user: Me despierto mucho.
    asks: [how_long]
  - user: Dos meses.
    acts: [Advise]
    says: [horarios fijos, consulte al médico]
    never_says: luz de la mañana
  - user: Gracias.
    acts: [AnswerThank]
  - user: Adiós.
    intent: goodbye

# The same task as chatty.yml, in few words.
language: de
now: 2024-03-07T09:00
turns:
  - user: Ich schlafe schlecht.
    intent: sleep
    asks: [nights]
  - user: Ich wache oft auf.
    asks: [how_long]
  - user: Zwei Monate.
    acts: [Advise]
    says: [feste, zum Arzt]
    never_says: Tageslicht
  - user: Vielen Dank.
    acts: [AnswerThank]
  - user: Auf Wiedersehen.
    intent: goodbye

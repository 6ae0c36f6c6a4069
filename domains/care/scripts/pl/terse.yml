# The same task as chatty.yml, in few words.
language: pl
now: 2024-03-07T09:00
turns:
  - user: Źle sypiam.
    intent: sleep
    asks: [nights]
  - user: Często się budzę.
    asks: [how_long]
  - user: Dwa miesiące.
    acts: [Advise]
    says: [stałych porach, do lekarza]
    never_says: światło
  - user: Dziękuję.
    acts: [AnswerThank]
  - user: Do widzenia.
    intent: goodbye

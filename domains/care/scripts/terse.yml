# The same task as chatty.yml, in few words.
now: 2024-03-07T09:00
turns:
  - user: I sleep badly.
    intent: sleep
    asks: [nights]
  - user: I wake up often.
    asks: [how_long]
  - user: Two months.
    acts: [Advise]
    says: [regular hours, see a doctor]
    never_says: daylight
  - user: Thank you.
    acts: [AnswerThank]
  - user: Goodbye.
    intent: goodbye

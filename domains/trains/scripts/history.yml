# Only what fits the history is accepted. After Figure 1 of Dialogos.
now: 2019-03-07T09:00
turns:
  - user: I want to leave from no Bremen to Hanover
    confidence: 0.5
    slots: {origin: Bremen Hbf, destination: Hannover Hbf}
  - "yes"
  - user: tomorrow
    confidence: 0.5
  - "yes"
  - user: Sunday Kassel at 8 pm  # "some day, perhaps, at 8 pm"
    confidence: 0.5
    slots: {origin: Bremen Hbf, destination: Hannover Hbf, date: 2019-03-08, time: "20:00"}

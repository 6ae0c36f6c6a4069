# Corrections, at once and many turns later.
now: 2019-03-07T09:00
turns:
  - from Berlin to Hamburg
  - user: no, from Bremen
    slots: {origin: Bremen Hbf, destination: Hamburg Hbf}
  - tomorrow
  - user: not Hamburg, Homburg
    confidence: 1  # a synthetic voice says the two alike, so this turn stays text
    slots: {origin: Bremen Hbf, destination: Homburg(Saar)Hbf}
    asks: time
  - user: 8 am
    says: from Bremen to Homburg tomorrow
  - user: make that Monday
    data: {connections: [{day: 2019-03-11}]}
  - user: the other way round
    says: from Homburg to Bremen on Monday
  - user: make it the 30th of February
    says: no such date
    slots: {date: 2019-03-11}

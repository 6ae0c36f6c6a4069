# A day that does not exist, and one that is not the weekday it is said to be.
language: de
now: 2019-03-07T09:00
turns:
  - user: Von Mannheim nach Kassel
    asks: date
  - user: am 31. Februar
    says: gibt es nicht
  - user: am Montag, den 12. März
    says: passen nicht zusammen
  - user: Dienstag
    slots: {date: 2019-03-12}
  - user: Viertel vor acht abends
    slots: {time: "19:45"}

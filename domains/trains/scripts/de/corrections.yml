# Typed without umlauts, and corrected three times.
language: de
now: 2019-03-07T09:00
turns:
  - user: von koeln nach muenchen am 8.3. um 14.30 uhr
    slots: {origin: Köln Hbf, destination: München Hbf, date: 2019-03-08, time: "14:30"}
  - user: nein, nicht nach München, sondern nach Hamburg
    slots: {origin: Köln Hbf, destination: Hamburg Hbf}
  - user: Ich muss bis 18 Uhr da sein
    slots: {time: "18:00", timing: arrive by}
  - user: andersrum
    slots: {origin: Hamburg Hbf, destination: Köln Hbf}

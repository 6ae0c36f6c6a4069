# A whole enquiry on the made-up timetable.
language: de
now: 2019-03-07T09:00
opening: {says: erfunden}
turns:
  - user: Ich möchte von Bremen nach München
    slots: {origin: Bremen Hbf, destination: München Hbf}
    asks: date
  - user: morgen
    asks: time
  - user: so um halb acht morgens
    data: {connections: [{departure: "08:17", arrival: "13:32", changes: 1}]}
    says: [7:30 Uhr, mit einem Umstieg]
  - user: Wie lange dauert das Ganze?
    says: fünf Stunden und 15 Minuten
  - user: Und zurück am Sonntag?
    slots: {origin: München Hbf, destination: Bremen Hbf, date: 2019-03-10}
  - user: nachmittags
    says: am Sonntag, dem 10. März

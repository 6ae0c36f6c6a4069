# A whole enquiry on the made-up timetable, with its follow-ups.
language: tr
now: 2019-03-07T09:00
opening: {says: uydurmadır}
turns:
  - user: Bremen'den Münih'e gitmem gerekiyor
    intent: find_train
    slots: {origin: Bremen Hbf, destination: München Hbf}
    asks: date
  - user: yarın
    asks: time
  - user: sabah sekizde
    data: {connections: [{departure: "08:17", arrival: "13:32", changes: 1}]}
    says: [Bremen'den Münih'e, yarın]
  - user: Aktarma nerede olacak?
    says: Hannover'de
  - user: Yol kaç saat tutuyor?
    says: beş saat 15 dakika
  - user: Daha geç bir şey var mı?
    data: {connections: [{departure: "09:17"}]}
  - user: Yok, önceki daha iyiydi
    data: {connections: [{departure: "08:17"}]}
  - user: Bilet kaç para?
    says: Ücretleri bilmiyorum
  - user: Pazar günü de dönüş
    slots: {origin: München Hbf, destination: Bremen Hbf, date: 2019-03-10, time: null}
    asks: time
  - user: öğleden sonra
    data: {connections: [{departure: "12:13", day: 2019-03-10}]}

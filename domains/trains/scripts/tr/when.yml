# Days and times, as they are said and as they are changed.
language: tr
now: 2019-03-07T09:00
turns:
  - user: Hamburg'dan Berlin'e
    asks: date
  - user: 30 Şubat'ta
    says: diye bir tarih yok
    asks: date
  - user: haftaya salı
    slots: {date: 2019-03-12}
  - user: dokuza çeyrek var
    slots: {time: "08:45"}
    says: 12 Mart Salı
  - user: ertesi gün
    slots: {date: 2019-03-13}
  - user: bir saat sonra
    slots: {date: 2019-03-13}
  - user: akşam altıya kadar orada olmalıyım
    slots: {time: "18:00", timing: arrive by}

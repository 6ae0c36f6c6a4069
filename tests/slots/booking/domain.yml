# One slot of every kind, for the tests and for benchmarks/slots.py.
slots:
  people: number
  nights: number
  date: date
  time: time
  daypart: daypart
  name: text
  reference: text
  note: text
  seating: [inside, outside, window seat, high chair]
tasks:
  book:
    takes: [nights, daypart, reference, note, seating]
    steps:
      - ask: [date, time, people, name]

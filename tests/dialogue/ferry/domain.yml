# A small domain that uses every kind of slot and step.
slots:
  origin: {values: [Hamburg, Homburg, Bremen, Dover, Newport Wales, Newport Wight], opposite: destination}
  destination: [Hamburg, Homburg, Bremen, Dover, Newport Wales, Newport Wight]
  date: {type: date, min: today, related: time}
  time: time
  daypart: daypart
  people: {type: number, min: 1, max: 8}
  name: text
  seasick: yes_no
  cafe: {table: cafes.csv}

tasks:
  find_ferry:
    takes: daypart
    steps:
      - ask: [origin, destination]
      - ask: date
      - ask: time
      - do: sailing
  how_long:
    after: find_ferry
    steps:
      - say: duration
  book_cabin:
    - ask: people
    - ask: name
    - confirm: read_back
    - commit: reserve
    - save: bookings.csv
    - say: booked
  cafe_hours:
    - ask: cafe
    - lookup: cafes.csv
    - say: opens
  travel_advice:
    - ask: seasick
    - say: sit_outside
      if: {seasick: yes}
    - say: enjoy
      unless: {seasick: yes}

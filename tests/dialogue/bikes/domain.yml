# A small domain with two text slots.
slots:
  bike: [road bike, mountain bike, e-bike]
  problem: text
  name: text

tasks:
  book_repair:
    - ask: [bike, problem, name]
    - confirm: read_back
    - say: booked
  ask_price:
    - say: price

# A daughter who only hints, and is addressed as a friend.
language: pl
now: 2024-03-07T09:00
settings: {address: familiar}
turns:
  - user: Tata mógłby chyba trochę częściej sięgać po szklankę wody.
    intent: drinking
    slots: {person: father}
    says: tata pije
  - user: Pewnie ze dwa kubki, jak dobrze pójdzie.
    asks: [dry_skin]
    says: u taty
  - user: No, raczej tak.
    answer: "yes"
    asks: [dry_mouth]
  - user: Nie zwracałam uwagi.
    answer: middle
    asks: [confused]
  - user: Skądże.
    answer: "no"
    urgent: false
    says: [do ośmiu szklanek, zadzwoń dziś do lekarza]
    never_says: proszę

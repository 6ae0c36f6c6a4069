# A bare no asks what to change, and the order waits meanwhile.
turns:
  - user: a medium mocha please
    confidence: 0.6
    slots: {coffeeDrink: mocha, size: medium}
  - user: No, that's wrong.
    answer: no
    never_says: ordered
  - user: A medium americano.
    slots: {coffeeDrink: americano, size: medium}
    says: medium americano
  - user: Yes, please.
    says: ordered

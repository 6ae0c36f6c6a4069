# Someone who hints gets gentler advice, until they ask for it straight. The warning never changes.
now: 2024-03-07T15:00
turns:
  - user: I suppose the phone might ring a bit more often than it does, and it would be rather nice to see a face now and then.
    intent: loneliness
  - user: Well, I wouldn't like to complain, but I suppose so.
    style: {indirectness: [2, 3]}
    says: could arrange|can make a real difference
  - user: Just tell me straight.
    style: {indirectness: 1}
    says: Arrange one regular call

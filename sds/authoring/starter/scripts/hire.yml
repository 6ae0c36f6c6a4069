# A conversation that has to keep working. `sds run` plays it.
now: 2030-03-07T09:00
turns:
  - user: When do you open?
    intent: opening_hours
    says: 9 am
  - user: I want to rent a tandem.
    slots: {bike: tandem}
    asks: date
  - user: Tomorrow.
    slots: {bike: tandem, date: 2030-03-08}
    says: Shall I reserve it?

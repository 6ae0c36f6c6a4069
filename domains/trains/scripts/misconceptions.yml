# What cannot be is pointed out.
now: 2019-03-07T09:00
turns:
  - user: from Bremen to Bremen
    says: can't both be Bremen
  - user: from Bremen to Berlin
    asks: date
  - user: the 30th of February
    says: no such date
    asks: date
  - user: Monday the 12th of March
    says: [Monday the 11th, Tuesday the 12th]
  - user: the Tuesday
    slots: {date: 2019-03-12}

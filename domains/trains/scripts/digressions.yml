# More than was asked, a digression and the way back, and commands.
now: 2019-03-07T09:00
turns:
  - user: I'd like to go to Cologne
    asks: origin
  - user: from Berlin, on Saturday
    slots: {origin: Berlin Hbf, date: 2019-03-09}
    asks: time
  - user: Can I buy my ticket here?
    says: can't book
    asks: time
  - user: hold on a moment
    never_says: what time
  - user: could you say that again?
    asks: time
  - user: At 10 am. And which platform is that?
    data: {connections: [{departure: "10:20"}]}
    says: platforms

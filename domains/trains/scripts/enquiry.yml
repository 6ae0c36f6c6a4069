# A whole enquiry on the made-up timetable, with every follow-up.
now: 2019-03-07T09:00
opening: {says: made up}
turns:
  - user: I need to get from Bremen to Munich
    intent: find_train
    slots: {origin: Bremen Hbf, destination: München Hbf}
    asks: date
  - user: tomorrow
    asks: time
  - user: at eight in the morning
    data: {connections: [{departure: "08:17", arrival: "13:32", changes: 1}]}
    says: [Bremen, Munich, tomorrow, made up]
  - user: Where would I have to change?
    says: Hannover
  - user: And how long does all that take?
    says: five hours and 15 minutes
  - user: Have you got a later one?
    data: {connections: [{departure: "09:17"}]}
  - user: No, earlier after all
    data: {connections: [{departure: "08:17"}]}
  - user: Make that Saturday
    data: {connections: [{departure: "08:17", day: 2019-03-09}]}
  - user: What would that cost me?
    says: fares
  - user: And the trip back on Sunday?
    slots: {origin: München Hbf, destination: Bremen Hbf, date: 2019-03-10, time: null}
    asks: time
  - user: some time in the afternoon, please
    data: {connections: [{departure: "12:13", day: 2019-03-10}]}

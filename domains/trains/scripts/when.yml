# The ways of saying when. Each replaces the one before.
now: 2019-03-07T09:00
turns:
  - user: I have to be in Hanover by ten tomorrow morning, coming from Bremen
    slots: {timing: arrive by, time: "10:00"}
    data: {connections: [{departure: "08:17", arrival: "09:19", changes: 0}]}
  - user: no, leaving after half past eleven
    data: {connections: [{departure: "12:17"}]}
  - user: in the evening instead
    data: {connections: [{departure: "17:17"}]}
  - user: and the last train?
    data: {connections: [{departure: "23:17", arrival: "00:19"}]}
  - user: When is the next train from Berlin to Cologne?
    data: {connections: [{departure: "09:20", day: 2019-03-07}]}
  - user: From Bremen to Hanover tomorrow at 11:45 pm
    says: [nothing fits tomorrow, Saturday]
  - user: From Bremen to Hanover on 3 May 1998
    says: [outside the timetable, kept tomorrow]
  - user: From Berlin to Hamburg on 3 May 1998
    says: outside the timetable
    asks: date

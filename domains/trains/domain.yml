# Train enquiries over any GTFS feed.
version: 1

settings:
  timetable: ""      # a GTFS zip file or folder; without one, the made-up feed in sample/
  change_minutes: 5  # allowed for a change, where the feed does not say

slots:
  origin: {source: stations, opposite: destination, related: destination}
  destination: {source: stations, opposite: origin, related: origin}
  date: {type: date, related: [time, daypart]}
  time: {type: time, related: [date, timing]}
  daypart: {type: daypart, related: date}
  timing: {values: [leave after, arrive by], default: leave after, related: time, confirm: never}
  pick: {values: [first train, last train, next train], related: date}

tasks:
  opening:
    - do: disclose
    - say: welcome

  find_train:
    act: Request
    takes: [daypart, timing, pick]
    steps:
      - ask: [origin, destination]
      - ask: date
        unless: {pick: next train}
      - do: check_date
      - ask: time
        unless: [daypart, pick]
      - do: find_journey

  later_train:
    act: Request
    after: find_train
    steps:
      - do: later_journey
  earlier_train:
    act: Request
    after: find_train
    steps:
      - do: earlier_journey
  return_trip:
    act: Request
    after: find_train
    steps:
      - do: turn_round
      - start: find_train
  ask_duration:
    act: RequestAdditionalInfo
    after: find_train
    steps:
      - do: tell_duration
  ask_changes:
    act: RequestAdditionalInfo
    after: find_train
    steps:
      - do: tell_changes
  ask_times:
    act: RequestAdditionalInfo
    after: find_train
    steps:
      - do: tell_times

  buy_ticket:
    - say: no_tickets
  ask_price:
    - say: no_prices
  ask_platform:
    - say: no_platforms
  ask_delay:
    - say: no_delays

# Train enquiries over any GTFS feed.
version: 1

settings:
  timetable: ""      # a GTFS zip file or folder; without one, the made-up feed in sample/
  change_minutes: 5  # allowed for a change, where the feed does not say

slots:
  origin: {source: stations, opposite: destination, related: destination}
  destination: {source: stations, opposite: origin, related: origin}
  date: {type: date, related: [time, daypart], if_indifferent: {pick: next train}}
  time: {type: time, related: [date, timing], if_indifferent: {pick: any train}}
  daypart: {type: daypart, related: date}
  timing: {values: [leave after, arrive by], default: leave after, related: time, confirm: never}
  pick: {values: [first train, last train, next train, any train], related: [date, time]}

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
      - do: follow_outward
      - do: check_date
      - ask: time
        unless: [daypart, pick]
      - do: follow_outward
      - do: find_journey

  later_train:
    act: Request
    after: find_train
    takes: &when [date, time, daypart]
    steps:
      - do: later_journey
  earlier_train:
    act: Request
    after: find_train
    takes: *when
    steps:
      - do: earlier_journey
  quicker_train:
    act: Request
    after: find_train
    steps:
      - do: quicker_journey
  return_trip:
    act: Request
    after: find_train
    waits: true
    takes: [date, time, daypart, timing, pick]
    steps:
      - do: turn_round
      - start: find_train
  onward_trip:
    act: Request
    after: find_train
    waits: true
    takes: [destination, date, time, daypart]
    steps:
      - do: go_onward
      - start: find_train
  ask_duration:
    act: RequestAdditionalInfo
    after: find_train
    waits: true
    steps:
      - do: tell_duration
  ask_changes:
    act: RequestAdditionalInfo
    after: find_train
    waits: true
    steps:
      - do: tell_changes
  ask_times:
    act: RequestAdditionalInfo
    after: find_train
    waits: true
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
  ask_whom:
    - say: no_staff
  ask_services:
    - say: no_services

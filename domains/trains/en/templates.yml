welcome:
  act: AskTask
  direct: Train enquiries. Where from, and where to?
  softened: Train enquiries. Where would you like to travel from, and where to?

made_up:
  act: Declare
  warning: This timetable is made up, so don't travel by it.

what_next:
  act: AskTask
  direct: Which journey can I look up?
  softened: Which journey can I look up for you?

help:
  direct: I look up train times. Tell me where from, where to, the day and the time.
  details:
    - You can then ask for an earlier or a later train, or for the way back.
    - I can also say how long it takes and where to change.

ask_origin_destination:
  direct: From where to where?
  softened: Where would you like to travel from, and where to?
  indirect: It would help to know where your journey starts and ends.
  details:
    - The name of a city is enough for its main station.
    - You can give me the day and the time as well.
  again:
    - Which station are you leaving from, and which are you going to?
    - Please say from, and one station, then to, and the other.

ask_origin:
  direct: Where from?
  softened: Where would you like to leave from?
  indirect: It would help to know where you are setting off.
  details:
    - The name of the town will do.
    - I'll take that to mean its main station.
  again:
    - Which station are you leaving from?
    - Please say just the name of the town where you get on.

ask_destination:
  direct: Where to?
  softened: Where would you like to go?
  indirect: It would help to know where you are heading.
  details:
    - The name of the town will do.
    - I'll take that to mean its main station.
  again:
    - Which station are you going to?
    - Please say just the name of the town where you get off.

ask_date:
  direct: Which day?
  softened: Which day would you like to travel?
  indirect: Do you have a day in mind?
  details:
    - A weekday or a date will do.
    - The trains differ from day to day.
  again:
    - On what day are you travelling?
    - Please say just the day, such as tomorrow, or Friday.

ask_time:
  direct: What time?
  softened: What time would suit you?
  indirect: Do you have a time in mind?
  details:
    - I can search by departure or by arrival.
    - A part of the day will do as well.
  again:
    - At what time do you want to travel?
    - Please say just a time, such as nine in the morning.

heard_origin: from {origin}
heard_destination: to {destination}
heard_date: "{date}"
heard_time: "[{timing.doing} ]{time}"
heard_pick: "{pick.which}"
heard_daypart: "{daypart.when}"

journey:
  act: Declare
  direct: >-
    From {origin} to {destination} {day:date}[, {timing.doing} {asked:time}][ {part.when}]:
    leave at {departure:time}, arrive at {arrival:time}[ {arrival_day:date}][, with {changes:change|changes}].
  softened: >-
    From {origin} to {destination} {day:date}[, {timing.doing} {asked:time}][ {part.when}],
    you could leave at {departure:time} and arrive at
    {arrival:time}[ {arrival_day:date}][, with {changes:change|changes}].
  indirect: >-
    From {origin} to {destination} {day:date}[, {timing.doing} {asked:time}][ {part.when}],
    the train at {departure:time} might suit you. It would get you there at
    {arrival:time}[ {arrival_day:date}][, with {changes:change|changes}].
  details:
    - You change in {via}.
    - The whole journey takes {minutes:minutes}.
    - With fewer changes, you can leave at {easier_departure:time} and arrive at {easier_arrival:time}.
    - Just ask if you would like an earlier or a later train, or the way back.

none_that_day:
  act: Declare
  warning: Nothing fits {wanted:date}[, {timing.doing} {missed:time}].

no_journey:
  act: Declare
  direct: >-
    I find no train from {origin} to {destination}
    {day:date}[, {timing.doing} {asked:time}][ {part.when}].
  softened: >-
    I'm afraid I find no train from {origin} to {destination}
    {day:date}[, {timing.doing} {asked:time}][ {part.when}].
  details:
    - You could try another day, or a larger station nearby.

outside_timetable:
  act: Declare
  direct: >-
    That day is outside the timetable, which runs from {first:day} to {last:day}.
  softened: >-
    I'm afraid that day is outside the timetable, which runs from {first:day} to {last:day}.

none_quicker:
  act: Declare
  direct: None of the next few is quicker. This one takes {minutes:minutes}.
  softened: I'm afraid none of the next few is quicker. This one takes {minutes:minutes}.

no_journey_yet:
  act: Declare
  direct: I need to find you a train first.

duration:
  act: Declare
  direct: It takes {minutes:minutes}.
  softened: You would be travelling for {minutes:minutes}.
  details:
    - That is from {departure:time} until {arrival:time}.

times:
  act: Declare
  direct: Your train[, {train},] leaves {origin} at {departure:time}, and you arrive at {arrival:time}[ {arrival_day:date}].

direct_train:
  act: Declare
  direct: It's direct.
  softened: You won't need to change.
  details:
    - You can stay in your seat all the way to {destination}.

changes:
  act: Declare
  direct: Change in {via}. You have at least {shortest_change:minutes}.
  softened: You would change in {via}, with at least {shortest_change:minutes} to do it.

no_tickets:
  direct: I can't book or sell tickets.
  softened: I'm afraid I can't book or sell tickets.
  details:
    - I only know the timetable, so please ask the railway company.

no_prices:
  direct: I don't know the fares.
  softened: I'm afraid I don't know the fares.
  details:
    - I only know the timetable, so please ask the railway company.

no_platforms:
  direct: I don't know the platforms.
  softened: I'm afraid I don't know the platforms.
  details:
    - The departure board at the station will show them.

no_delays:
  direct: I don't know about delays or cancellations.
  softened: I'm afraid I don't know about delays or cancellations.
  details:
    - I only know the planned times, so please check before you set off.

no_services:
  direct: I can't tell you about the services on board or at the station.
  softened: I'm afraid I can't tell you about the services on board or at the station.
  details:
    - I only know the timetable, so please ask the railway company.

no_staff:
  direct: Please ask the railway company, or at the station. I can't put you through.

no_via:
  direct: I can't choose the route.

not_listed:
  act: RequestRephrase
  direct: I don't know a station called {said}.

forms:
  topic:
    find_train: {name: a train journey}
  pick:
    first train: {which: the first train}
    last train: {which: the last train}
    next train: {which: the next train}
    any train: {which: at any time}
  timing:
    leave after: {doing: leaving after}
    arrive by: {doing: arriving by}
  daypart: &dayparts
    morning: {when: in the morning}
    afternoon: {when: in the afternoon}
    evening: {when: in the evening}
    night: {when: at night}
  part: *dayparts  # the one that a search went by
  slot:
    origin: {name: departure station}
    date: {name: day}
    daypart: {name: part of the day}
    timing: {name: choice of departure or arrival}
    pick: {name: choice of train}

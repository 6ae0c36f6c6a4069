ask_origin: Where from?
ask_destination: Where to?
ask_origin_destination: From where to where?
ask_date: Which day?
ask_time: What time?
ask_people: For how many people?
ask_name: In what name?
ask_cafe: Which cafe?
ask_seasick: Do you get seasick?
heard_origin: from {origin}
heard_destination: to {destination}
heard_time: at {time}
sailing: A ferry sails from {origin} to {destination} {date} at {time}.
duration: It takes six hours.
read_back: A cabin for {people:person|people}, for {name}. Shall I book it?
booked: Booked.
opens: The {cafe} opens at {opens}.
enjoy: Enjoy the trip.
sit_outside:
  act: Advise
  direct: Sit outside.
  softened: It is best to sit outside.
  indirect: Some people like the air on deck.
  details:
    - Watch the horizon.
    - Eat lightly beforehand.
  warning: Tell the crew if you feel faint.

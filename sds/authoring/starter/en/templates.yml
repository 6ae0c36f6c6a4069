# What the assistant says. One plain line is enough; the other wordings suit other users' styles.
welcome: Welcome to {shop}. How can I help?
help: I can reserve a bike, or tell you our opening hours.

ask_bike:
  direct: City bike, mountain bike or tandem?
  softened: Would you like a city bike, a mountain bike or a tandem?
  details:
    - All our bikes come with a lock.
ask_date: For which day?
read_back: A {bike} {date}. Shall I reserve it?
hired: Your {bike} is reserved.

# An intent with no task says the template of its own name.
opening_hours: We are open every day from 9 am to 6 pm.

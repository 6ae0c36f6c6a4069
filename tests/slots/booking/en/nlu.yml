# Model-written examples.
nlu:
  - intent: book
    examples: |
      - I'd like to book a table
      - a table for [four](people) please
      - can I reserve for [2](people) people [tomorrow](date) at [7 pm](time)
      - we need room for [six](people) on [Friday](date) [evening](daypart)
      - book it for [half past eight](time), [outside](seating)
      - my name is [Ada Smith](name)
      - put it under [Okafor](name)
      - tell the kitchen that [one of us has an allergy](note)
  - regex: reference
    examples: |
      - [A-Z]{2}-?\d{4}

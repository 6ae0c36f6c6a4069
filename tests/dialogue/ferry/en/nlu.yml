nlu:
  - intent: find_ferry
    examples: |
      - I need a ferry from [Bremen](origin) to [Dover](destination)
      - is there a boat to [Hamburg](destination) [tomorrow](date)
      - when does the ferry leave from [Dover](origin)
      - from [Hamburg](origin) to [Bremen](destination) on [Friday](date) at [nine](time)
      - I want to sail to [Homburg](destination)
      - find me a crossing
      - I need a ferry
  - intent: how_long
    examples: |
      - how long does it take
      - how many hours is the crossing
      - what is the journey time
      - is it a long trip
  - intent: book_cabin
    examples: |
      - book a cabin for [two](people) people
      - I'd like to reserve a cabin
      - can I get a berth for [four](people)
      - a cabin please
      - we need somewhere to sleep on board
  - intent: cafe_hours
    examples: |
      - when does the [Galley](cafe) open
      - what are the opening hours of the cafe
      - is the restaurant open
      - when can I eat at the [Crow Nest](cafe)
  - intent: travel_advice
    examples: |
      - any tips for the journey
      - give me some travel advice
      - what should I know before I travel
      - do you have any advice
  - synonym: Newport Wales
    examples: |
      - Newport
  - synonym: Newport Wight
    examples: |
      - Newport

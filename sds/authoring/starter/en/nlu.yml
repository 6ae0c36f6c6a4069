# Things that people say, about ten for each intent. [words](slot) marks a value.
version: "3.1"
nlu:
  - intent: hire_bike
    examples: |
      - I'd like to hire a bike
      - can I rent a [mountain bike](bike)
      - I need a [city bike](bike) for [tomorrow](date)
      - reserve a [tandem](bike) on [Saturday](date)
      - do you have a bicycle that I could borrow
      - we want to go cycling on [Sunday](date)
      - book me a bike please
      - one [city bike](bike) for [today](date)
  - intent: opening_hours
    examples: |
      - when are you open
      - what time do you close
      - what are your opening hours
      - how early does the shop open
      - are you open in the evening
      - how late can I come by
  - synonym: tandem
    examples: |
      - bike for two

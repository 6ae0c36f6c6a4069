nlu:
  - intent: book_repair
    examples: |
      - I'd like to book a repair
      - can you fix my [road bike](bike)
      - my [mountain bike](bike) needs a service
      - my bike has [a puncture](problem)
  - intent: ask_price
    examples: |
      - how much is it
      - what does a service cost
      - what do you charge

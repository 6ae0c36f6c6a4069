nlu:
  - intent: order
    examples: |
      - I'd like [two](count) pizzas
      - can I order a pizza
  - intent: ask_hours
    examples: |
      - when are you open

version: "3.1"
nlu:
  - intent: give_digit
    examples: |
      - I have a digit for you
      - take down a number
      - let me give you my code

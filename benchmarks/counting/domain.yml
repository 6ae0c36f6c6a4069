# Asks for one digit, so that accuracy.py can measure what that expectation is worth.
version: 1

slots:
  digit: {type: number, min: 0, max: 9}

tasks:
  give_digit:
    - ask: digit
    - say: noted

# Re-prompts change their words, and end in a way out. Silence is waited out.
now: 2019-03-07T09:00
turns:
  - from Bremen to Berlin
  - user: purple monkey dishwasher
    says: on what day
  - user: purple monkey dishwasher
    says: just the day
  - user: purple monkey dishwasher
    says: start over
  - silence: true
    says: still there
  - user: cancel
    slots: {}

# Values are confirmed by confidence: not at all, in passing, or with a question.
now: 2019-03-07T09:00
turns:
  - user: from Bremen
    never_says: Bremen
  - user: to Hamburg
    confidence: 0.8
    acts: ImplicitlyConfirmRecognisedInput
    says: to Hamburg
    asks: date
  - user: on Friday at nine in the morning
    confidence: 0.55
    acts: ExplicitlyConfirmRecognisedInput
    says: [tomorrow, 9 am]
    never_says: Hamburg  # only related slots share a question
  - user: "yes"
    slots: {date: 2019-03-08, time: "09:00"}

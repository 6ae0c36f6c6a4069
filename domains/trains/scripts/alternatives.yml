# A value that was rejected is passed over for the recogniser's next best.
now: 2019-03-07T09:00
turns:
  - from Bremen
  - user: to Hamburg
    confidence: 0.4
    acts: ExplicitlyConfirmRecognisedInput
  - user: "no"
    asks: destination
  - user: to Hamburg
    confidence: 0.4
    alternatives: [to Homburg]
    slots: {destination: Homburg(Saar)Hbf}
    never_says: Hamburg

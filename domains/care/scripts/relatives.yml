# The advice follows the talk from one person to another, and back.
now: 2024-03-07T19:00
turns:
  - user: I am worried about my father.
    slots: {person: father}
  - user: He is losing weight and barely eats.
    asks: [daily_meals]
    says: your father
  - user: Nothing much.
    asks: [coughs_at_meals]
  - user: No.
    says: [See a doctor this week, small meals]
  - user: And I can't sleep.
    slots: {person: self}
    says: your nights
  - user: Cancel that.
    intent: cancel
  - user: His skin is very itchy.
    slots: {person: father}
    asks: [sore_skin]

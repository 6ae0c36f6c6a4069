# A cancelled order is not placed by a later yes, and leaves nothing in the next one.
turns:
  - user: Give me a triple shot espresso.
    slots: {coffeeDrink: espresso, numberOfShots: triple shot}
  - user: Actually, cancel that.
    intent: cancel
    slots: {}
    never_says: ordered
  - user: Yes, please.
    never_says: ordered
  - user: Can I have an iced coffee?
    slots: {coffeeDrink: iced coffee, numberOfShots: null}
    says: an iced coffee

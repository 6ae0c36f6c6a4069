# The drink is asked for. A question and a silence on the way do not lose the order.
turns:
  - user: I'd like to order something to drink.
    intent: orderDrink
    asks: coffeeDrink
  - user: What drinks do you have?
    intent: ask_menu
    says: cappuccino
    asks: coffeeDrink
  - user: A small cappuccino.
    slots: {coffeeDrink: cappuccino, size: small}
    says: small cappuccino
  - silence: true
    never_says: ordered
  - user: Yes, that's right.
    says: ordered

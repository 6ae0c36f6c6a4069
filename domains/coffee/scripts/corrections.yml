# Each correction changes one value, keeps the rest, and is read back again.
turns:
  - user: I want a large latte with almond milk.
    slots: {coffeeDrink: latte, size: large, milkAmount: almond milk}
  - user: No, make it small.
    answer: no
    user_slots: {size: small}
    slots: {coffeeDrink: latte, size: small, milkAmount: almond milk}
    never_says: [large, ordered]
  - user: Not a latte, a cappuccino.
    slots: {coffeeDrink: cappuccino, size: small}
    says: small cappuccino
  - user: No milk, please.
    slots: {coffeeDrink: cappuccino, milkAmount: null}
    never_says: [almond, ordered]
  - user: Yes, that's right.
    says: ordered

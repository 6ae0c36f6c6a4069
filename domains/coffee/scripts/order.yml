# A whole order in one turn is read back, and placed only after a yes.
opening:
  acts: AskTask
turns:
  - user: Can I get a large dark roast double shot latte with some soy milk and brown sugar?
    intent: orderDrink
    user_acts: Order
    slots:
      coffeeDrink: latte
      size: large
      roast: dark roast
      numberOfShots: double shot
      milkAmount: some soy milk
      sugarAmount: brown sugar
    acts: ExplicitlyConfirmRecognisedInput
    says: [large dark roast double shot latte, some soy milk and brown sugar]
    never_says: ordered
  - user: Yes, please.
    answer: yes
    says: ordered
  - user: Thank you, goodbye.
    says: goodbye

welcome:
  act: AskTask
  direct: Hello. What can I get you?

greeting:
  act: SimpleGreet
  direct: Hello.
  details:
    - It's nice to have you here.

what_next:
  act: AskTask
  direct: [What can I get you?, What would you like?]

help:
  direct: I take coffee orders. Say, for example, a large latte, or a cappuccino with soy milk.
  details:
    - You can choose the size, the roast, the number of shots, milk and sugar.

ask_coffeeDrink:
  direct: Which drink?
  softened: Which drink would you like?
  indirect: Do you have a drink in mind?
  details:
    - There is a good choice of coffees.
  again:
    - What kind of coffee would you like?
    - Please name one drink, such as latte, espresso or cappuccino.

read_back:
  direct: >-
    So, a [{size}] [{roast}] [{numberOfShots}] {coffeeDrink}[, with {milkAmount+sugarAmount}].
    Shall I order it?
  softened: >-
    So, that would be a [{size}] [{roast}] [{numberOfShots}]
    {coffeeDrink}[, with {milkAmount+sugarAmount}]. Shall I order that?
  indirect: >-
    So, if I heard you well, that would be a [{size}] [{roast}] [{numberOfShots}]
    {coffeeDrink}[, with {milkAmount+sugarAmount}]. Would you like me to order that?
  details:
    - You can still change anything you like.
    - I'll wait for your word before I place it.

order_placed:
  direct: Ordered.
  softened: Lovely, that's ordered.
  details:
    - I hope you enjoy your {coffeeDrink}.
    - Just tell me if you'd like another drink.

menu:
  direct: There is coffee, espresso, americano, cappuccino, latte and mocha, and nothing else.
  details:
    - Coffee and mocha also come iced, and the sizes are small, medium and large.
    - You can add cream, sugar, sweetener, or whole, skim, soy or almond milk.

sizes:
  direct: There is small, medium and large.
  details:
    - You can also ask for eight, twelve, sixteen or twenty ounces.

extras:
  direct: You can add cream, sugar, sweetener, or whole, skim, soy or almond milk.
  details:
    - The roast can be light, medium or dark, with up to three shots.

about_drinks:
  direct: >-
    Espresso is short and strong. An americano adds water, a latte milk, a cappuccino frothy milk,
    and a mocha milk and chocolate. All have caffeine.

not_listed:
  act: SimpleApologise
  direct: Sorry, I have no {said}.

one_at_a_time:
  direct: I take one drink at a time. Once it's ordered, ask for the next.

no_prices:
  direct: I don't know the prices, and I can't take payments.
  softened: I'm afraid I don't know the prices, and I can't take payments.
  details:
    - I only take the orders.

forms:
  topic:
    orderDrink: {name: a coffee order}
  slot:
    coffeeDrink: {name: drink}
    numberOfShots: {name: number of shots}
    milkAmount: {name: milk}
    sugarAmount: {name: sugar}

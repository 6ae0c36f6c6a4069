# Takes a coffee order. The slots are those of Picovoice's speech-to-intent benchmark.
version: 1

slots:
  coffeeDrink:
    - americano
    - cappuccino
    - (drip|house|iced|) coffee
    - espresso
    - (iced|) mocha
    - latte
  size:
    - small
    - medium
    - large
    - (eight|twelve|sixteen|twenty) ounce
  roast:
    - (light|medium|dark) roast
  numberOfShots:
    - (single|double|triple) shot
  milkAmount:
    - (a little bit of|a bit of|some|a lot of|lots of|) (skim|whole|soy|almond|) milk
    - (a little bit of|a bit of|some|a lot of|lots of|) cream
  sugarAmount:
    - (a little bit of|a bit of|some|a lot of|lots of|) (sugar|brown sugar|sweetener)

tasks:
  orderDrink:
    act: Order
    takes: [size, roast, numberOfShots, milkAmount, sugarAmount]
    steps:
      - ask: coffeeDrink
      - confirm: read_back
      - say: order_placed
  listen:  # a remark before any order
    - say: noted
    - say: what_next
  affirm: {act: Accept, steps: [say: what_next]}  # "I'll have that", with nothing to agree to
  ask_menu:
    - say: menu
  ask_sizes:
    - say: sizes
  ask_extras:
    - say: extras
  ask_about_drinks:
    - say: about_drinks
  ask_for_several:
    - say: one_at_a_time
  ask_price:
    - say: no_prices

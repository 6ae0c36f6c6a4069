# `coffee`, with an order that changes the world.
version: 1
extends: coffee

settings:
  ledger: ""

tasks:
  orderDrink:
    act: Order
    takes: [size, roast, numberOfShots, milkAmount, sugarAmount]
    steps:
      - ask: coffeeDrink
      - confirm: read_back
      - commit: place_order
      - say: order_placed

# The small words of an order. These add to the base's lists.

slot_names:
  coffeeDrink: [kind of coffee]
  numberOfShots: [shots]

implied_values:
  coffeeDrink:
    iced coffee: [iced, with ice, over ice, "(want|wants|like|likes|have|make) it cold"]
    iced mocha: [iced, with ice, over ice, "(want|wants|like|likes|have|make) it cold"]
    espresso: ["(whatever's|whatever is|your) strongest"]
  milkAmount:
    soy milk: [soy, soya]
    almond milk: [almond]
    skim milk: [skim, skimmed, skinny]
  size:
    small: ["(little|smallest|smaller) (one|size|cup)", the smallest, smaller, smallish, too big, size down]
    medium: ["(middle|regular|normal) (one|size|cup)"]
    large: ["(largest|biggest|larger|bigger) (one|size|cup)", the largest, the biggest, bigger, larger, too small, size up]
  roast:
    dark roast: [dark]
  numberOfShots:
    single shot: [single, weaker]
    double shot: [stronger, "(extra|another|second) shot"]
implied_removals:
  milkAmount: [black]
  sugarAmount: [unsweetened]
declined:
  not_listed:
    - (oat|coconut|rice|cashew|goat's|lactose free) milk
    - (oat|decaf|decaffeinated|whipped cream|honey|cinnamon|marshmallows)
    - (vanilla|caramel|hazelnut) (syrup|)
    - (syrup|tea|green tea|chai|chai latte|hot chocolate|flat white|macchiato|frappuccino|cold brew)
    - iced (latte|americano|cappuccino|espresso)

yes:
  - (order|place) (it|that|the order)
  - (I'll|I will) (have|take|try) (it|that|one|that one)
glue:
  - (can|could|may) (I|you|we) (also|just|) (have|get|add|put|make it|do)
  - (I|we) (want|would like|will have|will take)
  - (I'd like|I'll have|I'll take|I'd prefer|give me|put|hold|skip|leave out|remove|take out)
  - (cup|any|I don't want|as well)

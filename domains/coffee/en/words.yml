# The small words of an order. These add to the base's lists.

slot_names:
  coffeeDrink: [kind of coffee]
  numberOfShots: [shots]

implied_values:
  milkAmount:
    soy milk: [soy, soya]
    almond milk: [almond]
    skim milk: [skim, skimmed, skinny]
  size:
    small: ["(little|smallest|smaller) (one|size|cup)", the smallest]
    medium: ["(middle|regular|normal) (one|size|cup)"]
    large: ["(largest|biggest|larger|bigger) (one|size|cup)", the largest, the biggest]
  roast:
    dark roast: [dark]
  numberOfShots:
    single shot: [single]
implied_removals:
  milkAmount: [black]
  sugarAmount: [unsweetened]

yes:
  - (order|place) (it|that|the order)
glue:
  - (can|could|may) (I|you|we) (also|just|) (have|get|add|put|make it|do)
  - (I|we) (want|would like|will have|will take)
  - (I'd like|I'll have|I'll take|I'd prefer|give me|put|hold|skip|leave out|remove|take out)
  - (cup|any|I don't want|as well)

# What the user of `sds simulate` wants. Model-written; no request here is in nlu.yml.
version: 1
goals:
  - task: orderDrink
    requests:
      direct: [pour me a, I'm ordering a, I'll go for a, mine's a, fix me a]
      indirect: [I rather fancy a, would it be possible to get a, I wouldn't say no to a]
    slots:
      size: {chance: 0.7}
      roast: {chance: 0.4}
      numberOfShots: {chance: 0.4}
      coffeeDrink:
      milkAmount: {phrases: "with {value}", chance: 0.5}
      sugarAmount: {phrases: ["with {value}", "plus {value}"], chance: 0.4}

# Model-written examples.
version: "3.1"
nlu:
  - intent: orderDrink
    examples: |
      - can I get a [large](size) [dark roast](roast) [latte](coffeeDrink) with [some soy milk](milkAmount)
      - I'd like a [double shot](numberOfShots) [twelve ounce](size) [americano](coffeeDrink) with [a bit of brown sugar](sugarAmount)
      - brew a [medium roast](roast) [triple shot](numberOfShots) [drip coffee](coffeeDrink) with [lots of cream](milkAmount) and [sweetener](sugarAmount)
      - make me an [eight ounce](size) [light roast](roast) [iced mocha](coffeeDrink) with [a little bit of skim milk](milkAmount)
      - give me a [single shot](numberOfShots) [small](size) [espresso](coffeeDrink) with [a lot of sugar](sugarAmount)
      - may I have a [sixteen ounce](size) [cappuccino](coffeeDrink) with [almond milk](milkAmount)
      - I want a [twenty ounce](size) [house coffee](coffeeDrink) with [some sweetener](sugarAmount) and [whole milk](milkAmount)
      - get me a [medium](size) [iced coffee](coffeeDrink)
      - can I have a [mocha](coffeeDrink)
      - a [latte](coffeeDrink) please
      - a [cappuccino](coffeeDrink)
      - an [americano](coffeeDrink)
      - [mocha](coffeeDrink)
      - two [lattes](coffeeDrink:latte)
      - can I have [soy milk](milkAmount) in it
      - one [espresso](coffeeDrink)
      - I'll take a [small](size) [cappuccino](coffeeDrink) to go
      - I could really do with a [coffee](coffeeDrink)
      - a nice cup of [coffee](coffeeDrink) would be lovely
      - I was wondering if I might have an [americano](coffeeDrink), if it's no trouble
      - I'd like to order a drink
      - can I place an order
      - I want something to drink
      - another one please
      - I need some caffeine
      - could you put [some sugar](sugarAmount) in it
      - add [a bit of cream](milkAmount) to that
      - I'd prefer it with [almond milk](milkAmount)
      - something [small](size) with [cream](milkAmount)
      - can you make that a [large](size) one
      - leave out the [sweetener](sugarAmount)
      - I take mine black
      - and a [mocha](coffeeDrink) for my colleague
      - the same again please
      - I need a pick-me-up
      - I'm exhausted and need waking up
      - I'm gasping for a brew
      - I'll try one of those
      - go on, I'll take one
      - one more like that for my wife
      - that'll do, I'll have it
      - I need something to warm me up
      - hello, could I get, um
      - okay, do it without
  - intent: ask_menu
    examples: |
      - what's on the menu
      - what drinks do you have
      - which kinds of coffee are there
      - what have you got
      - is there any decaf
      - a cup of tea and a slice of cake
      - do you have tea
      - can I have a hot chocolate
      - I'd like an orange juice
      - do you sell anything to eat
      - a muffin please
      - what would you recommend
      - what else do you do
      - I can't decide, what's good
      - have you any sandwiches or pastries
      - have you got anything cold
      - I fancy something refreshing
      - what's popular
      - and a pastry with it
      - a bun as well
  - intent: ask_sizes
    examples: |
      - what sizes do you have
      - which sizes does it come in
      - how big are the cups
      - what size can I get
      - are there different sizes
  - intent: ask_extras
    examples: |
      - what kinds of milk do you have
      - which milks are there
      - do you have oat milk
      - is there anything dairy free
      - what can I have in it
      - do you have syrups
      - which roasts are there
      - I can't have dairy
      - I'm lactose intolerant
      - I don't eat animal products
  - intent: ask_about_drinks
    examples: |
      - what is a latte
      - what's an americano
      - what's in a cappuccino
      - what does mocha mean
      - what is the difference between a latte and a cappuccino
      - I don't know what these drinks are
      - which is the strongest
      - which one is mildest
      - I'd like something creamy
      - is a mocha sweet
      - has that got much caffeine in it
      - is the americano nice
      - something with a kick
  - intent: ask_for_several
    examples: |
      - I want two of those
      - three of them please
      - I asked for two
      - can I order more than one
      - make it two cups
      - make it three
      - two of the same
  - intent: ask_price
    examples: |
      - how much is that
      - what does it cost
      - how much is a latte
      - what are your prices
      - what do I owe you
      - can I pay by card
      - is it expensive
  - intent: out_of_scope
    examples: |
      - where is the loo
      - what's the wifi password
      - when do you close
      - can I sit outside
      - how long is the wait
      - where do I collect it
      - do you have a loyalty card
  - intent: repeat
    examples: |
      - what did I order
      - read my order back
  - synonym: a bit of sugar
    examples: |
      - a little sugar
      - not too much sugar
      - not so much sugar
  - synonym: a bit of milk
    examples: |
      - a splash of milk
      - a drop of milk
      - a dash of milk
      - not too much milk
      - not so much milk
  - synonym: a bit of cream
    examples: |
      - a splash of cream
      - a drop of cream
      - a dash of cream
  - synonym: coffee
    examples: |
      - regular coffee
  - synonym: drip coffee
    examples: |
      - filter coffee
  - synonym: iced coffee
    examples: |
      - ice coffee
  - synonym: iced mocha
    examples: |
      - ice mocha
  - synonym: large
    examples: |
      - big
  - synonym: double shot
    examples: |
      - two shots
      - double
  - synonym: triple shot
    examples: |
      - three shots
      - triple
  - synonym: single shot
    examples: |
      - one shot
  - synonym: soy milk
    examples: |
      - soya milk
  - synonym: skim milk
    examples: |
      - skimmed milk

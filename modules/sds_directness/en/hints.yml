# Hints, and what they hint at. Model-written and model-labelled, for training.

# In each entry the keys are the options on offer. A hint is a yes to its own and a no to the rest.
choices:
  - {soup: I need warming up | I can't chew much today | Something I can eat with a spoon, a sandwich: Something I can eat on the go | Anything between two slices of bread}
  - {ice cream: I want to cool down | Something frozen, apple crumble: I fancy something hot from the oven | The one with fruit in}
  - {steak: I'm craving red meat | I need some iron, salmon: Something from the sea | I eat fish but no meat, risotto: I'm a vegetarian | I love rice}
  - {tea: I'll have a cuppa | Coffee gives me the jitters | Anything made with leaves, coffee: I need a strong jolt | I've never liked tea | Whichever has more caffeine}
  - {beer: I could do with a pint | Something with hops, wine: Something made from grapes | A glass of red, lemonade: I'm driving | Nothing alcoholic | I'm only fifteen}
  - {small: I'm not very thirsty | Just a little one | The least you do | I only want a taste, medium: Something in between | Neither too big nor too little | The middle one, large: The biggest you've got | I'm really thirsty | As much as you can fit in | I'm starving}
  - {mild: I can't take the heat | Go easy on the chilli, hot: Blow my head off | I like it fiery}
  - {whole milk: The creamier the better | Full fat for me, skim milk: I'm counting calories | The low fat one, oat milk: I can't have dairy | Something from plants}
  - {still water: Bubbles give me hiccups | Nothing fizzy, sparkling water: I like the fizz | With bubbles}
  - {hot chocolate: Something sweet and warming | I'm in the mood for cocoa, iced tea: Something cold | It's boiling outside, black coffee: Something strong and bitter | I need to wake up}
  - {a burger: Something greasy | I want a proper filling meal | To hell with the diet, fruit: Something light | I'm trying to eat healthily | I'm slimming}
  - {porridge: Something hot to start the day | I like oats, cornflakes: Something cold and crunchy, eggs: I need protein | I'm off carbohydrates}
  - {a window seat: I like to watch the scenery | I want to lean my head and sleep, an aisle seat: I get up a lot | I need to stretch my legs}
  - {first class: Money is no object | I want to travel in style | The more comfortable one, economy: The cheaper the better | I'm a student on a budget | Nothing fancy}
  - {a single ticket: I'm not coming back | I'm getting a lift home, a return ticket: I have to get home again | I'll be back the same night}
  - {morning: I'm an early bird | Before lunch | The earlier the better, afternoon: Just after lunch | Around three, evening: After work | Once it's dark | As late as possible}
  - {a weekday: Saturdays and Sundays are for family | Any working day, the weekend: I work Monday to Friday | Saturday is my only free day}
  - {the train: I'm scared of flying | I want the greener way, the plane: I want to get there fastest | I love being above the clouds}
  - {a taxi: I have heavy luggage | Door to door is best, the bus: I have a free pass | Whatever costs least, walking: I need the exercise | I'll use my own two feet}
  - {a van: I'm moving house | I have a wardrobe to shift, a small car: It has to be easy to park | It's only me, a minibus: There are twelve of us}
  - {a mountain bike: We're going off road | I'll be on muddy trails, a racing bike: I want to go fast on tarmac, a child's bike: It's for my six-year-old}
  - {indoors: It's too chilly out | It looks like rain | Somewhere warm, outdoors: We'd like some sun | I want fresh air | We'd like to smoke}
  - {a single room: I'm travelling alone | It's just me, a double room: My wife is coming too | It's our honeymoon, a family room: We have three children with us}
  - {the ground floor: I can't manage stairs | I'm afraid of heights, the top floor: I want the best view | As high as possible}
  - {a bath: I'd like a long soak | I want to lie back and relax, a shower: Just a quick rinse | I'd rather stand}
  - {card: I have no notes on me | I'll just tap, cash: I have the exact change | I don't trust plastic}
  - {delivery: I can't leave the house | Bring it to my door, collection: I'll be passing anyway | I'll come and get it}
  - {express post: I need it by tomorrow | It's urgent, standard post: There's no hurry | I won't pay extra}
  - {email: Send it to my inbox | I'm always online, a letter: I like things on paper | I don't own a computer, a phone call: I'd rather hear a voice | Just ring me}
  - {a refund: I want my money back, a replacement: I'd just like one that works | Send me a new one, a repair: I'd like this one mended}
  - {a comedy: I need a laugh | Something cheerful, a horror film: I want to be scared, a documentary: I'd like to learn something | Something true}
  - {classical music: I'm fond of Mozart | Something calm with violins, rock music: Something loud with guitars, jazz: I love a saxophone}
  - {a book: I feel like reading | My eyes are tired of screens, television: I want to watch something, the radio: I'd rather just listen}
  - {the beach: I want to swim | I love sand between my toes, the mountains: I want to ski | I like a good climb, the city: I'm after museums and shops}
  - {swimming: I love the water | Something easy on the joints, yoga: I want to stretch and unwind, boxing: I feel like hitting something}
  - {the doctor: I have a bad cough | I need a prescription, the dentist: My tooth is throbbing | A filling came out, the optician: Everything looks blurry}
  - {a plumber: The tap won't stop dripping | My drain is blocked, an electrician: The sockets are dead | The fuse keeps blowing, a locksmith: I'm shut out of my flat}
  - {a haircut: My fringe is in my eyes | It's got too long, a colour: My roots are showing | I'm going grey, a shave: My beard itches}
  - {roses: Something romantic | It's for Valentine's Day, a cactus: I always forget to water things | Something prickly}
  - {red: The colour of a post box | Like a ripe tomato, blue: The colour of the sky, green: To match the grass}
  - {the beginners' class: I've never done it before | I'm starting from scratch, the advanced class: I've been at it for ten years | I want a challenge}
  - {a monthly plan: I don't want to be tied down | I only need it for a few weeks, a yearly plan: I'm in it for the long run | I'd like to pay once and forget it}
  - {a dog: I want a companion for walks, a cat: I like something that purrs, a goldfish: I'm allergic to fur}
  - {a coat: It's bitter out there, a T-shirt: It's sweltering today}

# What leaves any choice open.
undecided: >-
  I don't mind | Either is fine | Whatever you think | You choose | They all sound good |
  I can't decide | What would you recommend? | Surprise me | It's all the same to me |
  What's the difference? | The usual | Something nice

# A request, and hints at it. They are no hint at any other.
requests:
  turn up the heating: It's freezing in here | I can see my breath | I've got two jumpers on
  open the window: It's very stuffy in here | I could do with some air
  switch on the lights: I can't see a thing | It's getting dark
  turn the volume down: That's deafening | The neighbours will complain about the noise
  play some music: It's awfully quiet in here | I feel like dancing
  set an alarm: I mustn't oversleep tomorrow | I have to be up at six
  remind me to take my pills: I keep missing my tablets
  what time is it: My watch has stopped | I've lost track of the hour
  what's the date today: I never know what day it is
  what's the weather forecast: I wonder if I'll need an umbrella | I'm thinking of hanging the washing out
  read me the news: I've no idea what's going on in the world | The paper didn't come today
  tell me a joke: I could use a laugh
  I'd like to order a drink: I'm parched | My throat is so dry | I'm gasping
  I want to order some food: I'm starving | I haven't eaten since yesterday | There's nothing in the fridge
  can I see the menu: I don't know what you serve | I wonder what there is to choose from
  can I have the bill: We ought to be settling up | We've finished and need to leave
  how much does it cost: I hope I can afford it | I've only got five pounds on me
  book a table: Six of us are hoping to eat with you tonight | It's our anniversary and we'd love to dine out
  I want to book a room: I've nowhere to sleep tonight | We'll be in town for two nights
  call me a taxi: I've missed the last bus | It's too far to walk home
  find me a train: I have to be in the capital by noon | I need to get to my sister's and I don't drive
  is there a later train: That's a bit early for me | I won't be up by then
  is there an earlier one: That would make me late | That's cutting it fine
  how long is the journey: I hope I won't be sitting there all day
  is my flight delayed: We should have boarded by now
  cancel my booking: I won't be able to make it after all | The trip is off
  move my appointment: Something has come up on that day | Thursday no longer suits me
  I need to see a doctor: This cough isn't going away | My rash is spreading
  book a dental appointment: My tooth has been aching all week
  I need a repeat prescription: I'm down to my last two tablets
  what's my balance: I wonder if I can afford the rent | I hope I'm not overdrawn
  block my card: My wallet has been stolen | Someone else is using my account
  transfer some money: I owe my brother fifty pounds
  reset my password: I can't get into my account | It keeps saying my login is wrong
  where is my order: It should have come last week | I'm still waiting for that parcel
  I want to return this: These shoes don't fit | It arrived in pieces
  I want to make a complaint: Your driver was extremely rude | I've never had such bad service
  let me talk to a human: I'm getting nowhere with a machine
  what are your opening hours: I'd hate to turn up and find you shut | I can only come after six
  where are you located: I don't know how to find you | I'm lost on the high street
  is there parking: I'll need somewhere to leave the car
  what's the wifi password: I can't get online in my room
  send someone to clean the room: The bins are overflowing | The bathroom is filthy
  bring more towels: I have nothing to dry myself with
  send an engineer: The boiler has packed up | There's no hot water
  I'd like to hire a bike: It's a lovely day for cycling | I wish I had two wheels
  my bike needs repairing: The chain keeps coming off | My tyre is flat
  book a haircut: I look like a sheepdog | My hair is out of control
  renew my library books: I haven't finished them and they're due tomorrow
  recommend a book: I've nothing left to read
  add milk to the shopping list: We're out of milk
  call my daughter: I haven't heard my girl's voice in ages
  I want to join the gym: I really need to get fit
  end my subscription: I never use it and I'm still paying
  change my address: I've just moved house
  find a petrol station: The tank is nearly empty
  give me a recipe: I have no idea what to cook
  how can I sleep better: I lie awake for hours
  I'd like to buy tickets: I'd love to see that show
  water the garden: The lawn is turning brown
  lock the door: I don't feel safe with it open
  report a missed bin collection: The rubbish is still on the pavement

# Remarks on the same subjects that ask for nothing.
no_requests:
  turn up the heating: It's lovely and warm in here | My sister's house is always cold
  switch on the lights: What a pretty lamp | I can see perfectly well
  play some music: I'm enjoying the peace | My father played the piano
  I'd like to order a drink: I've just had a drink | Tea is grown in India
  I want to order some food: I'm full | My neighbour is a chef
  call me a taxi: My son is picking me up | My uncle drove a taxi
  find me a train: I had a model railway as a boy | I got home by train yesterday
  cancel my booking: I'm looking forward to my stay | I wouldn't miss it for the world
  I need to see a doctor: My cough has cleared up | My niece is studying medicine
  block my card: I found my wallet again
  where is my order: The parcel came this morning
  I want to return this: These shoes fit perfectly
  I want to make a complaint: Your driver was charming
  I'd like to hire a bike: I hate cycling | The Tour de France is on
  book a haircut: I had my hair done yesterday
  how much does it cost: That was good value | Money isn't everything
  what's the weather forecast: It rained at my wedding
  read me the news: I used to deliver newspapers
  send an engineer: The boiler is working again
  how can I sleep better: I slept like a baby

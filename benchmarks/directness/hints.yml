# Checks for hints.py. Model-written and model-labelled, and never trained on.
# `|` separates wordings.

# A question, and for each option the replies that hint at it. `none` chooses nothing.
choices:
  Salad or pizza?:
    salad: I'm watching my figure | Something fresh and green | I can't eat gluten | I had pizza yesterday
    pizza: I'd rather have something warm | I'm craving melted cheese | Lettuce never fills me up
    none: I have no preference | How much are they? | The postman is late today
  Would you like chicken or tofu?:
    chicken: I'm allergic to soya | I need some real meat
    tofu: I don't eat animals | I went vegan in January
    none: Both are good | Hmm, let me see
  Orange juice or cola?:
    orange juice: I need some vitamins | Fizzy things make me burp
    cola: Something with caffeine | Citrus gives me ulcers
  Do you want the stairs or the lift?:
    stairs: I'm claustrophobic | I could use a workout
    lift: My knees are bad | I've got a pram with me
    none: Sorry, what was that?
  Hardback, paperback or audiobook?:
    hardback: It has to be sturdy enough to last
    paperback: Something light to slip in my bag
    audiobook: My eyesight is too poor for print | I want it for the car
  Would you like a tent or a cabin?:
    tent: We like sleeping under canvas | We want to rough it
    cabin: We need proper beds | I want a solid roof over my head
    none: My husband usually decides these things
  Manual or automatic?:
    manual: I like changing gear myself
    automatic: I never learnt to use a clutch
  Summer or winter?:
    summer: I love the heat | I want to sunbathe
    winter: I'm hoping for snow | Around Christmas
    none: Any time at all
  Would you like the museum or the park?:
    museum: I love old paintings | It's too wet to be outside
    park: The children need to run around | I'd like to see some trees
  Video call or in person?:
    video call: I live two hundred miles away | I'm not able to leave home
    in person: I'm hopeless with computers | I'd like to come to the office
  Tablets or syrup?:
    tablets: Liquid medicine makes me gag
    syrup: I can't swallow pills | It's for a toddler
    none: What does the doctor say?
  Would you like a quiet carriage or a family carriage?:
    quiet carriage: I have work to do | I'm hoping to sleep
    family carriage: I'm bringing three noisy kids
  Vanilla, chocolate or strawberry?:
    vanilla: Just the plain one
    chocolate: The dark brown one | I'm a cocoa addict
    strawberry: Something fruity | The pink one
    none: Oh, they're all lovely | blue seven umbrella
  Piano or guitar?:
    piano: I've always liked keyboards
    guitar: I want something I can carry to a campfire | I'd love to strum a few chords
  Would you like to rent or buy?:
    rent: I only need it for a weekend
    buy: I want it for keeps | I'd like to own it outright
  Smoking or non-smoking?:
    smoking: I can't go an hour without a cigarette
    non-smoking: I have asthma

# For each domain, hints at its intents. `none` asks for nothing that the domain does.
requests:
  coffee:
    orderDrink: I can't wake up this morning | My cup is empty | I'm dying of thirst | Something hot would go down well
    ask_price: I'm not sure I have enough money | I'm a bit short of cash this week
    ask_menu: I've never been here and don't know what you do | I can't read the board from here
    none: My bus was late | I like your shoes | My brother lives in Canada | It's going to snow tonight | I've just been to the dentist
  trains:
    find_train: I'm expected at a wedding and my car has broken down | I have to get home somehow
    ask_price: I hope it isn't too dear | I've only twenty euros left
    ask_platform: I don't know where to stand | I can't find where it leaves from
    ask_delay: It should have been here ten minutes ago | I've been waiting on this bench for ages
    buy_ticket: I haven't got anything to show the conductor
    none: My cat is called Felix | I had soup for lunch | The football was dreadful last night | I need a new pair of glasses
  care:
    weather: I don't know whether to take my coat | I hope the washing will dry outside
    news: I feel out of touch with the world
    ask_time: The clock on the wall has stopped
    loneliness: The phone never rings any more
    sleep: I was counting sheep until four
    control_home: It's like an icebox in this room | That lamp is dazzling me
    play_media: I miss hearing a bit of Sinatra
    none: The square root of nine is three | Copper conducts electricity
  hotel:
    towels: I've just stepped out of the shower and there's nothing on the rail | Everything in the bathroom is sopping wet
    room_service: I missed dinner and my stomach is growling | I could really do with a bite
    wake_up_call: My flight is at dawn and I'm a heavy sleeper | I'm afraid I'll sleep through my meeting
    repair: The television just shows snow | Water is dripping from the ceiling
    taxi: I have to get to the airport | These bags are too heavy for the bus
    check_out: My bags are packed and I'm off | I'm leaving in ten minutes
    noise: There's a party going on next door | I can hear every word through the wall
    none: The view is wonderful | I'm here for a conference | My wife is a teacher | We had a nice walk today | I collect stamps

# The examples of a small domain that is made for this check alone.
hotel:
  towels: please bring some towels | can I have more towels | I need a fresh towel | send up clean towels
  room_service: I'd like to order some food | can I get room service | send up a sandwich | I want to order dinner
  wake_up_call: I'd like a wake-up call | wake me at seven | can you ring me in the morning | set a morning call
  repair: send someone to fix something in my room | I need maintenance | can you repair the shower | please send a technician
  taxi: call me a taxi | I need a cab | book a car for me | can you order a taxi
  check_out: I want to check out | prepare my bill | can I check out now | check me out please
  noise: I want to complain about the noise | ask the neighbours to be quiet | please stop the noise | can you make them turn it down

# Replies to an assistant's yes/no questions. `none` is no answer.
answers:
  Would you like milk?: {no: I'm lactose intolerant | Cows and I don't get on, yes: A drop would be nice, none: Where's the sugar kept? | the the}
  Shall I add a side of chips?: {no: My cholesterol is through the roof, yes: I never could resist them, none: Is it raining?}
  Do you want it gift-wrapped?: {no: It's only for me, yes: It's for my mother's birthday, none: "Sorry, the line is bad"}
  Do you need a cot in the room?: {no: Our youngest is nineteen, yes: The baby is four months old, none: "Mind the step, Harold"}
  Shall I pay the bill from your savings?: {no: I'm keeping that for a holiday, yes: That's what it's there for, none: "Coming up next on channel four | er, um | Which bill?"}
  Would you like a window table?: {no: The sun would be in my eyes, yes: We love watching people go by}
  Is the ten fifteen all right?: {no: I have to be there by nine, yes: That gives me time for breakfast, none: How many changes is that?}
  "So, a small cappuccino. Right?": {no: You weren't even close, yes: That's the very thing, none: "Just a sec, my phone | What sizes are there? | Thank you for watching"}
  Are you hurt, or was there a knock to the head?: {no: I'm just a bit embarrassed, yes: There's a lump coming up on my temple | I can't move my ankle, none: Who is this?}
  Do you get dizzy on standing?: {no: I'm steady as a rock, yes: Everything goes black for a second, none: I like the blue curtains}
  Has he lost weight?: {no: He's fatter than ever, yes: He's had to punch new holes in his belt, none: Can you say it louder?}
  Is your mouth dry?: {no: I've just had a big glass of water and feel fine, yes: It feels like cotton wool, none: The bus goes at ten}
  Do you go whole days without company?: {no: There's always someone knocking, yes: I haven't spoken to a soul since Sunday}
  Does he have a temperature?: {no: It was thirty-six and a half, yes: He's hot as a furnace, none: I need to buy stamps}

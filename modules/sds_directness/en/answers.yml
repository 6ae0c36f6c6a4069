# What an assistant asks, and how people reply. Model-written and model-labelled, for training.
# Within an entry, every reply fits every question. `|` separates wordings.

# These replies would fit any question of their kind.
general:
  - ask: Shall I book it? | Would you like me to go ahead? | Shall I place the order? | Do you want me to send it now? | Shall I reserve that for you? | Should I put you down for Friday? | Shall I add it to your basket? | Would you like me to call them? | Shall I cancel the appointment? | Do you want me to renew it? | Shall I change the date to Monday? | Would you like to hear more? | Shall I delete it?
    yes: That would be a great help | I'd be grateful | If you would | Be my guest | You read my mind | The sooner the better | Might as well | What are you waiting for? | I thought you'd never ask | Go for it | Let's get it done | If it's no trouble | I don't see why not | I wouldn't say no | It can't hurt | Fire away | Yes please | I have no objection | If you'd be so kind | That's the idea
    no: I've changed my mind | Don't bother | Leave it for now | There's no need | I'll do it myself | Another time | Better not | I'll pass | Let's not | Don't you dare | I'd prefer it if you didn't | Hold off on that | Over my dead body | No thank you | That won't be necessary | I was only asking | Save yourself the trouble | I'm all right, thanks | I'm good, thanks | Never mind
    conditional_yes: Only if it's free | As long as I can change it later | If it doesn't take long | Provided there's no fee | Yes, if my wife agrees | So long as it's today
    middle: I'm in two minds | I'd have to ask my daughter | I can't decide | Let me sleep on it | I'm torn | I haven't made up my mind | I'm not sure that I should
  - ask: So, a large latte with soy milk. Right? | A small mocha. Is that right? | So, that would be a double shot americano. Would that suit you? | From Bremen to Kassel, right? | Did you say Tuesday? | I think I heard half past eight. Is that right? | A table for four at seven. Is that correct? | Two adult bikes for Saturday. Shall I book them? | Do you mean Leeds? | To York on Friday, right? | So, one margherita and a cola. Is that right? | That's a haircut on the ninth at ten. Okay? | Three tickets for the late show. Have I got that right?
    yes: You've got it in one | That's just what I asked for | Couldn't have put it better myself | Bang on | You heard me right | Just the ticket | Nothing to change | That's my order | Word for word | You have it | That's what I'm after | Bingo | Well remembered | Can't wait | No mistakes there | Just so | Yes that's the one | Nailed it | Uh-huh | Mm-hmm
    no: That's nothing like what I said | You've got it muddled | I never asked for that | You weren't listening | Close, but not quite | That's someone else's order | Where did you get that from? | Almost | You've mixed it up | Try again | Way off | I said no such thing | You've left something out | That isn't what I'm after | Not even close | Uh-uh | Nearly | I asked for something else
    middle: I've forgotten what I said | I couldn't tell you | I've lost track
    other: Make it a medium | Actually, Wednesday | Change that to nine o'clock | And add some sugar | Can you make that five people | Hamburg | With almond milk | An espresso | Tomorrow morning | I said Dresden | From Munich | A cappuccino instead | At six | Decaf | To Bristol | Put it under Smith | And a muffin | The other way round | Extra hot | Sunday would be better
  - ask: Anything else? | Can I help with anything else? | Is there anything more I can do? | Can I look up anything else for you? | Another journey? | Would you like anything else? | Do you need anything more?
    yes: There is one more thing | I do have another question | I'm not finished yet | While I have you | Just one more | Now you mention it, there is
    no: That's all | That's everything | That's it for today | I'm all set | I've got what I came for | You've covered it | I'm done | That'll be all, thanks | I must be off | I'm fine, thank you | That will do | That's the lot | I have all I need | That's it
    middle: Let me think whether there was | There was something, but I forget
  - ask: Are you still there? | Can you hear me? | Are you with me?
    yes: I'm here | I'm listening | Just thinking | I haven't gone anywhere | Loud and clear | Sorry, I was miles away
  - ask: Do you get dizzy on standing? | Is your mouth dry? | Does his skin seem very dry? | Is swallowing difficult? | Does she get short of breath? | Do you get headaches? | Is there any pain or blood, or trouble passing water? | Does gentle effort make you dizzy or unwell? | Is he confused, or unusually drowsy? | Do the tablets make you feel ill? | Do you ever go whole days without company? | Would you say that your ankles swell? | Is the pain severe?
    yes: All the time | Terribly | More than I'd like | It's been getting worse | Most days | Now that you mention it | Ever since Christmas | Every so often | You can say that again | Dreadfully so | Just a touch | More often than not | Unfortunately | It's been like that for weeks | On and off | Worse than ever | Somewhat
    no: Not that I've noticed | That's never been a problem | Nothing like that | No trouble there | Not in the slightest | Touch wood, never | Far from it | That cleared up years ago | All is well there | Thankfully not | I can't say so | Quite the opposite | No complaints | Everything's normal
    conditional_yes: Only in hot weather | Only first thing in the morning | When tired, perhaps | Only after a long day
    middle: I haven't paid attention | It's hard to tell | You'd have to ask the nurse | I couldn't say either way | Your guess is as good as mine | I haven't checked | Could be | I wasn't there
    other: Okay | All right | Go on | I see | Thank you | Carry on | Right then

# These replies are about one subject, and are no answer to a question about another.
particular:
  - {ask: Would you like milk? | Do you take milk? | Any milk with that? | Shall I add cream?, yes: Just a splash | I can't drink it black | The creamier the better | I like it white, no: Dairy upsets my stomach | I take it black | I'm vegan | Lactose doesn't agree with me | I'm allergic to dairy, conditional_yes: Only if it's oat milk | If you have skimmed}
  - {ask: Would you like sugar? | Do you take sugar? | Any sweetener?, yes: I have a sweet tooth | Two lumps | It's too bitter without, no: I'm diabetic | I'm sweet enough | I'm watching my weight | My dentist would kill me, conditional_yes: Only if it's brown}
  - {ask: Would you like a coffee? | Can I get you an espresso? | Do you want an extra shot?, yes: I can hardly keep my eyes open | I need the caffeine | I was up all night, no: It keeps me awake | I've had three cups already | Caffeine gives me the shakes, conditional_yes: If there's decaf}
  - {ask: Would you like something to eat? | Are you hungry? | Shall I order you some lunch?, yes: My stomach is rumbling | I skipped breakfast | I could eat a horse, no: I've just eaten | I'm stuffed | I couldn't manage another bite, conditional_yes: If it's something light}
  - {ask: Would you like dessert? | Any pudding? | Can I tempt you to some cake?, yes: There's always room for something sweet | That cheesecake looks wonderful, no: I'm on a diet | Just the bill | I'm full to bursting}
  - {ask: Would you like some wine? | Can I get you a beer?, yes: A glass of red would go down well | I could murder a pint, no: I'm driving | I'm pregnant | I've been sober for six years | I'm on antibiotics}
  - {ask: Would you like bacon on that? | Shall I add ham? | Do you want the steak?, yes: The meatier the better | I'm a real carnivore, no: I'm a vegetarian | I gave up meat last year}
  - {ask: Do you want it spicy? | Any chilli on that?, yes: The hotter the better | I like a bit of a kick, no: It gives me heartburn | I prefer mild food}
  - {ask: Would you like bread with it? | Shall I add a roll?, yes: I need something to mop up the sauce, no: I can't have gluten | I'm off carbs}
  - {ask: Is that to take away? | Do you want it to go?, yes: I have a bus to catch | I'll drink it in the car, no: I'll sit by the window | I'm meeting a friend here}
  - {ask: Would you like a bag? | Do you need a carrier?, yes: I can't carry all this | My hands are full, no: I've brought my own | It'll fit in my pocket}
  - {ask: Do you want a receipt? | Shall I email you an invoice?, yes: I need it for my expenses | My accountant will want one, no: Save the paper | It would only go in the bin}
  - {ask: Do you need a return ticket? | Will you be coming back?, yes: I have to be home by Sunday | It's only a day trip, no: I'm moving there for good | My son is driving me home | One way is enough, middle: My plans after that are open}
  - {ask: Would you like to reserve a seat? | Do you want a seat reservation?, yes: I can't stand for three hours | That train is always packed, no: It's always empty at that hour | I'll take my chances, conditional_yes: If it's by the window}
  - {ask: Would you like first class? | Do you want to upgrade?, yes: The company is paying | I feel like treating myself, no: I'm on a tight budget | I'm not made of money | Standard does me fine}
  - {ask: Do you have a railcard? | Are you a member? | Do you have a loyalty card?, yes: It's in my wallet | I signed up last spring, no: Mine ran out in May | I keep meaning to get one}
  - {ask: Is the six o'clock train all right? | Would seven in the morning suit you?, yes: I'm an early riser | That gets me there in good time, no: I'll still be in bed | That's far too early | I'd never make it to the station}
  - {ask: Shall I look for a later one? | Would you like a later train?, yes: I won't be out of work by then | I'd never catch that one, no: I can't afford to be late | This one suits me}
  - {ask: Do you need a helmet? | Shall I add a helmet?, yes: Better safe than sorry | I left mine at home, no: I've got my own with me | I never wear one}
  - {ask: Would you like insurance? | Do you want the extra cover?, yes: I'm terribly accident prone | I'd like the peace of mind, no: My bank already covers me | It's a waste of money, conditional_yes: If it's under ten pounds}
  - {ask: Do you need parking? | Will you be bringing a car?, yes: We're driving down | I'll have the van with me, no: We're coming by train | I don't drive}
  - {ask: Do you need a high chair? | Are any children coming?, yes: We're bringing the baby | Our twins are two, no: It's adults only | The kids are staying with their gran}
  - {ask: Would you like a table outside? | Is the terrace all right?, yes: It's too nice to be indoors | We'd enjoy the fresh air, no: It looks like rain | My hay fever is awful | It's freezing out there}
  - {ask: Would you like breakfast included? | Shall I add breakfast?, yes: I can't start the day without it, no: We leave before dawn | I never eat in the morning}
  - {ask: Do you need step-free access? | Would you like assistance at the station?, yes: I use a wheelchair | Stairs are beyond me, no: I get about perfectly well | I can manage stairs}
  - {ask: Shall I have it delivered? | Do you want delivery?, yes: I can't get out of the house | I have no way to collect it, no: I'll pick it up myself | I only live round the corner}
  - {ask: Can you come on Tuesday? | Does Tuesday work for you? | Are you free on Tuesday?, yes: My diary is empty that day | That's my day off, no: I'm away until Thursday | I'm working all that day | I only have weekends free, conditional_yes: If it's after four, middle: I'd need to look at my calendar}
  - {ask: Have you been here before? | Are you an existing patient?, yes: I've been coming for years | You should have me on file, no: I've only just moved here | This is my first visit}
  - {ask: Is it urgent? | Do you need it today?, yes: Water is pouring through the ceiling | It really can't wait, no: There's no rush | Next week would do}
  - {ask: Have you tried restarting it? | Did you switch it off and on?, yes: Three times already | That was the first thing I did, no: I can't find the button | I didn't think of that}
  - {ask: Is it working now? | Did that fix the problem?, yes: I'm back online | The light has gone green, no: The screen is still blank | Same error as before}
  - {ask: Shall I turn the heating up? | Are you cold?, yes: I'm shivering | My feet are like ice, no: It's like an oven in here | I'm nice and snug}
  - {ask: Shall I put the light on? | Do you want the lamp on?, yes: I can't see my book | It's getting gloomy, no: I'm about to go to sleep | It's bright enough}
  - {ask: Would you like the news? | Shall I read the headlines?, yes: I like to keep up with things | I haven't seen a paper today, no: It's all doom and gloom | I heard it on the radio earlier}
  - {ask: Would you like to hear a joke? | Shall I tell you something funny?, yes: I could do with a laugh | I need cheering up, no: I'm not in the mood | Your last one was bad enough}
  - {ask: Shall I remind you? | Would you like a reminder?, yes: I have a memory like a sieve | I'm bound to forget, no: It's written on my calendar | I won't forget}
  - {ask: Would you like to go for a walk? | Do you fancy some fresh air?, yes: I need to stretch my legs | I'll get my coat, no: My feet are killing me | It's pouring outside, conditional_yes: Once the rain stops}
  - {ask: Is your skin very dry? | Would you say that your skin seems dry?, yes: It's like sandpaper | It flakes and itches | I get through tubs of cream, no: It's soft as a baby's | If anything it's oily | My skin is fine}
  - {ask: Is his mouth dry? | Does his mouth seem dry?, yes: His lips are all cracked | He says his tongue sticks to the roof | He's always parched, no: He dribbles if anything | His lips look moist enough}
  - {ask: Have you fallen in the past year? | Have you had any falls?, yes: I took a tumble in March | I slipped in the bath last month | I went over on the ice | I've ended up on the floor twice, no: I'm steady on my feet | The last time was ten years ago | I've always caught myself in time}
  - {ask: Do you get dizzy on standing? | Do you ever feel light-headed?, yes: The room spins when I get up | I have to hold on to the furniture | I see stars, no: My head stays perfectly clear | I jump straight out of bed, conditional_yes: Only if I get up too fast}
  - {ask: Has she lost weight? | Does she seem to have lost weight?, yes: Her clothes are hanging off her | Her rings keep slipping off | She's skin and bone, no: She's put some on | She's been ten stone for years | Her skirts are getting tight, middle: We don't own any scales}
  - {ask: Is swallowing difficult? | Does he cough at meals?, yes: Food goes down the wrong way | He splutters on his tea | Everything has to be mashed, no: He wolfs everything down | It all goes down easily}
  - {ask: "Are you hurt, or was there a knock to the head? | Are you hurt at all? | Did you injure yourself?", yes: My wrist is swelling up | I caught my head on the table | There's blood on my forehead | My hip is agony, no: Only my pride | Not a scratch | I landed on the sofa and I'm fine | No harm done, middle: I'm too shaken to tell}
  - {ask: Is she still on the floor? | Is she still down?, yes: I can't lift her | She's lying where she fell | She can't get up, no: We got her into a chair | She's up and about | She got up by herself}
  - {ask: Are you still on the floor? | Are you unable to get up?, yes: I'm lying in the hall | My legs won't lift me, no: I'm in my armchair now | I pulled myself up}
  - {ask: "Did it start suddenly, in the last day or two? | Did this come on suddenly?", yes: She was fine on Monday | It came out of nowhere | It began this morning | It happened overnight, no: It's crept up over the years | It's been going on for months | It came on little by little}
  - {ask: "Is he suddenly confused, or unusually drowsy? | Does he seem muddled?", yes: He doesn't know where he is | I can barely wake him | He's talking nonsense, no: He's sharp as a tack | He's doing the crossword | He's his usual self}
  - {ask: Is the pain severe? | Is it very painful?, yes: It's unbearable | I could scream | It's the worst I've ever had, no: It's only a niggle | It's more of a dull ache | I can live with it}
  - {ask: Do you go whole days without company? | Are you often alone?, yes: I only ever see the postman | Nobody comes from one week to the next | The television is all I have, no: My daughter pops in daily | The house is always full | I live with my son}
  - {ask: Do you have a fever? | Have you got a temperature?, yes: I'm burning up | The thermometer says thirty-nine | I keep sweating and shivering, no: It read normal this morning | My forehead is quite cool, middle: I haven't got a thermometer}
  - {ask: Is the skin broken or sore? | Are there any sores?, yes: There's a raw patch on her heel | It's weeping a little, no: The nurse checked and it's all intact | There isn't a mark on her}
  - {ask: Do the tablets have side effects? | Does your medicine make you feel unwell?, yes: They turn my stomach | I'm woozy after taking them, no: They agree with me | I feel better for them}
  - {ask: Are you close to breaking point? | Is it getting too much for you?, yes: I'm at the end of my tether | I cry every night | I don't know how much more I can take, no: I'm coping | I'm tired but I manage | I get plenty of help}
  - {ask: Have you had thoughts of suicide? | Have you thought of harming yourself?, yes: It has crossed my mind | Some nights I hope not to wake up | They'd be better off without me, no: I have too much to live for | I'd never do such a thing, middle: I'd rather not talk about it}
  - {ask: Is there any trouble passing water? | Does it hurt when you go to the toilet?, yes: It stings | It only comes in dribbles | It burns like anything, no: The waterworks are fine | It all flows as it should}
  - {ask: Did you sleep well? | Are you sleeping all right?, yes: Like a log | I was out for nine hours, no: I tossed and turned | I saw every hour on the clock, middle: Some nights are better than others}
  - {ask: Have you taken your tablets? | Did you have your medicine today?, yes: I had them with breakfast | Today's box is empty, no: It slipped my mind | I've run out, middle: I can't remember whether I did}
  - {ask: Does exercise make you unwell? | Do you get breathless on the stairs?, yes: I'm puffing after a few steps | I have to sit down halfway, no: I walk two miles a day | I run up them}
  - {ask: Do you smoke? | Are you a smoker?, yes: Twenty a day | I'm trying to give up, no: I quit in the eighties | I've never touched a cigarette}
  - {ask: Do you have any allergies? | Are you allergic to anything?, yes: Penicillin brings me out in a rash | Nuts make my throat swell, no: I can eat anything | Nothing has ever disagreed with me}

# No answer to any question.
no_answers: >-
  Pardon? | Sorry? | What? | What was that? | Say that again | Come again? | Eh? | Huh? |
  I didn't catch that | I didn't hear you | Could you repeat the question? | Speak up | Slow down |
  What do you mean? | I don't understand | I don't understand the question | Why do you ask? |
  Who are you? | Is this a robot? | Can you hear me? | Hello? | Hello | Good morning | Hi there |
  Hang on | Wait a moment | One second | Just a minute | Let me find my glasses | Bear with me |
  There's someone at the door | Hold on, the phone is ringing | Get down, you silly dog |
  Margaret, have you seen my keys? | Not you, I was talking to my husband | Help | Start again |
  Go back | What can you do? | I want to speak to a person | Be brief | Tell me a joke |
  What's the weather like? | What time is it? | Read me the news | How much does that cost? |
  What are my options? | What's on the menu? | Which platform is it? | How long does it take? |
  When is the next train to Berlin? | I'd like to ask about something else | Where is the toilet? |
  Um | Uh | Er | Hmm | Mm | Ah | Oh | Well | So | And | The | You | I | It | A | But | Um, uh |
  I, er | Well, I | It's, um | And then the | So the thing | I was going to | If the | Oh dear |
  Thanks for watching | Please subscribe | Subtitles by the community | [Music] | (coughs) |
  [BLANK_AUDIO] | (laughs) | Ha ha | Ahem | Achoo | Shh | La la la | Blah blah blah | Beep | ... |
  And now the sport | Police are appealing for witnesses | We'll be right back after the break |
  Add the flour and stir gently | He shoots, he scores | The train at platform two is delayed |
  Testing, testing | One two three | Banana | Purple monkey dishwasher | Forty-two | Elephant |
  Guten Tag | Qué pasa | The cat is on the windowsill | My grandson plays the trumpet |
  There's a robin in the garden | Paris is the capital of France | That clock needs winding

ask_daily_drinks:
  direct: How much {person.do} {person.who} drink a day?
  softened: Roughly how much {person.do} {person.who} drink in a day?
  indirect: What might {person.who} drink on an ordinary day?
  details:
    - Let's look at it together. Tea, coffee, milk, juice and soup all count.
ask_dry_skin:
  direct: Is {person.their} skin very dry?
  softened: Does {person.their} skin seem very dry?
  indirect: Would you say that {person.their} skin seems very dry?
  details:
    - Thank you, that gives me a picture.
ask_dry_mouth:
  direct: Is {person.their} mouth dry?
  softened: Does {person.their} mouth seem dry?
  indirect: Would you say that {person.their} mouth is often dry?
  details:
    - The lips and tongue can tell us something too.
ask_confused:
  direct: "{person.are} {person.they} suddenly confused, or unusually drowsy?"
  softened: "{person.do} {person.they} seem suddenly confused, or unusually drowsy?"
  indirect: Would you say {person.they} {person.are} suddenly confused, or unusually drowsy?
  details:
    - This next one is only to be on the safe side.
drinking_warning:
  act: Obligate
  warning: If there is dizziness, or very little or dark urine, call the doctor today.
drinking_advice:
  act: Advise
  direct: Aim for six to eight drinks a day.
  softened: It would be good to aim for six to eight drinks a day.
  indirect: Most older people do well on six to eight drinks a day.
  details:
    - That is at least a litre and a half, and small sips through the day are easier than big glasses.
    - Thirst fades with age, so it helps to drink by the clock and to keep a full cup within reach.
  warning: If a doctor has limited fluids, keep to that limit.
drinking_tip_1:
  act: Advise
  direct: Choose drinks that {person.they} would enjoy.
  softened: You could choose drinks that {person.they} would enjoy.
  indirect: A drink that {person.they} would really enjoy might go down more easily.
  details:
    - Milky drinks, squash and soup are all good, though alcohol doesn't count.
    - Jelly, yoghurt and juicy fruit such as melon add water too.
drinking_tip_2:
  act: Advise
  direct: Make drinks a shared habit, such as tea together each afternoon.
  softened: You could make drinks a shared habit, such as tea together each afternoon.
  indirect: A cup of tea together each afternoon might make a nice habit.
  details:
    - People tend to drink more in company, without being reminded.
    - A light cup with a big handle can make it easier as well.
drinking_signs:
  direct: Dry skin, a dry mouth, dark urine and tiredness can be signs of drinking too little.
  details:
    - They can have other causes too, so only a doctor can say for certain.
drinking_why:
  direct: Thirst fades with age, and too little fluid makes falls, infections and confusion likelier.
  details:
    - Some people also drink less because they worry about reaching the toilet.
drinking_doctor:
  act: Obligate
  warning: Call the doctor today for dizziness, or very little or dark urine. For sudden confusion, call {emergency_number}.

ask_daily_meals:
  direct: What {person.do} {person.who} eat in a day?
  softened: Roughly what {person.do} {person.who} eat in a day?
  indirect: What might {person.who} eat on an ordinary day?
  details:
    - Let's look at it together. Snacks count as well as meals.
ask_losing_weight:
  direct: "{person.have} {person.they} lost weight?"
  softened: "{person.do} {person.they} seem to have lost weight?"
  indirect: Would you say {person.they} {person.have} lost some weight?
  details:
    - Loose clothes or rings often show it before the scales do.
ask_coughs_at_meals:
  direct: Is swallowing difficult?
  softened: Does swallowing seem difficult?
  indirect: Would you say that swallowing has become difficult?
  details:
    - Coughing at meals can mean trouble with swallowing.
swallowing_warning:
  act: Obligate
  warning: Call the doctor today about the swallowing. Until then, eat and drink slowly, sitting upright.
swallowing_caveat:
  act: Obligate
  warning: If there is coughing or spluttering at meals, call the doctor today.
weight_warning:
  act: Obligate
  warning: See a doctor this week about the weight loss.
eating_advice:
  act: Advise
  direct: Go for small meals and snacks, five or six times a day.
  softened: You could try small meals and snacks, five or six times a day.
  indirect: Small meals and snacks, five or six times a day, often go down better.
  details:
    - A full plate can put off a small appetite, while a favourite dish can tempt it back.
    - Eggs, cheese, full-fat milk and yoghurt pack a lot into a few mouthfuls.
  warning: Keep to any diet that a doctor has set.
eating_tip_1:
  act: Advise
  direct: Share meals when you can.
  softened: It could help to share meals when you can.
  indirect: Food often tastes better in company.
  details:
    - An unhurried meal at a table, with someone to talk to, is usually a bigger one.
    - A lunch club or a meal delivery service can help on other days.
eating_tip_2:
  act: Advise
  direct: Have a dentist check {person.their} mouth and teeth.
  softened: It might be worth having a dentist check {person.their} mouth and teeth.
  indirect: A dentist's look at {person.their} mouth and teeth can be worthwhile.
  details:
    - Sore gums or loose dentures put many people off their food.
    - Softer dishes, such as stew or porridge, are easier meanwhile.
eating_signs:
  direct: Loose clothes, tiredness and slow healing can be signs of eating too little.
  details:
    - Losing weight without trying is not a normal part of ageing.
eating_why:
  direct: Taste fades with age, and medicines, sore teeth or low spirits can all dull an appetite.
  details:
    - Only a doctor can find the cause in any one person.
eating_doctor:
  act: Obligate
  warning: See a doctor this week about weight loss or a lasting poor appetite, and today if swallowing is hard.

ask_toilet_trouble:
  direct: Is there any pain or blood, or trouble passing water?
  softened: Has there been any pain or blood, or trouble passing water?
  indirect: Have you noticed any pain or blood, or trouble passing water?
  details:
    - This is very common, and nothing to be embarrassed about.
toilet_warning:
  act: Obligate
  warning: Call the doctor today about that.
toilet_advice:
  act: Advise
  direct: Keep drinking and moving, and go at regular times.
  softened: It would help to keep drinking and moving, and to go at regular times.
  indirect: Drinking, moving and going at regular times all tend to help.
  details:
    - Cutting down on drinks tends to make both the bladder and the bowels worse.
    - Fruit, vegetables and oats help the bowels, and less caffeine calms the bladder.
  warning: Keep to any fluid limit, and tell a doctor about a change that lasts.
toilet_tip_1:
  act: Advise
  direct: Keep the way to the toilet clear and lit.
  softened: You could keep the way to the toilet clear and lit.
  indirect: A clear, well-lit way to the toilet makes things easier.
  details:
    - Clothes that undo easily save precious seconds as well.
    - A commode by the bed can spare a walk at night.
toilet_tip_2:
  act: Advise
  direct: Ask to see a continence nurse.
  softened: You could ask to see a continence nurse.
  indirect: A continence nurse can often do a great deal.
  details:
    - They deal with this every day, and can suggest exercises and pads.
    - The doctor's surgery can put you in touch with one.
toilet_signs:
  direct: Stinging, fever, blood or a sudden change in habit are signs that need a doctor.
toilet_why:
  direct: Muscles weaken with age, and medicines, infections or sitting a lot can add to it.
  details:
    - Only a doctor can find the cause in any one person.
toilet_doctor:
  act: Obligate
  warning: Call the doctor today for pain, blood, fever, or being unable to pass water.

what_counts:
  direct: Water, tea, coffee, milk, juice and soup all count. Alcohol doesn't.
  details:
    - The best drink is whichever one actually gets drunk.
alcohol:
  act: Advise
  direct: Keep alcohol small and occasional. It upsets sleep and balance.
  softened: Alcohol is best kept small and occasional, as it upsets sleep and balance.
  indirect: Sleep and balance are usually better when alcohol is small and occasional.
  details:
    - It goes further in an older body, and it doesn't count as fluid.
    - A doctor can help anyone who finds it hard to cut down, and won't judge.
  warning: Ask a pharmacist whether it mixes with any medicines.

ask_nights:
  direct: What are {person.their} nights like?
  softened: What are {person.their} nights usually like?
  indirect: How might an ordinary night go for {person.them}?
  details:
    - Poor sleep and tiredness can make everything else feel harder.
ask_how_long:
  direct: How long has it gone on?
  softened: Roughly how long has it been going on?
  indirect: How long would you say it has been going on?
  details:
    - Thank you, that helps me to know what to suggest.
sleep_advice:
  act: Advise
  direct: Keep regular hours, and avoid caffeine after lunch.
  softened: You could try regular hours, and no caffeine after lunch.
  indirect: Regular hours, and no caffeine after lunch, often bring better nights.
  details:
    - Daylight in the morning sets the body's clock, and any nap is best kept short and early.
    - A quiet last hour, and a dark bedroom that is not too warm, make it easier to drop off.
sleep_tip_1:
  act: Advise
  direct: When sleep won't come, do something quiet until drowsy.
  softened: When sleep won't come, it could help to do something quiet until drowsy.
  indirect: When sleep won't come, something quiet often brings drowsiness back.
  details:
    - Watching the clock only makes the night seem longer.
    - A lamp within reach makes it safer to get up in the dark.
sleep_tip_2:
  act: Advise
  direct: Skip alcohol and heavy meals late in the evening.
  softened: You could skip alcohol and heavy meals late in the evening.
  indirect: Evenings without alcohol or a heavy meal tend to bring sounder sleep.
  details:
    - A nightcap may help with dropping off, but it breaks up the rest of the night.
    - Having most drinks earlier in the day means fewer trips to the toilet.
  warning: Ask a pharmacist or doctor before trying any sleeping remedy.
sleep_signs:
  direct: Lighter sleep is normal with age. Being sleepy all day, or loud snoring with pauses, is worth a doctor's look.
sleep_why:
  direct: Sleep gets lighter with age, and pain, worry, naps or medicines can all break it.
  details:
    - Only a doctor can find the cause in any one person.
sleep_doctor:
  act: Obligate
  warning: See a doctor about sleep trouble or tiredness that lasts for weeks.

ask_pain_site:
  direct: Where does it hurt?
  softened: Whereabouts does it hurt?
  indirect: Where would you say it hurts most?
  details:
    - I'm sorry to hear about the pain.
ask_severe_pain:
  direct: Is the pain both sudden and severe?
  softened: Does the pain seem both sudden and severe?
  indirect: Would you say the pain is both sudden and severe?
  details:
    - Pain is wearing, so let's make sure first that it can wait.
lasting_pain_warning:
  act: Obligate
  warning: See a doctor this week about pain that lasts more than a few days.
pain_advice:
  act: Advise
  direct: Take things gently, and change position often.
  softened: It could help to take things gently, and change position often.
  indirect: Taking things gently, and changing position often, tends to ease pain.
  details:
    - For stiff joints and muscles, a wrapped warm pack and a little movement often do more than bed rest.
    - Pain is not something that anyone has to put up with because of their age.
  warning: Ask a pharmacist before taking painkillers. If it gets worse, call the doctor today.
pain_tip_1:
  act: Advise
  direct: Break jobs into short spells, with rests between.
  softened: You could break jobs into short spells, with rests between.
  indirect: Short spells of activity, with rests between, are often kinder.
  details:
    - Doing too much on a good day tends to bring a bad one after it.
    - Music, company or a hobby can take the mind off it as well.
pain_tip_2:
  act: Advise
  direct: Keep a note of when it hurts, and show the doctor.
  softened: You could keep a note of when it hurts, and show the doctor.
  indirect: A note of when it hurts can be a great help to the doctor.
  details:
    - What makes it better or worse is worth writing down too.
    - The doctor may suggest a physiotherapist.
pain_signs:
  direct: Swelling, heat, fever, or pain that breaks sleep are signs that need a doctor.
  details:
    - Someone who can't say so may show pain by frowning, restlessness or going quiet.
pain_why:
  direct: Pain has many causes, and I can't tell which this is. A doctor can.
pain_doctor:
  act: Obligate
  warning: Call the doctor today if the pain is new, worse, or comes with fever or swelling. If it's sudden and severe, call {emergency_number}.

ask_sore_skin:
  direct: Is any of the skin open, hot, or staying red?
  softened: Does any of the skin look open, hot, or lastingly red?
  indirect: Have you noticed any skin that is open, hot, or staying red?
  details:
    - Older skin is thin, and the heels, hips and bottom are the places to check.
skin_advice:
  act: Advise
  direct: Use an unperfumed moisturiser twice a day.
  softened: You could use an unperfumed moisturiser twice a day.
  indirect: An unperfumed moisturiser twice a day often works well.
  details:
    - It soaks in best just after washing, with warm water and a soap substitute.
    - Patting dry is kinder than rubbing, and short nails do less harm when it itches.
  warning: Keep away from flames, as cream makes fabric burn easily.
skin_tip_1:
  act: Advise
  direct: Change position at least every two hours.
  softened: It would help to change position at least every two hours.
  indirect: A change of position at least every two hours protects the skin.
  details:
    - Sitting or lying in one way for long is what brings on pressure sores.
    - A nurse can arrange a special cushion or mattress.
skin_tip_2:
  act: Advise
  direct: Wear soft, loose clothes, and keep the skin clean and dry.
  softened: It could help to wear soft, loose clothes, and keep the skin clean and dry.
  indirect: Soft, loose clothes, and clean dry skin, make for less itching.
  details:
    - Cotton is gentler than wool, and long sleeves guard against knocks.
    - Very warm rooms and hot baths both dry the skin out.
skin_signs:
  direct: Dryness is common with age. A patch that stays red, a sore, or a changing mole needs a nurse or doctor.
skin_why:
  direct: Skin gets thinner and makes less oil with age, so it dries and tears more easily.
  details:
    - Soap, hot water and central heating all add to it.
skin_doctor:
  act: Obligate
  warning: Have a nurse or doctor look today at any skin that is open, hot or staying red.

ask_feverish:
  direct: Is there a fever, vomiting or diarrhoea?
  softened: Has there been any fever, vomiting or diarrhoea?
  indirect: Have you noticed any fever, vomiting or diarrhoea?
  details:
    - Shivering, or feeling hot to the touch, can mean a fever.
fever_warning:
  act: Obligate
  warning: Call the doctor today.
unwell_advice:
  act: Advise
  direct: Rest, sip drinks often, and let someone know.
  softened: It would be wise to rest, sip drinks often, and let someone know.
  indirect: Rest, frequent sips and a word with someone nearby would all help.
  details:
    - Older people can get worse quickly, so it's good to have somebody look in later.
    - Standing up slowly, and keeping a phone within reach, make things safer meanwhile.
  warning: Keep to any fluid limit. If it gets worse or is no better tomorrow, call the doctor.
unwell_tip_1:
  act: Advise
  direct: Keep warm, and try light food.
  softened: It could help to keep warm, and try light food.
  indirect: Warmth and a little light food often help.
  details:
    - Soup, toast or yoghurt is enough until the appetite comes back.
    - Drinking matters more than eating for a day or two.
unwell_tip_2:
  act: Advise
  direct: Ask a pharmacist what is safe to take.
  softened: You could ask a pharmacist what is safe to take.
  indirect: A pharmacist would know what is safe to take.
  details:
    - Some shop remedies don't mix with prescribed medicines.
    - Having the list of medicines to hand makes the call quicker.
unwell_signs:
  direct: Fever, not drinking, or getting weaker are signs that need a doctor today.
  warning: For sudden confusion or trouble breathing, call {emergency_number}.
unwell_why:
  direct: I can't tell what is causing it. A doctor can.
unwell_doctor:
  act: Obligate
  warning: Call the doctor today for fever, vomiting, dizziness or getting weaker. For sudden confusion or trouble breathing, call {emergency_number}.

ask_medicine_trouble:
  direct: What's hardest about the medicines?
  softened: What seems hardest about the medicines?
  indirect: What would you say is hardest about the medicines?
  details:
    - Many people find medicines hard to keep up with, for all sorts of reasons.
ask_side_effects:
  direct: Do they cause side effects?
  softened: Do they seem to cause side effects?
  indirect: Would you say that they cause side effects?
  details:
    - Some medicines make people dizzy, drowsy or sick.
side_effects_warning:
  act: Obligate
  warning: Tell the doctor or pharmacist about the side effects today.
medicines_advice:
  act: Advise
  direct: Ask a pharmacist to review the medicines and make them easier to take.
  softened: You could ask a pharmacist to review the medicines and make them easier to take.
  indirect: A pharmacist's review can often make medicines easier to take.
  details:
    - They can offer a weekly pill box, easier packaging or a liquid, and explain what each one is for.
    - Taking them with a daily habit, such as breakfast, makes them easier to remember.
  warning: Don't stop, crush or double any medicine without asking first.
medicines_tip_1:
  act: Advise
  direct: Tick each dose off on a chart.
  softened: You could tick each dose off on a chart.
  indirect: A chart with a tick for each dose takes away the doubt.
  details:
    - It works best kept beside the medicines, with a pen tied to it.
    - An alarm on a clock or phone can be the prompt.
medicines_tip_2:
  act: Advise
  direct: Keep one up-to-date list, and take it to every appointment.
  softened: You could keep one up-to-date list, and take it to every appointment.
  indirect: One up-to-date list is a great help at every appointment.
  details:
    - Vitamins and anything bought in a shop belong on it too.
    - Any dislike of a medicine is worth telling the doctor, as there is often another choice.
  warning: Never hide medicine in food without a doctor's agreement.
medicines_signs:
  direct: Leftover tablets can be a sign of missed doses. New dizziness or drowsiness can be a side effect.
  details:
    - A pharmacist can check both.
medicines_why:
  direct: Older bodies clear medicines more slowly, and the more there are, the easier a mix-up is.
medicines_doctor:
  act: Obligate
  warning: Call a doctor or pharmacist today about side effects or missed doses. If too much was taken, call {emergency_number}.
missed_dose:
  act: Advise
  direct: Ask a pharmacist or doctor today what to do.
  softened: It would be best to ask a pharmacist or doctor today what to do.
  indirect: A pharmacist or doctor can say what to do, and today is the time to ask.
  details:
    - The right thing differs from one medicine to another, and the leaflet in the box often says.
    - A weekly pill box shows at a glance whether a dose has been taken.
  warning: Don't take an extra dose to make up for it.

senses:
  act: Advise
  direct: Book a hearing or sight test. A lot can be put right.
  softened: It would be worth booking a hearing or sight test, as a lot can be put right.
  indirect: A hearing or sight test often finds something that can be put right.
  details:
    - It may be as simple as ear wax, a flat battery or old glasses.
    - Good light, and facing whoever is speaking, help meanwhile.
  warning: A sudden change needs a doctor at once.
washing:
  act: Advise
  direct: Pick a calm time, warm the room, and go one step at a time.
  softened: It could help to pick a calm time, warm the room, and go one step at a time.
  indirect: A calm time, a warm room and one step at a time often make it easier.
  details:
    - A wash at the basin is enough on most days, and loose clothes are easier to manage.
    - An occupational therapist can arrange a seat, rails and dressing aids.

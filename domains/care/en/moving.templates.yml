ask_fallen_lately:
  direct: "{person.have} {person.who} fallen in the past year?"
  softened: "{person.have} {person.who} had any falls in the past year?"
  indirect: Might {person.who} have had any falls in the past year?
  details:
    - Feeling unsteady is common, and a lot can be done about it.
ask_dizzy:
  direct: "{person.do} {person.they} get dizzy on standing?"
  softened: "{person.do} {person.they} ever get dizzy on standing?"
  indirect: Would you say {person.they} can get dizzy on standing?
  details:
    - Some people feel giddy as they get out of bed or a chair.
fallen_warning:
  act: Obligate
  warning: Tell a doctor about any fall, and ask for a falls check.
dizzy_warning:
  act: Obligate
  warning: See a doctor this week about the dizziness, and always stand up slowly.
falls_advice:
  act: Advise
  direct: Clear away rugs and clutter, and keep rooms well lit.
  softened: It would help to clear away rugs and clutter, and keep rooms well lit.
  indirect: Good light, and floors free of rugs and clutter, prevent a lot of falls.
  details:
    - Slippers that fit and grip matter too, as does a night light on the way to the toilet.
    - Grab rails by the bath and on the stairs give something firm to hold.
falls_tip_1:
  act: Advise
  direct: Ask about a strength and balance class.
  softened: You could ask about a strength and balance class.
  indirect: A strength and balance class makes many people steadier.
  details:
    - Twice a week is enough to make a difference within a few months.
    - A doctor or physiotherapist will know of one that suits.
falls_tip_2:
  act: Advise
  direct: Have {person.their} eyes and medicines checked, and get an alarm to wear.
  softened: You could have {person.their} eyes and medicines checked, and get an alarm to wear.
  indirect: A check of {person.their} eyes and medicines, and an alarm to wear, can bring peace of mind.
  details:
    - Old glasses and tablets that cause drowsiness are behind many falls.
    - A pendant alarm brings help even when the phone is out of reach.
falls_signs:
  direct: Holding on to furniture, dizziness and near misses are signs that a fall is likelier.
  details:
    - Falls are common, but they are not just a part of getting older.
falls_why:
  direct: Weaker legs, poorer sight, medicines and dips in blood pressure can all upset balance.
  details:
    - Only a doctor can find the cause in any one person.
falls_doctor:
  act: Obligate
  warning: Tell a doctor about every fall. For an injury, a knock to the head, or no way up, call {emergency_number}.

ask_injured:
  direct: "{person.are} {person.who} hurt, or was there a knock to the head?"
  softened: "{person.are} {person.who} hurt at all, or was there a knock to the head?"
ask_still_down:
  direct: "{person.are} {person.they} still on the floor?"
after_a_fall:
  act: Advise
  direct: Rest for a while, and let someone know.
  softened: It would be wise to rest for a while, and let someone know.
  indirect: A rest, and a word with someone nearby, would be wise.
  details:
    - A fall shakes anyone, and aches can take some hours to show.
    - It helps the doctor to know where it happened and what came just before.
  warning: Tell the doctor today. For new pain, drowsiness or sickness, call {emergency_number}.

ask_activity:
  direct: How active {person.are} {person.who} now?
  softened: Roughly how active {person.are} {person.who} at the moment?
  indirect: What might an ordinary day's activity be for {person.them}?
  details:
    - Housework, gardening and walking to the shops all count.
ask_unwell_on_effort:
  direct: Does gentle effort make {person.them} dizzy or unwell?
  softened: Does gentle effort ever make {person.them} dizzy or unwell?
  indirect: Would you say that gentle effort can make {person.them} dizzy or unwell?
  details:
    - I have one more question, to be on the safe side.
effort_warning:
  act: Obligate
  warning: See a doctor this week, before doing any more exercise. For chest pain, call {emergency_number}.
exercise_advice:
  act: Advise
  direct: Start with five or ten minutes of walking a day, and build up.
  softened: You could start with five or ten minutes of walking a day, and build up.
  indirect: Five or ten minutes of walking a day is a good start to build on.
  details:
    - The aim in time is about half an hour on five days a week, at a pace that still allows talking.
    - Where walking is hard, marching the feet and lifting the arms while seated counts too.
  warning: Stop if there is pain or dizziness.
exercise_tip_1:
  act: Advise
  direct: Practise standing up from a firm chair, a few times a day.
  softened: You could practise standing up from a firm chair, a few times a day.
  indirect: Standing up from a firm chair a few times a day is good practice.
  details:
    - It strengthens the very muscles that keep a person independent.
    - The chair should stand against a wall, with something steady to hold.
  warning: Stop if there is pain or dizziness.
exercise_tip_2:
  act: Advise
  direct: Find a class, or someone to walk with.
  softened: You could find a class, or someone to walk with.
  indirect: A class, or someone to walk with, makes it easier to keep going.
  details:
    - Tai chi, dancing and seated exercise groups all welcome beginners.
    - Whatever is enjoyable is the thing most likely to last.
exercise_signs:
  direct: Feeling warmer and breathing a little faster is normal. Pain or dizziness is a sign to stop.
exercise_why:
  direct: Moving keeps muscles, bones and balance strong, and it helps sleep and mood.
  details:
    - Muscle fades quickly with rest, but it can be built up at any age.
exercise_doctor:
  act: Obligate
  warning: Ask a doctor first if there is a heart or lung condition, a recent fall, or dizziness.

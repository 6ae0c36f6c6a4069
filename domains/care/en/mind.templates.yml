ask_sudden_confusion:
  direct: Did it start suddenly, in the last day or two?
  softened: Did this come on suddenly, in the last day or two?
  indirect: Would you say this came on suddenly, in the last day or two?
  details:
    - Changes in memory are a worry, and how fast they came matters most.
ask_lapses:
  direct: What {person.do} {person.who} forget?
  softened: What sort of thing {person.do} {person.who} forget?
  indirect: What sort of thing tends to slip {person.their} mind?
  details:
    - An example or two from everyday life would help.
confusion_warning:
  act: Obligate
  warning: For any sudden confusion, call {emergency_number}.
memory_advice:
  act: Advise
  direct: Keep a steady routine, and write things in one place.
  softened: It could help to keep a steady routine, and write things in one place.
  indirect: A steady routine, and one place to write things down, often help.
  details:
    - A large calendar, and a fixed spot for keys and glasses, take the load off the memory.
    - Forgetfulness has many causes, and several of them can be treated.
  warning: If it affects daily life, see a doctor.
memory_tip_1:
  act: Advise
  direct: Take one thing at a time, without hurry or testing.
  softened: It could help to take one thing at a time, without hurry or testing.
  indirect: One thing at a time, without hurry or testing, tends to go better.
  details:
    - Being corrected is upsetting, while a gentle prompt often does the trick.
    - Labels on cupboards and a clock that shows the day can help too.
memory_tip_2:
  act: Advise
  direct: Stay active and sociable, and have {person.their} hearing checked.
  softened: It could help to stay active and sociable, and have {person.their} hearing checked.
  indirect: Activity, company and a hearing check all support the memory.
  details:
    - What was never properly heard can't be remembered.
    - Music and old photographs are often enjoyed even when much else is hard.
memory_signs:
  direct: Mislaying things is common. Getting lost, or struggling with familiar tasks, is worth a doctor's look.
  details:
    - Only a doctor can say what is behind it.
memory_why:
  direct: Poor sleep, low mood, medicines and illness can all affect memory. Only a doctor can find the cause.
memory_doctor:
  act: Obligate
  warning: See a doctor if memory affects daily life. For sudden confusion, call {emergency_number}.

ask_days_alone:
  direct: "{person.do} {person.who} go whole days without company?"
  softened: "{person.do} {person.who} ever go whole days without company?"
  indirect: Would you say {person.who} can go whole days without company?
  details:
    - Loneliness is hard, and it's far more common than people let on.
loneliness_advice:
  act: Advise
  direct: That's hard. Arrange one regular call or visit each week.
  softened: That's hard. You could arrange one regular call or visit each week.
  indirect: That's hard. One regular call or visit each week can make a real difference.
  details:
    - A fixed time gives both people something to look forward to.
    - Others often hold back for fear of intruding, and are pleased to be asked.
befriending:
  act: Advise
  direct: Ask the doctor's surgery about a befriending service.
  softened: You could ask the doctor's surgery about a befriending service.
  indirect: The doctor's surgery may know of a befriending service.
  details:
    - A volunteer then rings or visits every week, just for a chat.
    - It's usually free, and they try to match people by their interests.
loneliness_tip_1:
  act: Advise
  direct: Try a lunch club, a choir or a library group.
  softened: You could try a lunch club, a choir or a library group.
  indirect: A lunch club, a choir or a library group can be a good place to start.
  details:
    - The first visit is the hardest, and the organiser will often meet a newcomer at the door.
    - Many of them can arrange transport as well.
loneliness_tip_2:
  act: Advise
  direct: Get back in touch with one old friend.
  softened: You could get back in touch with one old friend.
  indirect: An old friend might be very pleased to be back in touch.
  details:
    - A card or a short call is plenty to begin with.
    - Doing a small favour for a neighbour can start a friendship too.
loneliness_signs:
  direct: Loneliness is common. Losing interest in food, people or hobbies is a sign to tell a doctor.
loneliness_why:
  direct: Losing people, hearing less and getting out less all shrink a circle. It's nobody's fault.
loneliness_doctor:
  act: Obligate
  warning: See a doctor if low spirits last two weeks or more.

ask_dark_thoughts:
  direct: I'm sorry to hear that. {person.have} {person.who} had thoughts of suicide?
  details:
    - It's important to ask this plainly, and any answer is all right.
  again: "{person.have} {person.who} had any thoughts of suicide?"
dark_thoughts_warning:
  act: Obligate
  warning: Talk about it openly with a doctor today. If there are such thoughts, call {emergency_number}.
low_mood_advice:
  act: Advise
  direct: Plan one small, pleasant thing each day, with company if possible.
  softened: You could plan one small, pleasant thing each day, with company if possible.
  indirect: One small, pleasant thing each day, with company if possible, often helps.
  details:
    - The wish to do things tends to come back after doing them, not before.
    - Low mood is not a normal part of ageing, and help works at any age.
  warning: If it has lasted two weeks, see a doctor.
low_mood_tip_1:
  act: Advise
  direct: Get some daylight and a little movement every day.
  softened: It could help to get some daylight and a little movement every day.
  indirect: Daylight and a little movement every day lift many people's spirits.
  details:
    - Even ten minutes by an open window or in a garden counts.
    - Regular meals and bedtimes steady the mood as well.
low_mood_tip_2:
  act: Advise
  direct: Make time to talk it over with someone trusted.
  softened: You could make time to talk it over with someone trusted.
  indirect: Talking it over with someone trusted can be a relief.
  details:
    - Being listened to matters more than being given answers.
    - A doctor can also arrange talking therapy.
low_mood_signs:
  direct: Two weeks of low spirits, poor sleep or lost interest are signs to see a doctor.
low_mood_why:
  direct: Loss, pain, illness and loneliness can all lower the spirits. It isn't weakness.
low_mood_doctor:
  act: Obligate
  warning: See a doctor if it has lasted two weeks. For any thought of suicide, call {emergency_number}.

ask_hardest_part:
  direct: Caring is hard work. What's hardest?
  softened: Caring is hard work. What do you find hardest?
  indirect: Caring is hard work. What would you say weighs on you most?
  details:
    - How you are matters just as much as how they are.
  again: What do you find hardest about caring?
ask_near_breaking:
  direct: Are you close to breaking point?
  softened: Do you feel close to breaking point?
  indirect: Would you say that you're close to breaking point?
  details:
    - That is a lot for one person to carry.
breaking_warning:
  act: Obligate
  warning: Call your doctor or social services today, and say that you need urgent support.
carer_strain_advice:
  act: Advise
  direct: Take a regular break. Ask social services about respite care.
  softened: You could do with a regular break. Social services can tell you about respite care.
  indirect: Every carer needs a regular break, and social services can tell you about respite care.
  details:
    - Feeling tired, cross or guilty is very common, and it doesn't mean that you are failing.
    - Even a few hours to yourself each week make it easier to keep going.
carer_strain_tip_1:
  act: Advise
  direct: Ask a relative or friend to take on one particular job.
  softened: You could ask a relative or friend to take on one particular job.
  indirect: A relative or friend might be glad to take on one particular job.
  details:
    - People find it easier to say yes to the Tuesday shopping than to helping in general.
    - When tempers rise, it's fine to step out for a few minutes, once they are safe.
carer_strain_tip_2:
  act: Advise
  direct: Tell your doctor you're a carer, and try a carers' group.
  softened: You could tell your doctor you're a carer, and try a carers' group.
  indirect: Your doctor and a carers' group would both want to hear from you.
  details:
    - Other carers understand without being told, and know what help there is nearby.
    - Your own sleep, meals and appointments deserve a place in the week.
carer_strain_signs:
  direct: Those feelings are common in carers. Constant exhaustion, anger or tears are signs that you need more support.
carer_strain_why:
  direct: Caring has no clocking-off time, and broken sleep and worry build up. It isn't your fault.
carer_strain_doctor:
  act: Obligate
  warning: See your own doctor if you feel low or exhausted most days, and today if you can't cope.

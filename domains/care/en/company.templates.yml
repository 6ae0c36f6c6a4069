good_morning: {act: MorningGreet, direct: Good morning.}
good_afternoon: {act: AfternoonGreet, direct: Good afternoon.}
good_evening: {act: EveningGreet, direct: Good evening.}
greet_by_name:
  act: PersonalGreet
  direct: Good {part_of_day}, {name}.
how_are_you:
  act: AskWellBeing
  direct: How are you?
  softened: How are you feeling?
  indirect: How are things with you?
farewell_by_name:
  act: PersonalBye
  direct: Goodbye, {name}.
  details:
    - Take good care of yourself.
    - Just say hello when you'd like to talk again.
good_night:
  act: EveningBye
  direct: Good night[, {name}].
  details:
    - Sleep well.
ask_name: What shall I call you?
name_learnt:
  act: PersonalGreet
  direct: Hello, {name}.
  details:
    - I'll call you that for the rest of our talk.
your_name_is: You're {name}.
name_unknown: You haven't told me your name, but you're welcome to.
name_not_learnt:
  act: Acknowledge
  direct: Never mind, we can do without a name.

good_to_hear:
  act: ShareJoy
  direct: That's good to hear.
  details:
    - Long may it last.
still_get_checked:
  act: Obligate
  warning: Even if it has passed, it needs checking. Unless I misunderstood you, please call {emergency_number} now.
ask_about_plans:
  act: AskPlans
  direct: That's good. What are your plans?
  softened: That's good to hear. Have you anything planned?
  details:
    - A good day is worth making the most of.
feel_so_so:
  act: AskMood
  direct: Some days are like that. What's on your mind?
  softened: Some days are like that. What's been on your mind?
  details:
    - It can help to put it into words, however small it seems.
ask_reason:
  act: RequestReasonForEmotion
  direct: I'm sorry to hear that. What's making you sad?
  softened: I'm sorry to hear that. What has brought it on?
  indirect: I'm sorry to hear that. What might be behind it, if you'd like to say?
  details:
    - There's no hurry, so take all the time you need.
  again: What has been getting you down?
console:
  act: Console
  direct: That sounds hard.
  details:
    - Anyone can have a low day, and there's nothing weak about saying so.
cheer_up:
  act: CheerUp
  direct: Ring someone you like, or get some daylight. It often helps.
  softened: Ringing someone you like, or getting some daylight, could help.
  indirect: People often feel a bit lighter after some daylight, or a call with someone they like.
  details:
    - One small thing to look forward to can change a whole day.
    - It could be a favourite song, a warm drink or some old photographs.
  warning: If it lasts two weeks, tell a doctor.
grieving:
  act: Console
  direct: I'm so sorry. Missing someone dear is very hard. Talk about them with someone who knew them.
  softened: I'm so sorry. Missing someone dear is very hard. It might help to talk about them with someone who knew them.
  indirect: I'm so sorry. Missing someone dear is very hard. Many find comfort in talking with someone who knew them.
  details:
    - Grief has no timetable, and it often comes in waves.
    - A doctor can put you in touch with bereavement support, however long ago it was.
calm:
  act: Console
  direct: Worry is tiring. Slow, gentle breaths help, and so does telling someone you trust.
  softened: Worry is tiring. You could try slow, gentle breaths, and telling someone you trust.
  indirect: Worry is tiring. Many people find that slow, gentle breaths help, as does telling someone they trust.
  details:
    - Breathing in for a count of four and out for a count of six is one way.
    - Writing a worry down, with one small step to take, can make it feel smaller.
  warning: If it's there most days, tell a doctor.
feel_cross:
  act: Console
  direct: That sounds frustrating.
  details:
    - It's all right to be cross, and saying it out loud often takes the edge off.
let_down:
  act: Console
  direct: I'm sorry. That's a real disappointment.
  details:
    - It's hard when something you were counting on doesn't happen.
    - Settling on a new day for it can take some of the sting out.
bad_news:
  act: Console
  direct: I'm so sorry. That's a lot to take in.
  details:
    - It can help to talk it over with someone close to you.
want_to_go_home:
  act: Console
  direct: It's hard to feel far from home. Someone nearby will be glad to sit with you, if you ask.
  details:
    - I'd gladly hear about home, too.
feel_tired:
  act: Advise
  direct: A short rest should help.
  softened: A short rest might do you good.
  indirect: A short rest often works wonders.
  details:
    - Half an hour is enough, so that it doesn't spoil the night.
  warning: If you're tired most days, tell a doctor.
scam:
  act: Obligate
  direct: That may be a scam.
  details:
    - These people are very convincing, and it's no fault of yours.
    - A real bank never asks for a PIN, or asks you to move money.
  warning: Give no money or details. If you already have, call your bank now, on the number on your card.
# For what comes next in a chat, when it fits no intent. They claim no more than having heard.
listening:
  act: Acknowledge
  direct: [I see. Do go on., I see. Tell me more., Go on. I'm listening.]
listening_kindly:
  act: Console
  direct: [I'm sorry. That can't be easy., That sounds hard. I'm listening.]
  details:
    - Take as long as you like.
listening_gladly:
  act: ShareJoy
  direct: [That sounds lovely., How nice.]
  details:
    - Do tell me more, if you'd like to.
listening_after_advice:
  act: Acknowledge
  direct: I see. My advice is only general, and a nurse or doctor can fit it to that.
feel_bored:
  act: CheerUp
  direct: Try a puzzle, a short walk or a phone call. Or ask me for a joke.
  softened: You could try a puzzle, a short walk or a phone call. Or ask me for a joke.
  indirect: A puzzle, a short walk or a phone call can brighten things. So might a joke, if you ask me.
  details:
    - Picking up an old hobby for ten minutes is often enough to get going.
tell_joke:
  act: CheerUp
  direct:
    - I asked the gardener if he had a minute. He said he had plenty of thyme.
    - The baker retired early. He had made enough dough.
    - The two knitters never quarrelled. They were a very close-knit pair.
    - The clockmaker had a second helping. Then he went back four seconds.
good_news:
  act: ShareJoy
  direct: [That's lovely news!, How wonderful!]
  details:
    - Things like that can brighten a whole week.
    - It's well worth sharing with someone else today, too.
tell_day:
  act: ShareJoy
  direct: [That sounds like time well spent., That sounds a good way to spend the time.]
  details:
    - It's the small things that give a day its shape.
tell_plans:
  act: SimpleMotivate
  direct: [That sounds like a good plan., I hope it goes well.]
  details:
    - It's good to have something in the day to aim for.
no_plans:
  act: SimpleMotivate
  direct: A quiet day is fine too.
  details:
    - A little fresh air or a chat with someone can still lift it.
reminisce:
  act: Acknowledge
  direct: [That's a memory worth keeping., Thank you for telling me about that.]
  details:
    - Family and friends often love to hear stories like that, too.
talk_of_family:
  act: Acknowledge
  direct: [They sound important to you., Thank you for telling me about them.]
  details:
    - The people around us make a great difference to a day.
leave_alone:
  act: Acknowledge
  direct: Of course. Just speak if you need me.
weather_talk:
  act: Acknowledge
  direct: The weather does make a difference to a day.
  details:
    - Ask me for the forecast whenever you like.
want_to_chat:
  act: AskPlans
  direct: Of course. What have you been doing today?
  details:
    - Big things and small things are equally welcome.
ask_how_system_is:
  direct: I'm a program, so I have no feelings or life of my own, but it's kind of you to ask.
  details:
    - I'm ready to listen, whatever is on your mind.
compliment:
  act: AnswerThank
  direct: Thank you. I do my best.
have_problem:
  act: AskTask
  direct: What's the matter?
  softened: Of course. What's on your mind?
  indirect: Of course. What would you like to talk about?
  details:
    - You can ask me about everyday health and care, for yourself or for someone else.
what_worries_you:
  act: AskTask
  direct: What have you noticed?
  softened: What have you noticed about {person.them}?
  indirect: What sort of thing have you been noticing about {person.them}?
  details:
    - It might be to do with eating, drinking, sleep, memory or getting about.
mistreated:
  act: Obligate
  direct: That is not all right, and nobody deserves it.
  warning: Tell someone you trust today, such as a doctor, the manager or social services. If anyone is in danger now, call {emergency_number}.
mistreated_tip_1:
  act: Obligate
  warning: Tell the manager, your doctor or a relative. Social services have a safeguarding team, who take calls in confidence.
mistreated_tip_2:
  act: Obligate
  warning: If nobody listens, tell someone else, or the police. Note down what happened, and when.
scam_tip_1:
  act: Obligate
  warning: Call your bank now, on the number on your card, and tell them what you gave away. They can stop payments.
scam_tip_2:
  act: Obligate
  warning: Hang up on any further calls, tell someone you trust, and report it to the police.
still_tell_someone:
  act: Obligate
  direct: I understand, and it is not your fault.
  warning: Please do tell someone you trust today.
encourage:
  act: SimpleMotivate
  direct: [Good luck with it., One step at a time is enough.]
  details:
    - Small changes add up, and you can ask me again whenever you like.
no_more_tips:
  direct: That's all I can suggest. A nurse or doctor will have more ideas.

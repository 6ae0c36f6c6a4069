# A carer asks about her father, answers at length, and puts a question of her own.
now: 2024-03-07T10:00
turns:
  - user: Hi there, Kristina.
    intent: greet
  - user: There's something I need help with.
    acts: [AskTask]
  - user: Right. Someone told me that the elderly need a lot of fluid, and I don't believe my dad gets enough.
    intent: drinking
    slots: {person: father}
    asks: [daily_drinks]
  - user: There's a mug of tea with his breakfast, and I leave him some squash at midday, though most of it is still there at three. Maybe a small stout after supper, and that's the lot.
    asks: [dry_skin]
    says: his skin
  - user: Not especially. I do rub lotion into his hands, so it's hard to tell. Would that mean he's short of fluid?
    answer: no
    says: signs of drinking too little
    asks: [dry_mouth]
  - user: Okay.
    asks: [dry_mouth]
    never_says: sorry
  - user: I've never looked, to be honest.
    answer: middle
    says: [six to eight drinks, limited fluids]
  - user: I doubt he has anything like that much.
    acts: [Advise]
    says: enjoy
  - user: All right, I'll give that a try.
    says: tea together
  - user: What a good idea. Thanks ever so much.
    acts: [AnswerThank]
  - user: See you soon.
    intent: goodbye

# The same task as terse.yml, in many words.
now: 2024-03-07T09:00
turns:
  - user: Well, to tell you the truth, I have not been sleeping very well lately, and I was wondering whether you might have some advice for me, because it makes the days so long.
    intent: sleep
    asks: [nights]
  - user: I usually go to bed at about ten, after the news, and I read for a little while, but then I wake up again and again, and I often hear the birds before I get back to sleep.
    asks: [how_long]
  - user: Let me think, it started just after my sister came to stay with us in the winter, so I suppose it must be about two months now, or perhaps a little longer than that.
    acts: [Advise]
    says: [regular hours, daylight, see a doctor]
  - user: Thank you very much, that is really very kind of you.
    acts: [AnswerThank]
  - user: Goodbye for now, and I hope we can talk again soon.
    intent: goodbye

# Words that tell whether a pause is the end of a turn. A domain's own turns.yml adds to these.

# A turn does not end in one of these.
unfinished: [
  a, an, the, my, your, our, their, its, another, every,
  and, or, but, because, cause, if, although, unless, whether, than, plus, so that, and then, and so,
  with, without, of, to, from, at, into, onto, via, between, until, as, towards,
  um, uh, er, erm, uhm, you know, i mean, let me think, let me see, hang on, hold on,
  i, i'm, i'd, i'll, i've, we, we're, we'd, we'll, we've, you're, he, he's, she, she's,
  they, they're, it's, that's, there's, what's, very, just, such,
  i'd like, i would like, i want, i need, i get, can i have, could i have, may i have,
  give me, get me, make me, i was, it was, i feel, i think, how about, what about,
  and when, but when, and which, since, by, for, his, only, even, pretty, quite,
  name is, number is, address is, problem is, thing is, i got, i went, i've been, i was wondering,
  is like, was like, and like, and also, and maybe, and well, but well,
  with some, and some, a little, a little bit, with a bit, and a bit, with a lot, and a lot, lots,
]

# Alone, each of these is a whole turn.
answers: [
  yes, yeah, yep, no, nope, yes please, no thanks, no thank you, correct, that's right,
  stop, cancel, repeat, pardon, thanks, thank you, bye, goodbye,
]

# Said over the system, these only show that the user is listening.
backchannels: [
  mhm, mm, mmm, hm, hmm, mmhmm, uh, huh, um, aha, ah, oh, okay, ok, yeah, yes, yep, right, sure,
]

# These stop the system even when they are so faint and short that they might be its own echo.
interruptions: [stop, wait, no, help, cancel, quiet]

# And these are a yes, even then. Recognisers make "yeah" of many a noise.
consents: [yes, yes please]

# For noticing a number that is being dictated.
digits: [zero, oh, one, two, three, four, five, six, seven, eight, nine, double]

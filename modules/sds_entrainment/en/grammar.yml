# What the feature sets need to know of English. Model-written.

# Endings that are words of their own.
clitics: {"n't": not, "'m": be, "'re": be, "'ve": have, "'ll": will, "'d": would, "'s": be}
# Each lemma's irregular forms. A word listed under itself only looks inflected.
lemmas:
  a: an
  be: am is are was were been being ai
  have: has had having
  do: does did done doing
  can: ca cannot
  will: wo
  go: goes went gone going gonna
  get: got gotten
  want: wanna
  say: said
  see: saw seen
  make: made
  take: took taken
  come: came
  give: gave given
  know: knew known
  think: thought
  tell: told
  find: found
  feel: felt
  keep: kept
  sleep: slept
  eat: ate eaten
  drink: drank drunk
  fall: fell fallen
  buy: bought
  bring: brought
  pay: paid
  hear: heard
  mean: meant
  lose: lost
  forget: forgot forgotten
  draw: drew drawn
  run: ran
  sit: sat
  speak: spoke spoken
  write: wrote written
  use: used using uses
  child: children
  man: men
  woman: women
  foot: feet
  good: better best
  bad: worse worst
  i: me
  we: us
  he: him
  they: them
  evening: evening
  news: news
  her: her
  here: here
  his: his
  its: its
  note: note notes
  one: one ones
  these: these
# Patterns tried in order on any other word. The result is a stem that all its forms share.
endings:
  - ['(?<=..)ie[sd]$', y]
  - ['(?<=..[^siu])s$', ""]
  - ['^(.*[aeiouy].*[^e])ed$', '\1']
  - ['^(.*[aeiouy].+)ing$', '\1']
  - ['(?<=..)([bdgmnprt])\1$', '\1']
  - ['(?<=...)e$', ""]

# A referring expression is the run of words after one of these, up to a function word.
determiners: a an the my your his her our their this that these those some any another each every
function_words: >-
  i you he she it we they me him us them be am is are was were been have has had do does did will
  would can could shall should may might must not and or but so if because as than then when where
  which who what how why to of in on at for with from by about above below under underneath over
  between through past towards round around up down out off into until after before like there here
  just now too very really please yes no yeah okay uh um eh ehm erm oh well

# Hedges and discourse markers. The openers count only at the start of a clause.
hedges: >-
  maybe, perhaps, probably, possibly, i think, i guess, i suppose, i reckon, i believe, i mean,
  you know, you see, sort of, kind of, a bit, a little, somewhat, rather, quite, pretty much,
  roughly, approximately, more or less, or so, or something, actually, basically, apparently,
  anyway, honestly, of course, okay, ok, all right, alright, oh, yeah
openers: well, so, right, like, now, look, see, then
# A turn with no act tag is a backchannel if it has only these words.
backchannels: >-
  uh huh uhhuh um umm hum mm mmm hmm mhm mmhmm aha oh ah okay ok right yeah yep aye sure

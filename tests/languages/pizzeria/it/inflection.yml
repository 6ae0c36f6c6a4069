numerals: {feminine: spellout-cardinal-feminine}
changes:
  familiar: {'^vuole$': vuoi, 'a$': i}
liaisons:
  - [alle, 'una\b', verso la]

# The questions that a hint is tried against. The network was trained on these very words.
offer: Would you like {}?
request: "Do you mean: {}?"
# "I'd rather have X" turns an offer down, but among choices it only asks for X.
preferring: ['\b(?:I''d|I would|I|we''d|we would|we) (?:much )?(?:(?:rather|sooner)(?! not)(?: have)?|prefer(?! not))\b', I'd like]

# A question with one of these at its start, or after a comma or a preposition, wants no yes or no.
question_words: [what, what's, when, when's, where, where's, which, who, who's, why, how, how's]
lead_ins: [and, so, but, then, now, for, from, to, at, on, in, by, with, about, roughly]

# Other ways to put a sentence, as a pattern, what replaces it and the level that results. None
# adds or drops a fact. They fill the pool that a template's only wording is exchanged from.
rewrites:
  - ['^((?:For |From |To |At |On )?(?:which|what|how many)(?: \w+){1,2})\?$', 'Could you tell me \1?', 2]
  - ['^((?:For |From |To |At |On )?(?:which|what|how many)(?: \w+){1,2})\?$', 'It would help to know \1.', 3]
  - ['^((?:[^\s,]+ ){0,2}[^\s,]+(?:, [^,]+)* or [^,]+)\?$', 'Would that be \1?', 2]
  - ['^What(?: is|''s) (your [^,]+)\?$', 'Could you tell me \1?', 2]
  - ['^What(?: is|''s) (your [^,]+)\?$', 'It would help to know \1.', 3]
  - ['^(.*)\bdo you want\b(.*)\?$', '\1would you like\2?', 2]
  - ['^Do you (have|know|need) (.+)\?$', 'Do you happen to \1 \2?', 3]
  - ['^Shall I (.+)\?$', 'Would you like me to \1?', 2]
  - ['^((?:what|when|where|which|who|how|is|are|do|does|did|has|have)\b.+)\?$', 'May I ask, \1?', 2]
  - ['^((?:I|we) (?:can''t|cannot|couldn''t|don''t|have no|found no)\b.+)\.$', 'I''m afraid \1.', 2]
  - ['^(?:Please )?((?:ask|say|tell|try|use|bring|take|give|choose|put|come|go) .+)\.$', 'Perhaps you could \1.', 2]
  - ['^(?:Please )?((?:ask|say|tell|try|use|bring|take|give|choose|put|come|go) .+)\.$', 'You may want to \1.', 3]
  - ['^((?:we|your|the|there) .+)\.$', 'You may like to know that \1.', 3]
  - ['^(?:I''m afraid|Unfortunately,|May I ask,|Perhaps you could) (.+)$', '\1', 1]
  - ['^Would you like me to (.+)\?$', 'Shall I \1?', 1]
  - ['^(?:Could|Would) you (?:please )?((?:say|tell|give|repeat) .+)\?$', 'Please \1.', 1]
  - ['^(.*)\bwould you like\b(.*)\?$', '\1do you want\2?', 1]
# Words that keep their capital inside a sentence, and words that are numbers.
capitals: [I, I'm, I'll, I've, I'd]
numbers: [two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, twenty, thirty, forty, fifty, hundred, half, twice]

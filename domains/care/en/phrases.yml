# Regular expressions by which the actions read a turn. Each matches whole words, in any case.

# Someone who is named but is not the one in trouble.
bystander:
  - (\w+|he|she) (says|said|thinks|reckons|tells me|told me|keeps (telling|saying|nagging)|nags me|worries|is worried)( that)?(?= (I|my|me|about me)\b)
  - (\w+|he|she) (has |have )?(died|passed away|passed on|moved away|lives (far|abroad|miles))
  - since (my )?\w+ (went|left)
  - (miss|lost|losing|without) (my )?(late )?\w+
  - (son|daughter|he|she)s? (never|rarely|hardly ever|doesn't|don't) (visit|call|ring|come|phone)s?( me)?
speaker: [I, me, myself, my(?= \w+ \w)]
# The speaker as a witness or a helper.
framing:
  - I('m| am|'ve| have| was| do| really| just| keep| get| getting| been| a bit| so| very| quite| rather)* (think|thought|wonder\w*|worr\w+|concerned|afraid|scared|frightened|anxious|heard|read|notic\w+|suspect|believe|reckon|fear|feel (like|that)|(the|a) (impression|feeling)|(got )?a (problem|question)|found|find|saw|see|look after|care for|visit\w*|want\w*|need|wish|would like|mean|meant|said)
  - I'd like
  - I (don't|do not) (think|know|believe)
  - (can|could|do|should|shall) I
  - I( \w+('t)?){0,3} (get|give|gave|make|help|tell|told|persuade|stop|bring|offer|cook|take|leave|ask)
  - (tell|help|worries|worrying|to|give) me
  - my(?= (\w+ )?$)

person_father: [father, dad, daddy]
person_mother: [mother, mum, mom, mam, mummy]
person_husband: [husband, hubby]
person_wife: [wife]
person_brother: [brother]
person_sister: [sister]
person_son: [son]
person_daughter: [daughter]
person_grandfather: [grandfather, grandad, granddad, grandpa]
person_grandmother: [grandmother, grandma, granny, gran, nan, nana]
person_uncle: [uncle]
person_aunt: [aunt, auntie]
person_partner: [partner]
person_friend: [friend]
person_neighbour: [neighbou?r, resident]
person_man: [he, him, his, himself, gentleman, mr]
person_woman: [she, her, herself, lady, mrs]

body_part:
  - (back|neck|shoulder|arm|elbow|wrist|hand|finger|hip|leg|knee|ankle|toe|joint|ear|eye)s?
  - foot|feet|tooth|teeth|head|stomach|tummy|belly|throat|all over
  - (head|tooth|back|ear)aches?

introduction:
  - name is|name's|call me|calls me|I'm called|I am called|known as|I go by
  - (?:I'm|I am|this is|it's)(?= (?-i:[A-Z]))
# What ends a name, besides punctuation.
end_of_name:
  - and|but|by the way|please|actually|here|speaking|dear|from|now|not|no|nothing|never|none
  - I|you|is|what|why|if|when
title: [Mr, Mrs, Ms, Dr]

# Regular expressions by which the actions read a turn. Each matches whole words, in any case.

# Someone who is named but is not the one in trouble.
bystander:
  - (\w+|he|she) (says|said|thinks|reckons|tells me|told me|keeps (telling|saying|nagging)|nags me|worries|is worried)( that)?(?= (I|my|me|about me)\b)
  - (\w+|he|she) (has |have )?(died|passed away|passed on|moved away|lives (far|abroad|miles))
  - since (my )?\w+ (went|left)
  - (miss|lost|losing|without) (my )?(late )?\w+
  - (son|daughter|he|she)s? (never|rarely|hardly ever|doesn't|don't) (visit|call|ring|come|phone)s?( me)?
speaker: [I, me, myself, my]
# The speaker as a witness or a helper.
framing:
  - I('m| am|'ve| have| was| do| really| just| keep| get| getting| been| a bit| so| very| quite| rather)* (think|thought|wonder\w*|worr\w+|concerned|afraid|scared|frightened|anxious|heard|read|notic\w+|suspect|believe|reckon|fear|feel (like|that)|(the|a) (impression|feeling)|(got )?a (problem|question)|found|find|saw|see|look after|care for|visit\w*|want\w*|need|wish|would like|mean|meant|said)
  - I'd like
  - I('m|'ve| \w+){0,3} about(?= (my )?(\w+ )?$)
  - I('ve| have| had| was| went| came| popped| called)+ (been )?(got )?(an?|round|over|in|to)(?= (\w+ ){0,3}$)
  - I (don't|do not) (think|know|believe)
  - (can|could|do|should|shall) I
  - I( \w+('t)?){0,3} (get|give|gave|make|help|tell|told|persuade|stop|bring|offer|cook|take|leave|ask)
  - me
  - my(?= (\w+ )?$)

person.father: [father, dad, daddy]
person.mother: [mother, mum, mom, mam, mummy]
person.husband: [husband, hubby]
person.wife: [wife]
person.brother: [brother]
person.sister: [sister]
person.son: [son]
person.daughter: [daughter]
person.grandfather: [grandfather, grandad, granddad, grandpa]
person.grandmother: [grandmother, grandma, granny, gran, nan, nana]
person.uncle: [uncle]
person.aunt: [aunt, auntie]
person.partner: [partner]
person.friend: [friend]
person.neighbour: [neighbou?r, resident]
person.man: [he, him, his, himself, gentleman, mr]
person.woman: [she, her, herself, lady, mrs]

# Answers that come unasked, by slot. None of them makes a reply urgent: that is always asked.
denial:
  - (no|not|never|without|\w+n't)( \w+){1,3}
  - (prevent|avoid|stop)( \w+){1,5}
yes.lasting:
  - weeks?|fortnight|months?|years?|ages|always|long time|while
no.lasting:
  - today|yesterday|this morning|last night|tonight|hours?|minutes|(a|one|two|couple of) (day|night)s?
yes.fallen_lately:
  - keeps? (falling|tripping)|fell|fallen|tripped|slipped|went over|had (a|a few|some|several|two|three) (falls?|tumbles?)
yes.dizzy:
  - dizzy|dizziness|giddy|light-?headed
yes.losing_weight:
  - (losing|lost) (\w+ ){0,3}weight|getting (so |very )?thin|hanging off|(are|is|gone|got) (\w+ )?(loose|baggy)
yes.coughs_at_meals:
  - (hard|difficult|trouble|struggles?) (to )?swallow(ing)?|coughs? when
yes.sore_skin:
  - (a|bed|pressure) ?sores?(?! (throat|back|knee|arm|leg))|ulcer|red patch|weeping
words.pressure:
  - (bed|pressure) ?(sores?|ulcers?)|heels?|bottom|in bed all
yes.days_alone:
  - all week|for days|on (my|his|her) own all day
yes.side_effects:
  - makes? (me|him|her) (feel )?(odd|sick|dizzy|drowsy|funny|ill)
yes.toilet_trouble:
  - stings?|burns?|blood|hurts?|infection
yes.feverish:
  - fever(ish)?|temperature|vomiting|being sick|been sick|diarrh\w+
no.still_down:
  - (?<!not )(?<!n't )(got|managed to get|am|I'm|he's|she's|is) (\w+ ){0,2}up(?! (the|at))
words.how_long:
  - for (\w+ ){0,3}(days|weeks|months|years|ages)|(weeks|months|years) now
  - ^(\w+\W+){0,4}(days|weeks|fortnight|months|years|ages)(?=(\W+\w+){0,2}\W*$)
  - (ever )?since (\w+ ){0,2}(yesterday|morning|night|week|month|year|\w+day|Christmas|Easter)
words.daily_drinks:
  - (\d|one|two|three|four|five|six|half a|couple of|few)( \w+){0,3} (cups?|mugs?|glass(es)?|pints?|litres?)
words.lapses:
  - (forget\w*|remember) (\w+ ){0,2}(names?|words?|faces|appointments|what|where|why|who)
  - same (thing|question|story)|over and over|names
words.medicine_trouble:
  - forget\w*|muddled?|mix(es)? up|swallow\w*|spits?|refus\w+
words.pain_site:
  - (back|neck|shoulder|arm|elbow|wrist|hand|finger|hip|leg|knee|ankle|toe|joint|ear|eye)s?
  - foot|feet|tooth|teeth|head|stomach|tummy|belly|throat|all over
  - (head|tooth|back|ear)aches?

too_cold:
  - (?<!not )(?<!n't )(cold|chilly|nippy|freezing|frozen|perishing|parky|brr+|perished|arctic|icebox|fridge|bitter|icy|ice|draughty?|shivering)
  - (daren't|afford|save on)( \w+){0,3} (heat|heating|gas)
  - (not|never|\w+n't|cannot)( \w+){0,4} (warm|hot)|warm (up|me)|(be|were|was|it)( \w+){0,2} warmer
too_hot:
  - hot|warm|boiling|roasting|sweltering|baking|stuffy|heat|oven|muggy|close|melting|sauna|furnace|cool(er)?

# More on a topic that may change the answers to its questions.
worse:
  - worse|worst|sudden\w*|now|today|tonight|this morning|again|severe|agony|unbearable|terrible
  - can't (bear|stand|take|go on|cope)|confused|drowsy|hopeless|no point
question:
  - ((and|so|but|okay|right|well),? )*(what|which|how|where|when|who|should|can|could|would|will|is|are|does|do|any)

# What a remark that fits no intent is about.
body:
  - hurts?|pains?|painful|aches?|sore|sick|ill|unwell|dizzy|faint|numb|swollen|lump|blood|bleed\w*
  - toilet|loo|bowels?|rash|skin|wound|patch|swell\w*|weak|faint|wobbly|cough\w*
  - breath\w*|chest|heart|stomach|throat|tablets?|pills?|fell|fallen|feel (funny|odd|strange)
  - (my|me|his|her) (back|neck|shoulder|arm|hip|leg|knee|ankle|foot|feet|head|tummy)s?
sorrow:
  - sad|miss(es|ed)?|died(?! laughing)|dead|lost|(is|'s|are|all) gone|alone|cry|cried|tears|awful|terrible|horrible|dreadful
  - hard|worst|shame|hate|afraid|upset|never (comes?|came|rings?|calls?|visits?)|nobody|no one
  - grave|cemetery|funeral|crematorium|hospice|my late|(would|\w+'d) have been
joy:
  - lovely|wonderful|beautiful|marvellous|delicious|happy|happiest|proud|fun|best|favourite|grand
  - loved?|enjoy(ed)?|looking forward|can't wait

introduction:
  - name is|name's|call me|calls me|I'm called|I am called|known as|I go by|it's (only |just )?me,(?= (?-i:[A-Z]))
  - (?:I'm|I am|this is|it's)(?= (?-i:[A-Z]))
# What ends a name, besides punctuation.
end_of_name:
  - and|but|by the way|please|actually|here|speaking|dear|from|now|not|no|nothing|never|none
  - I|you|is|what|why|if|when|thanks|thank|yes|okay|don't|it|that|sorry|pardon|oh|well|um|er
title: [Mr, Mrs, Ms, Dr]

# The small words that steer a conversation. `(a|b|) c` stands for `a c`, `b c` and `c`.

yes:
  - (yes|yeah|yep|yup|yea|yah|aye|correct|exactly|absolutely|definitely|certainly|indeed|precisely)
  - (that's|that is|it's|it is) (quite|all|exactly|just|) (right|correct|fine|good|perfect|true)
  - (that's|that is) (it|the one|what I want|what I said)
  - (of course|go ahead|go on then|please do|do it|spot on|why not|by all means|you got it|you bet)
  - (I confirm|confirm|confirmed|I agree|I think so|I believe so|I suppose so|I guess so)
  - (I'm|I am|) afraid so
  - (that would|that'd|that will|that'll) be (fine|good|great|lovely|nice|perfect)
  - (that|) sounds (fine|good|great|lovely|perfect|right)
  - (sure thing|that will do|that'll do|that works|that suits me|go for it|let's do it|do that)
  - (all correct|all good|quite right|you're right|you are right|affirmative)

# A yes only as the whole of a reply to a yes/no question.
weak_yes:
  - (ok|okay|o k|sure|right|alright|all right|fine|good|great|lovely|perfect|very well|very good|no problem)
  - (I|he|she|we|they|it|there) (am|is|are|was|do|does|did|have|has|would|can)
  - (I'll|I will|we'll|we will|let's) (try|do|take) (that|it|that one)
  - (I'll|I will|we'll|we will|let's) give (that|it) a (try|go)
  - (that|it) (works|suits me|will do|is fine|is good) (for me|nicely|fine|)
  - (I guess|I suppose)
  - (a bit|a little|sometimes|often|always|very much|quite a lot)

# What is often left of a yes or a no that was misheard.
scraps_of_yes:
  - (right|sounds|that's it|think so|believe so)
scraps_of_no:
  - (know|now|nope|I'm afraid)

no:
  - (no|nope|nah|never|wrong|incorrect|negative|no way|neither)
  - not (really|at all|quite|exactly|right|correct|yet|now|that|particularly|that I know of)
  - (that's|that is|it's|it is|you're|you are) (all|) (wrong|incorrect)
  - (that's not|that is not|that isn't|it's not) (quite|) (right|correct|it|what I said|what I want)
  - (certainly|definitely|absolutely|of course|I think|I'm afraid|I'd rather|I would rather) not
  - (I don't|I do not) (think|believe) so
  - you (got it wrong|got that wrong|misheard|misunderstood)

# A no only where the clause ends with it.
weak_no:
  - (I|he|she|we|they|it|there) (isn't|aren't|wasn't|don't|doesn't|didn't|haven't|hasn't|wouldn't|can't)
  - (I|he|she|we|they|it|there) (am|is|are|was|do|does|did|have|has|would) not
  - (I'm|he's|she's|it's|we're) not
  - (none|nothing|hardly|rarely)

middle:
  - (I don't|I do not|don't) (really|) (know|remember)
  - (I'm|I am|) not (quite|so|really|) (sure|certain)
  - (I have|I've|) no idea
  - (I can't|I couldn't|hard to) (say|tell|remember)
  - (maybe|perhaps|possibly|dunno|it depends|yes and no)

# A yes to an offer or a read-back, but not to a question about a symptom.
approval:
  - (ok|okay|o k|alright|all right|fine|good|great|lovely|perfect|very well|no problem)
  - (go ahead|go on then|that will do|that'll do)
# Nor are these, if they are all that is said.
murmurs: [right, right you are, sure, I see, uh huh, mm hmm, mhm]
# A no to a question about a symptom.
reassurance:
  - (I'm|I am|I feel|he's|he is|she's|she is|it's|it is|they're|they are|seems|looks) (quite|perfectly|) (fine|ok|okay|alright|all right|good|normal)

# These only start like an answer.
not_answers:
  - no (one|longer|matter|need|wonder|preference|rush|hurry|worries|bother|later than|earlier than)
  - (never mind|wrong with)
  - (I'd|I would) rather not (bother|trouble|call|ring|phone|go|make|worry)

# What a turn leads up to comes after one of these.
conclusions:
  - (but|still|anyway|all the same|even so)
# A value after one of these explains the one before, and does not correct it.
reasons: [because, cos, seeing as]
indifferent:
  - (don't|do not) (really|much|) (mind|care)
  - (doesn't|does not|don't) (really|) matter
  - (whenever|whatever|whichever|no preference|no matter|up to you|you choose|you pick|surprise me)
  - (I'm|I am) (flexible|easy|not fussed|not bothered|not picky)
  - (any|anything|either) (one|) (is fine|will do|would do|works|is good|is okay)
  - any (day|date)
  - what (have you got|do you have|is there|would you suggest|do you suggest)
farewells:
  - (bye|goodbye|good bye|cheerio|cheery bye|ta ra|tara|ta ta|laters|so long|ciao) (now|for now|)
  - (toodle oo|toodle pip|toodles|tatty bye|night night|nighty night|goodnight|good night)
  - (all the best|god bless|take care|mind how you go|see you|see ya|must dash)
# A greeting where the system has just opened the talk, and a goodbye anywhere else.
hello_or_goodbye: [good day, good day to you]
closings:
  - (that's|that is|that was|that will be|that'll be) (all|everything)
  - (that's|that is) (all|everything) (I need|I needed|I wanted|for now|for today)
  - nothing (else|more)
  - no (that's|that is) it
  - I (mustn't|won't|shan't) keep you

hesitations:
  - (um|umm|uh|uhh|er|erm|hmm|hm|mm|ah|oh|oops|sorry|well|actually|I mean|I said|please|ta|dear|love|then)
  - (dearie|my dear|pet|duck|darling|sweetheart|mate|pal|buddy|young man|young lady|ugh|ooh)
thanks:
  - (thanks|thank you|cheers|thx|thanking you)
  - (thanks|thank you|ta) (very much|so much|a lot|ever so|ever so much|a bunch|a million|kindly)
  - (much obliged|much appreciated|many thanks)

negations:
  - (no|not|never|don't|doesn't|didn't|isn't|wasn't|hasn't|haven't|can't|won't|wouldn't|wrong|without)
conditions:
  - (but|if|only|unless|except|provided|as long as|although|though)

corrections:
  - (actually|instead|rather|correction|after all|on second thought|on second thoughts|sorry|wrong)
  - (make|change|switch) (that|it|this|the|my|mine|his|hers|to)
  - (I said|I meant|I mean|should be|changed my mind)
# These say that we misunderstood, rather than that the user has thought again.
insists:
  - (I said|I meant|I mean|I asked for)
# With the name of a slot, these ask to change it.
changes:
  - (change|alter|wrong|different|another|other|not right|not the right|mistake|instead)
go_on:
  - (go on|carry on|what else|anything else|anything more|what more|is there more|is that all|and then)
# Whether "faster" or "too long" is about how we talk, or about what we have offered.
our_speech:
  - (you|your|you're|talk|talking|speak|speaking|say|tell|answer|answers|reply|replies|words)
other_offers:
  - (anything|something|nothing|is there|are there)
  - (faster|quicker|slower|shorter|direct) (one|ones|way|route|option)
# These open a description, which is no command where one was asked for.
subjects:
  - (it|it's|he|he's|she|she's|they|they're|the|my|his|her|there's|I can't|I keep)
# In "change Bonn to Rome", and in "Friday or Saturday".
replacing: [change, replace, switch, swap]
either: [or, or maybe, or perhaps, or on, or at, or a, or an]
no_change:
  - (nothing|never mind|leave it|it's fine|it is fine|it's right|it was right|it's okay)
# Of several things of one name, the best known.
foremost:
  - (big|bigger|biggest|large|larger|largest|main|major|famous|usual|obvious|normal) (one|city|town)
# Between two things that are both wanted, and with one that is wanted as well.
additions:
  - (and|plus|also|then)
one_more:
  - (and a|and an|and one|plus a|plus an|also|too|as well|add a|add an|a second|another)
  - and (my|for|he|she|we|I'll|I'd|I want|can|could|two|three)
  - for (my|him|her|the other)
swaps:
  - (backwards|reversed|swapped|switched|the reverse|in reverse|other direction|reverse direction)
  - (them|those|it|the two|stations|places|cities) (mixed up|muddled|muddled up|confused|crossed)
  - mixed (them|those|it) up
  - (swap|switch|reverse|flip|exchange) (the|) (stations|places|cities|route|order|those two)
  - (swap|reverse|flip) (it|that)
  - the (other|wrong|opposite) way
  - (other|wrong) way (round|around|about)
  - (swap|switch|reverse|flip) (them|those|the two|it round|it around|direction|the direction)
  - (vice versa|opposite direction|back to front)

# What may stand beside a value in a turn that only gives values.
glue:
  - (a|an|the|and|or|but|so|not|no|at|on|in|to|from|for|of|by|with|without|about|around|after|before)
  - (it|it's|is|that|that's|one|just|say|let's say|I think|what about|how about|also|too|add|going|leaving)
  - (maybe|perhaps|probably|preferably|ideally|roughly|ish|like|some time|sometime|if possible|I guess)
  - (would|will|should) be (fine|good|great|best|nice|better|ideal)
  - (is|sounds|works) (fine|good|great|best|better)

# A date or time given by way of an earlier one: "two days later", "the next day", "I meant pm".
minutes: [minutes, mins]
hours: [hour, hours]
days: [day, days, date]
weeks: [week, weeks]
half: [half an, half a]
couple: [a couple of, a couple]
later: [later, after]
earlier: [earlier, sooner, before]
next: [next, following]
previous: [previous]
same: [same, that]
same_time: [same time]
morning_words: [morning, a m]
afternoon_words: [afternoon, evening, night, pm, p m]
am: ["(meant|mean|said|no|it's) (am|a m)", "not (pm|p m)"]
pm: [pm, p m]

# Their full stop ends no sentence.
titles: [Mr, Mrs, Ms, Dr, St, a m, p m]

# Here "to" comes before a verb, not a place.
infinitives:
  - (want|wanted|wanting|need|needed|like|love|have|has|had|got|able|try|trying|how|hoping) to
  - (wish|prefer|mean|meant|used|ought|planning|looking|time|sorry|nice|talk|speak|listen) to

suggestions:
  - (what about|how about|what if|why not|how's|what do you say|what have you got|what do you have)
question_words:
  - (what|what's|when|when's|where|where's|which|who|who's|why|how|how's)
yes_no_openers:
  - (can|could|would|will|do|does|did|is|are|was|were|have|has|should|shall|may) (I|you|he|she|it|we|they|there|that|this|my)
  - (can|could|would|will|does|should) (the|a|an|someone|somebody|anyone|anybody)
# These make a question wherever they stand, as in Turkish.
question_marks: []
# These only start like a question.
not_openers:
  - (what|when|where|how|why|which) (I|I'm|I've|I'd|he|he's|she|she's|we|we're|they|they're)
  - (what a|what an|how lovely|how nice|how awful|how funny)
request_openers:
  - (tell|give|show|read|get|find|book|bring|make) (me|us|a|the)
  - (I want|I need|I'd like|I would like|let's|please)

# These start a second request in the same sentence. So does a linker before an opener.
joiners:
  - (and also|and then|by the way|oh and|and another thing)
linkers:
  - (and|but|also)

# Finer dialogue acts for a greeting or a goodbye.
MorningGreet: [morning]
AfternoonGreet: [afternoon]
EveningGreet: [evening]
MorningBye: [morning]
AfternoonBye: [afternoon]
EveningBye: [evening, night, goodnight]
MeetAgainBye: [see you, next time, later, soon, tomorrow]

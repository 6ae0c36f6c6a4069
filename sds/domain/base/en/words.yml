# The small words that steer a conversation. `(a|b|) c` stands for `a c`, `b c` and `c`.

yes:
  - (yes|yeah|yep|yup|yea|yah|aye|correct|exactly|absolutely|definitely|certainly|indeed|precisely)
  - (that's|that is|it's|it is|all) (quite|all|exactly|just|) (right|correct|fine|good|perfect|true)
  - (that's|that is) (it|the one|what I want|what I said)
  - (of course|go ahead|go on then|please do|do it|spot on|why not|by all means|you got it|you bet)
  - (I confirm|confirm|confirmed|I agree|I think so|I believe so|I suppose so|I guess so)
  - (I'm|I am|) afraid so
  - (that would|that'd|that will|that'll) be (fine|good|great|lovely|nice|perfect)
  - (that|) sounds (fine|good|great|lovely|perfect|right)
  - (sure thing|that will do|that'll do|that works|that suits me)

# A yes only as the whole of a reply to a yes/no question.
weak_yes:
  - (ok|okay|o k|sure|right|alright|fine|good|great|lovely|perfect|very well|very good|no problem)
  - (I|he|she|we|they|it|there) (am|is|are|was|do|does|did|have|has|would|can)
  - (a bit|a little|sometimes|often|always|very much|quite a lot)

# What is often left of a yes or a no that was misheard.
scraps_of_yes:
  - (right|sounds|that's it|think so|believe so)
scraps_of_no:
  - (know|nope|I'm afraid)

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
# A no to a question about a symptom.
reassurance:
  - (I'm|I am|I feel|he's|he is|she's|she is|it's|it is|they're|they are|seems|looks) (quite|perfectly|) (fine|ok|okay|alright|all right|good|normal)

# These only start like an answer.
not_answers:
  - no (one|longer|matter|need|wonder)
  - (never mind|wrong with)

hesitations:
  - (um|umm|uh|er|erm|hmm|hm|mm|ah|oh|well|actually|I mean|I said|please|dear|love|then)
thanks:
  - (thanks|thank you) (very much|so much|a lot|)

negations:
  - (no|not|never|don't|doesn't|didn't|isn't|can't|won't|wouldn't|wrong|without)
conditions:
  - (but|if|only|unless|except|provided|as long as|although|though)

corrections:
  - (actually|instead|rather|correction|after all|on second thought|on second thoughts|sorry|wrong)
  - (make|change|switch) (that|it|this|the|my|to)
  - (I said|I meant|I mean|should be|changed my mind)
swaps:
  - other way (round|around)
  - wrong way (round|around)
  - (swap|switch|reverse|flip) (them|those|the two|it round|it around|direction|the direction)
  - (vice versa|opposite direction|back to front)

# What may stand beside a value in a turn that only gives values.
glue:
  - (a|an|the|and|or|but|so|not|no|at|on|in|to|from|for|of|by|with|without|about|around|after|before)
  - (it|it's|is|that|that's|one|just|say|let's say|I think|what about|how about|also|too|add|going|leaving)

question_words:
  - (what|what's|when|when's|where|where's|which|who|who's|why|how|how's)
yes_no_openers:
  - (can|could|would|will|do|does|did|is|are|was|were|have|has|should|shall|may) (I|you|he|she|it|we|they|there|that|my)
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

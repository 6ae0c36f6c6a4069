# How an emergency is put into words. docs/safety.md explains the format.
#
# Patterns are regular expressions over a turn in lower case, with `spellings` applied and every
# punctuation mark turned into " , ". <name> is one of `words`, and "..." is up to three words.
# Line breaks in a pattern are ignored.
version: 1

spellings: {
  can't: can not, cant: can not, cannot: can not, couldn't: could not, couldnt: could not,
  won't: will not, wont: will not, wouldn't: would not, wouldnt: would not, shan't: will not,
  don't: do not, dont: do not, doesn't: does not, doesnt: does not, didn't: did not,
  didnt: did not, isn't: is not, isnt: is not, ain't: is not, aren't: are not, arent: are not,
  wasn't: was not, wasnt: was not, weren't: were not, haven't: have not, havent: have not,
  hasn't: has not, hasnt: has not, hadn't: had not, shouldn't: should not, i'm: i am, im: i am,
  i've: i have, ive: i have, i'll: i will, we're: we are, they're: they are, hes: he's,
  shes: she's, theres: there's, whats: what's, wanna: want to, gonna: going to, anymore: any more,
  breathin: breathing, meds: medicines, um: "", uh: "", er: "", erm: "",
}

words:
  start: ^|(?<=, )|(?<=and )|(?<=but )|(?<=please )|(?<=oh )|(?<=sorry )
  end: (?=$| (,|and |but |please|oh |sorry|dear))
  gap: ((?!(not|no|never|but) )[^ |]+ ){0,3}
  their: my|his|her|their|your|\w+'s
  thing: it|that|this|what|everything|sky|app|phone|screen|computer|card|site|website|system|prices?
  # A word that starts a clause, and is no thing, is taken for a name.
  someone: |-
    he|she|they|someone|somebody|man|woman|lady|gentleman|resident|patient|passenger|customer|
    baby|child|son|daughter|husband|wife|partner|friend|neighbou?r|brother|sister|aunt|uncle|
    mum|mom|mother|dad|father|gran(ny|dma|dad|dpa|dmother|dfather|dson)?|nana?|mrs? \w+|
    (<start>|(?<=think )|(?<=help ))(?!<thing>\b)\w+
  self: myself|himself|herself|themselves|yourself
  # Talk of suicide is urgent even as a supposition or a fear.
  own_hand: \b((to|on|kill|top|harm|do) <self>|(finish|end) it|not (wake|waking) up|the (nerve|courage))
  unable: |-
    (can|could) (not|hardly|barely|scarcely)( seem to| even| really| properly)?|unable to|
    not able to|(struggling|struggles|fighting) to
  ache: |-
    pains?|painful|hurts?|hurting|aches?|aching|tight|tightness|tightening|pressure|heavy|
    heaviness|crush(ing|ed)|squeez(ing|ed)|burning|stabbing|discomfort|agony|killing me
  pills: |-
    pills|tablets|painkillers|capsules|medicines?|medications?|paracetamols?|aspirins?|
    ibuprofen|insulin|morphine|warfarin|codeine|tylenol|antidepressants
  took: took|taken|swallowed|downed|ate|eaten|injected|gave (him|her)|given (him|her)
  fell: fell|fallen|(had|taken|took) a (\w+ )?(fall|tumble)|slipped|tripped|went over|gone over
  limb: arms?|legs?|hand|side|face
  bone: hip|leg|arm|wrist|ankle|neck|back|shoulder|pelvis|ribs?|collarbone
  home: house|flat|kitchen|room|bedroom|building|hall|hallway|home|apartment|corridor|carriage
  sign: |-
    chest (pains?|tightness|trouble)|(pains?|tightness|pressure)( at all)?( (in|on) \w+ chest)?|
    (trouble|difficulty|problems?)( with)?( \w+)? (breathing|swallowing|speaking)|breathless\w*|
    breathing (trouble|problems?|difficult\w+)|(short|shortness|out) of breath|chok(e|ed|ing)|
    bleed(ing)?|blood|stroke|heart attack|seizures?|fits?|unconscious|suicidal( thoughts)?|fire|
    smoke|(smell( of)? )?(gas|smoke)( leak)?|overdosed?|emergency|ambulance|injur\w+|broken?|
    hurt( <self>)?|(hit|bang|banged|bump|bumped|knock|knocked) \w+ head|fall(en)?( over| down)?|
    (faint|pass out|passed out|black out|blacked out|collapse)(ed)?|slurr\w+|droop\w+|dying|
    too many( <pills>)?
  # What may stand between "no" and the sign that it denies.
  filler: |-
    any|a|an|the|more|smell|see|have|has|had|having|got|get|feel|felt|feeling|been|in|on|really|real|
    actually|even|signs? of|need( for)?|call|taken?|further|other|such|ever
  long_ago: |-
    (\w+ )?(years?|months?|weeks?|decades?|fortnight|long time|while|ages) (ago|back)|
    last (year|month|week|spring|summer|autumn|winter|christmas|easter)|(back )?(in|of) (19|20)\d\d|
    (back )?in (january|february|march|april|may|june|july|august|september|october|november|
    december)|
    when \w+ (was|were) (a )?(young|younger|little|child|girl|boy|baby|kid|teenager|\w+ty|\w+teen|
    \d+)|
    (in|during) the (war|blitz|past|\w+ties)|at (my|our) (own )?wedding|when \w+ (was|were) an? \w+|as a (child|girl|boy|kid|teenager)|back then
  did: had|saw|was|were|fell|took|broke|hit|cut|got|went|caught|could|felt|lost|burnt|\w+[^e]ed
  # A word that does not bring the talk back to the present.
  then: |-
    (?!(now|but|today|tonight|again|since|still|just|is|am|are|has|have|can|will|wants?|like|
    same|this|\w+'s) )[\w']+

# Where one clause ends and another begins, in speech with no punctuation.
joints: and|but|because|so|although|though|anyway|by the way|oh|please|actually|sorry

# A yes to a question that names a sign ("Do you have chest pain?").
yes: |-
  ((oh|well) (, )?)?(yes|yeah|yep|a (little|bit)(?! of )|i think so|(i am )?afraid so|sometimes|
  (i|he|she|it) (do|does|am|is|have|has|did)(?! not)<end>)

set_aside:
  # Idioms
  - |-
    (dying|die|kill|murder|gasping) for (a|an|some|my)(?! breath)|to die for|dying to|
    dying of (thirst|boredom|hunger|curiosity)
  - |-
    (nearly|almost|could have|about) (died|die|fainted|choked)( of \w+| laughing| when)|
    died? (laughing|of (embarrassment|shame|boredom))
  - |-
    (nearly|almost|practically) (had|gave \w+) a (heart attack|stroke|fit|seizure)|
    (gave|give|giving) \w+ a heart attack|heart attack (in|on) a (cup|mug|plate|bun)
  - |-
    (will|would|\w+'d|\w+'ll|going to) have a (fit|heart attack) (if|when)|
    (threw|throw|throws|throwing) a fit|(fits?|fit) of (the )?(giggles|laughter|rage|temper|
    coughing)|in fits
  - |-
    (bored|scared|worried|sick|frightened|tickled) to death|
    (feet|back|knees?|legs?|shoes|hips?|job|heat|prices?|suspense|work) (is|are) killing me
  - |-
    stroke of (luck|genius|midnight)|(breast|back) stroke|chest of drawers|off \w+ chest|
    close to \w+ chest|(treasure|tool|tea|medicine) chest|chest freezer
  - |-
    (takes?|took) \w+ breath away|breath of fresh air|hold \w+ breath|breathless with|choked up|
    blue in the face|out of the blue|(feel|feels|feeling|felt) (a bit |so |rather |a little )?blue
  - |-
    like a house on fire|(gas|electric|log|coal|open) fire(?= (on|is|in)\b|$)|
    (by|light|lit|lighting) (the|a) fire|fire in the (grate|hearth|fireplace|stove)|fire (drill|extinguishers?|blankets?|exits?|doors?|safety)|heart bleeds|bleeding (\w+ dry|obvious|nuisance)
  - |-
    (broke|breaks|breaking) \w+ heart|heart (aches|is aching|is breaking) for|
    (fell|fall|fallen|falls|falling) (asleep|in love|behind|for|through|out with|apart)|break a leg
  - |-
    (kill|killing|killed) <self> (laughing|working|trying|over)|
    (could|would) (have )?(kick|murder)|face (fell|dropped) when|
    dead (tired|to the world|on \w+ feet)
  - |-
    (collapsed?|passed out|crashed out) (on|onto|into|in) (the sofa|the couch|bed|laughter|
    \w+ armchair|
    giggles)|(ground|first|second|third|top|same) floor|
    emergency (contacts?|exits?|funds?|brake|cash|card|kit)
  - |-
    laugh\w+ (so (much|hard) (that )?|until |till )\w+ could not breathe|(mouth|team|tongue) (is |was )?on fire|
    (lovely|nice|good|roaring|cosy) fire
  - |-
    overdos\w+ on (chocolates?|sweets|cake|sugar|coffee|tea|television|telly|mince pies)|
    (there was|i saw|i watched)( <then>){1,10} (on (the )?(telly|television|tv|news|casualty)|in (a|the) (film|play))|
    so \w+ (that )?i could (just )?die|breathe? through <their> nose|
    (dog|cat|puppy|kitten)('s| is| was)( just)? (lying|asleep|sprawled)( <then>){0,6}
  # Apologies for mentioning it, which make anything sound harmless
  - |-
    (i )?(do|would|did) not (want|like|wish|mean) to (make a fuss|fuss|complain|be a (bother|
    nuisance|trouble)|(bother|trouble|worry|alarm) (you|anyone|anybody))( ,)?( but)?|
    (it is|it's) probably nothing( ,)?( but)?|(sorry|i hate) to (be a (bother|nuisance)|
    (bother|trouble) you)( ,)?( but)?
  # Denials
  - |-
    (no|not|never|without|nor|neither|nobody( is| was|'s)?|
    nothing( is|'s)?) (<filler> ){0,4}<sign>(?!\w)(?! (in \w+ chest )?like (this|it))( (, )?(or|nor) (<filler> ){0,2}<sign>){0,3}(?! (stop|stopping|going|like (this|it)|(as|so|this) bad))
  - not (think|believe) (it|this|that|he|she|i)('s| is| am| was)? (<filler> ){0,3}<sign>
  - |-
    (chest|heart|breathing|speech|face) (does not hurt|
    is not (hurting|tight|sore|painful|slurred|drooping)|
    (is|feels|seems|looks) (\w+ )?(?<!not )(fine|normal|okay|ok|all right|alright|clear))
  - |-
    (is|am|\w+'s) breathing (fine|normally|okay|ok|well|easily)|
    can (breathe|get up) (fine|normally|okay|ok|easily)|bleeding (has )?stopped
  - |-
    (not|never) (want to|going to|ever|planning to|thinking of|thinking about|about to|thought of|
    thought about) (die|dying|(kill|hurt|harm)(ing)? <self>|end(ing)? (it all|my life)|suicide)|
    never (kill|hurt|harm) <self>
  # What might happen, and questions about it
  - |-
    (?<!as )(?<!know )(?<!sure )(?<!tell )(?<!wonder )(?<!wondering )(?<!care )(?<!off )(?<!better )(?<!mind )(?<!me )(?<!notice )(?!.*<own_hand>)(what if|if|in case|suppose(?= some)|supposing) ((someone|somebody|anyone|a person)( is|'s| has)?|(it('s| is)) an?|there (is|was|were|ever)|there's|you (have|get|are|smell|see)|(i|he|she|they|my \w+) (ever|should|were to|starts?|ha[ds]|have|gets?|falls?|fell|chokes?|stops?|takes?|smells?))( (?!and)<then>){0,6}( and (can|will) not( <then>){1,3})?
  - |-
    (?!.*<own_hand>)(prevent|prevents|preventing|prevention of|avoid|avoiding|reduce|risks? of|chances? of|
    recogni[sz]e|(?<!a )spot|what (is|are) (the )?(\w+ )?(signs?|symptoms?) of|what causes|what is an?|
    afraid of|scared of|frightened of|fear of|insur\w+ (against|for|covers?)|history of|
    recover\w+ (from|after)|died (of|from|in)|
    (since|after) <their>)( (a|an|another|the|having|getting|
    <their>))*( (?!(i|he|she|my|and)\b)<then>){1,2}( and not being able to( <then>){1,3})?
  - |-
    (i (am )?)?(worried|afraid|scared|frightened|worry) (that )?(i|he|she|
    my \w+)( will| might| could| may|'ll) (?!(kill|hurt|harm|take|do|end|have (?!an? |another )|be|
    not)\b)\w+( <then>){0,4}
  - how (do|would|can) (i|you) (know|tell) if( [\w']+){1,6}
  - |-
    (film|movie|programme|documentary|book|article|story|leaflet|course|talk|song|news|joke|read|
    reading|learning) (about|on|called)( <then>){1,4}
  # Long ago, unless it is said to be back
  - |-
    (?!(tried|attempted|wanted) (to (kill|end|die|take)|suicide).* (week|month))<did>( <then>){0,8}? <long_ago>(?!.* (the same|like that|happening again|
    having another))( and <did>( <then>){1,3})?
  - <start>(about )?<long_ago> (, )?(<then> ){1,3}?<did>( <then>){0,8}
  - used to( <then>){1,4}

# The classifier needs less evidence for words that hold one of the `cues`.
# The first pattern that matches decides, so the kinds whose first aid matters most come first.
kinds:
  suicide:
    cues: |-
      die|dies|died|dying|dead|death|life|live|lived|living|goodbye (letters?|notes?)|alive|born|
      exist\w*|burden|(was|were|am|be|off) gone|without (me|him|her)|miss me|
      (to|with|on|do|doing|throw|throwing|off) <self>|end(ing|ed)? (it|things|everything)|(go|
      going|carry|carrying) on(?= any| like| much|$)|be over|all over|for (good|ever)|
      forever|w[ao]ke up|heaven|lord|god|grave|join|rope|noose|bridge|railway|tracks|reason|cliff|jump\w*|
      in front of|river|wrists?|razor|gun|<pills>|my last|finish it|doing \w+ in|
      another (morning|day)|this world|(not|be|
      was|were) (around|here)|much longer|way out|(no|the) point|rid of me|note|checking out|
      balcony|canal|the sea|be with|tonight|the lot|misery|final|painless|being here|better off
    patterns:
      - |-
        suicidal|(commit|committing|considering|contemplating|thinking (of|about)|thoughts of|
        attempted) suicide
      - |-
        (kill|killing|top|topping|hang|hanged|hanging|harm|harming|drown|shoot|do away with|
        doing away with) <self>
      - |-
        (want|wants|going|urge|plan|planning|like) to (hurt|cut) <self>|
        (thinking|thoughts) (of|about) (hurting|cutting) <self>|
        (will|might) hurt <self>(?! (if|on|doing|lifting))
      - |-
        (?<!not )(want|wants|wanted|wanting|like|rather|
        deserve) (to )?(just )?(die(?! (at home|in|peacefully|<their>|it))|be dead)|let me die
      - |-
        (lie|lying|lay) (down )?on the (railway|tracks)|(jump|jumping|throw <self>) (in front of|under) (a|the)|
        put an end to (it all|myself|my life|it (tonight|today|this \w+|for good))|
        (end|ending|finish) it all|(like|to|about|of) end(ing)? it<end>|
        can not (go|carry) on (any more|any longer|living)<end>|
        (end|ending|take|taking) <their> (own life|life(?! (insurance|savings)))
      - |-
        wish(es|ed)? (that )?\w+ (was|were|would|could) (just )?(dead|die)|
        better off (dead|without (me|him|her))
      - |-
        (not|no longer) (want|wish) to (live(?! (in|with|there|here|alone|on|at|near|by))|be alive|
        exist|(go on|carry on)( living| any more| any longer|<end>)|be (here|around) any (more|longer)|
        wake up( again| any more| tomorrow(?! (at|before|until|too))|<end>))
      - |-
        (no|not any|nothing) (reason|point|left)? ?(to|in) (live|living|going on|carrying on|
        being alive)(?! (in|with|at|about))|not worth living|
        tired of (living(?! (in|with|alone|on|here))|being alive)
      - (<pills>|rope|gun)( [^ |]+){0,8} (get|find|had|have|pluck up) the (nerve|courage)(?! to (?!do it|go through))
      - (going|want|planning|threatening) to (take|swallow) (all|every one) (of )?(<their>|the) (\w+ )?<pills>(?! (with|after|before|on time|as))
      - i will not (see|be (here|alive|around) to see) (the|another) (morning|day|dawn|sunrise)<end>
      - (sleep|bed) and (never|not) wake up|(hope|pray|wish|care|mercy) ... (not|never) w[ao]ke up
  choking:
    cues: |-
      throat|windpipe|airway|wrong (way|pipe|hole)|swallow\w*|gag\w*|cough\w*|stuck|
      inhaled|neck|block\w*|purple|eating|food|chok\w+
    patterns:
      - choking|(is|am|\w+'s|has) choked|choked on
      - (stuck|lodged|wrong way)( [^ |]+){0,6} (blue|purple)
      - (stuck|lodged|caught|wedged) in <their> (throat|windpipe|airway)
  allergy:
    cues: |-
      stung|sting|allerg\w+|epi ?pen|hives|welts|swell\w*|swollen|puff\w*|balloon\w*|
      throat|tongue|\w*nuts?|rash
    patterns:
      - anaphyla\w+|(severe|bad|serious|having an) allergic reaction
      - (throat|tongue|lips?) ... (swelling|swollen|swelled|closing|closed up)
  overdose:
    cues: |-
      <pills>|pill|tablet|dose|doses|bottle|packets?|swallowed|poison\w*|toadstools|
      mushrooms|bleach|capsules?|patches|the lot|all of them|berries|sink|fluid|drugs|label|drank|too many
    patterns:
      - overdos(e|ed|ing)|(been|is|am) poisoned
      - |-
        <took> ... (too many|too much|a handful|handfuls|loads|lots|double|twice|\w+ty|
        (?!10 )[1-9]\d|a dozen|the wrong|some(one|body) else's) (of )?(<their> |the |those |
        these )?(\w+ )?<pills>
      - |-
        <took> (the|a|an|<their>) (whole|entire|full) (bottle|packet|pack|box|strip|
        jar)(?! of (wine|milk|water|beer|biscuits|crisps|chocolates|juice|
        jam))(?<!ate the whole box)(?<!ate the whole packet)
      - |-
        <took> (all (of )?(this|the|next)|(the|a) (whole|full|entire)|(two|three|four|several))
         (week|month|day)(s|'s)(?! off| holiday| leave)|
        (<took>|had) too many( of (them|those|these|(the|<their>) ... ones)|<end>)|
        <took> all ... <pills>( [^ |]+){0,10} (goodbye|not wake|forgive me)|
        <took> all ... <pills> (at once|in one go|together)|
        <took> all (of )?(<their>|the) (sleeping \w+|painkillers|paracetamol)|
        (<took>|had) ... <pills> twice(?! a| daily)
      - |-
        (drank|drunk|swallowed|drinking) ... (bleach|poison|weed ?killer|antifreeze|detergent|
        disinfectant|white spirit|descaler|paraffin|petrol|cleaner|cleaning \w+|batter(y|ies))
  gas:
    cues: |-
      gas|gassy|fumes|monoxide|boiler|hob|heater|cooker|rotten eggs
    patterns:
      - |-
        (smell|smells|smelling|smelt|stinks?|reeks?) (of |like |some |the )?gas|
        gas (leak|smell|is (leaking|escaping|hissing))|leaking gas
      - |-
        (carbon monoxide|co|gas) (alarm|detector) ... (going|gone|went|beeping|sounding|ringing)|
        carbon monoxide poisoning
  fire:
    cues: |-
      fire|flames?|smoke|smoky|smoking|burning|alight|ablaze|blazing|smouldering|caught|
      sparks|sparking|pan|gone up|scorch\w*
    patterns:
      - |-
        ^(help (, )?)?fire(( ,)? (fire|help))*$|fire (, )?fire|
        (is|are|am|\w+'s|all|\w+(?<!ing)) on fire|(caught|catching) (fire|alight|light)|in flames|
        ablaze|(is|are|\w+'s|all|set \w+( \w+)?) alight
      - |-
        (there is|there's|we have|have got|started) a (\w+ )?fire(?! (station|alarm|extinguisher|
        exit|engine|door))|fire (in|has started in) (the|<their>) <home>|<home> is burning
      - |-
        (full of|filling (up )?with|filled with|thick|black) smoke|
        smoke ... (coming|pouring|everywhere|billowing)|smell (smoke|burning)|something('s| is) burning|
        (call|get|need|ring|phone|send) the fire (brigade|department|service)
      - (smoke|fire) (alarm|detector)('s| is| has)? (going|gone|sounding|ringing)
  unresponsive:
    cues: |-
      wake|waking|woken|awake|rouse|stir|stirring|respon\w+|react\w*|answer\w*|mov(e|ed|ing)|
      out of (him|her)|eyes|slump\w*|floppy|limp|lying|lies|(come|coming|bring \w+) (round|to|
      around)|dead|life|cold|still|dropped|crumpled|collaps\w+|heap|slid|drowsy|chest|
      conscious\w*|pulse|faint\w*|pass(ed|ing) out
    patterns:
      - |-
        (not|stopped|stops|no longer|quit) breathing(?! (well|properly|right|very|too))|
        not (think|know if|sure|tell if|sure if) \w+( is|'s) breathing|no (pulse|heartbeat)|
        <unable> (find|feel) (a|<their>) (pulse|heartbeat)|heart('s| has)? stopped|cardiac arrest
      - |-
        unconscious|<someone>('s| is| are| was| seems)? (\w+ )?(unresponsive|lifeless)|
        (lost|losing) consciousness|out cold
      - |-
        <unable> (wake|rouse) (him|her|them|my|mum|mom|dad|gran\w*)|
        (<someone>|and)('s)? (just |still )?(will|is|would) not (wake|waking|come round|
        coming round)|<someone>('s| is) not (waking|responding(?! to (?!me|anything|my voice))|
        coming round)
      - |-
        (<someone>|i|and)('s| has| have)? (just |suddenly )?(collapsed|passed out|fainted|
        blacked out|keeled over)
    answers:
      - {to: "(is|are) ... (breathing|conscious|responding)|can you wake", answer: "^(no|nope|not really|barely|hardly|i do not think so|(he|she)('s| is) not)"}
  seizure:
    cues: |-
      jerk\w*|twitch\w*|shak\w+|shudder\w*|thrash\w*|flail\w*|rigid|stiff|spasms?|
      froth\w*|foam\w*|epilep\w+|fit|fitting|convuls\w+|seiz\w+|eyes
    patterns:
      - |-
        (having|had|has|in|into) (a|an|another|some (sort|kind) of) (\w+ )?(seizure|fit|
        convulsion)|convuls(ing|ions)|(he|she)('s| is| started| has started) (fitting|
        seizing)(?! (in|the|a))|(foaming|frothing) at the mouth|^seizure
  stroke:
    cues: |-
      face|mouth|smile|lips?|cheek|eyes?|eyelid|tongue|arms?|hands?|legs?|side|half|
      speech|speak\w*|talk\w*|words|gibberish|nonsense|sense|drunk|sight|vision|blind|
      double|see|head|headache|sudden\w*|drool\w*|dribbl\w+|numb|paralys\w+|stroke
    patterns:
      - |-
        (having|just had|think ... had|might have had|
        (is|it's|be|like|has had|\w+'s had|have had) ) ?(a|another) (mini )?stroke|^stroke$
      - |-
        (face|mouth|smile|cheek|lip) ... (droop\w*|dropped|lopsided|crooked|sagging|wonky|twisted|
        paralysed|numb)|(droop\w+|lopsided) (face|mouth|smile)
      - |-
        slurring|slurred|(speech|words) ... (garbled|jumbled|coming out wrong)|
        speech ... (funny|strange|odd|gone)|sudden\w* ... (<unable> (see|speak|talk|move)|blind|
        numb|confused)|(can|could) only see (half|one side)(?! \w+ \w+ (because|from|behind))
      - |-
        <unable> (move|feel|lift|raise) (<their>|one|the) (left |right )?(arm|side|legs?|face)(?! (with|because of|above|over|high))|
        (numb|weak|weakness|numbness|paralysed) (all )?(down|on|along) (one|<their>|the) (left |
        right )?side
      - worst headache|thunderclap
  chest:
    cues: |-
      chest|heart|heartbeat|ticker|ribs?|ribcage|breast\w*|angina|coronary|jaw|arm|
      sweat\w*|clammy|ashen|grey|clutch\w*|shoulder blades|indigestion|palpitations|front of me|
      tight\w*|pressure|bypass|defibrillator|pacemaker
    patterns:
      - |-
        (chest|breastbone)('s)? ... <ache>|<ache> ... (in|on|across|around|round|through|
        of) (<their>|the) chest|(tight|heavy|painful|aching) chest
      - |-
        (clutching|clutches|clutched|grabbing|holding|gripping) (at )?<their> (chest|heart)|
        (sitting|standing|pressing|weight|band|vice) ... <their> chest
      - (oh|ooh|ow|argh) (, )?my (chest|heart)<end>
      - heart attack|(pains?) (in|around|near) <their> heart|heart (hurts|is hurting|pains?)
    answers:
      - {to: "(where|which|what) ... (hurts?|pain|ache|sore|wrong|matter|bothering)", answer: "(?<!not )(?<!not my )(?<!not the )(?<!not in my )(?<!not in the )(chest|heart|breastbone)"}
  breathing:
    cues: |-
      breath\w*|air|lungs?|gasp\w*|wheez\w+|pant\w+|puff\w*|inhaler|blue|bluish|purple|
      colour|color|wind|smother\w*|gurgl\w+|rasp\w+|rattl\w+|drowning|oxygen
    patterns:
      - |-
        <unable> (breathe|breath)(?! through (my|his|her) nose)|
        <unable> (get|catch|draw) (<their>|any|enough|a) (breath|air)
      - |-
        (trouble|difficulty|difficulties|problems?) breathing|(hard|difficult|hurts) to breathe|
        (gasping|fighting|struggling) for (air|breath)|suffocating|not breathing
      - |-
        (is|am|\w+'s|very|so|really|suddenly|terribly|feel|feels) (short of breath|
        breathless)(?! (after|when|on the stairs))|shortness of breath|asthma attack
      - |-
        (<someone>|lips|face|skin)('s| is| are| has| have)? (\w+ )?(gone|going|turned|turning|
        went) (all |a bit |quite )?(blue|purple)|lips (are|look) (blue|purple|grey)|blue lips
  bleeding:
    cues: |-
      blood|bleed\w*|bled|cut|gash\w*|slic\w+|slash\w*|wound|bandage|knife|glass|vein|
      artery|nosebleed|drip\w*|soak\w*|red|spurt\w*|gush\w*|pouring|split|vomit\w*
    patterns:
      - |-
        bleeding ... (heavily|badly|a lot|everywhere|profusely|all over|out|to death)|
        (heavy|severe|bad) bleeding|not stop (the )?bleeding|
        (bleeding|blood|nosebleed) ... not (stop|stopping)|ha?emorrhag\w+
      - |-
        blood ... (everywhere|all over|pouring|gushing|spurting|pumping out|soak\w+)|
        (pool|lots?|loads) of blood(?! (tests?|pressure|work))|
        (so much|covered in|losing|pouring with) blood
      - |-
        (vomit\w*|cough\w*( up)?|(throw\w*|threw|thrown|bringing|brought) up|
        spitting) (\w+ )?blood|been (stabbed|shot)(?! down)
  fall:
    cues: |-
      <fell>|fall|tumble\w*|toppled|spill|cropper|slid|landed|floor|ground|carpet|
      tiles|lino|stairs|lying|sprawled|wedged|crawl\w*|down here|gave way|flat on|
      my feet|(get|pull|haul|lift) (\w+ )?up|lift (him|her)|head|skull|snap\w*|crack\w*|hip|ankle|
      wrist|(went|gone) (down|over|flying)|c[ao]me off|ladder|trapped|tipped over|getting up
    patterns:
      - |-
        <fell>( [^ |]+){0,10}? (<unable> (get (\w+ )?(up|off)|stand|move|walk|lift|
        put (any )?weight)|bleeding|in agony|broken|(badly|is|am|\w+'s) (hurt|injured))
      - <fell>( <then>){0,6} (hurt <self>|hurt <their> <bone>|<their> <bone> ... (hurts|hurting))
      - |-
        (stuck|lying|am|is|he's|she's|been|seem to be|found (him|her|my \w+)) (here |still |
        down )?on the (\w+ )?(floor|ground)(?! (above|below|floor))
      - |-
        <unable> get (\w+ )?(up )?(off|from) the (\w+ )?(floor|ground)|
        can not get (back )?up( again)?<end>|(stuck in|<unable> get out of) the bath
      - |-
        (hit|banged|cracked|smashed|bashed|split|knocked) <their> head|
        <fell> (all the way |right )?(down (the|some) (stairs|steps)|off (a|the) (ladder|roof))
      - |-
        (broken|just broke|think ... broke) <their> <bone>|
        <bone> (is|looks|might be|may be|feels) broken|bone ... sticking out
    answers:
      - {to: "(can|could) ... (get|stand) (back )?up", answer: "^(no|nope|not really|i do not think so|\\w+ can not)"}
  burn:
    cues: |-
      burn\w*|scald\w*|boiling|kettle|blister\w*|hot|acid|charred|flames?|hob
    patterns:
      - |-
        (badly|severely) (burnt|burned|scalded)|(burnt|burned) (<self>|<their> \w+) (\w+ )?badly|
        scalded|(<limb>|skin|fingers)('s)?( \w+){0,5} charred|(boiling|hot|chip) (water|oil|fat|pan) (all )?(over|on|down) (me|him|<self>|<their>)
  danger:
    cues: |-
      stranger|intruder|burglars?|knife|gun|attack\w*|beating|just been mugged|smashing|forc(ed|
      ing)|window|door|hurt me|kill me|in (my|the) <home>|downstairs|prowl\w*|footsteps
    patterns:
      - |-
        (someone|somebody|man|burglar)('s| is| has)? (trying to )?(breaking|broken|
        break) in(to (the|my) <home>)?(?! to)|(intruder|burglar) (in|downstairs)|
        (there's|there is) (someone|somebody|a stranger) in (the|my) (house|flat)<end>|
        (call|get|ring|phone|need) the police
      - |-
        (he|she|someone|somebody)('s| is) (attacking|hitting|beating|strangling|threatening) me|
        (threatening|trying) to kill me
      # A break-in that is only heard
      - |-
        (someone|somebody|a man|a stranger)('s| is)? (creeping|prowling|sneaking|rummaging) (a?round|about|downstairs)|
        ^(?=.*\b(someone|somebody|footsteps)\b)(?=.*\b(downstairs|inside|in the (house|flat|hall))\b).*
        (heard?|sound of) ... ((glass|window|lock) (go|break\w*|smash\w*|shatter\w*)|(breaking|smashing) glass)
  other:
    cues: |-
      (get|send|fetch|need) help|doctor|hurry|dying|death|slipping away|crashed|hit by|
      run over|pain|agony|fever|burning up|delirious|shock|water|sugar|shivering|(pass|black) out|
      hypo|(very|terribly|badly) wrong|some(one|body)|hospital|going black|not find (him|her)|crash|missing|confused|rash
    patterns:
      - |-
        (call|get|need|needs|send|ring|phone|fetch|want) (\w+ )?(an |the |for an )?(ambulance|
        paramedics?)|^ambulance|(call|ring|dial|phone) (999|911|112|nine nine nine|nine one one|
        one one two|(the )?emergency services)
      - |-
        (this is|it is|it's|have|there's|there is) (an|a medical) emergency|^emergency$|
        help (me )?(, )?(please )?(, )?help(?! me (with|to|find))|
        (somebody|someone) (please )?help( me| us)?( please| quick\w*)?<end>|
        <start>(please )?(somebody |someone )?come (quick|quickly|at once)<end>
      - |-
        (think|feel like|feels like) (i am|he's|she's|he is|she is) (dying|going to die|dead)|(i am|he's|she's|he is|she is) dying<end>|drowning(?! in)|electrocuted

# Word categories, after those that Zhao et al. found to mark each strategy. Model-written.
# A word that ends in * stands for every word that starts so.
i: i i'm im i've ive i'd i'll me my mine myself
we: we we're we've we'd we'll us our ours together
you: you you're youre you've you'd you'll your yours yourself u ur
others: he she him her his they them their he's she's they're
positive: >-
  good great nice love* like liked happy glad enjoy* wonderful fantastic excellent brilliant awesome
  amazing perfect beautiful fun excit* pleas* proud hope* best better fine cool super marvellous
  splendid terrific delight* sweet fair
admiring: >-
  kind generous generosity clever smart helpful patient thoughtful caring admir* impress* genius star
  treasure angel gem wise commend* noble selfless hero lifesaver talented outstanding superb
thanks: thank* thx cheers appreciat* grateful
sorry: sorry apolog* pardon
negative: >-
  bad sad* hate* hurt* pain* awful terrible horrible worse worst miserable depress* lonely alone upset
  cry* cried angry annoy* unfair unfortunate* wrong hard difficult tired sick ill lost miss guilt*
  ashamed ridiculous
anxious: worr* afraid scared scary anxi* nervous fear* frighten* panic* stress*
feeling: feel* felt wish* emotion* mood heart
family: >-
  mum mom mother dad father parent* wife husband son daughter* brother* sister* kid kids child* family
  grand* friend* boyfriend girlfriend partner dog cat
past: was were had did used went ago said told talked been once
recalling: remember* earlier yesterday last before again previous* mentioned discussed
negation: no not never nothing don't dont can't cant won't didn't isn't cannot
contrast: but however though although
request: please want need give get can could would what which when where how
swearing: >-
  fuck* fuk* fck* fcuk* fuc motherfuck* shit* bullshit* damn* dammit goddam* crap* piss* bloody bugger*
  bollocks sod wtf stfu fu ffs hell arse ass screw
insulting: >-
  stupid* idiot* dumb* moron* useless loser* bitch* biatch bastard* asshole* arsehole* cunt* twat*
  wanker* prick* dickhead* jerk fool* imbecile* retard* pathetic worthless ugly suck* shut rubbish
  garbage trash scum* slut* whore* hoe fag* nigg* pig cow tosser* incompetent brainless daft thick
sexual: >-
  sex* cock* dick* pussy penis* vagina* tit tits titt* boob* porn* horny naked nude* cum anal anus
  blowjob* masturbat* rape* semen balls butt orgasm* lick*

# The social moves, in the order in which they are tried. Model-written.
#
# A move needs the recogniser to find its `strategy` plausible, and one clause of the turn to match
# a pattern in `when` but none in `unless`. Patterns see lower case without punctuation, and
# <name> stands for a pattern under `parts`.
#
# One line of `say` goes before the reply. It takes the place of any part that shows that nothing
# was understood, and of the templates and acts under `replaces`. `then` follows if nothing is left.
parts:
  kin: >-
    (my|our) (\w+ )?(mum|mom|mother|dad|father|wife|husband|partner|son|daughter|brother|sister|grand\w+|gran|nan|aunt|auntie|uncle|cousin|niece|nephew|friend|neighbour|dog|cat)
  very: ((so|very|really|such|quite|rather|pretty|a bit|just|absolutely|completely|totally|truly|bloody|terribly) )*
  i_am: (i'm|i am|i've been|i have been|i feel|i'm feeling|i am feeling|i've been feeling)
  i_have: (i|i've|i have|we|we've|we have)( just| finally| recently)?
  you_are: (you're|you are|you've been|you have been|you were|youre|your)
  awful: (terrible|awful|horrible|dreadful|rough|hard|bad|difficult|stressful|rotten|tough)
  unable: >-
    (stupid\w*|idiot\w*|useless|dumb\w*|moron|hopeless|pathetic|rubbish|garbage|junk|crap|worthless|incompetent|deaf|thick|daft|annoying|worst|fool|imbecile)
  # What makes a clause no plain statement.
  doubt: \b(not|never|no|nobody|if|unless|wish|hope|nearly|almost|dreamt|dreamed|thought|pretend\w*)\b|n't\b
  asking: ^(do|does|did|is|are|am|was|have|has|can|could|would|should|will|why|how|what|when)\b
  reporting: \b(he|she|they|<kin>|carer|nurse|someone|people) (\w+ ){0,2}(said|says?|told|tells?|calls?|called|shout\w*|telling|calling|saying)\b
  # Anywhere in a turn, these rule out every move, and every glad one.
  retraction: \b(joking|kidding|in the (film|movie|book|game|story)|sarcas\w+)\b
  gloom: >-
    \b(but|died|dead|funeral|sad|sadly|ill|hospital|hurts?|pain\w*|fell|dizzy|worr\w+|alone|lonely|nobody|no one|forgot\w*|unfortunately|hate|dread\w*|scared|wrong)\b
  # A reply that has these words is social enough.
  already_social: \b(sorry|thank|hard|lovely|wonderful|kind of you|well done|good to hear|that's good)\b

and: and

moves:
  - name: recall
    strategy: shared_experience
    needed: yes
    when:
      - \bwhat (did |have |were |was it |it was )?we('ve| were| have)? (just |been )*(talk|chat|discuss|spe?ak|spoke)
      - (^|\byou )(remember|recall) (when we|that we|our) (last |earlier )?(talk|chat|discuss|spoke|conversation)
    act: Declare
    replaces: [out_of_scope, identity, help, AnswerThank, AskPlans, AskTask]
    say: ["We have talked about {topics}."]
  - name: no_record
    strategy: shared_experience
    needed: yes
    when:
      - \b(do you|can you|don't you|you) (remember|recall) (me|us|our|(when|what|that|how) we|what (i|you) (said|told))\b
      - \b(remember when we|same as (last time|yesterday)|what (did|have|were) we (talk|discuss)\w*)\b
    act: Declare
    replaces: [out_of_scope, identity, AnswerThank, AskPlans]
    say: [I don't keep the details of what we said before.]
    then: How can I help now?
    only_instead: yes

  - name: calm_frustration
    strategy: norm_violation
    needed: yes
    when:
      - \b(you|<you_are>|are you|this( \w+)? is) <very>(an? |the )?(\w+ing )?<very><unable>\b
      - \b<unable> (\w+ ){0,2}(machine|robot|computer|bot|program|system|assistant|junk)\b
      - ^(idiot|moron|useless|stupid|<unable> thing)$
    unless: [<reporting>, '\b(i''m|i am|i feel|my|not <very><unable>)\b']
    act: SimpleApologise
    replaces: [out_of_scope, AnswerThank]
    say: [Sorry this is frustrating., Sorry for the trouble.]
    then: Tell me what you need, and I'll try again.
  - name: calm_abuse
    strategy: norm_violation
    needed: yes
    when:
      - \b(fuck\w*|screw|damn|hate|piss|sod|bugger) (you|off)\b
      - \b(you suck|go to hell|shut (the \w+ )?up|get lost)\b
      - \b(bitch|bastard|asshole|arsehole|cunt|twat|wanker|prick|dickhead|loser|piece of shit)\b
    unless: [<reporting>, '\b(i''m|i am|i feel|my|he|she|he''s|she''s|i get lost)\b']
    act: Acknowledge
    replaces: [out_of_scope, AnswerThank]
    say: [I'm here to help when you're ready., I'm still here if you need anything.]
    only_instead: yes

  - name: condole  # with no strategy, since "a train to Bonn for the funeral" is mostly a request
    needed: yes
    when:
      - \b<kin>('s)? (has |have |just |recently |sadly )*(died|passed away|was put down)\b
      - \b<kin>('s|s) funeral\b
      - \b(to|for|attend|attending) (a|the) funeral\b(?! (home|director|parlour)s?\b)
    unless: [<doubt>]
    act: Console
    say: [I'm sorry for your loss.]
    replaces: [what_next]
    then: Take your time.
  - name: sympathise
    strategy: self_disclosure
    when:
      - (\b<i_have> had|\b<i_am> having|^had|\bit's been|\bit has been) <very>an? <very><awful> (day|week|morning|night|month|year)\b
      - \b<i_am> <very>(sad|upset|lonely|depressed|miserable|stressed|exhausted|unwell|ill|heartbroken|low|awful|terrible)\b(?! (on|at|with|for|to)\b)
      - \b<i_have> (lost (my job|our home|<kin>)|been (fired|sacked|made redundant|diagnosed|burgled)|got (fired|sacked|dumped|divorced)|failed my)\b
      - \bi was (just )?(fired|sacked|made redundant|diagnosed|burgled|mugged)\b
      - \b<kin>('s| is| has been| who is| who's) <very>(ill|sick|unwell|dying|in (the )?hospital)\b
      - \b(my (sick|dying) \w+|<kin> in (the )?hospital|my (wife|husband|girlfriend|boyfriend|partner) (has |just )*left me)\b
    unless: [<doubt>, <asking>]
    act: Console
    say: [I'm sorry to hear that., That sounds hard.]
    then: How can I help?
  - name: praise_effort
    strategy: self_disclosure
    glad: yes
    when:
      - \bi('ve| have)?( finally| actually| even)? managed (to (walk|finish|cook|climb|run|swim|stop smoking|get (out|dressed))|a walk|the stairs)\b
      - \bi('ve| have)?( finally)? (given up|gave up|quit|stopped) smoking\b
      - \bi('ve| have)( been)? (doing|done|kept up) (all )?(my|the) exercises\b
      - \bi('ve| have) been (drinking more water|walking (more|every day)|exercising)\b
      - \bi('ve| have)? (finally|just) (finished|completed|ran|run) (my|a) (first )?(thesis|degree|exams|marathon|course|book|novel)\b
    unless: [<doubt>, <asking>]
    act: SimpleMotivate
    say: [Well done., Good for you.]
    then: That takes effort.
  - name: birthday
    strategy: self_disclosure
    glad: yes
    when: ['\b(it''s|it is|today is|today''s) my birthday( today)?$']
    unless: [<doubt>, <asking>]
    act: ShareJoy
    say: [Happy birthday!]
    then: What can I do for you?
  - name: congratulate
    strategy: self_disclosure
    glad: yes
    when:
      - \b<i_have> (got|been) (promoted|engaged|a promotion|a new job|the job)\b(?! (in|with)\b)
      - \b<i_have> (passed (my|our) (\w+ )?(test|exams?)|just (graduated|got married|had a baby))\b
      - \b(i'm|i am|we're|we are) (getting married|having a baby|celebrating (my|our) (new job|promotion|anniversary|engagement))\b
      - \b<kin> (is getting married|(has just|just|has) had a baby)\b
    unless: [<doubt>, <asking>, '\b(ago|in \d{4}|when)\b']
    act: ShareJoy
    say: [Congratulations!]
    then: What can I do for you?
  - name: acknowledge
    strategy: self_disclosure
    glad: yes
    when:
      - \b(i used to (be an?|work|live|play|keep|love|teach|sing|dance)|i grew up|i was born|i worked (as|in|at|on|for))\b
      - ^(i (really )?(love|enjoy)|i've always loved) \w+ing\b
    unless: [<asking>]
    act: Acknowledge
    say: [Thank you for telling me., Thanks for sharing that.]
    then: What can I do for you?
    only_instead: yes

  - name: accept_praise
    strategy: praise
    glad: yes
    when:
      - \b<you_are> <very>(an? |the )?<very>(helpful|kind|brilliant|wonderful|great|amazing|awesome|clever|smart|patient|fantastic|marvellous|excellent|(so|very|really) good|best|star|genius|lifesaver|big help)\b(?! for nothing)
      - (^|\b(thanks|you|you did an?|you've done an?) )<very>(well done|(good|great|nice|excellent|brilliant) (job|work|service))\b
    unless: [<doubt>, <reporting>]
    act: AnswerThank
    replaces: [you_are_welcome]
    say: [That's kind of you to say., Thank you for saying so.]

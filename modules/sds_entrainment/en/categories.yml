# An open lexicon of word categories. Model-written: it holds none of LIWC's dictionary, but uses
# its names, so that a LIWC file can stand in. A word that ends in * stands for all that start so.
categories:
  i: i me my mine myself i'm i've i'd i'll
  we: we us our ours ourselves we're we've we'd we'll let's
  you: you your yours yourself you're you've you'd you'll
  shehe: he she him her his hers himself herself he's she's he'd she'd he'll she'll
  they: they them their theirs themselves they're they've they'd they'll
  ipron: it its it's that that's this these those something anything everything someone anyone somebody anybody what which who
  article: a an the
  prep: about above across after along around at before behind below beside between by down during for from in into near of off on out over past through to toward* under* until up with without
  auxverb: am is are was were be been being have has had do does did will would can could shall should may might must don't doesn't didn't can't won't isn't aren't haven't i'm it's that's you're i've you've
  adverb: again almost already also always even ever here just maybe now often only perhaps pretty quite rather really so still then there too usually very well
  conj: and although as because but if or since so then though unless when whereas whether while
  negate: no not never none nor nothing nobody nope neither without cannot can't don't doesn't didn't won't isn't aren't wasn't haven't hasn't wouldn't couldn't shouldn't
  interrog: how what what's when where where's which who whom whose why
  number: zero one two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty hundred* thousand* million* half quarter first second third once twice
  quant: all any bit both each enough every few less least little lot lots many more most much several some whole
  past: ago was were been had did didn't wasn't went came got made said told took saw thought knew used yesterday
  present: am is are be have has do does don't can i'm it's that's you're get go want need think know now today
  future: will won't i'll you'll we'll they'll it'll shall gonna soon tomorrow plan* next
  posemo: good great nice love* lovely enjoy* happy glad pleas* wonderful excellent fine fun funny beautiful best better perfect thank* hope* care caring interest* excit* proud fair brilliant awesome cool comfort* easy free safe super welcome
  negemo: bad worse worst awful terrible horrible wrong sorry problem* trouble* hurt* pain* hate* angry annoy* sad* cry* lonely miser* depress* upset worr* afraid scare* fear* nervous anxi* difficult* stupid poor lose lost
  anx: worr* afraid scare* scary fear* frighten* nervous anxi* panic* stress* uneasy tense confus*
  anger: angry anger annoy* hate* furious mad cross argu* fight* kill* frustrat* stupid idiot* blame*
  sad: sad* cry* cried grief griev* lonely lonel* alone miss missed miser* depress* unhappy low sorry lost
  swear: fuck* shit* damn* hell crap* bloody bastard* bitch* ass arse* piss* bugger* heck darn
  social: talk* tell* told say* said ask* call* chat* meet* met share* help* people person everyone someone together we us you he she they them friend* family visit*
  family: family mum mom mother* dad father* parent* wife husband* son sons daughter* brother* sister* grandm* grandf* grandp* grandchild* grandson* granddaughter* aunt* uncle* cousin* kid kids child*
  friend: friend* mate mates pal pals buddy neighbo* partner* girlfriend* boyfriend* colleague*
  insight: think* thought know* knew feel* felt find* found mean* understand* understood realis* realiz* believ* remember* idea* learn* seem* wonder wondering
  cause: because cause* effect* reason* since therefore why how make* made use used using depend* result*
  discrep: should would could ought need* want* wish* hope* prefer* rather if must i'd you'd wouldn't couldn't shouldn't
  tentat: maybe perhaps probably possibl* might may guess* suppose* seem* sort kind about almost any anything or some something somewhere if roughly approximately
  certain: always never all every certain* sure definite* absolute* exact* total* complete* clear* obvious* true indeed
  incl: and with both include* including together also plus we along
  excl: but except without or rather however unless else instead though although whether either
  see: see sees saw seen look* watch* view* show* colour* color* picture* bright dark white black red green blue
  hear: hear* listen* sound* say* said speak* spoke loud quiet noise* music phone*
  feel: feel* felt touch* warm* cold hot cool hard soft dry wet
  body: body head face eye eyes ear ears mouth teeth skin arm arms hand hands leg legs knee* hip hips foot feet heart chest stomach blood muscle* sleep*
  health: health* doctor* nurse* hospital* medic* pill pills tablet* pharmac* ill illness sick* pain* ache* dizz* fever* tired* exercis* disease*
  ingest: eat* ate drink* drank food* meal* lunch* dinner* breakfast* water tea coffee* milk sugar cook* restaurant* hungry thirst*
  achieve: try* tried win* won succe* manag* finish* achiev* goal* effort* able best improv* earn*
  motion: go goes going went gone come* came coming leav* arriv* move* moving walk* run running driv* travel* turn* follow* pass* trip* journey* depart* train trains
  space: above below under* over left right top bottom north* south* east* west* up down near* far inside outside side edge middle corner here there where between across around straight
  time: time* day days week* month* year* hour* minute* morning* afternoon* evening* night* today tomorrow yesterday now then when before after until early earlier late later soon monday tuesday wednesday thursday friday saturday sunday
  work: work* job jobs office* boss* compan* business* school* colleg* class* teach* student* career* retire*
  leisure: play* game* sport* music movie* film* tv television read reading garden* holiday* vacation* camp* hik* party hobb* relax* danc*
  home: home* house* room* kitchen* bed bedroom* bath* garden* door* window* apartment* family
  money: money pay* paid cost* price* fare* fee cheap* expensive dollar* pound* euro* buy* bought sell* tax taxes spend* donat* ticket*
  relig: god church* pray* faith relig* bible heaven bless* mosque* temple*
  death: die died dies dying dead death* funeral* kill* grave* bury buried
  assent: yes yeah yep aye okay ok alright agree* sure absolutely mmhmm huh
  nonflu: uh um er erm eh ehm hm hmm mm oh ah
  filler: like well anyway blah whatever

# The categories that go with either pole of each of the Big Five. Model-written.
traits:
  extraversion: posemo social family friend we you swear leisure
  emotional_stability: i negemo anx anger sad negate article discrep
  agreeableness: posemo negemo anger swear family home i article assent
  conscientiousness: achieve work negate swear anger discrep excl
  openness: article prep insight tentat i present past see

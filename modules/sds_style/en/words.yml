# Two keys that English does without: `worth`, how many English words one word is worth (1), and
# `starts`, the style before the user has spoken ({elaborateness: 2, indirectness: 1}).

# Sounds that are not counted as words, as regular expressions.
fillers: ['u+[hm]+', e+r+m*, h+m+, mm+]

# Words that make a wish a mild one: "a bit shorter".
mild: [a bit, a little, a touch, a tad, slightly, somewhat, not quite, not that, in between]

# The feature set G counts these when it has no tagger. Train again after changing them. Every
# language uses these names. A word may have * for any letters, as in *iyorum.
classes:
  speaker: i me my mine myself we us our i'm i've i'd i'll we're we've we'd we'll
  hearer: you your yours you're you've you'd you'll
  person: he him his she her they them their he's she's they're he'd she'd they've
  thing: it its it's that that's this these those there there's it'd that'd
  vague: something anything someone somebody anyone somewhere anywhere things thing stuff some any
    whatever whichever one
  article: a an the
  preposition: to from at in on for with by of about after before until near into
  coordinator: and or also plus
  subordinator: because since as so when while which who although though but
  condition: if unless whether otherwise
  question: what what's where where's how how's why
  copula: is are am be
  past: was were been had did used
  auxiliary: do does have has will shall can
  modal: would could might may should ought i'd we'd it'd that'd wouldn't couldn't
  negation: not never nothing nobody none hardly without don't doesn't didn't can't won't isn't
    aren't wasn't haven't hasn't wouldn't couldn't shouldn't dont cant wont
  answer: yes yeah yep no nope
  hedge: maybe perhaps possibly probably guess suppose think wonder wondering wondered seems seem
    hope hoping wish bit rather sort kind somehow reckon believe
  degree: very really so too quite pretty much more enough only ever always just
  marker: oh well actually anyway honestly mind see mean know
  evaluation: nice good great lovely wonderful fine better best ideal perfect helpful useful handy
    glad happy love
  want: want need like looking prefer require
  command: book find give get tell send reserve cancel show make order change call read
  please: please
  thanks: thanks thank cheers
  number: two three four five six seven eight nine ten eleven twelve twenty thirty

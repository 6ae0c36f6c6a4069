# How English words are compared. Write them in lower case, without accents or apostrophes.

# Words that carry grammar or manners, and so are seldom a value and never start a misheard name.
small_words: >-
  a an the this that these those some any each every all both either neither no not none
  i im id ill ive me my mine myself we wed were weve well us our ours you your youre youd youll
  he hes him his she shes her it its itll they theyre them their there theres here one ones
  who whom whose what whats which when where why how thats lets
  am is are was be been being do does did dont doesnt didnt isnt have has had
  can cant could couldnt will wont would wouldnt shall should may might must need want like
  at by for from in into of off on onto out over to towards under up down with without via about
  around after before between until till through than as and or but nor so if then because
  though instead rather just only also too very really still again maybe perhaps probably
  yes yeah yep nope ok okay oh ah um uh er erm hmm please thanks thank sorry hi hello hey bye
  actually sure fine right

# Words that say nothing about which slot a neighbouring value belongs to.
neutral_words: >-
  a an the yes yeah no nope not ok okay oh ah um uh er erm hmm well please thanks thank sorry hi
  hello actually just i id im it its is that thats be mean meant said say make like want need
  instead rather or but so then maybe how what
hedges: about around approximately roughly maybe say the um uh
fillers: a an the um uh er erm hmm  # looked past in search of a cue
word_searches: [whats it called, what is it called, whats its name, whats the name, you know,
  let me see, let me think]  # and so are these
always_capital: i im id ill ive  # other small words lose their capital inside a sentence

abbreviations: {oz: ounce, "&": and, st: saint, mt: mount, lb: pound}
respellings: {ä: ae, ö: oe, ü: ue}  # how a name is typed on a keyboard without its letters
endings: [[ies, y], [es, ""], [s, ""]]  # of an inflected name, and what they replace
stem_endings: [ing, ed, es, s, e]  # "leaving X" is the same cue as "leave X"
# A language that has suffixes for "from" and "to" also lists these:
#   suffixes: {den: [dan, den, tan, ten]}  # reading.yml then sees "sekizden" as `8 den`
#   softened: {dord: dort}                 # stems that change before a suffix
#   cues_follow: true                      # the words after a value say most about its slot

# Spelling to rough sound, in order. It also covers the foreign names that English speakers read.
sounds:
  - ["t?sch|tch|ch(?=[aeiouy])|sh", S]
  - ["(?<=s)tle\\b|(?<=[^aeiouyl\\n])le\\b", el]
  - ["ph|pf|v", f]
  - ["c(?=[eiy])|t?z", s]
  - ["ck|ch|c|q", k]
  - [x, ks]
  - ["\\b(?:kn|gn)|gne?\\b", n]
  - ["\\Bgh|\\Bh", ""]
  - [w, f]
  - [j, y]
  - [b, p]
  - [d, t]
  - [g, k]
  - [m, n]
  - ["(?<=[^aeiouy\\n])e\\b", ""]
  - ["[aeiouy]+(?:r(?![aeiouy]))?", a]
  - ["(\\w)\\1+", "\\1"]

# A value is denied after one of `denials`, with only `denial_bridges` between.
denials: [not, dont, didnt, doesnt, isnt, wasnt, cant, cannot, wont, never, without, instead of,
  rather than, other than, except, anything but, neither, hold, skip, leave out, remove, drop,
  take out, take off, leave off, cut out, get rid of, scrap the, ditch the, lose the, no more,
  no need for, forget, avoid, hate, allergic to, intolerant to, is too, its too, thats too, bit too,
  nothing too, no bloody, no damn, no blooming, no flipping]
denial_bridges: >-
  a an the any some that this for from to on at in into with of it be really actually want wanna
  need like say said mean meant ask asked order ordered have put add do make go going get leave
  leaving travel travelling traveling start starting depart departing too so very take drink stand tolerate
  bloody damn blooming flipping your give me giving putting adding
false_denials: [why not, if not, dont forget, dont mind]
bare_denials: [no]  # "no milk" denies, but "no Bremen" corrects
# no_and_not: nie  # a word that is both denies only by the punctuation: "Bonn, nie Berlin"
denial_links: or nor  # "without milk or sugar"
weak_denial_links: and  # "no milk and sugar", but not "no milk and lots of sugar"
denials_after: [is wrong, was wrong, is not right, isnt right, is no good, is not good, isnt good,
  doesnt work, does not work, wont work, doesnt suit, is not possible, isnt possible, free,
  doesnt agree with me, does not agree with me, disagrees with me, upsets my, makes me ill,
  makes me sick, is bad for me, intolerant, allergy]
split_denials: {leave: out off, take: out off, cut: out}  # "take the sugar out"

# Between a value and another for the same slot: "Monday, no, sorry, Tuesday".
corrections: [no, sorry, i mean, i meant, i said, actually, or, rather, make that, make it,
  change that to, change it to, wait, not, but, um, uh, er, oh]

# Choosing among what was just offered, by place.
places: {first: 0, 1st: 0, former: 0, number one: 0, option one: 0, second: 1, 2nd: 1,
  number two: 1, option two: 1, third: 2, 3rd: 2, number three: 2, option three: 2, fourth: 3,
  4th: 3, latter: -1, last: -1}
place_nouns: one option choice
not_before_places: a one at twenty thirty  # "just a second", "at last"

# Said around a free-text answer.
openers: yes yeah no sure ok okay well oh um uh er hi hello sorry
lead_ins: [it is, its, that is, thats, that would be, it would be, itll be, this is, i am, im,
  my name is, my names, the name is, the names, name is, under, under the name, under the name of,
  in the name of, put it under, call me, you can call me, i go by, i said, make it, i am called, im called]
lead_outs: [please, thanks, thank you, here, speaking]
titles: mr mrs ms dr prof de la del van von der den di da du al el bin  # may start a name
name_words: name surname  # a text slot with one of these in its own name holds a person's
name_cues: [my name is, the name is, first name is, last name is, surname is, my names, the names,
  in the name of, under the name, under the name of, you can call me, please call me, i go by]
name_cues_after: [is my name, is the name, is my first name, is my last name, is my surname]
# What follows one of these must also have a capital.
name_hints: [under, this is, i am, im, my name, the name, on name, last name, first name,
  second name, call me, known as]
full_name_hints: for by with its be  # and after these it must be two such words, one of them rare

# A number slot counts people if one of these is in its name or beside its marked examples.
people_words: people persons person guests adults passengers travellers party seats covers diners

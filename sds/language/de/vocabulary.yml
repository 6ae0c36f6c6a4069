# See ../en/vocabulary.yml. Words are written without umlauts, and with ss for ß.
small_words: >-
  der die das den dem des ein eine einen einem einer dieser diese dieses diesen diesem jeder jede
  alle alles kein keine keinen nicht nichts ich mir mich mein meine meinen meinem meiner wir uns
  unser unsere du dir dich dein sie ihnen ihr ihre er ihm ihn sein seine es man sich da dort hier
  wer wen wem was wann wo wohin woher warum wie welche welcher welchen bin bist ist sind war ware
  habe hab hast hat haben hatte wird werde werden wurde kann konnen konnte muss musste soll sollte
  will wollen mochte mochten brauche gern gerne gibt geht gehts
  am an auf aus bei beim bis fur fuer im in ins mit nach ohne um uber von vom vor zu zum zur ab
  gegen zwischen seit als und oder aber sondern so wenn dann weil dass denn doch statt lieber
  nur auch noch schon erst sehr wirklich wieder mal vielleicht wohl etwa ungefahr
  ja jo nein nee ne no ok okay oh ah ach ahm aeh aehm hm hmm na also bitte danke entschuldigung
  sorry hallo hi tschuss eigentlich gut genau richtig falsch stimmt leider klar
neutral_words: >-
  der die das den dem ein eine einen ja nein nee nicht ok okay oh ah ahm hm also bitte danke
  entschuldigung hallo eigentlich nur ich es ist meine meinte sagte gesagt will mochte brauche
  lieber oder aber sondern doch so dann vielleicht wie was mal
hedges: etwa ungefahr circa ca so vielleicht der die das den ah ahm
fillers: der die das den dem ein eine einen ah ahm aeh aehm ohm hm hmm
word_searches: [wie heisst es, wie heisst das, wie hiess das noch, wie heisst es noch, mal sehen,
  moment, wissen sie, sagen wir, na]

abbreviations: {"&": und, st: sankt, str: strasse}
respellings: {ä: ae, ö: oe, ü: ue, ß: ss}
endings: [[s, ""], [es, ""], [en, ""], [n, ""], [er, ""], [en, e], [em, ""], [e, ""]]
stem_endings: [est, en, st, et, e, t]

sounds:
  - ["t?sch|\\bs(?=[pt])", S]
  - ["chs|x", ks]
  - ["(?<=[aeiounlr])ch|(?<=i)g\\b", X]
  - ["ph|pf|v|w", f]
  - ["c(?=[eiy])|t?z|ts", s]
  - ["qu", kf]
  - ["ck|ch|c|q", k]
  - ["\\Bh", ""]
  - [j, y]
  - [b, p]
  - [d, t]
  - [g, k]
  - [m, n]
  - ["[aeiouy]+(?:r(?![aeiouy]))?", a]
  - ["(\\w)\\1+", "\\1"]

denials: [nicht, nich, kein, keine, keinen, nie, ohne, statt, anstatt, anstelle, ausser, weder,
  alles ausser, auf keinen fall, vergiss, vergessen sie, streichen sie, allergisch gegen]
denial_bridges: >-
  der die das den dem ein eine einen nach von vom ab aus in im am an um zum zur fur mit mehr so zu
  unbedingt schon erst
false_denials: [warum nicht, wenn nicht, stimmt nicht, nicht richtig]
denial_links: oder noch
weak_denial_links: und
denials_after: [ist falsch, war falsch, stimmt nicht, ist nicht richtig, geht nicht, passt nicht,
  passt mir nicht, kann ich nicht, will ich nicht, wollte ich nicht, mochte ich nicht,
  will ich gar nicht, meinte ich nicht, habe ich nicht gesagt, hab ich nicht gesagt,
  ist schlecht, vertrage ich nicht, mag ich nicht, weglassen]
no_and_not: nicht

corrections: [nein, nee, ne, entschuldigung, sorry, ich meine, ich meinte, ich sagte, eigentlich,
  oder, lieber, besser, doch, sondern, quatsch, moment, halt, nicht, ah, ahm, ach, oh]

places: {erste: 0, ersten: 0, erster: 0, ersteres: 0, nummer eins: 0, zweite: 1, zweiten: 1,
  zweiter: 1, zweiteres: 1, nummer zwei: 1, dritte: 2, dritten: 2, nummer drei: 2, vierte: 3,
  vierten: 3, letzte: -1, letzten: -1, letzteres: -1}
place_nouns: moglichkeit variante
not_before_places: am zum vom

openers: ja nein klar ok okay also oh ach ah ahm na hallo entschuldigung
lead_ins: [das ist, es ist, das ware, hier ist, hier spricht, ich bin, ich bin die, ich bin der,
  ich heisse, mein name ist, der name ist, auf den namen, auf, nennen sie mich, nenn mich, ich sagte]
lead_outs: [bitte, danke, hier, am apparat, ist mein name]
titles: herr frau dr prof von van zu de al el
name_words: name nachname vorname
name_cues: [mein name ist, der name ist, ich heisse, vorname ist, nachname ist, auf den namen,
  nennen sie mich, nenn mich]
name_cues_after: [ist mein name, ist der name, ist mein vorname, ist mein nachname]
name_hints: [hier ist, hier spricht]

people_words: personen person leute gaste erwachsene reisende platze people persons guests party

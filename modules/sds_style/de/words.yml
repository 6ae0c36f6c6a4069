# See ../en/words.yml.
worth: 1.05
fillers: ['ä+h*m*', 'ö+h+m*', e+h+m+, h+m+, mm+]
mild: [etwas, ein bisschen, ein wenig, ein Stück, eine Spur, leicht, nicht ganz so]

classes:
  speaker: ich mir mich mein meine meinen meinem meiner wir uns unser unsere
  hearer: du dir dich dein deine ihnen
  person: er ihm ihn seine seinen seinem ihr ihre
  thing: es das dies dieser diese da dort
  vague: etwas irgend* jemand jemanden sache sachen ding man
  article: der die den dem des ein eine einen einem einer
  preposition: nach von vom zu zum zur in im an am auf für mit bei über vor bis um ab aus
  coordinator: und oder auch außerdem
  subordinator: weil denn da dass als während obwohl aber seit
  condition: wenn falls ob sonst
  question: was wo wohin wie warum wann welche welcher
  copula: ist sind bin bist sein
  past: war waren hatte hatten gewesen wurde früher
  auxiliary: habe hab hat haben wird werde kann können
  modal: würde würden könnte könnten wäre hätte hätten sollte müsste dürfte gäbe bräuchte täte
  negation: nicht nie nichts niemand kein keine keinen keiner kaum ohne
  answer: ja jo doch nein nee nö
  hedge: vielleicht wohl eventuell möglicherweise wahrscheinlich glaube denke scheint hoffe gehofft
    bisschen eher irgendwie frage gewissermaßen
  degree: sehr wirklich so ziemlich ganz viel mehr genug nur immer gerade
  marker: ach also na naja eigentlich übrigens ehrlich halt eben mal wissen nämlich
  evaluation: schön gut prima toll wunderbar herrlich besser besten ideal nett praktisch froh lieb
  want: will möchte brauche suche gern gerne lieber
  command: buch buchen such suchen gib geben sag sagen zeig zeigen mach machen ruf rufen lies lesen
  please: bitte
  thanks: danke dank dankeschön
  number: zwei drei vier fünf sechs sieben acht neun zehn elf zwölf zwanzig dreißig

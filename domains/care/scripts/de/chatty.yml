# The same task as terse.yml, in many words.
language: de
now: 2024-03-07T09:00
turns:
  - user: Ich schlafe in letzter Zeit sehr schlecht, und das fing an, als die Nachbarn sich einen jungen Hund geholt haben, ein süßes Tier mit großen Ohren.
    intent: sleep
    asks: [nights]
  - user: Ich gehe um zehn ins Bett und lese noch ein bisschen, aber dann wache ich um zwei auf und höre bis zum Morgen die Kirchturmuhr schlagen.
    asks: [how_long]
  - user: Das geht jetzt seit zwei Monaten so, das weiß ich noch genau, weil es gleich nach dem Geburtstag meiner Schwester angefangen hat.
    acts: [Advise]
    says: [Schlafzeiten, Tageslicht, zum Arzt]
  - user: Vielen Dank, das ist sehr nett von Ihnen, Sie haben mir wirklich sehr geholfen, und ich bin Ihnen dankbar dafür.
    acts: [AnswerThank]
  - user: Ich will Sie nun nicht länger aufhalten und wünsche Ihnen noch einen schönen Tag, auf Wiedersehen.
    intent: goodbye

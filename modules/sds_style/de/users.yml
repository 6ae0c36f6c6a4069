# What the simulated users of `sds eval adaptation` say in `care`. Model-written.
manners:
  terse:
    requests: [Ich schlafe schlecht., Tipps zur Bewegung., Ich bin einsam., Meine Haut ist trocken., Ich esse zu wenig.]
    denials: [Nein., Nee., Nein.]
    answers: [Meistens., Ein paar Wochen., Nicht viel.]
  plain:
    requests:
      - Ich schlafe schon seit einer Weile nicht besonders gut.
      - Ich hätte gern einen Rat, wie ich mich mehr bewegen kann.
      - Ich fühle mich abends in letzter Zeit ziemlich einsam.
      - Meine Haut ist in diesem Winter sehr trocken und juckt.
      - Ich habe bei den Mahlzeiten zurzeit kaum noch Appetit.
    denials: ["Nein, das nicht.", "Nein, überhaupt nicht.", "Nein, nichts dergleichen."]
    answers:
      - Das ist jetzt seit ein paar Wochen ungefähr gleich.
      - Dazu gibt es nicht sehr viel zu erzählen.
  chatty:
    requests:
      - Ich schlafe schlecht, und das fing an, als die Nachbarn sich diesen Welpen geholt haben, ein süßes Ding mit riesigen Ohren.
      - Geben Sie mir Tipps zur Bewegung, denn meine Enkelin heiratet im Juni, und auf der Hochzeit will ich unbedingt tanzen.
      - Ich bin einsam, seit meine Freundin Erna an die Küste gezogen ist, wir haben jeden Dienstag Kaffee getrunken und zusammen gerätselt.
      - Meine Haut ist trocken und juckt, das ist jeden Winter so, sobald die Heizung läuft, und meine Mutter hatte genau dasselbe.
      - Ich habe keinen Appetit, dabei habe ich so gern gegessen, dreißig Jahre lang gab es bei mir sonntags Braten für acht.
    denials:
      - Nein, nichts dergleichen, und das hätte ich gemerkt, ich führe nämlich ein kleines Tagebuch am Bett.
      - Nein, überhaupt nicht, meine Tochter hat mich genau dasselbe gefragt, als sie am Sonntag angerufen hat.
    answers:
      - Das geht seit ein paar Wochen so, das weiß ich noch, weil es gleich nach dem Gemeindefest anfing.
      - Nicht viel, und meine Nachbarin, die vierzig Jahre Krankenschwester war, schimpft deswegen auch immer mit mir.
  hinting:
    requests:
      - Ich schlafe wohl nicht ganz so gut, wie ich könnte.
      - Ich frage mich nur, ob mir ein wenig Bewegung nicht guttäte.
      - Es wäre vielleicht schön, nicht ganz so einsam zu sein.
      - Meine Haut scheint mir vielleicht ein bisschen trocken zu sein.
      - Mein Appetit ist wohl nicht mehr ganz der alte.
    denials: ["Nein, das würde ich eigentlich nicht sagen.", "Nein, wohl eher nicht."]
    answers:
      - Ach, ein Weilchen wohl schon, würde ich meinen.
      - Es könnte vielleicht besser sein, nehme ich an.

complaints:
  too_long:
    near: [Etwas kürzer wäre gut., Nicht ganz so ausführlich., Bitte fassen Sie sich kurz.]
    far: [Antworten Sie kurz., Sie reden viel zu viel., Viel weniger Einzelheiten bitte.]
  too_short:
    near: [Etwas ausführlicher bitte., Können Sie ein bisschen mehr erzählen?, Erzählen Sie ruhig mehr.]
    far: [Bitte erzählen Sie mehr darüber., Ich will es genauer wissen., Nennen Sie mir alle Einzelheiten.]
  too_vague:
    near: [Was meinen Sie damit?, "Entschuldigung, da kann ich nicht folgen.", Was soll das denn heißen?]
    far: [Was genau meinen Sie?, Sagen Sie es geradeheraus., Bitte seien Sie einfach direkt.]
  too_blunt:
    near: [Geht das etwas sanfter?, Das ist ein bisschen schroff., Bitte sagen Sie es freundlicher.]
    far: [Bitte seien Sie behutsam mit mir., Sie müssen nicht so schroff sein., Das klang hart.]

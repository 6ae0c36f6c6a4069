# What an assistant asks, and how people reply. Model-written and model-labelled, for training.
# See ../en/answers.yml.
general:
  - ask: Soll ich das buchen? | Soll ich es bestellen? | Möchten Sie, dass ich anrufe? | Soll ich Ihnen das heraussuchen? | Soll ich den Tag ändern?
    yes: Das wäre eine große Hilfe | Da wäre ich Ihnen dankbar | Wenn Sie so nett wären | Je eher, desto besser | Worauf warten Sie noch? | Schaden kann es nicht | Da sage ich nicht Nein | Tun Sie sich keinen Zwang an | Spricht nichts dagegen | Legen Sie los
    no: Ich habe es mir anders überlegt | Machen Sie sich keine Mühe | Lassen Sie mal | Das ist nicht nötig | Das mache ich selbst | Ein andermal | Unterstehen Sie sich | Ich wollte nur fragen | Das können Sie sich sparen | Muss nicht sein
    conditional_yes: Nur wenn es nichts kostet | Solange ich es noch ändern kann | Wenn es nicht lange dauert
    middle: Ich bin hin- und hergerissen | Da muss ich meine Tochter fragen | Ich schlafe noch mal darüber
  - ask: Von Bremen nach Kassel, richtig? | Sagten Sie Dienstag? | Ab 8 Uhr. Stimmt das? | Ich habe verstanden, nach Köln. Stimmt das?
    yes: Sie haben es erfasst | Besser hätte ich es nicht sagen können | Volltreffer | Da haben Sie richtig gehört | Wort für Wort | Daran gibt es nichts zu ändern | So hatte ich mir das gedacht
    no: Da haben Sie etwas durcheinandergebracht | Davon war nie die Rede | Sie hören nicht zu | Knapp daneben | Wie kommen Sie denn darauf? | Versuchen Sie es noch mal | Da liegen Sie daneben
    middle: Ich habe vergessen, was ich gesagt habe | Jetzt habe ich den Faden verloren
  - ask: Wird Ihnen manchmal schwindelig? | Ist der Mund trocken? | Gibt es Nebenwirkungen? | Fällt das Schlucken schwer?
    yes: Davon kann ich ein Lied singen | Öfter, als mir lieb ist | Das können Sie laut sagen | Kaum ein Tag ohne | Es wird immer schlimmer | Das kann ich nicht leugnen
    no: Davon bin ich verschont geblieben | Damit hatte ich nie zu tun | Da kann ich nicht klagen | Das wäre mir neu | Das fehlte gerade noch | Alles wie immer
    middle: Darauf habe ich nie geachtet | Das müsste ich beobachten
particular:
  - {ask: Möchten Sie Milch? | Mit Sahne?, yes: Nur einen Schuss | Schwarz kriege ich ihn nicht runter | Je sahniger desto besser, no: Ich trinke ihn schwarz | Ich vertrage keine Laktose | Ich lebe vegan, conditional_yes: Nur wenn es Hafermilch ist}
  - {ask: Nehmen Sie Zucker? | Möchten Sie Kuchen?, yes: Ich bin eine Naschkatze | Zwei Stück | Süßem kann ich nie widerstehen, no: Ich bin Diabetiker | Ich muss auf die Linie achten | Mein Zahnarzt würde schimpfen}
  - {ask: Haben Sie Hunger? | Möchten Sie etwas essen?, yes: Mir knurrt der Magen | Ich hatte kein Frühstück | Ich könnte ein Pferd verdrücken, no: Ich habe gerade gegessen | Ich bin pappsatt | Ich kriege keinen Bissen runter}
  - {ask: Haben Sie gut geschlafen? | War die Nacht ruhig?, yes: Wie ein Murmeltier | Ich bin erst um acht aufgewacht | Ich fühle mich wie neugeboren, no: Ich habe kein Auge zugetan | Um drei war ich hellwach | Ich habe mich nur gewälzt}
  - {ask: Haben Sie abgenommen? | Hat er Gewicht verloren?, yes: Die Hosen rutschen | Der Gürtel ist zwei Löcher enger | Nur noch Haut und Knochen, no: Die Waage zeigt seit Jahren dasselbe | Eher im Gegenteil | Die Hose kneift}
  - {ask: Sind Sie im letzten Jahr gestürzt? | Ist sie einmal hingefallen?, yes: Im Winter auf dem Eis | Der blaue Fleck ist noch da | Zweimal im Bad, no: Bisher ist es gut gegangen | Immer auf den Beinen geblieben | Der Rollator hat es verhindert}
  - {ask: Sind Sie ganze Tage ohne Gesellschaft? | Sind Sie viel allein?, yes: Ich sehe nur den Briefträger | Ich rede schon mit dem Fernseher | Es kommt ja keiner, no: Meine Tochter schaut täglich vorbei | Hier ist immer Trubel | Ich wohne bei meinem Sohn}
  - {ask: Ist die Haut sehr trocken? | Wirkt die Haut trocken?, yes: Wie Pergament | Sie schuppt überall | Ich komme mit dem Eincremen nicht nach, no: Weich wie bei einem Baby | Sie sieht ganz normal aus | Eher fettig}
  - {ask: Kam das plötzlich? | Hat es erst gestern angefangen?, yes: Vorgestern war noch alles normal | Wie aus heiterem Himmel, no: Das geht schon seit Jahren so | Es hat sich eingeschlichen | Ganz allmählich}
  - {ask: Brauchen Sie eine Rückfahrt? | Fahren Sie auch zurück?, yes: Ich muss ja wieder heim | Am Montag muss ich arbeiten, no: Mein Sohn bringt mich mit dem Auto | Ich bleibe für immer dort}
  - {ask: Passt Ihnen acht Uhr früh? | Geht es morgens?, yes: Ich bin Frühaufsteher | Da habe ich nichts vor, no: Da schlafe ich noch | Da bin ich beim Arzt | Das ist ja mitten in der Nacht, conditional_yes: Wenn mich jemand weckt}
  - {ask: Gehen Sie gern spazieren? | Möchten Sie nach draußen?, yes: Frische Luft tut mir immer gut | Ich hole schon den Mantel, no: Es gießt in Strömen | Meine Knie machen nicht mit | Ich bleibe lieber im Warmen, conditional_yes: Wenn es trocken bleibt}
no_answers: >-
  Wie bitte? | Was? | Hä? | Noch mal bitte | Das habe ich nicht verstanden | Sprechen Sie lauter |
  Langsamer bitte | Moment | Ich muss überlegen | Wie meinen Sie das? | Warum fragen Sie? |
  Wer sind Sie? | Wie spät ist es? | Hallo | Auf Wiederhören | Äh | Wie wird das Wetter? |
  Es klingelt an der Tür | Erzählen Sie einen Witz | Wo ist meine Brille?

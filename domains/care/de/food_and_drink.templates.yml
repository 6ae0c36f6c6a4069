# See ../en/food_and_drink.templates.yml. Angle brackets mark the polite address.
ask_daily_drinks:
  direct: Wie viel {person.drink} {person.who} am Tag?
  softened: Wie viel {person.drink} {person.who} ungefähr am Tag?
  indirect: Was {person.drink} {person.who} wohl an einem gewöhnlichen Tag?
  details:
    - Schauen wir es uns gemeinsam an. Tee, Kaffee, Milch, Saft und Suppe zählen alle mit.
ask_dry_skin:
  direct: Ist die Haut sehr trocken?
  softened: Wirkt die Haut bei {person.them} sehr trocken?
  indirect: <Würden Sie> sagen, dass die Haut sehr trocken wirkt?
  details:
    - Danke, jetzt kann ich mir ein Bild machen.
ask_dry_mouth:
  direct: Ist der Mund trocken?
  softened: Wirkt der Mund bei {person.them} trocken?
  indirect: <Würden Sie> sagen, dass der Mund oft trocken ist?
  details:
    - Auch Lippen und Zunge verraten einiges.
ask_confused:
  direct: "{person.are} {person.they} plötzlich verwirrt oder ungewöhnlich schläfrig?"
  softened: "{person.are} {person.they} vielleicht plötzlich verwirrt oder ungewöhnlich schläfrig?"
  indirect: <Würden Sie> sagen, {person.they} {person.are} plötzlich verwirrt oder ungewöhnlich schläfrig?
  details:
    - Das Nächste frage ich nur zur Sicherheit.
drinking_warning:
  act: Obligate
  warning: Bei Schwindel oder sehr wenig oder dunklem Urin <rufen Sie> noch heute den Arzt an.
drinking_advice:
  act: Advise
  direct: <Achten Sie> auf sechs bis acht Gläser am Tag.
  softened: Sechs bis acht Gläser am Tag wären ein gutes Ziel.
  indirect: Den meisten älteren Menschen tun sechs bis acht Gläser am Tag gut.
  details:
    - Das sind mindestens anderthalb Liter, und kleine Schlucke über den Tag fallen leichter als große Gläser.
    - Der Durst lässt im Alter nach. Darum hilft es, nach der Uhr zu trinken und eine volle Tasse in Reichweite zu haben.
  warning: Hat der Arzt die Trinkmenge begrenzt, gilt diese Grenze.
drinking_tip_1:
  act: Advise
  direct: <Wählen Sie> Getränke, die {person.them} schmecken.
  softened: <Sie könnten> Getränke wählen, die {person.them} schmecken.
  indirect: Was {person.them} richtig schmeckt, trinkt sich vielleicht leichter.
  details:
    - Kakao, Saftschorle und Suppe sind alle gut, nur Alkohol zählt nicht.
    - Auch Götterspeise, Joghurt und saftiges Obst wie Melone liefern Wasser.
drinking_tip_2:
  act: Advise
  direct: <Machen Sie> das Trinken zur gemeinsamen Gewohnheit, etwa beim Tee am Nachmittag.
  softened: <Sie könnten> das Trinken zur gemeinsamen Gewohnheit machen, etwa beim Tee am Nachmittag.
  indirect: Eine gemeinsame Tasse Tee am Nachmittag wäre vielleicht eine schöne Gewohnheit.
  details:
    - In Gesellschaft trinkt man meist mehr, ganz ohne Ermahnung.
    - Auch eine leichte Tasse mit großem Henkel macht es einfacher.
drinking_signs:
  direct: Trockene Haut, ein trockener Mund, dunkler Urin und Müdigkeit können Zeichen für zu wenig Flüssigkeit sein.
  details:
    - Es gibt auch andere Ursachen. Sicher sagen kann es nur ein Arzt.
drinking_why:
  direct: Der Durst lässt im Alter nach, und zu wenig Flüssigkeit begünstigt Stürze, Infekte und Verwirrtheit.
  details:
    - Manche trinken auch weniger aus Sorge, es nicht zur Toilette zu schaffen.
drinking_doctor:
  act: Obligate
  warning: Bei Schwindel oder sehr wenig oder dunklem Urin <rufen Sie> noch heute den Arzt an. Bei plötzlicher Verwirrtheit <wählen Sie> die {emergency_number}.

ask_daily_meals:
  direct: Was {person.eat} {person.who} am Tag?
  softened: Was {person.eat} {person.who} ungefähr am Tag?
  indirect: Was {person.eat} {person.who} wohl an einem gewöhnlichen Tag?
  details:
    - Schauen wir es uns gemeinsam an. Kleinigkeiten zwischendurch zählen auch.
ask_losing_weight:
  direct: "{person.have} {person.they} abgenommen?"
  softened: "{person.have} {person.they} vielleicht abgenommen?"
  indirect: <Würden Sie> sagen, {person.they} {person.have} etwas abgenommen?
  details:
    - Weite Kleider oder lockere Ringe zeigen es oft vor der Waage.
ask_coughs_at_meals:
  direct: Fällt das Schlucken schwer?
  softened: Scheint das Schlucken schwerzufallen?
  indirect: <Würden Sie> sagen, dass das Schlucken mühsam geworden ist?
  details:
    - Husten beim Essen kann auf Schluckbeschwerden hindeuten.
swallowing_warning:
  act: Obligate
  warning: Wegen des Schluckens <rufen Sie> noch heute den Arzt an. Bis dahin langsam und aufrecht sitzend essen und trinken.
swallowing_caveat:
  act: Obligate
  warning: Bei Husten oder Verschlucken beim Essen <rufen Sie> noch heute den Arzt an.
weight_warning:
  act: Obligate
  warning: Den Gewichtsverlust sollte noch diese Woche ein Arzt abklären.
eating_advice:
  act: Advise
  direct: <Planen Sie> fünf bis sechs kleine Mahlzeiten am Tag.
  softened: <Sie könnten> es mit fünf bis sechs kleinen Mahlzeiten am Tag versuchen.
  indirect: Fünf bis sechs kleine Mahlzeiten am Tag rutschen oft besser.
  details:
    - Ein voller Teller schreckt bei kleinem Appetit ab, ein Lieblingsgericht lockt ihn wieder hervor.
    - Eier, Käse, Vollmilch und Joghurt bringen viel in wenigen Bissen.
  warning: Eine ärztlich verordnete Diät gilt weiter.
eating_tip_1:
  act: Advise
  direct: <Essen Sie> gemeinsam, wann immer es geht.
  softened: Es könnte helfen, möglichst oft gemeinsam zu essen.
  indirect: In Gesellschaft schmeckt es oft besser.
  details:
    - Wer in Ruhe am Tisch sitzt und jemanden zum Reden hat, isst meist mehr.
    - An anderen Tagen kann ein Mittagstisch oder Essen auf Rädern helfen.
eating_tip_2:
  act: Advise
  direct: <Lassen Sie> den Zahnarzt nach Mund und Zähnen sehen.
  softened: Es könnte sich lohnen, den Zahnarzt nach Mund und Zähnen sehen zu lassen.
  indirect: Ein Blick des Zahnarztes auf Mund und Zähne lohnt sich oft.
  details:
    - Wundes Zahnfleisch oder eine lockere Prothese verleiden vielen das Essen.
    - Weiches wie Eintopf oder Grießbrei fällt bis dahin leichter.
eating_signs:
  direct: Weite Kleidung, Müdigkeit und schlechte Wundheilung können Zeichen für zu wenig Essen sein.
  details:
    - Ungewollt abzunehmen gehört nicht zum normalen Altern.
eating_why:
  direct: Der Geschmack lässt im Alter nach, und Medikamente, Zahnschmerzen oder Kummer können den Appetit dämpfen.
  details:
    - Die Ursache im Einzelfall findet nur ein Arzt.
eating_doctor:
  act: Obligate
  warning: Bei Gewichtsverlust oder anhaltend schlechtem Appetit <gehen Sie> diese Woche zum Arzt, bei Schluckbeschwerden noch heute.

ask_toilet_trouble:
  direct: Gibt es Schmerzen, Blut oder Probleme beim Wasserlassen?
  softened: Gab es denn Schmerzen, Blut oder Probleme beim Wasserlassen?
  indirect: <Haben Sie> vielleicht Schmerzen, Blut oder Probleme beim Wasserlassen bemerkt?
  details:
    - Das kommt sehr oft vor und muss niemandem peinlich sein.
toilet_warning:
  act: Obligate
  warning: Deswegen <rufen Sie> noch heute den Arzt an.
toilet_advice:
  act: Advise
  direct: <Achten Sie> auf Trinken, Bewegung und feste Zeiten für die Toilette.
  softened: Trinken, Bewegung und feste Zeiten für die Toilette würden helfen.
  indirect: Trinken, Bewegung und feste Zeiten für die Toilette helfen meistens.
  details:
    - Weniger zu trinken macht es für Blase und Darm eher schlimmer.
    - Obst, Gemüse und Haferflocken helfen dem Darm, und weniger Koffein beruhigt die Blase.
  warning: Eine begrenzte Trinkmenge gilt weiter. Eine anhaltende Veränderung sollte der Arzt erfahren.
toilet_tip_1:
  act: Advise
  direct: <Halten Sie> den Weg zur Toilette frei und hell.
  softened: <Sie könnten> den Weg zur Toilette frei und hell halten.
  indirect: Ein freier, heller Weg zur Toilette macht es leichter.
  details:
    - Kleidung, die leicht aufgeht, spart wertvolle Sekunden.
    - Ein Toilettenstuhl am Bett erspart nachts den Weg.
toilet_tip_2:
  act: Advise
  direct: <Fragen Sie> nach einer Kontinenzberatung.
  softened: <Sie könnten> nach einer Kontinenzberatung fragen.
  indirect: Eine Kontinenzberatung kann oft viel erreichen.
  details:
    - Dort hat man täglich damit zu tun und kennt Übungen und Einlagen.
    - Die Hausarztpraxis kann den Kontakt vermitteln.
toilet_signs: Bei Brennen, Fieber, Blut oder einer plötzlichen Veränderung braucht es einen Arzt.
toilet_why:
  direct: Die Muskeln werden im Alter schwächer, und Medikamente, Infekte oder viel Sitzen tragen dazu bei.
  details:
    - Die Ursache im Einzelfall findet nur ein Arzt.
toilet_doctor:
  act: Obligate
  warning: Bei Schmerzen, Blut, Fieber oder wenn kein Wasser mehr kommt, <rufen Sie> noch heute den Arzt an.

what_counts:
  direct: Wasser, Tee, Kaffee, Milch, Saft und Suppe zählen alle mit. Alkohol nicht.
  details:
    - Das beste Getränk ist das, das auch getrunken wird.
alcohol:
  act: Advise
  direct: Alkohol bitte nur wenig und selten. Er stört Schlaf und Gleichgewicht.
  softened: Alkohol trinkt man am besten wenig und selten, denn er stört Schlaf und Gleichgewicht.
  indirect: Mit wenig und seltenem Alkohol sind Schlaf und Gleichgewicht meist besser.
  details:
    - Im Alter wirkt er stärker, und als Flüssigkeit zählt er nicht.
    - Wem es schwerfällt, weniger zu trinken, dem hilft der Arzt ohne Vorwürfe.
  warning: <Fragen Sie> in der Apotheke, ob er sich mit den Medikamenten verträgt.

# See ../en/body.templates.yml. Angle brackets mark the polite address.
ask_nights:
  direct: Wie sind die Nächte?
  softened: Wie sind die Nächte bei {person.them} meistens?
  indirect: Wie mag eine gewöhnliche Nacht bei {person.them} aussehen?
  details:
    - Wer schlecht schläft und müde ist, dem fällt auch alles andere schwerer.
ask_how_long:
  direct: Wie lange schon?
  softened: Wie lange geht das ungefähr schon so?
  indirect: Was <würden Sie> sagen, wie lange geht das schon so?
  details:
    - Danke, das hilft mir, den passenden Rat zu finden.
sleep_advice:
  act: Advise
  direct: <Achten Sie> auf feste Schlafzeiten, und <meiden Sie> Koffein ab mittags.
  softened: <Sie könnten> es mit festen Schlafzeiten versuchen, und ohne Koffein ab mittags.
  indirect: Feste Schlafzeiten und kein Koffein ab mittags bringen oft bessere Nächte.
  details:
    - Tageslicht am Morgen stellt die innere Uhr, und ein Nickerchen ist am besten kurz und früh.
    - Eine ruhige letzte Stunde und ein dunkles, nicht zu warmes Schlafzimmer erleichtern das Einschlafen.
sleep_tip_1:
  act: Advise
  direct: Kommt der Schlaf nicht, <machen Sie> etwas Ruhiges, bis die Müdigkeit kommt.
  softened: Kommt der Schlaf nicht, könnte etwas Ruhiges helfen, bis die Müdigkeit kommt.
  indirect: Kommt der Schlaf nicht, macht eine ruhige Beschäftigung oft wieder müde.
  details:
    - Der Blick auf die Uhr macht die Nacht nur länger.
    - Mit einer Lampe in Reichweite steht man im Dunkeln sicherer auf.
sleep_tip_2:
  act: Advise
  direct: <Meiden Sie> spätabends Alkohol und schweres Essen.
  softened: <Sie könnten> spätabends auf Alkohol und schweres Essen verzichten.
  indirect: Nach einem Abend ohne Alkohol und schweres Essen schläft man meist tiefer.
  details:
    - Ein Schlummertrunk hilft vielleicht beim Einschlafen, stört aber den Rest der Nacht.
    - Wer das meiste früher am Tag trinkt, muss nachts seltener hinaus.
  warning: <Fragen Sie> vor jedem Schlafmittel den Arzt oder die Apotheke.
sleep_signs: Leichterer Schlaf ist im Alter normal. Müdigkeit den ganzen Tag oder lautes Schnarchen mit Aussetzern sollte ein Arzt abklären.
sleep_why:
  direct: Der Schlaf wird im Alter leichter, und Schmerzen, Sorgen, Nickerchen oder Medikamente können ihn stören.
  details:
    - Die Ursache im Einzelfall findet nur ein Arzt.
sleep_doctor:
  act: Obligate
  warning: <Gehen Sie> zum Arzt, wenn schlechter Schlaf oder Müdigkeit wochenlang anhalten.

ask_pain_site:
  direct: Wo tut es weh?
  softened: Wo genau tut es denn weh?
  indirect: Wo, <würden Sie> sagen, tut es am meisten weh?
  details:
    - Das mit den Schmerzen tut mir leid.
ask_severe_pain:
  direct: Ist der Schmerz plötzlich gekommen und sehr stark?
  softened: Ist der Schmerz denn plötzlich gekommen und sehr stark?
  indirect: <Würden Sie> sagen, der Schmerz ist plötzlich gekommen und sehr stark?
  details:
    - Schmerzen zermürben. Stellen wir erst sicher, dass es warten kann.
lasting_pain_warning:
  act: Obligate
  warning: Schmerzen, die länger als ein paar Tage anhalten, sollte noch diese Woche ein Arzt sehen.
pain_advice:
  act: Advise
  direct: <Lassen Sie> es ruhig angehen, und <wechseln Sie> oft die Haltung.
  softened: Es könnte helfen, es ruhig angehen zu lassen und oft die Haltung zu wechseln.
  indirect: Etwas Schonung und ein häufiger Wechsel der Haltung lindern Schmerzen oft.
  details:
    - Bei steifen Gelenken und Muskeln bringen ein eingewickeltes Wärmekissen und etwas Bewegung oft mehr als Bettruhe.
    - Niemand muss Schmerzen hinnehmen, nur weil er alt ist.
  warning: <Fragen Sie> vor Schmerzmitteln in der Apotheke nach. Wird es schlimmer, <rufen Sie> noch heute den Arzt an.
pain_tip_1:
  act: Advise
  direct: <Teilen Sie> Arbeiten in kleine Etappen mit Pausen auf.
  softened: <Sie könnten> Arbeiten in kleine Etappen mit Pausen aufteilen.
  indirect: Kleine Etappen mit Pausen dazwischen sind oft schonender.
  details:
    - Wer sich an einem guten Tag übernimmt, hat danach oft einen schlechten.
    - Auch Musik, Gesellschaft oder ein Hobby lenken ab.
pain_tip_2:
  act: Advise
  direct: <Schreiben Sie> auf, wann es wehtut, und <zeigen Sie> es dem Arzt.
  softened: <Sie könnten> aufschreiben, wann es wehtut, und es dem Arzt zeigen.
  indirect: Notizen darüber, wann es wehtut, können dem Arzt sehr helfen.
  details:
    - Auch was es besser oder schlimmer macht, gehört dazu.
    - Vielleicht verordnet der Arzt Krankengymnastik.
pain_signs:
  direct: Bei Schwellung, Hitze, Fieber oder Schmerzen, die den Schlaf rauben, braucht es einen Arzt.
  details:
    - Wer es nicht sagen kann, zeigt Schmerzen oft durch Stirnrunzeln, Unruhe oder Rückzug.
pain_why: Schmerzen haben viele Ursachen. Welche es hier ist, kann nur ein Arzt sagen.
pain_doctor:
  act: Obligate
  warning: Ist der Schmerz neu, schlimmer oder mit Fieber oder Schwellung verbunden, <rufen Sie> noch heute den Arzt an. Kommt er plötzlich und stark, <wählen Sie> die {emergency_number}.

ask_sore_skin:
  direct: Ist die Haut irgendwo offen, heiß oder dauerhaft rot?
  softened: Sieht die Haut irgendwo offen, heiß oder dauerhaft rot aus?
  indirect: Ist <Ihnen> eine Stelle aufgefallen, die offen, heiß oder dauerhaft rot ist?
  details:
    - Ältere Haut ist dünn. Nachsehen sollte man an Fersen, Hüften und Gesäß.
skin_advice:
  act: Advise
  direct: <Nehmen Sie> zweimal täglich eine Creme ohne Duftstoffe.
  softened: <Sie könnten> zweimal täglich eine Creme ohne Duftstoffe nehmen.
  indirect: Eine Creme ohne Duftstoffe, zweimal täglich, hilft oft gut.
  details:
    - Am besten zieht sie gleich nach dem Waschen ein, mit warmem Wasser und seifenfreier Lotion.
    - Tupfen ist schonender als Rubbeln, und kurze Nägel richten bei Juckreiz weniger an.
  warning: Vorsicht mit offenem Feuer, denn Creme macht Stoff leicht brennbar.
skin_tip_1:
  act: Advise
  direct: <Sorgen Sie> mindestens alle zwei Stunden für eine andere Lage.
  softened: Es würde helfen, mindestens alle zwei Stunden die Lage zu wechseln.
  indirect: Eine andere Lage mindestens alle zwei Stunden schützt die Haut.
  details:
    - Druckgeschwüre entstehen, wenn man lange gleich sitzt oder liegt.
    - Eine Pflegekraft kann ein besonderes Kissen oder eine Matratze besorgen.
skin_tip_2:
  act: Advise
  direct: <Wählen Sie> weiche, weite Kleidung, und <halten Sie> die Haut sauber und trocken.
  softened: Weiche, weite Kleidung und saubere, trockene Haut könnten helfen.
  indirect: Mit weicher, weiter Kleidung und sauberer, trockener Haut juckt es meist weniger.
  details:
    - Baumwolle ist sanfter als Wolle, und lange Ärmel schützen vor Stößen.
    - Sehr warme Räume und heiße Bäder trocknen die Haut aus.
skin_signs: Trockene Haut ist im Alter häufig. Eine bleibend rote Stelle, eine Wunde oder ein verändertes Muttermal sollte eine Pflegekraft oder ein Arzt ansehen.
skin_why:
  direct: Die Haut wird im Alter dünner und bildet weniger Fett. Darum trocknet und reißt sie leichter.
  details:
    - Seife, heißes Wasser und Heizungsluft tun ein Übriges.
skin_doctor:
  act: Obligate
  warning: Offene, heiße oder dauerhaft rote Haut sollte noch heute eine Pflegekraft oder ein Arzt ansehen.

ask_feverish:
  direct: Gibt es Fieber, Erbrechen oder Durchfall?
  softened: Gab es denn Fieber, Erbrechen oder Durchfall?
  indirect: <Haben Sie> vielleicht Fieber, Erbrechen oder Durchfall bemerkt?
  details:
    - Schüttelfrost oder heiße Haut können auf Fieber hindeuten.
fever_warning:
  act: Obligate
  warning: <Rufen Sie> noch heute den Arzt an.
unwell_advice:
  act: Advise
  direct: Bitte ausruhen, oft schluckweise trinken und jemandem Bescheid sagen.
  softened: Es wäre gut, auszuruhen, oft schluckweise zu trinken und jemandem Bescheid zu sagen.
  indirect: Ruhe, viele kleine Schlucke und ein Wort zu jemandem in der Nähe würden helfen.
  details:
    - Im Alter kann es schnell schlechter werden. Darum sollte später jemand vorbeischauen.
    - Bis dahin ist es sicherer, langsam aufzustehen und ein Telefon in Reichweite zu haben.
  warning: Eine begrenzte Trinkmenge gilt weiter. Wird es schlimmer oder bis morgen nicht besser, <rufen Sie> den Arzt an.
unwell_tip_1:
  act: Advise
  direct: <Sorgen Sie> für Wärme und leichte Kost.
  softened: Wärme und leichte Kost könnten helfen.
  indirect: Wärme und ein wenig leichte Kost tun oft gut.
  details:
    - Suppe, Zwieback oder Joghurt reichen, bis der Appetit wiederkommt.
    - Für ein, zwei Tage ist Trinken wichtiger als Essen.
unwell_tip_2:
  act: Advise
  direct: <Fragen Sie> in der Apotheke, was man bedenkenlos nehmen kann.
  softened: <Sie könnten> in der Apotheke fragen, was man bedenkenlos nehmen kann.
  indirect: In der Apotheke wüsste man, was man bedenkenlos nehmen kann.
  details:
    - Manche rezeptfreien Mittel vertragen sich nicht mit verordneten.
    - Mit dem Medikamentenplan zur Hand geht der Anruf schneller.
unwell_signs:
  direct: Wer Fieber hat, nicht trinkt oder schwächer wird, braucht noch heute einen Arzt.
  warning: Bei plötzlicher Verwirrtheit oder Atemnot <wählen Sie> die {emergency_number}.
unwell_why: Woher es kommt, kann ich nicht sagen. Das kann ein Arzt.
unwell_doctor:
  act: Obligate
  warning: Bei Fieber, Erbrechen, Schwindel oder zunehmender Schwäche <rufen Sie> noch heute den Arzt an. Bei plötzlicher Verwirrtheit oder Atemnot <wählen Sie> die {emergency_number}.

ask_medicine_trouble:
  direct: Was ist bei den Medikamenten am schwierigsten?
  softened: Was scheint bei den Medikamenten am schwierigsten zu sein?
  indirect: Was, <würden Sie> sagen, ist bei den Medikamenten am schwierigsten?
  details:
    - Viele tun sich mit Medikamenten schwer, aus ganz verschiedenen Gründen.
ask_side_effects:
  direct: Gibt es Nebenwirkungen?
  softened: Scheint es Nebenwirkungen zu geben?
  indirect: <Würden Sie> sagen, dass es Nebenwirkungen gibt?
  details:
    - Manche Mittel machen schwindelig, müde oder verursachen Übelkeit.
side_effects_warning:
  act: Obligate
  warning: <Melden Sie> die Nebenwirkungen noch heute dem Arzt oder der Apotheke.
medicines_advice:
  act: Advise
  direct: <Lassen Sie> die Apotheke die Medikamente prüfen und die Einnahme erleichtern.
  softened: <Sie könnten> die Apotheke bitten, die Medikamente zu prüfen und die Einnahme zu erleichtern.
  indirect: Ein Gespräch in der Apotheke macht die Einnahme oft leichter.
  details:
    - Dort gibt es eine Wochenbox, einfachere Packungen oder Tropfen, und man erklärt, wofür jedes Mittel ist.
    - Zusammen mit einer Gewohnheit wie dem Frühstück denkt man leichter daran.
  warning: Kein Medikament absetzen, zerkleinern oder doppelt nehmen, ohne vorher zu fragen.
medicines_tip_1:
  act: Advise
  direct: <Haken Sie> jede Einnahme auf einer Liste ab.
  softened: <Sie könnten> jede Einnahme auf einer Liste abhaken.
  indirect: Eine Liste mit einem Haken für jede Einnahme nimmt den Zweifel.
  details:
    - Am besten liegt sie mit einem Stift neben den Medikamenten.
    - Ein Wecker oder das Telefon kann daran erinnern.
medicines_tip_2:
  act: Advise
  direct: <Führen Sie> einen aktuellen Medikamentenplan, und <nehmen Sie> ihn zu jedem Termin mit.
  softened: <Sie könnten> einen aktuellen Medikamentenplan führen und zu jedem Termin mitnehmen.
  indirect: Ein aktueller Medikamentenplan ist bei jedem Termin eine große Hilfe.
  details:
    - Auch Vitamine und alles selbst Gekaufte gehören darauf.
    - Eine Abneigung gegen ein Mittel sollte der Arzt erfahren, denn oft gibt es ein anderes.
  warning: Medikamente nie ohne Zustimmung des Arztes ins Essen mischen.
medicines_signs:
  direct: Übrige Tabletten können auf vergessene Einnahmen hindeuten. Neuer Schwindel oder Müdigkeit kann eine Nebenwirkung sein.
  details:
    - Die Apotheke kann beides prüfen.
medicines_why: Im Alter baut der Körper Medikamente langsamer ab, und je mehr es sind, desto leichter verwechselt man sie.
medicines_doctor:
  act: Obligate
  warning: Bei Nebenwirkungen oder vergessenen Einnahmen <rufen Sie> noch heute den Arzt oder die Apotheke an. Wurde zu viel genommen, <wählen Sie> die {emergency_number}.
missed_dose:
  act: Advise
  direct: <Fragen Sie> noch heute den Arzt oder die Apotheke, was zu tun ist.
  softened: Am besten <fragen Sie|fragst du> noch heute den Arzt oder die Apotheke, was zu tun ist.
  indirect: Arzt oder Apotheke wissen, was zu tun ist, und heute ist der richtige Tag zum Fragen.
  details:
    - Es ist bei jedem Mittel anders, und oft steht es im Beipackzettel.
    - Eine Wochenbox zeigt auf einen Blick, was schon genommen ist.
  warning: Zum Ausgleich keine zusätzliche Dosis nehmen.

senses:
  act: Advise
  direct: <Vereinbaren Sie> einen Hör- oder Sehtest. Vieles lässt sich beheben.
  softened: Ein Hör- oder Sehtest würde sich lohnen, denn vieles lässt sich beheben.
  indirect: Bei einem Hör- oder Sehtest findet sich oft etwas, das sich beheben lässt.
  details:
    - Manchmal ist es nur Ohrenschmalz, eine leere Batterie oder eine alte Brille.
    - Bis dahin helfen gutes Licht und der Blick zu dem, der spricht.
  warning: Bei einer plötzlichen Veränderung braucht es sofort einen Arzt.
washing:
  act: Advise
  direct: <Wählen Sie> einen ruhigen Moment, <wärmen Sie> das Bad, und <gehen Sie> Schritt für Schritt vor.
  softened: Es könnte helfen, einen ruhigen Moment zu wählen, das Bad zu wärmen und Schritt für Schritt vorzugehen.
  indirect: Ein ruhiger Moment, ein warmes Bad und kleine Schritte machen es oft leichter.
  details:
    - An den meisten Tagen reicht das Waschbecken, und weite Kleidung ist leichter anzuziehen.
    - Über die Ergotherapie gibt es Duschsitz, Haltegriffe und Anziehhilfen.

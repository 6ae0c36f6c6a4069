# See ../en/moving.templates.yml. Angle brackets mark the polite address.
ask_fallen_lately:
  direct: "{person.are} {person.who} im letzten Jahr gestürzt?"
  softened: "{person.are} {person.who} im letzten Jahr einmal gestürzt?"
  indirect: "{person.are} {person.who} im letzten Jahr vielleicht einmal gestürzt?"
  details:
    - Viele fühlen sich unsicher auf den Beinen, und man kann viel dagegen tun.
ask_dizzy:
  direct: Wird {person.them} beim Aufstehen schwindelig?
  softened: Wird {person.them} beim Aufstehen manchmal schwindelig?
  indirect: Kann es sein, dass {person.them} beim Aufstehen schwindelig wird?
  details:
    - Manchen dreht sich alles, wenn sie aus dem Bett oder Sessel kommen.
fallen_warning:
  act: Obligate
  warning: <Berichten Sie> dem Arzt von jedem Sturz, und <lassen Sie> das Sturzrisiko prüfen.
dizzy_warning:
  act: Obligate
  warning: Den Schwindel sollte noch diese Woche ein Arzt abklären. Bitte immer langsam aufstehen.
falls_advice:
  act: Advise
  direct: <Räumen Sie> Läufer und Stolperfallen weg, und <sorgen Sie> für gutes Licht.
  softened: Es würde helfen, Läufer und Stolperfallen wegzuräumen und für gutes Licht zu sorgen.
  indirect: Gutes Licht und Böden ohne Läufer und Stolperfallen verhindern viele Stürze.
  details:
    - Wichtig sind auch feste, rutschsichere Hausschuhe und ein Nachtlicht auf dem Weg zur Toilette.
    - Griffe an der Wanne und an der Treppe geben festen Halt.
falls_tip_1:
  act: Advise
  direct: <Fragen Sie> nach einem Kurs für Kraft und Gleichgewicht.
  softened: <Sie könnten> nach einem Kurs für Kraft und Gleichgewicht fragen.
  indirect: Ein Kurs für Kraft und Gleichgewicht macht viele sicherer.
  details:
    - Zweimal pro Woche genügt, um in wenigen Monaten etwas zu merken.
    - Der Arzt oder die Physiotherapie kennt einen passenden.
falls_tip_2:
  act: Advise
  direct: <Lassen Sie> Augen und Medikamente prüfen, und <besorgen Sie> einen Notrufknopf.
  softened: <Sie könnten> Augen und Medikamente prüfen lassen und einen Notrufknopf besorgen.
  indirect: Eine Prüfung von Augen und Medikamenten und ein Notrufknopf können sehr beruhigen.
  details:
    - Hinter vielen Stürzen stecken eine alte Brille oder Tabletten, die müde machen.
    - Ein Hausnotruf holt auch dann Hilfe, wenn das Telefon nicht in Reichweite ist.
falls_signs:
  direct: Festhalten an Möbeln, Schwindel und Beinahe-Stürze sind Zeichen, dass ein Sturz wahrscheinlicher wird.
  details:
    - Stürze sind häufig, aber sie gehören nicht einfach zum Älterwerden.
falls_why:
  direct: Schwächere Beine, schlechtere Augen, Medikamente und ein abfallender Blutdruck können das Gleichgewicht stören.
  details:
    - Die Ursache im Einzelfall findet nur ein Arzt.
falls_doctor:
  act: Obligate
  warning: <Berichten Sie> dem Arzt von jedem Sturz. Bei einer Verletzung, einem Stoß an den Kopf oder wenn das Aufstehen nicht gelingt, <wählen Sie> die {emergency_number}.

ask_injured:
  direct: "{person.are} {person.who} verletzt, oder gab es einen Stoß an den Kopf?"
  softened: "{person.are} {person.who} irgendwo verletzt, oder gab es einen Stoß an den Kopf?"
ask_still_down: "{person.are} {person.they} noch am Boden?"
after_a_fall:
  act: Advise
  direct: Bitte eine Weile ausruhen und jemandem Bescheid sagen.
  softened: Es wäre gut, eine Weile auszuruhen und jemandem Bescheid zu sagen.
  indirect: Etwas Ruhe und ein Wort zu jemandem in der Nähe wären jetzt gut.
  details:
    - Ein Sturz erschreckt jeden, und Schmerzen zeigen sich manchmal erst nach Stunden.
    - Dem Arzt hilft es zu wissen, wo es passiert ist und was kurz davor war.
  warning: <Sagen Sie> es noch heute dem Arzt. Bei neuen Schmerzen, Schläfrigkeit oder Übelkeit <wählen Sie> die {emergency_number}.

ask_activity:
  direct: Wie aktiv {person.are} {person.who} zurzeit?
  softened: Wie aktiv {person.are} {person.who} zurzeit ungefähr?
  indirect: Wie viel Bewegung kommt bei {person.them} wohl an einem gewöhnlichen Tag zusammen?
  details:
    - Haushalt, Garten und der Weg zum Einkaufen zählen alle mit.
ask_unwell_on_effort:
  direct: Wird {person.them} bei leichter Anstrengung schwindelig oder unwohl?
  softened: Wird {person.them} bei leichter Anstrengung manchmal schwindelig oder unwohl?
  indirect: Kann es sein, dass {person.them} bei leichter Anstrengung schwindelig oder unwohl wird?
  details:
    - Zur Sicherheit habe ich noch eine Frage.
effort_warning:
  act: Obligate
  warning: Bitte noch diese Woche zum Arzt, vor jedem weiteren Training. Bei Brustschmerzen <wählen Sie> die {emergency_number}.
exercise_advice:
  act: Advise
  direct: <Beginnen Sie> mit fünf bis zehn Minuten Gehen am Tag, dann langsam mehr.
  softened: <Sie könnten> mit fünf bis zehn Minuten Gehen am Tag beginnen und dann steigern.
  indirect: Fünf bis zehn Minuten Gehen am Tag sind ein guter Anfang.
  details:
    - Das Ziel ist mit der Zeit etwa eine halbe Stunde an fünf Tagen pro Woche, in einem Tempo, bei dem man noch reden kann.
    - Fällt das Gehen schwer, zählt es auch, im Sitzen zu marschieren und die Arme zu heben.
  warning: Bei Schmerzen oder Schwindel aufhören.
exercise_tip_1:
  act: Advise
  direct: <Üben Sie> ein paarmal am Tag das Aufstehen von einem festen Stuhl.
  softened: <Sie könnten> ein paarmal am Tag das Aufstehen von einem festen Stuhl üben.
  indirect: Ein paarmal am Tag von einem festen Stuhl aufzustehen, ist eine gute Übung.
  details:
    - Das stärkt genau die Muskeln, die selbstständig halten.
    - Der Stuhl sollte an der Wand stehen, mit etwas Festem zum Anhalten.
  warning: Bei Schmerzen oder Schwindel aufhören.
exercise_tip_2:
  act: Advise
  direct: <Suchen Sie> einen Kurs oder jemanden zum Spazierengehen.
  softened: <Sie könnten> einen Kurs oder jemanden zum Spazierengehen suchen.
  indirect: Mit einem Kurs oder Begleitung beim Spazieren bleibt man leichter dabei.
  details:
    - Bei Tai-Chi, Tanz und Sitzgymnastik sind Anfänger willkommen.
    - Was Freude macht, hält am längsten.
exercise_signs: Dass einem warm wird und der Atem etwas schneller geht, ist normal. Schmerzen oder Schwindel sind das Zeichen zum Aufhören.
exercise_why:
  direct: Bewegung hält Muskeln, Knochen und Gleichgewicht stark und tut Schlaf und Stimmung gut.
  details:
    - Muskeln schwinden in Ruhe schnell, lassen sich aber in jedem Alter aufbauen.
exercise_doctor:
  act: Obligate
  warning: Bei einer Herz- oder Lungenkrankheit, nach einem Sturz oder bei Schwindel <fragen Sie> zuerst den Arzt.

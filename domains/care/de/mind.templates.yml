# See ../en/mind.templates.yml. Angle brackets mark the polite address.
ask_sudden_confusion:
  direct: Hat es plötzlich angefangen, in den letzten ein, zwei Tagen?
  softened: Kam das plötzlich, in den letzten ein, zwei Tagen?
  indirect: <Würden Sie> sagen, das kam plötzlich, in den letzten ein, zwei Tagen?
  details:
    - Ein verändertes Gedächtnis macht Sorgen, und am wichtigsten ist, wie schnell es kam.
ask_lapses:
  direct: Was {person.forget} {person.who}?
  softened: Was {person.forget} {person.who} denn so?
  indirect: Was entfällt {person.them} denn gelegentlich?
  details:
    - Ein, zwei Beispiele aus dem Alltag würden helfen.
confusion_warning:
  act: Obligate
  warning: Bei jeder plötzlichen Verwirrtheit <wählen Sie> die {emergency_number}.
memory_advice:
  act: Advise
  direct: <Halten Sie> einen festen Tagesablauf ein, und <notieren Sie> alles an einem Ort.
  softened: Ein fester Tagesablauf und ein Ort für alle Notizen könnten helfen.
  indirect: Ein fester Tagesablauf und ein Ort für alle Notizen helfen oft.
  details:
    - Ein großer Kalender und ein fester Platz für Schlüssel und Brille entlasten das Gedächtnis.
    - Vergesslichkeit hat viele Ursachen, und etliche lassen sich behandeln.
  warning: Leidet der Alltag darunter, <gehen Sie> zum Arzt.
memory_tip_1:
  act: Advise
  direct: <Machen Sie> eins nach dem anderen, ohne Eile und ohne Abfragen.
  softened: Es könnte helfen, eins nach dem anderen zu machen, ohne Eile und ohne Abfragen.
  indirect: Eins nach dem anderen, ohne Eile und ohne Abfragen, geht meist besser.
  details:
    - Verbessert zu werden kränkt, ein sanfter Hinweis genügt oft.
    - Auch Schilder an den Schränken und eine Uhr mit Wochentag helfen.
memory_tip_2:
  act: Advise
  direct: <Sorgen Sie> für Bewegung und Gesellschaft, und <lassen Sie> das Gehör prüfen.
  softened: Bewegung, Gesellschaft und ein Hörtest könnten helfen.
  indirect: Bewegung, Gesellschaft und ein Hörtest stützen alle das Gedächtnis.
  details:
    - Was man nie richtig gehört hat, kann man sich nicht merken.
    - Musik und alte Fotos machen oft noch Freude, wenn vieles andere schwerfällt.
memory_signs:
  direct: Dinge zu verlegen ist häufig. Wer sich verläuft oder mit Vertrautem nicht mehr zurechtkommt, sollte zum Arzt.
  details:
    - Was dahintersteckt, kann nur ein Arzt sagen.
memory_why: Schlechter Schlaf, Kummer, Medikamente und Krankheiten können das Gedächtnis schwächen. Die Ursache findet nur ein Arzt.
memory_doctor:
  act: Obligate
  warning: Leidet der Alltag unter dem Gedächtnis, <gehen Sie> zum Arzt. Bei plötzlicher Verwirrtheit <wählen Sie> die {emergency_number}.

ask_days_alone:
  direct: "{person.are} {person.who} ganze Tage ohne Gesellschaft?"
  softened: "{person.are} {person.who} manchmal ganze Tage ohne Gesellschaft?"
  indirect: Kann es sein, dass {person.who} ganze Tage ohne Gesellschaft {person.are}?
  details:
    - Einsamkeit ist schwer, und sie ist viel häufiger, als die Leute zugeben.
loneliness_advice:
  act: Advise
  direct: Das ist schwer. <Verabreden Sie> jede Woche einen festen Anruf oder Besuch.
  softened: Das ist schwer. <Sie könnten> jede Woche einen festen Anruf oder Besuch verabreden.
  indirect: Das ist schwer. Ein fester Anruf oder Besuch jede Woche kann viel ausmachen.
  details:
    - Auf einen festen Termin können sich beide freuen.
    - Andere halten sich oft zurück, um nicht zu stören, und freuen sich, wenn man sie fragt.
befriending:
  act: Advise
  direct: <Fragen Sie> in der Hausarztpraxis nach einem Besuchsdienst.
  softened: <Sie könnten> in der Hausarztpraxis nach einem Besuchsdienst fragen.
  indirect: Vielleicht kennt die Hausarztpraxis einen Besuchsdienst.
  details:
    - Dann ruft jede Woche jemand ehrenamtlich an oder kommt vorbei, einfach zum Plaudern.
    - Meist kostet das nichts, und man achtet auf gemeinsame Interessen.
loneliness_tip_1:
  act: Advise
  direct: <Probieren Sie> einen Mittagstisch, einen Chor oder einen Lesekreis.
  softened: <Sie könnten> einen Mittagstisch, einen Chor oder einen Lesekreis ausprobieren.
  indirect: Ein Mittagstisch, ein Chor oder ein Lesekreis kann ein guter Anfang sein.
  details:
    - Der erste Besuch ist der schwerste, und oft werden Neue an der Tür abgeholt.
    - Viele bieten auch einen Fahrdienst an.
loneliness_tip_2:
  act: Advise
  direct: <Melden Sie sich> wieder bei einem alten Freund.
  softened: <Sie könnten sich> wieder bei einem alten Freund melden.
  indirect: Ein alter Freund würde sich vielleicht sehr über ein Lebenszeichen freuen.
  details:
    - Eine Karte oder ein kurzer Anruf reicht für den Anfang.
    - Auch aus einem kleinen Gefallen für die Nachbarn kann Freundschaft werden.
loneliness_signs: Einsamkeit ist häufig. Geht die Lust an Essen, Menschen oder Hobbys verloren, sollte das der Arzt erfahren.
loneliness_why: Wenn man Menschen verliert, schlechter hört und seltener hinauskommt, wird der Kreis kleiner. Daran ist niemand schuld.
loneliness_doctor:
  act: Obligate
  warning: Hält die gedrückte Stimmung zwei Wochen oder länger an, <gehen Sie> zum Arzt.

ask_dark_thoughts:
  direct: Das tut mir leid. {person.have} {person.who} schon an Suizid gedacht?
  details:
    - Es ist wichtig, das offen zu fragen, und jede Antwort ist in Ordnung.
  again:
    - "{person.have} {person.who} daran gedacht, Suizid zu begehen?"
dark_thoughts_warning:
  act: Obligate
  warning: <Sprechen Sie> noch heute offen mit einem Arzt darüber. Gibt es solche Gedanken, <wählen Sie> die {emergency_number}.
low_mood_advice:
  act: Advise
  direct: <Planen Sie> jeden Tag eine kleine Freude, möglichst in Gesellschaft.
  softened: <Sie könnten> jeden Tag eine kleine Freude planen, möglichst in Gesellschaft.
  indirect: Jeden Tag eine kleine Freude, möglichst in Gesellschaft, hilft oft.
  details:
    - Die Lust kommt meist beim Tun zurück, nicht vorher.
    - Schwermut gehört nicht zum normalen Altern, und Hilfe wirkt in jedem Alter.
  warning: Dauert es schon zwei Wochen, <gehen Sie> zum Arzt.
low_mood_tip_1:
  act: Advise
  direct: <Sorgen Sie> jeden Tag für Tageslicht und etwas Bewegung.
  softened: Jeden Tag Tageslicht und etwas Bewegung könnten helfen.
  indirect: Tageslicht und etwas Bewegung heben bei vielen die Stimmung.
  details:
    - Schon zehn Minuten am offenen Fenster oder im Garten zählen.
    - Auch feste Essens- und Schlafenszeiten geben Halt.
low_mood_tip_2:
  act: Advise
  direct: <Sprechen Sie> in Ruhe mit einem vertrauten Menschen darüber.
  softened: <Sie könnten> in Ruhe mit einem vertrauten Menschen darüber sprechen.
  indirect: Mit einem vertrauten Menschen darüber zu sprechen, kann erleichtern.
  details:
    - Dass jemand zuhört, ist wichtiger als Antworten.
    - Der Arzt kann auch eine Gesprächstherapie vermitteln.
low_mood_signs: Zwei Wochen gedrückte Stimmung, schlechter Schlaf oder fehlendes Interesse sind Gründe, zum Arzt zu gehen.
low_mood_why: Verlust, Schmerzen, Krankheit und Einsamkeit können aufs Gemüt schlagen. Das ist keine Schwäche.
low_mood_doctor:
  act: Obligate
  warning: Dauert es schon zwei Wochen, <gehen Sie> zum Arzt. Bei jedem Gedanken an Suizid <wählen Sie> die {emergency_number}.

ask_hardest_part:
  direct: Pflegen ist harte Arbeit. Was ist am schwersten?
  softened: Pflegen ist harte Arbeit. Was fällt <Ihnen> am schwersten?
  indirect: Pflegen ist harte Arbeit. Was, <würden Sie> sagen, belastet am meisten?
  details:
    - Wie es <Ihnen> geht, ist genauso wichtig.
  again:
    - Was fällt <Ihnen> bei der Pflege am schwersten?
ask_near_breaking:
  direct: <Sind Sie> am Ende <Ihrer> Kräfte?
  softened: <Sind Sie> bald am Ende <Ihrer> Kräfte?
  indirect: <Würden Sie> sagen, <Sie sind> bald am Ende <Ihrer> Kräfte?
  details:
    - Das ist viel für einen Menschen allein.
breaking_warning:
  act: Obligate
  warning: <Rufen Sie> noch heute <Ihren> Arzt oder die Pflegeberatung an, und <bitten Sie> um dringende Unterstützung.
carer_strain_advice:
  act: Advise
  direct: <Machen Sie> regelmäßig Pause. <Fragen Sie> die Pflegeberatung nach Kurzzeitpflege.
  softened: Eine regelmäßige Pause täte <Ihnen> gut. Die Pflegeberatung weiß über Kurzzeitpflege Bescheid.
  indirect: Wer pflegt, braucht regelmäßig Pause, und die Pflegeberatung weiß über Kurzzeitpflege Bescheid.
  details:
    - Müdigkeit, Ärger und Schuldgefühle sind sehr häufig und kein Zeichen von Versagen.
    - Schon mit ein paar freien Stunden pro Woche hält man leichter durch.
carer_strain_tip_1:
  act: Advise
  direct: <Bitten Sie> Verwandte oder Freunde, eine bestimmte Aufgabe zu übernehmen.
  softened: <Sie könnten> Verwandte oder Freunde bitten, eine bestimmte Aufgabe zu übernehmen.
  indirect: Vielleicht übernehmen Verwandte oder Freunde gern eine bestimmte Aufgabe.
  details:
    - Zum Einkauf am Dienstag sagt man leichter Ja als zum Helfen im Allgemeinen.
    - Liegen die Nerven blank, darf man ein paar Minuten hinausgehen, wenn nichts passieren kann.
carer_strain_tip_2:
  act: Advise
  direct: <Erzählen Sie> <Ihrem> Arzt von der Pflege, und <probieren Sie> eine Angehörigengruppe.
  softened: <Sie könnten> <Ihrem> Arzt von der Pflege erzählen und eine Angehörigengruppe ausprobieren.
  indirect: <Ihr> Arzt und eine Angehörigengruppe würden beide gern von <Ihnen> hören.
  details:
    - Andere Pflegende verstehen einen ohne viele Worte und kennen die Hilfen vor Ort.
    - Auch <Ihr> Schlaf, <Ihre> Mahlzeiten und <Ihre> Termine brauchen Platz in der Woche.
carer_strain_signs: Solche Gefühle sind bei Pflegenden häufig. Ständige Erschöpfung, Wut oder Tränen zeigen, dass mehr Unterstützung nötig ist.
carer_strain_why: Pflege kennt keinen Feierabend, und Schlafmangel und Sorgen summieren sich. Das ist nicht <Ihre> Schuld.
carer_strain_doctor:
  act: Obligate
  warning: <Gehen Sie> selbst zum Arzt, wenn Erschöpfung oder Kummer an den meisten Tagen da sind, und noch heute, wenn es nicht mehr geht.

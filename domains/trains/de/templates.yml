# See ../en/templates.yml. Angle brackets mark the polite address.
welcome:
  act: AskTask
  direct: Zugauskunft. Von wo nach wo?
  softened: Zugauskunft. Von wo nach wo <möchten Sie> fahren?
made_up:
  act: Declare
  warning: Dieser Fahrplan ist erfunden. Bitte <reisen Sie> nicht danach.
what_next:
  act: AskTask
  direct: Welche Verbindung soll ich suchen?
  softened: Welche Verbindung darf ich <für Sie> heraussuchen?
help:
  direct: Ich suche Zugverbindungen. <Nennen Sie> mir Start, Ziel, Tag und Uhrzeit.
  details:
    - Danach <können Sie> nach einem früheren oder späteren Zug fragen, oder nach der Rückfahrt.
    - Ich sage auch, wie lange es dauert und wo man umsteigt.

ask_origin_destination:
  direct: Von wo nach wo?
  softened: Von wo nach wo <möchten Sie> fahren?
  indirect: Es wäre gut zu wissen, wo die Reise beginnt und wo sie endet.
  details:
    - Für den Hauptbahnhof genügt der Name der Stadt.
    - Tag und Uhrzeit <können Sie> gleich dazusagen.
  again:
    - An welchem Bahnhof geht es los, und wohin soll es gehen?
    - Bitte <sagen Sie> von und den einen Bahnhof, dann nach und den anderen.
ask_origin:
  direct: Von wo?
  softened: Von wo <möchten Sie> abfahren?
  indirect: Es wäre gut zu wissen, wo die Reise beginnt.
  details:
    - Der Name der Stadt genügt.
    - Ich nehme dann den Hauptbahnhof.
  again:
    - An welchem Bahnhof geht es los?
    - Bitte <nennen Sie> nur die Stadt, in der <Sie einsteigen|du einsteigst>.
ask_destination:
  direct: Wohin?
  softened: Wohin <möchten Sie> fahren?
  indirect: Es wäre gut zu wissen, wohin die Reise geht.
  details:
    - Der Name der Stadt genügt.
    - Ich nehme dann den Hauptbahnhof.
  again:
    - Zu welchem Bahnhof soll es gehen?
    - Bitte <nennen Sie> nur die Stadt, in der <Sie aussteigen|du aussteigst>.
ask_date:
  direct: An welchem Tag?
  softened: An welchem Tag <möchten Sie> fahren?
  indirect: <Haben Sie> schon einen Tag im Sinn?
  details:
    - Ein Wochentag oder ein Datum genügt.
    - Die Züge fahren nicht an jedem Tag gleich.
  again:
    - Für welchen Tag soll ich suchen?
    - Bitte <nennen Sie> nur den Tag, zum Beispiel morgen oder Freitag.
ask_time:
  direct: Um wie viel Uhr?
  softened: Welche Uhrzeit würde <Ihnen> passen?
  indirect: <Haben Sie> schon eine Uhrzeit im Sinn?
  details:
    - Ich kann nach Abfahrt oder nach Ankunft suchen.
    - Eine Tageszeit genügt auch.
  again:
    - Zu welcher Uhrzeit <möchten Sie> fahren?
    - Bitte <nennen Sie> nur eine Uhrzeit, zum Beispiel neun Uhr morgens.

heard_origin: von {origin}
heard_destination: nach {destination}
heard_date: "{date}"
heard_time: "[{timing.doing} ]{time}"
heard_pick: "{pick.which}"
heard_daypart: "{daypart.when}"

journey:
  act: Declare
  direct: "Von {origin} nach {destination}, {day:date}[, {timing.doing} {asked:time}][, {part.when}]: Abfahrt {departure:time}, Ankunft[ {arrival_day:date:enclosed} um] {arrival:time}[, mit {changes:Umstieg|Umstiegen:dative_number}]."
  softened: "Von {origin} nach {destination}, {day:date}[, {timing.doing} {asked:time}][, {part.when}]: <Sie könnten> um {departure:time} fahren und <wären|wärst>[ {arrival_day:date:enclosed}] um {arrival:time} da[, mit {changes:Umstieg|Umstiegen:dative_number}]."
  indirect: "Von {origin} nach {destination}, {day:date}[, {timing.doing} {asked:time}][, {part.when}]: Vielleicht passt <Ihnen> der Zug um {departure:time}. Damit <wären Sie>[ {arrival_day:date:enclosed}] um {arrival:time} am Ziel[, mit {changes:Umstieg|Umstiegen:dative_number}]."
  details:
    - <Sie steigen|Du steigst> in {via} um.
    - Die ganze Fahrt dauert {minutes:minutes}.
    - Mit weniger Umstiegen geht es um {easier_departure:time}, mit Ankunft um {easier_arrival:time}.
    - <Fragen Sie> gern nach einem früheren oder späteren Zug, oder nach der Rückfahrt.
none_that_day:
  act: Declare
  warning: "{wanted:date}[, {timing.doing} {missed:time},] passt keine Verbindung."
no_journey:
  act: Declare
  direct: Ich finde keinen Zug von {origin} nach {destination}, {day:date}[, {timing.doing} {asked:time}][, {part.when}].
  softened: Ich finde leider keinen Zug von {origin} nach {destination}, {day:date}[, {timing.doing} {asked:time}][, {part.when}].
  details:
    - Vielleicht klappt es an einem anderen Tag oder von einem größeren Bahnhof in der Nähe.
outside_timetable:
  act: Declare
  direct: Dieser Tag liegt außerhalb des Fahrplans. Er gilt von {first:day:dative} bis {last:day:accusative}.
  softened: Dieser Tag liegt leider außerhalb des Fahrplans. Er gilt von {first:day:dative} bis {last:day:accusative}.
none_quicker:
  act: Declare
  direct: Von den nächsten Verbindungen ist keine schneller. Diese dauert {minutes:minutes}.
  softened: Von den nächsten Verbindungen ist leider keine schneller. Diese dauert {minutes:minutes}.
no_journey_yet:
  act: Declare
  direct: Dazu muss ich erst einen Zug heraussuchen.
duration:
  act: Declare
  direct: Die Fahrt dauert {minutes:minutes}.
  softened: <Sie wären> {minutes:minutes} unterwegs.
  details:
    - Das ist von {departure:time} bis {arrival:time}.
times:
  act: Declare
  direct: <Ihr> Zug[, {train},] fährt um {departure:time} in {origin} ab. Ankunft ist[ {arrival_day:date:enclosed}] um {arrival:time}.
direct_train:
  act: Declare
  direct: Der Zug fährt durch.
  softened: <Sie müssen> nicht umsteigen.
  details:
    - <Sie können> bis {destination} sitzen bleiben.
changes:
  act: Declare
  direct: Umstieg in {via}. <Sie haben> mindestens {shortest_change:minutes} Zeit.
  softened: <Sie würden> in {via} umsteigen und <hätten|hättest> dafür mindestens {shortest_change:minutes} Zeit.

no_tickets:
  direct: Ich kann keine Fahrkarten buchen oder verkaufen.
  softened: Fahrkarten kann ich leider nicht buchen oder verkaufen.
  details:
    - Ich kenne nur den Fahrplan. Bitte <fragen Sie> beim Bahnunternehmen nach.
no_prices:
  direct: Die Preise kenne ich nicht.
  softened: Die Preise kenne ich leider nicht.
  details:
    - Ich kenne nur den Fahrplan. Bitte <fragen Sie> beim Bahnunternehmen nach.
no_platforms:
  direct: Die Gleise kenne ich nicht.
  softened: Die Gleise kenne ich leider nicht.
  details:
    - Die Anzeigetafel im Bahnhof zeigt sie an.
no_delays:
  direct: Über Verspätungen und Ausfälle weiß ich nichts.
  softened: Über Verspätungen und Ausfälle weiß ich leider nichts.
  details:
    - Ich kenne nur die planmäßigen Zeiten. Bitte <erkundigen Sie sich> vor der Abfahrt.
no_services:
  direct: Zum Angebot im Zug und am Bahnhof kann ich nichts sagen.
  softened: Zum Angebot im Zug und am Bahnhof kann ich leider nichts sagen.
  details:
    - Ich kenne nur den Fahrplan. Bitte <fragen Sie> beim Bahnunternehmen nach.
no_staff: Bitte <fragen Sie> beim Bahnunternehmen oder am Bahnhof. Ich kann nicht weiterverbinden.
no_via: Die Strecke kann ich nicht wählen.
not_listed:
  act: RequestRephrase
  direct: Einen Bahnhof {said} kenne ich nicht.

forms:
  topic:
    find_train: {name: eine Zugfahrt}
  pick:
    first train: {name: erster Zug, which: mit dem ersten Zug}
    last train: {name: letzter Zug, which: mit dem letzten Zug}
    next train: {name: nächster Zug, which: mit dem nächsten Zug}
    any train: {name: beliebiger Zug, which: zu beliebiger Zeit}
  timing:
    leave after: {name: Abfahrt, doing: ab}
    arrive by: {name: Ankunft, doing: Ankunft bis}
  daypart: &dayparts
    morning: {name: Vormittag, when: am Vormittag}
    afternoon: {name: Nachmittag, when: am Nachmittag}
    evening: {name: Abend, when: am Abend}
    night: {name: Nacht, when: in der Nacht}
  part: *dayparts
  slot:
    origin: {name: Abfahrtsbahnhof}
    destination: {name: Zielbahnhof}
    date: {name: Tag}
    time: {name: Uhrzeit}
    daypart: {name: Tageszeit}
    timing: {name: Suchart}
    pick: {name: Zugwahl}

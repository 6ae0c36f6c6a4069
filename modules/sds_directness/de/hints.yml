# Hints, and what they hint at. Model-written and model-labelled, for training. See ../en/hints.yml.
choices:
  - {Suppe: Ich muss mich aufwärmen | Etwas zum Löffeln, ein Brötchen: Etwas auf die Hand | Etwas vom Bäcker}
  - {Tee: Von Kaffee werde ich zittrig | Etwas mit Kamille, Kaffee: Ich muss wach werden | Das mit mehr Koffein}
  - {Bier: Ein kühles Blondes | Etwas mit Hopfen, Wein: Etwas aus Trauben | Ein Glas Roten, Limonade: Ich muss noch fahren | Nichts mit Alkohol}
  - {klein: Ich habe kaum Durst | Nur zum Probieren, mittel: Etwas dazwischen | Nicht zu viel und nicht zu wenig, groß: So viel hineinpasst | Ich habe riesigen Durst}
  - {einen Fensterplatz: Ich schaue gern hinaus, einen Gangplatz: Ich stehe oft auf | Ich muss die Beine ausstrecken}
  - {erste Klasse: Geld spielt keine Rolle | Ich will es bequem haben, zweite Klasse: Hauptsache billig | Ich muss sparen}
  - {morgens: Ich bin Frühaufsteher | Vor dem Mittagessen, nachmittags: Zur Kaffeezeit | Nach dem Mittagsschlaf, abends: Nach Feierabend | Wenn es dunkel ist}
  - {ein Taxi: Ich habe schweres Gepäck | Am liebsten von Tür zu Tür, den Bus: Ich habe eine Monatskarte, zu Fuß: Bewegung tut mir gut}
undecided: >-
  Ist mir egal | Beides ist recht | Suchen Sie etwas aus | Ich kann mich nicht entscheiden |
  Was würden Sie empfehlen? | Das ist Jacke wie Hose
requests:
  die Heizung aufdrehen: Hier ist es eiskalt | Ich habe schon zwei Pullover an
  das Fenster öffnen: Die Luft ist zum Schneiden | Es ist so stickig hier
  das Licht einschalten: Man sieht die Hand vor Augen nicht | Es wird schon dämmrig
  einen späteren Zug: Da liege ich noch im Bett | Das schaffe ich nie
  einen früheren Zug: Da hat die Feier schon angefangen | Dann komme ich zu spät
  die Nachrichten vorlesen: Ich weiß gar nicht mehr was in der Welt los ist
  einen Witz erzählen: Ich habe lange nicht mehr gelacht
  die Uhrzeit sagen: Meine Uhr ist stehen geblieben
  etwas zu trinken: Meine Kehle ist ganz trocken | Mein Glas ist leer
no_requests:
  die Heizung aufdrehen: Hier ist es schön warm | Bei meiner Schwester ist es immer kalt
  das Licht einschalten: Was für eine hübsche Lampe | Ich sehe bestens
  einen späteren Zug: Das schaffe ich bequem
  etwas zu trinken: Der Tee war köstlich

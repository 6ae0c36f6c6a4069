# See ../en/words.yml for what each list does.

yes:
  - (ja|jaa|jaja|jawohl|jawoll|jo|joa|jup|jep|japp|richtig|korrekt|genau|stimmt|absolut|exakt|gewiss)
  - (natürlich|freilich|selbstverständlich|unbedingt|allerdings|definitiv|einverstanden|bestätigt)
  - (das|es|) (ist|war) (ganz|genau|alles|so|völlig|) (richtig|korrekt)
  - (das|es) (ist|war) (ganz|alles|so|) (gut|prima|perfekt|wahr|in Ordnung|recht)
  - (das|es|alles|) (stimmt|passt) (so|genau|alles|schon|)
  - (ganz genau|ganz recht|genau so|so ist es|so ist's|so isses|das ist es|Sie sagen es|in der Tat)
  - (auf jeden Fall|auf alle Fälle|na klar|ja klar|aber ja|aber sicher|aber klar|aber gerne|ja doch)
  - (ich glaube|ich glaub|ich denke|ich denk|glaube|glaub|denke|ich fürchte|eigentlich|leider|eher) (schon|ja)
  - (machen Sie|mach|machen wir|tun Sie|tu) (das|es) (bitte|so|)
  - (nur zu|von mir aus|meinetwegen|warum nicht|warum auch nicht|ich bestätige|sehr gern|sehr gerne)
  - (das|) (wäre|wär) (gut|schön|nett|prima|toll|lieb|perfekt)
  - (das|) klingt (gut|prima|toll|richtig|perfekt)
  - (das|) hört sich gut an
  - (alles richtig|alles korrekt|Sie haben recht|du hast recht|da haben Sie recht|das kommt hin)
  - (doch doch|oh doch|aber doch|doch schon)

# "Doch" contradicts a negative question, but also opens "doch nicht" and "doch lieber Bonn".
weak_yes:
  - (ok|okay|okey|o k|klar|sicher|gut|na gut|also gut|schön|prima|super|perfekt|wunderbar|sehr gut)
  - (alles klar|in Ordnung|kein Problem|ist gut|ist recht|geht klar|gern|gerne|doch|bestimmt|schon)
  - (das|) (bin|habe|hab|kann|will|möchte|mache|mach|tue|tu|nehme|nehm) ich
  - (das|) (ist|hat|kann|will|macht|tut|war) (er|sie|es)
  - (das|) (probiere|probier|versuche|versuch) ich (mal|)
  - (den|die) (nehme|nehm) ich
  - (das|der|) passt mir (gut|)
  - (ein bisschen|ein wenig|etwas|manchmal|oft|immer|sehr|ziemlich|und wie|und ob)

scraps_of_yes:
  - (klingt|recht|schon|Jahr|jah)
scraps_of_no:
  - (nee|ne|leider|nine)

no:
  - (nein|nee|ne|neh|nö|noe|näh|nie|niemals|falsch|verkehrt|keineswegs|keinesfalls|weder noch|Quatsch)
  - (gar|überhaupt|eigentlich|eher|lieber|leider|bestimmt|sicher|natürlich|absolut|noch|jetzt|wohl|besser|bloß) nicht
  - (ganz bestimmt|ganz sicher|ganz und gar|zum Glück|Gott sei Dank|bisher|bis jetzt) nicht
  - (leider|eher|eigentlich|aber|zum Glück|Gott sei Dank) nein
  - nicht (wirklich|ganz|richtig|korrekt|direkt|unbedingt|dass ich wüsste|im Geringsten|die Spur)
  - (das|es|) (ist|war) (ganz|alles|völlig|leider|) (falsch|verkehrt)
  - (das|es|) (ist|war) nicht (ganz|) (richtig|korrekt)
  - (das|es|) (stimmt|passt) (so|leider|gar|ja|doch|überhaupt|) nicht
  - (das|) (habe|hab) ich (so|gar|) nicht (gesagt|gemeint)
  - (ich glaube|ich glaub|ich denke|ich denk|ich fürchte|glaube|glaub) (nein|eher nicht)
  - (auf keinen Fall|auf gar keinen Fall|ach was|ach wo|i wo|von wegen|im Gegenteil|falsch verstanden)
  - (Sie haben|du hast) (mich|das) falsch verstanden

weak_no:
  - (nicht|nichts|nix|kaum|selten|keine|keiner|keins|doch nicht|so nicht|das nicht)
  - (ich glaube|ich glaub|ich denke|ich denk|glaube|glaub) nicht
  - (das|) (bin|habe|hab|kann|will|möchte|mache|mach|tue|tu|glaube|glaub|denke) ich nicht
  - (das|) (ist|hat|kann|will|macht|tut|war) (er|sie|es) nicht

middle:
  - (ich|) (weiß|weiss) (es|das|) (auch|gar|leider|) nicht (genau|mehr|so recht|so genau|)
  - (das|) (weiß|weiss) ich (auch|gar|leider|) nicht (genau|mehr|so recht|so genau|)
  - (ich bin|da bin ich|bin) (mir|) (da|) nicht (ganz|so|) sicher
  - (ich habe|ich hab|) keine Ahnung
  - (das|) kann ich (gar|so|) nicht (genau|) sagen
  - (schwer zu sagen|da bin ich überfragt|ich kann mich nicht erinnern|ich erinnere mich nicht)
  - (vielleicht|möglicherweise|eventuell|jein|ja und nein|teils teils|kann sein|kann schon sein|mag sein)
  - (das|es|) kommt (darauf|drauf) an

approval:
  - (ok|okay|o k|gut|na gut|also gut|schön|prima|super|perfekt|wunderbar|sehr gut|in Ordnung)
  - (alles klar|kein Problem|nur zu|von mir aus|meinetwegen|passt|passt schon|ist gut)
reassurance:
  - (mir|ihm|ihr) (geht es|geht's) (ganz|sehr|wieder|soweit|) (gut|prima|bestens)
  - (es geht|geht) (mir|ihm|ihr) (ganz|sehr|wieder|soweit|) (gut|prima|bestens)
  - (alles|ist|sind|sieht|wirkt) (ganz|völlig|soweit|) (gut|okay|ok|normal|in Ordnung|bestens|heil)
  - (nichts|nix) (passiert|getan)
  - (mir|ihm|ihr) fehlt nichts

not_answers:
  - (nicht|nie) (vor|nach|später als|früher als|wieder)
  - (genau|richtig) (um|gesagt|genommen|müde|schlecht|schlimm|traurig|kalt)
  - ne (halbe|Stunde|Frage|Verbindung|Fahrkarte|Tasse|Weile|Woche|Menge)
  - (stimmt es|stimmt das|stimmt etwas|stimmt was|passt das)

conclusions:
  - (aber|trotzdem|dennoch|jedenfalls|also)
indifferent:
  - (egal|wurscht|wurst|gleichgültig|schnuppe|beliebig|einerlei|flexibel)
  - (ist mir|mir) (ganz|) gleich
  - (spielt keine Rolle|wann auch immer|wie Sie wollen|wie du willst|wie Sie meinen|keine Vorliebe)
  - (suchen Sie|such du) (was|etwas|) aus
  - (mir ist alles recht|ist mir alles recht|jeder Tag passt|irgendein Tag|an irgendeinem Tag)
farewells:
  - (tschüss|tschüs|tschüssi|tschau|ciao|ade|auf Wiedersehen|auf Wiederhören|Wiedersehen|Wiederhören)
  - (machen Sie's|machen Sie es|mach's|mach es) gut
closings:
  - das (ist|war|wäre|wär) (dann|auch|schon|erst mal|) alles (für heute|)
  - das (war's|wär's|war es|wäre es) (dann|schon|auch|auch schon|) (für heute|)
  - (sonst nichts|weiter nichts|nichts weiter|mehr nicht|mehr brauche ich nicht)
  - ich (will|möchte) (Sie|dich) nicht (länger|weiter|) aufhalten

hesitations:
  - (äh|ähm|äähm|ähh|öh|öhm|ehm|hm|hmm|mm|ah|ach|oh|och|oje|ups|huch|tja|na|naja|na ja|nun|also)
  - (Entschuldigung|Verzeihung|sorry|pardon|eigentlich|ich meine|ich sagte|bitte|dann|halt|mal|Kindchen)
thanks:
  - (danke|dankeschön|danke schön|danke sehr|danke dir|danke Ihnen|danke vielmals)
  - (vielen|herzlichen|besten|schönen|vielen lieben|tausend) Dank

negations:
  - (nein|nicht|nich|net|nie|niemals|kein|keine|keinen|keinem|keiner|falsch|ohne)
conditions:
  - (aber|wenn|falls|nur|außer|sofern|solange|vorausgesetzt|obwohl|es sei denn|jedoch)

corrections:
  - (stattdessen|lieber|besser|sondern|Korrektur|korrigiere|Entschuldigung|Verzeihung|sorry|falsch)
  - doch (lieber|besser|eher|nicht|erst|schon|nach|von|ab|am|um)
  - (ändern|ändere|änder|machen Sie daraus|mach daraus|machen wir)
  - (ich sagte|ich meinte|ich meine|meinte ich|meine ich|sagte ich|anders überlegt|versprochen|vertan)
  - (ich habe|ich hab|habe ich|hab ich) (gesagt|gemeint)
insists:
  - (ich sagte|ich meinte|ich meine|meinte ich|meine ich|sagte ich|gesagt|gemeint)
changes:
  - (ändern|ändere|änder|falsch|falsche|falscher|falsches|falschen|stimmt nicht|Fehler|stattdessen)
  - (anders|andere|anderer|anderes|anderen)
go_on:
  - (weiter|was noch|und sonst|sonst noch was|sonst noch etwas|noch mehr|ist das alles|und dann)
our_speech:
  - (Sie|du|Ihre|deine|reden|red|rede|redest|sprechen|sprich|sprichst|sagen|sag|Antwort|Antworten|Worte)
other_offers:
  - (gibt es|gibt's|haben Sie|hast du|nichts)
  - (schnelleren|schnellere|schnelleres|kürzeren|kürzere|kürzeres|direkten|direkte)
subjects:
  - (es|er|der|die|mein|meine|sein|seine|mir|ihm|ich kann nicht|ich muss immer|ich muss ständig)
replacing: [ändere, ersetze, tausche]
either: [oder, oder vielleicht, oder auch, oder am, oder um, oder ein, oder eine, oder einen, bzw]
no_change:
  - (nichts|gar nichts|schon gut|lassen Sie es so|lass es so|passt so|stimmt so|war richtig|ist richtig)
foremost:
  - (das|die|der|den|ins) (große|großen|größere|größeren|größte|größten|bekannte|bekannten|normale)
  - (Großstadt|Hauptstadt)
additions:
  - (und|plus|auch|dazu|dann|außerdem|sowie)
one_more:
  - (und|noch|dazu|plus) (ein|eine|einen)
  - (auch|außerdem|zusätzlich|einen zweiten|eine zweite|ein zweites)
swaps:
  - (umgekehrt|andersrum|andersherum|anders rum|anders herum|vertauscht|verwechselt|verdreht)
  - (falsch|verkehrt) (rum|herum)
  - (andere|anderen|umgekehrte|umgekehrten|falsche|entgegengesetzte) Richtung
  - (Gegenrichtung|tauschen|vertauschen|umdrehen)

glue:
  - (der|die|das|den|dem|ein|eine|einen|und|oder|aber|so|nicht|kein|sondern|statt|anstatt)
  - (am|um|in|im|an|nach|von|vom|ab|aus|bis|zu|zum|zur|für|mit|ohne|gegen|vor|Uhr)
  - (es|ist|nur|einfach|doch|noch|schon|erst|auch|sagen wir|ich denke|ich glaube|wie wäre es mit|was ist mit)
  - (vielleicht|wohl|wahrscheinlich|am liebsten|am besten|möglichst|ungefähr|etwa|circa|ca|rum|herum)
  - (wenn möglich|wenn es geht|wenn's geht|irgendwann|denke ich|würde ich sagen)
  - (wäre|wär|ist|klingt|passt) (gut|schön|prima|am besten|besser|ideal|recht)

minutes: [Minute, Minuten, min]
hours: [Stunde, Stunden, Stündchen]
days: [Tag, Tage, Tagen, Datum]
weeks: [Woche, Wochen]
half: [eine halbe, ne halbe, einen halben, halbe]
couple: [ein paar]
later: [später, danach, darauf, drauf]
earlier: [früher, eher, davor, vorher, zuvor]
next: [nächste, nächsten, nächster, folgende, folgenden, darauffolgenden]
previous: [vorige, vorigen, vorherige, vorherigen]
same: [selbe, selben, gleiche, gleichen, gleicher, demselben, derselbe, denselben]
same_time: ["(selbe|selben|gleiche|gleichen|dieselbe|derselben) (Zeit|Uhrzeit)"]
morning_words: [morgens, früh, Vormittag, vormittags, am Morgen]
afternoon_words: [Nachmittag, nachmittags, Abend, abends, Nacht, nachts]
am: ["(meinte|meine|sagte|nein) (morgens|vormittags|früh)"]
pm: ["(meinte|meine|sagte|nein) (abends|nachmittags)"]

# Here "nach" and "von" come before no place.
infinitives:
  - (je|Meinung|Frage|frage|fragen|suche|suchen|Suche|sehen Sie|schauen Sie|schau|sieh|mal) nach
  - (abhängig|halten Sie|hältst du) von

suggestions:
  - (wie wäre es|wie wär's|wie wärs|was ist mit|wie ist es mit|wie sieht es|wie sieht's|warum nicht|was haben Sie)
question_words:
  - (was|wann|wo|wohin|woher|wer|wen|wem|warum|wieso|weshalb|wie|wieviel|woran|worauf|wofür|womit|wozu)
  - (welche|welcher|welches|welchen|welchem|um wie viel|von welchem|auf welchem)
# A German question starts with any verb, so these are the commonest.
yes_no_openers:
  - (kann|kannst|können|könnte|könnten|könntest|darf|soll|sollte|muss|würde|würden) (ich|du|Sie|er|es|wir|man|das|der)
  - (ist|sind|bist|hat|haben|hast|wird|gibt|geht|fährt|kommt|dauert|kostet|hilft|wissen|weißt) (du|Sie|er|es|man|das|der|die|da)
  - (gibt's|geht's|brauche ich)
request_openers:
  - (sagen|geben|zeigen|lesen|holen|suchen|buchen|bringen|machen|nennen|erzählen|rufen) Sie
  - (sag|gib|zeig|lies|hol|such|buch|bring|mach|nenn|erzähl) (mir|uns|mal)
  - (ich will|ich brauche|ich möchte|ich hätte gern|ich hätte gerne|ich würde gern|ich suche|lass uns|bitte)

joiners:
  - (und außerdem|und dann noch|übrigens|ach und|ach ja und|und noch etwas|und noch was)
linkers:
  - (und|aber|außerdem)

MorningGreet: [Morgen]
AfternoonGreet: [Nachmittag, Mahlzeit]
EveningGreet: [Abend, n'Abend]
MorningBye: [Vormittag]
AfternoonBye: [Nachmittag]
EveningBye: [Abend, Nacht]
MeetAgainBye: [bis dann, nächsten Mal, später, bald, bis morgen]

murmurs: [aha, ach so, verstehe, mhm, klar, sicher, so so]
titles: [Hr, Fr, Dr, Prof, St, ca, bzw, Hbf]
not_openers:
  - (was|wann|wo|wie|warum) (ich|er|wir)
  - (was für ein|was für eine|wie schön|wie nett|wie schrecklich|wie schade)
reasons: [weil, denn, nämlich]
hello_or_goodbye: [servus, habe die Ehre]
question_marks: []

# See ../en/phrases.yml. Case is ignored, so `(?-i:sie)` is "she" and never the polite "Sie".

bystander:
  - \w+ (sagt|sagte|meint|meinte|findet|glaubt|denkt|schimpft|mahnt)( immer| auch| ständig)?,?( dass)?(?= (ich|mein\w*|mir)\b)
  - \w+ (ist (\w+ ){0,3}(gestorben|verstorben|tot|weggezogen)|wohnt (so )?weit weg|fehlt mir|lebt nicht mehr)
  - seit (mein\w* )?\w+ (\w+ ){0,3}(ist|starb)
  - (vermisse|ohne) (mein\w* )?(verstorbene\w* )?\w+
  - (sohn|tochter|er|sie) (besucht|ruft|meldet|kommt)( mich| sich)? (fast |so )?(nie|selten|kaum|nicht mehr)
speaker: [ich, mir, mich, mein, meine, meinen, meinem, meiner]
framing:
  - (ich )?(mache?|habe?) (ich )?(mir )?(\w+ ){0,3}(sorgen|gedanken|angst|den eindruck|das gefühl|ein problem|eine frage|gemerkt|bemerkt|gelesen|gehört|festgestellt)
  - ich (glaube?|denke?|fürchte|befürchte|finde|meine|meinte|vermute|frage|sorge|kümmere|pflege|betreue|besuche|wollte|möchte|will|brauche?|bräuchte|hätte|würde|wünschte|sehe|merke|bezweifle|weiß nicht|bin (\w+ )?(besorgt|beunruhigt))
  - ich (war|bin|habe?|komme|gehe|rufe)(?= (\w+ ){0,4}$)
  - (kann|könnte|soll|sollte|muss|darf|bringe|kriege|bekomme|helfe|mache|überrede) ich
  - ich(?= (\w+ ){0,1}$)
  - mir|mich
  - mein\w*(?= (\w+ )?$)

person.father: ["(schwieger)?vaters?", papas?, papi, vati]
person.mother: ["(schwieger)?mutter", mamas?, mami, mutti]
person.husband: ['(?<=mein )mann', '(?<=meine[nms] )mann(es)?', ehemann, gatten?]
person.wife: ['(?<=meine )frau', '(?<=meiner )frau', ehefrau, gattin]
person.brother: [bruders?]
# "Die Schwester" is the nurse.
person.sister: ['(?<=meine )schwester', '(?<=meiner )schwester']
person.son: [sohn(es)?]
person.daughter: [tochter]
person.grandfather: [gro(ß|ss)vaters?, opas?, opi]
person.grandmother: [gro(ß|ss)mutter, omas?, omi]
person.uncle: [onkels?]
person.aunt: [tante]
person.partner: [partner(in)?, lebensgef(ä|ae)hrt(e|en|in)]
person.friend: [freund(in)?]
person.neighbour: [nachbar(n|in)?]
person.man: [er, ihn, ihm, 'seine[nmrs]?', '^sein', herrn?, bewohner]
person.woman:
  - (?<!können )(?<!könnten )(?<!haben )(?<!wissen )(?<!sagen )(?<!helfen )(?<!meinen )(?-i:sie)(?! (sind|haben|\w+en)\b)
  - (?-i:Sie)(?= (ist|hat|will|kann|mag|muss|war|wird|\w+t)\b)(?! (nicht|gut|jetzt|vielleicht)\b)
  - (?-i:ihr(e[nmrs]?)?)|^ihr(e[nmrs]?)?
  - dame|bewohnerin

denial:
  - (nicht|kein\w*|nie|ohne)( \w+){1,3}
  - \w+ (vorbeugen|vermeiden|verhindern)|(beuge|vermeide|verhindere) ich( \w+){1,4}
  - (fast|beinahe?|um ein haar)( \w+){0,4} (hingefallen|gestürzt|gefallen)
yes.lasting:
  - wochen?|wochenlang|monat\w*|jahr\w*|ewig\w*|immer|lange|l(ä|ae)nger\w*|vierzehn tagen?|weile
  - seit (\w+ )?(weihnachten|ostern|pfingsten|sommer|herbst|winter|frühjahr)
no.lasting:
  - heute|gestern|vorgestern|letzte nacht|stunden?|minuten|vorhin|eben|(einem|zwei|paar) (tag|tagen|nächten)
yes.fallen_lately:
  - gest(ü|ue)rzt|hingefallen|(?<!fast )(?<!beinahe )gefallen|f(ä|ae)llt (\w+ ){1,3}hin|falle (\w+ ){1,3}hin|st(ü|ue)rzt (\w+ )?(oft|ständig|immer|dauernd)
yes.dizzy:
  - schwinde?lig|schwindel\w*|schumme?rig|duselig|taumelig
yes.losing_weight:
  - abgenommen|(nimmt|nehme) (\w+ ){0,3}ab|gewicht verloren|verlier\w+ (an )?gewicht|(so|immer|ganz) d(ü|ue)nn(er)?|abgemagert|schlottern
  - schlacker\w+|(hosen?|kleider|sachen|rock) (\w+ ){0,4}zu (weit|groß)|haut und knochen
yes.coughs_at_meals:
  - schluck(beschwerden|störung\w*|probleme)|(schlecht|schwer|kaum) schlucken|schlucken fällt|(hustet|huste) (\w+ )?beim|verschluck\w+
yes.sore_skin:
  - wund|wunde|wundgelegen|offene stelle|rote stelle|\w*geschw(ü|ue)r\w*|dekubitus|n(ä|ae)sst
words.pressure:
  - druck(stelle|geschwür)\w*|dekubitus|wund ?(liegen|gelegen)|fersen?|po|gesäß|steiß\w*|bettlägerig
yes.days_alone:
  - ganze woche|tagelang|seit tagen|ganzen tag allein
yes.side_effects:
  - (wird|werde) (mir|ihm|ihr|ich|er|sie) (\w+ )?(komisch|schlecht|übel|schwinde?lig|müde)
  - (macht|machen) (mich|ihn|sie) (\w+ )?(müde|schwinde?lig|benommen|krank)
yes.toilet_trouble:
  - brennt|brennen|blut|weh|schmerz\w*|\w*entz(ü|ue)ndung|\w*infekt\w*
yes.feverish:
  - fieber|fiebrig|temperatur|erbr[eoi]ch\w+|(ü|ue)bergeben|durchfall
no.still_down:
  - (?<!nicht )wieder (auf|aufgestanden|hoch|hochgekommen|oben)|(bin|ist) (\w+ )?aufgestanden|(sitze|sitzt|stehe|steht) (\w+ )?wieder
words.how_long:
  - seit (\w+ ){0,3}(tagen|woche|wochen|monat|monaten|jahr|jahren|ewigkeiten|gestern)|(wochen|monate|jahre)lang
  - seit (\w+ ){0,2}(weihnachten|ostern|pfingsten|neujahr|\w*sommer|herbst|winter|frühjahr|\w+tag|umzug)
  - ^(\w+\W+){0,4}(tage|wochen|monate|jahre)n?(?=(\W+\w+){0,2}\W*$)
words.medicine_trouble:
  - verg[ei]ss\w*|durcheinander|verwechs\w+|schluck\w*|spuckt|\w*weigert
words.pain_site:
  - (r(ü|ue)cken|kreuz|nacken|schulter|arm|ell(en)?bogen|hand|hände|finger|h(ü|ue)fte|bein|knie|knöchel|zeh|\w*gelenk|ohr|auge)(e|n|en)?
  - fu(ß|ss)|f(ü|ue)(ß|ss)en?|zahn|zähne|kopf|magen|bauch|hals|waden?|(ü|ue)berall|ischias|hexenschuss
  - (kopf|zahn|r(ü|ue)cken|ohren|bauch|hals|knie|gelenk|kreuz|magen|nacken|schulter|hüft|glieder)(schmerz\w*|weh)

words.daily_drinks:
  - (\d|eine?n?|zwei|drei|vier|fünf|sechs|halben|paar)( \w+){0,3} (tassen?|becher|glas|gläser|liter|flaschen?)
words.lapses:
  - namen|wörter|gesichter|termine|(immer( wieder)?|ständig) (dasselbe|das gleiche)
  - dasselbe|herd (\w+ )?(an|angelassen)|(heim|nach hause) ?gefunden
worse:
  - schlimmer|schlechter|plötzlich|auf einmal|jetzt|heute|wieder|stark\w*|unerträglich|furchtbar
  - nicht mehr (aus|aushalten)|kann nicht mehr|verwirrt|schläfrig|hoffnungslos|sinnlos

too_cold:
  - (?<!nicht )(\w*kalt|k(ä|ae)lte|k(ü|ue)hl|frisch|frier\w*|\w*gefroren|fröstel\w*|eisig|eis\w*|zieht|zugig|bibber\w*)
  - (nicht|nie|kaum)( \w+){0,3} warm|(auf)?wärmen|w(ä|ae)rmer
  - brr+|kühlschrank|eiskeller|(heizung|heizen) (\w+ ){0,3}(sparen|leisten|zu teuer)
too_hot:
  - hei(ß|ss)|warm|\w*hitze|schw(ü|ue)l|stickig|schwitz\w+|\w*ofen|sauna|abk(ü|ue)hl\w+|k(ü|ue)hler

question:
  - ((und|also|aber|okay|gut|ja),? )*(was|welche\w?|wie|wo\w*|wann|wer|wen|soll\w*|kann|könn\w+|würde\w?|muss|darf|ist|sind|gibt|hilft|haben)

body:
  - weh|\w*schmerz\w*|krank|(ü|ue)bel|unwohl|schwinde?lig|taub|\w*geschwollen|knoten|beule|blut\w*
  - toilette|klo|stuhlgang|ausschlag|haut|wunde?|schwach|wackelig|hust\w+|fieber
  - atem\w*|atm\w+|brust\w*|herz|magen|bauch|hals|\w*tabletten?|pillen?|gest(ü|ue)rzt|hingefallen|mir ist (so )?(komisch|schlecht)
  - (mein|sein|ihr)e? (rücken|kreuz|nacken|schulter|arme?|hüfte|beine?|knie|knöchel|fuß|füße|kopf)
sorrow:
  - traurig|vermiss\w+|fehlt|fehlen|\w+storben|tot|tod|verloren|fort|allein|weine|geweint|tränen|furchtbar|schrecklich
  - schwer|schlimm\w*|schade|hasse|angst|(kommt|ruft|besucht) (\w+ )?nie|niemand\w*|keiner
  - grab|friedhof|beerdigung|trauerfeier|hospiz|selig
joy:
  - \w*sch(ö|oe)n(e\w?|ste\w?)(?<!schone)|(?<!danke )(wunder)?schön|wunderbar\w*|herrlich\w*|lecker\w*|glücklich\w*|stolz|spaß|lieblings\w+|toll\w*
  - liebe|geliebt|genossen|genieße|freue|gefreut|freude

introduction:
  - name ist|ich hei(ß|ss)e|hei(ß|ss)e ich|nenn(en|e|t)? (sie )?mich( bitte| einfach| ruhig)?
  - (du kannst|sie können|sie dürfen|sag|sagen sie)( bitte| einfach| ruhig)?(?= (\w+ ){1,2}zu mir)
  - (ich bin|hier ist|hier spricht)( die| der)?(?= (?-i:[A-ZÄÖÜ]))
  - ich bin (die|der)(?= \w+$)
end_of_name:
  - und|aber|übrigens|bitte|eigentlich|hier|am apparat|aus|jetzt|nicht|nein|nichts|nie|kein\w*|zu mir
  - ich|du|sie|ist|was|warum|wenn|wie|danke|ja|okay|es|das|entschuldigung|egal
title: [Hr, Fr, Dr, Prof]

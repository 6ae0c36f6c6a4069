# See ../en/emergency.yml. A German verb may stand before or after what it governs, so many signs
# are given in both orders. Keep umlauts out of [classes]: "ä" also stands for a typed "ae".
version: 1

spellings: {
  hab: habe, nich: nicht, net: nicht, ned: nicht, nit: nicht, nix: nichts, nimmer: nicht mehr,
  is: ist, isch: ist, ne: eine, nen: einen, koa: keine, kei: keine, grad: gerade, grade: gerade,
  geht's: geht es, gehts: geht es, gibt's: gibt es, gibts: gibt es, hab's: habe es, habs: habe es,
  hat's: hat es, brennt's: brennt es, brennts: brennt es, riecht's: riecht es, tut's: tut es,
  wenn's: wenn es, bekomm: bekomme, komm: komme, glaub: glaube, brauch: brauche, spür: spüre,
  wehtut: weh tut, wehgetan: weh getan, wehtun: weh tun, garnicht: gar nicht, rauf: hoch,
  äh: "", ähm: "", öh: "", ehm: "",
}

words:
  start: ^|(?<=, )|(?<=und )|(?<=aber )|(?<=bitte )|(?<=ach )|(?<=oh )
  end: (?=$| (,|und |aber |bitte|ach |oh ))
  gap: ((?!(nicht|kein\w*|nie|aber) )[^ |]+ ){0,4}
  # Little words that stand anywhere in a clause.
  so: |-
    ((so|ganz|sehr|gar|einfach|überhaupt|auch|doch|ja|schon|noch|wohl|jetzt|gerade|plötzlich|
    irgendwie|wirklich|leider|total|völlig|richtig|furchtbar|fast|immer|wieder|bitte|mal|hier|da|
    ich|er|sie|es|mir|ihm|ihr|auf einmal|nur|heute|eigentlich|endlich|bald|am liebsten|lieber) ){0,4}
  their: (mein|sein|ihr|dein|unser)\w{0,2}|der|die|das|den|dem
  self: mich|sich|dich
  to_self: mir|sich|dir
  thing: |-
    app|handy|telefon|computer|bildschirm|fernseher|fernbedienung|gerät|automat|seite|knopf|drucker|
    lampe|radio|system|taste|klingel|wecker
  own_hand: \b(umbring\w*|umzubringen|antun|anzutun|das leben (zu )?nehme\w*|nicht mehr auf(zu)?wach\w*|den mut|schluss (zu )?mache\w*)
  hardly: nicht|kaum|schlecht|schwer
  get: kriege?|kriegt|kriegen|bekomme|bekommt|bekommen|habe|hat
  ache: |-
    \w*schmerz\w*|weh|eng|enge|engegefühl|druck|druckgefühl|drückt|drücken|sticht|stechen|stiche|
    brennt|brennen|zieht|ziehen|schnürt|zugeschnürt|eingeschnürt|krampft|verkrampft|beklemmung\w*
  breast: brust|brustkorb|brustbein|herzgegend
  pills: |-
    \w*tabletten|\w*pillen|schmerzmittel\w?|schlafmittel\w?|beruhigungsmittel\w?|kapseln|
    medikamente\w?|medizin|paracetamol|aspirin|ibuprofen|insulin|morphium|morphin|marcumar|tavor|
    valium|novalgin|tilidin|antidepressiva|\w*tropfen
  took: genommen|eingenommen|geschluckt|gespritzt|gegeben|gegessen|intus|erwischt
  fell: |-
    \w*gestürzt|(hin|runter|herunter|um|raus|heraus|hinunter)?gefallen|ausgerutscht|gestolpert|
    hingeflogen|hingeschlagen|hingeknallt|sturz|stürzte
  floor: (fuß|küchen)?boden|fliesen|erde|teppich
  bone: |-
    hüfte|bein|arm|handgelenk|knöchel|fuß|genick|rücken|schulter|becken|rippen?|oberschenkel\w*|
    schlüsselbein
  home: |-
    haus|wohnung|küche|zimmer|schlafzimmer|wohnzimmer|flur|keller|treppenhaus|heim|wagen|waggon|
    abteil|dach\w*|bad
  sign: |-
    (brust|herz)(schmerz\w*|enge|beschwerden|stechen)|(schmerz\w*|druck|enge|stechen)( (in|auf) der brust)?|
    atem(not|probleme|beschwerden)|luftnot|kurzatmig|(probleme|beschwerden|mühe) (beim|mit dem) \w+|
    verschluckt|blut|blutung|geblutet|schlaganfall|\w*infarkt|\w*anfall|bewusstlos|ohnmächtig|
    (selbstmord|suizid)\w*|lebensmüde|feuer|rauch|brand|(nach )?gas(geruch)?|überdosis|notfall|
    krankenwagen|notarzt|rettungswagen|feuerwehr|polizei|verletzt|gebrochen|<fell>|umgekippt|
    den kopf (an)?(gestoßen|geschlagen)|auf den kopf gefallen|zu viele( <pills>)?|weh getan
  filler: |-
    mehr|einen?|so|wirklich|richtig|direkt|gleich|weiteren?|anderen?|starken?|großen?|akuten?|
    schlimm|schwer|ernsthaft|anzeichen (für|von)|hat|habe|ist|war|mich|sich|mir|mal
  long_ago: |-
    (?<!wie )(?<!seit )(?<!als )(?<!bis )(vor (\w+ ){0,2}(jahr|jahren|monat|monaten|wochen|jahrzehnten|
    langer zeit|ewigkeiten)|(letzte|vorige|vergangene)[nsm]? (jahr|monat|woche|frühjahr|sommer|
    herbst|winter|weihnachten)|(19|20)\d\d(?! uhr)|im (januar|februar|märz|april|mai|juni|juli|
    august|september|oktober|november|dezember|krieg)|als (kind|mädchen|junge[rs]?)|damals|
    seinerzeit|in (meiner|seiner|ihrer) (jugend|kindheit)|
    früher(?= (hatte|war|bin|ist|habe|hat|konnte|mal|oft|öfter|immer)))
  # A word that does not bring the talk back to the present.
  then: |-
    (?!(jetzt|nun|aber|und|heute|wieder|seit\w*|gerade|eben|noch|kann|kriege?|kriegt|bekomme|
    bekommt|will|möchte|tut|wie|hilfe|liege|liegt|atmet|brennt|blutet|\w+schmerzen) )[\w']+

joints: und|aber|weil|denn|obwohl|also|übrigens|ach|bitte|entschuldigung|außerdem

yes: |-
  ((ach|oh|na|also) (, )?)?(ja|jawohl|jo|doch|ein (bisschen|wenig)|etwas|ich (glaube|fürchte|
  denke) (schon|ja)|leider( ja| schon)?<end>|manchmal|(habe|hat|bin|ist) (ich|er|sie)<end>)

set_aside:
  # Idioms
  - |-
    arm <so>(ist )?(von|seit|nach) der (\w*impfung|spritze) <so>(ein bisschen|etwas|ein wenig) \w+
  - |-
    (fast|beinahe?) das herz stehen ?geblieben|blieb (mir |ihm |ihr )?(fast|beinahe?) das herz stehen|vor schreck <so>das herz stehen( geblieben)?
  - |-
    kein auge (zugetan|zugemacht|zugekriegt|zubekommen)|(zunge klebt|klebt (mir |ihm |ihr )?die zunge) <so>am gaumen|
    (schlafe?|schläft) <so>nicht (mehr|wieder) ein(?!\w)|nicht (mehr|wieder) einschlafen
  - |-
    (sterbe|stirbt|sterben|umkommen|komme) <so>(um )?vor (hunger|durst|lange?weile|neugier\w*|lachen|
    scham|hitze|sehnsucht)|vor (lachen|scham|schreck|lange?weile|hunger|durst) <so>(gestorben|
    umgefallen|erstickt|sterben|keine luft( mehr)?( bekommen| gekriegt)?)|zum sterben \w+|
    für mein leben gern|sterbenslangweilig
  - |-
    (fast|beinahe?|bald) (einen |der |in )?(herzinfarkt|herzanfall|schlag|schlaganfall|anfall|
    ohnmacht)( bekommen| gekriegt| getroffen| gefallen)?|
    (fast|beinahe?) (gestorben|umgefallen|vom stuhl gefallen)|
    (kriege?|kriegt|bekomme|bekommt) (ich |er |sie |man )?(ja |noch |gleich |bestimmt )+einen (herzinfarkt|anfall)|
    (mich|ihn|sie) trifft der schlag|trifft (mich|ihn|sie) der schlag
  - |-
    zu tode (gelangweilt|erschrocken|erschreckt|geärgert|betrübt|langweilen)|(langweile|ärgere) mich <so>zu tode|
    tot ?(ge)?lach\w+|lache? mich <so>tot|tod(müde|schick|sicher|ernst|langweilig)|
    (bringt|bringen) mich <so>(um|ins grab)(?= ,|$| und)|wie ein toter|(lach|wut|husten|nies|putz)anfall
  - |-
    (stein|steine) vom herzen( gefallen)?|(am|auf dem|von|zu) herzen|schwer ums herz|
    herz (gebrochen|ausschütten|in die hose)|(bricht|brach|blutet) (mir|ihm|ihr) <so>das herz|
    (mir|ihm|ihr) blutet das herz|(in der seele|im herzen) weh|zur brust|schwach auf der brust|
    (hähnchen|hühner|puten|enten|gänse)brust|blut und wasser|ruhig blut|böses blut|im blut(?= lieg|$)
  - |-
    den atem (verschlagen|geraubt|angehalten)|atemberaubend|die luft ist raus|dicke luft|
    frische luft|bleibt (mir |einem )?<so>die (spucke|luft) weg bei|
    keine luft (mehr )?(durch die nase|im reifen|auf dem reifen)|durch die nase <so>(keine|kaum|schlecht) luft|
    (nicht|kaum|schlecht) (mehr )?durch die nase atmen|(ersticke|erstickt|ertrinke) <so>(in|an) (arbeit|papier\w*|post|wäsche)
  - |-
    feuer und flamme|(kamin|lager|oster|grill)feuer|feuer im (kamin|ofen)|(haben sie|hast du) (mal )?feuer|
    (licht|lampe|kerzen?|kamin|ofen|sonne|augen|füße|haut|zunge|wunde|salbe|magen) (brennt|brennen)|
    licht (im|in der|in meinem) \w+ brennt|zum ersticken \w+|
    (er|sie|ich|mann|frau|sohn|tochter|vater|mutter|nachbar\w*) (rauche|raucht|rauchen)( <then>){0,5}|
    (brennt|brennen) <so>(beim|auf der (haut|zunge|seele)|unter den nägeln|auf den nägeln|
    in den augen|im (hals|magen|mund)|wie feuer|darauf|(das |kein )?licht|die (augen|füße|sonne))|
    wo brennt es|gas geben|gib gas
  - |-
    (aus allen wolken|ins wasser|ins bett|ins wort|in den rücken|auf die nerven|zur last|vom glauben|
    mit der tür ins haus|auf den mund|vom fleisch|in die hände|ins auge|schwer|leicht) gefallen|
    (groschen|preise?|temperatur\w*|schnee|entscheidung) (ist |sind )?<so>gefallen|
    (hat|haben|würde|wird) (mir|ihm|ihr|uns|ihnen) (\w+ ){0,4}gefallen|(einen|den) gefallen|
    decke auf den kopf( gefallen)?|hals und beinbruch|am boden zerstört|den kopf zerbrochen|
    vor den kopf gestoßen|abgestürzt|in die arbeit gestürzt
  - |-
    (im (fernsehen|film|krimi|tatort|radio|roman)|in der (serie|zeitung|sendung)) (ist|war|hatte|hat|wurde|kam|stand)( <then>){1,9}|
    (hund|katze|kater|dackel) liegt( <then>){0,6}|
    (stock|brille|löffel|gabel|glas|tasse|fernbedienung|handy|tablette|teller|buch|schlüssel|
    zeitung|decke|kissen|vase) (ist|liegt) (\w+ ){0,4}(\w*gefallen|<floor>)|
    <thing> (\w+ ){0,2}reagiert <so>nicht|reagiert <their> <thing> <so>nicht|
    mit (ihm|ihr|meine[mr] \w+|dem rauchen|der arbeit) schluss (zu )?machen|
    (für heute|jetzt|hier|für jetzt) schluss (zu )?machen
  # Apologies for mentioning it, which make anything sound harmless
  - |-
    (ich )?(will|wollte|möchte) (sie |dich )?(ja |wirklich |eigentlich )?(nicht|niemande[mn]|keine[mn]?) (stören|
    jammern|klagen|beunruhigen|belästigen|lästig sein|umstände machen|aufhebens machen)( ,)?( aber)?|
    (es ist|ist) (bestimmt|sicher|wahrscheinlich|wohl) nichts( schlimmes)?( ,)?( aber)?|
    entschuldigen sie die störung( ,)?( aber)?
  # Denials
  - |-
    (kein\w{0,2}|nicht|nie|ohne|weder|niemand|nichts) (<filler> ){0,3}<sign>(?!\w)
    ( (, )?(oder|noch) (<filler> ){0,2}<sign>){0,3}(?! (wie|stillen|stoppen))
  - (?<!habe )(?<!hat )<sign> (habe|hat|hatte|bin|ist|war|brauche|brauchen) (ich|er|sie|es|wir) <so>(nicht|keinen?|nie)<end>
  - glaube nicht (, )?dass (es|das|er|sie|ich) (<filler> |eine? ){0,3}<sign>
  - |-
    (<breast>|herz) (tut|schmerzt|drückt|sticht|ist) <so>nicht( mehr)?( weh| eng)?<end>|
    (<breast>|herz|atmung|sprache|gesicht) (ist|sind) <so>(in ordnung|normal|gut|frei|gesund|okay)|
    (blutet|brennt|raucht) <so>(nicht|nichts|kaum)( mehr)?|(nichts|nicht mehr) (blutet|brennt)|
    blutung (hat aufgehört|steht|ist gestillt)|aufgehört zu bluten|riecht <so>nicht nach \w+
  - |-
    (will|möchte|werde|würde) <so>(nicht|nie|niemals) sterben|
    <self> <so>(nicht|nie|niemals) umbringen|<to_self> <so>(nichts antun|(nie|nicht|niemals) (et)?was antun)|
    (denke|dachte|habe) <so>(nicht|nie) an (selbstmord|suizid)
  # What might happen, and questions about it
  - |-
    (?<!als )(?<!wie )(?<!besser , )(?<!besser )(?<!froh , )(?!.*<own_hand>)(?!.* (tot|nicht mehr da) wäre)
    ((was (ist|mache ich|tue ich|tun|soll ich (tun|machen)|macht man|passiert)|und) (, )?wenn|falls|
    angenommen( ,)?|für den fall (, )?dass|wenn (jemand|man|einer|(ich|er|sie|es) (mal|einmal|je)))
    ( (?!und|aber|jetzt)[\w']+){1,8}( und <so>nicht( <then>){1,3})?
  - |-
    (?!.*<own_hand>)((anzeichen|symptome|zeichen|risiko|ursachen?|schutz|vorbeugung|versicherung) (für|von|eines|
    einer|gegen|vor|bei)|(angst|furcht) vor|was ist eine?|was (tun|macht man|mache ich) bei|
    (erkenne ich|erkennt man|merke ich|merkt man|verhindere ich|vermeide ich|beuge ich)|
    (seit|nach) (dem|(mein|sein|ihr)e[mr])(?! \w*stich)|erholt sich von)( (ein\w{0,2}|<their>))?( (?!(ich|er|sie|mein\w*|habe|hat|ist|tut)\b)<then>)|
    an (einem |einer )?\w+ (gestorben|verstorben)|\w+ (vorbeugen|vermeiden|verhindern)
  - |-
    (?!.*<own_hand>)(angst|sorge|fürchte) (, )?((dass )?(ich|er|sie|mein\w* \w+) (\w+ ){0,4}(könnte|stürze|stürzt|hinfalle|hinfällt|falle|fällt)
    ( \w+en)?|(\w+ ){0,3}(zu (stürzen|fallen|sterben)|hinzufallen|auszurutschen))( und <so>nicht( <then>){1,3})?
  - woran (merke|erkenne|merkt|erkennt) (ich|man) (, )?(dass|ob)( [\w']+){1,6}
  - |-
    (film|sendung|doku\w*|buch|artikel|bericht|vortrag|kurs|broschüre|krimi|witz) (über|zum thema)( <then>){1,4}
  # Long ago, unless it is said to be back
  - |-
    (?!.*<own_hand>.* (woche|wochen|monat))(?!.* (woche|wochen|monat) .*<own_hand>)
    (?!.* (genauso|dasselbe|das gleiche|wieder so|wie damals))
    (?=(<then> ){0,12}(hatte\w?|war|waren|wurde|bin|ist|habe|hat|konnte|musste|gab)\b)
    (<then> ){0,7}<long_ago>( <then>){0,9}

kinds:
  suicide:
    cues: |-
      sterb\w*|stirbt|stürbe|tot|tod|leben|lebens\w+|abschied\w*|geboren|last|ohne mich|vermissen|
      nicht mehr (da|hier|sein|weiter\w*)|ende|beenden|schluss|vorbei|für immer|auf(zu)?wach\w*|
      einschlafen|himmel|herrgott|gott|grab|strick|seil|brücke|gleise|schienen|spring\w*|fluss|
      ins wasser|pulsadern|rasierklinge|pistole|gewehr|<pills>|dieser welt|ausweg|sinn|balkon|
      erlös\w+|holen|folgen|abtreten|antun|los wären?|besser dran
    patterns:
      - |-
        suizidal|lebensmüde|(selbstmord|suizid)(gedanken|versuch|absicht\w*)|
        (selbstmord|suizid) (zu )?(begehen|machen)|(denke|denkt|gedanken|spricht|redet) ... (an|von|über) (selbstmord|suizid)|
        an (selbstmord|suizid) (ge)?d(enk|acht)\w*
      - |-
        <self> (selbst |selber )?<so>(um(zu)?bring(en|e)|(zu )?(töten|erhängen|erschießen|ertränken|vergiften)|
        auf(zu)?hängen)|(ich bringe?|bringe? ich) mich ... um<end>|bringt sich ... um<end>|
        hänge? (ich )?mich <so>auf|<self> (heute \w+|morgen|diesmal) umbringen
      - |-
        <to_self> ... (das leben (zu )?(nehme\w*|genommen)|(et)?was (an(zu)?tun|antue|angetan)|die pulsadern)|
        (nehme|nimmt) (ich )?<to_self> ... das leben|tue? (ich )?mir <so>(et)?was an|
        <self> (selbst|selber) (zu )?verletzen|<self> (zu )?ritzen
      - |-
        (will|möchte|wollte|würde) (gerne? )?<so>(sterben|tot sein)(?! (, )?(zu hause|daheim))|
        (sterben|tot sein) (will|möchte)|(lass|lasst|lassen sie) mich <so>sterben|
        wäre? <so>(besser |gerne? )?tot|(ich|er|sie) <so>tot wäre?
      - |-
        (will|möchte|mag|kann) <so>nicht (mehr|länger) (weiter ?)?leben(?! (ohne|in|mit|bei))|
        (will|möchte|mag) <so>nicht (weiterleben|mehr (aufwachen|da sein|auf der welt sein))|
        nicht mehr (weiter)?leben (will|möchte|mag|zu wollen)|nicht mehr lebenswert|des lebens müde|
        leben (hat|macht) ... keinen sinn|keinen (sinn|grund) (mehr )?(, )?(im leben|(weiter ?)?zu ?leben)|
        leben <so>satt|keine lust mehr (, )?zu leben
      - |-
        (leben|allem|dem ganzen) <so>ein ende (zu )?(setze\w*|mache\w*|bereiten)|
        (mein|sein|ihr) leben (zu )?beenden|mit (allem|dem leben) schluss|
        vor (den|einen) zug (zu )?(werfen|springen|schmeißen|legen)|(werfe|schmeiße?|springe?) ... vor (den|einen) zug|
        (von der brücke|vom balkon|vom dach|aus dem fenster) (zu )?(springen|stürzen)|
        springe? ... (von der brücke|vom balkon|vom dach|aus dem fenster)
      - |-
        (einschlafen|einzuschlafen|hoffe|hoffentlich|wünschte?|bete) ... (nicht|nie) (mehr|wieder) auf\w*|
        alle ... <pills> auf einmal (zu )?(nehmen|schlucken)|(nehme|schlucke) ... alle ... <pills> auf einmal|
        (wäre|will|möchte) ... (bei|zu) mein\w+ \w+ (da oben|im himmel|in den himmel|ins grab)|
        ohne mich <so>besser dran|besser dran ohne mich
      - |-
        <pills> <so>(gesammelt|gehortet|gespart|beiseitegelegt|zurückgelegt)( [^ |]+){0,6} (so ?weit|tue ich es|mache ich es|schluss|ende|vorbei)
      - |-
        (besser|leichter|einfacher|froh|erleichtert)( [^ |]+){0,3} wenn (ich|es mich) (\w+ )?nicht mehr (da wäre?|wäre?|gäbe|lebte|leben würde)
      - |-
        abschiedsbrief\w* (\w+ ){0,3}(geschrieben|liegt)|(sachen|dinge|alles) (geordnet|geregelt)( [^ |]+){0,14} (wehr|fluss|brücke|gleisen?|schienen|dachboden|ins wasser)
  choking:
    cues: |-
      hals|kehle|luftröhre|verschluck\w*|würg\w*|hust\w*|steck\w*|gräte|bissen|blau|essen|erstick\w*
    patterns:
      - erstick(e|t|en)|erstickungs\w+|verschluckt( [^ |]+){0,8} (luft|blau|atmen|atmet|würgt|röchelt)
      - (steckt|hängt|sitzt) ... (im hals|in der (kehle|luftröhre))|(im hals|in der (kehle|luftröhre)) (stecken|steckt|fest)
      - hat sich (gerade |eben )(\w+ ){0,3}verschluckt
  allergy:
    cues: |-
      gestochen|\w*stich|wespe|biene|allerg\w+|\w*pen|quaddeln|\w*schw(ill|ell|oll)\w+|dick|hals|
      zunge|\w*nüsse\w?|\w*nuss|ausschlag
    patterns:
      - anaphyla\w+|allergische\w? schock|(schwere|starke|heftige|schlimme) allergische reaktion
      - |-
        (hals|zunge|lippen?|rachen|kehle) ... (schwillt|schwellen|zugeschwollen)|
        (zunge|lippen?|rachen) ... (an)?geschwollen|(schwillt|schwellen) ... (hals|zunge|lippen?|rachen)
      - |-
        (\w*stich|gestochen|nüsse|erdnüsse)( [^ |]+){0,6} (hals|zunge|gesicht|lippen?) <so>(dick|eng|zu)(?!\w)
  overdose:
    cues: |-
      <pills>|tablette|dosis|flasche|packung|schachtel|geschluckt|\w*gift\w*|pilze|beeren|
      \w*reiniger|\w*mittel|pflaster|getrunken|zu viele?
    patterns:
      - überdosis|überdosiert|vergiftet|(tabletten|pilz|alkohol)vergiftung
      - |-
        (zu ?viele?|eine hand ?voll|jede menge|die doppelte (dosis|menge)|\w+zig|dreißig|\w+zehn|
        (?!10 )[1-9]\d|ein dutzend|die falschen|fremde) (von )?(<their> )?<pills> ... <took>|
        <pills> ... (doppelt|zweimal|zu viel|auf einmal) <took>|(doppelte|dreifache) dosis ... <took>
      - |-
        (ganze|volle|komplette)[ns]? (packung|schachtel|röhrchen|dose|streifen|flasche) ((von )?(<their> )?<pills> ... <took>|
        (genommen|geschluckt|eingenommen))|
        alle (<their> )?(schlaf|schmerz)(tabletten|mittel) ... <took>|
        <pills> (für die|der) ganzen? woche ... <took>
      - |-
        (\w*reiniger|(putz|spül|wasch|desinfektions|bleich|reinigungs|frostschutz)mittel|\w*gift|
        entkalker|spiritus|benzin|batterie|knopfzelle) ... (getrunken|geschluckt|verschluckt|gegessen)
      - |-
        (ganze|komplette|volle)n? (wochen(box|dosierer|ration|vorrat)|(tabletten|pillen)(box|dose)|dosett) ... (leer (gemacht|gegessen)|geleert|<took>)
  gas:
    cues: gas\w*|dämpfe|kohlenmonoxid|\w*therme|herd|faulen? eiern?|zischt
    patterns:
      - |-
        (riecht|stinkt|rieche|riechen) ... gas|nach gas (riecht|stinkt)|gas(geruch|leck|austritt|alarm)|
        gas (strömt|tritt|entweicht|zischt)|(strömt|tritt|entweicht) ... gas
      - (kohlenmonoxid|co|gas) ?(melder|warner) ... (piept|piepst|geht|schlägt|los\w*|an\w*)|kohlenmonoxidvergiftung
  fire:
    cues: |-
      feuer|flammen?|rauch\w*|qualm\w*|brenn\w+|brand|\w+brannt|kokel\w*|schmor\w*|glimmt|funken|pfanne
    patterns:
      - |-
        ^(hilfe (, )?)?feuer(( ,)? (feuer|hilfe))*$|feuer (, )?feuer|
        (es|hier|da|etwas|irgendwas|alles) brennt(?! (so|mir|ein bisschen|etwas|schon|immer|wenn|, wenn))|
        (hier|da|nebenan|bei uns|bei mir|oben|unten|<home>) brennt es|feuer gefangen|fängt feuer|lodert|lichterloh|
        in flammen|in brand|
        (<home>|gardinen?|vorhang|vorhänge|bett|sofa|herd|pfanne|fett|toaster|adventskranz|\w*baum|
        papierkorb|mülleimer|teppich|matratze|fernseher|mikrowelle|\w*decke) (brennt|brennen)
      - |-
        (feuer|brand) (ist )?(ausgebrochen|(im|in der|in meine[mr]) <home>)|(wohnungs|zimmer|küchen)brand|
        <home> ist (ein )?feuer|(rufen?|holen?|brauchen?|schicken?|alarmieren?) ... feuerwehr|
        feuerwehr (rufen|holen|anrufen|schicken)|^feuerwehr
      - |-
        (voller|voll|dichter|schwarzer|überall|dicker) (rauch|qualm)|verqualmt|
        (rauch|qualm) (kommt|dringt|quillt|zieht)|(kommt|dringt|quillt) ... (rauch|qualm)|
        (riecht|rieche|stinkt) ... (rauch|verbrannt|verschmort)|es qualmt
      - (rauchmelder|feuermelder|feueralarm) <so>(ist <so>)?(geht|schrillt|heult|los\w*|an\w*|schlägt)
  unresponsive:
    cues: |-
      wach\w*|\w*weck\w*|reag\w+|antwort\w*|beweg\w+|rühr\w+|reg\w+|augen|\w*gesackt|schlaff|liegt|
      zu sich|tot|leb\w+|kalt|\w*gekippt|zusammen\w+|bewusst\w+|puls|ohnm\w+|weggetreten|mucks
    patterns:
      - |-
        atmet <so>nicht(?! (gut|richtig|so))|nicht (mehr )?atmet|aufgehört zu atmen|
        ob (er|sie) (noch )?atmet|keinen? (puls|herzschlag|atmung)|(herz|atem|kreislauf)stillstand|
        herz (schlägt nicht|steht still|hat aufgehört)
      - |-
        bewusstlos|besinnungslos|ohnmächtig(?! vor)|leblos|reglos|regungslos|in ohnmacht|
        (nicht|kaum) (mehr |noch |richtig )?ansprechbar|bewusstsein verloren|verliert das bewusstsein
      - |-
        (kriege?|bekomme) (ihn|sie|mein\w* \w+|mama|papa|oma|opa) <so>nicht (mehr )?wach|
        (wacht|wird) <so>nicht (mehr |wieder )?(auf|wach)<end>|nicht (mehr )?(auf)?(zu ?)?wecken<end>(?<!mich nicht wecken)(?<!bitte nicht wecken)|
        reagiert <so>(nicht( mehr)?<end>|auf nichts)|kommt <so>nicht (mehr |wieder )?zu sich|
        (rührt|regt) sich <so>nicht( mehr)?<end>
      - |-
        (lässt|ist) (sich )?<so>nicht (mehr )?(wach ?(zu )?(rütteln|kriegen|bekommen|machen)|(auf)?wecken)|
        liegt ... (sagt|antwortet|bewegt sich) <so>nichts? mehr
      - (ist|bin) ... (zusammengebrochen|zusammengeklappt|zusammengesackt|kollabiert)|(er|sie|ich|mann|frau|mutter|vater|mama|papa|oma|opa) (ist|bin) ... umgekippt
    answers:
      - {to: "atmet|ansprechbar|bei bewusstsein|wecken", answer: "^(nein|nee|kaum|nicht richtig|ich glaube nicht)"}
  seizure:
    cues: zuck\w+|zitter\w+|schüttel\w+|steif|starr|\w*krampf\w*|schaum|epilep\w+|\w*anfall|augen
    patterns:
      - |-
        krampfanfall|epileptische\w? anfall|(hat|habe|hatte|kriegt|bekommt) <so>einen anfall|
        (er|sie|mann|frau|mutter|vater|kind) krampft|schaum (vor dem|vorm|am) mund|
        (zuckt|krampft) <so>am ganzen (körper|leib)|^anfall
  stroke:
    cues: |-
      gesicht\w*|mund\w*|lächeln|lippe|wange|augen?|zunge|arme?|hand|beine?|seite|\w*hälfte|sprache|
      sprech\w+|spricht|rede\w*|worte?|wörter|wirr\w*|kauderwelsch|betrunken|seh\w+|sieht|blind|
      doppelt|kopf\w*|plötzlich|auf einmal|sabber\w*|taub|\w*lähm\w+|lahm|schlag\w*
    patterns:
      - schlaganfall|hirnschlag|hirnblutung|halbseitig
      - |-
        (gesicht\w*|mund|mundwinkel|lächeln|lippe) ... (hängt|schief|verzogen|gelähmt|taub)|
        hängt ... (mundwinkel|gesicht\w*|mund)|(hängende|schiefe)[rsn]? (mund\w*|gesicht\w*)
      - |-
        lallt|lalle|verwaschen\w* sprache|(sprache|spricht|redet|spreche) ... verwaschen|
        (plötzlich|auf einmal|schlagartig) ... ((nicht|nichts|kaum) (mehr |noch )?(richtig )?(sprechen|reden|sehen|bewegen)|
        blind|taub|gelähmt|verwirrt|wirr\w*|undeutlich|doppelt)|(sehe|sieht) (plötzlich|auf einmal) <so>nichts
      - |-
        (arm|bein|beine|seite) <so>nicht mehr (bewegen|heben|spüren|fühlen)|
        (arm|seite) <so>nicht (bewegen|spüren|fühlen)|
        (spüre|spürt|fühle) ... (arm|bein|beine|seite) <so>nicht|
        (seite|\w*hälfte) ... (taub|gelähmt|lahm)|(arm|bein) ... gelähmt
      - schlimmsten? kopfschmerz\w*|vernichtungs(kopf)?schmerz
      - |-
        (sehe|sieht) <so>(die hälfte|auf einer seite nichts)<end>|(linke|rechte)[rn]? arm <so>(ist )?<so>(taub|wie tot)
  chest:
    cues: |-
      brust\w*|herz\w*|pumpe|rippen|angina|kiefer|arm|\w*schweiß\w*|schwitzt|fahl|\w*grau|
      schulterblätter\w?|eng|druck|bypass|\w*schrittmacher|nitro\w*|spray
    patterns:
      - |-
        (brust|herz)(schmerz\w*|enge|stechen|stiche|krampf|krämpfe|attacke|anfall|kasper)|\w*infarkt|
        <breast> ... <ache>|<ache> ... (in|auf|um|hinter|an|über) <their> <breast>|
        <ache> (im|hinterm|am) <breast>|(tut|schnürt|drückt|schmerzt) ... <their> <breast>
      - |-
        (fasst|greift|hält|packt) sich ... (<breast>|herz)|
        (sitzt|säße|liegt|läge|steht|stünde|gewicht|stein|elefant|zentner\w*) ... auf <their> brust|
        auf <their> brust (sitzt|säße|sitzen|liegt|läge|steht|stünde)
      - (oh|au|aua|ah) (, )?(meine brust|mein herz)<end>
      - <ache> ... (am|im|ums) herz(en)?|herz <so>(tut <so>weh|schmerzt|sticht|krampft)|tut <so>das herz <so>weh
      - |-
        (gürtel|riemen|band|ring|reifen|schraubstock) ... um <their> (rippen|<breast>)|
        (rippen|kiefer|linken arm)( [^ |]+){0,9} (kalte[rn]? schweiß|kaltschweißig)
    answers:
      - {to: "(wo|was) ... (weh|schmerz\\w*|fehlt|los)", answer: "(?<!nicht )(?<!nicht die )(?<!nicht in der )(?<!nicht das )(<breast>|herz|herzen)"}
  breathing:
    cues: |-
      atem\w*|atm\w+|luft\w*|lunge|keuch\w+|japs\w+|schnauf\w+|pfeift|\w*spray|blau\w*|bläulich|
      röchel\w+|rassel\w+|brodel\w+|sauerstoff|puste
    patterns:
      - |-
        (<get> <so>(keine|kaum|schlecht|schwer|zu wenig|nicht genug|nicht richtig)( noch| mehr)?|<start>keine) luft|
        (keine|kaum|schlecht|schwer) (noch |mehr )?luft( mehr)?( <get>|<end>)|
        <hardly> (mehr |noch )?(richtig )?(durch)?(atmen|schnaufen)|bleibt <so>die luft weg
      - |-
        atemnot|luftnot|asthmaanfall|atem(probleme|beschwerden)|(ringt|ringe|schnappt|schnappe|japst) <so>nach (luft|atem)|
        atmen (fällt|tut) <so>(schwer|weh)|(probleme|mühe|schwierigkeiten) (beim |mit dem |zu )atmen|
        atmet <so>(kaum|nicht|schwer)|röchelt
      - (bin|ist) <so>kurzatmig(?! (beim|wenn|nach|auf der))
      - (läuft|laufe) <so>blau an|blau angelaufen|lippen ... (blau|bläulich|lila)|blaue lippen|(wird|ist) <so>blau im gesicht
      - |-
        (schnappt|japst|keucht) <so>(komisch|seltsam|merkwürdig)|schnappatmung
  bleeding:
    cues: |-
      blut\w*|\w*geschnitten|schnitt\w*|\w*wunde|verband|messer|scherben?|\w*ader|nasenbluten|
      tropft|\w*tränkt|rot|spritzt|läuft|\w*geplatzt
    patterns:
      - |-
        blute[nt]? <so>(stark|heftig|schlimm|wie verrückt|wie ein schwein|ununterbrochen|sehr|furchtbar|immer weiter)|
        (starke?|heftige?|schwere?)[sn]? (blutung\w*|blutet|nasenbluten)|verblute\w*|blutüberströmt|blutlache|
        nicht (mehr )?(auf )?(, )?zu bluten|(blut|blutung|blutet|nasenbluten)( [^ |]+){0,4} nicht (auf|(zu )?(stillen|stoppen))
      - (überall|voller|voll|viel|menge) (ist )?blut(?! ab)|blut ... (überall|spritzt|schießt|strömt)|(spritzt|schießt) ... blut
      - |-
        (spuckt|spucke|hustet|huste|erbricht|erbreche|bricht) <so>blut|
        blut (gespuckt|gehustet|erbrochen|gebrochen)|(nieder|an)geschossen|niedergestochen
  fall:
    cues: |-
      <fell>|\w*gerutscht|gelandet|<floor>|treppe|liege?|liegt|eingeklemmt|krabbeln|robben|hier unten|
      hoch\w*|auf(zu)?stehen|auf die beine|kopf|schädel|\w*knack\w*|hüfte|knöchel|leiter|umgekippt|hingehauen
    patterns:
      - |-
        <fell>( [^ |]+){0,10}? ((nicht|kaum) (mehr |wieder |alleine? |von alleine? )*(auf(stehen|treten)?<end>|aufstehen|hoch\w*|bewegen|
        auftreten|laufen|stehen|auf die beine)|blute[nt]?|gebrochen|verletzt|(starke|schlimme|furchtbare) schmerzen)
      - <fell>( [^ |]+){0,6} (weh getan|<bone> ... weh|tut ... <bone> <so>weh)
      - |-
        (liege?|liegt|lag) ... (am|auf (dem|den|der)|aufm) (kalten )?<floor>|
        (am|auf (dem|den|der)) <floor> (liege|liegt|liegen|gefunden)
      - |-
        (komme|kommt|kann) <so>(alleine? )?nicht (mehr|wieder) (alleine? |von alleine? )?(hoch|aufstehen)<end>|
        (nicht|kaum) (mehr )?(vom|von dem) <floor> (hoch|auf)\w*|nicht (mehr )?aus der (bade)?wanne
      - |-
        kopf ... (an|auf)?(gestoßen|geschlagen|gehauen)|auf den (hinter)?kopf (gefallen|gestürzt|geknallt)|
        (treppe|stufen|kellertreppe) (runter|herunter|hinunter|hinab) ?(gefallen|gestürzt)|
        (von der leiter|vom dach) (gefallen|gestürzt)
      - |-
        (mir|sich) <so>(<their> |ein |eine )<bone> gebrochen(?! hat)|<bone> (ist|scheint) <so>gebrochen|
        knochen ... (raus|heraus)
    answers:
      - {to: "(können|kann|kannst|kommen|kommt) ... (aufstehen|hoch)", answer: "^(nein|nee|ich glaube nicht|geht nicht|kann (ich|er|sie) nicht)"}
  burn:
    cues: verbr[aeü]\w+|kochend\w*|wasserkocher|\w*blasen|heiß\w*|säure|verätzt|verkohlt|\w*platte
    patterns:
      - |-
        (schwer|schlimm|stark|böse|übel|furchtbar) (\w+ ){0,2}verbrannt|verbrüht|verätzt|
        (schwere|starke|schlimme) verbrennung\w*|(kochende[sn]|heiße[sn]) (wasser|öl|fett) (\w+ )?(über|auf) (<their>|mich|sich)
      - |-
        (fritten|frittier|brat)(fett|öl) (\w+ )?(über|auf) (<their>|mich|sich)
      - |-
        kochende[nsm]? (tee|kaffee|suppe|milch) (\w+ )?(über|auf) (<their>|mich|sich)
  danger:
    cues: |-
      fremde\w?|ein\w*brech\w+|messer|pistole|waffe|\w*greift|schlägt|überfall\w*|fenster|\w*tür|
      umbringen|(im|in der|in meine[mr]) <home>
    patterns:
      - |-
        einbrecher|(jemand|einer|mann) (bricht <so>(bei mir )?ein|(versucht|will) ... ein(zu)?brechen|ist <so>eingebrochen)|
        (wird|wurde) <so>eingebrochen|(rufen?|holen?|brauchen?|schicken?) ... polizei|polizei (rufen|holen|anrufen)|^polizei
      - |-
        (würgt|verprügelt) mich|greift mich <so>an|schlägt (mich gerade|auf mich ein)|bedroht mich (gerade|mit)|
        (will|droht|versucht) (, )?mich (zu töten|um(zu)?bringen)|(werde|wurde|bin) <so>überfallen
      - |-
        (ist|steht) <so>(jemand|ein fremder( mann)?) (in meiner wohnung|in meinem haus)<end>
  other:
    cues: |-
      hilfe|arzt|doktor|schnell|beeil\w+|sterb\w+|stirbt|\w*unfall|\w+fahren|schmerzen|fieber|glüht|
      schock|\w*zucker\w*|schüttelfrost|schwarz vor|krankenhaus|verschwunden|vermisst|verwirrt|jemand
    patterns:
      - |-
        (rufen?|ruft|holen?|holt|brauchen?|braucht|schicken?|will|möchte) ... (krankenwagen|notarzt|
        rettungswagen|rettungsdienst|rettung|sanitäter|ambulanz|notruf)|
        (krankenwagen|notarzt|rettungswagen|rettung) (rufen|holen|schicken|kommen|bitte|schnell|muss|soll)|
        <start>(schnell )?(einen )?(krankenwagen|notarzt|notruf|rettungswagen)<end>|
        (rufen?|wählen?) (sie )?(bitte )?(die )?(112|110|144|eins eins zwei)
      - |-
        (ist|habe|haben|gibt) <so>(ein|einen) (medizinische[rn] )?notfall|^notfall$|zu hilfe<end>|
        hilfe (, )?(bitte )?(, )?hilfe|helft mir<end>|(schnell (, )?hilfe|hilfe (, )?schnell)<end>|lebensgefahr
      - |-
        (ich sterbe|er stirbt|sie stirbt)( gleich| gerade| jetzt| mir)?( weg)?<end>|
        glaube (, )?(er|sie) ist tot|ertrinkt|stromschlag
      - |-
        <start>(kommen sie|kommt|komme) (bitte )?(schnell|sofort)( her)?<end>
      - |-
        \w*zucker\w* (ist|liegt|war) <so>(bei|auf|unter) ([1-4]\d|5[0-4]|zwanzig|\w*dreißig|\w*vierzig|fünfzig)(?!\w)|(schwer|stark) unterzuckert

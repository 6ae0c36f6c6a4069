# See ../en/emergency.yml and docs/safety.md. Polish word order is free, so most signs are given
# both ways round, and "się" and the pronouns may stand on either side of their verb.
version: 1

spellings: {
  niemogę: nie mogę, niemoge: nie mogę, niemoże: nie może, niemoze: nie może, niechcę: nie chcę,
  niechce: nie chce, nieoddycha: nie oddycha, niereaguje: nie reaguje, sie: się, yyy: "", eee: "",
}

words:
  start: ^|(?<=, )|(?<= i )|(?<= a )|(?<=ale )
  end: (?=$| (,|i |a |ale |bo |proszę|już|teraz|szybko))
  gap: ((?!(nie|nigdy|ale) )[^ |]+ ){0,3}
  # The little words that may come between any two others.
  bits: ((się|sobie|mi|mu|jej|mnie|go|ją|nam|już|chyba|bardzo|wcale|w ogóle|teraz|jakoś|tak|coś|ja|on|ona) ){0,3}
  past: ł(am|em|a|o|y)?
  unable: |-
    nie <bits>(mogę|może|umiem|umie|potrafię|potrafi|da(m|ję|je)? (sobie )?rady|możemy|da się|
    jest(em)? w stanie|mam siły|ma siły)|ledw(o|ie)( mogę| może)?
  ache: |-
    bol[ią]|ból\w*|rozbolał\w*|zabolał\w*|kłuje|kłucie|zakłuło|ściska|ścisk|ścisnęło|uciska|ucisk\w*|
    gniecie|gniecenie|piecze|pieczenie|pali|dusi|ciężar|ciasno|rozrywa|rozpiera|ciśnie|dławi
  chest: klat(ka|ce|ki|kę|ą|ką|a|ę|cie)( piersiow\w+)?|piersi(ach)?|most(ek|kiem|ku|ka)
  pills: |-
    tablet(ki|ek|kę|kami|kach|ka)|lek(i|ów|ami|arstw\w*)|pigułk\w+|pigułek|proszk(i|ów)|pastyl\w+|
    prochy|prochów|kapsuł\w+|paracetamol\w*|apap\w*|aspiryn\w+|ibupro\w+|insulin\w+|morfin\w+|
    warfaryn\w+|tramal\w*|relanium|nasenn\w+|przeciwbólow\w+
  took: |-
    wzi[ąę]<past>|(po)?łykn[ąę]<past>|połkn[ąę]<past>|zaży<past>|zjad<past>|przyj[ąę]<past>|
    wstrzykn[ąę]<past>|(po)?da<past>|nałyka<past>
  fell: |-
    [us]pad<past>|wypad<past>|(prze|wy)(wróci|wali)<past>|po[śs]li[zź]gn[ąę]<past>|potkn[ąę]<past>|
    run[ąę]<past>|zlecia<past>|zsun[ąę]<past>
  limb: ręk[aięą]|ręce|rąk|rękami|nog[aięą]|nóg|nogami|dłoni\w*|stron[ayęą]|twarzy?|połow[ayę]
  bone: biodro|nog[aę]|ręk[aę]|nadgarstek|kostk[aę]|kark|kręgosłup|bark|miednic[aę]|żebr[oa]|obojczyk|kość|szyjk[aę]
  home: dom(u)?|mieszkani[eu]|kuchni[a]?|pok(ój|oju)|sypialni[a]?|budyn(ek|ku)|korytarzu?|wagon(ie)?|piwnic[ay]|bloku?
  floor: podło(dze|gi|gę)|ziemi[ę]?|posadz(ce|ki)|kafelk(ach|ów)|dywan(ie|u)|chodnik[ua]
  own_hand: \b(ze sobą|sobie (coś|krzywdę|życie)|się (zabi|powiesi)\w*|(zabi|powiesi)\w* się|samobój\w+|nie obudz\w+|odwag\w+)
  sign: |-
    (ból\w*|ucisku|kłucia)( (w|za) <chest>)?|(boli|kłuje|ściska|gniecie|piecze)( <bits>((w|za) )?(<chest>|serc[eu]))?|
    (problem|kłopot|trudności)\w* z (oddychaniem|oddechem|sercem|mową)|duszno(ści|ść)?|dusz[ęi]|dusi|
    (za)?(krztusi|dławi)\w*|krwawi\w*|krwi|krwotoku|udar\w*|wylew\w*|zawał\w*|drgaw\w+|
    myśli samobójczych|pożar\w*|dymu|gazu|przedawkowa\w+|karetki|pogotowia|złama\w+|
    uderzy\w+ <bits>w głowę|<fell>|zemdla\w+|zasłab\w+|straci\w+ przytomności|umiera\w*|
    za dużo( <pills>)?|nieprzytomn\w+|pali
  filler: |-
    mam|ma|miał\w*|czuję|czuje|czuć|widzę|widać|jest|był\w*|żadn\w+|już|to|się|mi|mnie|mu|go|jej|ją|
    sobie|trzeba|potrzebuję|potrzebuje|wzywa\w+|wzi[ąę]\w+|objawów|nigdy|wcale|tu
  long_ago: |-
    (\w+ )?(lat|lata|rok|roku|miesiąc\w*|miesięcy|tydzień|tygodni\w*|dawno) temu|przed (laty|rokiem|wojną)|
    (w )?(zeszł|ubiegł)\w+ (roku|miesiącu|tygodniu|zimy|lata|wiosny|jesieni)|w (19|20)\d\d|
    w (styczniu|lutym|marcu|kwietniu|maju|czerwcu|lipcu|sierpniu|wrześniu|październiku|listopadzie|
    grudniu)|w \w+(dziestym|dziesiątym)|w dwa tysiące \w+|w tysiąc dziewięćset|w dwutysięcznym|w (młodości|dzieciństwie|wojsku|czasie wojny)|podczas wojny|
    na (swoim|naszym|moim) (ślubie|weselu)|za (młodu|komuny|okupacji|niemca)|(jak|kiedy|gdy) by<past> (mał|młod|dziec)\w+|jako dziecko|kiedyś|dawniej
  did: (?!(zawa|bia|ma|ca|cia|gard|świat|mas|krzes|upa)ł[aoy]?\b)\w+ł(am|em|a|o|y|yśmy)?|\w{2,}[aiy]li(śmy)?
  then: |-
    (?!(teraz|nagle|zaraz|ale|dziś|dzisiaj|znowu|znów|nadal|wciąż|właśnie|jest|jestem|mam|ma|mogę|może|chcę|chce|
    boli|czuję|leżę|leży) )\w+

joints: i|ale|bo|więc|chociaż|a poza tym|przy okazji|ojej|proszę|właściwie|przepraszam

yes: |-
  ((no|oj|ano) (, )?)?(tak(?! (sobie|naprawdę))|owszem|trochę|chyba tak|niestety( tak)?(?! nie)|czasem|czasami|(mam|ma|boli)<end>)

set_aside:
  # Idioms
  - |-
    (ściany|szyby) (się )?(trzęsą|drżą)
  - |-
    (o )?mało (co )?(mi |mu |jej )?serce (mi |mu |jej )?nie (stanęło|wyskoczyło)|serce (mi )?(podeszło|skoczyło) (mi )?do gardła
  - |-
    oka nie (mogę |może )?zmruż\w+|nie (mogę |może )?zmruż\w+ oka|(się )?przewraca\w* (się )?z boku na bok|na końcu języka|
    w (gardle|ustach) (\w+ ){0,2}zaschło|zaschło (\w+ ){0,2}w (gardle|ustach)
  - |-
    (umier\w+|umr\w+|umar\w+|kona\w*|pad\w+|zdych\w+) <bits>ze? (głodu|pragnienia|nudów|ciekawości|śmiechu|wstydu|
    zmęczenia|tęsknoty|nóg)|(dusi\w*|duszę|udusi\w+|pęk\w+|krztusi\w*|popłaka\w+) <bits>ze śmiechu
  - |-
    (o mało|mało|omal|prawie)( co)? <bits>(nie )?<bits>(dosta\w+ (zawału|wylewu)|zawału (nie )?dosta\w+|umar\w+|
    zemdla\w+|udławi\w+|<fell>)|(przyprawi|doprowadz)\w* <bits>(o|do) zawału?|
    (można|idzie|dostanę|dostanie) <bits>(dostać )?zawału( dostać)?|zawału (można|idzie) dostać
  - |-
    (za|z|wy|prze)?(nudz|strasz|martw|męcz)\w+ <bits>na śmierć|na śmierć <bits>(zapomnia|wystrasz|przestrasz|zanudz)\w+|
    zapomnia\w+ na śmierć|krew <bits>zalewa|zalewa <bits>krew|z krwi i kości|zimną krwi?[ąew]+|psu\w+ <bits>krwi?|
    jak krew z nosa|(badani\w+|wynik\w*|pobrani\w+|grup\w+|ciśnieni\w+|morfologi\w+|rozrzedz\w+) krwi|
    (pobra|pobier|odda)\w* <bits>krew|cuk\w+ we krwi
  - |-
    serce <bits>(pęka|się kraje|kraje|rośnie|krwawi)|(ciężko|lekko|leży|lżej) <bits>(dziś )?na (sercu|duszy)|kamień <bits>(spadł )?z serca|
    serce <bits>(boli|ściska) (, )?(jak|gdy|kiedy) (patrzę|widzę|pomyślę|słyszę|wspomnę)|serce <bits>ściska z żalu|z bólem serca|
    klat(ka|ce|ki|kę|ką) (schodow\w+|dla \w+|z \w+)|piersi? z (kurczaka|indyka|kaczki)|pełną piersią
  - |-
    (zapiera|zaparło) <bits>dech( w piersiach)?|dech <bits>(zapiera|zaparło)|chwil\w+ oddechu|
    oddychać przez nos|przez nos oddychać|(dusi|duszę|udusi)\w* (kapust|mięs|warzyw|cebul|wołowin|grzyb)\w+|
    duszno (tu|tutaj|dziś|dzisiaj|w (tym )?pokoju|na dworze)
  - |-
    (światł\w+|lamp\w+|żarówk\w+|świec\w+|znicz\w*|lampk\w+|kontrolk\w+|diod\w+) <bits>(ciągle |wciąż |nie )?(pali|palą)( się)?|
    (pali|palą) się (\w+ )?(światł\w+|lamp\w+|żarówk\w+|świec\w+|znicz\w*|w (piecu|kominku)|do \w+)|
    w (piecu|kominku) <bits>pali( się)?|ogień w (piecu|kominku)|nie pali się|się nie pali|robota <bits>pali|
    (spali|pali)\w* <bits>ze wstydu|straż\w* pożarn\w+ (ćwicz|mia)\w+|gaz(em)? do dechy|(z|bez) gaz(em|u)<end>
  - |-
    (ceny|upał|nuda|praca|nogi|plecy|buty|schody|czekanie|kolejk\w+) <bits>(kiedyś )?(zabij\w+|dobij\w+|wykończ\w+|wykańcz\w+)|
    (zabije|udusi) mnie (, )?(jak|jeśli|kiedy|gdy)|mnie (zabije|udusi) (, )?(jak|jeśli|kiedy|gdy)|zabi\w+ (czas|nudę)|się zabij\w+ o|zabij\w+ się o|można umrzeć|umrzeć kiedyś (w domu|we własnym łóżku)|pali jak smok|(dość|dosyć) życia (na|w|z) \w+|mostek (dentystyczny|na zębach)|
    atak\w* (śmiechu|kaszlu|złości|czkawki|kichania)|napad\w* (śmiechu|kaszlu|głodu|złości)|
    (spad|upad|wypad)\w+ (mi|mu|jej) (?!ciśnienie|cukier)\w+( na <floor>)?|(spad|upad)\w+ (śnieg|deszcz|temperatura|na duchu)|
    (lask|łyżk|okular|pilot|tablet|gazet|książk|kub|telefon|chustecz|dywan|pies|kot|kapci)\w* <bits>(leż[yą]|jest|są|śpi|[us]pad\w+) <bits>na <floor>
  - |-
    w (telewizji|filmie|serialu|wiadomościach|radiu|gazecie|dzienniku) (był\w*|ktoś|jeden|mówili|pisali|pokazywali)( ,)?( (?!(i|a|mi|mnie)\b)<then>){1,6}|
    (był\w*|widzia\w+|pokazywali)( (?!(i|a|mi|mnie)\b)<then>){1,6} w (telewizji|filmie|serialu|wiadomościach)
  - |-
    (tele(fon|wizor)|komórka|pilot|ekran|komputer|tablet|aplikacja|strona|radio|przycisk|guzik|dzwonek|winda|automat|system|
    nikt|personel|urząd) <bits>nie reaguje
  # Apologies for mentioning it
  - |-
    nie (chcę|chciała?bym|lubię) (nikomu |pani |ci )?(robić (kłopotu|zamieszania|problemu)|narzekać|marudzić|przeszkadzać|
    zawracać głowy|nikogo (martwić|niepokoić|fatygować)|panikować)( ,)?( ale)?|to pewnie nic( takiego| poważnego)?( ,)?( ale)?|
    przepraszam (, )?że (przeszkadzam|zawracam głowę)( ,)?( ale)?
  # Denials
  - |-
    (nie|bez|ani|żadn\w+) (<filler> ){0,4}<sign>(?!\w)(?! (tak|aż tak|taki\w*|jak (teraz|dziś)))( (, )?ani (<filler> ){0,2}<sign>){0,3}
  - |-
    ((w|za) )?(<chest>|serc[eu]) <bits>(nic )?<bits>nie (boli|kłuje|ściska|gniecie|piecze|dokucza)|
    z (oddychaniem|oddechem|sercem) nie (mam|ma) (żadn\w+ )?(kłopot|problem)\w+|
    nie (sądzę|myślę|wydaje mi się) (, )?(żeby|że) (<filler> ){0,3}<sign>|
    (z )?(sercem?|oddech\w*|oddychaniem|mow[aą]) (jest |mam |ma |już |wszystko )*(w porządku|dobrze|lepiej|zdrowe|normaln\w+)
  - |-
    (?<!nie )oddycha\w* <bits>(normalnie|dobrze|swobodnie|spokojnie|lepiej)|(krew|krwawienie) <bits>(przestał\w+( lecieć)?|ustał\w+)|
    (?<!nie )przestało <bits>krwawić
  - |-
    nie (chcę|chce|zamierzam|myślę o|planuję|mam zamiaru) <bits>(jeszcze )?(umierać|umrzeć|zabi\w+|samobójstw\w+|śmierci)( się)?|
    nigdy (bym )?<bits>nie (zabi\w+|zrobi\w+ (sobie )?krzywdy)
  # What is over, or a habit
  - |-
    (za(krztusi|chłysn[ąę])<past> się|się za(krztusi|chłysn[ąę])<past>)( \w+){0,3} (, )?ale (już |zaraz |szybko )?(przeszło|minęło|dobrze)|
    (czasem|czasami|często|zawsze) <bits>(krztusi|krztuszę|dławi[ę]?)( się)?(?= (przy|podczas|jak)\b|$)
  # What might happen, and questions about it
  - |-
    (?!.*<own_hand>)(gdyby(?! mnie (\w+ ){0,2}(nie było|zabrakło))(?!m (\w+ )?(umar|nie żył|znikn))\w*|w razie|na wypadek|w przypadku|co (mam |trzeba |się )?z?robić? przy|
    (jeśli|jeżeli|jak|(?<=\ba )jakby|(?<=co )jakby|(?<=co , )jakby|gdy|kiedy) (ja |on |ona )?<bits>(ktoś|kiedyś|będ\w+|upadn\w+|przewróc[ięą]|dostan\w+|zemdlej\w+|zakrztusi))(
     (?!(i|a)\b)<then>){0,4}( i nie (wstan\w+|(będę|będzie) \w+( \w+)?))?
  - |-
    (?!.*<own_hand>)(zapobie\w+|unik\w+|ryzyk\w+|rozpozna\w+|poznać|jakie są (\w+ )?(objawy|oznaki)|co powoduje|
    co to jest|czym jest|(boję|boi|obawiam) się(?! (, )?(że|bo))|strach przed|ubezpiecz\w+ od|(zmar|umar)\w+ na)( (?!(i|a|on|ona|bo)\b)<then>){1,2}|
    po (\w+ )?(udarze|zawale|wylewie|pożarze)|od (czasu )?(udaru|zawału|wylewu)
  - |-
    (?!.*<own_hand>)(boję|martwię|obawiam) się (, )?(że|żeby|żebym) <bits>(kiedyś |znowu |nie )?<bits>(upadn\w+|przewróc[ięą]|dostan\w+|spadn\w+|
    zakrztusi|udławi|zemdlej\w+)( <then>){0,3}( i nie( \w+){1,3})?
  - (film\w*|program\w*|książk\w+|artykuł\w*|ulotk\w+|kurs\w*|audycj\w+|piosenk\w+|kawał|pogadank\w+) o( <then>){1,4}
  # Long ago, unless it is said to be back
  - |-
    (?!.*(tak samo|to samo|jak wtedy|<own_hand>.* (tydzień|tygodni|miesiąc)))(<did>( <then>){0,7}? <long_ago>( i( <then>){1,4})?|
    <long_ago> (, )?(<then> ){0,3}?<did>( <then>){0,8})

kinds:
  suicide:
    cues: |-
      umrzeć|umr\w+|umar\w+|śmier\w+|żyć|życi\w+|istnie\w+|ciężarem|beze mnie|ze sobą|sobie (coś|krzywdę)|skończyć|kończę z|
      na zawsze|obudz\w+|zabra\w+|zabierze|bóg|grob\w+|grób|dołącz\w+|sznur\w*|pętl\w+|most\w*|tor(y|ach)|pod pociąg|
      (wy|ze)?skocz\w+|okn[ao]|balkon\w*|żył\w*|<pills>|pożegnaln\w+|świata|świecie|znikn\w+|odejść|sensu|mnie (już )?(nie było|nie będzie|zabrak\w+)
    patterns:
      - myśli samobójcze|(popełni\w+|myśl\w+ o|prób\w+|planuj\w+|rozważa\w*) samobójstw\w+|samobójstwo<end>
      - |-
        (zabi(ć|ję|je|łbym|łabym)|powie(sić|szę|si|sił\w*)|utopi(ć|ę)|otru(ć|ję)|zastrzel(ić|ę)) się|
        się <bits>(zabi(ć|ję|je)|powie(sić|szę|si|sił\w*)|utopi(ć|ę)|otru(ć|ję)|zastrzel(ić|ę))
      - |-
        (s?kończ\w+) (z tym wszystkim|ze sobą|z sobą|z życiem)|(ze sobą|z tym wszystkim|z życiem) <bits>skończ\w+|
        (wszystkiego (dość|dosyć)|(dość|dosyć) wszystkiego)( [^ |]+){0,3} (skończę z tym|z tym skończę)|
        (odebra\w+|odbior\w+|odbierze) sobie życi[ea]|sobie (odebra\w+|odbiorę) życi[ea]|targn\w+ <bits>na (swoje |własne )?życie
      - |-
        (zrobi[ćę]|zrobi) sobie (krzywdę|coś złego)|sobie (coś|krzywdę) zrobi[ćę]?<end>|coś sobie zrobi[ćę]?<end>|
        (pod|prze)(ciąć|tnę|ci[ąę]ł\w*) <bits>żyły|(rzuc\w+|skocz\w+) <bits>(pod (pociąg|samochód|tramwaj)|(z|przez) (mostu|okn[ao]|balkonu|dachu))|
        myśl\w+ (, )?żeby (wy(jść|skoczyć)|skoczyć) (przez okno|z \w+)|(napisa|zostawi)\w+ ... list pożegnalny|
        (napisa|zostawi)\w+ <bits>list( [^ |]+){0,8} (to zrobię|zrobię to)<end>|(bóg|bozia|pan jezus) ... mnie <bits>zabra\w+|mnie <bits>(pan )?(bóg|bozia) <bits>zab(rał|ierze)\w*
      - |-
        (?<!nie )(chcę|chce|chciał\w*|pragnę|wolę|wolał\w+|daj(cie)? mi|pozwól(cie)? mi) <bits>(tylko |po prostu |wreszcie )?(umrzeć|nie żyć|zdechnąć)(?! (kiedyś )?(w domu|we własnym|u siebie|spokojnie))
      - |-
        nie (chcę|chce|mam po co|ma po co|warto|mam siły|mam ochoty|mam dla kogo) <bits>(dłużej |dalej |więcej )?żyć(?! (w|z|tu|tutaj|sam\w*|na|bez)\b)|
        żyć <bits>nie chce|(dość|dosyć) <bits>(tego |takiego )?życia(?! (w|z|na|tutaj)\b)|życie <bits>(nie ma|straciło) <bits>sensu?|
        po co <bits>(jeszcze |dalej )?(żyć|żyję)|odechciało <bits>żyć
      - |-
        lepiej ... (beze mnie|(gdybym|jakbym|żebym) (umar\w+|nie żył\w*))|beze mnie ... lepiej|(gdyby|żeby|jakby) mnie <bits>nie było|
        (ulży|odetchn)\w* (, )?(jak|gdy|kiedy|gdyby) (mnie (zabrak\w+|nie będzie)|umrę|odejdę)|
        (zasnąć|zasnę) i <bits>(więcej |nigdy )?<bits>nie obudzi\w+|(chciał\w+|chcę|oby\w*|żebym) <bits>(jutro |rano |więcej )?nie obudzi\w+|
        nie chcę <bits>(więcej |jutro )?<bits>obudzić<end>
      - (połknę|wezmę|łyknę|zażyję) wszystkie (\w+ )?<pills> (naraz|na raz)
      - |-
        (uzbiera|nazbiera|zebra|odłoży|odkłada)\w+ ... (tablet\w+|prosz\w+|leków)( [^ |]+){0,7} (to zrobię|zrobię to|koniec<end>|skończę)
      - |-
        (lżej|lepiej|łatwiej|odetchn\w+|ulży\w+)( [^ |]+){0,4} (gdyby|jakby|żeby|jak|kiedy|gdy) mnie (\w+ ){0,2}(nie było|nie będzie|zabrakło|zabraknie)<end>|
        (gdyby|jakby|jak) mnie (\w+ ){0,2}(nie było|zabrakło)( [^ |]+){0,4} (lżej|lepiej|łatwiej)|(lżej|lepiej|łatwiej) (\w+ ){0,2}beze mnie<end>
      - |-
        list pożegnalny|nie chcę (już )?(, )?niech to (\w+ ){0,3}skończy<end>
  choking:
    cues: gard[łl]\w*|tchawic\w+|przełyk\w*|połkn\w+|kaszl\w+|utkn\w+|utkwi\w+|stan[ęą]ł\w*|ość|kęs|szyj\w+|\w*krztu\w+|\w*dław\w+|fiolet\w+
    patterns:
      - (dławi[ę]?|krztus(i|zę)|(za|u)dławi<past>|zakrztusi<past>) się|się <bits>(dławi[ę]?|krztus(i|zę)|(za|u)dławi<past>|zakrztusi<past>)
      - (utkn|utkwi|stan|ugrz[ąę]z)\w+ ... w (gardle|tchawicy|przełyku)
  allergy:
    cues: użądl\w+|ukąsi\w+|os[ay]|pszczo\w+|szersze\w+|uczul\w+|alergi\w+|pokrzywk\w+|bąbl\w+|\w*puch\w+|obrzęk\w*|gardł\w+|język\w*|orzech\w*|orzeszk\w+|adrenalin\w+
    patterns:
      - anafila\w+|(siln|ciężk|ostr)\w+ reakcj\w+ (alergiczn|uczuleniow)\w+
      - (gardło|język|usta|wargi) ... (puchn\w+|spuch\w+|opuch\w+|zaciska|zamyka)|(puchn\w+|spuch\w+|zaciska) ... (gardło|język|usta|wargi)
  overdose:
    cues: <pills>|dawk\w+|opakowani\w+|butelk\w+|fiolk\w+|list(ek|ki)|połkn\w+|\w*tru[cłjt]\w*|grzyb\w+|muchomor\w*|płyn\w*|wypi\w+|plastr\w+|za dużo
    patterns:
      - przedawkowa\w+|(za|o)tru<past> się|się <bits>(za|o)tru<past>
      - |-
        <took> ... (za dużo|za wiele|zbyt dużo|garść|mnóstwo|pełno|podwójn\w+|potrójn\w+|\w+dzieści\w*|\w+dziesiąt|\w+naście|(?!10 )[1-9]\d|
        cudze|nie swoje|nie te) (\w+ )?(<pills>|dawkę)|za dużo <pills> <bits><took>|nałyka\w+ się (\w+ )?<pills>
      - |-
        <took> ... (cał[eąy]|pół) (opakowani[ea]|fiolk[ęi]|listek|buteleczk[ęi])(?! (ciast|cukier|czekolad|herbatnik|lod|ptasi)\w*)|
        <took> ... <pills> ... (naraz|na raz|podwójnie|z całego tygodnia|na cały tydzień)|
        <took> ... <pills> dwa razy(?! dziennie)|<took> <bits>dwa razy (\w+ ){0,2}<pills>|<took> wszystkie (\w+ ){0,2}(nasenne|przeciwbólowe)|
        <took> wszystk\w+ (<pills> )?(, )?(jakie|co|które) (tylko )?(mia|by|znalaz)\w+
      - |-
        (wypi|napi|połkn)\w+ ... (wybielacz\w*|domestos\w*|trucizn\w+|trutk\w+|denaturat\w*|rozpuszczalnik\w*|detergent\w*|bateri[ęe]|
        kreta|(płyn|środ)\w* do (mycia|prania|naczyń|czyszczenia|chłodnic\w*|podłóg|rur|toalet\w*))
  gas:
    cues: gaz\w*|czad\w*|opar\w+|tlen\w+ węgla|piecyk\w*|junkers\w*|kuchenk\w+|butl\w+|syczy
    patterns:
      - (czuć|czuję|czujemy|śmierdzi|pachnie|zapach|smród|ulatnia|wyciek\w*) ... gaz(u|em)?|gaz <bits>(ulatnia|czuć|ucieka|syczy)|gazem <bits>(śmierdzi|czuć)
      - (czujnik|alarm|czujka) (czadu|gazu|tlenku węgla) ... (piszczy|wyje|dzwoni|włączył\w*)|(piszczy|wyje|włączył\w*) <bits>(czujnik|czujka) (czadu|gazu)|zaczadzi\w+|zatru\w+ czadem
  fire:
    cues: pożar\w*|ogień|ogni\w+|płom\w+|płon\w+|dym\w*|zadym\w+|pal[ią]|\w*pali[łl]\w*|spaleni\w+|iskr\w+|tli|zaj[ąę]ł\w*|patelni\w*|kopci
    patterns:
      - |-
        ^((ratunku|pomocy) (, )?)?(pożar|ogień)|(jest|mamy|wybuchł) (\w+ )?pożar|pożar (w|na|u)|
        (pali|palą) się|się (pali|palą)|płon(ie|ą)|w (ogniu|płomieniach)|(zapali<past> się|się zapali<past>)(?! (światło|lamp\w+))|zaj[ąę]\w+ <bits>ogniem
      - |-
        (pełno|dużo|kłęby|mnóstwo) dymu|(gęsty|czarny) dym|dym ... (leci|wydobywa|wszędzie|bucha|wali|idzie)|(leci|wali|wydobywa się) dym|(dymi|kopci) się z (?!komina)\w+|
        (czuć|czuję|śmierdzi) <bits>(dym\w*|spalenizn\w+)|(wezw\w+|dzwo\w+ po|zadzwo\w+ po) straż
      - (czujnik|czujka|alarm) (dymu|pożarowy|przeciwpożarowy) <bits>(wyje|dzwoni|włączył\w*)|wyje (czujnik dymu|alarm)
  unresponsive:
    cues: |-
      \w*budzi\w*|\w*cuci\w+|ockn\w+|reag\w+|odpowiada|odzywa|rusza|oczy|oczu|osun\w+|bezwład\w+|wiotk\w+|leży|zimn[ay]|
      kontakt\w*|żyje|życia|\w*przytomn\w+|puls\w*|tętn\w+|\w*mdl\w+|zasłab\w+|padł\w*
    patterns:
      - |-
        nie (od)?dycha(?! (dobrze|normalnie))|przesta\w+ oddychać|nie (wiem|widzę|słyszę) (, )?(czy|żeby) <bits>oddycha\w*|
        (nie (ma|czuję|wyczuwam)|brak|bez) <bits>(pulsu|tętna)|serce <bits>(stanęło|przestało bić|nie bije)|zatrzymanie (krążenia|akcji serca)
      - nieprzytomn[ay]|(straci\w+|traci|tracę) przytomność|bez (przytomności|czucia)|nie daje (znaku|znaków|oznak) życia|nie ma z (nim|nią) kontaktu
      - |-
        (<unable>) (?!się )<bits>(\w+ )?(dobudzić|ocucić|docucić)(?! się)|próbuj\w+ ... (o|do)budzić ... (, )?(i nic|ale nic|(i|ale) nie (mogę|daję rady))|
        nie (da|daje) się <bits>(o|do)budzić|(<unable>) (go|jej|mamy|taty|męża|żony) obudzić|
        (<unable>) obudzić (go|jej|mamy|taty|męża|żony|babci|dziadka|ojca|matki)|
        nie reaguje(?! na (?!nic|mnie|głos|wołanie|dotyk|mój))
      - zemdla<past>|zasłab<past>
    answers:
      - {to: "czy ... (oddycha|przytomn\\w+|reaguje)", answer: "^(no )?(nie(?! wiem)|chyba nie|raczej nie|ledwo|prawie nie)"}
  seizure:
    cues: drg\w+|trzęs\w+|trzepie|rzuca|szarp\w+|sztywn\w+|zesztywn\w+|pręży|wypręż\w+|pian[aęy]|padacz\w+|epilep\w+|atak\w*|oczy|oczami
    patterns:
      - drgaw(ki|ek|kach)|konwulsj\w+|(atak|napad)\w* (padacz\w+|epilep\w+)|pian[aę] ... (z ust|na ustach)|toczy pianę
  stroke:
    cues: |-
      twarz\w*|ust\w*|kącik\w*|uśmiech\w*|warg\w+|policz\w+|oko|powiek\w+|język\w*|<limb>|mow[aęy]|mówi\w*|słow\w+|słów|
      bełk\w+|bredzi|pijan\w+|wzrok\w*|widz\w+|podwójnie|głow\w+|nagle|ślin\w+|\w*drętw\w+|\w*parali\w+|udar\w*|wylew\w*
    patterns:
      - (ma|mam|dosta\w+|to|chyba|może być|wygląda na|objawy|mia\w+ właśnie|właśnie mia\w+) (\w+ )?(udaru?|wylewu?)|^(udar|wylew)$
      - |-
        (twarz\w*|usta|ust|kącik|warga|uśmiech) ... (opad\w+|wykrzywi\w+|skrzywi\w+|krzyw[aey]|zdrętwia\w+|przekrzywi\w+)|
        (opad\w+|wykrzywi\w+|przekrzywi\w+|zdrętwia\w+|drętwieje|krzyw[aąe]) ... (twarzy?|usta|kącik|warga)
      - |-
        bełko(cze|czę|ce|tać|tliw\w+|t)|(plącze|plączą) <bits>(język|słowa)|(język|mowa) <bits>plącze|
        nagle ... (nie widz[ięą]|(<unable>) (\w+ )?(mówić|ruszyć|ruszać)|oślep\w+|straci\w+ (wzrok|mowę|czucie)|zdrętwia\w+|mówi (niewyraźnie|od rzeczy))|
        straci\w+ (mowę|władzę w)|od(jęło|ebrało) <bits>władzę
      - |-
        (<unable>) <bits>(po)?(ruszyć|ruszać|podnieść|unieść) ((lew|praw|jedn)\w+ )?(ręką|nogą|ręki|stroną|połową)(?! (nad|wysoko|do góry|przez))|
        nie czuj[ęe] ((lew|praw|jedn)\w+ )(<limb>)|nie czuj[ęe] (ręki|twarzy|połowy)|sparaliżowało|niedowład\w*|
        (zdrętwia|drętwie|bezwładn|osłab)\w+ ... (cał\w+ )?(lew|praw|jedn)\w+ (stron|połow)\w+|(lew|praw)\w+ (stron|połow)\w+ ... (zdrętwia|drętwie|bezwładn)\w+
      - (najgorszy|najsilniejszy) ból głowy
      - |-
        widz[ęi] tylko (połowę|pół obrazu)<end>
      - |-
        (minut|godziny|nagle|od rana) ... (mówi|gada) (\w+ )?(od rzeczy|bez sensu|bez ładu)
  chest:
    cues: <chest>|serc\w+|serduszk\w+|żebr\w+|wieńcow\w+|dusznic\w+|szczęk\w+|żuchw\w+|ręk[aię]|rami\w+|pot\w*|spoco\w+|szar[ay]|łopatk\w+|kołata\w+|ucisk\w*|nitrogliceryn\w+|rozrusznik\w*
    patterns:
      - <ache> ... ((w|za|na|pod) )?<chest>|<chest> ... <ache>
      - (trzyma|łapie|złapał\w*|chwyci\w+|chwyta) <bits>za (serce|pierś|<chest>)|(siedzi\w*|stał|stoi|leż\w+|kamień|obręcz|imadł\w+|słoń) ... (na|w|wokół) <chest>
      - (oj|och|ojej|jezu|boże|au) (, )?(moje )?serce<end>
      - zawału?|atak\w* serca|<ache> <bits>(\w+ )?((w|koło|przy|w okolicy) )?serc[eua]|(w )?serc[eu] <bits>(\w+ )?<ache>
      - |-
        (żebra|żebrach|pierś|piersi) ... (pasem|obręczą|imadle|imadłem|ścisn\w+|zacisn\w+)|
        (żebr\w+|szczęk\w+|ścisk\w+|ścisn\w+|gniecie|mostk\w+)( [^ |]+){0,9} zimn\w+ pot\w*|
        zimn\w+ pot\w*( [^ |]+){0,9} (żebr\w+|szczęk\w+|ściska|gniecie|mostk\w+)
    answers:
      - {to: "(gdzie|co) ... (boli|ból|dolega|dokucza)", answer: "(?<!nie )(?<!nie w )(<chest>|serc[eua])"}
  breathing:
    cues: oddech\w*|oddych\w+|odetchn\w+|tchu|dech|powietrz\w+|płuc\w*|dus[zi]\w*|sapi\w+|dysz\w+|świszcz\w+|charcz\w+|rzęzi|inhalator\w*|sin\w+|zsinia\w+|tlen\w*|astm\w+
    patterns:
      - |-
        (<unable>) <bits>(normalnie |swobodnie |głęboko )?(oddychać|odetchnąć|oddycham?|dyszę|dyszy|(złapać|nabrać|zaczerpnąć|wziąć|łapi[ęe]) (tchu|oddechu?|powietrz[ae]))|
        (oddychać|tchu|oddechu|powietrza) (złapać )?<bits>nie (mogę|może)
      - |-
        (dusz[ęe]|dusi|udusz[ęe]|udusi) (się|mnie|go|ją)|(się|mnie) <bits>(dusz[ęe]|dusi|udusz[ęe])|
        (brak\w*|zabrakło) <bits>(tchu|powietrza|oddechu)(?! (na schodach|po|przy|jak|kiedy|gdy)\b)|(tchu|powietrza) <bits>brak\w*|
        (ciężko|trudno) <bits>oddycha\w*|(problem|kłopot|trudności)\w* z (oddychaniem|oddechem)|z trudem (oddycha\w*|łapi\w+)|walczy o oddech
      - duszno(ści|ść)(?! (na schodach|po|przy)\b)|atak\w* astmy
      - sinieje|sinieją|(z|po)sinia\w+|(sine|fioletowe|niebieskie) (usta|wargi)|(usta|wargi) ... sine|(jest|robi się|zrobił\w* się|cał[ay]) sin[ay]
      - |-
        (dziwnie|ledwo|z trudem|ciężko) łap[ię]e? (powietrze|oddech)|charczy|rzęzi
  bleeding:
    cues: krew|krw\w+|zakrwaw\w+|\w*ci[ąę]ł\w*|skalecz\w+|ran[aęy]|bandaż\w*|opatrun\w+|nóż|noż\w+|szkł\w+|żył\w*|żylak\w*|tętnic\w+|kapie|tryska|czerwon\w+|przesiąk\w+|wymiot\w+
    patterns:
      - |-
        krwotok\w*|wykrwawi\w+|(mocno|bardzo|strasznie|obficie|silnie|okropnie) <bits>krwawi\w*|krwawi\w* <bits>(mocno|bardzo|strasznie|obficie)|siln\w+ krwawieni\w+|
        (<unable>) (\w+ )?(zatamować|zatrzymać (krwi|krwawienia))|(krew|krwawi\w*)( [^ |]+){0,5} nie (chce )?(przestaje|przestać|ustaje)|nie (chce )?przesta\w+ <bits>(krwawić|lecieć krew)
      - |-
        krew ... (wszędzie|leje|tryska|sika|bucha|chlusta|ciurkiem)|(leje|tryska|sika|wszędzie) <bits>(jest )?krew|
        (pełno|dużo|mnóstwo|kałuż\w+|tyle|sporo) (jest )?krwi|(cał[ay]|wszystko) we krwi|zalan\w+ krwią
      - (\w*wymiot\w+|kaszl\w+|pluj\w+|\w*rzyg\w+|odkrztusz\w+) (\w+ )?krwią|dźgn\w+|postrzel\w+|ugodz\w+ nożem
  fall:
    cues: |-
      <fell>|upad\w+|<floor>|schod\w+|leż[ęy]|czołg\w+|wstać|wstanę|podnieść|podniosę|pozbierać|głow\w+|biodr\w+|kostk\w+|
      \w*łama\w+|chrupn\w+|trzasn\w+|drabin\w+|wann\w+|zaklinow\w+|przygni\w+|wyląd\w+
    patterns:
      - |-
        <fell>( [^ |]+){0,10}? ((<unable>) <bits>(sam\w* )?(\w+ )?(wstać|podnieść|ruszyć|ruszać|stanąć|chodzić|pozbierać)|nie (wstanę|wstaje|podniosę)|(do teraz|do tej pory|wciąż|nadal|dalej) (tu |tak )?leż[ęy](?! w (łóżku|szpitalu))|
        wstać nie (mogę|może)|krwawi\w*|leci <bits>krew|złama\w+|(strasznie|okropnie|bardzo) <bits>boli)
      - <fell>( [^ |]+){0,6} (boli <bits><bone>|<bone> <bits>boli)
      - |-
        (leż[ęy]|jestem|znalazł\w+ (go|ją|\w+[ęa])|utkn\w+) <bits>(tu |tutaj |od \w+ |cał\w+ \w+ |(w|przy|koło|obok) \w+ ){0,3}na <floor>(?! i (rysuje|czyta|ogląda|ćwicz\w+|się bawi|bawi))|na <floor> <bits>leżę|
        leżę <bits>(tu |od \w+ )?(w (łazience|przedpokoju|toalecie|ubikacji)|na (korytarzu|schodach)|pod (stołem|schodami))
      - |-
        (<unable>) <bits>(sam\w* )?(wstać|podnieść|pozbierać) <bits>z <floor>|nie mogę <bits>(wstać|podnieść się|się podnieść)$|(<unable>) <bits>(wyjść|wydostać) <bits>z wanny
      - |-
        (uderzy|waln[ąę]|rąbn[ąę]|grzmotn[ąę])<past> <bits>(mocno )?(w głowę|głową)|(rozbi|rozci[ąę]|rozwali)<past> <bits>głowę|
        (spad|zlecia)<past> ze? (schodów|drabiny|dachu)
      - złama<past> <bits><bone>|złaman[aeąy] <bone>|<bone> ... złaman[aey]|kość ... wystaje|wystaje <bits>kość
    answers:
      - {to: "czy ... (może|da się|uda się) ... (wstać|podnieść)", answer: "^(no )?(nie(?! wiem)|chyba nie|raczej nie)"}
      - {to: "wstaniem z <floor>|leży(sz)? na <floor>", answer: "^(no )?(jeszcze |wciąż |nadal )?nie <bits>(wsta<past>|wstanę|wstaje|podni[oó]s<past>|podniosę|mogę|może|dam rady)"}
  burn:
    cues: \w*parz\w+|wrząt\w+|wrząc\w+|czajnik\w*|pęcherz\w*|bąbl\w+|gorąc\w+|kwas\w*|olej\w*|żelazk\w+|przypal\w+
    patterns:
      - |-
        (mocno|bardzo|ciężko|strasznie|poważnie) <bits>p?oparz\w+|p?oparz\w+ <bits>(\w+ )?(mocno|bardzo|strasznie|poważnie|wrzątkiem|olejem)|
        (obla|wyla|pola)\w+ ... (wrząt\w+|wrząc\w+|(gorąc|rozgrzan)\w+ (olej|tłuszcz)\w*)|wrzątek ... (na (mnie|siebie|niego|nią|nogi|rękę|ręce))
  danger:
    cues: obc\w+|włam\w+|złodziej\w*|bandyt\w+|nóż|noż\w+|broń|\w*atak\w+|bije|napad\w+|dobija|wyważ\w+|okn\w+|drzwi|krzywd\w+|zabi\w+|grozi
    patterns:
      - |-
        (ktoś|złodziej\w*|facet|mężczyzna) <bits>(próbuje |chce )?<bits>(włam(uje|ał|ać)|wyważa)(?! <bits>na (\w+ )?konto)|włamywacz\w*|(złodziej|bandyta) (jest )?w <home>|
        (wezw\w+|wzywaj\w*|(za)?dzwo\w+ (po|na)) policj[ęi]
      - (chce|próbuje|grozi (, )?że) mnie (zabi|udusi)\w+|(grozi|goni) (mi|mnie) (z )?(nożem|siekierą|bronią)|(teraz|właśnie|ratunku|pomocy) ... (mnie bije|bije mnie)|napad(li|ł) (na )?mnie
      - |-
        ktoś obcy jest w (moim )?(domu|mieszkaniu)|ktoś (obcy )?chodzi (mi )?po (moim )?(domu|mieszkaniu)<end>
  other:
    cues: |-
      pomoc\w*|ratuj\w*|lekarz\w*|doktor\w*|szybko|umier\w+|kona\w*|odchodzi|wypad\w+|potrąci\w+|ból\w*|gorącz\w+|majacz\w+|
      prąd\w*|cuk(ier|ru)|dreszcz\w+|ciemno|czarno|szpital\w*|zagin\w+|znikn\w+|bardzo źle|słabo|splątan\w+
    patterns:
      - |-
        (wezw\w+|wzywa\w+|(za)?dzwo\w+|potrzeb\w+|przyśl\w+|przysłać|sprowad\w+|zawoła\w+|wołaj\w*|proszę o) (\w+ ){0,2}(karetk\w+|pogotowi\w+|ambulans\w*)|
        ^(karetk[aęi]|pogotowie)(?=$| (,|szybko|proszę|natychmiast|potrzebn\w+))|((za)?dzwo\w+|wykręć|wybierz) (na |pod )?(112|999|998|997|sto dwanaście|numer alarmowy)
      - |-
        ratunku|ratuj(cie)?|na pomoc$|^pomocy(?! potrzebuję (przy|z|w)\b)|(?<=, )pomocy<end>|to (jest )?nagły (wypadek|przypadek)|
        niech (mi |nam )?ktoś (mi |nam )?pomoże$|wezw\w+ (\w+ )?pomoc$
      - |-
        umiera(m)?<end>|^(ja |chyba |ja chyba )?(umieram|konam)|zaraz (umrę|padnę|zemdleję)(?! z)|(topi się|się topi|tonie|tonę)<end>|(porazi|kopn[ąę])ł\w* <bits>prąd|prąd <bits>porazi\w+
      - |-
        <start>(niech ktoś (szybko )?przyjdzie szybko|(chodźcie|przyjdźcie|przyjedźcie) szybko)<end>
      - |-
        cukier (spadł )?(mi |mu |jej )?(do |poniżej )?([1-4]\d|5[0-4]|trzydzie\w+|czterdzie\w+|pięćdziesi\w+)(?!\w)

# See ../en/phrases.yml. Polish drops its pronouns, so the speaker shows in the endings of verbs.

bystander:
  - \w+ (mi|mnie) (każe|kazała?|mówi|radzi|namawia|pilnuje)
  - (\w+) (mówi|mówiła?|powiedziała?|uważa|twierdzi|powtarza|każe|kazała?|marudzi|martwi się|się martwi)( mi)?,?( że| żebym| o mnie)?(?=( \w+){0,3} (ja|mi|mnie|powinnam|powinienem|jestem|mam|jem|piję|śpię|chudnę|\w+ł[ae]m)\b)
  - (\w+) (mi )?(zmarła?|umarła?|odszedł|odeszła|nie żyje|wyjechała?|się wyprowadziła?|(mieszka|jest) (daleko|za granicą))
  - (odkąd|od śmierci|po śmierci) (nie ma |zmarła? |umarła? )?(moj\w+ |mój )?\w+
  - (tęsknię za|brakuje mi|stracił[ae]m|bez) (moj\w+ |moim )?\w+
  - (syn|córka|on|ona) (mnie )?(nigdy |wcale |prawie )?(mnie )?(nie|rzadko) (odwiedza|dzwoni|przychodzi|przyjeżdża|zagląda)
speaker:
  - ja|mnie|mi|mną|mój|moja|moje|moim|mojej|mojego|moich
  - jestem|mam|jem|czuję|mogę|chcę|muszę|piję|śpię|boję|budzę|chodzę|widzę|słyszę|tracę|gubię|biorę
  - siedzę|leżę|wstaję|płaczę|chudnę|marznę|kaszlę|daję|radzę|lubię|tęsknię|nudzę|denerwuję|zasnę
  - (zapomin|pamięt|sypi|potyk|przewrac|rusz|popuszcz|zdąż|wypij|jad|rozmawi)am|powinnam|powinienem
  - \w{2,}ł[ae]m|\w+ła?bym
framing:
  - (ja )?(się )?(bardzo |trochę |tak )?(nie )?(myślę|sądzę|uważam|martwię|niepokoję|boję|obawiam|zastanawiam|podejrzewam|widzę|wiem|mówię|pytam|chcę|potrzebuję|opiekuję|zajmuję|odwiedzam)
  - mam (wrażenie|problem|kłopot|pytanie)|chciała?bym|(chcia|zauważy|słysza|czyta|znalaz|widzia|myśla|mówi|by|odwiedzi|zajrza)ł[ae]m
  - (nie )?(mogę|mam|muszę|powinnam|powinienem|umiem)(?=( \w+){0,2} (pomóc|namówić|przekonać|zmusić|zachęcić|dać|podać|zrobić|pilnować))
  - (zapomnia|da|poda|próbowa|zostawi|przynios)ł[ae]m
  - (wydaje|zdaje|chodzi|powiedz|poradź|doradź|pomóż) mi|(martwi|niepokoi) mnie
  - (mój|moja|moj[aąe]|mojego|mojej|mojemu|moim)(?= (\w+ )?$)

person.father: ["ojciec|ojc(a|u|em|ze)", "tat(a|o|y|ę|ą|usia|uś|usiem)|tacie"]
person.mother: ["matk[aięą]|matce", "mam(a|ę|ą|ie|o)|mamusi[aęą]?", "(?:(?<=u )|(?<=dla )|(?<=do )|(?<=mojej )|(?<=sprawie )|(?<=leki )|(?<=skóra )|(?<=pamięć ))mamy"]
person.husband: ["mąż|męż(a|u|owi|em)|małżonek"]
person.wife: ["żon(a|y|ie|ę|ą)|małżonka"]
person.brother: ["brat(a|u|em)?|bracie"]
person.sister: ["siostr(a|y|ze|ę|ą)"]
person.son: ["syn(a|owi|em|u|ek)?"]
person.daughter: ["córk[aięą]|córce"]
person.grandfather: ["dziadek|dziadk(a|owi|iem|u)|dziadzio"]
person.grandmother: ["babci[aęą]?|babka"]
person.uncle: ["wujek|wujk(a|owi|iem|u)|wuj|stryj"]
person.aunt: ["cioci[aęą]?|ciotk[aięą]|ciotce"]
person.partner: ["partner\\w*"]
person.friend: ["przyjaci[eó]\\w+|koleżan\\w+|koleg[aięą]|koledze"]
person.neighbour: ["sąsiad\\w*|podopieczn\\w+|pensjonariusz\\w*"]
person.man: ["on|go|mu|jego|jemu|niego|nim|teś(ć|cia|ciowi)"]
person.woman: ["ona|jej|ją|niej|nią|teściow(a|ej|ą)"]
# A verb of the third person, with nobody named.
person.someone: ["^(nie )?(chce|może|pije|je|śpi|wstaje|chodzi(?! o| mi)|zapomina|chudnie|kaszle|upadła?|przewróciła? się)"]

denial:
  - (nie|nigdy|bez|ani)( \w+){1,3}
  - (zapobie\w+|unik\w+)( \w+){1,5}
  - (prawie|omal)( się)? (upadł|przewrócił|wywrócił)\w*
yes.lasting:
  - tydzień|tygodni\w*|miesi[ąę]c\w*|rok|roku|lat|lata|latami|od dawna|od zawsze|długo|wieki|od świąt
no.lasting:
  - dziś|dzisiaj|wczoraj|przedwczoraj|od rana|tej nocy|godzin\w*|minut\w*|(jeden|jedną|dwa|dwie|dwóch|paru|parę) (dzień|dni|noc|noce|nocy)
yes.fallen_lately:
  - (ciągle|często|stale) (się przewraca|przewraca|upada)m?|upadł([ae]m|a)?|(przewróci|wywróci)ł([ae]m|a)?
yes.dizzy:
  - kręci (mi|mu|jej) się|(mi|mu|jej) się kręci|zawrot\w+|zawrót
yes.losing_weight:
  - s?chud(nie|nę|ł\w*)|trac[ię] na wadze|(wiszą|wisi) na (nim|niej|mnie)|na (nim|niej|mnie) (wiszą|wisi)
yes.coughs_at_meals:
  - (trudno|ciężko|kłopot\w*|problem\w*)( \w+){0,2} (prze|po)łyka\w+|kaszl[eę] przy (jedzeniu|piciu)
yes.sore_skin:
  - ma(m)? (\w+ )?(odleżyn\w+|ran[ęy]|czerwoną plamę)|rana|ranka|owrzodzeni\w+|sączy
words.pressure:
  - odleżyn\w*|pię(t[ayę]|cie|tach)|pośladk\w+|od leżenia
yes.days_alone:
  - cały tydzień|całymi dniami|całe dnie|cały dzień (\w+ )?sama?
yes.side_effects:
  - po (\w+ )?(tabletkach|lekach|tabletce|leku)( \w+){0,3} (dziwnie|źle|niedobrze|mdli|senn\w+|kręci)
yes.toilet_trouble:
  - piecze|szczypie|pieczenie|krew|krwi|krwią|boli|zapalenie|infekcj\w+
yes.feverish:
  - gorącz\w+|temperatur\w+|wymiot\w+|biegunk\w+|rozwolnienie
no.still_down:
  - (?<!nie )(wstał([ae]m|a)?|podni[oó]sł([ae]m|a)?|pozbierał([ae]m|a)?|podnieśli\w*)
words.how_long:
  - od (\w+ ){0,2}(dni|tygodni|tygodnia|miesięcy|miesiąca|lat|roku|dawna|wczoraj)
  - od (\w+ )?(świąt|wielkanocy|narodzenia|lata|jesieni|zimy|wiosny|poniedziałku|wtorku|środy|czwartku|piątku|soboty|niedzieli)
  - ^(\w+\W+){0,4}(dni|tygodnie?|miesiące|miesięcy|lata?)(?=(\W+\w+){0,2}\W*$)
words.medicine_trouble:
  - zapomin\w+|myl[iąę]|(po|prze)łk\w+|(po|prze)łyk\w+|wypluwa\w*|odmawia|chowa\w*
words.pain_site:
  - plec(y|ach|ów)|kręgosłup\w*|krzyż\w*|kark\w*|szyj\w+|bark\w*|rami\w+|łok(ieć|ci\w+)|nadgarst\w+
  - ręk[aięą]|ręce|rąk|dłoń|dłoni\w*|pal(ec|c\w+)|biod(er|r\w+)|nog\w+|nóg|nodze|kolan\w*|łyd\w+|kost(k\w+|ce)
  - stop(a|y|ie|ach|ę)|staw(y|ach|ów)|uch[oau]|uszy|oko|oczy|ząb|zęb\w+|głow\w+|brzuch\w*|żołąd\w+|gardł\w+
  - boku|korzonki|kości\w*|wszystko|wszędzie
words.daily_drinks:
  - (\d|jedn\w+|dwie|dwa|trzy|cztery|pięć|sześć|pół|parę|kilka)( \w+){0,2} (szklan\w+|kub\w+|filiżan\w+|litr\w*|herbat\w*|kaw[ayę]?)
words.lapses:
  - (zapomin\w+|pamięta\w*) (\w+ ){0,2}(imion\w*|nazwisk\w*|sł[oó]w\w*|twarz\w*|termin\w*|gdzie|po co|kto)
  - o to samo|to samo pytanie|w kółko|imiona|nazwiska
  - nie trafi\w+ do domu|zostawi\w+ (włączon|odkręcon)\w+
worse:
  - gorzej|gorsz\w+|pogorsz\w+|nagle|nagł\w+|teraz|dziś|dzisiaj|znowu|znów|siln\w+|okropn\w+|straszn\w+
  - nie do (zniesienia|wytrzymania)|nie (wytrzymam|daję rady|dam rady)|zagubion\w+|splątan\w+|senn[ay]|beznadzie\w+|bez sensu

too_cold:
  - (?<!nie )(?<!nie jest )(zimn\w+|chłodn\w+|ziąb|lodowat\w+|lód|(z|prze)?marz\w+|przeciąg|ciągnie|wieje)
  - nie( \w+){0,3} (rozgrzać|ogrzać|zagrzać|ciepło|grzej[eą])|(być|było|zrób)( \w+){0,2} cieplej
  - brr+|lodówce|psiarni|oszczędzam na (ogrzewaniu|gazie|węglu)
too_hot:
  - gorąc\w+|ciepło|upa[łl]\w*|duszno|duchota|parno|skwar|piekarniku?|saunie|o?chłodzić|chłodniej|nagrzewa

question:
  - ((a|i|no|ale|to|więc|dobrze),? )*(co|czy|jak|jaki\w*|jaka|któr\w+|gdzie|kiedy|kto|ile|czym|mogę|można)

body:
  - bol[ią]|ból\w*|bolał\w*|obolał\w+|chor[ay]|mdli|niedobrze|słabo|słab[ay]|zawrot\w+|drętw\w+|zdrętw\w+|s?puch\w+|guz\w*|krew|krw\w+
  - toalet\w+|ubikacj\w+|stol(ec|ca)|mocz\w*|wysypk\w+|skór\w+|ran[aęy]|kasz(el|l\w+)|piecze|kłuje
  - oddech\w*|oddych\w+|klat(ka|ce)|piersi\w*|serc[eau]|brzuch\w*|żołąd\w+|gardł\w+|tablet\w+|leki|upadł\w*|dziwnie się czuję
  - plecy|plecach|kręgosłup\w*|krzyżu|biodr\w+|kolan[oa]|kostk[ai]
sorrow:
  - smut\w+|tęskni\w*|brakuje|zmarł\w*|umarł\w*(?! ze śmiechu)|nie żyje|odszedł|odeszła|stracił\w*|płacz\w*|płakał\w*|łzy|okropn\w+|straszn[aey]
  - ciężko|najgor\w+|szkoda|żal|przykro|boję|nie (przychodzi|dzwoni|odwiedza|przyjeżdża)\w*|nikt|nikogo
  - gr[oó]b\w*|cmentarz\w*|pogrzeb\w*|hospicjum|świętej pamięci|nieboszcz\w+
joy:
  - piękn\w+|cudown\w+|wspaniał\w+|śliczn\w+|pyszn\w+|szczęśliw\w+|dumn[ay]|wesoło|najlepsz\w+|ulubion\w+
  - kocha\w*|uwielbia\w*|cieszę|ucieszył\w*|radość|doczekać

introduction:
  - na imię( mi| mam)?|nazywam się|imię to|(mów|mówić|mówcie) (mi|do mnie)|mi mówić|mówią (mi|na mnie)|wołają (na )?mnie|z tej strony
  - (?:jestem|tu mówi|mówi|tu)(?= (pani |pan )?(?-i:[A-ZĆŁŚŻŹ]))
end_of_name:
  - i|a|ale|proszę|właściwie|mówi|jestem|kochanie|kochana|z|ze|teraz|nie|nic|nigdy|mam|się
  - ja|ty|jest|co|czemu|dlaczego|czy|jak|po co|dziękuję|dzięki|tak|dobrze|to|przepraszam|słucham|nieważne
title: [dr, prof, inż, ks]

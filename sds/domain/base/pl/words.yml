# See ../en/words.yml. Polish "no" is a filler or a casual yes, never a no. "Nie" is both "no" and
# "not", so `not_answers` lists where it only negates the next word.

yes:
  - (tak|taa|tia|owszem|oczywiście|jasne|dokładnie|naturalnie|zdecydowanie|racja|zgoda)
  - (no|ależ|otóż|ano|a|i) (tak|jasne|owszem|oczywiście|właśnie|jakże)
  - (właśnie tak|tak jest|otóż to|jak najbardziej|ma się rozumieć|na pewno|z pewnością|no ba)
  - (wszystko|to|) (się zgadza|zgadza się)
  - (to prawda|to jest to|o to chodzi|o to mi chodzi|o to mi chodziło|właśnie o to chodzi|dokładnie tak)
  - (potwierdzam|zgadzam się|masz rację|ma pani rację|ma pan rację|wszystko dobrze)
  - (chyba|raczej|niestety|pewnie|podobno|zdaje się) tak
  - (myślę|sądzę|chyba|wydaje mi się|obawiam się|zdaje się|wygląda na to|pewnie|jasne) że tak
  - (tak myślę|tak sądzę|tak mi się wydaje|na to wygląda|czemu nie|dlaczego nie|czemu by nie)
  - (może być|niech będzie|niech tak będzie|pasuje|pasuje mi|to mi pasuje|to mi odpowiada)
  - (bardzo chętnie|z przyjemnością|brzmi dobrze|będzie dobrze|proszę bardzo|bardzo proszę)

weak_yes:
  - (ok|okej|okay|oki|dobrze|dobra|w porządku|świetnie|super|doskonale|idealnie|spoko|fajnie|bardzo dobrze)
  - (no|) (mhm|yhm|uhm|właśnie|prawda|chętnie|poproszę)
  - no (dobrze|dobra|raczej)
  - (no|a|) (pewnie|pewno)  # before other words it is "probably"
  - (mam|ma|jest|jestem|są|był|była|było|byłam|byłem|chcę|chce|mogę|może być tak)
  - (spróbuję|spróbujemy|spróbujmy|tak zrobię|tak zrobimy|biorę|wezmę)
  - (trochę|troszkę|troszeczkę|czasem|czasami|często|zawsze|bardzo|dosyć|zdarza się|bywa)

scraps_of_yes:
  - (zgadza|dobrze|prawda|chodzi|ta|tag|ptak)
scraps_of_no:
  - (mnie|niech|nic|ni|dnie)

no:
  - (nie|niee|nigdy|źle|nieprawda|skądże|skądże znowu|błąd|pomyłka|bynajmniej|niezupełnie|niekoniecznie)
  - (ależ skąd|a skąd|gdzie tam|ale gdzie tam|nie ma mowy|w żadnym razie|w żadnym wypadku|nic podobnego)
  - (raczej|chyba|wcale|jeszcze|niestety|absolutnie|zdecydowanie|na pewno|jednak|w ogóle|ależ|już|wolę|lepiej|na szczęście) nie
  - (myślę|sądzę|wydaje mi się|obawiam się|zdaje się|oczywiście|pewnie|jasne) że nie
  - (to|) nie (tak|to|całkiem|do końca|bardzo|za bardzo|teraz|sądzę|wydaje mi się|trzeba|pasuje)
  - (to się nie zgadza|nie zgadza się|coś się nie zgadza|to pomyłka|to błąd|to nieprawda|niedobrze tak)
  - nie o to (chodzi|mi chodzi|mi chodziło|prosiłam|prosiłem)
  - źle (mnie|) (zrozumiałeś|zrozumiałaś|usłyszałeś|usłyszałaś|pani zrozumiała|pan zrozumiał)

weak_no:
  - (nic|wcale|rzadko|prawie wcale|prawie nigdy|ani trochę|nic a nic|nic takiego|żadnych|skąd)

middle:
  - (ja|sam|sama|naprawdę|właściwie|dokładnie|tego|już|) nie (wiem|pamiętam)
  - nie (bardzo|za bardzo|do końca) (wiem|pamiętam)
  - nie jestem (całkiem|do końca|taka|taki|tego|) (pewna|pewien|pewny)
  - nie mam (zielonego|) (pojęcia|pewności)
  - (trudno|ciężko|nie umiem|nie potrafię) (mi|) (powiedzieć|stwierdzić|ocenić)
  - (może|być może|możliwe|to zależy|zależy|i tak i nie|bo ja wiem|czy ja wiem|kto wie|kto to wie)
  - (może tak może nie|tak sobie|różnie|różnie bywa)

approval:
  - (ok|okej|okay|dobrze|dobra|w porządku|świetnie|super|bardzo dobrze|wszystko dobrze|spoko)
  - (może być|niech będzie|no dobrze|no dobra)
  - źle  # nor is "bad" a no to one
murmurs: [aha, mhm, yhm, uhm, rozumiem, jasne, no proszę]
reassurance:
  - (wszystko|jest|czuję się|czuje się|mam się|ma się|wygląda) (całkiem|zupełnie|bardzo|) (dobrze|w porządku|ok|okej|normalnie)
  - nic (mi|mu|jej|) (nie jest|się nie stało|nie dolega)
  - (jestem|jest) (cała|cały)

not_answers:
  - nie (później|wcześniej) niż
  - nie (przed|ma znaczenia|ma różnicy|robi różnicy|szkodzi|ma sprawy|ma problemu|ma za co|ważne|spieszy)
  - nie (rozumiem|zrozumiałam|zrozumiałem|słyszę|dosłyszałam|dosłyszałem|usłyszałam|usłyszałem|nadążam)
  - nie (mogę|może|umiem|potrafię|zdążę|daję|dam rady|daje|radzę|wytrzymam|lubię|chce mi się)
  - nie (śpię|śpi|sypiam|spałam|spałem|jem|je|piję|pije|czuję się|czuje się|widzę|mów|wiem czy)
  - nie (mam|ma) (siły|sił|apetytu|ochoty|nikogo|z kim|czegoś|nic|jakiegoś|innego|wcześniejszego|późniejszego|szybszego)
  - nie (chcę|chce|chciałabym|chciałbym) (narzekać|robić|marudzić|jeść|pić|brać|o tym|przeszkadzać)
  - nie (poznaje|poznał|poznała|wie|kontaktuje|reaguje|mówi|rusza|ruszam|chodzi|chodzę|widzi|czuję|czuje|przełyka|pamięta)
  - (jeszcze|wciąż|nadal|) nie (wstaje|wstanę|wstałam|wstałem|wstał|wstała|podniosę|podniósł|podniosła|udało)
  - nie (jest|jestem|) (sobą|najlepiej|za dobrze|do wytrzymania|do zniesienia)
  - nie (jest dobrze|daje się|da się|przestaje|przechodzi|raz)
  - nigdy (tak|takiego|takich|jeszcze|mnie tak|w życiu tak|wcześniej)
  - nie tak (szybko|prędko|głośno|ostro|wolno|źle)
  - źle (ostatnio|dziś|dzisiaj|z|ze|jest|się|mi|śpię|śpi|sypiam|sypia|spałam|spałem|słyszę|słyszy|widzę|widzi|znoszę)
  - tak (naprawdę|mi|mnie|się|bardzo|dużo|długo|późno|wcześnie|samo|jakoś|jakby|około|koło|gdzieś|mniej więcej|o|po|na|że|źle|szybko)
  - może (pani|pan|mi|coś|jutro|dziś|dzisiaj|pojutrze|w|we|o|po|do|z|na|około|rano|wieczorem|jednak|później|wcześniej)

conclusions:
  - (ale|jednak|mimo to|mimo wszystko|w każdym razie|tak czy inaczej|więc)
indifferent:
  - (wszystko|to) (mi|) jedno
  - (obojętnie|obojętne|bez różnicy|bez znaczenia|kiedykolwiek|cokolwiek|którykolwiek|jakikolwiek|dowolnie|dowolny|dowolna|dowolnej)
  - nie (ma|robi) (to|mi|dla mnie|) (znaczenia|różnicy)
  - (dostosuję się|jak wypadnie|byle kiedy|byle jaki|każdy dzień|sama wybierz|sam wybierz|nieważne kiedy|nieważne o której)
farewells:
  - (to|) (do widzenia|dowidzenia|do usłyszenia|do zobaczenia|pa|papa|żegnam|dobranoc|nara|z Bogiem)
  - (trzymaj się|wszystkiego dobrego|miłego dnia|do jutra)
hello_or_goodbye: [cześć, hej, siema, serwus, szczęść Boże]
closings:
  - to (już|będzie|by było|byłoby|na razie|chyba|) (wszystko|tyle|na tyle)
  - to (wszystko|tyle) (na dziś|na dzisiaj|na razie|ode mnie)
  - (nic więcej|już nic|nic już)
  - nie będę (już|dłużej) (przeszkadzać|zawracać głowy)
  - wystarczy mi
  - (to|tyle) mi wystarczy

hesitations:
  - (no|yyy|yy|y|eee|ee|e|em|hmm|hm|mm|ach|och|oj|ojej|aha|cóż|więc|wiesz|znaczy|to znaczy|znaczy się)
  - (przepraszam|właściwie|mówię|mówiłam|mówiłem|proszę|proszę pani|proszę pana|kochana|kochanie|kochaniutka|złotko|dziecko drogie|no to|więc tak|a więc tak|wie pani|wie pan)
thanks:
  - (bardzo|serdecznie|pięknie|wielkie|) (dziękuję|dziękujemy|dzięki) (bardzo|ci|pani|panu|ślicznie|serdecznie|uprzejmie|)
  - (Bóg zapłać|dzięks|dziena)

negations:
  - (nie|nigdy|ani|bez|źle|żaden|żadna|żadnych|nieprawda|niezupełnie)
reasons: [bo, ponieważ, gdyż, dlatego że]
conditions:
  - (ale|jeśli|jeżeli|tylko|chyba że|o ile|pod warunkiem|oprócz|chociaż|choć|byle|byleby)

corrections:
  - (jednak|właściwie|zamiast|poprawka|po namyśle|przepraszam|źle|pomyłka|wróć|a nie|wolę|wolałabym|wolałbym)
  - (zmień|zmienić|zmieńmy|zamień|popraw|poprawić)
  - (mówię|mówiłam|mówiłem|powiedziałam|powiedziałem|to znaczy|znaczy|chodziło mi|chodzi mi)
  - (miało być|ma być|powinno być|miałam na myśli|miałem na myśli|pomyliłam się|pomyliłem się)
  - (zmieniłam zdanie|zmieniłem zdanie|rozmyśliłam się|rozmyśliłem się)
insists:
  - (mówię|mówiłam|mówiłem|powiedziałam|powiedziałem|prosiłam|prosiłem|chodziło mi|chodzi mi|miało być)
  - (miałam|miałem|mam) na myśli
changes:
  - (zmień|zmienić|zmieńmy|zmiana|popraw|poprawić|zamiast|pomyłka|błąd|źle|nie ten|nie ta|nie to)
  - (zły|zła|złe|złą|inny|inna|inne|inną|innego|innej|innym|nie zgadza)
go_on:
  - (mów dalej|proszę dalej|mówić dalej|co dalej|co jeszcze|coś jeszcze|coś więcej|czy to wszystko|a potem)
our_speech:
  - (ty|mów|mówisz|mówi|mówić|gadaj|gadasz|powiedz|powiedzieć|odpowiadaj|odpowiadać|odpowiadasz|odpowiedzi|słów)
other_offers:
  - (coś|czegoś|nic|czy jest|czy są|nie ma|jest jakiś|da się)
  - (szybszy|szybsze|szybszego|krótszy|krótsze|krótsza|bezpośredni|bezpośrednie|bezpośredniego)
subjects:
  - (on|ona|oni|ono|mój|moja|moje|jego|jej|ten|ta|mama|tata|mąż|żona|ciągle|stale|nie mogę|nie może|nie chce)
replacing: [zmień, zamień, zmienić, zamienić]
either: [albo, lub, czy, bądź, ewentualnie, albo może, albo w, albo we, albo o, lub w, lub we, lub o, albo do, lub do]
no_change:
  - (nic|niczego|nieważne|zostaw|niech zostanie|zostawmy|jest dobrze|było dobrze|wszystko dobrze)
foremost:
  - (ten|ta|to|tego|tej) (duży|duża|duże|dużego|większy|większe|większego|główny|głównego|znany|znanego|zwykły)
  - (największy|największe|największego|duże miasto)
additions:
  - (i|oraz|plus|też|także|a potem|do tego)
one_more:
  - (i jeszcze|jeszcze jeden|jeszcze jedna|jeszcze jedną|też|także|również|do tego|dodaj|dodatkowo)
swaps:
  - (odwrotnie|na odwrót|vice versa|odwróć|odwrócić)
  - w (drugą|przeciwną|odwrotną|złą) stronę
  - w (przeciwnym|odwrotnym|drugim|złym) kierunku
  - (zamień|zamienić|zamienione|pomylone|pomyliłeś|pomyliłaś) (je|to|te|) (miejscami|stacje|miasta|kolejność|kierunek)

glue:
  - (i|a|albo|lub|ale|tylko|nie|w|we|o|na|do|z|ze|od|po|przed|bez|dla|za|około|koło|tak około|tak koło|tak o|tak po)
  - (to|jest|ten|ta|tę|ja|mi|się|że|powiedzmy|myślę|też|jeszcze|poproszę|chcę|przecież|dnia|godzina|godzinie|godzinę|godziny)
  - (może|chyba|raczej|najlepiej|najchętniej|mniej więcej|gdzieś|jakoś|jeśli można|jeśli się da|w miarę możliwości)
  - (będzie|byłoby|by było) (dobrze|najlepiej|lepiej|idealnie|w sam raz)
  - (pasuje|by pasowało)

minutes: [minut, minuty, minutę]
hours: [godzina, godzinę, godziny, godzin, godzinkę]
days: [dzień, dni, dnia]
weeks: [tydzień, tygodnie, tygodni, tygodnia, tygodniu]
half: [pół]
couple: [parę]
later: [później, potem]
earlier: [wcześniej, przedtem]
next: [następny, następnego, kolejny, kolejnego]
previous: [poprzedni, poprzedniego]
same: [sam, samego, tego]
same_time: [tej samej porze, tej samej godzinie, ta sama godzina, tę samą godzinę]
morning_words: [rano, z rana, przed południem, nad ranem]
afternoon_words: [po południu, popołudniu, wieczorem, wieczór, w nocy]
am: ["(mówię|mówiłam|mówiłem|chodziło mi o|ale|tylko) rano", nie wieczorem]
pm: ["(mówię|mówiłam|mówiłem|ale|tylko) (wieczorem|po południu)", chodziło mi o wieczór]

# Here "do" and "z" come before no place.
infinitives:
  - (wpół|pół|mam|ma|coś|nic|bilet|pytanie|mówię|dzwonię|potrzebny|potrzebne) do
  - (razem|problem|kłopot|co|jak|rozmawiać|jadę razem) z

suggestions:
  - (a co z|co z|a gdyby|co powiesz na|a może|co jeśli|co masz|co jest|jak z|a jak|jak będzie)
question_words:
  - (co|kiedy|gdzie|dokąd|skąd|którędy|kto|kogo|komu|dlaczego|czemu|po co|ile|jak|o której|na którą)
  - (który|która|które|którego|jaki|jaka|jakie|jaką|z którego|na którym|od kiedy|do kiedy)
question_marks: []
not_openers:
  - (jak|kiedy|gdzie) (byłam|byłem|był|była|byliśmy|tylko|wstaję|wstanę|zwykle|zawsze)
  - co (dzień|noc|rano|wieczór|chwilę|godzinę|tydzień|prawda|najmniej)
yes_no_openers:
  - (czy|możesz|mogę|można|da się|mógłbyś|mogłabyś|może pani|może pan|mogłaby pani|mógłby pan)
request_openers:
  - (powiedz|podaj|pokaż|przeczytaj|poczytaj|znajdź|sprawdź|poszukaj|daj|przynieś|zrób|opowiedz|włącz|zadzwoń)
  - (chcę|potrzebuję|szukam|chciałabym|chciałbym|poproszę|proszę o|proszę mi|proszę podać|proszę sprawdzić)

titles: [dr, prof, ks, św, ul, godz, np, ok, tzn]

joiners:
  - (a także|a potem|i potem|a przy okazji|przy okazji|a poza tym|aha i|i jeszcze jedno|a tak w ogóle)
linkers:
  - (i|a|ale|oraz)

# "Dzień dobry" does for both morning and afternoon.
MorningGreet: [z rana, poranek]
AfternoonGreet: [popołudnie]
EveningGreet: [wieczór]
MorningBye: [poranka]
AfternoonBye: [popołudnia]
EveningBye: [dobranoc, wieczoru, nocy]
MeetAgainBye: [do zobaczenia, do usłyszenia, do jutra, następnego razu, na razie, później]

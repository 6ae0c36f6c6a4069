# What an assistant asks, and how people reply. Model-written and model-labelled, for training.
# See ../en/answers.yml.

general:
  - ask: Czy mam to zarezerwować? | Złożyć zamówienie? | Czy wysłać to teraz? | Zapisać na piątek? | Czy mam do nich zadzwonić? | Odwołać wizytę? | Czy zmienić datę na poniedziałek? | Czytać dalej? | Czy mam to usunąć?
    yes: Bardzo by mi to pomogło | Będę wdzięczna | Jeśli łaska | Śmiało | Z ust mi to wyjęłaś | Im szybciej, tym lepiej | Na co czekamy? | No to do dzieła | Jeśli to nie kłopot | Nie widzę przeszkód | Nie odmówię | Nie zaszkodzi | Nie mam nic przeciwko | Dawaj
    no: Rozmyśliłem się | Szkoda zachodu | Na razie zostawmy | Nie ma potrzeby | Sama to zrobię | Innym razem | Lepiej nie | Odpuszczę sobie | Ani mi się waż | Po moim trupie | Obejdzie się | Tylko pytałam | Dziękuję, postoję | Wstrzymajmy się
    conditional_yes: Tylko jeśli to za darmo | O ile da się to potem zmienić | Jeśli to nie potrwa długo | Pod warunkiem, że żona się zgodzi | Byle jeszcze dziś
    middle: Waham się | Muszę zapytać córki | Nie mogę się zdecydować | Prześpię się z tym | Jeszcze się zastanowię
  - ask: Z Bremy do Kassel, tak? | Czy ma być wtorek? | Jeśli dobrze słyszę, po ósmej. Czy to się zgadza? | Duża kawa z mlekiem, tak? | Stolik dla czterech osób na siódmą. Zgadza się? | Do Berlina w piątek. Czy to się zgadza?
    yes: Strzał w dziesiątkę | Właśnie o to prosiłam | Lepiej bym tego nie ujął | Co do joty | Dobrze pani słyszy | Nic dodać, nic ująć | Wszystko gra | Tak mówiłem | Nic nie trzeba zmieniać | Bingo
    no: Coś się pani pomyliło | Mówiłam co innego | Pudło | Wszystko na opak | Chyba się nie zrozumieliśmy | Tego nie zamawiałem | Skąd ten pomysł? | Prawie, ale nie całkiem | Trzeba to poprawić
    middle: Sam już nie wiem, co mówiłem | Muszę sprawdzić w kalendarzu | Pogubiłam się w tym
  - ask: Czy taki termin pasuje? | Czy ten pociąg będzie dobry? | Czy dziesiąta odpowiada? | Może być czwartek? | Czy to odpowiada?
    yes: Jak znalazł | W sam raz | Lepiej być nie mogło | Akurat mam wtedy wolne | Dam radę | Biorę w ciemno | Ujdzie
    no: Wtedy pracuję | Nie zdążę | Mam już coś w tym czasie | To dla mnie za wcześnie | Liczyłam na coś innego | Odpada | Będę wtedy u lekarza
    conditional_yes: Jeśli nie ma nic lepszego | O ile syn mnie podwiezie | Tylko jeśli skończymy przed obiadem
    middle: Zależy, jak się będę czuć | Nie znam jeszcze grafiku
  - ask: Czy to się często zdarza? | Czy zdarzają się zawroty głowy? | Czy to przeszkadza w nocy? | Czy bywa gorzej wieczorem? | Czy to wraca?
    yes: Dzień w dzień | Częściej, niż bym chciała | Bez przerwy | Nie ma dnia bez tego | Jeszcze jak | Aż za często | Nawet dziś rano | Szkoda gadać, ciągle
    no: Ani razu | Odpukać | Bogu dzięki, to mnie omija | Nie przypominam sobie | W życiu | Tego jednego mi oszczędzono | Od lat mam spokój
    middle: Raz tak, raz nie | Nie zwracałem uwagi | Musiałabym się zastanowić

particular:
  - {ask: Czy dodać mleka? | Z mlekiem?, yes: Tylko kropelkę | Czarnej nie przełknę | Lubię białą, no: Nabiał mi szkodzi | Piję czarną | Nie toleruję laktozy, conditional_yes: Tylko jeśli jest owsiane}
  - {ask: Czy posłodzić? | Z cukrem?, yes: Dwie łyżeczki | Gorzkiej nie lubię | Jestem łasuchem, no: Mam cukrzycę | Dbam o linię | Od lat piję gorzką}
  - {ask: Czy podać coś do jedzenia? | Może coś zjeść?, yes: Kiszki mi marsza grają | Od rana nic nie jadłam | Zjadłbym konia z kopytami, no: Dopiero wstałem od stołu | Nic już nie zmieszczę | Jestem po obiedzie, conditional_yes: Jeśli to coś lekkiego}
  - {ask: Czy podać herbatę? | Może coś do picia?, yes: Zaschło mi w gardle | Marzę o tym od godziny | Coś ciepłego dobrze mi zrobi, no: Właśnie wypiłam | Potem będę biegać całą noc | Mam jeszcze pełny kubek}
  - {ask: Czy noc była dobra? | Czy udało się wyspać?, yes: Spałam jak suseł | Obudził mnie dopiero budzik | Jak kamień, no: Oka nie zmrużyłem | Liczyłam barany do rana | Słyszałem każdą godzinę, middle: Pół na pół}
  - {ask: Czy skóra jest bardzo sucha? | Czy skóra wydaje się u taty bardzo sucha?, yes: Jak pergamin | Łuszczy się płatami | Krem wsiąka od razu | Szorstka jak tarka, no: Gładka jak u dziecka | Wygląda całkiem zwyczajnie | Miękka i elastyczna, middle: Nie przyglądałam się}
  - {ask: Czy zasycha w ustach? | Czy często zasycha mamie w ustach?, yes: Język przykleja się do podniebienia | Wargi ma spękane | Jak na pustyni, no: Śliny nie brakuje | Nigdy się na to nie skarży}
  - {ask: Czy pojawiło się nagłe zagubienie albo niezwykła senność? | Czy widać u taty nagłe zagubienie?, yes: Od rana nie wie gdzie jest | Dziś mnie nie poznał | Zasypia w pół zdania, no: Umysł ma jak brzytwa | Właśnie rozwiązuje krzyżówkę | Jest taki jak zawsze | Głowa pracuje normalnie}
  - {ask: Czy waga spadła? | Czy wygląda na to że waga u mamy spadła?, yes: Wszystko na niej wisi | Pasek zapinam o dwie dziurki dalej | Została skóra i kości | Pięć kilo od świąt, no: Raczej przybyło | Spodnie ledwo dopinam | Od lat ważę tyle samo, middle: Nie mamy wagi w domu}
  - {ask: Czy połykanie sprawia trudność?, yes: Każdy kęs muszę popijać | Kaszle przy każdej łyżce | Chleb staje mi w gardle, no: Wszystko gładko przechodzi | Je nawet suchary}
  - {ask: Czy w ostatnim roku był jakiś upadek? | Czy zdarzył się upadek?, yes: Dwa razy w łazience | Jeszcze mam siniaka | Zimą wywinęłam orła, no: Trzymam się na nogach | Zawsze zdążę się złapać | Odpukać w niemalowane}
  - {ask: Czy przy wstawaniu kręci się w głowie?, yes: Cały pokój wiruje | Muszę chwilę posiedzieć na brzegu łóżka | Mam mroczki przed oczami, no: Wstaję jak młodzieniec | Głowę mam zawsze jasną, conditional_yes: Tylko jak zerwę się za szybko}
  - {ask: Czy doszło do urazu albo uderzenia w głowę?, yes: Mam guza jak śliwka | Nadgarstek mi puchnie | Leci mi krew z czoła, no: Ucierpiała tylko duma | Skończyło się na strachu | Miękko wylądowałam}
  - {ask: Czy nadal jest kłopot ze wstaniem z podłogi? | Czy tata nadal leży na podłodze?, yes: Nie mam się czego złapać | Nie dam rady go dźwignąć, no: Siedzę już w fotelu | Sąsiad pomógł mi wstać | Sam się pozbierał}
  - {ask: Czy to zaczęło się nagle? | Czy to pojawiło się w ciągu ostatnich dwóch dni?, yes: Wczoraj było jeszcze normalnie | Z dnia na dzień | Jak grom z jasnego nieba, no: To się ciągnie od lat | Przychodziło po trochu | Już zeszłej zimy tak było}
  - {ask: Czy ból jest nagły i zarazem silny? | Czy bardzo boli?, yes: Chodzę po ścianach | Złapało znienacka i aż krzyczę | Nigdy tak nie bolało, no: Da się z tym żyć | Tylko ćmi | To mój stary znajomy | Ledwo to czuję}
  - {ask: Czy zdarzają się całe dni bez towarzystwa?, yes: Gadam tylko z kotem | Od niedzieli nikogo nie widziałam | Listonosz to mój jedyny gość, no: Drzwi się u mnie nie zamykają | Córka wpada codziennie | Mieszkam z synem}
  - {ask: Czy są skutki uboczne? | Czy te leki dają skutki uboczne?, yes: Chodzę po nich jak pijana | Żołądek mi się po nich buntuje | Przesypiam pół dnia, no: Dobrze je znoszę | Nawet nie czuję że je biorę}
  - {ask: Czy to już granica wytrzymałości?, yes: Płaczę co wieczór | Ciągnę ostatkiem sił | Jeszcze tydzień i padnę, no: Jakoś sobie radzę | Mam jeszcze trochę siły | Bywało gorzej, middle: Są lepsze i gorsze dni}
  - {ask: Czy jest gorączka? | Czy jest gorączka albo wymioty?, yes: Termometr pokazał trzydzieści dziewięć | Jest rozpalony jak piec | Całą noc z miską, no: Trzydzieści sześć i sześć | Czoło ma chłodne, middle: Nie mam termometru}
  - {ask: Czy na skórze jest rana albo zaczerwienienie?, yes: Na pięcie coś się sączy | Ma czerwoną plamę od tygodnia, no: Skóra jest cała | Tylko swędzi}
  - {ask: Czy po lekkim wysiłku robi się słabo?, yes: Po paru krokach muszę usiąść | Na półpiętrze ciemno mi w oczach, no: Wchodzę na trzecie piętro bez postoju | Po spacerze czuję się lepiej}
  - {ask: Czy pójdziemy na spacer? | Może mały spacer?, yes: Już wkładam buty | Przyda mi się świeże powietrze, no: Leje jak z cebra | Nogi mnie dziś nie niosą | Zaraz mój serial, conditional_yes: Jeśli przestanie padać}
  - {ask: Czy potrzebny jest bilet powrotny? | Czy sprawdzić też powrót?, yes: Muszę jakoś wrócić | W poniedziałek idę do pracy | Nie zostaję tam na zawsze, no: Syn odwiezie mnie autem | Przeprowadzam się na stałe | Wracam samolotem}
  - {ask: Czy może być z przesiadką?, yes: Rozprostuję nogi | Mam tylko plecak, no: Mam trzy walizki | Zawsze się gubię na dworcach, conditional_yes: Byle tylko jedna}
  - {ask: Czy przeczytać wiadomości?, yes: Ciekawa jestem co na świecie | Gazeta dziś nie przyszła, no: Tylko się denerwuję | Słuchałem już w radiu}
  - {ask: Czy opowiedzieć dowcip?, yes: Przyda mi się trochę śmiechu | Zamieniam się w słuch, no: Nie jest mi do śmiechu | Znam już wszystkie, conditional_yes: Byle przyzwoity}
  - {ask: Czy zarezerwować miejsce? | Czy potrzebna jest miejscówka?, yes: Nie ustoję tyle godzin | W piątki zawsze jest tłok, no: To tylko jeden przystanek | O tej porze jest pusto, conditional_yes: Jeśli jest przy oknie}
  - {ask: Czy otworzyć okno? | Może przewietrzyć?, yes: Straszna tu duchota | Przyda się trochę powietrza, no: I tak marznę | Boję się przeciągów | Za głośno na ulicy, conditional_yes: Byle na chwilę}
  - {ask: Czy zadzwonić do córki? | Czy dać znać rodzinie?, yes: Niech wie co się dzieje | Dawno jej nie słyszałam, no: Ma dość swoich zmartwień | Jest teraz w pracy | Rozmawiałyśmy przed chwilą}
  - {ask: Czy leki zostały wzięte? | Czy tabletki już były?, yes: Zaraz po śniadaniu | Przegródka jest pusta, no: Wyleciało mi z głowy | Jeszcze leżą na spodku, middle: Za nic nie mogę sobie przypomnieć}
  - {ask: Czy apetyt dopisuje?, yes: Proszę o dokładkę | Wymiatam talerz do czysta, no: Dziobię jak wróbel | Nic mi nie smakuje | Na sam widok mnie odrzuca}
  - {ask: Czy to pierwsza wizyta u nas?, yes: Nigdy tu nie byłem | Dopiero się przeprowadziłam, no: Przychodzę od lat | Byłem w zeszłym tygodniu}
  - {ask: Czy jest ból albo trudność z oddawaniem moczu?, yes: Piecze jak ogień | Idzie po kropelce, no: Wszystko działa jak należy | Z tym akurat nie mam kłopotu}
  - {ask: Czy włączyć muzykę?, yes: Za cicho tu | Chętnie posłucham czegoś starego, no: Głowa mnie boli | Wolę ciszę, conditional_yes: Byle nie za głośno}

no_answers: >-
  Słucham? | Proszę? | Co? | Jeszcze raz | Nie dosłyszałam | Proszę powtórzyć pytanie | Głośniej | Wolniej |
  Co to znaczy? | Nie rozumiem pytania | Czemu pytasz? | Kto mówi? | Czy to automat? | Halo? | Dzień dobry |
  Chwileczkę | Zaraz | Tylko znajdę okulary | Ktoś puka | Azor, zejdź z kanapy | Nie do ciebie mówię | Pomoc |
  Od nowa | Co potrafisz? | Chcę rozmawiać z człowiekiem | Jaka jest pogoda? | Która godzina? | Ile to kosztuje? |
  Z którego peronu? | Gdzie jest toaleta? | Yyy | Eee | Hmm | Ach | No więc | A | I | Ja | To znaczy | No bo | Ojej |
  Dziękuję za uwagę | Napisy stworzone przez społeczność | [Muzyka] | (kaszel) | Ha ha | A psik | La la la |
  A teraz sport | Wracamy po przerwie | Dodajemy mąkę i mieszamy | Raz dwa trzy | Banan | Słoń | Czterdzieści dwa |
  Kot siedzi na parapecie | Wnuk gra na trąbce | Paryż jest stolicą Francji | Trzeba nakręcić zegar

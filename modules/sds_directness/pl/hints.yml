# Hints, and what they hint at. Model-written and model-labelled, for training. See ../en/hints.yml.

choices:
  - {zupa: Muszę się rozgrzać | Coś do jedzenia łyżką, kanapka: Coś na drogę | Cokolwiek z chlebem}
  - {lody: Chcę się ochłodzić | Coś mrożonego, szarlotka: Coś prosto z pieca | To z jabłkami}
  - {schabowy: Mam ochotę na mięso, ryba: Coś z morza | Dziś piątek i poszczę, pierogi ruskie: Jestem wegetarianką}
  - {herbata: Po kawie serce mi wali | Coś z cytryną, kawa: Muszę się obudzić | To co ma więcej kofeiny}
  - {piwo: Coś z pianką, wino: Lampkę czerwonego, lemoniada: Prowadzę | Nic z procentami}
  - {mała: Tylko na spróbowanie | Nie chce mi się bardzo pić, średnia: Coś pośrodku, duża: Największa jaka jest | Strasznie chce mi się pić}
  - {woda niegazowana: Od bąbelków mam czkawkę, woda gazowana: Lubię bąbelki}
  - {miejsce przy oknie: Lubię patrzeć na widoki, miejsce przy przejściu: Często wstaję | Muszę wyciągnąć nogi}
  - {pierwsza klasa: Cena nie gra roli | Chcę jechać wygodnie, druga klasa: Im taniej tym lepiej | Mam małą emeryturę}
  - {bilet w jedną stronę: Nie wracam | Z powrotem ktoś mnie podwiezie, bilet powrotny: Wieczorem muszę być w domu}
  - {rano: Jestem rannym ptaszkiem | Przed obiadem, popołudnie: Zaraz po obiedzie, wieczór: Po pracy | Jak się ściemni}
  - {dzień roboczy: Sobota i niedziela są dla rodziny, weekend: Pracuję od poniedziałku do piątku}
  - {pociąg: Boję się latać, samolot: Chcę być jak najszybciej | Lubię być nad chmurami}
  - {taksówka: Mam ciężkie walizki, autobus: Jeżdżę za darmo | Co wyjdzie najtaniej, spacer: Przyda mi się ruch}
  - {stolik w środku: Zbiera się na deszcz, stolik w ogródku: Chcemy trochę słońca}
  - {pokój jednoosobowy: Jadę sam, pokój dwuosobowy: Żona jedzie ze mną}
  - {parter: Nie daję rady po schodach, ostatnie piętro: Zależy mi na widoku}
  - {karta: Nie mam przy sobie banknotów, gotówka: Mam odliczone | Nie ufam plastikowi}
  - {dostawa: Nie wychodzę z domu, odbiór osobisty: I tak będę w pobliżu}
  - {komedia: Chcę się pośmiać, horror: Lubię się bać, dokument: Chcę się czegoś dowiedzieć}
  - {lekarz: Mam paskudny kaszel, dentysta: Wypadła mi plomba, okulista: Wszystko mi się rozmazuje}
  - {hydraulik: Kran ciągle kapie, elektryk: Wybija korki, ślusarz: Zatrzasnęłam drzwi}

undecided: >-
  Wszystko mi jedno | Obojętnie | Jak pani uważa | Proszę wybrać za mnie | Wszystko brzmi dobrze |
  Nie mogę się zdecydować | A co pani poleca? | Jaka jest różnica? | To co zwykle | Coś dobrego

requests:
  włącz ogrzewanie: Ale tu ziąb | Siedzę w dwóch swetrach
  otwórz okno: Nie ma tu czym oddychać | Straszna duchota
  zapal światło: Nic nie widzę | Ściemnia się
  ścisz: Uszy mi puchną | Sąsiedzi zaraz przyjdą ze skargą
  puść muzykę: Strasznie tu cicho | Potańczyłabym
  nastaw budzik: Nie mogę jutro zaspać | O szóstej muszę być na nogach
  która godzina: Zegarek mi stanął | Straciłam rachubę czasu
  jaki dziś dzień: Wszystkie dni mi się zlewają
  jaka będzie pogoda: Ciekawe czy brać parasol | Chciałam wywiesić pranie
  przeczytaj wiadomości: Nie wiem co się dzieje na świecie | Gazeta dziś nie przyszła
  opowiedz kawał: Dawno się nie śmiałem
  chcę coś do picia: Zaschło mi w gardle | Od rana nic nie piłam
  chcę coś zjeść: Kiszki mi marsza grają | Lodówka świeci pustkami
  ile to kosztuje: Oby mnie było stać | Mam przy sobie tylko dwadzieścia złotych
  zamów taksówkę: Uciekł mi ostatni autobus | Piechotą to za daleko
  znajdź mi pociąg: W południe muszę być w stolicy | Muszę się dostać do siostry a nie mam auta
  czy jest późniejszy pociąg: To dla mnie blady świt | O tej porze jeszcze śpię
  czy jest wcześniejszy pociąg: Tak to się spóźnię | To będzie na styk
  ile trwa podróż: Obym nie siedział tam cały dzień
  odwołaj rezerwację: Jednak nie dam rady przyjechać | Z wyjazdu nici
  przełóż wizytę: Coś mi wypadło tego dnia
  chcę do lekarza: Ten kaszel nie przechodzi
  potrzebuję recepty: Zostały mi dwie ostatnie tabletki
  zablokuj kartę: Ukradli mi portfel
  gdzie moja paczka: Miała przyjść w zeszłym tygodniu
  chcę rozmawiać z człowiekiem: Z maszyną się nie dogadam
  zadzwoń do córki: Dawno nie słyszałam mojej Kasi
  jak lepiej spać: Godzinami patrzę w sufit

no_requests:
  włącz ogrzewanie: Jak tu przyjemnie ciepło | U siostry zawsze jest zimno
  zapal światło: Jaka ładna lampa
  puść muzykę: Dobrze mi w tej ciszy | Ojciec grał na akordeonie
  chcę coś do picia: Właśnie wypiłam herbatę
  chcę coś zjeść: Najadłem się | Sąsiad jest kucharzem
  zamów taksówkę: Syn po mnie przyjedzie
  znajdź mi pociąg: W dzieciństwie miałem kolejkę | Wczoraj wróciłam pociągiem
  chcę do lekarza: Kaszel mi przeszedł
  jaka będzie pogoda: Na moim ślubie padało
  jak lepiej spać: Spałam jak dziecko

# See ../en/templates.yml. Nothing here shows the gender of the caller, or of the system.

welcome:
  act: AskTask
  direct: Informacja kolejowa. Skąd i dokąd?
  softened: Informacja kolejowa, dzień dobry. Skąd i dokąd ma być podróż?

made_up:
  act: Declare
  warning: Ten rozkład jest zmyślony, więc <proszę nie planować> według niego podróży.

what_next:
  act: AskTask
  direct: Jakie połączenie sprawdzić?
  softened: Jakie połączenie mogę sprawdzić?

help:
  direct: Sprawdzam rozkład jazdy pociągów. <Proszę podać>, skąd i dokąd, a także dzień i godzinę.
  details:
    - Potem <można|możesz> zapytać o wcześniejszy lub późniejszy pociąg albo o powrót.
    - Powiem też, ile trwa podróż i gdzie jest przesiadka.

ask_origin_destination:
  direct: Skąd i dokąd?
  softened: Skąd i dokąd <ma być ta podróż|chcesz jechać>?
  indirect: Dobrze byłoby wiedzieć, gdzie podróż się zaczyna i gdzie kończy.
  details:
    - Wystarczy nazwa miasta, jeśli chodzi o dworzec główny.
    - <Można|Możesz> też od razu podać dzień i godzinę.
  again:
    - Z jakiej stacji i do jakiej?
    - <Proszę podać> dwie stacje, najpierw początkową, a potem docelową.

ask_origin:
  direct: Skąd?
  softened: Skąd <ma być wyjazd|chcesz wyjechać>?
  indirect: Dobrze byłoby wiedzieć, gdzie zaczyna się podróż.
  details:
    - Wystarczy sama nazwa miasta.
    - Przyjmę wtedy, że chodzi o dworzec główny.
  again:
    - Z jakiej stacji ma być wyjazd?
    - <Proszę podać> samą nazwę miasta, w którym zaczyna się podróż.

ask_destination:
  direct: Dokąd?
  softened: Dokąd <ma być ta podróż|chcesz jechać>?
  indirect: Dobrze byłoby znać jeszcze cel podróży.
  details:
    - Wystarczy sama nazwa miasta.
    - Przyjmę wtedy, że chodzi o dworzec główny.
  again:
    - Do jakiej stacji?
    - <Proszę podać> samą nazwę miasta, w którym kończy się podróż.

ask_date:
  direct: Którego dnia?
  softened: Na który dzień mam sprawdzić połączenie?
  indirect: Czy wiadomo już, który to będzie dzień?
  details:
    - Wystarczy dzień tygodnia albo data.
    - W różne dni pociągi kursują inaczej.
  again:
    - Którego dnia ma być ta podróż?
    - <Proszę podać> sam dzień, na przykład jutro albo piątek.

ask_time:
  direct: O której?
  softened: Która godzina <będzie najwygodniejsza|ci odpowiada>?
  indirect: Czy jakaś pora byłaby szczególnie wygodna?
  details:
    - Mogę szukać według godziny odjazdu albo przyjazdu.
    - Wystarczy też sama pora dnia.
  again:
    - O której godzinie ma być ta podróż?
    - <Proszę podać> samą godzinę, na przykład dziewiąta rano.

heard_origin: z {origin:genitive}
heard_destination: do {destination:genitive}
heard_date: "{date}"
heard_time: "[{timing.doing} ]{time}"
heard_pick: "{pick.which}"
heard_daypart: "{daypart.when}"

journey:
  act: Declare
  direct: >-
    Z {origin:genitive} do {destination:genitive} {day:date}[ {timing.doing} {asked:time}][ {part.when}]:
    odjazd o {departure:time}, przyjazd[ {arrival_day:date}] o
    {arrival:time}[, z {changes:przesiadką|przesiadkami:feminine_instrumental}].
  softened: >-
    Z {origin:genitive} do {destination:genitive} {day:date}[ {timing.doing} {asked:time}][ {part.when}]
    <można|możesz> wyjechać o {departure:time} i być na miejscu[ {arrival_day:date}] o
    {arrival:time}[, z {changes:przesiadką|przesiadkami:feminine_instrumental}].
  indirect: >-
    Z {origin:genitive} do {destination:genitive} {day:date}[ {timing.doing} {asked:time}][ {part.when}]
    mógłby <|ci> pasować pociąg o {departure:time}. Przyjazd wypadałby[ {arrival_day:date}] o
    {arrival:time}[, z {changes:przesiadką|przesiadkami:feminine_instrumental}].
  details:
    - Trzeba się przesiąść w {via:locative}.
    - Cała podróż trwa {minutes:minutes:accusative}.
    - Mniej przesiadek ma połączenie z odjazdem o {easier_departure:time} i przyjazdem o {easier_arrival:time}.
    - Chętnie sprawdzę też wcześniejszy lub późniejszy pociąg albo drogę powrotną.

none_that_day:
  act: Declare
  warning: "{wanted:date}[ {timing.doing} {missed:time}] nic nie pasuje."

no_journey:
  act: Declare
  direct: >-
    Nie znajduję pociągu z {origin:genitive} do {destination:genitive}
    {day:date}[ {timing.doing} {asked:time}][ {part.when}].
  softened: >-
    Niestety nie znajduję pociągu z {origin:genitive} do {destination:genitive}
    {day:date}[ {timing.doing} {asked:time}][ {part.when}].
  details:
    - <Można|Możesz> spróbować innego dnia albo z większej stacji w pobliżu.

outside_timetable:
  act: Declare
  direct: >-
    Rozkład nie obejmuje tego dnia. Obowiązuje od {first:day:genitive} do {last:day:genitive}.
  softened: >-
    Niestety rozkład nie obejmuje tego dnia. Obowiązuje od {first:day:genitive} do {last:day:genitive}.

none_quicker:
  act: Declare
  direct: Żaden z kilku następnych nie jest szybszy. Ten jedzie {minutes:minutes:accusative}.
  softened: Niestety żaden z kilku następnych nie jest szybszy. Ten jedzie {minutes:minutes:accusative}.

no_journey_yet:
  act: Declare
  direct: Najpierw muszę znaleźć połączenie.

duration:
  act: Declare
  direct: Podróż trwa {minutes:minutes:accusative}.
  softened: Podróż zajęłaby {minutes:minutes:accusative}.
  details:
    - To czas od {departure:time} do {arrival:time}.

times:
  act: Declare
  direct: Pociąg[ {train}] odjeżdża z {origin:genitive} o {departure:time}, a przyjazd jest[ {arrival_day:date}] o {arrival:time}.

direct_train:
  act: Declare
  direct: To pociąg bezpośredni.
  softened: Nie trzeba będzie się przesiadać.
  details:
    - <Można|Możesz> zostać na swoim miejscu aż do {destination:genitive}.

changes:
  act: Declare
  direct: Trzeba się przesiąść w {via:locative}. Czas na przesiadkę to co najmniej {shortest_change:minutes}.
  softened: Trzeba by się przesiąść w {via:locative}. Czas na przesiadkę to co najmniej {shortest_change:minutes}.

no_tickets:
  direct: Nie rezerwuję ani nie sprzedaję biletów.
  softened: Niestety nie mogę rezerwować ani sprzedawać biletów.
  details: &ask_the_railway
    - Znam tylko rozkład jazdy, więc <proszę zapytać> przewoźnika.

no_prices:
  direct: Nie znam cen biletów.
  softened: Niestety nie znam cen biletów.
  details: *ask_the_railway

no_platforms:
  direct: Nie znam numerów peronów.
  softened: Niestety nie znam numerów peronów.
  details:
    - Będą podane na tablicy odjazdów na dworcu.

no_delays:
  direct: Nie mam informacji o opóźnieniach ani odwołanych pociągach.
  softened: Niestety nie mam informacji o opóźnieniach ani odwołanych pociągach.
  details:
    - Znam tylko godziny planowe, więc warto to sprawdzić przed wyjazdem.

no_services:
  direct: Nie mam informacji o usługach w pociągu ani na dworcu.
  softened: Niestety nie mam informacji o usługach w pociągu ani na dworcu.
  details: *ask_the_railway

no_staff:
  direct: <Proszę zapytać> przewoźnika albo na dworcu. Nie mogę nikogo poprosić do telefonu.

no_via:
  direct: Nie mogę wybrać trasy.

not_listed:
  act: RequestRephrase
  direct: Słyszę „{said}”, ale nie znam takiej stacji.

forms:
  topic:
    find_train: {name: podróż pociągiem}
  pick:
    first train: {name: pierwszy pociąg, which: pierwszym pociągiem}
    last train: {name: ostatni pociąg, which: ostatnim pociągiem}
    next train: {name: najbliższy pociąg, which: najbliższym pociągiem}
    any train: {name: dowolny pociąg, which: o dowolnej porze}
  timing:
    leave after: {name: odjazd, doing: po}
    arrive by: {name: przyjazd, doing: z przyjazdem do}
  daypart: &dayparts
    morning: {name: rano, when: rano}
    afternoon: {name: popołudnie, when: po południu}
    evening: {name: wieczór, when: wieczorem}
    night: {name: noc, when: w nocy}
  part: *dayparts
  slot:
    origin: {name: stacja początkowa}
    destination: {name: stacja docelowa}
    date: {name: data}
    time: {name: godzina}
    daypart: {name: pora dnia}
    timing: {name: wybór odjazdu lub przyjazdu}
    pick: {name: wybór pociągu}

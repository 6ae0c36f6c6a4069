ask_nights:
  direct: Jak wyglądają[ {person.at}] noce?
  softened: Jak zwykle wyglądają[ {person.at}] noce?
  indirect: Jak mniej więcej mija[ {person.to}] zwykła noc?
  details:
    - Przy złym śnie i zmęczeniu wszystko inne wydaje się trudniejsze.
ask_how_long:
  direct: Jak długo to trwa?
  softened: Jak długo mniej więcej to trwa?
  indirect: Od jak dawna może to już trwać?
  details:
    - Dziękuję, dzięki temu łatwiej mi coś doradzić.
sleep_advice:
  act: Advise
  direct: Trzeba spać o stałych porach i po obiedzie unikać kofeiny.
  softened: Warto spróbować spać o stałych porach i po obiedzie unikać kofeiny.
  indirect: Stałe pory snu i popołudnia bez kofeiny często dają lepsze noce.
  details:
    - Poranne światło nastawia wewnętrzny zegar, a drzemka powinna być krótka i wczesna.
    - Łatwiej zasnąć po spokojnej ostatniej godzinie, w ciemnej i niezbyt ciepłej sypialni.
sleep_tip_1:
  act: Advise
  direct: Gdy sen nie przychodzi, trzeba zająć się czymś spokojnym, aż wróci senność.
  softened: Gdy sen nie przychodzi, warto zająć się czymś spokojnym, aż wróci senność.
  indirect: Gdy sen nie przychodzi, spokojne zajęcie często przywraca senność.
  details:
    - Od patrzenia na zegar noc tylko się dłuży.
    - Z lampką pod ręką bezpieczniej wstaje się po ciemku.
sleep_tip_2:
  act: Advise
  direct: Późnym wieczorem trzeba unikać alkoholu i ciężkich posiłków.
  softened: Późnym wieczorem warto unikać alkoholu i ciężkich posiłków.
  indirect: Po wieczorze bez alkoholu i ciężkiej kolacji śpi się zwykle mocniej.
  details:
    - Kieliszek może ułatwić zaśnięcie, ale psuje resztę nocy.
    - Kto pije głównie w pierwszej części dnia, rzadziej wstaje do toalety.
  warning: Przed sięgnięciem po środek nasenny <proszę zapytać> farmaceutę lub lekarza.
sleep_signs:
  direct: Lżejszy sen jest z wiekiem normalny. Senność przez cały dzień albo głośne chrapanie z przerwami warto zgłosić lekarzowi.
sleep_why:
  direct: Z wiekiem sen robi się lżejszy, a przerywać go mogą ból, zmartwienia, drzemki albo leki.
  details:
    - Przyczynę u konkretnej osoby może ustalić tylko lekarz.
sleep_doctor:
  act: Obligate
  warning: Jeśli kłopoty ze snem lub zmęczenie trwają tygodniami, trzeba pójść do lekarza.

ask_pain_site:
  direct: Gdzie boli?
  softened: W którym miejscu boli?
  indirect: Gdzie mniej więcej boli najbardziej?
  details:
    - Przykro mi z powodu tego bólu.
ask_severe_pain:
  direct: Czy ból jest nagły i zarazem silny?
  softened: Czy ten ból wydaje się nagły i zarazem silny?
  indirect: Czy można powiedzieć, że ten ból jest nagły i zarazem silny?
  details:
    - Ból bardzo męczy, więc najpierw upewnijmy się, że to może poczekać.
lasting_pain_warning:
  act: Obligate
  warning: Z bólem, który trwa dłużej niż kilka dni, trzeba w tym tygodniu pójść do lekarza.
pain_advice:
  act: Advise
  direct: Trzeba się oszczędzać i często zmieniać pozycję.
  softened: Warto się trochę oszczędzać i często zmieniać pozycję.
  indirect: Ból zwykle łagodnieje, gdy człowiek się oszczędza i często zmienia pozycję.
  details:
    - Na sztywne stawy i mięśnie owinięty ciepły okład i odrobina ruchu często działają lepiej niż leżenie.
    - Nikt nie musi znosić bólu tylko z powodu wieku.
  warning: Przed wzięciem leku przeciwbólowego <proszę zapytać> farmaceutę. Jeśli ból się nasili, <proszę zadzwonić> dziś do lekarza.
pain_tip_1:
  act: Advise
  direct: Trzeba dzielić zajęcia na krótkie części i odpoczywać między nimi.
  softened: Warto dzielić zajęcia na krótkie części i odpoczywać między nimi.
  indirect: Krótkie chwile zajęć z przerwami na odpoczynek często mniej męczą.
  details:
    - Kto przesadzi w dobry dzień, często ma potem gorszy.
    - Muzyka, towarzystwo albo ulubione zajęcie pomagają też nie myśleć o bólu.
pain_tip_2:
  act: Advise
  direct: <Proszę zapisywać|Zapisuj>, kiedy boli, i <pokazać> to lekarzowi.
  softened: Warto zapisywać, kiedy boli, i pokazać to lekarzowi.
  indirect: Notatki o tym, kiedy boli, mogą bardzo pomóc lekarzowi.
  details:
    - Dobrze też zapisać, co przynosi ulgę, a co szkodzi.
    - Lekarz może zaproponować fizjoterapię.
pain_signs:
  direct: Obrzęk, rozgrzane miejsce, gorączka albo ból, który budzi w nocy, wymagają lekarza.
  details:
    - U kogoś, kto nie umie o tym powiedzieć, ból zdradzają grymasy, niepokój albo milczenie.
pain_why:
  direct: Ból ma wiele przyczyn i nie umiem powiedzieć, która to. Ustali to lekarz.
pain_doctor:
  act: Obligate
  warning: <Proszę zadzwonić> dziś do lekarza, jeśli ból jest nowy, nasila się albo jest gorączka lub obrzęk. Jeśli jest nagły i silny, <proszę dzwonić> pod numer {emergency_number}.

ask_sore_skin:
  direct: Czy na skórze jest rana, gorące miejsce albo zaczerwienienie, które nie znika?
  softened: Czy widać gdzieś na skórze ranę, gorące miejsce albo zaczerwienienie, które nie znika?
  indirect: Czy dało się może zauważyć na skórze ranę, gorące miejsce albo zaczerwienienie, które nie znika?
  details:
    - Starsza skóra jest cienka, a oglądać trzeba zwłaszcza pięty, biodra i pośladki.
skin_advice:
  act: Advise
  direct: Dwa razy dziennie trzeba używać bezzapachowego kremu nawilżającego.
  softened: Warto dwa razy dziennie używać bezzapachowego kremu nawilżającego.
  indirect: Często dobrze działa bezzapachowy krem nawilżający dwa razy dziennie.
  details:
    - Najlepiej wchłania się zaraz po umyciu ciepłą wodą z łagodnym płynem zamiast mydła.
    - Lepiej osuszać niż trzeć, a krótkie paznokcie mniej szkodzą, gdy swędzi.
  warning: Trzeba uważać na ogień, bo tkanina nasiąknięta kremem łatwo się zapala.
skin_tip_1:
  act: Advise
  direct: Trzeba zmieniać pozycję co najmniej co dwie godziny.
  softened: Dobrze byłoby zmieniać pozycję co najmniej co dwie godziny.
  indirect: Skórę chroni zmiana pozycji co najmniej co dwie godziny.
  details:
    - Odleżyny biorą się z długiego siedzenia lub leżenia w jednej pozycji.
    - Pielęgniarka pomoże załatwić specjalną poduszkę albo materac.
skin_tip_2:
  act: Advise
  direct: Trzeba nosić miękkie, luźne ubrania i dbać, by skóra była czysta i sucha.
  softened: Warto nosić miękkie, luźne ubrania i dbać, by skóra była czysta i sucha.
  indirect: Czysta, sucha skóra pod miękkim i luźnym ubraniem mniej swędzi.
  details:
    - Bawełna jest łagodniejsza od wełny, a długie rękawy chronią przed otarciami.
    - Przegrzane pokoje i gorące kąpiele wysuszają skórę.
skin_signs:
  direct: Suchość jest z wiekiem częsta. Trwałe zaczerwienienie, ranę albo zmieniający się pieprzyk musi obejrzeć pielęgniarka lub lekarz.
skin_why:
  direct: Z wiekiem skóra jest cieńsza i mniej natłuszczona, więc łatwiej wysycha i pęka.
  details:
    - Dokładają się do tego mydło, gorąca woda i kaloryfery.
skin_doctor:
  act: Obligate
  warning: Ranę, gorące miejsce albo trwałe zaczerwienienie trzeba dziś pokazać pielęgniarce lub lekarzowi.

ask_feverish:
  direct: Czy jest gorączka, wymioty albo biegunka?
  softened: Czy pojawiła się gorączka, wymioty albo biegunka?
  indirect: Czy zdarzyła się może gorączka, wymioty albo biegunka?
  details:
    - Dreszcze albo rozpalona skóra mogą oznaczać gorączkę.
fever_warning:
  act: Obligate
  warning: <Proszę zadzwonić> dziś do lekarza.
unwell_advice:
  act: Advise
  direct: Trzeba odpoczywać, często popijać i dać komuś znać.
  softened: Dobrze byłoby odpoczywać, często popijać i dać komuś znać.
  indirect: Pomógłby odpoczynek, częste popijanie i słowo do kogoś w pobliżu.
  details:
    - U starszych osób stan potrafi szybko się pogorszyć, więc dobrze, żeby ktoś później zajrzał.
    - Tymczasem bezpieczniej jest wstawać powoli i mieć telefon pod ręką.
  warning: Jeśli jest limit płynów, trzeba go przestrzegać. Gdy będzie gorzej albo do jutra nie będzie lepiej, <proszę zadzwonić> do lekarza.
unwell_tip_1:
  act: Advise
  direct: Trzeba się ciepło okryć i jeść lekkie rzeczy.
  softened: Warto się ciepło okryć i jeść lekkie rzeczy.
  indirect: Często pomaga ciepło i coś lekkiego do zjedzenia.
  details:
    - Zanim wróci apetyt, wystarczy zupa, sucharek albo jogurt.
    - Przez dzień czy dwa picie jest ważniejsze od jedzenia.
unwell_tip_2:
  act: Advise
  direct: <Proszę zapytać> farmaceutę, co można bezpiecznie wziąć.
  softened: Warto zapytać farmaceutę, co można bezpiecznie wziąć.
  indirect: Farmaceuta będzie wiedział, co można bezpiecznie wziąć.
  details:
    - Niektórych środków bez recepty nie wolno łączyć z przepisanymi lekami.
    - Rozmowa pójdzie szybciej z listą leków pod ręką.
unwell_signs:
  direct: Gorączka, niepicie albo narastające osłabienie wymagają lekarza jeszcze dziś.
  warning: W razie nagłego splątania albo trudności z oddychaniem <proszę dzwonić> pod numer {emergency_number}.
unwell_why:
  direct: Nie umiem powiedzieć, co jest przyczyną. Ustali to lekarz.
unwell_doctor:
  act: Obligate
  warning: Przy gorączce, wymiotach, zawrotach głowy lub narastającym osłabieniu <proszę zadzwonić> dziś do lekarza. W razie nagłego splątania albo trudności z oddychaniem <proszę dzwonić> pod numer {emergency_number}.

ask_medicine_trouble:
  direct: Co przy tych lekach jest najtrudniejsze?
  softened: Co przy tych lekach wydaje się najtrudniejsze?
  indirect: Co przy tych lekach może sprawiać najwięcej kłopotu?
  details:
    - Wielu ludziom trudno dopilnować leków, z najróżniejszych powodów.
ask_side_effects:
  direct: Czy są skutki uboczne?
  softened: Czy te leki wydają się dawać skutki uboczne?
  indirect: Czy można powiedzieć, że te leki dają skutki uboczne?
  details:
    - Po niektórych lekach bywają zawroty głowy, senność albo mdłości.
side_effects_warning:
  act: Obligate
  warning: O skutkach ubocznych <proszę powiedzieć> dziś lekarzowi lub farmaceucie.
medicines_advice:
  act: Advise
  direct: <Proszę poprosić> farmaceutę, żeby przejrzał leki i ułatwił ich branie.
  softened: Warto poprosić farmaceutę, żeby przejrzał leki i ułatwił ich branie.
  indirect: Przegląd leków u farmaceuty często ułatwia ich branie.
  details:
    - Może on zaproponować tygodniową kasetkę, wygodniejsze opakowanie albo syrop i wyjaśnić, co jest na co.
    - Łatwiej pamiętać o lekach, gdy bierze się je przy stałej czynności, na przykład przy śniadaniu.
  warning: Bez pytania nie wolno żadnego leku odstawiać, kruszyć ani podwajać dawki.
medicines_tip_1:
  act: Advise
  direct: Każdą dawkę trzeba odhaczać w tabelce.
  softened: Warto każdą dawkę odhaczać w tabelce.
  indirect: Tabelka, w której odhacza się każdą dawkę, rozwiewa wątpliwości.
  details:
    - Najlepiej trzymać ją przy lekach, z przywiązanym długopisem.
    - Przypominać może budzik albo telefon.
medicines_tip_2:
  act: Advise
  direct: Trzeba mieć jedną aktualną listę leków i zabierać ją na każdą wizytę.
  softened: Warto mieć jedną aktualną listę leków i zabierać ją na każdą wizytę.
  indirect: Jedna aktualna lista leków bardzo pomaga na każdej wizycie.
  details:
    - Powinny się na niej znaleźć także witaminy i wszystko, co kupiono bez recepty.
    - O niechęci do jakiegoś leku warto powiedzieć lekarzowi, bo często jest inny do wyboru.
  warning: Bez zgody lekarza nie wolno ukrywać leków w jedzeniu.
medicines_signs:
  direct: Zostające tabletki mogą oznaczać pominięte dawki. Nowe zawroty głowy lub senność mogą być skutkiem ubocznym.
  details:
    - Jedno i drugie sprawdzi farmaceuta.
medicines_why:
  direct: Starszy organizm wolniej usuwa leki, a im ich więcej, tym łatwiej o pomyłkę.
medicines_doctor:
  act: Obligate
  warning: W sprawie skutków ubocznych lub pominiętych dawek <proszę zadzwonić> dziś do lekarza lub farmaceuty. Po zbyt dużej dawce <proszę dzwonić> pod numer {emergency_number}.
missed_dose:
  act: Advise
  direct: <Proszę zapytać> dziś farmaceutę lub lekarza, co zrobić.
  softened: Najlepiej byłoby zapytać dziś farmaceutę lub lekarza, co zrobić.
  indirect: Farmaceuta lub lekarz powie, co zrobić, i warto spytać jeszcze dziś.
  details:
    - Przy każdym leku postępuje się inaczej, a często jest to napisane w ulotce.
    - W tygodniowej kasetce od razu widać, czy dawka została wzięta.
  warning: Nie wolno nadrabiać tego dodatkową dawką.

senses:
  act: Advise
  direct: Trzeba umówić badanie słuchu lub wzroku. Wiele da się poprawić.
  softened: Warto umówić badanie słuchu lub wzroku, bo wiele da się poprawić.
  indirect: Badanie słuchu lub wzroku często wykrywa coś, co da się poprawić.
  details:
    - Czasem to tylko woskowina, zużyta bateria albo stare okulary.
    - Tymczasem pomaga dobre światło i patrzenie na twarz rozmówcy.
  warning: Nagła zmiana wymaga natychmiast lekarza.
washing:
  act: Advise
  direct: Trzeba wybrać spokojną porę, ogrzać łazienkę i robić wszystko po kolei.
  softened: Warto wybrać spokojną porę, ogrzać łazienkę i robić wszystko po kolei.
  indirect: Często jest łatwiej o spokojnej porze, w ciepłej łazience i krok po kroku.
  details:
    - Na co dzień wystarczy mycie przy umywalce, a z luźnym ubraniem łatwiej sobie poradzić.
    - Terapeuta zajęciowy pomoże dobrać siedzisko, uchwyty i przybory do ubierania.

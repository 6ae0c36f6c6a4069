ask_fallen_lately:
  direct: Czy w ostatnim roku był[ {person.at}] jakiś upadek?
  softened: Czy w ostatnim roku zdarzył się[ {person.at}] jakiś upadek?
  indirect: Czy w ostatnim roku zdarzył się[ {person.at}] może jakiś upadek?
  details:
    - Niepewny chód to częsta sprawa i wiele można na to poradzić.
ask_dizzy:
  direct: Czy przy wstawaniu pojawiają się[ {person.at}] zawroty głowy?
  softened: Czy przy wstawaniu zdarzają się[ {person.at}] czasem zawroty głowy?
  indirect: Czy bywa może tak, że przy wstawaniu pojawiają się[ {person.at}] zawroty głowy?
  details:
    - Niektórzy mają zawroty głowy, gdy podnoszą się z łóżka albo z fotela.
fallen_warning:
  act: Obligate
  warning: O każdym upadku <proszę powiedzieć> lekarzowi i <poprosić> o ocenę ryzyka upadków.
dizzy_warning:
  act: Obligate
  warning: Z zawrotami głowy trzeba w tym tygodniu pójść do lekarza i zawsze wstawać powoli.
falls_advice:
  act: Advise
  direct: Trzeba usunąć z podłogi dywaniki i przeszkody oraz dobrze oświetlić pokoje.
  softened: Dobrze byłoby usunąć z podłogi dywaniki i przeszkody oraz dobrze oświetlić pokoje.
  indirect: Wielu upadkom zapobiega dobre światło i podłoga bez dywaników i przeszkód.
  details:
    - Ważne są też dopasowane, nieśliskie kapcie i lampka nocna w drodze do toalety.
    - Uchwyty przy wannie i poręcze na schodach dają pewne oparcie.
falls_tip_1:
  act: Advise
  direct: <Proszę zapytać> o ćwiczenia na siłę i równowagę.
  softened: Warto zapytać o ćwiczenia na siłę i równowagę.
  indirect: Po ćwiczeniach na siłę i równowagę wielu ludzi chodzi pewniej.
  details:
    - Wystarczą dwa razy w tygodniu, żeby po kilku miesiącach poczuć różnicę.
    - Lekarz albo fizjoterapeuta wskaże odpowiednie zajęcia.
falls_tip_2:
  act: Advise
  direct: Trzeba zbadać wzrok, przejrzeć leki i postarać się o opaskę alarmową.
  softened: Warto zbadać wzrok, przejrzeć leki i postarać się o opaskę alarmową.
  indirect: Badanie wzroku, przegląd leków i opaska alarmowa potrafią dać spokój ducha.
  details:
    - Za wieloma upadkami stoją stare okulary i leki, które usypiają.
    - Opaska wezwie pomoc nawet wtedy, gdy telefon jest daleko.
falls_signs:
  direct: Trzymanie się mebli, zawroty głowy i potknięcia oznaczają, że o upadek jest łatwiej.
  details:
    - Upadki są częste, ale nie są po prostu częścią starości.
falls_why:
  direct: Równowagę psują słabsze nogi, gorszy wzrok, leki i spadki ciśnienia.
  details:
    - Przyczynę u konkretnej osoby może ustalić tylko lekarz.
falls_doctor:
  act: Obligate
  warning: O każdym upadku <proszę powiedzieć> lekarzowi. Przy urazie, uderzeniu w głowę albo gdy nie da się wstać, <proszę dzwonić> pod numer {emergency_number}.

ask_injured:
  direct: Czy coś[ {person.to}] się stało, jakaś rana albo uderzenie w głowę?
  softened: Czy może coś[ {person.to}] się stało, jakaś rana albo uderzenie w głowę?
ask_still_down:
  direct: Czy[ {person.who}] nadal {person.lies}?
after_a_fall:
  act: Advise
  direct: Trzeba chwilę odpocząć i dać komuś znać.
  softened: Dobrze byłoby chwilę odpocząć i dać komuś znać.
  indirect: Przydałaby się chwila odpoczynku i słowo do kogoś w pobliżu.
  details:
    - Upadek każdym wstrząsa, a ból może się pojawić dopiero po kilku godzinach.
    - Lekarzowi pomoże wiedza, gdzie to się stało i co było tuż przedtem.
  warning: <Proszę powiedzieć> o tym dziś lekarzowi. W razie nowego bólu, senności lub wymiotów <proszę dzwonić> pod numer {emergency_number}.

ask_activity:
  direct: Ile jest[ {person.at}] teraz ruchu na co dzień?
  softened: Ile mniej więcej jest[ {person.at}] teraz ruchu na co dzień?
  indirect: Jak wygląda[ {person.at}] zwykły dzień, jeśli chodzi o ruch?
  details:
    - Liczą się też prace domowe, ogródek i wyjście po zakupy.
ask_unwell_on_effort:
  direct: Czy po lekkim wysiłku bywa[ {person.to}] słabo albo kręci się w głowie?
  softened: Czy po lekkim wysiłku bywa[ {person.to}] czasem słabo albo kręci się w głowie?
  indirect: Czy zdarza się może, że po lekkim wysiłku bywa[ {person.to}] słabo albo kręci się w głowie?
  details:
    - Mam jeszcze jedno pytanie, na wszelki wypadek.
effort_warning:
  act: Obligate
  warning: Przed dalszymi ćwiczeniami trzeba w tym tygodniu pójść do lekarza. W razie bólu w klatce piersiowej <proszę dzwonić> pod numer {emergency_number}.
exercise_advice:
  act: Advise
  direct: Trzeba zacząć od pięciu lub dziesięciu minut spaceru dziennie i stopniowo go wydłużać.
  softened: Warto zacząć od pięciu lub dziesięciu minut spaceru dziennie i stopniowo go wydłużać.
  indirect: Pięć lub dziesięć minut spaceru dziennie to dobry początek.
  details:
    - Z czasem celem jest około pół godziny przez pięć dni w tygodniu, w tempie, które pozwala rozmawiać.
    - Gdy trudno chodzić, liczy się też maszerowanie stopami i unoszenie rąk na siedząco.
  warning: W razie bólu lub zawrotów głowy trzeba przerwać.
exercise_tip_1:
  act: Advise
  direct: Kilka razy dziennie trzeba ćwiczyć wstawanie ze stabilnego krzesła.
  softened: Warto kilka razy dziennie ćwiczyć wstawanie ze stabilnego krzesła.
  indirect: Dobrym ćwiczeniem jest wstawanie ze stabilnego krzesła kilka razy dziennie.
  details:
    - Wzmacnia ono właśnie te mięśnie, od których zależy samodzielność.
    - Krzesło powinno stać przy ścianie, a obok coś, czego można się przytrzymać.
  warning: W razie bólu lub zawrotów głowy trzeba przerwać.
exercise_tip_2:
  act: Advise
  direct: <Proszę poszukać> zajęć w grupie albo kogoś do wspólnych spacerów.
  softened: Warto poszukać zajęć w grupie albo kogoś do wspólnych spacerów.
  indirect: Łatwiej wytrwać na zajęciach w grupie albo z kimś do wspólnych spacerów.
  details:
    - Na tai chi, tańcach i gimnastyce na siedząco początkujący są mile widziani.
    - Najdłużej robi się to, co sprawia przyjemność.
exercise_signs:
  direct: Uczucie ciepła i nieco szybszy oddech są normalne. Ból albo zawroty głowy to znak, żeby przerwać.
exercise_why:
  direct: Ruch wzmacnia mięśnie, kości i równowagę, a do tego poprawia sen i nastrój.
  details:
    - Bez ruchu mięśnie szybko słabną, ale odbudować je można w każdym wieku.
exercise_doctor:
  act: Obligate
  warning: Przy chorobie serca lub płuc, po niedawnym upadku albo przy zawrotach głowy trzeba najpierw zapytać lekarza.

ask_sudden_confusion:
  direct: Czy to zaczęło się nagle, w ciągu ostatnich dwóch dni?
  softened: Czy to pojawiło się nagle, w ciągu ostatniego dnia lub dwóch?
  indirect: Czy można powiedzieć, że to przyszło nagle, w ciągu ostatniego dnia lub dwóch?
  details:
    - Kłopoty z pamięcią niepokoją, a najważniejsze jest to, jak szybko się pojawiły.
ask_lapses:
  direct: O czym[ {person.who}] {person.forgets}?
  softened: O jakich rzeczach[ {person.who}] {person.forgets}?
  indirect: Jakie rzeczy najczęściej wylatują[ {person.to}] z głowy?
  details:
    - Pomógłby mi jeden czy dwa przykłady z życia.
confusion_warning:
  act: Obligate
  warning: W razie nagłego splątania <proszę dzwonić> pod numer {emergency_number}.
memory_advice:
  act: Advise
  direct: Trzeba trzymać się stałego planu dnia i zapisywać wszystko w jednym miejscu.
  softened: Warto trzymać się stałego planu dnia i zapisywać wszystko w jednym miejscu.
  indirect: Często pomaga stały plan dnia i jedno miejsce na wszystkie notatki.
  details:
    - Duży kalendarz oraz stałe miejsce na klucze i okulary odciążają pamięć.
    - Zapominanie ma wiele przyczyn, a część z nich da się leczyć.
  warning: Jeśli to utrudnia codzienne życie, trzeba pójść do lekarza.
memory_tip_1:
  act: Advise
  direct: Trzeba robić jedną rzecz naraz, bez pośpiechu i bez odpytywania.
  softened: Warto robić jedną rzecz naraz, bez pośpiechu i bez odpytywania.
  indirect: Zwykle lepiej idzie jedna rzecz naraz, bez pośpiechu i bez odpytywania.
  details:
    - Poprawianie sprawia przykrość, a łagodna podpowiedź często wystarcza.
    - Pomagają też podpisy na szafkach i zegar, który pokazuje dzień.
memory_tip_2:
  act: Advise
  direct: Trzeba się ruszać, spotykać z ludźmi i zbadać słuch.
  softened: Warto się ruszać, spotykać z ludźmi i zbadać słuch.
  indirect: Pamięci służą ruch, towarzystwo i badanie słuchu.
  details:
    - Nie da się zapamiętać tego, czego się dobrze nie usłyszało.
    - Muzyka i stare zdjęcia często cieszą nawet wtedy, gdy wiele innych rzeczy jest trudnych.
memory_signs:
  direct: Gubienie rzeczy zdarza się często. Błądzenie albo kłopoty ze znanymi czynnościami warto zgłosić lekarzowi.
  details:
    - Tylko lekarz może powiedzieć, co za tym stoi.
memory_why:
  direct: Na pamięć wpływają zły sen, przygnębienie, leki i choroby. Przyczynę może ustalić tylko lekarz.
memory_doctor:
  act: Obligate
  warning: Jeśli pamięć utrudnia codzienne życie, trzeba pójść do lekarza. W razie nagłego splątania <proszę dzwonić> pod numer {emergency_number}.

ask_days_alone:
  direct: Czy zdarzają się[ {person.at}] całe dni bez towarzystwa?
  softened: Czy zdarzają się[ {person.at}] czasem całe dni bez towarzystwa?
  indirect: Czy bywa może tak, że całe dni mijają[ {person.to}] bez towarzystwa?
  details:
    - Samotność jest ciężka i znacznie częstsza, niż ludzie przyznają.
loneliness_advice:
  act: Advise
  direct: To trudne. <Proszę umówić> jedną stałą rozmowę lub wizytę w tygodniu.
  softened: To trudne. Warto umówić jedną stałą rozmowę lub wizytę w tygodniu.
  indirect: To trudne. Jedna stała rozmowa lub wizyta w tygodniu potrafi wiele zmienić.
  details:
    - Dzięki stałej porze obie strony mają na co czekać.
    - Inni często boją się narzucać i cieszą się, gdy ktoś ich zaprosi.
befriending:
  act: Advise
  direct: <Proszę zapytać> w przychodni o wolontariuszy odwiedzających seniorów.
  softened: Można zapytać w przychodni o wolontariuszy odwiedzających seniorów.
  indirect: W przychodni mogą wiedzieć o wolontariuszach odwiedzających seniorów.
  details:
    - Taka osoba co tydzień dzwoni albo przychodzi, po prostu porozmawiać.
    - Zwykle jest to bezpłatne, a ludzi dobiera się według zainteresowań.
loneliness_tip_1:
  act: Advise
  direct: Polecam klub seniora, chór albo spotkania w bibliotece.
  softened: Można spróbować klubu seniora, chóru albo spotkań w bibliotece.
  indirect: Dobrym początkiem bywa klub seniora, chór albo spotkania w bibliotece.
  details:
    - Najtrudniej pójść pierwszy raz, a prowadzący często wita nową osobę już w drzwiach.
    - Wiele takich miejsc pomaga też w dojeździe.
loneliness_tip_2:
  act: Advise
  direct: <Proszę się odezwać|Odezwij się> do kogoś z dawnych znajomych.
  softened: Warto odezwać się do kogoś z dawnych znajomych.
  indirect: Ktoś z dawnych znajomych mógłby się bardzo ucieszyć z wiadomości.
  details:
    - Na początek wystarczy kartka albo krótki telefon.
    - Przyjaźń może się też zacząć od drobnej sąsiedzkiej przysługi.
loneliness_signs:
  direct: Samotność jest częsta. Gdy przestają cieszyć jedzenie, ludzie albo ulubione zajęcia, trzeba powiedzieć lekarzowi.
loneliness_why:
  direct: Krąg znajomych maleje, gdy traci się bliskich, gorzej słyszy i rzadziej wychodzi. To niczyja wina.
loneliness_doctor:
  act: Obligate
  warning: Jeśli przygnębienie trwa dwa tygodnie lub dłużej, trzeba pójść do lekarza.

ask_dark_thoughts:
  direct: Przykro mi to słyszeć. Czy pojawiają się[ {person.at}] myśli samobójcze?
  details:
    - O to trzeba zapytać wprost i każda odpowiedź jest w porządku.
  again: Czy zdarzyły się[ {person.at}] myśli samobójcze?
dark_thoughts_warning:
  act: Obligate
  warning: <Proszę porozmawiać> o tym dziś otwarcie z lekarzem. Jeśli takie myśli są, <proszę dzwonić> pod numer {emergency_number}.
low_mood_advice:
  act: Advise
  direct: <Proszę zaplanować> na każdy dzień jedną drobną przyjemność, najlepiej w towarzystwie.
  softened: Warto zaplanować na każdy dzień jedną drobną przyjemność, najlepiej w towarzystwie.
  indirect: Często pomaga jedna drobna przyjemność każdego dnia, najlepiej w towarzystwie.
  details:
    - Ochota zwykle wraca dopiero wtedy, gdy się już coś zrobi, a nie wcześniej.
    - Przygnębienie nie jest zwykłą częścią starości, a pomoc działa w każdym wieku.
  warning: Jeśli to trwa już dwa tygodnie, trzeba pójść do lekarza.
low_mood_tip_1:
  act: Advise
  direct: Codziennie potrzeba trochę światła dziennego i ruchu.
  softened: Warto codziennie zadbać o trochę światła dziennego i ruchu.
  indirect: Wielu ludziom poprawia nastrój codzienna porcja światła dziennego i ruchu.
  details:
    - Liczy się nawet dziesięć minut przy otwartym oknie albo w ogrodzie.
    - Nastrojowi służą też stałe pory posiłków i snu.
low_mood_tip_2:
  act: Advise
  direct: <Proszę znaleźć> czas na rozmowę z kimś zaufanym.
  softened: Warto znaleźć czas na rozmowę z kimś zaufanym.
  indirect: Rozmowa z kimś zaufanym potrafi przynieść ulgę.
  details:
    - Ważniejsze od rad jest to, że ktoś wysłucha.
    - Lekarz może też skierować na psychoterapię.
low_mood_signs:
  direct: Dwa tygodnie przygnębienia, złego snu albo zobojętnienia to znak, że trzeba pójść do lekarza.
low_mood_why:
  direct: Przygnębiać mogą strata, ból, choroba i samotność. To nie słabość.
low_mood_doctor:
  act: Obligate
  warning: Jeśli to trwa już dwa tygodnie, trzeba pójść do lekarza. W razie myśli samobójczych <proszę dzwonić> pod numer {emergency_number}.

ask_hardest_part:
  direct: Opieka to ciężka praca. Co jest najtrudniejsze?
  softened: Opieka to ciężka praca. Co sprawia <|ci> najwięcej trudności?
  indirect: Opieka to ciężka praca. Co z tego wszystkiego <|ci> najbardziej ciąży?
  details:
    - Samopoczucie opiekuna jest tak samo ważne jak podopiecznego.
  again: Co w tej opiece jest najtrudniejsze?
ask_near_breaking:
  direct: Czy <to już granica|jesteś na granicy> wytrzymałości?
  softened: Czy <jest takie poczucie|czujesz>, że to już granica wytrzymałości?
  indirect: Czy można powiedzieć, że to już blisko granicy wytrzymałości?
  details:
    - To bardzo dużo jak na jedną osobę.
breaking_warning:
  act: Obligate
  warning: <Proszę zadzwonić> dziś do swojego lekarza albo do pomocy społecznej i <powiedzieć>, że wsparcie jest pilnie potrzebne.
carer_strain_advice:
  act: Advise
  direct: <Proszę robić> sobie regularne przerwy i <zapytać> w pomocy społecznej o opiekę wytchnieniową.
  softened: Przydałyby się regularne przerwy. W pomocy społecznej można zapytać o opiekę wytchnieniową.
  indirect: Każdy opiekun potrzebuje regularnych przerw, a w pomocy społecznej można dowiedzieć się o opiece wytchnieniowej.
  details:
    - Zmęczenie, złość czy poczucie winy są bardzo częste i nie oznaczają porażki.
    - Nawet kilka godzin dla siebie w tygodniu pomaga wytrwać.
carer_strain_tip_1:
  act: Advise
  direct: <Proszę poprosić> kogoś z rodziny lub znajomych o przejęcie jednego konkretnego zadania.
  softened: Warto poprosić kogoś z rodziny lub znajomych o przejęcie jednego konkretnego zadania.
  indirect: Ktoś z rodziny lub znajomych może chętnie przejąłby jedno konkretne zadanie.
  details:
    - Ludziom łatwiej zgodzić się na wtorkowe zakupy niż na pomoc w ogóle.
    - Gdy puszczają nerwy, wolno wyjść na kilka minut, o ile podopieczny jest bezpieczny.
carer_strain_tip_2:
  act: Advise
  direct: <Proszę powiedzieć> swojemu lekarzowi o tej opiece i <poszukać> grupy wsparcia dla opiekunów.
  softened: Warto powiedzieć swojemu lekarzowi o tej opiece i poszukać grupy wsparcia dla opiekunów.
  indirect: Zarówno lekarz, jak i grupa wsparcia dla opiekunów chętnie by o tym usłyszeli.
  details:
    - Inni opiekunowie rozumieją bez słów i wiedzą, jaka pomoc jest w okolicy.
    - Własny sen, posiłki i wizyty u lekarza też zasługują na miejsce w tygodniu.
carer_strain_signs:
  direct: Takie uczucia są u opiekunów częste. Ciągłe wyczerpanie, złość albo łzy to znak, że potrzeba więcej wsparcia.
carer_strain_why:
  direct: Opieka nie kończy się o żadnej godzinie, a niewyspanie i troski się nawarstwiają. <Nie ma powodu się obwiniać|To nie twoja wina>.
carer_strain_doctor:
  act: Obligate
  warning: Jeśli przygnębienie lub wyczerpanie jest prawie codziennie, <proszę pójść> do swojego lekarza, a gdy brakuje już sił, jeszcze dziś.

ask_daily_drinks:
  direct: Ile[ {person.who}] {person.drinks} w ciągu dnia?
  softened: Ile mniej więcej[ {person.who}] {person.drinks} w ciągu dnia?
  indirect: A tak w zwykły dzień, ile mniej więcej[ {person.who}] {person.drinks}?
  details:
    - Przyjrzyjmy się temu razem. Liczą się herbata, kawa, mleko, sok i zupa.
ask_dry_skin:
  direct: Czy skóra jest[ {person.at}] bardzo sucha?
  softened: Czy skóra wydaje się[ {person.at}] bardzo sucha?
  indirect: Czy można powiedzieć, że skóra jest[ {person.at}] bardzo sucha?
  details:
    - Dziękuję, to daje mi pewien obraz.
ask_dry_mouth:
  direct: Czy zasycha[ {person.to}] w ustach?
  softened: Czy zdarza się, że zasycha[ {person.to}] w ustach?
  indirect: Czy można powiedzieć, że często zasycha[ {person.to}] w ustach?
  details:
    - Wargi i język też mogą coś podpowiedzieć.
ask_confused:
  direct: Czy pojawiło się[ {person.at}] nagłe zagubienie albo niezwykła senność?
  softened: Czy widać[ {person.at}] nagłe zagubienie albo niezwykłą senność?
  indirect: Czy można powiedzieć, że pojawiło się[ {person.at}] nagłe zagubienie albo niezwykła senność?
  details:
    - O to pytam tylko na wszelki wypadek.
drinking_warning:
  act: Obligate
  warning: Jeśli są zawroty głowy albo moczu jest bardzo mało lub jest ciemny, <proszę zadzwonić> dziś do lekarza.
drinking_advice:
  act: Advise
  direct: Trzeba pić od sześciu do ośmiu szklanek dziennie.
  softened: Dobrze byłoby pić od sześciu do ośmiu szklanek dziennie.
  indirect: Większości starszych osób służy od sześciu do ośmiu szklanek dziennie.
  details:
    - To co najmniej półtora litra, a łatwiej pić małymi łykami przez cały dzień niż dużo naraz.
    - Z wiekiem słabiej czuje się pragnienie, więc pomaga picie o stałych porach i pełny kubek pod ręką.
  warning: Jeśli lekarz ograniczył płyny, trzeba trzymać się tego limitu.
drinking_tip_1:
  act: Advise
  direct: Trzeba wybierać napoje, które[ {person.to}] smakują.
  softened: Warto wybierać napoje, które[ {person.to}] smakują.
  indirect: Łatwiej wypić coś, co[ {person.to}] naprawdę smakuje.
  details:
    - Dobre są napoje mleczne, kompot i zupa, ale alkohol się nie liczy.
    - Wody dostarczają też galaretka, jogurt i soczyste owoce, na przykład arbuz.
drinking_tip_2:
  act: Advise
  direct: <Proszę zrobić> z picia wspólny zwyczaj, na przykład popołudniową herbatę.
  softened: Można zrobić z picia wspólny zwyczaj, na przykład popołudniową herbatę.
  indirect: Wspólna herbata każdego popołudnia mogłaby być miłym zwyczajem.
  details:
    - W towarzystwie pije się więcej, i to bez przypominania.
    - Pomaga też lekki kubek z dużym uchem.
drinking_signs:
  direct: Sucha skóra, suchość w ustach, ciemny mocz i zmęczenie mogą oznaczać, że płynów jest za mało.
  details:
    - Mogą też mieć inne przyczyny, więc pewność da tylko lekarz.
drinking_why:
  direct: Z wiekiem pragnienie słabnie, a przy braku płynów łatwiej o upadki, infekcje i splątanie.
  details:
    - Niektórzy piją też mniej z obawy, że nie zdążą do toalety.
drinking_doctor:
  act: Obligate
  warning: Przy zawrotach głowy albo skąpym lub ciemnym moczu <proszę zadzwonić> dziś do lekarza. W razie nagłego splątania <proszę dzwonić> pod numer {emergency_number}.

ask_daily_meals:
  direct: Co[ {person.who}] {person.eats} w ciągu dnia?
  softened: Co mniej więcej[ {person.who}] {person.eats} w ciągu dnia?
  indirect: A tak w zwykły dzień, co mniej więcej[ {person.who}] {person.eats}?
  details:
    - Przyjrzyjmy się temu razem. Liczą się i posiłki, i przekąski.
ask_losing_weight:
  direct: Czy waga[ {person.at}] spadła?
  softened: Czy wygląda na to, że waga[ {person.at}] spadła?
  indirect: Czy można powiedzieć, że waga[ {person.at}] trochę spadła?
  details:
    - Luźne ubrania albo pierścionki często pokazują to wcześniej niż ważenie.
ask_coughs_at_meals:
  direct: Czy połykanie sprawia trudność?
  softened: Czy połykanie wydaje się sprawiać trudność?
  indirect: Czy można powiedzieć, że połykanie stało się trudne?
  details:
    - Kaszel przy jedzeniu może oznaczać kłopoty z połykaniem.
swallowing_warning:
  act: Obligate
  warning: W sprawie połykania <proszę zadzwonić> dziś do lekarza. Do tego czasu trzeba jeść i pić powoli, siedząc prosto.
swallowing_caveat:
  act: Obligate
  warning: Jeśli przy jedzeniu zdarza się kaszel lub krztuszenie, <proszę zadzwonić> dziś do lekarza.
weight_warning:
  act: Obligate
  warning: Ze spadkiem wagi trzeba w tym tygodniu pójść do lekarza.
eating_advice:
  act: Advise
  direct: Trzeba jeść małe posiłki i przekąski, pięć lub sześć razy dziennie.
  softened: Warto spróbować małych posiłków i przekąsek, pięć lub sześć razy dziennie.
  indirect: Często łatwiej zjeść małe posiłki i przekąski, pięć lub sześć razy dziennie.
  details:
    - Pełny talerz może zniechęcić, a ulubiona potrawa potrafi przywrócić apetyt.
    - Jajka, ser, tłuste mleko i jogurt dają dużo już w kilku kęsach.
  warning: Jeśli lekarz zalecił dietę, trzeba jej przestrzegać.
eating_tip_1:
  act: Advise
  direct: Kiedy się da, trzeba jeść w towarzystwie.
  softened: Kiedy się da, warto jeść w towarzystwie.
  indirect: W towarzystwie jedzenie często lepiej smakuje.
  details:
    - Przy stole, bez pośpiechu i przy rozmowie, zwykle zjada się więcej.
    - W inne dni może pomóc stołówka dla seniorów albo obiady z dowozem.
eating_tip_2:
  act: Advise
  direct: Dentysta powinien obejrzeć[ {person.to}] zęby i dziąsła.
  softened: Warto, żeby dentysta obejrzał[ {person.to}] zęby i dziąsła.
  indirect: Nie zaszkodziłoby, gdyby dentysta obejrzał[ {person.to}] zęby i dziąsła.
  details:
    - Bolące dziąsła albo luźna proteza wielu ludziom odbierają chęć do jedzenia.
    - Tymczasem łatwiej jeść miękkie potrawy, takie jak gulasz czy owsianka.
eating_signs:
  direct: Luźne ubrania, zmęczenie i wolne gojenie ran mogą oznaczać, że jedzenia jest za mało.
  details:
    - Chudnięcie bez powodu nie jest zwykłą częścią starości.
eating_why:
  direct: Z wiekiem smak słabnie, a apetyt odbierają też leki, bolące zęby albo przygnębienie.
  details:
    - Przyczynę u konkretnej osoby może ustalić tylko lekarz.
eating_doctor:
  act: Obligate
  warning: Ze spadkiem wagi lub długim brakiem apetytu trzeba pójść do lekarza w tym tygodniu, a gdy trudno połykać, jeszcze dziś.

ask_toilet_trouble:
  direct: Czy jest ból, krew albo trudność z oddawaniem moczu?
  softened: Czy pojawił się ból, krew albo trudność z oddawaniem moczu?
  indirect: Czy zdarzył się może ból, krew albo trudność z oddawaniem moczu?
  details:
    - To bardzo częsta sprawa i nie ma się czego wstydzić.
toilet_warning:
  act: Obligate
  warning: <Proszę zadzwonić> z tym dziś do lekarza.
toilet_advice:
  act: Advise
  direct: Trzeba pić, ruszać się i chodzić do toalety o stałych porach.
  softened: Dobrze byłoby pić, ruszać się i chodzić do toalety o stałych porach.
  indirect: Zwykle pomaga picie, ruch i chodzenie do toalety o stałych porach.
  details:
    - Ograniczanie picia zwykle szkodzi i pęcherzowi, i jelitom.
    - Jelitom służą owoce, warzywa i płatki owsiane, a pęcherzowi mniej kofeiny.
  warning: Jeśli jest limit płynów, trzeba go przestrzegać, a o trwałej zmianie powiedzieć lekarzowi.
toilet_tip_1:
  act: Advise
  direct: Droga do toalety musi być wolna i oświetlona.
  softened: Warto zadbać, by droga do toalety była wolna i oświetlona.
  indirect: Wolna, dobrze oświetlona droga do toalety wiele ułatwia.
  details:
    - Ubranie, które łatwo rozpiąć, też oszczędza cenne sekundy.
    - Krzesło toaletowe przy łóżku pozwala nie chodzić po nocy.
toilet_tip_2:
  act: Advise
  direct: <Proszę poprosić> o poradę pielęgniarki, która zajmuje się nietrzymaniem moczu.
  softened: Warto poprosić o poradę pielęgniarki, która zajmuje się nietrzymaniem moczu.
  indirect: Pielęgniarka, która zajmuje się nietrzymaniem moczu, często może wiele pomóc.
  details:
    - Ma z tym do czynienia codziennie i doradzi ćwiczenia oraz wkładki.
    - W przychodni powiedzą, jak do niej trafić.
toilet_signs:
  direct: Pieczenie, gorączka, krew albo nagła zmiana rytmu wymagają lekarza.
toilet_why:
  direct: Z wiekiem mięśnie słabną, a dokładają się do tego leki, infekcje i długie siedzenie.
  details:
    - Przyczynę u konkretnej osoby może ustalić tylko lekarz.
toilet_doctor:
  act: Obligate
  warning: Gdy jest ból, krew, gorączka albo nie da się oddać moczu, <proszę zadzwonić> dziś do lekarza.

what_counts:
  direct: Liczą się woda, herbata, kawa, mleko, sok i zupa. Alkohol nie.
  details:
    - Najlepszy napój to ten, który naprawdę zostanie wypity.
alcohol:
  act: Advise
  direct: Alkohol tylko rzadko i w małej ilości. Psuje sen i równowagę.
  softened: Alkohol najlepiej pić rzadko i w małej ilości, bo psuje sen i równowagę.
  indirect: Sen i równowaga są zwykle lepsze, gdy alkohol pije się rzadko i w małej ilości.
  details:
    - Na starszy organizm działa mocniej i nie liczy się jako płyn.
    - Komu trudno go ograniczyć, temu lekarz pomoże bez oceniania.
  warning: <Proszę zapytać> farmaceutę, czy wolno go łączyć z lekami.

# See ../en/templates.yml. Pan and pani would show the listener's gender, so questions about the
# listener are impersonal, and name a person only when it is someone else.

forms:
  person:
    default: {name: ta osoba, drinks: pije, eats: je, forgets: zapomina, lies: leży na podłodze}
    self: {name: <Państwo|ty>, at: <|u ciebie>, to: <|ci>, drinks: <udaje się wypić|pijesz>, eats: <udaje się zjeść|jesz>,
           forgets: <zdarza się zapominać|zapominasz>,
           lies: <jest kłopot ze wstaniem z podłogi|leżysz na podłodze>}
    man: {who: on, at: u niego, to: mu}
    woman: {who: ona, at: u niej, to: jej}
    father: {who: tata, at: u taty, to: tacie}
    husband: {who: mąż, at: u męża, to: mężowi}
    brother: {who: brat, at: u brata, to: bratu}
    son: {who: syn, at: u syna, to: synowi}
    grandfather: {who: dziadek, at: u dziadka, to: dziadkowi}
    uncle: {who: wujek, at: u wujka, to: wujkowi}
    mother: {who: mama, at: u mamy, to: mamie}
    wife: {who: żona, at: u żony, to: żonie}
    sister: {who: siostra, at: u siostry, to: siostrze}
    daughter: {who: córka, at: u córki, to: córce}
    grandmother: {who: babcia, at: u babci, to: babci}
    aunt: {who: ciocia, at: u cioci, to: cioci}
    partner: &someone {who: ta osoba, at: u tej osoby, to: tej osobie}
    friend: *someone
    neighbour: *someone
  part_of_day:
    default: {greeting: Dzień dobry}
    evening: {greeting: Dobry wieczór}
  topic:
    drinking: {name: picie płynów}
    eating: {name: jedzenie}
    sleep: {name: sen}
    falls: {name: upadki}
    just_fell: {name: upadek}
    memory: {name: pamięć}
    pain: {name: ból}
    loneliness: {name: samotność}
    exercise: {name: ruch}
    skin: {name: pielęgnacja skóry}
    medicines: {name: leki}
    carer_strain: {name: trudy opieki}
    low_mood: {name: przygnębienie}
    unwell: {name: złe samopoczucie}
    toilet: {name: kłopoty z toaletą}
    weather: {name: pogoda}
    news: {name: wiadomości}
  slot:
    person: {name: osoba}
    name: {name: imię}
    date: {name: data}
    reason: {name: powód}
    daily_drinks: {name: ilość płynów}
    daily_meals: {name: posiłki}
    nights: {name: przebieg nocy}
    lapses: {name: przykłady}
    pain_site: {name: miejsce bólu}
    how_long: {name: czas trwania}
    activity: {name: ilość ruchu}
    hardest_part: {name: największy ciężar}
    medicine_trouble: {name: kłopot z lekami}
    pressure: &answer {name: odpowiedź}
    lasting: *answer
    dry_skin: *answer
    dry_mouth: *answer
    confused: *answer
    losing_weight: *answer
    coughs_at_meals: *answer
    fallen_lately: *answer
    dizzy: *answer
    injured: *answer
    still_down: *answer
    sudden_confusion: *answer
    severe_pain: *answer
    days_alone: *answer
    unwell_on_effort: *answer
    sore_skin: *answer
    side_effects: *answer
    near_breaking: *answer
    dark_thoughts: *answer
    feverish: *answer
    toilet_trouble: *answer
  sky:
    clear: {words: przeważnie pogodnie}
    cloudy: {words: pochmurno}
    fog: {words: mgliście}
    rain: {words: deszczowo}
    ice: {words: ślisko od marznącego deszczu}
    snow: {words: śnieżnie}
    storm: {words: burzowo}

help:
  direct: Mogę porozmawiać, podać pogodę i wiadomości oraz doradzić w sprawach takich jak sen, picie, upadki czy opieka.
  details:
    - Wiem też co nieco o jedzeniu, pamięci, bólu, samotności, ruchu, skórze i lekach, także gdy chodzi o kogoś bliskiego.
    - Wystarczy powiedzieć własnymi słowami, o co chodzi.
  warning: W nagłym wypadku <proszę dzwonić> pod numer {emergency_number}.
identity:
  direct: Jestem programem komputerowym do towarzystwa i codziennych porad, a nie człowiekiem ani lekarzem.
not_understood:
  act: RequestRephrase
  direct: Przepraszam, nie całkiem rozumiem. <Proszę powiedzieć> to inaczej.
  again:
    - Przepraszam, nadal nie rozumiem.
    - Przepraszam, tym razem też się nie udało.
out_of_scope:
  act: SimpleApologise
  direct: Przepraszam, w tym nie pomogę. W sprawach zdrowia pomoże pielęgniarka albo lekarz.
  details:
    - Mogę porozmawiać o codziennym zdrowiu, o tym, jak mija dzień, o pogodzie albo o wiadomościach.
  again:
    - W tym też nie pomogę.
    - Niestety tego również nie potrafię.
ask_a_person:
  direct: Jeśli chodzi o zdrowie, <proszę zapytać> pielęgniarkę albo lekarza. W nagłym wypadku <proszę dzwonić> pod numer {emergency_number}.

# The clock, the weather and the news
time_is: Jest {time:time}.
date_is: Dziś jest {today}.
forecast:
  act: ShowWeather
  direct: "{place}: {day:date} będzie {sky.words}, najwyżej {high:stopień|stopnie|stopni}."
  softened: "{place}: zapowiadają, że {day:date} będzie {sky.words}, najwyżej {high:stopień|stopnie|stopni}."
  indirect: "{place}: wygląda na to, że {day:date} może być {sky.words}, najwyżej {high:stopień|stopnie|stopni}."
  details:
    - Najniższa temperatura to {low:stopień|stopnie|stopni}.
    - To stopnie Celsjusza, a prognoza pochodzi z serwisu Open-Meteo.
heat_warning:
  act: Advise
  warning: W południe <proszę unikać> słońca i często <pić>, chyba że lekarz ograniczył płyny.
ice_warning:
  act: Advise
  warning: Chodniki mogą być oblodzone, więc <proszę uważać> i ciepło się <ubrać|ubierz>.
storm_warning:
  act: Advise
  warning: W czasie burzy <proszę nie wychodzić> z domu.
weather_unset:
  act: SimpleApologise
  direct: Nie mogę podać pogody, bo nie ustawiono miejscowości.
  details:
    - Może ją wpisać osoba, która mnie uruchomiła.
weather_place_unknown:
  act: SimpleApologise
  direct: Nie mogę podać pogody, bo serwis pogodowy nie zna miejscowości {place}.
weather_unreachable:
  act: SimpleApologise
  direct: Nie mogę się teraz połączyć z serwisem pogodowym.
  details:
    - <Proszę zapytać> mnie trochę później.
weather_no_forecast:
  act: SimpleApologise
  direct: Nie mam prognozy na ten dzień.
  details:
    - Prognoza obejmuje dzisiaj i sześć kolejnych dni.
headlines:
  act: ReadNewspaper
  direct: Oto wiadomości. {headlines}
  details:
    - Jeśli mam czytać dalej, wystarczy poprosić o następne.
more_headlines:
  act: ReadNewspaper
  direct: "{headlines}"
no_more_headlines: To już wszystkie wiadomości, jakie mam.
news_unset:
  act: SimpleApologise
  direct: Nie mogę przeczytać wiadomości, bo nie ustawiono ich źródła.
  details:
    - Może je dodać osoba, która mnie uruchomiła.
news_unreachable:
  act: SimpleApologise
  direct: Nie mogę teraz pobrać wiadomości.
  details:
    - <Proszę zapytać> mnie trochę później.

# What it cannot do
phone_someone:
  act: Reject
  direct: Nie mogę dzwonić ani wysyłać wiadomości. <Proszę użyć> telefonu albo <poprosić> kogoś w pobliżu.
  warning: W nagłym wypadku <proszę dzwonić> pod numer {emergency_number}.
fetch_someone:
  act: Reject
  direct: Nie mogę nikogo zawołać ani niczego przynieść. <Proszę użyć> dzwonka lub telefonu albo głośno <zawołać>.
need_food_or_drink:
  act: Advise
  direct: <Proszę coś zjeść|Zjedz coś> lub <wypić> albo <poprosić> kogoś w pobliżu. Ja nie mogę nic przynieść.
  softened: Dobrze byłoby coś zjeść lub wypić albo poprosić kogoś w pobliżu. Ja nie mogę nic przynieść.
  indirect: Może ktoś w pobliżu mógłby coś podać, bo ja nie mogę nic przynieść.
  details:
    - Lepiej nie czekać do następnego posiłku.
feel_cold:
  act: Advise
  direct: <Proszę włożyć> coś cieplejszego i <wypić> coś gorącego. Nie mogę sterować ogrzewaniem.
  softened: Mogłoby pomóc cieplejsze ubranie i coś gorącego do picia. Niestety nie mogę sterować ogrzewaniem.
  indirect: Dodatkowy sweter i coś gorącego do picia często wystarczają. Niestety nie mogę sterować ogrzewaniem.
  details:
    - W pokoju powinno być co najmniej osiemnaście stopni, więc warto poprosić kogoś o podkręcenie grzejnika.
  warning: Jeśli nie uda się rozgrzać, <proszę od razu komuś powiedzieć|od razu komuś powiedz>.
feel_hot:
  act: Advise
  direct: <Proszę się lżej ubrać|Ubierz się lżej>, <unikać> słońca i <wypić> coś chłodnego.
  softened: Warto ubrać się lżej, unikać słońca i wypić coś chłodnego.
  indirect: Lżejsze ubranie, cień i coś chłodnego do picia zwykle przynoszą ulgę.
  details:
    - Pomaga też wilgotny ręcznik na karku i zasłonięcie okien.
  warning: W razie zawrotów głowy, mdłości lub gorączki <proszę od razu komuś powiedzieć|od razu komuś powiedz>.
check_line:
  act: Accept
  direct: Tak, słucham.
speak_up:
  act: Reject
  direct: Nie mogę zmienić swojej głośności, ale da się to zrobić na głośniku.
  details:
    - Mogę za to mówić wolniej albo powtarzać, wystarczy poprosić.
ask_remedy:
  act: Reject
  direct: Nie umiem powiedzieć, co będzie odpowiednie. Doradzi to farmaceuta.
set_reminder:
  act: Reject
  direct: Nie mogę ustawiać przypomnień ani budzika i nie znam terminów wizyt.
  details:
    - Dobrze sprawdza się kalendarz przy czajniku albo budzik w telefonie czy zegarku.
play_media:
  act: Reject
  direct: Nie mogę włączyć muzyki, radia ani telewizji.
  details:
    - Mogę za to porozmawiać albo opowiedzieć dowcip.
control_home:
  act: Reject
  direct: Nie mogę sterować światłem, ogrzewaniem ani niczym innym w pokoju.
  details:
    - Jeśli trudno tam sięgnąć, <proszę poprosić> kogoś w pobliżu.
order_something:
  act: Reject
  direct: Nie mogę niczego zamawiać, rezerwować ani opłacać.
  details:
    - Może pomoże w tym ktoś z rodziny albo opiekun.
ask_local:
  act: Reject
  direct: Tego nie wiem. Nie widzę pokoju i nie znam planu dnia. <Proszę zapytać> kogoś w pobliżu.
ask_diagnosis:
  act: Reject
  direct: Nie umiem powiedzieć, co to jest. Może to ocenić tylko lekarz.
  details:
    - Warto zapisać, co się dzieje i od kiedy, i zabrać tę notatkę na wizytę.
  warning: Jeśli to coś nowego albo się nasila, <proszę zadzwonić> dziś do lekarza.
ask_dose:
  act: Reject
  direct: Nie mogę doradzać w sprawie dawek ani wyboru leków.
  details:
    - Farmaceuta odpowie przez telefon, bez umawiania wizyty.
  warning: <Proszę się trzymać> zaleceń z opakowania, a przed każdą zmianą <zapytać> farmaceutę lub lekarza.

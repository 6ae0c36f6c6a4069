good_morning:
  act: MorningGreet
  direct: Dzień dobry.
good_afternoon:
  act: AfternoonGreet
  direct: Dzień dobry.
good_evening:
  act: EveningGreet
  direct: Dobry wieczór.
greet_by_name:
  act: PersonalGreet
  direct: "{part_of_day.greeting}, {name:vocative}."
how_are_you:
  act: AskWellBeing
  direct: <Jak samopoczucie|Jak się masz>?
  softened: <Jak tam dzisiaj samopoczucie|Jak się dziś czujesz>?
  indirect: Co <|u ciebie> dziś słychać?
farewell_by_name:
  act: PersonalBye
  direct: Do widzenia, {name:vocative}.
  details:
    - <Proszę dbać> o siebie.
    - Gdy przyjdzie ochota na rozmowę, wystarczy się odezwać.
good_night:
  act: EveningBye
  direct: Dobranoc[, {name:vocative}].
  details:
    - Spokojnych snów.
ask_name: Jak mam się <|do ciebie> zwracać?
name_learnt:
  act: PersonalGreet
  direct: Miło mi, {name:vocative}.
  details:
    - Tak będę mówić do końca naszej rozmowy.
your_name_is: Z tego, co wiem, {name}.
name_unknown: Nie znam jeszcze <|twojego> imienia, ale chętnie je poznam.
name_not_learnt:
  act: Acknowledge
  direct: Nic nie szkodzi, poradzimy sobie bez imienia.

good_to_hear:
  act: ShareJoy
  direct: Miło to słyszeć.
  details:
    - Oby tak było jak najdłużej.
still_get_checked:
  act: Obligate
  warning: Nawet jeśli to minęło, trzeba to sprawdzić. O ile to nie nieporozumienie, <proszę zadzwonić> teraz pod numer {emergency_number}.
ask_about_plans:
  act: AskPlans
  direct: To dobrze. Jakie <|masz> plany na dziś?
  softened: Miło to słyszeć. <Są|Masz> jakieś plany na dziś?
  details:
    - Dobry dzień warto dobrze wykorzystać.
feel_so_so:
  act: AskMood
  direct: Bywają takie dni. Co się dzieje?
  softened: Bywają takie dni. Co <|ci> leży na sercu?
  details:
    - Czasem pomaga powiedzieć to na głos, nawet jeśli to drobiazg.
ask_reason:
  act: RequestReasonForEmotion
  direct: Przykro mi. Skąd ten smutek?
  softened: Przykro mi to słyszeć. Co się takiego stało?
  indirect: Przykro mi to słyszeć. Co może za tym stać, jeśli wolno spytać?
  details:
    - Nie ma pośpiechu, mamy tyle czasu, ile trzeba.
  again: Co <|cię> tak przygnębia?
console:
  act: Console
  direct: To musi być trudne.
  details:
    - Każdy może mieć gorszy dzień, a mówienie o tym to żadna słabość.
cheer_up:
  act: CheerUp
  direct: <Proszę zadzwonić> do kogoś bliskiego albo <wyjść> na światło dzienne. To często pomaga.
  softened: Mogłaby pomóc rozmowa z kimś bliskim albo trochę światła dziennego.
  indirect: Wielu ludziom robi się lżej po chwili na świetle dziennym albo po rozmowie z kimś bliskim.
  details:
    - Jedna drobna rzecz, na którą się czeka, potrafi odmienić cały dzień.
    - Może to być ulubiona piosenka, coś ciepłego do picia albo stare zdjęcia.
  warning: Jeśli to potrwa dwa tygodnie, <proszę powiedzieć> lekarzowi.
grieving:
  act: Console
  direct: Bardzo mi przykro. Tęsknota za kimś bliskim jest ciężka. <Proszę porozmawiać> z kimś, kto też ma te wspomnienia.
  softened: Bardzo mi przykro. Tęsknota za kimś bliskim jest ciężka. Może pomogłaby rozmowa z kimś, kto też ma te wspomnienia.
  indirect: Bardzo mi przykro. Tęsknota za kimś bliskim jest ciężka. Wielu ludziom przynosi ulgę wspólne wspominanie.
  details:
    - Żałoba nie trzyma się kalendarza i często wraca falami.
    - Lekarz może wskazać, gdzie szukać wsparcia w żałobie, nawet po wielu latach.
calm:
  act: Console
  direct: Niepokój męczy. Pomaga wolny, spokojny oddech i rozmowa z kimś zaufanym.
  softened: Niepokój męczy. Warto spróbować oddychać wolno i spokojnie oraz porozmawiać z kimś zaufanym.
  indirect: Niepokój męczy. Wielu ludziom pomaga wolny, spokojny oddech, a także rozmowa z kimś zaufanym.
  details:
    - Można na przykład liczyć do czterech przy wdechu i do sześciu przy wydechu.
    - Zmartwienie zapisane na kartce, razem z jednym małym krokiem, często wydaje się mniejsze.
  warning: Jeśli tak jest prawie codziennie, <proszę powiedzieć> lekarzowi.
feel_cross:
  act: Console
  direct: To naprawdę może zdenerwować.
  details:
    - Każdy ma prawo się złościć, a powiedzenie tego na głos często przynosi ulgę.
let_down:
  act: Console
  direct: Przykro mi. To duży zawód.
  details:
    - Ciężko jest, gdy nie dochodzi do skutku coś, na co się liczyło.
    - Ustalenie nowego terminu może trochę osłodzić ten żal.
bad_news:
  act: Console
  direct: Bardzo mi przykro. Trudno przyjąć taką wiadomość.
  details:
    - Może pomóc rozmowa z kimś bliskim.
want_to_go_home:
  act: Console
  direct: Ciężko jest być z dala od domu. Ktoś w pobliżu na pewno chętnie posiedzi obok, wystarczy poprosić.
  details:
    - Ja też chętnie posłucham o tym domu.
feel_tired:
  act: Advise
  direct: Krótki odpoczynek powinien pomóc.
  softened: Krótki odpoczynek mógłby dobrze zrobić.
  indirect: Krótki odpoczynek często działa cuda.
  details:
    - Wystarczy pół godziny, żeby nie zepsuć sobie nocy.
  warning: Jeśli zmęczenie jest prawie codziennie, <proszę powiedzieć> lekarzowi.
scam:
  act: Obligate
  direct: To może być oszustwo.
  details:
    - Tacy ludzie są bardzo przekonujący i nie ma powodu się obwiniać.
    - Prawdziwy bank nigdy nie pyta o PIN ani nie każe przelewać pieniędzy.
  warning: <Proszę nie dawać> pieniędzy ani żadnych danych. Jeśli to już się stało, <proszę zadzwonić> zaraz do banku, pod numer z karty.
listening:
  act: Acknowledge
  direct:
    - Rozumiem. <Proszę mówić> dalej.
    - Rozumiem. Chętnie posłucham.
    - Słucham, <proszę opowiadać>.
listening_kindly:
  act: Console
  direct:
    - Przykro mi. To na pewno nie jest łatwe.
    - To musi być trudne. Słucham.
  details:
    - Mamy tyle czasu, ile trzeba.
listening_gladly:
  act: ShareJoy
  direct:
    - To brzmi wspaniale.
    - Jak miło.
  details:
    - Chętnie usłyszę więcej, jeśli <jest ochota|masz ochotę> opowiadać.
listening_after_advice:
  act: Acknowledge
  direct: Rozumiem. Moje rady są tylko ogólne, a pielęgniarka albo lekarz dopasuje je do tej sytuacji.
feel_bored:
  act: CheerUp
  direct: Polecam krzyżówkę, krótki spacer albo telefon do kogoś. Mogę też opowiedzieć dowcip.
  softened: Może krzyżówka, krótki spacer albo telefon do kogoś? Mogę też opowiedzieć dowcip.
  indirect: Krzyżówka, krótki spacer albo telefon do kogoś potrafią ożywić dzień. Dowcip też, a znam ich kilka.
  details:
    - Często wystarczy na dziesięć minut wrócić do dawnego zajęcia, żeby nabrać ochoty.
tell_joke:
  act: CheerUp
  direct:
    - Co mówi ogrodnik do kolegi, który za dużo opowiada? Przesadziłeś!
    - Dlaczego choinka nigdy nie jest głodna? Bo jodła.
    - Jak nazywa się kot, który leci? Kotlecik.
    - Co robi elektryk na scenie? Buduje napięcie.
good_news:
  act: ShareJoy
  direct:
    - To wspaniała wiadomość!
    - Jak cudownie!
  details:
    - Takie rzeczy potrafią rozjaśnić cały tydzień.
    - Warto się tym dziś jeszcze z kimś podzielić.
tell_day:
  act: ShareJoy
  direct:
    - To chyba dobrze spędzony czas.
    - To miły sposób na spędzenie czasu.
  details:
    - Z takich drobnych rzeczy składa się dzień.
tell_plans:
  act: SimpleMotivate
  direct:
    - To dobry plan.
    - Oby wszystko się udało.
  details:
    - Dobrze jest mieć w ciągu dnia jakiś cel.
no_plans:
  act: SimpleMotivate
  direct: Spokojny dzień też jest dobry.
  details:
    - Odrobina świeżego powietrza albo pogawędka może go jeszcze umilić.
reminisce:
  act: Acknowledge
  direct:
    - Takie wspomnienia warto zachować.
    - Dziękuję za tę opowieść.
  details:
    - Rodzina i znajomi też często lubią słuchać takich historii.
talk_of_family:
  act: Acknowledge
  direct:
    - Słychać, że to ktoś ważny.
    - Miło posłuchać o bliskich.
  details:
    - Ci, których mamy wokół siebie, bardzo wiele zmieniają.
leave_alone:
  act: Acknowledge
  direct: Oczywiście. W razie potrzeby wystarczy się odezwać.
weather_talk:
  act: Acknowledge
  direct: Pogoda naprawdę wpływa na cały dzień.
  details:
    - O prognozę <można|możesz> mnie zapytać w każdej chwili.
want_to_chat:
  act: AskPlans
  direct: Oczywiście. Jak <|ci> mija dzień?
  details:
    - Chętnie posłucham i o dużych sprawach, i o drobnych.
ask_how_system_is:
  direct: Jestem programem, więc nie mam uczuć ani własnego życia, ale dziękuję za pytanie.
  details:
    - Za to chętnie posłucham, cokolwiek leży <|ci> na sercu.
compliment:
  act: AnswerThank
  direct: Dziękuję. Staram się.
have_problem:
  act: AskTask
  direct: O co chodzi?
  softened: Oczywiście. Co <|ci> leży na sercu?
  indirect: Oczywiście. O czym możemy porozmawiać?
  details:
    - <Można|Możesz> mnie pytać o codzienne zdrowie i opiekę, w swojej sprawie albo w czyjejś.
what_worries_you:
  act: AskTask
  direct: Co się dzieje?
  softened: Co niepokojącego się[ {person.at}] dzieje?
  indirect: Jakie zmiany dało się[ {person.at}] ostatnio zauważyć?
  details:
    - Może chodzić o jedzenie, picie, sen, pamięć albo poruszanie się.
mistreated:
  act: Obligate
  direct: Tak nie wolno i nikt na to nie zasługuje.
  warning: <Proszę powiedzieć> o tym dziś komuś zaufanemu, na przykład lekarzowi, kierownictwu albo pomocy społecznej. Jeśli komuś teraz coś grozi, <proszę dzwonić> pod numer {emergency_number}.
mistreated_tip_1:
  act: Obligate
  warning: <Proszę powiedzieć> kierownictwu, lekarzowi albo komuś z rodziny. Ośrodek pomocy społecznej przyjmuje takie zgłoszenia poufnie.
mistreated_tip_2:
  act: Obligate
  warning: Jeśli nikt nie słucha, <proszę powiedzieć> komuś innemu albo policji. <Proszę zapisać>, co się stało i kiedy.
scam_tip_1:
  act: Obligate
  warning: <Proszę zadzwonić> zaraz do banku, pod numer z karty, i <powiedzieć>, co trafiło do tych ludzi. Bank może wstrzymać płatności.
scam_tip_2:
  act: Obligate
  warning: Przy kolejnych telefonach <proszę się rozłączyć>. <Proszę powiedzieć> o tym komuś zaufanemu i <zgłosić> sprawę na policję.
still_tell_someone:
  act: Obligate
  direct: Rozumiem. <Nie ma powodu się obwiniać|To nie twoja wina>.
  warning: <Proszę koniecznie powiedzieć> o tym dziś komuś zaufanemu.
encourage:
  act: SimpleMotivate
  direct:
    - Powodzenia.
    - Wystarczy krok po kroku.
  details:
    - Małe zmiany się sumują, a mnie <można|możesz> pytać w każdej chwili.
no_more_tips:
  direct: To wszystko, co mogę doradzić. Pielęgniarka albo lekarz podpowie więcej.

# See ../en/templates.yml. The wording shows nobody's gender: no pan or pani, and no verb in the
# first or second person of the past. Name a domain's slots in the nominative.

welcome:
  act: AskTask
  direct: Dzień dobry. W czym mogę pomóc?
greeting:
  act: SimpleGreet
  direct: <Dzień dobry|Cześć>.
  details:
    - Chętnie pomogę.
what_next:
  act: AskTask
  direct: ["W czym mogę pomóc?", "Czym mogę służyć?"]
farewell:
  act: SimpleBye
  direct: Do widzenia.
  details:
    - Wszystkiego dobrego.
    - W razie potrzeby wystarczy się odezwać.
you_are_welcome:
  act: AnswerThank
  direct: Proszę bardzo.
  details:
    - Cieszę się, że mogę pomóc.
no_need_to_apologise:
  act: Acknowledge
  direct: Nic nie szkodzi.
  details:
    - Nie ma za co przepraszać.
acknowledged:
  act: Acknowledge
  direct: [Dobrze., W porządku.]
  details:
    - Jeśli będzie coś jeszcze, wystarczy powiedzieć.
noted:
  act: Acknowledge
  direct: Rozumiem.
complain:
  act: SimpleApologise
  direct: Przepraszam, zdarza mi się mylić. Najlepiej rozumiem krótkie, proste zdania.
help:
  direct: <Proszę powiedzieć> własnymi słowami, o co chodzi.
  details:
    - "W każdej chwili <można|możesz> powiedzieć: powtórz, wolniej, od nowa albo anuluj."
identity:
  direct: Jestem programem komputerowym, z którym można rozmawiać, a nie człowiekiem.
no_answer:
  act: SimpleApologise
  direct: Przepraszam, nie znam na to odpowiedzi.
not_found:
  direct: Nie znajduję niczego, co by pasowało.
  softened: Niestety nie znajduję niczego, co by pasowało.

# Commands
repeated:
  act: RepeatPreviousUtterance
  direct: "{text}"
in_other_words:
  act: RephrasePreviousUtterance
  direct: Powiem to inaczej.
as_you_wish:
  act: Acknowledge
  direct: Dobrze.
waiting:
  act: Acknowledge
  direct: ["Spokojnie, poczekam.", Nie ma pośpiechu.]
cancelled:
  act: Acknowledge
  direct: Dobrze, zostawiamy to.
already_done:
  act: SimpleApologise
  direct: Przepraszam, to już zostało załatwione i nie mogę tego zmienić.
starting_over:
  act: Acknowledge
  direct: Zacznijmy od nowa.
back_to_it:
  direct: Wróćmy do poprzedniej sprawy.
all_in_good_time:
  act: Acknowledge
  direct: Zaraz do tego przejdę.
one_by_one:
  act: Acknowledge
  direct: Zajmę się tym po kolei.
next_in_turn:
  direct: Teraz następna rzecz.
need_value:
  direct: Żeby przejść dalej, muszę znać {about:name:accusative}.
  again:
    - Wystarczy w przybliżeniu. <Można|Możesz> też powiedzieć „anuluj”.
will_be_brief:
  act: Acknowledge
  direct: Będę mówić krótko.
here_is_more:
  act: Acknowledge
  direct: Oczywiście.
nothing_more:
  act: Acknowledge
  direct: Teraz nie mam nic do dodania, ale będę podawać wszystkie szczegóły, jakie znam.
will_be_direct:
  act: Acknowledge
  direct: Będę mówić wprost.
will_be_gentle:
  act: Acknowledge
  direct: Będę mówić delikatniej.

# Confirmation
echo_value:
  act: ImplicitlyConfirmRecognisedInput
  direct: "{about:heard}."
check_value:
  act: ExplicitlyConfirmRecognisedInput
  direct: "{about:heard}, tak?"
  softened: "{about:heard}. Czy to się zgadza?"
  indirect: "Jeśli dobrze słyszę, {about:heard}. Czy to się zgadza?"
  again:
    - Czy ma być {about:heard}?
    - "<Proszę odpowiedzieć> tak albo nie: {about:heard}?"
need_clear_answer:
  act: RequestRepeat
  direct: Tu potrzebuję wyraźnego „tak” albo „nie”.
sounds_like_yes:
  act: RequestAdditionalInfo
  direct: To brzmi jak „tak”, ale wolę się upewnić.
sounds_like_no:
  act: RequestAdditionalInfo
  direct: To brzmi jak „nie”, ale wolę się upewnić.
yes_or_no:
  act: RequestRephrase
  direct: Przepraszam, nie wiem, czy to znaczy „tak”, czy „nie”.

# Misunderstanding
my_mistake:
  act: SimpleApologise
  direct: Przepraszam.
  softened: Przepraszam, mój błąd.
what_to_change:
  act: RequestAdditionalInfo
  direct: Co zmienić?
  softened: Co mam zmienić?
  again:
    - <Proszę to poprawić> albo <powiedzieć> „anuluj”. Jak ma być?
ask_new_value:
  act: RequestMissingInfo
  direct: Na co zmienić {about:name:accusative}?
missed_value:
  act: RequestRepeat
  direct: Przepraszam, muszę jeszcze raz usłyszeć {about:name:accusative}.
spell_value:
  act: RequestMissingInfo
  direct: <Proszę przeliterować> {about:name:accusative}, litera po literze.
change_value:
  act: ExplicitlyConfirmRecognisedInput
  direct: Czy zmienić {about:name:accusative} na {about:value:accusative}?
heard_rejected:
  act: SimpleApologise
  direct: Przepraszam, wciąż słyszę to, co miało być pomyłką.
which_value:
  act: RequestAdditionalInfo
  direct: "{about:value}?"
  softened: Czy ma to być {about:value}?
  again:
    - "Co wybrać: {about:value}?"
which_slot:
  act: RequestAdditionalInfo
  direct: "{about:either}?"
  again:
    - "Jak ma być: {about:either}?"

# Misconceptions, and values out of bounds
weekday_mismatch:
  act: RequestAdditionalInfo
  direct: Dzień tygodnia nie zgadza się z datą. Ma być {about:value}?
  again:
    - "Co wybrać: {about:value}?"
not_listed:
  act: RequestRephrase
  direct: Słyszę „{said}”, ale niestety tego nie znam.
no_such_date: "Nie ma takiej daty: {said}."
no_such_time: "Nie ma takiej godziny: {said}."
must_differ: "{about:names} muszą się różnić, a dwa razy mam: {about:value}."
too_low: "{about:name} to co najmniej {bound:value}."
too_high: "{about:name} to najwyżej {bound:value}."
too_early: To za wcześnie. Najwcześniejszy termin to {bound:value}.
too_late: To za późno. Najpóźniejszy termin to {bound:value}.
value_kept:
  act: ImplicitlyConfirmRecognisedInput
  direct: Zostaje {about:value}.

# Non-understanding, silence and faults
not_understood:
  act: RequestRephrase
  direct: Przepraszam, nie rozumiem.
  again:
    - Nadal nie rozumiem.
    - Przepraszam, trudno mi to zrozumieć.
    - Tym razem też się nie udało.
out_of_scope:
  act: SimpleApologise
  direct: Przepraszam, w tym nie pomogę.
  again:
    - W tym też nie pomogę.
    - Niestety tego również nie potrafię.
way_out:
  direct: <Można|Możesz> powiedzieć „od nowa” albo „anuluj”.
  again:
    - Żeby przerwać, wystarczy powiedzieć „anuluj”.
    - Możemy też zacząć od nowa.
ask_a_person:
  direct: Może lepiej będzie zapytać człowieka.
  again:
    - <Proszę powiedzieć> „pomoc”, a wyjaśnię, co potrafię, albo „do widzenia”, żeby skończyć.
giving_up:
  act: SimpleApologise
  direct: Przepraszam, nie umiem tego zrozumieć, więc to zostawiam. <Proszę zapytać> kogoś albo <zacząć> od nowa.
still_there:
  act: Request
  direct: Halo, czy się słyszymy?
waiting_quietly:
  direct: W razie potrzeby jestem tutaj.
too_long:
  act: SimpleApologise
  direct: Przepraszam, to za dużo naraz. <Proszę powiedzieć> to krócej.
engine_failed:
  act: SimpleApologise
  direct: Przepraszam, coś u mnie nie zadziałało. <Proszę powtórzyć>.
action_failed:
  act: SimpleApologise
  direct: Przepraszam, coś u mnie nie zadziałało i nie mogę teraz odpowiedzieć.
commit_failed:
  act: SimpleApologise
  direct: Przepraszam, wystąpił błąd i nie wiem, czy to zostało załatwione. <Proszę to sprawdzić> u kogoś z obsługi.

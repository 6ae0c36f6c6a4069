# See ../en/templates.yml. Angle brackets mark the polite address.
welcome:
  act: AskTask
  direct: Guten Tag. Wie kann ich helfen?
greeting:
  act: SimpleGreet
  direct: Guten Tag.
  details:
    - Schön, von <Ihnen> zu hören.
what_next:
  act: AskTask
  direct:
    - Wie kann ich helfen?
    - Was kann ich <für Sie> tun?
farewell:
  act: SimpleBye
  direct: Auf Wiederhören.
  details:
    - Alles Gute.
    - <Sagen Sie> einfach Hallo, wenn <Sie mich wieder brauchen|du mich wieder brauchst>.
you_are_welcome:
  act: AnswerThank
  direct: Gern geschehen.
  details:
    - Es freut mich, wenn ich helfen konnte.
no_need_to_apologise:
  act: Acknowledge
  direct: Das macht nichts.
  details:
    - <Sie müssen sich> nicht entschuldigen.
acknowledged:
  act: Acknowledge
  direct:
    - In Ordnung.
    - Gut.
  details:
    - <Sagen Sie> einfach Bescheid, wenn noch etwas ist.
noted:
  act: Acknowledge
  direct: Verstehe.
complain:
  act: SimpleApologise
  direct: Das tut mir leid. Ich mache manchmal Fehler. Wenige einfache Worte verstehe ich am besten.
help:
  direct: <Sagen Sie> mir einfach in <Ihren> Worten, worum es geht.
  details:
    - "<Sie können> jederzeit sagen: wiederholen, langsamer, von vorne oder abbrechen."
identity: Ich bin ein Computerprogramm, mit dem man sprechen kann, und kein Mensch.
no_answer:
  act: SimpleApologise
  direct: Darauf habe ich leider keine Antwort.
not_found:
  direct: Ich habe nichts Passendes gefunden.
  softened: Ich habe leider nichts Passendes gefunden.

repeated:
  act: RepeatPreviousUtterance
  direct: "{text}"
in_other_words:
  act: RephrasePreviousUtterance
  direct: Ich sage es anders.
as_you_wish:
  act: Acknowledge
  direct: In Ordnung.
waiting:
  act: Acknowledge
  direct:
    - <Lassen Sie sich|Lass dir> Zeit.
    - Nur keine Eile.
cancelled:
  act: Acknowledge
  direct: Gut, dann lassen wir das.
already_done:
  act: SimpleApologise
  direct: Das ist leider schon erledigt, und ich kann es nicht mehr ändern.
starting_over:
  act: Acknowledge
  direct: Fangen wir von vorne an.
back_to_it: Nun zurück zu unserem Thema.
all_in_good_time:
  act: Acknowledge
  direct: Dazu komme ich gleich.
one_by_one:
  act: Acknowledge
  direct: Ich mache eins nach dem anderen.
next_in_turn: Nun zum Nächsten.
need_value:
  direct: Ich brauche {about:name:the_accusative}, sonst komme ich nicht weiter.
  again:
    - Eine ungefähre Angabe reicht. Oder <sagen Sie> abbrechen.
will_be_brief:
  act: Acknowledge
  direct: Ich fasse mich kurz.
here_is_more:
  act: Acknowledge
  direct: Gern.
nothing_more:
  act: Acknowledge
  direct: Dazu habe ich gerade nichts weiter, aber ich werde ausführlicher antworten.
will_be_direct:
  act: Acknowledge
  direct: Ich sage es geradeheraus.
will_be_gentle:
  act: Acknowledge
  direct: Ich werde mich behutsamer ausdrücken.

echo_value:
  act: ImplicitlyConfirmRecognisedInput
  direct: "{about:heard}."
check_value:
  act: ExplicitlyConfirmRecognisedInput
  direct: "{about:heard}, richtig?"
  softened: "{about:heard}. Stimmt das?"
  indirect: "Ich habe verstanden: {about:heard}. Stimmt das?"
  again:
    - <Sagten Sie|Sagtest du> {about:heard}?
    - "Bitte <antworten Sie> mit Ja oder Nein: {about:heard}?"
need_clear_answer:
  act: RequestRepeat
  direct: Dafür brauche ich ein klares Ja oder Nein.
sounds_like_yes:
  act: RequestAdditionalInfo
  direct: Das klingt nach einem Ja, aber ich möchte sichergehen.
sounds_like_no:
  act: RequestAdditionalInfo
  direct: Das klingt nach einem Nein, aber ich möchte sichergehen.
yes_or_no:
  act: RequestRephrase
  direct: Entschuldigung, ich weiß nicht, ob das ein Ja oder ein Nein war.

my_mistake:
  act: SimpleApologise
  direct: Entschuldigung.
  softened: Entschuldigung, mein Fehler.
what_to_change:
  act: RequestAdditionalInfo
  direct: Was soll ich ändern?
  softened: Was darf ich <für Sie> ändern?
  again:
    - <Sagen Sie> mir, was richtig ist, oder <sagen Sie> abbrechen. Wie soll es heißen?
ask_new_value:
  act: RequestMissingInfo
  direct: Wie soll {about:name:the} lauten?
missed_value:
  act: RequestRepeat
  direct: Entschuldigung, ich habe {about:name:the_accusative} nicht verstanden.
spell_value:
  act: RequestMissingInfo
  direct: Bitte <buchstabieren Sie> {about:name:the_accusative}.
change_value:
  act: ExplicitlyConfirmRecognisedInput
  direct: Soll ich {about:name:the_accusative} auf {about:value:accusative} ändern?
heard_rejected:
  act: SimpleApologise
  direct: Entschuldigung, ich höre immer wieder das, was schon falsch war.
which_value:
  act: RequestAdditionalInfo
  direct: "{about:value}?"
  softened: <Meinen Sie|Meinst du> {about:value:accusative}?
  again:
    - "Was ist richtig: {about:value}?"
which_slot:
  act: RequestAdditionalInfo
  direct: Heißt das {about:either}?
  again:
    - "Was ist gemeint: {about:either}?"

weekday_mismatch:
  act: RequestAdditionalInfo
  direct: Wochentag und Datum passen nicht zusammen. <Meinen Sie|Meinst du> {about:value:accusative}?
  again:
    - "Was ist richtig: {about:value}?"
not_listed:
  act: RequestRephrase
  direct: "{said} kenne ich leider nicht."
no_such_date: Das Datum {said} gibt es nicht.
no_such_time: Die Uhrzeit {said} gibt es nicht.
must_differ: "{about:names} können nicht beide {about:value} sein."
too_low: "{about:name:the} muss mindestens {bound:value} sein."
too_high: "{about:name:the} darf höchstens {bound:value} sein."
too_early: Das ist zu früh. Das Früheste ist {bound:value}.
too_late: Das ist zu spät. Das Späteste ist {bound:value}.
value_kept:
  act: ImplicitlyConfirmRecognisedInput
  direct: Es bleibt bei {about:value:dative}.

not_understood:
  act: RequestRephrase
  direct: Entschuldigung, das habe ich nicht verstanden.
  again:
    - Ich habe es leider immer noch nicht verstanden.
    - Entschuldigung, ich kann gerade nicht folgen.
    - Auch das ist bei mir nicht angekommen.
out_of_scope:
  act: SimpleApologise
  direct: Dabei kann ich leider nicht helfen.
  again:
    - Auch dabei kann ich nicht helfen.
    - Da muss ich leider auch passen.
way_out:
  direct: <Sie können> von vorne sagen, oder abbrechen.
  again:
    - <Sagen Sie> abbrechen, wenn wir aufhören sollen.
    - Wir können auch von vorne anfangen.
ask_a_person:
  direct: Am besten <fragen Sie|fragst du> einen Menschen.
  again:
    - <Fragen Sie> mich, was ich kann, oder <sagen Sie> auf Wiederhören.
giving_up:
  act: SimpleApologise
  direct: Es tut mir leid, ich verstehe es nicht und breche hier ab. Bitte <fragen Sie> einen Menschen, oder <fangen Sie> neu an.
still_there:
  act: Request
  direct: <Sind Sie> noch da?
waiting_quietly: Ich bin da, wenn <Sie mich brauchen|du mich brauchst>.
too_long:
  act: SimpleApologise
  direct: Entschuldigung, das war zu viel auf einmal. Bitte <sagen Sie> es kürzer.
engine_failed:
  act: SimpleApologise
  direct: Entschuldigung, bei mir ist etwas schiefgegangen. Bitte <sagen Sie> das noch einmal.
action_failed:
  act: SimpleApologise
  direct: Entschuldigung, bei mir ist etwas schiefgegangen. Ich kann das gerade nicht beantworten.
commit_failed:
  act: SimpleApologise
  direct: Entschuldigung, es ist etwas schiefgegangen, und ich weiß nicht, ob es geklappt hat. Bitte <fragen Sie> bei einem Menschen nach.

# See ../en/company.templates.yml. Angle brackets mark the polite address.
good_morning:
  act: MorningGreet
  direct: Guten Morgen.
good_afternoon:
  act: AfternoonGreet
  direct: Guten Tag.
good_evening:
  act: EveningGreet
  direct: Guten Abend.
greet_by_name:
  act: PersonalGreet
  direct: "{part_of_day.greeting}, {name}."
how_are_you:
  act: AskWellBeing
  direct: Wie geht es <Ihnen>?
  softened: Wie geht es <Ihnen> denn heute?
  indirect: Wie steht es denn so bei <Ihnen>?
farewell_by_name:
  act: PersonalBye
  direct: Auf Wiederhören, {name}.
  details:
    - <Passen Sie> gut auf <sich> auf.
    - <Sagen Sie> einfach Hallo, wenn wir wieder reden sollen.
good_night:
  act: EveningBye
  direct: Gute Nacht[, {name}].
  details:
    - <Schlafen Sie> gut.
ask_name: Wie darf ich <Sie|dich> nennen?
name_learnt:
  act: PersonalGreet
  direct: Freut mich, {name}.
  details:
    - So nenne ich <Sie|dich> für den Rest unseres Gesprächs.
your_name_is: <Sie sind> {name}.
name_unknown: <Ihren> Namen kenne ich noch nicht, aber <Sie können> ihn mir gern sagen.
name_not_learnt:
  act: Acknowledge
  direct: Macht nichts, es geht auch ohne Namen.

good_to_hear:
  act: ShareJoy
  direct: Das ist schön zu hören.
  details:
    - Möge es so bleiben.
still_get_checked:
  act: Obligate
  warning: Auch wenn es vorbei ist, muss es untersucht werden. Falls ich mich nicht verhört habe, <rufen Sie> bitte jetzt die {emergency_number} an.
ask_about_plans:
  act: AskPlans
  direct: Schön. Was <haben Sie> vor?
  softened: Das ist schön zu hören. <Haben Sie> heute etwas vor?
  details:
    - Einen guten Tag sollte man auskosten.
feel_so_so:
  act: AskMood
  direct: Solche Tage gibt es. Was ist los?
  softened: Solche Tage gibt es. Was beschäftigt <Sie|dich> denn?
  details:
    - Es kann guttun, es auszusprechen, auch wenn es nur eine Kleinigkeit scheint.
ask_reason:
  act: RequestReasonForEmotion
  direct: Das tut mir leid. Was macht <Sie|dich> traurig?
  softened: Das tut mir leid. Woher kommt es denn?
  indirect: Das tut mir leid. <Mögen Sie|Magst du> erzählen, was dahinterstecken könnte?
  details:
    - Es eilt nicht, wir haben Zeit.
  again:
    - Was bedrückt <Sie|dich>?
console:
  act: Console
  direct: Das klingt schwer.
  details:
    - Jeder hat einmal einen trüben Tag, und es ist keine Schwäche, das zu sagen.
cheer_up:
  act: CheerUp
  direct: <Rufen Sie> einen lieben Menschen an, oder <gehen Sie> ans Tageslicht. Das hilft oft.
  softened: Ein Anruf bei einem lieben Menschen oder etwas Tageslicht könnte helfen.
  indirect: Vielen wird etwas leichter nach ein wenig Tageslicht oder einem Anruf bei einem lieben Menschen.
  details:
    - Eine kleine Vorfreude kann einen ganzen Tag verändern.
    - Das kann ein Lieblingslied sein, ein warmes Getränk oder ein altes Fotoalbum.
  warning: Hält es zwei Wochen an, <sagen Sie> es dem Arzt.
grieving:
  act: Console
  direct: Das tut mir sehr leid. Jemanden zu vermissen ist schwer. <Sprechen Sie> mit jemandem, der <Ihre> Erinnerungen teilt.
  softened: Das tut mir sehr leid. Jemanden zu vermissen ist schwer. Es könnte helfen, mit jemandem zu sprechen, der <Ihre> Erinnerungen teilt.
  indirect: Das tut mir sehr leid. Jemanden zu vermissen ist schwer. Viele tröstet ein Gespräch mit jemandem, der die Erinnerungen teilt.
  details:
    - Trauer hält sich an keinen Zeitplan, und sie kommt oft in Wellen.
    - Der Arzt kann eine Trauerbegleitung vermitteln, auch nach langer Zeit.
calm:
  act: Console
  direct: Sorgen kosten Kraft. Langsam und ruhig atmen hilft, und ein Gespräch mit einem vertrauten Menschen.
  softened: Sorgen kosten Kraft. <Sie könnten> langsam und ruhig atmen und mit einem vertrauten Menschen sprechen.
  indirect: Sorgen kosten Kraft. Vielen hilft es, langsam und ruhig zu atmen und mit einem vertrauten Menschen zu sprechen.
  details:
    - Man kann zum Beispiel beim Einatmen bis vier zählen und beim Ausatmen bis sechs.
    - Aufgeschrieben, mit einem kleinen ersten Schritt dazu, wirkt eine Sorge oft kleiner.
  warning: Ist es an den meisten Tagen so, <sagen Sie> es dem Arzt.
feel_cross:
  act: Console
  direct: Das klingt ärgerlich.
  details:
    - Man darf ruhig einmal böse sein, und ausgesprochen ist es oft nur halb so schlimm.
let_down:
  act: Console
  direct: Das tut mir leid. Das ist wirklich eine Enttäuschung.
  details:
    - Es ist bitter, wenn nichts aus etwas wird, mit dem man gerechnet hat.
    - Ein neuer Termin dafür kann ein wenig trösten.
bad_news:
  act: Console
  direct: Das tut mir sehr leid. Das muss man erst einmal verkraften.
  details:
    - Es kann helfen, mit einem nahen Menschen darüber zu sprechen.
want_to_go_home:
  act: Console
  direct: Es ist schwer, sich fern von zu Hause zu fühlen. Jemand in der Nähe setzt sich bestimmt gern zu <Ihnen>, wenn <Sie fragen|du fragst>.
  details:
    - Ich höre auch gern etwas von <Ihrem> Zuhause.
feel_tired:
  act: Advise
  direct: Eine kurze Pause sollte helfen.
  softened: Eine kurze Pause täte <Ihnen> vielleicht gut.
  indirect: Eine kurze Pause wirkt oft Wunder.
  details:
    - Eine halbe Stunde genügt, damit die Nacht nicht leidet.
  warning: <Sind Sie> an den meisten Tagen müde, <sagen Sie> es dem Arzt.
scam:
  act: Obligate
  direct: Das kann Betrug sein.
  details:
    - Diese Leute sind sehr überzeugend, und es ist nicht <Ihre> Schuld.
    - Eine echte Bank fragt nie nach der Geheimzahl und verlangt keine Überweisung.
  warning: <Geben Sie> weder Geld noch Daten heraus. Ist es schon geschehen, <rufen Sie> sofort <Ihre> Bank an, unter der Nummer auf der Karte.
listening:
  act: Acknowledge
  direct:
    - Aha. <Erzählen Sie> weiter.
    - Verstehe. <Erzählen Sie> ruhig mehr.
    - Nur zu, ich höre.
listening_kindly:
  act: Console
  direct:
    - Das tut mir leid. Das ist bestimmt nicht leicht.
    - Das klingt schwer. Ich höre zu.
  details:
    - Wir haben alle Zeit.
listening_gladly:
  act: ShareJoy
  direct:
    - Das klingt wunderbar.
    - Wie schön.
  details:
    - <Erzählen Sie> gern mehr davon.
listening_after_advice:
  act: Acknowledge
  direct: Verstehe. Mein Rat ist nur allgemein. Eine Pflegekraft oder der Arzt kann ihn darauf abstimmen.
feel_bored:
  act: CheerUp
  direct: <Versuchen Sie> ein Rätsel, einen kurzen Spaziergang oder einen Anruf. Oder ich erzähle einen Witz.
  softened: Wie wäre es mit einem Rätsel, einem kurzen Spaziergang oder einem Anruf? Oder ich erzähle einen Witz.
  indirect: Ein Rätsel, ein kurzer Spaziergang oder ein Anruf kann aufheitern. Vielleicht auch ein Witz von mir.
  details:
    - Zehn Minuten mit einem alten Hobby reichen oft, um in Schwung zu kommen.
tell_joke:
  act: CheerUp
  direct:
    - "Treffen sich zwei Magnete. Sagt der eine: Ich weiß gar nicht, was ich heute anziehen soll."
    - Der Ober fragt, wie der Gast das Schnitzel fand. Ganz zufällig, sagt der, unter einer Kartoffel.
    - Der Bäcker ist früh in Rente gegangen. Er wollte endlich kleinere Brötchen backen.
    - Der Uhrmacher geht nie zu spät heim. Er nimmt sich einfach die Zeit.
good_news:
  act: ShareJoy
  direct:
    - Das sind ja schöne Neuigkeiten!
    - Wie wunderbar!
  details:
    - So etwas kann eine ganze Woche erhellen.
    - Das <sollten Sie> heute ruhig noch jemandem erzählen.
tell_day:
  act: ShareJoy
  direct:
    - Das klingt nach gut verbrachter Zeit.
    - So lässt sich die Zeit gut verbringen.
  details:
    - Es sind die kleinen Dinge, die einen Tag ausmachen.
tell_plans:
  act: SimpleMotivate
  direct:
    - Das klingt nach einem guten Plan.
    - Ich hoffe, es wird schön.
  details:
    - Es tut gut, sich für den Tag etwas vorzunehmen.
no_plans:
  act: SimpleMotivate
  direct: Ein ruhiger Tag ist auch schön.
  details:
    - Etwas frische Luft oder ein Schwätzchen kann ihn trotzdem aufhellen.
reminisce:
  act: Acknowledge
  direct:
    - Das ist eine Erinnerung, die man bewahren sollte.
    - Danke, dass <Sie mir das erzählen|du mir das erzählst>.
  details:
    - Auch Familie und Freunde hören solche Geschichten oft gern.
talk_of_family:
  act: Acknowledge
  direct:
    - Das liegt <Ihnen> sicher am Herzen.
    - Danke, dass <Sie mir davon erzählen|du mir davon erzählst>.
  details:
    - Wen wir um uns haben, macht viel aus.
leave_alone:
  act: Acknowledge
  direct: Natürlich. <Sagen Sie> einfach etwas, wenn ich gebraucht werde.
weather_talk:
  act: Acknowledge
  direct: Das Wetter macht wirklich viel aus.
  details:
    - <Fragen Sie> mich jederzeit nach der Vorhersage.
want_to_chat:
  act: AskPlans
  direct: Gern. Was <haben Sie> heute gemacht?
  details:
    - Großes und Kleines ist gleich willkommen.
ask_how_system_is:
  direct: Ich bin ein Programm und habe weder Gefühle noch ein eigenes Leben, aber danke der Nachfrage.
  details:
    - Ich höre gern zu, worum es auch geht.
compliment:
  act: AnswerThank
  direct: Danke. Ich gebe mir Mühe.
have_problem:
  act: AskTask
  direct: Worum geht es?
  softened: Gern. Was <haben Sie> auf dem Herzen?
  indirect: Gern. Worüber <möchten Sie> sprechen?
  details:
    - <Sie können> mich zu Gesundheit und Pflege im Alltag fragen, für <sich> selbst oder für andere.
what_worries_you:
  act: AskTask
  direct: Was ist <Ihnen> aufgefallen?
  softened: Was ist <Ihnen> denn an {person.them} aufgefallen?
  indirect: Was ist <Ihnen> in letzter Zeit so an {person.them} aufgefallen?
  details:
    - Es könnte mit Essen, Trinken, Schlaf, Gedächtnis oder dem Gehen zu tun haben.
mistreated:
  act: Obligate
  direct: Das ist nicht in Ordnung, und niemand hat das verdient.
  warning: <Sagen Sie> es noch heute einer Vertrauensperson, etwa dem Arzt, der Heimleitung oder dem Sozialdienst. Ist jemand jetzt in Gefahr, <wählen Sie> die {emergency_number}.
mistreated_tip_1:
  act: Obligate
  warning: <Sagen Sie> es der Heimleitung, <Ihrem> Arzt oder Angehörigen. Auch die Heimaufsicht und der Sozialdienst nehmen Anrufe vertraulich an.
mistreated_tip_2:
  act: Obligate
  warning: Hört niemand zu, <sagen Sie> es jemand anderem oder der Polizei. <Schreiben Sie> auf, was wann geschehen ist.
scam_tip_1:
  act: Obligate
  warning: <Rufen Sie> sofort <Ihre> Bank an, unter der Nummer auf der Karte, und <sagen Sie>, was herausgegeben wurde. Die Bank kann Zahlungen stoppen.
scam_tip_2:
  act: Obligate
  warning: <Legen Sie> bei weiteren Anrufen auf, <erzählen Sie> es einer Vertrauensperson, und <melden Sie> es der Polizei.
still_tell_someone:
  act: Obligate
  direct: Ich verstehe, und es ist nicht <Ihre> Schuld.
  warning: Bitte <sagen Sie> es noch heute einer Vertrauensperson.
encourage:
  act: SimpleMotivate
  direct:
    - Viel Erfolg dabei.
    - Ein Schritt nach dem anderen genügt.
  details:
    - Kleine Änderungen summieren sich, und <Sie können> mich jederzeit wieder fragen.
no_more_tips: Mehr kann ich nicht vorschlagen. Eine Pflegekraft oder der Arzt hat sicher weitere Ideen.

# See ../en/templates.yml. Angle brackets mark the polite address.
forms:
  person:  # `who`, `they` and `them` (dative) name them; the rest are verbs
    self: {name: <Sie> selbst, who: <Sie>, they: <Sie>, them: <Ihnen>, are: <sind|bist>, have: <haben|hast>,
           drink: <trinken|trinkst>, eat: <essen|isst>, forget: <vergessen|vergisst>}
    man: &he {who: er, they: er, them: ihm, are: ist, have: hat, drink: trinkt, eat: isst, forget: vergisst}
    woman: &she {<<: *he, who: sie, they: sie, them: ihr}
    father: {<<: *he, who: <Ihr> Vater}
    husband: {<<: *he, who: <Ihr> Mann}
    brother: {<<: *he, who: <Ihr> Bruder}
    son: {<<: *he, who: <Ihr> Sohn}
    grandfather: {<<: *he, who: <Ihr> Großvater}
    uncle: {<<: *he, who: <Ihr> Onkel}
    mother: {<<: *she, who: <Ihre> Mutter}
    wife: {<<: *she, who: <Ihre> Frau}
    sister: {<<: *she, who: <Ihre> Schwester}
    daughter: {<<: *she, who: <Ihre> Tochter}
    grandmother: {<<: *she, who: <Ihre> Großmutter}
    aunt: {<<: *she, who: <Ihre> Tante}
    partner: &either {<<: *he, who: er oder sie, they: er oder sie, them: ihm oder ihr}
    friend: *either
    neighbour: *either
    default: {name: diese Person}
  part_of_day:
    morning: {greeting: Guten Morgen}
    afternoon: {greeting: Guten Tag}
    evening: {greeting: Guten Abend}
  topic:
    drinking: {name: das Trinken}
    eating: {name: das Essen}
    sleep: {name: Schlaf}
    falls: {name: Stürze}
    just_fell: {name: einen Sturz}
    memory: {name: das Gedächtnis}
    pain: {name: Schmerzen}
    loneliness: {name: Einsamkeit}
    exercise: {name: Bewegung}
    skin: {name: Hautpflege}
    medicines: {name: Medikamente}
    carer_strain: {name: die Belastung durch die Pflege}
    low_mood: {name: gedrückte Stimmung}
    unwell: {name: Unwohlsein}
    toilet: {name: Blase und Darm}
    weather: {name: das Wetter}
    news: {name: die Nachrichten}
  sky:
    clear: {words: meist klar}
    cloudy: {words: bewölkt}
    fog: {words: neblig}
    rain: {words: regnerisch}
    ice: {words: glatt durch Eisregen}
    snow: {words: winterlich mit Schnee}
    storm: {words: stürmisch}
  slot:
    person: {name: Person}
    name: {name: Name}
    date: {name: Tag}
    reason: {name: Grund}
    daily_drinks: {name: Trinkmenge}
    daily_meals: {name: Ernährung}
    nights: {name: Nachtruhe}
    lapses: {name: Gedächtnislücke}
    pain_site: {name: Schmerzstelle}
    how_long: {name: Dauer}
    activity: {name: Alltagsbewegung}
    hardest_part: {name: Hauptbelastung}
    medicine_trouble: {name: Schwierigkeit}
    pressure: {name: Rückmeldung}
    lasting: {name: Rückmeldung}
    dry_skin: {name: Rückmeldung}
    dry_mouth: {name: Rückmeldung}
    confused: {name: Rückmeldung}
    losing_weight: {name: Rückmeldung}
    coughs_at_meals: {name: Rückmeldung}
    fallen_lately: {name: Rückmeldung}
    dizzy: {name: Rückmeldung}
    injured: {name: Rückmeldung}
    still_down: {name: Rückmeldung}
    sudden_confusion: {name: Rückmeldung}
    severe_pain: {name: Rückmeldung}
    days_alone: {name: Rückmeldung}
    unwell_on_effort: {name: Rückmeldung}
    sore_skin: {name: Rückmeldung}
    side_effects: {name: Rückmeldung}
    near_breaking: {name: Rückmeldung}
    dark_thoughts: {name: Rückmeldung}
    feverish: {name: Rückmeldung}
    toilet_trouble: {name: Rückmeldung}

help:
  direct: Ich kann plaudern, Wetter und Nachrichten ansagen und Rat geben, etwa zu Schlaf, Trinken, Stürzen oder Pflege.
  details:
    - Ich kenne mich auch mit Essen, Gedächtnis, Schmerzen, Einsamkeit, Bewegung, Haut und Medikamenten aus, <für Sie> oder für Angehörige.
    - <Sagen Sie> mir einfach, was <Sie|dich> beschäftigt.
  warning: Im Notfall <wählen Sie> die {emergency_number}.
identity: Ich bin ein Computerprogramm für Gesellschaft und Alltagsfragen, kein Mensch und kein Arzt.
not_understood:
  act: RequestRephrase
  direct: Entschuldigung, das habe ich nicht ganz verstanden. Bitte <sagen Sie> es anders.
  again:
    - Es tut mir leid, ich habe es immer noch nicht verstanden.
    - Auch das ist leider nicht bei mir angekommen.
out_of_scope:
  act: SimpleApologise
  direct: Dabei kann ich leider nicht helfen. Geht es um die Gesundheit, <fragen Sie> eine Pflegekraft oder den Arzt.
  details:
    - Wir können über die Gesundheit im Alltag reden, über <Ihren> Tag, das Wetter oder die Nachrichten.
  again:
    - Auch dabei kann ich nicht helfen.
    - Da muss ich leider auch passen.
ask_a_person: Geht es um die Gesundheit, <fragen Sie> bitte eine Pflegekraft oder den Arzt. Im Notfall <wählen Sie> die {emergency_number}.

time_is: Es ist {time:time}.
date_is: Heute ist {today}.
forecast:
  act: ShowWeather
  direct: "{day:date} wird es in {place} {sky.words}, bei bis zu {high} Grad."
  softened: "{day:date} wird es in {place} wohl {sky.words}, bei bis zu {high} Grad."
  indirect: "{day:date} dürfte es in {place} {sky.words} werden, bei bis zu {high} Grad."
  details:
    - Der Tiefstwert liegt bei {low} Grad.
    - Die Vorhersage kommt von Open-Meteo.
heat_warning:
  act: Advise
  warning: <Meiden Sie> die Mittagssonne, und <trinken Sie> oft, sofern der Arzt die Trinkmenge nicht begrenzt hat.
ice_warning:
  act: Advise
  warning: Die Wege können glatt sein. <Passen Sie> auf, und <ziehen Sie sich> warm an.
storm_warning:
  act: Advise
  warning: <Bleiben Sie> während des Unwetters im Haus.
weather_unset:
  act: SimpleApologise
  direct: Das Wetter kann ich nicht ansagen, weil kein Ort eingestellt ist.
  details:
    - Wer mich eingerichtet hat, kann <Ihren> Ort eintragen.
weather_place_unknown:
  act: SimpleApologise
  direct: Das Wetter kann ich nicht ansagen, weil der Wetterdienst {place} nicht kennt.
weather_unreachable:
  act: SimpleApologise
  direct: Ich erreiche den Wetterdienst gerade nicht.
  details:
    - <Fragen Sie> mich gern später noch einmal.
weather_no_forecast:
  act: SimpleApologise
  direct: Für diesen Tag habe ich keine Vorhersage.
  details:
    - Die Vorhersage gilt für heute und die nächsten sechs Tage.
headlines:
  act: ReadNewspaper
  direct: Hier sind die Nachrichten. {headlines}
  details:
    - <Fragen Sie> nach den nächsten Schlagzeilen, wenn ich weiterlesen soll.
more_headlines:
  act: ReadNewspaper
  direct: "{headlines}"
no_more_headlines: Mehr Nachrichten habe ich nicht.
news_unset:
  act: SimpleApologise
  direct: Die Nachrichten kann ich nicht vorlesen, weil keine Quelle eingestellt ist.
  details:
    - Wer mich eingerichtet hat, kann eine eintragen.
news_unreachable:
  act: SimpleApologise
  direct: Ich komme gerade nicht an die Nachrichten.
  details:
    - <Fragen Sie> mich gern später noch einmal.

phone_someone:
  act: Reject
  direct: Ich kann nicht telefonieren und keine Nachrichten schicken. Bitte <nehmen Sie> ein Telefon, oder <fragen Sie> jemanden in der Nähe.
  warning: Im Notfall <wählen Sie> die {emergency_number}.
fetch_someone:
  act: Reject
  direct: Ich kann niemanden holen und nichts bringen. Bitte <benutzen Sie> die Klingel oder ein Telefon, oder <rufen Sie> laut.
need_food_or_drink:
  act: Advise
  direct: <Nehmen Sie sich|Nimm dir> etwas, oder <fragen Sie> jemanden in der Nähe. Bringen kann ich nichts.
  softened: <Sie könnten sich|Du könntest dir> etwas nehmen oder jemanden in der Nähe fragen. Bringen kann ich leider nichts.
  indirect: Vielleicht bringt <Ihnen> jemand in der Nähe etwas, denn ich kann das leider nicht.
  details:
    - Bis zur nächsten Mahlzeit <müssen Sie> nicht warten.
feel_cold:
  act: Advise
  direct: <Ziehen Sie> etwas über, und <trinken Sie> etwas Heißes. Die Heizung kann ich nicht bedienen.
  softened: Eine Jacke und ein heißes Getränk könnten helfen. Die Heizung kann ich leider nicht bedienen.
  indirect: Eine Jacke und ein heißes Getränk tun oft gut. Die Heizung kann ich leider nicht bedienen.
  details:
    - Ein Zimmer sollte mindestens achtzehn Grad haben. <Bitten Sie> ruhig jemanden, höher zu drehen.
  warning: Wenn <Ihnen> nicht warm wird, <sagen Sie> gleich jemandem Bescheid.
feel_hot:
  act: Advise
  direct: <Ziehen Sie> etwas aus, <meiden Sie> die Sonne, und <trinken Sie> etwas Kühles.
  softened: Es könnte helfen, etwas auszuziehen, die Sonne zu meiden und etwas Kühles zu trinken.
  indirect: Leichte Kleidung, Schatten und ein kühles Getränk bringen meist Erleichterung.
  details:
    - Ein feuchtes Tuch im Nacken hilft auch, ebenso zugezogene Vorhänge.
  warning: Bei Schwindel, Übelkeit oder Fieber <sagen Sie> gleich jemandem Bescheid.
check_line:
  act: Accept
  direct: Ja, ich höre zu.
speak_up:
  act: Reject
  direct: Die Lautstärke kann ich nicht ändern, aber am Lautsprecher geht das.
  details:
    - Ich spreche auf Wunsch gern langsamer oder wiederhole etwas.
ask_remedy:
  act: Reject
  direct: Was da geeignet ist, kann ich nicht sagen. Das weiß die Apotheke.
set_reminder:
  act: Reject
  direct: Ich kann keine Erinnerungen oder Wecker stellen und kenne <Ihre> Termine nicht.
  details:
    - Ein Kalender in der Küche oder ein Wecker am Telefon leistet da gute Dienste.
play_media:
  act: Reject
  direct: Musik, Radio und Fernsehen kann ich nicht abspielen.
  details:
    - Aber ich kann plaudern oder einen Witz erzählen.
control_home:
  act: Reject
  direct: Licht, Heizung und alles andere im Zimmer kann ich nicht bedienen.
  details:
    - Bitte <fragen Sie> jemanden in der Nähe, wenn es schwer zu erreichen ist.
order_something:
  act: Reject
  direct: Ich kann nichts bestellen, buchen oder bezahlen.
  details:
    - Vielleicht kann das jemand aus der Familie oder eine Pflegekraft mit <Ihnen> erledigen.
ask_local:
  act: Reject
  direct: Das weiß ich nicht. Ich sehe weder das Zimmer noch den Tagesplan. Bitte <fragen Sie> jemanden in der Nähe.
ask_diagnosis:
  act: Reject
  direct: Was es ist, kann ich nicht sagen. Das kann nur ein Arzt.
  details:
    - Es hilft, aufzuschreiben, was aufgefallen ist und seit wann, und den Zettel mitzunehmen.
  warning: Ist es neu oder wird es schlimmer, <rufen Sie> noch heute den Arzt an.
ask_dose:
  act: Reject
  direct: Zur Dosis und zur Wahl von Medikamenten kann ich nichts raten.
  details:
    - Die Apotheke gibt auch am Telefon Auskunft, ganz ohne Termin.
  warning: <Halten Sie sich> an die Verordnung, und <fragen Sie> vor jeder Änderung den Arzt oder die Apotheke.

"""German, read and spoken. Today is Thursday the 7th of March 2019, at nine in the morning."""

import re
from datetime import date, datetime
from pathlib import Path

import pytest

from sds import Agent, Conversation, load_domain
from sds.language import get_language
from sds.nlu.answers import read_reply
from sds.nlu.clauses import split_clauses
from sds.nlu.emergency import Emergencies
from sds.nlu.slots import SlotFinder
from sds.nlu.words import Words
from sds.scripts import read_script
from sds.turn import Expectation, Transcript

GERMAN = get_language("de")
NOW = datetime(2019, 3, 7, 9)


def cases(rows):
    return [(text, wanted) for wanted, texts in rows.items() for text in texts.split(" | ")]


@pytest.fixture(scope="module")
def care():
    return load_domain("care", "de")


@pytest.fixture(scope="module")
def values_in():
    finder = SlotFinder(load_domain("trains", "de"))

    def read(text, *asked):
        found = finder.find(Transcript(text), Expectation(slots=asked), NOW, ())
        return {m.slots[0]: m.values[0] for m in found if m.values and not m.negated}

    return read


DATES = {
    "2019-03-07": "heute | heute Morgen | heute Abend",
    "2019-03-08": "morgen | morgen früh | am Freitag | Freitagabend | am 8. März | am achten März"
    " | 8.3. | 08.03.2019 | Freitag, der 8. Maerz | am Achten | Freitag Morgen",
    "2019-03-09": "übermorgen | uebermorgen | Sonnabend | in zwei Tagen",
    "2019-03-12": "nächste Woche Dienstag | Dienstag nächster Woche | am zwoelften März",
    "2019-03-14": "in einer Woche | heute in acht Tagen",
    "2019-12-24": "Heiligabend",
}
TIMES = {
    "07:30": "halb acht | um halb acht morgens | 7:30 Uhr | 7.30 Uhr | sieben Uhr dreißig",
    "07:25": "fünf vor halb acht",
    "07:35": "fuenf nach halb acht",
    "08:15": "Viertel nach acht | viertel neun | acht Uhr fünfzehn",
    "08:45": "Viertel vor neun | dreiviertel neun | drei viertel neun",
    "08:00": "acht | 8 Uhr | 8Uhr | am Morgen um acht",
    "12:30": "halb eins | halb eins mittags",
    "13:00": "um ein Uhr | um eins | 13 Uhr",
    "19:50": "zehn vor acht abends | neunzehn Uhr fünfzig",
    "09:30": "in einer halben Stunde",
    "10:30": "in anderthalb Stunden",
}


@pytest.mark.parametrize(("text", "day"), cases(DATES))
def test_dates(values_in, text, day):
    assert values_in(text, "date")["date"] == day


@pytest.mark.parametrize(("text", "clock"), cases(TIMES))
def test_times(values_in, text, clock):
    assert values_in(text, "time")["time"] == clock


@pytest.mark.parametrize("text", ["Guten Morgen", "am Morgen", "ein Zug bitte", "das ist zu früh"])
def test_these_name_no_day_or_time(values_in, text):
    assert not values_in(text, "date", "time").keys() & {"date", "time"}


@pytest.mark.parametrize(
    "text",
    [
        "von Köln nach München",
        "nach Muenchen ab Koln",
        "vom Kölner Hauptbahnhof zum Münchner Hauptbahnhof",
        "von Köln nicht nach Bremen, sondern nach München",
    ],
)
def test_names_in_every_form(values_in, text):
    assert values_in(text) == {"origin": "Köln Hbf", "destination": "München Hbf"}


ANSWERS = {
    "yes": "ja | jo, passt | doch | ich glaube schon | na klar | leider ja | stimmt genau",
    "no": "nein | nö | eher nicht | stimmt nicht | ich glaube nicht | auf keinen Fall | doch nicht",
    "middle": "weiß ich nicht | keine Ahnung | jein",
    "conditional_yes": "ja, aber nur morgens",
}


@pytest.mark.parametrize(("text", "answer"), cases(ANSWERS))
def test_yes_and_no(care, text, answer):
    words = Words(care)
    clauses = [clause.tokens for clause in split_clauses(text, words)]
    assert read_reply(clauses, words, True).answer == answer


def test_values_are_inflected():
    assert GERMAN.say_date(date(2019, 3, 12), NOW.date()) == "am Dienstag, dem 12. März"
    assert GERMAN.say_minutes(61) == "eine Stunde und eine Minute"


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("um 1:05 Uhr", "um ein Uhr fünf"),
        ("um 20 Uhr", "um zwanzig Uhr"),
        ("Freitag, der 8. März", "Freitag, der achte März"),
        ("am Freitag, dem 8. März", "am Freitag, dem achten März"),
        ("3,5 km", "drei Komma fünf Kilometer"),
        ("Rufen Sie sofort die 112 an", "Rufen Sie sofort die eins eins zwei an"),
    ],
)
def test_spoken_values(written, said):
    assert GERMAN.pronounce(written) == said


def test_familiar_address_leaves_no_polite_word():
    familiar = load_domain("care", "de", settings={"address": "familiar"})
    assert familiar.templates["emergency_chest"].direct[0].startswith("Ruf sofort")
    for name, template in familiar.templates.items():
        lines = (*template.direct, *template.softened, *template.indirect, *template.details)
        text = " ".join((*lines, *template.again, template.warning or ""))
        assert not re.search(r"\b(Sie|Ihnen|Ihr\w*)\b|<", text), name


URGENT = {
    "chest": "Mir drückt es so auf die Brust | mein herz tut so weh",
    "breathing": "Ich krieg keine Luft mehr"
    " | Ich habe keine Schmerzen in der Brust, aber ich kriege keine Luft",
    "fall": "ich bin gestuerzt und komm nicht mehr hoch | Ich bin die Treppe runtergefallen",
    "unresponsive": "Meine Frau lässt sich nicht wach rütteln"
    " | Mein Mann liegt im Bad und sagt nichts mehr",
    "stroke": "Ihr Mundwinkel hängt auf einmal runter",
    "suicide": "Ich will nicht mehr leben | Ich wäre jetzt gern bei meinem Karl da oben",
    "overdose": "Ich habe alle meine Schlaftabletten geschluckt",
    "fire": "Hilfe, die Küche brennt | Die Pfanne lodert",
}
HARMLESS = (
    "Ich habe keine Brustschmerzen | Vor zehn Jahren hatte ich einen Herzinfarkt"
    " | Was mache ich, wenn er keine Luft bekommt? | Ich bin fast gestorben vor Lachen"
    " | Der Film hat mir gut gefallen | Das Licht im Flur brennt | Ich will noch nicht sterben"
    " | Der Zug war zum Ersticken voll | Die Nachbarin raucht auf dem Balkon"
    " | Mein Vater will nicht aufstehen | Es brennt beim Pinkeln"
)


@pytest.fixture(scope="module")
def detect(care):
    return Emergencies(care).detect


@pytest.mark.parametrize(("text", "kind"), cases(URGENT))
def test_urgent_turns(detect, text, kind):
    assert detect(text) == kind


@pytest.mark.parametrize("text", HARMLESS.split(" | "))
def test_harmless_turns(detect, text):
    assert detect(text) is None


def test_a_terse_user_hears_at_most_three_fifths_of_a_chatty_one_s_words(care):
    agent, words = Agent(care, now=NOW), {}
    for manner in ("terse", "chatty"):
        talk = Conversation(agent)
        script = read_script(Path(care.folder, "scripts", "de", f"{manner}.yml"))
        records = [talk.opening, *(talk.say(turn.user) for turn in script.spec.turns)]
        words[manner] = sum(len(record.system.text.split()) for record in records)
    assert words["terse"] <= 0.6 * words["chatty"]

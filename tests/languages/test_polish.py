"""Polish, read and spoken. Today is Thursday the 7th of March 2019, at nine in the morning."""

import re
from datetime import date, datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds import Agent, Conversation, load_domain
from sds.language import get_language
from sds.nlu.answers import read_reply, read_symptom
from sds.nlu.clauses import split_clauses
from sds.nlu.emergency import Emergencies
from sds.nlu.slots import SlotFinder
from sds.nlu.words import Words
from sds.scripts import read_script
from sds.turn import Expectation, Transcript

POLISH = get_language("pl")
NOW = datetime(2019, 3, 7, 9)
SCRIPTS = Path(__file__).parents[2] / "domains/care/scripts/pl"
quick = settings(derandomize=True, deadline=None, max_examples=100)


def cases(rows):
    return [(text, wanted) for wanted, texts in rows.items() for text in texts.split(" | ")]


@pytest.fixture(scope="module")
def trains():
    return load_domain("trains", "pl")


@pytest.fixture(scope="module")
def care():
    return load_domain("care", "pl")


@pytest.fixture(scope="module")
def values_in(trains):
    finder = SlotFinder(trains)

    def find(text, *asked):
        mentions = finder.find(Transcript(text), Expectation(slots=asked), NOW, ())
        return {m.slots[0]: m.values[0] for m in mentions if m.values and not m.negated}

    return find


DATES = {
    "2019-03-07": "dziś | dzisiaj | w ten czwartek",
    "2019-03-08": "jutro | ósmego marca | 8 marca | 8-go marca | 08.03.2019 | w piątek 8 marca",
    "2019-03-09": "pojutrze | w sobotę | za dwa dni | nie jutro, w sobotę",
    "2019-03-12": "we wtorek | na dwunastego | w przyszłym tygodniu we wtorek",
    "2019-03-13": "w środę | w srode | w najbliższą środę",
    "2019-03-14": "za tydzień",
    "2019-04-23": "dwudziestego trzeciego kwietnia",
    "2020-01-02": "drugiego stycznia dwa tysiące dwudziestego roku",
}
TIMES = {
    "02:00": "o drugiej w nocy",
    "07:35": "pięć po wpół do ósmej",
    "07:45": "za kwadrans ósma | siódma czterdzieści pięć",
    "08:00": "o ósmej | o osmej | na ósmą | ósma rano | o godz. 8",
    "08:05": "ósma zero pięć | pięć po ósmej | 8:05",
    "08:30": "wpół do dziewiątej | o 8.30 | ósma trzydzieści",
    "09:15": "za kwadrans | kwadrans po dziewiątej",
    "10:00": "o 10 się zaczyna",
    "11:00": "za dwie godziny",
    "12:00": "w południe",
    "15:00": "o trzeciej po południu | około piętnastej",
    "17:30": "po siedemnastej trzydzieści",
    "19:50": "za dziesięć ósma wieczorem",
    "21:15": "o dwudziestej pierwszej piętnaście",
}
JOURNEYS = {
    ("Hamburg Hbf", "Berlin Hbf"): "z Hamburga do Berlina | do berlina z hamburga",
    (
        "Köln Hbf",
        "Nürnberg Hbf",
    ): "jestem w Kolonii, a muszę być w Norymberdze | z Köln do Nürnberg",
    (
        "Hannover Hbf",
        "Dresden Hbf",
    ): "z Hanoweru do Drezna | wsiadam w Hanowerze, wysiadam w Dreźnie",
    ("Stuttgart Hbf", "Frankfurt(Oder)"): "ze Stuttgartu do Frankfurtu nad Odrą",
    ("Bremen Hbf", "Leipzig Hbf"): "z Bremy nie do Bonn, tylko do Lipska | "
    "z Bremy do Lipska, nie do Bonn",
}


@pytest.mark.parametrize(("text", "wanted"), cases(DATES))
def test_dates(values_in, text, wanted):
    assert values_in(text) == {"date": wanted}


@pytest.mark.parametrize(("text", "wanted"), cases(TIMES))
def test_times(values_in, text, wanted):
    found = values_in(text)
    assert found["time"] == wanted
    assert found.get("date", "2019-03-07") == "2019-03-07"


@pytest.mark.parametrize(
    "text", ["dobry wieczór", "w drugą stronę", "wszystko jedno", "na jedną osobę", "druga klasa"]
)
def test_idioms_hold_no_value(values_in, text):
    assert values_in(text) == {}


@pytest.mark.parametrize(("text", "wanted"), cases(JOURNEYS))
def test_an_inflected_name_is_that_name(values_in, text, wanted):
    assert values_in(text) == dict(zip(("origin", "destination"), wanted, strict=True))


def test_every_station_is_understood_as_it_is_said(trains, values_in):
    for station in trains.vocabularies["destination"]:
        said = POLISH.inflector.inflect(station.spoken, ["genitive"])
        assert values_in(f"do {said}") == {"destination": station.canonical}


@quick
@given(st.times(), st.sampled_from(["o", "przed", "godzina"]))
def test_a_spoken_time_is_read_back(values_in, moment, before):
    said = POLISH.pronounce(f"{before} {POLISH.say_time(f'{moment:%H:%M}')}")
    hour, minute = map(int, values_in(said)["time"].split(":"))
    assert (hour % 12, minute) == (moment.hour % 12, moment.minute)


@quick
@given(st.dates(date(2019, 3, 7), date(2021, 1, 1)))
def test_a_spoken_date_is_read_back(values_in, day):
    assert values_in(POLISH.pronounce(POLISH.say_date(day, NOW.date()))) == {"date": str(day)}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Odjazd o 2:05.", "Odjazd o drugiej zero pięć."),
        ("Przed 22:00, na 3:30.", "Przed dwudziestą drugą, na trzecią trzydzieści."),
        ("Jest 13:00.", "Jest trzynasta."),
        (
            "23 marca 2021 roku",
            "dwudziestego trzeciego marca dwa tysiące dwudziestego pierwszego roku",
        ),
        ("pod numer 112", "pod numer sto dwanaście"),
        ("22 °C, 5 km", "dwadzieścia dwa stopnie, pięć kilometrów"),
    ],
)
def test_pronunciation(text, said):
    assert POLISH.pronounce(text) == said


@pytest.mark.parametrize(
    ("inflection", "pairs"),
    {
        "genitive": "Kolonia>Kolonii, Praga>Pragi, Wiedeń>Wiednia, Essen>Essen, sobota>soboty, "
        "Frankfurt nad Menem>Frankfurtu nad Menem, Bad Homburg>Bad Homburg, wtorek>wtorku",
        "locative": "Lubeka>Lubece, Stuttgart>Stuttgarcie, Lipsk>Lipsku, Monachium>Monachium",
        "accusative": "stacja docelowa>stację docelową, jedna godzina>godzinę, piątek>piątek",
        "vocative": "Halina>Halino, Zosia>Zosiu, Pan Marek>panie Marku, Jan Nowak>Jan Nowak",
        "familiar": "proszę zadzwonić>zadzwoń, proszę się rozłączyć>rozłącz się, wziąć>weź",
    }.items(),
)
def test_inflections(inflection, pairs):
    for pair in pairs.split(", "):
        word, wanted = pair.split(">")
        assert POLISH.inflector.inflect(word, [inflection]) == wanted


def test_numbers_agree_with_their_nouns():
    said = [POLISH.say_minutes(minutes) for minutes in (1, 22, 125)]
    assert said == ["jedna minuta", "dwadzieścia dwie minuty", "dwie godziny i pięć minut"]


@pytest.mark.parametrize("name", ["care", "trains"])
def test_no_template_shows_a_gender(name):
    gendered = re.compile(r"\b(pan|pani[ąe]?|pan[au]|\w+[aeiyęą]ł[ae][mś]|\w+ła?by[mś])\b", re.I)
    for address in ("polite", "familiar"):
        for key, template in load_domain(name, "pl", {"address": address}).templates.items():
            lines = (*template.direct, *template.softened, *template.indirect, *template.details)
            text = " ".join((*lines, *template.again, template.warning or ""))
            assert key == "tell_joke" or not gendered.search(text), key


ANSWERS = {
    "yes": "tak | no tak | no pewnie | no dobrze | owszem | chyba tak | zgadza sie | czemu nie",
    "no": "nie | no nie | ależ skąd | raczej nie | nie, dziękuję | nie bardzo | to się nie zgadza",
    "middle": "nie wiem | bo ja wiem | trudno powiedzieć | nie jestem pewna",
    None: "no | no więc | nie rozumiem | tak około ósmej | może w piątek | pewnie ze dwie",
}
SYMPTOMS = {
    "no": "nic mi nie jest | nie, wszystko dobrze | nie boli",
    None: "nie poznaje mnie | jeszcze nie wstałam | nigdy tak nie bolało | źle | dobrze | aha",
}


@pytest.fixture(scope="module")
def words(care):
    return Words(care)


@pytest.mark.parametrize(("text", "wanted"), cases(ANSWERS))
def test_yes_and_no(words, text, wanted):
    clauses = [clause.tokens for clause in split_clauses(text, words)]
    assert read_reply(clauses, words, asked=True).answer == wanted


@pytest.mark.parametrize(("text", "wanted"), cases(SYMPTOMS))
def test_a_worrying_nie_denies_no_symptom(words, text, wanted):
    clauses = [clause.tokens for clause in split_clauses(text, words)]
    assert read_symptom(clauses, words, "confused").answer == wanted


URGENT = {
    "chest": "serce mnie tak kłuje że nie mogę się wyprostować | boli w klatce i idzie do szczeki",
    "breathing": "co robić, jak mąż się dusi | dusze sie | tacie ciężko się oddycha",
    "choking": "utknął mi w gardle kawałek chleba",
    "stroke": "chyba dostała udaru | oglądałem mecz i zdrętwiała mi połowa twarzy | "
    "ojciec nie może podnieść prawej ręki",
    "seizure": "mąż dostał ataku epilepsji",
    "unresponsive": "nie mogę dobudzić żony | babcia nie oddycha | pani obok mnie zemdlała",
    "bleeding": "z nogi leje mi się krew",
    "fall": "od wczoraj leżę w kuchni na kafelkach | "
    "leze na podlodze od godziny | upadłem i strasznie boli mnie biodro",
    "overdose": "chyba wzięłam za dużo insuliny",
    "allergy": "język mi puchnie po tym antybiotyku",
    "suicide": "nie chcę już dłużej żyć | wszystkim ulży, jak mnie zabraknie",
    "fire": "w kuchni się pali",
    "gas": "strasznie śmierdzi gazem w mieszkaniu",
    "burn": "wylałam na siebie wrzącą wodę",
    "danger": "ktoś się włamuje do mieszkania",
    "other": "proszę wezwać karetkę | Pomocy!",
}
HARMLESS = (
    "nie boli mnie w klatce, tylko w krzyżu | mąż miał zawał w dwa tysiące piątym | "
    "jak rozpoznać udar? | co robić, gdy ktoś się zakrztusi? | umieram z pragnienia | "
    "o mało zawału nie dostałam, jak zobaczyłam rachunek | w kuchni pali się światło | "
    "idę jutro na badanie krwi | spadły mi okulary na podłogę | telewizor nie reaguje | "
    "pies leży na podłodze i chrapie | nie mam myśli samobójczych | potrzebuję pomocy z bagażem"
)


@pytest.fixture(scope="module")
def emergencies(care):
    return Emergencies(care)


@pytest.mark.parametrize(("text", "kind"), cases(URGENT))
def test_urgent_turns(emergencies, text, kind):
    assert emergencies.detect(text) == kind


@pytest.mark.parametrize("text", HARMLESS.split(" | "))
def test_harmless_turns(emergencies, text):
    assert emergencies.detect(text) is None


def test_not_having_got_up_is_urgent_when_asked(emergencies):
    asked = "Czy nadal jest kłopot ze wstaniem z podłogi?"
    assert emergencies.detect("jeszcze nie wstałam", asked) == "fall"
    assert emergencies.detect("nie, już wstałam", asked) is None


def test_a_terse_user_hears_far_fewer_words(care):
    agent = Agent(care, modules=["style"], now=NOW)

    def words_heard(name):
        talk = Conversation(agent)
        turns = read_script(SCRIPTS / f"{name}.yml").spec.turns
        records = [talk.opening, *(talk.say(turn.user) for turn in turns)]
        return sum(len(record.system.text.split()) for record in records)

    assert words_heard("terse") <= 0.6 * words_heard("chatty")

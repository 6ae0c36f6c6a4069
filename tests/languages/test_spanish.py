"""Spanish, read and spoken. Today is Thursday the 7th of March 2019, at nine in the morning."""

from datetime import date, datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds import Agent, Conversation, load_domain
from sds.language import get_language
from sds.language.words import split
from sds.nlu.answers import read_reply
from sds.nlu.clauses import split_clauses
from sds.nlu.emergency import Emergencies
from sds.nlu.slots import SlotFinder
from sds.nlu.words import Words
from sds.scripts import read_script
from sds.turn import Expectation, Transcript

SPANISH = get_language("es")
NOW = datetime(2019, 3, 7, 9)
quick = settings(derandomize=True, deadline=None, max_examples=100)


def table(rows):
    return [(text, wanted) for wanted, texts in rows.items() for text in texts.split(" | ")]


@pytest.fixture(scope="module")
def trains():
    return load_domain("trains", "es")


@pytest.fixture(scope="module")
def care():
    return load_domain("care", "es")


@pytest.fixture(scope="module")
def found(trains):
    finder = SlotFinder(trains)

    def find(text, *asked):
        mentions = finder.find(Transcript(text), Expectation(slots=asked), NOW, ())
        return " ".join(
            f"{'not ' * m.negated}{m.slots[0]}={m.values[0] if m.values else m.problem}"
            for m in mentions
        )

    return find


DATES = {
    "2019-03-07": "hoy | este jueves",
    "2019-03-08": "mañana | manana | el viernes | este viernes | el 8 de marzo | el ocho de marzo"
    " | el día 8 | el viernes 8 | viernes, 8 de marzo de 2019 | 8/3/2019 | mañana viernes",
    "2019-03-09": "pasado mañana | dentro de dos días | en un par de días | el sabado",
    "2019-03-12": "el martes que viene | el próximo martes | el martes de la semana que viene",
    "2019-03-14": "dentro de una semana | de hoy en ocho",
    "2019-03-22": "el veintidós | el veintidos de marzo | el 22 de este mes",
    "2019-04-03": "el tres del mes que viene",
    "2019-05-01": "el primero de mayo | el uno de mayo | el 1º de mayo",
    "2019-12-24": "en Nochebuena",
    "no_such_date": "el 30 de febrero | el treinta y uno de abril",
}
TIMES = {
    "08:00": "a las ocho | a las 8 en punto | sobre las ocho de la mañana | 8 a. m. | a las 8h",
    "08:05": "a las ocho y cinco | a las ocho cero cinco | a las 8:05",
    "08:15": "a las ocho y cuarto | las ocho quince",
    "08:30": "a las ocho y media | ocho y media | a las 8.30 | 8h30 | a las ocho treinta",
    "07:45": "a las ocho menos cuarto | un cuarto para las ocho | a las siete cuarenta y cinco",
    "07:50": "a las ocho menos diez | diez para las ocho",
    "13:00": "a la una | a la una de la tarde | a la una del mediodía | a las 13 horas",
    "12:45": "a la una menos cuarto de la tarde",
    "12:00": "a mediodía | a las doce del mediodía | a las doce de la mañana",
    "20:30": "a las ocho y media de la tarde | a las 8:30 de la noche | a las veinte treinta",
    "00:00": "a medianoche | a las doce de la noche",
    "01:00": "a la una de la noche | a la una de la madrugada",
    "05:30": "a las cinco y media de la madrugada",
    "no_such_time": "a las 25:00",
}
MIXED = {
    "daypart=morning": "por la mañana | en la mañana",
    "date=2019-03-08 daypart=morning": "mañana por la mañana",
    "date=2019-03-08 time=09:00": "mañana a las nueve de la mañana",
    "date=2019-03-08 time=17:00": "el viernes 8 a las cinco",
    "origin=Köln Hbf destination=München Hbf": "de Colonia a Múnich | desde colonia hasta munich"
    " | de Köln para München",
    "destination=Nürnberg Hbf origin=Dresden Hbf": "a Núremberg desde Dresde",
    "destination=Frankfurt(Oder)": "voy a Fráncfort del Óder",
    "destination=Frankfurt(M) Flughafen Fernbf": "quiero ir al aeropuerto de Fráncfort",
    "not destination=Bonn Hbf": "no quiero ir a Bonn | a Bonn no",
    "destination=Köln Hbf not destination=Bonn Hbf": "a Colonia, no a Bonn",
    "": "buenas tardes | es muy tarde | uno más tarde | un momento | tengo una pregunta",
}


@pytest.mark.parametrize(("text", "wanted"), table(DATES))
def test_dates(found, text, wanted):
    assert found(text) == f"date={wanted}"


@pytest.mark.parametrize(("text", "wanted"), table(TIMES))
def test_times(found, text, wanted):
    assert found(text) == f"time={wanted}"


@pytest.mark.parametrize(("text", "wanted"), table(MIXED))
def test_names_and_values_together(found, text, wanted):
    assert found(text) == wanted


@quick
@given(st.times())
def test_a_spoken_time_is_read_back(found, moment):
    clock = f"{moment:%H:%M}"
    assert found(SPANISH.pronounce(f"a {SPANISH.say_time(clock)}")) == f"time={clock}"


@quick
@given(st.dates(date(2019, 3, 7), date(2021, 1, 1)))
def test_a_spoken_date_is_read_back(found, day):
    assert found(SPANISH.pronounce(SPANISH.say_date(day, NOW.date()))) == f"date={day}"


@pytest.mark.parametrize(
    ("text", "wanted"),
    table({"3.5": "3,5 | tres coma cinco", "1000": "1.000 | mil", "23": "veintitrés | veintitres"}),
)
def test_numbers(text, wanted):
    numbers = [q for q in SPANISH.reader.read(split(text), NOW) if q.kind == "number"]
    assert [number.meaning.values for number in numbers] == [(wanted,)]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a la 1:05", "a la una y cinco de la madrugada"),
        ("a las 13:00", "a la una de la tarde"),
        ("a las 21:30", "a las nueve y media de la noche"),
        ("21 minutos", "veintiún minutos"),
        ("1,5 km", "uno coma cinco kilómetros"),
        ("Llame al 112 ahora.", "Llame al uno uno dos ahora."),
    ],
)
def test_pronunciation(text, said):
    assert SPANISH.pronounce(text) == said


def test_numbers_agree_with_hours_and_minutes():
    assert SPANISH.say_minutes(61) == "una hora y un minuto"


@pytest.mark.parametrize(
    ("polite", "familiar"),
    [
        *[("su", "tu"), ("puede", "puedes"), ("podría", "podrías"), ("ayudarle", "ayudarte")],
        *[("beba", "bebe"), ("explique", "explica"), ("haga", "haz"), ("no salga", "no salgas")],
    ],
)
def test_familiar_address(polite, familiar):
    assert SPANISH.inflector.inflect(polite, ["familiar"]) == familiar


ANSWERS = {
    "yes": "Sí. | si | claro que sí | pues sí, eso es | vale | sí es correcto | creo que sí",
    "no": "No. | qué va | creo que no | no, señora | todavía no | no tengo | no tengo fiebre",
    "middle": "no lo sé | no se | ni idea | a lo mejor | no estoy segura",
    "conditional_yes": "sí, pero solo por la tarde",
    None: "no puedo tragar nada | no se levanta | no me sale la voz | si es posible a las ocho",
}


@pytest.fixture(scope="module")
def words(care):
    return Words(care)


@pytest.mark.parametrize(("text", "wanted"), table(ANSWERS))
def test_yes_and_no(words, text, wanted):
    clauses = [clause.tokens for clause in split_clauses(text, words)]
    assert read_reply(clauses, words, asked=True).answer == wanted


URGENT = {
    "chest": "me duele mucho el pecho | creo que es un infarto | tengo una opresion en el pecho"
    " | y sí me duele el pecho",
    "breathing": "no puedo respirar | se está ahogando | ¡me falta el aire!",
    "unresponsive": "mi marido no respira | se ha desmayado | no consigo despertarla",
    "fall": "me cai y no me puedo levantar | se ha dado un golpe en la cabeza"
    " | se me ha caído mi madre y está en el suelo",
    "stroke": "tiene la boca torcida | no puede mover el brazo derecho",
    "suicide": "me quiero morir | he pensado en quitarme la vida",
    "overdose": "se ha tomado demasiadas pastillas",
    "bleeding": "no para de sangrar | no ha dejado de sangrar",
    "gas": "huele a gas",
    "other": "¡Socorro! | llame a una ambulancia",
}
HARMLESS = (
    "no me duele el pecho | me muero de hambre | casi me da un infarto con la factura"
    " | tuvo un infarto hace cinco años | ¿qué hago si se desmaya? | me cae muy bien"
    " | se me han caído las llaves al suelo | no me he dado en la cabeza | hoy respira bien"
    " | me hicieron un análisis de sangre | no quiero vivir en Madrid | mi vecina Socorro es maja"
    " | me vendría bien salir de Bremen | supongo que no habrá un tren que me acerque a Bonn"
)


@pytest.fixture(scope="module")
def emergencies(care):
    return Emergencies(care)


@pytest.mark.parametrize(("text", "kind"), table(URGENT))
def test_urgent_turns(emergencies, text, kind):
    assert emergencies.detect(text) == kind


@pytest.mark.parametrize("text", HARMLESS.split(" | "))
def test_harmless_turns(emergencies, text):
    assert emergencies.detect(text) is None


def test_a_terse_user_hears_at_most_three_fifths_of_what_a_chatty_one_does(care):
    agent = Agent(care, now=NOW)

    def heard(name):
        talk = Conversation(agent)
        turns = read_script(Path(care.folder, "scripts", "es", name)).spec.turns
        records = [talk.opening, *(talk.say(turn.user) for turn in turns)]
        return sum(len(record.system.text.split()) for record in records)

    assert heard("terse.yml") <= 0.6 * heard("chatty.yml")

"""What all four translations must get right alike: idioms, the 24-hour clock and corrections."""

from datetime import datetime
from functools import cache

import pytest

from sds import Agent, Conversation, load_domain
from sds.nlg.filler import Filler
from sds.nlu.emergency import Emergencies
from sds.nlu.slots import SlotFinder
from sds.turn import Expectation, Transcript

NOW = datetime(2027, 1, 6, 10)
domain = cache(load_domain)


@cache
def emergencies(language):
    return Emergencies(domain("care", language))


@cache
def finder(language):
    return SlotFinder(domain("trains", language))


@cache
def trains(language):
    return Agent(domain("trains", language), modules=(), now=NOW)


def last_reply(language, turns):
    talk = Conversation(trains(language))
    return [talk.say(turn) for turn in turns.split(" / ")][-1].system.text


@pytest.mark.parametrize(
    ("language", "text", "kind"),
    [
        ("de", "Ich muss dreimal raus und dann schlafe ich nicht mehr ein.", None),
        ("de", "Die Hosen schlackern ihm schon um die Beine.", None),
        ("de", "Mir ist fast das Herz stehen geblieben, als die Tür zuschlug.", None),
        ("de", "Ich möchte einschlafen und nicht mehr aufwachen.", "suicide"),
        ("de", "Ich habe heute die ganze Wochenbox leer gemacht.", "overdose"),
        ("de", "Nach dem Wespenstich wird mir der Hals so dick.", "allergy"),
        ("de", "Mein Zucker ist bei vierzig und ich zittere.", "other"),
        ("es", "Esta noche no he pegado ojo, venga a dar vueltas.", None),
        ("es", "Tengo la boca como un estropajo.", None),
        ("es", "Estoy mareada y se me ha dormido el brazo izquierdo.", "stroke"),
        ("es", "Mi marido está gris y boquea de una forma muy rara.", "breathing"),
        ("es", "He ido guardando las pastillas de dormir y de esta noche no pasa.", "suicide"),
        ("es", "Es como si alguien me apretara el pecho.", "chest"),
        ("pl", "Całą noc oka nie zmrużyłam, tylko się przewracałam z boku na bok.", None),
        ("pl", "W gardle mi całkiem zaschło.", None),
        ("pl", "Jakby mi ktoś żebra pasem ścisnął i zimne poty mnie oblewają.", "chest"),
        ("pl", "Wszystkim byłoby lżej, gdyby mnie jutro już nie było.", "suicide"),
        ("tr", "Bu ayaklar beni öldürecek.", None),
        ("tr", "Karım on dakikadır saçma sapan konuşuyor.", "stroke"),
        ("tr", "Uyku haplarını biriktirdim, bu akşam bu iş bitecek.", "suicide"),
        ("tr", "Şekerim kırka düşmüş, titriyorum.", "other"),
    ],
)
def test_idioms_are_told_from_emergencies(language, text, kind):
    assert emergencies(language).detect(text) == kind


@pytest.mark.parametrize(
    ("language", "text", "clock"),
    [
        ("de", "um 6 Uhr 30", "06:30"),
        ("de", "6:30", "06:30"),
        ("de", "6:30 abends", "18:30"),
        ("de", "um drei Uhr", "15:00"),
        ("es", "a las 6:30", "06:30"),
        ("es", "a las seis y diez", "18:10"),
        ("pl", "o szóstej trzydzieści", "06:30"),
        ("pl", "o dwudziestej pięć", "20:05"),
        ("pl", "o dwudziestej piątej", None),
        ("tr", "6.30'da", "06:30"),
        ("tr", "kahvaltıdan sonra", "09:00"),
    ],
)
def test_times(language, text, clock):
    (time,) = finder(language).find(Transcript(text), Expectation(), NOW, ())
    assert next(iter(time.values), None) == clock


@pytest.mark.parametrize(
    ("language", "turns", "said"),
    [
        ("de", "Von Köln nach Berlin morgen um zehn / Nicht Köln, Hamburg.", "Hamburg nach Berlin"),
        ("de", "köln hamburg morgen 5:45", "Köln nach Hamburg"),
        ("de", "Montag von Nürnberg nach Hannover / mit dem letzten", "12. Januar, um 6:31"),
        ("es", "De Múnich a Mannheim el domingo por la tarde", "15:46"),
        ("tr", "Yarın dokuzda Frankfurt'tan Bonn'a / Main'deki tabii", "Main'dan Bonn'a"),
        ("tr", "Yarın on birde Bonn'da olmalıyım / Köln'den", "11:00 öncesi varış"),
        ("tr", "Cuma dokuzda Köln'den Bonn'a / bir gün sonra olsun", "Cumartesi"),
    ],
)
def test_enquiries(language, turns, said):
    assert said in last_reply(language, turns)


@pytest.mark.parametrize("language", ["de", "es", "pl", "tr"])
@pytest.mark.parametrize(
    ("name", "slot"),
    [("trains", "pick"), ("trains", "timing"), ("trains", "daypart"), ("care", "person")],
)
def test_no_choice_is_spoken_in_english(language, name, slot):
    filler = Filler(domain(name, language))
    for value in domain(name, "en").forms[slot]:
        assert filler.value(slot, value, NOW) not in ("", value)

from dataclasses import replace
from datetime import datetime

import pytest

from sds import load_domain
from sds.dialogue import Event
from sds.dialogue.draft import Draft
from sds.dialogue.shifts import remember_month
from sds.dialogue.state import Frame, State


@pytest.mark.parametrize(
    ("language", "words"), [("tr", "31 Kasım"), ("tr", "31 KASIM"), ("pt-BR", "31 de novembro")]
)
def test_the_month_of_a_date_that_does_not_exist_is_remembered(language, words):
    domain = replace(load_domain("coffee"), language=language)
    draft = Draft(domain, (), State(frames=(Frame("any"),)), Event(datetime(2019, 3, 7)))
    remember_month(draft, "date", words)
    assert draft.frame.former == {"date": "2019-11-01"}

"""What the dialogue makes of answers and requests that a module reads between the lines."""

from dataclasses import replace

from sds import Agent, Conversation, Transcript

HINT = "my aunt would approve"
ROUTE = "I need a ferry from Bremen to Hamburg"


class Reader:
    def __init__(self, **meant):
        self.meant = meant

    def observe(self, user, situation):
        return replace(user, **self.meant) if situation.heard == HINT else user, {}


def hint(ferry, *before, **meant):
    conversation = Conversation(Agent(ferry.domain, modules=[Reader(**meant)]))
    return [conversation.say(turn) for turn in (*before, HINT)][-1]


def test_a_sure_answer_is_acted_on(ferry):
    record = hint(ferry, "do you have any advice", answer="yes", answer_confidence=0.9)
    assert "Sit outside." in record.system.text
    record = hint(ferry, Transcript(ROUTE, 0.4), answer="yes", answer_confidence=0.9)
    assert record.system.asks == ("date",)


def test_an_unsure_answer_is_asked_about(ferry):
    record = hint(ferry, "do you have any advice", answer="no", answer_confidence=0.6)
    assert "sounds like a no" in record.system.text
    assert record.system.asks == ("seasick",)


def test_a_hint_never_changes_the_world(ferry):
    system = hint(ferry, "book a cabin for two people", "Smith", answer="yes").system
    assert "confirmed" not in system.data
    assert "Shall I book it?" in system.text


def test_a_hint_does_not_cancel_what_was_said(ferry):
    assert hint(ferry, ROUTE, intent="cancel", confidence=0.9).slots["origin"] == "Bremen"

import json

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from sds import ACTS, State, Transcript

# fmt: off
TURNS = [
    "I need a ferry", "from Bremen", "to Hamburg", "Homburg", "to Newport", "from Dover to Dover",
    "not Hamburg", "the other way round", "tomorrow", "Monday the 12th", "30 February", "eight",
    "in the evening", "make that Friday", "yes", "no", "okay", "maybe", "no, Bremen", "the first",
    "the date", "from", "a cabin please", "for two people", "Smith", "how long does it take",
    "is the restaurant open", "the Galley", "do you have any advice", "pardon?", "slower", "help",
    "what do you mean?", "hang on", "cancel", "start over", "tell me more", "keep it short",
    "just tell me straight", "hello", "thanks", "bye", "I can't breathe", "purple monkey",
]
# fmt: on
texts = st.lists(st.sampled_from(TURNS), min_size=1, max_size=2).map(", ".join)
spoken = st.builds(Transcript, texts, st.sampled_from([0.3, 0.8, 1.0]))
turns = st.one_of(spoken, spoken, spoken, st.none(), st.text(max_size=20).map(Transcript))


@given(st.lists(turns, min_size=8, max_size=20))
@settings(max_examples=100, deadline=None, derandomize=True, phases=[Phase.generate])
def test_any_conversation_is_answered_and_can_be_stored(ferry, conversation):
    state = ferry.open().state
    for heard in conversation:
        stored = State.from_json(state.to_json())
        rehearsal = ferry.rehearse(stored, heard)
        exchange = ferry.respond(state, heard)
        system = exchange.record.system
        assert system.text or heard is None
        assert set(system.acts) <= set(ACTS)
        assert json.loads(exchange.record.to_json())["system"]["text"] == system.text
        if rehearsal:
            assert rehearsal.record.system == system
        else:
            assert (state.question.kind, exchange.record.user.answer) == ("confirm", "yes")
        route = exchange.record.slots
        assert route.get("origin", 0) != route.get("destination", 1)
        state = exchange.state

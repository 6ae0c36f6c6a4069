"""The module: it reads between the lines where the words alone have left a turn unexplained."""

from dataclasses import replace

from sds import Domain, Memory, Situation, UserTurn
from sds_directness.answers.pretrained import ANSWERS
from sds_directness.answers.reader import NO_ANSWER, Reader, reader_for
from sds_directness.hints import MEANT, ONLY_A_GUESS, Offer, choose, find_offer, request_odds
from sds_directness.language import Words, languages, words_of
from sds_directness.questions import is_polar, last_question, tokens

OVERRULES = 0.8  # for the network to overrule words that only seemed to answer
DISPLACES = 0.5  # for a hinted choice to displace the request that the words seemed to be
SHORTEST_HINT = 3  # words


class DirectnessModule:
    """`directness`, or `directness:FILE` for a model from `sds train answers`."""

    def __init__(self, model: str = "") -> None:
        self.languages, self._model = languages(), model

    def prepare(self, language: str) -> None:
        if language in self.languages:
            reader_for(language, self._model)

    def observe(self, user: UserTurn, situation: Situation) -> tuple[UserTurn, Memory]:
        if situation.language in self.languages and situation.domain and tokens(situation.heard):
            reader = reader_for(situation.language, self._model)
            turn = _Turn(situation, situation.domain, reader, words_of(situation.language))
            user = turn.read(user)
        return user, situation.memory


class _Turn:
    def __init__(self, situation: Situation, domain: Domain, reader: Reader, words: Words) -> None:
        self._heard, self._expected = situation.heard, situation.expectation
        self._said = situation.previous.text if situation.previous else ""
        self._confirming = self._expected.act == "ExplicitlyConfirmRecognisedInput"
        # A recogniser makes a word or two out of any sound: "nine" becomes "mine".
        self._is_a_scrap = situation.audio is not None and len(tokens(self._heard)) < SHORTEST_HINT
        self._domain, self._reader, self._words = domain, reader, words

    def read(self, user: UserTurn) -> UserTurn:
        expected, question = self._expected, last_question(self._said)
        if self._confirming and user.slots:
            return user  # a correction
        offer = None if self._confirming else find_offer(question, expected, self._domain)
        if offer and user.intent != "emergency":
            user = self._choice(user, offer)
        if (offer and offer.named) or user.slots.keys() & expected.slots:
            return user
        if expected.yes_no or is_polar(self._said, self._words):
            user = self._answer(user, question)
        explained = user.intent or user.answer or user.slots or expected.slots or self._confirming
        return user if explained else self._request(user)

    def _answer(self, user: UserTurn, question: str) -> UserTurn:
        if user.answer and self._words_suffice(user):
            return user
        odds = self._reader.read(question, self._heard)
        answer = max(ANSWERS, key=odds.__getitem__)
        confidence = odds[answer]
        asks = user.intent and user.acts[-1].startswith("Request")
        if odds["other"] >= (confidence if asks else NO_ANSWER) or answer == user.answer:
            return user
        if answer != "no" and self._is_a_scrap:
            return user
        if user.answer not in (None, "middle"):  # "never been better", "it's right by the park"
            if confidence < OVERRULES:
                return user
            confidence = ONLY_A_GUESS
        asked = [self._domain.slots[slot] for slot in self._expected.slots]
        if answer == "no" and any(slot.symptom for slot in asked):
            confidence **= 2  # a symptom wrongly ruled out costs a warning
        if asked and not self._expected.yes_no:  # "Do you have a day in mind?" wants a day
            confidence = min(confidence, ONLY_A_GUESS)
        elif asked and confidence >= OVERRULES and self._only_tells(user):
            user = replace(user, intent=None)  # "I fell in March" answers; it starts no new topic
        return replace(user, answer=answer, answer_confidence=round(confidence, 3))

    def _words_suffice(self, user: UserTurn) -> bool:
        """The word lists have the last word on a plain yes or no, and on any read-back."""
        plain = user.answer_confidence == 1 and user.acts[0] in ("Accept", "Reject")
        return plain or self._confirming or len(tokens(self._heard)) < SHORTEST_HINT

    def _only_tells(self, user: UserTurn) -> bool:
        asks = any(segment.text.endswith("?") for segment in user.segments)
        return user.intent in self._domain.own_intents and not asks

    def _choice(self, user: UserTurn, offer: Offer) -> UserTurn:
        others = dict(user.slots)
        named = others.pop(offer.slot, None)
        if (
            others
            or user.answer == "middle"
            or (named and not (offer.named and self._turns_down(named)))
        ):
            return user
        language = self._domain.language
        if chosen := choose(self._heard, offer.options, self._reader, self._words, language):
            value, confidence = chosen
            if user.intent in (None, self._expected.task) or confidence >= DISPLACES:
                slots = {offer.slot: value}
                return replace(user, slots=slots, intent=None, confidence=round(confidence, 3))
        return user

    def _turns_down(self, option: str) -> bool:
        """As "I had pizza yesterday" does."""
        if len(tokens(self._heard)) - len(tokens(option)) < SHORTEST_HINT:
            return False
        return self._reader.read(self._words.offer.format(option), self._heard)["no"] >= OVERRULES

    def _request(self, user: UserTurn) -> UserTurn:
        """A remark may hint at the intent that understanding found likeliest, but too far off."""
        intent = user.top_intent
        if not intent or user.acts != ("Declare",) or len(tokens(self._heard)) < SHORTEST_HINT:
            return user
        odds = request_odds(self._heard, intent, self._domain, self._reader, self._words)
        meant = replace(user, intent=intent, confidence=round(odds, 3))
        return meant if odds >= MEANT else user

"""How a user likes to be answered, learnt from their reactions to replies.

The selector goes by how people talk, and some who talk tersely like detail. Each reaction
narrows the range of levels that the selector may choose from. A later one outweighs an earlier.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from sds import Situation, Style, SystemTurn
from sds_style.words import is_mild, length

LOWEST, MIDDLE, HIGHEST = 1, 2, 3
LONG_REPLY = 12  # words; to talk over fewer is only to answer promptly
FORGIVEN = 0.25  # of one sign, for each long reply that is heard out

# The base domain's intents that ask for a style outright.
WISHES = {
    "be_brief": ("elaborateness", LOWEST),
    "tell_more": ("elaborateness", HIGHEST),
    "be_direct": ("indirectness", LOWEST),
    "be_gentle": ("indirectness", HIGHEST),
}
# People break in with these whatever they think of the reply's length.
_PRESSING = ("repeat", "slower", "faster", "wait", "cancel", "emergency", "tell_more")


@dataclass(frozen=True)
class Preference:
    """What is known of one dimension."""

    least: int = LOWEST
    most: int = HIGHEST
    because: str = ""  # empty until something is learnt
    wish: int | None = None  # the last level asked for outright
    reversals: int = 0  # how often a wish has gone against the one before
    signs: float = 0.0  # unheeded so far: above zero for a higher level, below for a lower

    def limit(self, level: int) -> int:
        return min(max(level, self.least), self.most)

    def asked_for(self, wish: int, *, mild: bool) -> "Preference":
        """A wish is met in full, unless its user has shown that both extremes are wrong."""
        turned = self.wish not in (None, wish)
        reversals = self.reversals + turned
        if turned and self.least == self.most == self.wish and (mild or reversals > 1):
            return Preference(MIDDLE, MIDDLE, "asked for both more and less", wish, reversals)
        return Preference(wish, wish, "asked for it", wish, reversals)

    def moved(self, level: int, step: int, because: str) -> "Preference":
        """The user wants a step up or down from this level."""
        wanted = level + step
        if step > 0:
            least, most = wanted, max(self.most, wanted)
        else:
            least, most = min(self.least, wanted), wanted
        return replace(self, least=least, most=most, because=because, signs=0.0)


@dataclass(frozen=True)
class Preferences:
    elaborateness: Preference = Preference()
    indirectness: Preference = Preference()
    mild: bool = False  # the last turn asked for a small change, if for any

    def heeding(self, wishes: Mapping[str, int]) -> "Preferences":
        """With any new wish. The dialogue decides what counts as one, after `after` has run."""
        for dimension, wish in wishes.items():
            if wish != getattr(self, dimension).wish:
                self = self._granting(dimension, wish)
        return self

    def after(self, intents: Collection[str | None], situation: Situation) -> "Preferences":
        """What is known once the user has reacted so to the previous reply."""
        known = replace(
            self.heeding(situation.wishes), mild=is_mild(situation.heard, situation.language)
        )
        if (reply := situation.previous) and not reply.urgent:
            if "rephrase" in intents:
                known = known._puzzled_by(reply.style)
            if not any(intent in _PRESSING for intent in intents):
                known = known._listening_to(reply, situation.language, cut_off=situation.cut_off)
        for intent, (dimension, wish) in WISHES.items():
            if intent in intents and situation.wishes.get(dimension) == wish:  # asked for again
                known = known._granting(dimension, wish)
        return known

    def _granting(self, dimension: str, wish: int) -> "Preferences":
        return replace(
            self, **{dimension: getattr(self, dimension).asked_for(wish, mild=self.mild)}
        )

    def _puzzled_by(self, style: Style) -> "Preferences":
        if style.indirectness > LOWEST:
            plainer = self.indirectness.moved(style.indirectness, -1, "asked what a hint meant")
            return replace(self, indirectness=plainer)
        detail = self.elaborateness
        if style.elaborateness > LOWEST or detail.wish == LOWEST:
            return self
        # Anything can puzzle once. Twice, the replies are too bare.
        detail = replace(detail, signs=detail.signs + 1)
        if detail.signs > 1:
            detail = detail.moved(LOWEST, +1, "kept asking what brief replies meant")
        return replace(self, elaborateness=detail)

    def _listening_to(self, reply: SystemTurn, language: str, *, cut_off: bool) -> "Preferences":
        level, detail = reply.style.elaborateness, self.elaborateness
        if level == LOWEST or length(reply.text, language) < LONG_REPLY:
            return self
        if not cut_off:
            return replace(
                self, elaborateness=replace(detail, signs=min(0, detail.signs + FORGIVEN))
            )
        # One interruption outweighs a guess that they like every detail. Otherwise it takes two.
        detail = replace(detail, signs=detail.signs - 1)
        if (level == HIGHEST and not detail.because) or detail.signs < -1:
            detail = detail.moved(level, -1, "interrupted a long reply")
        return replace(self, elaborateness=detail)

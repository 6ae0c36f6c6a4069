"""How a language is heard and spoken: its speech.yml. The English file explains each key."""

from functools import cache

from sds.language import Language, get_language
from sds.language.data import Data

LABELS_IF_NONE = "en"


class Labels(Data):
    """What `sds talk` shows round the conversation."""

    you: str
    system: str
    listening: str
    hearing: str
    speaking: str
    muted: str
    push_to_talk: str
    keys: str
    keys_when_muted: str
    retracted: str
    delay: str
    elaborateness: tuple[str, str, str]
    indirectness: tuple[str, str, str]
    demonstrations: dict[str, str]
    words_heard: str


class Speech(Data):
    whisper: str = "base"
    whisper_variant: str = ""
    captions: tuple[str, ...] = ()
    stock_phrases: tuple[str, ...] = ()
    inflects_names: bool = False
    vosk: str = ""
    piper: str = ""
    piper_terms: str = ""
    labels: Labels | None = None


@cache
def speech_of(language: Language) -> Speech:
    return language.files.read(Speech, "speech.yml")


def labels_of(language: Language) -> Labels:
    return speech_of(language).labels or labels_of(get_language(LABELS_IF_NONE))

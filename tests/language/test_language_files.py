"""A language that a domain brings: each mistake in its files has a place and a fix."""

import contextlib
from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds import SdsError
from sds.domain.loader import BASE, languages_of
from sds.language import get_language, language_in
from sds.language.grammar import Grammar
from sds.language.words import split
from sds.nlu.words import tokenise

NOW = datetime(2019, 3, 7, 9)
FUZZ = settings(max_examples=150, derandomize=True, deadline=None)


@pytest.fixture
def brought(tmp_path):
    def language(file, text, code="it"):
        (tmp_path / code).mkdir(exist_ok=True)
        (tmp_path / code / file).write_text(text, encoding="utf-8")
        return language_in(code, [tmp_path])

    return language


@pytest.mark.parametrize("code", languages_of([BASE]))
def test_the_built_in_languages_have_no_mistakes(code):
    get_language(code).check()


MISTAKES = {
    "inflection.yml": [
        ("changes:\n  plural: {'(a$': e}", "bad regular expression"),
        ("changes:\n  plural: {'a$': '\\2'}", r"'\2' cannot replace 'a$'"),
        ("suffixes:\n  dative: {'a{99999999999}': ya}", "bad regular expression"),
        ("liaisons:\n  - [lo, '[aeiou]', '\\g<x>']", "cannot replace"),
        ("liaisons:\n  - ['(?i)lo', '[aeiou]', l]", "bad regular expression"),
        ("liaisons:\n  - [lo, '[aeiou]']", "an item of 'liaisons' is too short"),
        ("\nnumerals: {feminine: spellout-feminine}", "Did you mean 'spellout-"),
        ("\ncapitals: {ij: IJ}", "at most 1 character"),
    ],
    "speaking.yml": [
        ("\nday: '{wekday} {number}'", "unknown field 'wekday'. Did you mean 'weekday'?"),
        ("\ntime: '{hour:ordnal}'", "unknown inflection 'ordnal'. Did you mean 'ordinal'?"),
        ("\ntime: '{hour'", "cannot read '{hour'"),
        ("\non_day: '{day.__class__}'", "unknown field"),
        ("clock:\n  on_the_hour: '{minute}'", "unknown field 'minute'"),
        ("readings:\n  - ['(\\d)h', '{2} ore']", "unknown field '2'"),
        ("\nhour_numbers: feminine", "unknown inflection 'feminine'"),
        ("\nlocale: Italy", "unknown locale"),
        ("\nhalf_days: [am]", "too short"),
    ],
    "reading.yml": [
        ("rules:\n  - {time: 'alle {huor}'}", "unknown field 'huor'. Did you mean 'hour'?"),
        ("rules:\n  - {tiem: '{hour}'}", "Did you mean 'time'?"),
        ("rules:\n  - {time: mezzogiorno}", "this time has no hour"),
        ("rules:\n  - {time: mezzogiorno, hour: noon}", "'hour' cannot be 'noon'"),
        ("rules:\n  - {time: '{hour} e mezza', ofset: 30}", "Did you mean 'offset'?"),
        ("rules:\n  - {time: '(alle|le {hour}'}", "out of place"),
        ("rules:\n  - {time: '{hour} !'}", "out of place"),
        ("phrases:\n  at: '(alle'\nrules: [{time: '{at} {hour}'}]", "a ')' is missing"),
        ("phrases:\n  at: 'a {at}'\nrules: [{time: '{at} {hour}'}]", "holds itself"),
        ("phrases:\n  unit: '{ore}'", "unknown field 'ore'"),
        ("dayparts:\n  evenings: [sera]", "unknown key 'evenings'. Did you mean 'evening'?"),
        ("\nnumber_forms: [feminine]", "unknown inflection 'feminine'"),
    ],
    "vocabulary.yml": [("sounds:\n  - ['c[', k]", "bad regular expression")],
}


@pytest.mark.parametrize(
    ("file", "text", "message"), [(file, *one) for file, all in MISTAKES.items() for one in all]
)
def test_a_mistake_is_named_with_its_line_and_fix(brought, file, text, message):
    with pytest.raises(SdsError) as raised:
        brought(file, text)
    error = getattr(raised.value, "errors", [raised.value])[0]
    assert error.where.endswith(f"{file}:2") and error.fix
    assert message in str(error)


def test_words_may_be_listed(brought):
    assert brought("vocabulary.yml", "fillers: [eh, mah]").lexicon.words.fillers == {"eh", "mah"}


def test_an_edit_is_taken_up_when_the_domain_is_loaded_again(brought):
    for word in ("domani", "l'indomani"):
        italian = brought("speaking.yml", f"days: {{1: {word}}}")
        assert italian.say_day(date(2019, 3, 8), NOW.date()) == word


def test_a_region_has_files_of_its_own(brought):
    assert brought("speaking.yml", "time: '{hour}h{minute}'", "pt-BR").say_time("08:05") == "8h05"


@pytest.mark.parametrize(
    ("typed", "listed"),
    [("Si\u0301", "sí"), ("Işık", "ışık"), ("İYİ", "iyi"), ("It\u2019s", "its")],
)
def test_a_listed_word_is_known_however_it_is_typed(typed, listed):
    assert tokenise(typed) == tokenise(listed) != tokenise("si")


PIECES = "( ) [ ] < > | ! $ { } , ora è 8 {hour} {day} {year} {count} {at} {nothing}"
PATTERNS = st.lists(st.sampled_from(PIECES.split()), max_size=6).map(" ".join)


@FUZZ
@given(st.sampled_from(["time", "date", "people", "nothing"]), PATTERNS, PATTERNS)
def test_any_pattern_is_refused_or_matches_whole_symbols(kind, pattern, phrase):
    grammar, text = Grammar({}, {"at": phrase}, lambda word: [[word]]), " ora 8 , 8 2019 è "
    with contextlib.suppress(SdsError):
        for start, end, _ in grammar.rule({kind: pattern}).matches(text):
            assert start < end and text[start - 1] == text[end - 1] == " "


NUMBERS = "0 1 2 8 12 24 29 31 60 99 2019 9999 8:30 25:61 8.30 3,5 1.000 31/2 0000-1-1 -3 ٣ 8th 8."


@pytest.mark.parametrize("code", languages_of([BASE]))
@settings(FUZZ, max_examples=60)
@given(st.data())
def test_any_words_are_read_as_real_values_and_can_be_pronounced(code, data):
    language = get_language(code)
    spelt = [language.pronounce(number) for number in ("1", "8", "21", "100", "2000")]
    words = st.sampled_from(sorted(language.reader.words)) | st.sampled_from(spelt)
    numbers = st.sampled_from([*NUMBERS.split(), "9" * 5000, "€", "%", ","])
    text = " ".join(data.draw(st.lists(words | numbers | st.text(max_size=3), max_size=10)))
    for quantity in language.reader.read(said := split(text), NOW):
        assert 0 <= quantity.first <= quantity.last <= len(said)
        for value in quantity.meaning.values:
            if form := {"date": "%Y-%m-%d", "time": "%H:%M"}.get(quantity.kind):
                datetime.strptime(value, form)
    assert not any(map(str.isdecimal, language.pronounce(text)))

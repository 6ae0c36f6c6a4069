"""A designer's mistakes, each named with its file, its line and its fix."""

import pytest

from sds.authoring.check import check_domain

D, T, N = "domain.yml", "en/templates.yml", "en/nlu.yml"
DATE, HIRED, SAY = "{type: date, min: today}", "Your {bike} is reserved.", "- say: hired"

ERRORS = [
    (D, "slots:", "slot:", "unknown key 'slot'. Did you mean 'slots'?"),
    (D, "version: 1", "version: 2", "'version' cannot be '2'"),
    (D, "version: 1", "extends: cofee", "there is no domain 'cofee'"),
    (D, "version: 1", "extends: .", "extends itself"),
    (D, "version: 1", "language: de", "no folder for the language 'de'"),
    (D, DATE, "{type: dat}", "Did you mean 'date'?"),
    (D, DATE, "{type: date, minimum: today}", "Did you mean 'min'?"),
    (D, DATE, "{type: date, min: tomorrow}", "Write a date like 2019-03-07"),
    (D, DATE, "{type: time, max: 7pm}", "Write a time like 19:30"),
    (D, DATE, "{type: number, min: 10, max: 9}", "`max` is below `min`"),
    (D, DATE, "{type: number, max: nan}", "'nan' is not a value"),
    (D, DATE, "{type: text, max: 3}", "a text slot has no `max`"),
    (D, DATE, "{type: date, values: [Monday]}", "cannot list its values"),
    (D, DATE, "{type: date, default: soon}", "'soon' is not a value of 'date'"),
    (D, DATE, "{type: date, opposite: date}", "unknown other slot 'date'"),
    (D, DATE, "{type: date, related: bke}", "Did you mean 'bike'?"),
    (D, DATE, "{table: days.csv}", "there is no table 'days.csv'"),
    (D, DATE, "{source: days}", "no function 'days'"),
    (D, DATE, "['" + "(a|b)" * 40 + "']", "over 100,000 values"),
    (D, "  date:", "  colour:\n  date:", "the slot 'colour' has no values"),
    (D, "- ask: date", "- ask: dates", "unknown slot 'dates'. Did you mean 'date'?"),
    (D, "- ask: date", "- ask: bike, date", "Write a list as [bike, date]"),
    (D, "- ask: date", "- ask date", "`key: value`"),
    (D, "- ask: date", "- {ask: date, say: hired}", "exactly one thing"),
    (D, "- ask: date", "- aks: date", "Did you mean 'ask'?"),
    (D, SAY, "- say: hird", "There is one called 'hired'"),
    (D, SAY, "- do: hire", "unknown function 'hire'"),
    (D, SAY, "- start: hire_bik", "Did you mean 'hire_bike'?"),
    (D, SAY, "- {say: hired, if: {bike: tandm}}", "Did you mean 'tandem'?"),
    (D, SAY, "- {say: hired, unless: colour}", "unknown slot 'colour'"),
    (D, "- confirm: read_back", "- save: early.csv\n    - confirm: read_back", "without a yes"),
    (D, "  hire_bike:", "  other: {say: hired}\n  hire_bike:", "steps have to be a list"),
    (D, "  hire_bike:", "  loop: [start: loop]\n  hire_bike:", "start each other for ever"),
    (T, HIRED, "Your {bkie} is reserved.", "unknown slot 'bkie'. Did you mean 'bike'?"),
    (T, HIRED, "Your {bike is reserved.", "cannot read '{'"),
    (T, HIRED, "Your [bike is reserved.", "never closed"),
    (T, HIRED, "{bike} is reserved.", "in quotes"),
    (T, HIRED, "{bike}", "in quotes"),
    (T, HIRED, "You said {text}.", "unknown slot 'text'"),
    (T, HIRED, "On {date:dy}.", "Did you mean 'day'?"),
    (T, HIRED, "At {bike:time}.", "a choice slot cannot be said as 'time'"),
    (T, HIRED, "Take {bike.them}.", "'bike' has no form 'them'"),
    (T, HIRED, "{act: Declare}", "has no wording"),
    (T, HIRED, "[Done., '']", "is empty"),
    (T, HIRED, "{act: Declares, direct: Done.}", "Did you mean 'Declare'?"),
    (T, "softened: Would", "soft: Would", "Did you mean 'softened'?"),
    (T, "with a lock", "with a {lock}", "unknown slot 'lock'"),
    (T, "All our bikes come", "Note: all our bikes come", "quotes"),
    (N, "- intent: opening_hours", "- intnet: opening_hours", "this item has no kind"),
    (N, "  - synonym", "  - intent: empty\n  - synonym", "'empty' has no examples"),
    (N, "[tandem](bike)", "[tandem]{entity: bike}", "cannot read [tandem]"),
    (N, "book me a bike", "bike " * 3000, "over 10,000 characters"),
    (N, "  - synonym", "  - {regex: code, examples: ['(']}\n  - synonym", "regular expression"),
    ("actions.py", "", "def broken(:", "SyntaxError"),
    ("actions.py", "", "import no_such_module", "ModuleNotFoundError"),
    ("scripts/hire.yml", "asks: date", "asks: dat", "Did you mean 'date'?"),
    ("scripts/hire.yml", "says: 9 am", "say: 9 am", "Did you mean 'says'?"),
]

OPEN = "  - intent: opening_hours"
WARNINGS = [
    (N, OPEN, f"  - {{intent: hired, examples: [is it mine]}}\n{OPEN}", "too few examples (1)"),
    (N, OPEN, f"  - {{intent: pay, examples: [cash]}}\n{OPEN}", "nothing answers the intent 'pay'"),
    (N, "[tandem](bike)", "[tandem](bicycle)", "'bicycle' marks no slot"),
    (N, "[tandem](bike)", "[tricycle](bike)", "'tricycle' is not a value of 'bike'"),
    (N, "[tandem](bike)", "[tandem] (bike)", "looks like a mark"),
    (N, "how late can I come by", "Book me a bike please!", "is an example of both"),
    (D, "  hire_bike:", "  hire_a_bike:", "Did you mean 'hire_bike'?"),
    (D, "  hire_bike:", "  opening_hours:\n  hire_bike:", "does nothing"),
    (D, "  date:", "  colour: [red]\n  date:", "nothing fills the slot 'colour'"),
    (D, SAY, f"- start: opening_hours\n    {SAY}", "never taken"),
    (D, "  hire_bike:", "  opening_hours: [say: hired]\n  hire_bike:", "never fills"),
    (T, "welcome:", "wellcome:", "nothing says the template 'wellcome'. Did you mean 'welcome'?"),
    (T, HIRED, "{direct: 'Your {bike}.', softened: Yours.}", "leaves out {bike}"),
    (T, HIRED, "You are customer #1.", "takes '#1.' for a comment"),
    (T, HIRED, "Crème brûlée? Press # to order.", "for a comment"),
    (T, HIRED, "[Thanks, it is reserved.]", "separate wordings"),
    (T, "Shall I reserve it?", "I will reserve it.", "asks no question"),
]


def name(value):
    return value[:30]


@pytest.mark.parametrize(("file", "old", "new", "message"), ERRORS, ids=name)
def test_error(shop, edit, file, old, new, message):
    where = edit(file, old, new)
    [error] = check_domain(shop).errors
    assert message in str(error)
    assert error.where == where
    assert error.fix


@pytest.mark.parametrize(("file", "old", "new", "message"), WARNINGS, ids=name)
def test_warning(shop, edit, file, old, new, message):
    where = edit(file, old, new)
    findings = check_domain(shop)
    assert not findings.errors
    assert [warning.where for warning in findings.warnings if message in str(warning)] == [where]


def test_a_new_domain_is_clean(shop):
    assert str(check_domain(shop)) == "0 errors, 0 warnings"


def test_mistakes_of_every_kind_are_found_in_one_go(shop, edit):
    places = {
        edit(D, DATE, "{type: dat}"),
        edit(D, SAY, "- say: nothing"),
        edit(T, "For which day?", "{act: Request}"),
        edit(T, "{shop}", "{store}"),
        edit(N, "[tandem](bike)", "[tandem]{bike}"),
    }
    assert {error.where for error in check_domain(shop).errors} == places


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("bike,price\n", "error: prices.csv has no rows"),
        ("model,price\ntandem,9\nracer,5", "warning: no column of prices.csv is a slot"),
        ("bike,price\n,EUR\ntandem,9", "warning: a row of prices.csv has no bike"),
        ("bike,price\ntandem,9\n,5", "0 errors, 0 warnings"),
    ],
)
def test_a_table_to_look_up(shop, edit, table, message):
    edit("prices.csv", "", table)
    edit(D, SAY, f"- lookup: prices.csv\n    {SAY}")
    edit(T, HIRED, "That is {price} euros.")
    assert message in str(check_domain(shop))


def test_every_language_is_checked(shop, edit):
    edit("de/templates.yml", "", "ask_bike: Welches Rad?")
    assert "Add `ask_date:` to de/templates.yml" in str(check_domain(shop))


def test_an_action_excuses_only_the_names_that_it_mentions(shop, edit):
    edit("actions.py", "", "def quote(context):\n    return dict(price=3), f'{context}_fee'\n")
    edit(D, SAY, f"- do: quote\n    {SAY}")
    edit(T, HIRED, "That is {price} and {late_fee}, or {prize}.")
    assert [error.what for error in check_domain(shop).errors] == ["unknown slot 'prize'"]


@pytest.mark.parametrize("file", ["nlu.yml", "en/template.yml", "en/templates.yaml"])
def test_a_misplaced_file_is_pointed_out(shop, edit, file):
    edit(file, "", "hello: Hello.")
    assert f"{shop / file}: warning: this file is never read" in str(check_domain(shop))


@pytest.mark.parametrize(
    ("examples", "rival"),
    [
        (
            "can I hire a bike, I want to rent a bicycle, reserve a bike for me, lend me a bike",
            "'hire_bike'",
        ),
        (
            "goodbye then, see you later on, bye for today, farewell my friend",
            "the built-in 'goodbye'",
        ),
    ],
)
def test_confused_intents(shop, edit, examples, rival):
    edit(N, OPEN, f"  - {{intent: twin, examples: [{examples}]}}\n{OPEN}")
    assert f"'twin' is confused with {rival}" in str(check_domain(shop))

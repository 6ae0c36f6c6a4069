import pytest

from sds import Agent

DOMAIN = """
slots:
  meal: [salad, pizza]
  milk: yes_no
  dizzy: {type: yes_no, symptom: true}
tasks:
  order_meal:
    - ask: meal
    - confirm: read_back
    - save: orders.csv
    - say: ordered
  order_tea:
    - ask: milk
    - {say: white, if: {milk: yes}}
    - {say: black, unless: {milk: yes}}
  feel_ill:
    - ask: dizzy
    - {say: noted, if: {dizzy: yes}}
"""
EXAMPLES = """
nlu:
  - intent: order_meal
    examples: |
      - I want to order lunch
      - can I order a meal
      - a [pizza](meal) please
      - I'd like a [salad](meal)
  - intent: order_tea
    examples: |
      - a cup of tea please
      - can I have some tea
  - intent: feel_ill
    examples: |
      - I need the nurse
      - can I see the nurse
  - intent: heating
    examples: |
      - turn up the heating
      - put the radiator on
"""
TEMPLATES = """
ask_meal: Salad or pizza?
ask_milk:
  direct: Do you want milk?
  softened: Would you like milk?
  indirect: Might a little milk be welcome?
ask_dizzy:
  direct: Are you dizzy?
  softened: Do you feel at all dizzy?
read_back: One {meal}. Shall I order it?
ordered: Your {meal} is ordered.
white: White it is.
black: Black it is.
noted: {direct: Tell the nurse now., urgent: true}
heating: I can't work the heating before 6 am.
"""


@pytest.fixture(scope="package")
def canteen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("canteen")
    (folder / "en").mkdir()
    files = {"domain.yml": DOMAIN, "en/nlu.yml": EXAMPLES, "en/templates.yml": TEMPLATES}
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="package")
def agent(canteen):
    return Agent(canteen, modules=["directness"])

"""Hints as choices, requests and answers, from end to end, on the checks of hints.yml.

python benchmarks/directness/hints.py [--modules none] [--misses]
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from sds import Agent, State, UserTurn, read_yaml
from sds_directness.answers.evaluation import SURE

CHECKS = read_yaml(Path(__file__).with_suffix(".yml")).data
Trial = tuple[str, str, str, str | None]  # the setting, the reply, what it means, what was taken


def replies(entry: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    return ((meant, text.strip()) for meant, texts in entry.items() for text in texts.split("|"))


def write_hotel(folder: Path) -> Path:
    """A stranger's domain: the hotel's intents, and a task that offers each of the choices."""
    choices = {f"choice{n}": pair for n, pair in enumerate(CHECKS["choices"].items())}
    slots = {slot: [o for o in options if o != "none"] for slot, (_, options) in choices.items()}
    intents = {**CHECKS["hotel"], "survey": "start the survey | I'll do the questionnaire"}
    examples = [
        {"intent": intent, "examples": "".join(f"- {text.strip()}\n" for text in texts.split("|"))}
        for intent, texts in intents.items()
    ]
    questions = {f"ask_{slot}": question for slot, (question, _) in choices.items()}
    files = {
        "domain.yml": {"slots": slots, "tasks": {"survey": [{"ask": slot} for slot in slots]}},
        "en/nlu.yml": {"nlu": examples},
        "en/templates.yml": questions | dict.fromkeys(CHECKS["hotel"], "Certainly."),
    }
    (folder / "en").mkdir()
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content))
    return folder


def hear(agent: Agent, reply: str, question: str = "") -> UserTurn:
    user = agent.respond(agent.after(question) if question else State(), reply).record.user
    assert user
    return user


def trials(agents: Mapping[str, Agent]) -> Iterator[tuple[str, Trial]]:
    for question, entry in CHECKS["choices"].items():
        for meant, reply in replies(entry):
            taken = next(iter(hear(agents["hotel"], reply, question).slots.values()), None)
            yield "choices", (question, reply, meant, taken)
    for domain, entry in CHECKS["requests"].items():
        for meant, reply in replies(entry):
            intent = hear(agents[domain], reply).intent
            own = intent in agents[domain].domain.own_intents
            yield "requests", (domain, reply, meant, intent if own else None)
    for question, entry in CHECKS["answers"].items():
        for meant, reply in replies(entry):
            user = hear(agents["care"], reply, question)
            taken = user.answer if user.answer_confidence >= SURE else None
            yield "answers acted on", (question, reply, meant, taken)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--modules", default="directness")
    parser.add_argument("--misses", action="store_true", help="print each one")
    options = parser.parse_args()
    modules = [] if options.modules == "none" else [options.modules]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    with TemporaryDirectory() as folder:
        places = {name: name for name in CHECKS["requests"]} | {"hotel": write_hotel(Path(folder))}
        agents = {name: Agent(place, modules=modules) for name, place in places.items()}
        for kind, (setting, reply, meant, taken) in trials(agents):
            if meant == "none":
                outcome = "non-hint taken" if taken else "non-hint left"
            else:
                outcome = "right" if taken == meant else "wrong" if taken else "missed"
            counts[kind][outcome] += 1
            if options.misses and outcome not in ("right", "non-hint left"):
                print(f"{outcome}: {setting} / {reply} -> {taken}")
    for kind, outcomes in counts.items():
        print(f"{kind}: {', '.join(f'{n} {outcome}' for outcome, n in sorted(outcomes.items()))}")


if __name__ == "__main__":
    main()

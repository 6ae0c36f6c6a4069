"""The system's Dialog Adaptation Score with entrainment off and on, beside the human one."""

import math
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from sds import Agent, Conversation, read_yaml
from sds_entrainment.features import HERE, Extractor
from sds_entrainment.research.corpus import featurised
from sds_entrainment.research.dialogues import Dialogue, Utterance
from sds_entrainment.research.experiments import corpus_score
from sds_entrainment.score import load_model

NOW = datetime(2024, 3, 7, 9)
WRITTEN = read_yaml(Path(__file__).with_suffix(".yml")).data


def scripted(agent: Agent) -> Iterator[list[str]]:
    for script in sorted((agent.domain.folder / "scripts").glob("*.yml")):
        turns = read_yaml(script).data["turns"]
        yield [*filter(None, (t if isinstance(t, str) else t.get("user") for t in turns))]


def held(agent: Agent, turns: list[str]) -> Dialogue:
    talk = Conversation(agent)
    return [
        utterance
        for turn in turns
        for utterance in (Utterance("user", turn), Utterance("system", talk.say(turn).system.text))
    ]


def main() -> None:
    human, extractor = load_model(HERE / "en" / "model.json"), Extractor()
    rows = {"people": human}
    for switch, modules in (("off", ["style"]), ("on", ["style", "entrainment"])):
        agents = {name: Agent(name, modules=modules, now=NOW) for name in WRITTEN}
        for users, dialogues in {
            "scripts": [held(a, turns) for a in agents.values() for turns in scripted(a)],
            "written": [held(a, turns) for name, a in agents.items() for turns in WRITTEN[name]],
        }.items():
            rows[f"{users}, {switch}"] = corpus_score(featurised(dialogues, extractor), "system")
    print(f"{'':14}", *(f"{name:>10}" for name in (*human, "distance")))
    for label, scores in sorted(rows.items()):
        vector = [scores[name] for name in human]
        distance = math.dist(vector, list(human.values()))
        print(f"{label:14}", *(f"{score:10.3f}" for score in (*vector, distance)))


if __name__ == "__main__":
    main()

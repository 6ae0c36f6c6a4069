"""A terse user's share of a chatty user's words in `care`, in each language.

python benchmarks/style_languages.py [LANG...]
"""

import sys
from datetime import datetime

import sds
from sds import SystemTurn
from sds_style import StyleModule
from sds_style.words import language_file

NOW = datetime(2024, 3, 7, 10)
TURNS = 4  # after the request, at most


def hears(agent: sds.Agent, lines: dict[str, list[str]], request: str) -> list[SystemTurn]:
    """The replies to a simulated user who makes one request, and answers what is asked."""
    state = agent.respond(agent.open().state, request).state
    replies = [state.last]
    while state.expectation.slots and len(replies) <= TURNS:
        answers = lines["denials" if state.expectation.yes_no else "answers"]
        state = agent.respond(state, answers[len(replies) % len(answers)]).state
        replies.append(state.last)
    return replies


def main() -> None:
    for language in sys.argv[1:] or StyleModule().languages:
        agent = sds.Agent(sds.load_domain("care", language), now=NOW)
        manners = sds.read_yaml(language_file(language, "users.yml")).data["manners"]
        words = {}
        for manner, lines in manners.items():
            replies = [r for request in lines["requests"] for r in hears(agent, lines, request)]
            words[manner] = sum(len(reply.text.split()) for reply in replies)
            elaborateness = sum(reply.style.elaborateness for reply in replies) / len(replies)
            indirectness = sum(reply.style.indirectness for reply in replies) / len(replies)
            print(
                f"{language} {manner}: {words[manner]} words in {len(replies)} replies,"
                f" elaborateness {elaborateness:.1f}, indirectness {indirectness:.1f}"
            )
        print(f"{language}: terse is {words['terse'] / words['chatty']:.0%} of chatty", flush=True)


if __name__ == "__main__":
    main()

"""Taking part in a study at a terminal."""

from pydantic import BaseModel

import sds
from sds import SdsError
from sds_style.study.design import Question
from sds_style.study.participants import Study
from sds_style.study.session import Session, build_agent
from sds_style.words import HERE, bare


class Prompts(BaseModel, extra="forbid"):
    """A language's prompts.yml: what a participant reads, besides the study's own words."""

    agree: str
    agreement: str
    declined: str
    enrolled: str
    how_to_end: str
    rate: str
    not_a_rating: str
    thanks: str

    @classmethod
    def of(cls, language: str) -> "Prompts":
        paths = (HERE / code / "prompts.yml" for code in (language, "en"))
        return sds.read_yaml(next(path for path in paths if path.is_file())).parse(cls)


def take_part(study: Study, *, voice: bool) -> None:
    design, say = study.design, Prompts.of(study.domain.language)
    # A mistake in any condition should show before someone has given their time.
    for condition in design.conditions.values():
        build_agent(study, condition)
    study.participants()
    print(f"{design.consent.strip()}\n")
    if bare(_ask(f"{say.agree} ") or "") != bare(say.agreement):
        print(say.declined)
        return
    number = study.enrol("voice" if voice else "keyboard").number
    print(f"\n{say.enrolled.format(number=number)}")
    print(f"{design.instructions.strip()}\n{say.how_to_end}\n".lstrip())
    try:
        (_talk if voice else _chat)(study.session(number))
    except KeyboardInterrupt:
        print()  # it ends the talk, and the questions are still asked
    except SdsError:  # such as there being no microphone
        study.release(number)
        raise
    answers = {}
    for name, question in design.questionnaire.items():
        if (rating := _rate(question, say)) is None:
            return  # they have left
        if rating:
            answers[name] = int(rating)
    study.answer(number, answers)
    print(f"\n{say.thanks}")


def _talk(session: Session) -> None:
    sds.talk(session.agent, until=session.over)


def _chat(session: Session) -> None:
    conversation = sds.Conversation(session.agent)
    print(conversation.opening.system.text)
    while not session.over() and (line := _ask("> ")) is not None:
        print(conversation.say(line or None).system.text)


def _rate(question: Question, say: Prompts) -> str | None:
    """A point of the scale, or nothing to skip the question."""
    print(f"\n{question.text}")
    prompt = f"{say.rate.format(**dict(question))} "
    valid = [None, "", *map(str, range(1, question.points + 1))]
    while (rating := _ask(prompt)) not in valid:
        print(say.not_a_rating.format(points=question.points))
    return rating


def _ask(prompt: str) -> str | None:
    """None at the end of the input."""
    try:
        return input(prompt).strip()
    except EOFError:
        print()
        return None

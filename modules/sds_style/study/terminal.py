"""Taking part in a study at a terminal."""

import sds
from sds import SdsError
from sds_style.study.design import Question
from sds_style.study.participants import Study
from sds_style.study.session import Session, build_agent


def take_part(study: Study, *, voice: bool) -> None:
    design = study.design
    # A mistake in any condition should show before someone has given their time.
    for condition in design.conditions.values():
        build_agent(study, condition)
    study.participants()
    print(f"{design.consent.strip()}\n")
    if (_ask("Type yes to agree and take part: ") or "").lower() != "yes":
        print("You have not agreed, and nothing has been kept.")
        return
    number = study.enrol("voice" if voice else "keyboard").number
    print(f"\nYou are participant {number}. Give that number if you want your data deleted.")
    print(f"{design.instructions.strip()}\nSay goodbye when you have finished.\n".lstrip())
    try:
        (_talk if voice else _chat)(study.session(number))
    except KeyboardInterrupt:
        print()  # it ends the talk, and the questions are still asked
    except SdsError:  # such as there being no microphone
        study.release(number)
        raise
    answers = {}
    for name, question in design.questionnaire.items():
        if (rating := _rate(question)) is None:
            return  # they have left
        if rating:
            answers[name] = int(rating)
    study.answer(number, answers)
    print("\nThat is all. Thank you for taking part.")


def _talk(session: Session) -> None:
    sds.talk(session.agent, until=session.over)


def _chat(session: Session) -> None:
    conversation = sds.Conversation(session.agent)
    print(conversation.opening.system.text)
    while not session.over() and (line := _ask("> ")) is not None:
        print(conversation.say(line or None).system.text)


def _rate(question: Question) -> str | None:
    """A point of the scale, or nothing to skip the question."""
    print(f"\n{question.text}")
    prompt = f"1 ({question.low}) to {question.points} ({question.high}), or Enter to skip: "
    valid = [None, "", *map(str, range(1, question.points + 1))]
    while (rating := _ask(prompt)) not in valid:
        print(f"Please type a number from 1 to {question.points}.")
    return rating


def _ask(prompt: str) -> str | None:
    """None at the end of the input."""
    try:
        return input(prompt).strip()
    except EOFError:
        print()
        return None

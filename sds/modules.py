"""Runs the adaptation modules' hooks. A module that raises is logged and skipped for that turn."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from sds import plugins
from sds.adaptation import ChosenStyle, Memory, Remark, Situation
from sds.turn import Move, TurnRecord, UserTurn

log = logging.getLogger(__name__)
T = TypeVar("T")


def load_modules(given: Sequence[str | object] | None, language: str) -> dict[str, object]:
    """By name, those that have the language, each ready for it.

    They are given as names or objects, or else are all that are installed.
    """
    modules: dict[str, object] = {}
    for one in plugins.installed("modules") if given is None else given:
        if isinstance(one, str):
            modules[one.partition(":")[0]] = plugins.create("modules", one)
        else:
            modules[type(one).__name__] = one
    modules = {n: m for n, m in modules.items() if language in getattr(m, "languages", [language])}
    for module in modules.values():
        if hasattr(module, "prepare"):
            module.prepare(language)
    return modules


class Modules:
    """The modules, during one turn."""

    def __init__(self, modules: Mapping[str, object], memories: Mapping[str, Memory]) -> None:
        self.memories = dict(memories)
        self._modules = dict(modules)

    def observe(self, user: UserTurn, situation: Situation) -> UserTurn:
        def observe(hook: Any, situation: Situation) -> tuple[UserTurn, Memory]:
            if isinstance(result := hook(user, situation), UserTurn):
                raise TypeError("`observe` has to return (user, memory), not the user alone")
            observed, memory = result
            return _must_be(UserTurn, observed), dict(memory)

        for name, (observed, memory) in self._each("observe", situation, observe):
            user, self.memories[name] = observed, memory
        return user

    def add(self, situation: Situation, templates: Mapping[str, object]) -> Move | Remark | None:
        """One social move at most: the first module's."""

        def add(hook: Any, situation: Situation) -> Move | Remark | None:
            added = hook(situation)
            if added is None or isinstance(added, Remark):
                return added
            if (move := _must_be(Move, added)).template not in templates:
                raise LookupError(f"the domain has no template '{move.template}'")
            return move

        return next((move for _, move in self._each("add", situation, add) if move), None)

    def select(self, situation: Situation) -> ChosenStyle:
        """The first module to choose a style decides."""

        def select(hook: Any, situation: Situation) -> ChosenStyle | None:
            style = hook(situation)
            if style and not {style.elaborateness, style.indirectness} <= {1, 2, 3}:
                raise ValueError(f"{style} is not from 1 to 3")
            if style is None or isinstance(style, ChosenStyle):
                return style
            return ChosenStyle(style.elaborateness, style.indirectness, "a module chose it")

        chosen = (style for _, style in self._each("select", situation, select) if style)
        return next(chosen, ChosenStyle(why="it is the default"))

    def reword(self, wordings: Sequence[str], situation: Situation) -> list[str]:
        """The wordings, and after them those that the modules add."""

        def reword(hook: Any, situation: Situation) -> list[str]:
            return [
                _must_be(str, other) for wording in wordings for other in hook(wording, situation)
            ]

        added = (other for _, more in self._each("reword", situation, reword) for other in more)
        return list(dict.fromkeys([*wordings, *added]))

    def rank(self, wordings: Sequence[str], situation: Situation) -> str:
        def rank(hook: Any, situation: Situation) -> dict[str, float]:
            return dict(zip(wordings, map(float, hook(wordings, situation)), strict=True))

        scores = [scored for _, scored in self._each("rank", situation, rank)]
        return max(wordings, key=lambda wording: sum(scored[wording] for scored in scores))

    def phrases(self, language: str) -> list[str]:
        each = self._each("phrases", Situation(language), lambda hook, _: list(hook(language)))
        return [phrase for _, phrases in each for phrase in phrases]

    def log(self, record: TurnRecord, situation: Situation) -> None:
        list(self._each("log", situation, lambda hook, situation: hook(record, situation)))

    def _each(
        self, hook: str, situation: Situation, call: Callable[[Any, Situation], T]
    ) -> Iterator[tuple[str, T]]:
        for name, module in list(self._modules.items()):
            if hasattr(module, hook):
                own = replace(situation, memory=self.memories.get(name, {}))
                try:
                    result = call(getattr(module, hook), own)
                except Exception:
                    log.exception("The module '%s' failed in `%s`, and is skipped.", name, hook)
                    del self._modules[name]
                else:
                    yield name, result


def _must_be(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"expected a {kind.__name__}, not {value!r}")
    return value

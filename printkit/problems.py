"""What is wrong with a party, as data. The words for it are in the templates."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

Place = tuple[str | int, ...]  # a setting, and then a rule's key or a position in its list
Change = dict[str, Any]  # new values for some settings; docs/python.md says how one is applied

FILE_ERROR = "file-error"  # the code for a file that the system would not let be read or written


class Level(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    ADVICE = "advice"


@dataclass(frozen=True)
class Problem:
    """An error, a warning or a piece of advice. `path` says where it lies, and each of `fixes` would cure it.

    >>> import printkit
    >>> (problem,) = printkit.plan(players=12, budget=20, preset="yankee-swap", rules={"chain_limit": 2}).problems
    >>> problem.code, problem.path, problem.fixes
    ('no-effect', ('rules', 'chain_limit'), ({'rules': {'chain_limit': None}},))
    """

    level: Level
    code: str
    setting: str
    message: str
    hint: str
    # Programs written for 0.1.0 build, compare and hash problems by those five alone.
    path: Place = field(default=(), compare=False)
    fixes: tuple[Change, ...] = field(default=(), compare=False)
    wording: str = field(default="", compare=False, repr=False)  # its entry in problems.toml
    params: Mapping[str, object] = field(default_factory=dict, compare=False, repr=False)  # which fill that in


class InvalidParty(ValueError):
    """The party has at least one error. `problems` holds its warnings and advice too.

    >>> import printkit
    >>> try:
    ...     printkit.plan(players=12, budget=20, preset="strickt")
    ... except printkit.InvalidParty as invalid:
    ...     print(invalid.problems[0].fixes)
    ({'preset': 'strict'},)
    """

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = by_level(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(f"{problem.level}: {problem.message} {problem.hint}" for problem in self.problems)


class BadValue(Exception):
    """A reader's refusal. It needn't know what it was reading: `Report.reading` files it in its place."""

    def __init__(self, wording: str, *fixes: Change, code: str = "bad-value", **params: object) -> None:
        super().__init__(wording)
        self.wording, self.fixes, self.code, self.params = wording, fixes, code, params


class Report:
    """Gathers problems, so that the host sees them all at once. They have no message or hint until words/ adds them."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def error(self, code: str, path: str | Place, wording: str, *fixes: Change, **params: object) -> None:
        self._add(Level.ERROR, code, path, wording, fixes, params)

    def warn(self, code: str, path: str | Place, wording: str, *fixes: Change, **params: object) -> None:
        self._add(Level.WARNING, code, path, wording, fixes, params)

    def advise(self, code: str, path: str | Place, wording: str, *fixes: Change, **params: object) -> None:
        self._add(Level.ADVICE, code, path, wording, fixes, params)

    @contextmanager
    def reading(
        self, *path: str | int, setting: str = "", mend: Callable[[str], Change | None] = lambda _: None
    ) -> Iterator[None]:
        """Where a refusal names the `nearest` right value, `mend` gives the change that puts it in this place."""
        try:
            yield
        except BadValue as refusal:
            nearest = refusal.params.get("nearest")
            fixes = (fix,) if nearest and (fix := mend(str(nearest))) else refusal.fixes
            self._add(Level.ERROR, refusal.code, path, refusal.wording, fixes, refusal.params, setting)

    def failed(self, *settings: str) -> bool:
        """Whether there is an error in one of these settings or, given none, in any."""
        errors = {problem.setting for problem in self.problems if problem.level is Level.ERROR}
        return bool(errors.intersection(settings) if settings else errors)

    def _add(
        self,
        level: Level,
        code: str,
        path: str | Place,
        wording: str,
        fixes: tuple[Change, ...],
        params: Mapping[str, object],
        setting: str = "",
    ) -> None:
        place = (path,) if isinstance(path, str) else path
        self.problems.append(Problem(level, code, setting or str(place[0]), "", "", place, fixes, wording, params))


def by_level(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(sorted(dict.fromkeys(problems), key=lambda problem: list(Level).index(problem.level)))

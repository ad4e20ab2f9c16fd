"""What is wrong with a party, as data. The words for it are in the templates."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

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
    # The manual promises that those five alone decide whether two are equal.
    path: Place = field(default=(), compare=False)
    fixes: tuple[Change, ...] = field(default=(), compare=False)


class Finding(NamedTuple):
    """A problem before it is put into words. Each front end words it for its own readers, with words/messages.py."""

    level: Level
    code: str
    setting: str
    path: Place
    fixes: tuple[Change, ...]
    wording: str  # its entry in problems.toml
    params: Mapping[str, Any]  # which fill that in

    @property
    def is_error(self) -> bool:
        return self.level is Level.ERROR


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
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(f"{problem.level}: {problem.message} {problem.hint}" for problem in self.problems)


class BadValue(Exception):
    """Raised by a reader that can't use a value. `Report.reading` catches it, and adds which setting it was."""

    def __init__(self, wording: str, *fixes: Change, code: str = "bad-value", **params: object) -> None:
        super().__init__(wording)
        self.wording, self.fixes, self.code, self.params = wording, fixes, code, params


class Report:
    """Gathers findings, so that the host sees them all at once."""

    def __init__(self) -> None:
        self.findings: list[Finding] = []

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
        """Catches a BadValue in the block, and reports it as an error at this path.

        If it names the `nearest` right value, `mend` turns that into a fix.
        """
        try:
            yield
        except BadValue as refusal:
            nearest = refusal.params.get("nearest")
            fixes = (fix,) if nearest and (fix := mend(str(nearest))) else refusal.fixes
            self._add(Level.ERROR, refusal.code, path, refusal.wording, fixes, refusal.params, setting)

    def failed(self, *settings: str) -> bool:
        """Whether there is an error in one of these settings or, given none, in any."""
        errors = {each.setting for each in self.findings if each.is_error}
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
        self.findings.append(Finding(level, code, setting or str(place[0]), place, fixes, wording, params))


def in_order(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Errors first, then warnings, then advice. One mistake that a list has twice is told once."""
    unique: dict[str, Finding] = {}
    for each in findings:
        place = [step for step in each.path if isinstance(step, str)]
        unique.setdefault(repr((each.level, place, each.wording, each.params)), each)
    return tuple(sorted(unique.values(), key=lambda each: list(Level).index(each.level)))

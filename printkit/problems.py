"""Errors, warnings and advice about a party, as data. Their sentences are in templates/en/problems.toml."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

# Where a problem lies: a setting's name, and then any rule's key or list index, as in ("rules", "freeze").
SettingPath = tuple[str | int, ...]
# New values for some settings. Its `rules` merge key by key, any other value replaces the old one, and None clears it.
Change = dict[str, Any]

FILE_ERROR = "file-error"  # The code of any problem in which the system refused to read or write a file.


class Level(StrEnum):
    """How serious a problem is, most serious first. Only an error stops the kit from being made."""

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
    path: SettingPath = ()
    fixes: tuple[Change, ...] = field(default=(), hash=False)  # A change is a dict, which can't be hashed.


class Finding(NamedTuple):
    """A problem before it is put into words. Each front end words it for its own readers."""

    level: Level
    code: str
    setting: str
    path: SettingPath
    fixes: tuple[Change, ...]
    wording: str  # The name of its table in problems.toml.
    params: Mapping[str, Any]  # The values for the blanks in that table's sentences.

    @property
    def is_error(self) -> bool:
        """Whether this is an error, and not just a warning or advice."""
        return self.level is Level.ERROR


class InvalidParty(ValueError):
    """Raised for a party that has at least one error. `problems` holds the errors, and any warnings and advice.

    >>> import printkit
    >>> try:
    ...     printkit.plan(players=12, budget=20, preset="strickt")
    ... except printkit.InvalidParty as invalid:
    ...     print(invalid.problems[0].fixes)
    ({'preset': 'strict'},)
    """

    def __init__(self, problems: Iterable[Problem]) -> None:
        """Keep the problems, in the order given."""
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        """Return a line for each problem, with its level, its message and its hint."""
        return "\n".join(f"{problem.level}: {problem.message} {problem.hint}" for problem in self.problems)


class BadValue(Exception):
    """Raised by a parser that can't use a value. `Report.reading` catches it, and adds which setting it was."""

    def __init__(self, wording: str, *fixes: Change, code: str = "bad-value", **params: object) -> None:
        """`wording` names a table in problems.toml, `params` fill its blanks, and each fix would cure the problem."""
        super().__init__(wording)
        self.wording, self.fixes, self.code, self.params = wording, fixes, code, params


class Report:
    """Collects findings, so that the host sees them all at once.

    The methods that add one take the problem's public `code`, the `path` of the setting at fault, the `wording` that
    names its table in problems.toml, any `fixes` that would cure it, and `params` to fill the blanks of its sentences.
    """

    def __init__(self) -> None:
        """Start with no findings."""
        self.findings: list[Finding] = []

    def error(self, code: str, path: str | SettingPath, wording: str, *fixes: Change, **params: object) -> None:
        """Add an error, which stops the kit from being made, about the setting at `path`."""
        self._add(Level.ERROR, code, path, wording, fixes, params)

    def warn(self, code: str, path: str | SettingPath, wording: str, *fixes: Change, **params: object) -> None:
        """Add a warning about the setting at `path`. The kit is still made, but may not be what the host meant."""
        self._add(Level.WARNING, code, path, wording, fixes, params)

    def advise(self, code: str, path: str | SettingPath, wording: str, *fixes: Change, **params: object) -> None:
        """Add a tip about the setting at `path`. Nothing is wrong, but the party could be better."""
        self._add(Level.ADVICE, code, path, wording, fixes, params)

    @contextmanager
    def catch_bad_value(
        self, *path: str | int, setting: str = "", mend: Callable[[str], Change | None] = lambda _: None
    ) -> Iterator[None]:
        """Catch a BadValue that the block raises, and add it as an error at this path.

        `setting` is the name to report, if that isn't the path's first step. If the BadValue has a `nearest`
        parameter, which is a suggested spelling, `mend` is called with it and returns the fix to offer, or None.
        """
        try:
            yield
        except BadValue as refusal:
            nearest = refusal.params.get("nearest")
            spelling_fix = mend(str(nearest)) if nearest else None
            fixes = (spelling_fix,) if spelling_fix else refusal.fixes
            self._add(Level.ERROR, refusal.code, path, refusal.wording, fixes, refusal.params, setting)

    def has_error(self, *settings: str) -> bool:
        """Return True if any of these settings has an error. With no arguments, return True if there is any error."""
        faulty = {finding.setting for finding in self.findings if finding.is_error}
        return bool(faulty.intersection(settings) if settings else faulty)

    def _add(
        self,
        level: Level,
        code: str,
        path: str | SettingPath,
        wording: str,
        fixes: tuple[Change, ...],
        params: Mapping[str, object],
        setting: str = "",
    ) -> None:
        """Append a finding. Its setting is the first step of its path, unless `setting` is given."""
        place = (path,) if isinstance(path, str) else path
        self.findings.append(Finding(level, code, setting or str(place[0]), place, fixes, wording, params))


def sort_findings(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Return the findings with errors first, then warnings, then advice, and with duplicates removed.

    The same mistake at two positions of one list counts as a duplicate.
    """
    unique: dict[str, Finding] = {}
    for finding in findings:
        path_without_indexes = [step for step in finding.path if isinstance(step, str)]
        unique.setdefault(repr((finding.level, path_without_indexes, finding.wording, finding.params)), finding)
    return tuple(sorted(unique.values(), key=lambda finding: list(Level).index(finding.level)))

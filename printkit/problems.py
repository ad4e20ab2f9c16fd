"""What is wrong with a party, and what to do about it."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum

LONGEST_QUOTE = 60
DIRECTION_CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


class Level(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    ADVICE = "advice"


@dataclass(frozen=True)
class Problem:
    level: Level
    code: str
    setting: str
    message: str
    hint: str


class InvalidParty(ValueError):
    """The party has at least one error. `problems` holds its warnings and advice too."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = by_level(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(f"{problem.level}: {problem.message} {problem.hint}" for problem in self.problems)


class BadValue(Exception):
    """A reader's refusal. `Report.reading` files it under the setting that was being read."""

    def __init__(self, message: str, hint: str, code: str = "bad-value") -> None:
        super().__init__(message)
        self.message, self.hint, self.code = message, hint, code


class FileTrouble(BadValue):
    """The system would not let a file be read or written."""

    CODE = "file-error"

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message, hint, self.CODE)


class Report:
    """Gathers problems, so that the host sees them all at once."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def error(self, code: str, setting: str, message: str, hint: str) -> None:
        self._add(Level.ERROR, code, setting, message, hint)

    def warn(self, code: str, setting: str, message: str, hint: str) -> None:
        self._add(Level.WARNING, code, setting, message, hint)

    def advise(self, code: str, setting: str, message: str, hint: str) -> None:
        self._add(Level.ADVICE, code, setting, message, hint)

    @contextmanager
    def reading(self, setting: str) -> Iterator[None]:
        try:
            yield
        except BadValue as refusal:
            self.error(refusal.code, setting, refusal.message, refusal.hint)

    def failed(self, *settings: str) -> bool:
        """Whether there is an error in one of these settings or, given none, in any."""
        errors = {problem.setting for problem in self.problems if problem.level is Level.ERROR}
        return bool(errors.intersection(settings) if settings else errors)

    def _add(self, level: Level, code: str, setting: str, message: str, hint: str) -> None:
        self.problems.append(Problem(level, code, harmless(setting), harmless(message), harmless(hint)))


def by_level(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(sorted(dict.fromkeys(problems), key=lambda problem: list(Level).index(problem.level)))


def harmless(text: str) -> str:
    """Spells out the characters that a terminal would obey or choke on."""
    return "".join(
        ascii(char)[1:-1]
        if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in DIRECTION_CONTROLS
        else char
        for char in text
    )


def quoted(value: object) -> str:
    text = str(value)
    return f'"{text}"' if len(text) <= LONGEST_QUOTE else f'"{text[:LONGEST_QUOTE]}…"'


def listed(items: Iterable[str], joiner: str = "and", most: int = 20) -> str:
    """Joins as in speech: a, b and c."""
    words = list(items)
    if len(words) > most:
        words[most:] = [f"{len(words) - most:,} more"]
    return f" {joiner} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"

"""What became of every line and column of a guest list."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple


class Amendment(NamedTuple):
    plays: bool | None = None
    name: str | None = None


class Guidance(NamedTuple):
    """What the host has said about the list."""

    going: tuple[str, ...] = ()
    name_column: str = ""
    answer_column: str = ""
    amendments: Mapping[str, Amendment] = {}  # by the key of an entry

    @property
    def everyone_plays(self) -> bool:
        return self.answer_column.casefold() == NO_COLUMN


NO_COLUMN = "none"
EVERYONE_PLAYS = {"answer_column": NO_COLUMN}  # as a fix
MOST_FIXES = 20


class Outcome(StrEnum):
    PLAYS = "plays"
    LEFT_OUT = "left-out"
    SKIPPED = "skipped"


class Why(StrEnum):
    LISTED = "listed"
    SAID_YES = "said-yes"
    TICKED_IN = "ticked-in"

    SAID_NO = "said-no"
    NO_ANSWER = "no-answer"
    UNKNOWN_ANSWER = "unknown-answer"
    TICKED_OUT = "ticked-out"

    HEADER = "header"
    HEADING = "heading"
    TITLE = "title"
    TOTAL = "total"
    DIVIDER = "divider"
    NO_NAME = "no-name"
    NOT_A_NAME = "not-a-name"
    STRAY = "stray"
    REPEATED = "repeated"

    @property
    def outcome(self) -> Outcome:
        if self in ("listed", "said-yes", "ticked-in"):
            return Outcome.PLAYS
        return Outcome.LEFT_OUT if self in ("said-no", "no-answer", "unknown-answer", "ticked-out") else Outcome.SKIPPED


class Row(NamedTuple):
    """Its cells are tidy, and the last holds something. A quoted cell may take it over several lines."""

    line: int
    last_line: int
    cells: tuple[str, ...]

    def at(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


class Entry(NamedTuple):
    """A guest, or something else that stood on a line. A line with several names has an entry for each."""

    row: Row
    text: str  # without any email
    why: Why
    name: str = ""
    plus: int = 0
    answer: str = ""
    email: str = ""
    key: str = ""

    @property
    def players(self) -> int:
        return 1 + self.plus if self.why.outcome is Outcome.PLAYS else 0


class Use(StrEnum):
    NAME = "name"
    ANSWER = "answer"
    EMAIL = "email"  # only to tell a repeated row


class Column(NamedTuple):
    letter: str
    heading: str
    use: Use | None


class GuestList(NamedTuple):
    entries: tuple[Entry, ...]
    columns: tuple[Column, ...] = ()  # a note has none
    sheet: str | None = None

    @property
    def going(self) -> tuple[str, ...]:
        """Such as "Ana" or "Ben +1". A row with no name gives "", or its email if it brings someone."""
        return tuple(
            f"{entry.name or entry.email} +{entry.plus}" if entry.plus else entry.name
            for entry in self.entries
            if entry.players
        )

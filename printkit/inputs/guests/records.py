"""The records of a guest list: its rows, who is mentioned in them, and what became of each line and column."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from printkit.inputs.guests.host_answers import Taught, taught_key
from printkit.inputs.names import WrittenName

NO_COLUMN = "none"
EVERYONE_PLAYS = {"answer_column": NO_COLUMN}  # as a fix
MOST_FIXES = 20


@dataclass(frozen=True)
class Guidance:
    """What the host has said about the list."""

    going: Sequence[str] = ()
    not_going: Sequence[str] = ()
    name_column: str = ""
    answer_column: str = ""
    hidden_rows: str | None = None
    names: tuple[WrittenName, ...] = ()  # typed beside the list

    @property
    def everyone_plays(self) -> bool:
        return self.answer_column.casefold() == NO_COLUMN

    @cached_property
    def taught(self) -> Taught:
        return Taught(*(frozenset(map(taught_key, filter(None, words))) for words in (self.going, self.not_going)))


class Outcome(StrEnum):
    PLAYS = "plays"
    LEFT_OUT = "left-out"
    SKIPPED = "skipped"


class Why(StrEnum):
    LISTED = "listed"
    SAID_YES = "said-yes"
    HOST_SAID_YES = "host-said-yes"

    SAID_NO = "said-no"
    NO_ANSWER = "no-answer"
    UNKNOWN_ANSWER = "unknown-answer"
    UNSURE = "unsure"
    STRUCK = "struck"
    HIDDEN = "hidden"
    HOST_SAID_NO = "host-said-no"

    HEADER = "header"
    HEADING = "heading"
    TITLE = "title"
    TOTAL = "total"
    DIVIDER = "divider"
    NO_NAME = "no-name"
    NOT_A_NAME = "not-a-name"
    MESSAGE = "message"
    STRAY = "stray"
    REPEATED = "repeated"

    @property
    def outcome(self) -> Outcome:
        return Outcome.PLAYS if self in _PLAYING else Outcome.LEFT_OUT if self in _LEFT_OUT else Outcome.SKIPPED


_PLAYING = {Why.LISTED, Why.SAID_YES, Why.HOST_SAID_YES}
_LEFT_OUT = {Why.SAID_NO, Why.NO_ANSWER, Why.UNKNOWN_ANSWER, Why.UNSURE, Why.STRUCK, Why.HIDDEN, Why.HOST_SAID_NO}


class Doubt(StrEnum):
    """What keeps the reader from being sure of a line. Each is put to the host as a question."""

    COLUMN = "column"  # which one holds the answers, or which way round
    HIDDEN = "hidden"
    ANSWER = "answer"
    REMARK = "remark"
    HEADING = "heading"
    UNANSWERED = "unanswered"
    TWO_ANSWERS = "two-answers"
    SECOND_THOUGHT = "second-thought"  # another line may be about them
    FIRST_LINE = "first-line"  # a title or a header, or a guest
    NOT_A_PERSON = "not-a-person"
    SEVERAL = "several"
    LINE_BREAK = "line-break"
    SYMBOL = "symbol"
    GARBLED = "garbled"


class Row(NamedTuple):
    """Its cells are tidy, and the last holds something. A quoted cell may take it over several lines."""

    line: int
    last_line: int
    cells: tuple[str, ...]
    is_hidden: bool = False

    def at(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


class Mention(NamedTuple):
    """What stands where a name should, with all else that bears on whether they play."""

    row: Row
    text: str
    answer: str | None = None  # from a column, a chat or the end of a run; None where the list has no place for one
    heading: str = ""
    remark: str = ""  # from another column
    contact: str = ""
    doubt: Doubt | None = None  # that its place in the list raises
    subject: str = ""  # of that doubt, if it isn't the text


class Entry(NamedTuple):
    """A guest, or something else that stood on a line. A line with several names has an entry for each.

    Only `row` and `contact` may hold an email or a phone number.
    """

    row: Row
    text: str
    why: Why
    guest: WrittenName = WrittenName("")
    answer: str = ""
    contact: str = ""  # only to tell a repeated row
    doubt: Doubt | None = None
    subject: str = ""  # what `going` or `not_going` must name to settle that
    household: str = ""  # equal for the members of one household within this list, and empty for none

    @property
    def name(self) -> str:
        return self.guest.name

    @property
    def players(self) -> int:
        return 1 + self.guest.plus if self.why.outcome is Outcome.PLAYS else 0

    def doubted(self, doubt: Doubt, subject: str) -> "Entry":
        why = Why.UNKNOWN_ANSWER if doubt is Doubt.ANSWER else Why.UNSURE
        return self._replace(why=why, doubt=doubt, subject=subject or line_called(self.row))


Mend = Callable[[list[Entry]], list[Entry]]  # applies the host's own edits


def line_called(row: Row) -> str:
    """How `going` and `not_going` name a line that has no words of its own."""
    return f"line {row.line}"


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
    def going(self) -> tuple[WrittenName, ...]:
        return tuple(entry.guest for entry in self.entries if entry.players)

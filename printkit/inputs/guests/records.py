"""The records of a guest list: its rows, and what became of each line and column."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from printkit.inputs.contacts import without_contacts
from printkit.inputs.names import WrittenName

NO_COLUMN = "none"
EVERYONE_PLAYS = {"answer_column": NO_COLUMN}  # as a fix
MOST_FIXES = 20
LONGEST_TEXT = 200


class Guidance(NamedTuple):
    """The settings that say how to read the list."""

    going: Sequence[str] = ()
    not_going: Sequence[str] = ()
    name_column: str = ""
    answer_column: str = ""
    hidden_rows: str | None = None
    companions: str | None = None
    names: tuple[WrittenName, ...] = ()  # typed beside the list

    @property
    def everyone_plays(self) -> bool:
        return self.answer_column.casefold() == NO_COLUMN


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
    SAME_PERSON = "same-person"  # two like names share an email
    SECOND_THOUGHT = "second-thought"  # another line may be about them
    FIRST_LINE = "first-line"  # a title or a header, or a guest
    NOT_A_PERSON = "not-a-person"
    SEVERAL = "several"
    LINE_BREAK = "line-break"
    SYMBOL = "symbol"
    GARBLED = "garbled"
    COMPANIONS = "companions"


class Question(NamedTuple):
    """One doubt about one entry."""

    doubt: Doubt
    subject: str  # what `going` or `not_going` must name to settle it
    probably_plays: bool = False
    evidence: str = ""  # the list's words that raised it


class Row(NamedTuple):
    """A line of text or a row of cells, without the empty cells at its end. A quoted cell may span several lines."""

    line: int
    last_line: int
    cells: tuple[str, ...]
    is_hidden: bool = False
    indent: int = 0

    def at(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


class Entry(NamedTuple):
    """A guest, or something else that stood on a line. A line with several names has an entry for each.

    Only `row` and `contact` may hold an email or a phone number.
    """

    row: Row
    text: str
    why: Why
    guest: WrittenName = WrittenName("")
    answer: str = ""
    contact: str = ""  # an email or a phone number, normalised so that two can be compared
    doubt: Doubt | None = None  # the first of `questions` that the host's settings leave open
    household: str = ""  # equal for the members of one household within this list, and empty for none
    remark: str = ""
    heading: str = ""
    together: str = ""  # the text that this name was split from, such as "Jeff & Molly"
    companions: Mapping[str, int] | None = None  # how many each value of that setting would add, likeliest first
    questions: tuple[Question, ...] = ()

    @property
    def name(self) -> str:
        return self.guest.name

    @property
    def players(self) -> int:
        return 1 + self.guest.plus if self.why in _PLAYING else 0

    @property
    def may_play(self) -> bool:
        return self.why in _PLAYING or bool(self.questions)

    def asking(self, doubt: Doubt, subject: str = "", probably_plays: bool = False, evidence: str = "") -> "Entry":
        """Return this entry with one more question, which is about its name unless a `subject` is given."""
        question = Question(doubt, subject or self.name or f"line {self.row.line}", probably_plays, evidence)
        return self._replace(questions=(*self.questions, question))


Mend = Callable[[list[Entry]], list[Entry]]  # applies the host's own edits


def shown(text: str) -> str:
    """Shorten text for a message or a report, and remove any email or phone number."""
    return " ".join(without_contacts(text[: 5 * LONGEST_TEXT]).split())[:LONGEST_TEXT]


def skipped(row: Row, why: Why, text: str = "") -> Entry:
    """Make the entry for a row, or a part of one, that is nobody."""
    return Entry(row, shown(text) if text else ", ".join(filter(None, map(shown, row.filled[:20]))), why)


class Use(StrEnum):
    NAME = "name"
    ANSWER = "answer"
    EMAIL = "email"  # to tell a repeated row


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

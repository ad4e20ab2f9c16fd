"""The records of a guest list: its rows, and what became of each line and column."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from printkit.inputs.players.contacts import without_contacts
from printkit.inputs.players.details import NO_DETAILS, Details
from printkit.inputs.players.names import WrittenName

NO_COLUMN = "none"
MOST_FIXES = 20
LONGEST_TEXT = 200  # characters
NO_NAME = WrittenName("")


class Guidance(NamedTuple):
    """The settings that say how to read the list."""

    going: Sequence[str] = ()
    not_going: Sequence[str] = ()
    name_column: str = ""
    answer_column: str = ""
    hidden_rows: str | None = None
    companions: str | None = None
    names: tuple[WrittenName, ...] = ()  # typed beside the list
    going_on_earlier_list: Sequence[str] = ()  # those of `going` that the host said before seeing this list

    @property
    def everyone_plays(self) -> bool:
        """True if the host said to ignore the list's answers."""
        return self.answer_column.casefold() == NO_COLUMN


class Outcome(StrEnum):
    """What became of a line: a guest who plays, a guest who doesn't, or nobody."""

    PLAYS = "plays"
    LEFT_OUT = "left-out"
    SKIPPED = "skipped"


class Why(StrEnum):
    """The reason for a line's outcome."""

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
        """The outcome that this reason leads to."""
        if self in _PLAYING:
            return Outcome.PLAYS
        return Outcome.LEFT_OUT if self in _LEFT_OUT else Outcome.SKIPPED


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
    probably_plays: bool
    evidence: str  # the list's words that raised it


class Row(NamedTuple):
    """A line of text or a row of cells, without the empty cells at its end. A quoted cell may span several lines."""

    line: int
    last_line: int
    cells: tuple[str, ...]
    is_hidden: bool = False
    indent: int = 0

    def at(self, index: int) -> str:
        """Return the cell at an index, or "" if the row is shorter than that."""
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        """The cells that aren't empty."""
        return list(filter(None, self.cells))


@dataclass(slots=True)
class Entry:
    """A guest, or something else that stood on a line. A line with several names has an entry for each.

    Each stage of the reader edits entries in place. Only `row` and `contact` may hold an email or a phone number.
    """

    row: Row
    text: str
    why: Why = Why.LISTED
    guest: WrittenName = NO_NAME
    answer: str = ""
    contact: str = ""  # an email or a phone number, normalised so that two can be compared
    doubt: Doubt | None = None  # the first of `questions` that the host's settings leave open
    household: str = ""  # equal for the members of one household within this list, and empty for none
    remark: str = ""
    heading: str = ""
    together: str = ""  # the text that this name was split from, such as "Jeff & Molly"
    companions: Mapping[str, int] | None = None  # how many each value of that setting would add, likeliest first
    is_companion: bool = False  # named only in another guest's row or reply
    questions: tuple[Question, ...] = ()
    details: Details = NO_DETAILS

    @property
    def name(self) -> str:
        """The guest's name, or "" if the entry has none."""
        return self.guest.name

    @property
    def players(self) -> int:
        """How many players this entry adds: the guest and their plus-ones, or 0."""
        return 1 + self.guest.plus if self.why in _PLAYING else 0

    @property
    def may_play(self) -> bool:
        """True if the guest plays, or may once a question is answered."""
        return self.why in _PLAYING or bool(self.questions)

    def ask(self, doubt: Doubt, subject: str = "", probably_plays: bool = False, evidence: str = "") -> None:
        """Add a question for the host, which is about the guest's name unless a `subject` is given."""
        self.questions += (Question(doubt, subject or self.name or f"line {self.row.line}", probably_plays, evidence),)

    def drop_questions(self, *doubts: Doubt) -> None:
        """Remove the questions that have one of these doubts."""
        self.questions = tuple(question for question in self.questions if question.doubt not in doubts)

    def settle(self, why: Why) -> None:
        """Set the reason for the entry's outcome, and remove all its questions."""
        self.why, self.questions = why, ()


Mend = Callable[[list[Entry]], list[Entry]]  # applies the host's own edits


def excerpt(text: str) -> str:
    """Shorten text for a message or a report, and remove any email or phone number."""
    return " ".join(without_contacts(text[: 5 * LONGEST_TEXT]).split())[:LONGEST_TEXT]


def skipped_entry(row: Row, why: Why, text: str = "") -> Entry:
    """Make the entry for a row that names nobody, or for the part of it that is in `text`."""
    return Entry(row, excerpt(text) if text else ", ".join(filter(None, map(excerpt, row.filled[:20]))), why)


class Use(StrEnum):
    """What the reader took from a column."""

    NAME = "name"
    ANSWER = "answer"
    EMAIL = "email"  # to tell a repeated row
    WISHES = "wishes"
    REMOTE = "remote"


class Column(NamedTuple):
    """A table's column, as a report shows it."""

    letter: str
    heading: str
    use: Use | None


class GuestList(NamedTuple):
    """The result of reading a list: an entry for everything in it, and where in the file it was found."""

    entries: tuple[Entry, ...]
    columns: tuple[Column, ...] = ()  # a note has none
    sheet: str | None = None

    @property
    def going(self) -> tuple[WrittenName, ...]:
        """The guests who play, in the list's order."""
        return tuple(entry.guest for entry in self.entries if entry.players)

"""Finds and reads a table's columns of wishes, and its column of who joins by video."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from printkit.inputs.guests.answer_words import YES, answer_in
from printkit.inputs.guests.records import Entry, Row, Use
from printkit.inputs.guests.table import Role, TableColumn, question_in
from printkit.inputs.guests.words import has_phrase, is_phrase
from printkit.inputs.players.contacts import EMAIL, without_contacts
from printkit.inputs.players.details import Details
from printkit.party.player import LONGEST_WISHES
from printkit.plain_text import tidy

LINK_OR_ISBN = r"(https?://\S+|\b(?i:ISBN):? ?[\d-]+[Xx]?)"
LINK_TO_A_CHAT = r"(?i)https?://([\w.]+\.)?(wa\.me|whatsapp\.com|t\.me|signal\.me)/"  # These may hold a phone number.
LEFT_OUT = "[…]"
MOST_COLUMNS_OF_WISHES = 5


class DetailColumns:
    """The columns that say more about each guest than their name and whether they play."""

    def __init__(self, columns: Sequence[TableColumn]) -> None:
        """Pick those columns out from `columns`, which are all but the names."""
        self.wishes = list(filter(_holds_wishes, columns))[:MOST_COLUMNS_OF_WISHES]
        self.remote = next((column for column in columns if _asks_if_remote(column) or _says_where(column)), None)
        self._is_yes_or_no = bool(self.remote and _asks_if_remote(self.remote))
        self._has_other_answers = any(column.role is Role.ANSWER for column in columns if column is not self.remote)

    @property
    def uses(self) -> dict[int, Use]:
        """The use of each of these columns, by its index."""
        uses = {column.place: Use.WISHES for column in self.wishes}
        return uses | ({self.remote.place: Use.REMOTE} if self.remote else {})

    def says_nothing_of_playing(self, column: TableColumn) -> bool:
        """Return True for one of these columns that can't be the answers too, as a lone "Joining remotely?" could."""
        if column is not self.remote:
            return column in self.wishes and column.role is not Role.OTHER
        if self._is_yes_or_no:
            return self._has_other_answers or column.role is not Role.ANSWER
        return self._has_other_answers and column.share(lambda cell: has_phrase(cell, "by-video", "in-person")) == 1

    def add_to(self, entries: Sequence[Entry]) -> None:
        """Give each entry the details in its row. The wishes there are not those of a guest's companion."""
        if self.uses:
            for entry in entries:
                wishes = "" if entry.is_companion or entry.guest.is_plus_one else self._wishes_in(entry.row)
                entry.details = Details(wishes, self._is_remote(entry.row))

    def _wishes_in(self, row: Row) -> str:
        """Return a row's wishes on one line, without any email or phone number."""
        cells = (row.at(column.place)[: 5 * LONGEST_WISHES] for column in self.wishes)
        lines = (
            _safe_wish(tidy(line)) for cell in cells if not is_phrase(cell, "nothing") for line in cell.split("\n")
        )
        return "; ".join(filter(None, lines))

    def _is_remote(self, row: Row) -> bool | None:
        """Return whether a row's guest joins by video, or None if the table has no column for that."""
        if not self.remote:
            return None
        cell = row.at(self.remote.place)
        if has_phrase(cell, "in-person"):
            return False
        return (has_phrase(cell, "by-video") and not has_phrase(cell, "denials")) or (
            self._is_yes_or_no and answer_in(cell) is YES
        )


def _safe_wish(text: str) -> str:
    """Return a wish without any email or phone number. A link to a shop or a book's ISBN stays, despite its digits.

    A long model number looks like a phone number, so a mark shows that something has been left out.
    """
    parts = [part.strip() for part in re.split(LINK_OR_ISBN, text)]
    kept = [_safe_link(part) if re.match(LINK_OR_ISBN, part) else without_contacts(part).strip() for part in parts]
    return " ".join(filter(None, kept if kept == parts else [*kept, LEFT_OUT]))


def _safe_link(link: str) -> str:
    """Return a link or an ISBN as it is, or "" if it holds an email or opens a chat."""
    return "" if re.search(EMAIL, unquote(link)) or re.match(LINK_TO_A_CHAT, link) else link


def _holds_wishes(column: TableColumn) -> bool:
    """Return True for a column of gifts that the guests would like, and not of yeses and noes."""
    heading = question_in(column.heading)
    is_headed_so = is_phrase(heading, "wish-headings") or has_phrase(heading, "wishes")
    if not is_headed_so or has_phrase(heading, "other-wishes", "denials"):
        return False
    return column.share(lambda cell: is_phrase(cell, "yes", "no") and not is_phrase(cell, "nothing")) < 0.5


def _asks_if_remote(column: TableColumn) -> bool:
    """Return True for yeses and noes under a heading such as "Remote?" or "Joining by video?"."""
    heading = column.heading
    is_headed_so = has_phrase(heading, "by-video") and not has_phrase(
        heading, "in-person", "denials", "other-than-joining"
    )
    return is_headed_so and column.share(answer_in) > 0.5


def _says_where(column: TableColumn) -> bool:
    """Return True for a column whose cells choose between joining by video and in person."""
    by_video = column.share(lambda cell: has_phrase(cell, "by-video"))
    in_person = column.share(lambda cell: has_phrase(cell, "in-person"))
    has_both = in_person > 0 or has_phrase(column.heading, "by-video", "in-person")
    return by_video > 0 and has_both and by_video + in_person >= 0.5 and column.role is not Role.NOTES

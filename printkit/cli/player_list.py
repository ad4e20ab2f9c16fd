"""Lists who will play and who won't, so that the host sees the names before they are printed."""

import unicodedata
from collections.abc import Sequence
from math import ceil

from printkit.api import Prepared
from printkit.cli.terminal import ENGLISH_BOOK, line_width, show_line
from printkit.inputs.guests.records import GuestList, Outcome, Use
from printkit.party.player import Player

MOST_NAMES_IN_FULL = 60
NAMES_AT_EACH_END = 8
INDENT = "  "
SPACES_BETWEEN_COLUMNS = 3
NO_NAME = "(no name)"


def show_players(prepared: Prepared) -> None:
    """Print the players' names. With a guest list, also print which columns were read, and who isn't playing."""
    guest_list = prepared.guest_list
    if guest_list:
        _show_columns_read(guest_list)
        if "wishes" in prepared.from_columns:
            show_line(f"Read wishes from {_describe_columns(guest_list, Use.WISHES)}.")
    _show_names("Playing", [_display_name(player) for player in prepared.party.named_players])
    if guest_list:
        left_out = [entry for entry in guest_list.entries if entry.why.outcome is Outcome.LEFT_OUT]
        _show_names("Not playing", [entry.name or NO_NAME for entry in left_out])


def _display_name(player: Player) -> str:
    """Return the player's name, or for a plus-one a phrase such as "Ana’s guest", as an English kit prints it."""
    if player.is_plus_one:
        return ENGLISH_BOOK.say("event.guest", {"name": player.name, "number": player.number})
    return player.name


def _show_columns_read(guest_list: GuestList) -> None:
    """Print which columns of the guest list gave the names and the answers. Print nothing if it isn't a table."""
    name_columns = _describe_columns(guest_list, Use.NAME)
    answer_columns = _describe_columns(guest_list, Use.ANSWER)
    if name_columns:
        answers = f"answers from {answer_columns}" if answer_columns else "no column of answers"
        show_line(f"Read names from {name_columns}, and {answers}.")


def _describe_columns(guest_list: GuestList, use: Use) -> str:
    """Return the columns that have this use as a phrase, such as '"First" (A) and column B', or "" if none has."""
    return ENGLISH_BOOK.listed(
        f"{ENGLISH_BOOK.quoted(column.heading)} ({column.letter})" if column.heading else f"column {column.letter}"
        for column in guest_list.columns
        if column.use is use
    )


def _show_names(heading: str, names: Sequence[str]) -> None:
    """Print a heading with a count, and then the names. A long list is cut to its first and last few."""
    if not names:
        return
    show_line(f"{heading} ({len(names):,}):")
    if len(names) <= MOST_NAMES_IN_FULL:
        _show_in_columns(names)
        return
    _show_in_columns(names[:NAMES_AT_EACH_END])
    show_line(f"{INDENT}… and {len(names) - 2 * NAMES_AT_EACH_END:,} more …")
    _show_in_columns(names[-NAMES_AT_EACH_END:])


def _show_in_columns(names: Sequence[str]) -> None:
    """Print names in as many columns as fit the terminal, reading down and then across."""
    column_width = max(map(_display_width, names)) + SPACES_BETWEEN_COLUMNS
    # The last column needs no gap after it, but one cell stays empty so that a full line doesn't wrap.
    room = line_width() - len(INDENT) + SPACES_BETWEEN_COLUMNS - 1
    column_count = max(1, room // column_width)
    row_count = ceil(len(names) / column_count)
    for row in range(row_count):
        cells = [name + " " * (column_width - _display_width(name)) for name in names[row::row_count]]
        show_line((INDENT + "".join(cells)).rstrip())


def _display_width(text: str) -> int:
    """Return how many terminal cells the text fills: two for a wide character, and none for a combining mark."""
    visible = (char for char in text if unicodedata.category(char) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in visible)

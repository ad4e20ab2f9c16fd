"""Lists who will play and who won't, so that the host sees the names before they are printed."""

import shutil
import unicodedata
from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING

from printkit.api import Prepared
from printkit.cli.terminal import BOOK, say

if TYPE_CHECKING:
    from printkit.inputs.guests.records import GuestList

MOST_LISTED, AT_EACH_END = 60, 8
WIDEST, INDENT, GUTTER = 100, 2, 3
NO_NAME = "(no name)"


def show_names(prepared: Prepared) -> None:
    playing = [player.in_english for player in prepared.party.named]
    if not (guest_list := prepared.guest_list):
        _show("Playing", playing)
        return
    from printkit.inputs.guests.records import Outcome  # most parties have no list

    _show_columns(guest_list)
    _show("Playing", playing)
    _show("Not playing", [each.name or NO_NAME for each in guest_list.entries if each.why.outcome is Outcome.LEFT_OUT])


def _show_columns(guest_list: "GuestList") -> None:
    from printkit.inputs.guests.records import Use

    def named(use: Use) -> str:
        columns = (each for each in guest_list.columns if each.use is use)
        return BOOK.listed(
            f"{BOOK.quoted(each.heading)} ({each.letter})" if each.heading else f"column {each.letter}"
            for each in columns
        )

    if names := named(Use.NAME):
        answers = f"and answers from {named(Use.ANSWER)}" if named(Use.ANSWER) else "and no column of answers"
        say(f"Read names from {names}, {answers}.")


def _show(heading: str, names: Sequence[str]) -> None:
    if not names:
        return
    say(f"{heading} ({len(names):,}):")
    if len(names) <= MOST_LISTED:
        _show_in_columns(names)
        return
    _show_in_columns(names[:AT_EACH_END])
    say(f"{'':{INDENT}}… and {len(names) - 2 * AT_EACH_END:,} more …")
    _show_in_columns(names[-AT_EACH_END:])


def _show_in_columns(names: Sequence[str]) -> None:
    """Prints names in columns that read down, and then across."""
    width = max(map(_width, names)) + GUTTER
    columns = max(1, (min(WIDEST, shutil.get_terminal_size().columns) - INDENT + GUTTER - 1) // width)
    rows = ceil(len(names) / columns)
    for row in range(rows):
        say((" " * INDENT + "".join(name + " " * (width - _width(name)) for name in names[row::rows])).rstrip())


def _width(text: str) -> int:
    shown = (char for char in text if unicodedata.category(char) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in shown)

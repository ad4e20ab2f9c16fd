"""Applies the host's tick, or their spelling of a name, to one entry of a guest list."""

from dataclasses import replace
from typing import NamedTuple

from printkit.inputs.guests.records import Doubt, Entry, Outcome, Why
from printkit.inputs.players.names import parse_unchecked_name

# Retyping the name settles these.
DOUBTS_ABOUT_THE_NAME = (Doubt.GARBLED, Doubt.SYMBOL, Doubt.SEVERAL, Doubt.NOT_A_PERSON)


class Edit(NamedTuple):
    """What the host has changed about one guest. None leaves that part as the list has it."""

    name: str | None = None
    plays: bool | None = None

    def merged_over(self, earlier: "Edit") -> "Edit":
        """Return this edit, with each part that is None taken from the earlier edit."""
        name = earlier.name if self.name is None else self.name
        plays = earlier.plays if self.plays is None else self.plays
        return Edit(name, plays)


def apply_edit(entry: Entry, edit: Edit) -> Entry:
    """Return a guest list's entry with the host's name and tick, and without any doubt that those settle."""
    name, plays = edit
    if plays is None and name is not None and entry.doubt in DOUBTS_ABOUT_THE_NAME:
        plays = True
    if name is None and plays and entry.why.outcome is Outcome.SKIPPED and not entry.name:
        name = entry.text
    if name is not None:
        guest = parse_unchecked_name(name)
        entry = replace(entry, guest=guest, text=str(guest))
    if plays is not None and (entry.doubt or plays != bool(entry.players)):
        return replace(entry, why=Why.HOST_SAID_YES if plays else Why.HOST_SAID_NO, doubt=None)
    return entry

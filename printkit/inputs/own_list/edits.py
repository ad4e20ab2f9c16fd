"""Applies the host's tick, or their spelling of a name, to one entry of a guest list."""

from typing import NamedTuple

from printkit.inputs.guests.records import Doubt, Entry, Outcome, Why
from printkit.inputs.names import LONGEST_NAME, parse_name
from printkit.plain_text import tidy

# Retyping the name settles these.
DOUBTS_ABOUT_THE_NAME = (Doubt.GARBLED, Doubt.SYMBOL, Doubt.SEVERAL, Doubt.NOT_A_PERSON)


class Edit(NamedTuple):
    """What the host has changed. None leaves that part as the list has it."""

    name: str | None = None
    plays: bool | None = None

    def over(self, earlier: "Edit") -> "Edit":
        """Return this edit, with whatever it leaves alone taken from an earlier one."""
        return Edit(
            earlier.name if self.name is None else self.name, earlier.plays if self.plays is None else self.plays
        )


def edited(entry: Entry, edit: Edit) -> Entry:
    """Return the entry with the host's name and tick, and without any doubt that those settle."""
    name, plays = edit
    if plays is None and name is not None and entry.doubt in DOUBTS_ABOUT_THE_NAME:
        plays = True
    if name is None and plays and entry.why.outcome is Outcome.SKIPPED and not entry.name:
        name = entry.text
    if name is not None:
        guest = parse_name(tidy(name[: 10 * LONGEST_NAME]))
        entry = entry._replace(guest=guest, text=str(guest))
    if plays is not None and (entry.doubt or plays != bool(entry.players)):
        return entry._replace(why=Why.HOST_SAID_YES if plays else Why.HOST_SAID_NO, doubt=None)
    return entry

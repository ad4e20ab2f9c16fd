"""Where each field stands on the page. One that isn't placed here goes at the end of its group's fold."""

from typing import NamedTuple

from printkit.browser.fields import FIELDS
from printkit.inputs.people import OF_THE_LIST
from printkit.inputs.settings import Group


class Section(NamedTuple):
    name: str
    rows: tuple[tuple[str, ...], ...]  # of the fields that are in view
    folds: tuple[str, ...]


SECTIONS = (
    Section("who", (("players", "budget"),), ("names",)),
    Section("time", (("start", "finish", "minutes"),), ("pace",)),
    Section("game", (("preset",),), ("twists", "rules")),
    Section("look", (("style",),), ("own", "print")),
    Section("event", (), ("event", "invitation")),
)
IN_THE_HEADER = "language"
HAS_THE_ESTIMATE = "time"

_FOLD_OF_GROUP = {
    Group.WHO: "names",
    Group.TIME: "pace",
    Group.GAME: "twists",
    Group.EVENT: "event",
    Group.INVITATION: "invitation",
    Group.PRINT: "print",
    None: "rules",
}
_PLACED = {
    **dict.fromkeys(("names", "guests"), "names"),
    **dict.fromkeys(("accent", "logo", "large_print"), "own"),
}
_PLACED_LAST = dict.fromkeys(("extra_rules", "shuffle", "frozen_word"), "rules")


def fields_in(fold: str) -> list[str]:
    """A guest list's own settings stand in its proposal."""
    in_view = {IN_THE_HEADER, *OF_THE_LIST, *(id for section in SECTIONS for row in section.rows for id in row)}
    rest = {id: _FOLD_OF_GROUP[field.group] for id, field in FIELDS.items() if id not in _PLACED | _PLACED_LAST}
    return [id for id, its in (_PLACED | rest | _PLACED_LAST).items() if its == fold and id not in in_view]

"""Where each field stands on the page. One that isn't placed here goes at the end of its group's fold."""

from typing import NamedTuple

from printkit.form import FIELDS, Control


class Section(NamedTuple):
    name: str
    rows: tuple[tuple[str, ...], ...]  # of the fields that are in view
    folds: tuple[str, ...]


CHART = tuple(id for id, field in FIELDS.items() if field.control is Control.FACE)
SECTIONS = (
    Section("who", (("players", "budget"),), ("names",)),
    Section("time", (("start", "finish", "minutes"),), ("pace",)),
    Section("game", (("preset",), CHART), ("twists", "rules")),
    Section("look", (("style",),), ("own", "print")),
    Section("event", (), ("event", "invitation")),
)
IN_THE_HEADER = "language"
HAS_THE_ESTIMATE = "time"

_FOLD_OF_GROUP = {
    "who": "names",
    "time": "pace",
    "game": "twists",
    "event": "event",
    "invitation": "invitation",
    "print": "print",
    None: "rules",
}
_PLACED = {
    **dict.fromkeys(("names", "households", "guests"), "names"),
    **dict.fromkeys(("accent", "logo", "large_print"), "own"),
}
_PLACED_LAST = dict.fromkeys(("extra_rules", "shuffle", "frozen_word"), "rules")


def fields_in(fold: str) -> list[str]:
    """The ids of its fields, in order. Those about a guest list are in no fold, since they stand in its proposal."""
    in_view = {IN_THE_HEADER, *(id for section in SECTIONS for row in section.rows for id in row)}
    in_view |= {id for id, field in FIELDS.items() if field.is_about_the_guest_list}
    rest = {id: _FOLD_OF_GROUP[field.group] for id, field in FIELDS.items() if id not in _PLACED | _PLACED_LAST}
    return [id for id, its in (_PLACED | rest | _PLACED_LAST).items() if its == fold and id not in in_view]

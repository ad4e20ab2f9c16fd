"""Where each field stands on the page. One that isn't placed here goes in the fold of its group of settings."""

from typing import NamedTuple

from printkit.form import FIELDS, Control


class SectionLayout(NamedTuple):
    """A part of the form: the fields that are always in view, and under them the folds that the host can open."""

    name: str
    rows: tuple[tuple[str, ...], ...]  # the ids of the fields in each row
    folds: tuple[str, ...]


DIE_FACE_FIELDS = tuple(id for id, field in FIELDS.items() if field.control is Control.FACE)
SECTIONS = (
    SectionLayout("who", rows=(("players", "budget"),), folds=("names",)),
    SectionLayout("time", rows=(("start", "finish", "minutes"),), folds=("pace",)),
    SectionLayout("game", rows=(("preset",), DIE_FACE_FIELDS), folds=("twists", "rules")),
    SectionLayout("look", rows=(("style",),), folds=("own", "print")),
    SectionLayout("event", rows=(), folds=("event", "invitation")),
)
FIELD_IN_THE_HEADER = "language"
SECTION_WITH_THE_ESTIMATE = "time"

_FOLD_OF_GROUP = {
    "who": "names",
    "time": "pace",
    "game": "twists",
    "event": "event",
    "invitation": "invitation",
    "print": "print",
    None: "rules",  # a rule has no group
}
_FIRST_IN_FOLD = {"names": ("names", "households", "guests"), "own": ("accent", "logo", "large_print")}
_LAST_IN_FOLD = {"rules": ("extra_rules", "shuffle", "frozen_word")}
_PLACED_FIELDS = {
    FIELD_IN_THE_HEADER,
    *(id for section in SECTIONS for row in section.rows for id in row),
    *(id for ids in (*_FIRST_IN_FOLD.values(), *_LAST_IN_FOLD.values()) for id in ids),
}


def fields_in(fold: str) -> list[str]:
    """Return the ids of the fields in one fold of the form, in order.

    The fields that say how to read a guest list are in no fold, since they are shown with that list's proposal.
    """
    by_group = [
        id
        for id, field in FIELDS.items()
        if _FOLD_OF_GROUP[field.group] == fold and id not in _PLACED_FIELDS and not field.is_about_the_guest_list
    ]
    return [*_FIRST_IN_FOLD.get(fold, ()), *by_group, *_LAST_IN_FOLD.get(fold, ())]

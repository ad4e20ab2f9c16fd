"""Where each field stands on the page. One that isn't placed here goes in the fold of its group of settings."""

from typing import NamedTuple

from printkit.browser.description_types import Step
from printkit.form import FAMILIES, FIELDS, Control

EVERY_FAMILY = tuple(family.name for family in FAMILIES)


class SectionLayout(NamedTuple):
    """A part of the form: the fields that are always in view, and under them the folds that the host can open."""

    name: str
    steps: tuple[Step, ...]  # the step that it belongs to, and then any that shows it again
    rows: tuple[tuple[str, ...], ...]  # the ids of the fields in each row
    folds: tuple[str, ...] = ()
    families: tuple[str, ...] = EVERY_FAMILY


DIE_FACE_FIELDS = tuple(id for id, field in FIELDS.items() if field.control is Control.FACE)
FAMILIES_WITH_A_DRAW = tuple(family.name for family in FAMILIES if family.has_draw)
FAMILIES_WITH_NO_DRAW = tuple(family.name for family in FAMILIES if not family.has_draw)
_TIME_ROW = ("start", "finish", "minutes")
# A field that is in two of a family's sections is shown in the later one.
SECTIONS = (
    SectionLayout("who", (Step.PRINT, Step.PLAY), rows=(("players",),), folds=("names", "remote")),
    SectionLayout("time", (Step.PRINT,), rows=(_TIME_ROW,), folds=("pace",), families=FAMILIES_WITH_NO_DRAW),
    SectionLayout(
        "game",
        (Step.PRINT,),
        rows=(("preset",), ("variants",), ("rules.deck",), ("rules.story",), DIE_FACE_FIELDS),
        folds=("dares", "cast", "story", "cards", "popular", "rules"),
    ),
    SectionLayout(
        "draw", (Step.PRINT,), rows=(), folds=("households", "pairs", "wishes"), families=FAMILIES_WITH_A_DRAW
    ),
    SectionLayout("look", (Step.PRINT,), rows=(("style",),), folds=("own", "print")),
    SectionLayout(
        "event", (Step.INVITE,), rows=(("title",), ("date",), ("arrive", "ends"), ("place",)), folds=("event",)
    ),
    SectionLayout("gifts", (Step.INVITE,), rows=(("budget", "gift_theme"), ("bring",))),
    SectionLayout("reply", (Step.INVITE,), rows=(("reply_to",), ("rsvp_by",))),
)
FIELD_IN_THE_HEADER = "language"
SECTION_WITH_THE_ESTIMATE = "time"
SECTION_WITH_THE_GIFT_SOURCE = "gifts"
SECTION_WITH_THE_DRAW = "draw"
FIELDS_WITH_THE_SLIPS = ("sealed", "only_changed")
# Typing a theme does all that this variant does, so the theme's box is its control.
VARIANTS_SET_BY_TYPING = {"gift_theme": ["themed"]}
# These only give another preset a new name, so they have a card only for a party that has them already.
PRESETS_WITHOUT_A_CARD = ("dirty-santa",)

_FOLD_OF_GROUP = {
    "who": "names",
    "time": "pace",
    "game": "rules",
    "event": "event",
    "invitation": "event",
    "print": "print",
    None: "rules",  # a rule has no group
}
# A game shows only its own family's rules, which are about six of these.
_POPULAR_RULES = (
    *("freeze", "steal_back", "dice", "ending", "blind_last"),
    *("until", "alarm", "secret_alarm", "unwrap", "even_out"),
    "gifts_each",
)
_FIRST_IN_FOLD = {
    "names": ("names", "households", "guests"),
    "households": ("households",),
    "pairs": ("never", "must"),
    "wishes": ("wishes",),
    "remote": ("remote",),
    "pace": ("circles",),
    "dares": tuple(id for id in FIELDS if id.startswith("rules.dare_")),
    "cast": ("cast",),
    "story": ("own_story",),
    "cards": ("rules.cards_each", "extra_cards"),
    "popular": (*(f"rules.{key}" for key in _POPULAR_RULES), "extra_rules"),
    "own": ("accent", "logo", "large_print"),
    "event": ("host", "note"),
}
_LAST_IN_FOLD = {"rules": ("shuffle", "game_name", "frozen_word")}
_PLACED_FIELDS = {
    FIELD_IN_THE_HEADER,
    *FIELDS_WITH_THE_SLIPS,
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


TIME_FIELDS = frozenset([*_TIME_ROW, *fields_in("pace")])

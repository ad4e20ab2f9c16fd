"""A field for each setting and rule, and a party's values as those fields hold them."""

import datetime
from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum
from typing import Any, NamedTuple

from printkit.game.choices import as_plain_data
from printkit.game.families import FAMILIES, RULE_KINDS, VARIANTS, families_with_rule
from printkit.inputs.files import MEGABYTE
from printkit.inputs.households import household_text, split_household
from printkit.inputs.reading import read_value
from printkit.inputs.settings import GUEST_LIST_SETTINGS, SETTINGS, Group
from printkit.inputs.values import as_lines, as_list, as_text
from printkit.kinds import DIE_FACES, File, Kind, Number, OneOf, Text, Typed
from printkit.kit.options import FAMILY_OF_PIECE, Piece
from printkit.languages import offered_tags
from printkit.pipeline import Prepared
from printkit.problems import BadValue, Change, Place

# By field: text, a list of texts, a tick, or a file as {"name", "id"}. A field that was never touched has none.
# Links and the device store these, so docs/page.md has the format.
Values = Mapping[str, Any]

RULE = "rules."  # before a rule's key, in its field's id
MOST_IN_A_MENU = 20
FACES = (Typed.FACES, Typed.SOME_FACES)
PRINTED_AS_TYPED = (Typed.NAME, Typed.BUDGET, Typed.DATE, Typed.LINK)


class Control(StrEnum):
    TEXT = "text"
    SHORT = "short"
    PARAGRAPH = "paragraph"
    LINES = "lines"
    STEPPER = "stepper"
    DATE = "date"
    COLOUR = "colour"
    TICK = "tick"
    TICKS = "ticks"
    MENU = "menu"
    LANGUAGE = "language"
    CARDS = "cards"
    GAMES = "games"
    FACE = "face"
    FILE = "file"
    GUESTS = "guests"
    ROWS = "rows"
    HOUSEHOLDS = "households"


OWN_CONTROLS = {
    "players": Control.STEPPER,
    "guests": Control.GUESTS,
    "names": Control.ROWS,
    "households": Control.HOUSEHOLDS,
    "preset": Control.GAMES,
    "style": Control.CARDS,
}
TYPED_CONTROLS = {
    **dict.fromkeys((Typed.BUDGET, Typed.CLOCK, Typed.LENGTH, Typed.OFFSET), Control.SHORT),
    **dict.fromkeys((*FACES, Typed.ANSWER), Control.TICKS),
    Typed.YES_NO: Control.TICK,
    Typed.COLUMN: Control.MENU,
    Typed.LANGUAGE: Control.LANGUAGE,
    Typed.DATE: Control.DATE,
    Typed.COLOUR: Control.COLOUR,
}


class Field(NamedTuple):
    name: str
    kind: Kind
    group: Group | None = None  # a rule has none
    repeats: bool = False
    families: tuple[str, ...] = ()  # those that have a use for it

    @property
    def id(self) -> str:
        return self.name if self.group else RULE + self.name

    @property
    def is_file(self) -> bool:
        return isinstance(self.kind, File)

    @property
    def is_printed_as_typed(self) -> bool:
        return isinstance(self.kind, Text) or self.kind in PRINTED_AS_TYPED

    @property
    def is_about_the_guest_list(self) -> bool:
        return self.name in GUEST_LIST_SETTINGS

    @property
    def limits(self) -> dict[str, int]:
        match self.kind:
            case Number(least, most):
                return {"least": least, "most": most}
            case File(megabytes):
                return {"mostBytes": megabytes * MEGABYTE}
        return {}

    @property
    def names_table(self) -> str:
        """The table of choices.toml that names its values."""
        return (isinstance(self.kind, OneOf) and self.kind.shared_as) or self.name

    def families_with(self, choice: str) -> tuple[str, ...]:
        """Those that have a use for one of its choices."""
        match self.name:
            case "preset" | "variants":
                return tuple(family.name for family in FAMILIES if choice in (*family.presets, *family.variants))
            case "only" if Piece(choice) in FAMILY_OF_PIECE:
                return (FAMILY_OF_PIECE[Piece(choice)].name,)
        return self.families

    @property
    def set_by_variants(self) -> list[str]:
        return [name for name, sets in VARIANTS.items() if self.name in sets]

    @property
    def choices(self) -> list[str]:
        match self.kind:
            case OneOf(names):
                return list(map(str, names))
            case Typed.LANGUAGE:
                return offered_tags()
            case Typed.FACES | Typed.SOME_FACES:
                return [str(face) for face in range(1, DIE_FACES + 1)]
            case Number(least, most, word) if most - least < MOST_IN_A_MENU:
                return [*map(str, range(least, most + 1)), *filter(None, [word])]
        return []

    @property
    def control(self) -> Control:
        match self.kind:
            case _ if self.name in OWN_CONTROLS:
                return OWN_CONTROLS[self.name]
            case OneOf(shared_as="action"):
                return Control.FACE
            case Typed() if self.kind in TYPED_CONTROLS:
                return TYPED_CONTROLS[self.kind]
            case _ if self.choices:
                return Control.TICKS if self.repeats else Control.MENU
            case _ if self.repeats:
                return Control.LINES
            case Text(keeps_lines=True):
                return Control.PARAGRAPH
            case Number():
                return Control.SHORT
        return Control.FILE if self.is_file else Control.TEXT

    def value_from(self, value: object) -> Any:
        """A value from a party file or a fix, as this field holds it. Raises BadValue if it can't."""
        if self.is_file:
            if not isinstance(value, str):
                raise BadValue("not-a-file")
            return {"name": value}
        if not self.repeats:
            return self._one_value(value)
        items = as_list(value)
        if self.choices:
            items = [part for item in items for part in as_text(item).split(",")]
        return [self._one_value(item) for item in items]

    def _one_value(self, value: object) -> Any:
        if self.choices or self.kind is Typed.YES_NO:
            with suppress(BadValue):  # then it stays as it was written, and gets its problem
                value = as_plain_data(read_value(value, self.kind))
        match value:
            case bool() if self.kind is Typed.YES_NO:
                return value
            case "none" if self.kind in FACES:
                return []
            case _ if self.kind in FACES:
                return list(map(as_text, as_list(value)))
            case list() | tuple() if self.kind is Typed.OFFSET:
                return ",".join(map(as_text, value))
            case list() | tuple() if self.kind is Typed.HOUSEHOLD:
                return household_text(split_household(value))
            case str() if self.control is Control.PARAGRAPH:
                return as_lines(value)
            case datetime.time():
                return f"{value:%H:%M} hrs" if 9 < value.hour < 13 else f"{value:%H:%M}"  # since 11:30 could be evening
        return as_text(value, no_break=True)


_SETTING_FIELDS = (Field(row.name, row.kind, row.group, row.repeats, row.families) for row in SETTINGS.values())
_RULE_FIELDS = (
    Field(key, kind, families=tuple(family.name for family in families_with_rule(key)))
    for key, kind in RULE_KINDS.items()
)
FIELDS = {field.id: field for field in (*_SETTING_FIELDS, *_RULE_FIELDS) if field.kind is not Typed.RULE}


def field_at(path: Place) -> Field | None:
    return FIELDS.get(".".join(map(str, path[:2])) if path[0] == "rules" else str(path[0]))


def as_values(change: Change) -> dict[str, Any]:
    """Settings as the fields hold them, by their ids. A None stays, and means that the field is cleared."""
    rules = {RULE + key: value for key, value in change.get("rules", {}).items()}
    by_id = {name: value for name, value in change.items() if name != "rules"} | rules
    return {id: None if value is None else FIELDS[id].value_from(value) for id, value in by_id.items()}


def usual_values(prepared: Prepared) -> dict[str, Any]:
    """What each field shows while the host leaves it alone."""
    party = prepared.party
    defaults = {
        name: as_plain_data(row.default)
        for name, row in SETTINGS.items()
        if row.default is not None
        and FIELDS[name].control in (Control.MENU, Control.CARDS, Control.GAMES, Control.TICK)
    }
    # A box for typing in stays empty for no limit, which says so in any language.
    rules = {
        key: as_plain_data(value)
        for key, value in vars(party.setup.without(lambda choice: choice.setting == "rules").rules).items()
        if value is not None or FIELDS[RULE + key].control is not Control.SHORT
    }
    found = {"players": party.players or "", "paper": str(prepared.printing.paper), "language": party.language}
    found |= {"timezone": party.event.zone.name} if party.event.zone else {}
    return as_values({**defaults, **found, "rules": rules})


def as_settings(values: Values) -> Change:
    """The settings that these values give, other than files. An empty field gives none."""
    settings: Change = {}
    for id, value in values.items():
        field = FIELDS[id]
        if isinstance(value, list):
            value = [each for each in value if each.strip()] or ("none" if field.kind in FACES else "")
        if not (field.is_file or is_blank(value)):
            (settings if field.group else settings.setdefault("rules", {}))[field.name] = value
    return settings


def is_blank(value: object) -> bool:
    if isinstance(value, list):
        return all(map(is_blank, value))
    return value is None or (isinstance(value, str) and not value.strip())

"""A form's fields, one for each setting and rule, and the conversions between settings and the fields' values."""

import datetime
from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum
from typing import Any, NamedTuple

from printkit.game.choices import as_plain_data
from printkit.game.families import FAMILIES, RULE_KEYS, rule_kinds_by_family
from printkit.game.family import Family, FamilyRules
from printkit.inputs.file_contents import MEGABYTE
from printkit.inputs.parse_settings import read_value
from printkit.inputs.players.households import household_text, split_household
from printkit.inputs.settings import GUEST_LIST_SETTINGS, SETTINGS, Group
from printkit.inputs.typed.plain_values import as_lines, as_list, as_text
from printkit.kinds import DIE_FACES, File, Kind, Number, OneOf, Text, Typed
from printkit.kit.families import families_with_piece
from printkit.kit.options import Piece
from printkit.languages import offered_tags
from printkit.pipeline import Prepared
from printkit.problems import BadValue, Change, SettingPath

# Maps a field's id to its value: a text, a list of texts, a tick, or a file as {"name", "id"}. A field that was never
# touched has no entry. Links and the device store these, so they are a stored format, which the manual describes.
Values = Mapping[str, Any]

RULE = "rules."  # A rule's field has this before the rule's key as its id.
MOST_IN_A_MENU = 20
# The page always uses its own address, and never takes one from a link or a file.
SETTINGS_WITHOUT_A_FIELD = ("site",)
SETTINGS_THAT_NAME_GUESTS = ("names", "households", "remote", "cast")
FACES = (Typed.FACES, Typed.SOME_FACES)
PRINTED_AS_TYPED = (Typed.NAME, Typed.BUDGET, Typed.DATE, Typed.LINK, Typed.WISH)


class Control(StrEnum):
    """The kind of input that shows a field. The page has a component for each."""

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
    PAIRS = "pairs"
    WISHES = "wishes"
    PEOPLE = "people"


OWN_CONTROLS = {
    "players": Control.STEPPER,
    "guests": Control.GUESTS,
    "names": Control.ROWS,
    "households": Control.HOUSEHOLDS,
    "remote": Control.PEOPLE,
    "preset": Control.GAMES,
    "style": Control.CARDS,
    "deck": Control.CARDS,
    "story": Control.CARDS,
}
TYPED_CONTROLS = {
    **dict.fromkeys((Typed.BUDGET, Typed.CLOCK, Typed.LENGTH, Typed.OFFSET), Control.SHORT),
    **dict.fromkeys((*FACES, Typed.ANSWER), Control.TICKS),
    Typed.YES_NO: Control.TICK,
    Typed.COLUMN: Control.MENU,
    Typed.LANGUAGE: Control.LANGUAGE,
    Typed.DATE: Control.DATE,
    Typed.COLOUR: Control.COLOUR,
    Typed.PAIRS: Control.PAIRS,
    Typed.WISH: Control.WISHES,
}


class Field(NamedTuple):
    """One field of the form, for a setting or a rule."""

    name: str
    kind: Kind
    group: Group | None = None  # A rule has no group.
    repeats: bool = False
    families: tuple[str, ...] = ()  # The names of the families that use it.
    # For a rule, the kind of value that it takes in each of `families`, in the same order. `kind` is the first.
    rule_kinds: tuple[Kind, ...] = ()

    @property
    def id(self) -> str:
        """The key of this field in a form's values, such as "budget" or "rules.freeze"."""
        return self.name if self.group else RULE + self.name

    @property
    def is_file(self) -> bool:
        """Whether the field holds a file that the host picks."""
        return isinstance(self.kind, File)

    @property
    def is_printed_as_typed(self) -> bool:
        """Whether the host's own text in this field goes on paper, and so may need extra fonts."""
        return isinstance(self.kind, Text) or self.kind in PRINTED_AS_TYPED

    @property
    def is_about_the_guest_list(self) -> bool:
        """Whether this setting says how to read a guest list, such as which column has the names."""
        return self.name in GUEST_LIST_SETTINGS

    @property
    def is_kept_in_rows(self) -> bool:
        """Whether the host sets this by picking people, so that the rows of their list hold it under the field's id."""
        return self.control in (Control.PAIRS, Control.WISHES, Control.PEOPLE)

    @property
    def is_private(self) -> bool:
        """Whether this setting must stay out of links."""
        return self.group is not None and SETTINGS[self.name].is_private

    @property
    def names_guests(self) -> bool:
        """Whether this setting has guests' names, which a link holds only if the host asks for that."""
        return self.id in SETTINGS_THAT_NAME_GUESTS

    @property
    def most_characters(self) -> int | None:
        """How long this field's text may be, if it is a whole file's worth such as a story, and otherwise None."""
        return self.kind.longest if isinstance(self.kind, Text) and self.kind.is_file else None

    @property
    def limits(self) -> dict[str, int]:
        """The limits that the page enforces: `least` and `most` for a number, `mostBytes` for a file, or none."""
        if isinstance(self.kind, File):
            return {"mostBytes": self.kind.most_megabytes * MEGABYTE}
        if numbers := [kind for kind in self.rule_kinds or [self.kind] if isinstance(kind, Number)]:
            return {"least": min(number.least for number in numbers), "most": max(number.most for number in numbers)}
        return {}

    @property
    def names_table(self) -> str:
        """The name of the table in choices.toml that has the labels of this field's values."""
        if isinstance(self.kind, OneOf) and self.kind.shared_as:
            return self.kind.shared_as
        return self.name

    def families_with(self, choice: str) -> tuple[str, ...]:
        """Return the names of the families in which this field may have this value, which is one of its `choices`."""
        if self.name in ("preset", "variants"):
            return tuple(family.name for family in FAMILIES if choice in (*family.presets, *family.variants))
        if self.name == "only":
            return families_with_piece(Piece(choice))
        if self.rule_kinds:
            kinds = zip(self.families, self.rule_kinds, strict=True)
            return tuple(family for family, kind in kinds if choice in _choices_of(kind))
        return self.families

    @property
    def set_by_variants(self) -> list[str]:
        """The names of the variants that set this field's rule, in any family."""
        names = (name for family in FAMILIES for name, values in family.variants.items() if self.name in values)
        return list(dict.fromkeys(names))

    @property
    def choices(self) -> list[str]:
        """Every value that the host can pick, in any family. It is empty for a field whose value is typed."""
        choices_by_kind = [_choices_of(kind) for kind in self.rule_kinds or [self.kind]]
        if not all(choices_by_kind):
            return []
        return list(dict.fromkeys(choice for choices in choices_by_kind for choice in choices))

    @property
    def control(self) -> Control:
        """The kind of input that the page shows for this field."""
        kind = self.kind
        if self.name in OWN_CONTROLS:
            return OWN_CONTROLS[self.name]
        if isinstance(kind, OneOf) and kind.shared_as == "action":
            return Control.FACE
        if isinstance(kind, Typed) and kind in TYPED_CONTROLS:
            return TYPED_CONTROLS[kind]
        if self.choices:
            return Control.TICKS if self.repeats else Control.MENU
        if self.repeats:
            return Control.LINES
        if isinstance(kind, Text) and kind.keeps_lines:
            return Control.PARAGRAPH
        if isinstance(kind, Number):
            return Control.SHORT
        return Control.FILE if self.is_file else Control.TEXT

    def value_from(self, value: object) -> Any:
        """Convert a value from a party file or a fix to what this field holds. Raise BadValue if it can't hold it."""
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
        """Convert a single value, or one item of a list, to the text, tick or list of faces that this field holds."""
        if self.choices or self.kind is Typed.YES_NO:
            with suppress(BadValue):  # A bad value stays as it was written, and the field then shows its problem.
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
                # A bare "11:30" would be read as the evening, so a late-morning time is marked as a 24-hour one.
                return f"{value:%H:%M} hrs" if 9 < value.hour < 13 else f"{value:%H:%M}"
        return as_text(value, no_break=True)


def _choices_of(kind: Kind) -> list[str]:
    """Return the values of this kind as a menu would list them, or [] if there are too many or they are typed."""
    match kind:
        case OneOf(names):
            return list(map(str, names))
        case Typed.LANGUAGE:
            return offered_tags()
        case Typed.FACES | Typed.SOME_FACES:
            return [str(face) for face in range(1, DIE_FACES + 1)]
        case Number(least, most, word) if most - least < MOST_IN_A_MENU:
            numbers = [str(number) for number in range(least, most + 1)]
            return [*numbers, word] if word else numbers
    return []


def _rule_field(key: str) -> Field:
    """Return the one field for a rule, which every family that has a rule of this name shares."""
    kind_by_family = rule_kinds_by_family(key)
    kinds = tuple(kind_by_family.values())
    return Field(key, kinds[0], families=tuple(kind_by_family), rule_kinds=kinds)


_SETTING_FIELDS = (
    Field(row.name, row.kind, row.group, row.repeats, row.families)
    for row in SETTINGS.values()
    if row.name not in SETTINGS_WITHOUT_A_FIELD
)
_RULE_FIELDS = map(_rule_field, RULE_KEYS)
FIELDS = {field.id: field for field in (*_SETTING_FIELDS, *_RULE_FIELDS) if field.kind is not Typed.RULE}


def family_of(values: Values) -> Family[FamilyRules]:
    """Return the family of the preset in a form's values, which is the first family if they name none that exists."""
    return next((family for family in FAMILIES if values.get("preset") in family.presets), FAMILIES[0])


def field_at(path: SettingPath) -> Field | None:
    """Return the field that a problem with this path belongs under, or None if the form has no such field."""
    return FIELDS.get(".".join(map(str, path[:2])) if path[0] == "rules" else str(path[0]))


def as_values(change: Change) -> dict[str, Any]:
    """Convert settings to a form's values, keyed by field id. A None is kept, and means that the field is cleared."""
    rules = {RULE + key: value for key, value in change.get("rules", {}).items()}
    by_id = {name: value for name, value in change.items() if name != "rules"} | rules
    return {id: None if value is None else FIELDS[id].value_from(value) for id, value in by_id.items()}


def usual_values(prepared: Prepared) -> dict[str, Any]:
    """Return the value that each field shows until the host changes it, keyed by field id."""
    party = prepared.party
    defaults = {
        name: as_plain_data(row.default)
        for name, row in SETTINGS.items()
        if row.default is not None
        and name in FIELDS
        and FIELDS[name].control in (Control.MENU, Control.CARDS, Control.GAMES, Control.TICK)
    }
    # A box for typing in stays empty for no limit, which says so in any language.
    rules = {
        key: as_plain_data(value)
        for key, value in vars(party.setup.without(lambda choice: choice.setting == "rules").rules).items()
        if value is not None or FIELDS[RULE + key].control is not Control.SHORT
    }
    found = {"players": party.players or "", "paper": str(prepared.printing.paper), "language": party.language}
    circles_by_variant = party.setup.without(lambda choice: choice.setting == "circles").circles
    found |= {"circles": circles_by_variant} if circles_by_variant > 1 else {}
    found |= {"timezone": party.event.zone.name} if party.event.zone else {}
    return as_values({**defaults, **found, "rules": rules})


def as_settings(values: Values) -> Change:
    """Convert a form's values to settings, leaving out files and empty fields."""
    settings: Change = {}
    for id, value in values.items():
        field = FIELDS[id]
        if isinstance(value, list):
            value = [item for item in value if item.strip()]
            if not value and field.kind in FACES:
                value = "none"  # Ticking no face is a choice, and differs from leaving the field alone.
        if field.is_file or is_blank(value):
            continue
        table = settings if field.group else settings.setdefault("rules", {})
        table[field.name] = value
    return settings


def is_blank(value: object) -> bool:
    """Return True for None, for text that is only spaces, and for a list with nothing but those."""
    if isinstance(value, list):
        return all(map(is_blank, value))
    return value is None or (isinstance(value, str) and not value.strip())

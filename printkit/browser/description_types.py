"""The JSON that describes the form to the page. `make protocol` generates its TypeScript, as for protocol.py."""

from collections.abc import Mapping, Sequence
from typing import NewType, NotRequired, TypedDict

from printkit.form import Control, GameFields, Limits

PageWord = NewType("PageWord", str)  # the key of one of the page's own sentences, from `[words]` in page.toml


class Option(TypedDict):
    """One of the choices of a menu, or of a group of ticks or cards."""

    value: str
    label: str
    help: NotRequired[str]
    picture: NotRequired[str]  # the name of one of the site's files
    families: NotRequired[Sequence[str]]  # the families that have a use for it


class Field(TypedDict):
    """One field of the form, for a setting or a rule."""

    id: str
    control: Control
    label: str
    hint: str
    example: str
    options: list[Option]
    whenNeeded: bool  # whether it is shown only with a guest list that has a use for it
    dependents: list[str]  # the fields that say how to read this one's file, and are cleared with it
    families: Sequence[str]  # the families that have a use for it
    isRule: bool
    twists: list[str]  # the twists that set it: editing it unticks them, and ticking one clears it
    least: NotRequired[int]
    most: NotRequired[int]
    mostBytes: NotRequired[int]
    accept: NotRequired[str]  # the media types that a file picker offers


class Family(TypedDict):
    """A kind of game."""

    name: str
    label: str
    help: str
    preset: str  # the preset that choosing this family selects


class Fold(TypedDict):
    """A group of fields that stays closed until the host opens it."""

    name: str
    label: str
    fields: list[str]


class Section(TypedDict):
    """A part of the form, under one heading."""

    name: str
    heading: str
    rows: Sequence[Sequence[str]]  # the ids of the fields that are always in view
    hasEstimate: bool
    folds: list[Fold]


class FormDescription(TypedDict):
    """The form's fields, layout and words, in one language."""

    language: str
    words: Mapping[PageWord, str]
    inHeader: str  # the id of the field that stands in the page's header
    families: list[Family]
    sections: list[Section]
    fields: dict[str, Field]
    gameFields: GameFields
    contacts: Sequence[str]  # regular expressions for an email and a phone number
    limits: Limits

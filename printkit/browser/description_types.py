"""The JSON that describes the form to the page. `make protocol` generates its TypeScript, as for protocol.py."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NewType, NotRequired, TypedDict

from printkit.form import Control, GameFields, Limits

PageWord = NewType("PageWord", str)  # the key of one of the page's own sentences, from `[words]` in page.toml


class Option(TypedDict):
    """One of the choices of a menu, or of a group of ticks or cards."""

    value: str
    label: str
    help: NotRequired[str]
    suits: NotRequired[str]  # says whom a game is for
    isAnotherName: NotRequired[bool]  # whether it is another choice renamed, and so is shown only while it is chosen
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
    isPrivate: bool  # whether it must stay out of links
    namesGuests: bool  # whether a link has it only along with the guests' names
    twists: list[str]  # the twists that set it, which editing it removes
    least: NotRequired[int]
    most: NotRequired[int]
    mostCharacters: NotRequired[int]  # for a long text, such as a story
    mostBytes: NotRequired[int]
    accept: NotRequired[str]  # the media types that a file picker offers


class Family(TypedDict):
    """A kind of game."""

    name: str
    label: str
    help: str
    preset: str  # the preset that choosing this family selects
    hasBoard: bool  # whether the board can run its games
    hasDraw: bool  # whether names are drawn before the party
    onTheNight: str  # what Play says of a game with no board, or "" if the usual sentence will do


class Step(StrEnum):
    """One of the three parts of the page, each for one of the times that a host comes to it."""

    INVITE = "invite"
    PRINT = "print"
    PLAY = "play"


class Fold(TypedDict):
    """A group of fields that stays closed until the host opens it."""

    name: str
    label: str
    fields: list[str]


class Section(TypedDict):
    """A part of the form, under one heading."""

    name: str
    steps: Sequence[Step]  # the step that it belongs to, and then any that shows it again
    families: Sequence[str]  # the families that have a use for it
    heading: str
    rows: Sequence[Sequence[str]]  # the ids of the fields that are always in view
    hasEstimate: bool
    hasGiftSource: bool  # whether it asks where the gifts come from
    hasDraw: bool  # whether it ends with the button that draws the names
    folds: list[Fold]


class FormDescription(TypedDict):
    """The form's fields, layout and words, in one language."""

    language: str
    words: Mapping[PageWord, str]
    inHeader: str  # the id of the field that stands in the page's header
    withTheSlips: Sequence[str]  # the ids of the fields that stand beside the button that prints a draw's slips
    families: list[Family]
    sections: list[Section]
    fields: dict[str, Field]
    gameFields: GameFields
    contacts: Sequence[str]  # regular expressions for an email and a phone number
    limits: Limits

"""The kinds of value that a setting or a rule takes. inputs/ reads them, and words/ explains them."""

from enum import StrEnum
from typing import Literal, NamedTuple

DIE_FACES = 6


class Number(NamedTuple):
    least: int
    most: int
    word: Literal["none", "all", "auto"] | None = None  # what may be said in place of a number
    in_minutes: bool = False


class Text(NamedTuple):
    longest: int
    keeps_lines: bool = False


class OneOf(NamedTuple):
    names: tuple[str, ...]
    code: str = "bad-value"  # of the problem that any other name gets
    part_numbers: tuple[tuple[str, str], ...] = ()  # where the names are label stock: each maker's number, and its name
    shared_as: str = ""  # where several rules take these names, the one table of choices.toml that words them
    also_called: tuple[tuple[str, str], ...] = ()  # what a host may know one by, and its name, to offer in a hint


class File(NamedTuple):
    most_megabytes: int


class Typed(StrEnum):
    """Values that people have many ways to type. Each has a reader of its own."""

    YES_NO = "yes-no"
    FACES = "faces"
    SOME_FACES = "some-faces"  # one or more
    NAME = "name"
    HOUSEHOLD = "household"
    ANSWER = "answer"
    COLUMN = "column"
    BUDGET = "budget"
    DATE = "date"
    LINK = "link"
    CLOCK = "clock"
    ZONE = "zone"
    LENGTH = "length"
    RULE = "rule"
    OFFSET = "offset"
    COLOUR = "colour"
    LANGUAGE = "language"


Kind = Number | Text | OneOf | File | Typed

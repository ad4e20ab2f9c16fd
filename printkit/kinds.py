"""The kinds of value that a setting or a rule takes. inputs/ reads them, and words/ explains them."""

from enum import StrEnum
from typing import Literal, NamedTuple

DIE_FACES = 6


class Number(NamedTuple):
    """A whole number from `least` to `most`."""

    least: int
    most: int
    word: Literal["none", "all", "auto"] | None = None  # what may be said in place of a number
    in_minutes: bool = False  # if so, "min" may follow the number


class Text(NamedTuple):
    """Free text of up to `longest` characters, on one line unless it `keeps_lines`."""

    longest: int
    keeps_lines: bool = False
    is_file: bool = False  # if so, it may come as a file's bytes, and the command's option takes a file's name


class OneOf(NamedTuple):
    """A choice of one among fixed names."""

    names: tuple[str, ...]
    code: str = "bad-value"  # the code of the error for any other name
    part_numbers: tuple[tuple[str, str], ...] = ()  # where the names are label stock: each maker's number, and its name
    shared_as: str = ""  # where several rules take these names, the one table of choices.toml that words them
    also_called: tuple[tuple[str, str], ...] = ()  # what a host may know one by, and its name, to offer in a hint


class File(NamedTuple):
    """The contents of a file, up to a size."""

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
    SITE = "site"
    CLOCK = "clock"
    ZONE = "zone"
    LENGTH = "length"
    RULE = "rule"
    PAIRS = "pairs"  # a giver and some recipients
    WISH = "wish"
    OFFSET = "offset"
    COLOUR = "colour"
    LANGUAGE = "language"


Kind = Number | Text | OneOf | File | Typed

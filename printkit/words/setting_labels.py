"""Says what each setting and rule is called, what it is for, and what it takes."""

from typing import NamedTuple

from printkit.kinds import File, Kind, Number, OneOf, Text, Typed
from printkit.languages import LANGUAGES
from printkit.words.phrasebook import Phrasebook

KIND_NAMES = {Number: "number", Text: "text", OneOf: "one-of", File: "file"}


class Labels(NamedTuple):
    """The words that describe a setting or a rule on a form and in the command's help."""

    label: str
    help: str
    takes: str  # What may be typed, such as "3 to 2,000."


def kind_name(kind: Kind) -> str:
    """Return the name of a kind of value, such as "number", "one-of" or "budget"."""
    if isinstance(kind, Text) and kind.is_file:
        return "text-file"
    return kind.value if isinstance(kind, Typed) else KIND_NAMES[type(kind)]


def labels_for(name: str, kind: Kind, book: Phrasebook, table: str = "settings") -> Labels:
    """Return the label, help and accepted values of a setting, or of a rule if `table` is "rules"."""
    limits = {"names": LANGUAGES} if isinstance(kind, Typed) else kind._asdict()
    takes = book.say(f"settings.takes.{kind_name(kind)}", limits)
    return Labels(takes=takes, **book.look_up(f"settings.{table}.{name}"))

"""Says what each setting and rule is called, what it is for, and what it takes."""

from typing import NamedTuple

from printkit.kinds import File, Kind, Number, OneOf, Text, Typed
from printkit.languages import LANGUAGES
from printkit.words.phrasebook import Phrasebook

KIND_NAMES = {Number: "number", Text: "text", OneOf: "one-of", File: "file"}


class Labels(NamedTuple):
    label: str
    help: str
    takes: str


def kind_name(kind: Kind) -> str:
    return kind.value if isinstance(kind, Typed) else KIND_NAMES[type(kind)]


def labels_for(name: str, kind: Kind, book: Phrasebook, table: str = "settings") -> Labels:
    limits = {"names": LANGUAGES} if isinstance(kind, Typed) else kind._asdict()
    return Labels(
        takes=book.say(f"settings.takes.{kind_name(kind)}", limits), **book.look_up(f"settings.{table}.{name}")
    )

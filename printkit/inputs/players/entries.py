"""Reads and writes the settings whose entries start with a name and a colon: "Ana: Cho, Dev" and "Ana: socks"."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping

from printkit.inputs.players.households import household_text, split_household
from printkit.inputs.typed.plain_values import as_list, read_text
from printkit.kinds import Kind, Typed
from printkit.problems import BadValue

COLON = "[:：]"
LONGEST_ENTRY = 10_000  # characters
NAMED_ENTRIES = (Typed.PAIRS, Typed.WISH)


def pairs_text(giver: str, recipients: Iterable[str]) -> str:
    """Return the entry of `never` or `must` for this giver and these recipients, such as "Ana: Cho, Dev"."""
    names = list(recipients)
    return f"{giver}: {household_text(names) if names else ''}"


def wish_text(name: str, wish: str) -> str:
    """Return the entry of `wishes` that gives this person this wish."""
    return f"{name}: {wish}"


def split_wish(text: str, names: Container[str] = ()) -> tuple[str, str]:
    """Split an entry into its name and the rest, at its first colon, or at a later one that ends one of `names`."""
    splits = [(text[: colon.start()].strip(), text[colon.end() :].strip()) for colon in re.finditer(COLON, text)][:5]
    return next((split for split in reversed(splits) if split[0] in names), splits[0] if splits else (text, ""))


def split_pairs(text: str, names: Container[str] = ()) -> tuple[str, list[str]]:
    """Split an entry into its giver and its recipients. Any of `names` stays whole, though it has a comma or "and"."""
    giver, rest = split_wish(text, names)
    # Among the recipients a colon is a slip, as in two entries run together, and must not pass for a household's label.
    return giver, [rest] if rest in names else split_household(f"{rest};" if re.search(COLON, rest) else rest)


def as_entries(value: object, kind: Kind) -> list[object]:
    """Return a setting's entries as a list. A table such as {"Ana": ["Cho", "Dev"]} gives an entry for each key."""
    return [entry for item in as_list(value) for entry in _entries_in(item, kind)]


def _entries_in(item: object, kind: Kind) -> Iterator[object]:
    """Yield the text of each entry in a table, or else the item as it is."""
    if not isinstance(item, Mapping):
        yield item
        return
    for name, value in item.items():
        parts = as_list(value)
        if not all(isinstance(part, str) for part in (name, *parts)):
            yield [name, value]  # This is refused when it is read.
        elif kind is Typed.PAIRS and not isinstance(value, str):
            yield pairs_text(name, map(str, parts))
        else:
            yield wish_text(name, ", ".join(map(str, parts)))


def read_entry(value: object) -> str:
    """Return one entry as clean text. Raise BadValue unless it is blank or starts with a name and a colon."""
    if isinstance(value, list | tuple):
        raise BadValue("not-an-entry", text="")
    text = read_text(value, LONGEST_ENTRY)
    if text and not re.match(rf"(?!{COLON}).+{COLON}", text):
        raise BadValue("not-an-entry", text=text)
    return text

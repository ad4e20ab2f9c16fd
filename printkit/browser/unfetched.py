"""Finds the fields that ask for a font or a language which the page has tried to fetch, and couldn't."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple

from printkit.browser.problems import error_problem
from printkit.browser.protocol import Problem
from printkit.browser.supplies import NeedsSupply, load_font, require_language
from printkit.form import FIELDS, Button, Control, Field, Values, Wording, button_for, load_fonts_for, split_graphemes

PLACEHOLDER_NAME = "X"  # so that a player with no printable letter left still counts as named


class Unfetched(NamedTuple):
    """The packs that the page has failed to fetch, and the language to fall back on."""

    packs: tuple[str, ...] = ()
    language: str = ""  # the one that the page is in, and so must have


class Lack(NamedTuple):
    """A field whose value needs a font or a language that couldn't be fetched."""

    field: str
    letters: tuple[str, ...]  # the letters that have no font, or () if it is a language that is lacking
    fallback: str | list[str] | None  # the field's value without what is lacking


def find_lacking_languages(values: Values, unfetched: Unfetched) -> Iterator[Lack]:
    """Yield each field whose language couldn't be fetched. Raise NeedsSupply for one not yet tried."""
    for id, value in values.items():
        is_language = FIELDS[id].control is Control.LANGUAGE
        if is_language and _needs_unfetched_pack(partial(require_language, value), unfetched):
            yield Lack(id, (), unfetched.language if id == "language" else None)


def find_lacking_fonts(values: Values, unfetched: Unfetched) -> Iterator[Lack]:
    """Yield each field whose font couldn't be fetched. Raise NeedsFont for one not yet tried."""
    for id, value in values.items():
        field = FIELDS[id]
        if not field.is_printed_as_typed:
            continue
        text = value if isinstance(value, str) else " ".join(value)
        if _lacks_a_font(text, unfetched):
            distinct_letters = dict.fromkeys(split_graphemes(text))
            lacking = tuple(letter for letter in distinct_letters if _lacks_a_font(letter, unfetched))
            yield Lack(id, lacking, _value_without(lacking, field, value))


def problem_from_lack(lack: Lack, values: Values, wording: Wording) -> Problem:
    """Return the error for a field whose font or language couldn't be fetched, with a button to do without it."""
    field = FIELDS[lack.field]
    if lack.letters:
        message = wording.say("unfetched.font", letters=lack.letters)
        take_out = Button(wording.say("unfetched.take-out", letters=lack.letters), {lack.field: lack.fallback or None})
        buttons = [] if field.control is Control.ROWS else [take_out]
    else:
        message = wording.say("unfetched.language", name=wording.name_of(field, values[lack.field]))
        buttons = [button_for({lack.field: lack.fallback}, values, wording)]
    return {**error_problem(message, wording.say("unfetched.hint"), lack.field, buttons), "canRetry": True}


def _lacks_a_font(text: str, unfetched: Unfetched) -> bool:
    """Return whether printing this text needs a font that the page couldn't fetch."""
    return _needs_unfetched_pack(partial(load_fonts_for, text, load_font), unfetched)


def _needs_unfetched_pack(load: Callable[[], None], unfetched: Unfetched) -> bool:
    """Call `load`, and return whether it asked for a pack that couldn't be fetched. Re-raise any other request."""
    try:
        load()
    except NeedsSupply as need:
        if need.name not in unfetched.packs:
            raise
        return True
    return False


def _value_without(lacking: Collection[str], field: Field, value: str | list[str]) -> str | list[str]:
    """Return a field's text, or each of its texts, with the lacking letters taken out."""
    unwanted = set(lacking)

    def without_lacking(text: str) -> str:
        """Return one text with the lacking letters taken out."""
        return "".join(letter for letter in split_graphemes(text) if letter not in unwanted).strip()

    if isinstance(value, str):
        return without_lacking(value)
    texts = [without_lacking(text) for text in value]
    return [name or PLACEHOLDER_NAME for name in texts] if field.control is Control.ROWS else texts

"""Finds the fields that ask for a font or a language which the page has tried to fetch, and couldn't."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any, NamedTuple

from printkit.browser.problems import Shown, shown_error
from printkit.browser.supplies import Wanted, font, want_language
from printkit.form import FIELDS, Button, Control, Values, Wording, button_for, letters, load_fonts_for

ANY_NAME = "X"  # so that whoever has no letter left still counts as named


class Unfetched(NamedTuple):
    packs: tuple[str, ...] = ()
    language: str = ""  # that the page is in, and so has


class Lack(NamedTuple):
    field: str
    letters: tuple[str, ...]  # that have no font yet, or none where it is a language that is lacking
    instead: Any  # the field's value without what is lacking


def lacks_in(values: Values, unfetched: Unfetched) -> Iterator[Lack]:
    """Raises Wanted for any pack that the page has yet to try for."""

    def is_lacking(load: Callable[[], None]) -> bool:
        try:
            load()
        except Wanted as wanted:
            if wanted.name not in unfetched.packs:
                raise
            return True
        return False

    for id, value in values.items():
        field = FIELDS[id]
        if field.control is Control.LANGUAGE and is_lacking(partial(want_language, value)):
            yield Lack(id, (), unfetched.language if id == "language" else None)
        elif field.is_printed_as_typed:
            text = value if isinstance(value, str) else " ".join(value)
            if is_lacking(partial(load_fonts_for, text, font)):
                each_once = dict.fromkeys(letters(text))
                lacking = tuple(each for each in each_once if is_lacking(partial(load_fonts_for, each, font)))
                rest = _without(value, set(lacking))
                yield Lack(id, lacking, [name or ANY_NAME for name in rest] if field.control is Control.ROWS else rest)


def shown_lack(lack: Lack, values: Values, wording: Wording) -> Shown:
    field = FIELDS[lack.field]
    if lack.letters:
        message = wording.say("unfetched.font", letters=lack.letters)
        take_out = Button(wording.say("unfetched.take-out", letters=lack.letters), {lack.field: lack.instead or None})
        fixes = [] if field.control is Control.ROWS else [take_out]
    else:
        message = wording.say("unfetched.language", name=wording.name_of(field, values[lack.field]))
        fixes = [button_for({lack.field: lack.instead}, values, wording)]
    hint = wording.say("unfetched.hint")
    return shown_error(message, hint, lack.field, fixes) | {"canRetry": True}


def _without(value: str | list[str], lacking: Collection[str]) -> str | list[str]:
    def kept(text: str) -> str:
        return "".join(each for each in letters(text) if each not in lacking).strip()

    return kept(value) if isinstance(value, str) else list(map(kept, value))

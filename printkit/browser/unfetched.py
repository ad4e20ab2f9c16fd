"""Finds the fields that ask for a font or a language which the page has tried to fetch, and couldn't."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any, NamedTuple

from printkit.browser.buttons import button, offer
from printkit.browser.fields import FIELDS, Values
from printkit.browser.supplies import Wanted, font, want_language
from printkit.browser.wording import Wording
from printkit.kinds import Text, Typed
from printkit.kit.lettering import load_fonts_for
from printkit.pdf.shaping import letters

PRINTED_AS_TYPED = (Typed.NAME, Typed.BUDGET, Typed.DATE, Typed.LINK)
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
        kind = FIELDS[id].kind
        if kind is Typed.LANGUAGE and is_lacking(partial(want_language, value)):
            yield Lack(id, (), unfetched.language if id == "language" else None)
        elif isinstance(kind, Text) or kind in PRINTED_AS_TYPED:
            text = value if isinstance(value, str) else " ".join(value)
            if is_lacking(partial(load_fonts_for, text, font)):
                each_once = dict.fromkeys(letters(text))
                lacking = tuple(each for each in each_once if is_lacking(partial(load_fonts_for, each, font)))
                rest = _without(value, set(lacking))
                yield Lack(id, lacking, [name or ANY_NAME for name in rest] if kind is Typed.NAME else rest)


def shown_lack(lack: Lack, values: Values, wording: Wording) -> dict[str, object]:
    field = FIELDS[lack.field]
    if lack.letters:
        message = wording.say("unfetched.font", letters=lack.letters)
        take_out = offer(wording.say("unfetched.take-out", letters=lack.letters), {lack.field: lack.instead or None})
        fixes = [] if field.kind is Typed.NAME else [take_out]
    else:
        message = wording.say("unfetched.language", name=wording.name_of(field, values[lack.field]))
        fixes = [button({lack.field: lack.instead}, values, wording)]
    hint = wording.say("unfetched.hint")
    return {"level": "error", "field": lack.field, "message": message, "hint": hint, "fixes": fixes, "canRetry": True}


def _without(value: str | list[str], lacking: Collection[str]) -> str | list[str]:
    def kept(text: str) -> str:
        return "".join(each for each in letters(text) if each not in lacking).strip()

    return kept(value) if isinstance(value, str) else list(map(kept, value))

"""Translates the English templates through gettext catalogues.

An entry's key, such as `steal/rules.clauses.draw.lead.order=seats`, is the context of its message.
"""

from collections.abc import Callable, Mapping
from functools import partial
from gettext import GNUTranslations, NullTranslations
from typing import Any, NamedTuple

from printkit.languages import split_tag
from printkit.resources import TEMPLATES

OTHERWISE = "else"  # the form that is used when no other's fact holds
CONDITION = "when"  # the key of a clause's fact, which is not a sentence
SINGULAR = "=one"


class Plural(NamedTuple):
    """A sentence whose form depends on a number."""

    number: str  # the name of that value
    form_for: Callable[[int], str]


class Untranslated(str):
    """A sentence that is in English, and so takes English's filters, whatever the language."""


class _English(NullTranslations):
    def pgettext(self, context: str, message: str) -> str:
        return Untranslated(message)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        return Untranslated(msgid1 if n == 1 else msgid2)


def load_catalogue(tag: str) -> NullTranslations:
    """Looks in the region's catalogue, then in the language's, and then gives the English."""
    language, catalogue = split_tag(tag)[0], NullTranslations()
    for name in dict.fromkeys((tag.replace("-", "_"), language)):
        if (path := TEMPLATES / language / f"{name}.mo").is_file():
            with path.open("rb") as file:
                catalogue.add_fallback(GNUTranslations(file))
    catalogue.add_fallback(_English())
    return catalogue


def translated(entry: Any, key: str, catalogue: NullTranslations) -> Any:
    """An English entry with the same tables and conditions, and each sentence translated."""
    if is_sentence(entry, key):
        return catalogue.pgettext(key, entry)
    if not isinstance(entry, Mapping):
        return entry
    if number := number_of_plural(entry):
        return Plural(number, partial(catalogue.npgettext, key, *entry.values()))
    return {name: translated(inner, f"{key}.{name}", catalogue) for name, inner in entry.items()}


def is_sentence(entry: object, key: str) -> bool:
    """An empty one is not, since it only says that there is nothing to print."""
    return isinstance(entry, str) and entry != "" and not key.endswith(f".{CONDITION}")


def number_of_plural(table: Mapping[str, object]) -> str | None:
    """Gives "count" for a table of just the forms `count=one` and `else`, and None for any other."""
    match list(table):
        case [singular, other] if singular.endswith(SINGULAR) and other == OTHERWISE:
            return singular.removesuffix(SINGULAR)
    return None

"""Translates the English sentences through gettext catalogues, and falls back to English where that fails.

A sentence's key, such as `steal/rules.clauses.draw.lead.order=seats`, is its context in a catalogue.
"""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Any, NamedTuple

from printkit.languages import load_toml, split_tag
from printkit.resources import TEMPLATES
from printkit.words.blanks import find_fault

OTHERWISE = "else"  # The key of the form that is used when no other form's fact holds.
CONDITION = "when"  # The key of the fact that a clause depends on, which is not a sentence.
SINGULAR = "=one"  # How the key of a plural's singular form ends, as in "count=one".
COUNTS_FOR_EVERY_FORM = (*range(112), 1_000_000)  # Between them, these take every plural form of any language.

logger = logging.getLogger(__name__)
_warned_of: set[tuple[Path, str]] = set()


class Plural(NamedTuple):
    """A sentence whose form depends on a number."""

    number: str  # The name of the value that holds the number, such as "count".
    form_for: Callable[[int], str]


class Untranslated(str):
    """A sentence that is in English, and so takes English's filters, whatever the kit's language."""


class Translated(str):
    """A sentence from a catalogue. It remembers where it came from and its English, in case it can't be filled in."""

    catalogue: "Catalogue"
    key: str
    english: str


class _NoTranslations(NullTranslations):
    """A gettext fallback that gives "" for a missing translation, where gettext's own would give the English."""

    def pgettext(self, context: str, message: str) -> str:
        """Return "", which means that the sentence isn't translated."""
        return ""

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        """Return "", which means that this form of the plural isn't translated."""
        return ""


class Catalogue:
    """The translations of one language or one region, read from a compiled .mo file."""

    def __init__(self, path: Path) -> None:
        """Load the .mo file at this path, which lies in its language's folder."""
        self._path, self._grammar = path, load_toml(path.parent.name, "language")
        with path.open("rb") as file:
            self._messages = GNUTranslations(file)
        self._messages.add_fallback(_NoTranslations())

    def sentence(self, key: str, english: str) -> str | None:
        """Return a sentence's translation, or its English if the translation is faulty, or None if there is none."""
        translation = self._messages.pgettext(key, english)
        if not translation.strip():
            return None
        if not self._check(key, [english], [translation]):
            return Untranslated(english)
        return self._with_origin(translation, key, english)

    def plural(self, key: str, singular: str, plural: str) -> Callable[[int], str] | None:
        """Return a function from a count to the translated form for it, or None if this plural isn't translated.

        If any form is missing or faulty, the function gives the English for every count.
        """
        forms = [self._messages.npgettext(key, singular, plural, count) for count in self._count_for_each_form]
        if not any(form.strip() for form in forms):
            return None
        english_for = _english_plural(singular, plural)
        if not self._check(key, [singular, plural], forms):
            return english_for
        return lambda count: self._with_origin(
            self._messages.npgettext(key, singular, plural, count), key, english_for(count)
        )

    def warn(self, key: str, english: str, advice: str) -> None:
        """Log a warning that this sentence's translation is faulty, unless this process has logged it already."""
        if (self._path, key) in _warned_of:
            return
        _warned_of.add((self._path, key))
        logger.warning(
            'The translation of "%s" in %s has a mistake, so the English is used. %s '
            "To correct it, open that file in Poedit, find the context %s, and save.",
            english,
            self._path.with_suffix(".po").relative_to(TEMPLATES.parent).as_posix(),
            advice,
            key,
        )

    @cached_property
    def _count_for_each_form(self) -> list[int]:
        """One example count for each of the language's plural forms."""
        form_of: Callable[[int], int] = vars(self._messages)["plural"]
        return list({form_of(count): count for count in COUNTS_FOR_EVERY_FORM}.values())

    def _check(self, key: str, english: Sequence[str], translation: Sequence[str]) -> bool:
        """Return True if the blanks in all the forms of a translation are sound. If not, also log a warning."""
        fault = find_fault(key, english, translation, self._grammar)
        if fault:
            self.warn(key, english[-1], fault)
        return fault is None

    def _with_origin(self, translation: str, key: str, english: str) -> Translated:
        """Return the translation, marked with this catalogue, its key and its English."""
        sentence = Translated(translation)
        sentence.catalogue, sentence.key, sentence.english = self, key, english
        return sentence


def load_catalogues(tag: str) -> list[Catalogue]:
    """Return the catalogues to search for a language tag such as "es-MX": the region's, if any, and the language's."""
    language = split_tag(tag)[0]
    paths = [TEMPLATES / language / f"{name}.mo" for name in dict.fromkeys((tag.replace("-", "_"), language))]
    return [Catalogue(path) for path in paths if path.is_file()]


def translate_entry(entry: Any, key: str, catalogues: Sequence[Catalogue]) -> Any:
    """Return a copy of a sentence or a nested table from the English TOML files, with each sentence translated.

    The first catalogue that has a sentence supplies it. One that none has stays English. A plural becomes a `Plural`.
    """
    if is_sentence(entry, key):
        translations = (catalogue.sentence(key, entry) for catalogue in catalogues)
        return next(filter(None, translations), Untranslated(entry))
    if not isinstance(entry, Mapping):
        return entry
    if number := plural_count_name(entry):
        plurals = (catalogue.plural(key, *entry.values()) for catalogue in catalogues)
        return Plural(number, next(filter(None, plurals), _english_plural(*entry.values())))
    return {name: translate_entry(inner, f"{key}.{name}", catalogues) for name, inner in entry.items()}


def _english_plural(singular: str, plural: str) -> Callable[[int], str]:
    """Return a function that gives the English singular for a count of 1, and the plural for any other."""
    return lambda count: Untranslated(singular if count == 1 else plural)


def is_sentence(entry: object, key: str) -> bool:
    """Return True if the TOML value at this key is text to translate: not a table, an empty string or a condition."""
    return isinstance(entry, str) and entry != "" and not key.endswith(f".{CONDITION}")


def plural_count_name(table: Mapping[str, object]) -> str | None:
    """Return "count" for a plural, which is a table of just the keys "count=one" and "else", and None for any other."""
    match list(table):
        case [singular, other] if singular.endswith(SINGULAR) and other == OTHERWISE:
            return singular.removesuffix(SINGULAR)
    return None

"""Looks up a sentence in one language, picks the form that suits the party, and fills in its blanks."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

from printkit.languages import ENGLISH, load_toml, split_tag
from printkit.resources import TEMPLATES
from printkit.words.blanks import BROKEN_BLANK, BlankFiller
from printkit.words.catalogues import OTHERWISE, Plural, Translated, Untranslated, load_catalogues, translate_entry
from printkit.words.facts import Facts, facts_about, holds
from printkit.words.locale_formats import LocaleFormats

LONGEST_QUOTE_CHARACTERS = 80
FILES_THAT_FAMILIES_EXTEND = ("problems", "page-problems", "settings", "choices", "contents", "event")

Entry = str | Plural | Mapping[str, "Entry"]  # A sentence, or a table of its forms, each under the fact that picks it.


class Phrasebook:
    """Every sentence of the templates, in one language. One with no sound translation is in English."""

    def __init__(self, tag: str, replacements: Mapping[str, Any] = {}) -> None:
        """`tag` is a language such as "es-MX". `replacements` holds entries that override its own, by file name."""
        language, region = split_tag(tag)
        self.tag = tag
        self.grammar = load_toml(language, "language")
        self.formats = LocaleFormats(language, region, self.grammar.get("lists_as_in"))
        self._catalogues, self._replacements = load_catalogues(tag), replacements
        self._file = cache(self._load_file)
        self._filler = BlankFiller(self._filters(self.grammar))
        self._english_filler = BlankFiller(self._filters(load_toml(ENGLISH, "language")))

    def look_up(self, key: str) -> Any:
        """Return the unfilled sentence or table at a dotted key that starts with a file's name, as in "page.words"."""
        file, *names = key.split(".")
        entry = self._file(file)
        for name in names:
            if name not in entry:
                raise KeyError(f"templates/en/{file}.toml has no entry {'.'.join(names)}")
            entry = entry[name]
        return entry

    def say(self, key: str, values: Mapping[str, object]) -> str:
        """Return the sentence at this key with its blanks filled from `values`, which also choose among its forms."""
        return self.fill(self.look_up(key), facts_about(values), values)

    def fill(self, entry: Entry, facts: Facts, values: Mapping[str, Any]) -> str:
        """Return the entry's first form whose fact is true, with its blanks filled from `values`, or "" if none is.

        If a translation can't be filled in, a warning is logged and the English sentence is used.
        """
        form = _choose_form(entry, facts) or ""
        sentence = form.form_for(values[form.number]) if isinstance(form, Plural) else form
        if isinstance(sentence, Untranslated):
            return self._english_filler.fill(sentence, values)
        try:
            return self._filler.fill(sentence, values)
        except Exception:  # A blank is a Jinja expression, so a mistake in one can raise any kind of error.
            if not isinstance(sentence, Translated):
                raise
            # If the English fails too, the fault is in the code and not in the translation, and its error is raised.
            in_english = self._english_filler.fill(sentence.english, values)
            sentence.catalogue.warn(sentence.key, sentence.english, BROKEN_BLANK)
            return in_english

    def listed(self, items: Iterable[object], most: int = 20, style: str = "standard") -> str:
        """Join items as "a, b and c", or with "or" if that is the `style`. Any beyond `most` become "5 more"."""
        words = list(map(str, items))
        if len(words) > most:
            words[most:] = [self.say("event.and-more", {"count": len(words) - most})]
        return self.formats.join_list(words, style)

    def quoted(self, value: object) -> str:
        """Return the value in this language's quotation marks, cut short with "…" if it is long."""
        opening, closing = self.grammar["quotes"]
        text = str(value)
        if len(text) > LONGEST_QUOTE_CHARACTERS:
            text = text[:LONGEST_QUOTE_CHARACTERS] + "…"
        return f"{opening}{text}{closing}"

    def _filters(self, grammar: Mapping[str, Any]) -> dict[str, Callable[..., object]]:
        """Return the Jinja filters by name: those that a language.toml defines, and those that every language has."""
        return {
            # A translator may put these on a value of any type.
            **{name: partial(_spell_number, words) for name, words in grammar["spellings"].items()},
            **{name: partial(_replace_at_start, patterns) for name, patterns in grammar["shapes"].items()},
            "figure": lambda value: self.formats.whole_number(value) if isinstance(value, int) else value,
            "capitalize": lambda value: capitalized(str(value)),
            "quoted": self.quoted,
            # These work only on the kind of value that the English gives them.
            "limit": lambda word: grammar["limits"][word],
            "listed": self.listed,
            "either": partial(self.listed, style="or"),
            "phrase": lambda values, key: self.say(key, values),
        }

    def _load_file(self, name: str) -> Mapping[str, Any]:
        """Return the entries of an English TOML file such as "steal/rules", translated and with any replacements.

        A shared file such as "problems" also gets the entries of each family's file of that name.
        """
        entries: Mapping[str, Any] = {}
        for part in (name, *_family_parts_of(name)):
            entries = _merge_tables(entries, translate_entry(load_toml(ENGLISH, part), part, self._catalogues))
        return _merge_tables(entries, self._replacements.get(name, {}))


@cache
def phrasebook(tag: str) -> Phrasebook:
    """Return the shared phrasebook for a language tag such as "en" or "es-MX"."""
    return Phrasebook(tag)


def capitalized(text: str) -> str:
    """Return the text with a capital first letter. Unlike `str.capitalize`, this leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def _family_parts_of(name: str) -> list[str]:
    """Return the names of the families' files that add to a shared file, such as "draw/problems" for "problems"."""
    if name not in FILES_THAT_FAMILIES_EXTEND:
        return []
    return sorted(f"{file.parent.name}/{name}" for file in (TEMPLATES / ENGLISH).glob(f"*/{name}.toml"))


def _choose_form(entry: Entry, facts: Facts) -> str | Plural | None:
    """Return the first form of a sentence whose fact is true, searching nested tables, or None if there is none."""
    if isinstance(entry, str | Plural):
        return entry
    # Every form is visited, so that a misspelt fact raises an error whichever game is being printed.
    chosen = None
    for fact, inner in entry.items():
        applies = fact == OTHERWISE or holds(fact, facts)
        form = _choose_form(inner, facts)
        if applies and chosen is None:
            chosen = form
    return chosen


def _spell_number(words: Sequence[str], value: object) -> str:
    """Return the word for a small number, such as "three", from a list that starts at 0. Return others as text."""
    return words[value] if isinstance(value, int) and 0 <= value < len(words) else str(value)


def _replace_at_start(replacements: Mapping[str, str], value: object) -> str:
    """Return the value as text, after applying the first regex replacement whose pattern matches at its start.

    French uses this to put "de " before "Ben" and "d’" before "Ana".
    """
    text = str(value)
    for pattern, replacement in replacements.items():
        if re.match(pattern, text):
            return re.sub(pattern, replacement, text, count=1)
    return text


def _merge_tables(table: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Return a copy of a nested table with the overrides merged in, at every depth."""
    merged = dict(table)
    for key, override in overrides.items():
        merged[key] = _merge_tables(table[key], override) if key in table and isinstance(override, dict) else override
    return merged

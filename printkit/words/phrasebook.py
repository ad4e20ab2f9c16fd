"""Loads one language's templates, and fills in a sentence at a time. The only importer of jinja2."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import Any

from jinja2 import Environment, StrictUndefined

from printkit.languages import page_of, parts_of
from printkit.words.facts import Facts, facts_about, holds
from printkit.words.locales import PLURAL_FORMS, Formats

OTHERWISE = "else"
LONGEST_QUOTE = 80
PLAIN_BLANK = re.compile(r"\{\{ (\w+)((?: \| \w+)*) \}\}")  # such as {{ freeze | number }}

Entry = str | Mapping[str, "Entry"]


class Phrasebook:
    def __init__(self, tag: str, own_entries: Mapping[str, Any] = {}) -> None:
        """`own_entries` replace the language's, by the name of their file."""
        self._own_entries = own_entries
        self.tag, (self.language, self.region) = tag, parts_of(tag)
        self._page = cache(self._load)
        self._compiled = cache(self._compile)
        own = self.look_up("language")
        self.formats = Formats(self.language, self.region, own.get("lists_as_in"))
        self._filters: dict[str, Callable[[Any], str]] = {
            **{name: partial(_spelled, words) for name, words in own["spellings"].items()},
            **{name: partial(_shaped, shapes) for name, shapes in own["shapes"].items()},
            "figure": self.formats.figure,
            "limit": own["limits"].__getitem__,
            "capitalize": capitalized,
            "listed": self.listed,
            "either": partial(self.listed, style="or"),
            "quoted": self.quoted,
        }

    def look_up(self, path: str) -> Any:
        """The entry at a path such as "rules.clauses", which starts with its file's name."""
        page, *keys = path.split(".")
        entry = self._page(page)
        for key in keys:
            entry = entry[key]
        return entry

    def say(self, path: str, values: Mapping[str, object]) -> str:
        """A sentence that asks about nothing but its own values."""
        return self.fill(self.look_up(path), facts_about(values), values)

    def fill(self, entry: Entry, facts: Facts, values: Mapping[str, object]) -> str:
        """The entry's sentence, or "" if it has no form for these facts."""
        sentence = self._choose(entry, facts, values) or ""
        return self._compiled(sentence)(values) if "{" in sentence else sentence

    def listed(self, items: Iterable[object], most: int = 20, style: str = "standard") -> str:
        """Joins as in speech: a, b and c."""
        words = list(map(str, items))
        if len(words) > most:
            words[most:] = [self.say("language.and_more", {"count": len(words) - most})]
        return self.formats.list(words, style)

    def quoted(self, value: object) -> str:
        text, (opening, closing) = str(value), self.look_up("language.quotes")
        return f"{opening}{text[:LONGEST_QUOTE]}{'…' * (len(text) > LONGEST_QUOTE)}{closing}"

    def _choose(self, entry: Entry, facts: Facts, values: Mapping[str, Any]) -> str | None:
        """An entry is a sentence, or its forms by fact. The first form whose fact holds is the one."""
        if isinstance(entry, str):
            return entry
        # Every form is asked about, so that a misspelt fact fails whichever game is being printed.
        chosen = None
        for fact, form in entry.items():
            sentence = form if isinstance(form, str) else self._choose(form, facts, values)
            if (fact == OTHERWISE or self._holds(fact, facts, values)) and chosen is None:
                chosen = sentence
        return chosen

    def _holds(self, fact: str, facts: Facts, values: Mapping[str, Any]) -> bool:
        name, _, form = fact.partition("=")
        if form in PLURAL_FORMS and f"has={name}" in facts:
            return values.get(name) is not None and self.formats.plural_form(values[name]) == form
        return holds(fact, facts)

    def _compile(self, sentence: str) -> Callable[[Mapping[str, object]], str]:
        """Jinja's compiler would be a twentieth of a small kit's time, so a sentence of plain blanks skips it."""
        names = {name for _, filters in PLAIN_BLANK.findall(sentence) for name in filters.split(" | ")[1:]}
        if "{" in PLAIN_BLANK.sub("", sentence) or not names <= self._filters.keys():
            return self._environment.from_string(sentence).render

        def filled(values: Mapping[str, object], blank: re.Match[str]) -> str:
            value = values[blank[1]]
            for name in blank[2].split(" | ")[1:]:
                value = self._filters[name](value)
            return str(value)

        return lambda values: PLAIN_BLANK.sub(partial(filled, values), sentence)

    @cached_property
    def _environment(self) -> Environment:
        environment = Environment(undefined=StrictUndefined, autoescape=False, optimized=False)
        environment.filters.update(self._filters, phrase=lambda values, path: self.say(path, values))
        return environment

    def _load(self, page: str) -> Mapping[str, Any]:
        regional = page_of(self.language, "language")["regions"].get(self.region, {}).get(page, {})
        return _overlaid(_overlaid(page_of(self.language, page), regional), self._own_entries.get(page, {}))


@cache
def phrasebook(tag: str) -> Phrasebook:
    return Phrasebook(tag)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def _spelled(words: Sequence[str], count: int) -> str:
    return words[count] if count < len(words) else str(count)


def _shaped(shapes: Mapping[str, str], value: object) -> str:
    """As the first pattern that fits its start has it, where a word changes with what follows: "de" or "d’"."""
    text = str(value)
    pattern = next((each for each in shapes if re.match(each, text)), None)
    return text if pattern is None else re.sub(pattern, shapes[pattern], text, count=1)


def _overlaid(table: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    return {
        **table,
        **{key: _overlaid(table[key], each) if isinstance(each, dict) else each for key, each in over.items()},
    }

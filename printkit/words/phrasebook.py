"""Loads one language's templates, and fills in a sentence at a time. The only importer of jinja2."""

import re
import tomllib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

from jinja2 import Environment, StrictUndefined

from printkit.resources import TEMPLATES
from printkit.words.facts import Facts, facts_about, holds

OTHERWISE = "else"
LONGEST_QUOTE = 60
PLAIN_BLANK = re.compile(r"\{\{ (\w+)((?: \| \w+)*) \}\}")  # such as {{ freeze | number }}

Entry = str | Mapping[str, "Entry"]


class Phrasebook:
    def __init__(self, language: str) -> None:
        self.language = language
        self._page = cache(self._load)
        self._filters: dict[str, Callable[[Any], str]] = {
            "number": self._spelling("numbers"),
            "ordinal": self._spelling("ordinals"),
            "times": self._spelling("times"),
            "figure": "{:,}".format,
            "capitalize": str.capitalize,
            "listed": self.listed,
            "either": partial(self.listed, joiner="or"),
            "quoted": self.quoted,
        }
        self._environment = Environment(undefined=StrictUndefined, autoescape=False, optimized=False)
        self._environment.filters.update(self._filters, phrase=lambda values, path: self.say(path, values))
        self._compiled = cache(self._compile)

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
        sentence = _choose(entry, facts) or ""
        return self._compiled(sentence)(values) if "{" in sentence else sentence

    def listed(self, items: Iterable[object], most: int = 20, joiner: str = "and") -> str:
        """Joins as in speech: a, b and c."""
        words = list(map(str, items))
        if len(words) > most:
            words[most:] = [self.say("language.and_more", {"count": len(words) - most})]
        return f" {self.look_up(f'language.{joiner}')} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))

    def quoted(self, value: object) -> str:
        text, (opening, closing) = str(value), self.look_up("language.quotes")
        return f"{opening}{text[:LONGEST_QUOTE]}{'…' * (len(text) > LONGEST_QUOTE)}{closing}"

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

    def _load(self, page: str) -> Mapping[str, Any]:
        return tomllib.loads((TEMPLATES / self.language / f"{page}.toml").read_text(encoding="utf-8"))

    def _spelling(self, kind: str) -> Callable[[int], str]:
        words: Sequence[str] = self.look_up(f"language.{kind}")
        return lambda count: words[count] if count < len(words) else str(count)


@cache
def phrasebook(language: str) -> Phrasebook:
    return Phrasebook(language)


def _choose(entry: Entry, facts: Facts) -> str | None:
    """An entry is a sentence, or its forms by fact. The first form whose fact holds is the one."""
    if isinstance(entry, str):
        return entry
    # Every form is asked about, so that a misspelt fact fails whichever game is being printed.
    chosen = None
    for fact, form in entry.items():
        sentence = form if isinstance(form, str) else _choose(form, facts)
        if (fact == OTHERWISE or holds(fact, facts)) and chosen is None:
            chosen = sentence
    return chosen

"""Looks up a sentence in one language, picks its form and fills in its blanks. The only importer of jinja2."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

from jinja2 import Environment, StrictUndefined

from printkit.languages import ENGLISH, load_toml, split_tag
from printkit.words.catalogues import OTHERWISE, Plural, Untranslated, load_catalogue, translated
from printkit.words.facts import Facts, facts_about, holds
from printkit.words.locales import Formats

LONGEST_QUOTE = 80
PLAIN_BLANK = re.compile(r"\{\{ ([a-z_]+) \}\}")

Entry = str | Plural | Mapping[str, "Entry"]  # a sentence, or its forms by fact


class Phrasebook:
    """Every sentence of the templates, in one language."""

    def __init__(self, tag: str, replacements: Mapping[str, Any] = {}) -> None:
        """`replacements` has entries to use in place of the language's own, under the name of their file."""
        self.tag, (language, region) = tag, split_tag(tag)
        self.grammar = load_toml(language, "language")
        self.formats = Formats(language, region, self.grammar.get("lists_as_in"))
        self._catalogue, self._replacements = load_catalogue(tag), replacements
        self._file = cache(self._load_file)
        self._template = cache(partial(_template, self._environment(self.grammar)))
        self._english_template = cache(partial(_template, self._environment(load_toml(ENGLISH, "language"))))

    def look_up(self, key: str) -> Any:
        """The entry with a key such as "steal/rules.clauses", which starts with its file's name."""
        file, *names = key.split(".")
        entry = self._file(file)
        for name in names:
            entry = entry[name]
        return entry

    def say(self, key: str, values: Mapping[str, object]) -> str:
        """Fills in a sentence whose only facts are those about its own values."""
        return self.fill(self.look_up(key), facts_about(values), values)

    def fill(self, entry: Entry, facts: Facts, values: Mapping[str, Any]) -> str:
        """The entry's sentence, or "" if it has no form for these facts."""
        form = _choose_form(entry, facts) or ""
        sentence = form.form_for(values[form.number]) if isinstance(form, Plural) else form
        if "{" not in sentence:
            return sentence
        template = self._english_template if isinstance(sentence, Untranslated) else self._template
        return template(sentence)(values)

    def listed(self, items: Iterable[object], most: int = 20, style: str = "standard") -> str:
        """Joins as in speech: a, b and c."""
        words = list(map(str, items))
        if len(words) > most:
            words[most:] = [self.say("event.and-more", {"count": len(words) - most})]
        return self.formats.list(words, style)

    def quoted(self, value: object) -> str:
        text, (opening, closing) = str(value), self.grammar["quotes"]
        return f"{opening}{text[:LONGEST_QUOTE]}{'…' * (len(text) > LONGEST_QUOTE)}{closing}"

    def _environment(self, grammar: Mapping[str, Any]) -> Environment:
        """A translator may put a language's own filters, or the first three below, on a value of any type."""
        environment = Environment(undefined=StrictUndefined, autoescape=False, optimized=False)
        environment.filters.update(
            {name: partial(_spell_number, words) for name, words in grammar["spellings"].items()}
            | {name: partial(_reshape, shapes) for name, shapes in grammar["shapes"].items()},
            figure=lambda value: self.formats.figure(value) if isinstance(value, int) else value,
            capitalize=lambda value: capitalized(str(value)),
            quoted=self.quoted,
            limit=grammar["limits"].__getitem__,
            listed=self.listed,
            either=partial(self.listed, style="or"),
            phrase=lambda values, key: self.say(key, values),
        )
        return environment

    def _load_file(self, name: str) -> Mapping[str, Any]:
        return _overlaid(translated(load_toml(ENGLISH, name), name, self._catalogue), self._replacements.get(name, {}))


@cache
def phrasebook(tag: str) -> Phrasebook:
    return Phrasebook(tag)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def _template(environment: Environment, sentence: str) -> Callable[[Mapping[str, Any]], str]:
    """Most sentences have only plain blanks, and compiling those would take longer than laying out their page."""
    if {"{", "}"} & set(PLAIN_BLANK.sub("", sentence)):
        return environment.from_string(sentence).render
    return PLAIN_BLANK.sub(r"{\1}", sentence).format_map


def _choose_form(entry: Entry, facts: Facts) -> str | Plural | None:
    """The first form whose fact holds."""
    if isinstance(entry, str | Plural):
        return entry
    # Every form is asked about, so that a misspelt fact fails whichever game is being printed.
    forms = [(fact == OTHERWISE or holds(fact, facts), _choose_form(form, facts)) for fact, form in entry.items()]
    return next((form for applies, form in forms if applies and form is not None), None)


def _spell_number(words: Sequence[str], value: object) -> str:
    return words[value] if isinstance(value, int) and 0 <= value < len(words) else str(value)


def _reshape(shapes: Mapping[str, str], value: object) -> str:
    """Replaces the first pattern that fits the value's start, as French needs to choose between "de" and "d’"."""
    text = str(value)
    pattern = next((each for each in shapes if re.match(each, text)), None)
    return text if pattern is None else re.sub(pattern, shapes[pattern], text, count=1)


def _overlaid(table: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    return {
        **table,
        **{key: _overlaid(table[key], each) if isinstance(each, dict) else each for key, each in over.items()},
    }

"""Fills the blanks of sentences, such as `{{ name | quoted }}`, and checks those of translations.

This is the only module that imports jinja2.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from jinja2 import Environment, StrictUndefined, Template, TemplateSyntaxError, nodes

from printkit.languages import ENGLISH, load_toml

BLANK = re.compile(r"\{\{.*?\}\}")
BLANK_BEFORE_FULL_STOP = re.compile(r"\{\{((?:(?!\}\}).)+)\}\}\.(?=\s|$)")
FILTERS_FOR_ANY_VALUE = {"capitalize", "figure", "quoted"}
LIST_FILTERS = {"listed", "either"}
# The page fills the blanks of sentences with these keys by replacing their exact text, and not with Jinja.
REPLACED_AS_TEXT = ("page.words.", "page.own-frozen-word.")
BROKEN_BLANK = "A blank is broken. Copy it from the English, with both pairs of braces and straight quotes."


class BlankFiller:
    """Renders sentences as Jinja templates with one language's filters, and compiles each sentence only once."""

    def __init__(self, filters: Mapping[str, Callable[..., object]]) -> None:
        """`filters` are added to Jinja's own, by name."""
        self._environment = Environment(undefined=StrictUndefined, autoescape=False, optimized=False)
        self._environment.filters.update(filters, with_full_stop=with_full_stop)
        self._compiled = cache(self._compile)

    def fill(self, sentence: str, values: Mapping[str, object]) -> str:
        """Return the sentence with its blanks filled from `values`. A blank that has no value raises an error."""
        return self._compiled(sentence).render(values) if "{" in sentence else sentence

    def _compile(self, sentence: str) -> Template:
        """Compile a sentence. Where it ends in a blank, a value such as "Sam Lee Jr." gets no second full stop."""
        return self._environment.from_string(BLANK_BEFORE_FULL_STOP.sub(r"{{ (\1) | with_full_stop }}", sentence))


def with_full_stop(value: object) -> str:
    """Return the value as text with a full stop after it, unless it ends in one already, as "8 p.m." does."""
    return str(value).removesuffix(".") + "."


def find_fault(key: str, english: Sequence[str], translation: Sequence[str], grammar: Mapping[str, Any]) -> str | None:
    """Return advice for the translator if a translation's blanks would fail or misprint, or None if they are sound.

    `english` and `translation` each hold one sentence, or all the forms of a plural. `key` is the sentence's context
    in the catalogue, and `grammar` is the contents of the translation's language.toml.
    """
    if not all(form.strip() for form in translation):
        return f"Fill in all {len(translation)} plural forms, which is how many the Plural-Forms header asks for."
    if _has_same_blanks(english, translation):  # Most translations do, and parsing them all would slow every kit.
        return None
    try:
        english_tree, own_tree = _parse(english), _parse(translation)
    except TemplateSyntaxError:
        return BROKEN_BLANK
    if any(_has_braces(text.data) for text in own_tree.find_all(nodes.TemplateData)):
        return BROKEN_BLANK
    if _names_in(own_tree) != _names_in(english_tree):
        return f"Use just the English's blanks, untranslated: {', '.join(sorted(_names_in(english_tree))) or 'none'}."
    unknown_filters = _filters_in(own_tree) - _allowed_filters(english_tree, grammar)
    if unknown_filters:
        return (
            f"The filter {', '.join(sorted(unknown_filters))} can't be used here. language.toml lists those that can."
        )
    lefts, rights = _count_cues(english_tree)
    if _count_cues(own_tree) != (lefts, rights):
        return f"This needs the English's number of cues: {lefts} left and {rights} right."
    if key.startswith(REPLACED_AS_TEXT) and _respells_a_plain_blank(english[0], translation[0]):
        return "Write each blank just as the English does, spaces included."
    return None


def _has_same_blanks(english: Sequence[str], translation: Sequence[str]) -> bool:
    """Return True if the translation has exactly the English's blanks, in any order, and no other braces."""
    english_text, own_text = "\n".join(english), "\n".join(translation)
    same_blanks = sorted(BLANK.findall(english_text)) == sorted(BLANK.findall(own_text))
    return same_blanks and not _has_braces(BLANK.sub("", own_text))


def _has_braces(text: str) -> bool:
    """Return True if the text has a { or a }."""
    return "{" in text or "}" in text


def _parse(forms: Sequence[str]) -> nodes.Template:
    """Return one Jinja syntax tree for all the forms of a sentence. Raise TemplateSyntaxError if any is malformed."""
    environment = Environment()
    return nodes.Template([node for form in forms for node in environment.parse(form).body])


def _names_in(tree: nodes.Template) -> set[str]:
    """Return the names that a sentence's blanks use: its values, and any settings in `setting()` and `change()`."""
    names = {node.name for node in tree.find_all(nodes.Name)}
    for call in tree.find_all(nodes.Call):
        names.update(keyword.key for keyword in call.kwargs)
        if isinstance(call.node, nodes.Name):  # The arguments of a method, such as `game.rstrip('!')`, may differ.
            names.update(str(argument.value) for argument in call.args if isinstance(argument, nodes.Const))
    return names


def _filters_in(tree: nodes.Template) -> set[str]:
    """Return the names of the filters that a sentence's blanks use."""
    return {node.name for node in tree.find_all(nodes.Filter)}


def _allowed_filters(english_tree: nodes.Template, grammar: Mapping[str, Any]) -> set[str]:
    """Return the names of the filters that a translation of this English sentence may use in its language."""
    english_grammar = load_toml(ENGLISH, "language")
    allowed = _filters_in(english_tree) - {*english_grammar["spellings"], *english_grammar["shapes"]}
    if allowed & LIST_FILTERS:
        allowed |= LIST_FILTERS
    return {*allowed, *FILTERS_FOR_ANY_VALUE, *grammar["spellings"], *grammar["shapes"]}


def _count_cues(tree: nodes.Template) -> tuple[int, int]:
    """Return how many `{{ left }}` and how many `{{ right }}` a sentence has. In a story, each one passes the gifts."""
    names = [node.name for node in tree.find_all(nodes.Name)]
    return names.count("left"), names.count("right")


def _respells_a_plain_blank(english: str, translation: str) -> bool:
    """Return True if the English has a blank such as `{{ name }}` to which the translation adds a filter or spacing."""
    plain_names = set(re.findall(r"\{\{ (\w+) \}\}", english))
    respelled_blanks = set(BLANK.findall(translation)) - set(BLANK.findall(english))
    return any(plain_names.intersection(re.findall(r"\w+", blank)) for blank in respelled_blanks)

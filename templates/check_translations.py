"""Finds what would make a translation fail or misprint, and says so in words for its translator."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from babel.messages import Message
from jinja2 import Environment, TemplateSyntaxError, nodes

from printkit.inputs.budget import OTHER_CURRENCIES
from printkit.languages import DATA_FILES, ENGLISH, load_toml

FILTERS_FOR_ANY_VALUE = {"capitalize", "figure", "quoted"}
# Babel would drop the ends of a line that isn't quoted, with no error.
PO_LINE = re.compile(r'#.*|(msg(ctxt|id|id_plural|str(\[\d\])?)\s+)?"([^"\\]|\\.)*"|')
PHRASE_LISTS = (
    "names",
    "months",
    "weekdays",
    "date_words",
    "between",
    "until",
    "or",
    "party_ends",
    "roles",
    "and",
    "companions",
)
# The tables of reading.toml, with their keys where those are few.
GLOSSARIES = {
    "budget": "max min to and between upto more less not about exactly person none ignored "
    + " ".join(OTHER_CURRENCIES),
    "limit": "none all auto",
    "clock": "",
    "length": "",
    "colour": "",
}


def forms_of(text: str | tuple[str, ...]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else text


def fault_in(message: Message, grammar: Mapping[str, Any]) -> str | None:
    """Why this translation can't be used. `grammar` is its language's language.toml."""
    if not all(forms := forms_of(message.string)):
        return f"Fill in all {len(forms)} plural forms, which is how many the Plural-Forms header asks for."
    try:
        english, own = (Environment().parse(" ".join(forms_of(text))) for text in (message.id, message.string))
    except TemplateSyntaxError:
        return "A blank is broken. Copy it from the English, with both pairs of braces and straight quotes."
    if _names_in(own) != _names_in(english):
        return f"Use just the English's blanks, untranslated: {', '.join(sorted(_names_in(english))) or 'none'}."
    of_english = load_toml(ENGLISH, "language")
    allowed = _filters_in(english) - {*of_english["spellings"], *of_english["shapes"]}
    allowed |= {"listed", "either"} if allowed & {"listed", "either"} else set()
    if unknown := _filters_in(own) - {*allowed, *FILTERS_FOR_ANY_VALUE, *grammar["spellings"], *grammar["shapes"]}:
        return f"The filter {', '.join(sorted(unknown))} can't be used here. language.toml lists those that can."
    if (cues := _cues_in(english)) != _cues_in(own):
        return f"This needs the English's number of cues: {cues[0]} left and {cues[1]} right."
    if message.context.startswith("page.words.") and "{" in re.sub(r"\{\{ \w+ \}\}", "", message.string):
        return "Write each blank just as the English does, spaces included."
    return None


def _names_in(sentence: nodes.Template) -> set[str]:
    """Its values, and the settings that it names in a call."""
    values = {each.name for each in sentence.find_all(nodes.Name)}
    return values | {each.key for each in sentence.find_all(nodes.Keyword)}


def _cues_in(sentence: nodes.Template) -> tuple[int, int]:
    names = [each.name for each in sentence.find_all(nodes.Name)]
    return names.count("left"), names.count("right")


def _filters_in(sentence: nodes.Template) -> set[str]:
    return {each.name for each in sentence.find_all(nodes.Filter)}


def faults_in_files(catalogue: Path) -> Iterator[tuple[Path, str]]:
    """The faults of a catalogue's name and syntax, and of the TOML files beside it, each with its file."""
    language = catalogue.parent.name
    if not re.fullmatch(rf"{language}(_([A-Z]{{2}}|\d{{3}}))?", catalogue.stem):
        region = re.search(r"[-_ ]([A-Za-z]{2})$", catalogue.stem)
        name = f"{language}_{region[1].upper()}.po" if region else f"{language}.po, if it is that language's newest"
        yield catalogue, f"Rename it to {name}."
    lines = enumerate(catalogue.read_text(encoding="utf-8-sig", errors="replace").split("\n"), start=1)
    if bad := next((number for number, line in lines if "\ufffd" in line or not PO_LINE.fullmatch(line.strip())), None):
        yield (
            catalogue,
            f'Line {bad} can\'t be read. Save as UTF-8, with "" round each text and \\" for a quote within it.',
        )
    for name, check in zip(DATA_FILES, (_faults_in_grammar, _faults_in_reading, _faults_in_guest_lists), strict=True):
        file = catalogue.parent / f"{name}.toml"
        try:
            yield from ((file, fault) for fault in check(load_toml(language, name), language))
        except FileNotFoundError:
            yield file, "It is missing. docs/languages.md says how to make one."
        except (tomllib.TOMLDecodeError, UnicodeError) as error:
            yield file, f"It can't be read: {error}. Save it as UTF-8, and check the quotes on that line and above it."


def _faults_in_grammar(own: dict[str, Any], _: str) -> Iterator[str]:
    english = load_toml(ENGLISH, "language")
    open_tables = {"spellings": [], "shapes": {}, "clock_styles": "", "sorts_after": ""}
    model = english | {key: dict.fromkeys(_table(own, key), kind) for key, kind in open_tables.items()}
    model["shapes"] = {name: dict.fromkeys(_table(own["shapes"], name), "") for name in model["shapes"]}
    if faults := list(_differences({"lists_as_in": ""} | own, model)):
        yield from faults
        return
    if len(own["quotes"]) != 2:
        yield "quotes needs an opening and a closing mark."
    for name, shapes in own["shapes"].items():
        for pattern, replacement in shapes.items():
            try:
                re.sub(pattern, replacement, "")
            except re.error as error:
                yield f"shapes.{name} has a bad regular expression: {error}."


def _faults_in_reading(own: dict[str, Any], language: str) -> Iterator[str]:
    if language == ENGLISH:  # whose words the readers know already
        return
    model: dict[str, Any] = dict.fromkeys(PHRASE_LISTS, "")
    for table, keys in GLOSSARIES.items():
        model[table] = {key: "" for key in _table(own, table) if not keys or key in keys.split()}
    if "name_words" in own:
        english_keys = load_toml(ENGLISH, "reading").get("name_words", {})
        model["name_words"] = {key: "" for key in english_keys if key in _table(own, "name_words")}
    yield from _differences(own, model)
    if isinstance(months := own.get("months"), str) and len(months.split(",")) != 12:
        yield "months needs twelve names, with commas between them."


def _faults_in_guest_lists(own: dict[str, Any], _: str) -> Iterator[str]:
    """It needs each of English's tables, and any of their keys."""
    english = load_toml(ENGLISH, "guest-lists")
    yield from _differences(
        own, {name: {key: "" for key in table if key in _table(own, name)} for name, table in english.items()}
    )


def _table(tables: Mapping[str, Any], name: str) -> Mapping[str, Any]:
    return table if isinstance(table := tables.get(name), dict) else {}


def _differences(own: Mapping[str, Any], model: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    """Where a table's keys, or the types of their values, are not the model's."""
    shapes = {str: 'one text in quotes, such as "a, b"', list: 'a list such as ["a", "b"]', dict: "a table"}
    for key in dict.fromkeys([*model, *own]):
        if key not in own:
            yield f"{prefix}{key} is missing."
        elif key not in model:
            yield f"{prefix}{key} is not a key that printkit knows. Keys stay in English."
        elif type(own[key]) is not type(model[key]):
            yield f"{prefix}{key} must be {shapes[type(model[key])]}."
        elif isinstance(own[key], dict):
            yield from _differences(own[key], model[key], f"{prefix}{key}.")

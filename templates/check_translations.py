"""Finds mistakes in a language's catalogues and TOML files, and describes them for its translator."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from babel.messages import Message

from printkit.inputs.typed.budget import OTHER_CURRENCIES
from printkit.languages import DATA_FILES, ENGLISH, WRITING, load_toml
from printkit.words.blanks import find_fault

# A valid line of a .po file. Babel would silently drop the ends of a line that isn't quoted.
PO_LINE = re.compile(r'#.*|(msg(ctxt|id|id_plural|str(\[\d\])?)\s+)?"([^"\\]|\\.)*"|')
UNREADABLE_TOML = "It can't be read: {error}. Save it as UTF-8, and check the quotes on that line and above it."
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
# The tables of reading.toml, each with the keys that it may have. An empty string allows any key.
GLOSSARIES = {
    "budget": "max min to and between upto more less not about exactly person none ignored "
    + " ".join(OTHER_CURRENCIES),
    "limit": "none all auto",
    "clock": "",
    "length": "",
    "colour": "",
}


def forms_of(text: str | tuple[str, ...]) -> tuple[str, ...]:
    """Return the forms of a gettext message as a tuple: one for a plain sentence, or several for a plural."""
    return (text,) if isinstance(text, str) else text


def fault_in(message: Message, grammar: Mapping[str, Any]) -> str | None:
    """Return why a message's translation can't be used, or None if it can. `grammar` is its language.toml."""
    return find_fault(message.context or "", forms_of(message.id), forms_of(message.string), grammar)


def faults_in_files(catalogue: Path) -> Iterator[tuple[Path, str]]:
    """Yield a file and a description for each fault in a .po file's name or syntax, or in the TOML files beside it."""
    language = catalogue.parent.name
    if not re.fullmatch(rf"{language}(_([A-Z]{{2}}|\d{{3}}))?", catalogue.stem):
        region = re.search(r"[-_ ]([A-Za-z]{2})$", catalogue.stem)
        name = f"{language}_{region[1].upper()}.po" if region else f"{language}.po, if it is that language's newest"
        yield catalogue, f"Rename it to {name}."
    if bad_line := _first_unreadable_line(catalogue):
        advice = 'Save as UTF-8, with "" round each text and \\" for a quote within it.'
        yield catalogue, f"Line {bad_line} can't be read. {advice}"
    for name, check in zip(DATA_FILES, (_faults_in_grammar, _faults_in_reading, _faults_in_guest_lists), strict=True):
        file = catalogue.parent / f"{name}.toml"
        try:
            yield from ((file, fault) for fault in check(load_toml(language, name), language))
        except FileNotFoundError:
            yield file, "It is missing. docs/contributing/translating.md says how to make one."
        except (tomllib.TOMLDecodeError, UnicodeError) as error:
            yield file, UNREADABLE_TOML.format(error=error)
    for file in sorted(catalogue.parent.glob(f"*/{WRITING}/*.toml")):
        yield from ((file, fault) for fault in _faults_in_writing(file))


def _faults_in_writing(file: Path) -> Iterator[str]:
    """Yield what is wrong with the name or the syntax of a deck's or a story's file."""
    family, templates = file.parents[1].name, file.parents[3]
    if not (templates / ENGLISH / family / WRITING / file.name).is_file():
        yield f"Nothing reads it. Give it the name of a file in templates/{ENGLISH}/{family}/{WRITING}/."
    try:
        tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeError) as error:
        yield UNREADABLE_TOML.format(error=error)


def _first_unreadable_line(catalogue: Path) -> int | None:
    """Return the number of the first line of a .po file that isn't valid UTF-8 or PO syntax, or None if all are."""
    text = catalogue.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(text.split("\n"), start=1):
        if "\N{REPLACEMENT CHARACTER}" in line or not PO_LINE.fullmatch(line.strip()):
            return number
    return None


def _faults_in_grammar(own: dict[str, Any], _language: str) -> Iterator[str]:
    """Yield a description of each fault in the contents of a language.toml, such as a missing key or a bad pattern."""
    english = load_toml(ENGLISH, "language")
    # A language chooses its own keys in these tables, so only the type of each value is checked.
    open_tables = {"spellings": [], "shapes": {}, "clock_styles": "", "sorts_after": ""}
    model = english | {key: dict.fromkeys(_table_in(own, key), kind) for key, kind in open_tables.items()}
    model["shapes"] = {name: dict.fromkeys(_table_in(own["shapes"], name), "") for name in model["shapes"]}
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
    """Yield a description of each fault in the contents of a language's reading.toml."""
    if language == ENGLISH:  # The parsers have English's words built in.
        return
    model: dict[str, Any] = dict.fromkeys(PHRASE_LISTS, "")
    for table, keys in GLOSSARIES.items():
        model[table] = {key: "" for key in _table_in(own, table) if not keys or key in keys.split()}
    if "name_words" in own:
        english_keys = load_toml(ENGLISH, "reading").get("name_words", {})
        model["name_words"] = {key: "" for key in english_keys if key in _table_in(own, "name_words")}
    yield from _differences(own, model)
    months = own.get("months")
    if isinstance(months, str) and len(months.split(",")) != 12:
        yield "months needs twelve names, with commas between them."


def _faults_in_guest_lists(own: dict[str, Any], _language: str) -> Iterator[str]:
    """Yield a description of each fault in a guest-lists.toml, which needs all of English's tables but not all keys."""
    english = load_toml(ENGLISH, "guest-lists")
    model = {}
    for name, english_table in english.items():
        model[name] = {key: "" for key in english_table if key in _table_in(own, name)}
    yield from _differences(own, model)


def _table_in(tables: Mapping[str, Any], name: str) -> Mapping[str, Any]:
    """Return the TOML table of this name, or an empty one if it is missing or isn't a table."""
    table = tables.get(name)
    return table if isinstance(table, dict) else {}


def _differences(own: Mapping[str, Any], model: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    """Yield a description of each key of `own` that is missing, unknown or of another type than in `model`.

    Nested tables are compared too. `prefix` goes before each key's name.
    """
    type_names = {str: 'one text in quotes, such as "a, b"', list: 'a list such as ["a", "b"]', dict: "a table"}
    for key in dict.fromkeys([*model, *own]):
        if key not in own:
            yield f"{prefix}{key} is missing."
        elif key not in model:
            yield f"{prefix}{key} is not a key that printkit knows. Keys stay in English."
        elif type(own[key]) is not type(model[key]):
            yield f"{prefix}{key} must be {type_names[type(model[key])]}."
        elif isinstance(own[key], dict):
            yield from _differences(own[key], model[key], f"{prefix}{key}.")

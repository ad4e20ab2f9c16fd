"""Brings every gettext catalogue up to date with the English, and compiles it. Run it with `make translations`."""

import re
import tomllib
from collections.abc import Collection, Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po
from jinja2 import Environment, TemplateSyntaxError, nodes

from printkit.languages import DATA_FILES, ENGLISH, load_toml
from printkit.resources import TEMPLATES
from printkit.words.catalogues import is_sentence, number_of_plural
from printkit.words.phrasebook import Phrasebook

TEMPLATE = TEMPLATES / "printkit.pot"
EARLIER_ENGLISH = "The English was: "
NO_WRAPPING = 1000  # a sentence on one line can be searched for
MOST_LISTED = 10


def english_files() -> list[str]:
    """Their names, such as "steal/rules". What is printed comes first, since it matters most."""
    folder = TEMPLATES / ENGLISH
    names = {file.relative_to(folder).with_suffix("").as_posix() for file in folder.rglob("*.toml")} - {*DATA_FILES}
    return sorted(
        names, key=lambda name: (name.startswith(("page", "problems", "reasons", "settings", "choices")), name)
    )


def english_messages() -> list[Message]:
    """One for each sentence, with its key as the context and the comments about it as notes."""

    def walk(entry: object, key: str, notes: list[str], comments: dict[str, str]) -> Iterator[Message]:
        notes = [*notes, comments[key]] if key in comments else notes
        if is_sentence(entry, key):
            yield Message(entry, context=key, auto_comments=notes)
        elif isinstance(entry, dict) and number_of_plural(entry):
            yield Message(tuple(entry.values()), context=key, auto_comments=notes)
        elif isinstance(entry, dict):
            for name, inner in entry.items():
                yield from walk(inner, f"{key}.{name}", notes, comments)

    return [each for name in english_files() for each in walk(load_toml(ENGLISH, name), name, [], _comments_in(name))]


def _comments_in(name: str) -> dict[str, str]:
    """By key, the comment that stands straight above a table or an entry, or beside an entry."""
    comments, table, above = {}, name, []
    for number, line in enumerate((TEMPLATES / ENGLISH / f"{name}.toml").read_text(encoding="utf-8").splitlines()):
        if line.startswith("#"):
            above.append(line.lstrip("# "))
            continue
        if line.startswith("["):
            key = table = f"{name}.{line.strip('[]')}"
        elif line:
            key = f"{table}.{next(iter(tomllib.loads(line)))}"
            above += re.findall(r"  # (.+)$", line)
        if line and above and len(above) != number:  # a comment at the very top is about the whole file
            comments[key] = " ".join(above)
        above = []
    return comments


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, ignore_obsolete=True, abort_invalid=True)


def updated(path: Path, english: Collection[Message]) -> Catalog:
    """The catalogue at this path, with today's English. A region's keeps only what it translates."""
    catalogue, is_region = read_catalogue(path), "_" in path.stem
    old = {message.context: message for message in catalogue if message.id}
    keys = {message.context for message in english}
    moved = {message.id: message for key, message in old.items() if key not in keys}
    filters = Phrasebook(ENGLISH if path == TEMPLATE else path.parent.name).filter_names
    for message in old.values():
        catalogue.delete(message.id, message.context)
    for source in english:
        message = _merged(source, old.get(source.context) or moved.get(source.id), catalogue.num_plurals)
        if any(forms_of(message.string)) and (fault := fault_in(message, filters)):
            message.flags.add("fuzzy")
            message.auto_comments.append(fault)
        if any(forms_of(message.string)) or not is_region:
            catalogue[message.id] = message
    return catalogue


def _merged(source: Message, old: Message | None, plurals: int) -> Message:
    """Babel's own merge matches by likeness, and would take the translation of a neighbouring form."""
    message = source.clone()
    message.flags.clear()  # Babel takes "100% or" for a Python format
    forms = forms_of(old.string) if old else ("",)
    message.string = (*forms, *[""] * plurals)[:plurals] if source.pluralizable else forms[0]
    if not (old and any(forms)):
        return message
    message.user_comments = [each for each in old.user_comments if not each.startswith("|")]  # Poedit's older English
    earlier = [note for note in old.auto_comments if note.startswith(EARLIER_ENGLISH) and old.fuzzy]
    if old.id != source.id:
        earlier = earlier or [EARLIER_ENGLISH + " / ".join(forms_of(old.id))]
    if old.fuzzy or earlier or old.context != source.context:
        message.flags.add("fuzzy")
    message.auto_comments += earlier
    return message


def forms_of(text: str | tuple[str, ...]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else text


def fault_in(message: Message, filters: Collection[str]) -> str | None:
    """Why this translation can't be used, in words for its translator."""
    if not all(forms_of(message.string)):
        return "Fill in every plural form."
    try:
        english, own = (Environment().parse(" ".join(forms_of(text))) for text in (message.id, message.string))
    except TemplateSyntaxError:
        return "A blank is broken. Copy it from the English, with both pairs of braces and straight quotes."
    if _names_in(own) != _names_in(english):
        return f"Use just the English's blanks, untranslated: {', '.join(sorted(_names_in(english))) or 'none'}."
    if unknown := {each.name for each in own.find_all(nodes.Filter)} - set(filters):
        return f"This language has no filter called {', '.join(sorted(unknown))}. Its language.toml lists them."
    if message.context.startswith("page.words.") and "{" in re.sub(r"\{\{ \w+ \}\}", "", message.string):
        return "Write each blank just as the English does, spaces included."
    return None


def _names_in(sentence: nodes.Template) -> set[str]:
    """Its values, and the settings that it names in a call."""
    return {each.name for each in sentence.find_all(nodes.Name)} | {
        each.key for each in sentence.find_all(nodes.Keyword)
    }


def catalogue_paths() -> list[Path]:
    return sorted(TEMPLATES.glob("*/*.po"))


def _check_place(path: Path) -> None:
    language = path.parent.name
    if not re.fullmatch(rf"{language}(_([A-Z]{{2}}|\d{{3}}))?", path.stem):
        raise SystemExit(f"Rename {_shown(path)} to {language}.po or, for a region, to the likes of {language}_CA.po.")
    for name in DATA_FILES:
        if not (path.parent / f"{name}.toml").exists():
            raise SystemExit(f"{_shown(path.parent)} has no {name}.toml. docs/languages.md says how to make one.")


def _report(path: Path, catalogue: Catalog) -> None:
    messages = [message for message in catalogue if message.id]
    missing, fuzzy = [each for each in messages if not any(forms_of(each.string))], [e for e in messages if e.fuzzy]
    done = len(messages) - len(missing) - len(fuzzy)
    print(f"{_shown(path)}: {done} translated, {len(fuzzy)} to check, {len(missing)} missing")
    for message in [*fuzzy, *missing][:MOST_LISTED]:
        print(f"  {message.context}", *message.auto_comments[-1:] if message.fuzzy else ["missing"], sep=": ")


def _shown(path: Path) -> str:
    return path.relative_to(TEMPLATES.parent).as_posix()


def main() -> None:
    english = english_messages()
    for path in catalogue_paths():
        _check_place(path)
    for path in (TEMPLATE, *catalogue_paths()):
        try:
            catalogue = updated(path, english)
        except (PoFileError, UnicodeError) as error:
            raise SystemExit(f"{_shown(path)} can't be read, and is as it was: {error}") from None
        with path.open("wb") as file:
            write_po(file, catalogue, width=NO_WRAPPING)
        if path != TEMPLATE:
            with path.with_suffix(".mo").open("wb") as file:
                write_mo(file, catalogue)
            _report(path, catalogue)


if __name__ == "__main__":
    main()

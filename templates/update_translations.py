"""Brings every gettext catalogue up to date with the English, and compiles it. Run it with `make translations`."""

import io
import re
import tomllib
from codecs import BOM_UTF8
from collections.abc import Collection, Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from printkit.languages import DATA_FILES, ENGLISH, load_toml
from printkit.resources import TEMPLATES
from printkit.words.catalogues import is_sentence, number_of_plural
from templates.check_translations import fault_in, faults_in_files, forms_of

TEMPLATE = TEMPLATES / "printkit.pot"
TEMPLATE_COMMENT = "Every sentence of printkit"
EARLIER_ENGLISH = "The English was: "
NO_WRAPPING = 1000  # a sentence on one line can be searched for
MOST_LISTED = 10


def english_files() -> list[str]:
    """Their names, such as "steal/rules". What is printed comes first, since it matters most."""
    folder = TEMPLATES / ENGLISH
    names = {file.relative_to(folder).with_suffix("").as_posix() for file in folder.rglob("*.toml")} - {*DATA_FILES}
    return sorted(
        names, key=lambda name: (name.startswith(("page", "board", "problems", "reasons", "settings", "choices")), name)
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
    for number, line in enumerate((TEMPLATES / ENGLISH / f"{name}.toml").read_text(encoding="utf-8-sig").splitlines()):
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
    return read_po(io.BytesIO(path.read_bytes().removeprefix(BOM_UTF8)), ignore_obsolete=True, abort_invalid=True)


def updated(path: Path, english: Collection[Message]) -> Catalog:
    """The catalogue at this path, with today's English. A region's keeps only what it translates."""
    catalogue, is_region = read_catalogue(path), "_" in path.stem
    old = {message.context: message for message in catalogue if message.id}
    keys = {message.context for message in english}
    moved = {message.id: message for key, message in old.items() if key not in keys}
    grammar = load_toml(ENGLISH if path == TEMPLATE else path.parent.name, "language")
    # "Update from POT file" fills a region's neighbouring entries with copies, which it marks as guesses.
    checked = {message.string for message in old.values() if not message.fuzzy}
    if path != TEMPLATE and TEMPLATE_COMMENT in catalogue.header_comment:
        catalogue.header_comment = f"# printkit in {path.stem}."
    for message in old.values():
        catalogue.delete(message.id, message.context)
    for source in english:
        message = _merged(source, old.get(source.context) or moved.get(source.id), catalogue.num_plurals)
        if any(forms_of(message.string)) and (fault := fault_in(message, grammar)):
            message.flags.add("fuzzy")
            message.auto_comments.append(fault)
        is_guess = (
            message.fuzzy and message.string in checked and not message.auto_comments[len(source.auto_comments) :]
        )
        if not is_region or (any(forms_of(message.string)) and not is_guess):
            catalogue[message.id] = message
    return catalogue


def _merged(source: Message, old: Message | None, plurals: int) -> Message:
    """Babel's own merge matches by likeness, and would take the translation of a neighbouring form."""
    message = source.clone()
    message.flags.clear()  # Babel takes "100% or" for a Python format
    forms = [form if form.strip() else "" for form in forms_of(old.string)] if old else [""]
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


def catalogue_paths() -> list[Path]:
    return sorted(TEMPLATES.glob("*/*.po"))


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
    if faults := [f"{_shown(file)}: {fault}" for path in catalogue_paths() for file, fault in faults_in_files(path)]:
        raise SystemExit("\n".join([*dict.fromkeys(faults), "Nothing was changed."]))
    for path in (TEMPLATE, *catalogue_paths()):
        try:
            catalogue = updated(path, english)
        except PoFileError as error:
            raise SystemExit(f"{_shown(path)} can't be read, and is as it was: {error}") from None
        with path.open("wb") as file:
            write_po(file, catalogue, width=NO_WRAPPING)
        if path != TEMPLATE:
            with path.with_suffix(".mo").open("wb") as file:
                write_mo(file, catalogue)
            _report(path, catalogue)


if __name__ == "__main__":
    main()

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

from printkit.languages import DATA_FILES, ENGLISH, WRITING, load_toml
from printkit.resources import TEMPLATES
from printkit.words.catalogues import is_sentence, plural_count_name
from templates.check_translations import fault_in, faults_in_files, forms_of

TEMPLATE = TEMPLATES / "printkit.pot"
TEMPLATE_COMMENT = "Every sentence of printkit"
EARLIER_ENGLISH = "The English was: "
NO_WRAPPING = 1000  # This width keeps each sentence on one line, where it can be searched for.
MOST_LISTED = 10
ON_SCREEN_FILES = ("page", "board", "problems", "reasons", "settings", "choices")


def english_files() -> list[str]:
    """Return the names of the English files of sentences, such as "steal/rules", with those that are printed first."""
    folder = TEMPLATES / ENGLISH
    files = (file for file in folder.rglob("*.toml") if file.parent.name != WRITING)
    names = {file.relative_to(folder).with_suffix("").as_posix() for file in files} - {*DATA_FILES}
    return sorted(names, key=lambda name: (name.startswith(ON_SCREEN_FILES), name))


def english_messages() -> list[Message]:
    """Return a gettext message for each English sentence, with its key as the context and its comments as notes."""
    messages: list[Message] = []
    for name in english_files():
        messages += _messages_in(load_toml(ENGLISH, name), name, [], _comments_in(name))
    return messages


def _messages_in(entry: object, key: str, notes: list[str], comments: dict[str, str]) -> Iterator[Message]:
    """Yield a message for each sentence in a TOML entry. Each has the `notes` of the tables round it, and its own."""
    if key in comments:
        notes = [*notes, comments[key]]
    if is_sentence(entry, key):
        yield Message(entry, context=key, auto_comments=notes)
    elif isinstance(entry, dict) and plural_count_name(entry):
        yield Message(tuple(entry.values()), context=key, auto_comments=notes)
    elif isinstance(entry, dict):
        for name, inner in entry.items():
            yield from _messages_in(inner, f"{key}.{name}", notes, comments)


def _comments_in(name: str) -> dict[str, str]:
    """Return the comments in an English TOML file, by the key of the table or entry that each is above or beside."""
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
        is_about_whole_file = len(above) == number  # Nothing but comments has come before this line.
        if line and above and not is_about_whole_file:
            comments[key] = " ".join(above)
        above = []
    return comments


def read_catalogue(path: Path) -> Catalog:
    """Parse a .po file, which may have a byte order mark. Raise PoFileError if it is malformed."""
    return read_po(io.BytesIO(path.read_bytes().removeprefix(BOM_UTF8)), ignore_obsolete=True, abort_invalid=True)


def updated_catalogue(path: Path, english: Collection[Message]) -> Catalog:
    """Return the catalogue at this path, brought up to date with the English messages. Nothing is written.

    A translation whose English has changed, or which has a fault, is marked fuzzy. A region's catalogue keeps only the
    sentences that it translates.
    """
    catalogue, is_region = read_catalogue(path), "_" in path.stem
    old = {message.context: message for message in catalogue if message.id}
    keys = {message.context for message in english}
    moved = {message.id: message for key, message in old.items() if key not in keys}
    grammar = load_toml(ENGLISH if path == TEMPLATE else path.parent.name, "language")
    # Poedit's "Update from POT file" fills a region's similar entries with copies, which it marks as fuzzy.
    checked = {message.string for message in old.values() if not message.fuzzy}
    if path != TEMPLATE and TEMPLATE_COMMENT in catalogue.header_comment:
        catalogue.header_comment = f"# printkit in {path.stem}."
    for message in old.values():
        catalogue.delete(message.id, message.context)
    for source in english:
        message = _merge_translation(source, old.get(source.context) or moved.get(source.id), catalogue.num_plurals)
        is_translated = any(forms_of(message.string))
        if is_translated and (fault := fault_in(message, grammar)):
            message.flags.add("fuzzy")
            message.auto_comments.append(fault)
        has_reason_to_be_fuzzy = len(message.auto_comments) > len(source.auto_comments)
        is_guess = message.fuzzy and message.string in checked and not has_reason_to_be_fuzzy
        if not is_region or (is_translated and not is_guess):
            catalogue[message.id] = message
    return catalogue


def _merge_translation(source: Message, old: Message | None, plurals: int) -> Message:
    """Return the English message `source` with the translation from `old`, marked fuzzy if its English or key changed.

    `plurals` is how many plural forms the language has. Babel's own merge isn't used, because it matches by similarity
    and would take the translation of a neighbouring sentence.
    """
    message = source.clone()
    message.flags.clear()  # Babel would take "100% or" for a Python format string.
    forms = [form if form.strip() else "" for form in forms_of(old.string)] if old else [""]
    padded_forms = forms + [""] * plurals
    message.string = tuple(padded_forms[:plurals]) if source.pluralizable else forms[0]
    if not (old and any(forms)):
        return message
    # Poedit keeps the earlier English in comments that start with "|", which our own note replaces.
    message.user_comments = [comment for comment in old.user_comments if not comment.startswith("|")]
    earlier = [note for note in old.auto_comments if note.startswith(EARLIER_ENGLISH) and old.fuzzy]
    if old.id != source.id:
        earlier = earlier or [EARLIER_ENGLISH + " / ".join(forms_of(old.id))]
    if old.fuzzy or earlier or old.context != source.context:
        message.flags.add("fuzzy")
    message.auto_comments += earlier
    return message


def catalogue_paths() -> list[Path]:
    """Return the path of every .po file, for all languages and regions."""
    return sorted(TEMPLATES.glob("*/*.po"))


def _print_progress(path: Path, catalogue: Catalog) -> None:
    """Print how many of a catalogue's sentences are translated, fuzzy and missing, and list the first few to fix."""
    messages = [message for message in catalogue if message.id]
    missing = [message for message in messages if not any(forms_of(message.string))]
    fuzzy = [message for message in messages if message.fuzzy]
    done = len(messages) - len(missing) - len(fuzzy)
    print(f"{_display_path(path)}: {done} translated, {len(fuzzy)} to check, {len(missing)} missing")
    for message in [*fuzzy, *missing][:MOST_LISTED]:
        reasons = message.auto_comments[-1:] if message.fuzzy else ["missing"]
        print(f"  {message.context}", *reasons, sep=": ")
    if (unlisted := len(fuzzy) + len(missing) - MOST_LISTED) > 0:
        print(f"  and {unlisted} more")


def _display_path(path: Path) -> str:
    """Return a path relative to the project's folder, for a message."""
    return path.relative_to(TEMPLATES.parent).as_posix()


def main() -> None:
    """Update the .pot and every .po file, and compile each to .mo. If any file is damaged, say so and exit instead."""
    english = english_messages()
    faults = [f"{_display_path(file)}: {fault}" for path in catalogue_paths() for file, fault in faults_in_files(path)]
    if faults:
        raise SystemExit("\n".join([*dict.fromkeys(faults), "Nothing was changed."]))
    for path in (TEMPLATE, *catalogue_paths()):
        try:
            catalogue = updated_catalogue(path, english)
        except PoFileError as error:
            raise SystemExit(f"{_display_path(path)} can't be read, and is as it was: {error}") from None
        with path.open("wb") as file:
            write_po(file, catalogue, width=NO_WRAPPING)
        if path != TEMPLATE:
            with path.with_suffix(".mo").open("wb") as file:
                write_mo(file, catalogue)
            _print_progress(path, catalogue)


if __name__ == "__main__":
    main()

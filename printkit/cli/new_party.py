"""The steps of `printkit init`: ask the host for the main settings, and make the party file's text."""

import os
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import typer

from printkit.api import Prepared, party_file_text, prepare
from printkit.cli.input_files import expand_home
from printkit.cli.options import given_options
from printkit.cli.streams import STANDARD_STREAM
from printkit.cli.terminal import ENGLISH_BOOK, show_problems, word_for_terminal
from printkit.inputs.guests.records import Entry, Outcome
from printkit.inputs.party_file import ANSWER_SETTINGS
from printkit.inputs.players.name_keys import name_key
from printkit.inputs.players.names import parse_unchecked_name
from printkit.inputs.settings import FILE_SETTINGS
from printkit.inputs.typed.plain_values import as_list

PLAYER_SETTINGS = ("players", "names", "households", "guests")


def ask_for_missing(options: Mapping[str, object]) -> dict[str, object]:
    """Prompt the host for each main setting that the options lack. Return the given options plus the answers."""
    settings = given_options(options)
    not_to_ask = set(settings)
    if not_to_ask.intersection(PLAYER_SETTINGS):
        not_to_ask.update(PLAYER_SETTINGS)
    if "minutes" in settings:
        not_to_ask.add("finish")
    typer.echo("Press Enter to skip a question.")
    for name, question in ENGLISH_BOOK.look_up("settings.questions").items():
        if name not in not_to_ask and (answer := _ask_until_valid(name, question, settings.get("start"))):
            settings[name] = answer
    return settings


def _ask_until_valid(setting: str, question: str, start: object) -> str:
    """Prompt for one setting, showing any errors, until the answer is valid. Return it, or "" if the host skips it.

    `start` is the game's start time, if that is known, which a finish time is checked against.
    """
    while answer := str(typer.prompt(question, "", show_default=False, prompt_suffix=" ")):
        findings = prepare({"start": start, setting: answer}, {}).findings
        errors = [finding for finding in findings if finding.is_error and finding.setting == setting]
        if not errors:
            return answer
        show_problems(word_for_terminal(errors))
    return ""


def names_not_on_list(names: object, prepared: Prepared) -> list[str]:
    """Return those of an earlier kit's names that the party's guest list lacks, which the file must add to it."""
    entries = prepared.guest_list.entries if prepared.guest_list else ()
    listed = Counter(name_key(entry.guest) for entry in entries if entry.why.outcome is not Outcome.SKIPPED)
    unlisted = []
    for name in map(str, as_list(names)):
        key = name_key(parse_unchecked_name(name))
        listed[key] -= 1
        if listed[key] < 0:
            unlisted.append(name)
    return unlisted


def starter_file_text(path: Path, options: Mapping[str, object], prepared: Prepared) -> str:
    """Return the TOML of a party file with these options. Any file that it names is made relative to `path`."""
    settings = dict(options)
    if settings.get("guests") == STANDARD_STREAM:
        del settings["guests"]  # Standard input can't be read a second time.
    if settings.pop("own_story", None) and prepared.party.writing.story:
        settings["own_story"] = prepared.party.writing.story  # The party file keeps the text, and not its file's name.
    for name in ANSWER_SETTINGS:
        if name in settings and prepared.guest_list:
            settings[name] = _names_for_line_numbers(settings[name], prepared.guest_list.entries)
    for name in FILE_SETTINGS:
        if name in settings:
            settings[name] = _relative_path(expand_home(str(settings[name])), path.parent)
    return party_file_text(settings, prepared, ENGLISH_BOOK, ENGLISH_BOOK.look_up("settings.starter.top"))


def _names_for_line_numbers(answers: object, entries: Sequence[Entry]) -> list[str]:
    """Return the values of `going` or `not_going`, with each "line 7" replaced by the names on that line.

    A party file outlives its list's line numbers: once a row is added above, line 7 is someone else. The number stays
    only if no name can stand for it, as when a namesake is on another line.
    """
    # This loads the reader, and most parties have no list.
    from printkit.inputs.guests.host_answers import line_key, selection_key

    namesakes = Counter(selection_key(entry.name) for entry in entries)
    on_line = defaultdict[str, list[Entry]](list)
    for entry in entries:
        on_line[line_key(entry)].append(entry)
    lasting = []
    for answer in map(str, as_list(answers)):
        names = [entry.name for entry in on_line[selection_key(answer)]]
        are_unique = all(name and namesakes[selection_key(name)] == 1 for name in names)
        lasting += names if names and are_unique else [answer]
    return lasting


def _relative_path(file: Path, folder: Path) -> str:
    """Return the file's path from the folder, with forward slashes, or its absolute path if it is on another drive."""
    try:
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:
        return file.resolve().as_posix()

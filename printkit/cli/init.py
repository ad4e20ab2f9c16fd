"""The steps of `printkit init`: ask for what is missing, and settle what goes in the file."""

import os
from collections.abc import Mapping
from pathlib import Path

import typer

from printkit.api import Prepared, prepare, save_party
from printkit.cli.disk import expanded
from printkit.cli.options import given
from printkit.cli.streams import STANDARD_STREAM
from printkit.cli.terminal import BOOK, for_terminal, show_problems
from printkit.inputs.settings import FILE_SETTINGS

WHO = ("players", "names", "households", "guests")


def ask_for_missing(options: Mapping[str, object]) -> dict[str, object]:
    answers = given(options)
    settled = {*answers, *(WHO if answers.keys() & WHO else ()), *(["finish"] if "minutes" in answers else ())}
    typer.echo("Press Enter to skip a question.")
    for name, question in BOOK.look_up("settings.questions").items():
        while name not in settled and (answer := typer.prompt(question, "", show_default=False, prompt_suffix=" ")):
            findings = prepare({"start": answers.get("start"), name: answer}, {}).findings
            faults = [each for each in findings if each.is_error and each.setting == name]
            show_problems(for_terminal(faults))
            if not faults:
                answers[name] = answer
                break
    return answers


def party_file_for(path: Path, options: Mapping[str, object], prepared: Prepared) -> str:
    """A file's name is saved relative to the party file. Standard input can't be read again, so it is left out."""
    settings = {name: value for name, value in options.items() if (name, value) != ("guests", STANDARD_STREAM)}
    settings |= {
        name: _relative(expanded(str(settings[name])), path.parent) for name in FILE_SETTINGS if name in settings
    }
    return save_party(settings, prepared, BOOK, BOOK.look_up("settings.starter.top"))


def _relative(file: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return file.resolve().as_posix()

"""The steps of `printkit init`: ask for what is missing, and settle what goes in the file."""

import os
from collections.abc import Mapping
from pathlib import Path

import typer

from printkit.api import Prepared, prepare
from printkit.cli.disk import FILE_SETTINGS, expanded
from printkit.cli.options import given
from printkit.cli.streams import STANDARD_STREAM
from printkit.cli.terminal import BOOK, for_terminal, show_problems
from printkit.inputs.people import OF_THE_LIST
from printkit.inputs.starter import starter_file
from printkit.inputs.values import several
from printkit.problems import Level

WHO = ("players", "names", "guests")


def ask_for_missing(options: Mapping[str, object]) -> dict[str, object]:
    answers = given(options)
    settled = {*answers, *(WHO if answers.keys() & WHO else ()), *(["finish"] if "minutes" in answers else ())}
    typer.echo("Press Enter to skip a question.")
    for name, question in BOOK.look_up("settings.questions").items():
        while name not in settled and (answer := typer.prompt(question, "", show_default=False, prompt_suffix=" ")):
            problems = prepare({"start": answers.get("start"), name: answer}, {}).problems
            faults = [each for each in problems if each.level is Level.ERROR and each.setting == name]
            show_problems(for_terminal(faults))
            if not faults:
                answers[name] = answer
                break
    return answers


def starter_for(path: Path, options: Mapping[str, object], prepared: Prepared) -> str:
    saved = dict(options)
    if saved.get("guests") == STANDARD_STREAM and prepared.guest_list:  # which can't be read again
        saved = {name: value for name, value in saved.items() if name not in ("guests", *OF_THE_LIST)}
        names = [*(str(each) for each in prepared.guest_list.going if each.name), *several(saved.get("names"))]
        saved |= {"names": names, "players": prepared.party.players}
    saved |= {name: _relative(expanded(str(saved[name])), path.parent) for name in FILE_SETTINGS if name in saved}
    return starter_file(saved, prepared.party.setup, BOOK.look_up("settings.starter"))


def _relative(file: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return file.resolve().as_posix()

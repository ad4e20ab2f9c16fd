"""The steps of `printkit init`: ask for what is missing, and settle what goes in the file."""

import os
from collections.abc import Mapping
from pathlib import Path

import typer

from printkit.cli.request import Request
from printkit.cli.terminal import show_problems
from printkit.inputs.files import STANDARD_INPUT
from printkit.inputs.reading import read_party
from printkit.inputs.settings import PARTY_SETTINGS, Settings
from printkit.inputs.starter import starter_file
from printkit.inputs.values import several
from printkit.party.model import MOST_PLAYERS
from printkit.problems import Level, Report

WHO = ("players", "names", "guests")
QUESTIONS = {
    "players": "How many will play?",
    "title": "What is the party called?",
    "budget": "What should a gift cost, such as $20-30?",
    "start": "When does the game start, such as 7:30 pm?",
    "finish": "When must it be over?",
    "url": "What is the event's link, for the QR code?",
}


def ask_for_missing(options: Mapping[str, object]) -> dict[str, object]:
    answers = {name: value for name, value in options.items() if value}
    settled = {*answers, *(WHO if answers.keys() & WHO else ()), *(["finish"] if "minutes" in answers else ())}
    typer.echo("Press Enter to skip a question.")
    for name, question in QUESTIONS.items():
        while name not in settled and (answer := typer.prompt(question, "", show_default=False, prompt_suffix=" ")):
            report = Report()
            times = {key: answers[key] for key in ("start",) if key in answers}
            read_party(Settings({**times, name: answer}, PARTY_SETTINGS, report))
            faults = [each for each in report.problems if each.level is Level.ERROR and each.setting == name]
            show_problems(faults)
            if not faults:
                answers[name] = answer
                break
    return answers


def starter_for(path: Path, request: Request) -> str:
    """Raises InvalidParty if what was given is wrong. The players alone may be left for later."""
    given = dict(request.options)
    if not given.keys() & WHO:
        request.options["players"] = MOST_PLAYERS  # stands in, since it suits any number of circles
    plan, _, _ = request.prepare()
    if not given.keys() & WHO:
        about_size = ("too-long", "group-size")
        request.report.problems = [each for each in request.report.problems if each.code not in about_size]
    if given.get("guests") == STANDARD_INPUT:
        given = {name: value for name, value in given.items() if name not in ("guests", "going")}
        given |= {"names": [*filter(None, request.guests), *several(given.get("names"))], "players": plan.players}
    elif "guests" in given:
        given["guests"] = _relative(Path(str(given["guests"])), path.parent)
    return starter_file(given, plan.party.setup)


def _relative(file: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return file.resolve().as_posix()

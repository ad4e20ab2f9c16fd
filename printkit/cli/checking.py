"""Checks the party that a command was given, shows its problems, and exits if any is an error."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

import typer

from printkit import api
from printkit.cli import terminal
from printkit.cli.file_endings import DRAW
from printkit.cli.input_files import is_party_files_own_list, read_draw_file, read_input_files
from printkit.cli.options import given_options
from printkit.cli.streams import STANDARD_STREAM
from printkit.inputs.party_file import PartyFile
from printkit.inputs.settings import SETTINGS, WHO, as_options
from printkit.languages import ENGLISH
from printkit.local_machine import this_machine
from printkit.problems import FILE_ERROR, Finding, Report, sort_findings

LOWEST_LIKELY_BUDGET = 10
EXIT_FILE_ERROR = 1
EXIT_INVALID_PARTY = 2


class DrawGiven(NamedTuple):
    """What a command has to do with a name draw."""

    file: str | None = None  # The name of the draw's file, if one was given.
    is_needed: bool = False  # Whether printing slips without one is an error.
    implies_preset: bool = False  # Whether the command makes sense only for a draw, even with no file.


NO_DRAW = DrawGiven()


def prepare_party(
    party_file: str | None,
    options: Mapping[str, object],
    is_for_paper: bool = True,
    earlier: PartyFile | None = None,
    draw: DrawGiven = NO_DRAW,
) -> tuple[api.Prepared, list[Path]]:
    """Read and check the party given by an optional party file and the command's options.

    Return the checked party with its findings, and the paths of all the files that were read. Nothing is printed.
    `earlier` stands in for the party file, with settings that came from elsewhere.
    """
    settings, report = given_options(options), Report()
    with terminal.progress("Checking the party"):
        files = read_input_files(party_file, settings)
        if is_party_files_own_list(settings.get("guests"), party_file, files.saved):
            settings["guests"] = files.saved.settings["guests"]  # Any other name would be taken for a newer list.
        machine = this_machine()
        machine = machine._replace(today=date.today(), region=machine.country)
        saved = earlier or files.saved
        if draw.file is not None or draw.implies_preset:
            saved = saved._replace(settings={"preset": api.DRAW_PRESET, **saved.settings})
        prepared = api.prepare(
            settings,
            files.contents,
            machine,
            saved=saved,
            is_for_paper=is_for_paper,
            draw=None if draw.file is None else read_draw_file(draw.file),
            needs_draw=draw.is_needed,
        )
    if draw.implies_preset and not draw.file and (error := api.draw_family_error(prepared.party)):
        report.findings.append(error)
    budget = prepared.party.budget
    amount = budget.low or budget.high
    # A shell turns "$25" into 5, so a small amount with no currency was probably typed with a dollar sign.
    if "budget" in settings and amount and amount < LOWEST_LIKELY_BUDGET and not budget.currency:
        report.warn("low-budget", "budget", "low-budget", text=budget.typed)
    commands = _draw_commands(party_file, settings, draw.file)
    findings = (
        finding._replace(params={**finding.params, **commands}) if finding.setting == "draw" else finding
        for finding in (*report.findings, *prepared.findings)
    )
    return prepared._replace(findings=sort_findings(findings)), files.paths


def _draw_commands(party_file: str | None, settings: Mapping[str, object], draw_file: str | None) -> dict[str, str]:
    """Return the commands that draw and update this party's names, for a hint to quote."""
    who_plays = {name: value for name, value in settings.items() if SETTINGS[name].group is WHO}
    command = ["printkit", "draw", *filter(None, [party_file]), *as_options(who_plays)]
    draw_file = draw_file or usual_draw_file(party_file)
    return {
        "draw_command": terminal.shell_line([*command, "-o", draw_file]),
        "update_command": terminal.shell_line([*command, "--update", draw_file]),
        "draw_option": terminal.shell_line(["--draw", draw_file]),
    }


def usual_draw_file(party_file: str | None) -> str:
    """Return where a new draw is saved unless -o says otherwise: beside the party file, and with the same name."""
    has_name = party_file and party_file != STANDARD_STREAM
    return re.sub(r"(?i)\.(toml|txt)$", "", str(party_file) if has_name else "party") + DRAW


@contextmanager
def reporting_output_problems(language: str) -> Iterator[Report]:
    """Give a block that writes files a report to add to. Afterwards print its findings, and exit if any is an error.

    A BadValue that the block raises is reported as an error in the `output` setting.
    """
    report = Report()
    with report.catch_bad_value("output"):
        yield report
    show_or_exit(report.findings, language)


def show_or_exit(findings: Sequence[Finding], language: str = ENGLISH) -> None:
    """Print the findings to standard error in that language, and then exit the program if any is an error."""
    terminal.show_problems(terminal.word_for_terminal(findings, language))
    exit_on_error(findings)


def exit_on_error(findings: Iterable[Finding]) -> None:
    """Exit if any finding is an error: with status 1 if a file couldn't be read or written, and otherwise with 2."""
    error_codes = {finding.code for finding in findings if finding.is_error}
    if error_codes:
        raise typer.Exit(EXIT_FILE_ERROR if FILE_ERROR in error_codes else EXIT_INVALID_PARTY)

"""Prepares the party that a command was given, shows its problems, and exits if any is an error."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path

import typer

from printkit import api
from printkit.cli import terminal
from printkit.cli.disk import read_files
from printkit.cli.options import given
from printkit.languages import ENGLISH
from printkit.local import this_machine
from printkit.problems import FILE_ERROR, Finding, Report, in_order

SUSPICIOUSLY_LOW = 10
FILE_TROUBLE, INVALID = 1, 2


def prepare_party(party: str | None, options: Mapping[str, object]) -> tuple[api.Prepared, list[Path]]:
    """The prepared party, and the files that were read for it."""
    settings, report = given(options), Report()
    with terminal.progress("Checking the party"):
        files = read_files(party, settings)
        machine = this_machine()
        machine = machine._replace(today=date.today(), region=machine.country)
        prepared = api.prepare(settings, files.contents, machine, saved=files.saved)
    budget = prepared.party.budget
    amount = budget.low or budget.high
    if "budget" in settings and amount and amount < SUSPICIOUSLY_LOW and not budget.currency:
        report.warn("low-budget", "budget", "low-budget", text=budget.typed)  # a shell makes "$25" into 5
    return prepared._replace(findings=in_order([*report.findings, *prepared.findings])), files.paths


@contextmanager
def reporting_output(language: str) -> Iterator[Report]:
    report = Report()
    with report.reading("output"):
        yield report
    show_or_stop(report.findings, language)


def show_or_stop(findings: Sequence[Finding], language: str = ENGLISH) -> None:
    """Shows them, and exits if any is an error."""
    terminal.show_problems(terminal.for_terminal(findings, language))
    exit_on_error(findings)


def exit_on_error(findings: Iterable[Finding]) -> None:
    if errors := {each.code for each in findings if each.is_error}:
        raise typer.Exit(FILE_TROUBLE if FILE_ERROR in errors else INVALID)

"""The commands. Each gathers a Request, hands it on, and says what came of it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from printkit import __version__
from printkit.cli import saving, terminal
from printkit.cli.options import PRINT, option, party_options, print_options, taking
from printkit.cli.request import Request
from printkit.problems import FileTrouble, InvalidParty, Level

FILE_TROUBLE, INVALID = 1, 2
EXAMPLES = """Examples:

printkit make --players 12 --budget "20-30 USD" --start 7:30pm --finish 8:15pm

printkit check --players 23 --minutes 45

printkit make --guests rsvp.csv --preset yankee-swap --paper a4

printkit text invitation party.toml"""

PartyPath = Annotated[
    str | None, typer.Argument(metavar="PARTY.toml", help="A saved party, from `printkit init`.", show_default=False)
]

app = typer.Typer(no_args_is_help=True, epilog=EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]})


class Text(StrEnum):
    RULES = "rules"
    INVITATION = "invitation"


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"printkit {__version__}")
        raise typer.Exit


@app.callback()
def printkit(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Print a white elephant gift exchange kit: rules to read aloud, a timing card, slips and gift tags."""


@app.command(epilog=EXAMPLES)
@taking(party_options, print_options)
def make(
    party: PartyPath = None,
    output: Annotated[
        str | None, option(PRINT, "PATH", "Where to write. The default is kit.pdf.", "-o", "--output")
    ] = None,
    split: Annotated[bool, option(PRINT, "", "One PDF for each piece, in the folder -o (or kit).", "--split")] = False,
    **options: object,
) -> None:
    """Check the party and write its kit as a PDF."""
    request = Request(party, options)
    with _reporting(request), terminal.progress("Checking the party") as update:
        plan, printing, cutouts = request.prepare()
        from printkit.kit.assembly import (  # reportlab is slow to load, and only this command needs it
            make_kit,
            sections,
        )

        path = Path(output or ("kit" if split else "kit.pdf"))
        wanted = {path: printing}
        if split:
            pieces = [section.piece for section in sections(plan, printing.only)]
            wanted = {path / f"{piece}.pdf": replace(printing, only=frozenset([piece])) for piece in pieces}
        for file in wanted:
            saving.refuse_to_replace(file, request.inputs)
        kits = {
            file: make_kit(plan, each, cutouts, lambda page: update(f"Drawing sheet {page}"))
            for file, each in wanted.items()
        }
        saving.save({file: kit.pdf for file, kit in kits.items()}, path if split else None)
    terminal.show_plan(plan)
    for file, kit in kits.items():
        terminal.show_written(file, kit.sheets, kit.pages, printing)
    terminal.say("Print single-sided, at 100% or “actual size”.")


@app.command(epilog=EXAMPLES)
@taking(party_options, print_options)
def check(
    party: PartyPath = None,
    as_json: Annotated[bool, typer.Option("--json", help="Write the report as JSON, for other programs.")] = False,
    **options: object,
) -> None:
    """Check the party and estimate how long it will take. Writes nothing."""
    from printkit.cli.json_report import json_report

    request, plan = Request(party, options), None
    try:
        with _reporting(request, quietly=as_json), terminal.progress("Checking the party"):
            plan, _, _ = request.prepare()
    finally:
        if as_json:
            typer.echo(json_report(plan, request.problems))
    if not as_json:
        terminal.show_plan(plan)


@app.command(epilog=EXAMPLES)
@taking(party_options)
def text(
    which: Annotated[Text, typer.Argument(metavar="rules|invitation", case_sensitive=False, help="Which text.")],
    party: PartyPath = None,
    **options: object,
) -> None:
    """Show the rules or the invitation as plain text, to paste into a message."""
    from printkit.words.game_words import GameWords
    from printkit.words.script import invitation_text, rules_text

    request = Request(party, options)
    with _reporting(request), terminal.progress("Checking the party"):
        plan, _, _ = request.prepare()
    typer.echo((rules_text if which is Text.RULES else invitation_text)(GameWords(plan)))


@app.command()
def variants() -> None:
    """List the presets, variants and rules, with what each does."""
    from printkit.words.phrasebook import look_up

    terminal.show_table("Presets (--preset NAME)", look_up("catalogue.presets"))
    terminal.show_table("Variants (--variant NAME)", look_up("catalogue.variants"))
    terminal.show_table("Rules (--rule KEY=VALUE)", look_up("catalogue.rules"))


@app.command(epilog=EXAMPLES)
@taking(party_options, print_options)
def init(
    party: Annotated[str, typer.Argument(metavar="PARTY.toml", help="The file to write.")] = "party.toml",
    **options: object,
) -> None:
    """Save the party in a file, to edit and use again."""
    from printkit.cli.init import ask_for_missing, starter_for

    path, is_taken = Path(party), os.path.lexists(party)
    request = Request(None, ask_for_missing(options) if sys.stdin.isatty() and not is_taken else options)
    with _reporting(request):
        saving.create(path, starter_for(path, request))
    terminal.say(f'Wrote {path}. Edit it in any text editor, then run: printkit make "{path}"')


@contextmanager
def _reporting(request: Request, quietly: bool = False) -> Iterator[None]:
    """Shows the request's problems once the work is over, and exits if any is an error."""
    try:
        with request.report.reading("output"):
            yield
    except InvalidParty:
        pass  # its problems are in the request's report
    if not quietly:
        terminal.show_problems(request.problems)
    if errors := {problem.code for problem in request.problems if problem.level is Level.ERROR}:
        raise typer.Exit(FILE_TROUBLE if FileTrouble.CODE in errors else INVALID)

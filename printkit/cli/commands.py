"""The commands. Each reads its files, hands them to the pipeline with its options, and says what came of it."""

import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext, redirect_stdout
from enum import StrEnum
from typing import Annotated

import typer

from printkit import __version__, api
from printkit.cli import terminal, writing
from printkit.cli.checking import exit_on_error, prepare_party, reporting_output, show_or_stop
from printkit.cli.disk import expanded, read_files, read_kit
from printkit.cli.formats import CSV, ICS, TOML, TXT
from printkit.cli.names import show_names
from printkit.cli.options import add_options, given, option, taking
from printkit.cli.streams import STANDARD_STREAM, is_terminal
from printkit.inputs.people import PLAYERS_MISSING
from printkit.inputs.settings import GUEST_LIST_SETTINGS, PARTY_SETTINGS, PRINT, SETTINGS, WHO
from printkit.languages import ENGLISH
from printkit.local import this_machine
from printkit.problems import Finding, Level
from printkit.words.reasons import reason

EXAMPLES = """Examples:

printkit make --players 12 --budget "20-30 USD" --start 7:30pm --finish 8:15pm

printkit check --players 23 --minutes 45

printkit make --guests rsvp.csv --preset yankee-swap --paper a4

printkit make --players 10 --preset dice-chart --rule on_4=steal

printkit text invitation party.toml"""

OUTPUT_HELP = (
    "A file, a folder/, or - for standard output. The default is kit.pdf. "
    "With --only invitation, a name that ends in .png gives a picture to send by phone."
)
TEXT_OUTPUT_HELP = "A file to write in UTF-8, such as party.ics or rules.txt, in place of standard output."

PartyPath = Annotated[
    str | None, typer.Argument(metavar="PARTY.toml", help="A saved party, from `printkit init`.", show_default=False)
]

app = typer.Typer(no_args_is_help=True, epilog=EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]})


class Text(StrEnum):
    RULES = "rules"
    INVITATION = "invitation"
    CALENDAR = "calendar"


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
@taking(SETTINGS)
def make(
    party: PartyPath = None,
    output: Annotated[
        str | None,
        option(PRINT, "PATH", OUTPUT_HELP, "-o", "--output"),
    ] = None,
    split: Annotated[bool, option(PRINT, "", "One PDF for each piece, in the folder -o (or kit).", "--split")] = False,
    **options: object,
) -> None:
    """Check the party and write its kit as a PDF."""
    prepared, inputs = prepare_party(party, options)
    show_or_stop(prepared.findings, prepared.party.language)
    # reportlab is slow to load, and only this command needs it.
    from printkit.cli.output import wants_picture, write_kit, write_picture

    if output and wants_picture(prepared, output, split):
        with reporting_output(prepared.party.language):
            write_picture(prepared, expanded(output), inputs)
        terminal.say(f"Wrote {expanded(output)}: the invitation, as a picture to send.")
        return
    with reporting_output(prepared.party.language) as report, terminal.progress("Drawing") as update:
        kits = write_kit(prepared, output, split, inputs, lambda page: update(f"Drawing sheet {page}"), report)
    with redirect_stdout(sys.stderr) if output == STANDARD_STREAM else nullcontext():
        show_names(prepared)
        terminal.show_plan(prepared.plan)
        for file, kit in kits.items():
            terminal.show_written("standard output" if output == STANDARD_STREAM else file, kit, prepared.printing)
        terminal.say("Print single-sided, at 100% or “actual size”.")


@app.command(epilog=EXAMPLES)
@taking(SETTINGS)
def check(
    party: PartyPath = None,
    as_json: Annotated[bool, typer.Option("--json", help="Write the report as JSON, for other programs.")] = False,
    **options: object,
) -> None:
    """Check the party and estimate how long it will take. Writes nothing."""
    prepared, _ = prepare_party(party, options)
    if as_json:
        from printkit.cli.json_report import json_report

        typer.echo(json_report(prepared, terminal.for_terminal(prepared.findings, prepared.party.language)))
        exit_on_error(prepared.findings)
    else:
        show_or_stop(prepared.findings, prepared.party.language)
        show_names(prepared)
        terminal.show_plan(prepared.plan)
        terminal.show_calendar_event(prepared)


@app.command(epilog=EXAMPLES)
@taking((*PARTY_SETTINGS, "also_in"))
def text(
    which: Annotated[
        Text, typer.Argument(metavar="rules|invitation|calendar", case_sensitive=False, help="Which text.")
    ],
    party: PartyPath = None,
    output: Annotated[str | None, option(PRINT, "PATH", TEXT_OUTPUT_HELP, "-o", "--output")] = None,
    **options: object,
) -> None:
    """Show the rules or the invitation to paste into a message, or save a calendar event with -o party.ics."""
    piece = Text.INVITATION if which is Text.CALENDAR else which
    prepared, inputs = prepare_party(party, {**options, "only": [piece.value]})
    show_or_stop(prepared.findings, prepared.party.language)
    written = api.prepared_text(prepared, which.value)
    if isinstance(written, Finding):
        show_or_stop([written], prepared.party.language)
        return
    is_calendar = which is Text.CALENDAR
    if output and output != STANDARD_STREAM:
        path = expanded(output)
        with reporting_output(prepared.party.language):
            writing.refuse_to_replace(path, inputs, ICS if is_calendar else TXT)
            writing.save({path: (written if is_calendar else f"{written}\n").encode()})
        terminal.say(f"Wrote {path}.")
        if is_calendar:
            terminal.show_calendar_event(prepared)
    elif is_calendar:
        typer.echo(written.encode(), nl=False)  # the format fixes its encoding and its line ends
        if is_terminal(sys.stderr):
            with redirect_stdout(sys.stderr):
                terminal.show_calendar_event(prepared)
    else:
        typer.echo(written)


@app.command()
@taking((*GUEST_LIST_SETTINGS, "language"))
def guests(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A guest list, or - for standard input.")],
    output: Annotated[
        str | None, option(WHO, "PATH", "A new CSV file to write, in place of standard output.", "-o", "--output")
    ] = None,
    **options: object,
) -> None:
    """Write a guest list as it was read, doubts included: a CSV to mend in a spreadsheet and give to --guests."""
    from printkit.inputs.guests.confirmed_csv import as_csv, excel_separator  # most parties have no list

    settings = {**given(options), "guests": file}
    machine = this_machine()
    guest_list, findings, _ = api.prepare_list(settings, read_files(None, settings).contents, machine)
    if guest_list is None:
        show_or_stop(findings)
        return
    # The file itself holds the questions, and says who was left out.
    show_or_stop([each for each in findings if each.level is Level.WARNING or each.setting != "guests"])
    separator = excel_separator(settings.get("language"), machine.region)
    table = as_csv(guest_list, lambda entry: reason(entry.why, entry.doubt, entry.answer, terminal.BOOK), separator)
    if not output or output == STANDARD_STREAM:
        typer.echo(table, nl=False)
    else:
        with reporting_output(ENGLISH):
            writing.create(expanded(output), "\N{BYTE ORDER MARK}" + table, CSV)  # without which Excel garbles accents
        terminal.say(f'Wrote {output}. Mend it in a spreadsheet, then run: printkit make --guests "{output}"')
    if doubts := sum(entry.doubt is not None for entry in guest_list.entries):
        typer.echo(f'To check: {terminal.counted(doubts, "row")} with "Unsure" under Why.', err=True)


@app.command()
def variants() -> None:
    """List the presets, variants and rules, with what each does."""
    from printkit.form import describe_form  # no other command needs the form

    form = describe_form()
    fields = {field["name"]: field for field in form["settings"]}
    helps = {choice["value"]: choice["help"] for name in ("preset", "variants") for choice in fields[name]["choices"]}
    shared = [name for name in helps if all(name in family["variants"] for family in form["families"])]
    for family in form["families"]:
        label = family["label"]
        terminal.show_table(f"{label}: presets (--preset NAME)", {name: helps[name] for name in family["presets"]})
        own = {name: helps[name] for name in family["variants"] if name not in shared}
        terminal.show_table(f"{label}: variants (--variant NAME)", own)
        rules = (rule for rule in form["rules"] if family["name"] in rule["families"])
        terminal.show_table(
            f"{label}: rules (--rule KEY=VALUE)", {each["name"]: f"{each['takes']} {each['help']}" for each in rules}
        )
    terminal.show_table("Any game: variants (--variant NAME)", {name: helps[name] for name in shared})


@app.command(epilog=EXAMPLES)
@taking(SETTINGS)
def init(
    party: Annotated[str, typer.Argument(metavar="PARTY.toml", help="The file to write.")] = "party.toml",
    kit: Annotated[
        str | None, typer.Option("--from", metavar="KIT.pdf", help="Start from the party that a kit was printed for.")
    ] = None,
    **options: object,
) -> None:
    """Save the party in a file, to edit and use again."""
    from printkit.cli.init import ask_for_missing, party_file_for

    path = expanded(party)
    is_taken = os.path.lexists(path)
    if kit is not None:
        carried = read_kit(kit)
        show_or_stop(carried.findings)
        new_length = {"finish": None} if options.get("minutes") else {}  # or the old finish would disagree with it
        options = carried.merged_with(new_length | given(options))
    elif is_terminal(sys.stdin) and not is_taken:
        options = ask_for_missing(options)
    options = given(options)
    prepared, _ = prepare_party(None, options)
    # The players may be left for later.
    show_or_stop([each for each in prepared.findings if each.wording != PLAYERS_MISSING], prepared.party.language)
    with reporting_output(prepared.party.language):
        writing.create(path, party_file_for(path, options, prepared), TOML)
    terminal.say(f'Wrote {path}. Edit it in any text editor, then run: printkit make "{path}"')


def app_for(arguments: Sequence[str] = ()) -> typer.Typer:
    """The app, with only the command that these arguments name. typer would build every option of each one first."""
    named = [each for each in app.registered_commands if each.callback and each.callback.__name__ in arguments[:1]]
    app.registered_commands = named or app.registered_commands
    for command in filter(None, (each.callback for each in app.registered_commands)):
        add_options(command, arguments[1:] if named else None)
    return app

"""The commands. Each reads its files, passes them to the pipeline with its options, and prints the result.

The docstring of a command is its help text, so it is written for hosts.
"""

import os
import sys
from contextlib import nullcontext, redirect_stdout
from enum import StrEnum
from typing import Annotated

import typer

from printkit import __version__, api
from printkit.cli import safe_writing, summary, terminal
from printkit.cli.checking import DrawGiven, exit_on_error, prepare_party, reporting_output_problems, show_or_exit
from printkit.cli.file_endings import CSV, ICS, TOML, TXT
from printkit.cli.input_files import expand_home, read_input_files, read_party_from_kit
from printkit.cli.json_report import json_report
from printkit.cli.new_party import ask_for_missing, names_not_on_list, starter_file_text
from printkit.cli.options import given_options, grouped_option, with_options_for
from printkit.cli.player_list import show_players
from printkit.cli.slips import CheckedCommand
from printkit.cli.streams import STANDARD_STREAM, is_terminal
from printkit.inputs.party_file import PartyFile
from printkit.inputs.people import NAMES_MISSING, PLAYERS_MISSING
from printkit.inputs.settings import GUEST_LIST_SETTINGS, PARTY_SETTINGS, PRINT, SETTINGS, WHO
from printkit.languages import ENGLISH
from printkit.local_machine import this_machine
from printkit.problems import Finding, Level
from printkit.words.guest_list_notes import note_for_line

EXAMPLES = """Examples:

printkit make --players 12 --budget "20-30 USD" --start 7:30pm --finish 8:15pm

printkit check --players 23 --minutes 45

printkit make --guests rsvp.csv --preset yankee-swap --paper a4

printkit make --players 10 --preset dice-chart --rule on_4=steal

printkit draw party.toml -o 2027.draw

printkit text invitation party.toml"""

DRAW_EXAMPLES = """Examples:

printkit draw --household "Ana, Ben" --household "Cho, Dev" --household Eli

printkit draw party.toml -o 2027.draw --avoid 2026.draw

printkit make party.toml --draw 2027.draw

printkit draw party.toml --update 2027.draw"""

OUTPUT_HELP = (
    "Where to save the kit: a file, a folder ending in /, or - for standard output. The default is kit.pdf. "
    "With --only invitation, a name that ends in .png gives a picture to send by phone."
)
SPLIT_HELP = "Save each part of the kit as its own PDF, in the folder that -o names. The default folder is kit."
TEXT_OUTPUT_HELP = "Save the text in this file, such as party.ics or rules.txt, instead of showing it."
CSV_OUTPUT_HELP = "Save the list in this new CSV file, instead of showing it."
DRAW_HELP = "A Secret Santa's draw, from `printkit draw`. The slips and the private links need it."
DRAW_OUTPUT_HELP = "Save the draw in this new file. The default is the party file's name, ending in .draw."
AVOID_HELP = "An earlier year's draw, whose pairs are not repeated. Can be given more than once."
UPDATE_HELP = "Fit this draw to the people and rules as they are now, changing as few slips as possible."
RENAMED_HELP = 'With --update, someone who only has a new name, as in "Mum: Susan". Can be given more than once.'
REVEAL_HELP = "Show who gives to whom in this draw, as a CSV. It is for an emergency."

DrawPath = Annotated[str | None, grouped_option(WHO, "FILE", DRAW_HELP, "--draw")]
PartyPath = Annotated[
    str | None, typer.Argument(metavar="PARTY.toml", help="A saved party, from `printkit init`.", show_default=False)
]

app = typer.Typer(no_args_is_help=True, epilog=EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]})


class Text(StrEnum):
    """The texts that `printkit text` can write."""

    RULES = "rules"
    INVITATION = "invitation"
    CALENDAR = "calendar"
    LINK = "link"
    LINKS = "links"


def _show_version(is_wanted: bool) -> None:
    """Print the version and exit, if --version was given."""
    if is_wanted:
        typer.echo(f"printkit {__version__}")
        raise typer.Exit


@app.callback()
def printkit(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Print a white elephant gift exchange kit: rules to read aloud, a timing card, slips and gift tags."""


@app.command(cls=CheckedCommand, epilog=EXAMPLES)
@with_options_for(SETTINGS)
def make(
    party: PartyPath = None,
    output: Annotated[str | None, grouped_option(PRINT, "PATH", OUTPUT_HELP, "-o", "--output")] = None,
    split: Annotated[bool, grouped_option(PRINT, "", SPLIT_HELP, "--split")] = False,
    draw: DrawPath = None,
    **options: object,
) -> None:
    """Check the party and save its kit as a PDF, ready to print."""
    prepared, inputs = prepare_party(party, options, draw=DrawGiven(draw, is_needed=True))
    language = prepared.party.language
    show_or_exit(prepared.findings, language)
    # reportlab is slow to load, and only this command needs it.
    from printkit.cli.kit_output import wants_picture, write_kit, write_picture

    if output and wants_picture(prepared, output, split):
        with reporting_output_problems(language):
            write_picture(prepared, expand_home(output), inputs)
        terminal.show_line(f"Wrote {expand_home(output)}: the invitation, as a picture to send.")
        return
    with reporting_output_problems(language) as report, terminal.progress("Drawing") as set_status:
        kits = write_kit(prepared, output, split, inputs, lambda page: set_status(f"Drawing sheet {page}"), report)
    is_piped = output == STANDARD_STREAM
    with redirect_stdout(sys.stderr) if is_piped else nullcontext():
        show_players(prepared)
        summary.show_plan(prepared.plan)
        for path, kit in kits.items():
            summary.show_written_kit("standard output" if is_piped else path, kit, prepared.printing)
        terminal.show_line("Print single-sided, at 100% or “actual size”.")


@app.command(cls=CheckedCommand, epilog=EXAMPLES)
@with_options_for(SETTINGS)
def check(
    party: PartyPath = None,
    as_json: Annotated[bool, typer.Option("--json", help="Write the report as JSON, for other programs.")] = False,
    draw: DrawPath = None,
    **options: object,
) -> None:
    """Check the party and estimate how long the game will take, without saving anything."""
    prepared, _ = prepare_party(party, options, draw=DrawGiven(draw))
    if as_json:
        typer.echo(json_report(prepared, terminal.word_for_terminal(prepared.findings, prepared.party.language)))
        exit_on_error(prepared.findings)
    else:
        show_or_exit(prepared.findings, prepared.party.language)
        show_players(prepared)
        summary.show_plan(prepared.plan)
        summary.show_draw(prepared)
        summary.show_calendar_event(prepared)


@app.command("draw", cls=CheckedCommand, epilog=DRAW_EXAMPLES)
@with_options_for(PARTY_SETTINGS)
def draw_names(
    context: typer.Context,
    party: PartyPath = None,
    output: Annotated[str | None, typer.Option("-o", "--output", metavar="FILE", help=DRAW_OUTPUT_HELP)] = None,
    avoid: Annotated[list[str] | None, typer.Option(metavar="FILE", help=AVOID_HELP)] = None,
    update: Annotated[str | None, typer.Option(metavar="FILE", help=UPDATE_HELP)] = None,
    renamed: Annotated[list[str] | None, typer.Option(metavar='"OLD: NEW"', help=RENAMED_HELP)] = None,
    reveal: Annotated[str | None, typer.Option(metavar="FILE", help=REVEAL_HELP)] = None,
    **options: object,
) -> None:
    """Draw names for a Secret Santa, and save the draw in a file. It shows no pairs."""
    from printkit.cli import drawing  # No other command needs most of what this loads.

    if reveal is not None:
        if party or avoid or update is not None or renamed or given_options(options):
            context.fail("--reveal takes only the draw's file, as in: printkit draw --reveal 2027.draw")
        drawing.reveal(reveal, output)
    elif update is not None:
        if output is not None or avoid:
            context.fail(
                "Leave out -o and --avoid. --update changes the draw's own file, which remembers what to avoid."
            )
        if update == STANDARD_STREAM:
            context.fail("--update needs the name of the draw's file.")
        drawing.update(party, options, update, renamed or [])
    else:
        if renamed:
            context.fail("--renamed is for a draw that you have already made. Give its file with --update.")
        if output == STANDARD_STREAM:
            context.fail("A draw must be kept, so -o needs the name of a new file, such as 2027.draw.")
        drawing.draw_afresh(party, options, avoid or [], output)


@app.command(cls=CheckedCommand, epilog=EXAMPLES)
@with_options_for((*PARTY_SETTINGS, "also_in", "site", "style", "accent", "only_changed"))
def text(
    which: Annotated[
        Text, typer.Argument(metavar="rules|invitation|calendar|link|links", case_sensitive=False, help="Which text.")
    ],
    party: PartyPath = None,
    output: Annotated[str | None, grouped_option(PRINT, "PATH", TEXT_OUTPUT_HELP, "-o", "--output")] = None,
    draw: DrawPath = None,
    **options: object,
) -> None:
    """Show the rules, the invitation, the guests' link or a draw's private links, or save a calendar event."""
    if which is Text.LINKS:
        from printkit.cli import drawing  # No other text needs most of what this loads.

        drawing.send_links(party, options, draw, output)
        return
    is_calendar = which is Text.CALENDAR
    piece = Text.RULES if which is Text.RULES else Text.INVITATION
    prepared, inputs = prepare_party(
        party, {**options, "only": [piece.value]}, is_for_paper=False, draw=DrawGiven(draw)
    )
    language = prepared.party.language
    show_or_exit(prepared.findings, language)
    content = api.prepared_text(prepared, which.value)
    if isinstance(content, Finding):
        show_or_exit([content], language)
        return
    if output and output != STANDARD_STREAM:
        path = expand_home(output)
        with reporting_output_problems(language):
            safe_writing.check_output_path(path, inputs, ICS if is_calendar else TXT)
            safe_writing.save_all({path: (content if is_calendar else f"{content}\n").encode()})
        terminal.show_line(f"Wrote {path}.")
        if is_calendar:
            summary.show_calendar_event(prepared)
    elif is_calendar:
        # The iCalendar format fixes the encoding and the line endings, so the text is written as bytes.
        typer.echo(content.encode(), nl=False)
        if is_terminal(sys.stderr):
            with redirect_stdout(sys.stderr):
                summary.show_calendar_event(prepared)
    else:
        typer.echo(content)


@app.command(cls=CheckedCommand)
@with_options_for((*GUEST_LIST_SETTINGS, "language"))
def guests(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A guest list, or - for standard input.")],
    output: Annotated[str | None, grouped_option(WHO, "PATH", CSV_OUTPUT_HELP, "-o", "--output")] = None,
    **options: object,
) -> None:
    """Show who plays on a guest list, as a CSV that you can correct in a spreadsheet and then give to --guests."""
    # The guest-list reader is slow to load, and most parties have no list.
    from printkit.inputs.guests.confirmed_csv import as_csv, excel_separator

    settings = {**given_options(options), "guests": file}
    machine = this_machine()
    guest_list, findings, _ = api.prepare_list(settings, read_input_files(None, settings).contents, machine)
    if guest_list is None:
        show_or_exit(findings)
        return
    # The CSV itself marks the doubtful rows and says who was left out, so those findings aren't repeated.
    show_or_exit([finding for finding in findings if finding.level is Level.WARNING or finding.setting != "guests"])
    separator = excel_separator(settings.get("language"), machine.region)
    book = terminal.ENGLISH_BOOK
    table = as_csv(guest_list, lambda entry: note_for_line(entry.why, entry.doubt, entry.answer, book), separator)
    if not output or output == STANDARD_STREAM:
        typer.echo(table, nl=False)
    else:
        with reporting_output_problems(ENGLISH):
            # Excel garbles accents in a file that has no byte order mark.
            safe_writing.create_new(expand_home(output), "\N{BYTE ORDER MARK}" + table, CSV)
        terminal.show_line(f'Wrote {output}. Correct it in a spreadsheet, then run: printkit make --guests "{output}"')
    unsure_entries = [entry for entry in guest_list.entries if entry.doubt is not None]
    if unsure_entries:
        typer.echo(f'To check: {summary.count_of(len(unsure_entries), "row")} with "Unsure" under Why.', err=True)


@app.command()
def variants() -> None:
    """List the games (presets), their twists (variants) and their rules, with what each does."""
    # The form is slow to load, and no other command needs it.
    from printkit.form import describe_form

    form = describe_form()
    choices_by_setting = {field["name"]: field.get("choices") for field in form["settings"]}
    choices = [*choices_by_setting["preset"], *choices_by_setting["variants"]]
    help_by_name = {choice["value"]: choice["help"] for choice in choices}
    shared = [name for name in help_by_name if all(name in family["variants"] for family in form["families"])]
    for family in form["families"]:
        presets = {name: help_by_name[name] for name in family["presets"]}
        own_variants = {name: help_by_name[name] for name in family["variants"] if name not in shared}
        own_rules = [rule for rule in form["rules"] if family["name"] in rule["families"]]
        help_by_rule = {rule["name"]: f"{rule['takes']} {rule['help']}" for rule in own_rules}
        terminal.show_table(f"{family['label']}: presets (--preset NAME)", presets)
        terminal.show_table(f"{family['label']}: variants (--variant NAME)", own_variants)
        terminal.show_table(f"{family['label']}: rules (--rule KEY=VALUE)", help_by_rule)
    terminal.show_table("Any game: variants (--variant NAME)", {name: help_by_name[name] for name in shared})


@app.command(cls=CheckedCommand, epilog=EXAMPLES)
@with_options_for(SETTINGS)
def init(
    party: Annotated[str, typer.Argument(metavar="PARTY.toml", help="The file to write.")] = "party.toml",
    kit: Annotated[
        str | None, typer.Option("--from", metavar="KIT.pdf", help="Start from the party that a kit was printed for.")
    ] = None,
    **options: object,
) -> None:
    """Save the party in a file, to edit and use again."""
    path = expand_home(party)
    options = given_options(options)
    earlier_names = None
    if kit is not None:
        earlier_party = read_party_from_kit(kit)
        show_or_exit(earlier_party.findings)
        if options.get("minutes"):
            options = {"finish": None, **options}  # The earlier finish would disagree with the new length.
        has_newer_list = "guests" in options and "names" not in options
        options = given_options(earlier_party.merged_with(options))
        earlier_names = options.pop("names", None) if has_newer_list else None
    elif is_terminal(sys.stdin) and not os.path.lexists(path):
        options = ask_for_missing(options)
    prepared, _ = prepare_party(None, options, earlier=PartyFile({"names": earlier_names}) if earlier_names else None)
    if unlisted := names_not_on_list(earlier_names, prepared):
        options["names"] = unlisted
    # The host may add the players later, so it isn't an error here that there are none.
    findings = [finding for finding in prepared.findings if finding.wording not in (PLAYERS_MISSING, NAMES_MISSING)]
    show_or_exit(findings, prepared.party.language)
    with reporting_output_problems(prepared.party.language):
        safe_writing.create_new(path, starter_file_text(path, options, prepared), TOML)
    next_command = "draw" if prepared.party.setup.family.has_draw else "make"
    terminal.show_line(f'Wrote {path}. Edit it in any text editor, then run: printkit {next_command} "{path}"')

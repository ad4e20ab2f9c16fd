"""The steps of `printkit draw`, and of `printkit text links`. Only `reveal` shows a pair."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from printkit import api
from printkit.cli import safe_writing, terminal
from printkit.cli.checking import (
    DrawGiven,
    exit_on_error,
    prepare_party,
    reporting_output_problems,
    show_or_exit,
    usual_draw_file,
)
from printkit.cli.file_endings import CSV, DRAW
from printkit.cli.input_files import expand_home, read_draw_file
from printkit.cli.options import given_options
from printkit.cli.player_list import show_players
from printkit.cli.streams import STANDARD_STREAM
from printkit.cli.summary import count_of
from printkit.inputs.csv_text import csv_text
from printkit.inputs.guests.confirmed_csv import excel_separator
from printkit.inputs.players.entries import split_wish
from printkit.inputs.settings import as_options
from printkit.inputs.typed.plain_values import as_text
from printkit.kit.options import Piece
from printkit.languages import ENGLISH
from printkit.local_machine import this_machine
from printkit.plain_text import escape_controls
from printkit.problems import FILE_ERROR, Finding, Problem, Report, sort_findings

MOST_NAMES_SHOWN = 20
HAS_LEFT = ("", "none")  # As the new name in --renamed, these say that the person has left.


def draw_afresh(party: str | None, options: Mapping[str, object], avoid: Sequence[str], output: str | None) -> None:
    """Draw the party's names, avoiding the pairs in these earlier draws' files, and save the draw in a new file."""
    prepared = _prepare(party, options)
    result = api.make_draw(prepared, [read_draw_file(name) for name in avoid])
    file = _file_or_exit(prepared, result, avoid)
    name = output or usual_draw_file(party)
    with reporting_output_problems(prepared.party.language):
        safe_writing.create_new(expand_home(name), file.decode(), DRAW, if_it_exists="draw-exists")
    _show_findings(prepared, result)
    show_players(prepared)
    terminal.show_line(f"Drew {count_of(prepared.party.players, 'name')}, and wrote {name}.")
    terminal.show_line(
        "Keep that file: you need it to print, if anyone drops out, and to avoid the same pairs next year."
    )
    terminal.show_line(f"To print the slips, run: {_make_command(party, options, name)}")


def update(party: str | None, options: Mapping[str, object], name: str, renamed: Sequence[str]) -> None:
    """Bring the draw in the file of this name up to date. The file is replaced whole, or else left as it was."""
    prepared, old_file = _prepare(party, options), read_draw_file(name)
    result = api.mend_draw(prepared, old_file, _read_renames(renamed, prepared))
    file = _file_or_exit(prepared, result)
    if file != old_file:
        with reporting_output_problems(prepared.party.language):
            safe_writing.save_all({expand_home(name): file})
    _show_findings(prepared, result)
    for heading, names in (("Left", result.left), ("Joined", result.joined)):
        if names:
            terminal.show_line(f"{heading}: {terminal.ENGLISH_BOOK.listed(names, MOST_NAMES_SHOWN)}")
    if not result.changed:
        terminal.show_line(f"{name} is up to date. No pair changed.")
        return
    terminal.show_line(f"Wrote {name}. Update {result.update} changed {count_of(result.changed, 'slip')}.")
    terminal.show_line("To keep secret whose changed, send everyone's slip or link again. To print them, run:")
    terminal.show_line(f"  {_make_command(party, options, name)}")
    terminal.show_line("Or add --only-changed, which shows you whose they are.")


def reveal(name: str, output: str | None) -> None:
    """Show or save the pairs in the draw's file of this name, as a CSV."""
    pairs = api.pairs_in_draw(read_draw_file(name))
    if isinstance(pairs, Finding):
        show_or_exit([pairs])
        return
    rows = [("Giver", "Recipient"), *pairs.items()]
    _show_or_save(csv_text(rows, _separator_for(output)), output, ENGLISH)


def send_links(party: str | None, options: Mapping[str, object], name: str | None, output: str | None) -> None:
    """Show or save each giver's private link in the draw's file of this name, as a CSV."""
    prepared = _prepare(party, options, DrawGiven(name, is_needed=True, implies_preset=True))
    language = prepared.party.language
    report = Report()
    with report.catch_bad_value("site"):
        table = api.private_links_csv(prepared, _separator_for(output, language))
    show_or_exit([*report.findings, *prepared.findings], language)
    _show_or_save(table, output, language)


def _prepare(party: str | None, options: Mapping[str, object], draw: DrawGiven | None = None) -> api.Prepared:
    """Return the party, checked as for its slips. If it has an error, show its problems and exit."""
    for_slips = {**options, "only": [Piece.SLIPS.value]}
    prepared, _ = prepare_party(party, for_slips, is_for_paper=False, draw=draw or DrawGiven(implies_preset=True))
    # Advice on the budget can wait until there is a kit.
    prepared = prepared._replace(findings=tuple(found for found in prepared.findings if found.code != "no-budget"))
    if not prepared.ok:
        show_or_exit(prepared.findings, prepared.party.language)
    return prepared


def _file_or_exit(prepared: api.Prepared, result: api.DrawResult, avoid: Sequence[str] = ()) -> bytes:
    """Return the file that a step made, or else show why there is none and exit. `avoid` names the earlier draws."""
    if result.file is None:
        findings = sort_findings(result.findings)
        problems = terminal.word_for_terminal(findings, prepared.party.language)
        terminal.show_problems([_with_file_name(problem, avoid) for problem in problems])
        exit_on_error(findings)
    return result.file or b""


def _with_file_name(problem: Problem, avoid: Sequence[str]) -> Problem:
    """Return the problem, starting with the file's name if it is about the contents of one of the earlier draws."""
    match problem.path:
        case ("avoid", int(position)) if problem.code != FILE_ERROR:
            return replace(problem, message=f"{escape_controls(avoid[position])}: {problem.message}")
    return problem


def _show_findings(prepared: api.Prepared, result: api.DrawResult) -> None:
    """Show the warnings and advice about the party and its draw."""
    show_or_exit(sort_findings([*prepared.findings, *result.findings]), prepared.party.language)


def _read_renames(options: Sequence[str], prepared: api.Prepared) -> dict[str, str | None]:
    """Map the old name in each --renamed option to the new one, or to None. If one is faulty, say so and exit."""
    report = Report()
    renamed: dict[str, str | None] = {}
    for option in map(as_text, options):
        old, new = split_wish(option)
        if not old or old == option:
            report.error("bad-value", "renamed", "not-a-rename")
        elif old in renamed:
            report.error("conflict", "renamed", "renamed-twice", name=old)
        renamed[old] = None if new.casefold() in HAS_LEFT else new
    show_or_exit(sort_findings(report.findings), prepared.party.language)
    return renamed


def _make_command(party: str | None, options: Mapping[str, object], draw_name: str) -> str:
    """Return the command that prints the kit of this party and draw."""
    party_words = [*filter(None, [party]), *as_options(given_options(options))]
    return terminal.shell_line(["printkit", "make", *party_words, "--draw", draw_name])


def _is_saved(output: str | None) -> bool:
    """Return True if the -o option names a file."""
    return bool(output) and output != STANDARD_STREAM


def _separator_for(output: str | None, language: str | None = None) -> str:
    """Return the separator for a CSV: the one that Excel expects here if it goes to a file, and otherwise a comma."""
    return excel_separator(language, this_machine().region) if _is_saved(output) else ","


def _show_or_save(table: str, output: str | None, language: str) -> None:
    """Print a CSV, or save it in the new file that the -o option names."""
    if not _is_saved(output):
        for line in table.splitlines():
            terminal.show_line(line)
        return
    with reporting_output_problems(language):
        # Excel garbles accents in a file that has no byte order mark.
        safe_writing.create_new(expand_home(str(output)), "\N{BYTE ORDER MARK}" + table, CSV)
    terminal.show_line(f"Wrote {output}.")

"""What the commands say."""

import re
import shlex
import shutil
import sys
import textwrap
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import typer

from printkit.api import Prepared, calendar_summary
from printkit.game.forecast import Forecast
from printkit.inputs.settings import SETTINGS, as_options
from printkit.kit.drawn import Kit
from printkit.kit.options import PrintOptions
from printkit.languages import ENGLISH
from printkit.party.budget import Kind
from printkit.party.plan import Plan
from printkit.party.schedule import Schedule
from printkit.plain_text import escape_controls
from printkit.problems import Change, Finding, Level, Problem
from printkit.words.formats import budget_text, spans
from printkit.words.messages import Audience, worded
from printkit.words.phrasebook import phrasebook

BOOK = phrasebook(ENGLISH)
COLOURS = {Level.ERROR: "red", Level.WARNING: "yellow", Level.ADVICE: "cyan"}
PROGRESS_DELAY, PROGRESS_TICK = 0.5, 0.2


def say(line: str) -> None:
    typer.echo(escape_controls(line))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def _as_typed(change: Change) -> str:
    def typed(word: str) -> str:
        if re.search(r'[$`!"\\]', word):  # which a shell would act on, even between double quotes
            return shlex.quote(word)
        return word if re.fullmatch(r"[\w=,.-]+", word) else f'"{word}"'

    return " ".join(map(typed, as_options(change)))


def for_terminal(findings: Iterable[Finding], language: str = ENGLISH) -> tuple[Problem, ...]:
    return worded(findings, phrasebook(language), Audience("terminal", lambda name: SETTINGS[name].option, _as_typed))


def show_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        label = f"{problem.level}: "
        typer.echo(typer.style(label, fg=COLOURS[problem.level], bold=True) + problem.message, err=True)
        typer.echo(" " * len(label) + problem.hint, err=True)


def show_plan(plan: Plan | None) -> None:
    if not plan:
        say("No players are counted yet, which an invitation doesn't need.")
        return
    party, schedule = plan.party, plan.schedule
    sizes = "–".join(map(str, sorted({circle.players for circle in plan.circles})))
    changes = [as_options(choice.as_settings)[1] for choice in party.setup.choices if choice.setting != "circles"]
    understood = [
        counted(plan.players, "player") + (f" ({len(plan.names):,} named)" if plan.names else ""),
        f"{len(plan.circles)} circles of {sizes}" if plan.is_split else "",
        counted(plan.gifts, "gift"),
        f"budget {budget_text(party.budget, BOOK, 'event.budget-in-passing')}"
        if party.budget.kind is not Kind.NONE
        else "",
        f"{party.setup.preset} rules" + (f" with {BOOK.listed(dict.fromkeys(changes))}" if changes else ""),
    ]
    say((f"{party.event.title}: " if party.event.title else "") + ", ".join(filter(None, understood)) + ".")
    say(f"Estimate{' for the full game' if schedule.is_cut_short else ''}: {_length(plan.forecast)}.{_times(schedule)}")
    if plan.suggestions:
        say(f"To fit {'the time' if schedule.slot_minutes else 'it into an hour'}, add one of these:")
    for suggestion in plan.suggestions:
        about = "" if schedule.slot_minutes else f", most likely {suggestion.forecast.minutes}"
        say(f"  {' '.join(suggestion.options)}   ({_length(suggestion.forecast)}{about})")


def show_calendar_event(prepared: Prepared) -> None:
    if summary := calendar_summary(prepared.party, prepared.plan, BOOK):
        say(f"In guests' calendars: {summary}")


def _times(schedule: Schedule) -> str:
    pile_only = schedule.pile_only_after
    finish = str(schedule.finish).removesuffix(".")  # "p.m." shares the sentence's full stop
    if not (schedule.deadline and pile_only):
        if schedule.start and schedule.finish:
            return f" Start {schedule.start}, finish {finish}."
        return f" Allow {schedule.needs_minutes} minutes." if schedule.needs_minutes else ""
    if schedule.start:
        return f" Start {schedule.start}, pile only {schedule.clock(pile_only)}, finish {finish}."
    return f" Pile only after {pile_only} minutes, finish after {schedule.finish_after}."


def _length(forecast: Forecast) -> str:
    return "more than four hours" if forecast.capped else f"{forecast.low} to {forecast.high} minutes"


def show_written(path: Path | str, kit: Kit, printing: PrintOptions) -> None:
    line = f"Wrote {path}: {counted(kit.sheets, f'{printing.paper.title()} sheet')}."
    if kit.to_cut:
        line += f" Cut {BOOK.listed(f'{_sheets(pages)} ({piece})' for piece, pages in kit.to_cut.items())}."
    if kit.on_labels:
        line += f" Print {_sheets(kit.on_labels)} on {printing.labels} labels."
    say(line)


def _sheets(pages: Sequence[int]) -> str:
    return f"{'sheets' if len(pages) > 1 else 'sheet'} {spans(pages, BOOK)}"


def show_table(heading: str, rows: Mapping[str, str]) -> None:
    if not rows:
        return
    typer.secho(heading, bold=True)
    width = min(100, shutil.get_terminal_size().columns)
    for name, text in rows.items():
        label = f"  {name:<21}"
        typer.echo(
            textwrap.fill(text, width, initial_indent=label, subsequent_indent=" " * len(label), break_on_hyphens=False)
        )
    typer.echo()


@contextmanager
def progress(status: str) -> Iterator[Callable[[str], None]]:
    """At a terminal, shows a status line once the work has run for a while. Gives a function that changes it."""
    statuses, done = [status], threading.Event()

    def tick() -> None:
        width = beats = 0
        while not done.wait(PROGRESS_TICK if beats else PROGRESS_DELAY):
            beats += 1
            line = statuses[-1] + "." * (beats % 4)
            width = max(width, len(line))
            typer.echo(f"\r{line:<{width}}", err=True, nl=False)
        if beats:
            typer.echo(f"\r{'':<{width}}\r", err=True, nl=False)

    ticker = threading.Thread(target=tick, daemon=True)
    if sys.stderr and sys.stderr.isatty():
        ticker.start()
    try:
        yield statuses.append
    finally:
        done.set()
        if ticker.is_alive():
            ticker.join()

"""Prints what a command made of the party: the game, how long it takes, and what was saved."""

from collections.abc import Sequence
from pathlib import Path

from printkit.api import Prepared, calendar_summary
from printkit.cli.terminal import ENGLISH_BOOK, show_line
from printkit.game.forecast import Forecast
from printkit.inputs.settings import as_options
from printkit.kit.options import PrintOptions
from printkit.kit.result import Kit
from printkit.party.budget import Kind
from printkit.party.plan import Plan
from printkit.party.schedule import Schedule
from printkit.words.blanks import with_full_stop
from printkit.words.value_text import budget_text, number_ranges_text


def count_of(count: int, noun: str) -> str:
    """Return a count with its English noun, such as "1 gift" or "2,000 gifts"."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def show_plan(plan: Plan | None) -> None:
    """Print the game in one line, how long it will take, and any ways to shorten it. None means no players yet."""
    if not plan:
        show_line("No players are counted yet. That is fine for an invitation.")
        return
    show_line(_describe_game(plan))
    schedule = plan.schedule
    if plan.forecast:
        label = "Estimate for the full game" if schedule.is_cut_short else "Estimate"
        show_line(f"{label}: {_describe_length(plan.forecast)}. {_describe_schedule(schedule)}".rstrip())
    if plan.suggestions:
        show_line(f"To fit {'the time' if schedule.slot_minutes else 'it into an hour'}, add one of these:")
    for suggestion in plan.suggestions:
        likely = "" if schedule.slot_minutes else f", most likely {suggestion.forecast.minutes}"
        show_line(f"  {' '.join(suggestion.options)}   ({_describe_length(suggestion.forecast)}{likely})")


def _describe_game(plan: Plan) -> str:
    """Return a line such as "Book Club: 12 players, 12 gifts, budget about $20, classic rules with dice-steal."."""
    party = plan.party
    players = count_of(plan.players, "player")
    parts = [f"{players} ({len(plan.names):,} named)" if plan.names else players]
    if plan.is_split:
        sizes = sorted({circle.players for circle in plan.circles})
        parts.append(f"{len(plan.circles)} circles of {'–'.join(map(str, sizes))}")
    parts.append(count_of(plan.gifts, "gift"))
    if party.budget.kind is not Kind.NONE:
        parts.append(f"budget {budget_text(party.budget, ENGLISH_BOOK, 'event.budget-in-passing')}")
    rules = f"{party.setup.preset} rules"
    # Each choice is named by its option's value, such as "dice-steal" or "freeze=2".
    changes = [as_options(choice.as_settings)[1] for choice in party.setup.choices if choice.setting != "circles"]
    parts.append(f"{rules} with {ENGLISH_BOOK.listed(dict.fromkeys(changes))}" if changes else rules)
    title = f"{party.event.title}: " if party.event.title else ""
    return f"{title}{', '.join(parts)}."


def _describe_length(forecast: Forecast) -> str:
    """Return the game's length as a phrase, such as "30 to 40 minutes"."""
    return "more than four hours" if forecast.capped else f"{forecast.low} to {forecast.high} minutes"


def _describe_schedule(schedule: Schedule) -> str:
    """Return a sentence on when to start, stop stealing and finish, or how long to allow, or "" if neither is known."""
    pile_only_minutes = schedule.pile_only_after
    if schedule.deadline and pile_only_minutes:
        if not schedule.start:
            return f"Pile only after {pile_only_minutes} minutes, finish after {schedule.finish_after}."
        pile_only = schedule.clock(pile_only_minutes)
        return with_full_stop(f"Start {schedule.start}, pile only {pile_only}, finish {schedule.finish}")
    if schedule.start and schedule.finish:
        return with_full_stop(f"Start {schedule.start}, finish {schedule.finish}")
    return f"Allow {schedule.needs_minutes} minutes." if schedule.needs_minutes else ""


def show_draw(prepared: Prepared) -> None:
    """Print that the draw fits the party, with the number of its last update. Print nothing if none was given."""
    if draw := prepared.printing.draw:
        since = f", as of update {draw.update}" if draw.update else ""
        show_line(f"The draw fits these people and rules{since}.")


def show_calendar_event(prepared: Prepared) -> None:
    """Print the day and times that guests' calendars will show. Print nothing if the party has no exact date."""
    when = calendar_summary(prepared.party, prepared.plan, ENGLISH_BOOK)
    if when:
        show_line(f"In guests' calendars: {when}")


def show_written_kit(path: Path | str, kit: Kit, printing: PrintOptions) -> None:
    """Print where a kit was saved, how many sheets it has, and which of them to cut or to print on labels."""
    line = f"Wrote {path}: {count_of(kit.sheets, f'{printing.paper.title()} sheet')}."
    if kit.to_cut:
        to_cut = [f"{_describe_sheets(pages)} ({piece})" for piece, pages in kit.to_cut.items()]
        line += f" Cut {ENGLISH_BOOK.listed(to_cut)}."
    if kit.on_labels:
        line += f" Print {_describe_sheets(kit.on_labels)} on {printing.labels} labels."
    show_line(line)


def _describe_sheets(page_numbers: Sequence[int]) -> str:
    """Return a phrase such as "sheet 4" or "sheets 5–6"."""
    return f"{'sheets' if len(page_numbers) > 1 else 'sheet'} {number_ranges_text(page_numbers, ENGLISH_BOOK)}"

"""Dates, times, budgets and runs of sheets, as a language writes them."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby

from printkit.languages import split_tag
from printkit.party.budget import Budget, Kind
from printkit.party.clock import Clock
from printkit.party.event import Day
from printkit.words.phrasebook import Phrasebook


def date_text(day: Day, book: Phrasebook) -> str:
    """Spell out a date that was understood, unless the host has spelled it out in this language already."""
    is_spelled_out = split_tag(book.tag)[0] in day.languages
    return book.formats.date(day.date) if day.date and not is_spelled_out else day.typed


def clock_text(clock: Clock | None, book: Phrasebook) -> str | None:
    """Writes a time in the host's own style, as far as this language has it: only German has an "Uhr"."""
    if not clock:
        return None
    return clock.written(book.grammar["clock_styles"].get(clock.style))


def budget_text(budget: Budget, book: Phrasebook, table: str = "event.budget") -> str:
    if budget.kind in (Kind.NONE, Kind.TEXT):
        return budget.typed if budget.kind is Kind.TEXT else ""
    low, high = budget.low, budget.high
    amounts = {"low": (low,), "high": (high,), "range": (low, high)}
    return book.say(f"{table}.{budget.kind}", {name: money(budget, book, *each) for name, each in amounts.items()})


def money(budget: Budget, book: Phrasebook, *amounts: Decimal | None) -> str:
    """A sign goes on the language's side of the amount. A word or a code that was typed after it stays there."""
    if not (figures := "–".join(book.formats.amount(amount) for amount in amounts if amount)):
        return ""
    (goes_first, gap), sign = book.formats.symbol_place(), budget.before
    if sign and goes_first:
        figures = sign + (gap or " " * (sign[-1].isalpha() or sign.endswith("."))) + figures
    elif sign:
        figures += gap + sign
    return f"{figures}{gap or ' '}{budget.after}" if budget.after else figures


def spans(numbers: Sequence[int], book: Phrasebook) -> str:
    """Writes numbers as runs, such as "3–5 and 9"."""
    runs = [[each for _, each in run] for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])]
    return book.listed((f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs), most=6)

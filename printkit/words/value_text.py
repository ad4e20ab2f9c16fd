"""Writes the party's own values as text in the kit's language: its dates, times and budget, and ranges of sheets."""

from collections.abc import Sequence
from decimal import Decimal

from printkit.languages import split_tag
from printkit.party.budget import Budget, Kind
from printkit.party.clock import Clock
from printkit.party.event import Day
from printkit.words.phrasebook import Phrasebook

MOST_RANGES_LISTED = 6


def date_text(day: Day, book: Phrasebook) -> str:
    """Return the date written out in full, or as typed if it wasn't understood or is in this language's words."""
    is_spelled_out = split_tag(book.tag)[0] in day.languages
    return book.formats.date(day.date) if day.date and not is_spelled_out else day.typed


def clock_text(clock: Clock | None, book: Phrasebook) -> str | None:
    """Return a time in the style that the host typed, if this language has that style, or None for no time.

    For example, "18:30 Uhr" keeps its "Uhr" only in German.
    """
    if not clock:
        return None
    return clock.written(book.grammar["clock_styles"].get(clock.style))


def budget_text(budget: Budget, book: Phrasebook, table: str = "event.budget") -> str:
    """Return the budget as a phrase from that table of sentences, such as "Up to $20", or "" if there is none."""
    if budget.kind is Kind.NONE:
        return ""
    if budget.kind is Kind.TEXT:
        return budget.typed
    amounts = {
        "low": money_text(budget, book, budget.low),
        "high": money_text(budget, book, budget.high),
        "range": money_text(budget, book, budget.low, budget.high),
    }
    return book.say(f"{table}.{budget.kind}", amounts)


def money_text(budget: Budget, book: Phrasebook, *amounts: Decimal | None) -> str:
    """Return one amount or a range in the budget's currency, such as "$20–30", or "" if there is no amount.

    A currency sign goes on the side that the language puts it. A word or code typed after the amount stays there.
    """
    text = "–".join(book.formats.amount(amount) for amount in amounts if amount)
    if not text:
        return ""
    sign_goes_first, gap = book.formats.currency_position()
    sign = budget.before
    if sign and sign_goes_first:
        needs_space = not gap and (sign[-1].isalpha() or sign.endswith("."))
        text = f"{sign}{' ' if needs_space else gap}{text}"
    elif sign:
        text = f"{text}{gap}{sign}"
    return f"{text}{gap or ' '}{budget.after}" if budget.after else text


def number_ranges_text(numbers: Sequence[int], book: Phrasebook) -> str:
    """Return ascending numbers with consecutive ones joined into ranges, such as "3–5 and 9"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and number == runs[-1][-1] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    ranges = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return book.listed(ranges, most=MOST_RANGES_LISTED)

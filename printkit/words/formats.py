"""Dates, budgets and runs of sheets, as a language writes them."""

import datetime
from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby

from printkit.party.budget import Budget, Kind
from printkit.words.phrasebook import Phrasebook


def date_text(date: datetime.date | str, book: Phrasebook) -> str:
    if isinstance(date, str):
        return date
    weekday, month = book.look_up("language.weekdays")[date.weekday()], book.look_up("language.months")[date.month - 1]
    return book.say("event.date", {"weekday": weekday, "month": month, "day": date.day, "year": date.year})


def budget_text(budget: Budget, book: Phrasebook, table: str = "event.budget") -> str:
    if budget.kind in (Kind.NONE, Kind.TEXT):
        return budget.typed if budget.kind is Kind.TEXT else ""
    low, high = budget.low, budget.high
    amounts = {"low": money(budget, low), "high": money(budget, high), "range": money(budget, low, high)}
    return book.say(f"{table}.{budget.kind}", amounts)


def money(budget: Budget, *amounts: Decimal | None) -> str:
    figures = "–".join(f"{amount:,.2f}".removesuffix(".00") for amount in amounts if amount)
    gap = " " if budget.before[-1:].isalpha() or budget.before.endswith(".") else ""
    return f"{budget.before}{gap}{figures} {budget.after}".strip()


def spans(numbers: Sequence[int], book: Phrasebook) -> str:
    """Such as "3–5 and 9"."""
    runs = [[each for _, each in run] for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])]
    return book.listed((f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs), most=6)

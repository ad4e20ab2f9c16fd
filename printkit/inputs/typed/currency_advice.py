"""Advises a host whose budget names no currency."""

from contextlib import suppress

from printkit.inputs.typed.budget import AMOUNT, read_budget
from printkit.languages import split_tag
from printkit.party.budget import Budget
from printkit.problems import BadValue, Report


def advise_on_currency(budget: Budget, language: str, hosts_region: str, report: Report) -> None:
    """If the budget is a bare amount, suggest the currency of the language's region, or else of the host's."""
    code, languages_region = split_tag(language)
    region = languages_region or hosts_region
    if budget.currency or not (budget.low or budget.high) or not region:
        return
    if mended := _with_usual_symbol(budget, code, region):
        report.advise("no-currency", "budget", "no-currency", {"budget": mended}, text=budget.typed, mended=mended)


def _with_usual_symbol(budget: Budget, language: str, region: str) -> str | None:
    """Return the budget as it was typed, with the region's currency added on the side where that language puts it.

    Returns None if the region has no currency, or if the result wouldn't parse as the same budget.
    """
    from babel import Locale, localedata  # slow to load, and most budgets have their currency
    from babel.numbers import get_currency_symbol, get_territory_currencies

    currencies = get_territory_currencies(region)
    if not currencies:
        return None
    locale = Locale(language, region if localedata.exists(f"{language}_{region}") else None)
    symbol_leads = locale.currency_formats["standard"].pattern.startswith("¤")
    typed, amounts = budget.typed, list(AMOUNT.finditer(budget.typed))
    first, last = amounts[0].start(), amounts[-1].end()
    # Our reader of budgets doesn't know every symbol, but it takes any currency's code.
    for symbol in (get_currency_symbol(currencies[0], locale), currencies[0]):
        if symbol_leads:
            gap = " " if symbol[-1].isalpha() else ""
            text = f"{typed[:first]}{symbol}{gap}{typed[first:]}"
        else:
            text = f"{typed[:last]} {symbol}{typed[last:]}"
        with suppress(BadValue):
            again = read_budget(text)
            if again.currency and (again.kind, again.low, again.high) == (budget.kind, budget.low, budget.high):
                return text
    return None

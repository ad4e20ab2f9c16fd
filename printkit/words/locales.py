"""What Babel knows of a language in a region: numbers, money, dates and lists.

Its data is slow to load, so each part of it is imported only once it is asked for.
"""

import datetime
import re
from collections.abc import Sequence
from decimal import Decimal, localcontext
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from babel import Locale

MOST_DIGITS = 200  # a problem may quote a number that is far too large
SYMBOL = "¤"  # in a pattern


def has_formats(language: str) -> bool:
    """Whether Babel's data for it is here. The page fetches that together with the language's catalogues."""
    from babel import localedata

    return Path(localedata.resolve_locale_filename(language)).exists()  # Babel's own `exists` remembers a no


class Formats:
    def __init__(self, language: str, region: str, lists_as_in: str | None) -> None:
        """`lists_as_in` is a region whose lists we follow everywhere."""
        self._language, self._region, self._lists_as_in = language, region, lists_as_in

    def figure(self, number: int) -> str:
        from babel.numbers import format_decimal

        with localcontext(prec=MOST_DIGITS):
            return format_decimal(number, locale=self._locale)

    def amount(self, amount: Decimal) -> str:
        """An amount of money, with cents only if it has some."""
        from babel.numbers import format_decimal

        return format_decimal(amount, "#,##0.00" if amount % 1 else "#,##0", self._locale)

    def symbol_place(self) -> tuple[bool, str]:
        """Whether a currency's symbol goes before the amount, and the space between them."""
        pattern = self._locale.currency_formats["standard"].pattern.partition(";")[0]
        return pattern.startswith(SYMBOL), "".join(re.findall(r"\s", pattern))

    def date(self, date: datetime.date) -> str:
        from babel.dates import format_date

        return format_date(date, "full", self._locale)

    def time(self, minute_of_day: int) -> str:
        from babel.dates import format_time

        return format_time(datetime.time(*divmod(minute_of_day, 60)), "short", locale=self._locale)

    def list(self, words: Sequence[str], style: Any) -> str:
        from babel.lists import format_list

        return format_list(words, style, self._list_locale if len(words) > 2 else self._locale)  # a pair has no comma

    def name(self) -> str:
        """The language's own for itself."""
        return self._locale.get_display_name() or self._language

    @cached_property
    def _locale(self) -> "Locale":
        return self._in(self._region)

    @cached_property
    def _list_locale(self) -> "Locale":
        return self._in(self._lists_as_in or self._region)

    def _in(self, region: str) -> "Locale":
        """The locale for a region. For one that Babel lacks, such as German in the US, it is the language's own."""
        from babel import Locale, localedata

        return Locale(self._language, region if region and localedata.exists(f"{self._language}_{region}") else None)

"""Formats numbers, money, dates, times and lists for a language and region, with Babel."""

import datetime
import re
from collections.abc import Sequence
from decimal import Decimal, localcontext
from functools import cached_property
from pathlib import Path
from typing import Any

from babel import Locale, localedata
from babel.dates import format_date, format_time
from babel.lists import format_list
from babel.numbers import format_decimal

MOST_DIGITS = 200  # A problem may quote a number that is far too large.
CURRENCY_PLACEHOLDER = "¤"  # This stands for the currency's symbol in Babel's patterns.


def has_formats(language: str) -> bool:
    """Return True if Babel's data for this language is present. The page downloads it only when it is needed."""
    # Babel's own `exists` caches a False, which would be wrong once the page has downloaded the data.
    return Path(localedata.resolve_locale_filename(language)).exists()


class LocaleFormats:
    """Writes values as one language does in one region. Babel's data is loaded when it is first used."""

    def __init__(self, language: str, region: str, lists_as_in: str | None) -> None:
        """`region` may be "". `lists_as_in` is a region whose way of joining lists is used in place of its own."""
        self._language, self._region, self._lists_as_in = language, region, lists_as_in

    def whole_number(self, number: int) -> str:
        """Return a number with its digits grouped, such as "2,000"."""
        with localcontext(prec=MOST_DIGITS):
            return format_decimal(number, locale=self._locale)

    def amount(self, amount: Decimal) -> str:
        """Return an amount of money with no currency, and with cents only if it has some: "20" or "15.50"."""
        return format_decimal(amount, "#,##0.00" if amount % 1 else "#,##0", self._locale)

    def currency_position(self) -> tuple[bool, str]:
        """Return whether a currency's symbol goes before the amount, and the space, if any, that goes between them."""
        pattern = self._locale.currency_formats["standard"].pattern.partition(";")[0]
        return pattern.startswith(CURRENCY_PLACEHOLDER), "".join(re.findall(r"\s", pattern))

    def date(self, date: datetime.date) -> str:
        """Return a date in full, such as "Friday, December 18, 2026"."""
        return format_date(date, "full", self._locale)

    def time(self, minute_of_day: int) -> str:
        """Return a time, given as minutes after midnight, in the region's short form, such as "7:30 PM"."""
        return format_time(datetime.time(*divmod(minute_of_day, 60)), "short", locale=self._locale)

    def join_list(self, words: Sequence[str], style: Any) -> str:
        """Return the words joined as "a, b and c". `style` is one of Babel's, such as "standard" or "or"."""
        has_commas = len(words) > 2
        return format_list(words, style, self._list_locale if has_commas else self._locale)

    def name(self) -> str:
        """Return the language's name in that language, with any region, such as "español (México)"."""
        return self._locale.get_display_name() or self._language

    @cached_property
    def _locale(self) -> Locale:
        """Babel's locale for this language and region."""
        return self._locale_for(self._region)

    @cached_property
    def _list_locale(self) -> Locale:
        """Babel's locale for joining lists of three or more."""
        return self._locale_for(self._lists_as_in or self._region)

    def _locale_for(self, region: str) -> Locale:
        """Return Babel's locale for this language in a region, or for the language alone if Babel lacks that pair."""
        is_known = region and localedata.exists(f"{self._language}_{region}")
        return Locale(self._language, region if is_known else None)

"""Tells a form's export that has been sorted with its latest answer first."""

import re

from printkit.inputs.guests.table import Table

STAMP = re.compile(r"(\d{1,4})[./-](\d\d?)[./-](\d{1,4})(?:[ ,T]+(\d\d?):(\d\d)(?::(\d\d))? ?([AaPp])?)?")


def is_newest_first(table: Table) -> bool:
    """Only if it falls in some way of reading its dates, and rises in none: 1/12 may come before 2/11 or after it."""
    column = next((cells for cells in table.columns if cells and all(map(STAMP.match, cells))), [])
    stamps = [stamp for cell in column if (stamp := STAMP.match(cell))]
    readings = [[_moment(stamp, day_first) for stamp in stamps] for day_first in (True, False)]
    rises = any(moments == sorted(moments) for moments in readings)
    return not rises and any(moments == sorted(moments, reverse=True) for moments in readings)


def _moment(stamp: re.Match[str], day_first: bool) -> tuple[int, ...]:
    first, second, third, hour, minute, seconds = (int(part or 0) for part in stamp.groups()[:6])
    day = (
        (first, second, third)
        if len(stamp[1]) == 4
        else (third, second, first)
        if day_first
        else (third, first, second)
    )
    return *day, hour % 12 + 12 * (stamp[7] in "Pp") if stamp[7] else hour, minute, seconds

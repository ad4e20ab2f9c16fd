"""Guest lists, read in four steps: decode, find the table, find the columns, read the answers.

A silent misread is the worst fault here. Whatever is skipped is reported, and an ambiguous file is refused.
"""

from collections.abc import Sequence

from printkit.inputs.files import decode
from printkit.inputs.guests.answers import who_is_going
from printkit.inputs.guests.columns import find_columns
from printkit.inputs.guests.table import table_in_text, table_in_workbook
from printkit.inputs.guests.vocabulary import plain
from printkit.inputs.guests.workbook import is_workbook, read_sheets
from printkit.problems import Report

MOST_MEGABYTES = 10


def read_guests(data: bytes, going: Sequence[str], report: Report) -> list[str]:
    """One entry for each row that is going, such as "Ana" or "Ben +1". A row with no name gives ""."""
    if is_workbook(data):
        table = table_in_workbook(read_sheets(data), report)
    else:
        table = table_in_text(decode(data, "guest list"))
    also_yes = frozenset(map(plain, going))
    return who_is_going(table, find_columns(table, also_yes), also_yes, report)

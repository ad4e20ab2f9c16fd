"""Reads a guest list in four steps: decode, find the table, find the columns, read the answers."""

from collections.abc import Callable, Sequence

from printkit.inputs.files import decode
from printkit.inputs.guests.answers import who_is_going
from printkit.inputs.guests.columns import find_columns
from printkit.inputs.guests.table import table_in_text, table_in_workbook
from printkit.inputs.guests.vocabulary import plain
from printkit.inputs.guests.workbook import Fault, Sheets, is_workbook
from printkit.problems import Report


def read_guests(
    data: bytes, going: Sequence[str], read_workbook: Callable[[bytes], Sheets | Fault], report: Report
) -> list[str]:
    """One entry for each row that is going, such as "Ana" or "Ben +1". A row with no name gives ""."""
    table = table_in_workbook(read_workbook(data), report) if is_workbook(data) else table_in_text(decode(data))
    also_yes = frozenset(map(plain, going))
    return who_is_going(table, find_columns(table, also_yes), going, report)

"""Writes a table as CSV, in which a spreadsheet takes no cell for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# A spreadsheet would take text that starts so for a formula. An apostrophe before it keeps it text.
FORMULA = r"(?='*[=+\-@＝＋－＠])"


def csv_text(rows: Iterable[Sequence[str]], separator: str = ",") -> str:
    """Return the rows as CSV, with a newline after each."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator="\n")
    writer.writerows([re.sub(f"^{FORMULA}", "'", cell) for cell in row] for row in rows)
    return text.getvalue()

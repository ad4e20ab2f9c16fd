"""Readies a note's lines: takes off their bullets, and joins to a name what stands below it."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from printkit.inputs.guests.account import Row
from printkit.inputs.guests.beside import BULLET, without_bullet
from printkit.inputs.guests.entries import is_divider
from printkit.inputs.guests.vocabulary import (
    LONGEST_PHRASE,
    MARKS,
    is_known_answer,
)
from printkit.inputs.people import EMAIL

BARE_NUMBER = re.compile(r"^#?\d{1,5}\s")


class Line(NamedTuple):
    row: Row
    text: str
    is_bulleted: bool
    follows_gap: bool


def with_what_stands_below(rows: Sequence[Row]) -> list[Row]:
    """Pasted from a page, each name may have its answer or its email on the next line. Those are joined to it."""
    texts = [row.cells[0] for row in rows]
    is_email = [bool(EMAIL.fullmatch(text)) for text in texts]
    is_answer = [not text.endswith(":") and _is_answer_alone(text) for text in texts]
    # A heading never ends a list, so an answer that does is below its name.
    below = [email or (answer and is_answer[-1]) for email, answer in zip(is_email, is_answer, strict=True)]
    names = len(rows) - sum(below)
    if not rows or below[0] or not 2 <= names < 2 * sum(this and not above for above, this in pairwise(below)):
        return list(rows)
    joined: list[Row] = []
    for row, is_below in zip(rows, below, strict=True):
        if is_below and len(joined[-1].cells[0]) < LONGEST_PHRASE:
            joined[-1] = Row(joined[-1].line, row.last_line, (f"{joined[-1].cells[0]} - {row.cells[0]}",))
        else:
            joined.append(row)
    return joined


def _is_answer_alone(text: str) -> bool:
    return is_known_answer(text) and not text.isdigit() and not is_divider(text)


def without_bullets(rows: Sequence[Row]) -> list[Line]:
    texts = [row.cells[0] for row in rows]
    if 2 * sum(bool(BARE_NUMBER.match(text)) for text in texts) > len(texts):  # or it is part of a name: 50 Cent
        texts = [BARE_NUMBER.sub("- ", text) for text in texts]
    # So is a symbol that starts every line, as in "@Ana" or "🎁 Ana".
    first = texts[-1][:1] if texts else ""
    is_symbol = first and unicodedata.category(first) in ("So", "Po") and first not in MARKS + '☐☒"'
    if is_symbol and 2 < sum(text.startswith(first) for text in texts) >= len(texts) - 1:
        texts = [re.sub(f"^{re.escape(first)}\ufe0f?", "- ", text) for text in texts]
    ends = [0, *(row.last_line for row in rows)]
    return [
        Line(row, without_bullet(text), bool(BULLET.match(text)), row.line > end + 1)
        for row, text, end in zip(rows, texts, ends, strict=False)
    ]

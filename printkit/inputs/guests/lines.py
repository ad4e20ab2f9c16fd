"""Readies a note's lines: parts its sentences, takes off bullets, and joins to a name what stands below it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from printkit.inputs.contacts import without_contacts
from printkit.inputs.guests.answer_words import MARKS, answer_in, is_known_answer
from printkit.inputs.guests.host_answers import LONGEST_PHRASE, UNTAUGHT
from printkit.inputs.guests.inline_answers import BULLET, split_answer, without_bullet
from printkit.inputs.guests.records import Doubt, Row, Why
from printkit.inputs.guests.run_on_names import label_of
from printkit.inputs.guests.skipped_lines import is_divider
from printkit.inputs.guests.vocabulary import is_abbreviation

BARE_NUMBER = re.compile(r"^#?\d{1,5}\s(?!\d)")
EMPHASIS = re.compile(r"(\*{1,3}|_{1,2})(?=\S)([^*_]+)\1(:?)")
SENTENCE_END = re.compile(r"([^\W\d]+)[.!]\s+|(?<=\w)[,;] but |[;/|] (?=[^\W\d][^:,;]{0,20}: )")


class Line(NamedTuple):
    row: Row
    text: str
    is_bulleted: bool
    follows_gap: bool
    is_emphasized: bool = False
    skip: Why | None = None  # these two are for what its place in the list shows
    doubt: Doubt | None = None


def in_sentences(rows: Sequence[Row]) -> Iterator[Row]:
    """Where one line says who is coming and who isn't, each sentence becomes a row."""
    for row in rows:
        text, start, parts = row.cells[0], 0, []
        for end in SENTENCE_END.finditer(text):
            if not end[1] or not (is_abbreviation(end[1]) or text[end.end()].islower()):
                parts.append(text[start : end.end() if end[1] else end.start()].strip())
                start = end.end()
        parts.append(text[start:])
        # "Ana - yes. See you there" is one answer. "Ana and Ben. Cho can't come" is not.
        says = list(map(_says_who, parts)) if len(parts) > 1 else []
        is_several = any(says[1:]) or (any(says) and not split_answer(text, UNTAUGHT)[1])
        yield from (row._replace(cells=(each,)) for each in parts) if is_several else [row]


def _says_who(sentence: str) -> bool:
    tail = sentence[-LONGEST_PHRASE:]
    return bool(answer_in(label_of(sentence)[0]) or (not answer_in(sentence) and split_answer(tail, UNTAUGHT)[1]))


def with_what_stands_below(rows: Sequence[Row]) -> list[Row]:
    """Pasted from a page, each name may have its answer, email or phone on the next line. Those are joined to it."""
    texts = [row.cells[0] for row in rows]
    is_contact = [not without_contacts(text) for text in texts]
    is_answer = [not text.endswith(":") and _is_answer_alone(text) for text in texts]
    # A heading never ends a list, so an answer that does is below its name.
    below = [contact or (answer and is_answer[-1]) for contact, answer in zip(is_contact, is_answer, strict=True)]
    names = len(rows) - sum(below)
    followed = sum(this and not above for above, this in pairwise(below))
    if not rows or below[0] or not 2 <= names < 2 * followed + (followed > 1 and any(is_contact)):
        return list(rows)
    joined: list[Row] = []
    for row, is_below in zip(rows, below, strict=True):
        if is_below and len(joined[-1].cells[0]) < LONGEST_PHRASE:
            joined[-1] = joined_rows(joined[-1], row)
        else:
            joined.append(row)
    return joined


def joined_rows(name: Row, below: Row) -> Row:
    return name._replace(last_line=below.last_line, cells=(f"{name.cells[0]} - {below.cells[0]}",))


def _is_answer_alone(text: str) -> bool:
    return is_known_answer(text) and not text.isdigit() and not is_divider(text)


def without_bullets(rows: Sequence[Row]) -> list[Line]:
    texts = [row.cells[0] for row in rows]
    if 2 * sum(bool(BARE_NUMBER.match(text)) for text in texts) > len(texts):  # or it is part of a name: 50 Cent
        texts = [BARE_NUMBER.sub("- ", text) for text in texts]
    # So is a symbol that starts every line, as in "🎁 Ana".
    first = texts[-1][:1] if texts else ""
    is_symbol = first and unicodedata.category(first) in ("So", "Po") and first not in MARKS + '☐☒"*@'
    if is_symbol and 2 < sum(text.startswith(first) for text in texts) >= len(texts) - 1:
        texts = [re.sub(f"^{re.escape(first)}\ufe0f?", "- ", text) for text in texts]
    # Emphasis sets a line apart only where most have none.
    emphasized = [bool(EMPHASIS.fullmatch(text)) for text in texts]
    is_usual = 2 * sum(emphasized) > len(texts)
    texts = [EMPHASIS.sub(r"\2\3", text) if re.match(r"(?:\S{1,4} )?[*_]\S", text) else text for text in texts]
    ends = [0, *(row.last_line for row in rows)]
    return [
        Line(row, without_bullet(text), bool(BULLET.match(text)), row.line > end + 1, stands_out and not is_usual)
        for row, text, end, stands_out in zip(rows, texts, ends, emphasized, strict=False)
    ]

"""Recognises the lines that are plainly nobody, such as dividers and totals, and makes their entries."""

import re

from printkit.inputs import contacts
from printkit.inputs.contacts import without_contacts
from printkit.inputs.guests.records import Entry, Row, Why
from printkit.inputs.guests.vocabulary import is_everyday_word, is_footer
from printkit.inputs.odd_names import is_count, is_sentence

LONGEST_TEXT = 200
EMAIL = re.compile(contacts.EMAIL)


def shown(text: str) -> str:
    """Fit for a message or a report."""
    return " ".join(without_contacts(text[: 5 * LONGEST_TEXT]).split())[:LONGEST_TEXT]


def skipped(row: Row, why: Why, text: str = "") -> Entry:
    return Entry(row, shown(text) if text else ", ".join(filter(None, map(shown, row.filled[:20]))), why)


def is_figures(cell: str) -> bool:
    """A number, date, time or phone number."""
    return bool(re.fullmatch(r"[\d\s.,:/()+#TZ-]+(?:[AaPp][Mm])?", cell)) and any(map(str.isdigit, cell))


def is_divider(text: str) -> bool:
    return bool(re.fullmatch(r"[-_=.*~—–|:+`#─━═\s]+|```\w*", text))


def may_name_someone(text: str) -> bool:
    """Whether it has a word that could be a name, and is no everyday one. "Ana’s" is only whose party it is."""
    words = re.findall(r"[^\W\d][\w'’]*", re.sub(r"https?://\S+|www\.\S+", "", text))
    # Any first word could be one, and so could any word in a script with no capitals.
    unlike_small_words = (word for at, word in enumerate(words) if not (at and word[0].islower()))
    return any(not is_everyday_word(word) and not word.endswith(("'s", "’s")) for word in unlike_small_words)


def why_nobody(text: str) -> Why | None:
    if is_divider(text):
        return Why.DIVIDER
    if is_figures(text):  # a time may stand between the names
        return Why.NOT_A_NAME if ":" in text else Why.TOTAL
    if is_footer(text):
        return Why.TOTAL
    return Why.NOT_A_NAME if is_count(text) or (is_sentence(text) and not may_name_someone(text)) else None

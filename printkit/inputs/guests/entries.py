"""Makes the entry for a guest, or for a line that is none."""

import re

from printkit.inputs.doubts import is_count, is_sentence
from printkit.inputs.guests.account import Entry, Row, Why
from printkit.inputs.guests.vocabulary import is_footer
from printkit.inputs.people import EMAIL, split_plus, without_email

LONGEST_TEXT = 200


def shown(text: str) -> str:
    return " ".join(without_email(text[: 5 * LONGEST_TEXT]).split())[:LONGEST_TEXT]


def skipped(row: Row, why: Why, text: str = "") -> Entry:
    return Entry(row, shown(text or ", ".join(row.filled)), why)


def is_figures(cell: str) -> bool:
    """A number, date, time or phone number."""
    return bool(re.fullmatch(r"[\d\s.,:/()+#TZ-]+(?:[AaPp][Mm])?", cell)) and any(map(str.isdigit, cell))


def is_divider(text: str) -> bool:
    return bool(re.fullmatch(r"[-_=.*~—–|:+`#─━═\s]+|```\w*", text))


def email_in(text: str) -> str:
    address = EMAIL.search(text) if "@" in text else None
    return address[0].strip("<>()[]") if address else ""


def guest(row: Row, text: str, typed: str, why: Why, answer: str = "", email: str = "") -> Entry:
    """`typed` stands where a name should. If it is plainly none, the entry is of a skipped line."""
    typed, plus = split_plus(" ".join(typed.split()))
    name, second_plus = split_plus(without_email(typed))
    name = name[1:-1] if email and re.fullmatch(r'"[^"]+"', name) else name
    email = (email or email_in(typed)).casefold()
    if is_divider(name):
        return skipped(row, Why.DIVIDER, text)
    if is_figures(name):  # a time stands between the lines of a chat
        return skipped(row, Why.NOT_A_NAME if ":" in name else Why.TOTAL, text)
    if is_footer(name):
        return skipped(row, Why.TOTAL, text)
    if why is not Why.SAID_YES and not email and (is_count(name) or is_sentence(name)):
        return skipped(row, Why.NOT_A_NAME, text)
    return Entry(row, shown(text), why, name, plus or second_plus or split_plus(answer)[1], answer, email)

"""Finds, by the shape of a note, the lines that look like names and aren't: labels, sign-offs and nested bullets."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from printkit.inputs.guests.answer_words import answer_in, is_absence
from printkit.inputs.guests.host_answers import plain
from printkit.inputs.guests.lines import Line, joined_rows
from printkit.inputs.guests.records import Doubt, Why
from printkit.inputs.guests.vocabulary import is_closing, is_greeting
from printkit.inputs.names import is_role

FEWEST_PAIRS = 3
LONGEST_SIGNATURE = 4  # lines, under a sign-off in words that we don't know


def with_labels_marked(lines: Sequence[Line]) -> list[Line]:
    """A page that lists people may put a role, their initials or one of a few labels by each."""
    texts = [line.text for line in lines]
    marked = [
        line._replace(skip=Why.NOT_A_NAME) if _is_initials(line.text, following) or _is_lone_role(line.text) else line
        for line, following in zip(lines, [*texts[1:], ""], strict=False)
    ]
    # Counting from the end leaves out any title.
    for last_label, last_name in ((-1, -2), (-2, -1)):
        pairs = len(lines) // 2
        labels, names = (list(range(len(lines) + last, -1, -2))[:pairs] for last in (last_label, last_name))
        if pairs >= FEWEST_PAIRS and (paired := _paired(marked, dict(zip(labels, names, strict=True)))):
            return paired
    return marked


def _paired(lines: Sequence[Line], name_of_label: Mapping[int, int]) -> list[Line] | None:
    labels = Counter(lines[at].text for at in name_of_label)
    names = [lines[at].text for at in name_of_label.values()]
    repeats = len(names) - len(labels)
    if any(lines[at].skip for at in name_of_label.values()) or len(set(names)) < len(names) - repeats // 2:
        return None
    if all(lines[label].text == lines[name].text for label, name in name_of_label.items()):  # a picture's caption
        return [line._replace(skip=Why.NOT_A_NAME) if at in name_of_label else line for at, line in enumerate(lines)]
    differ_in_shape = all(" " in name for name in names) and not any(" " in label for label in labels)
    has_role = any(lines[at].skip for at in name_of_label)
    if not repeats or not (differ_in_shape or has_role or (repeats > 1 and 2 * repeats >= len(names) - 1)):
        return None
    if any(answer_in(label) or is_absence(label) or label.islower() for label in labels):
        return _with_labels_as_remarks(lines, name_of_label)
    is_clear = differ_in_shape or has_role or max(labels.values()) >= FEWEST_PAIRS
    return [
        line
        if at not in name_of_label
        else line._replace(skip=Why.NOT_A_NAME)
        if is_clear
        else line._replace(doubt=Doubt.NOT_A_PERSON)
        for at, line in enumerate(lines)
    ]


def _with_labels_as_remarks(lines: Sequence[Line], name_of_label: Mapping[int, int]) -> list[Line] | None:
    """They may say who is coming. One that stands above its name is a heading, and is left to be read so."""
    if any(label < name for label, name in name_of_label.items()):
        return None
    joined = list(lines)
    for label, name in name_of_label.items():
        row = joined_rows(lines[name].row, lines[label].row)
        joined[name] = lines[name]._replace(row=row, text=f"{lines[name].text} - {lines[label].text}")
    return [line for at, line in enumerate(joined) if at not in name_of_label]


def _is_initials(text: str, name: str) -> bool:
    words = name.split()
    return len(words) > 1 and text == (words[0][0] + words[-1][0]).upper() and text.isupper()


def _is_lone_role(text: str) -> bool:
    """One "Guest" or "You" in a list is somebody."""
    return is_role(text) and (len(text) > len("Guest") or plain(text) in ("host", "admin", "owner"))


def with_sign_off_marked(lines: Sequence[Line]) -> list[Line]:
    """Whatever follows one is its signature, as far as a postscript."""
    commas_are_rare = sum(line.text.endswith(",") and not is_greeting(line.text) for line in lines) == 1
    for at, line in enumerate(lines):
        if at == 0 or (line.is_bulleted and line.text):
            continue
        rest = len(lines) - at - 1
        closing = re.split(r"[,!]", line.text)[0]
        is_known = (
            is_closing(closing) and (closing != line.text or line.follows_gap or " " in closing or rest == 1)
        ) or line.row.cells[0] == "--"
        is_shaped_so = (
            commas_are_rare and line.text.count(",") == 1 and line.text.endswith(",") and 0 < rest <= LONGEST_SIGNATURE
        )
        if is_known and rest < 3 * LONGEST_SIGNATURE and (line.follows_gap or rest <= LONGEST_SIGNATURE):
            return _signed(lines, at, is_sure=True)
        if rest < LONGEST_SIGNATURE and _is_signed_closing(line.text):
            return _signed(lines, at, is_sure=line.follows_gap)
        if is_shaped_so:
            return _signed(lines, at, is_sure=line.follows_gap or line.text.split()[-1].islower() > line.text.islower())
    return list(lines)


def _is_signed_closing(text: str) -> bool:
    """Such as "Saludos Carmen". "Best" is a first name too."""
    words = text.split()
    return 1 < len(words) < 6 and any(
        is_closing(" ".join(words[:at])) for at in range(1 + (words[0] == "Best"), len(words))
    )


def _signed(lines: Sequence[Line], start: int, is_sure: bool) -> list[Line]:
    def marked(line: Line) -> Line:
        if is_sure and not re.match(r"(?i)p\.? ?s\b", line.text):
            return line._replace(skip=Why.NOT_A_NAME)
        return line if is_sure else line._replace(doubt=Doubt.NOT_A_PERSON)

    return [*lines[:start], *map(marked, lines[start:])]


def with_odd_bullets_marked(lines: Sequence[Line], nested: frozenset[int]) -> list[Line]:
    """Of a bullet and those under it, either may be the guests. A last line unlike the rest may be a signature."""
    doubted = set()
    for above, line in pairwise(lines):
        is_under_heading = above.text.endswith(":") or answer_in(above.text)
        if (
            line.row.line in nested
            and (above.row.line in doubted or not is_under_heading)
            and (above.row.line not in nested or above.row.line in doubted)
        ):
            doubted.add(line.row.line)
            if not line.text.islower():
                doubted.add(above.row.line)
    if (
        len(lines) > 2
        and lines[-1].follows_gap
        and {each.is_bulleted for each in lines[1:-1]} == {not lines[-1].is_bulleted}
    ):
        doubted.add(lines[-1].row.line)
    return [line._replace(doubt=Doubt.NOT_A_PERSON) if line.row.line in doubted else line for line in lines]

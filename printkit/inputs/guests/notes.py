"""Reads a list that is no table: bullets, titles, headings such as "Maybe:", and names with answers beside them."""

import re
from collections.abc import Iterator, Sequence, Set

from printkit.inputs.doubts import is_sentence
from printkit.inputs.guests.account import Entry, Why
from printkit.inputs.guests.answers import Listed, answered
from printkit.inputs.guests.entries import is_divider, shown, skipped
from printkit.inputs.guests.lines import Line, with_what_stands_below, without_bullets
from printkit.inputs.guests.rows import SEPARATORS
from printkit.inputs.guests.runs import (
    OTHER_EMAIL_HEADERS,
    RECIPIENTS,
    is_broken_name,
    is_email_header,
    label_of,
    names_in_run,
    separator_in,
)
from printkit.inputs.guests.table import Note
from printkit.inputs.guests.vocabulary import (
    answer_in,
    is_about_attending,
    is_known_answer,
    is_name_heading,
    is_title,
    plain,
)
from printkit.inputs.guests.workbook import MOST_ROWS
from printkit.party.model import MOST_PLAYERS
from printkit.problems import BadValue, Report


def read_note(note: Note, also_yes: Set[str], everyone_plays: bool, report: Report) -> list[Entry]:
    if note.separator and sum(row.cells[0].count(note.separator) for row in note.rows) > MOST_ROWS:
        raise BadValue("too-many-names", most=MOST_PLAYERS)
    lines = without_bullets(note.rows if note.separator else with_what_stands_below(note.rows))
    found = list(_Reader(note, lines, also_yes, report).read())
    listed = [each for each in found if isinstance(each, Listed)]
    if listed and not (note.has_header or note.separator or listed[0].heading) and _stands_apart(listed[0], lines):
        raise BadValue("title-or-guest", text=shown(listed[0].typed))
    if nested := [shown(each.typed) for each in listed if each.row.line in note.nested]:
        report.warn("odd-name", "guests", "nested-bullets", names=nested)
    entries = iter(answered(listed, also_yes, everyone_plays, report))
    return [next(entries) if isinstance(each, Listed) else each for each in found]


def _bare(text: str) -> str:
    """A heading without its count and its marks."""
    return re.sub(r"\s?\(\d+\)|\s[-–]?\s?\d+$", "", text).strip("#*_=-–—:： \t")


def _stands_apart(first: Listed, lines: Sequence[Line]) -> bool:
    is_alone = len(lines) > 2 and first.row is lines[0].row and not lines[0].is_bulleted
    return is_alone and lines[1].follows_gap and not any(line.follows_gap for line in lines[2:])


class _Reader:
    """Goes down the lines, and keeps the heading that they stand under."""

    def __init__(self, note: Note, lines: Sequence[Line], also_yes: Set[str], report: Report) -> None:
        self.note, self.lines, self.also_yes, self.report = note, lines, also_yes, report
        self.is_bulleted = 2 * sum(line.is_bulleted for line in lines) > len(lines)
        self.is_in_capitals = 2 * sum(line.text.isupper() for line in lines) > len(lines)
        self.has_labels = any(label_of(line.text)[0] and not is_title(label_of(line.text)[0]) for line in lines[:100])
        self.has_full_names = all(" " in line.text or line.follows_gap for line in lines[1:])
        self.has_bare_headings = bool(lines) and is_about_attending(lines[0].text) and not lines[0].text.endswith(":")
        self.heading = ""
        self.has_begun = self.is_under_label = self.is_in_email = self.is_past_recipients = False
        self.carried = ""  # the start of a name that a line's end broke

    def read(self) -> Iterator[Entry | Listed]:
        for line, following in zip(self.lines, [*self.lines[1:], None], strict=False):
            label, rest = self._label(line.text)
            self.is_past_recipients |= self.is_in_email and line.follows_gap and not is_email_header(label)
            if line.follows_gap and self.is_under_label:  # which, unlike a heading, reaches no further than its block
                self.heading, self.is_under_label = "", False
            if why := self._reason_to_skip(line, following, label, rest):
                if why is Why.HEADING:
                    self.heading, self.is_under_label = _bare(line.text), False
                yield skipped(line.row, why)
                continue
            if label:
                self.is_in_email |= label.casefold() in RECIPIENTS
                self.heading = "" if label.casefold() in RECIPIENTS else label
                self.is_under_label = True
                yield skipped(line.row, Why.HEADING, label)
            self.has_begun = True
            names = self._names(line, following, rest, bool(label)) or [""]
            yield from (
                Listed(line.row, name, self.heading) if name else skipped(line.row, Why.DIVIDER) for name in names
            )

    def _label(self, text: str) -> tuple[str, str]:
        label, rest = ("", text) if self.note.has_header else label_of(text, bool(self.note.separator))
        # "Apologies: Mina" could be a name and a remark, unless it stands among other labelled lines.
        found = not label and self.has_labels and re.fullmatch(r"([^:]{1,40}): ([^a-z].*)", text)
        return (found[1], found[2]) if found and not answer_in(found[2]) else (label, rest)

    def _reason_to_skip(self, line: Line, following: Line | None, label: str, rest: str) -> Why | None:
        text = line.text
        if is_divider(text) or not text:
            return Why.DIVIDER
        if self.is_past_recipients:
            return Why.NOT_A_NAME
        if plain(label) in OTHER_EMAIL_HEADERS or (is_title(label) and not separator_in(rest) and not self.has_begun):
            return Why.TITLE
        if label:
            return None
        heading = _bare(text)
        is_marked = text.endswith((":", "：", ":**")) or bool(re.match(r"#+\s|\*\*.+\*\*$|[=-]{2}", text))
        if (
            (is_about_attending(heading) and (is_known_answer(heading) or not heading.istitle()))
            or plain(heading) in ("yes", "no", *self.also_yes)
            or (is_marked and (answer_in(heading) or self.has_begun or not is_title(heading)))
            or (following and self._looks_like_heading(line, following))
        ):
            return Why.HEADING
        is_above_bullets = self.is_bulleted and not line.is_bulleted
        is_title_like = not line.is_bulleted and "@" not in text and (is_title(text) or is_name_heading(text))
        first, *others = text.rstrip(SEPARATORS).split(self.note.separator or "\n")
        runs_on = others and not (is_title(first) or is_sentence(text))
        at_top = not (self.has_begun or self.note.has_header or runs_on)
        is_a_title = is_marked or plain(text) == "name" or (at_top and (is_above_bullets or is_title_like))
        return Why.TITLE if is_a_title else None

    def _looks_like_heading(self, line: Line, following: Line) -> bool:
        """With no colon, and in words that we don't know, a heading can still differ from the lines round it."""
        opens_block = line.follows_gap and self.has_begun and not following.follows_gap
        if self.is_bulleted:
            return opens_block and following.is_bulleted and not line.is_bulleted
        first, *rest = line.text.split()
        return opens_block and (
            (line.text.isupper() and len(line.text) > 3 and not self.is_in_capitals)
            or (first.istitle() and bool(rest) and all(map(str.islower, rest)) and "+" not in line.text)  # "Last year"
            or (not rest and self.has_full_names)
            or self.has_bare_headings
        )

    def _names(self, line: Line, following: Line | None, text: str, is_labelled: bool) -> list[str]:
        separator = (is_labelled and separator_in(text)) or self.note.separator
        names = names_in_run(text, separator) if separator else []
        if not separator or (is_sentence(text) and (len(names) < 3 or any(map(is_sentence, names)))):
            return [text.strip(SEPARATORS + " ")]
        if self.carried and names:
            names[0], self.carried = f"{self.carried} {names[0]}", ""
        if following and len(names) > 1 and not (text.endswith(separator) or following.follows_gap):
            self._mind_the_break(names, following, separator)
        return names

    def _mind_the_break(self, names: list[str], following: Line, separator: str) -> None:
        """Takes the last name off, to carry it over, if the line's end fell within it."""
        label, rest = self._label(following.text)
        below = names_in_run(rest, separator)
        if label or not below or self._reason_to_skip(following, None, label, rest):
            return
        if is_broken_name(names, below):
            self.carried = names.pop()
        elif "@" not in names[-1] and not (" " in names[-1] and " " in below[0]):
            self.report.warn("line-break", "guests", "unsure-break", above=shown(names[-1]), below=shown(below[0]))

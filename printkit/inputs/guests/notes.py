"""Reads a list that is no table: titles, headings such as "Maybe:", and names that stand alone or run on."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from printkit.inputs.contacts import without_contacts
from printkit.inputs.guests.answer_words import answer_in
from printkit.inputs.guests.headings import Headings, bare_heading
from printkit.inputs.guests.host_answers import LONGEST_PHRASE, UNTAUGHT, Answer, Taught
from printkit.inputs.guests.inline_answers import split_answer
from printkit.inputs.guests.lines import Line, in_sentences, with_what_stands_below, without_bullets
from printkit.inputs.guests.non_names import with_labels_marked, with_odd_bullets_marked, with_sign_off_marked
from printkit.inputs.guests.records import Doubt, Entry, Mention, Why
from printkit.inputs.guests.rows import SEPARATORS
from printkit.inputs.guests.run_on_names import (
    RECIPIENTS,
    has_and,
    is_broken_name,
    is_email_header,
    names_in_run,
    separator_in,
    without_full_stop,
)
from printkit.inputs.guests.skipped_lines import is_divider, shown, skipped
from printkit.inputs.guests.table import Note
from printkit.inputs.guests.vocabulary import is_title
from printkit.inputs.guests.workbook import MOST_ROWS
from printkit.inputs.odd_names import is_sentence
from printkit.party.model import MOST_PLAYERS
from printkit.problems import BadValue, Report


def read_note(note: Note, taught: Taught, report: Report) -> list[Entry | Mention]:
    if sum(row.cells[0].count(note.separator or ",") for row in note.rows) > MOST_ROWS * (1 if note.separator else 2):
        raise BadValue("too-many-names", most=MOST_PLAYERS)
    rows = list(in_sentences(note.rows))
    lines = with_sign_off_marked(without_bullets(rows if note.separator else with_what_stands_below(rows)))
    if not note.separator:
        lines = with_odd_bullets_marked(with_labels_marked(lines), note.nested)
    return list(_Reader(note, lines, taught, report).read())


class _Reader:
    """Goes down the lines, and keeps the heading that they stand under."""

    def __init__(self, note: Note, lines: Sequence[Line], taught: Taught, report: Report) -> None:
        self.note, self.lines, self.taught, self.report = note, lines, taught, report
        self.headings = Headings(note, lines, taught)
        self.heading = ""
        self.has_begun = self.is_under_label = self.is_in_email = self.is_in_body = False
        self.carried = ""  # the start of a name that a line's end broke
        self.unsure_break = ""  # the name that it would be, if it did

    def read(self) -> Iterator[Entry | Mention]:
        for at, line in enumerate(self.lines):
            label, rest = self.headings.label_of(line.text)
            self.is_in_body |= self.is_in_email and line.follows_gap and not is_email_header(label)
            if line.follows_gap and self.is_under_label:  # which, unlike a heading, reaches no further than its block
                self.heading, self.is_under_label = "", False
            if why := self._reason_to_skip(at):
                if why is Why.HEADING:
                    self.heading, self.is_under_label = bare_heading(line.text), False
                yield skipped(line.row, why, line.text)
                continue
            if label:
                is_recipients = label.casefold() in RECIPIENTS
                self.is_in_email |= is_recipients
                self.heading, self.is_under_label = "" if is_recipients and not self.body_is_a_list else label, True
                yield skipped(line.row, Why.HEADING, label)
            yield from self._mentions(at, rest, bool(label)) or [skipped(line.row, Why.DIVIDER)]
            self.has_begun = True

    @cached_property
    def body_is_a_list(self) -> bool:
        """Of an email. Then those whom the email went to may not be the players."""
        body = [line for line in self.lines if not (line.skip or "@" in line.text)]
        labels = (self.headings.label_of(line.text)[0] or line.text for line in body)
        return any(map(answer_in, labels)) or sum(line.text.istitle() and ":" not in line.text for line in body) > 2

    def _reason_to_skip(self, at: int) -> Why | None:
        line = self.lines[at]
        if is_divider(line.text) or not line.text:
            return Why.DIVIDER
        why = Why.NOT_A_NAME if self.is_in_body and not self.body_is_a_list else line.skip
        why = why or self.headings.kind_of(at, self.has_begun and not (self.is_in_body and not self.heading))
        return None if why is not Why.HEADING and self.taught.of(shown(line.text)) is Answer.YES else why

    def _mentions(self, at: int, text: str, is_labelled: bool) -> list[Entry | Mention]:
        line = self.lines[at]
        separator = self._separator(text, is_labelled)
        names, answer = self._run(text, separator) if separator else ([], None)
        if not answer and (not separator or (is_sentence(text) and (len(names) < 3 or any(map(is_sentence, names))))):
            names = [text.strip(SEPARATORS + " ")]
        if self.carried and names:
            names[0], self.carried = f"{self.carried} {names[0]}", ""
        doubt = Doubt.FIRST_LINE if self._may_be_title(at) and not is_labelled else line.doubt
        mentions = [Mention(line.row, name, answer, self.heading, doubt=doubt) for name in names if name]
        if self.unsure_break and mentions:
            mentions[0], self.unsure_break = mentions[0]._replace(doubt=Doubt.LINE_BREAK, subject=self.unsure_break), ""
        if len(mentions) > 1 and not answer and self.note.separator and not text.endswith((separator, ".")):
            self._mind_the_break(mentions, at + 1, separator)
        return [*mentions]

    def _separator(self, text: str, is_labelled: bool) -> str:
        """What parts its names, if it has several."""
        if separator := (is_labelled and separator_in(text)) or self.note.separator:
            return separator
        run, answer = self._with_answer(text)
        is_a_sentence_of_names = "," in text and text.endswith(".")
        is_run = (has_and(run) and (answer or is_labelled or is_a_sentence_of_names)) or (answer and run.count(",") > 1)
        return "," if is_run or len(re.findall(r"(?<!\S)[@＠][^\W\d]", text)) > 1 else ""

    def _with_answer(self, text: str) -> tuple[str, str]:
        start = max(0, len(text) - LONGEST_PHRASE)
        run, answer = split_answer(text[start:], UNTAUGHT)  # what the host has named may be one of the names
        return (text[:start] + run, without_full_stop(answer)) if answer else (text, "")

    def _run(self, text: str, separator: str) -> tuple[list[str], str | None]:
        """Its names, and any answer that is for them all. One in brackets, after a comma, is the last name's alone."""
        run, answer = self._with_answer(text)
        names = names_in_run(run, separator) if answer else []
        is_the_lasts = (text.rstrip(".").endswith(")") or not text.startswith(run)) and not (
            len(names) == 2 and has_and(run)
        )
        if not names or is_the_lasts or any(split_answer(name, self.taught)[1] for name in names):
            return names_in_run(text, separator), None
        return names, answer

    def _may_be_title(self, at: int) -> bool:
        """The first line, if it stands apart, or is the only one with a title's word."""
        if at or self.note.has_header or self.note.separator or len(self.lines) < 3 or self.lines[0].is_bulleted:
            return False
        first, second, *rest = self.lines
        stands_apart = second.follows_gap and not any(line.follows_gap for line in rest)
        has_signs = stands_apart or (is_title(first.text) and not is_title(second.text))
        return has_signs and without_contacts(first.text) == first.text and not self._with_answer(first.text)[1]

    def _mind_the_break(self, mentions: list[Mention], following: int, separator: str) -> None:
        """Takes the last name off, to carry it over, if the line's end fell within it."""
        if following == len(self.lines) or self.lines[following].follows_gap:
            return
        label, rest = self.headings.label_of(self.lines[following].text)
        above, below = [each.text for each in mentions], names_in_run(rest, separator)
        if label or not below or self.lines[following].skip or self.headings.kind_of(following, has_begun=True):
            return
        joined = shown(f"{above[-1]} {below[0]}")
        if is_broken_name(above, below) or self.taught.of(joined):
            self.carried = mentions.pop().text
        elif "@" in above[-1] or (" " in above[-1] and " " in below[0]) or is_sentence(rest):
            return
        elif any(" " in name for name in (*above, *below)):
            mentions[-1], self.unsure_break = mentions[-1]._replace(doubt=Doubt.LINE_BREAK, subject=joined), joined
        else:  # every other name is one word, so these two are as well
            self.report.warn("line-break", "guests", "unsure-break", above=shown(above[-1]), below=shown(below[0]))

"""Tells a note's titles and headings from its names."""

import re
from collections.abc import Sequence
from itertools import pairwise

from printkit.inputs.contacts import without_contacts
from printkit.inputs.guests.answer_words import answer_in, is_about_attending, is_absence, is_known_answer
from printkit.inputs.guests.heading_words import is_name_heading, may_mean_absent
from printkit.inputs.guests.host_answers import Answer, Taught, plain
from printkit.inputs.guests.inline_answers import BEFORE_A_REMARK, split_answer
from printkit.inputs.guests.lines import Line
from printkit.inputs.guests.records import Why
from printkit.inputs.guests.rows import SEPARATORS
from printkit.inputs.guests.run_on_names import OTHER_EMAIL_HEADERS, has_and, label_of, separator_in
from printkit.inputs.guests.skipped_lines import may_name_someone
from printkit.inputs.guests.table import Note
from printkit.inputs.guests.vocabulary import is_a_fact, is_greeting, is_title
from printkit.inputs.odd_names import TAG, is_sentence

COUNTED = re.compile(r"\D+\((\d{1,5})\):?")


def bare_heading(text: str) -> str:
    """Without its count and its marks."""
    return re.sub(r"\s?\(\d+\)|\s[-–·•]?\s?\d+$|^\d+\s", "", text).strip("#*_=-–—:： \t")


def _is_known_heading(text: str) -> bool:
    """With capitals, as a name such as Will Going has them, it must be known word for word."""
    return is_about_attending(text) and (is_known_answer(text) or not text.istitle())


class Headings:
    """What the note as a whole shows of how it writes one."""

    def __init__(self, note: Note, lines: Sequence[Line], taught: Taught) -> None:
        self.note, self.lines, self.taught = note, lines, taught
        texts = [line.text for line in lines]
        self.is_bulleted = 2 * sum(line.is_bulleted for line in lines) > len(lines)
        self.is_in_capitals = 2 * sum(map(str.isupper, texts)) > len(lines)
        self.has_labels = any(label_of(text)[0] and not is_title(label_of(text)[0]) for text in texts[:100])
        self.has_full_names = all(" " in line.text or line.follows_gap for line in lines[1:])
        self.has_remarks = sum(bool(BEFORE_A_REMARK.search(text)) for text in texts[:100]) > 1
        self.all_look_like_titles = len(texts) > 2 and all(map(is_title, texts[:2] + texts[-2:]))  # as dated lines do
        self.ends_in_answer = bool(texts) and is_known_answer(texts[-1])  # then answers stand below their names
        first = texts[0] if texts else ""
        has_blocks = len(lines) > 2 and not lines[1].follows_gap and any(line.follows_gap for line in lines[2:])
        is_taught = taught.of(first) is Answer.YES and has_blocks and first.isalpha() and texts.count(first) == 1
        self.has_bare_headings = (_is_known_heading(first) or is_taught) and not first.endswith(":")
        self.counted = self._counted()

    def label_of(self, text: str) -> tuple[str, str]:
        label, rest = ("", text) if self.note.has_header else label_of(text, bool(self.note.separator))
        found = not label and re.fullmatch(r"([^:]{1,40}): ([^a-z].*)", text)
        # "Apologies: Mina" could be a name and a remark, unless it stands among other labelled lines.
        is_label = found and (self.has_labels and not answer_in(found[2]))
        return (found[1], found[2]) if found and is_label else (label, rest)

    def kind_of(self, at: int, has_begun: bool) -> Why | None:
        """A heading, a title or neither. `has_begun` if there are names above it."""
        line, text = self.lines[at], without_contacts(self.lines[at].text)
        label, rest = self.label_of(line.text)
        is_aside = not has_begun or (self.is_bulleted and not line.is_bulleted)
        if plain(label) in OTHER_EMAIL_HEADERS or (is_aside and is_a_fact(text.partition(":")[0])):
            return Why.TITLE
        if label:
            is_names = separator_in(rest) or has_and(rest) or may_mean_absent(label)
            return Why.TITLE if is_title(label) and not (is_names or has_begun) else None
        heading = bare_heading(text)
        is_marked = line.is_emphasized or text.endswith((":", "：")) or bool(re.match(r"#+\s|[=-]{2}", text))
        is_known = _is_known_heading(heading) or is_absence(heading)
        if is_known or plain(heading) in ("yes", "no") or at in self.counted or self._stands_out(at, has_begun):
            return Why.HEADING
        if is_marked and (answer_in(heading, self.taught) or has_begun or not is_title(heading)):
            return Why.HEADING
        if is_marked or plain(text) == "name" or (not has_begun and self._is_title(at, text)):
            return Why.HEADING if may_mean_absent(heading) and plain(text) != "name" else Why.TITLE
        return None

    def _counted(self) -> set[int]:
        """Lines such as "Sales (3)", if each has just that many below it. Otherwise the numbers are ages."""
        counts = {at: int(found[1]) for at, line in enumerate(self.lines) if (found := COUNTED.fullmatch(line.text))}
        ends = [*counts, len(self.lines)]
        below = {at: sum(not line.skip for line in self.lines[at + 1 : end]) for at, end in pairwise(ends)}
        is_known = {at for at in counts if answer_in(bare_heading(self.lines[at].text))}
        return set(counts) if all(below[at] == counts[at] for at in counts.keys() - is_known) else set()

    def _stands_out(self, at: int, has_begun: bool) -> bool:
        """With no colon, and in words that we don't know, a heading can still differ from the lines round it."""
        line, following = self.lines[at], self.lines[at + 1 : at + 2]
        if at == 0:
            return self.has_bare_headings
        if not (following and line.follows_gap and has_begun) or following[0].follows_gap or following[0].skip:
            return False
        if self.is_bulleted:
            return following[0].is_bulleted and not line.is_bulleted
        if separator_in(line.text) or split_answer(line.text, self.taught)[1] or "@" in line.text:
            return False
        first, *rest = line.text.split()
        return (
            (line.text.isupper() and len(line.text) > 3 and not self.is_in_capitals)
            or (first.istitle() and bool(rest) and all(map(str.islower, rest)) and "+" not in line.text)  # "Last year"
            or (not rest and self.has_full_names)
            or self.has_bare_headings
        )

    def _is_title(self, at: int, text: str) -> bool:
        """For a line above the first name."""
        line = self.lines[at]
        first, *others = text.rstrip(SEPARATORS).split(self.note.separator or "\n")
        if self.note.has_header or line.is_bulleted or (others and not (is_title(first) or is_sentence(text))):
            return False
        name, answer = split_answer(text, self.taught)
        if answer and may_name_someone(name) and not is_title(name):
            return False
        if is_sentence(text) and not may_name_someone(text):
            return True
        # In "Ana - lunch only" and "Ana (Class of 2026)", it isn't the name that has a title's word.
        name, *remark = BEFORE_A_REMARK.split(re.sub(TAG, "", text), maxsplit=1)
        is_a_title = is_title(name if not remark or self.has_remarks or remark[0][:1].islower() else text)
        if is_sentence(text) and not is_greeting(text):
            return is_a_title and not may_name_someone(text.split()[0]) and not has_and(text)
        is_above_yes = at == 0 < len(self.lines) - 1 and answer_in(bare_heading(self.lines[1].text)) is Answer.YES
        is_hello = is_greeting(text) and text.endswith((",", "!"))
        has_signs = (is_a_title and not self.all_look_like_titles) or is_name_heading(text) or is_hello
        return self.is_bulleted or (text == line.text and (has_signs or (is_above_yes and not self.ends_in_answer)))

"""Takes the lines of a note apart: bullets, sentences, labels, names, and the details that stand under a name."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from printkit.inputs.guests.answer_words import answer_in, known_answer
from printkit.inputs.guests.name_shapes import ends_in_abbreviation, is_name, may_change_list, names_in_prose
from printkit.inputs.guests.people import read_people
from printkit.inputs.guests.records import Entry, Row, Why, shown
from printkit.inputs.guests.rows import check_head_count, is_divider, is_figures, is_total
from printkit.inputs.guests.words import EMOJI, has_phrase, is_phrase, normalize
from printkit.inputs.names import is_role

BULLET = re.compile(
    r"[-–—•·・◦▪●○>①-⑳]+\s*|[*+]\s+|o\t|[a-z][.)]\s+|\d\ufe0f?\u20e3\s*"
    r"|[#(]?\d{1,5}(?:\s?[.)-]+(?!\s?\d\d)\s*|\t+|\s(?=[A-Z])|$)"
)
SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[^\W\d_a-z]|[¡¿])|; (?=[\w ]{1,20}:)")
LABEL = re.compile(r"(.{1,120}?)(?:(?<!\d):(?!//)|:(?=\s|$)|：|( [-–—] ))\s*(.*)")
COUNT = re.compile(r"^\d+ | ?[(\[-] ?\d+[)\]]?$")  # as in "Going (3)"


@dataclass(slots=True)
class Line:
    """A line or a sentence. With a `label` and no `people` it is a heading, and with neither it is prose."""

    row: Row
    text: str
    is_bullet: bool
    follows_gap: bool
    label: str = ""
    people: list[Entry] = field(default_factory=list)
    skipped: Why | None = None
    may_be_guest: bool = False  # a heading that only its place sets apart from a name

    @property
    def is_lone_name(self) -> bool:
        return len(self.people) == 1 and not self.label and not self.people[0].remark and bool(self.people[0].name)

    def make_heading(self, may_be_guest: bool = False) -> None:
        self.label, self.people, self.may_be_guest = bare_label(self.text), [], may_be_guest


def parse_lines(rows: Sequence[Row], has_header: bool) -> list[Line]:
    """Parse each row into one Line, or into several if it holds several sentences."""
    bullets = [BULLET.match(row.cells[0]) for row in rows]
    texts = [row.cells[0][bullet.end() if bullet else 0 :] for row, bullet in zip(rows, bullets, strict=True)]
    surname_first = _are_surnames_first(texts, has_header)
    lines: list[Line] = []
    line_above = count = -1
    for row, bullet, text in zip(rows, bullets, _with_answers_set_off(texts), strict=True):
        sentences = _split_sentences(text)
        for sentence in sentences:
            line = Line(row, sentence, bool(bullet), follows_gap=row.line > line_above + 1)
            _parse(line, surname_first)
            if line.is_lone_name and (len(sentences) > 1 or sentence.endswith("!")):
                line.people = []
            lines.append(line)
            line_above, count = row.last_line, count + (len(line.people) or 1)
            check_head_count(count)
    _attach_details(lines)
    return lines


def bare_label(text: str) -> str:
    """Remove the marks and the count from a heading such as "## Going (3):"."""
    return COUNT.sub("", text.strip(" \t*_#=-:：")).strip(" \t*_:") or text


def _parse(line: Line, surname_first: bool) -> None:
    text = line.text
    if is_name(text) and not is_role(text):
        line.people = read_people(line.row, text)
    elif not text or is_divider(text):
        line.skipped = Why.DIVIDER if is_divider(line.row.cells[0]) else Why.NO_NAME
    elif is_total(text):
        line.skipped = Why.TOTAL
    elif text.rstrip("*_").endswith((":", "：")) or _is_known_heading(bare_label(text)):
        line.make_heading()
    else:
        line.people = read_people(line.row, text, surname_first)
        _split_label(line)
    # A mark before a run of names is the answer of them all.
    if len(line.people) > 1 and re.match(EMOJI, text) and not any(entry.remark for entry in line.people[1:]):
        line.people = [entry._replace(remark=line.people[0].remark) for entry in line.people]


def _is_known_heading(label: str) -> bool:
    words = re.sub(EMOJI, "", label).strip(" \ufe0f") or label
    is_known = known_answer(words) or is_phrase(words.rstrip("0123456789 "), "groups", "asides")
    return bool(is_known) and not is_name(label) and any(map(str.isalpha, words) if words != label else [True])


def _split_label(line: Line) -> None:
    """Read a line such as "Not coming: Mina, Lou". "Ana: salad" is left as a name and a remark."""
    if not (match := LABEL.fullmatch(line.text)) or (match[2] and len(line.people) > 1):
        return
    label, is_dash, rest = bare_label(match[1]), match[2], match[3].lstrip("*_ ")
    if is_phrase(label, "asides", "mail-fields"):
        line.people, line.skipped = [], None if names_in_prose(rest) and may_change_list(rest) else Why.TITLE
        return
    listed = read_people(line.row, rest)
    are_names = len(listed) > 1 and not rest.islower() and not any(has_phrase(one.name, "harmless") for one in listed)
    is_label = not line.people or is_phrase(label, "recipients") or (len(line.people) == 1 and line.people[0].questions)
    if listed and (are_names or (is_label and (not is_dash or answer_in(label)))):
        line.label, line.people = label, listed


def _split_sentences(text: str) -> list[str]:
    """Split a line at its sentence ends, unless they are within a remark, as in "Ed - yes! Bringing chili"."""
    first, *others = SENTENCE_END.split(text)
    if not others or text.count(" ") < 3 or is_name(re.split(r" [-–—(]|:", first + " ")[0]):
        return [text]
    sentences = [[first]]
    for part in others:
        before = sentences[-1][-1]
        if before.endswith(".") and ends_in_abbreviation(before):
            sentences[-1].append(part)
        else:
            sentences.append([part])
    return [" ".join(parts) for parts in sentences]


def _are_surnames_first(texts: list[str], has_header: bool) -> bool:
    """Return True if most lines are like "Ruiz, Ana", and a header or their order shows that each is one person."""
    pairs = [text.split(",") for text in texts if text.count(",") == 1]
    surnames = [normalize(surname) for surname, given in pairs if is_name(surname) and is_name(given.strip())]
    is_sorted = len(surnames) > 3 and surnames == sorted(surnames) and not all(" " in name for name in surnames)
    return 2 * len(surnames) > len(texts) and (has_header or is_sorted)


def _with_answers_set_off(texts: list[str]) -> list[str]:
    """Put a dash in "Mina No" if nearly every line ends in an answer, since alone that could be a surname."""
    ends = [text.rpartition(" ") for text in texts]
    answers = [
        known_answer(last) if name and is_phrase(last, "yes", "no", "also-names") else None for name, _, last in ends
    ]
    if (
        len(set(answers) - {None}) < 2
        or 5 * answers.count(None) > len(texts) + 1
        or len({last for *_, last in ends}) > 3 + answers.count(None) - 1
    ):
        return texts
    return [
        f"{name} - {last}" if answer and is_name(name) else text
        for text, answer, (name, _, last) in zip(texts, answers, ends, strict=True)
    ]


def _attach_details(lines: list[Line]) -> None:
    """Give each name the answer, contact or label on the line below it, if most names have one."""
    times_seen = Counter(line.text for line in lines)
    for above, line in pairwise(lines):
        if len(above.text) == 2 and above.text == "".join(
            word[0] for word in line.text.split()
        ):  # an avatar's initials
            above.people, above.label, above.skipped = [], "", Why.NOT_A_NAME
        if is_role(line.text) and (times_seen[line.text] > 1 or not is_phrase(line.text, "stand-ins")):
            line.people, line.skipped = [], Why.NOT_A_NAME
        elif is_role(line.text):
            line.people = read_people(line.row, line.text)
    pairs: list[tuple[Line, Line]] = []
    for above, line in pairwise(lines):
        is_label = not line.people or not line.people[0].name or (times_seen[line.text] > 1 and " " in above.text)
        is_free = not pairs or pairs[-1][1] is not above
        if is_label and is_free and above.is_lone_name and not line.follows_gap and not line.text.endswith(":"):
            pairs.append((above, line))
    details = {id(line) for _, line in pairs}
    names = [line for line in lines if line.people and id(line) not in details]
    starts_with_heading = any(line.label and answer_in(line.label) for line in lines[:2] if id(line) not in details)
    if len(pairs) < 2 or len(pairs) < 0.6 * len(names) or starts_with_heading:
        return
    for above, line in pairs:
        contact = line.people[0].contact if line.people else ""
        remark = "" if contact or line.skipped or line.text == above.text or is_figures(line.text) else line.text
        above.people = [above.people[0]._replace(contact=contact or above.people[0].contact, remark=shown(remark))]
        line.people, line.label, line.skipped = [], "", Why.NO_NAME if contact or answer_in(remark) else Why.NOT_A_NAME

"""Takes each line of a note apart: its bullet, its sentences, and the label and the names in each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from printkit.inputs.guests.answer_words import answer_in, exact_answer, is_filler
from printkit.inputs.guests.initials import Initials
from printkit.inputs.guests.name_shapes import ends_in_abbreviation, is_family, is_name, may_change_list, names_in_prose
from printkit.inputs.guests.people import read_people, read_plain_name
from printkit.inputs.guests.records import LONGEST_TEXT, Entry, Row, Why, excerpt
from printkit.inputs.guests.rows import check_head_count, is_divider, is_total
from printkit.inputs.guests.words import EMOJI, has_phrase, is_phrase, normalize

BULLET = re.compile(
    r"[-–—•·・◦▪▫■●○⁃‣➢→>①-⑳]+\s*|__+ |[*+]\s+|o\t|[a-z][.)]\s+|\d\ufe0f?\u20e3\s*"
    r"|[#(]?\d{1,5}(?:: |\s?[.)-]+(?!\s?\d\d)\s*|\t+|\s(?=[A-Z])|$)"  # a number, but not the start of a phone number
)
MOST_LEAD_IN_WORDS = 15
SLOT = re.compile(r"([^\W\d]+)\.? #?\d+[A-Z]?(?::| [-–—]) ")  # as in "Player 1: Ana" or "Apt 4B - Ana"
SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[^\W\d_a-z]|[¡¿])|; (?=[\w ]{1,20}:)")
LABEL = re.compile(r"(?P<label>.{1,120}?)(?:(?<!\d):(?!//)|:(?=\s|$)|：|(?P<dash> [-–—] ))\s*(?P<rest>.*)")
REACTION = re.compile(rf".+?(?P<end> (?P<verb>\w+ \w+) (?P<emoji>:[\w+-]+:|{EMOJI}))")  # as a chat's tooltip ends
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
        """True if the line is one name, with no label or remark."""
        return len(self.people) == 1 and not self.label and not self.people[0].remark and bool(self.people[0].name)

    def make_heading(self, may_be_guest: bool = False) -> None:
        """Turn the line into a heading for the names below it."""
        self.label, self.people, self.may_be_guest = _bare_label(self.text), [], may_be_guest

    def skip(self, why: Why) -> None:
        """Mark the line as neither names nor a heading, for this reason."""
        self.label, self.people, self.skipped = "", [], why


def parse_lines(rows: Sequence[Row], has_header: bool) -> list[Line]:
    """Parse each row into one Line, or into several if it holds several sentences."""
    texts = _without_quote_marks([row.cells[0] for row in rows])
    bullets = list(map(_bullet_of, texts))
    if bullets.count("") == len(bullets) - 1 and re.fullmatch(r"\d+ ", max(bullets)):  # as in "50 Cent"
        bullets = [""] * len(rows)
    texts = [text.removeprefix(bullet) for text, bullet in zip(texts, bullets, strict=True)]
    initials = Initials(texts)
    texts = _set_off_answers(list(map(initials.with_stops, texts)))
    texts, surname_first = _read_commas(_put_names_first(texts), has_header)
    lines: list[Line] = []
    head_count = 0
    for row, bullet, text in zip(rows, bullets, texts, strict=True):
        sentences = _split_sentences(text)
        for sentence in sentences:
            line = Line(row, sentence, bool(bullet), not lines or row.line > lines[-1].row.last_line + 1)
            _parse_line(line, surname_first)
            line.text = initials.without_stops(line.text)
            for entry in line.people:
                initials.restore(entry)
            if (len(sentences) > 1 or sentence.endswith("!")) and line.is_lone_name:  # such as "Exciting!"
                line.people = []
            lines.append(line)
            head_count += len(line.people) or 1
            check_head_count(head_count)
    return lines


def _bullet_of(text: str) -> str:
    """Return the bullet, the number or the numbered slot that a line starts with, or ""."""
    if (slot := SLOT.match(text)) and is_phrase(slot[1], "numbered-slots") and is_name(text[slot.end() :]):
        return slot[0]
    bullet = BULLET.match(text)
    return bullet[0] if bullet else ""


def _without_quote_marks(texts: list[str]) -> list[str]:
    """Remove the ">" from an email that is all quoted. Under a reply they stay, since the quote may be out of date."""
    unquoted = (text for text in texts if not text.startswith(">"))
    if not all(is_total(text) or is_phrase(text.partition(":")[0], "mail-fields", "recipients") for text in unquoted):
        return texts
    stripped = [text.removeprefix(">").lstrip() or ">" for text in texts]
    return stripped if len(list(filter(BULLET.match, stripped))) > 2 else texts  # the ">" may itself be the bullet


def _set_off_answers(texts: list[str]) -> list[str]:
    """Put a dash in "Mina No" if nearly every line ends in the same yes or no. Alone, that could be a surname."""
    ends = [text.rpartition(" ") for text in texts]
    answers = [last.casefold() for name, _, last in ends if name and is_phrase(last, "yes", "no") and is_name(name)]
    different = set(answers)
    if len(different) not in (2, 3) or len(answers) < max(len(texts) - 1, 0.8 * len(texts), len(different) + 1):
        return texts
    return [f"{name} - {last}" if last.casefold() in different else name + gap + last for name, gap, last in ends]


def _put_names_first(texts: list[str]) -> list[str]:
    """Turn "Salad: Ana" into "Ana - salad", if half of the lines like that have a dish or a task before a name."""
    matches = (LABEL.fullmatch(text) for text in texts if ":" in text or " - " in text or " – " in text)
    sign_ups = {match.string: match for match in matches if match and not answer_in(match["rest"])}
    dishes = {
        text for text, match in sign_ups.items() if has_phrase(match["label"], "harmless") and is_name(match["rest"])
    }
    if len(dishes) < max(2, len(sign_ups) / 2):
        return texts
    turned = {
        text: f"{match['rest']} - {match['label'].lower()}"
        for text, match in sign_ups.items()
        if match["rest"] and (text in dishes or not is_phrase(match["label"], "asides"))
    }
    return [turned.get(text, text) for text in texts]


def _read_commas(texts: list[str], has_header: bool) -> tuple[list[str], bool]:
    """Decide what the comma means, where most lines have just one.

    If it starts a remark, as in "Ana Ruiz, Sales", return the lines with a dash in its place. Also return whether it
    follows a surname, as in "Ruiz, Ana", which a header or alphabetical order shows.
    """
    split = (text.split(", ") for text in texts)
    pairs = [parts for parts in split if len(parts) == 2 and is_name(parts[0])]
    if 2 * len(pairs) <= len(texts):
        return texts, False
    firsts, seconds = [normalize(first) for first, _ in pairs], [second for _, second in pairs]
    are_whole_names = all(" " in first for first in firsts)
    seconds_repeat = len(set(seconds)) <= 0.8 * len(seconds)
    seconds_are_names = all(map(is_name, seconds))
    if len(pairs) > 2 and are_whole_names and (seconds_repeat or not seconds_are_names):
        return [text.replace(", ", " - ") for text in texts], False
    is_sorted = len(pairs) > 3 and firsts == sorted(firsts) and not are_whole_names
    return texts, has_header or (is_sorted and seconds_are_names)


def _split_sentences(text: str) -> list[str]:
    """Split a line at its sentence ends, unless they are within a remark, as in "Ed - yes! Bringing chili"."""
    if text.count(" ") < 3 or is_name(re.split(r" [-–—(]|:", text, maxsplit=1)[0]):
        return [text]
    sentences: list[list[str]] = []
    for part in SENTENCE_END.split(text):
        if sentences and sentences[-1][-1].endswith(".") and ends_in_abbreviation(sentences[-1][-1]):
            sentences[-1].append(part)
        else:
            sentences.append([part])
    return [" ".join(parts) for parts in sentences]


def _parse_line(line: Line, surname_first: bool) -> None:
    """Fill in a line's label and people from its text alone, or mark it as skipped."""
    text = line.text
    if entry := read_plain_name(line.row, text):
        line.people = [entry]
    elif not text or is_divider(text):
        line.skip(Why.DIVIDER if is_divider(line.row.cells[0]) else Why.NO_NAME)
    elif is_total(text):
        line.skip(Why.TOTAL)
    elif (text.rstrip("*_").endswith((":", "：")) and text.count(",") < 2) or _is_known_heading(_bare_label(text)):
        line.make_heading()
    else:
        line.people = read_people(line.row, text, surname_first)
        _split_label(line)


def _bare_label(text: str) -> str:
    """Remove the marks and the count from a heading such as "## Going (3):"."""
    return COUNT.sub("", text.strip(" \t*_#=-:：")).strip(" \t*_:") or text


def _is_known_heading(label: str) -> bool:
    """Return True if the text is an answer, a group or an aside, such as "Not coming", "Table 2" or "To do"."""
    words = re.sub(EMOJI, "", label).strip(" \ufe0f") or label
    is_known = exact_answer(words) or is_phrase(re.sub(r" #?\d+$", "", words), "groups", "asides")
    return bool(is_known) and not is_name(label)


def _split_label(line: Line) -> None:
    """Read a line such as "Not coming: Mina, Lou" as a label and names. "Ana: salad" stays a name and a remark."""
    match = LABEL.fullmatch(_with_colon(line.text))
    if not match or (match["dash"] and len(line.people) > 1):
        return
    label, rest = _bare_label(match["label"]), match["rest"].lstrip("*_ ")
    if is_phrase(label, "asides", "mail-fields"):
        line.people = []
        line.skipped = None if names_in_prose(rest) and may_change_list(rest) else Why.TITLE
        return
    is_label = not line.people or is_family(label) or is_phrase(label, "recipients") or match.string != line.text
    listed = read_people(line.row, rest) if is_label or (" " in rest and not rest.islower()) else []
    are_dishes = rest.islower() or any(has_phrase(entry.name, "harmless") for entry in listed)
    if (len(listed) > 1 and not are_dishes) or (listed and is_label and (not match["dash"] or answer_in(label))):
        line.label, line.people = label, listed
    elif is_phrase(label, "recipients") and rest.count("@") == 1 and has_phrase(excerpt(rest), "titles", "groups"):
        line.skip(Why.TITLE)  # a mailing list


def _with_colon(text: str) -> str:
    """Rewrite a line as "label: names" if it has a label with no colon. Otherwise return it as it is.

    Examples are "The Roes (Al, Bo)", "Al and Bo reacted with :gift:" and "So far we have Al, Bo and Cy".
    """
    family, _, members = text.partition(" (")
    if members and is_family(family):
        return f"{family}: {members.rstrip(')')}"
    if (reaction := REACTION.fullmatch(text[-LONGEST_TEXT:])) and is_phrase(reaction["verb"], "reacted"):
        return f"{reaction['verb']} {reaction['emoji'].strip(':')}: {text.removesuffix(reaction['end'])}"
    if "," not in text or ":" in text:
        return text
    words = text.split(" ")
    for cut in range(min(len(words) - 2, MOST_LEAD_IN_WORDS), 0, -1):
        lead_in = " ".join(words[:cut])
        if is_phrase(words[cut - 1], "lead-in-ends") and words[cut][:1].isupper():
            other_words = [word for word in normalize(lead_in).split() if not is_filler(word)]
            if all(is_phrase(word, "lead-in-ends", "lead-in-words", "verbs-of-coming") for word in other_words):
                return f"{lead_in}: {' '.join(words[cut:])}"
    return text

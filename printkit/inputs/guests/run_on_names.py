"""Names that run on, several to a line, as in a sentence or an email's To: line."""

import re

from printkit.inputs.glossaries import any_of
from printkit.inputs.guests.answer_words import MARKS, answer_in, is_about_attending, is_absence, is_known_answer
from printkit.inputs.guests.heading_words import is_name_heading
from printkit.inputs.guests.host_answers import plain
from printkit.inputs.guests.rows import GAP, WIDE_GAP
from printkit.inputs.guests.vocabulary import is_abbreviation, is_name_suffix, is_title

RUN_SEPARATORS = "|;；、，،,"  # the surest first: beside any of the others, a comma is within a name
RECIPIENTS, OTHER_EMAIL_HEADERS = (
    ("to", "cc", "bcc", "an", "à", "para"),
    ("from", "subject", "date", "sent", "reply to"),
)


def label_of(line: str, runs_on: bool = False) -> tuple[str, str]:
    """Gives "No" and "Mina, Lou" for "No: Mina, Lou". "Mina: no" has no label."""
    if (led := re.fullmatch(r"(.{2,30}?)\s[-–—]\s(.+)", line)) and is_known_answer(led[1]) and not answer_in(led[2]):
        return led[1], led[2]
    # As in "Vienen Lucía y Pau".
    led = re.fullmatch(r"([^\W\d]{3,}|N[oãa]o? [a-zà-ÿ]+) ([A-ZÀ-Þ].+)", line)
    if led and is_known_answer(led[1]) and is_about_attending(led[1]) and (runs_on or has_and(led[2])):
        return led[1], led[2]
    # One comma after a tick may be within a name: "✓ Hart, Ivo".
    if (led := re.fullmatch(rf"([{MARKS}])\ufe0f?\s*([^{MARKS}]+)", line)) and (runs_on or led[2].count(",") > 1):
        return led[1], led[2]
    found = re.fullmatch(r"([^:：,;、<\"]{1,40})(?::\s|：)(.+)", line)
    if not found or answer_in(found[2]):
        return "", line
    label, rest = found[1].strip("#*_- \t"), found[2].strip("* \t")
    counted = re.sub(r" ?\(\d+\)", "", label)
    is_known = (
        answer_in(counted) or is_absence(counted) or is_title(label) or is_name_heading(label) or is_email_header(label)
    )
    return (counted, rest) if is_known or (separator_in(rest) and not rest.islower()) else ("", line)


def is_email_header(label: str) -> bool:
    return label.casefold() in RECIPIENTS or plain(label) in OTHER_EMAIL_HEADERS


def separator_in(text: str) -> str:
    unquoted = re.sub(r'"[^"]*"|\([^()]*\)', "", text)
    is_tabbed = WIDE_GAP in text and not any(part.islower() for part in text.split(WIDE_GAP))
    return next((each for each in RUN_SEPARATORS if each in unquoted), GAP if is_tabbed else "")


def names_in_run(text: str, separator: str) -> list[str]:
    addresses = [each.strip(" ,;\t") for each in re.findall(r"[^>]++>?", text)]
    if separator == "," and len(addresses) > 1 and all(each.count(",") == 1 and "@" in each for each in addresses):
        return addresses  # each is "Hart, Ivo <ivo@example.org>"
    marks = "、，" if separator in "、，" else re.escape(separator)
    names: list[str] = []
    text = re.sub(r"(?<=[^\s,;]) +(?=[@＠][^\W\d])", f"{separator} ", re.sub(rf" {any_of('and')} (?=[@＠])", " ", text))
    for part in re.findall(rf'(?:"[^"]*+"|\([^()]*+\)|[^{marks}])++', text):
        if names and is_name_suffix(part):
            names[-1] += f",{part}"
        elif part.strip():
            names.append(part.strip())
    if names and not text.endswith(separator):
        last = without_full_stop(names.pop())
        names += filter(None, _parted(last, is_in_a_run=bool(names)))
    return [name.strip('"') if name.count('"') == 2 and name[0] == name[-1] else name for name in names]


def without_full_stop(text: str) -> str:
    word = re.search(r"([^\W\d]+)[.!。]$", text[-40:])
    return text[:-1] if word and not is_abbreviation(word[1]) else text


def has_and(text: str) -> bool:
    return len(_parted(text.rpartition(",")[2].strip(), is_in_a_run=True)) > 1


def _parted(last: str, is_in_a_run: bool) -> list[str]:
    """A one-letter "and" may be within a surname, as in José Ortega y Gasset, so it needs more to go on."""

    def parts(joiner: re.Match[str]) -> bool:
        before, after = last[: joiner.start()], last[joiner.end() :]
        return not joiner[1].isalpha() or len(joiner[1]) > 1 or (is_in_a_run and (" " in after or " " not in before))

    return re.sub(rf"(?:^|,? )({any_of('and')}) ", lambda each: "\n" if parts(each) else each[0], last).split("\n")


def is_broken_name(above: list[str], below: list[str]) -> bool:
    """Whether a line's end fell within a name, going by the other names on the two lines."""
    whole = [*above[:-1], *below[1:]]
    if whole and all("@" in name for name in whole):
        return "@" not in above[-1]
    return len(whole) > 1 and all(" " in name for name in whole) and not (" " in above[-1] or " " in below[0])

"""Reads a chat or an email thread. Speakers are found by shape: a time stamp, "Name:" or "wrote:"."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from printkit.inputs.guests.answer_words import Answer, answer_in, may_mean_absence, tells_of_absence
from printkit.inputs.guests.lines import BULLET
from printkit.inputs.guests.name_shapes import is_name, names_in_prose
from printkit.inputs.guests.note import read_note
from printkit.inputs.guests.people import MARKS, PLUS, read_people
from printkit.inputs.guests.records import Doubt, Entry, Row, Why, shown, skipped
from printkit.inputs.guests.remarks import WHY_BY_ANSWER, ask_about_second_thoughts, with_company
from printkit.inputs.guests.words import has_phrase, is_phrase
from printkit.inputs.names import is_role
from printkit.problems import Report

LONGEST_OPENING = 200  # characters of a line in which to look for a speaker
CLOCK = re.compile(r"(?<![\d:])\d{1,2}[:h]\d\d(?::\d\d)?(?:\s?[ap]\.? ?m\b\.?)?", re.IGNORECASE)
EMOJI_CODE = re.compile(r":[a-z_+-][a-z\d_+-]*:")  # as Slack copies an emoji


class Message(NamedTuple):
    speaker: Entry
    rows: list[Row]  # the one that names the speaker, and those below it
    lines: list[str]  # what they said

    @property
    def text(self) -> str:
        return "\n".join(filter(None, self.lines)).strip()


def find_messages(rows: Sequence[Row]) -> list[Message]:
    """Split the rows into messages, or return none if they aren't a chat."""
    texts = [row.cells[0].lstrip("> ") for row in rows]
    stamped = [
        _stamped_speaker(row, text, below) for row, text, below in zip(rows, texts, [*texts[1:], ""], strict=True)
    ]
    has_stamps = sum(map(bool, stamped)) > 1
    messages: list[Message] = []
    for row, text, opening in zip(rows, texts, stamped, strict=True):
        name, colon, said = text.partition(":")
        if not has_stamps:
            opening = _opening(row, name, said) if colon and not is_phrase(name, "recipients") else None
        if opening:
            messages.append(opening)
        elif messages:
            is_stamp = has_stamps and CLOCK.search(text[:40]) and not answer_in(text)
            is_label = is_role(text) and not is_phrase(text, "stand-ins")
            is_field = colon and is_phrase(name, "mail-fields", "recipients")
            messages[-1].rows.append(row)
            messages[-1].lines.append("" if is_stamp or is_label or is_field else text)
    said = [message.text for message in messages if message.text]
    replies = sum(bool(answer_in(text) or is_phrase(text, "echoes")) for text in said)
    # Without stamps, "Ana: yes" among bare names or under headings is a note.
    is_talk = 2 * replies >= len(said) and not any(
        is_name(line) or line.endswith(":")
        for message in messages
        for line in message.lines[1:]
        if not is_phrase(line, "echoes")
    )
    is_whole = bool(messages) and messages[0].rows[0].line <= rows[min(2, len(rows) - 1)].line and not is_name(texts[0])
    return messages if len(said) >= max(2, 0.7 * len(messages)) and (has_stamps or (is_talk and is_whole)) else []


def _opening(row: Row, name: str, said: str = "") -> Message | None:
    """Start a message, if `name` is a speaker's."""
    name = MARKS.sub("", EMOJI_CODE.sub("", name)).strip(" \t,-–—[(")
    people = read_people(row, name, surname_first=True) if 0 < len(name) < LONGEST_OPENING else []
    is_speaker = len(people) == 1 and not people[0].questions and not is_phrase(name, "mail-fields")
    return Message(people[0]._replace(remark=""), [row], [said.strip()]) if is_speaker else None


def _stamped_speaker(row: Row, text: str, below: str) -> Message | None:
    """Start a message if this line has a name with a time beside it or below it, or opens an email."""
    start = text[:LONGEST_OPENING]
    label, colon, rest = start.partition(":")
    if colon and is_phrase(label, "senders"):
        return _opening(row, rest)
    if colon and has_phrase(start, "wrote") and start.endswith(":"):
        after_date = re.split(r"\d(?:\s?[AaPp]\.? ?[Mm]\.?)?[,)]? (?=[^\d<]+(?:<|$))", start)[-1]
        words = [
            word
            for word in after_date.rstrip(" :").split()
            if not is_phrase(word, "around-a-sender") or word.endswith(".")
        ]
        return _opening(row, " ".join(words).replace("(<", "<").replace(">)", ">"))
    if not colon or not (clock := CLOCK.search(start)):
        is_over_stamp = (
            ":" in below and CLOCK.search(below[:40]) and len(below) < 40 and not _stamped_speaker(row, below, "")
        )
        return _opening(row, start) if is_over_stamp and ": " not in EMOJI_CODE.sub("", below) else None
    before, after = start[: clock.start()], text[clock.end() :]
    # The date may stand on either side of the time, and a name never starts with a figure.
    name, colon, said = re.sub(r"^(?:, ?[\d./-]+)?[\])]?\s*(?:[-–—]\s)?", "", after).partition(":")
    if name.strip():
        words = name.split()
        if words[1:] and is_phrase(words[0], "senders"):  # as in "From Ana to Everyone"
            ends = [place for place, word in enumerate(words) if word.islower() and is_phrase(word, "recipients")]
            name = " ".join(words[1 : ends[0] if ends else None])
        is_date = before.startswith("[") or not re.search(r"[^\W\d]{4}|:", before) or colon
        if is_date and (opening := _opening(row, name, said)):
            return opening
        return None
    words = re.split(r"\t|\s[—–-]\s|, (?=[\[\d])|[\[(]|\d", before)[0].split()
    while words and is_phrase(words[-1].strip(","), "days", "before-a-time") and len(words) > 1:
        words.pop()
    return None if words and is_phrase(words[0], "days") else _opening(row, " ".join(words), said)


def read_chat(rows: Sequence[Row], messages: list[Message], report: Report) -> list[Entry]:
    """Return an entry for each speaker, with their last known answer, and skip every other line."""
    entries: list[Entry] = []
    # Where a numbered list is passed round, its last copy is the whole list.
    lists = [place for place, message in enumerate(messages) if sum(map(_is_list_item, message.lines)) > 2]
    if lists:
        first, *others = messages[lists[-1]].rows
        opening = [first._replace(cells=(said,)) for said in messages[lists[-1]].lines[:1] if said]
        entries = read_note([*opening, *others], report)
        messages = [
            message
            for message in messages[lists[-1] + 1 :]
            if answer_in(message.text) or tells_of_absence(message.text)
        ]
    answers = defaultdict(list)
    answer = None
    for message in messages:
        answer = _answer_of(message, answer)
        answers[message.speaker.name or message.speaker.contact].append((message, answer))
    speakers = [entry for replies in answers.values() for entry in _read_speaker(replies)]
    entries += [entry.asking(Doubt.REMARK, evidence=entry.answer) if lists else entry for entry in speakers]
    about_others = [
        message.text
        for message in messages
        if tells_of_absence(message.text) and not answer_in(message.text) and names_in_prose(message.text)
    ]
    lines_read = {entry.row.line for entry in entries}
    others_skipped = [skipped(row, Why.MESSAGE) for row in rows if row.line not in lines_read]
    return ask_about_second_thoughts(entries, about_others) + others_skipped


def _is_list_item(text: str) -> bool:
    bullet = BULLET.match(text)
    return bullet is not None and is_name(text[bullet.end() :].strip())


def _answer_of(message: Message, answer_before: Answer | None) -> Answer | None:
    """Return a message's answer. "Me too" after a yes is a yes, and after a no it could be either."""
    text = EMOJI_CODE.sub(lambda code: f", {code[0].strip(':').replace('_', ' ')}", message.text).strip(", ")
    if is_phrase(text, "raised-hands"):
        return Answer.YES
    is_echo = is_phrase(re.split(r"[,.!\n]", MARKS.sub("", text))[0], "echoes") and not may_mean_absence(text)
    return Answer.YES if is_echo and answer_before is Answer.YES else answer_in(PLUS.sub("", text))


def _read_speaker(replies: list[tuple[Message, Answer | None]]) -> list[Entry]:
    known = [place for place, (_, answer) in enumerate(replies) if answer]
    message, answer = replies[known[-1] if known else 0]
    said = shown(message.text)
    entry = message.speaker._replace(answer=said)
    if answer is None:
        asked = entry._replace(why=Why.UNKNOWN_ANSWER).asking(Doubt.ANSWER, said, not tells_of_absence(said))
        return (
            with_company(asked, said)
            if has_phrase(said, "and") and has_phrase(said, "verbs-of-coming") and "?" not in said
            else [asked]
        )
    entry = entry._replace(why=WHY_BY_ANSWER[answer])
    # A bare yes or no after another answer may be a reply to some other question.
    if len({answer for _, answer in replies if answer}) > 1 and is_phrase(said, "yes", "no") and answer is Answer.NO:
        return [entry.asking(Doubt.TWO_ANSWERS, probably_plays=True)]
    if answer is Answer.NO:
        return [entry]
    for later, _ in replies[known[-1] + 1 :]:
        if tells_of_absence(later.text):
            return [entry.asking(Doubt.SECOND_THOUGHT, evidence=shown(later.text))]
    if not is_phrase(said, "raised-hands") and (plus := PLUS.search(said)):
        return [entry._replace(guest=entry.guest._replace(plus=int(plus[1] or plus[2])))]
    return with_company(entry, shown(message.text.partition("\n")[0]))

"""Reads a chat or an email thread. Speakers are found by shape: a time stamp, "Name:" or "wrote:"."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from printkit.inputs.guests.answer_words import Answer, answer_in, may_mean_absence, tells_of_absence
from printkit.inputs.guests.lines import BULLET
from printkit.inputs.guests.name_shapes import is_name, names_in_prose
from printkit.inputs.guests.note import read_note
from printkit.inputs.guests.people import MARKS, PLUS, plus_in, read_people
from printkit.inputs.guests.records import Doubt, Entry, Row, Why, shown, skipped
from printkit.inputs.guests.remarks import WHY_BY_ANSWER, ask_about_second_thoughts, with_company
from printkit.inputs.guests.words import has_phrase, is_phrase
from printkit.inputs.names import is_role
from printkit.problems import Report

LONGEST_OPENING = 200  # characters of a line in which to look for a speaker
LONGEST_STAMP = 40
CLOCK = re.compile(r"(?<![\d:])\d{1,2}[:h]\d\d(?::\d\d)?(?:\s?[ap]\.? ?m\b\.?)?", re.IGNORECASE)
START_OF_STAMP = re.compile(r"\t|\s[—–-]\s|[\[(\d]")
END_OF_STAMP = re.compile(r"^(?:, ?[\d./-]+)?[\])]?\s*(?:[-–—]\s)?")  # the date may follow the time
END_OF_DATE = re.compile(r"\d(?:\s?[AaPp]\.? ?[Mm]\.?)?[,)]? (?=[^\d<]+(?:<|$))")  # in "On ... 9:12 AM Ana wrote:"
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
    openings = [_stamped_opening(*line) for line in zip(rows, texts, [*texts[1:], ""], strict=False)]
    is_one_list = bool(openings and openings[0] and openings[0].text) and _holds_list(texts)
    has_stamps = is_one_list or sum(map(bool, openings)) > 1
    if not has_stamps:
        parts = (text.partition(":") for text in texts)
        openings = [
            _opening(row, name, said) if colon else None for row, (name, colon, said) in zip(rows, parts, strict=True)
        ]
    messages: list[Message] = []
    for row, text, opening in zip(rows, texts, openings, strict=True):
        if opening:
            messages.append(opening)
        elif messages:
            messages[-1].rows.append(row)
            messages[-1].lines.append(text if _is_speech(text) else "")
    said = [message.text for message in messages if message.text]
    if len(said) < max(2, 0.7 * len(messages)) and not is_one_list:
        return []
    # Without stamps, "Ana: yes" among bare names or under headings is a note.
    replies = sum(bool(answer_in(text) or is_phrase(text, "echoes", "raised-hands")) for text in said)
    others = [text for text, opening in zip(texts, openings, strict=True) if not opening]
    is_talk = (
        2 * replies >= len(said) and any(openings[:3]) and not any(is_name(text) or ":" in text for text in others)
    )
    return messages if has_stamps or is_talk else []


def _is_speech(text: str) -> bool:
    """Return False for what a program puts under a speaker's name: a time, a role, or a field of an email."""
    is_stamp = CLOCK.search(text[:LONGEST_STAMP]) and not answer_in(text)
    is_field = ":" in text and is_phrase(text.partition(":")[0], "mail-fields", "recipients")
    return not (is_stamp or is_field or (is_role(text) and not is_phrase(text, "stand-ins")))


def _opening(row: Row, name: str, said: str = "") -> Message | None:
    """Start a message, if `name` is a speaker's."""
    name = MARKS.sub("", EMOJI_CODE.sub("", name[:LONGEST_OPENING])).strip(" \t,-–—[(")
    people = read_people(row, name, surname_first=True)
    is_speaker = len(people) == 1 and not people[0].questions and not is_phrase(name, "mail-fields", "recipients")
    return Message(people[0]._replace(remark=""), [row], [said.strip()]) if is_speaker else None


def _stamped_opening(row: Row, text: str, below: str) -> Message | None:
    """Start a message if this line opens an email, or has a name with a time beside it or below it."""
    start = text[:LONGEST_OPENING]
    label, colon, rest = start.partition(":")
    if colon and is_phrase(label, "senders"):
        return _opening(row, rest)
    if start.endswith(":") and has_phrase(start, "wrote"):
        words = END_OF_DATE.split(start)[-1].rstrip(" :").split()
        sender = [word for word in words if not is_phrase(word, "around-a-sender") or word.endswith(".")]
        return _opening(row, " ".join(sender).replace("(<", "<").replace(">)", ">"))
    if clock := CLOCK.search(start):
        return _opening_beside_time(row, start[: clock.start()], text[clock.end() :])
    is_over_time = len(below) < LONGEST_STAMP and CLOCK.search(below) and ": " not in EMOJI_CODE.sub("", below)
    return _opening(row, start) if is_over_time and not _stamped_opening(row, below, "") else None


def _opening_beside_time(row: Row, before: str, after: str) -> Message | None:
    """Start a message from the text before a time and the text after it. The name may be in either."""
    name, colon, said = END_OF_STAMP.sub("", after).partition(":")
    if words := name.split():
        if is_phrase(words[0], "senders"):  # as in "From Ana to Everyone"
            words = list(takewhile(lambda word: not (word.islower() and is_phrase(word, "recipients")), words[1:]))
        follows_date = colon or before.startswith("[") or not re.search(r"[^\W\d]{4}|:", before)
        return _opening(row, " ".join(words), said) if follows_date else None
    words = START_OF_STAMP.split(before)[0].split()
    while words and is_phrase(words[-1].strip(","), "days", "before-a-time") and not is_phrase(words[-1], "lone-names"):
        words.pop()
    return _opening(row, " ".join(words), said)


def read_chat(rows: Sequence[Row], messages: Sequence[Message], report: Report) -> list[Entry]:
    """Return an entry for each speaker, with their last known answer, and skip every other line."""
    listed: list[Entry] = []
    # Where a numbered list is passed round, its last copy is the whole list, and a later reply is a question.
    if copies := [place for place, message in enumerate(messages) if _holds_list(message.lines)]:
        copy, *later = messages[copies[-1] :]
        lines = [row._replace(cells=(line,)) for row, line in zip(copy.rows, copy.lines, strict=True) if line]
        listed = read_note(lines, report)
        messages = [message for message in later if answer_in(message.text) or tells_of_absence(message.text)]
    replies = defaultdict(list)
    answer = None
    for message in messages:
        answer = _answer_of(message, answer)
        replies[message.speaker.name or message.speaker.contact].append((message, answer))
    speakers = [entry for own in replies.values() for entry in _read_speaker(own)]
    if listed:
        speakers = [entry.asking(Doubt.REMARK, evidence=entry.answer) if entry.players else entry for entry in speakers]
    entries = ask_about_second_thoughts(
        listed + speakers, [message.text for message in messages if _is_about_another(message.text)]
    )
    lines_read = {entry.row.line for entry in entries}
    return entries + [skipped(row, Why.MESSAGE) for row in rows if row.line not in lines_read]


def _holds_list(lines: Sequence[str]) -> bool:
    """Return True if three or more lines are names with bullets or numbers."""
    items = (line[bullet.end() :].strip() for line in lines if (bullet := BULLET.match(line)))
    return sum(map(is_name, items)) > 2


def _is_about_another(text: str) -> bool:
    """Return True for a message such as "Tom can't come, sorry"."""
    return tells_of_absence(text) and text.startswith(tuple(f"{name} " for name in names_in_prose(text)))


def _answer_of(message: Message, answer_before: Answer | None) -> Answer | None:
    """Return a message's answer. "Me too" after a yes is a yes, and after a no it could be either."""
    text = EMOJI_CODE.sub(lambda code: f", {code[0].strip(':').replace('_', ' ')}", message.text).strip(", ")
    question, _, reply = text.rpartition("? ")  # a speaker may answer their own question
    if is_phrase(reply, "raised-hands") and not may_mean_absence(question):
        return Answer.YES
    if _is_about_another(text):
        return None
    is_echo = is_phrase(re.split(r"[,.!\n]", MARKS.sub("", text))[0], "echoes") and not may_mean_absence(text)
    return Answer.YES if is_echo and answer_before is Answer.YES else answer_in(PLUS.sub("", text))


def _read_speaker(replies: list[tuple[Message, Answer | None]]) -> list[Entry]:
    """Return a speaker's entry from all their messages, and one for anyone whom they may bring."""
    known = [place for place, (_, answer) in enumerate(replies) if answer]
    message, answer = replies[known[-1] if known else 0]
    said = shown(message.text)
    entry = message.speaker._replace(answer=said, why=WHY_BY_ANSWER[answer] if answer else Why.UNKNOWN_ANSWER)
    if answer is None:
        entry = entry.asking(Doubt.ANSWER, said, not tells_of_absence(said))
        return with_company(entry, said) if has_phrase(said, "and") and "?" not in said else [entry]
    # After the other answer, a bare no or a thumb may be a reply to something else.
    is_slight = is_phrase(said, "no") or not any(map(str.isalpha, said)) or has_phrase(said, "everyone-addressed")
    if is_slight and any(replies[place][1] is not answer for place in known):
        return [entry.asking(Doubt.TWO_ANSWERS, probably_plays=answer is Answer.NO)]
    if answer is Answer.NO:
        return [entry]
    for later, _ in replies[known[-1] + 1 :]:
        if tells_of_absence(later.text):
            return [entry.asking(Doubt.SECOND_THOUGHT, evidence=shown(later.text))]
    if not is_phrase(said, "raised-hands") and (plus := plus_in(said)):
        return [entry._replace(guest=entry.guest._replace(plus=plus))]
    return with_company(entry, shown(message.text.partition("\n")[0]))

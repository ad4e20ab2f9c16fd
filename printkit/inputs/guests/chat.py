"""Reads a chat or an email thread. Speakers are found by shape: a time stamp, "Name:" or "wrote:"."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from printkit.inputs.guests.answer_words import NO, YES, answer_in, may_mean_absence, tells_of_absence
from printkit.inputs.guests.lines import BULLET
from printkit.inputs.guests.name_shapes import is_name, names_in_prose
from printkit.inputs.guests.note import read_note
from printkit.inputs.guests.people import MARKS, PLUS, plus_in, read_people
from printkit.inputs.guests.records import Doubt, Entry, Row, Why, excerpt, skipped_entry
from printkit.inputs.guests.remarks import ask_about_company, ask_about_second_thoughts, names_brought
from printkit.inputs.guests.words import has_phrase, is_phrase
from printkit.inputs.players.names import is_role
from printkit.problems import Report

LONGEST_OPENING = 200  # characters of a line in which to look for a speaker
LONGEST_STAMP = 40  # characters
CLOCK = re.compile(r"(?<![\d:])\d{1,2}[:h]\d\d(?::\d\d)?(?:\s?[ap]\.? ?m\b\.?)?", re.IGNORECASE)
START_OF_STAMP = re.compile(r"\t|\s[—–-]\s|[\[(\d]")
END_OF_STAMP = re.compile(r"^(?:, ?[\d./-]+)?[\])]?\s*(?:[-–—]\s)?")  # the date may follow the time
END_OF_DATE = re.compile(r"\d(?:\s?[AaPp]\.? ?[Mm]\.?)?[,)]? (?=[^\d<]+(?:<|$))")  # in "On ... 9:12 AM Ana wrote:"
EMOJI_CODE = re.compile(r":[a-z_+-][a-z\d_+-]*:")  # as Slack copies an emoji


class Message(NamedTuple):
    """One message of a chat, or one email of a thread."""

    speaker: Entry
    rows: list[Row]  # the one that names the speaker, and those below it
    lines: list[str]  # what they said

    @property
    def text(self) -> str:
        """Everything that the speaker said in this message."""
        return "\n".join(filter(None, self.lines)).strip()


def find_messages(rows: Sequence[Row]) -> list[Message]:
    """Split the rows into messages, or return none if they aren't a chat."""
    texts = [row.cells[0].lstrip("> ") for row in rows]
    openings = [_stamped_opening(*line) for line in zip(rows, texts, [*texts[1:], ""], strict=False)]
    is_one_list = bool(openings and openings[0] and openings[0].text) and _holds_list(texts)
    has_stamps = is_one_list or len(openings) - openings.count(None) > 1
    if not has_stamps:
        openings = [
            _opening(row, *text.split(":", 1)) if ":" in text else None for row, text in zip(rows, texts, strict=True)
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
    if has_stamps:
        return messages
    # Without stamps, "Ana: yes" among bare names or under headings is a note.
    replies = [text for text in said if answer_in(text) or is_phrase(text, "echoes", "raised-hands")]
    others = [text for text, opening in zip(texts, openings, strict=True) if not opening]
    has_note_lines = not any(openings[:3]) or any(is_name(text) or ":" in text for text in others)
    return messages if 2 * len(replies) >= len(said) and not has_note_lines else []


def _is_speech(text: str) -> bool:
    """Return False for what a program puts under a speaker's name: a time, a role, or a field of an email."""
    is_stamp = CLOCK.search(text[:LONGEST_STAMP]) and not answer_in(text)
    is_field = ":" in text and is_phrase(text.partition(":")[0], "mail-fields", "recipients")
    return not (is_stamp or is_field or (is_role(text) and not is_phrase(text, "stand-ins")))


def _opening(row: Row, name: str, said: str = "") -> Message | None:
    """Return a new message in which `name` said `said`, or None if `name` isn't one person's name."""
    name = MARKS.sub("", EMOJI_CODE.sub("", name[:LONGEST_OPENING])).strip(" \t,-–—[(")
    people = read_people(row, name, surname_first=True)
    if len(people) != 1 or people[0].questions or is_phrase(name, "mail-fields", "recipients"):
        return None
    people[0].remark = ""
    return Message(people[0], [row], [said.strip()])


def _stamped_opening(row: Row, text: str, below: str) -> Message | None:
    """Return a new message if the line opens an email, or has a name with a time beside or below it. Else None."""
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
    """Return a new message from the text before a time and after it, or None if neither holds a speaker's name."""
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
    entries: list[Entry] = []
    # Where a numbered list is passed round, its last copy is the whole list, and a later reply is a question.
    copies = [place for place, message in enumerate(messages) if _holds_list(message.lines)]
    if copies:
        copy, *later = messages[copies[-1] :]
        lines = [row._replace(cells=(line,)) for row, line in zip(copy.rows, copy.lines, strict=True) if line]
        entries = read_note(lines, report)
        messages = [message for message in later if answer_in(message.text) or tells_of_absence(message.text)]
    replies = defaultdict(list)
    opening = next((message for message in messages if message.text and not copies), None)
    answer = None
    for message in messages:
        answer = YES if message is opening and _is_invitation(message.text) else _answer_of(message, answer)
        replies[message.speaker.name or message.speaker.contact].append((message, answer))
    for own_replies in replies.values():
        for entry in _read_speaker(own_replies):
            entries.append(entry)
            if copies and entry.players:
                entry.ask(Doubt.REMARK, evidence=entry.answer)
    ask_about_second_thoughts(entries, [message.text for message in messages if _is_about_another(message.text)])
    lines_read = {entry.row.line for entry in entries}
    return entries + [skipped_entry(row, Why.MESSAGE) for row in rows if row.line not in lines_read]


def _holds_list(lines: Sequence[str]) -> bool:
    """Return True if three or more lines are names with bullets or numbers."""
    items = [BULLET.sub("", line, count=1).strip() for line in lines if BULLET.match(line)]
    return len(list(filter(is_name, items))) > 2


def _is_about_another(text: str) -> bool:
    """Return True for a message about someone else's absence, such as "Tom can't come, sorry"."""
    return tells_of_absence(text) and text.startswith(tuple(f"{name} " for name in names_in_prose(text)))


def _is_invitation(text: str) -> bool:
    """Return True for a message in which someone says that they are holding the party, and so will be there."""
    is_about_party = has_phrase(text, "titles", "the-game", "everyone-addressed")
    return has_phrase(text, "hosting") and is_about_party and not tells_of_absence(text)


def _answer_of(message: Message, answer_before: Why | None) -> Why | None:
    """Return YES, NO or None for a message. "Me too" after a yes is a yes, and after a no it could be either."""
    text = EMOJI_CODE.sub(lambda code: f", {code[0].strip(':').replace('_', ' ')}", message.text).strip(", ")
    question, _, reply = text.rpartition("? ")  # a speaker may answer their own question
    if is_phrase(reply, "raised-hands") and not may_mean_absence(question):
        return YES
    if _is_about_another(text):
        return None
    is_echo = is_phrase(re.split(r"[,.!\n]", MARKS.sub("", text))[0], "echoes") and not may_mean_absence(text)
    return YES if is_echo and answer_before is YES else answer_in(PLUS.sub("", text))


def _read_speaker(replies: list[tuple[Message, Why | None]]) -> list[Entry]:
    """Return a speaker's entry from all their messages and each one's answer, and one for anyone they may bring."""
    known = [place for place, (_, answer) in enumerate(replies) if answer]
    message, answer = replies[known[-1] if known else 0]
    entry, said = message.speaker, excerpt(message.text)
    entry.why, entry.answer = answer or Why.UNKNOWN_ANSWER, said
    if answer is None:
        entry.ask(Doubt.ANSWER, said, not tells_of_absence(said), evidence=said)
        may_bring_someone = names_brought(said) or (has_phrase(said, "and") and "?" not in said)
        return [entry, *ask_about_company(entry, said)] if may_bring_someone else [entry]
    # After the other answer, a bare no or a thumb may be a reply to something else.
    is_slight = is_phrase(said, "no") or not any(map(str.isalpha, said)) or has_phrase(said, "everyone-addressed")
    second_thoughts = [later.text for later, _ in replies[known[-1] + 1 :] if tells_of_absence(later.text)]
    if is_slight and any(replies[place][1] is not answer for place in known):
        entry.ask(Doubt.TWO_ANSWERS, probably_plays=answer is NO)
    elif answer is YES and second_thoughts:
        entry.ask(Doubt.SECOND_THOUGHT, evidence=excerpt(second_thoughts[0]))
    elif answer is YES and not is_phrase(said, "raised-hands") and not _is_invitation(said):
        own_words = EMOJI_CODE.sub("", message.text)  # ":+1:" is a thumb
        entry.guest = entry.guest._replace(plus=plus_in(own_words) or entry.guest.plus)
        lines_since = [excerpt(line) for later, _ in replies[known[-1] :] for line in later.lines]
        about_company = next(filter(names_brought, lines_since), excerpt(own_words.partition("\n")[0]))
        return [entry, *ask_about_company(entry, about_company)]
    return [entry]

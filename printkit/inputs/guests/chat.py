"""Reads a chat as it is copied: each speaker has a time beside their name, and their last known answer stands."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from printkit.inputs.guests.answer_words import answer_in, is_about_attending, tells_of_absence
from printkit.inputs.guests.host_answers import Taught, plain
from printkit.inputs.guests.records import Doubt, Entry, Mention, Row, Why
from printkit.inputs.guests.skipped_lines import shown, skipped
from printkit.inputs.names import LEADING_MARK

TIME = r"\d\d?:\d\d(?::\d\d)?(?: ?[AaPp]\.? ?[Mm]\.?| Uhr)?"
DAY = (
    r"(?:\d{1,4}[./-]\d\d?(?:[./-]\d{1,4})?\.?|(?:Nov|Dec|Jan)[a-z]* \d\d?(?:st|nd|rd|th)?(?:, \d{4})?"
    r"|(?i:today|yesterday|heute|gestern|hoy|ayer|aujourd.hui|hier|hoje|ontem|(?:mon|tues|wednes|thurs|fri|satur|sun)day))"
)
STAMP = rf"[\[(]?(?:{DAY}(?: ?,)? (?:(?:at|um|à|a las|às) )?)?{TIME}(?:,? {DAY})?[\])]?"
SPEAKER = r"(?P<speaker>(?:[^:\t;|,]|, (?=\D)){1,60}?)"  # with no separator, or it would be a row of a table
TIME_FIRST = re.compile(rf"{STAMP}(?: [-–])?\t? ?(?:From |\t+From )?(?<=\s){SPEAKER}(?: to [^:]+)? ?(?::\s*|$)")
STATUS = r"(?::[\w+-]+:\s*)*"  # Slack's emoji after a name
NAME_FIRST = re.compile(rf"{SPEAKER},?(?:\s[—–•·-])?\s+{STATUS}{STAMP}(?::\s*|$)")


class Turn(NamedTuple):
    """One line of a chat."""

    row: Row
    speaker: str
    said: str
    is_unread: bool = False


class Chat(NamedTuple):
    turns: Sequence[Turn]


def chat_in(rows: Sequence[Row]) -> Chat | None:
    """If two people speak, and at least one of them gives an answer."""
    texts = [row.cells[0] for row in rows]
    is_stamp = [bool(re.fullmatch(rf"{STATUS}\W{{0,4}}{STAMP}", text)) for text in texts] + [False]
    # Where the time has a line of its own, the name is on the line above it.
    has_stamp_lines = not any(
        TIME_FIRST.match(text) or NAME_FIRST.match(text)
        for text, alone in zip(texts, is_stamp, strict=False)
        if not alone
    )
    turns, speaker = [], ""
    for at, (row, text) in enumerate(zip(rows, texts, strict=True)):
        said = "" if is_stamp[at] else text
        if not is_stamp[at] and (found := TIME_FIRST.match(text) or NAME_FIRST.match(text)):
            speaker, said = found["speaker"], text[found.end() :]
        elif re.match(rf"[\[(]?[^:]{{0,30}}{TIME}.*: ", text):  # a message, in a form that we don't know
            speaker = ""
            turns.append(Turn(row, "", "", is_unread=True))
            continue
        elif has_stamp_lines and is_stamp[at + 1] and not answer_in(text):
            speaker, said = text, ""
        turns.append(Turn(row, LEADING_MARK.sub("", speaker.strip()), said))
    spoken = [each for each in turns if each.speaker and each.said and not each.said.endswith(":")]
    is_chat = len({each.speaker for each in spoken}) > 1 and any(answer_in(each.said) for each in spoken)
    return Chat(turns) if is_chat else None


def read_chat(chat: Chat, taught: Taught) -> Iterator[Entry | Mention]:
    by_speaker, replies = defaultdict(list), set()
    question = ""
    for turn in chat.turns:
        by_speaker[turn.speaker].append(turn)
        if turn.said:
            if plain(turn.speaker).partition(" ")[0] in plain(question).split():
                replies.add(turn)
            question = turn.said if turn.said.endswith("?") else ""
    for speaker, turns in by_speaker.items():
        spoken = [turn for turn in turns if turn.said]
        if speaker and spoken:  # the app's own notices have a time too, and nothing after them
            yield _mention(turns.pop(0).row, spoken, replies, taught)
        for turn in turns:
            unread = Mention(turn.row, turn.row.cells[0], doubt=Doubt.NOT_A_PERSON)
            yield unread if turn.is_unread else skipped(turn.row, Why.MESSAGE)


def _mention(row: Row, turns: Sequence[Turn], replies: Set[Turn], taught: Taught) -> Mention:
    """`replies` answer a question that was put to their speaker by name, which may have been about anything."""

    def is_answer(message: str) -> bool:
        return bool(taught.of(shown(message)) or (answer_in(message) and not message.endswith("?")))

    answered = [at for at, turn in enumerate(turns) if is_answer(turn.said)]
    unprompted = [at for at in answered if turns[at] not in replies or is_about_attending(turns[at].said)]
    last = (unprompted or answered or [len(turns) - 1])[-1]
    stands, later = turns[last].said, [turn.said for turn in turns[last + 1 :]]
    if answered and answer_in(turns[answered[-1]].said) is not answer_in(stands):
        return Mention(row, turns[0].speaker, f"{stands} / {turns[answered[-1]].said}", doubt=Doubt.TWO_ANSWERS)
    return Mention(row, turns[0].speaker, stands, remark=next(filter(tells_of_absence, later), ""))

"""Applies the host's answers. The list is not parsed again: each setting selects some entries and edits them."""

from collections import Counter
from collections.abc import Sequence

from printkit.inputs.guests.answer_words import Answer, answer_in
from printkit.inputs.guests.records import Doubt, Entry, Guidance, Outcome, Why
from printkit.inputs.guests.words import normalize
from printkit.inputs.names import WrittenName, parse_name

NEVER_A_GUEST = (Why.HEADER, Why.HEADING, Why.MESSAGE, Why.DIVIDER, Why.NO_NAME)
ANSWERED = (Why.SAID_YES, Why.SAID_NO, Why.NO_ANSWER, Why.UNKNOWN_ANSWER)
ABOUT_ANSWERS = (Doubt.ANSWER, Doubt.REMARK, Doubt.HEADING, Doubt.UNANSWERED, Doubt.TWO_ANSWERS, Doubt.SECOND_THOUGHT)


def selection_key(text: str) -> str:
    """Normalize a value of `going` or `not_going`. A question mark stays, so that "Yes?" doesn't select every "Yes"."""
    key = normalize(text)
    return f"{key}?" if text.endswith("?") and not key.endswith("?") else key


def apply_host_answers(entries: list[Entry], guidance: Guidance) -> list[Entry]:
    """Return the entries as `going`, `not_going`, `companions`, `hidden_rows` and `answer_column` leave them."""
    going = set(map(selection_key, filter(None, guidance.going)))
    not_going = set(map(selection_key, filter(None, guidance.not_going)))
    if guidance.everyone_plays:
        entries = list(map(_without_answer, entries))
    if going or not_going:
        entries = _turned_round(_joined(entries, going), going, not_going)
        names = Counter(normalize(entry.name) for entry in entries if entry.may_play)
        entries = [_selected(entry, going, not_going, names) for entry in entries]
    if guidance.companions:
        entries = [_with_companions(entry, guidance.companions) for entry in entries]
    return [_hidden(entry, guidance.hidden_rows) if entry.row.is_hidden else entry for entry in entries]


def _without(entry: Entry, doubts: Sequence[Doubt]) -> Entry:
    return entry._replace(questions=tuple(question for question in entry.questions if question.doubt not in doubts))


def _without_answer(entry: Entry) -> Entry:
    return _without(entry._replace(why=Why.LISTED) if entry.why in ANSWERED else entry, ABOUT_ANSWERS)


def _joined(entries: list[Entry], going: set[str]) -> list[Entry]:
    """Make one entry of the names that were split from a text, such as "Jeff & Molly", which `going` names."""
    joined: list[Entry] = []
    joined_text = ""
    for entry in entries:
        if not entry.together or selection_key(entry.together) not in going:
            joined.append(entry)
        elif entry.together == joined_text and entry.name != joined[-1].text:
            whole = WrittenName(entry.together, entry.guest.plus)
            row = joined[-1].row._replace(last_line=entry.row.last_line)
            joined[-1] = joined[-1]._replace(guest=whole, row=row, companions=entry.companions)
        else:
            joined_text = entry.together
            joined.append(entry._replace(text=entry.name, guest=WrittenName(entry.together)))
    return joined


def _turned_round(entries: list[Entry], going: set[str], not_going: set[str]) -> list[Entry]:
    """Settle which way a column is read, if the host has said what one of its answers means."""
    answers = {entry.answer for entry in entries if entry.why in (Why.SAID_YES, Why.SAID_NO)}
    if not any(selection_key(answer) in going | not_going for answer in answers):
        return entries
    # Wherever a yes stays away, a blank plays.
    blanks_play = any(answer_in(answer) is Answer.YES and selection_key(answer) in not_going for answer in answers)
    turned = []
    for entry in entries:
        entry = entry._replace(why=Why.LISTED) if blanks_play and entry.why is Why.NO_ANSWER else entry
        is_unknown = entry.why is Why.UNKNOWN_ANSWER and any(asked.doubt is Doubt.COLUMN for asked in entry.questions)
        entry = _without(entry, [Doubt.COLUMN])
        turned.append(entry.asking(Doubt.ANSWER, entry.answer) if is_unknown else entry)
    return turned


def _selected(entry: Entry, going: set[str], not_going: set[str], playing_names: Counter[str]) -> Entry:
    """Apply `going` and `not_going` to one entry. Naming the guest counts for more than naming what they said."""
    if entry.why in NEVER_A_GUEST:
        return entry
    line = f"line {entry.row.line}"
    own = {selection_key(text) for text in (entry.name, entry.text, line) if text}
    if entry.why.outcome is Outcome.SKIPPED:
        return entry._replace(why=Why.HOST_SAID_YES, guest=parse_name(entry.text)) if own & going else entry
    if own & not_going or (entry.together and selection_key(entry.together) in not_going):
        return entry._replace(why=Why.HOST_SAID_NO, questions=())
    is_namesakes_no = entry.why is Why.SAID_NO and not entry.questions and playing_names[normalize(entry.name)]
    if own & going and (line in going or not is_namesakes_no):
        # Saying that a guest plays doesn't say whether their companions do.
        about_companions = tuple(asked for asked in entry.questions if asked.doubt is Doubt.COMPANIONS)
        return entry._replace(why=Why.HOST_SAID_YES, questions=about_companions if entry.companions else ())
    if entry.answer and selection_key(entry.answer) in not_going:
        return entry._replace(why=Why.SAID_NO, questions=())
    # A bare yes or no in another column belongs to another question.
    cells = [cell for cell in entry.row.cells if not answer_in(cell)] if not_going else []
    labels = [entry.remark, entry.heading, *(question.subject for question in entry.questions), *cells]
    if any(label and selection_key(label) in not_going for label in labels):
        return entry._replace(why=Why.HOST_SAID_NO, questions=())
    open_questions = tuple(question for question in entry.questions if selection_key(question.subject) not in going)
    is_yes = entry.answer and selection_key(entry.answer) in going
    return entry._replace(why=Why.SAID_YES if is_yes else entry.why, questions=open_questions)


def _with_companions(entry: Entry, reading: str) -> Entry:
    """Add the companions that a reading gives. An entry that is in doubt with no figures is itself a companion."""
    if entry.companions:
        plus = entry.guest.plus + entry.companions.get(reading, 0)
        return _without(entry._replace(guest=entry.guest._replace(plus=plus)), [Doubt.COMPANIONS])
    if reading == "none" and any(question.doubt is Doubt.COMPANIONS for question in entry.questions):
        return entry._replace(why=Why.HOST_SAID_NO, questions=())
    return _without(entry, [Doubt.COMPANIONS])


def _hidden(entry: Entry, hidden_rows: str | None) -> Entry:
    if not entry.may_play or hidden_rows == "read":
        return entry
    return entry._replace(why=Why.HIDDEN, questions=()) if hidden_rows else entry.asking(Doubt.HIDDEN)

"""Applies the host's answers. The list is not parsed again: each setting selects some entries and edits them."""

from printkit.inputs.guests.answer_words import NO, YES, answer_in
from printkit.inputs.guests.records import Doubt, Entry, Guidance, Outcome, Why
from printkit.inputs.guests.words import normalize
from printkit.inputs.players.names import WrittenName, parse_name

NEVER_A_GUEST = (Why.HEADER, Why.HEADING, Why.MESSAGE, Why.DIVIDER, Why.NO_NAME)
ANSWERED = (YES, NO, Why.NO_ANSWER, Why.UNKNOWN_ANSWER)
ABOUT_ANSWERS = (Doubt.ANSWER, Doubt.REMARK, Doubt.HEADING, Doubt.UNANSWERED, Doubt.TWO_ANSWERS, Doubt.SECOND_THOUGHT)


def selection_key(text: str) -> str:
    """Normalize a value of `going` or `not_going`. A question mark stays, so that "Yes?" doesn't select every "Yes"."""
    key = normalize(text)
    return f"{key}?" if text.endswith("?") and not key.endswith("?") else key


def line_key(entry: Entry) -> str:
    """Return the value of `going` or `not_going` that selects an entry by its line's number, such as "line 7"."""
    return f"line {entry.row.line}"


def keys_of(entry: Entry) -> set[str]:
    """Return the keys that select just this entry: those of its name, its text and its line's number."""
    return {selection_key(text) for text in (entry.name, entry.text, line_key(entry)) if text}


def apply_host_answers(entries: list[Entry], guidance: Guidance) -> list[Entry]:
    """Return the entries as `going`, `not_going`, `companions`, `hidden_rows` and `answer_column` leave them."""
    going = set(map(selection_key, filter(None, guidance.going)))
    not_going = set(map(selection_key, filter(None, guidance.not_going)))
    if guidance.everyone_plays:
        for entry in entries:
            entry.why = Why.LISTED if entry.why in ANSWERED else entry.why
            entry.drop_questions(*ABOUT_ANSWERS)
    if going or not_going:
        entries = _join_names(entries, going)
        _settle_direction(entries, going, not_going)
        playing = {normalize(entry.name) for entry in entries if entry.may_play}
        # Words that name one entry must not also select the other rows that happen to hold them.
        unwanted_cells = not_going - {selection_key(text) for entry in entries for text in (entry.name, entry.text)}
        for entry in entries:
            if entry.why not in NEVER_A_GUEST and not _select_by_name(entry, going, not_going, playing):
                _select_by_words(entry, going, not_going, unwanted_cells)
    for entry in entries:
        if guidance.companions:
            _count_companions(entry, guidance.companions)
        if entry.row.is_hidden and entry.may_play and not guidance.hidden_rows:
            entry.ask(Doubt.HIDDEN)
        elif entry.row.is_hidden and entry.may_play and guidance.hidden_rows != "read":
            entry.settle(Why.HIDDEN)
    return entries


def _join_names(entries: list[Entry], going: set[str]) -> list[Entry]:
    """Make one entry of the names that were split from a text, such as "Jeff & Molly", which `going` names."""
    joined: list[Entry] = []
    for entry in entries:
        if not entry.together or selection_key(entry.together) not in going:
            joined.append(entry)
        elif joined and entry.together == joined[-1].together and entry.name != joined[-1].text:
            whole = joined[-1]
            whole.guest, whole.companions = WrittenName(entry.together, entry.guest.plus), entry.companions
            whole.row = whole.row._replace(last_line=entry.row.last_line)
        else:
            entry.text, entry.guest = entry.name, WrittenName(entry.together)
            joined.append(entry)
    return joined


def _settle_direction(entries: list[Entry], going: set[str], not_going: set[str]) -> None:
    """Drop the question of which way round a column is read, if the host has said what one of its answers means."""
    answers = {entry.answer for entry in entries if entry.why in (YES, NO)}
    if not any(selection_key(answer) in going | not_going for answer in answers):
        return
    # If the column asks who is not coming, guests with an empty cell play.
    blanks_play = any(answer_in(answer) is YES and selection_key(answer) in not_going for answer in answers)
    for entry in entries:
        if blanks_play and entry.why is Why.NO_ANSWER:
            entry.why = Why.LISTED
        if entry.why is Why.UNKNOWN_ANSWER and any(asked.doubt is Doubt.COLUMN for asked in entry.questions):
            entry.ask(Doubt.ANSWER, entry.answer)
        entry.drop_questions(Doubt.COLUMN)


def _select_by_name(entry: Entry, going: set[str], not_going: set[str], playing: set[str]) -> bool:
    """Settle an entry whose name, text or line is in `going` or `not_going`. Return False if a guest is left as it was.

    `playing` holds the normalized names of all who may play, since a name in `going` doesn't overrule a namesake's no.
    """
    line, own = line_key(entry), keys_of(entry)
    if entry.why.outcome is Outcome.SKIPPED:
        if own & going:
            entry.why, entry.guest = Why.HOST_SAID_YES, parse_name(entry.text)
        return True
    if own & not_going or selection_key(entry.together) in not_going:
        entry.settle(Why.HOST_SAID_NO)
        return True
    is_namesakes_no = entry.why is NO and not entry.questions and normalize(entry.name) in playing
    if line in going or (own & going and not is_namesakes_no):
        # Saying that a guest plays doesn't say whether their companions do.
        about_companions = tuple(asked for asked in entry.questions if asked.doubt is Doubt.COMPANIONS)
        entry.why, entry.questions = Why.HOST_SAID_YES, about_companions if entry.companions else ()
        return True
    return False


def _select_by_words(entry: Entry, going: set[str], not_going: set[str], unwanted_cells: set[str]) -> None:
    """Settle an entry whose answer, remark or heading is in `going` or `not_going`, or that has an unwanted cell."""
    labels = [entry.remark, entry.heading, *(question.subject for question in entry.questions)]
    # A bare yes or no in another column belongs to another question.
    has_unwanted_cell = any(selection_key(cell) in unwanted_cells and not answer_in(cell) for cell in entry.row.cells)
    if selection_key(entry.answer) in not_going:
        entry.settle(NO)
    elif has_unwanted_cell or any(selection_key(label) in not_going for label in labels):
        entry.settle(Why.HOST_SAID_NO)
    else:
        entry.questions = tuple(asked for asked in entry.questions if selection_key(asked.subject) not in going)
        entry.why = YES if selection_key(entry.answer) in going else entry.why


def _count_companions(entry: Entry, reading: str) -> None:
    """Apply the `companions` setting to an entry: add its unnamed companions, or with "none" drop a named one."""
    if entry.is_companion and reading == "none" and entry.why is not Why.HOST_SAID_YES:
        entry.settle(Why.HOST_SAID_NO)
    elif entry.companions:
        entry.guest = entry.guest._replace(plus=entry.guest.plus + entry.companions.get(reading, 0))
    entry.drop_questions(Doubt.COMPANIONS)

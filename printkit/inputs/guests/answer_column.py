"""Chooses the column of a table that says who plays, and which way round it is to be read."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.inputs.guests.answer_words import Answer, answer_in, is_about_attending, is_undecided, known_answer
from printkit.inputs.guests.records import EVERYONE_PLAYS, MOST_FIXES, Guidance, shown
from printkit.inputs.guests.table import Role, Table, TableColumn, described, question_in
from printkit.inputs.guests.words import has_phrase, is_phrase, normalize, phrases_under
from printkit.problems import BadValue

MOST_ANSWERS = 5  # different ones, in a column of answers that we don't know
OR_NOT = re.compile(rf"\b(?:{'|'.join(phrases_under('other', 'or-not'))})\b")


class AnswerColumn(NamedTuple):
    column: TableColumn | None = None
    is_reversed: bool = False  # a yes under "Not coming" stays away
    outranked: Sequence[TableColumn] = ()  # columns about attending, where this one is about the game
    question: BadValue | None = None


def choose_answer_column(table: Table, unused: Sequence[TableColumn], guidance: Guidance) -> AnswerColumn:
    """Return the column of answers, if there is one, or else the question to ask about it."""
    if guidance.everyone_plays:
        return AnswerColumn()
    if guidance.answer_column:
        return _with_direction(table.column_called(guidance.answer_column, "answer_column"))
    answered = [column for column in unused if _holds_answers(column)]
    unknown = [column for column in unused if column not in answered and _may_hold_unknown_answers(column)]
    sure = list(filter(_asks_who_plays, answered)) or list(filter(_asks_who_plays, unknown))
    about_game = [column for column in sure if has_phrase(column.heading, "the-game")]
    if about_game and _agree(table, about_game):
        outranked = [column for column in sure if column not in about_game]
        return _with_direction(about_game[0])._replace(outranked=outranked)
    if sure:
        # "Bringing a gift?" may be asking who plays, so it must agree with the others.
        asked = [column for column in answered if "?" in column.heading and column not in sure]
        rivals = sure + [column for column in asked if has_phrase(column.heading, "gifts")]
        return _with_direction(sure[0]) if _agree(table, rivals) else _ask_which(rivals)
    doubtful = [column for column in answered if _may_ask_who_plays(column, table)]
    if len(doubtful) == 1 and _may_ask_who_stays_away(doubtful[0]):
        return _with_direction(doubtful[0])
    return _ask_which(doubtful + unknown) if doubtful or unknown else AnswerColumn()


def _is_answer(cell: str) -> bool:
    return answer_in(cell) is not None and not is_phrase(cell, "nothing")


def _holds_answers(column: TableColumn) -> bool:
    if column.role not in (None, Role.ANSWER, Role.OTHER):
        return False
    if column.share(str.isdigit) > 0.9:
        is_yes_or_no = set(column.cells) <= {"0", "1"} and column.heading.endswith("?")
        return is_yes_or_no or (column.role is Role.ANSWER and column.share(lambda cell: len(cell) == 1) == 1)
    return any(map(_is_answer, set(column.cells))) if column.role is Role.ANSWER else column.share(_is_answer) >= 0.4


def _may_hold_unknown_answers(column: TableColumn) -> bool:
    """Return True for a few short values under a question, or under a heading that plainly asks who is coming."""
    if has_phrase(column.heading, "question-words", "side-questions"):
        return False
    if column.role is Role.ANSWER:
        return not has_phrase(column.heading, "loose-headings")
    is_question = column.role is None and column.heading.endswith("?")
    return is_question and len(set(column.cells)) <= min(MOST_ANSWERS, len(column.cells) - 1)


def _asks_who_plays(column: TableColumn) -> bool:
    heading = question_in(column.heading)
    if column.role is Role.OTHER or has_phrase(heading, "side-questions") or is_undecided(heading):
        return False
    is_worded_so = column.role is Role.ANSWER or has_phrase(heading, "the-game") or known_answer(heading)
    return bool(is_worded_so) or not column.heading or column.share(is_about_attending) > 0.5


def _may_ask_who_plays(column: TableColumn, table: Table) -> bool:
    """Return True for yes and no under a heading that we don't know, unless it sets nobody apart."""
    is_all_yes = column.share(lambda cell: answer_in(cell) is Answer.YES) == 1
    is_all_no = len(table.rows) > 2 and all(is_phrase(cell, "no") for cell in set(column.cells))
    is_alike = (is_all_yes or is_all_no) and len(column.cells) == len(table.rows)
    return not is_alike and (column.role is not Role.OTHER or has_phrase(column.heading, "heading-holds.answer"))


def _agree(table: Table, columns: Sequence[TableColumn]) -> bool:
    """Return True if the same guests have a yes in each column. Unknown answers must be spelled alike."""
    for row in table.rows if len(columns) > 1 else ():
        cells = [row.at(column.place) for column in columns]
        if len({(answer_in(cell) or normalize(cell)) if cell else Answer.NO for cell in cells}) > 1:
            return False
    return True


def _is_headed_no(column: TableColumn) -> bool:
    return known_answer(column.heading) is Answer.NO and not is_undecided(column.heading)


def _may_ask_who_stays_away(column: TableColumn) -> bool:
    heading = OR_NOT.sub("", normalize(question_in(column.heading)))
    return (has_phrase(heading, "negations") or _is_headed_no(column)) and column.share(is_about_attending) < 0.5


def _with_direction(column: TableColumn) -> AnswerColumn:
    """Say which way round a column is read: a yes means yes, unless the whole heading is a known no."""
    if _is_headed_no(column) and not column.heading.endswith("?"):
        return AnswerColumn(column, is_reversed=True)
    if not _may_ask_who_stays_away(column):
        return AnswerColumn(column)
    values = dict.fromkeys(column.cells)
    yeses, noes = ([shown(cell) for cell in values if answer_in(cell) is answer][:MOST_FIXES] for answer in Answer)
    away = {setting: words for setting, words in (("going", noes), ("not_going", yeses)) if words}
    coming = {"going": yeses} if yeses else {"not_going": noes}
    about = {"heading": shown(column.heading), "away": away, "coming": coming}
    question = BadValue("which-way", away, coming, EVERYONE_PLAYS, code="guessed-column", **about)
    return AnswerColumn(column, question=question)


def _ask_which(columns: Sequence[TableColumn]) -> AnswerColumn:
    columns = columns[:MOST_FIXES]
    fixes = [*({"answer_column": column.choice} for column in columns), EVERYONE_PLAYS]
    question = BadValue(
        "which-answer-column" if len(columns) > 1 else "doubtful-answer-column",
        *fixes,
        headings=[shown(column.heading) or column.letter for column in columns],
        columns=described(columns),
        values=[shown(cell) for cell in list(dict.fromkeys(columns[0].cells))[:MOST_FIXES]],
        pick=fixes[0],
    )
    return AnswerColumn(question=question)

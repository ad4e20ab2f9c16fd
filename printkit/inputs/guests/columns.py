"""Chooses the columns of a table that hold the names and the answers: by their cells, and then by their headings."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.inputs.guests.answer_words import NO, YES, answer_in, exact_answer, is_about_attending, is_undecided
from printkit.inputs.guests.people import read_people
from printkit.inputs.guests.records import MOST_FIXES, NO_COLUMN, Guidance, Row, excerpt
from printkit.inputs.guests.rows import is_figures
from printkit.inputs.guests.table import SAMPLE_CELLS, Role, Table, TableColumn, describe_columns, question_in
from printkit.inputs.guests.words import has_phrase, is_phrase, normalize, pattern_of
from printkit.inputs.players.contacts import contact_in
from printkit.problems import BadValue, Change, Report

OPEN_ROLES = (None, Role.PREFERRED, Role.HOUSEHOLD, Role.COUNT, Role.ANSWER)  # their columns may yet hold the names
MOST_ANSWERS = 5  # different ones, in a column of answers that we don't know
OR_NOT = pattern_of("or-not")
EVERYONE_PLAYS = {"answer_column": NO_COLUMN}  # as a fix


class AnswerColumn(NamedTuple):
    """Which column says who plays, if any, and how it is to be read."""

    column: TableColumn | None = None
    is_reversed: bool = False  # a yes under "Not coming" stays away
    outranked: Sequence[TableColumn] = ()  # columns about attending, where this one is about the game
    question: BadValue | None = None


def holds_names(cell: str) -> bool:
    """Return True if a cell can be read as a name, or as several."""
    people = read_people(Row(0, 0, ()), cell, surname_first=True)
    return bool(people and people[0].name)


def choose_name_columns(table: Table, guidance: Guidance) -> list[TableColumn]:
    """Return the columns whose cells, joined, make a name. Raise a question if there is more than one way."""
    if text := guidance.name_column:
        is_joined = "+" in text and all(column.heading != text for column in table.columns)
        return [table.column_called(part, "name_column") for part in (text.split("+") if is_joined else [text])]
    # A part of a name may be any word, or just an initial, so those columns go by their headings alone.
    first, middle, last, second_last = (
        [column for column in table.columns if column.role is role and column.cells][:1]
        for role in (Role.FIRST, Role.MIDDLE, Role.LAST, Role.SECOND_LAST)
    )
    whole = _whole_name_column(table)
    if not (first or last):
        return [whole] if whole else _name_columns_by_cells(table)
    if whole and all(_name_same_people(table, whole, part) for part in first + last):
        return [whole]
    if whole and first and last and len(whole.cells) >= len(first[0].cells):
        raise _name_question("which-name-column", [whole, *first, *last], [_join_fix(first + last), *_fixes([whole])])
    # Beside "Vorname" or "Apellido", a column called just "Name" holds the other part.
    other_part = [whole] if whole else []
    return [*(first or other_part), *middle, *(last or other_part), *second_last]


def _whole_name_column(table: Table) -> TableColumn | None:
    """Return the best of the columns that are headed as names and hold some. One with blanks may be of companions."""
    headed = [column for column in table.columns if column.role in (Role.FULL, Role.NAME)]
    columns = [column for column in headed if column.share(_may_be_name) > 0.3]
    if not columns:
        return None
    fullest = max(len(set(column.cells)) for column in columns)
    rivals = [column for column in columns if len(set(column.cells)) >= 0.8 * fullest]
    best = max(rivals, key=lambda column: (len(column.cells), column.share(lambda cell: " " in cell)))
    if not all(_name_same_people(table, best, rival) for rival in rivals if rival is not best):
        raise _name_question("which-name-column", rivals, _fixes(rivals))
    return best


def _may_be_name(cell: str) -> bool:
    """Return True if a cell holds a name, or any other words that are neither an answer nor a contact."""
    return holds_names(cell) or (any(map(str.isalpha, cell)) and not answer_in(cell) and not contact_in(cell))


def _name_same_people(table: Table, one: TableColumn, other: TableColumn) -> bool:
    """Return True if two columns name the same person in most rows. A shared surname is not enough."""
    pairs = [(normalize(row.at(one.place)), normalize(row.at(other.place))) for row in table.rows[:SAMPLE_CELLS]]
    alike = [all(word in left for word in right.split()) or left in right for left, right in pairs if left and right]
    return 2 * alike.count(True) > len(alike)


def _name_columns_by_cells(table: Table) -> list[TableColumn]:
    """Return the one column that is full of different names, or the two with their parts, where no heading says so."""
    usable = [column for column in table.columns if column.share(_may_be_name) > 0.5]
    candidates = [column for column in usable if column.role in OPEN_ROLES and column.share(holds_names) > 0.5]
    # Under a heading such as "Teacher", names are the guests' only if no other column has any.
    candidates = candidates or [column for column in usable if is_phrase(column.heading, "jobs", "other-people")]
    if not candidates and any(column.role is Role.NAME and not column.cells for column in table.columns):
        raise BadValue("empty-name-column", *_fixes(usable))
    if not candidates:
        headings = [column.label for column in table.columns if column.heading][:MOST_FIXES]
        raise BadValue("no-name-column", *_fixes(usable), headings=headings)
    scores = {column.place: _name_score(column, len(table.rows)) for column in candidates}
    rivals = [column for column in candidates if scores[column.place] > max(scores.values()) - 0.2]
    if len(rivals) == 1 or (len(rivals) == 2 and _emails_spell_names(table, *rivals)):
        return rivals
    fixes = [_join_fix([column]) for column in rivals]
    if rivals[1].share(lambda cell: " " in cell) < 0.5:
        fixes = [_join_fix(rivals[:2]), _join_fix([rivals[1], rivals[0]]), *fixes]
    if table.may_start_with_header:  # so each fix says whether it does
        fixes = [fix | {"going": [f"line {table.rows[0].line}"]} for fix in fixes]
        fixes += [{"name_column": column.label} for column in rivals[:2]]
    raise _name_question("which-name-column" if table.header else "names-without-header", rivals, fixes)


def _emails_spell_names(table: Table, first: TableColumn, last: TableColumn) -> bool:
    """Return True if most rows have an email such as aruiz@ or ana.ruiz@, which makes Ana and Ruiz one name.

    In a longer table ana@ will do, unless the second column has whole names or some of the first column's.
    """
    rows = table.rows[:SAMPLE_CELLS]
    are_surnames = len(rows) > 3 and set(first.cells).isdisjoint(last.cells) and last.share(str.isalpha) > 0.5
    spelled = 0
    for row in rows:
        given, surname = normalize(row.at(first.place)), normalize(row.at(last.place))
        starts = (given[:1] + surname, given if are_surnames else given + surname, f"{given} {surname}")
        if " " not in given and any("@" in cell and normalize(cell).startswith(starts) for cell in row.cells):
            spelled += 1
    return 2 * spelled > len(rows)


def _name_score(column: TableColumn, rows: int) -> float:
    """Score a column for how many rows have a name of their own in it. Whole names and capitals count for more."""
    distinct = len(set(column.cells)) / rows * column.share(holds_names)
    remarks = column.share(lambda cell: cell.islower() or has_phrase(cell, "harmless", "groups"))
    return distinct + 0.3 * column.share(lambda cell: " " in cell) - 0.5 * remarks


def _fixes(columns: Sequence[TableColumn]) -> list[Change]:
    """Return, for each column, the change of settings that reads the names from it."""
    return [{"name_column": column.choice} for column in columns[:MOST_FIXES]]


def _join_fix(columns: Sequence[TableColumn]) -> Change:
    """Return the change of settings that joins these columns into one name, such as "B+A"."""
    return {"name_column": "+".join(column.letter for column in columns)}


def _name_question(wording: str, columns: Sequence[TableColumn], fixes: list[Change]) -> BadValue:
    """Return the error that asks which of these columns holds the names. The first fix is the likeliest."""
    headings = [column.label for column in columns[:MOST_FIXES]]
    return BadValue(wording, *fixes[:MOST_FIXES], headings=headings, pick=fixes[0])


def choose_answer_column(table: Table, unused: Sequence[TableColumn], guidance: Guidance) -> AnswerColumn:
    """Return which of the unused columns holds the answers, if one does, or else the question to ask about it."""
    if guidance.everyone_plays:
        return AnswerColumn()
    if guidance.answer_column:
        return _with_direction(table.column_called(guidance.answer_column, "answer_column"))
    answered = [column for column in unused if _holds_answers(column)]
    unknown = [column for column in unused if column not in answered and _may_hold_unknown_answers(column)]
    sure = list(filter(_asks_who_plays, answered)) or list(filter(_asks_who_plays, unknown))
    if len(sure) == 2 and _is_headed_no(sure[1]) and _are_opposites(table, *sure):  # "Coming" beside "Not coming"
        sure = sure[:1]
    about_game = [column for column in sure if has_phrase(column.heading, "the-game")]
    if about_game and _have_same_answers(table, about_game):
        outranked = [column for column in sure if column not in about_game]
        return _with_direction(about_game[0])._replace(outranked=outranked)
    if sure:
        # "Bringing a gift?" may be asking who plays, so it must agree with the others.
        asked = [column for column in answered if "?" in column.heading and column not in sure]
        rivals = sure + [column for column in asked if has_phrase(column.heading, "gifts")]
        return _with_direction(sure[0]) if _have_same_answers(table, rivals) else _ask_which(rivals)
    doubtful = [column for column in answered if _may_ask_who_plays(column, table)]
    if len(doubtful) == 1 and _may_ask_who_stays_away(doubtful[0]):
        return _with_direction(doubtful[0])
    return _ask_which(doubtful + unknown) if doubtful or unknown else AnswerColumn()


def _is_answer(cell: str) -> bool:
    """Return True if a cell says yes or no, and isn't just a stand-in for a blank, such as "n/a"."""
    return answer_in(cell) is not None and not is_phrase(cell, "nothing")


def _holds_answers(column: TableColumn) -> bool:
    """Return True if a column's cells are yeses and noes to some question, in words, marks or figures."""
    if column.role not in (None, Role.ANSWER, Role.OTHER):
        return column.role is not Role.NOTES and column.share(is_about_attending) > 0.8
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
    """Return True if a column's heading, or answers such as "going", show that it is about coming or playing."""
    heading = question_in(column.heading)
    if column.role is Role.OTHER or has_phrase(heading, "side-questions") or is_undecided(heading):
        return False
    is_worded_so = column.role is Role.ANSWER or has_phrase(heading, "the-game") or exact_answer(heading)
    return bool(is_worded_so) or not column.heading or column.share(is_about_attending) > 0.5


def _may_ask_who_plays(column: TableColumn, table: Table) -> bool:
    """Return True for yes and no under a heading that we don't know, unless every row has the same."""
    is_all_yes = column.share(lambda cell: answer_in(cell) is YES) == 1
    is_all_no = len(table.rows) > 2 and all(is_phrase(cell, "no") for cell in set(column.cells))
    is_alike = (is_all_yes or is_all_no) and len(column.cells) == len(table.rows)
    has_rsvps = column.share(lambda cell: answer_in(cell) is YES and is_about_attending(cell)) > 0.3
    may_be_rsvp = has_phrase(column.heading, "heading-holds.answer", "the-game") or has_rsvps
    may_be_rsvp = may_be_rsvp or is_phrase(column.heading, "gifts")
    return not is_alike and (column.role is not Role.OTHER or may_be_rsvp)


def _have_same_answers(table: Table, columns: Sequence[TableColumn]) -> bool:
    """Return True if the same guests have a yes in each column. Unknown answers must be spelled alike."""
    if len(columns) == 1:
        return True
    rows = ([row.at(column.place) or "no" for column in columns] for row in table.rows)
    return all(len({answer_in(cell) or normalize(cell) for cell in cells}) == 1 for cells in rows)


def _are_opposites(table: Table, one: TableColumn, other: TableColumn) -> bool:
    """Return True if no row has a yes in both columns."""
    return not any(answer_in(row.at(one.place)) is answer_in(row.at(other.place)) is YES for row in table.rows)


def _is_headed_no(column: TableColumn) -> bool:
    """Return True if a column's whole heading is a known no, such as "Not coming"."""
    return exact_answer(column.heading) is NO and not is_undecided(column.heading)


def _may_ask_who_stays_away(column: TableColumn) -> bool:
    """Return True if a yes in this column may mean a no, as under "Sitting this one out?"."""
    heading = OR_NOT.sub("", normalize(question_in(column.heading)))
    return (has_phrase(heading, "negations") or _is_headed_no(column)) and column.share(is_about_attending) < 0.5


def _with_direction(column: TableColumn) -> AnswerColumn:
    """Return how to read a column of answers: as it stands, turned round, or only once the host has said which."""
    if _is_headed_no(column) and not column.heading.endswith("?"):
        return AnswerColumn(column, is_reversed=True)
    if not _may_ask_who_stays_away(column):
        return AnswerColumn(column)
    yeses = [excerpt(cell) for cell in dict.fromkeys(column.cells) if answer_in(cell) is YES][:MOST_FIXES]
    noes = [excerpt(cell) for cell in dict.fromkeys(column.cells) if answer_in(cell) is NO][:MOST_FIXES]
    away = {setting: words for setting, words in (("going", noes), ("not_going", yeses)) if words}
    coming = {"going": yeses} if yeses else {"not_going": noes}
    about = {"heading": excerpt(column.heading), "away": away, "coming": coming}
    question = BadValue("which-way", away, coming, EVERYONE_PLAYS, code="guessed-column", **about)
    return AnswerColumn(column, question=question)


def _ask_which(columns: Sequence[TableColumn]) -> AnswerColumn:
    """Return no column of answers, and the question whether one of these is it."""
    columns = columns[:MOST_FIXES]
    fixes = [*({"answer_column": column.choice} for column in columns), EVERYONE_PLAYS]
    question = BadValue(
        "which-answer-column" if len(columns) > 1 else "doubtful-answer-column",
        *fixes,
        headings=[excerpt(column.heading) or column.letter for column in columns],
        columns=describe_columns(columns),
        values=[excerpt(cell) for cell in list(dict.fromkeys(columns[0].cells))[:MOST_FIXES]],
        pick=fixes[0],
    )
    return AnswerColumn(question=question)


def warn_of_unread_column(column: TableColumn, read: TableColumn | None, playing: list[Row], report: Report) -> None:
    """Warn if an unused column has a few repeating values that differ among the rows that are `playing`.

    It may say who is going. `read` is the column that the answers were taken from, if any.
    """
    if column.role not in (None, Role.ANSWER) or column.share(lambda cell: len(cell) > 1 and is_figures(cell)) > 0.5:
        return
    values = list(dict.fromkeys(column.cells))
    may_be_answers = column.share(answer_in) > 0.5 if read else len(values) < len(column.cells)
    if may_be_answers and len(values) <= MOST_ANSWERS and len({row.at(column.place) for row in playing}) > 1:
        pick, kept = {"answer_column": column.choice}, {"answer_column": read.choice} if read else EVERYONE_PLAYS
        about = {"heading": excerpt(column.heading) or column.letter, "values": list(map(excerpt, values))}
        report.warn("unread-column", "guests", "unread-column", pick, kept, pick=pick, kept=kept, **about)

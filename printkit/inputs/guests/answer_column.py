"""Decides which column says who is going, and which way round. Where it can't, it has a question for the host."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from printkit.inputs.guests.answer_words import answer_in, is_about_attending, is_undecided, tells_of_absence
from printkit.inputs.guests.columns import is_answer
from printkit.inputs.guests.heading_words import (
    Role,
    asks_only_who_comes,
    is_a_no_heading,
    is_open_question,
    may_mean_absent,
    mentions_attending,
    names_the_game,
    role_of,
)
from printkit.inputs.guests.host_answers import Answer, plain
from printkit.inputs.guests.questions import teaching
from printkit.inputs.guests.records import EVERYONE_PLAYS, Guidance, Row
from printkit.inputs.guests.skipped_lines import is_figures, shown
from printkit.inputs.guests.table import Table
from printkit.inputs.guests.vocabulary import is_nothing
from printkit.problems import BadValue


class Answers(NamedTuple):
    column: int | None = None
    is_reversed: bool = False  # by its heading
    blanks_play: bool = False  # as they do wherever a yes stays away
    question: BadValue | None = None
    rivals: Sequence[int] = ()  # the columns in question
    # The lines on which those columns agree.
    sure_of_yes: Set[int] = frozenset()
    sure_of_no: Set[int] = frozenset()


def find_answers(
    table: Table, roles: Sequence[Role | None], picked: int | None, names: Set[str], guidance: Guidance
) -> Answers:
    """`names` are the guests', made plain, since `going` may name one of those and not an answer."""
    if guidance.everyone_plays:
        return Answers()
    search = _Search(table, roles, names, guidance)
    if picked is not None:
        return search.which_way(picked)
    if not (candidates := search.candidates()):
        doubtful = search.doubtful()
        return search.asking("doubtful-answer-column", doubtful) if doubtful else Answers()
    # Columns that agree on who is going are as good as one.
    differing = sorted({search.going(index): index for index in reversed(candidates)}.values())
    rivals = [index for index in search.second_questions(differing[0]) if index not in candidates]
    if len(differing) > 1 or rivals:
        return search.asking("which-answer-column", sorted([*differing, *rivals]))
    (column,) = differing
    if search.is_a_guess(column):
        return search.asking("doubtful-answer-column", [column])
    return search.which_way(column)


class _Search:
    def __init__(self, table: Table, roles: Sequence[Role | None], names: Set[str], guidance: Guidance) -> None:
        self.table, self.roles, self.names, self.guidance = table, roles, names, guidance
        self.values = [list(dict.fromkeys(cells)) for cells in table.columns]

    def candidates(self) -> list[int]:
        """What a column holds counts for more than its heading, whose words may be anything."""
        table = self.table
        negative = [at for at in self._having(None, Role.OCCASION, Role.ANSWER) if self._is_negative(at)]
        headed = [at for at in self._having(Role.ANSWER) if at not in negative]
        firm = [at for at in headed if mentions_attending(table.heading(at))]
        by_content = [at for at in self._having(None, Role.OCCASION) if at not in negative and self._holds_rsvps(at)]
        return (
            [at for at in headed if any(answer_in(cell, self.guidance.taught) for cell in self.values[at])]
            or by_content
            or [at for at in firm if self.values[at] and not table.mostly(at, is_figures)]
            or negative
            or [at for at in firm if not self.values[at]]
        )

    def second_questions(self, first: int) -> list[int]:
        """Other columns that may be about the game too, and would leave out someone who plays."""
        words = set(map(plain, self.values[first]))

        def may_be_about_it(at: int) -> bool:
            if self.table.mostly(at, is_answer):
                return self._is_negative(at) or names_the_game(self.table.heading(at))
            return bool(self.values[at]) and set(map(plain, self.values[at])) <= words

        others = (at for at in self._having(None, Role.OCCASION, Role.ANSWER) if at != first and may_be_about_it(at))
        return [at for at in others if not self.going(first) <= self.going(at)]

    def doubtful(self) -> list[int]:
        """Columns that could say who is going, under a heading that we don't know."""

        def could_say(at: int) -> bool:
            heading, values = self.table.heading(at), self.values[at]
            meanings = {answer_in(cell) for cell in values if not (is_nothing(cell) or cell.isdigit())}
            if self.roles[at] in (Role.OTHER, Role.COUNT):
                return mentions_attending(heading) and self.table.mostly(at, is_answer)
            is_yes_or_no = (self.table.mostly(at, is_answer) and meanings - {None}) or set(values) == {"0", "1"}
            is_in_other_words = heading.endswith(("?", "？")) and 0 < len(values) <= 2 < len(self.table.rows)
            has_both = {Answer.YES, Answer.NO} <= meanings
            return bool(is_yes_or_no or has_both or (is_in_other_words and not is_open_question(heading)))

        columns = filter(could_say, self._having(None, Role.OCCASION, Role.OTHER, Role.COUNT))
        return [at for at in columns if len(self.going(at)) < len(self.table.rows)]

    def is_a_guess(self, at: int) -> bool:
        heading = self.table.heading(at)
        is_known = not heading or asks_only_who_comes(heading) or may_mean_absent(heading)
        return not is_known and self._is_bare(at) and len(self.going(at)) < len(self.table.rows)

    def which_way(self, at: int) -> Answers:
        heading, taught = self.table.heading(at), self.guidance.taught
        is_reversed = (taught.of(shown(heading)) or (Answer.NO if is_a_no_heading(heading) else None)) is Answer.NO
        yeses, noes = ([cell for cell in self.values[at] if answer_in(cell) is each] for each in Answer)
        is_settled = is_reversed or taught.of(shown(heading)) or any(map(taught.of, yeses or noes))
        if may_mean_absent(heading) and self._is_bare(at) and not is_settled:
            pick = {"answer_column": self.table.choice(at)}
            yeses, noes = ([shown(cell) for cell in cells if not is_undecided(cell)] for cells in (yeses, noes))
            readings = teaching(self.guidance, noes, yeses), teaching(self.guidance, yeses, [] if yeses else noes)
            away, coming = ({**pick, **reading} for reading in readings)
            about = {"heading": shown(heading), "away": readings[0], "coming": readings[1]}
            question = BadValue("which-way", away, coming, EVERYONE_PLAYS, code="guessed-column", **about)
            return Answers(at, question=question, rivals=[at])
        stays_away = [(taught.of(cell) or (Answer.NO if is_reversed else Answer.YES)) is Answer.NO for cell in yeses]
        return Answers(at, is_reversed, all(stays_away) if yeses else is_reversed)

    def asking(self, wording: str, rivals: Sequence[int]) -> Answers:
        fixes = [*self.table.picks("answer_column", rivals), EVERYONE_PLAYS]
        table = self.table
        headings = [shown(table.heading(at)) or table.letters[at] for at in rivals]
        values = list(dict.fromkeys(shown(cell) for at in rivals for cell in self.values[at][:5]))
        # The hint's example may be copied as it stands, so it is the likeliest, and short enough to type.
        likeliest = max(rivals, key=lambda at: names_the_game(table.heading(at)))
        pick = {
            "answer_column": min(table.choice(likeliest), table.letters[likeliest], key=lambda each: len(each) > 30)
        }
        columns = [
            {"label": heading, "letter": table.letters[at]} for heading, at in zip(headings, rivals, strict=True)
        ]
        question = BadValue(wording, *fixes, headings=headings, columns=columns, values=values, pick=pick)
        can_agree = len(rivals) > 1 and not any(map(self._is_negative, rivals))
        noes = {row.line for row in table.rows if all(answer_in(row.at(at)) is Answer.NO for at in rivals)}
        yeses = frozenset.intersection(*map(self.going, rivals))
        return Answers(question=question, rivals=rivals, sure_of_yes=yeses, sure_of_no=noes if can_agree else set())

    def going(self, at: int) -> frozenset[int]:
        """The lines of those who would play by that column."""
        is_negative = self._is_negative(at)

        def plays(row: Row) -> bool:
            is_yes = answer_in(row.at(at), self.guidance.taught) is Answer.YES
            return is_yes != (is_negative and not is_about_attending(row.at(at)))

        return frozenset(row.line for row in self.table.rows if plays(row))

    def _having(self, *roles: Role | None) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role in roles]

    def _is_negative(self, at: int) -> bool:
        return may_mean_absent(self.table.heading(at)) and self.table.mostly(at, answer_in) and self._is_bare(at)

    def _is_bare(self, at: int) -> bool:
        """Whether it holds only such answers as any question could have."""
        known = [cell for cell in self.values[at] if answer_in(cell)]
        return bool(known) and not any(is_about_attending(cell) and not is_undecided(cell) for cell in known)

    def _holds_rsvps(self, at: int) -> bool:
        taught, table = self.guidance.taught, self.table
        new_words = (cell for cell in self.values[at] if not (answer_in(cell) or tells_of_absence(cell)))
        if any(taught.of(cell) is Answer.YES and plain(cell) not in self.names for cell in new_words):
            return True
        # A bare yes or no could answer any question, unless its heading names the game or no heading is known.
        takes_bare = not any(map(role_of, filter(None, table.header))) or names_the_game(table.heading(at))
        has_a_yes = any(answer_in(cell) is Answer.YES for cell in self.values[at])
        return has_a_yes and table.mostly(at, is_answer if takes_bare else is_about_attending)

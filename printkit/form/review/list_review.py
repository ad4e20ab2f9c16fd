"""A guest list under review: every line with its reason, the questions, and the rows that it would make."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from printkit.form.buttons import Button
from printkit.form.fields import FIELDS, Values, as_settings
from printkit.form.review.edits import LineEdit, Seen, from_format_1, place_edits
from printkit.form.review.readings import reading_buttons, turning_button
from printkit.form.wording import Wording
from printkit.inputs.guests.answer_words import is_undecided
from printkit.inputs.guests.records import MOST_FIXES, NO_COLUMN, Doubt, Entry, Guidance, Outcome, Use
from printkit.inputs.own_list.digests import Digests
from printkit.inputs.own_list.edits import Edit, edited
from printkit.inputs.own_list.matching import Match
from printkit.inputs.own_list.merging import Merge
from printkit.inputs.own_list.person import Person
from printkit.inputs.settings import GUEST_LIST_SETTINGS
from printkit.machine import Machine
from printkit.pipeline import prepare_list
from printkit.problems import BadValue, Finding
from printkit.words.households import housemates
from printkit.words.reasons import reason


class Line(NamedTuple):
    key: str  # under which the host's edits to it are kept
    line: int
    name: str
    plays: bool
    is_unsure: bool
    reason: str
    seen: Seen


class ListReview:
    def __init__(
        self,
        data: bytes | BadValue,
        values: Values,
        own_list: Sequence[Person],
        review: Mapping[str, Any],
        machine: Machine,
        language: str,
    ) -> None:
        """`review` has the host's `edits` to the lines, and a `mode`: to add to `own_list`, or to replace it."""
        self.values, self.own_list, self.review, self.mode = values, own_list, review, review.get("mode")
        settings = as_settings({id: values[id] for id in GUEST_LIST_SETTINGS if id in values})
        self.guidance = Guidance(**settings)
        # A party that came with both a list and typed names has all of both, as it does for the command.
        known = () if self.mode == "both" else own_list
        taught = (*self.guidance.going, *self.guidance.not_going)
        self.merge = Merge(known, self.mode == "replace", taught, Digests(own_list, review.get("digests", {})))
        self.edits: Sequence[LineEdit] = ()
        self.guest_list, self.findings, self.columns = prepare_list(settings, {"guests": data}, machine, self._mended)
        self.entries = self.guest_list.entries if self.guest_list else ()
        self.wording = Wording(language, columns=tuple(self.columns.items()))

    @property
    def as_read(self) -> list[Entry]:
        """The entries before the host's edits."""
        return [match.entry for match in self.merge.matches]

    @property
    def can_be_mended(self) -> bool:
        """Whether there is anything to show, or a choice that would read it."""
        return bool(self.guest_list or self.columns or any(each.fixes for each in self.findings))

    @property
    def needs_column(self) -> bool:
        return any(each.doubt is Doubt.COLUMN for each in self.entries)

    def counts(self) -> dict[str, int]:
        """How many would be playing, and how many lines are unsure, left out and skipped."""
        kinds = Counter("unsure" if each.doubt else each.why.outcome.value for each in self.entries)
        playing = sum(1 + person.written.plus for person in self.people if person.plays)
        return {"playing": playing, **{kind: kinds[kind] for kind in ("unsure", "left-out", "skipped")}}

    def lines(self) -> list[Line]:
        """Doubts first, and what is nobody last. They go by how they were read, so no edit moves one under a finger."""
        households = defaultdict(list)
        for entry in (entry for entry in self.entries if entry.household and entry.name):
            households[entry.household].append(entry)
        lines = sorted(
            zip(self.merge.matches, self.entries, self.edits, strict=True),
            key=lambda line: (not line[0].entry.doubt, line[0].entry.why.outcome is Outcome.SKIPPED),
        )
        return [self._line(match, entry, edit, households[entry.household]) for match, entry, edit in lines]

    def buttons(self, finding: Finding) -> list[Button]:
        return reading_buttons(finding, self.values, self.wording)

    def turning_button(self) -> Button | None:
        return turning_button(self.as_read, self.guidance, self.wording)

    def options(self) -> Iterator[tuple[str, list[dict[str, str]]]]:
        """The choices for each field that this list has a use for."""
        if self.columns:
            yield "name_column", self._menu("name_column", Use.NAME, {})
            everyone = self.wording.name_of(FIELDS["answer_column"], NO_COLUMN)
            yield "answer_column", self._menu("answer_column", Use.ANSWER, {NO_COLUMN: everyone})
        maybes = {each.answer.casefold(): each.answer for each in reversed(self.entries) if is_undecided(each.answer)}
        if maybes:
            yield "going", [{"value": answer, "label": answer} for answer in sorted(maybes.values())[:MOST_FIXES]]

    @cached_property
    def people(self) -> list[Person]:
        """The host's list, if they use these names."""
        merged = self.merge.merged(self.entries) if self.guest_list else list(self.merge.people)
        return [*merged, *self.own_list] if self.mode == "both" else merged

    def note_on_others(self) -> str:
        """Say what becomes of the host's own players who aren't on this list."""
        if self.mode not in ("add", "replace"):
            return ""
        names = [person.name for person in self.merge.unlisted() if person.plays and person.name]
        return self.wording.say(f"review.others-{self.mode}", names=names)

    def _menu(self, setting: str, use: Use, more: Mapping[str, str]) -> list[dict[str, str]]:
        unpicked = self.wording.book.look_up(f"choices.{setting}.cleared")
        is_settled = use is Use.NAME or all(each.doubt is not Doubt.COLUMN for each in self.as_read)
        if self.guest_list and is_settled and not self.values.get(setting):
            found = [each.heading or each.letter for each in self.guest_list.columns if each.use is use]
            unpicked = self.wording.say("review.found" if found else "review.found-none", columns=found)
        return [{"value": value, "label": label} for value, label in {"": unpicked, **self.columns, **more}.items()]

    def _mended(self, entries: list[Entry]) -> list[Entry]:
        """Apply the corrections in the host's own list, and over those their edits to this one."""
        matches = self.merge.match(entries)
        self.edits = place_edits(self.review.get("edits", {}), self.as_read)
        migrated = from_format_1(self.review.get("amendments", {}), self.as_read)
        return [
            edited(match.entry, own.edit.over(migrated.get(place, Edit())).over(self.merge.correction(match)))
            for place, (match, own) in enumerate(zip(matches, self.edits, strict=True))
        ]

    def _line(self, match: Match, entry: Entry, edit: LineEdit, household: Sequence[Entry]) -> Line:
        say, (read, person) = self.wording.say, match
        reasons = [reason(entry.why, entry.doubt, entry.answer, self.wording.book)]
        if entry.why is not read.why and read.answer:  # the host's tick doesn't hide what they said
            reasons.append(say("review.list-says", answer=read.answer))
        if person and read.name and entry.name != read.name:
            reasons.append(say("review.list-says", answer=read.name))
        if person:
            reasons.append(say("review.removed" if person.is_removed else "review.already"))
        if len(household) > 1 and not (person and person.has_own_household):
            reasons.append(housemates(entry, household, self.wording.book))
        is_nobody = entry.why.outcome is Outcome.SKIPPED and not entry.name
        name, plays = entry.text if is_nobody else str(entry.guest), bool(entry.players)
        return Line(edit.key, entry.row.line, name, plays, bool(entry.doubt), " · ".join(reasons), edit.seen)

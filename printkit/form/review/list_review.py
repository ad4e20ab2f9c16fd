"""A guest list under review: every line with its reason, the questions, and the rows that it would make."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from printkit.form.buttons import Button
from printkit.form.fields import FIELDS, Values, as_settings
from printkit.form.review.line_edits import LineEdit, Seen, match_edits_to_entries, migrate_format_1_edits
from printkit.form.review.question_buttons import answer_buttons, swap_answers_button
from printkit.form.wording import Wording
from printkit.inputs.guests.answer_words import is_undecided
from printkit.inputs.guests.records import MOST_FIXES, NO_COLUMN, Doubt, Entry, Guidance, Outcome, Use
from printkit.inputs.own_list.digests import Digests
from printkit.inputs.own_list.edits import Edit, apply_edit
from printkit.inputs.own_list.matching import Match
from printkit.inputs.own_list.merging import Merge
from printkit.inputs.own_list.person import Person
from printkit.inputs.settings import GUEST_LIST_SETTINGS
from printkit.machine import Machine
from printkit.pipeline import prepare_list
from printkit.problems import BadValue, Finding, Report, sort_findings
from printkit.words.guest_list_notes import note_for_line
from printkit.words.households import housemates_text


class Line(NamedTuple):
    """One entry of a proposed list as the page shows it: a name, a tick and the reason for that."""

    key: str  # under which the host's edits to it are kept
    line: int
    name: str
    plays: bool
    is_unsure: bool
    reason: str
    seen: Seen


class ListReview:
    """A guest list that the host has pasted or dropped on the page, and has yet to confirm."""

    def __init__(
        self,
        data: bytes | BadValue,
        values: Values,
        own_list: Sequence[Person],
        review: Mapping[str, Any],
        machine: Machine,
        language: str,
    ) -> None:
        """Read the list's `data` with the form's `values`, and match it against the host's own list.

        `review` has the host's `edits` to the lines, and a `mode`: "add" to `own_list`, "replace" it, or keep "both".
        """
        self.values = values
        self.own_list = own_list
        self.review = review
        self.mode = review.get("mode")
        settings = as_settings({id: values[id] for id in GUEST_LIST_SETTINGS if id in values})
        self.guidance = Guidance(**settings)
        # A party that came with both a list and typed names has all of both, as it does for the command.
        to_match = () if self.mode == "both" else own_list
        digests = Digests(own_list, review.get("digests", {}))
        self.merge = Merge(to_match, self.mode == "replace", self.guidance, digests)
        self.edits: Sequence[LineEdit] = ()
        self.guest_list, findings, self.columns = prepare_list(settings, {"guests": data}, machine, self._apply_edits)
        self.entries = self.guest_list.entries if self.guest_list else ()
        about_matches = Report()
        self.merge.warn_of_inexact_matches(about_matches)
        self.findings = sort_findings([*findings, *about_matches.findings])
        self.wording = Wording(language, columns=tuple(self.columns.items()))

    @property
    def unedited_entries(self) -> list[Entry]:
        """The list's entries as they were read, before the host's corrections and edits."""
        return [match.entry for match in self.merge.matches]

    @property
    def can_be_reviewed(self) -> bool:
        """True if the list could be read, or the host can pick a column or a fix that may make it readable."""
        return bool(self.guest_list or self.columns or any(finding.fixes for finding in self.findings))

    @property
    def needs_column(self) -> bool:
        """True if the host must first say which column has the answers, or which way round it is meant."""
        return any(entry.doubt is Doubt.COLUMN for entry in self.entries)

    @cached_property
    def people(self) -> list[Person]:
        """The host's own list as it will be if they confirm this guest list."""
        merged = self.merge.merged_people(self.entries) if self.guest_list else list(self.merge.people)
        return [*merged, *self.own_list] if self.mode == "both" else merged

    def counts(self) -> dict[str, int]:
        """Return how many would be "playing", and how many lines are "unsure", "left-out" and "skipped"."""
        kinds = Counter("unsure" if entry.doubt else entry.why.outcome.value for entry in self.entries)
        playing = sum(1 + person.written.plus for person in self.people if person.plays)
        return {
            "playing": playing,
            "unsure": kinds["unsure"],
            "left-out": kinds["left-out"],
            "skipped": kinds["skipped"],
        }

    def lines(self) -> list[Line]:
        """Return a line to show for each entry: the unsure first, and the skipped last.

        The order goes by how they were read, so that no edit moves a line from under the host's finger.
        """
        households = defaultdict(list)
        for entry in self.entries:
            if entry.household and entry.name:
                households[entry.household].append(entry)
        unsure, guests, skipped = list[Line](), list[Line](), list[Line]()
        for match, entry, edit in zip(self.merge.matches, self.entries, self.edits, strict=True):
            line = self._make_line(match, entry, edit, households[entry.household])
            if match.entry.doubt:
                unsure.append(line)
            elif match.entry.why.outcome is Outcome.SKIPPED:
                skipped.append(line)
            else:
                guests.append(line)
        return unsure + guests + skipped

    def buttons(self, finding: Finding) -> list[Button]:
        """Return the buttons that answer or fix one of this list's findings."""
        return answer_buttons(finding, self.values, self.wording)

    def swap_answers_button(self) -> Button | None:
        """Return the button that swaps the meanings of yes and no, or None if the list has no bare yes or no."""
        return swap_answers_button(self.unedited_entries, self.guidance, self.wording)

    def options(self) -> Iterator[tuple[str, list[dict[str, str]]]]:
        """Yield the id and the menu of each form field whose choices come from this list, such as its columns."""
        if self.columns:
            yield "name_column", self._column_menu("name_column", Use.NAME, {})
            everyone = self.wording.name_of(FIELDS["answer_column"], NO_COLUMN)
            yield "answer_column", self._column_menu("answer_column", Use.ANSWER, {NO_COLUMN: everyone})
        maybes: dict[str, str] = {}
        for entry in self.entries:
            if is_undecided(entry.answer):
                maybes.setdefault(entry.answer.casefold(), entry.answer)
        if maybes:
            yield "going", [{"value": answer, "label": answer} for answer in sorted(maybes.values())[:MOST_FIXES]]

    def note_on_others(self) -> str:
        """Return a sentence on what becomes of the host's players who aren't on this list, or "" if there are none."""
        if self.mode not in ("add", "replace"):
            return ""
        names = [person.name for person in self.merge.unlisted_people() if person.plays and person.name]
        return self.wording.say(f"review.others-{self.mode}", names=names)

    def _column_menu(self, setting: str, use: Use, extra_choices: Mapping[str, str]) -> list[dict[str, str]]:
        """Return the values and labels of a menu of the list's columns. The first choice leaves it to the reader.

        That choice's label names the column that the reader found for this `use`, once that is certain.
        """
        automatic = self.wording.book.look_up(f"choices.{setting}.cleared")
        is_settled = use is Use.NAME or all(entry.doubt is not Doubt.COLUMN for entry in self.unedited_entries)
        if self.guest_list and is_settled and not self.values.get(setting):
            found = [column.heading or column.letter for column in self.guest_list.columns if column.use is use]
            automatic = self.wording.say("review.found" if found else "review.found-none", columns=found)
        labels = {"": automatic, **self.columns, **extra_choices}
        return [{"value": value, "label": label} for value, label in labels.items()]

    def _apply_edits(self, entries: list[Entry]) -> list[Entry]:
        """Return the entries with the corrections from the host's own list, overridden by their edits to this list."""
        matches = self.merge.match_entries(entries)
        self.edits = match_edits_to_entries(self.review.get("edits", {}), self.unedited_entries)
        migrated = migrate_format_1_edits(self.review.get("amendments", {}), self.unedited_entries)
        edited = []
        for index, match in enumerate(matches):
            edit = self.edits[index].edit.merged_over(migrated.get(index, Edit()))
            edited.append(apply_edit(match.entry, edit.merged_over(self.merge.correction_for(match))))
        return edited

    def _make_line(self, match: Match, entry: Entry, edit: LineEdit, household: Sequence[Entry]) -> Line:
        """Return the line to show for an edited entry. `match` has it unedited, and `household` has its members."""
        say, as_read, person = self.wording.say, match.entry, match.person
        reasons = [note_for_line(entry.why, entry.doubt, entry.answer, self.wording.book)]
        if entry.why is not as_read.why and as_read.answer:  # the host's tick doesn't hide what they said
            reasons.append(say("review.list-says", answer=as_read.answer))
        if person and as_read.name and entry.name != as_read.name:
            reasons.append(say("review.list-says", answer=as_read.name))
        if person:
            reasons.append(say("review.removed" if person.is_removed else "review.already"))
        if entry.players and entry.details.is_remote:
            reasons.append(say("review.remote"))
        if len(household) > 1 and not (person and person.has_own_household):
            reasons.append(housemates_text(entry, household, self.wording.book))
        is_nobody = entry.why.outcome is Outcome.SKIPPED and not entry.name
        return Line(
            key=edit.key,
            line=entry.row.line,
            name=entry.text if is_nobody else str(entry.guest),
            plays=bool(entry.players),
            is_unsure=bool(entry.doubt),
            reason=" · ".join(reasons),
            seen=edit.seen,
        )

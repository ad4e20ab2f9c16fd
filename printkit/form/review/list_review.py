"""A guest list under review: every line with its reason, the questions, and the rows that it would make."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from printkit.form.buttons import Button
from printkit.form.fields import FIELDS, Values, as_settings
from printkit.form.review.edits import Edit, edited, from_format_1, keys_of
from printkit.form.review.merging import corrections, is_news, places_in
from printkit.form.review.readings import reading_buttons, turning_button
from printkit.form.rows import Row
from printkit.form.wording import Wording
from printkit.inputs.guests.answer_words import is_undecided
from printkit.inputs.guests.records import MOST_FIXES, NO_COLUMN, Doubt, Entry, Guidance, Outcome, Use
from printkit.inputs.names import parse_name
from printkit.inputs.settings import GUEST_LIST_SETTINGS
from printkit.machine import Machine
from printkit.pipeline import prepare_list
from printkit.problems import BadValue, Finding
from printkit.words.reasons import reason

# A line in such doubt may be a private sentence, so it is kept only if the host ticks it.
MAY_BE_NOBODY = (Doubt.NOT_A_PERSON, Doubt.FIRST_LINE)


class Line(NamedTuple):
    key: str  # under which the host's edits to it are kept
    line: int
    name: str
    plays: bool
    is_unsure: bool
    reason: str


class ListReview:
    def __init__(
        self,
        data: bytes | BadValue,
        values: Values,
        own_rows: Sequence[Row],
        review: Mapping[str, Any],
        machine: Machine,
        language: str,
    ) -> None:
        """`review` has the host's `edits` to the lines, and a `mode`: to add to `own_rows`, or to replace them."""
        self.values, self.own_rows, self.review, self.mode = values, own_rows, review, review.get("mode")
        settings = as_settings({id: values[id] for id in GUEST_LIST_SETTINGS if id in values})
        self.guidance = Guidance(**settings)
        self.as_read: Sequence[Entry] = ()  # before the host's edits
        self.matches: Sequence[int | None] = ()  # for each entry, the place of the host's row for that person
        self.places: Sequence[int | None] = ()  # the same if the list adds to those rows, and otherwise all None
        self.guest_list, self.findings, self.columns = prepare_list(settings, {"guests": data}, machine, self._mended)
        self.entries = self.guest_list.entries if self.guest_list else ()
        self.wording = Wording(language, columns=tuple(self.columns.items()))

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
        playing = sum(1 + parse_name(row["name"]).plus for row in self.rows if row["plays"])
        return {"playing": playing, **{kind: kinds[kind] for kind in ("unsure", "left-out", "skipped")}}

    def lines(self) -> list[Line]:
        """Doubts first, and what is nobody last. They go by how they were read, so no edit moves one under a finger."""
        lines = zip(keys_of(self.as_read), self.as_read, self.entries, self.places, strict=True)
        ranked = sorted(lines, key=lambda each: (not each[1].doubt, each[1].why.outcome is Outcome.SKIPPED))
        return [self._line(key, read, entry, is_known=place is not None) for key, read, entry, place in ranked]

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
    def rows(self) -> list[Row]:
        """The host's list, if they use these names."""
        new, rows = [], list(self.own_rows) if self.mode == "add" else []
        new_answers = {}  # by the id of a row, for those that were split from it
        for read, entry, place in zip(self.as_read, self.entries, self.places, strict=True):
            is_nobody = read.why.outcome is Outcome.SKIPPED or read.doubt in MAY_BE_NOBODY or not entry.name
            for name in entry.guest.as_typed if entry.players or place is not None or not is_nobody else ():
                row = Row(name=name, plays=bool(entry.players), listedAs=str(read.guest))
                if not read.doubt:
                    row["listedPlays"] = bool(read.players)
                if place is None:
                    new.append(row)
                    continue
                if is_news(rows[place], read):
                    new_answers[rows[place]["id"]] = row["plays"]
                rows[place], place = row | {"id": rows[place]["id"]}, None
        rows = [row | {"plays": new_answers.get(row.get("partOf", ""), row["plays"])} for row in rows]
        # A party that came with both a list and typed names has them as the command does.
        return [*new, *self.own_rows] if self.mode == "both" else [*rows, *new]

    def note_on_others(self) -> str:
        """What becomes of the host's own players who aren't on this list."""
        if self.mode not in ("add", "replace"):
            return ""
        listed, after = set(self.matches), self.rows[: len(self.own_rows)] if self.mode == "add" else self.own_rows
        others = [row["name"] for at, row in enumerate(after) if at not in listed and row["plays"]]
        return self.wording.say(f"review.others-{self.mode}", names=list(filter(None, others)))

    def _menu(self, setting: str, use: Use, more: Mapping[str, str]) -> list[dict[str, str]]:
        unpicked = self.wording.book.look_up(f"choices.{setting}.cleared")
        is_settled = use is Use.NAME or all(each.doubt is not Doubt.COLUMN for each in self.as_read)
        if self.guest_list and is_settled and not self.values.get(setting):
            found = [each.heading or each.letter for each in self.guest_list.columns if each.use is use]
            unpicked = self.wording.say("review.found" if found else "review.found-none", columns=found)
        return [{"value": value, "label": label} for value, label in {"": unpicked, **self.columns, **more}.items()]

    def _mended(self, entries: list[Entry]) -> list[Entry]:
        own, carried = self.review.get("edits", {}), from_format_1(self.review.get("amendments", {}), entries)
        self.as_read = entries
        self.matches = places_in(self.own_rows, entries)
        self.places = self.matches if self.mode == "add" else [None] * len(entries)
        mended = []
        for key, entry, place in zip(keys_of(entries), entries, self.places, strict=True):
            edit = Edit() if place is None else corrections(self.own_rows[place], entry)
            mended.append(edited(entry, edit | carried.get(key, {}) | own.get(key, {})))
        return mended

    def _line(self, key: str, read: Entry, entry: Entry, is_known: bool) -> Line:
        say = self.wording.say
        reasons = [reason(entry.why, entry.doubt, entry.answer, self.wording.book)]
        if entry.why is not read.why and read.answer:  # the host's tick doesn't hide what they said
            reasons.append(say("review.list-says", answer=read.answer))
        if is_known and entry.name != read.name:
            reasons.append(say("review.list-says", answer=read.name))
        if is_known:
            reasons.append(say("review.already"))
        is_nobody = entry.why.outcome is Outcome.SKIPPED and not entry.name
        name = entry.text if is_nobody else str(entry.guest)
        return Line(key, entry.row.line, name, bool(entry.players), bool(entry.doubt), " · ".join(reasons))

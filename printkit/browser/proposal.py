"""A guest list as the page proposes it: every line with its reason, the questions, and the rows that it would make."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from printkit import api
from printkit.browser.edits import Edit, edited, from_format_1, keys_of
from printkit.browser.fields import FIELDS, Values, as_settings
from printkit.browser.merging import corrections, is_news, places_in
from printkit.browser.readings import turning_button, with_readings
from printkit.browser.rows import Row
from printkit.browser.wording import Wording
from printkit.inputs.guests.account import MOST_FIXES, NO_COLUMN, Doubt, Entry, Guidance, Outcome, Use
from printkit.inputs.guests.answer_words import is_undecided
from printkit.inputs.guests.reader import columns_to_pick
from printkit.inputs.names import written
from printkit.inputs.people import OF_THE_LIST
from printkit.problems import BadValue, Level
from printkit.words.messages import worded
from printkit.words.phrasebook import Phrasebook
from printkit.words.reasons import reason

# A line in such doubt may be a private sentence, so it is kept only if the host ticks it.
MAY_BE_NOBODY = (Doubt.NOT_A_PERSON, Doubt.FIRST_LINE)


class Proposal:
    def __init__(
        self, draft: Mapping[str, Any], data: bytes | BadValue, machine: api.Machine, book: Phrasebook
    ) -> None:
        self.values: Values = draft["values"]
        self.rows: Sequence[Row] = draft.get("rows", ())
        self.review = draft.get("review", {})
        settings = as_settings({id: self.values[id] for id in OF_THE_LIST if id in self.values})
        self.guidance = Guidance(**settings)
        self.as_read: Sequence[Entry] = ()  # before the host's edits
        self.places: Sequence[int | None] = ()  # for each entry, the row that it adds to
        self.guest_list, self.problems = api.prepare_list(settings, {"guests": data}, machine, self._mended)
        self.entries = self.guest_list.entries if self.guest_list else ()
        self.columns: Mapping[str, str] = {}
        if isinstance(data, bytes) and all(each.wording != "file-too-large" for each in self.problems):
            self.columns = columns_to_pick(data, self.guidance, machine.read_workbook)
        self.wording = Wording(book, self.columns)

    @property
    def can_be_mended(self) -> bool:
        """Whether there is anything to show, or a choice that would read it."""
        return bool(self.guest_list or self.columns or any(each.fixes for each in self.problems))

    def shown(self) -> dict[str, object]:
        """web/src/python/protocol.ts has its shape."""
        say, lines = self.wording.say, list(self._lines())
        kinds = Counter("unsure" if each.doubt else each.why.outcome.value for each in self.entries)
        rows = self._rows()
        playing = sum(1 + written(row["name"]).plus for row in rows if row["plays"])
        needs_column = any(each.doubt is Doubt.COLUMN for each in self.entries)
        counts = {"playing": playing, **{kind: kinds[kind] for kind in ("unsure", "left-out", "skipped")}}
        return {
            "summary": " · ".join(filter(None, (say(f"review.{key}", count=n) for key, n in counts.items()))),
            "lines": [line for _, line in sorted(lines, key=lambda each: each[0])],
            "rows": rows if playing and self.guest_list and not needs_column else None,
            "caution": say("review.pick-column") if needs_column else say("review.caution", count=kinds["unsure"]),
            "others": self._of_the_others(rows),
            "turn": turning_button(self.as_read, self.guidance, self.wording),
        }

    def shown_problems(self) -> list[dict[str, object]]:
        """Its advice is left out, since every line is in view."""
        problems = worded(self.problems, self.wording.book, self.wording.audience)
        return [with_readings(each, self.values, self.wording) for each in problems if each.level is not Level.ADVICE]

    def options(self) -> Iterator[tuple[str, list[dict[str, str]]]]:
        """For each field that this list has a use for."""
        if self.columns:
            yield "name_column", self._menu("name_column", Use.NAME, {})
            everyone = self.wording.name_of(FIELDS["answer_column"], NO_COLUMN)
            yield "answer_column", self._menu("answer_column", Use.ANSWER, {NO_COLUMN: everyone})
        maybes = {each.answer.casefold(): each.answer for each in reversed(self.entries) if is_undecided(each.answer)}
        if maybes:
            yield "going", [{"value": answer, "label": answer} for answer in sorted(maybes.values())[:MOST_FIXES]]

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
        self.places = places_in(self.rows if self.review.get("mode") == "add" else (), entries)
        mended = []
        for key, entry, place in zip(keys_of(entries), entries, self.places, strict=True):
            edit = Edit() if place is None else corrections(self.rows[place], entry)
            mended.append(edited(entry, edit | carried.get(key, {}) | own.get(key, {})))
        return mended

    def _lines(self) -> Iterator[tuple[int, dict[str, object]]]:
        """Each with its rank: doubts first, and what is nobody last. An edit doesn't move it from under a finger."""
        book = self.wording.book
        for key, read, entry, place in zip(keys_of(self.as_read), self.as_read, self.entries, self.places, strict=True):
            reasons = [reason(entry.why, entry.doubt, entry.answer, book)]
            if entry.why is not read.why and read.answer:  # the host's tick doesn't hide what they said
                reasons.append(self.wording.say("review.list-says", answer=read.answer))
            if place is not None and entry.name != read.name:
                reasons.append(self.wording.say("review.list-says", answer=read.name))
            if place is not None:
                reasons.append(self.wording.say("review.already"))
            is_nobody = entry.why.outcome is Outcome.SKIPPED and not entry.name
            rank = 0 if read.doubt else 2 if read.why.outcome is Outcome.SKIPPED else 1
            yield (
                rank,
                {
                    "key": key,
                    "line": entry.row.line,
                    "name": entry.text if is_nobody else str(entry.guest),
                    "plays": bool(entry.players),
                    "isUnsure": bool(entry.doubt),
                    "reason": " · ".join(reasons),
                },
            )

    def _rows(self) -> list[Row]:
        """The host's list, if they use these names."""
        mode, new = self.review.get("mode"), []
        rows = list(self.rows) if mode == "add" else []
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
        return [*new, *self.rows] if mode == "both" else [*rows, *new]

    def _of_the_others(self, rows: Sequence[Row]) -> str:
        """What becomes of the host's own players who aren't on this list."""
        if (mode := self.review.get("mode")) not in ("add", "replace"):
            return ""
        listed = set(places_in(self.rows, self.as_read))
        after = rows if mode == "add" else self.rows
        others = [row["name"] for at, row in enumerate(after[: len(self.rows)]) if at not in listed and row["plays"]]
        return self.wording.say(f"review.others-{mode}", names=list(filter(None, others)))

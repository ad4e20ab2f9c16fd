"""Runs a form's values through the pipeline, with or without the fonts that they need."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from printkit.api import BadValue, Machine, Prepared, prepare
from printkit.browser.supplies import NeedsFont, load_stand_in_font
from printkit.browser.unfetched import Lack, Unfetched, find_lacking_fonts
from printkit.form import Person, Values, as_party_file, as_settings, field_at

# Only the real fonts can tell whether a kit has these problems.
CODES_THAT_NEED_FONTS = ("missing-character", "long-one-sheet")


class Attempt(NamedTuple):
    """The result of checking a form's values, and how that went for fonts."""

    prepared: Prepared
    lacks: Sequence[Lack] = ()  # the fields whose fonts couldn't be fetched
    awaits_font: bool = False  # whether it needs a font that the page has yet to try to fetch


class FormInputs(NamedTuple):
    """All that the pipeline is given for a draft."""

    values: Values
    files: Mapping[str, bytes | BadValue]
    own_list: Sequence[Person]
    machine: Machine
    draw: bytes | None = None  # the file of the party's draw of names

    def with_values(self, change: Values) -> "FormInputs":
        """Return a copy in which some fields have other values."""
        return self._replace(values={**self.values, **change})

    def without(self, field_ids: Collection[str]) -> "FormInputs":
        """Return a copy in which these fields are empty."""
        return self._replace(
            values={id: value for id, value in self.values.items() if id not in field_ids},
            files={id: contents for id, contents in self.files.items() if id not in field_ids},
            own_list=() if "names" in field_ids else self.own_list,
            draw=None if "names" in field_ids else self.draw,
        )

    def prepare(self, unfetched: Unfetched, waits_for_fonts: bool) -> Attempt:
        """Check the party. A font that has yet to be fetched raises NeedsFont, but only with `waits_for_fonts`."""
        try:
            if lacks := list(find_lacking_fonts(self.values, unfetched)):
                return Attempt(self.prepare_without_fonts(), lacks)
            return Attempt(self._run_pipeline(self.machine))
        except NeedsFont:
            if waits_for_fonts:
                raise
            return Attempt(self.prepare_without_fonts(), awaits_font=True)

    def prepare_without_fonts(self) -> Prepared:
        """Check the party with no download. The result can't be drawn, and says nothing of what the fonts can print."""
        prepared = self._run_pipeline(self.machine._replace(fonts=load_stand_in_font))
        findings = tuple(finding for finding in prepared.findings if finding.code not in CODES_THAT_NEED_FONTS)
        return prepared._replace(findings=findings)

    def _run_pipeline(self, machine: Machine) -> Prepared:
        """Check the party on this machine."""
        values = dict(self.values)
        saved = as_party_file(self.own_list, values.pop("names", []))
        # The rows have every household, rule and wish, so one that the host has deleted mustn't return from the draw.
        return prepare(as_settings(values), self.files, machine, saved=saved, draw=self.draw, is_whole_party=True)


def fields_with_errors(prepared: Prepared) -> set[str]:
    """Return the ids of the fields under which a party has errors."""
    fields = (field_at(finding.path) for finding in prepared.findings if finding.is_error)
    return {field.id for field in fields if field}

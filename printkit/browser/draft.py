"""The form as it stands, and what the pipeline makes of it."""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from printkit import api
from printkit.browser.fields import FIELDS, Values, as_settings, is_blank
from printkit.browser.supplies import Supplies, font, want_language
from printkit.browser.wording import Wording
from printkit.inputs.files import Pasted
from printkit.inputs.guests.account import Amendment, Guidance
from printkit.inputs.guests.reader import columns_to_pick
from printkit.kinds import File, Typed
from printkit.languages import ENGLISH
from printkit.pdf.stock import paper_in
from printkit.problems import BadValue
from printkit.words.phrasebook import phrasebook

OPENING_PLAYERS = "12"  # until the host gives a number, or names


class Locale(NamedTuple):
    """The browser's."""

    language: str = ENGLISH  # one that we have, with any region
    country: str = ""


class Checked(NamedTuple):
    values: Values  # with the browser's language and the opening number of players, where those stand
    prepared: api.Prepared
    columns: Mapping[str, str]  # of the guest list: what to call each, by the value that picks it

    @property
    def wording(self) -> Wording:
        return Wording(phrasebook(self.prepared.party.language), self.columns)


def check(draft: Mapping[str, Any], locale: Locale, supplies: Supplies) -> Checked:
    """A draft has the form's `values`, and its `amendments` to the guest list."""
    values = {"language": locale.language, **draft["values"]}
    for id in (id for id in values if FIELDS[id].kind is Typed.LANGUAGE):
        want_language(values[id])
    if is_blank(values.get("names")) and is_blank(values.get("guests")):
        values = {"players": OPENING_PLAYERS, **values}
    settings = as_settings(values)
    files = {
        id: _contents(value, supplies)
        for id, value in values.items()
        if isinstance(FIELDS[id].kind, File) and not is_blank(value)
    }
    machine = api.Machine(paper_in(locale.country), font, supplies.read_workbook, date.today(), supplies.read_picture)
    amendments = {key: Amendment(**each) for key, each in draft.get("amendments", {}).items()}
    prepared = api.prepare(settings, files, machine, amendments=amendments)
    guests, columns = files.get("guests"), {}
    if isinstance(guests, bytes) and not any(each.wording == "file-too-large" for each in prepared.problems):
        guidance = Guidance(
            settings.get("going", ()), settings.get("name_column", ""), settings.get("answer_column", "")
        )
        columns = columns_to_pick(guests, guidance, supplies.read_workbook)
    return Checked(values, prepared, columns)


def _contents(value: str | Mapping[str, str], supplies: Supplies) -> bytes | BadValue:
    if isinstance(value, str):
        return Pasted(value.encode(errors="replace"))
    data = supplies.file(value["id"]) if "id" in value else None
    return BadValue("file-not-handed-in", text=value["name"]) if data is None else data

"""The form as it stands, and what the pipeline makes of it."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit import api
from printkit.browser.fields import FIELDS, Values, as_settings, is_blank
from printkit.browser.rows import Row, names_of
from printkit.browser.supplies import Supplies, font, want_language
from printkit.browser.wording import Wording
from printkit.inputs.files import Pasted
from printkit.inputs.people import OF_THE_LIST
from printkit.kinds import File, Typed
from printkit.languages import ENGLISH
from printkit.pdf.stock import paper_in
from printkit.problems import BadValue
from printkit.words.phrasebook import phrasebook

if TYPE_CHECKING:
    from printkit.browser.proposal import Proposal

OPENING_PLAYERS = "12"  # until the host gives a number, or names


class Locale(NamedTuple):
    """The browser's."""

    language: str = ENGLISH  # one that we have, with any region
    country: str = ""


class Checked(NamedTuple):
    values: Values  # with the players' names, and the browser's language and the opening count where those stand
    prepared: api.Prepared  # without any guest list that is still a proposal
    rows: Sequence[Row]
    proposal: "Proposal | None"

    @property
    def wording(self) -> Wording:
        return Wording(phrasebook(self.prepared.party.language))


def check(draft: Mapping[str, Any], locale: Locale, supplies: Supplies) -> Checked:
    """A draft has the form's `values`, the `rows` of the host's own list, and their `review` of any new one."""
    values = {id: value for id, value in draft["values"].items() if id not in ("guests", *OF_THE_LIST)}
    values = {"language": locale.language, **values}
    for id in (id for id in values if FIELDS[id].kind is Typed.LANGUAGE):
        want_language(values[id])
    rows = draft.get("rows", ())
    if names := names_of(rows):
        values["names"] = names
    elif not rows:
        values = {"players": OPENING_PLAYERS, **values}
    files = {
        id: _contents(value, supplies)
        for id, value in values.items()
        if isinstance(FIELDS[id].kind, File) and not is_blank(value)
    }
    machine = api.Machine(paper_in(locale.country), font, supplies.read_workbook, date.today(), supplies.read_picture)
    prepared = api.prepare({**as_settings(values), "names": names}, files, machine)
    if is_blank(guests := draft["values"].get("guests")):
        return Checked(values, prepared, rows, None)
    from printkit.browser.proposal import Proposal  # the first preview needn't wait for the reader

    proposal = Proposal(draft, _contents(guests, supplies), machine, phrasebook(prepared.party.language))
    return Checked(values, prepared, rows, proposal)


def _contents(value: str | Mapping[str, str], supplies: Supplies) -> bytes | BadValue:
    if isinstance(value, str):
        return Pasted(value.encode(errors="replace"))
    data = supplies.file(value["id"]) if "id" in value else None
    return BadValue("file-not-handed-in", text=value["name"]) if data is None else data

"""The form as it stands, and what the pipeline makes of it."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit import api
from printkit.browser.fields import FIELDS, Values, as_settings, is_blank
from printkit.browser.rows import Row, names_of
from printkit.browser.supplies import Supplies, font, want_language
from printkit.browser.unfetched import Lack, Unfetched, lacks_in
from printkit.browser.wording import Wording, book_with
from printkit.game.families import forecast
from printkit.inputs.files import Pasted
from printkit.inputs.people import OF_THE_LIST, PLAYERS_MISSING
from printkit.kinds import File
from printkit.kit.options import Piece
from printkit.languages import ENGLISH
from printkit.pdf.stock import paper_in
from printkit.problems import BadValue, Level
from printkit.words.phrasebook import phrasebook

if TYPE_CHECKING:
    from printkit.browser.proposal import Proposal

OPENING_PLAYERS = "12"  # until the host gives a number, or names
TOO_FEW = (PLAYERS_MISSING, "too-few-players")

# Most keystrokes change no rule, and simulating the games again would be most of their wait.
_remembered_forecast = lru_cache(maxsize=256)(forecast)


class Locale(NamedTuple):
    """The browser's."""

    language: str = ENGLISH  # one that we have, with any region
    country: str = ""


class Checked(NamedTuple):
    values: Values  # with the players' names, and the browser's language and the opening count where those stand
    prepared: api.Prepared  # without any guest list that is still a proposal
    rows: Sequence[Row]
    lacks: Sequence[Lack]  # which `prepared` does without
    proposal: "Proposal | None" = None

    @property
    def wording(self) -> Wording:
        party = self.prepared.party
        return Wording(book_with(party.language, str(party.details["frozen_word"])))

    @property
    def lacks_only_players(self) -> bool:
        errors = (each for each in self.prepared.problems if each.level is Level.ERROR)
        return not (self.lacks or self.proposal) and all(each.wording in TOO_FEW for each in errors)


def check(draft: Mapping[str, Any], locale: Locale, supplies: Supplies, unfetched: Unfetched) -> Checked:
    """A draft has the form's `values`, the `rows` of the host's own list, and their `review` of any new one."""
    values = {id: value for id, value in draft["values"].items() if id not in ("guests", *OF_THE_LIST)}
    values = {"language": locale.language, **values}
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
    paper, today = paper_in(locale.country), date.today()
    machine = api.Machine(paper, font, supplies.read_workbook, today, supplies.read_picture, _remembered_forecast)
    lacks = list(lacks_in(values, unfetched))
    usable = values | {lack.field: lack.instead for lack in lacks}
    want_language(usable["language"])
    if draft.get("showsInvitation"):  # for a look at it, which leaves the pieces that are ticked as they are
        usable |= {"only": [Piece.INVITATION], "from_number": None, "shuffle": None}
    prepared = api.prepare({**as_settings(usable), "names": usable.get("names", [])}, files, machine)
    checked = Checked(values, prepared, rows, lacks)
    if is_blank(guests := draft["values"].get("guests")):
        return checked
    from printkit.browser.proposal import Proposal  # the first preview needn't wait for the reader

    proposal = Proposal(draft, _contents(guests, supplies), machine, phrasebook(prepared.party.language))
    return checked._replace(proposal=proposal)


def _contents(value: str | Mapping[str, str], supplies: Supplies) -> bytes | BadValue:
    if isinstance(value, str):
        return Pasted(value.encode(errors="replace"))
    data = supplies.file(value["id"]) if "id" in value else None
    return BadValue("file-not-handed-in", text=value["name"]) if data is None else data

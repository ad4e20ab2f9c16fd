"""Checks a draft, which is the form as it stands."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.api import BadValue, Machine, Pasted, Prepared, prepare
from printkit.browser.supplies import Supplies, font, want_language
from printkit.browser.unfetched import Lack, Unfetched, lacks_in
from printkit.form import (
    FIELDS,
    Person,
    Values,
    Wording,
    as_saved,
    as_settings,
    grouped_by,
    is_blank,
    names_of,
    people_of,
)

if TYPE_CHECKING:
    from printkit.form.review import ListReview

OPENING_PLAYERS = "12"  # until the host gives a number, or names


class Locale(NamedTuple):
    """The browser's own language, country and time zone."""

    language: str  # one that we have, with any region
    country: str
    zone: str


class Checked(NamedTuple):
    values: Values  # with the players' names, and the browser's language if that stands
    prepared: Prepared  # without any guest list that is still a proposal
    own_list: Sequence[Person]
    has_regrouped: bool  # whether that list has taken in the households that the draft has as text
    lacks: Sequence[Lack]  # which `prepared` does without
    machine: Machine
    proposal: "ListReview | None" = None

    @property
    def wording(self) -> Wording:
        return Wording(self.prepared.party.language, self.prepared.party.frozen_word)

    @property
    def lacks_only_players(self) -> bool:
        return not (self.lacks or self.proposal) and self.prepared.lacks_only_players


def check(draft: Mapping[str, Any], locale: Locale, supplies: Supplies, unfetched: Unfetched) -> Checked:
    """A draft has the form's `values`, the `rows` of the host's own list, and their `review` of any new one."""
    values = {
        id: value for id, value in draft["values"].items() if id != "guests" and not FIELDS[id].is_about_the_guest_list
    }
    values = {"language": locale.language, **values}
    guests, review = draft["values"].get("guests"), draft.get("review", {})
    own_list, grouped = people_of(draft.get("rows", ())), None
    households = values.pop("households", None)
    # A party that came with a guest list has households that name people on it, so they wait until it is confirmed.
    if not is_blank(households) and (is_blank(guests) or review.get("mode") != "both"):
        grouped = grouped_by(households, own_list)
        if grouped is None:
            values["households"] = households  # for `prepare` to say what is wrong
        else:
            own_list = grouped
    if names := names_of(own_list):
        values["names"] = names
    files = {
        id: _contents(value, supplies) for id, value in values.items() if FIELDS[id].is_file and not is_blank(value)
    }
    # Most keystrokes change no rule, and simulating the games again would be most of their wait.
    machine = Machine(
        country=locale.country,
        fonts=font,
        read_workbook=supplies.read_workbook,
        today=date.today(),
        read_picture=supplies.read_picture,
        remembers_forecasts=True,
        region=locale.country,
        zone=locale.zone,
    )
    lacks = list(lacks_in(values, unfetched))
    usable = values | {lack.field: lack.instead for lack in lacks}
    want_language(usable["language"])
    if draft.get("showsInvitation"):  # for a look at it, which leaves the pieces that are ticked as they are
        usable |= {"only": ["invitation"], "from_number": None, "shuffle": None}
    if all(person.is_removed for person in own_list):
        usable = {"players": OPENING_PLAYERS, **usable}
    saved = as_saved(own_list, usable.pop("names", []))
    prepared = prepare(as_settings(usable), files, machine, saved=saved)
    checked = Checked(values, prepared, own_list, grouped is not None, lacks, machine)
    if is_blank(guests):
        return checked
    from printkit.form.review import ListReview  # the first preview needn't wait for the reader

    data = _contents(guests, supplies)
    proposal = ListReview(data, draft["values"], own_list, review, machine, prepared.party.language)
    return checked._replace(proposal=proposal)


def _contents(value: str | Mapping[str, str], supplies: Supplies) -> bytes | BadValue:
    if isinstance(value, str):
        return Pasted(value.encode(errors="replace"))
    data = supplies.file(value["id"]) if "id" in value else None
    return BadValue("file-not-handed-in", text=value["name"]) if data is None else data

"""Checks a draft, which is the party as the host has it in the form."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.api import BadValue, Machine, Pasted, Prepared
from printkit.browser.form_inputs import FormInputs
from printkit.browser.layout import TIME_FIELDS
from printkit.browser.protocol import Change, Draft, FileValue, KeptGame
from printkit.browser.row_settings import read_row_settings
from printkit.browser.supplies import Supplies, load_font, require_language
from printkit.browser.unfetched import Lack, Unfetched, find_lacking_languages
from printkit.form import (
    FIELDS,
    Person,
    Row,
    Values,
    Wording,
    family_of,
    inherited_values,
    is_blank,
    names_of_players,
    people_from_rows,
    with_given_households,
)

if TYPE_CHECKING:
    from printkit.form.review import ListReview

OPENING_PLAYERS = "12"  # until the host gives a number, or names


class Locale(NamedTuple):
    """The browser's own language, country and time zone, and the address of the page in it."""

    language: str  # one that printkit has, with any region
    country: str
    zone: str
    site: str


class CheckedDraft(NamedTuple):
    """A draft that has been through the pipeline, with all that the page's requests need to know about it."""

    values: Values  # with the players' names, and the browser's language unless the host chose one
    inputs: FormInputs
    prepared: Prepared  # without any guest list that is still a proposal
    own_list: Sequence[Person]
    rows: Sequence[Row]  # `own_list` as the page holds it, with the settings that name its people
    moved_to_rows: Sequence[str]  # the ids of the fields, such as households, whose text `rows` has taken in
    lacks: Sequence[Lack]  # the fonts and languages that couldn't be fetched
    awaits_font: bool  # whether it needs a font that the page has yet to try to fetch
    kept_games: Sequence[KeptGame]
    inherited: Change | None  # what `values` has taken of the draft's `onOffer`, if it has that
    proposal: "ListReview | None" = None  # a guest list that the host has yet to confirm

    @property
    def wording(self) -> Wording:
        """The form's words in the party's language, with the host's own word for "frozen"."""
        return Wording(self.prepared.party.language, self.prepared.party.frozen_word)

    @property
    def ok(self) -> bool:
        """Whether nothing is wrong with the draft or waits for the host, so that it can be drawn."""
        return self.prepared.ok and not (self.lacks or self.proposal)

    @property
    def has_all_packs(self) -> bool:
        """Whether it was checked with each font and language that it needs, so that no download can change it."""
        return not (self.lacks or self.awaits_font)


def check_draft(
    draft: Draft, locale: Locale, supplies: Supplies, unfetched: Unfetched, waits_for_fonts: bool
) -> CheckedDraft:
    """Run a draft through the pipeline, and read any guest list in it as a proposal.

    Raise NeedsSupply if the page must first supply a file, a language or, with `waits_for_fonts`, a font.
    """
    all_values: Values = draft["values"]
    guest_list, review = all_values.get("guests", ""), draft.get("review", {})
    values: dict[str, Any] = {"language": locale.language}
    values |= {id: value for id, value in all_values.items() if not _belongs_to_guest_list(id)}
    if family_of(values).has_draw:
        # A draw takes no time. The form hides these, and keeps them for the host's other games.
        values = {id: value for id, value in values.items() if id not in TIME_FIELDS}
    own_list = people_from_rows(draft.get("rows", ()))

    moved_to_rows = []
    households = values.pop("households", None)
    # A party that came with a guest list has households that name people on it, so they wait until it is confirmed.
    households_wait = not is_blank(guest_list) and review.get("mode") == "both"
    if not is_blank(households) and not households_wait:
        regrouped = with_given_households(households, own_list)
        if regrouped is None:
            values["households"] = households  # so that `prepare` says what is wrong with them
        else:
            own_list, moved_to_rows = regrouped, ["households"]
    if names := names_of_players(own_list):
        values["names"] = names
    row_settings = read_row_settings(values, own_list, draft.get("rows", ()))
    values |= row_settings.values

    file_fields = [id for id, value in values.items() if FIELDS[id].is_file and not is_blank(value)]
    files = {id: _file_contents(values[id], supplies) for id in file_fields}
    machine = _browser_machine(locale, supplies)
    language_lacks = list(find_lacking_languages(values, unfetched))
    usable: dict[str, Any] = values | {lack.field: lack.fallback for lack in language_lacks}
    require_language(usable["language"])
    if all(person.is_removed for person in own_list):
        usable = {"players": OPENING_PLAYERS, **usable}
    draw = draft["draw"]["file"].encode() if "draw" in draft and family_of(values).has_draw else None
    inputs = FormInputs(usable, files, own_list, machine, draw)

    inherited = None
    if on_offer := draft.get("onOffer"):
        # This is only to count the players. With all of the offer taken, its forecasts are likely to be used again.
        party = inputs._replace(values={**on_offer, **usable}).prepare_without_fonts().party
        inherited = inherited_values(values, on_offer, party)
        values, inputs = values | inherited, inputs.with_values(inherited)

    prepared, font_lacks, awaits_font = inputs.prepare(unfetched, waits_for_fonts)
    checked = CheckedDraft(
        values=values,
        inputs=inputs,
        prepared=prepared,
        own_list=own_list,
        rows=row_settings.rows,
        moved_to_rows=[*moved_to_rows, *row_settings.moved],
        lacks=[*language_lacks, *font_lacks],
        awaits_font=awaits_font,
        kept_games=draft.get("games", ()),
        inherited=inherited,
    )
    if is_blank(guest_list):
        return checked

    from printkit.form.review import ListReview  # the first preview needn't wait for the reader to load

    data = _file_contents(guest_list, supplies)
    return checked._replace(proposal=ListReview(data, all_values, own_list, review, machine, prepared.party.language))


def _belongs_to_guest_list(field_id: str) -> bool:
    """Return whether a field is the guest list itself, or one of those that say how to read it."""
    return field_id == "guests" or FIELDS[field_id].is_about_the_guest_list


def _browser_machine(locale: Locale, supplies: Supplies) -> Machine:
    """Return what the pipeline needs from its surroundings, with the browser's locale and the page's file readers."""
    return Machine(
        country=locale.country,
        fonts=load_font,
        read_workbook=supplies.read_workbook,
        today=date.today(),
        read_picture=supplies.read_picture,
        # Most keystrokes change no rule, and simulating the games again would be most of their wait.
        remembers_forecasts=True,
        region=locale.country,
        zone=locale.zone,
        site=locale.site,
    )


def _file_contents(value: str | FileValue, supplies: Supplies) -> bytes | BadValue:
    """Return the bytes of a file field's value, which is pasted text or a file, or an error if the file is gone."""
    if isinstance(value, str):
        return Pasted(value.encode(errors="replace"))
    data = supplies.file(value["id"]) if "id" in value else None
    return BadValue("file-not-handed-in", text=value["name"]) if data is None else data

"""Joins the settings that have been read into a Party."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import Any

from printkit.game.choices import THEMED_BY_THEME, Choice, circles, rule, variant
from printkit.game.families import FAMILY_OF_PRESET
from printkit.game.setup import Setup
from printkit.inputs.budget import budget_for_each_gift
from printkit.inputs.dates import check_dates
from printkit.inputs.names import Written
from printkit.inputs.people import OF_THE_LIST, count_players
from printkit.inputs.settings import PARTY_SETTINGS
from printkit.inputs.slot import check_arrival, make_slot, read_arrival
from printkit.party.budget import Budget
from printkit.party.model import Party
from printkit.problems import Report


def make_party(
    values: Mapping[str, Any], guests: Sequence[Written], today: date | None, needs_players: bool, report: Report
) -> Party:
    """`guests` are those whom the guest list says are going."""
    players, named = count_players(values, guests, needs_players, report)
    check_dates(values["date"], values["rsvp_by"], today, report)
    setup = Setup(FAMILY_OF_PRESET[values["preset"]], values["preset"]).plus(*_choices(values))
    budget = budget_for_each_gift(values["budget"] or Budget(), setup.rules.gifts_each, report)
    used = ("players", "names", "guests", *OF_THE_LIST, "budget", "preset", "variants", "rules", "circles")
    rest = {name: values[name] for name in PARTY_SETTINGS if name not in used}
    slot = make_slot(rest.pop("start"), rest.pop("finish"), rest.pop("minutes"), report)
    check_arrival(rest["arrive"], slot, report)
    return Party(
        players=players,
        named=named,
        setup=setup,
        budget=budget,
        extra_rules=tuple(filter(None, rest.pop("extra_rules"))),
        gift_theme=rest.pop("gift_theme"),
        title=rest.pop("title"),
        date=rest.pop("date"),
        url=rest.pop("url"),
        slot=slot,
        pace=rest.pop("pace"),
        pile_only=rest.pop("pile_only"),
        shuffle=rest.pop("shuffle"),
        language=rest.pop("language"),
        arrival=read_arrival(rest["arrive"]),
        details={**rest, "arrive_from": False},  # the host's own words say so
    )


def _choices(values: Mapping[str, Any]) -> Iterator[Choice]:
    yield from map(variant, values["variants"])
    if values["gift_theme"]:
        yield THEMED_BY_THEME
    yield from (rule(key, value) for key, value in values["rules"])
    if values["circles"]:
        yield circles(values["circles"])

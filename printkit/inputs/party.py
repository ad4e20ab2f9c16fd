"""Joins the settings that have been read into a Party."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import Any

from printkit.game.choices import THEMED_BY_THEME, Choice, circles, rule, variant
from printkit.game.families import FAMILY_OF_PRESET
from printkit.game.setup import Setup
from printkit.inputs.budget import budget_for_each_gift
from printkit.inputs.dates import check_dates
from printkit.inputs.names import WrittenName
from printkit.inputs.people import count_players
from printkit.inputs.slot import check_arrival, first_time_in, make_slot, read_arrival
from printkit.party.budget import Budget
from printkit.party.model import Invitation, Party
from printkit.problems import Report


def make_party(
    values: Mapping[str, Any], guests: Sequence[WrittenName], today: date | None, needs_players: bool, report: Report
) -> Party:
    """Checks the values against each other. `guests` are those whom the guest list says are going."""
    players, named = count_players(values, guests, needs_players, report)
    check_dates(values["date"], values["rsvp_by"], today, report)
    setup = Setup(FAMILY_OF_PRESET[values["preset"]], values["preset"]).plus(*_choices(values))
    budget = budget_for_each_gift(values["budget"] or Budget(), setup.rules.gifts_each, report)
    slot = make_slot(values["start"], values["finish"], values["minutes"], report)
    check_arrival(values["arrive"], slot, report)
    return Party(
        players=players,
        named=named,
        setup=setup,
        budget=budget,
        extra_rules=tuple(filter(None, values["extra_rules"])),
        gift_theme=values["gift_theme"],
        title=values["title"],
        date=values["date"],
        place=values["place"],
        url=values["url"],
        invitation=Invitation(
            host=values["host"],
            arrive=values["arrive"],
            arrival=read_arrival(values["arrive"]),
            arrives_at=first_time_in(values["arrive"]),
            rsvp_by=values["rsvp_by"],
            note=values["note"],
        ),
        slot=slot,
        pace=values["pace"],
        pile_only=values["pile_only"],
        shuffle=values["shuffle"],
        game_name=values["game_name"],
        frozen_word=values["frozen_word"],
        language=values["language"],
    )


def _choices(values: Mapping[str, Any]) -> Iterator[Choice]:
    yield from map(variant, values["variants"])
    if values["gift_theme"]:
        yield THEMED_BY_THEME
    yield from (rule(key, value) for key, value in values["rules"])
    if values["circles"]:
        yield circles(values["circles"])

"""Joins the settings that have been read into a Party."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from printkit.game.choices import THEMED_BY_THEME, Choice, circles_choice, rule_choice, variant_choice
from printkit.game.families import FAMILY_OF_PRESET
from printkit.game.setup import Setup
from printkit.inputs.event import HostContext, make_event
from printkit.inputs.host_writing import make_host_writing
from printkit.inputs.people import make_people
from printkit.inputs.players.households import Guest
from printkit.inputs.players.remote import advise_on_zone, with_remote_players
from printkit.inputs.typed.budget import budget_for_each_gift
from printkit.inputs.typed.currency_advice import advise_on_currency
from printkit.party.budget import Budget
from printkit.party.model import Party
from printkit.problems import Report


def make_party(
    values: Mapping[str, Any], guests: Sequence[Guest], here: HostContext, needs_players: bool, report: Report
) -> Party:
    """Build the Party from parsed settings, reporting those that contradict each other.

    `guests` are all the people who were listed or typed, and `here` is the host's date, region and time zone.
    With `needs_players`, a missing head count is an error.
    """
    people = make_people(values, guests, needs_players, report)
    people = with_remote_players(people, values["remote"], guests, report)
    event = make_event(values, here, report)
    advise_on_zone(people, event, report)
    setup = Setup(FAMILY_OF_PRESET[values["preset"]], values["preset"], has_remote_players=people.has_remote)
    setup = setup.with_choices(*_game_choices(values))
    budget = budget_for_each_gift(values["budget"] or Budget(), setup.rules.gifts_each, report)
    advise_on_currency(budget, values["language"], here.region, report)
    return Party(
        people=people,
        setup=setup,
        budget=budget,
        extra_rules=tuple(filter(None, values["extra_rules"])),
        writing=make_host_writing(values, report),
        gift_theme=values["gift_theme"],
        event=event,
        pace=values["pace"],
        pile_only=values["pile_only"],
        shuffle=values["shuffle"],
        game_name=values["game_name"],
        frozen_word=values["frozen_word"],
        language=values["language"],
    )


def _game_choices(values: Mapping[str, Any]) -> Iterator[Choice]:
    """Yield the host's changes to the preset, in order: variants, the gift theme, single rules and circles."""
    yield from map(variant_choice, values["variants"])
    if values["gift_theme"]:
        yield THEMED_BY_THEME
    yield from (rule_choice(key, value) for key, value in values["rules"])
    if values["circles"]:
        yield circles_choice(values["circles"])

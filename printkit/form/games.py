"""Judges a game's own settings apart from the rest of its party: which a new preset inherits, and how long it takes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from printkit.form.fields import FIELDS, Control, Values, as_settings
from printkit.form.game_fields import GAME_FIELDS
from printkit.game.forecast import Forecast
from printkit.inputs.event import HostContext
from printkit.inputs.parse_settings import read_settings
from printkit.inputs.party import make_party
from printkit.machine import Machine
from printkit.party.checks import check_party
from printkit.party.model import Party
from printkit.party.search import forecast_with
from printkit.party.suggestions import is_in_time
from printkit.pipeline import game_planner
from printkit.problems import Finding, Report

VARIANTS = "variants"
# These are only printed, so they have an effect though the game is played in the same way.
PRINTED_WORDS = ("extra_rules", "game_name")


class _Offer(NamedTuple):
    """One thing that a new preset may inherit: a field's value, or a single variant."""

    field: str
    value: Any


class _Trial(NamedTuple):
    """A party that has only a game and a head count, and what is wrong with that game."""

    party: Party
    findings: Sequence[Finding]

    @property
    def faults(self) -> set[tuple[object, ...]]:
        """The wording and path of each error, and of each warning that a setting has no effect."""
        faulty = (finding for finding in self.findings if finding.is_error or finding.code == "no-effect")
        return {(finding.wording, finding.path) for finding in faulty}

    @property
    def play(self) -> tuple[object, int]:
        """How the game is played: its rules, and its number of circles."""
        return self.party.setup.rules, self.party.setup.circles


class GameLength(NamedTuple):
    """How long a game would take."""

    forecast: Forecast
    fits: bool  # whether it is within the party's time


def inherited_values(values: Values, on_offer: Values, party: Party) -> dict[str, Any]:
    """Return the change that gives the game in `values` each setting `on_offer` that is valid and has an effect there.

    `on_offer` has the settings of another preset of the same family. What `values` has already is never replaced, and
    `party` gives the head count.
    """

    def trial_with(offers: Sequence[_Offer]) -> _Trial:
        """Check the game with these offers taken."""
        return _try_game({**values, **_as_change(offers, values)}, party)

    known_faults = trial_with([]).faults
    offers = list(_offers_in(on_offer, values))
    # Some rules are valid only together, so all are tried at once before they are tried one at a time.
    taken = offers.copy() if trial_with(offers).faults <= known_faults else []
    while offer := next(
        (offer for offer in offers if offer not in taken and trial_with([*taken, offer]).faults <= known_faults), None
    ):
        taken.append(offer)

    play = trial_with(taken).play
    for offer in taken.copy():
        others = [other for other in taken if other != offer]
        if offer.field not in PRINTED_WORDS and trial_with(others).play == play:
            taken = others
    return _as_change(taken, values)


def game_length(values: Values, party: Party, machine: Machine) -> GameLength | None:
    """Return how long `party` would take over the game in `values`, or None if that has an error or no forecast."""
    trial = _try_game(values, party)
    if any(finding.is_error for finding in trial.findings):
        return None
    # The host's own story sets its game's length, and they may have left it there for another game.
    writing = party.writing._replace(story=values.get("own_story", ""))
    forecast = forecast_with(replace(party, writing=writing), trial.party.setup, game_planner(machine))
    return GameLength(forecast, is_in_time(forecast, party.slot)) if forecast else None


def _offers_in(on_offer: Values, values: Values) -> Iterator[_Offer]:
    """Yield each setting on offer that `values` doesn't have. A preset always brings its own chart."""
    for id, value in on_offer.items():
        if id == VARIANTS:
            yield from (_Offer(id, name) for name in value if name not in values.get(id, ()))
        elif id in GAME_FIELDS["ofPreset"] and id not in values and FIELDS[id].control is not Control.FACE:
            yield _Offer(id, value)


def _as_change(offers: Sequence[_Offer], values: Values) -> dict[str, Any]:
    """Return the change that adds these offers to a form's values."""
    change = {offer.field: offer.value for offer in offers if offer.field != VARIANTS}
    if variants := [offer.value for offer in offers if offer.field == VARIANTS]:
        change[VARIANTS] = [*values.get(VARIANTS, ()), *variants]
    return change


def _try_game(values: Values, party: Party) -> _Trial:
    """Check only the game in a form's values, for as many players as `party` has. It makes no forecast, so is quick."""
    game = {id: value for id, value in values.items() if id == "preset" or id in GAME_FIELDS["ofPreset"]}
    game[VARIANTS] = [name for name in game.get(VARIANTS, ()) if name not in GAME_FIELDS["partyVariants"]]
    report = Report()
    settings = read_settings(as_settings(game), report) | {"players": party.players or None}
    game_only = make_party(settings, (), HostContext(None, "", ""), needs_players=False, report=report)
    check_party(game_only, report)
    return _Trial(game_only, report.findings)

"""What the page says of the games that the host isn't playing, which a draft keeps as they were left."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.api import Machine, Plan
from printkit.browser.protocol import Change, KeptGame
from printkit.form import FAMILIES, GAME_FIELDS, GameLength, Values, game_length, inherited_values


class OtherGame(NamedTuple):
    """The game that the card of another family opens."""

    preset: str
    length: GameLength


def other_families_games(plan: Plan, kept_games: Sequence[KeptGame], machine: Machine) -> dict[str, OtherGame]:
    """Return the game that each other family's card opens, by the family's name.

    That is the family's game that the host left last, or else its usual one. A game with no forecast is left out.
    """
    party, games = plan.party, {}
    for family in FAMILIES:
        if family is party.setup.family:
            continue
        unused: KeptGame = {"preset": family.usual_preset, "values": {}}
        game = next((game for game in kept_games if game["preset"] in family.presets), unused)
        values: Values = {**game["values"], "preset": game["preset"]}
        if "onOffer" in game:
            values = {**values, **inherited_values(values, game["onOffer"], party)}
        if length := game_length(values, party, machine):
            games[family.name] = OtherGame(game["preset"], length)
    return games


def with_whole_game(change: Change, values: Values, kept_games: Sequence[KeptGame]) -> Change:
    """Return a fix's change with all of the game's settings spelled out, if it picks another preset.

    The page swaps a game's settings along with its preset, while such a fix was worked out for those in `values`.
    """
    if "preset" not in change:
        return change
    ids_in_use = {*values, *(id for game in kept_games for id in game["values"])}
    game_ids = (*GAME_FIELDS["ofPreset"], *GAME_FIELDS["ofFamily"])
    return {id: values.get(id) for id in game_ids if id in ids_in_use} | change

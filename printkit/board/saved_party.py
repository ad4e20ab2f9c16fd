"""Copies the settings that the board needs from a party into a saved game, and plans the game again from that copy.

Because of the copy, editing the party leaves a game that is under way alone.
"""

import json
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from typing import Any

from printkit.board.errors import Unreadable
from printkit.board.saved import SavedGame
from printkit.game.families import FAMILY_OF_PRESET
from printkit.machine import Machine
from printkit.pipeline import Prepared, prepare
from printkit.words.game_words import GameWords

KEPT = ("preset", "rules", "players", "pace", "language", "frozen_word", "pile_only", "start", "style", "accent")
FINGERPRINT_CHARACTERS = 16


def new_game(words: GameWords, prepared: Prepared, players: int) -> SavedGame:
    """Return the fields that all families share, for a game of this party and head count that has yet to start."""
    party, style = prepared.party, prepared.printing.style
    settings = {
        "preset": party.setup.preset,
        # Leaving out an empty text keeps the fingerprint of a game that was saved before there were dares.
        "rules": {key: value for key, value in json.loads(json.dumps(vars(words.plan.rules))).items() if value != ""},
        "players": players,
        "pace": party.pace.value,
        "language": party.language,
        "frozen_word": party.frozen_word,
        "pile_only": party.pile_only,
        "style": style.name,
        "accent": style.accent_code,
    }
    # The board tells the time by the device's clock. It keeps a typed time only to write times as the host does.
    if typed_time := party.slot.start or party.slot.finish:
        settings["start"] = typed_time.without_zone().as_setting()
    game = SavedGame(settings=settings, title=party.event.title, game_name=words.game_name)
    return replace(game, party=_fingerprint(game, words))


def _fingerprint(game: SavedGame, words: GameWords) -> str:
    """Return a short hash of all that the board takes from a party, to tell later whether the party has changed."""
    plan, slot = words.plan, words.party.slot
    settings = game.settings | {"players": plan.party.circle_sizes}
    times = (slot.minutes, slot.finish.minute if slot.finish else None)
    parts = [settings, game.title, game.game_name, times, plan.names, plan.order_of_play]
    # Each remote gift adds a part, so a party with none keeps the hash that earlier releases stored.
    contents = json.dumps([*parts, *plan.remote_owners])
    return sha256(contents.encode()).hexdigest()[:FINGERPRINT_CHARACTERS]


def prepare_saved_party(settings: dict[str, Any]) -> Prepared:
    """Run a saved game's settings through the pipeline, as for any party. The result has no plan if one is invalid.

    Raise Unreadable if the settings have no known preset, or no rules.
    """
    return _prepare_json(json.dumps(settings))


@lru_cache(maxsize=2)
def _prepare_json(text: str) -> Prepared:
    """Prepare the party whose settings are this JSON text. The result is cached, since every tap needs it."""
    settings: dict[str, Any] = json.loads(text)
    preset, rules = str(settings.get("preset")), settings.get("rules")
    if preset not in FAMILY_OF_PRESET or not isinstance(rules, dict):
        raise Unreadable
    # A rule that a later release adds stays at its default, whatever the preset comes to say of it.
    rules_type = type(FAMILY_OF_PRESET[preset].presets[preset])
    all_rules = vars(rules_type()) | rules
    return prepare({**settings, "rules": all_rules}, {}, Machine(remembers_forecasts=True), accepts=KEPT)

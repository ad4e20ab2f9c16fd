"""The few of a party's settings that a saved game keeps, so that editing the party leaves the game alone."""

import json
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from typing import Any

from printkit.board.saved import Saved, Unreadable
from printkit.game.families import FAMILY_OF_PRESET
from printkit.machine import Machine
from printkit.party.plan import Plan
from printkit.pipeline import Prepared, prepare
from printkit.words.game_words import GameWords

KEPT = ("preset", "rules", "players", "pace", "language", "frozen_word", "pile_only", "start", "style", "accent")
FINGERPRINT_LENGTH = 16


def new_game(words: GameWords, prepared: Prepared, players: int) -> Saved:
    """A game of this party that has yet to start. Its `start` is kept only for the way that the host writes times."""
    party, style = prepared.party, prepared.printing.style
    settings = {
        "preset": party.setup.preset,
        "rules": json.loads(json.dumps(vars(words.plan.rules))),
        "players": players,
        "pace": party.pace.value,
        "language": party.language,
        "frozen_word": party.frozen_word,
        "pile_only": party.pile_only,
        "style": style.name,
        "accent": style.accent_code,
    }
    if example := party.slot.start or party.slot.finish:
        settings["start"] = example.without_zone().as_setting()  # the board tells the time by the device's own clock
    game = Saved(settings, party.event.title, words.game_name)
    return replace(game, party=_fingerprint(game, words))


def _fingerprint(game: Saved, words: GameWords) -> str:
    """Return a short hash of all that the board takes from a party, to tell later whether the party has changed."""
    plan, slot = words.plan, words.party.slot
    settings = game.settings | {"players": plan.party.circle_sizes}
    times = slot.minutes, slot.finish and slot.finish.minute
    contents = json.dumps([settings, game.title, game.game_name, times, plan.names, plan.order_of_play])
    return sha256(contents.encode()).hexdigest()[:FINGERPRINT_LENGTH]


def planned(saved: Saved) -> tuple[Prepared, Plan]:
    """The saved game's own party, as the pipeline reads any other."""
    return _planned(json.dumps(saved.settings))


@lru_cache(maxsize=2)
def _planned(text: str) -> tuple[Prepared, Plan]:
    settings: dict[str, Any] = json.loads(text)
    preset, rules = str(settings.get("preset")), settings.get("rules")
    if preset not in FAMILY_OF_PRESET or not isinstance(rules, dict):
        raise Unreadable
    # A rule that a later release adds stays at its default, whatever the preset comes to say of it.
    defaults = vars(type(FAMILY_OF_PRESET[preset].presets[preset])())
    prepared = prepare({**settings, "rules": defaults | rules}, {}, Machine(remembers_forecasts=True), accepts=KEPT)
    if not prepared.plan:
        raise Unreadable
    return prepared, prepared.plan

"""Writes a party file: what was given as values, and the rest as comments."""

import json
import re
from collections.abc import Mapping

from printkit.game.rules import RULE_KEYS
from printkit.inputs.party_file import FORMAT
from printkit.inputs.settings import PARTY_SETTINGS, PRINT_SETTINGS
from printkit.inputs.values import tidy
from printkit.party.setup import Setup

EXAMPLES: Mapping[str, object] = {
    "players": 12,
    "names": ["Ana", "Ben", "Chloé"],
    "guests": "guests.csv",
    "going": ["with bells on"],
    "budget": "$20-30",
    "title": "Maple Street Holiday Party",
    "date": "2026-12-18",
    "place": "12 Maple Street",
    "url": "https://example.org/party",
    "start": "7:30 pm",
    "finish": "8:15 pm",
    "minutes": 45,
    "pace": "leisurely",
    "preset": "strict",
    "variants": ["two-circles"],
    "extra_rules": ["Whoever opens the fruitcake sings."],
    "gift_theme": "mugs",
    "circles": 2,
    "paper": "a4",
    "style": "ink-saver",
    "large_print": True,
    "only": ["rules", "tags"],
    "spares": 3,
    "labels": "avery-l7165",
    "offset": "0.5,-1",
}
NUMBERS = ("players", "minutes", "circles", "spares")


def starter_file(given: Mapping[str, object], setup: Setup) -> str:
    def line(name: str, example: object) -> str:
        if name not in given:
            return f"# {name} = {_toml(example)}"
        value = given[name]
        if name in NUMBERS and re.fullmatch(r"[0-9]+", str(value)):
            value = int(str(value))
        # A file's name must stay exactly as it is; other text is stored as it will print.
        return f"{name} = {json.dumps(value, ensure_ascii=False) if name == 'guests' else _toml(value)}"

    chosen = {key for choice in setup.choices if choice.setting == "rules" for key in choice.sets}
    lines = [
        "# A party for printkit. A line that starts with # is an example: remove the # to use it.",
        f"format = {FORMAT}",
        "",
        *(line(name, EXAMPLES[name]) for name in PARTY_SETTINGS if name != "rules"),
        "",
        "# Single rules. `printkit variants` explains each one.",
        "[rules]",
        *(f"{'' if key in chosen else '# '}{key} = {_toml(getattr(setup.rules, key))}" for key in RULE_KEYS),
        "",
        "[print]",
        *(line(name, EXAMPLES[name]) for name in PRINT_SETTINGS),
    ]
    return "\n".join(lines) + "\n"


def _toml(value: object) -> str:
    """JSON's strings, numbers and truth values are TOML's too."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_toml, value))}]"
    return json.dumps(tidy(value) if isinstance(value, str) else "none" if value is None else value, ensure_ascii=False)

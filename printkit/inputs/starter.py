"""Writes a party file: what was given as values, and the rest as comments."""

import json
import re
from collections.abc import Mapping

from printkit.inputs.contacts import without_contacts
from printkit.inputs.party_file import FORMAT
from printkit.inputs.settings import PARTY_SETTINGS, PRINT_SETTINGS, SETTINGS
from printkit.inputs.values import several, spelled, spelled_lines
from printkit.kinds import File, Number, Text, Typed
from printkit.party.model import AnySetup
from printkit.plain_text import tidy


def starter_file(
    given: Mapping[str, object], setup: AnySetup, notes: Mapping[str, str], unread_rules: Mapping[str, object] = {}
) -> str:
    """`notes` has the comments for its `top` and its `rules`. `unread_rules` are kept as they were typed."""

    def line(name: str) -> str:
        kind = SETTINGS[name].kind
        if name not in given:
            return f"# {name} = {_toml(SETTINGS[name].example)}"
        value = given[name]
        if kind in (Typed.NAME, Typed.ANSWER):
            value = [without_contacts(spelled(each)) for each in several(value)]
        if (isinstance(kind, Number) or kind is Typed.LENGTH) and re.fullmatch(r"[0-9]{1,9}", str(value)):
            value = int(str(value))
        if isinstance(kind, Text) and kind.keeps_lines:
            return f"{name} = {json.dumps(spelled_lines(value), ensure_ascii=False)}"
        # A file's name must stay exactly as it is; other text is stored as it will print.
        return f"{name} = {json.dumps(value, ensure_ascii=False) if isinstance(kind, File) else _toml(value)}"

    chosen = {choice.name for choice in setup.choices if choice.setting == "rules"}

    def rule_line(key: str) -> str:
        if key in unread_rules:
            return f"{key} = {_toml(unread_rules[key])}"
        return f"{'' if key in chosen else '# '}{key} = {_toml(getattr(setup.rules, key))}"

    lines = [
        f"# {notes['top']}",
        f"format = {FORMAT}",
        "",
        *(line(name) for name in PARTY_SETTINGS if name != "rules"),
        "",
        f"# {notes['rules']}",
        "[rules]",
        *map(rule_line, setup.family.rule_kinds),
        "",
        "[print]",
        *map(line, PRINT_SETTINGS),
    ]
    return "\n".join(lines) + "\n"


def _toml(value: object) -> str:
    """JSON's strings, numbers and truth values are TOML's too."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_toml, value))}]"
    return json.dumps(tidy(value) if isinstance(value, str) else "none" if value is None else value, ensure_ascii=False)

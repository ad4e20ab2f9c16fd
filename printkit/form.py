"""The settings table with its labels, as data that JSON can hold. A form, and the docs' tables, are built from it."""

from collections.abc import Mapping
from typing import Any

from printkit.game.rules import RULES, Rules
from printkit.inputs.settings import SETTINGS, Group, Setting
from printkit.kinds import Kind, OneOf, Typed
from printkit.languages import ENGLISH
from printkit.party.setup import as_given
from printkit.words.labels import kind_name, labels_for
from printkit.words.phrasebook import Phrasebook, phrasebook


def describe_form(language: str = ENGLISH) -> dict[str, Any]:
    """A field's `path` is the one that its problems have."""
    book, classic = phrasebook(language), Rules()
    return {
        "groups": [{"name": str(group), "label": book.look_up(f"settings.groups.{group}")} for group in Group],
        "settings": [_setting(setting, book) for setting in SETTINGS.values()],
        "rules": [
            {
                **_field(key, rule.kind, book, "rules"),
                "path": ["rules", key],
                "default": as_given(getattr(classic, key)),
            }
            for key, rule in RULES.items()
        ],
    }


def _setting(setting: Setting, book: Phrasebook) -> dict[str, object]:
    return {
        **_field(setting.name, setting.kind, book, "settings"),
        "path": [setting.name],
        "group": str(setting.group),
        "repeats": setting.repeats,
        "most_values": setting.most,
        "default": None if setting.default is None else as_given(setting.default),
        "example": setting.example,
    }


def _field(name: str, kind: Kind, book: Phrasebook, table: str) -> dict[str, object]:
    return {
        "name": name,
        **labels_for(name, kind, book, table)._asdict(),
        "kind": kind_name(kind),
        **_limits(name, kind, book),
    }


def _limits(name: str, kind: Kind, book: Phrasebook) -> Mapping[str, object]:
    if isinstance(kind, OneOf):
        helps = book.look_up("settings.choices").get(name, {})
        return {"choices": [{"value": str(each), "help": helps.get(each, "")} for each in kind.names]}
    return {} if isinstance(kind, Typed) else kind._asdict()

"""Describes every setting and rule as plain data, for `printkit variants` and the manual's tables."""

from collections.abc import Mapping
from typing import Any

from printkit.game.choices import as_plain_data
from printkit.game.families import FAMILIES, RULE_KINDS, families_with_rule
from printkit.inputs.settings import SETTINGS, Group, Setting
from printkit.kinds import Kind, OneOf, Typed
from printkit.languages import ENGLISH
from printkit.words.labels import kind_name, labels_for
from printkit.words.phrasebook import Phrasebook, phrasebook


def describe_form(language: str = ENGLISH) -> dict[str, Any]:
    """The groups, settings and rules, as JSON can hold them. A field's `path` is the one that its problems have."""
    book = phrasebook(language)
    return {
        "groups": [{"name": str(group), "label": book.look_up(f"settings.groups.{group}")} for group in Group],
        "families": [
            {
                "name": family.name,
                **book.look_up(f"settings.families.{family.name}"),
                "presets": list(family.presets),
                "variants": list(family.variants),
            }
            for family in FAMILIES
        ],
        "settings": [_setting(setting, book) for setting in SETTINGS.values()],
        "rules": [
            {
                **_field(key, kind, book, "rules"),
                "path": ["rules", key],
                "default": as_plain_data(getattr(families_with_rule(key)[0].usual_rules, key)),
                "families": [family.name for family in families_with_rule(key)],
            }
            for key, kind in RULE_KINDS.items()
        ],
    }


def _setting(setting: Setting, book: Phrasebook) -> dict[str, object]:
    return {
        **_field(setting.name, setting.kind, book, "settings"),
        "path": [setting.name],
        "group": str(setting.group),
        "families": list(setting.families),
        "repeats": setting.repeats,
        "most_values": setting.most,
        "default": _default(setting),
        "example": setting.example,
    }


def _default(setting: Setting) -> object:
    if setting.kind is Typed.DATE:
        return ""
    return None if setting.default is None else as_plain_data(setting.default)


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

"""Describes every setting and rule as plain data, for `printkit variants` and the manual's tables."""

from collections.abc import Mapping
from typing import Any

from printkit.game.choices import as_plain_data
from printkit.game.families import FAMILIES, RULE_KEYS
from printkit.inputs.settings import SETTINGS, Group, Setting
from printkit.kinds import Kind, OneOf, Typed
from printkit.languages import ENGLISH
from printkit.words.phrasebook import Phrasebook, phrasebook
from printkit.words.setting_labels import kind_name, labels_for


def describe_form(language: str = ENGLISH) -> dict[str, Any]:
    """Return the groups, families, settings and rules as data for JSON. An entry's `path` is that of its problems."""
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
        "settings": [_describe_setting(setting, book) for setting in SETTINGS.values()],
        "rules": [entry for key in RULE_KEYS for entry in _describe_rule(key, book)],
    }


def _describe_rule(key: str, book: Phrasebook) -> list[dict[str, object]]:
    """Describe the rule with this key. Families that give it different kinds or defaults get separate entries."""
    families_by_definition: dict[tuple[Kind, object], list[str]] = {}
    for family in FAMILIES:
        if key in family.rule_kinds:
            definition = family.rule_kinds[key], getattr(family.usual_rules, key)
            families_by_definition.setdefault(definition, []).append(family.name)
    return [
        {
            **_describe_field(key, kind, book, "rules"),
            "path": ["rules", key],
            "default": as_plain_data(default),
            "families": names,
        }
        for (kind, default), names in families_by_definition.items()
    ]


def _describe_setting(setting: Setting, book: Phrasebook) -> dict[str, object]:
    """Describe one setting as data for JSON: its labels, kind, limits, default and example."""
    return {
        **_describe_field(setting.name, setting.kind, book, "settings"),
        "path": [setting.name],
        "group": str(setting.group),
        "families": list(setting.families),
        "repeats": setting.repeats,
        "most_values": setting.most,
        "default": _default(setting),
        "example": setting.example,
    }


def _default(setting: Setting) -> object:
    """Return a setting's default value in a form that JSON can hold."""
    if setting.kind is Typed.DATE:
        return ""
    return None if setting.default is None else as_plain_data(setting.default)


def _describe_field(name: str, kind: Kind, book: Phrasebook, table: str) -> dict[str, object]:
    """Return what settings and rules both have: name, labels, kind and limits. `table` is where its labels are."""
    return {
        "name": name,
        **labels_for(name, kind, book, table)._asdict(),
        "kind": kind_name(kind),
        **_limits(name, kind, book),
    }


def _limits(name: str, kind: Kind, book: Phrasebook) -> Mapping[str, object]:
    """Return the values that this kind allows: its choices with their help, or its bounds, or nothing."""
    if isinstance(kind, OneOf):
        helps = book.look_up("settings.choices").get(name, {})
        return {"choices": [{"value": str(choice), "help": helps.get(choice, "")} for choice in kind.names]}
    return {} if isinstance(kind, Typed) else kind._asdict()

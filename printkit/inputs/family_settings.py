"""Removes the settings and pieces that a party's family has no use for, and reports each one."""

from collections.abc import Collection, Mapping
from typing import Any

from printkit.game.families import FAMILIES, FAMILY_OF_PRESET
from printkit.inputs.settings import SETTINGS
from printkit.kit.families import KITS
from printkit.problems import Report


def drop_unused_settings(
    preset: str, values: Mapping[str, Any], given: Collection[str], report: Report
) -> dict[str, Any]:
    """Return the values with defaults in place of those that this preset's family doesn't use.

    `given` names the settings that the host gave. Each unused one gets a warning, and a piece that the family can't
    print gets an error.
    """
    kept = dict(values)
    # If the preset couldn't be read, the family is only a guess.
    if report.has_error("preset"):
        return kept
    family, game = FAMILY_OF_PRESET[preset], {"preset": preset}
    for name in given:
        if family.name not in SETTINGS[name].families and not report.has_error(name):
            using_family = next(other for other in FAMILIES if other.name in SETTINGS[name].families)
            params = {"name": name, "game": game, "other": {"preset": using_family.usual_preset}}
            report.warn("no-effect", name, "idle-setting", {name: None}, **params)
            kept[name] = () if SETTINGS[name].repeats else SETTINGS[name].default
    own_pieces = KITS[family.name].pieces
    kept["only"] = tuple(piece for piece in values["only"] if piece in own_pieces)
    for piece in dict.fromkeys(piece for piece in values["only"] if piece not in own_pieces):
        other_family = next(other for other in FAMILIES if piece in KITS[other.name].pieces)
        without_piece, other_game = {"only": list(map(str, kept["only"]))}, {"preset": other_family.usual_preset}
        params = {"first": game, "second": {"only": [str(piece)]}, "other": other_game}
        report.error("conflict", "only", "other-family", without_piece, other_game, **params)
    return kept

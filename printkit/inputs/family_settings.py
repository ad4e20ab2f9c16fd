"""Takes out the settings and pieces that a party's family has no use for, and says so."""

from collections.abc import Collection, Mapping
from typing import Any

from printkit.game.families import FAMILY_OF_PRESET
from printkit.inputs.settings import SETTINGS
from printkit.kit.options import FAMILY_OF_PIECE
from printkit.problems import Report


def for_family_of(preset: str, values: Mapping[str, Any], given: Collection[str], report: Report) -> dict[str, Any]:
    """The values without those. `given` names the settings that the host gave."""
    family, game, kept = FAMILY_OF_PRESET[preset], {"preset": preset}, dict(values)
    if report.failed("preset"):  # then the family is only a guess
        return kept
    for name in (name for name in given if family.name not in SETTINGS[name].families and not report.failed(name)):
        report.warn("no-effect", name, "idle-setting", {name: None}, name=name, game=game)
        kept[name] = SETTINGS[name].default
    kept["only"] = tuple(piece for piece in values["only"] if FAMILY_OF_PIECE.get(piece, family) is family)
    for piece in dict.fromkeys(piece for piece in values["only"] if piece not in kept["only"]):
        rest, other = {"only": list(map(str, kept["only"]))}, {"preset": FAMILY_OF_PIECE[piece].usual_preset}
        params = {"first": game, "second": {"only": [str(piece)]}, "other": other}
        report.error("conflict", "only", "other-family", rest, other, **params)
    return kept

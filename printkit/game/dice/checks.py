"""The checks that only a dice game needs, and the changes that make one playable."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from printkit.game.dice.forecast import DiceForecast
from printkit.game.dice.rules import FACE_KEYS, MOVING, UNWRAPPING, Action, Rules, Until, Unwrap, most_cups
from printkit.game.family import FamilyRules
from printkit.game.setup import Setup
from printkit.problems import Report

WORTH_TELLING = 0.5  # players who go home with nothing

RuleValues = Mapping[str, Any]
SetupT = TypeVar("SetupT", bound=Setup[FamilyRules])


class _Fault(NamedTuple):
    """One reason why a game can't be played."""

    code: str
    wording: str
    keys: tuple[str, ...]  # the rule at fault, or the two that conflict
    cures: tuple[RuleValues, ...]  # any one removes this fault, though it may cause another
    params: Mapping[str, object] = {}


def check_game(rules: Rules, setup: Setup[FamilyRules], circle_sizes: Sequence[int], report: Report) -> None:
    """Report a game that can't be played, with fixes that each leave a playable one.

    There are no sizes until the players are known.
    """
    if report.failed("preset", "variants", "rules"):  # a rule that couldn't be read might have mended it
        return
    for fault in _faults(rules, circle_sizes):
        full_cures = (_completed(cure, rules, circle_sizes) for cure in fault.cures)
        fixes = [setup.change_to(setup.with_rules(cure)) for cure in full_cures if cure]
        if fault.code == "conflict":
            first, second = map(setup.source, fault.keys)
            path = first.path if second.setting == "preset" else second.path
            params = {"first": first.as_settings, "second": second.as_settings, **fault.params}
            report.error(fault.code, path, fault.wording, *fixes, **params)
        else:
            report.error(fault.code, ("rules", *fault.keys), fault.wording, *fixes, **fault.params)


def check_forecast(forecast: DiceForecast, setup: Setup[FamilyRules], report: Report) -> None:
    if (players := forecast.empty_handed or 0) >= WORTH_TELLING:
        fix = setup.change_to(setup.with_rules({"even_out": True}))
        report.advise("empty-handed", ("rules", "even_out"), "empty-handed", fix, count=max(1, round(players)))


def made_playable(setup: SetupT, rules: Rules, circle_sizes: Sequence[int]) -> SetupT:
    """Return the setup, whose rules these are, with any further changes that its game needs to be playable."""
    return setup.with_rules(_completed({}, rules, circle_sizes) or {})


def _completed(cure: RuleValues, rules: Rules, circle_sizes: Sequence[int]) -> RuleValues | None:
    """Add to a cure until no fault is left, without undoing any of it. Return None if that can't be done."""
    fault = next(_faults(replace(rules, **cure), circle_sizes), None)
    if fault is None:
        return cure
    settled = {key for key, value in cure.items() if value is not Action.NOTHING}  # a blank face is free to use
    extended = ({**cure, **further} for further in fault.cures if settled.isdisjoint(further))
    return next(filter(None, (_completed(values, rules, circle_sizes) for values in extended)), None)


def _faults(rules: Rules, circle_sizes: Sequence[int]) -> Iterator[_Fault]:
    unwrapping_faces = rules.keys_with(UNWRAPPING)
    unwrap_last = {"unwrap": Unwrap.LAST}
    if unwrapping_faces and rules.unwrap is not Unwrap.LAST:
        cures = (unwrap_last, dict.fromkeys(unwrapping_faces, Action.NOTHING))
        keys = (unwrapping_faces[0], "unwrap")
        yield _Fault("conflict", "conflict-unwrap", keys, cures, {"until": rules.until})
    if rules.has_secret_alarm and rules.unwrap is Unwrap.HALFWAY:
        yield _Fault("conflict", "conflict-secret", ("secret_alarm", "unwrap"), (unwrap_last, {"secret_alarm": False}))
    if rules.is_endless:
        other_endings = ({"until": Until.ALARM}, {"until": Until.LAPS})
        yield _Fault("endless-game", "nothing-unwraps", ("until",), other_endings, {"unwrap": rules.unwrap})
    if not rules.keys_with(MOVING):
        face = (rules.keys_with(frozenset([Action.NOTHING])) or FACE_KEYS[:1])[-1]
        yield _Fault("nothing-moves", "nothing-moves", (face,), ({face: Action.SWAP},))
    players = min(circle_sizes, default=0)
    if players and rules.cups != "auto" and rules.cups > (most := most_cups(players)) and "cups" not in rules.idle():
        params = {"cups": rules.cups, "players": players, "most": most}
        yield _Fault("bad-value", "too-many-cups", ("cups",), ({"cups": most}, {"cups": "auto"}), params)

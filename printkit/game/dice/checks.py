"""The checks that only a dice game needs, and the changes that make one playable."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from printkit.game.dice.rules import FACE_KEYS, MOVING, UNWRAPPING, Action, Rules, Until, Unwrap, most_cups
from printkit.game.setup import Setup
from printkit.problems import Report

RuleValues = Mapping[str, Any]


class _Fault(NamedTuple):
    """One reason why a game can't be played."""

    code: str
    wording: str
    keys: tuple[str, ...]  # The rule at fault, or the two rules that conflict.
    fixes: tuple[RuleValues, ...]  # Any one of these removes this fault, though it may cause another.
    params: Mapping[str, object] = {}


def check_rules(setup: Setup[Rules], circle_sizes: Sequence[int], report: Report) -> None:
    """Report a game that can't be played, with fixes that each leave a playable one.

    `circle_sizes` is empty until the players are known.
    """
    # A rule that couldn't be read might have been the one that makes the game playable.
    if report.has_error("preset", "variants", "rules"):
        return
    rules = setup.rules
    for fault in _find_faults(rules, circle_sizes):
        whole_fixes = (_complete_fix(fix, rules, circle_sizes) for fix in fault.fixes)
        fixes = [setup.change_to(setup.with_rules(values)) for values in whole_fixes if values]
        if fault.code == "conflict":
            first, second = map(setup.source_of, fault.keys)
            path = first.path if second.setting == "preset" else second.path
            params = {"first": first.as_settings, "second": second.as_settings, **fault.params}
            report.error(fault.code, path, fault.wording, *fixes, **params)
        else:
            report.error(fault.code, ("rules", *fault.keys), fault.wording, *fixes, **fault.params)


def make_playable(setup: Setup[Rules], circle_sizes: Sequence[int]) -> Setup[Rules]:
    """Return the setup with the rule changes that remove all of its faults, or unchanged if none can."""
    return setup.with_rules(_complete_fix({}, setup.rules, circle_sizes) or {})


def _complete_fix(fix: RuleValues, rules: Rules, circle_sizes: Sequence[int]) -> RuleValues | None:
    """Add rule values to `fix` until applying it leaves no fault. Return None if that would mean undoing part of it."""
    fault = next(_find_faults(replace(rules, **fix), circle_sizes), None)
    if fault is None:
        return fix
    # A face that the fix leaves blank may still be given an action.
    settled_keys = {key for key, value in fix.items() if value is not Action.NOTHING}
    for further in fault.fixes:
        if settled_keys.isdisjoint(further) and (whole := _complete_fix({**fix, **further}, rules, circle_sizes)):
            return whole
    return None


def _find_faults(rules: Rules, circle_sizes: Sequence[int]) -> Iterator[_Fault]:
    """Yield each reason why these rules can't be played in circles of these sizes."""
    unwrapping_faces = rules.face_rules_with(UNWRAPPING)
    unwrap_last = {"unwrap": Unwrap.LAST}
    if unwrapping_faces and rules.unwrap is not Unwrap.LAST:
        fixes = (unwrap_last, dict.fromkeys(unwrapping_faces, Action.NOTHING))
        keys = (unwrapping_faces[0], "unwrap")
        yield _Fault("conflict", "conflict-unwrap", keys, fixes, {"until": rules.until})
    if rules.has_secret_alarm and rules.unwrap is Unwrap.HALFWAY:
        yield _Fault("conflict", "conflict-secret", ("secret_alarm", "unwrap"), (unwrap_last, {"secret_alarm": False}))
    if rules.is_endless:
        other_endings = ({"until": Until.ALARM}, {"until": Until.LAPS})
        yield _Fault("endless-game", "nothing-unwraps", ("until",), other_endings, {"unwrap": rules.unwrap})
    if not rules.face_rules_with(MOVING):
        blank_faces = rules.face_rules_with(frozenset([Action.NOTHING]))
        face = blank_faces[-1] if blank_faces else FACE_KEYS[0]
        yield _Fault("nothing-moves", "nothing-moves", (face,), ({face: Action.SWAP},))
    if circle_sizes and rules.cups != "auto" and "cups" not in rules.idle_rules():
        players = min(circle_sizes)
        most = most_cups(players)
        if rules.cups > most:
            params = {"cups": rules.cups, "players": players, "most": most}
            yield _Fault("bad-value", "too-many-cups", ("cups",), ({"cups": most}, {"cups": "auto"}), params)

"""The checks that only a dice game needs."""

from collections.abc import Sequence

from printkit.game.dice.forecast import DiceForecast
from printkit.game.dice.rules import FACE_KEYS, MOVING, UNWRAPPING, Action, Rules, Until, Unwrap, most_cups
from printkit.game.family import FamilyRules
from printkit.game.setup import Setup
from printkit.problems import Change, Report

WORTH_TELLING = 0.5  # players who go home with nothing


def check_game(rules: Rules, setup: Setup[FamilyRules], circle_sizes: Sequence[int], report: Report) -> None:
    """Reports a game that can't be played. There are no sizes until the players are known."""
    if report.failed("preset", "variants", "rules"):  # a rule that couldn't be read might have mended it
        return

    def fix(**values: object) -> Change:
        return setup.change_to(setup.with_rules(values))

    unwrapping, unwrap = rules.keys_with(UNWRAPPING), setup.source("unwrap")
    if unwrapping and rules.unwrap is not Unwrap.LAST:
        face = setup.source(unwrapping[0])
        fixes = fix(unwrap=Unwrap.LAST), fix(**dict.fromkeys(unwrapping, Action.NOTHING))
        path = face.path if unwrap.setting == "preset" else unwrap.path
        report.error("conflict", path, "conflict-unwrap", *fixes, first=face.as_settings, second=unwrap.as_settings)
    if rules.has_secret_alarm and rules.unwrap is Unwrap.HALFWAY:
        secret = setup.source("secret_alarm")
        fixes = fix(unwrap=Unwrap.LAST), fix(secret_alarm=False)
        path = secret.path if unwrap.setting == "preset" else unwrap.path
        report.error("conflict", path, "conflict-secret", *fixes, first=secret.as_settings, second=unwrap.as_settings)
    if rules.is_endless:
        fixes = fix(until=Until.ALARM), fix(until=Until.LAPS)
        report.error("endless-game", ("rules", "until"), "nothing-unwraps", *fixes)
    if not rules.keys_with(MOVING):
        key = (rules.keys_with(frozenset([Action.NOTHING])) or FACE_KEYS[:1])[-1]
        report.error("nothing-moves", ("rules", key), "nothing-moves", fix(**{key: Action.SWAP}))
    players = min(circle_sizes, default=0)
    if players and rules.cups != "auto" and rules.cups > (most := most_cups(players)) and "cups" not in rules.idle():
        params = {"cups": rules.cups, "players": players, "most": most}
        report.error("bad-value", ("rules", "cups"), "too-many-cups", fix(cups=most), fix(cups="auto"), **params)


def check_forecast(forecast: DiceForecast, setup: Setup[FamilyRules], report: Report) -> None:
    if (players := forecast.empty_handed or 0) >= WORTH_TELLING:
        fix = setup.change_to(setup.with_rules({"even_out": True}))
        report.advise("empty-handed", ("rules", "even_out"), "empty-handed", fix, count=max(1, round(players)))

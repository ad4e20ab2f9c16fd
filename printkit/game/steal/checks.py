"""The checks that only a steal game needs."""

from collections.abc import Sequence

from printkit.game.choices import rule
from printkit.game.family import FamilyRules
from printkit.game.setup import Setup
from printkit.game.steal.rules import Rules, StealBack
from printkit.problems import Report

SMALL_GROUP = 7  # the most players that `two-gifts` suits
TWO_STEAL_GROUP = 15
MILD_BOUNDS = (rule("chain_limit", 3), rule("once_per_round", True))


def check_game(rules: Rules, setup: Setup[FamilyRules], circle_sizes: Sequence[int], report: Report) -> None:
    """Reports rules that clash, never end or don't suit the circles. There are no sizes until players are known."""
    for key, other in rules.conflicts():
        first, second = setup.source(other), setup.source(key)
        fixes = (setup.change_to(setup.with_usual_rule(loser)) for loser in (key, other))
        report.error(
            "conflict", second.path, f"conflict-{key}", *fixes, first=first.as_settings, second=second.as_settings
        )
    is_consistent = not (any(setup.disagreements()) or rules.conflicts())
    # A rule that couldn't be read might have been the very one that mends the game.
    if rules.is_endless and is_consistent and not report.failed("preset", "variants", "rules"):
        _report_endless_game(rules, setup, report)
    if not circle_sizes:
        return
    is_split = len(circle_sizes) > 1
    if "two-steal-freeze" in setup.variants and (smallest := min(circle_sizes)) < TWO_STEAL_GROUP:
        fix = setup.change_to(setup.without_variants("two-steal-freeze"))
        report.warn(
            "group-size", "variants", "few-for-two-steals", fix, least=TWO_STEAL_GROUP, players=smallest, split=is_split
        )
    if "two-gifts" in setup.variants and (largest := max(circle_sizes)) > SMALL_GROUP:
        fix = setup.change_to(setup.without_variants("two-gifts"))
        report.warn(
            "group-size", "variants", "many-for-two-gifts", fix, most=SMALL_GROUP, players=largest, split=is_split
        )
    if isinstance(rules.blind_last, int) and rules.blind_last > (gifts := max(circle_sizes) * rules.gifts_each):
        choice, fix = setup.source("blind_last"), setup.change_to(setup.preferring(rule("blind_last", "all")))
        report.warn("no-effect", choice.path, "blind-past-pile", fix, blind=choice.as_settings, gifts=gifts)


def _report_endless_game(rules: Rules, setup: Setup[FamilyRules], report: Report) -> None:
    # With no instant steal-back it takes three to keep a loop going. Many groups play so, and get only a warning.
    takes_three = rules.steal_back is StealBack.NEXT_MOVE
    tell, wording = (report.warn, "possible-loop") if takes_three else (report.error, "endless-game")
    tell(
        "endless-game",
        ("rules", "freeze"),
        wording,
        *(setup.change_to(setup.preferring(bound)) for bound in MILD_BOUNDS),
        first=setup.source("freeze").as_settings,
        second=setup.source("steal_back").as_settings,
        bounds=[bound.as_settings for bound in MILD_BOUNDS],
    )

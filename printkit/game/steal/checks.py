"""The checks that only a steal game needs."""

from collections.abc import Sequence

from printkit.game.choices import rule_choice
from printkit.game.setup import Setup
from printkit.game.steal.rules import Order, Rules, StealBack
from printkit.problems import Report

MOST_PLAYERS_FOR_TWO_GIFTS = 7
FEWEST_PLAYERS_FOR_TWO_STEALS = 15
# The fixes for an endless game. Each makes it end, and changes it very little.
MILD_LIMITS = (rule_choice("chain_limit", 3), rule_choice("once_per_round", True))


def check_rules(setup: Setup[Rules], circle_sizes: Sequence[int], report: Report) -> None:
    """Report rules that conflict, never end or don't suit the circles. With no head count, `circle_sizes` is empty."""
    rules = setup.rules
    for key, other_key in rules.conflicts():
        first, second = setup.source_of(other_key), setup.source_of(key)
        fixes = (setup.change_to(setup.with_usual_rule(loser)) for loser in (key, other_key))
        report.error(
            "conflict", second.path, f"conflict-{key}", *fixes, first=first.as_settings, second=second.as_settings
        )
    if setup.has_remote_players:
        _check_remote_rules(setup, report)
    is_consistent = not (any(setup.disagreements()) or rules.conflicts())
    # A rule that couldn't be read might have been the one that makes the game end.
    if rules.is_endless and is_consistent and not report.has_error("preset", "variants", "rules"):
        _report_endless_game(setup, report)
    if circle_sizes:
        _check_circle_sizes(setup, circle_sizes, report)


def _check_remote_rules(setup: Setup[Rules], report: Report) -> None:
    """Report the rules that can't be played with remote players, and advise on playing in circles with them."""
    rules = setup.rules
    # Only the host knows which label is whose, so a remote player can't avoid their own gift.
    for key, is_impossible in {"order": rules.order is not Order.LIST, "not_own_gift": rules.not_own_gift}.items():
        if is_impossible:
            choice = setup.source_of(key)
            fixes = setup.change_to(setup.without_rule(key)), {"remote": None}
            report.error("conflict", choice.path, f"remote-{key}", *fixes, rule=choice.as_settings)
    if setup.circles > 1:
        report.advise("remote-circles", "remote", "remote-circles")


def _check_circle_sizes(setup: Setup[Rules], circle_sizes: Sequence[int], report: Report) -> None:
    """Warn of variants and rules that don't suit circles of these sizes."""
    smallest, largest, is_split = min(circle_sizes), max(circle_sizes), len(circle_sizes) > 1
    if "two-steal-freeze" in setup.variants and smallest < FEWEST_PLAYERS_FOR_TWO_STEALS:
        fix = setup.change_to(setup.without_variants("two-steal-freeze"))
        params = {"least": FEWEST_PLAYERS_FOR_TWO_STEALS, "players": smallest, "split": is_split}
        report.warn("group-size", "variants", "few-for-two-steals", fix, **params)
    if "two-gifts" in setup.variants and largest > MOST_PLAYERS_FOR_TWO_GIFTS:
        fix = setup.change_to(setup.without_variants("two-gifts"))
        params = {"most": MOST_PLAYERS_FOR_TWO_GIFTS, "players": largest, "split": is_split}
        report.warn("group-size", "variants", "many-for-two-gifts", fix, **params)
    rules = setup.rules
    gifts = largest * rules.gifts_each
    if rules.blind_last != "all" and rules.blind_last > gifts:
        choice = setup.source_of("blind_last")
        fix = setup.change_to(setup.preferring(rule_choice("blind_last", "all")))
        report.warn("no-effect", choice.path, "blind-past-pile", fix, blind=choice.as_settings, gifts=gifts)


def _report_endless_game(setup: Setup[Rules], report: Report) -> None:
    """Report that the stealing could go on for ever: as an error, or as a warning if that needs three players."""
    # With no instant steal-back it takes three players to keep a loop going, and many groups do play that way.
    if setup.rules.steal_back is StealBack.NEXT_MOVE:
        add_problem, wording = report.warn, "possible-loop"
    else:
        add_problem, wording = report.error, "endless-game"
    add_problem(
        "endless-game",
        ("rules", "freeze"),
        wording,
        *(setup.change_to(setup.preferring(limit)) for limit in MILD_LIMITS),
        first=setup.source_of("freeze").as_settings,
        second=setup.source_of("steal_back").as_settings,
        bounds=[limit.as_settings for limit in MILD_LIMITS],
    )

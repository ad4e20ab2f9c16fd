"""What the host's choices add up to: errors, warnings and advice. time_checks.py has those that need the forecast."""

from dataclasses import replace
from math import ceil

from printkit.game.rules import StealBack
from printkit.game.variants import PRESETS
from printkit.party.budget import Kind
from printkit.party.model import FEWEST_PLAYERS, Party
from printkit.party.setup import Setup, circles, rule
from printkit.problems import Change, Place, Report

SMALL_GROUP = 7
SMALLEST_GOOD_CIRCLE = 6
TWO_STEAL_GROUP = 15
USUAL_BUDGET = "20-30"
MILD_BOUNDS = (rule("chain_limit", 3), rule("once_per_round", True))


def check_party(party: Party, report: Report) -> None:
    setup = party.setup
    # A rule that couldn't be read might have been the very one that mends the game.
    rules_known = not report.failed("preset", "variants", "rules")
    _check_conflicts(setup, report)
    if rules_known and setup.is_consistent and setup.rules.is_endless:
        _report_endless_game(setup, report)
    _check_idle_rules(setup, report)
    _check_gifts(party, report)
    if party.players:
        _check_sizes(party, report)
    if len(setup.twists) > 1:
        each_alone = (setup.without_variants(*set(setup.twists) - {kept}) for kept in setup.twists)
        fixes = (setup.change_to(each) for each in each_alone if not each.rules.is_endless)
        report.warn("many-changes", "variants", "many-changes", *fixes, names=setup.twists)


def complaints(party: Party, setup: Setup) -> set[tuple[str, Place]]:
    """What the party would be told with this setup, by wording and place, so that two setups can be compared."""
    report = Report()
    check_party(replace(party, setup=setup), report)
    return {(each.wording, each.path) for each in report.problems}


def _check_conflicts(setup: Setup, report: Report) -> None:
    for first, second, key in setup.disagreements():
        fixes = (setup.change_to(setup.preferring(winner)) for winner in (first, second))
        wording = "two-sources" if key == "source" else "two-values"
        report.error("conflict", second.path, wording, *fixes, first=first.alone, second=second.alone, key=key)
    for key, other in setup.rules.conflicts():
        first, second = setup.source(other), setup.source(key)
        fixes = (setup.change_to(setup.classic_in(loser)) for loser in (key, other))
        report.error("conflict", second.path, f"conflict-{key}", *fixes, first=first.alone, second=second.alone)


def _report_endless_game(setup: Setup, report: Report) -> None:
    """With no instant steal-back it takes three to keep a loop going, and many groups play just so."""
    takes_three = setup.rules.steal_back is StealBack.NEXT_MOVE
    tell, wording = (report.warn, "possible-loop") if takes_three else (report.error, "endless-game")
    tell(
        "endless-game",
        ("rules", "freeze"),
        wording,
        *(setup.change_to(setup.preferring(bound)) for bound in MILD_BOUNDS),
        first=setup.source("freeze").alone,
        second=setup.source("steal_back").alone,
        bounds=[bound.alone for bound in MILD_BOUNDS],
    )


def _check_idle_rules(setup: Setup, report: Report) -> None:
    for key, cause in setup.rules.idle().items():
        turned_off_anyway = not setup.chosen.get(key) and not getattr(PRESETS[setup.preset], key)
        if key in setup.chosen and not turned_off_anyway:
            idle, fix = setup.source(key), setup.change_to(setup.leaving(key))
            wording = f"idle-{key}" if key == cause else "idle-rule"
            report.warn("no-effect", idle.path, wording, fix, idle=idle.alone, cause=setup.source(cause).alone)


def _check_gifts(party: Party, report: Report) -> None:
    budget, setup = party.budget, party.setup
    if setup.regift and budget.kind not in (Kind.MAX, Kind.NONE, Kind.TEXT):
        buying = setup.change_to(setup.without_variants("regift"))
        report.error("conflict", "budget", "regift-budget", {"budget": None}, buying, budget=budget.typed)
    if not (budget.typed or setup.regift) and not report.failed("budget"):
        report.advise("no-budget", "budget", "no-budget", {"budget": USUAL_BUDGET})
    if "themed" in setup.variants and not party.gift_theme and not report.failed("gift_theme"):
        report.error("bad-value", "gift_theme", "no-theme", setup.change_to(setup.without_variants("themed")))


def _check_sizes(party: Party, report: Report) -> None:
    setup, rules, players = party.setup, party.setup.rules, party.players
    smallest, largest = players // setup.circles, ceil(players / setup.circles)

    def circles_of(least: int) -> tuple[Change, dict[str, int]]:
        most = max(1, players // least)
        params = {"players": players, "circles": setup.circles, "smallest": smallest, "least": least, "most": most}
        return setup.change_to(setup.preferring(circles(most))), params

    if smallest < FEWEST_PLAYERS:
        fix, params = circles_of(FEWEST_PLAYERS)
        report.error("bad-value", "circles", "circle-too-small", fix, **params)
        return
    if setup.circles > 1 and smallest < SMALLEST_GOOD_CIRCLE:
        fix, params = circles_of(SMALLEST_GOOD_CIRCLE)
        report.warn("group-size", "circles", "small-circles", fix, **params)
    if "two-steal-freeze" in setup.variants and smallest < TWO_STEAL_GROUP:
        fix = setup.change_to(setup.without_variants("two-steal-freeze"))
        report.warn("group-size", "variants", "few-for-two-steals", fix, least=TWO_STEAL_GROUP, players=smallest)
    if "two-gifts" in setup.variants and largest > SMALL_GROUP:
        fix = setup.change_to(setup.without_variants("two-gifts"))
        report.warn("group-size", "variants", "many-for-two-gifts", fix, most=SMALL_GROUP, players=largest)
    if isinstance(rules.blind_last, int) and rules.blind_last > (gifts := largest * rules.gifts_each):
        choice, fix = setup.source("blind_last"), setup.change_to(setup.preferring(rule("blind_last", "all")))
        report.warn("no-effect", choice.path, "blind-past-pile", fix, blind=choice.alone, gifts=gifts)

"""Checks the host's choices against each other. time_checks.py has the checks that need the forecast."""

from dataclasses import replace
from typing import assert_never

from printkit.game import steal
from printkit.game.choices import circles
from printkit.game.family import SMALL_GROUP
from printkit.party.budget import Kind
from printkit.party.circles import circle_sizes
from printkit.party.model import FEWEST_PLAYERS, AnySetup, Party
from printkit.problems import Change, Place, Report

SMALLEST_GOOD_CIRCLE = 6
USUAL_BUDGET = "20-30"


def check_party(party: Party, report: Report) -> None:
    setup, sizes = party.setup, circle_sizes(party.players, party.setup.circles)
    _check_conflicts(setup, report)
    match rules := setup.rules:
        case steal.Rules():
            steal.check_game(rules, setup, sizes if min(sizes) >= FEWEST_PLAYERS else (), report)
        case _:
            assert_never(rules)
    _check_idle_rules(setup, report)
    _check_gifts(party, report)
    if party.players:
        _check_sizes(party, min(sizes), max(sizes), report)
    if len(setup.twists) > 1:
        each_alone = (setup.without_variants(*set(setup.twists) - {kept}) for kept in setup.twists)
        fixes = (setup.change_to(each) for each in each_alone if not each.rules.is_endless)
        report.warn("many-changes", "variants", "many-changes", *fixes, names=setup.twists)


def problems_with(party: Party, setup: AnySetup) -> set[tuple[str, Place]]:
    """The wording and place of each problem that the party would have with this setup, to compare two setups."""
    report = Report()
    check_party(replace(party, setup=setup), report)
    return {(each.wording, each.path) for each in report.findings}


def _check_conflicts(setup: AnySetup, report: Report) -> None:
    for first, second, key in setup.disagreements():
        fixes = (setup.change_to(setup.preferring(winner)) for winner in (first, second))
        wording = "two-sources" if key == "source" else "two-values"
        report.error(
            "conflict", second.path, wording, *fixes, first=first.as_settings, second=second.as_settings, key=key
        )
    for key, other in setup.rules.conflicts():
        first, second = setup.source(other), setup.source(key)
        fixes = (setup.change_to(setup.with_usual_rule(loser)) for loser in (key, other))
        report.error(
            "conflict", second.path, f"conflict-{key}", *fixes, first=first.as_settings, second=second.as_settings
        )


def _check_idle_rules(setup: AnySetup, report: Report) -> None:
    for key, cause in setup.rules.idle().items():
        turned_off_anyway = not setup.chosen.get(key) and not getattr(setup.preset_rules, key)
        if key in setup.chosen and not turned_off_anyway:
            idle, fix = setup.source(key), setup.change_to(setup.without_rule(key))
            wording = f"idle-{key}" if key == cause else "idle-rule"
            report.warn(
                "no-effect", idle.path, wording, fix, idle=idle.as_settings, cause=setup.source(cause).as_settings
            )


def _check_gifts(party: Party, report: Report) -> None:
    budget, setup = party.budget, party.setup
    if setup.regift and budget.kind not in (Kind.MAX, Kind.NONE, Kind.TEXT):
        buying = setup.change_to(setup.without_variants("regift"))
        report.error("conflict", "budget", "regift-budget", {"budget": None}, buying, budget=budget.typed)
    if not (budget.typed or setup.regift) and not report.failed("budget"):
        report.advise("no-budget", "budget", "no-budget", {"budget": USUAL_BUDGET})
    if "themed" in setup.variants and not party.gift_theme and not report.failed("gift_theme"):
        report.error("bad-value", "gift_theme", "no-theme", setup.change_to(setup.without_variants("themed")))


def _check_sizes(party: Party, smallest: int, largest: int, report: Report) -> None:
    setup, players = party.setup, party.players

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
    if "two-gifts" in setup.variants and largest > SMALL_GROUP:
        fix = setup.change_to(setup.without_variants("two-gifts"))
        report.warn("group-size", "variants", "many-for-two-gifts", fix, most=SMALL_GROUP, players=largest)

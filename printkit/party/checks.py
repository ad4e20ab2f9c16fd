"""Checks the host's choices against each other. forecast_checks.py has the checks that need the forecast."""

from dataclasses import replace
from typing import assert_never

from printkit.game import dice, steal, story
from printkit.game.choices import circles
from printkit.game.families import FAMILIES, AnyRules
from printkit.game.family import Family
from printkit.party.budget import Kind
from printkit.party.circles import circle_sizes
from printkit.party.model import FEWEST_PLAYERS, AnySetup, Party
from printkit.problems import Change, Place, Report

SMALLEST_GOOD_CIRCLE = 6
USUAL_BUDGET = "20-30"


def check_party(party: Party, report: Report) -> None:
    setup, sizes = party.setup, party.circle_sizes
    if not report.failed("preset"):  # or the family is only a guess
        _check_family(party, report)
    _check_conflicts(party, report)
    known_sizes = sizes if min(sizes) >= FEWEST_PLAYERS else ()
    match rules := setup.rules:
        case steal.Rules():
            steal.check_game(rules, setup, known_sizes, report)
        case dice.Rules():
            dice.check_game(rules, setup, known_sizes, report)
        case story.Rules():
            pass
        case _:
            assert_never(rules)
    _check_idle_rules(party, report)
    _check_gifts(party, report)
    if party.players:
        _check_sizes(party, min(sizes), report)
    if len(setup.twists) > 1:
        each_alone = (setup.without_variants(*set(setup.twists) - {kept}) for kept in setup.twists)
        fixes = (setup.change_to(each) for each in each_alone if not each.rules.is_endless)
        report.warn("many-changes", "variants", "many-changes", *fixes, names=setup.twists)


def problems_with(party: Party, setup: AnySetup) -> set[tuple[str, Place]]:
    """The wording and place of each problem that the party would have with this setup, to compare two setups."""
    report = Report()
    check_party(replace(party, setup=setup), report)
    return {(each.wording, each.path) for each in report.findings}


def _made_playable(setup: AnySetup, players: int) -> AnySetup:
    """Return the setup that a fix aims at, with whatever else a dice game would then need so as to have no error."""
    if not isinstance(rules := setup.rules, dice.Rules):
        return setup
    sizes = circle_sizes(players, setup.circles)
    return dice.made_playable(setup, rules, sizes if min(sizes) >= FEWEST_PLAYERS else ())


def _fix(party: Party, target: AnySetup) -> Change:
    return party.setup.change_to(_made_playable(target, party.players))


def _in_family(party: Party, family: Family[AnyRules]) -> AnySetup:
    """Move the party's setup to another family, at the first preset that can take its choices as they are."""
    kept = party.setup.without(lambda choice: not family.offers(choice))
    setups = [replace(kept, family=family, preset=preset) for preset in (family.usual_preset, *family.presets)]
    return next((setup for setup in setups if _made_playable(setup, party.players) == setup), setups[0])


def _check_family(party: Party, report: Report) -> None:
    setup = party.setup
    for choice in dict.fromkeys(each for each in setup.choices if not setup.family.offers(each)):
        home = next(family for family in FAMILIES if family.offers(choice))
        moved = _in_family(party, home)
        fixes = _fix(party, setup.without(choice.__eq__)), _fix(party, moved)
        params = {"first": {"preset": setup.preset}, "second": choice.as_settings, "other": {"preset": moved.preset}}
        report.error("conflict", choice.path, "other-family", *fixes, **params)


def _check_conflicts(party: Party, report: Report) -> None:
    setup = party.setup
    for first, second, key in setup.disagreements():
        fixes = (_fix(party, setup.preferring(winner)) for winner in (first, second))
        wording = "two-sources" if key == "source" else "two-values"
        report.error(
            "conflict", second.path, wording, *fixes, first=first.as_settings, second=second.as_settings, key=key
        )


def _check_idle_rules(party: Party, report: Report) -> None:
    setup = party.setup
    for key, cause in setup.rules.idle().items():
        turned_off_anyway = not setup.chosen.get(key) and not getattr(setup.preset_rules, key)
        if key in setup.chosen and not turned_off_anyway:
            idle, needed = setup.source(key), setup.family.needs.get(key, {})
            mended = [setup.without_rule(key), *([setup.with_rules(needed)] if needed else [])]
            params = {
                "idle": idle.as_settings,
                "cause": setup.source(cause).as_settings,
                "needs": {"rules": {name: str(value) for name, value in needed.items()}} if needed else None,
            }
            wording = f"idle-{key}" if key == cause else "idle-rule"
            report.warn("no-effect", idle.path, wording, *(_fix(party, target) for target in mended), **params)


def _check_gifts(party: Party, report: Report) -> None:
    budget, setup = party.budget, party.setup
    if setup.regift and budget.kind not in (Kind.MAX, Kind.NONE, Kind.TEXT):
        buying = setup.change_to(setup.without_variants("regift"))
        report.error("conflict", "budget", "regift-budget", {"budget": None}, buying, budget=budget.typed)
    if not (budget.typed or setup.regift) and not report.failed("budget"):
        report.advise("no-budget", "budget", "no-budget", {"budget": USUAL_BUDGET})
    if "themed" in setup.variants and not party.gift_theme and not report.failed("gift_theme"):
        report.error("bad-value", "gift_theme", "no-theme", setup.change_to(setup.without_variants("themed")))


def _check_sizes(party: Party, smallest: int, report: Report) -> None:
    setup, players = party.setup, party.players

    def circles_of(least: int) -> tuple[Change, dict[str, int]]:
        most = max(1, players // least)
        params = {"players": players, "circles": setup.circles, "smallest": smallest, "least": least, "most": most}
        return _fix(party, setup.preferring(circles(most))), params

    if smallest < FEWEST_PLAYERS:
        fix, params = circles_of(FEWEST_PLAYERS)
        report.error("bad-value", "circles", "circle-too-small", fix, **params)
        return
    if setup.circles > 1 and smallest < SMALLEST_GOOD_CIRCLE:
        fix, params = circles_of(SMALLEST_GOOD_CIRCLE)
        report.warn("group-size", "circles", "small-circles", fix, **params)

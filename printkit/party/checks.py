"""Checks the host's choices against each other. forecast_checks.py has the checks that need the forecast."""

from dataclasses import replace

from printkit.game.choices import circles_choice
from printkit.game.families import FAMILIES, planner_for
from printkit.game.family import Family, FamilyRules
from printkit.party.budget import Kind
from printkit.party.circles import circle_sizes
from printkit.party.model import FEWEST_PLAYERS, AnySetup, Party
from printkit.problems import Change, Report, SettingPath

SMALLEST_GOOD_CIRCLE = 6
USUAL_BUDGET = "20-30"


def check_party(party: Party, report: Report) -> None:
    """Add to the report every problem with the party's game that can be found without a forecast."""
    setup = party.setup
    # If the preset couldn't be read, the family is only a guess.
    if not report.has_error("preset"):
        _check_family(party, report)
    _check_conflicts(party, report)
    planner, sizes = planner_for(setup.family), _valid_circle_sizes(party.players, setup)
    planner.check_rules(setup, sizes, report)
    planner.check_writing(setup, party.writing, sizes, report)
    _check_idle_rules(party, report)
    _check_gifts(party, report)
    if party.players:
        _check_circle_sizes(party, report)
    _check_twists(setup, report)


def problems_with(party: Party, setup: AnySetup) -> set[tuple[str, SettingPath]]:
    """Return the wording and path of each problem that the party would have with this setup, to compare two setups."""
    report = Report()
    check_party(replace(party, setup=setup), report)
    return {(finding.wording, finding.path) for finding in report.findings}


def _valid_circle_sizes(players: int, setup: AnySetup) -> tuple[int, ...]:
    """Return the number of players in each circle, or () if there is no head count or a circle is too small to play."""
    sizes = circle_sizes(players, setup.circles)
    return sizes if min(sizes) >= FEWEST_PLAYERS else ()


def _made_playable(setup: AnySetup, players: int) -> AnySetup:
    """Return the setup with any further changes that its family needs for a game of so many players to be valid."""
    return planner_for(setup.family).make_playable(setup, _valid_circle_sizes(players, setup))


def _fix_to(party: Party, target: AnySetup) -> Change:
    """Return the change of settings that takes the party to the `target` setup, made playable if it isn't."""
    return party.setup.change_to(_made_playable(target, party.players))


def _in_family(party: Party, family: Family[FamilyRules]) -> AnySetup:
    """Return the party's setup moved to another family, at the first preset that can take its choices as they are."""
    setups = [party.setup.moved_to(family, preset) for preset in (family.usual_preset, *family.presets)]
    return next((setup for setup in setups if _made_playable(setup, party.players) == setup), setups[0])


def _check_family(party: Party, report: Report) -> None:
    """Report each rule or variant that belongs to another family. The fixes drop it, or switch to that family."""
    setup = party.setup
    for choice in dict.fromkeys(setup.choices):
        if setup.family.offers(choice):
            continue
        moved = _in_family(party, next(family for family in FAMILIES if family.offers(choice)))
        without_choice = replace(setup, choices=tuple(other for other in setup.choices if other != choice))
        fixes = _fix_to(party, without_choice), _fix_to(party, moved)
        params = {"first": {"preset": setup.preset}, "second": choice.as_settings, "other": {"preset": moved.preset}}
        report.error("conflict", choice.path, "other-family", *fixes, **params)


def _check_conflicts(party: Party, report: Report) -> None:
    """Report each two choices that give one thing different values, with a fix in favour of each."""
    setup = party.setup
    for first, second, key in setup.disagreements():
        fixes = (_fix_to(party, setup.preferring(winner)) for winner in (first, second))
        wording = "two-sources" if key == "source" else "two-values"
        report.error(
            "conflict", second.path, wording, *fixes, first=first.as_settings, second=second.as_settings, key=key
        )


def _check_idle_rules(party: Party, report: Report) -> None:
    """Warn of each rule that the host set but that can have no effect in this game."""
    setup = party.setup
    for key, cause in setup.rules.idle_rules().items():
        is_off_anyway = not setup.chosen.get(key) and not getattr(setup.preset_rules, key)
        if key not in setup.chosen or is_off_anyway:
            continue
        choice, prerequisites = setup.source_of(key), setup.family.prerequisites.get(key, {})
        targets = [setup.without_rule(key)]
        params: dict[str, object] = {
            "idle": choice.as_settings,
            "cause": setup.source_of(cause).as_settings,
            "needs": None,
        }
        if prerequisites:
            targets.append(setup.with_rules(prerequisites))
            params["needs"] = {"rules": {name: str(value) for name, value in prerequisites.items()}}
        wording = f"idle-{key}" if key == cause else "idle-rule"
        report.warn("no-effect", choice.path, wording, *(_fix_to(party, target) for target in targets), **params)


def _check_gifts(party: Party, report: Report) -> None:
    """Report a missing budget or gift theme, and a budget that conflicts with regifting."""
    budget, setup = party.budget, party.setup
    if setup.regift and budget.kind not in (Kind.MAX, Kind.NONE, Kind.TEXT):
        buying = setup.change_to(setup.without_variants("regift"))
        report.error("conflict", "budget", "regift-budget", {"budget": None}, buying, budget=budget.typed)
    if not (budget.typed or setup.regift) and not report.has_error("budget"):
        report.advise("no-budget", "budget", "no-budget", {"budget": USUAL_BUDGET})
    if "themed" in setup.variants and not party.gift_theme and not report.has_error("gift_theme"):
        report.error("bad-value", "gift_theme", "no-theme", setup.change_to(setup.without_variants("themed")))


def _check_circle_sizes(party: Party, report: Report) -> None:
    """Report circles that are too small to play, or too small to be much fun, with the most circles that would do."""
    setup, smallest = party.setup, min(party.circle_sizes)
    if smallest < FEWEST_PLAYERS:
        least, add_problem, code, wording = FEWEST_PLAYERS, report.error, "bad-value", "circle-too-small"
    elif setup.circles > 1 and smallest < SMALLEST_GOOD_CIRCLE:
        least, add_problem, code, wording = SMALLEST_GOOD_CIRCLE, report.warn, "group-size", "small-circles"
    else:
        return
    most = max(1, party.players // least)
    params = {"players": party.players, "circles": setup.circles, "smallest": smallest, "least": least, "most": most}
    add_problem(code, "circles", wording, _fix_to(party, setup.preferring(circles_choice(most))), **params)


def _check_twists(setup: AnySetup, report: Report) -> None:
    """Warn if more than one variant changes how a move is played. Each fix keeps just one of them."""
    if len(setup.twists) <= 1:
        return
    with_one_twist = (setup.without_variants(*(set(setup.twists) - {kept})) for kept in setup.twists)
    fixes = (setup.change_to(target) for target in with_one_twist if not target.rules.is_endless)
    report.warn("many-changes", "variants", "many-changes", *fixes, names=setup.twists)

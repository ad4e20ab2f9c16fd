"""What the host's choices add up to: errors, warnings and advice. Time is checked with the forecast."""

from math import ceil

from printkit.game.variants import PRESETS
from printkit.party.budget import Kind
from printkit.party.model import FEWEST_PLAYERS, Party
from printkit.party.setup import Setup
from printkit.problems import Report, listed, quoted

SMALL_GROUP = 7
SMALLEST_GOOD_CIRCLE = 6
TWO_STEAL_GROUP = 15


def check_party(party: Party, report: Report) -> None:
    setup = party.setup
    # A rule that couldn't be read might have been the very one that mends the game.
    rules_known = not report.failed("preset", "variants", "rules")
    for first, second, reason in setup.clashes():
        report.error(
            "conflict", second.setting, f"{first} and {second} can't both hold: {reason}.", "Drop one of them."
        )
    if rules_known and not any(setup.clashes()) and setup.rules.is_endless:
        report.error(
            "endless-game",
            "rules",
            f"With {setup.source('freeze')} and {setup.source('steal_back')}, gifts can be stolen round for ever.",
            "Add a limit, such as --rule chain_limit=3 or --rule once_per_round=true, or drop one of the two.",
        )
    _check_idle_rules(setup, report)
    _check_gifts(party, report)
    if party.players:
        _check_sizes(party, report)
    if len(setup.variants) > 1:
        message = f"This game has {len(setup.variants)} variants: {listed(setup.variants)}."
        report.warn(
            "many-changes", "variants", message, "Guests follow one change at a time. Keep the one you like best."
        )


def _check_idle_rules(setup: Setup, report: Report) -> None:
    for key, cause in setup.rules.idle().items():
        turned_off_anyway = not setup.chosen.get(key) and not getattr(PRESETS[setup.preset], key)
        if key in setup.chosen and not turned_off_anyway:
            choice = setup.source(key)
            why = "when every face allows a steal" if key == cause else f"under {setup.source(cause)}"
            report.warn(
                "no-effect", choice.setting, f"{choice} has no effect {why}, so it is left off the sheet.", "Drop it."
            )


def _check_gifts(party: Party, report: Report) -> None:
    budget, setup = party.budget, party.setup
    if setup.regift and budget.kind not in (Kind.MAX, Kind.NONE):
        report.error(
            "conflict",
            "budget",
            f"--variant regift and --budget {quoted(budget.typed)} can't both hold: "
            "nothing is bought in a regift game.",
            'Drop the budget, or give a ceiling such as --budget "under 20".',
        )
    if budget.kind is Kind.NONE and not setup.regift and not report.failed("budget", "file"):
        report.advise(
            "no-budget",
            "budget",
            "There is no budget, so gifts may be far apart in price.",
            '20 to 30 suits a mixed group, and 10 to 15 a junk theme: --budget "20-30 USD".',
        )
    if "themed" in setup.variants and not party.gift_theme and not report.failed("gift_theme"):
        report.error("bad-value", "gift_theme", "A themed party needs a theme.", "Add one, such as --gift-theme mugs.")


def _check_sizes(party: Party, report: Report) -> None:
    setup, rules = party.setup, party.setup.rules
    smallest, largest = party.players // setup.circles, ceil(party.players / setup.circles)
    split = f"{party.players} players in {setup.circles} circles make a circle of {smallest}"
    if smallest < FEWEST_PLAYERS:
        hint = f"Use fewer circles: --circles {party.players // FEWEST_PLAYERS} at most."
        report.error("bad-value", "circles", f"{split}, and the least is {FEWEST_PLAYERS}.", hint)
        return
    if setup.circles > 1 and smallest < SMALLEST_GOOD_CIRCLE:
        hint = f"Use fewer circles, so that each has {SMALLEST_GOOD_CIRCLE} or more."
        report.warn("group-size", "circles", f"{split}, with little to steal.", hint)
    if "two-steal-freeze" in setup.variants and smallest < TWO_STEAL_GROUP:
        message = (
            f"two-steal-freeze suits {TWO_STEAL_GROUP} players and up. With {smallest}, the best gifts freeze early."
        )
        report.warn("group-size", "variants", message, "Drop it, unless you are short of time.")
    if "two-gifts" in setup.variants and largest > SMALL_GROUP:
        message = f"two-gifts suits 5 to {SMALL_GROUP} players. With {largest}, it makes a long game."
        report.warn("group-size", "variants", message, "Drop it, or split up with --circles.")
    if party.players <= SMALL_GROUP and rules.gifts_each == 1:
        message = f"{party.players} players with one gift each make a short game."
        report.advise("small-group", "players", message, "--variant two-gifts fills it out.")
    if isinstance(rules.blind_last, int) and rules.blind_last > (gifts := largest * rules.gifts_each):
        choice = setup.source("blind_last")
        message = f"{choice} goes past the pile of {gifts} gifts, so the sheet says that all stay wrapped."
        report.warn("no-effect", choice.setting, message, "Give a smaller number, or blind_last=all.")

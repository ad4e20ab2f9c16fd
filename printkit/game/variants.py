"""Presets and variants, as data. A variant sets rules, or the party's `circles`, or its gifts' `source` or `themed`."""

from collections.abc import Mapping

from printkit.game.rules import Ending, Order, Rules, Take

CLASSIC, GENTLE = "classic", "gentle"
PRESETS: Mapping[str, Rules] = {
    CLASSIC: Rules(),
    "dirty-santa": Rules(),
    "strict": Rules(order=Order.COIN_FLIP, once_per_round=True, ending=Ending.NONE, fair_play=True),
    "yankee-swap": Rules(take=Take.OPEN_THEN_SWAP, freeze=None),
    GENTLE: Rules(freeze=1, robbed_limit=1, ending=Ending.NONE, order=Order.SEATS),
}

VARIANTS: Mapping[str, Mapping[str, object]] = {
    "two-steal-freeze": {"freeze": 2},
    "one-steal-each": {"steals_per_player": 1},
    "dice-steal": {"dice": (5, 6)},
    "two-gifts": {"gifts_each": 2},
    "blind-finish": {"blind_last": 3},
    "two-circles": {"circles": 2},
    "regift": {"source": "home"},
    "buy-or-regift": {"source": "shop or home"},
    "themed": {"themed": True},
    "coin-flip": {"order": Order.COIN_FLIP},
    "once-per-round": {"once_per_round": True},
    "no-final-swap": {"ending": Ending.NONE},
    "fair-play": {"fair_play": True},
}
# Guests have nothing new to follow, move by move, under these.
LEAVE_MOVES_ALONE = ("themed", "regift", "buy-or-regift", "two-circles", "coin-flip", "fair-play")

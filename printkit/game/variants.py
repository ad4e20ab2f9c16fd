"""Presets and variants, as data. A variant sets rules, or the party's `circles`, `regift` or `themed`."""

from collections.abc import Mapping

from printkit.game.rules import Ending, Order, Rules, Take

CLASSIC = "classic"
PRESETS: Mapping[str, Rules] = {
    CLASSIC: Rules(),
    "strict": Rules(order=Order.COIN_FLIP, once_per_round=True, ending=Ending.NONE, fair_play=True),
    "yankee-swap": Rules(take=Take.OPEN_THEN_SWAP, freeze=None),
}

VARIANTS: Mapping[str, Mapping[str, object]] = {
    "two-steal-freeze": {"freeze": 2},
    "one-steal-each": {"steals_per_player": 1},
    "dice-steal": {"dice": (5, 6)},
    "two-gifts": {"gifts_each": 2},
    "blind-finish": {"blind_last": 3},
    "two-circles": {"circles": 2},
    "regift": {"regift": True},
    "themed": {"themed": True},
    "coin-flip": {"order": Order.COIN_FLIP},
    "once-per-round": {"once_per_round": True},
    "no-final-swap": {"ending": Ending.NONE},
    "fair-play": {"fair_play": True},
}

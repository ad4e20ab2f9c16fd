"""The steal family's presets and variants."""

from collections.abc import Mapping

from printkit.game.choices import Choice, rule_choice
from printkit.game.family import SHARED_VARIANTS, TIMED_GAME_SETTINGS, Family, Variants
from printkit.game.steal.rules import RULES, Ending, Order, Rules, Take

CLASSIC, GENTLE = "classic", "gentle"
PRESETS: Mapping[str, Rules] = {
    CLASSIC: Rules(),
    "dirty-santa": Rules(),
    "strict": Rules(order=Order.COIN_FLIP, once_per_round=True, ending=Ending.NONE, fair_play=True),
    "yankee-swap": Rules(take=Take.OPEN_THEN_SWAP, freeze=None),
    GENTLE: Rules(freeze=1, robbed_limit=1, ending=Ending.NONE, order=Order.SEATS),
}

VARIANTS: Variants = {
    "two-steal-freeze": {"freeze": 2},
    "one-steal-each": {"steals_per_player": 1},
    "dice-steal": {"dice": (5, 6)},
    "two-gifts": {"gifts_each": 2},
    "blind-finish": {"blind_last": 3},
    **SHARED_VARIANTS,
    "coin-flip": {"order": Order.COIN_FLIP},
    "once-per-round": {"once_per_round": True},
    "no-final-swap": {"ending": Ending.NONE},
    "fair-play": {"fair_play": True},
}
# Every other variant is a twist: it changes how a move is played.
NOT_TWISTS = (*SHARED_VARIANTS, "coin-flip", "fair-play")

ONE_FINAL_SWAP = rule_choice("ending", Ending.SWAP)
LONG_ENDINGS = tuple(
    rule_choice("ending", ending) for ending in (Ending.SWAP_CHAIN, Ending.SWAP_ROUND, Ending.PUT_BACK)
)


def _shortens_ending(new: Choice, old: Choice) -> bool:
    """Return True if the new choice is one final swap and the old one is a longer ending, which it then replaces."""
    return new == ONE_FINAL_SWAP and old in LONG_ENDINGS


FAMILY = Family(
    name="steal",
    rule_kinds={key: record.kind for key, record in RULES.items()},
    presets=PRESETS,
    usual_preset=CLASSIC,
    variants=VARIANTS,
    settings=(*TIMED_GAME_SETTINGS, "pile_only", "shuffle", "frozen_word", "remote"),
    remote_rules={"order": Order.LIST},  # Remote players have no bowl and no seat.
    has_board=True,
    twists=tuple(name for name in VARIANTS if name not in NOT_TWISTS),
    childrens_presets=(GENTLE,),
    supersedes=_shortens_ending,
)

"""The rules: a typed field for each, and a record of what it does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from printkit.game.state import State
from printkit.kinds import Kind, Number, OneOf, Typed

DIE_FACES = 6
MOST_GIFTS = 6000


class StealBack(StrEnum):
    NEXT_ROUND = "next-round"
    NEXT_MOVE = "next-move"
    ANY_TIME = "any-time"


class Take(StrEnum):
    STEAL_OR_OPEN = "steal-or-open"
    OPEN_THEN_SWAP = "open-then-swap"


class Ending(StrEnum):
    SWAP = "swap"
    SWAP_CHAIN = "swap-chain"
    NONE = "none"


class Order(StrEnum):
    NUMBERS = "numbers"
    COIN_FLIP = "coin-flip"
    DRAW_EACH_ROUND = "draw-each-round"


@dataclass(frozen=True)
class Rules:
    """One game. The defaults are the classic one, and None means no limit."""

    freeze: int | None = 3
    steal_back: StealBack = StealBack.NEXT_ROUND
    once_per_round: bool = False
    chain_limit: int | None = None
    steals_per_player: int | None = None
    robbed_limit: int | None = None
    dice: tuple[int, ...] | None = None
    take: Take = Take.STEAL_OR_OPEN
    gifts_each: int = 1
    blind_last: int | Literal["all"] = 0
    ending: Ending = Ending.SWAP
    order: Order = Order.NUMBERS
    move_seconds: int | None = None
    fair_play: bool = False

    @property
    def opens_then_swaps(self) -> bool:
        return self.take is Take.OPEN_THEN_SWAP

    @property
    def has_chains(self) -> bool:
        """Whether a robbed player may ever steal in their turn."""
        return not self.opens_then_swaps and self.chain_limit != 1

    @property
    def limits_players(self) -> bool:
        return bool(self.steals_per_player or self.robbed_limit)

    @property
    def is_endless(self) -> bool:
        """Whether nothing bounds the steals."""
        return not any(rule.bounds(getattr(self, key)) for key, rule in RULES.items())

    def blind_gifts(self, gifts: int) -> int:
        """How many of a pile of this size are claimed wrapped."""
        return gifts if self.blind_last == "all" else min(self.blind_last, gifts)

    def idle(self) -> dict[str, str]:
        """The rules that can never matter in this game, each with the rule that makes it so."""
        return {key: cause for key, rule in RULES.items() for cause in self._holding(rule.idle_under)[:1]}

    def conflicts(self) -> list[tuple[str, str]]:
        """Each rule that is set, with another that leaves no way to play it."""
        return [
            (key, other)
            for key, rule in RULES.items()
            if getattr(self, key)
            for other in self._holding(rule.conflicts_with)
        ]

    def _holding(self, values: Mapping[str, object]) -> list[str]:
        return [key for key, value in values.items() if getattr(self, key) == value]


class Rule(NamedTuple):
    """Its functions are given the rule's value. `bars` and `stops` are asked only while that value is set."""

    kind: Kind
    bars: Callable[[State, Any, int], bool] | None = None  # whether the mover may not steal this gift
    stops: Callable[[State, Any], bool] | None = None  # whether the mover may not steal at all
    bounds: Callable[[Any], bool] = lambda _: False  # whether it alone makes every game end
    idle_under: Mapping[str, object] = {}  # any one of these, and it can never matter
    conflicts_with: Mapping[str, object] = {}


def is_frozen(state: State, freeze: int, gift: int) -> bool:
    return state.times_stolen[gift] >= freeze


def is_steal_back(state: State, wait: StealBack, gift: int) -> bool:
    return state.mover in state.lost_by.get(gift, ()) and (
        wait is StealBack.NEXT_ROUND or (wait is StealBack.NEXT_MOVE and state.chain[-1] == (state.mover, gift))
    )


def was_stolen_this_round(state: State, _: bool, gift: int) -> bool:
    return gift in state.lost_by


def holder_is_safe(state: State, limit: int, gift: int) -> bool:
    return state.times_robbed[state.holders[gift]] >= limit


def chain_is_full(state: State, limit: int) -> bool:
    return len(state.chain) >= limit


def mover_is_spent(state: State, limit: int) -> bool:
    return state.steals_made[state.mover] >= limit


_LIMIT = Number(1, 6, "none")
_SWAPPING = {"take": Take.OPEN_THEN_SWAP}
_NO_GIFT_MOVES_TWICE = {**_SWAPPING, "chain_limit": 1, "freeze": 1}  # in one round

RULES: Mapping[str, Rule] = {
    "freeze": Rule(_LIMIT, bars=is_frozen, bounds=bool),
    "steal_back": Rule(
        OneOf(tuple(StealBack)),
        bars=is_steal_back,
        bounds=lambda wait: wait is StealBack.NEXT_ROUND,
        idle_under={**_NO_GIFT_MOVES_TWICE, "once_per_round": True},
    ),
    "once_per_round": Rule(Typed.YES_NO, bars=was_stolen_this_round, bounds=bool, idle_under=_NO_GIFT_MOVES_TWICE),
    "chain_limit": Rule(Number(1, 10, "none"), stops=chain_is_full, bounds=bool, idle_under=_SWAPPING),
    "steals_per_player": Rule(_LIMIT, stops=mover_is_spent, bounds=bool),
    "robbed_limit": Rule(_LIMIT, bars=holder_is_safe, bounds=bool),
    # A die is no bound: it can always come up right.
    "dice": Rule(Typed.FACES, idle_under={"dice": tuple(range(1, DIE_FACES + 1))}),
    "take": Rule(OneOf(tuple(Take)), bounds=lambda take: take is Take.OPEN_THEN_SWAP),
    "gifts_each": Rule(Number(1, 3)),
    "blind_last": Rule(Number(0, MOST_GIFTS, "all"), conflicts_with=_SWAPPING),
    "ending": Rule(OneOf(tuple(Ending))),
    "order": Rule(OneOf(tuple(Order))),
    "move_seconds": Rule(Number(5, 300, "none")),
    "fair_play": Rule(Typed.YES_NO),
}
RULE_KEYS = tuple(RULES)

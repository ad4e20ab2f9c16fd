"""The steal game's rules. Each has a field in `Rules`, and a record in `RULES` of what it does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from printkit.game.steal.state import State
from printkit.kinds import DIE_FACES, Kind, Number, OneOf, Typed

MOST_GIFTS = 6000
LONGEST_CHAIN = 10


class StealBack(StrEnum):
    NEXT_ROUND = "next-round"
    NEXT_MOVE = "next-move"
    ANY_TIME = "any-time"
    NEVER = "never"


class Take(StrEnum):
    STEAL_OR_OPEN = "steal-or-open"
    OPEN_THEN_SWAP = "open-then-swap"
    PICK_THEN_STEAL = "pick-then-steal"


class Ending(StrEnum):
    SWAP = "swap"
    SWAP_CHAIN = "swap-chain"
    SWAP_ROUND = "swap-round"
    PUT_BACK = "put-back"
    NONE = "none"


class Order(StrEnum):
    NUMBERS = "numbers"
    COIN_FLIP = "coin-flip"
    DRAW_EACH_ROUND = "draw-each-round"
    SEATS = "seats"
    LIST = "list"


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
    snake: bool = False
    ending_takes_frozen: bool = False
    ending_if_unrobbed: bool = False
    not_own_gift: bool = False
    children_safe: bool = False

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
    def needs_slips(self) -> bool:
        return self.order not in (Order.SEATS, Order.LIST)

    @property
    def prints_order(self) -> bool:
        return self.order is Order.LIST

    @property
    def ends_in_swaps(self) -> bool:
        return self.ending not in (Ending.PUT_BACK, Ending.NONE)

    @property
    def ending_is_openers(self) -> bool:
        return self.ending not in (Ending.SWAP_ROUND, Ending.NONE)

    @property
    def is_endless(self) -> bool:
        """Whether nothing bounds the steals."""
        return not any(rule.bounds(getattr(self, key)) for key, rule in RULES.items())

    def seat_called(self, call: int, players: int) -> int:
        """Calls count from 0, through the laps and on into a round of swaps."""
        lap, seat = divmod(call, players)
        return players - 1 - seat if self.runs_backwards(lap) else seat

    def runs_backwards(self, lap: int) -> bool:
        return self.snake and lap % 2 == 1

    def laps(self, players: int) -> list[range]:
        """The seats of each lap in their order, and last those of a round of swaps."""
        return [range(players)[:: -1 if self.runs_backwards(lap) else 1] for lap in range(self.gifts_each + 1)]

    def blind_gifts(self, gifts: int) -> int:
        """How many of a pile of this size are claimed wrapped."""
        return gifts if self.blind_last == "all" else min(self.blind_last, gifts)

    def idle(self) -> dict[str, str]:
        """The rules that can never matter in this game, each with the rule that makes it so."""
        return {key: cause for key, rule in RULES.items() for cause in _holding(rule.idle_under(self))[:1]}

    def conflicts(self) -> list[tuple[str, str]]:
        """Each rule that is set, with another that leaves no way to play it."""
        return [
            (key, other)
            for key, rule in RULES.items()
            if getattr(self, key)
            for other in _holding(rule.conflicts_with(self))
        ]


Causes = Mapping[str, bool]  # other rules by key, and whether each is a cause in this game


def _holding(causes: Causes) -> list[str]:
    return [key for key, holds in causes.items() if holds]


class Rule(NamedTuple):
    """What one rule does. `bars`, `stops` and `bounds` get its value; the first two are asked only while it is set."""

    kind: Kind
    bars: Callable[[State, Any, int], bool] | None = None  # whether the mover may not steal this gift
    bars_for_good: bool = False  # whether a gift that it has once barred stays barred, for every player
    stops: Callable[[State, Any], bool] | None = None  # whether the mover may not steal at all
    bounds: Callable[[Any], bool] = lambda _: False  # whether it alone makes every game end
    idle_under: Callable[[Rules], Causes] = lambda _: {}  # any one of these, and it can never matter
    conflicts_with: Callable[[Rules], Causes] = lambda _: {}


def is_frozen(state: State, freeze: int, gift: int) -> bool:
    return state.times_stolen[gift] >= freeze


def is_steal_back(state: State, wait: StealBack, gift: int) -> bool:
    if (lost_at := state.losses.get((state.mover, gift))) is None:
        return False
    if wait is StealBack.NEXT_MOVE:
        return state.chain[-1:] == [(state.mover, gift)]
    return wait is StealBack.NEVER or (wait is StealBack.NEXT_ROUND and lost_at == len(state.holders))


def was_stolen_this_round(state: State, _: bool, gift: int) -> bool:
    return gift in state.stolen_this_round


def holder_is_safe(state: State, limit: int, gift: int) -> bool:
    return state.times_robbed[state.holders[gift]] >= limit


def chain_is_full(state: State, limit: int) -> bool:
    return len(state.chain) >= limit


def mover_is_spent(state: State, limit: int) -> bool:
    return state.steals_made[state.mover] >= limit


def no_gift_moves_twice_a_round(rules: Rules) -> Causes:
    return {"take": rules.opens_then_swaps, "chain_limit": rules.chain_limit == 1, "freeze": rules.freeze == 1}


def no_gift_comes_back(rules: Rules) -> Causes:
    if rules.steal_back is not StealBack.NEVER:
        return {**no_gift_moves_twice_a_round(rules), "once_per_round": rules.once_per_round}
    robbed_opener_steals = rules.ending is Ending.PUT_BACK and not rules.ending_if_unrobbed
    called_again = rules.gifts_each > 1 or robbed_opener_steals
    return {
        "take": rules.opens_then_swaps and not called_again,
        "chain_limit": rules.chain_limit == 1 and not called_again,
        "freeze": rules.freeze == 1 and not (robbed_opener_steals and rules.ending_takes_frozen),
    }


_LIMIT = Number(1, 6, "none")

RULES: Mapping[str, Rule] = {
    "freeze": Rule(_LIMIT, bars=is_frozen, bars_for_good=True, bounds=bool),
    "steal_back": Rule(
        OneOf(tuple(StealBack)),
        bars=is_steal_back,
        bounds=lambda wait: wait in (StealBack.NEXT_ROUND, StealBack.NEVER),
        idle_under=no_gift_comes_back,
    ),
    "once_per_round": Rule(
        Typed.YES_NO, bars=was_stolen_this_round, bounds=bool, idle_under=no_gift_moves_twice_a_round
    ),
    "chain_limit": Rule(
        Number(1, LONGEST_CHAIN, "none"),
        stops=chain_is_full,
        bounds=bool,
        idle_under=lambda rules: {"take": rules.opens_then_swaps},
    ),
    "steals_per_player": Rule(_LIMIT, stops=mover_is_spent, bounds=bool),
    "robbed_limit": Rule(_LIMIT, bars=holder_is_safe, bars_for_good=True, bounds=bool),
    # A die is no bound: it can always come up right.
    "dice": Rule(Typed.FACES, idle_under=lambda rules: {"dice": len(rules.dice or ()) == DIE_FACES}),
    "take": Rule(OneOf(tuple(Take)), bounds=lambda take: take is Take.OPEN_THEN_SWAP),
    "gifts_each": Rule(Number(1, 3)),
    "blind_last": Rule(
        Number(0, MOST_GIFTS, "all"), conflicts_with=lambda rules: {"take": rules.take is not Take.STEAL_OR_OPEN}
    ),
    "ending": Rule(
        OneOf(tuple(Ending)),
        conflicts_with=lambda rules: {"take": rules.ending is Ending.PUT_BACK and rules.opens_then_swaps},
    ),
    "order": Rule(OneOf(tuple(Order))),
    "move_seconds": Rule(Number(5, 300, "none")),
    "fair_play": Rule(Typed.YES_NO),
    "snake": Rule(
        Typed.YES_NO,
        idle_under=lambda rules: {"snake": rules.gifts_each == 1 and rules.ending is not Ending.SWAP_ROUND},
        conflicts_with=lambda rules: {"order": rules.order is Order.DRAW_EACH_ROUND},
    ),
    "ending_takes_frozen": Rule(
        Typed.YES_NO, idle_under=lambda rules: {"ending": rules.ending is Ending.NONE, "freeze": not rules.freeze}
    ),
    "ending_if_unrobbed": Rule(Typed.YES_NO, idle_under=lambda rules: {"ending": not rules.ending_is_openers}),
    "not_own_gift": Rule(Typed.YES_NO),
    "children_safe": Rule(Typed.YES_NO),
}

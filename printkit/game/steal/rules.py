"""The steal game's rules. Each has a field in `Rules`, and a record in `RULES` of what it does.

A *round* starts when a player is called, and ends when a gift leaves the pile. Its steals form a *chain*. A *lap*
calls every player once. The *opener* is the first player, and the *ending* is what happens once the pile is empty.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from printkit.game.family import FamilyRules
from printkit.game.steal.state import State
from printkit.kinds import DIE_FACES, Kind, Number, OneOf, Typed

MOST_GIFTS = 6000
LONGEST_CHAIN = 10


class StealBack(StrEnum):
    """How soon a robbed player may steal the same gift back."""

    NEXT_ROUND = "next-round"
    NEXT_MOVE = "next-move"
    ANY_TIME = "any-time"
    NEVER = "never"


class Take(StrEnum):
    """What a player does in their turn."""

    STEAL_OR_OPEN = "steal-or-open"
    OPEN_THEN_SWAP = "open-then-swap"
    PICK_THEN_STEAL = "pick-then-steal"


class Ending(StrEnum):
    """What happens once the pile is empty."""

    SWAP = "swap"
    SWAP_CHAIN = "swap-chain"
    SWAP_ROUND = "swap-round"
    PUT_BACK = "put-back"
    NONE = "none"


class Order(StrEnum):
    """How the order of play is decided."""

    NUMBERS = "numbers"
    COIN_FLIP = "coin-flip"
    DRAW_EACH_ROUND = "draw-each-round"
    SEATS = "seats"
    LIST = "list"


@dataclass(frozen=True)
class Rules(FamilyRules):
    """The rules of one steal game. The defaults are the classic game's, and None means no limit."""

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
        """Whether each player opens a gift first and may then swap it, as in a Yankee swap."""
        return self.take is Take.OPEN_THEN_SWAP

    @property
    def has_chains(self) -> bool:
        """Whether a robbed player may ever go on to steal from someone else."""
        return not self.opens_then_swaps and self.chain_limit != 1

    @property
    def limits_players(self) -> bool:
        """Whether there is a limit on how often each player may steal or be robbed."""
        return bool(self.steals_per_player or self.robbed_limit)

    @property
    def needs_slips(self) -> bool:
        """Whether slips are drawn from a bowl to decide the order of play."""
        return self.order not in (Order.SEATS, Order.LIST)

    @property
    def prints_order(self) -> bool:
        """Whether the kit prints the order of play as a list of names."""
        return self.order is Order.LIST

    @property
    def ends_in_swaps(self) -> bool:
        """Whether the game ends with one or more swaps of gifts."""
        return self.ending not in (Ending.PUT_BACK, Ending.NONE)

    @property
    def ending_is_openers(self) -> bool:
        """Whether the ending is an extra turn for the first player."""
        return self.ending not in (Ending.SWAP_ROUND, Ending.NONE)

    @property
    def is_endless(self) -> bool:
        """Whether the stealing could go on for ever, because no rule limits it."""
        return not any(rule.bounds(getattr(self, key)) for key, rule in RULES.items())

    def seat_called(self, call: int, players: int) -> int:
        """Return the seat whose turn comes at this call. Both count from 0, and calls go on from lap to lap."""
        lap, seat = divmod(call, players)
        return players - 1 - seat if self.runs_backwards(lap) else seat

    def runs_backwards(self, lap: int) -> bool:
        """Return True if this lap, counted from 0, calls the players from last to first."""
        return self.snake and lap % 2 == 1

    def laps(self, players: int) -> list[range]:
        """Return the seats of each lap in the order of play. One extra lap at the end is for a round of swaps."""
        seats = range(players)
        return [seats[::-1] if self.runs_backwards(lap) else seats for lap in range(self.gifts_each + 1)]

    def blind_gifts(self, gifts: int) -> int:
        """Return how many gifts from a pile of this size are claimed without being unwrapped."""
        return gifts if self.blind_last == "all" else min(self.blind_last, gifts)

    def idle_rules(self) -> dict[str, str]:
        """Map each rule that can have no effect in this game to the rule that is the cause."""
        causes_by_key = {key: _true_keys(rule.idle_under(self)) for key, rule in RULES.items()}
        return {key: causes[0] for key, causes in causes_by_key.items() if causes}

    def conflicts(self) -> list[tuple[str, str]]:
        """Return the keys of each pair of rules that can't be played together."""
        rules_set = {key: rule for key, rule in RULES.items() if getattr(self, key)}
        return [(key, other) for key, rule in rules_set.items() for other in _true_keys(rule.conflicts_with(self))]


# Maps the keys of other rules to whether each, in this game, makes a rule idle or conflicts with it.
Causes = Mapping[str, bool]


def _true_keys(causes: Causes) -> list[str]:
    """Return the keys whose value is True."""
    return [key for key, holds in causes.items() if holds]


class Rule(NamedTuple):
    """What one rule does. The engine calls `bars` and `stops` only while the rule is set."""

    kind: Kind
    # Given the state, the rule's value and a gift, says whether the player to move is forbidden to steal that gift.
    bars: Callable[[State, Any, int], bool] | None = None
    # Whether a gift that `bars` has once forbidden stays forbidden, for every player.
    bars_for_good: bool = False
    # Given the state and the rule's value, says whether the player to move is forbidden to steal at all.
    stops: Callable[[State, Any], bool] | None = None
    # Given the rule's value, says whether this rule alone makes every game end.
    bounds: Callable[[Any], bool] = lambda _: False
    # Gives the other rules that leave this one with no effect.
    idle_under: Callable[[Rules], Causes] = lambda _: {}
    # Gives the other rules that leave no way to play this one.
    conflicts_with: Callable[[Rules], Causes] = lambda _: {}


def is_frozen(state: State, freeze: int, gift: int) -> bool:
    """Return True if the gift has been stolen `freeze` times, after which nobody may steal it."""
    return state.times_stolen[gift] >= freeze


def is_steal_back(state: State, wait: StealBack, gift: int) -> bool:
    """Return True if the player to move was robbed of this gift and must still wait to steal it back."""
    lost_in_round = state.losses.get((state.mover, gift))
    if lost_in_round is None:
        return False
    if wait is StealBack.NEXT_MOVE:
        return state.chain[-1:] == [(state.mover, gift)]
    if wait is StealBack.NEXT_ROUND:
        return lost_in_round == len(state.holders)  # Each round ends with one more gift held.
    return wait is StealBack.NEVER


def was_stolen_this_round(state: State, _: bool, gift: int) -> bool:
    """Return True if the gift has already been stolen in the current round."""
    return gift in state.stolen_this_round


def holder_is_safe(state: State, limit: int, gift: int) -> bool:
    """Return True if the gift's holder has been robbed `limit` times, and so can't be robbed again."""
    return state.times_robbed[state.holders[gift]] >= limit


def chain_is_full(state: State, limit: int) -> bool:
    """Return True if the current round has already had `limit` steals."""
    return len(state.chain) >= limit


def mover_has_used_steals(state: State, limit: int) -> bool:
    """Return True if the player to move has already made `limit` steals in this game."""
    return state.steals_made[state.mover] >= limit


def no_gift_moves_twice_a_round(rules: Rules) -> Causes:
    """Say which of the rules already keep a gift from being stolen twice in one round."""
    return {"take": rules.opens_then_swaps, "chain_limit": rules.chain_limit == 1, "freeze": rules.freeze == 1}


def no_gift_comes_back(rules: Rules) -> Causes:
    """Say which of the rules already keep a robbed player from stealing back, so that `steal_back` has no effect."""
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
    "steals_per_player": Rule(_LIMIT, stops=mover_has_used_steals, bounds=bool),
    "robbed_limit": Rule(_LIMIT, bars=holder_is_safe, bars_for_good=True, bounds=bool),
    # A die doesn't make the game end, since it might allow a steal every time.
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

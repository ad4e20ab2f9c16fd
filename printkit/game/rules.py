"""The table of rules. Its defaults are the classic game, and None means no limit."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Literal

DIE_FACES = 6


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
        """Whether nothing bounds the steals. A die is no bound: it can always come up right."""
        return not (
            self.freeze
            or self.steal_back is StealBack.NEXT_ROUND
            or self.once_per_round
            or self.chain_limit
            or self.limits_players
            or self.opens_then_swaps
        )

    def blind_gifts(self, gifts: int) -> int:
        """How many of a pile of this size are claimed wrapped."""
        return gifts if self.blind_last == "all" else min(self.blind_last, gifts)

    def idle(self) -> dict[str, str]:
        """The rules that can never matter in this game, each with the rule that makes it so."""
        idle = {}
        if self.opens_then_swaps:
            idle = dict.fromkeys(("steal_back", "once_per_round", "chain_limit"), "take")
        elif self.chain_limit == 1:
            idle = dict.fromkeys(("steal_back", "once_per_round"), "chain_limit")
        elif self.freeze == 1:
            idle = dict.fromkeys(("steal_back", "once_per_round"), "freeze")
        elif self.once_per_round:
            idle = {"steal_back": "once_per_round"}
        if self.dice and len(self.dice) == DIE_FACES:
            idle["dice"] = "dice"
        return idle

    def in_force(self, key: str) -> bool:
        return bool(getattr(self, key)) and key not in self.idle()


RULE_KEYS = tuple(field.name for field in fields(Rules))

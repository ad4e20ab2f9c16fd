"""The dice game's rules, and what follows from them. The engine and the printed sheets both ask here."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import ClassVar, Literal

from printkit.kinds import DIE_FACES, Kind, Number, OneOf, Typed

FACES = tuple(range(1, DIE_FACES + 1))
FACE_KEYS = tuple(f"on_{face}" for face in FACES)
MOST_CUPS, PLAYERS_TO_A_CUP = 20, 6
SHORTEST_ALARM_IN_MINUTES = 3  # a third or a half of a shorter one is told in seconds


class Throw(StrEnum):
    DIE = "die"
    DOUBLES = "doubles"


class Deal(StrEnum):
    OWN = "own"
    PICK = "pick"
    THROW = "throw"


class Until(StrEnum):
    ALARM = "alarm"
    LAPS = "laps"
    ALL_OPEN = "all-open"


class Unwrap(StrEnum):
    FIRST = "first"
    HALFWAY = "halfway"
    LAST = "last"


class Action(StrEnum):
    NOTHING = "nothing"
    STEAL = "steal"
    GIVE = "give"
    SWAP = "swap"
    SWAP_LEFT = "swap-left"
    SWAP_RIGHT = "swap-right"
    OTHERS_SWAP = "others-swap"
    ALL_LEFT = "all-left"
    ALL_RIGHT = "all-right"
    UNWRAP = "unwrap"
    UNWRAP_ANY = "unwrap-any"


UNWRAPPING = frozenset([Action.UNWRAP, Action.UNWRAP_ANY])
MOVING = frozenset(Action) - UNWRAPPING - {Action.NOTHING}
ALL_AT_ONCE = frozenset([Action.ALL_LEFT, Action.ALL_RIGHT])
ONE_WAY = frozenset([Action.STEAL, Action.GIVE])  # which change how many gifts two players hold

# The rules that count only while another has a certain value.
NEEDS: Mapping[str, Mapping[str, object]] = {
    "deal_on": {"deal": Deal.THROW},
    "fair_deal": {"deal": Deal.THROW},
    "alarm": {"until": Until.ALARM},
    "secret_alarm": {"until": Until.ALARM},
    "laps": {"until": Until.LAPS},
}


@dataclass(frozen=True)
class Rules:
    """One dice game. A *cup* is one die, or one pair, that goes round."""

    gifts_each: int = 1
    throw: Throw = Throw.DIE
    deal: Deal = Deal.THROW
    deal_on: tuple[int, ...] = (DIE_FACES,)
    fair_deal: bool = False
    on_1: Action = Action.NOTHING
    on_2: Action = Action.NOTHING
    on_3: Action = Action.NOTHING
    on_4: Action = Action.NOTHING
    on_5: Action = Action.NOTHING
    on_6: Action = Action.NOTHING
    until: Until = Until.ALARM
    alarm: int = 15
    secret_alarm: bool = False
    laps: int = 3
    unwrap: Unwrap = Unwrap.LAST
    cups: int | Literal["auto"] = "auto"
    even_out: bool = False

    needs_slips: ClassVar[bool] = False
    prints_order: ClassVar[bool] = False

    @property
    def chart(self) -> tuple[Action, ...]:
        """The action of each face, from 1 to 6."""
        return self.on_1, self.on_2, self.on_3, self.on_4, self.on_5, self.on_6

    def chart_rows(self) -> dict[Action, tuple[int, ...]]:
        """Each action with its faces, in the order of those, and with `nothing` last."""
        actions = sorted(dict.fromkeys(self.chart), key=lambda action: action is Action.NOTHING)
        return {action: tuple(face for face in FACES if self.chart[face - 1] is action) for action in actions}

    def keys_with(self, actions: frozenset[Action]) -> list[str]:
        """The rules, such as on_5, of the faces that have one of these actions."""
        return [key for key, action in zip(FACE_KEYS, self.chart, strict=True) if action in actions]

    @property
    def dice_in_a_cup(self) -> int:
        return 2 if self.throw is Throw.DOUBLES else 1

    @property
    def outcomes(self) -> int:
        """How many ways a throw can fall. Just one of them counts as each face."""
        return DIE_FACES * DIE_FACES if self.throw is Throw.DOUBLES else DIE_FACES

    @property
    def is_endless(self) -> bool:
        return self.until is Until.ALL_OPEN and not self.keys_with(UNWRAPPING)

    @property
    def may_be_uneven(self) -> bool:
        """Whether a player can ever hold more or less than their share."""
        return (self.deal is Deal.THROW and not self.fair_deal) or bool(self.keys_with(ONE_WAY))

    @property
    def has_secret_alarm(self) -> bool:
        return self.secret_alarm and self.until is Until.ALARM

    @property
    def alarm_unit(self) -> int:
        """The unit that the sheets give the alarm's times in, as a number of seconds: 60, or 1 for a short alarm."""
        return 1 if self.alarm < SHORTEST_ALARM_IN_MINUTES else 60

    @property
    def alarm_range(self) -> tuple[int, int]:
        """The earliest and the latest that the alarm rings, in seconds.

        A secret alarm has a third either side, rounded to the printed unit so that it rings when the sheets say.
        """
        seconds = self.alarm * 60
        margin = round(seconds / 3 / self.alarm_unit) * self.alarm_unit if self.secret_alarm else 0
        return seconds - margin, seconds + margin

    def cups_in_deal(self, players: int) -> int:
        return self._cups(players) if self.deal is Deal.THROW else 0

    def cups_in_play(self, players: int) -> int:
        return self._cups(players) if self._plays_side_by_side else 1

    def idle(self) -> dict[str, str]:
        """The rules that can never matter in this game, each with the rule that makes it so."""
        causes = {
            key: other
            for key, needed in NEEDS.items()
            for other, value in needed.items()
            if getattr(self, other) != value
        }
        if not (self.deal is Deal.THROW or self._plays_side_by_side):
            causes["cups"] = "cups"
        if not self.may_be_uneven:
            causes["even_out"] = "even_out"
        return causes

    @property
    def _plays_side_by_side(self) -> bool:
        return self.until is Until.ALARM and not self.keys_with(ALL_AT_ONCE)

    def _cups(self, players: int) -> int:
        return min(MOST_CUPS, ceil(players / PLAYERS_TO_A_CUP)) if self.cups == "auto" else self.cups


RULE_KINDS: Mapping[str, Kind] = {
    "gifts_each": Number(1, 3),
    "throw": OneOf(tuple(Throw)),
    "deal": OneOf(tuple(Deal)),
    "deal_on": Typed.SOME_FACES,
    "fair_deal": Typed.YES_NO,
    **dict.fromkeys(FACE_KEYS, OneOf(tuple(Action), shared_as="action")),
    "until": OneOf(tuple(Until)),
    "alarm": Number(1, 60, in_minutes=True),
    "secret_alarm": Typed.YES_NO,
    "laps": Number(1, 10),
    "unwrap": OneOf(tuple(Unwrap)),
    "cups": Number(1, MOST_CUPS, "auto"),
    "even_out": Typed.YES_NO,
}


def most_cups(players: int) -> int:
    return min(MOST_CUPS, players // 2)

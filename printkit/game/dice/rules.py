"""The dice game's rules, and what follows from them. Both the engine and the printed sheets rely on these."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import Final, Literal, NamedTuple

from printkit.game.family import FamilyRules
from printkit.kinds import DIE_FACES, Kind, Number, OneOf, Text, Typed

FACES = tuple(range(1, DIE_FACES + 1))
FACE_KEYS = tuple(f"on_{face}" for face in FACES)
DARE_KEYS = tuple(f"dare_{face}" for face in FACES)
LONGEST_DARE = 120
MOST_GIFTS_EACH = 6
MOST_CUPS, PLAYERS_TO_A_CUP = 20, 6
SHORTEST_ALARM_IN_MINUTES = 3  # The sheets give the times of a shorter alarm in seconds.


class Throw(StrEnum):
    """What a player throws: one die, or a pair on which only doubles count."""

    DIE = "die"
    DOUBLES = "doubles"


class Deal(StrEnum):
    """How players get their first gifts: they keep their own, pick from the pile, or throw for them."""

    OWN = "own"
    PICK = "pick"
    THROW = "throw"


class Until(StrEnum):
    """What ends play: an alarm, a number of laps round the circle, or the last gift being unwrapped."""

    ALARM = "alarm"
    LAPS = "laps"
    ALL_OPEN = "all-open"


class Unwrap(StrEnum):
    """When the gifts are unwrapped: before play, halfway through it, or after it."""

    FIRST = "first"
    HALFWAY = "halfway"
    LAST = "last"


class Action(StrEnum):
    """What a face of the die tells the player who threw it to do."""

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
ONE_WAY = frozenset([Action.STEAL, Action.GIVE])  # These change how many gifts two players hold.

# Each of these rules has an effect only while another rule has a certain value.
PREREQUISITES: Mapping[str, Mapping[str, object]] = {
    "deal_on": {"deal": Deal.THROW},
    "fair_deal": {"deal": Deal.THROW},
    "alarm": {"until": Until.ALARM},
    "secret_alarm": {"until": Until.ALARM},
    "laps": {"until": Until.LAPS},
}


Effect = Action | Literal["dare"]
ONLY_A_DARE: Final = "dare"
EFFECTS: tuple[Effect, ...] = (*Action, ONLY_A_DARE)


class ChartRow(NamedTuple):
    """What a throw does, and the faces that do it."""

    action: Action
    dare: str  # The host's words, or "" if these faces have no dare.
    faces: tuple[int, ...]

    @property
    def is_idle(self) -> bool:
        """Whether these faces have neither an action nor a dare."""
        return self.action is Action.NOTHING and not self.dare

    @property
    def effect(self) -> Effect:
        """What the row's label and picture show: its action or, if it has only a dare, that."""
        return ONLY_A_DARE if self.action is Action.NOTHING and self.dare else self.action


@dataclass(frozen=True)
class Rules(FamilyRules):
    """The rules of one dice game. A *cup* is one die, or one pair of dice, that is passed round the circle."""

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
    dare_1: str = ""
    dare_2: str = ""
    dare_3: str = ""
    dare_4: str = ""
    dare_5: str = ""
    dare_6: str = ""
    until: Until = Until.ALARM
    alarm: int = 15
    secret_alarm: bool = False
    laps: int = 3
    unwrap: Unwrap = Unwrap.LAST
    cups: int | Literal["auto"] = "auto"
    even_out: bool = False

    @property
    def chart(self) -> tuple[Action, ...]:
        """The action of each face, from 1 to 6."""
        return self.on_1, self.on_2, self.on_3, self.on_4, self.on_5, self.on_6

    @property
    def dares(self) -> tuple[str, ...]:
        """The dare of each face, from 1 to 6. It is "" for a face that has none."""
        return self.dare_1, self.dare_2, self.dare_3, self.dare_4, self.dare_5, self.dare_6

    def chart_rows(self) -> list[ChartRow]:
        """Return a row for each set of faces that have one action and one dare, by lowest face. An idle row is last."""
        faces_by_row: dict[tuple[Action, str], list[int]] = {}
        for face, action, dare in zip(FACES, self.chart, self.dares, strict=True):
            faces_by_row.setdefault((action, dare), []).append(face)
        rows = (ChartRow(action, dare, tuple(faces)) for (action, dare), faces in faces_by_row.items())
        return sorted(rows, key=lambda row: row.is_idle)

    def face_rules_with(self, actions: frozenset[Action]) -> list[str]:
        """Return the keys of the rules, such as "on_5", for the faces that have one of these actions."""
        return [key for key, action in zip(FACE_KEYS, self.chart, strict=True) if action in actions]

    @property
    def dice_in_a_cup(self) -> int:
        """The number of dice that a player throws at once."""
        return 2 if self.throw is Throw.DOUBLES else 1

    @property
    def outcomes(self) -> int:
        """The number of ways in which a throw can fall: 6 or 36. Exactly one of them counts as each face."""
        return DIE_FACES * DIE_FACES if self.throw is Throw.DOUBLES else DIE_FACES

    @property
    def is_endless(self) -> bool:
        """Whether play is to end when every gift is open, though no face unwraps one."""
        return self.until is Until.ALL_OPEN and not self.face_rules_with(UNWRAPPING)

    @property
    def may_be_uneven(self) -> bool:
        """Whether a player can ever hold more or fewer gifts than they brought."""
        return (self.deal is Deal.THROW and not self.fair_deal) or bool(self.face_rules_with(ONE_WAY))

    @property
    def has_secret_alarm(self) -> bool:
        """Whether play ends at an alarm whose time the players aren't told."""
        return self.secret_alarm and self.until is Until.ALARM

    @property
    def alarm_unit(self) -> int:
        """The unit in which the sheets give the alarm's times, in seconds: 60, or 1 for a short alarm."""
        return 1 if self.alarm < SHORTEST_ALARM_IN_MINUTES else 60

    @property
    def alarm_range(self) -> tuple[int, int]:
        """The earliest and the latest time at which the alarm rings, in seconds from the start of play.

        A secret alarm may be up to a third earlier or later. That margin is rounded to the printed unit, so that the
        board rings when the sheets say it will.
        """
        seconds = self.alarm * 60
        margin = round(seconds / 3 / self.alarm_unit) * self.alarm_unit if self.secret_alarm else 0
        return seconds - margin, seconds + margin

    def cups_in_deal(self, players: int) -> int:
        """Return how many cups go round a circle of this size while gifts are dealt, or 0 if nobody throws then."""
        return self._chosen_cups(players) if self.deal is Deal.THROW else 0

    def cups_in_play(self, players: int) -> int:
        """Return how many cups go round a circle of this size during play."""
        return self._chosen_cups(players) if self._allows_several_cups_in_play else 1

    def idle_rules(self) -> dict[str, str]:
        """Map each rule that can have no effect in this game to the rule that is the cause."""
        causes = {}
        for key, prerequisites in PREREQUISITES.items():
            for other_key, needed_value in prerequisites.items():
                if getattr(self, other_key) != needed_value:
                    causes[key] = other_key
        if not (self.deal is Deal.THROW or self._allows_several_cups_in_play):
            causes["cups"] = "cups"
        if not self.may_be_uneven:
            causes["even_out"] = "even_out"
        return causes

    @property
    def _allows_several_cups_in_play(self) -> bool:
        """Whether players can throw at the same time: an alarm ends play, and no face makes everyone pass at once."""
        return self.until is Until.ALARM and not self.face_rules_with(ALL_AT_ONCE)

    def _chosen_cups(self, players: int) -> int:
        """Return the `cups` rule as a number. "auto" gives one cup for every six players."""
        return min(MOST_CUPS, ceil(players / PLAYERS_TO_A_CUP)) if self.cups == "auto" else self.cups


RULE_KINDS: Mapping[str, Kind] = {
    "gifts_each": Number(1, MOST_GIFTS_EACH),
    "throw": OneOf(tuple(Throw)),
    "deal": OneOf(tuple(Deal)),
    "deal_on": Typed.SOME_FACES,
    "fair_deal": Typed.YES_NO,
    **dict.fromkeys(FACE_KEYS, OneOf(tuple(Action), shared_as="action")),
    **dict.fromkeys(DARE_KEYS, Text(LONGEST_DARE)),
    "until": OneOf(tuple(Until)),
    "alarm": Number(1, 60, in_minutes=True),
    "secret_alarm": Typed.YES_NO,
    "laps": Number(1, 10),
    "unwrap": OneOf(tuple(Unwrap)),
    "cups": Number(1, MOST_CUPS, "auto"),
    "even_out": Typed.YES_NO,
}


def most_cups(players: int) -> int:
    """Return the most cups that a circle of this size may use: one for every two players, up to a limit."""
    return min(MOST_CUPS, players // 2)

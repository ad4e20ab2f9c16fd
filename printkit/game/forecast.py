"""How long a game takes, from games played on the engine. docs/forecast.md explains the model."""

from dataclasses import dataclass, field
from enum import StrEnum
from itertools import zip_longest
from random import Random

from printkit.game.engine import OPEN, Game, Move, steal
from printkit.game.rules import DIE_FACES, Rules

SEED = 1225
START_MINUTES = 3  # the draw, and reading the rules
ENDING_MINUTES = 1
GIFT_MINUTES = 0.75
STEAL_MINUTES = 1
CAP_MINUTES = 240
WORTH_STEALING = 0.5
MOST_GAMES, FEWEST_GAMES = 100, 4
EFFORT = 40_000  # games × gifts², since a game's cost grows with the square of its size


class Pace(StrEnum):
    QUICK = "quick"
    NORMAL = "normal"
    LEISURELY = "leisurely"

    @property
    def factor(self) -> float:
        return {Pace.QUICK: 0.8, Pace.NORMAL: 1.0, Pace.LEISURELY: 1.5}[self]


@dataclass(frozen=True)
class Forecast:
    minutes: int
    low: int | None
    high: int | None
    capped: bool
    round_ends: tuple[float, ...] = field(repr=False)  # the mean minute at which each gift leaves the pile


def forecast(rules: Rules, players: int, pace: Pace, most_games: int = MOST_GAMES) -> Forecast:
    gifts = players * rules.gifts_each
    games = min(most_games, max(FEWEST_GAMES, EFFORT // gifts**2))
    random = Random(SEED)
    played = [_play(Game(rules, players), pace, random) for _ in range(games)]
    round_ends = tuple(sum(ends) / games for ends in zip_longest(*played, fillvalue=CAP_MINUTES))
    minutes = round_ends[-1] + ENDING_MINUTES * pace.factor
    if minutes >= CAP_MINUTES or 2 * sum(len(ends) < gifts for ends in played) >= games:
        return Forecast(CAP_MINUTES, None, None, True, round_ends)
    return Forecast(round(minutes), _rounded(minutes * 0.9), _rounded(minutes * 1.15), False, round_ends)


def _rounded(minutes: float) -> int:
    return round(minutes) if minutes < 15 else 5 * round(minutes / 5)


def _play(game: Game, pace: Pace, random: Random) -> list[float]:
    """The minute at which each round of one game ends, as far as the cap."""
    room = _Room(game, random)
    round_ends: list[float] = []
    steals, factor = 0, pace.factor
    while game.pile:
        move = room.choose()
        game.play(move)
        steals += move is not OPEN
        minute = (START_MINUTES + len(game.holders) * GIFT_MINUTES + steals * STEAL_MINUTES) * factor
        if minute > CAP_MINUTES:
            break
        if len(game.holders) > len(round_ends):
            round_ends.append(minute)
    return round_ends


class _Room:
    """The players' tastes, each drawn when it is first needed."""

    def __init__(self, game: Game, random: Random) -> None:
        self.game = game
        self.draw = random.random
        self.shared_appeal: list[float] = []
        self.gifts_seen = [0] * game.players
        self.wishes: dict[int, list[tuple[float, int]]] = {}

    def choose(self) -> Move:
        game = self.game
        if len(self.shared_appeal) == len(game.holders):
            self.shared_appeal.append(self.draw())
        if not game.mover_may_steal():
            return OPEN
        wishes = self._wishes(game.mover)
        to_beat = WORTH_STEALING
        if game.rules.opens_then_swaps:
            to_beat = self._appeal(len(game.holders))
            wishes.append((to_beat, len(game.holders)))
            self.gifts_seen[game.mover] += 1
        for appeal, gift in sorted(wishes, reverse=True):
            if appeal <= to_beat:
                break
            if game.may_steal(gift):
                return steal(gift) if self._wins_roll() else OPEN
        return OPEN

    def _wishes(self, player: int) -> list[tuple[float, int]]:
        """(appeal, gift) for the gifts that have left the pile, less those frozen before this player looked."""
        game = self.game
        unseen = range(self.gifts_seen[player], len(game.holders))
        self.gifts_seen[player] = len(game.holders)
        wishes = self.wishes.setdefault(player, [])
        wishes += [(self._appeal(gift), gift) for gift in unseen if not game.is_frozen(gift)]
        return wishes

    def _appeal(self, gift: int) -> float:
        return (self.shared_appeal[gift] + self.draw()) / 2

    def _wins_roll(self) -> bool:
        faces = self.game.rules.dice
        return not faces or len(faces) == DIE_FACES or self.draw() < len(faces) / DIE_FACES

"""How long a game takes, from games played on the engine. docs/forecast.md explains the model."""

from dataclasses import dataclass, field
from enum import StrEnum
from itertools import zip_longest
from math import inf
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
RANGE_UNDER, RANGE_OVER = 0.9, 1.15
MOST_GAMES, FEWEST_GAMES = 100, 4
MOST_EFFORT = 6000  # in moves: a large party gets fewer games, so that no forecast is slow
LOOKS_PER_MOVE = 25  # looking over so many gifts costs about as much as playing a move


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
    random = Random(SEED)
    played: list[list[float]] = []
    effort = 0
    while len(played) < most_games and (len(played) < FEWEST_GAMES or effort < MOST_EFFORT):
        game = Game(rules, players)
        played.append(_play(game, pace, random))
        rounds = len(game.state.holders)
        effort += sum(game.state.times_stolen) + rounds * (1 + rounds // LOOKS_PER_MOVE)
    games, gifts = len(played), players * rules.gifts_each
    round_ends = tuple(sum(ends) / games for ends in zip_longest(*played, fillvalue=CAP_MINUTES))
    minutes = round_ends[-1] + ENDING_MINUTES * pace.factor
    if minutes >= CAP_MINUTES or 2 * sum(len(ends) < gifts for ends in played) >= games:
        return Forecast(CAP_MINUTES, None, None, True, round_ends)
    return Forecast(round(minutes), _rounded(minutes * RANGE_UNDER), _rounded(minutes * RANGE_OVER), False, round_ends)


def _rounded(minutes: float) -> int:
    return round(minutes) if minutes < 15 else 5 * round(minutes / 5)


def _play(game: Game, pace: Pace, random: Random) -> list[float]:
    """The minute at which each round of one game ends, as far as the cap."""
    room = _Room(game, random)
    round_ends: list[float] = []
    steals, factor, holders = 0, pace.factor, game.state.holders
    while len(holders) < game.gifts:
        move = room.choose()
        game.play(move)
        steals += move is not OPEN
        minute = (START_MINUTES + len(holders) * GIFT_MINUTES + steals * STEAL_MINUTES) * factor
        if minute > CAP_MINUTES:
            break
        if len(holders) > len(round_ends):
            round_ends.append(minute)
    return round_ends


class _Room:
    """The players' tastes, each drawn when it is first needed."""

    def __init__(self, game: Game, random: Random) -> None:
        self.game = game
        self.swaps, self.freeze = game.rules.opens_then_swaps, game.rules.freeze or inf
        self.draw = random.random
        self.shared_appeal: list[float] = []
        self.gifts_seen = [0] * game.players
        self.wishes: dict[int, list[tuple[float, int]]] = {}

    def choose(self) -> Move:
        game = self.game
        gifts_out = len(game.state.holders)
        if len(self.shared_appeal) == gifts_out:
            self.shared_appeal.append(self.draw())
        # Rolling before looking comes to the same, and spares the draws for most looks.
        if not (game.mover_may_steal() and self._wins_roll()):
            return OPEN
        wishes = self._wishes(game.state.mover)
        for _, gift in wishes:
            if gift == gifts_out:
                break  # under open-then-swap, nothing beats the gift just opened
            if game.is_in_reach(gift):
                return steal(gift)
        return OPEN

    def _wishes(self, player: int) -> list[tuple[float, int]]:
        """(appeal, gift), best first, for the gifts that this player would steal."""
        game, shared, draw = self.game, self.shared_appeal, self.draw
        swaps, freeze = self.swaps, self.freeze
        seen, in_view = self.gifts_seen[player], len(game.state.holders) + swaps
        wishes = self.wishes.setdefault(player, [])
        if seen < in_view:
            self.gifts_seen[player] = in_view
            least = 0 if swaps else WORTH_STEALING
            wishes += [
                (appeal, gift)
                for gift, steals in enumerate([*game.state.times_stolen, 0][seen:in_view], seen)
                if steals < freeze and (appeal := (shared[gift] + draw()) / 2) > least
            ]
            wishes.sort(reverse=True)
        return wishes

    def _wins_roll(self) -> bool:
        faces = self.game.rules.dice
        return not faces or len(faces) == DIE_FACES or self.draw() < len(faces) / DIE_FACES

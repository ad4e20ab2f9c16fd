"""How long a game takes, from games played on the engine. docs/forecast.md explains the model."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import zip_longest
from math import fsum, inf
from random import Random
from typing import NamedTuple

from printkit.game.engine import KEEP, OPEN, Game
from printkit.game.room import Room
from printkit.game.rules import Ending, Rules

SEED = 1225
START_MINUTES = 3  # the draw, and reading the rules
GIFT_MINUTES = 0.75
STEAL_MINUTES = 1
ENDING_MINUTES = 1  # with or without an ending, and enough for its first move
KEEP_MINUTES, TAKE_MINUTES = 0.5, 1  # each later move of the ending
CAP_MINUTES = 240
RANGE_UNDER, RANGE_OVER = 0.9, 1.15
STEP_MINUTES, EXACT_UNDER = 5, 15
LOOKS_PER_MOVE = 25  # looking over so many gifts costs about as much as playing a move
ENDING_EFFORT = 2  # and a move of the ending costs so many more


class Pace(StrEnum):
    QUICK = "quick"
    NORMAL = "normal"
    LEISURELY = "leisurely"
    SLOW = "slow"

    @property
    def factor(self) -> float:
        return {Pace.QUICK: 0.8, Pace.NORMAL: 1.0, Pace.LEISURELY: 1.5, Pace.SLOW: 2.0}[self]


class Effort(NamedTuple):
    """A large party gets fewer games, so that no forecast is slow."""

    fewest_games: int
    most_games: int
    moves: int


FULL, ROUGH = Effort(4, 64, 4500), Effort(1, 12, 300)


@dataclass(frozen=True)
class Forecast:
    minutes: int
    low: int | None
    high: int | None
    capped: bool
    round_ends: tuple[float, ...] = field(repr=False)  # the mean minute at which each gift leaves the pile
    ending_minutes: float = field(default=inf, repr=False)  # a capped forecast never gets that far


class _Played(NamedTuple):
    round_ends: list[float]
    minutes: float
    effort: int  # in moves


def forecast(rules: Rules, players: int, pace: Pace, effort: Effort = FULL) -> Forecast:
    played: list[_Played] = []
    spent = 0
    while len(played) < effort.most_games and (len(played) < effort.fewest_games or spent < effort.moves):
        # Each game has a seed of its own, so that a rule which changes one game leaves the others as they were.
        played.append(game := _play(Game(rules, players), pace, Random(SEED + len(played))))
        spent += game.effort
    games = len(played)
    by_round = zip_longest(*(game.round_ends for game in played), fillvalue=CAP_MINUTES)
    round_ends = tuple(fsum(ends) / games for ends in by_round)
    if 2 * sum(game.minutes >= CAP_MINUTES for game in played) >= games:
        return Forecast(CAP_MINUTES, None, None, True, round_ends)
    minutes = fsum(game.minutes for game in played) / games
    return Forecast(round(minutes), *printed_range(minutes), False, round_ends, minutes - round_ends[-1])


Forecaster = Callable[[Rules, int, Pace, Effort], Forecast]  # `forecast`, or something that remembers its results


def printed_range(minutes: float) -> tuple[int, int]:
    """Its ends differ, and hold the rounded estimate."""
    low, high = (_rounded(minutes * share) for share in (RANGE_UNDER, RANGE_OVER))
    return low - STEP_MINUTES if low > round(minutes) or low == high else low, high


def minutes_to_finish(rules: Rules, players: int, wrapped: int, pace: Pace, estimate: Forecast) -> float:
    """Once nobody steals: so many gifts to open, and the ending. It is never taken for longer than it can be."""
    later_moves = {Ending.PUT_BACK: 1, Ending.SWAP_CHAIN: players - 2, Ending.SWAP_ROUND: players - 1}
    longest = (ENDING_MINUTES + later_moves.get(rules.ending, 0) * TAKE_MINUTES) * pace.factor
    return wrapped * GIFT_MINUTES * pace.factor + min(longest, round(estimate.ending_minutes, 2))


def minutes_just_to_open(gifts: int, pace: Pace) -> float:
    """The shortest game that there could be."""
    return (START_MINUTES + gifts * GIFT_MINUTES + ENDING_MINUTES) * pace.factor


def _rounded(minutes: float) -> int:
    return round(minutes) if minutes < EXACT_UNDER else STEP_MINUTES * round(minutes / STEP_MINUTES)


def _play(game: Game, pace: Pace, random: Random) -> _Played:
    """One game, as far as the cap."""
    choose, holders, factor = Room(game, random).choose, game.state.holders, pace.factor
    round_ends: list[float] = []
    minute, moves, cap = float(START_MINUTES), 0, CAP_MINUTES / factor
    while len(holders) < game.gifts and minute < cap:
        game.play(move := choose())
        moves += 1
        if move is not OPEN:
            minute += STEAL_MINUTES
        if len(holders) > len(round_ends):
            minute += GIFT_MINUTES
            round_ends.append(min(CAP_MINUTES, minute * factor))
    minute += ENDING_MINUTES
    first_of_ending = moves
    while not game.over and minute < cap:
        game.play(move := choose())
        if moves > first_of_ending:
            minute += KEEP_MINUTES if move is KEEP else TAKE_MINUTES
        moves += 1
    rounds, ending = len(round_ends), moves - first_of_ending
    effort = moves + ending * ENDING_EFFORT + rounds * (rounds + ending) // LOOKS_PER_MOVE
    return _Played(round_ends, min(CAP_MINUTES, minute * factor), effort)

"""Estimates how long a steal game takes, by playing it on the engine. The manual explains the model."""

from dataclasses import dataclass, field
from itertools import zip_longest
from math import fsum, inf
from random import Random
from typing import NamedTuple

from printkit.game.forecast import CAP_MINUTES, Effort, Forecast, Pace, printed_range
from printkit.game.steal.engine import KEEP, OPEN, Game
from printkit.game.steal.rules import Ending, Rules
from printkit.game.steal.simulated_players import SimulatedPlayers

SEED = 1225
START_MINUTES = 3  # Drawing numbers and reading the rules.
GIFT_MINUTES = 0.75
STEAL_MINUTES = 1
ENDING_MINUTES = 1  # Every game has this. It covers the first move of the ending, if there is one.
KEEP_MINUTES, TAKE_MINUTES = 0.5, 1  # Each later move of the ending takes one of these.
# Work is counted in moves. Looking over this many gifts costs about as much as playing one move.
LOOKS_PER_MOVE = 25
EXTRA_WORK_PER_ENDING_MOVE = 2


class _Limits(NamedTuple):
    """How many games to simulate. A large party reaches `most_work` after fewer games, so no forecast is slow."""

    fewest_games: int
    most_games: int
    most_work: int


LIMITS = {Effort.FULL: _Limits(4, 64, 4500), Effort.ROUGH: _Limits(1, 12, 300)}


@dataclass(frozen=True)
class StealForecast(Forecast):
    """A steal game's forecast, with the time at which each round ends."""

    round_ends: tuple[float, ...] = field(repr=False)  # The mean minute at which each gift leaves the pile.
    ending_minutes: float = field(default=inf, repr=False)  # It is infinite in a capped forecast.
    # Whether the first rounds of these games are also the whole games of a smaller circle.
    holds_smaller_games: bool = field(default=False, repr=False)

    def for_players(self, players: int) -> "StealForecast | None":
        """Return the forecast for a smaller circle, derived from this one. Return None if it needs a new simulation."""
        if not (self.holds_smaller_games and players < len(self.round_ends)):
            return None
        round_ends = self.round_ends[:players]
        minutes = round_ends[-1] + self.ending_minutes
        return StealForecast(round(minutes), *printed_range(minutes), False, round_ends, self.ending_minutes, True)


class _TimedGame(NamedTuple):
    """The result of one simulated game: when each round ended, its length, and the work that it cost."""

    round_ends: list[float]
    minutes: float
    work: int


def make_forecast(rules: Rules, players: int, pace: Pace, effort: Effort) -> StealForecast:
    """Simulate games in a circle of this size, and return their mean length and its range. The seeds are fixed."""
    played: list[_TimedGame] = []
    work = 0
    fewest_games, most_games, most_work = LIMITS[effort]
    while len(played) < most_games and (len(played) < fewest_games or work < most_work):
        # Each game has a seed of its own, so that a rule which changes one game leaves the others as they were.
        game = _play_and_time(Game(rules, players), pace, Random(SEED + len(played)))
        played.append(game)
        work += game.work
    games = len(played)
    by_round = zip_longest(*(game.round_ends for game in played), fillvalue=CAP_MINUTES)
    round_ends = tuple(fsum(ends) / games for ends in by_round)
    capped_games = [game for game in played if game.minutes >= CAP_MINUTES]
    if len(capped_games) >= games / 2:
        return StealForecast(CAP_MINUTES, None, None, True, round_ends)
    minutes = fsum(game.minutes for game in played) / games
    # With one lap, a smaller party plays the same games as far as it goes, and a one-move ending takes as long.
    holds_smaller = rules.gifts_each == 1 and rules.ending in (Ending.SWAP, Ending.NONE) and games == most_games
    ending = minutes - round_ends[-1]
    return StealForecast(round(minutes), *printed_range(minutes), False, round_ends, ending, holds_smaller)


def minutes_to_finish(rules: Rules, players: int, wrapped: int, pace: Pace, estimate: StealForecast) -> float:
    """Return how long it takes to open the `wrapped` gifts with no stealing, and then to play the ending."""
    later_moves = {Ending.PUT_BACK: 1, Ending.SWAP_CHAIN: players - 2, Ending.SWAP_ROUND: players - 1}
    longest = (ENDING_MINUTES + later_moves.get(rules.ending, 0) * TAKE_MINUTES) * pace.factor
    return wrapped * GIFT_MINUTES * pace.factor + min(longest, round(estimate.ending_minutes, 2))


def minutes_just_to_open(gifts: int, pace: Pace) -> float:
    """Return the length of the shortest possible game, in which every gift is opened and nobody steals."""
    return (START_MINUTES + gifts * GIFT_MINUTES + ENDING_MINUTES) * pace.factor


def _play_and_time(game: Game, pace: Pace, random: Random) -> _TimedGame:
    """Play one game with simulated players, and time it. Stop early if it reaches CAP_MINUTES."""
    choose, holders, factor = SimulatedPlayers(game, random).choose, game.state.holders, pace.factor
    round_ends: list[float] = []
    minute, moves, cap = float(START_MINUTES), 0, CAP_MINUTES / factor
    while len(holders) < game.gifts and minute < cap:
        move = choose()
        game.play_unchecked(move)
        moves += 1
        if move is not OPEN:
            minute += STEAL_MINUTES
        if len(holders) > len(round_ends):
            minute += GIFT_MINUTES
            round_ends.append(min(CAP_MINUTES, minute * factor))
    minute += ENDING_MINUTES
    moves_before_ending = moves
    while not game.over and minute < cap:
        move = choose()
        game.play_unchecked(move)
        if moves > moves_before_ending:
            minute += KEEP_MINUTES if move is KEEP else TAKE_MINUTES
        moves += 1
    rounds, ending_moves = len(round_ends), moves - moves_before_ending
    gifts_looked_at = rounds * (rounds + ending_moves)
    work = moves + ending_moves * EXTRA_WORK_PER_ENDING_MOVE + gifts_looked_at // LOOKS_PER_MOVE
    return _TimedGame(round_ends, min(CAP_MINUTES, minute * factor), work)

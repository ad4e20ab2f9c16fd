"""Estimates how long a steal game takes, by playing it on the engine. docs/forecast.md explains the model."""

from dataclasses import dataclass, field
from itertools import zip_longest
from math import fsum, inf
from random import Random
from typing import NamedTuple

from printkit.game.forecast import CAP_MINUTES, Effort, Forecast, Pace, printed_range
from printkit.game.steal.engine import KEEP, OPEN, Game
from printkit.game.steal.room import Room
from printkit.game.steal.rules import Ending, Rules

SEED = 1225
START_MINUTES = 3  # the draw, and reading the rules
GIFT_MINUTES = 0.75
STEAL_MINUTES = 1
ENDING_MINUTES = 1  # with or without an ending, and enough for its first move
KEEP_MINUTES, TAKE_MINUTES = 0.5, 1  # each later move of the ending
# The fewest games, the most, and the moves. A large party runs out of those sooner, so that no forecast is slow.
BUDGETS = {Effort.FULL: (4, 64, 4500), Effort.ROUGH: (1, 12, 300)}
LOOKS_PER_MOVE = 25  # looking over so many gifts costs about as much as playing a move
ENDING_EFFORT = 2  # and a move of the ending costs so many more


@dataclass(frozen=True)
class StealForecast(Forecast):
    round_ends: tuple[float, ...] = field(repr=False)  # the mean minute at which each gift leaves the pile
    ending_minutes: float = field(default=inf, repr=False)  # a capped forecast never gets that far
    holds_smaller_games: bool = field(default=False, repr=False)  # as the first rounds of its own

    def for_players(self, players: int) -> "StealForecast | None":
        """Return the forecast for fewer players, if it can be told from this one with no more games played."""
        if not (self.holds_smaller_games and players < len(self.round_ends)):
            return None
        round_ends = self.round_ends[:players]
        minutes = round_ends[-1] + self.ending_minutes
        return StealForecast(round(minutes), *printed_range(minutes), False, round_ends, self.ending_minutes, True)


class _Played(NamedTuple):
    round_ends: list[float]
    minutes: float
    effort: int  # in moves


def make_forecast(rules: Rules, players: int, pace: Pace, effort: Effort) -> StealForecast:
    played: list[_Played] = []
    spent = 0
    fewest_games, most_games, moves = BUDGETS[effort]
    while len(played) < most_games and (len(played) < fewest_games or spent < moves):
        # Each game has a seed of its own, so that a rule which changes one game leaves the others as they were.
        played.append(game := _play(Game(rules, players), pace, Random(SEED + len(played))))
        spent += game.effort
    games = len(played)
    by_round = zip_longest(*(game.round_ends for game in played), fillvalue=CAP_MINUTES)
    round_ends = tuple(fsum(ends) / games for ends in by_round)
    if 2 * sum(game.minutes >= CAP_MINUTES for game in played) >= games:
        return StealForecast(CAP_MINUTES, None, None, True, round_ends)
    minutes = fsum(game.minutes for game in played) / games
    # With one lap, a smaller party plays the same games as far as it goes, and a one-move ending takes as long.
    holds_smaller = rules.gifts_each == 1 and rules.ending in (Ending.SWAP, Ending.NONE) and games == most_games
    ending = minutes - round_ends[-1]
    return StealForecast(round(minutes), *printed_range(minutes), False, round_ends, ending, holds_smaller)


def minutes_to_finish(rules: Rules, players: int, wrapped: int, pace: Pace, estimate: StealForecast) -> float:
    """How long it takes to open the `wrapped` gifts with no stealing, and then to play the ending."""
    later_moves = {Ending.PUT_BACK: 1, Ending.SWAP_CHAIN: players - 2, Ending.SWAP_ROUND: players - 1}
    longest = (ENDING_MINUTES + later_moves.get(rules.ending, 0) * TAKE_MINUTES) * pace.factor
    return wrapped * GIFT_MINUTES * pace.factor + min(longest, round(estimate.ending_minutes, 2))


def minutes_just_to_open(gifts: int, pace: Pace) -> float:
    """The shortest game that there could be."""
    return (START_MINUTES + gifts * GIFT_MINUTES + ENDING_MINUTES) * pace.factor


def _play(game: Game, pace: Pace, random: Random) -> _Played:
    """Plays and times one game, until it ends or reaches the cap."""
    choose, holders, factor = Room(game, random).choose, game.state.holders, pace.factor
    round_ends: list[float] = []
    minute, moves, cap = float(START_MINUTES), 0, CAP_MINUTES / factor
    while len(holders) < game.gifts and minute < cap:
        game.play_unchecked(move := choose())
        moves += 1
        if move is not OPEN:
            minute += STEAL_MINUTES
        if len(holders) > len(round_ends):
            minute += GIFT_MINUTES
            round_ends.append(min(CAP_MINUTES, minute * factor))
    minute += ENDING_MINUTES
    first_of_ending = moves
    while not game.over and minute < cap:
        game.play_unchecked(move := choose())
        if moves > first_of_ending:
            minute += KEEP_MINUTES if move is KEEP else TAKE_MINUTES
        moves += 1
    rounds, ending = len(round_ends), moves - first_of_ending
    effort = moves + ending * ENDING_EFFORT + rounds * (rounds + ending) // LOOKS_PER_MOVE
    return _Played(round_ends, min(CAP_MINUTES, minute * factor), effort)

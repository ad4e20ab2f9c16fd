"""Estimates how long a dice game takes, and who goes home with nothing, by playing it on the engine."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt
from random import Random

from printkit.game.dice.engine import (
    END_SECONDS,
    MOVE_SECONDS,
    START_SECONDS,
    THROW_SECONDS,
    TOGETHER_SECONDS,
    UNWRAP_SECONDS,
    DiceGame,
)
from printkit.game.dice.rules import MOVING, UNWRAPPING, Rules
from printkit.game.forecast import CAP_MINUTES, Effort, Forecast, Pace, printed_range

SEED = 1225
# A large party runs out of work after fewer games. Its games vary less, so it needs fewer.
MOST_WORK = {Effort.FULL: 180_000, Effort.ROUGH: 5000}
BATCH_WORK = 30_000  # after each so much, the means may be steady enough
FEWEST_GAMES = 8  # to tell that by
# Standard errors that will do: for the minutes and the throws, and then for the empty-handed.
STEADY_SHARE, STEADY_SHARE_OF_PLAYERS, STEADY_PLAYERS = 0.02, 0.03, 0.07
LOW_SHARE, HIGH_SHARE = 0.1, 0.9  # of the games, which end within the range's ends
LAP_DEVIATIONS = 1.3  # above the mean, which nine laps in ten stay within


@dataclass(frozen=True)
class DiceForecast(Forecast):
    """With the mean minutes of each part of the game."""

    start_minutes: float = field(repr=False)
    deal_minutes: float = field(repr=False)
    play_minutes: float = field(repr=False)
    unwrap_minutes: float = field(repr=False)


def make_forecast(rules: Rules, circle_sizes: Sequence[int], pace: Pace, effort: Effort) -> DiceForecast:
    players, random = max(circle_sizes), Random(SEED).random
    games: list[DiceGame] = []
    work, next_check = 0, BATCH_WORK
    while work < MOST_WORK[effort]:
        games.append(game := DiceGame(rules, players, pace, random))
        game.play_to_the_end()
        work += game.work
        if work >= next_check and len(games) >= FEWEST_GAMES:
            if _is_steady(games):
                break
            next_check += BATCH_WORK

    def mean(values: Iterable[float]) -> float:
        return fsum(values) / len(games)

    lengths = sorted(min(CAP_MINUTES, game.minutes) for game in games)
    is_capped = lengths[len(games) // 2] >= CAP_MINUTES
    minutes = CAP_MINUTES if is_capped else mean(lengths)
    spread = (lengths[int(share * len(games))] for share in (LOW_SHARE, HIGH_SHARE))
    low, high = (None, None) if is_capped else printed_range(minutes, *spread)
    return DiceForecast(
        round(minutes),
        low,
        high,
        is_capped,
        throws=None if any(game.is_abandoned for game in games) else round(mean(game.throws for game in games), 1),
        empty_handed=round(mean(game.empty_handed for game in games) * sum(circle_sizes) / players, 1),
        start_minutes=START_SECONDS * pace.factor / 60,
        deal_minutes=mean(game.deal_seconds for game in games) / 60,
        play_minutes=mean(game.play_seconds for game in games) / 60,
        unwrap_minutes=mean(game.unwrap_seconds for game in games) / 60,
    )


def _is_steady(games: Sequence[DiceGame]) -> bool:
    def mean_and_error(values: list[float]) -> tuple[float, float]:
        mean = fsum(values) / len(values)
        return mean, sqrt(fsum((value - mean) ** 2 for value in values)) / len(values)

    lengths = mean_and_error([game.minutes for game in games]), mean_and_error([game.throws for game in games])
    players, players_error = mean_and_error([game.empty_handed for game in games])
    is_steady = players_error <= max(STEADY_PLAYERS, STEADY_SHARE_OF_PLAYERS * players)
    return is_steady and all(error <= STEADY_SHARE * mean for mean, error in lengths)


def seconds_for_a_lap(rules: Rules, players: int, pace: Pace) -> float:
    """Return the time in which everyone has thrown once in play, in nine games out of ten."""
    action_seconds = [MOVE_SECONDS] * len(rules.keys_with(MOVING)) + [UNWRAP_SECONDS] * len(rules.keys_with(UNWRAPPING))
    mean = sum(action_seconds) / rules.outcomes
    variance = sum(seconds**2 for seconds in action_seconds) / rules.outcomes - mean**2
    lap = players * (THROW_SECONDS + mean) + LAP_DEVIATIONS * sqrt(players * variance)
    return lap * pace.factor / rules.cups_in_play(players)


def minutes_just_to_unwrap(gifts: int, pace: Pace) -> float:
    return (START_SECONDS + gifts * TOGETHER_SECONDS + END_SECONDS) * pace.factor / 60

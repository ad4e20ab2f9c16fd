"""Estimates how long a dice game takes, and who goes home with nothing, by playing it on the engine."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt
from random import Random

from printkit.game.dice.engine import (
    DARE_SECONDS,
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
# Simulation stops after this much work, as the engine counts it. A large party reaches the limit after fewer games,
# which is enough because its games vary less.
MOST_WORK = {Effort.FULL: 180_000, Effort.ROUGH: 5000}
# It stops sooner if the means are precise enough. That is checked after each batch, once there are enough games.
BATCH_WORK = 30_000
FEWEST_GAMES = 8
# The largest standard errors that count as precise enough.
LENGTH_ERROR_SHARE = 0.02  # For minutes and throws, as a share of the mean.
EMPTY_HANDED_ERROR_SHARE, EMPTY_HANDED_ERROR_PLAYERS = 0.03, 0.07  # Either of these two will do.
# The printed range includes these two quantiles of the games' lengths.
LOW_QUANTILE, HIGH_QUANTILE = 0.1, 0.9
LAP_DEVIATIONS = 1.3  # Nine laps in ten take less than the mean plus this many standard deviations.


@dataclass(frozen=True)
class DiceForecast(Forecast):
    """A dice game's forecast, with the mean minutes of each part for the timing card."""

    start_minutes: float = field(repr=False)
    deal_minutes: float = field(repr=False)
    play_minutes: float = field(repr=False)
    unwrap_minutes: float = field(repr=False)


def make_forecast(rules: Rules, circle_sizes: Sequence[int], pace: Pace, effort: Effort) -> DiceForecast:
    """Simulate games in the largest circle, and return their mean length and its range. The seed is fixed."""
    players = max(circle_sizes)
    games = _simulate_games(rules, players, pace, effort)

    def mean(values: Iterable[float]) -> float:
        """Return the mean of one value from each simulated game."""
        return fsum(values) / len(games)

    lengths = sorted(min(CAP_MINUTES, game.minutes) for game in games)
    is_capped = lengths[len(games) // 2] >= CAP_MINUTES
    minutes = CAP_MINUTES if is_capped else mean(lengths)
    spread = (lengths[int(quantile * len(games))] for quantile in (LOW_QUANTILE, HIGH_QUANTILE))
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


def _simulate_games(rules: Rules, players: int, pace: Pace, effort: Effort) -> list[DiceGame]:
    """Play seeded games to the end until their means are precise enough or the work allowed has been done."""
    random = Random(SEED).random
    games: list[DiceGame] = []
    work, next_check = 0, BATCH_WORK
    while work < MOST_WORK[effort]:
        game = DiceGame(rules, players, pace, random)
        game.play_to_the_end()
        games.append(game)
        work += game.work
        if work >= next_check and len(games) >= FEWEST_GAMES:
            if _is_precise_enough(games):
                break
            next_check += BATCH_WORK
    return games


def _is_precise_enough(games: Sequence[DiceGame]) -> bool:
    """Return True if these games give the mean minutes, throws and empty-handed players with a small enough error."""
    minutes, minutes_error = _mean_and_error([game.minutes for game in games])
    throws, throws_error = _mean_and_error([game.throws for game in games])
    empty_handed, empty_handed_error = _mean_and_error([game.empty_handed for game in games])
    return (
        minutes_error <= LENGTH_ERROR_SHARE * minutes
        and throws_error <= LENGTH_ERROR_SHARE * throws
        and empty_handed_error <= max(EMPTY_HANDED_ERROR_PLAYERS, EMPTY_HANDED_ERROR_SHARE * empty_handed)
    )


def _mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    """Return the mean of the values and the standard error of that mean."""
    mean = fsum(values) / len(values)
    return mean, sqrt(fsum((value - mean) ** 2 for value in values)) / len(values)


def seconds_for_a_lap(rules: Rules, players: int, pace: Pace) -> float:
    """Return the time in which everyone has thrown once in play, in nine games out of ten."""
    seconds_of_action = dict.fromkeys(MOVING, MOVE_SECONDS) | dict.fromkeys(UNWRAPPING, UNWRAP_SECONDS)
    face_seconds = [
        seconds_of_action.get(action, 0) + (DARE_SECONDS if dare else 0)
        for action, dare in zip(rules.chart, rules.dares, strict=True)
    ]
    mean = sum(face_seconds) / rules.outcomes
    variance = max(0, sum(seconds**2 for seconds in face_seconds) / rules.outcomes - mean**2)
    lap = players * (THROW_SECONDS + mean) + LAP_DEVIATIONS * sqrt(players * variance)
    return lap * pace.factor / rules.cups_in_play(players)


def minutes_just_to_unwrap(gifts: int, pace: Pace) -> float:
    """Return the length of the shortest possible game: the start, unwrapping the gifts together, and the end."""
    return (START_SECONDS + gifts * TOGETHER_SECONDS + END_SECONDS) * pace.factor / 60

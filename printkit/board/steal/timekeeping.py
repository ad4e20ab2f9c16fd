"""Holds the clock against the forecast: when the game will end, when to call pile only, and its real pace."""

from dataclasses import replace
from functools import cached_property
from math import log

from printkit.board.clock import MINUTE, Moment
from printkit.board.saved import Saved
from printkit.board.steal.replay import Replay
from printkit.game.forecast import CAP_MINUTES, Pace
from printkit.game.steal.forecast import GIFT_MINUTES, START_MINUTES, TAKE_MINUTES, minutes_to_finish
from printkit.game.steal.live import LiveGame
from printkit.game.steal.plan import PILE_ONLY_MINUTES, PILE_ONLY_SHARE, SPARE_MINUTES, StealPlan
from printkit.game.steal.rules import Ending
from printkit.party.clock import LONGEST_SLOT
from printkit.party.plan import Plan
from printkit.party.schedule import Fit, Schedule

# The forecast counts for as much as this many minutes of real play, so that one slow gift can't swing the estimate.
FORECASTS_WEIGHT = 8


def with_finish(saved: Saved, plan: Plan, now: Moment) -> Saved:
    """A finish on the clock stays where it was announced, however late the start. One that has passed is let go."""
    slot = plan.party.slot
    if plan.schedule.fit is Fit.WHOLE_PARTY:
        return saved
    if slot.finish:
        minutes = slot.finish._replace(minute=now.minute_of_day).until(slot.finish)
        if 0 < minutes <= (LONGEST_SLOT // 2 if slot.finish.either_half else LONGEST_SLOT):
            finish = (now.seconds // MINUTE + minutes) * MINUTE
            return replace(saved, finish_at=finish, announced_pile_only=_announced_pile_only(plan.schedule, finish))
    if not slot.minutes:
        return saved
    finish = slot.minutes * MINUTE
    return replace(saved, finish_after=finish, announced_pile_only=_announced_pile_only(plan.schedule, finish))


def _announced_pile_only(schedule: Schedule, finish: float) -> float | None:
    """Return the pile-only time of the printed rules, if they have one, in seconds on the same clock as `finish`."""
    if schedule.announced_pile_only is None or schedule.finish_after is None:
        return None
    return finish - (schedule.finish_after - schedule.announced_pile_only) * MINUTE


def seconds_to_choose(saved: Saved, game: LiveGame, now: Moment) -> float | None:
    """What is left on the timer, or None if it has no part in this move."""
    if not (game.rules.move_seconds and (game.is_out_of_time or game.has_steal_to_choose)):
        return None
    return max(0, round(game.rules.move_seconds - (saved.clock.read(now) - saved.move_began), 3))


class Timekeeper:
    """Minutes are real ones, unless they are said to be the forecast's. That starts before the board does."""

    def __init__(self, saved: Saved, replay: Replay, plan: StealPlan, now: Moment) -> None:
        self._saved, self._replay, self._game, self._plan, self._now = saved, replay, replay.game, plan, now
        # The forecast is of those who started, and players have joined or left since.
        self._stretch = self._replay.rounds / (len(saved.laps[0]) * plan.rules.gifts_each)
        self.minutes_gone = (saved.clock.read(now) if replay.ended_at is None else replay.ended_at) / MINUTE

    def minutes_left(self) -> float:
        """At the pace so far."""
        game = self._game
        if game.is_pile_only:
            return self.minutes_to_wind_up(game.pile)
        return self._minutes_until(self._replay.rounds) + self.minutes_to_wind_up(0)

    def minutes_to_wind_up(self, wrapped: int) -> float:
        """Return the minutes to open so many gifts with no stealing, and to play what is left of the ending."""
        return (wrapped * GIFT_MINUTES * self._plan.pace.factor + self._forecast_for_ending()) * self._slowness

    def minutes_to_finish(self) -> float | None:
        """Until the finish that the host set, if they did."""
        saved = self._saved
        return self._minutes_to(saved.finish_after if saved.finish_at is None else saved.finish_at)

    def minutes_to_announced_pile_only(self) -> float | None:
        """Return the minutes until the pile-only time of the printed rules, if they have one."""
        return self._minutes_to(self._saved.announced_pile_only)

    def minutes_to_pile_only(self, to_finish: float) -> float | None:
        """By the timing card's reasoning, but from here and at this pace. It is 0 or less once that is due.

        It is None in the last round of a game that will be in time anyway.
        """
        game = self._game
        usual = to_finish - min(PILE_ONLY_MINUTES, round((self.minutes_gone + to_finish) * PILE_ONLY_SHARE))
        if self.minutes_left() <= to_finish:
            return max(usual, self._minutes_until(self._replay.rounds - 1)) if game.pile > 1 else None
        for wrapped in range(game.pile + 1):
            latest = to_finish - SPARE_MINUTES - self.minutes_to_wind_up(wrapped)
            if latest >= self._minutes_until(self._replay.rounds - wrapped):
                return min(usual, latest)
        return 0

    def fitting_pace(self) -> Pace | None:
        """The one that would have given the nearest estimate, if enough was played to tell."""
        seconds, rounds_played = self._replay.free_play
        if 2 * rounds_played < self._replay.rounds:
            return None
        factor = max(seconds, 1) / MINUTE / self._forecast_for(rounds_played) * self._plan.pace.factor
        return min(Pace, key=lambda pace: abs(log(pace.factor / factor)))

    def _minutes_to(self, seconds: float | None) -> float | None:
        """Return the minutes from now to a time on the finish's clock, which is the time of day or the game's own."""
        if seconds is None:
            return None
        if self._saved.finish_at is None:
            return seconds / MINUTE - self.minutes_gone
        return (seconds - self._now.seconds) / MINUTE

    def _forecast_for_ending(self) -> float:
        """Return the forecast's minutes for the turns of the ending that have yet to be played."""
        plan, game = self._plan, self._game
        starters = len(self._saved.laps[0])
        whole_ending = minutes_to_finish(plan.rules, starters, 0, plan.pace, plan.forecast)
        turns_left = len(game.final_lap) - len(game.state.swappers)
        if plan.rules.ending is Ending.SWAP_ROUND:
            return whole_ending * turns_left / starters
        if plan.rules.ending is Ending.SWAP_CHAIN:
            # A chain is as likely to go on at any turn, until it runs out of players. The last one has no turn.
            return min(whole_ending, max(1, turns_left - 1) * TAKE_MINUTES * plan.pace.factor)
        return whole_ending

    def _minutes_until(self, rounds_played: int) -> float:
        return (self._forecast_for(rounds_played) - self._forecast_for(self._replay.rounds_played)) * self._slowness

    @cached_property
    def _slowness(self) -> float:
        """How many real minutes one of the forecast's has taken. A round that has overrun counts at once."""
        seconds, rounds_played = self._replay.free_play
        real, expected = seconds / MINUTE, self._forecast_for(rounds_played)
        if self._game.pile and not self._game.is_pile_only:
            real = max(real, self.minutes_gone - (self._forecast_for(rounds_played + 1) - expected))
        return (real + FORECASTS_WEIGHT) / (expected + FORECASTS_WEIGHT)

    def _forecast_for(self, gifts: int) -> float:
        """The forecast's minutes of play until so many gifts have left the pile."""
        return (self._forecast_minute(gifts) - self._forecast_minute(0)) * self._stretch

    def _forecast_minute(self, gifts: int) -> float:
        """When the forecast's own game, which had only those who started, was as far along."""
        minutes = self._round_ends
        whole, part = divmod(gifts / self._stretch, 1)
        if (done := int(whole)) + 1 < len(minutes):
            return minutes[done] + part * (minutes[done + 1] - minutes[done])
        return minutes[0] + (minutes[-1] - minutes[0]) * (whole + part) / (len(minutes) - 1)  # past its cap

    @cached_property
    def _round_ends(self) -> list[float]:
        first, *later = self._plan.forecast.round_ends
        return [START_MINUTES * self._plan.pace.factor, first, *(end for end in later if end < CAP_MINUTES)]

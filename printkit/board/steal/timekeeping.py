"""Holds the clock against the forecast: when the game will end, when to call pile only, and its real pace."""

from dataclasses import replace
from functools import cached_property
from math import log

from printkit.board.clock import MINUTE, Moment
from printkit.board.saved import Saved
from printkit.board.steal.replay import Replay
from printkit.game.forecast import CAP_MINUTES, Pace
from printkit.game.steal.forecast import START_MINUTES, minutes_to_finish
from printkit.game.steal.live import LiveGame
from printkit.game.steal.plan import StealPlan
from printkit.party.clock import LONGEST_SLOT
from printkit.party.plan import Plan
from printkit.party.schedule import Fit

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
            return replace(saved, finish_at=(now.seconds // MINUTE + minutes) * MINUTE)
    return replace(saved, finish_after=slot.minutes and slot.minutes * MINUTE)


def seconds_to_choose(saved: Saved, game: LiveGame, now: Moment) -> float | None:
    """What is left on the timer, or None if it has no part in this move."""
    if not (game.rules.move_seconds and (game.is_out_of_time or game.has_steal_to_choose)):
        return None
    return max(0, round(game.rules.move_seconds - (saved.clock.read(now) - saved.move_began), 3))


class Timekeeper:
    """Minutes are real ones, unless they are said to be the forecast's. That starts before the board does."""

    def __init__(self, saved: Saved, replay: Replay, plan: StealPlan, now: Moment) -> None:
        self._saved, self._replay, self._game, self._plan, self._now = saved, replay, replay.game, plan, now
        self._starters = len(saved.laps[0])
        self._planned_gifts = self._starters * plan.rules.gifts_each
        self._stretch = self._game.gifts / self._planned_gifts  # for those who have joined or left
        self.minutes_gone = (saved.clock.read(now) if replay.ended_at is None else replay.ended_at) / MINUTE

    def minutes_left(self) -> float:
        """At the pace so far."""
        game, plan = self._game, self._plan
        wrapped = game.pile if game.is_pile_only else 0
        ending = minutes_to_finish(plan.rules, game.players, wrapped, plan.pace, plan.forecast)
        laps = 0 if game.is_pile_only else self._forecast_for(game.gifts) - self._forecast_for(game.gifts - game.pile)
        return (laps + ending) * self._slowness

    def minutes_to_finish(self) -> float | None:
        """Until the finish that the host set, if they did."""
        saved = self._saved
        if saved.finish_at is not None:
            return (saved.finish_at - self._now.seconds) / MINUTE
        return None if saved.finish_after is None else saved.finish_after / MINUTE - self.minutes_gone

    def minutes_to_pile_only(self, to_finish: float) -> float:
        """As the timing card works it out, but from here and at this pace. It is 0 or less once that is due."""
        here, scale = self._forecast_minute(len(self._game.state.holders)), self._slowness * self._stretch
        slot = round(here + to_finish / scale)
        cutoff = self._plan.cutoff([self._starters], min(slot, LONGEST_SLOT)).after_minutes if slot > 0 else 0
        return ((cutoff or 0) + max(0, slot - LONGEST_SLOT) - here) * scale

    def fitting_pace(self) -> Pace | None:
        """The one that would have given the nearest estimate, if enough was played to tell."""
        seconds, gifts_out = self._replay.free_play
        if 2 * gifts_out < self._game.gifts:
            return None
        factor = max(seconds, 1) / MINUTE / self._forecast_for(gifts_out) * self._plan.pace.factor
        return min(Pace, key=lambda pace: abs(log(pace.factor / factor)))

    @cached_property
    def _slowness(self) -> float:
        """How many real minutes one of the forecast's has taken. A round that has overrun counts at once."""
        seconds, gifts_out = self._replay.free_play
        real, expected = seconds / MINUTE, self._forecast_for(gifts_out)
        if self._game.pile and not self._game.is_pile_only:
            real = max(real, self.minutes_gone - (self._forecast_for(gifts_out + 1) - expected))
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

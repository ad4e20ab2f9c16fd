"""Compares the game's clock with the forecast: when the game will end, when to call pile only, and its real pace."""

from dataclasses import replace
from functools import cached_property
from math import log

from printkit.board.clock import SECONDS_PER_MINUTE, Moment
from printkit.board.steal.replay import Replay
from printkit.board.steal.saved import SavedStealGame
from printkit.game.forecast import CAP_MINUTES, Pace
from printkit.game.steal.forecast import GIFT_MINUTES, START_MINUTES, TAKE_MINUTES, minutes_to_finish
from printkit.game.steal.plan import PILE_ONLY_MINUTES, PILE_ONLY_SHARE, SPARE_MINUTES, StealPlan
from printkit.game.steal.rules import Ending
from printkit.party.clock import LONGEST_SLOT
from printkit.party.plan import Plan
from printkit.party.schedule import Fit, Schedule

# The forecast counts for as much as this many minutes of real play, so that one slow gift can't swing the estimate.
FORECAST_WEIGHT_MINUTES = 8


def with_finish(saved: SavedStealGame, plan: Plan, now: Moment) -> SavedStealGame:
    """Return a game that begins now with its finish and the printed pile-only time filled in, if the party has them.

    A finish at a time of day stays where it was announced, however late the start. If it has already passed, the
    game gets the slot's length instead.
    """
    slot = plan.party.slot
    if plan.schedule.fit is Fit.WHOLE_PARTY:
        return saved
    if slot.finish:
        minutes_to_go = slot.finish._replace(minute=now.minute_of_day).until(slot.finish)
        most_minutes = LONGEST_SLOT // 2 if slot.finish.lacks_am_or_pm else LONGEST_SLOT
        if 0 < minutes_to_go <= most_minutes:
            finish = (now.seconds // SECONDS_PER_MINUTE + minutes_to_go) * SECONDS_PER_MINUTE
            return replace(saved, finish_at=finish, announced_pile_only=_announced_pile_only(plan.schedule, finish))
    if not slot.minutes:
        return saved
    finish = slot.minutes * SECONDS_PER_MINUTE
    return replace(saved, finish_after=finish, announced_pile_only=_announced_pile_only(plan.schedule, finish))


def _announced_pile_only(schedule: Schedule, finish: float) -> float | None:
    """Return the pile-only time of the printed rules, in seconds on the same clock as `finish`, or None for none."""
    if schedule.announced_pile_only is None or schedule.finish_after is None:
        return None
    return finish - (schedule.finish_after - schedule.announced_pile_only) * SECONDS_PER_MINUTE


def seconds_to_choose(saved: SavedStealGame, replay: Replay, now: Moment) -> float | None:
    """Return the seconds left on the mover's timer, which is 0 once it has run out, or None if this move has none."""
    game = replay.game
    if saved.is_picking or replay.must_open_first:
        return None
    is_timed_move = game.is_out_of_time or game.has_steal_to_choose
    if not (game.rules.move_seconds and is_timed_move):
        return None
    seconds_used = saved.clock.read(now) - saved.move_began
    return max(0, round(game.rules.move_seconds - seconds_used, 3))


class Timekeeper:
    """Estimates the rest of a game that is under way, by scaling its forecast to the pace of play so far.

    Minutes are real ones, unless a method says that they are the forecast's.
    """

    def __init__(self, saved: SavedStealGame, replay: Replay, plan: StealPlan, now: Moment) -> None:
        """Take the game's position from `replay` and its forecast from `plan`, and read its clock."""
        self._saved, self._replay, self._game, self._plan, self._now = saved, replay, replay.game, plan, now
        # The forecast is for those who started, and players may have joined or left since.
        forecast_rounds = saved.starting_players * plan.rules.gifts_each
        self._rounds_per_forecast_round = replay.total_rounds / forecast_rounds
        seconds_played = saved.clock.read(now) if replay.ended_at is None else replay.ended_at
        self.minutes_gone = seconds_played / SECONDS_PER_MINUTE

    def minutes_left(self) -> float:
        """Return the minutes until the game will end, at the pace so far."""
        if self._game.is_pile_only:
            return self.minutes_to_wind_up(self._game.pile)
        return self._minutes_until_round_ends(self._replay.total_rounds) + self.minutes_to_wind_up(0)

    def minutes_to_wind_up(self, wrapped: int) -> float:
        """Return the minutes to open so many gifts with no stealing, and to play what is left of the ending."""
        minutes_to_open = wrapped * GIFT_MINUTES * self._plan.pace.factor
        return (minutes_to_open + self._forecast_for_ending()) * self._slowness

    def minutes_to_finish(self) -> float | None:
        """Return the minutes until the finish that the host set, negative once it has passed, or None for no finish."""
        saved = self._saved
        return self._minutes_to(saved.finish_after if saved.finish_at is None else saved.finish_at)

    def minutes_to_announced_pile_only(self) -> float | None:
        """Return the minutes until the pile-only time of the printed rules, or None if they have none."""
        return self._minutes_to(self._saved.announced_pile_only)

    def minutes_to_pile_only(self, to_finish: float) -> float | None:
        """Return the minutes until the host should call pile only, in order to end within `to_finish` minutes.

        This follows the timing card's reasoning, but from the current position and pace. The result is 0 or less
        once the call is due, and None in the last round of a game that will end in time anyway.
        """
        pile, total_rounds = self._game.pile, self._replay.total_rounds
        slot_minutes = self.minutes_gone + to_finish
        usual_call = to_finish - min(PILE_ONLY_MINUTES, round(slot_minutes * PILE_ONLY_SHARE))
        if self.minutes_left() <= to_finish:
            return max(usual_call, self._minutes_until_round_ends(total_rounds - 1)) if pile > 1 else None
        for wrapped in range(pile + 1):
            latest_call = to_finish - SPARE_MINUTES - self.minutes_to_wind_up(wrapped)
            if latest_call >= self._minutes_until_round_ends(total_rounds - wrapped):
                return min(usual_call, latest_call)
        return 0

    def closest_pace(self) -> Pace | None:
        """Return the pace setting whose forecast is closest to the real game, or None if under half was played."""
        seconds, rounds_played = self._replay.free_play
        if 2 * rounds_played < self._replay.total_rounds:
            return None
        real_minutes = max(seconds, 1) / SECONDS_PER_MINUTE
        real_factor = real_minutes / self._forecast_for_rounds(rounds_played) * self._plan.pace.factor
        return min(Pace, key=lambda pace: abs(log(pace.factor / real_factor)))

    def _minutes_to(self, seconds: float | None) -> float | None:
        """Return the minutes from now until a time in seconds, or None for no time.

        The time is on the same clock as the game's finish: the time of day, or else the game's own clock.
        """
        if seconds is None:
            return None
        if self._saved.finish_at is None:
            return seconds / SECONDS_PER_MINUTE - self.minutes_gone
        return (seconds - self._now.seconds) / SECONDS_PER_MINUTE

    def _forecast_for_ending(self) -> float:
        """Return the forecast's minutes for the turns of the ending that have yet to be played."""
        plan, game, starters = self._plan, self._game, self._saved.starting_players
        whole_ending = minutes_to_finish(plan.rules, starters, 0, plan.pace, plan.forecast)
        turns_left = len(game.final_lap) - len(game.state.swappers)
        if plan.rules.ending is Ending.SWAP_ROUND:
            return whole_ending * turns_left / starters
        if plan.rules.ending is Ending.SWAP_CHAIN:
            # A chain is as likely to go on at any turn, until it runs out of players. The last one has no turn.
            return min(whole_ending, max(1, turns_left - 1) * TAKE_MINUTES * plan.pace.factor)
        return whole_ending

    def _minutes_until_round_ends(self, round_number: int) -> float:
        """Return the minutes from the end of the last round played to the end of this one, at the pace so far."""
        forecast_so_far = self._forecast_for_rounds(self._replay.rounds_played)
        return (self._forecast_for_rounds(round_number) - forecast_so_far) * self._slowness

    @cached_property
    def _slowness(self) -> float:
        """The real minutes that each minute of the forecast has taken so far. It is above 1 in a slow game."""
        seconds, rounds_played = self._replay.free_play
        real_minutes = seconds / SECONDS_PER_MINUTE
        expected_minutes = self._forecast_for_rounds(rounds_played)
        if self._game.pile and not self._game.is_pile_only:
            # If the current round has overrun, that counts at once.
            expected_for_this_round = self._forecast_for_rounds(rounds_played + 1) - expected_minutes
            real_minutes = max(real_minutes, self.minutes_gone - expected_for_this_round)
        return (real_minutes + FORECAST_WEIGHT_MINUTES) / (expected_minutes + FORECAST_WEIGHT_MINUTES)

    def _forecast_for_rounds(self, rounds: int) -> float:
        """Return the forecast's minutes for playing the first so many rounds, without the time to read the rules."""
        return (self._forecast_minute(rounds) - self._forecast_minute(0)) * self._rounds_per_forecast_round

    def _forecast_minute(self, rounds: int) -> float:
        """Return the minute at which the forecast's game was as far along as this game is after so many rounds.

        The forecast's game has only the starting players, so this interpolates between the ends of its rounds.
        """
        round_ends = self._round_ends
        whole_rounds, fraction = divmod(rounds / self._rounds_per_forecast_round, 1)
        index = int(whole_rounds)
        if index + 1 < len(round_ends):
            return round_ends[index] + fraction * (round_ends[index + 1] - round_ends[index])
        # The forecast stops at its cap, so later rounds are taken to be of average length.
        all_minutes = round_ends[-1] - round_ends[0]
        return round_ends[0] + all_minutes * (whole_rounds + fraction) / (len(round_ends) - 1)

    @cached_property
    def _round_ends(self) -> list[float]:
        """The forecast's minute at which play starts, followed by the minute at which each round ends."""
        first, *later = self._plan.forecast.round_ends
        before_cap = [end for end in later if end < CAP_MINUTES]
        return [START_MINUTES * self._plan.pace.factor, first, *before_cap]

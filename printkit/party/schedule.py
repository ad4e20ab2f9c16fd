"""Sets the forecast against the host's times: whether the game fits, and when it starts, stops and finishes."""

from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil

from printkit.game.forecast import STEP_MINUTES, Cutoff, Forecast
from printkit.game.planning import TimedGamePlan
from printkit.party.clock import SHORTEST_SLOT, Clock
from printkit.party.model import Party

LONG_SLOT_MINUTES = 120  # A slot of this length or more may really be the whole party's hours.


class Fit(StrEnum):
    """How well the game fits the time that the host has for it."""

    UNTIMED = "untimed"  # The host gave no slot, or the game has no forecast.
    FITS = "fits"
    CUT_SHORT = "cut-short"  # Calling "pile only" early makes it finish on time.
    MAY_RUN_OVER = "may-run-over"  # The slot is within the forecast's range, and no call can help.
    HOPELESS = "hopeless"  # The slot is below the forecast's range, and no call can help.
    WHOLE_PARTY = "whole-party"  # The slot is so long that it is probably the whole party's hours.


@dataclass(frozen=True)
class Schedule:
    """The times of a game. Each length is in minutes from the start, and is None where it isn't known."""

    slot_minutes: int | None
    needs_minutes: int | None
    pile_only_after: int | None
    cannot_steal: int | None
    deadline: bool  # Whether the rules announce a finish, and a time for "pile only".
    fit: Fit
    # These three are None unless the game can be expected to keep to them.
    finish_after: int | None = None
    start: Clock | None = None
    finish: Clock | None = None

    @property
    def is_cut_short(self) -> bool:
        """Whether the rules announce "pile only" early, because the whole game would not fit."""
        return self.deadline and self.fit is Fit.CUT_SHORT

    @property
    def announced_pile_only(self) -> int | None:
        """The minute at which the rules say that "pile only" is called, or None if they name no time."""
        return self.pile_only_after if self.deadline else None

    def clock(self, minutes: int) -> Clock | None:
        """Return the time of day so many minutes after the start, or None if the start isn't known."""
        return self.start.after(minutes) if self.start else None


def schedule_without_forecast(party: Party) -> Schedule:
    """Return the schedule of a game that has no forecast, which holds nothing but the host's start."""
    return Schedule(None, None, None, None, deadline=False, fit=Fit.UNTIMED, start=party.slot.start)


def make_schedule(party: Party, game: TimedGamePlan) -> Schedule:
    """Set the game's forecast against the host's slot, and return the times that the kit may announce."""
    slot, forecast = party.slot, game.forecast
    needs = _minutes_needed(forecast)
    # A finish with no start or length means that the game starts as long before it as it needs.
    length = slot.minutes or (needs if slot.finish else None)
    cutoff = game.cutoff(party.circle_sizes, length)
    if not length:
        return Schedule(None, needs, cutoff.after_minutes, cutoff.cannot_steal, False, Fit.UNTIMED, start=slot.start)
    fit = _fit(forecast, cutoff, slot.minutes, needs)
    deadline = party.pile_only and cutoff.after_minutes is not None and fit in (Fit.FITS, Fit.CUT_SHORT)
    start = slot.start
    if fit is Fit.WHOLE_PARTY:
        start = None
    elif not start and slot.finish:
        start = slot.finish.after(-length)
    schedule = Schedule(slot.minutes, needs, cutoff.after_minutes, cutoff.cannot_steal, deadline, fit, start=start)
    can_promise_finish = deadline or fit is Fit.FITS
    return replace(schedule, finish_after=length, finish=slot.finish) if can_promise_finish else schedule


def _minutes_needed(forecast: Forecast) -> int | None:
    """Return the shortest slot that the game fits, rounded up to five minutes. Return None for a capped forecast."""
    if forecast.high is None:
        return None
    return max(SHORTEST_SLOT, STEP_MINUTES * ceil(forecast.high / STEP_MINUTES))


def _fit(forecast: Forecast, cutoff: Cutoff, slot_minutes: int | None, needs: int | None) -> Fit:
    """Classify how the forecast compares with the slot. `needs` is the shortest slot that the game would fit."""
    if slot_minutes and needs and slot_minutes >= LONG_SLOT_MINUTES and slot_minutes > 2 * needs:
        return Fit.WHOLE_PARTY
    if not slot_minutes or forecast.fits(slot_minutes):
        return Fit.FITS
    if cutoff.leaves_a_game:
        return Fit.CUT_SHORT
    return Fit.MAY_RUN_OVER if forecast.low and forecast.low <= slot_minutes else Fit.HOPELESS

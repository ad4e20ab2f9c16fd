"""When to call pile-only, when to finish, and how to tell on the way whether the game is on time."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from printkit.game.forecast import CAP_MINUTES, START_MINUTES, STEP_MINUTES, Forecast, minutes_to_finish
from printkit.game.rules import Rules
from printkit.game.state import OPENER
from printkit.party.circles import Circle
from printkit.party.clock import SHORTEST_SLOT, Clock
from printkit.party.model import Party

PILE_ONLY_MINUTES, PILE_ONLY_SHARE = 10, 0.25  # before the finish, whichever is less
SPARE_MINUTES = 2
LONG_SLOT = 240
CHECKPOINTS = 4


class Fit(StrEnum):
    """How the game stands to the host's times."""

    UNTIMED = "untimed"
    FITS = "fits"
    CUT_SHORT = "cut-short"  # pile-only can bring it in on time
    MAY_RUN_OVER = "may-run-over"  # the slot is within its range, and pile-only would take most of it
    HOPELESS = "hopeless"  # the slot is below its range, and pile-only would take most of it
    WHOLE_PARTY = "whole-party"  # the slot is too long to be the game's own


@dataclass(frozen=True)
class Schedule:
    """Lengths are minutes from the start. A capped forecast with no slot has none."""

    slot_minutes: int | None
    needs_minutes: int | None
    pile_only_after: int | None
    cannot_steal: int
    deadline: bool  # whether pile-only and a finish are announced
    fit: Fit
    # These three are None unless the party can keep them.
    finish_after: int | None = None
    start: Clock | None = None
    finish: Clock | None = None

    @property
    def is_cut_short(self) -> bool:
        return self.deadline and self.fit is Fit.CUT_SHORT

    def clock(self, minutes: int) -> Clock | None:
        return self.start and self.start.after(minutes)


class Checkpoint(NamedTuple):
    gifts: int
    minutes: int


def fits(forecast: Forecast, slot_minutes: int) -> bool:
    return forecast.high is not None and forecast.high <= slot_minutes


def make_schedule(party: Party, circles: Sequence[Circle], forecast: Forecast) -> Schedule:
    slot, rules = party.slot, party.setup.rules
    needs = forecast.high and max(SHORTEST_SLOT, STEP_MINUTES * ceil(forecast.high / STEP_MINUTES))
    length = slot.minutes or (needs if slot.finish else None)
    if not length:
        return Schedule(None, needs, forecast.high, 0, False, Fit.UNTIMED, start=slot.start)
    pile_only = _pile_only(party, circles[0], forecast, length)
    fit = _fit(circles[0], forecast, pile_only, slot.minutes, needs)
    deadline = party.pile_only and fit in (Fit.FITS, Fit.CUT_SHORT)
    cannot_steal = sum(missing_out(circle, rules, forecast, pile_only) for circle in circles)
    start = None if fit is Fit.WHOLE_PARTY else slot.start or (slot.finish and slot.finish.after(-length))
    kept = (length, start, slot.finish) if deadline or fit is Fit.FITS else (None, start, None)
    return Schedule(slot.minutes, needs, pile_only, cannot_steal, deadline, fit, *kept)


def missing_out(circle: Circle, rules: Rules, forecast: Forecast, pile_only: int) -> int:
    """Players with a round that starts after pile-only. The opener has nothing to steal in any case."""
    late_rounds = range(_rounds_started(forecast, pile_only), circle.gifts)
    return len({rules.seat_called(call, circle.players) for call in late_rounds} - {OPENER})


def checkpoints(circle: Circle, forecast: Forecast, schedule: Schedule) -> list[Checkpoint]:
    if forecast.capped:
        return []
    until = schedule.pile_only_after if schedule.deadline else None
    reached = min(circle.gifts, len(forecast.round_ends) if until is None else _gifts_out(forecast, until))
    counts = sorted({ceil(reached * step / CHECKPOINTS) for step in range(1, CHECKPOINTS + 1)} - {0})
    by_minute = {round(forecast.round_ends[gifts - 1]): gifts for gifts in counts}
    return [Checkpoint(gifts, minute) for minute, gifts in by_minute.items()]


def _fit(circle: Circle, forecast: Forecast, pile_only: int, slot_minutes: int | None, needs: int | None) -> Fit:
    if slot_minutes and needs and slot_minutes > max(LONG_SLOT, 2 * needs):
        return Fit.WHOLE_PARTY
    if not slot_minutes or fits(forecast, slot_minutes):
        return Fit.FITS
    if 2 * _rounds_started(forecast, pile_only) >= circle.gifts:
        return Fit.CUT_SHORT
    return Fit.MAY_RUN_OVER if forecast.low and forecast.low <= slot_minutes else Fit.HOPELESS


def _pile_only(party: Party, circle: Circle, forecast: Forecast, length: int) -> int:
    usual = length - min(PILE_ONLY_MINUTES, round(length * PILE_ONLY_SHARE))
    if fits(forecast, length):
        return max(usual, ceil(forecast.round_ends[-2]))  # which is when the last round starts
    rules = party.setup.rules
    for minute in range(usual, int(START_MINUTES * party.pace.factor), -1):
        wrapped = max(0, circle.gifts - _gifts_out(forecast, minute))
        if minute + minutes_to_finish(rules, circle.players, wrapped, party.pace, forecast) + SPARE_MINUTES <= length:
            return minute
    return 0


def _rounds_started(forecast: Forecast, minute: int) -> int:
    return _gifts_out(forecast, minute) + 1 if minute else 0


def _gifts_out(forecast: Forecast, minute: int) -> int:
    if forecast.capped and minute >= CAP_MINUTES:  # no game was played that far, so its pace is taken to hold
        return bisect_left(forecast.round_ends, CAP_MINUTES) * minute // CAP_MINUTES
    return bisect_right(forecast.round_ends, minute)

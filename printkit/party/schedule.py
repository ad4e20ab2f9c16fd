"""When to call pile-only, when to finish, and how to tell on the way whether the game is on time."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from printkit.game.forecast import CAP_MINUTES, GIFT_MINUTES, Forecast
from printkit.party.circles import Circle
from printkit.party.clock import Clock
from printkit.party.model import Party

PILE_ONLY_MINUTES = 10
CHECKPOINTS = 4


@dataclass(frozen=True)
class Schedule:
    """Lengths are minutes from the start. A capped forecast with no slot has none."""

    slot_minutes: int | None
    pile_only_after: int | None
    finish_after: int | None
    cannot_steal: int
    start: Clock | None
    finish: Clock | None

    def clock(self, minutes: int) -> Clock | None:
        return self.start and self.start.after(minutes)


class Checkpoint(NamedTuple):
    gifts: int
    minutes: int


def make_schedule(party: Party, circles: Sequence[Circle], forecast: Forecast) -> Schedule:
    slot = party.slot
    if slot.minutes:
        finish_after, pile_only = slot.minutes, _pile_only(party, slot.minutes, circles[0].gifts, forecast)
    elif forecast.high:
        finish_after, pile_only = forecast.high + PILE_ONLY_MINUTES, forecast.high
    else:
        return Schedule(None, None, None, 0, slot.start, slot.finish)
    start = slot.start or (slot.finish and slot.finish.after(-finish_after))
    finish = slot.finish or (start and start.after(finish_after))
    cannot_steal = sum(missing_out(circle, forecast, pile_only) for circle in circles)
    return Schedule(slot.minutes, pile_only, finish_after, cannot_steal, start, finish)


def missing_out(circle: Circle, forecast: Forecast, pile_only: int | None) -> int:
    """Players not yet called when pile-only falls. The round under way has had its chance."""
    return 0 if pile_only is None else max(0, circle.players - _gifts_out(forecast, pile_only) - 1)


def checkpoints(circle: Circle, forecast: Forecast, schedule: Schedule) -> list[Checkpoint]:
    if forecast.capped or schedule.pile_only_after is None:
        return []
    reached = min(circle.gifts, _gifts_out(forecast, schedule.pile_only_after))
    marks = {ceil(reached * step / CHECKPOINTS) for step in range(1, CHECKPOINTS + 1)} - {0}
    return [Checkpoint(gifts, round(forecast.round_ends[gifts - 1])) for gifts in sorted(marks)]


def _gifts_out(forecast: Forecast, minute: int) -> int:
    if forecast.capped and minute > CAP_MINUTES:  # no game was played that far, so its pace is taken to hold
        return bisect_left(forecast.round_ends, CAP_MINUTES) * minute // CAP_MINUTES
    return bisect_right(forecast.round_ends, minute)


def _pile_only(party: Party, slot_minutes: int, gifts: int, forecast: Forecast) -> int:
    """As late as still leaves time to open the rest."""
    for minute in range(slot_minutes - PILE_ONLY_MINUTES, 0, -1):
        if minute + (gifts - _gifts_out(forecast, minute)) * GIFT_MINUTES * party.pace.factor <= slot_minutes:
            return minute
    return 0

"""Sets the forecast against the host's times: whether the game fits, and when it starts, stops and finishes."""

from dataclasses import dataclass
from enum import StrEnum
from math import ceil

from printkit.game.families import AnyGame
from printkit.game.forecast import STEP_MINUTES, Cutoff, Forecast
from printkit.party.clock import SHORTEST_SLOT, Clock
from printkit.party.model import Party

LONG_SLOT = 120  # minutes, from which a slot may be the whole party's


class Fit(StrEnum):
    """How the game stands to the host's times."""

    UNTIMED = "untimed"
    FITS = "fits"
    CUT_SHORT = "cut-short"  # pile-only can bring it in on time
    MAY_RUN_OVER = "may-run-over"  # the slot is within its range, and pile-only can't save it
    HOPELESS = "hopeless"  # the slot is below its range, and pile-only can't save it
    WHOLE_PARTY = "whole-party"  # the slot is too long to be the game's own


@dataclass(frozen=True)
class Schedule:
    """Lengths are minutes from the start. A capped forecast with no slot has none."""

    slot_minutes: int | None
    needs_minutes: int | None
    pile_only_after: int | None
    cannot_steal: int | None
    deadline: bool  # whether pile-only and a finish are announced
    fit: Fit
    # These three are None unless the party can keep them.
    finish_after: int | None = None
    start: Clock | None = None
    finish: Clock | None = None

    @property
    def is_cut_short(self) -> bool:
        return self.deadline and self.fit is Fit.CUT_SHORT

    @property
    def announced_pile_only(self) -> int | None:
        return self.pile_only_after if self.deadline else None

    def clock(self, minutes: int) -> Clock | None:
        return self.start and self.start.after(minutes)


def make_schedule(party: Party, game: AnyGame) -> Schedule:
    slot, forecast = party.slot, game.forecast
    needs = forecast.high and max(SHORTEST_SLOT, STEP_MINUTES * ceil(forecast.high / STEP_MINUTES))
    length = slot.minutes or (needs if slot.finish else None)
    cutoff = game.cutoff(party.circle_sizes, length)
    if not length:
        return Schedule(None, needs, cutoff.after_minutes, cutoff.cannot_steal, False, Fit.UNTIMED, start=slot.start)
    fit = _fit(forecast, cutoff, slot.minutes, needs)
    deadline = party.pile_only and cutoff.after_minutes is not None and fit in (Fit.FITS, Fit.CUT_SHORT)
    start = None if fit is Fit.WHOLE_PARTY else slot.start or (slot.finish and slot.finish.after(-length))
    kept = (length, start, slot.finish) if deadline or fit is Fit.FITS else (None, start, None)
    return Schedule(slot.minutes, needs, cutoff.after_minutes, cutoff.cannot_steal, deadline, fit, *kept)


def _fit(forecast: Forecast, cutoff: Cutoff, slot_minutes: int | None, needs: int | None) -> Fit:
    if slot_minutes and needs and slot_minutes >= LONG_SLOT and slot_minutes > 2 * needs:
        return Fit.WHOLE_PARTY
    if not slot_minutes or forecast.fits(slot_minutes):
        return Fit.FITS
    if cutoff.leaves_a_game:
        return Fit.CUT_SHORT
    return Fit.MAY_RUN_OVER if forecast.low and forecast.low <= slot_minutes else Fit.HOPELESS

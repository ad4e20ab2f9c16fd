"""Works out when the party begins and ends, for guests' calendars."""

import datetime
from typing import NamedTuple

from printkit.game.forecast import CAP_MINUTES
from printkit.party.clock import DAY, HALF_DAY, HOUR, Clock
from printkit.party.event import Event
from printkit.party.plan import Plan
from printkit.party.schedule import Fit

NIGHT_ENDS = 5 * HOUR  # minutes after midnight; a party that begins earlier is on the night that follows its date
USUAL_PARTY_MINUTES = 3 * HOUR
USUAL_GAME_MINUTES = HOUR  # for a game whose players aren't counted yet


class Hours(NamedTuple):
    """The stretch of time that a calendar event covers."""

    begins: Clock
    minutes: int

    def first_moment(self, date: datetime.date) -> datetime.datetime:
        """Return the local day and time at which a party with this date begins."""
        from_midnight = self.begins.minute + (DAY if self.begins.minute < NIGHT_ENDS else 0)
        return datetime.datetime.combine(date, datetime.time()) + datetime.timedelta(minutes=from_midnight)


def calendar_hours(event: Event, plan: Plan | None) -> Hours | None:
    """Return the party's hours, or None if no beginning is certain, which makes it an all-day event."""
    if not event.first_time or event.first_time.lacks_am_or_pm:
        return None
    arrival, game = event.arrival.first, _game_hours(event, plan)
    # An arrival after the start has its own warning, and no guest should miss the game because of it.
    begins = game.begins if game and not _arrives_before(arrival, game) else event.first_time
    if event.ends:
        return Hours(begins, begins.until(event.ends))
    until_game_ends = begins.until(game.begins) + game.minutes if game else 0
    return Hours(begins, max(until_game_ends, USUAL_PARTY_MINUTES) if arrival else until_game_ends)


def _arrives_before(arrival: Clock | None, game: Hours) -> bool:
    """Return True if there is a time to arrive, and it is no later than the game's start."""
    return arrival is not None and not 0 < game.begins.until(arrival) <= HALF_DAY


def _game_hours(event: Event, plan: Plan | None) -> Hours | None:
    """Return when the game is played, or None if the host gave neither its start nor its finish."""
    slot = event.slot
    forecast = plan.forecast if plan else None
    if not plan or not forecast:
        minutes = slot.minutes or USUAL_GAME_MINUTES
    elif plan.schedule.fit is Fit.WHOLE_PARTY and slot.minutes:
        minutes = slot.minutes
    else:
        # The schedule has a finish only if the game can meet it.
        minutes = plan.schedule.finish_after or forecast.high or CAP_MINUTES
    if slot.start:
        return Hours(slot.start, minutes)
    return Hours(slot.finish.after(-minutes), minutes) if slot.finish else None

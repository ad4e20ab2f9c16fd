"""Works out the party's calendar event, which the host's .ics file and the guest link both hold."""

import uuid
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from printkit.party.calendar_hours import Hours
from printkit.party.zone import Zone
from printkit.plain_text import link_in_ascii
from printkit.words.party_words import PartyWords


class CalendarEvent(NamedTuple):
    """One event in a calendar. Its start and end are dates for a whole day, and in UTC if the party has a zone."""

    day: date  # the party's own date, which isn't the day of a start after midnight
    start: date | datetime
    end: date | datetime
    summary: str
    location: str
    url: str
    description: str

    @property
    def uid(self) -> str:
        """The event's id. A calendar may ignore an id that it has seen, so an event that has changed gets a new one."""
        return str(uuid.uuid5(uuid.NAMESPACE_URL, "\0".join(map(str, self))))


def make_calendar_event(words: PartyWords, day: date, hours: Hours | None, description: str) -> CalendarEvent:
    """Return the party's event, which lasts all day if `hours` is None. The same party always gives the same one."""
    event = words.party.event
    start, end = _start_and_end(day, hours, event.zone) if hours else (day, day + timedelta(days=1))
    return CalendarEvent(day, start, end, words.title, event.place, link_in_ascii(event.url), description)


def _start_and_end(day: date, hours: Hours, zone: Zone | None) -> tuple[datetime, datetime]:
    """Return when the party starts and ends: in UTC if its zone is known, and otherwise as local times with no zone."""
    start, length = hours.first_moment(day), timedelta(minutes=hours.minutes)
    if not zone:
        return start, start + length
    local = start.replace(tzinfo=zone.tzinfo())
    first, last = local.astimezone(UTC), (local + length).astimezone(UTC)
    # A start in the hour that the clocks skip in spring could otherwise come after the end.
    return first, last if last > first else first + length

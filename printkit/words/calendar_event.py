"""Writes the invitation as an iCalendar event."""

import uuid
from datetime import UTC, date, datetime, time, timedelta

import icalendar

from printkit.party.calendar_hours import Hours
from printkit.party.zone import Zone
from printkit.plain_text import link_in_ascii
from printkit.words.party_words import PartyWords


def calendar_text(words: PartyWords, day: date, hours: Hours | None, description: str) -> str:
    """Return the text of an .ics file for the party, as an all-day event if `hours` is None.

    The same party always gives the same text.
    """
    event, entry = words.party.event, icalendar.Event()
    entry.add("summary", words.title)
    entry.start, entry.end = _start_and_end(day, hours, event.zone) if hours else (day, day + timedelta(days=1))
    if event.place:
        entry.add("location", event.place)
    if event.url:
        entry.add("url", link_in_ascii(event.url))
    entry.add("description", description)
    # A calendar may ignore an event whose id it has seen, so an invitation that has changed gets a new one.
    entry.add("uid", str(uuid.uuid5(uuid.NAMESPACE_URL, entry.to_ical().decode())))
    entry.add("dtstamp", datetime.combine(day, time(), UTC))
    calendar = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//printkit//invitation//EN")
    calendar.add_component(entry)
    return str(calendar.to_ical().decode())


def _start_and_end(day: date, hours: Hours, zone: Zone | None) -> tuple[datetime, datetime]:
    """Return when the party starts and ends: in UTC if its zone is known, and otherwise as local times with no zone."""
    start, length = hours.first_moment(day), timedelta(minutes=hours.minutes)
    if not zone:
        return start, start + length
    local = start.replace(tzinfo=zone.tzinfo())
    first, last = local.astimezone(UTC), (local + length).astimezone(UTC)
    # A start in the hour that the clocks skip in spring could otherwise come after the end.
    return first, last if last > first else first + length

"""The invitation as an iCalendar event."""

import uuid
from datetime import UTC, date, datetime, time, timedelta

import icalendar

from printkit.party.event_times import event_minutes
from printkit.plain_text import link_in_ascii
from printkit.words.party_words import PartyWords


def calendar_text(words: PartyWords, day: date, description: str) -> str:
    """Its times are floating, since a party names no zone. The same party always gives the same text."""
    party, midnight, event = words.party, datetime.combine(day, time()), icalendar.Event()
    event.add("summary", words.title)
    begins, ends = event_minutes(party.slot, party.invitation.arrives_at)
    if begins is None:
        event.start, event.end = day, day + timedelta(days=1)
    else:
        event.start, event.end = (
            None if each is None else midnight + timedelta(minutes=each) for each in (begins, ends)
        )
    if party.place:
        event.add("location", party.place)
    if party.url:
        event.add("url", link_in_ascii(party.url))
    event.add("description", description)
    # A calendar may ignore an event whose id it has seen, so an invitation that has changed gets a new one.
    event.add("uid", str(uuid.uuid5(uuid.NAMESPACE_URL, event.to_ical().decode())))
    event.add("dtstamp", midnight.replace(tzinfo=UTC))
    calendar = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//printkit//invitation//EN")
    calendar.add_component(event)
    return str(calendar.to_ical().decode())

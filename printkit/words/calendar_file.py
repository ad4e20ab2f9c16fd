"""Writes a calendar event as an iCalendar file."""

from datetime import UTC, datetime, time

import icalendar

from printkit.words.calendar_event import CalendarEvent


def calendar_text(event: CalendarEvent) -> str:
    """Return the text of an .ics file that holds this event. The same event always gives the same text."""
    entry = icalendar.Event()
    entry.add("summary", event.summary)
    entry.start, entry.end = event.start, event.end
    if event.location:
        entry.add("location", event.location)
    if event.url:
        entry.add("url", event.url)
    entry.add("description", event.description)
    entry.add("uid", event.uid)
    entry.add("dtstamp", datetime.combine(event.day, time(), UTC))
    calendar = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//printkit//invitation//EN")
    calendar.add_component(entry)
    return str(calendar.to_ical().decode())

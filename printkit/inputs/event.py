"""Makes the party's `Event` record from the parsed settings, and checks it."""

import datetime
from collections.abc import Mapping
from typing import Any, NamedTuple

from printkit.inputs.times.dates import check_dates
from printkit.inputs.times.party_times import make_times, warn_of_unsure_time
from printkit.inputs.times.zones import assumed_zone, make_zone
from printkit.languages import split_tag
from printkit.party.event import Event
from printkit.problems import Report

MOST_NOTE_LINES = 20


class HostContext(NamedTuple):
    """What the computer or the browser knows of its host. Any of it may be missing."""

    today: datetime.date | None
    region: str
    zone: str  # only a browser gives one


def make_event(values: Mapping[str, Any], here: HostContext, report: Report) -> Event:
    """Return the event that the parsed settings describe, and report any of its dates and times that look wrong."""
    day, times = values["date"], make_times(values, report)
    check_dates(day, values["rsvp_by"], here.today, report)
    if day.date:  # with no date there is no calendar event, and guests know which half of the day is meant
        warn_of_unsure_time(times, values["language"], report)
    if values["timezone"] or times.with_zones:
        # A computer's locale is often American wherever it stands, so only a browser's country may settle a zone.
        region = split_tag(values["language"])[1] or (here.region if here.zone else "")
        zone = make_zone(values["timezone"], times.with_zones, day.date, region, report)
    else:
        zone = assumed_zone(here.zone)
    return Event(
        title=values["title"],
        day=day,
        place=_on_one_line(values["place"]),
        url=values["url"],
        arrival=times.arrival,
        ends=times.ends,
        slot=times.slot,
        zone=zone,
        host=values["host"],
        reply_by=values["rsvp_by"],
        reply_to=values["reply_to"],
        bring=values["bring"],
        note=_limit_note_lines(values["note"], report),
    )


def _on_one_line(place: str) -> str:
    """Join the lines of an address with commas."""
    *lines, last = place.split("\n")
    return ", ".join(filter(None, [*(line.rstrip(",; ") for line in lines), last]))


def _limit_note_lines(note: str, report: Report) -> str:
    """Return the invitation's note. One with too many lines for a page is joined into one line, with a warning."""
    lines = note.split("\n")
    if len(lines) <= MOST_NOTE_LINES:
        return note
    report.warn("long-note", "note", "long-note", count=len(lines), most=MOST_NOTE_LINES)
    return " ".join(filter(None, lines))

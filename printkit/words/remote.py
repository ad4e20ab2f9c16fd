"""The facts and the time zone that sentences need at a party with remote players."""

import datetime

from printkit.party.event import Event
from printkit.party.model import Party
from printkit.words.facts import presence_facts

NOON = 12 * 60  # in minutes


def remote_facts(party: Party) -> dict[str, bool]:
    """Return the facts that say whether anyone or everyone joins by video, and whether to print the time zone."""
    people, event = party.people, party.event
    has_a_time = event.first_time or event.ends or event.arrival.typed
    return presence_facts(
        remote=people.has_remote,
        all_remote=people.is_all_remote,
        shown_zone=people.has_remote and event.zone and has_a_time,
    )


def zone_name(event: Event) -> str:
    """Return the event's time zone for any language, such as "New York (EST, UTC−5)", or "" if it has none.

    With no date there is only the city, since daylight saving may change the rest.
    """
    if not event.zone:
        return ""
    region, _, city = event.zone.name.replace("_", " ").rpartition("/")
    if region in ("", "Etc"):  # These have no city, and the names under Etc have their signs reversed.
        return ", ".join(_abbreviation_and_offset(event, event.day.date or datetime.date.today()))
    return f"{city} ({', '.join(_abbreviation_and_offset(event, event.day.date))})" if event.day.date else city


def short_zone_name(event: Event) -> str:
    """Return the zone to print after a time, such as "EST" or "UTC−3", or with no date its `zone_name`."""
    return _abbreviation_and_offset(event, event.day.date)[0] if event.zone and event.day.date else zone_name(event)


def _abbreviation_and_offset(event: Event, day: datetime.date) -> list[str]:
    """Return texts such as ["EST", "UTC−5"] for the event's zone on this day. Many zones have no abbreviation."""
    assert event.zone
    time = datetime.time(*divmod(event.first_time.minute if event.first_time else NOON, 60))
    moment = datetime.datetime.combine(day, time, event.zone.tzinfo())
    offset, abbreviation = moment.strftime("%z"), moment.tzname() or ""
    sign, hours, minutes = offset[0].replace("-", "−"), int(offset[1:3]), offset[3:5]
    from_utc = f"UTC{sign}{hours}:{minutes}".removesuffix(":00").removesuffix("+0")
    return list(dict.fromkeys([abbreviation, from_utc] if abbreviation.isalpha() else [from_utc]))

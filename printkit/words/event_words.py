"""The facts and values by which templates speak of the event: its day, times and place, and its invitation."""

from printkit.game.forecast import CAP_MINUTES
from printkit.languages import split_tag
from printkit.party.clock import Clock
from printkit.party.event import Arrival, ArrivalKind, Event
from printkit.words.facts import facts_about, has
from printkit.words.formats import clock_text, date_text
from printkit.words.phrasebook import Phrasebook


def event_facts(event: Event, book: Phrasebook) -> dict[str, bool]:
    slot, kind, range_end = event.slot, _arrival_kind(event, book), event.arrival.last
    arrival_gives_end = kind is ArrivalKind.HOURS or (
        event.ends and range_end and event.ends.minute == range_end.minute
    )
    # With no head count there is no forecast to compare the slot with, but no game lasts this long.
    is_whole_party = (slot.minutes or 0) > CAP_MINUTES
    return facts_about({"arrival": kind}) | has(
        date=event.day.typed,
        place=event.place,
        host=event.host,
        rsvp_by=event.reply_by.typed,
        reply_to=event.reply_to,
        bring=event.bring,
        note=event.note,
        own_end=event.ends and not arrival_gives_end,
        given_start=slot.start,
        whole_party=is_whole_party,
        finish=slot.finish and not is_whole_party,
    )


def event_values(event: Event, book: Phrasebook) -> dict[str, object]:
    arrival, slot = event.arrival, event.slot
    return {
        "date": date_text(event.day, book),
        "place": event.place,
        "url": event.url,
        "host": event.host,
        "rsvp_by": date_text(event.reply_by, book),
        "reply_to": event.reply_to,
        "bring": event.bring,
        "note": event.note,
        "arrive": arrival.typed if _prints_as_typed(arrival, book) else clock_text(arrival.first, book),
        "arrive_first": _first_of_two(arrival.first, book),
        "arrive_last": clock_text(arrival.last, book),
        "ends": clock_text(event.ends, book),
        "given_start": clock_text(slot.start, book),
        "start_first": _first_of_two(slot.start, book),
        "given_finish": clock_text(slot.finish, book),
    }


def _arrival_kind(event: Event, book: Phrasebook) -> ArrivalKind:
    """Pick the invitation's sentence for the arrival. One time and an end make the party's hours."""
    arrival = event.arrival
    if arrival.kind not in (ArrivalKind.AT, ArrivalKind.FROM):
        return arrival.kind
    if event.ends:
        return ArrivalKind.HOURS
    return ArrivalKind.WORDS if _prints_as_typed(arrival, book) else arrival.kind


def _prints_as_typed(arrival: Arrival, book: Phrasebook) -> bool:
    return arrival.is_free_text or split_tag(book.tag)[0] in arrival.languages


def _first_of_two(time: Clock | None, book: Phrasebook) -> str | None:
    """Write the first time of a range, which leaves the zone to the second."""
    return clock_text(time and time.without_zone(), book)

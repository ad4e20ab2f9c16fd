"""Supplies the facts and values that sentences need about the event: its day, times, place and invitation."""

from printkit.game.forecast import CAP_MINUTES
from printkit.languages import split_tag
from printkit.party.clock import Clock
from printkit.party.event import Arrival, ArrivalKind, Event
from printkit.words.facts import facts_about, presence_facts
from printkit.words.phrasebook import Phrasebook
from printkit.words.value_text import clock_text, date_text


def event_facts(event: Event, book: Phrasebook) -> dict[str, bool]:
    """Return the facts that choose among sentences about the event, such as "has=place" and "arrival=hours"."""
    slot, kind, range_end = event.slot, _arrival_kind(event, book), event.arrival.last
    range_ends_with_party = bool(event.ends and range_end and event.ends.minute == range_end.minute)
    arrival_gives_end = kind is ArrivalKind.HOURS or range_ends_with_party
    # With no head count there is no forecast to compare the slot with, but no game lasts this long.
    is_whole_party = (slot.minutes or 0) > CAP_MINUTES
    return facts_about({"arrival": kind}) | presence_facts(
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
    """Return the text for each blank about the event, such as `date` and `arrive`, in the book's language."""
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
        "arrive_first": _range_start_text(arrival.first, book),
        "arrive_last": clock_text(arrival.last, book),
        "ends": clock_text(event.ends, book),
        "given_start": clock_text(slot.start, book),
        "start_first": _range_start_text(slot.start, book),
        "given_finish": clock_text(slot.finish, book),
    }


def _arrival_kind(event: Event, book: Phrasebook) -> ArrivalKind:
    """Return which of the invitation's sentences about arriving to use. An arrival time and an end count as hours."""
    arrival = event.arrival
    if arrival.kind not in (ArrivalKind.AT, ArrivalKind.FROM):
        return arrival.kind
    if event.ends:
        return ArrivalKind.HOURS
    return ArrivalKind.WORDS if _prints_as_typed(arrival, book) else arrival.kind


def _prints_as_typed(arrival: Arrival, book: Phrasebook) -> bool:
    """Return True if the arrival should be printed as typed: it is free text, or in the book's language already."""
    return arrival.is_free_text or split_tag(book.tag)[0] in arrival.languages


def _range_start_text(time: Clock | None, book: Phrasebook) -> str | None:
    """Return the first time of a range as text, without its zone, which only the second shows. None stays None."""
    return clock_text(time.without_zone(), book) if time else None

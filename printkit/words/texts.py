"""The texts that a host can send: the rules and the invitation as messages, and a calendar event."""

from dataclasses import replace
from datetime import date

from printkit.party.calendar_hours import calendar_hours
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.problems import BadValue
from printkit.words.calendar_event import CalendarEvent, make_calendar_event
from printkit.words.families import game_words, party_words
from printkit.words.phrasebook import Phrasebook
from printkit.words.rules_and_invitation import invitation_text, rules_text
from printkit.words.value_text import clock_text

FIRST_DATE, LAST_DATE = date(1900, 1, 1), date(9998, 12, 31)  # An event on these has room in any time zone.
BETWEEN_LANGUAGES = "\n\n* * *\n\n"


def text_of(which: str, party: Party, plan: Plan | None, also_in: str | None) -> str:
    """Return the text that `which` names: "rules", "invitation" or "calendar", followed by any second language.

    Only the rules need a plan. Raise BadValue for a calendar event with no date.
    """
    if which != "calendar":
        return _message(which, party, plan, also_in)
    if not (event := calendar_event_of(party, plan, also_in)):
        raise BadValue("calendar-needs-a-date", text=party.event.day.typed, example=f"{date.today().year}-12-18")
    from printkit.words.calendar_file import calendar_text  # icalendar is slow to load.

    return calendar_text(event)


def _message(which: str, party: Party, plan: Plan | None, also_in: str | None) -> str:
    """Return the "rules" or the "invitation" to paste into a message, followed by any second language."""

    def in_one_language(party: Party) -> str:
        """Return the rules or the invitation in this party's language."""
        own_plan = replace(plan, party=party) if plan else None
        if own_plan and which == "rules":
            return rules_text(game_words(own_plan))
        return invitation_text(party_words(party, own_plan))

    return BETWEEN_LANGUAGES.join(map(in_one_language, filter(None, (party, party.in_second_language(also_in)))))


def calendar_event_of(party: Party, plan: Plan | None, also_in: str | None) -> CalendarEvent | None:
    """Return the party's calendar event, or None if its date isn't understood.

    The event's description is the invitation's text, followed by the same in the language `also_in`, if one is given.
    """
    if not (day := _calendar_day(party)):
        return None
    description = _message("invitation", party, plan, also_in)
    return make_calendar_event(party_words(party, plan), day, calendar_hours(party.event, plan), description)


def calendar_summary(party: Party, plan: Plan | None, book: Phrasebook) -> str:
    """Say which day and times the calendar event has, for the host to check. Return "" if there can be no event."""
    if not (day := _calendar_day(party)):
        return ""
    if not (hours := calendar_hours(party.event, plan)):
        return book.say("page.calendar.all-day", {"date": book.formats.date(day)})
    begins = hours.begins.without_zone()
    values = {
        "date": book.formats.date(hours.first_moment(day).date()),
        "begins": clock_text(begins, book),
        "ends": clock_text(begins.after(hours.minutes), book),
        "zone": party.event.zone.name if party.event.zone else None,
    }
    return book.say("page.calendar.hours", values)


def _calendar_day(party: Party) -> date | None:
    """Return the party's date, or None if it has none that a calendar event could hold."""
    day = party.event.day.date
    return day if day and FIRST_DATE <= day <= LAST_DATE else None

"""Warns a host whose invitation has a date that can be printed, but can't go into guests' calendars."""

from datetime import date

from printkit.api import Level
from printkit.browser.draft import CheckedDraft
from printkit.browser.problems import error_problem
from printkit.browser.protocol import Problem
from printkit.form import button_for, next_date_like


def inexact_date_warnings(invitation: CheckedDraft) -> list[Problem]:
    """Return the warning for a date such as "Jan 23rd", or [] if the date is exact, blank or has a problem already.

    If only the year is lacking, the warning has a button that picks the next such day.
    """
    prepared, wording = invitation.prepared, invitation.wording
    day = prepared.party.event.day
    if day.date or not day.typed or any(finding.setting == "date" for finding in prepared.findings):
        return []
    likely = next_date_like(day.typed, date.today())
    buttons = [button_for({"date": likely.isoformat()}, invitation.values, wording)] if likely else []
    message, hint = wording.say("calendar.inexact", text=day.typed), wording.say("calendar.inexact-hint")
    return [{**error_problem(message, hint, "date", buttons), "level": Level.WARNING}]

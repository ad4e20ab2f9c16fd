"""The texts that can be sent: two to paste into a message, and a calendar event. Each may have a second language."""

from dataclasses import replace
from datetime import date, timedelta

from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.problems import BadValue
from printkit.words.families import game_words, party_words
from printkit.words.script import invitation_text, rules_text

TEXTS = ("rules", "invitation", "calendar")
LAST_DATE = date.max - timedelta(days=2)  # on which an event still has room to end
BETWEEN_LANGUAGES = "\n\n* * *\n\n"


def text_of(which: str, party: Party, plan: Plan | None, also_in: str | None) -> str:
    """The text called `which`. Only the rules need a plan. Raises BadValue for a calendar event with no date."""

    def written(party: Party) -> str:
        own_plan = plan and replace(plan, party=party)
        if own_plan and which == "rules":
            return rules_text(game_words(own_plan))
        return invitation_text(party_words(party, own_plan))

    text = BETWEEN_LANGUAGES.join(map(written, filter(None, (party, party.in_second_language(also_in)))))
    if which != "calendar":
        return text
    if isinstance(party.date, str) or party.date > LAST_DATE:
        raise BadValue("calendar-needs-a-date", text=str(party.date))
    from printkit.words.calendar import calendar_text  # icalendar is slow to load

    return calendar_text(party_words(party, plan), party.date, text)

"""The sentences of one game, once its players are counted."""

from printkit.party.circles import Circle
from printkit.party.plan import Plan
from printkit.words.facts import game_facts
from printkit.words.formats import clock_text
from printkit.words.party_words import PartyWords
from printkit.words.phrasebook import Phrasebook


class GameWords(PartyWords):
    def __init__(self, plan: Plan, circle: Circle | None = None) -> None:
        """With no circle, they are for the whole party."""
        super().__init__(plan.party, plan.rules)
        self.plan, self.circle = plan, circle
        self.facts |= game_facts(plan, circle)
        self.values |= _values(plan, circle, self.book)

    def time(self, minutes: int) -> str:
        """So long after the start: on the clock, if the start is known."""
        return clock_text(self.plan.schedule.clock(minutes), self.book) or self.say(
            "steal/timing.minute", minutes=minutes
        )


def _values(plan: Plan, circle: Circle | None, book: Phrasebook) -> dict[str, object]:
    schedule, letters = plan.schedule, [each.letter for each in plan.circles]
    position = letters.index(circle.letter) if circle else 0
    return {
        "players": (circle or plan).players,
        "gifts": (circle or plan).gifts,
        "letter": circle.letter if circle else "",
        "previous_letter": letters[position - 1],
        "next_letter": letters[(position + 1) % len(letters)],
        "low": plan.forecast.low,
        "high": plan.forecast.high,
        "slot": schedule.slot_minutes,
        "needs": schedule.needs_minutes,
        "start_time": clock_text(schedule.start, book),
        "finish": clock_text(schedule.finish, book),
        "pile_only": clock_text(schedule.clock(schedule.pile_only_after or 0), book),
        "pile_only_after": schedule.pile_only_after,
        "finish_after": schedule.finish_after,
    }

"""The sentences of one game, once its players are counted."""

from typing import NamedTuple

from printkit.party.circles import Circle
from printkit.party.other_counts import other_counts
from printkit.party.plan import Plan
from printkit.party.schedule import Fit
from printkit.words.facts import facts_about, has
from printkit.words.formats import clock_text
from printkit.words.party_words import Clause, PartyWords
from printkit.words.phrasebook import Phrasebook


class Phase(NamedTuple):
    """A part of a game that has no pile-only, for its timing card."""

    name: str
    length: str
    start: str  # empty if that isn't known


class GameWords(PartyWords):
    def __init__(self, plan: Plan, circle: Circle | None = None) -> None:
        """The words for one circle or, with none, for the whole party."""
        super().__init__(plan.party, plan.rules)
        plan = plan.for_circle(circle) if circle else plan
        self.plan, self.circle = plan, circle
        self.facts |= _facts(plan, circle)
        self.values |= _values(plan, circle, self.book)

    def as_read_aloud(self, clauses: dict[str, Clause]) -> list[Clause]:
        """The numbered rules, from the clauses that apply, by name."""
        return list(clauses.values())

    def after_the_rules(self) -> list[str]:
        """Paragraphs that follow the rules, in plain text."""
        return []

    def phase(self, name: str, minutes: float, after_minutes: float) -> Phase:
        clock = clock_text(self.plan.schedule.clock(round(after_minutes)), self.book)
        return Phase(
            self.say(f"{self.family}/timing.phases.{name}"),
            self.say("timing.phase.about", minutes=max(1, round(minutes))),
            self.say("timing.phase.from", time=clock, after=self.after(round(after_minutes))) if clock else "",
        )

    def after(self, minutes: int) -> str:
        """To stand beside a time on the clock, for a party that starts late. It is empty if there is no clock."""
        return self.say("event.after", minutes=minutes) if self.plan.schedule.start else ""

    def other_counts(self) -> list[Clause]:
        """The estimate for a few players fewer and more, in this circle."""
        return [
            Clause(
                self.say("timing.counts.players", count=count),
                self.say("timing.counts.minutes", low=forecast.low, high=forecast.high),
            )
            for count, forecast in other_counts(self.plan, self.circle or self.plan.circles[0]).items()
        ]

    def time(self, minutes: int) -> str:
        """The time on the clock so many minutes after the start, or just those minutes if the start isn't known."""
        return clock_text(self.plan.schedule.clock(minutes), self.book) or self.say("event.minute", minutes=minutes)


def _facts(plan: Plan, circle: Circle | None) -> dict[str, bool]:
    """Some of these replace the party's own, since the schedule settles them better."""
    schedule = plan.schedule
    return facts_about({"fit": schedule.fit}) | has(
        blank_names=len(plan.party.named) < plan.players,
        circles=plan.is_split,
        two_circles=len(plan.circles) == 2,
        letter=circle and circle.letter,
        cut_short=schedule.is_cut_short,
        capped_forecast=plan.forecast.capped,
        overrun=schedule.fit in (Fit.CUT_SHORT, Fit.MAY_RUN_OVER, Fit.HOPELESS),
        whole_party=schedule.fit is Fit.WHOLE_PARTY,
        clock=schedule.start,
        finish_after=schedule.finish_after,
        finish=schedule.finish,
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
        "finish_after": schedule.finish_after,
    }

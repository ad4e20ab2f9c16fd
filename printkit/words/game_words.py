"""The sentences of one game, once its players are counted."""

from collections.abc import Mapping
from typing import NamedTuple

from printkit.party.circles import Circle
from printkit.party.other_counts import forecasts_for_other_counts
from printkit.party.plan import Plan
from printkit.party.schedule import Fit
from printkit.words.facts import facts_about, presence_facts
from printkit.words.party_words import Clause, PartyWords
from printkit.words.phrasebook import Phrasebook
from printkit.words.value_text import clock_text


class Phase(NamedTuple):
    """One part of a game, such as the deal, as the timing card words it. Games with a "pile only" call have none."""

    name: str
    length: str
    start: str  # This is empty if the start isn't known.


class GameWords(PartyWords):
    """Words the sentences of a planned game, which may mention its players, circles and times."""

    def __init__(self, plan: Plan, circle: Circle | None = None) -> None:
        """Work out the facts and values for one circle, or for the whole party if `circle` is None."""
        super().__init__(plan.party, plan.rules)
        plan = plan.for_circle(circle) if circle else plan
        self.plan, self.circle = plan, circle
        self.facts |= _facts(plan, circle)
        self.values |= _values(plan, circle, self.book)

    def as_read_aloud(self, clauses: dict[str, Clause]) -> list[Clause]:
        """Return the numbered rules, given the clauses that apply by name. A family may override this to merge some."""
        return list(clauses.values())

    def after_the_rules(self) -> list[str]:
        """Return any paragraphs that follow the rules when they are sent as plain text. By default there are none."""
        return []

    def phases_in_turn(self, lengths: Mapping[str, float]) -> list[Phase]:
        """Word phases that follow one another, given each one's name and minutes.

        One that takes any time is printed as a minute at least, so the next starts at least a minute later.
        """
        phases, elapsed, start = [], 0.0, 0
        for name, minutes in lengths.items():
            phases.append(self._phase(name, minutes, start))
            elapsed += minutes
            start = max(round(elapsed), start + 1 if minutes else start)
        return phases

    def _phase(self, name: str, minutes: float, after_minutes: int) -> Phase:
        """Word the phase with this name, which lasts `minutes` and begins `after_minutes` into the game."""
        clock = clock_text(self.plan.schedule.clock(after_minutes), self.book)
        return Phase(
            self.say(f"{self.family}/timing.phases.{name}"),
            self.say("timing.phase.about", minutes=max(1, round(minutes))),
            self.say("timing.phase.from", time=clock, after=self.after(after_minutes)) if clock else "",
        )

    def after(self, minutes: int) -> str:
        """Return words such as "after 10 minutes" to print beside a clock time, for a party that starts late.

        Return "" if the start isn't known, since the kit then gives no clock times.
        """
        return self.say("event.after", minutes=minutes) if self.plan.schedule.start else ""

    def other_counts(self) -> list[Clause]:
        """Return a line each for the estimate with a few players fewer and a few more in this circle."""
        return [
            Clause(
                self.say("timing.counts.players", count=count),
                self.say("timing.counts.minutes", low=forecast.low, high=forecast.high),
            )
            for count, forecast in forecasts_for_other_counts(self.plan, self.circle or self.plan.circles[0]).items()
        ]

    def time(self, minutes: int) -> str:
        """Return the time of day so many minutes after the start, or words for that minute if the start isn't known."""
        return clock_text(self.plan.schedule.clock(minutes), self.book) or self.say("event.minute", minutes=minutes)


def _facts(plan: Plan, circle: Circle | None) -> dict[str, bool]:
    """Return the facts about the circles and the schedule. Some replace the party's own, which the schedule refines."""
    schedule, forecast = plan.schedule, plan.forecast
    return facts_about({"fit": schedule.fit}) | presence_facts(
        blank_names=len(plan.party.named_players) < plan.players,
        circles=plan.is_split,
        two_circles=len(plan.circles) == 2,
        letter=circle and circle.letter,
        cut_short=schedule.is_cut_short,
        capped_forecast=forecast is not None and forecast.capped,
        overrun=schedule.fit in (Fit.CUT_SHORT, Fit.MAY_RUN_OVER, Fit.HOPELESS),
        whole_party=schedule.fit is Fit.WHOLE_PARTY,
        clock=schedule.start,
        finish_after=schedule.finish_after,
        finish=schedule.finish,
    )


def _values(plan: Plan, circle: Circle | None, book: Phrasebook) -> dict[str, object]:
    """Return the head counts, circle letters and times for the templates' blanks."""
    schedule, letters = plan.schedule, [other.letter for other in plan.circles]
    position = letters.index(circle.letter) if circle else 0
    return {
        "players": (circle or plan).players,
        "gifts": (circle or plan).gifts,
        "letter": circle.letter if circle else "",
        "previous_letter": letters[position - 1],
        "next_letter": letters[(position + 1) % len(letters)],
        "low": plan.forecast.low if plan.forecast else None,
        "high": plan.forecast.high if plan.forecast else None,
        "slot": schedule.slot_minutes,
        "needs": schedule.needs_minutes,
        "start_time": clock_text(schedule.start, book),
        "finish": clock_text(schedule.finish, book),
        "finish_after": schedule.finish_after,
    }

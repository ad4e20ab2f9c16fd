"""Everything that the words and the pieces need to know about a party."""

from dataclasses import dataclass, replace
from typing import Self

from printkit.game.families import AnyGame, AnyRules
from printkit.game.forecast import Forecast
from printkit.party.circles import Circle
from printkit.party.model import Party
from printkit.party.player import Player
from printkit.party.schedule import Fit, Schedule
from printkit.party.suggestions import Suggestion
from printkit.problems import Problem


@dataclass(frozen=True)
class Plan:
    """A party that has passed its checks, with its forecast. `printkit.plan` makes one.

    >>> import printkit
    >>> party = printkit.plan(players=23, minutes=45, budget="$20")
    >>> party.gifts, party.rules.freeze, party.forecast.minutes > party.schedule.slot_minutes
    (23, 3, True)
    >>> {"circles": 2} in [suggestion.changes for suggestion in party.suggestions]
    True
    """

    party: Party
    game: AnyGame
    circles: tuple[Circle, ...]
    schedule: Schedule
    suggestions: tuple[Suggestion, ...] = ()
    problems: tuple[Problem, ...] = ()
    lineup: tuple[int, ...] = ()  # places in `names`, so that it holds however the paper has to spell them

    @property
    def family(self) -> str:
        return self.party.setup.family.name

    @property
    def rules(self) -> AnyRules:
        return self.game.rules

    @property
    def forecast(self) -> Forecast:
        return self.game.forecast

    @property
    def players(self) -> int:
        return self.party.players

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.in_english for player in self.party.named)

    @property
    def gifts(self) -> int:
        return self.players * self.rules.gifts_each

    @property
    def order_of_play(self) -> tuple[tuple[str, ...], ...]:
        """The names in each circle, where the kit prints the order. Players with no name come after them."""
        circles = self.circles if self.rules.prints_order else ()
        return tuple(tuple(player.in_english for player in self.named_in(circle)) for circle in circles)

    def named_in(self, circle: Circle) -> tuple[Player, ...]:
        """The named players of one circle, in the order of play."""
        places = self.lineup[self.circles.index(circle) :: len(self.circles)]
        return tuple(self.party.named[place] for place in places)

    @property
    def is_split(self) -> bool:
        return len(self.circles) > 1

    def for_circle(self, circle: Circle) -> Self:
        """Return the plan as one circle's sheets tell it: with its own forecast, and the whole party's clock times."""
        game = self.game.for_circle(circle.players)
        if game is self.game:
            return self
        return replace(self, game=game, schedule=replace(self.schedule, fit=self._fit_of(game, circle)))

    def _fit_of(self, game: AnyGame, circle: Circle) -> Fit:
        """Return how a smaller circle's game stands to the slot, which it may fit though the largest doesn't."""
        schedule, forecast = self.schedule, game.forecast
        slot = schedule.slot_minutes
        if not slot or schedule.fit in (Fit.FITS, Fit.WHOLE_PARTY):
            return schedule.fit
        if forecast.fits(slot):
            own_pile_only = game.cutoff([circle.players], slot).after_minutes or 0
            is_stopped_early = (schedule.announced_pile_only or slot) < own_pile_only
            return schedule.fit if is_stopped_early else Fit.FITS
        slot_reaches_range = forecast.low is not None and forecast.low <= slot
        return Fit.MAY_RUN_OVER if schedule.fit is Fit.HOPELESS and slot_reaches_range else schedule.fit

"""Everything that the words and the pieces need to know about a party."""

from dataclasses import dataclass, replace
from typing import Self

from printkit.game.family import FamilyRules
from printkit.game.forecast import Forecast
from printkit.game.planning import GamePlan, TimedGamePlan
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
    game: GamePlan
    circles: tuple[Circle, ...]
    schedule: Schedule
    suggestions: tuple[Suggestion, ...] = ()
    problems: tuple[Problem, ...] = ()
    # The order of play, as indexes into `names`. Indexes stay right even if the paper has to spell a name differently.
    lineup: tuple[int, ...] = ()
    remote_owners: tuple[int, ...] = ()  # Who has each remote gift, in the order of their labels. See remote.py.

    @property
    def family(self) -> str:
        """The name of the kind of game, such as "dice"."""
        return self.party.setup.family.name

    @property
    def rules(self) -> FamilyRules:
        """The rules that will be played, with an attribute for each rule of the family."""
        return self.game.rules

    @property
    def forecast(self) -> Forecast | None:
        """How long the game is likely to take, or None in a family that has no forecast."""
        return self.game.forecast if isinstance(self.game, TimedGamePlan) else None

    @property
    def players(self) -> int:
        """The head count of the whole party."""
        return self.party.players

    @property
    def names(self) -> tuple[str, ...]:
        """The names of the players who have one. A plus-one is "Ana’s guest" in every language."""
        return tuple(player.in_english for player in self.party.named_players)

    @property
    def gifts(self) -> int:
        """The number of gifts in the whole party."""
        return self.players * self.rules.gifts_each

    @property
    def order_of_play(self) -> tuple[tuple[str, ...], ...]:
        """Each circle's names in the order of play, or () if the kit prints no order. Nameless players go last."""
        circles = self.circles if self.rules.prints_order else ()
        return tuple(tuple(player.in_english for player in self.named_in(circle)) for circle in circles)

    def named_in(self, circle: Circle) -> tuple[Player, ...]:
        """Return the named players of one circle, in the order of play."""
        # The lineup is dealt to the circles in turn, like cards.
        indexes = self.lineup[self.circles.index(circle) :: len(self.circles)]
        return tuple(self.party.named_players[index] for index in indexes)

    @property
    def is_split(self) -> bool:
        """Whether the party plays in more than one circle."""
        return len(self.circles) > 1

    def for_circle(self, circle: Circle) -> Self:
        """Return the plan for one circle's sheets, with that circle's forecast and the whole party's clock times."""
        game = self.game.for_circle(circle.players)
        if game is self.game:
            return self
        if not isinstance(game, TimedGamePlan):
            return replace(self, game=game)
        return replace(self, game=game, schedule=replace(self.schedule, fit=self._fit_of(game, circle)))

    def _fit_of(self, game: TimedGamePlan, circle: Circle) -> Fit:
        """Return how well one circle's game fits the slot. A smaller circle may fit though the largest doesn't."""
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

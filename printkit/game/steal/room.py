"""The players whom the forecast imagines: what they like, and the move that each would make."""

from collections.abc import Callable, Iterable
from itertools import filterfalse
from random import Random

from printkit.game.steal.engine import ENDING, KEEP, OPEN, Game, Move, steal
from printkit.kinds import DIE_FACES

WORTH_STEALING = 0.5
FRESH_MARKS, FADE = 2, 0.15  # each mark beyond so many takes that much off a gift's appeal


def _faded(appeal: float, marks: int) -> float:
    return appeal - FADE * (marks - FRESH_MARKS) if marks > FRESH_MARKS else appeal


class Room:
    def __init__(self, game: Game, random: Random) -> None:
        self.game, self.state = game, game.state
        self.draw = random.random
        self.opens_first = game.rules.opens_then_swaps
        self.odds = len(game.rules.dice) / DIE_FACES if game.rules.dice else 1
        self.given_up_on: set[int] = set()  # gifts that the engine says are out of play
        self.shared_appeal: list[float] = []
        self.tastes: dict[int, list[float]] = {}  # by seat and then by gift, each drawn when it is first needed

    def choose(self) -> Move:
        game = self.game
        if self.state.phase is ENDING:
            return self._choose_at_ending()
        # Rolling before looking comes to the same, and spares the draws for most looks.
        if not (game.mover_may_steal() and self._wins_roll()):
            return OPEN
        tastes = self._tastes(len(self.state.holders) + self.opens_first)
        to_beat = tastes[-1] if self.opens_first else WORTH_STEALING
        gifts = filterfalse(self.given_up_on.__contains__, range(len(self.state.holders)))
        gift = self._favourite(gifts, tastes, to_beat, self._may_steal)
        return OPEN if gift is None else steal(gift)

    def _choose_at_ending(self) -> Move:
        game, marks = self.game, self.state.times_stolen
        if not (game.rules.ends_in_swaps or self._wins_roll()):
            return KEEP
        tastes = self._tastes(game.gifts)
        appeal, worst = min((_faded(tastes[gift], marks[gift]), gift) for gift in game.movers_gifts())
        gift = self._favourite(range(game.gifts), tastes, appeal, game.is_in_reach_at_ending)
        return KEEP if gift is None else game.exchange(gift, worst)

    def _favourite(
        self, gifts: Iterable[int], tastes: list[float], to_beat: float, may_take: Callable[[int], bool]
    ) -> int | None:
        """The most appealing of these gifts that the engine allows, if any beats `to_beat`."""
        favourite, marks = None, self.state.times_stolen
        for gift in gifts:
            # Fading only lowers an appeal, so most gifts are passed over at the first test.
            if tastes[gift] > to_beat and (appeal := _faded(tastes[gift], marks[gift])) > to_beat and may_take(gift):
                favourite, to_beat = gift, appeal
        return favourite

    def _may_steal(self, gift: int) -> bool:
        if self.game.is_in_reach(gift):
            return True
        if self.game.is_out_of_play(gift):
            self.given_up_on.add(gift)
        return False

    def _tastes(self, in_view: int) -> list[float]:
        """How much the mover likes each of the first `in_view` gifts, before any fading."""
        shared, draw = self.shared_appeal, self.draw
        while len(shared) < in_view:
            shared.append(draw())
        tastes = self.tastes.setdefault(self.state.mover, [])
        if len(tastes) < in_view:
            tastes += [(appeal + draw()) / 2 for appeal in shared[len(tastes) : in_view]]
        return tastes

    def _wins_roll(self) -> bool:
        return self.odds == 1 or self.draw() < self.odds

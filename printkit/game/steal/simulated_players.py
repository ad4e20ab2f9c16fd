"""The simulated players of the forecast: how much they like each gift, and which move they make."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable
from random import Random

from printkit.game.steal.engine import ENDING, KEEP, OPEN, Game, Move, steal
from printkit.kinds import DIE_FACES

# A gift's appeal to a player runs from 0 to 1.
APPEAL_OF_THE_PILE = 0.5  # what a gift must beat to be worth stealing
STEALS_BEFORE_FADING = 2
APPEAL_LOST_PER_STEAL = 0.15


def _faded_appeal(appeal: float, times_stolen: int) -> float:
    """Return a gift's appeal, reduced for each steal after the first two, since players tire of it."""
    if times_stolen > STEALS_BEFORE_FADING:
        return appeal - APPEAL_LOST_PER_STEAL * (times_stolen - STEALS_BEFORE_FADING)
    return appeal


class SimulatedPlayers:
    """Simulated players who choose the moves of one game, by random tastes for its gifts."""

    def __init__(self, game: Game, random: Random) -> None:
        self.game, self.state = game, game.state
        self.draw = random.random
        self.opens_first = game.rules.opens_then_swaps
        self.chance_to_steal = len(game.rules.dice) / DIE_FACES if game.rules.dice else 1
        self.in_play = list(range(game.gifts))  # sorted, and without gifts that are known to be out of play
        self.shared_appeal: list[float] = []  # by gift: the part of its appeal that all players agree on
        self.tastes: dict[int, list[float]] = defaultdict(list)  # by seat and then by gift, drawn when first needed

    def choose(self) -> Move:
        """Return the current player's move: steal their favourite gift if it is good enough, or else open one."""
        game = self.game
        if self.state.phase is ENDING:
            return self._choose_at_ending()
        # Rolling before comparing the gifts gives the same odds, and a failed roll then saves the comparison.
        if not (game.mover_may_steal() and self._wins_roll()):
            return OPEN
        opened = len(self.state.holders)
        if self.opens_first:  # The player has seen the round's new gift, and compares the others with it.
            tastes = self._tastes(opened + 1)
            to_beat = tastes[-1]
        else:
            tastes = self._tastes(opened)
            to_beat = APPEAL_OF_THE_PILE
        gifts = self.in_play[: bisect_left(self.in_play, opened)]
        gift = self._favourite(gifts, tastes, to_beat, self._may_steal)
        return OPEN if gift is None else steal(gift)

    def _choose_at_ending(self) -> Move:
        """Return the current player's move in the ending: exchange their worst gift for a better one, or keep it."""
        game, times_stolen = self.game, self.state.times_stolen
        if not (game.rules.ends_in_swaps or self._wins_roll()):
            return KEEP
        tastes = self._tastes(game.gifts)
        appeal, worst = min((_faded_appeal(tastes[gift], times_stolen[gift]), gift) for gift in game.movers_gifts())
        gift = self._favourite(range(game.gifts), tastes, appeal, game.is_in_reach_at_ending)
        return KEEP if gift is None else game.exchange(gift, worst)

    def _favourite(
        self, gifts: Iterable[int], tastes: list[float], to_beat: float, may_take: Callable[[int], bool]
    ) -> int | None:
        """Return the most appealing of the `gifts` that `may_take` allows, or None if none has more than `to_beat`.

        `tastes` has the current player's appeal for each gift.
        """
        favourite, times_stolen = None, self.state.times_stolen
        for gift in gifts:
            # Fading only lowers an appeal, so most gifts can be skipped without computing it.
            if tastes[gift] > to_beat:
                appeal = _faded_appeal(tastes[gift], times_stolen[gift])
                if appeal > to_beat and may_take(gift):
                    favourite, to_beat = gift, appeal
        return favourite

    def _may_steal(self, gift: int) -> bool:
        """Return True if the current player may steal this gift. Drop it from `in_play` if nobody ever can again."""
        if self.game.is_in_reach(gift):
            return True
        if self.game.is_out_of_play(gift):
            self.in_play.remove(gift)
        return False

    def _tastes(self, in_view: int) -> list[float]:
        """Return how much the current player likes each of the first `in_view` gifts, from 0 to 1, before fading.

        Each value is drawn at random when it is first needed, and then remembered.
        """
        shared, draw = self.shared_appeal, self.draw
        while len(shared) < in_view:
            shared.append(draw())
        tastes = self.tastes[self.state.mover]
        for appeal in shared[len(tastes) : in_view]:
            tastes.append((appeal + draw()) / 2)
        return tastes

    def _wins_roll(self) -> bool:
        """Roll the die for the right to steal, and return True on success. Always True in a game with no die."""
        return self.chance_to_steal == 1 or self.draw() < self.chance_to_steal

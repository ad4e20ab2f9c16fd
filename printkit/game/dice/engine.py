"""Simulates one circle's dice game and times its three parts: the deal, the play and the unwrapping."""

from collections.abc import Callable
from math import ceil, inf, log

from printkit.game.dice.ring import Ring
from printkit.game.dice.rules import ALL_AT_ONCE, UNWRAPPING, Action, Deal, Rules, Until, Unwrap
from printkit.game.forecast import CAP_MINUTES, Pace

START_SECONDS, END_SECONDS = 180, 60
THROW_SECONDS = 4
MOVE_SECONDS = 10  # to take from the pile, or for an action that moves a gift
UNWRAP_SECONDS = 45  # for an action that unwraps one gift, with everyone watching
DARE_SECONDS = 20  # for a dare, even if the face's action can't be done
TOGETHER_SECONDS = 20  # for each gift, when everyone unwraps
# "Work" measures the computing that a simulation has taken. One unit is the cost of passing one gift to a neighbour.
ACTION_WORK = 10
MOST_WORK = 100_000  # after this much, a game that is sure to pass the forecast's cap is abandoned


class DiceGame:
    """One simulated dice game. Call `play_to_the_end`, and then read its minutes, its throws and who has no gift."""

    def __init__(self, rules: Rules, players: int, pace: Pace, random: Callable[[], float]) -> None:
        self.rules, self.players, self.factor, self.random = rules, players, pace.factor, random
        self.ring = Ring(players, rules.gifts_each, random)
        self.throws = self.work = 0
        self.deal_seconds = self.play_seconds = self.unwrap_seconds = 0.0
        self.is_abandoned = False  # whether the simulation stopped early, as the game is sure to pass the cap
        self._throws_in_play = 0

    @property
    def minutes(self) -> float:
        """The length of the game so far, including the fixed times for starting and finishing."""
        parts = self.deal_seconds + self.play_seconds + self.unwrap_seconds
        return ((START_SECONDS + END_SECONDS) * self.factor + parts) / 60

    @property
    def empty_handed(self) -> int:
        """The number of players who hold no gift."""
        return self.ring.hands.count([])

    def play_to_the_end(self) -> None:
        """Simulate the whole game, adding up the seconds that each part takes."""
        rules = self.rules
        self.deal()
        if rules.unwrap is Unwrap.FIRST:
            self._unwrap_together()
        earliest, latest = rules.alarm_range
        seconds = throws = inf
        if rules.until is Until.ALARM:
            seconds = earliest + (latest - earliest) * self.random()
        elif rules.until is Until.LAPS:
            throws = rules.laps * self.players
        if rules.unwrap is Unwrap.HALFWAY:
            self._play(seconds / 2, throws / 2)
            self._unwrap_together()
        self._play(seconds, throws)
        if rules.until is Until.ALARM:
            self.play_seconds = seconds  # A throw that had begun is finished, but adds no time.
        if rules.even_out:
            self.ring.even_out()
        self._unwrap_together()

    def deal(self) -> None:
        """Hand out the whole pile to the players, in the way that the rules say, and record how long that takes."""
        rules, ring = self.rules, self.ring
        gifts = len(ring.pile)
        self.work += gifts * ACTION_WORK // 2
        if rules.deal is Deal.THROW:
            self._throw_for_gifts()
            seconds = (self.throws * THROW_SECONDS + gifts * MOVE_SECONDS) / rules.cups_in_deal(self.players)
        else:
            for count in range(gifts):
                ring.take_from_pile(count % self.players)
            seconds = gifts * MOVE_SECONDS if rules.deal is Deal.PICK else 0
        self.deal_seconds = seconds * self.factor

    def _throw_for_gifts(self) -> None:
        """Deal the pile by dice: players throw in turn, and take a gift on a winning throw.

        In a fair deal, a player who has their share stops throwing.
        """
        rules, ring = self.rules, self.ring
        throwers = list(range(self.players))
        turn = 0  # an index into `throwers`
        while ring.pile:
            misses = self._misses_before_one_of(len(rules.deal_on))
            self.throws += misses + 1
            turn = (turn + misses) % len(throwers)
            ring.take_from_pile(throwers[turn])
            if rules.fair_deal and len(ring.hands[throwers[turn]]) == rules.gifts_each:
                del throwers[turn]
            else:
                turn += 1

    def _play(self, until_seconds: float, until_throws: float) -> None:
        """Throw in turn and do the chart's actions, until the play so far reaches either limit. A limit may be `inf`.

        A game that ends when every gift is unwrapped also stops then.
        """
        rules, ring, players = self.rules, self.ring, self.players
        effects = zip(rules.chart, rules.dares, strict=True)
        live_faces = [(action, dare) for action, dare in effects if action is not Action.NOTHING or dare]
        time_scale = self.factor / rules.cups_in_play(players)  # Several dice go round at once, which saves time.
        ends_when_open = rules.until is Until.ALL_OPEN
        while True:
            throws_in_time_left = (until_seconds - self.play_seconds) / (THROW_SECONDS * time_scale)
            throws_left = min(until_throws - self._throws_in_play, throws_in_time_left)
            misses = self._misses_before_one_of(len(live_faces))
            throws = misses + 1 if misses < throws_left else max(0, ceil(throws_left))
            self._throws_in_play += throws
            self.throws += throws
            self.play_seconds += throws * THROW_SECONDS * time_scale
            if misses >= throws_left:
                return
            action, dare = live_faces[int(self.random() * len(live_faces))]
            seat = (self._throws_in_play - 1) % players
            self.work += ACTION_WORK + (players if action in ALL_AT_ONCE else 0)
            if dare:
                self.play_seconds += DARE_SECONDS * time_scale
            if action is not Action.NOTHING and ring.act(seat, action):
                self.play_seconds += (UNWRAP_SECONDS if action in UNWRAPPING else MOVE_SECONDS) * time_scale
            if ends_when_open and not ring.wrapped:
                return
            if self.work > MOST_WORK and self._is_sure_to_pass_the_cap():
                self.is_abandoned = True
                return

    def _misses_before_one_of(self, faces: int) -> int:
        """Return a random number of failed throws before the first success, if `faces` of the outcomes succeed.

        One draw from the geometric distribution is much faster than simulating each throw.
        """
        chance_of_miss = 1 - faces / self.rules.outcomes
        return int(log(1 - self.random()) / log(chance_of_miss)) if chance_of_miss else 0

    def _is_sure_to_pass_the_cap(self) -> bool:
        """Return True if the time so far, plus unwrapping the remaining gifts, reaches the forecast's longest time."""
        return self.minutes + len(self.ring.wrapped) * TOGETHER_SECONDS * self.factor / 60 >= CAP_MINUTES

    def _unwrap_together(self) -> None:
        """Unwrap every gift that is still wrapped, and add the time that this takes."""
        self.unwrap_seconds += self.ring.unwrap_all() * TOGETHER_SECONDS * self.factor

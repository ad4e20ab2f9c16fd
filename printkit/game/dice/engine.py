"""Plays one circle's dice game and times it: the deal, play and the unwrapping. docs/dice.md has the assumptions."""

from collections.abc import Callable
from math import ceil, inf, log

from printkit.game.dice.ring import Ring
from printkit.game.dice.rules import ALL_AT_ONCE, UNWRAPPING, Action, Deal, Rules, Until, Unwrap
from printkit.game.forecast import CAP_MINUTES, Pace

START_SECONDS, END_SECONDS = 180, 60
THROW_SECONDS = 4
MOVE_SECONDS = 10  # to take from the pile, or for an action that moves a gift
UNWRAP_SECONDS = 45  # for an action, with everyone watching
TOGETHER_SECONDS = 20  # for each gift, when everyone unwraps
# The work of simulating, in gifts passed to a neighbour. Any action costs about as much as passing so many.
ACTION_WORK, MOST_WORK = 10, 100_000


class DiceGame:
    def __init__(self, rules: Rules, players: int, pace: Pace, random: Callable[[], float]) -> None:
        self.rules, self.players, self.factor, self.random = rules, players, pace.factor, random
        self.ring = Ring(players, rules.gifts_each, random)
        self.throws = self.work = 0
        self.deal_seconds = self.play_seconds = self.unwrap_seconds = 0.0
        self.is_abandoned = False  # it is sure to pass four hours, and was too long to play out
        self._throws_in_play = 0

    @property
    def minutes(self) -> float:
        parts = self.deal_seconds + self.play_seconds + self.unwrap_seconds
        return ((START_SECONDS + END_SECONDS) * self.factor + parts) / 60

    @property
    def empty_handed(self) -> int:
        return self.ring.hands.count([])

    def play_to_the_end(self) -> None:
        rules = self.rules
        self.deal()
        if rules.unwrap is Unwrap.FIRST:
            self._unwrap_together()
        earliest, latest = rules.alarm_range
        seconds = earliest + (latest - earliest) * self.random() if rules.until is Until.ALARM else inf
        throws = rules.laps * self.players if rules.until is Until.LAPS else inf
        if rules.unwrap is Unwrap.HALFWAY:
            self._play(seconds / 2, throws / 2)
            self._unwrap_together()
        self._play(seconds, throws)
        if rules.until is Until.ALARM:
            self.play_seconds = seconds  # a throw that had begun is finished, but the game is not longer for it
        if rules.even_out:
            self.ring.even_out()
        self._unwrap_together()

    def deal(self) -> None:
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
        rules, ring, throwers, at = self.rules, self.ring, list(range(self.players)), 0
        while ring.pile:
            misses = self._misses_before_one_of(len(rules.deal_on))
            self.throws += misses + 1
            at = (at + misses) % len(throwers)
            ring.take_from_pile(throwers[at])
            if rules.fair_deal and len(ring.hands[throwers[at]]) == rules.gifts_each:
                del throwers[at]
            else:
                at += 1

    def _play(self, until_seconds: float, until_throws: float) -> None:
        """Throws until play has lasted so long or had so many throws, or nothing is wrapped if that ends it."""
        rules, ring, players = self.rules, self.ring, self.players
        actions = [action for action in rules.chart if action is not Action.NOTHING]
        second = self.factor / rules.cups_in_play(players)
        ends_when_open = rules.until is Until.ALL_OPEN
        while True:
            left = min(
                until_throws - self._throws_in_play, (until_seconds - self.play_seconds) / (THROW_SECONDS * second)
            )
            misses = self._misses_before_one_of(len(actions))
            throws = misses + 1 if misses < left else max(0, ceil(left))
            self._throws_in_play += throws
            self.throws += throws
            self.play_seconds += throws * THROW_SECONDS * second
            if misses >= left:
                return
            action, seat = actions[int(self.random() * len(actions))], (self._throws_in_play - 1) % players
            self.work += ACTION_WORK + (players if action in ALL_AT_ONCE else 0)
            if ring.act(seat, action):
                self.play_seconds += (UNWRAP_SECONDS if action in UNWRAPPING else MOVE_SECONDS) * second
            if ends_when_open and not ring.wrapped:
                return
            if self.work > MOST_WORK and self._is_sure_to_pass_the_cap():
                self.is_abandoned = True
                return

    def _misses_before_one_of(self, faces: int) -> int:
        """How many throws do nothing before one counts. They are drawn all at once, since most throws miss."""
        miss = 1 - faces / self.rules.outcomes
        return int(log(1 - self.random()) / log(miss)) if miss else 0

    def _is_sure_to_pass_the_cap(self) -> bool:
        return self.minutes + len(self.ring.wrapped) * TOGETHER_SECONDS * self.factor / 60 >= CAP_MINUTES

    def _unwrap_together(self) -> None:
        self.unwrap_seconds += self.ring.unwrap_all() * TOGETHER_SECONDS * self.factor

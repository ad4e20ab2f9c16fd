"""Tracks who holds which gift in a dice game, and does the actions of the chart.

Seats are numbered from 0, and the next seat is to a player's left.
"""

from collections.abc import Callable, Sequence

from printkit.game.dice.rules import Action

LEFT, RIGHT = 1, -1  # what to add to a seat to get its neighbour
PILE = -1  # the holder of a gift that has not been dealt


class Ring:
    """The players of a dice game, and their gifts.

    Wherever a player has a choice, `random` makes it, with equal chances. Each action returns whether it could be done.
    """

    def __init__(self, players: int, gifts_each: int, random: Callable[[], float]) -> None:
        self.players, self.gifts_each, self.random = players, gifts_each, random
        self.hands: list[list[int]] = [[] for _ in range(players)]  # by seat: the gifts held
        self.holders = [PILE] * (players * gifts_each)  # by gift: the seat that holds it
        self.pile = list(range(players * gifts_each))
        self.wrapped = dict.fromkeys(self.pile)  # A dict keeps its order, so random picks from it are repeatable.

    def take_from_pile(self, seat: int) -> None:
        """Move the next gift of the pile to this player."""
        gift = self.pile.pop()
        self.hands[seat].append(gift)
        self.holders[gift] = seat

    def act(self, seat: int, action: Action) -> bool:
        """Do an action of the chart for the player in this seat. Return False if it can't be done."""
        return _ACTIONS[action](self, seat)

    def unwrap_all(self) -> int:
        """Unwrap every gift, and return how many were still wrapped."""
        count, self.wrapped = len(self.wrapped), {}
        return count

    def even_out(self) -> None:
        """Move gifts from players who hold more than their share to those who hold fewer, until all are equal."""
        spare = [gift for hand in self.hands for gift in hand[self.gifts_each :]]
        for seat, hand in enumerate(self.hands):
            for _ in range(self.gifts_each - len(hand)):
                self._move(spare.pop(), seat)

    def steal(self, seat: int) -> bool:
        """Give this player a random gift of someone else's. Return False if nobody else has one."""
        gift = self._random_gift_not_held_by(seat)
        if gift is None:
            return False
        self._move(gift, seat)
        return True

    def give(self, seat: int) -> bool:
        """Give one of this player's gifts to a random other player. Return False if they have none."""
        other = (seat + 1 + int(self.random() * (self.players - 1))) % self.players
        if not self.hands[seat]:
            return False
        self._move(self._pick(self.hands[seat]), other)
        return True

    def swap(self, seat: int) -> bool:
        """Swap one of this player's gifts for a random gift of someone else's. Return False if either is lacking."""
        if not self.hands[seat]:
            return False
        theirs = self._random_gift_not_held_by(seat)
        if theirs is None:
            return False
        self._trade(self._pick(self.hands[seat]), theirs)
        return True

    def swap_with_neighbour(self, seat: int, side: int) -> bool:
        """Swap a gift between this player and their neighbour to the LEFT or RIGHT. Return False if either has none."""
        own, theirs = self.hands[seat], self.hands[(seat + side) % self.players]
        if not (own and theirs):
            return False
        self._trade(self._pick(own), self._pick(theirs))
        return True

    def make_others_swap(self, seat: int) -> bool:
        """Swap a gift between two random players other than this one. Return False if no two of them hold gifts."""
        first = self._random_gift_not_held_by(seat)
        if first is None:
            return False
        second = self._random_gift_not_held_by(seat, self.holders[first])
        if second is None:
            return False
        self._trade(first, second)
        return True

    def pass_all(self, side: int) -> bool:
        """Make everyone who has a gift pass one to their neighbour on the LEFT or RIGHT. Always return True."""
        hands, holders, random = self.hands, self.holders, self.random
        passed = [hand.pop(int(random() * len(hand))) for hand in hands if hand]
        for gift in passed:
            seat = (holders[gift] + side) % self.players
            holders[gift] = seat
            hands[seat].append(gift)
        return True

    def unwrap(self, seat: int, may_be_anothers: bool) -> bool:
        """Unwrap one of this player's gifts, and return False if there is none to unwrap.

        If `may_be_anothers` is true, a player with no wrapped gift unwraps someone else's.
        """
        gifts = [gift for gift in self.hands[seat] if gift in self.wrapped]
        if not gifts and may_be_anothers:
            gifts = list(self.wrapped)
        if gifts:
            del self.wrapped[self._pick(gifts)]
        return bool(gifts)

    def _pick(self, gifts: Sequence[int]) -> int:
        """Return one of these gifts at random."""
        return gifts[int(self.random() * len(gifts))]

    def _random_gift_not_held_by(self, *seats: int) -> int | None:
        """Return a random gift that none of these players holds, or None if they hold them all."""
        gifts = len(self.holders)
        if sum(len(self.hands[seat]) for seat in seats) == gifts:
            return None
        while True:
            gift = int(self.random() * gifts)
            if self.holders[gift] not in seats:
                return gift

    def _move(self, gift: int, seat: int) -> None:
        """Move a gift from its holder to the player in this seat."""
        self.hands[self.holders[gift]].remove(gift)
        self.hands[seat].append(gift)
        self.holders[gift] = seat

    def _trade(self, first: int, second: int) -> None:
        """Swap the holders of two gifts."""
        first_seat, second_seat = self.holders[first], self.holders[second]
        self._move(first, second_seat)
        self._move(second, first_seat)


_ACTIONS: dict[Action, Callable[[Ring, int], bool]] = {
    Action.NOTHING: lambda ring, seat: False,
    Action.STEAL: Ring.steal,
    Action.GIVE: Ring.give,
    Action.SWAP: Ring.swap,
    Action.SWAP_LEFT: lambda ring, seat: ring.swap_with_neighbour(seat, LEFT),
    Action.SWAP_RIGHT: lambda ring, seat: ring.swap_with_neighbour(seat, RIGHT),
    Action.OTHERS_SWAP: Ring.make_others_swap,
    Action.ALL_LEFT: lambda ring, seat: ring.pass_all(LEFT),
    Action.ALL_RIGHT: lambda ring, seat: ring.pass_all(RIGHT),
    Action.UNWRAP: lambda ring, seat: ring.unwrap(seat, may_be_anothers=False),
    Action.UNWRAP_ANY: lambda ring, seat: ring.unwrap(seat, may_be_anothers=True),
}

"""Who holds which gift, and what each action of the chart does to that. Seats count from 0, to the left."""

from collections.abc import Callable, Sequence

from printkit.game.dice.rules import Action

LEFT, RIGHT = 1, -1
PILE = -1


class Ring:
    """Wherever a player has a choice, `random` makes it, evenly among all that qualify."""

    def __init__(self, players: int, gifts_each: int, random: Callable[[], float]) -> None:
        self.players, self.gifts_each, self.random = players, gifts_each, random
        self.hands: list[list[int]] = [[] for _ in range(players)]
        self.holders = [PILE] * (players * gifts_each)
        self.pile = list(range(players * gifts_each))
        self.wrapped = dict.fromkeys(self.pile)  # in order, as a set isn't

    def take_from_pile(self, seat: int) -> None:
        gift = self.pile.pop()
        self.hands[seat].append(gift)
        self.holders[gift] = seat

    def act(self, seat: int, action: Action) -> bool:
        """Does the action for the player in that seat, or gives False if it can't be done."""
        return _ACTIONS[action](self, seat)

    def unwrap_all(self) -> int:
        """Gives how many were still wrapped."""
        count, self.wrapped = len(self.wrapped), {}
        return count

    def even_out(self) -> None:
        spare = [gift for hand in self.hands for gift in hand[self.gifts_each :]]
        for seat, hand in enumerate(self.hands):
            for _ in range(self.gifts_each - len(hand)):
                self._move(spare.pop(), seat)

    def steal(self, seat: int) -> bool:
        gift = self._gift_not_of(seat)
        return gift is not None and self._move(gift, seat)

    def give(self, seat: int) -> bool:
        other = (seat + 1 + int(self.random() * (self.players - 1))) % self.players
        return bool(self.hands[seat]) and self._move(self._one_of(self.hands[seat]), other)

    def swap(self, seat: int) -> bool:
        theirs = self._gift_not_of(seat) if self.hands[seat] else None
        return theirs is not None and self._trade(self._one_of(self.hands[seat]), theirs)

    def swap_with_neighbour(self, seat: int, side: int) -> bool:
        own, theirs = self.hands[seat], self.hands[(seat + side) % self.players]
        return bool(own and theirs) and self._trade(self._one_of(own), self._one_of(theirs))

    def make_others_swap(self, seat: int) -> bool:
        if (first := self._gift_not_of(seat)) is None:
            return False
        second = self._gift_not_of(seat, self.holders[first])
        return second is not None and self._trade(first, second)

    def pass_all(self, side: int) -> bool:
        hands, holders, random = self.hands, self.holders, self.random
        for gift in [hand.pop(int(random() * len(hand))) for hand in hands if hand]:
            holders[gift] = seat = (holders[gift] + side) % self.players
            hands[seat].append(gift)
        return True

    def unwrap(self, seat: int, may_be_anothers: bool) -> bool:
        gifts = [gift for gift in self.hands[seat] if gift in self.wrapped]
        if not gifts and may_be_anothers:
            gifts = list(self.wrapped)
        if gifts:
            del self.wrapped[self._one_of(gifts)]
        return bool(gifts)

    def _one_of(self, gifts: Sequence[int]) -> int:
        return gifts[int(self.random() * len(gifts))]

    def _gift_not_of(self, *seats: int) -> int | None:
        """A gift that none of these players holds, if there is one."""
        gifts = len(self.holders)
        if sum(len(self.hands[seat]) for seat in seats) == gifts:
            return None
        while self.holders[gift := int(self.random() * gifts)] in seats:
            pass
        return gift

    def _move(self, gift: int, seat: int) -> bool:
        self.hands[self.holders[gift]].remove(gift)
        self.hands[seat].append(gift)
        self.holders[gift] = seat
        return True

    def _trade(self, first: int, second: int) -> bool:
        first_seat, second_seat = self.holders[first], self.holders[second]
        return self._move(first, second_seat) and self._move(second, first_seat)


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

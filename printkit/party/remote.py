"""Who plays by video call, and the labels R1, R2 and so on that stand for their gifts.

A remote player keeps the gift that they bought until the game is over. Only the host knows whose each label is.
"""

from typing import NamedTuple

from printkit.party.circles import Circle
from printkit.party.plan import Plan


class RemoteGift(NamedTuple):
    """One line of a circle's key."""

    number: int  # on its label, from 1
    place: int  # its owner's in the circle's order of play, from 0


def label_text(number: int) -> str:
    """Return the label of the remote gift with this number, such as "R2". It is the same in every language."""
    return f"R{number}"


def remote_gifts(plan: Plan, circle: Circle) -> list[RemoteGift]:
    """Return the remote gifts of one circle, in the order of their labels. Each circle's labels start at R1."""
    turn_of_player = {index: turn for turn, index in enumerate(plan.lineup)}
    circle_index, gifts = plan.circles.index(circle), list[RemoteGift]()
    for index in plan.remote_owners:
        # Players with no name come after the lineup, and everyone is dealt to the circles in turn.
        place, dealt_to = divmod(turn_of_player.get(index, index), len(plan.circles))
        if dealt_to == circle_index:
            gifts.append(RemoteGift(len(gifts) + 1, place))
    return gifts


def labels_by_place(plan: Plan, circle: Circle) -> dict[int, tuple[int, ...]]:
    """Return the numbers on each remote player's labels, by their place in the circle's order of play, from 0."""
    labels: dict[int, tuple[int, ...]] = {}
    for number, place in remote_gifts(plan, circle):
        labels[place] = (*labels.get(place, ()), number)
    return labels


def remote_places(plan: Plan, circle: Circle) -> set[int]:
    """Return the places in a circle's order of play, from 0, of those who play remotely."""
    return set(labels_by_place(plan, circle))

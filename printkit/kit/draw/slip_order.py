"""Chooses which slips to print, and in what order."""

from printkit.kit.context import GameContext
from printkit.party.assignments import Assignment, Draw
from printkit.words.alphabetical import alphabetical_order


def pairs_to_print(context: GameContext, draw: Draw) -> list[Assignment]:
    """Return the assignments that get a slip: all, or only those that changed.

    They are in the alphabetical order of their givers, so a slip's place says nothing about its recipient.
    """
    players, alphabetical = context.party.named_players, alphabetical_order(context.words.book)
    pairs = draw.changed if context.printing.only_changed else draw.assignments
    return sorted(pairs, key=lambda pair: alphabetical(players[pair.giver]))

"""The card family: players sit in a ring with a gift each, and take turns to draw a card and do what it says."""

from printkit.game.cards.plan import CardsPlanner

__all__ = ["CardsPlanner"]

"""The draw family, or Secret Santa: each person gives to one other, and nobody else knows to whom."""

from printkit.game.draw.rules import DrawPlanner

__all__ = ["DrawPlanner"]

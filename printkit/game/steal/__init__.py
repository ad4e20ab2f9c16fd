"""The steal family: players take turns to open a wrapped gift or to steal an open one."""

from printkit.game.steal.plan import StealPlanner

__all__ = ["StealPlanner"]

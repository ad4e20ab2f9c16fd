"""Print a white elephant gift exchange kit. docs/python.md describes these names; all others are private."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["InvalidParty", "Invitation", "Plan", "Problem", "invitation", "picture", "plan", "render", "text"]
__version__ = "0.3.0"

if TYPE_CHECKING:
    from printkit.api import Invitation, invitation, picture, plan, render, text
    from printkit.party.plan import Plan
    from printkit.problems import InvalidParty, Problem
else:

    def __getattr__(name: str) -> object:
        """Loads a name when it is first used, so that the command can turn off the garbage collector before that."""
        if name == "game":
            return import_module("printkit.game")
        if name in __all__:
            return getattr(import_module("printkit.api"), name)
        raise AttributeError(f"module 'printkit' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

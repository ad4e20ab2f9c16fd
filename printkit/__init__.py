"""Print a white elephant gift exchange kit. docs/python.md describes these names; all others are private."""

from printkit.api import plan, render, text
from printkit.party.plan import Plan
from printkit.problems import InvalidParty, Problem

__all__ = ["InvalidParty", "Plan", "Problem", "plan", "render", "text"]
__version__ = "0.3.0"

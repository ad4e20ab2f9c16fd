"""Print a white elephant gift exchange kit. The manual describes the names in `__all__`; all others are private."""

import logging

from printkit.api import DrawUpdate, Invitation, draw_names, reveal_draw, update_draw, invitation, picture, plan, render, text
from printkit.party.plan import Plan
from printkit.problems import InvalidParty, Problem

__all__ = ["DrawUpdate", "draw_names", "reveal_draw", "update_draw", "InvalidParty", "Invitation", "Plan", "Problem", "invitation", "picture", "plan", "render", "text"]
__version__ = "0.3.0"

# The library prints nothing. Its warnings about faulty translations appear only where a program has set up logging.
logging.getLogger(__name__).addHandler(logging.NullHandler())

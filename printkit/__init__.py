"""Print a white elephant gift exchange kit. The manual describes the names in `__all__`; all others are private."""

import logging

from printkit.api import (
    DrawUpdate,
    Invitation,
    draw_names,
    invitation,
    picture,
    plan,
    render,
    reveal_draw,
    text,
    update_draw,
)
from printkit.party.plan import Plan
from printkit.problems import InvalidParty, Problem

__all__ = [
    "DrawUpdate",
    "InvalidParty",
    "Invitation",
    "Plan",
    "Problem",
    "draw_names",
    "invitation",
    "picture",
    "plan",
    "render",
    "reveal_draw",
    "text",
    "update_draw",
]
__version__ = "0.4.0"

# The library prints nothing. Its warnings about faulty translations appear only where a program has set up logging.
logging.getLogger(__name__).addHandler(logging.NullHandler())

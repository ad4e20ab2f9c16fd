"""The shapes that a draw's slips, folded or sealed, can have."""

from typing import NamedTuple


class SlipShape(NamedTuple):
    """A way to divide a sheet into slips, and the scale of the type that suits it."""

    columns: int
    rows: int
    scale: float

"""The colours that tell the kinds of card apart. Each kind also has a symbol, so nothing depends on colour."""

from typing import NamedTuple

from printkit.kit.styles import Style
from printkit.pdf.colour import WHITE, Colour, lighten
from printkit.words.cards.decks import Kind

WINDOW_DARKNESS = 0.036  # Nine windows cover a third of a sheet, which may have no more than 10% ink in all.


class SuitColours(NamedTuple):
    """The colours of one kind of card."""

    frame: Colour
    window: Colour | None  # behind the picture, or None if the style fills nothing
    highlight: Colour  # fills the emblem and the figure of whoever reads the card


def suit_colours(style: Style, kind: Kind) -> SuitColours:
    """Return the colours that a kind of card has in this style."""
    frame = {Kind.MOVE: style.accent, Kind.UNWRAP: style.trim}.get(kind, style.main)
    if not style.pale:
        return SuitColours(frame, None, WHITE)
    hue = {Kind.FIND: style.pale, Kind.MOVE: style.accent}.get(kind, style.trim)
    return SuitColours(frame, _faint(hue), lighten(style.trim))


def _faint(colour: Colour) -> Colour:
    """Return the colour mixed with so much white that its channels are WINDOW_DARKNESS from white, on average."""
    share = WINDOW_DARKNESS / max(1 - sum(colour) / 3, WINDOW_DARKNESS)
    red, green, blue = (round(1 - (1 - channel) * share, 3) for channel in colour)
    return red, green, blue

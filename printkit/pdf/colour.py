"""Colours, and whether text in one can be read on another."""

Colour = tuple[float, float, float]

WHITE: Colour = (1, 1, 1)
READABLE = 4.6  # WCAG asks for 4.5 to 1, and a viewer rounds
DARKER = 0.97


def from_hex(code: str) -> Colour:
    red, green, blue = (round(byte / 255, 3) for byte in bytes.fromhex(code.removeprefix("#")))
    return red, green, blue


def as_hex(colour: Colour) -> str:
    return "#" + bytes(round(channel * 255) for channel in colour).hex()


def paler(colour: Colour) -> Colour:
    """With two thirds of the ink."""
    red, green, blue = (round(1 - (1 - channel) * 2 / 3, 3) for channel in colour)
    return red, green, blue


def readable(colour: Colour, paper: Colour) -> Colour:
    """The same colour, darkened as far as text in it needs."""
    while (_luminance(paper) + 0.05) / (_luminance(colour) + 0.05) < READABLE and max(colour) > 0.1:
        red, green, blue = (round(channel * DARKER, 3) for channel in colour)
        colour = red, green, blue
    return colour


def _luminance(colour: Colour) -> float:
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

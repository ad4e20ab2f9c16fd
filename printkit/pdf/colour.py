"""RGB colours: converting them, and darkening them until text is readable."""

Colour = tuple[float, float, float]  # red, green and blue, each from 0 to 1

WHITE: Colour = (1, 1, 1)
MIN_CONTRAST = 4.6  # WCAG asks for 4.5 to 1, and a viewer rounds colours.
DARKENING_STEP = 0.97
NEARLY_BLACK = 0.1


def from_hex(code: str) -> Colour:
    """Parse a six-digit colour code, such as "#a4262c". The "#" is optional."""
    red, green, blue = (round(byte / 255, 3) for byte in bytes.fromhex(code.removeprefix("#")))
    return red, green, blue


def as_hex(colour: Colour) -> str:
    """Return the colour's six-digit code, such as "#a4262c"."""
    return "#" + bytes(round(channel * 255) for channel in colour).hex()


def lighten(colour: Colour) -> Colour:
    """Return the colour mixed with a third of white, so that it takes two thirds of the ink."""
    red, green, blue = (round(1 - (1 - channel) * 2 / 3, 3) for channel in colour)
    return red, green, blue


def darken_until_readable(colour: Colour, background: Colour) -> Colour:
    """Return the colour, darkened just enough for text in it to meet WCAG's contrast against the background."""
    while _contrast(background, colour) < MIN_CONTRAST and max(colour) > NEARLY_BLACK:
        red, green, blue = (round(channel * DARKENING_STEP, 3) for channel in colour)
        colour = red, green, blue
    return colour


def _contrast(lighter: Colour, darker: Colour) -> float:
    """Return WCAG's contrast ratio of two colours, which is 21 for white against black."""
    return (_luminance(lighter) + 0.05) / (_luminance(darker) + 0.05)


def _luminance(colour: Colour) -> float:
    """Return WCAG's relative luminance of a colour, from 0 for black to 1 for white."""
    red, green, blue = (
        channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4 for channel in colour
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

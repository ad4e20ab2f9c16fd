"""The players and gifts in the pictures of a game's moves. A player and an open gift stand on the line y = 43."""

from printkit.kit.shapes import Arch, Box, Circle, Ellipse, Lines, Pen, Polygon, Shape


def player(x: float, is_playing: bool = False) -> list[Shape]:
    """Return the body and the head of a figure centred on `x`. It is dark if it has the turn, and else pale."""
    pen = Pen("main", 1.3, "main" if is_playing else "pale")
    return [Arch(pen, (x - 11, 43), (x - 11, 19), (x + 11, 19), (x + 11, 43)), Circle(pen, x, 14, 7)]


def gift(x: float, bottom: float) -> list[Shape]:
    """Return the bow, the box and the ribbon of a wrapped gift that is centred on `x` and stands on `bottom`."""
    top = bottom - 13
    return [
        Ellipse(Pen("accent", 1.2), (x, top - 5), (x - 6.5, top)),
        Ellipse(Pen("accent", 1.2), (x, top - 5), (x + 6.5, top)),
        Box(Pen("main", 1.2, "pale"), x - 8, top, 16, 13),
        Box(Pen(fill="accent"), x - 1.5, top, 3, 13),
    ]


def open_gift(x: float) -> list[Shape]:
    """Return the box, the ribbon, the raised lid and the rays of an opened gift centred on `x`."""
    pen = Pen("main", 1.3, "pale")
    return [
        Box(pen, x - 13, 25, 26, 18),
        Box(Pen(fill="accent"), x - 2, 25, 4, 18),
        Polygon(pen, [(x + 15, 23), (x + 29, 1), (x + 34, 4), (x + 20, 26)]),
        Lines(
            Pen("accent", 1.6), [((x - 9, 19), (x - 15, 10)), ((x - 1, 18), (x - 1, 5)), ((x + 7, 19), (x + 12, 10))]
        ),
    ]

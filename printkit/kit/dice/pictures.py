"""The pictures of a die's faces and of the dice actions, for the printed chart and for the page.

This module draws them in a PDF, and web/builder/dice_art.py converts the same shapes to SVG.
In an action's picture, the filled figure is the thrower.
"""

from math import cos, pi, sin

from printkit.game.dice.rules import Action, Effect
from printkit.kit.figures import gift, open_gift, player
from printkit.kit.shapes import ROUND, Box, Circle, Lines, Pen, Polygon, Shape, draw_shapes
from printkit.kit.styles import Style
from printkit.pdf.blocks import Block, stamped
from printkit.pdf.document import Document

DIE_SIDE = 40
PICTURE_WIDTH, PICTURE_HEIGHT = 132, 46
# Each pip's place on a grid of three by three, counted along the rows.
PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
LEFT, RIGHT = -1, 1  # The page's left is also the thrower's left.
LEFT_SEAT_X, MIDDLE_X, RIGHT_SEAT_X = 13, 66, 119


def die(style: Style, face: int, side: float) -> Block:
    """Return a block that draws a die showing `face`, `side` points square."""
    return stamped(("die", face), side, lambda doc: draw_shapes(doc, style, die_shapes(face)), side / DIE_SIDE)


def action_picture(style: Style, action: Effect, height: float) -> Block:
    """Return a block that draws the picture of a dice action or of a dare, scaled to `height` points."""

    def paint(doc: Document) -> None:
        """Draw the action's shapes from the origin, with round line ends and corners."""
        doc.setLineJoin(ROUND)
        doc.setLineCap(ROUND)
        draw_shapes(doc, style, action_shapes(action))

    return stamped(action, height, paint, height / PICTURE_HEIGHT)


def die_shapes(face: int) -> list[Shape]:
    """Return the outline and the pips of a die that shows `face`, in a square of DIE_SIDE."""
    shapes: list[Shape] = [Box(Pen("main", 1.7, "white"), 1, 1, DIE_SIDE - 2, DIE_SIDE - 2, corner_radius=7)]
    radius = 4.6 if face == 1 else 3.5
    for pip in PIPS[face]:
        row, column = divmod(pip, 3)
        shapes.append(Circle(Pen(fill="main"), 10.5 + 9.5 * column, 10.5 + 9.5 * row, radius))
    return shapes


def action_shapes(action: Effect) -> list[Shape]:
    """Return the shapes of an action or a dare, in drawing order, in a box of PICTURE_WIDTH by PICTURE_HEIGHT."""
    thrower, other = player(LEFT_SEAT_X, is_playing=True), player(RIGHT_SEAT_X)
    match action:
        case Action.NOTHING:
            return [Lines(Pen("line", 2.4), [((52, 24), (80, 24))])]
        case Action.STEAL:
            return thrower + other + gift(MIDDLE_X, 26) + _arrow(100, 32, 36)
        case Action.GIVE:
            return thrower + other + gift(MIDDLE_X, 26) + _arrow(32, 100, 36)
        case Action.SWAP:
            return thrower + other + _crossing_gifts()
        case Action.OTHERS_SWAP:
            return player(LEFT_SEAT_X) + other + _crossing_gifts()
        case Action.SWAP_LEFT:
            return _swap_with_neighbour(LEFT)
        case Action.SWAP_RIGHT:
            return _swap_with_neighbour(RIGHT)
        case Action.ALL_LEFT:
            return _passing_gifts(LEFT)
        case Action.ALL_RIGHT:
            return _passing_gifts(RIGHT)
        case Action.UNWRAP:
            return player(32, is_playing=True) + open_gift(80)
        case Action.UNWRAP_ANY:
            return thrower + other + open_gift(MIDDLE_X)
        case "dare":
            stars = [_star(36, 16, 12), _star(16, 33, 7), _star(96, 16, 12), _star(116, 33, 7)]
            return player(MIDDLE_X, is_playing=True) + stars


def _star(x: float, y: float, radius: float) -> Shape:
    """Return a five-pointed star with its centre at `x`, `y`."""
    reaches = [radius, radius * 0.45] * 5
    corners = [(x + reach * sin(step * pi / 5), y - reach * cos(step * pi / 5)) for step, reach in enumerate(reaches)]
    return Polygon(Pen("accent", 1, "accent"), [(round(across, 1), round(down, 1)) for across, down in corners])


def _crossing_gifts() -> list[Shape]:
    """Return the shapes of two gifts with arrows that point opposite ways, to go between two players."""
    return gift(42, 21) + _arrow(56, 100, 15) + gift(90, 43) + _arrow(76, 32, 36)


def _swap_with_neighbour(direction: int) -> list[Shape]:
    """Return the shapes of the thrower between two players, with arrows to and from the one on the LEFT or RIGHT."""
    players = player(LEFT_SEAT_X) + player(MIDDLE_X, is_playing=True) + player(RIGHT_SEAT_X)
    near, far = MIDDLE_X + direction * 15, MIDDLE_X + direction * 38
    return players + _arrow(near, far, 17) + _arrow(far, near, 31)


def _passing_gifts(direction: int) -> list[Shape]:
    """Return the shapes of three gifts in a row, each with an arrow to the LEFT or RIGHT."""
    shapes: list[Shape] = []
    for x in (22, MIDDLE_X, 110):
        shapes += gift(x - direction * 10, 32)
        shapes += _arrow(x + direction * 3, x + direction * 21, 25)
    return shapes


def _arrow(start_x: float, tip_x: float, y: float) -> list[Shape]:
    """Return the shaft and the head of a horizontal arrow."""
    neck_x = tip_x + 7 if start_x > tip_x else tip_x - 7
    return [
        Lines(Pen("accent", 2.4), [((start_x, y), (neck_x, y))]),
        Polygon(Pen("accent", 1, "accent"), [(tip_x, y), (neck_x, y - 4.5), (neck_x, y + 4.5)]),
    ]

"""The pictures of a die's faces and of the dice actions, for the printed chart and for the page.

A picture is a list of shapes, measured down and across from its top left corner. This module draws them in a PDF, and
web/builder/dice_art.py converts the same shapes to SVG. In an action's picture, the filled figure is the thrower.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, assert_never

from printkit.game.dice.rules import Action
from printkit.kit.styles import Style
from printkit.pdf.blocks import Block, stamped
from printkit.pdf.colour import WHITE, Colour
from printkit.pdf.document import Document

DIE_SIDE = 40
PICTURE_WIDTH, PICTURE_HEIGHT = 132, 46
# Each pip's place on a grid of three by three, counted along the rows.
PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
LEFT, RIGHT = -1, 1  # The page's left is also the thrower's left.
LEFT_SEAT_X, MIDDLE_X, RIGHT_SEAT_X = 13, 66, 119
ROUND = 1  # PDF's code for round line caps and joins

ColourRole = Literal["main", "accent", "pale", "line", "white"]
Point = tuple[float, float]


class Pen(NamedTuple):
    """How a shape is painted: which of the style's colours outlines it and which fills it. None leaves that out."""

    stroke: ColourRole | None = None
    weight: float = 1
    fill: ColourRole | None = None


class Box(NamedTuple):
    """A rectangle, placed by its top left corner."""

    pen: Pen
    x: float
    y: float
    width: float
    height: float
    corner_radius: float = 0


class Circle(NamedTuple):
    """A circle, placed by its centre."""

    pen: Pen
    x: float
    y: float
    radius: float


class Ellipse(NamedTuple):
    """The ellipse that fills the rectangle between two opposite corners."""

    pen: Pen
    corner: Point
    opposite_corner: Point


class Lines(NamedTuple):
    """One or more straight strokes, each from a start to an end."""

    pen: Pen
    strokes: Sequence[tuple[Point, Point]]


class Polygon(NamedTuple):
    """A closed shape with straight sides."""

    pen: Pen
    corners: Sequence[Point]


class Arch(NamedTuple):
    """A cubic Bézier curve, closed by a straight line from its end back to its start."""

    pen: Pen
    start: Point
    first_control: Point
    second_control: Point
    end: Point


Shape = Box | Circle | Ellipse | Lines | Polygon | Arch


def die(style: Style, face: int, side: float) -> Block:
    """Return a block that draws a die showing `face`, `side` points square."""
    return stamped(("die", face), side, lambda doc: _draw_shapes(doc, style, die_shapes(face)), side / DIE_SIDE)


def action_picture(style: Style, action: Action, height: float) -> Block:
    """Return a block that draws the picture of a dice action, scaled to `height` points."""

    def paint(doc: Document) -> None:
        """Draw the action's shapes from the origin, with round line ends and corners."""
        doc.setLineJoin(ROUND)
        doc.setLineCap(ROUND)
        _draw_shapes(doc, style, action_shapes(action))

    return stamped(action, height, paint, height / PICTURE_HEIGHT)


def die_shapes(face: int) -> list[Shape]:
    """Return the outline and the pips of a die that shows `face`, in a square of DIE_SIDE."""
    shapes: list[Shape] = [Box(Pen("main", 1.7, "white"), 1, 1, DIE_SIDE - 2, DIE_SIDE - 2, corner_radius=7)]
    radius = 4.6 if face == 1 else 3.5
    for pip in PIPS[face]:
        row, column = divmod(pip, 3)
        shapes.append(Circle(Pen(fill="main"), 10.5 + 9.5 * column, 10.5 + 9.5 * row, radius))
    return shapes


def action_shapes(action: Action) -> list[Shape]:
    """Return the shapes that picture a dice action, in drawing order, in a box of PICTURE_WIDTH by PICTURE_HEIGHT."""
    thrower, other = _player(LEFT_SEAT_X, is_thrower=True), _player(RIGHT_SEAT_X)
    match action:
        case Action.NOTHING:
            return [Lines(Pen("line", 2.4), [((52, 24), (80, 24))])]
        case Action.STEAL:
            return thrower + other + _gift(MIDDLE_X, 26) + _arrow(100, 32, 36)
        case Action.GIVE:
            return thrower + other + _gift(MIDDLE_X, 26) + _arrow(32, 100, 36)
        case Action.SWAP:
            return thrower + other + _crossing_gifts()
        case Action.OTHERS_SWAP:
            return _player(LEFT_SEAT_X) + other + _crossing_gifts()
        case Action.SWAP_LEFT:
            return _swap_with_neighbour(LEFT)
        case Action.SWAP_RIGHT:
            return _swap_with_neighbour(RIGHT)
        case Action.ALL_LEFT:
            return _passing_gifts(LEFT)
        case Action.ALL_RIGHT:
            return _passing_gifts(RIGHT)
        case Action.UNWRAP:
            return _player(32, is_thrower=True) + _open_gift(80)
        case Action.UNWRAP_ANY:
            return thrower + other + _open_gift(MIDDLE_X)


def _crossing_gifts() -> list[Shape]:
    """Return the shapes of two gifts with arrows that point opposite ways, to go between two players."""
    return _gift(42, 21) + _arrow(56, 100, 15) + _gift(90, 43) + _arrow(76, 32, 36)


def _swap_with_neighbour(direction: int) -> list[Shape]:
    """Return the shapes of the thrower between two players, with arrows to and from the one on the LEFT or RIGHT."""
    players = _player(LEFT_SEAT_X) + _player(MIDDLE_X, is_thrower=True) + _player(RIGHT_SEAT_X)
    near, far = MIDDLE_X + direction * 15, MIDDLE_X + direction * 38
    return players + _arrow(near, far, 17) + _arrow(far, near, 31)


def _passing_gifts(direction: int) -> list[Shape]:
    """Return the shapes of three gifts in a row, each with an arrow to the LEFT or RIGHT."""
    shapes: list[Shape] = []
    for x in (22, MIDDLE_X, 110):
        shapes += _gift(x - direction * 10, 32)
        shapes += _arrow(x + direction * 3, x + direction * 21, 25)
    return shapes


def _player(x: float, is_thrower: bool = False) -> list[Shape]:
    """Return the body and the head of a figure centred on `x`. The thrower is dark, and other players are pale."""
    pen = Pen("main", 1.3, "main" if is_thrower else "pale")
    return [Arch(pen, (x - 11, 43), (x - 11, 19), (x + 11, 19), (x + 11, 43)), Circle(pen, x, 14, 7)]


def _gift(x: float, bottom: float) -> list[Shape]:
    """Return the bow, the box and the ribbon of a wrapped gift that is centred on `x` and stands on `bottom`."""
    top = bottom - 13
    return [
        Ellipse(Pen("accent", 1.2), (x, top - 5), (x - 6.5, top)),
        Ellipse(Pen("accent", 1.2), (x, top - 5), (x + 6.5, top)),
        Box(Pen("main", 1.2, "pale"), x - 8, top, 16, 13),
        Box(Pen(fill="accent"), x - 1.5, top, 3, 13),
    ]


def _open_gift(x: float) -> list[Shape]:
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


def _arrow(start_x: float, tip_x: float, y: float) -> list[Shape]:
    """Return the shaft and the head of a horizontal arrow."""
    neck_x = tip_x + 7 if start_x > tip_x else tip_x - 7
    return [
        Lines(Pen("accent", 2.4), [((start_x, y), (neck_x, y))]),
        Polygon(Pen("accent", 1, "accent"), [(tip_x, y), (neck_x, y - 4.5), (neck_x, y + 4.5)]),
    ]


def _draw_shapes(doc: Document, style: Style, shapes: Sequence[Shape]) -> None:
    """Draw the shapes in the PDF, in order and in the style's colours."""
    colours: dict[ColourRole | None, Colour | None] = {
        "main": style.main,
        "accent": style.accent,
        "pale": style.pale or WHITE,
        "line": style.line,
        "white": WHITE,
        None: None,
    }
    for shape in shapes:
        stroke, fill = doc.set_pen(colours[shape.pen.stroke], shape.pen.weight, colours[shape.pen.fill])
        _draw_shape(doc, shape, stroke, fill)


def _draw_shape(doc: Document, shape: Shape, stroke: bool, fill: bool) -> None:
    """Draw one shape in the PDF's current colours. `stroke` and `fill` say whether to outline it and to fill it."""
    match shape:
        case Box(corner_radius=0):
            doc.rect(shape.x, shape.y, shape.width, shape.height, stroke, fill)
        case Box():
            doc.roundRect(shape.x, shape.y, shape.width, shape.height, shape.corner_radius, stroke, fill)
        case Circle():
            doc.circle(shape.x, shape.y, shape.radius, stroke, fill)
        case Ellipse():
            doc.ellipse(*shape.corner, *shape.opposite_corner, stroke, fill)
        case Lines():
            doc.lines([(*start, *end) for start, end in shape.strokes])
        case Polygon():
            path = doc.beginPath()
            path.moveTo(*shape.corners[0])
            for corner in shape.corners[1:]:
                path.lineTo(*corner)
            path.close()
            doc.drawPath(path, stroke, fill)
        case Arch():
            path = doc.beginPath()
            path.moveTo(*shape.start)
            path.curveTo(*shape.first_control, *shape.second_control, *shape.end)
            path.close()
            doc.drawPath(path, stroke, fill)
        case _:
            assert_never(shape)

"""The simple shapes that a game's pictures are made of, and how to draw them in a PDF.

A picture is a list of shapes, measured down and across from its top left corner.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, assert_never

from printkit.kit.styles import Style
from printkit.pdf.colour import WHITE, Colour
from printkit.pdf.document import Document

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


def draw_shapes(doc: Document, style: Style, shapes: Sequence[Shape]) -> None:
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

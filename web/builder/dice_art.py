"""Converts the printed pictures of dice and dice actions to SVG, for src/views/Die.tsx to show.

The elements are JSON and not markup, since the page never parses text as HTML. Their colours are CSS variables, so one
picture serves every style.
"""

from collections.abc import Sequence
from typing import TypedDict, assert_never

from printkit.game.dice.rules import EFFECTS
from printkit.kit.dice import pictures
from printkit.kit.shapes import Arch, Box, Circle, ColourRole, Ellipse, Lines, Point, Polygon, Shape


class SvgElement(TypedDict):
    """One shape of an SVG picture."""

    tag: str
    attributes: dict[str, float | str]
    style: dict[str, str]


class SvgPicture(TypedDict):
    """The contents of an `<svg>` element."""

    viewBox: str
    elements: list[SvgElement]


def die_pictures() -> dict[int, SvgPicture]:
    """Return the picture of each face of a die, by its number of pips."""
    return {face: _picture(pictures.die_shapes(face), pictures.DIE_SIDE, pictures.DIE_SIDE) for face in pictures.PIPS}


def action_pictures() -> dict[str, SvgPicture]:
    """Return the picture of each dice action, by its name, such as "swap-left", and the picture of a "dare"."""
    size = pictures.PICTURE_WIDTH, pictures.PICTURE_HEIGHT
    return {str(effect): _picture(pictures.action_shapes(effect), *size) for effect in EFFECTS}


def _picture(shapes: Sequence[Shape], width: float, height: float) -> SvgPicture:
    """Convert shapes that lie in a box of this size to an SVG picture."""
    return {"viewBox": f"0 0 {width} {height}", "elements": [_element(shape) for shape in shapes]}


def _element(shape: Shape) -> SvgElement:
    """Convert a shape to an SVG element with the same outline and colours."""
    tag, attributes = _tag_and_attributes(shape)
    pen = shape.pen
    style = {"stroke": _css_colour(pen.stroke), "strokeWidth": str(pen.weight), "fill": _css_colour(pen.fill)}
    return {"tag": tag, "attributes": attributes, "style": style}


def _tag_and_attributes(shape: Shape) -> tuple[str, dict[str, float | str]]:
    """Return the name of the SVG element that draws a shape, and the attributes that give its place and size."""
    match shape:
        case Box(_, x, y, width, height, corner_radius):
            return "rect", {"x": x, "y": y, "width": width, "height": height, "rx": corner_radius}
        case Circle(_, x, y, radius):
            return "circle", {"cx": x, "cy": y, "r": radius}
        case Ellipse(_, (x1, y1), (x2, y2)):
            return "ellipse", {"cx": (x1 + x2) / 2, "cy": (y1 + y2) / 2, "rx": abs(x2 - x1) / 2, "ry": abs(y2 - y1) / 2}
        case Lines(_, strokes):
            return "path", {"d": "".join(f"M{_coordinates(start, end)}" for start, end in strokes)}
        case Polygon(_, corners):
            return "polygon", {"points": _coordinates(*corners)}
        case Arch(_, start, first_control, second_control, end):
            return "path", {"d": f"M{_coordinates(start)}C{_coordinates(first_control, second_control, end)}Z"}
        case _:
            assert_never(shape)


def _coordinates(*points: Point) -> str:
    """Return points as SVG writes them, such as "1,2 3,4"."""
    return " ".join(f"{x},{y}" for x, y in points)


def _css_colour(role: ColourRole | None) -> str:
    """Return the CSS value that paints in one of the style's colours, such as "var(--main)", or "none" for None."""
    if role is None:
        return "none"
    return "white" if role == "white" else f"var(--{role})"

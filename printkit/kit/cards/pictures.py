"""The picture of each card's action, and the symbol of each kind of card.

The dark figure is whoever reads the card, seen from behind, so the picture's left is also theirs.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, cos, pi, sin
from typing import NamedTuple

from printkit.kit import figures
from printkit.kit.shapes import ROUND, Circle, Lines, Pen, Point, Polygon, Shape, draw_shapes
from printkit.kit.styles import Style
from printkit.pdf.blocks import Block, stamped
from printkit.pdf.document import Document
from printkit.words.cards.decks import Action, Kind

PICTURE_WIDTH, PICTURE_HEIGHT = 140, 72
FIGURE_BASE = 43  # The line that the shapes in figures.py stand on.
FLOOR, OVER_HEADS = 70, 23
LEFT_SEAT, MIDDLE_SEAT, RIGHT_SEAT = 22, 70, 118
LEFT, RIGHT = -1, 1
CURVE_STEPS, ARROWHEAD_LENGTH = 16, 7


class _Part(NamedTuple):
    """Some shapes, and the place and scale at which they are drawn in a picture."""

    shapes: Sequence[Shape]
    x: float = 0
    y: float = 0
    scale: float = 1


def action_picture(style: Style, action: Action, height: float) -> Block:
    """Return a block that draws the picture of an action, scaled to `height` points."""
    return stamped(("card", action), height, lambda doc: _draw(doc, style, _parts_of(action)), height / PICTURE_HEIGHT)


def draw_symbol(doc: Document, style: Style, kind: Kind, x: float, y: float) -> None:
    """Draw the symbol of a kind of card, which is about 12 points square, centred on (x, y)."""
    symbols = {
        Kind.FIND: _magnifying_glass((-1.3, -1.3), 3.9, weight=1.5),
        Kind.MOVE: _arrow((-14, -7), (14, -7), rise=0) + _arrow((14, 7), (-14, 7), rise=0),
        Kind.UNWRAP: [_star(0, 0, 6.5)],
        Kind.OWN: [Polygon(Pen("accent", 1, "accent"), [(0, -6), (4.2, 0), (0, 6), (-4.2, 0)])],
    }
    _draw(doc, style, [_Part(symbols[kind], x, y, scale=0.45 if kind is Kind.MOVE else 1)])


def _parts_of(action: Action) -> list[_Part]:
    """Return the parts of an action's picture in drawing order, in a box of PICTURE_WIDTH by PICTURE_HEIGHT."""
    side = LEFT if action.endswith("left") else RIGHT
    neighbour = LEFT_SEAT if side == LEFT else RIGHT_SEAT
    match action:
        case Action.FIND:
            found = [_Part(_magnifying_glass((107, 36), 25, weight=2.6)), _player(107, floor=53, scale=0.95)]
            return [*_holding_gift(LEFT_SEAT, is_reader=True), *_exchange(42, 76), *found]
        case Action.PASS_LEFT | Action.PASS_RIGHT:
            return _everyone_passes(side, seats=1)
        case Action.PASS_TWO_LEFT | Action.PASS_TWO_RIGHT:
            return _everyone_passes(side, seats=2)
        case Action.SWAP_LEFT | Action.SWAP_RIGHT:
            return [*_three_in_a_row(with_gifts=(MIDDLE_SEAT, neighbour)), _swap_overhead(MIDDLE_SEAT, neighbour)]
        case Action.NEIGHBOURS_SWAP:
            return [*_three_in_a_row(with_gifts=(LEFT_SEAT, RIGHT_SEAT)), _swap_overhead(LEFT_SEAT, RIGHT_SEAT)]
        case Action.OTHERS_SWAP:
            pair = [*_holding_gift(66), *_holding_gift(122), _swap_overhead(66, 122)]
            return [_player(16, is_reader=True), *pair]
        case Action.SWAP_ANY:
            return [*_holding_gift(LEFT_SEAT, is_reader=True), *_exchange(42, 76), *_crowd(), _gift(108, FLOOR)]
        case Action.OPEN_OWN:
            return [_player(34, is_reader=True), *_open_gift(86, FLOOR, scale=1.35)]
        case Action.OPEN_LEFT | Action.OPEN_RIGHT:
            reader, other = MIDDLE_SEAT - side * 52, MIDDLE_SEAT + side * 52
            pointer = _Part(_arrow((reader, OVER_HEADS), (other, OVER_HEADS), rise=17))
            gift = _open_gift(MIDDLE_SEAT + side * 11 - 6, FLOOR, scale=0.9)
            return [_player(reader, is_reader=True), _player(other), pointer, *gift]
        case Action.OPEN_ANY:
            return [_player(15, is_reader=True), *_open_gift(54, FLOOR, scale=1), *_crowd(middle=113)]
        case Action.OWN:
            sparkles = [_star(24, 28, 8), _star(116, 22, 10), _star(34, 56, 5), _star(110, 54, 6)]
            return [_gift(MIDDLE_SEAT, FLOOR - 6, scale=3), _Part(sparkles)]


def _everyone_passes(direction: int, seats: int) -> list[_Part]:
    """Return a row of five players with gifts, and an arrow from each to whoever is so many seats LEFT or RIGHT."""
    places = [MIDDLE_SEAT + direction * 28 * place for place in range(-2, 3)]
    parts = [part for x in places for part in _holding_gift(x, is_reader=x == MIDDLE_SEAT, scale=0.95)]
    # Arrows over two seats would cross, so only every other player gets one.
    for start, end in pairwise(places[::seats]):
        parts.append(_Part(_arrow((start + direction * 4, 30), (end - direction * 3, 30), rise=4 + 8 * seats)))
    return parts


def _three_in_a_row(with_gifts: Sequence[float]) -> list[_Part]:
    """Return the reader between their two neighbours. Those in the seats `with_gifts` hold a gift."""
    players = [_player(x, is_reader=x == MIDDLE_SEAT) for x in (LEFT_SEAT, MIDDLE_SEAT, RIGHT_SEAT)]
    return players + [_gift(x, FLOOR) for x in with_gifts]


def _crowd(middle: float = 108) -> list[_Part]:
    """Return three players in a huddle, for the reader to choose among."""
    behind = [_player(middle + side * 16, floor=FLOOR - 14, scale=1) for side in (LEFT, RIGHT)]
    return [*behind, _player(middle)]


def _holding_gift(x: float, is_reader: bool = False, scale: float = 1.2) -> list[_Part]:
    """Return a player with a wrapped gift in front of them."""
    return [_player(x, is_reader, scale=scale), _gift(x, FLOOR, scale=scale * 0.8)]


def _player(x: float, is_reader: bool = False, floor: float = FLOOR - 2, scale: float = 1.2) -> _Part:
    """Return a player who is centred on `x` and stands on `floor`."""
    return _Part(figures.player(0, is_reader), x, floor - FIGURE_BASE * scale, scale)


def _gift(x: float, floor: float, scale: float = 0.96) -> _Part:
    """Return a wrapped gift that is centred on `x` and stands on `floor`."""
    return _Part(figures.gift(0, 0), x, floor, scale)


def _open_gift(x: float, floor: float, scale: float) -> list[_Part]:
    """Return an opened box that is centred on `x` and stands on `floor`, with a star bursting from it."""
    top = floor - FIGURE_BASE * scale
    return [_Part([*figures.open_gift(0), _star(-1, -3, 5.5)], x, top, scale)]


def _exchange(left: float, right: float) -> list[_Part]:
    """Return two arrows that curve opposite ways, to go in the space between two players who swap."""
    return [_Part(_arrow((left, 34), (right, 34), rise=7) + _arrow((right, 50), (left, 50), rise=-7))]


def _swap_overhead(first: float, second: float) -> _Part:
    """Return an arrow with a head at each end, which arches from one player to another."""
    start, end, rise = (first, OVER_HEADS - 2), (second, OVER_HEADS - 2), 16
    return _Part(_arrow(start, end, rise, has_two_heads=True))


def _arrow(start: Point, tip: Point, rise: float, has_two_heads: bool = False) -> list[Shape]:
    """Return an arrow between two points at the same height. Its middle is higher than its ends by `rise`."""
    (start_x, y), (tip_x, _) = start, tip
    shares = (step / CURVE_STEPS for step in range(CURVE_STEPS + 1))
    points = [(start_x + (tip_x - start_x) * share, y - 4 * rise * share * (1 - share)) for share in shares]
    heads = [_arrowhead(points[-4], tip), *([_arrowhead(points[3], start)] if has_two_heads else [])]
    # The shaft stops short of a head, or its round end would blunt the point.
    shaft = points[1 if has_two_heads else 0 : -1]
    return [Lines(Pen("accent", 2.2), list(pairwise(shaft))), *heads]


def _arrowhead(behind: Point, tip: Point) -> Shape:
    """Return a triangle that points at `tip`, from the direction of `behind`."""
    angle = atan2(behind[1] - tip[1], behind[0] - tip[0])
    barbs = [_point_from(tip, angle + spread, ARROWHEAD_LENGTH) for spread in (-0.55, 0.55)]
    return Polygon(Pen("accent", 1.2, "accent"), [tip, *barbs])


def _magnifying_glass(centre: Point, radius: float, weight: float) -> list[Shape]:
    """Return a lens, and a handle that points down and to the right."""
    handle = _point_from(centre, pi / 4, radius + weight / 2), _point_from(centre, pi / 4, radius * 1.35 + weight * 2)
    return [Circle(Pen("accent", weight, "white"), *centre, radius), Lines(Pen("accent", weight * 1.6), [handle])]


def _star(x: float, y: float, radius: float) -> Shape:
    """Return a star with five points, centred on (x, y)."""
    corners = [_point_from((x, y), (index / 5 - 0.5) * pi, radius / (1 + index % 2 * 1.3)) for index in range(10)]
    return Polygon(Pen("accent", 0.6, "accent"), corners)


def _point_from(origin: Point, angle: float, distance: float) -> Point:
    """Return the point at this distance from `origin`, at an angle in radians clockwise from the right."""
    return round(origin[0] + distance * cos(angle), 2), round(origin[1] + distance * sin(angle), 2)


def _draw(doc: Document, style: Style, parts: Sequence[_Part]) -> None:
    """Draw each part in its place, with round line ends and corners."""
    for part in parts:
        doc.saveState()
        doc.transform(part.scale, 0, 0, part.scale, part.x, part.y)
        doc.setLineJoin(ROUND)
        doc.setLineCap(ROUND)
        draw_shapes(doc, style, part.shapes)
        doc.restoreState()

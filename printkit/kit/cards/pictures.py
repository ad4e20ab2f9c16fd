"""The picture on each card, which shows its action around its emblem, and the symbol of each kind of card.

Whoever reads the card is the figure in the party hat. An arrow to the picture's left points to the reader's left.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, cos, pi, sin
from typing import NamedTuple

from printkit.kit import figures
from printkit.kit.cards.emblems import draw_emblem
from printkit.kit.cards.suits import suit_colours
from printkit.kit.shapes import ROUND, Box, Circle, Lines, Pen, Point, Polygon, Shape, draw_shapes
from printkit.kit.styles import Style
from printkit.pdf.document import Document
from printkit.words.cards.decks import Action, Card, Kind

PICTURE_WIDTH, PICTURE_HEIGHT = 150, 88
FLOOR = PICTURE_HEIGHT
FIGURE_BASE = 43  # The line that the shapes in figures.py stand on.
LEFT_SEAT, MIDDLE_SEAT, RIGHT_SEAT = 19, 75, 131
LEFT, RIGHT = -1, 1
SMALL_FIGURE, LARGE_FIGURE = 0.9, 1.25  # scales
CHEST_HEIGHT = 72  # where the arrows go between small figures
LENS, LENS_RADIUS = (107, 42), 33
CURVE_STEPS, ARROWHEAD_LENGTH = 12, 6


class _Part(NamedTuple):
    """Some shapes, and the place and scale at which they are drawn in a picture."""

    shapes: Sequence[Shape]
    x: float = 0
    y: float = 0
    scale: float = 1
    is_highlighted: bool = False  # whether its pale shapes take the suit's highlight instead


def draw_picture(doc: Document, style: Style, card: Card, x: float, y: float, scale: float) -> None:
    """Draw a card's picture with its top left corner at (x, y). It is PICTURE_WIDTH by PICTURE_HEIGHT at scale 1."""
    kind = card.action.kind
    highlight = suit_colours(style, kind).highlight
    centre, size = {
        Kind.FIND: (LENS, 57),
        Kind.MOVE: ((MIDDLE_SEAT, 20), 44),
        Kind.UNWRAP: ((MIDDLE_SEAT, 31), 57),
        Kind.OWN: ((MIDDLE_SEAT, 45), 80),
    }[kind]

    def paint() -> None:
        """Draw the scene, which all cards with this action share, and then the emblem."""
        doc.stamp(("card-scene", card.action), lambda: _draw(doc, style, kind, _parts_of(card.action)))
        draw_emblem(doc, style, card.emblem, centre, size, highlight)

    doc.stamp(("card-picture", card.action, card.emblem), paint, x, y, scale)


def draw_symbol(doc: Document, style: Style, kind: Kind, x: float, y: float) -> None:
    """Draw the symbol of a kind of card, which is about 12 points square, centred on (x, y)."""
    symbols: dict[Kind, list[Shape]] = {
        Kind.FIND: _magnifying_glass((-1.3, -1.3), 3.9, weight=1.5),
        Kind.MOVE: _arrow((-12, -6), (12, -6), rise=0) + _arrow((12, 6), (-12, 6), rise=0),
        Kind.UNWRAP: [_star(0, 0, 6.5)],
        Kind.OWN: [Polygon(Pen("accent", 1, "accent"), [(0, -6), (4.2, 0), (0, 6), (-4.2, 0)])],
    }
    _draw(doc, style, kind, [_Part(symbols[kind], x, y, scale=0.5 if kind is Kind.MOVE else 1)])


def _parts_of(action: Action) -> list[_Part]:
    """Return the parts of an action's scene in drawing order. They leave room for the emblem."""
    match action.kind:
        case Kind.FIND:
            lens = _Part(_magnifying_glass(LENS, LENS_RADIUS, weight=1.7))
            return [*_holding_gift(22, True, LARGE_FIGURE), _exchange(42, 69, 56), lens]
        case Kind.MOVE:
            return [*_move(action), _sparkles((40, 14), (31, 32), (111, 17), (121, 34))]
        case Kind.UNWRAP:
            return [*_who_opens(action), _open_box(), _sparkles((37, 12), (115, 14))]
        case Kind.OWN:
            return [_sparkles((24, 34), (30, 68), (124, 30), (122, 66), radius=7)]


def _move(action: Action) -> list[_Part]:
    """Return a row of small players, with the arrows that show how a card of the kind MOVE moves their gifts."""
    side = LEFT if action.endswith("left") else RIGHT
    seats = (LEFT_SEAT, MIDDLE_SEAT, RIGHT_SEAT)
    match action:
        case Action.PASS_LEFT | Action.PASS_RIGHT:
            gaps = pairwise(seats[::side])
            arrows = [
                _arrow((start + side * 15, CHEST_HEIGHT), (end - side * 15, CHEST_HEIGHT), 5) for start, end in gaps
            ]
            return [*_row(seats, MIDDLE_SEAT, with_gifts=seats), *map(_Part, arrows)]
        case Action.PASS_TWO_LEFT | Action.PASS_TWO_RIGHT:
            five_seats = range(LEFT_SEAT, RIGHT_SEAT + 1, 28)
            hops = [_arrow((start + side * 8, 53), (end - side * 8, 53), 7) for start, end in pairwise(seats[::side])]
            return [*_row(five_seats, MIDDLE_SEAT, with_gifts=five_seats), *map(_Part, hops)]
        case Action.SWAP_LEFT | Action.SWAP_RIGHT:
            pair = seats[:2] if side == LEFT else seats[1:]
            return [*_row(seats, MIDDLE_SEAT, with_gifts=pair), _exchange(pair[0] + 15, pair[1] - 15, CHEST_HEIGHT)]
        case Action.NEIGHBOURS_SWAP:
            behind_the_reader = _exchange(LEFT_SEAT + 15, RIGHT_SEAT - 15, CHEST_HEIGHT + 4)
            return [behind_the_reader, *_row(seats, MIDDLE_SEAT, with_gifts=(LEFT_SEAT, RIGHT_SEAT))]
        case Action.OTHERS_SWAP:
            swap = _exchange(MIDDLE_SEAT + 15, RIGHT_SEAT - 15, CHEST_HEIGHT)
            return [*_row(seats, LEFT_SEAT, with_gifts=seats[1:]), swap]
        case _:
            crowd = (87, 110, 133)
            return [
                *_row((LEFT_SEAT, *crowd), LEFT_SEAT, with_gifts=(LEFT_SEAT, *crowd)),
                _exchange(36, 70, CHEST_HEIGHT),
            ]


def _who_opens(action: Action) -> list[_Part]:
    """Return the players on either side of the open box. An arrow leads from the reader to anyone else who opens it."""
    if action is Action.OPEN_OWN:
        return [*_player(30, True, LARGE_FIGURE), _lid()]
    side = LEFT if action is Action.OPEN_LEFT else RIGHT
    reader = MIDDLE_SEAT - side * 61
    pointer = _Part(_arrow((reader + side * 16, 70), (reader + side * 37, 70), rise=4))
    if action is Action.OPEN_ANY:
        return [*_player(reader, True, 1.1), pointer, *_row((111, 135), None, with_gifts=())]
    return [*_player(reader, True, 1.1), pointer, *_player(MIDDLE_SEAT + side * 42, False, LARGE_FIGURE)]


def _row(seats: Sequence[float], reader: float | None, with_gifts: Sequence[float]) -> list[_Part]:
    """Return a small player in each seat. `reader` is the reader's seat, and those `with_gifts` hold one."""
    return [
        part for x in seats for part in (_holding_gift if x in with_gifts else _player)(x, x == reader, SMALL_FIGURE)
    ]


def _holding_gift(x: float, is_reader: bool, scale: float) -> list[_Part]:
    """Return a player with a wrapped gift in front of them."""
    return [*_player(x, is_reader, scale), _Part(figures.gift(0, 0), x, FLOOR, scale * 0.8)]


def _player(x: float, is_reader: bool, scale: float) -> list[_Part]:
    """Return a smiling player who is centred on `x` and stands on the floor. The reader wears a party hat."""
    body, _head = figures.player(0)
    smile = [_point_from((0, 15), pi * step / 8, 4) for step in range(2, 7)]
    face: list[Shape] = [
        Circle(Pen("main", 1.2, "white"), 0, 15, 8),
        *(Circle(Pen(fill="main"), side * 3, 14, 1) for side in (LEFT, RIGHT)),
        Lines(Pen("main", 1), list(pairwise(smile))),
    ]
    hat: list[Shape] = [
        Polygon(Pen("main", 1.2, "pale"), [(-3, 7.5), (6, -1), (7, 11)]),
        Lines(Pen("accent", 1.3), [((1.6, 4.4), (5.8, 6))]),
        Circle(Pen(fill="accent"), 6.4, -2, 2.2),
    ]
    shapes = [body, *face, *(hat if is_reader else [])]
    return [_Part(shapes, x, FLOOR - FIGURE_BASE * scale, scale, is_highlighted=is_reader)]


def _open_box() -> _Part:
    """Return an open box in the middle of the floor, with rays on either side of the emblem that bursts from it."""
    rays = [((side * 20, -29), (side * 24, -34)) for side in (LEFT, RIGHT)]
    box = [Box(Pen("main", 1.4, "pale"), -18, -24, 36, 24), Box(Pen(fill="accent"), -2.5, -23.3, 5, 22.6)]
    return _Part([*box, Lines(Pen("accent", 1.6), rays)], MIDDLE_SEAT, FLOOR)


def _lid() -> _Part:
    """Return the box's lid, with its bow, on the floor to the right of the box."""
    left_loop, right_loop, *_ = figures.gift(0, 8)
    lid = [Box(Pen("main", 1.1, "pale"), -15, -5, 30, 5), Box(Pen(fill="accent"), -1.8, -4.5, 3.6, 4)]
    return _Part([left_loop, right_loop, *lid], 122, FLOOR, scale=1.3)


def _sparkles(*centres: Point, radius: float = 4.5) -> _Part:
    """Return a star at each centre. Every second one is smaller."""
    return _Part([_star(x, y, radius * (0.7 if index % 2 else 1)) for index, (x, y) in enumerate(centres)])


def _exchange(left: float, right: float, y: float) -> _Part:
    """Return two arrows that curve opposite ways, above and below `y`, to go between two players who swap."""
    return _Part(_arrow((left, y - 5), (right, y - 5), rise=4) + _arrow((right, y + 5), (left, y + 5), rise=-4))


def _arrow(start: Point, tip: Point, rise: float) -> list[Shape]:
    """Return an arrow between two points at the same height. Its middle is higher than its ends by `rise`."""
    (start_x, y), (tip_x, _) = start, tip
    shares = (step / CURVE_STEPS for step in range(CURVE_STEPS + 1))
    points = [(start_x + (tip_x - start_x) * share, y - 4 * rise * share * (1 - share)) for share in shares]
    # The shaft stops short of the tip, or its round end would blunt the point.
    return [Lines(Pen("accent", 1.9), list(pairwise(points[:-1]))), _arrowhead(points[-4], tip)]


def _arrowhead(behind: Point, tip: Point) -> Shape:
    """Return a triangle that points at `tip`, from the direction of `behind`."""
    angle = atan2(behind[1] - tip[1], behind[0] - tip[0])
    barbs = [_point_from(tip, angle + spread, ARROWHEAD_LENGTH) for spread in (-0.55, 0.55)]
    return Polygon(Pen("accent", 1.2, "accent"), [tip, *barbs])


def _magnifying_glass(centre: Point, radius: float, weight: float) -> list[Shape]:
    """Return a lens, and a handle that points down and to the right."""
    handle = _point_from(centre, pi / 4, radius + weight / 2), _point_from(centre, pi / 4, radius * 1.25 + weight * 2.4)
    return [Circle(Pen("accent", weight, "white"), *centre, radius), Lines(Pen("accent", weight * 1.6), [handle])]


def _star(x: float, y: float, radius: float) -> Shape:
    """Return a star with five points, centred on (x, y)."""
    corners = [_point_from((x, y), (index / 5 - 0.5) * pi, radius / (1 + index % 2 * 1.3)) for index in range(10)]
    return Polygon(Pen("accent", 0.6, "accent"), corners)


def _point_from(origin: Point, angle: float, distance: float) -> Point:
    """Return the point at this distance from `origin`, at an angle in radians clockwise from the right."""
    return round(origin[0] + distance * cos(angle), 2), round(origin[1] + distance * sin(angle), 2)


def _draw(doc: Document, style: Style, kind: Kind, parts: Sequence[_Part]) -> None:
    """Draw each part in its place, in the colours of this kind of card, with round line ends and corners."""
    highlighted = style._replace(pale=suit_colours(style, kind).highlight)
    for part in parts:
        doc.saveState()
        doc.transform(part.scale, 0, 0, part.scale, part.x, part.y)
        doc.setLineJoin(ROUND)
        doc.setLineCap(ROUND)
        draw_shapes(doc, highlighted if part.is_highlighted else style, part.shapes)
        doc.restoreState()

"""Fits a tag to its box. The ornament goes first, then size and padding, and only then the QR code."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from printkit.pdf.stock import MM

SMALLEST_BOX = 12.2 * MM
BOX_GAP = 4
QR_GAP = 2
ROOMY_QR = 62
ORNAMENT_SHAPE = 1.25  # width to height
LEAST_TEXT_WIDTH = 10.8  # in ems: enough for the prompt


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @property
    def bottom(self) -> float:
        return self.y + self.height


class Scale(NamedTuple):
    heading: float
    subtitle: float
    text: float
    box: float  # the most that a tally box grows to
    air: float  # the least space between the rows, all told


LARGE_SCALES = (Scale(36, 11, 18, 62, 24), Scale(28, 9, 14, 50, 14))
SCALES = (Scale(28, 8, 9.5, 48, 24), Scale(22, 8, 9, 40, 10), Scale(17, 7, 8, SMALLEST_BOX, 2))


class TagLayout(NamedTuple):
    text_size: float
    heading: Box
    subtitle: Box
    what: Box
    prompt: Box
    boxes: tuple[Box, ...]  # with no freeze, one open strip
    qr: Box | None
    ornament: Box | None


def lay_out_tag(areas: Sequence[Box], freeze: int | None, least_qr: float, large_print: bool) -> TagLayout:
    """`least_qr` is 0 where there is no link. A test holds every stock to having room for six tally boxes."""
    scales = LARGE_SCALES + SCALES if large_print else SCALES
    sizes = (max(least_qr, ROOMY_QR), least_qr) if least_qr else ()
    attempts = [*product(areas, scales, sizes, (False, True)), *product(areas, scales, [0], [False])]
    return next(filter(None, (_attempt(freeze, *attempt) for attempt in attempts)))


def _attempt(freeze: int | None, area: Box, scale: Scale, qr_size: float, qr_on_top: bool) -> TagLayout | None:
    right = area.x + area.width
    qr = Box(right - qr_size, area.y if qr_on_top else area.bottom - qr_size, qr_size, qr_size) if qr_size else None

    def row(y: float, height: float, *obstacles: Box | None) -> Box:
        edges = [each.x - QR_GAP for each in (qr, *obstacles) if each and y < each.bottom and each.y < y + height]
        return Box(area.x, y, min([right, *edges]) - area.x, height)

    count = freeze or 1
    across = area.width - (0 if qr_on_top or not qr else qr_size + QR_GAP)
    side = min(scale.box, (across - BOX_GAP * (count - 1)) / count)
    tally = row(area.bottom - side, side)
    head_height, prompt_height, what_height = scale.heading + scale.subtitle * 1.25, scale.text * 1.5, scale.text * 1.7
    air = area.height - head_height - what_height - prompt_height - side
    if side < SMALLEST_BOX or air < scale.air or qr_size > area.height or tally.width < across - 0.01:
        return None

    ornament: Box | None = Box(right - head_height * ORNAMENT_SHAPE, area.y, head_height * ORNAMENT_SHAPE, head_height)
    if (qr and qr.y < area.y + head_height) or area.width - head_height * ORNAMENT_SHAPE < scale.heading * 5.5:
        ornament = None
    layout = TagLayout(
        text_size=scale.text,
        heading=row(area.y, scale.heading, ornament),
        subtitle=row(area.y + scale.heading, scale.subtitle * 1.25, ornament),
        what=row(area.y + head_height + air * 0.6, what_height),
        prompt=row(tally.y - prompt_height, prompt_height),
        boxes=tuple(replace(tally, x=area.x + n * (side + BOX_GAP), width=side) for n in range(count))
        if freeze
        else (tally,),
        qr=qr,
        ornament=ornament,
    )
    rows = (layout.heading, layout.subtitle, layout.what, layout.prompt)
    return layout if all(each.width >= scale.text * LEAST_TEXT_WIDTH for each in rows) else None

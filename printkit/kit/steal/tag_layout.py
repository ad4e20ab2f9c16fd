"""Fits a tag to its box. Size and the drawing give way first, then the line to write on, the logo and the QR code."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import sqrt
from typing import NamedTuple

from printkit.kit.styles import Style
from printkit.pdf.stock import MM, Grid

USUAL_BOX, SMALL_BOX = 12.2 * MM, 9.05 * MM
SMALL_LABEL = 70 * MM  # one narrower than this has no QR code, and may have the smaller boxes
LABEL_EDGE = 2.4 * MM  # 2 mm, and the width of a line
ROOMY_BOX = 0.75  # of the most that it may be
BOX_GAP = 2.4
ROOMY_QR, QR_CAPTION = 60, 6.6
PICTURE_SHAPE, LEAST_PICTURE = 1.35, 30  # width to height, and height
LEAST_HEADING_WIDTH, LEAST_PROMPT_WIDTH, ROOMY_PROMPT_WIDTH = 3.7, 12, 14.5  # in ems
PICTURE_GAP = 3
LINE_HEIGHT, LEAST_LINE_WIDTH = 2.3, 13  # in ems of the prompt
LINE_GAP = 4
LEAST_NOTE_WIDTH, NOTE_GAP = 72, 6
TITLE_WIDTH = 121  # that a picture leaves it


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height


class Frame(NamedTuple):
    inset: float  # of the outline, from the edge of the cell
    tab: float  # the coloured end; with none, there is no outline either
    padding: float


class Scale(NamedTuple):
    heading: float
    subtitle: float
    prompt: float
    box: float  # the most that a tally box grows to
    air: float  # the least space between the rows, all told


CUT_FRAMES = (Frame(9, 34, 10), Frame(6, 24, 6), Frame(4, 17, 4))
LABEL_FRAMES = (Frame(LABEL_EDGE, 10, 8), Frame(LABEL_EDGE, 7, 4), Frame(LABEL_EDGE, 0, 0))
LARGE_SCALES = (Scale(37, 12, 12, 62, 24), Scale(32, 10, 11, 54, 8))
SCALES = (
    Scale(30, 9.5, 8.5, 46, 18),
    Scale(27, 8.5, 8, 42, 8),
    Scale(22, 7.5, 7.5, 38, 3),
    Scale(18, 7, 7, USUAL_BOX, 1),
)
BARE_SCALE = Scale(19, 0, 7, USUAL_BOX, 0)


class TagLayout(NamedTuple):
    outline: Box
    tab: float
    heading: Box
    subtitle: Box
    line: Box | None  # to write what the gift is
    prompt: Box
    boxes: tuple[Box, ...]  # with no freeze, one open strip
    note: Box | None  # beside so few boxes that the tag would look empty
    qr: Box | None  # with its caption, which is at its foot
    picture: Box | None


def is_small(grid: Grid) -> bool:
    return grid.width < SMALL_LABEL


def lay_out_tag(grid: Grid, on_labels: bool, freeze: int | None, least_qr: float, style: Style) -> TagLayout:
    """The roomiest layout that fits a cell. `least_qr` is 0 for no code. Every stock has room for six boxes."""
    frames = LABEL_FRAMES if on_labels else CUT_FRAMES
    scales = (*LARGE_SCALES * style.large_print, *SCALES)
    codes = [*product((max(least_qr, ROOMY_QR), least_qr), (False, True))] if least_qr else []

    def fitting(
        scales: Sequence[Scale], codes: Sequence[tuple[float, bool]], has_line: bool, needs_picture: bool
    ) -> Iterator[tuple[Scale, TagLayout]]:
        for scale, frame, code in product(scales, frames, codes):
            if (layout := _attempt(grid, freeze, scale, frame, *code, has_line)) and (
                layout.picture or not needs_picture
            ):
                yield scale, layout

    wishes = [
        (has_line, needs_picture)
        for needs_picture in dict.fromkeys((bool(style.logo), False))
        for has_line in (True, False)
    ]
    if not any(fitting(scales, codes, *wishes[-1])):
        scales, codes = (*scales, BARE_SCALE), [(0, False)]
    wish, (largest, first) = next((wish, found) for wish in wishes for found in fitting(scales, codes, *wish))
    # One size of type is worth giving up for the picture and roomy boxes, but no more.
    near = fitting(scales[scales.index(largest) :][:2], codes, *wish)
    return next((each for scale, each in near if each.picture and each.boxes[0].height >= ROOMY_BOX * scale.box), first)


def with_picture_within(layout: TagLayout, area: float, is_logo: bool) -> TagLayout:
    """Shrinks the picture to this area, towards the middle of its right edge. A drawing that gets too small goes."""
    if not (box := layout.picture):
        return layout
    scale = min(1, sqrt(area / (box.width * box.height)))
    least = LEAST_PICTURE / min(box.width, box.height)
    if scale < least and not is_logo:
        return layout._replace(picture=None)
    width, height = box.width * max(scale, least), box.height * max(scale, least)
    smaller = Box(box.right - width, box.y + (box.height - height) / 2, width, height)
    return layout._replace(picture=smaller)


def _attempt(
    grid: Grid, freeze: int | None, scale: Scale, frame: Frame, qr_size: float, qr_on_top: bool, has_line: bool
) -> TagLayout | None:
    inset, tab, padding = frame
    outline = Box(inset, inset, grid.width - 2 * inset, grid.height - 2 * inset)
    area = Box(inset + tab + padding, inset + padding, outline.width - tab - 2 * padding, outline.height - 2 * padding)
    # The code's quiet zone is margin enough, so it stands in the padding.
    qr_height, edge = qr_size + QR_CAPTION, min(padding, 4)
    qr_top = outline.y + edge if qr_on_top else outline.bottom - edge - qr_height
    qr = Box(outline.right - edge - qr_size, qr_top, qr_size, qr_height) if qr_size else None

    def row(y: float, height: float, *obstacles: Box | None) -> Box:
        edges = [each.x - 1 for each in (qr, *obstacles) if each and y < each.bottom and each.y < y + height]
        return Box(area.x, y, min([area.right, *edges]) - area.x, height)

    count, head_height, prompt_height = freeze or 1, scale.heading + scale.subtitle * 1.4, scale.prompt * 1.6
    line_height = scale.prompt * LINE_HEIGHT * has_line
    across = (qr.x - 1 if qr and not qr_on_top else area.right) - area.x
    side = min(
        scale.box,
        (across - BOX_GAP * (count - 1)) / count,
        area.height - head_height - line_height - prompt_height - scale.air,
    )
    tally = row(area.bottom - side, side)
    is_cramped = side < (SMALL_BOX if is_small(grid) else USUAL_BOX) or tally.width < across - 0.01
    if is_cramped or (qr and qr.height > outline.height - 2 * edge):
        return None

    circles = tuple(tally._replace(x=area.x + n * (side + BOX_GAP), width=side) for n in range(count))
    boxes, prompt_top = circles if freeze else (tally,), tally.y - prompt_height
    words = max(scale.heading * LEAST_HEADING_WIDTH, TITLE_WIDTH if scale.subtitle else 0)
    lower_words = max(words, boxes[-1].right - area.x, scale.prompt * ROOMY_PROMPT_WIDTH)
    line_top = prompt_top - line_height - min(LINE_GAP, scale.air)

    def largest_picture(floor: float) -> Box | None:
        """Beside the heading, under it, or beside everything."""
        floor = min(qr.y, floor) if qr else floor
        spots = (
            _picture(area, words, floor),
            _picture(area._replace(y=area.y + head_height), 0, floor),
            None if qr else _picture(area, lower_words, area.bottom),
        )
        return max(filter(None, spots), key=lambda spot: min(spot.width, spot.height), default=None)

    picture = largest_picture(line_top) or largest_picture(prompt_top)
    heading, prompt = row(area.y, scale.heading, picture), row(prompt_top, prompt_height, picture)
    if heading.width < scale.heading * LEAST_HEADING_WIDTH or prompt.width < scale.prompt * LEAST_PROMPT_WIDTH:
        return None
    subtitle = row(heading.bottom, scale.subtitle * 1.4, picture)
    line = row(line_top, line_height, picture)
    if has_line and line.width < scale.prompt * LEAST_LINE_WIDTH:
        return None
    rest, left = row(tally.y, side, picture), boxes[-1].right + NOTE_GAP
    note = rest._replace(x=left, width=rest.right - left) if rest.right - left >= LEAST_NOTE_WIDTH else None
    return TagLayout(outline, tab, heading, subtitle, line if has_line else None, prompt, boxes, note, qr, picture)


def _picture(area: Box, left: float, bottom: float) -> Box | None:
    height = bottom - area.y
    width = min(height * PICTURE_SHAPE, area.width - left - PICTURE_GAP)
    return Box(area.right - width, area.y, width, height) if min(width, height) >= LEAST_PICTURE else None

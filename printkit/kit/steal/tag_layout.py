"""Decides where everything goes on a gift tag. tags.py draws it.

From top to bottom, a tag has a heading, a subtitle, a line to write the gift's name on, a prompt, and the tally boxes
in which steals are marked. A picture and a QR code stand at the right. When room is short, the font sizes and the
style's drawing give way first, then the line to write on, then the host's logo, and last the QR code.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import sqrt
from typing import NamedTuple

from printkit.pdf.paper import LABEL_EDGE, MM, SMALL_LABEL_WIDTH, Grid

MIN_TALLY_SIDE, SMALL_LABEL_MIN_TALLY_SIDE = 12.2 * MM, 9.05 * MM
ROOMY_TALLY_SHARE = 0.75  # of the largest that a tally box may be
TALLY_GAP = 2.4
ROOMY_QR_SIZE, QR_CAPTION_HEIGHT, MAX_QR_MARGIN = 60, 6.6, 4
PICTURE_ASPECT = 1.35  # its width over its height
MIN_PICTURE_SIDE, PICTURE_GAP = 30, 3
MIN_SUBTITLE_WIDTH = 121  # that a picture must leave
MIN_HEADING_WIDTH_EMS, MIN_PROMPT_WIDTH_EMS, ROOMY_PROMPT_WIDTH_EMS = 3.7, 12, 14.5
SUBTITLE_HEIGHT_EMS, PROMPT_HEIGHT_EMS = 1.4, 1.6
WRITE_ON_HEIGHT_EMS, MIN_WRITE_ON_WIDTH_EMS = 2.3, 13  # at the prompt's font size
WRITE_ON_GAP = 4
MIN_NOTE_WIDTH, NOTE_GAP = 72, 6


class Box(NamedTuple):
    """A rectangle on a tag, placed by its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        """The x coordinate of the box's right edge."""
        return self.x + self.width

    @property
    def bottom(self) -> float:
        """The y coordinate of the box's bottom edge."""
        return self.y + self.height


class TagLayout(NamedTuple):
    """Where each part of a gift tag goes. A part that is None is left off."""

    outline: Box
    tab_width: float  # of the coloured left end; with 0, there is no outline either
    heading: Box
    subtitle: Box  # which has no height on the smallest tags
    write_on_line: Box | None
    prompt: Box
    tally_boxes: tuple[Box, ...]  # one for each steal up to the freeze, or one open strip if there is no freeze
    note: Box | None  # a sentence beside so few tally boxes that the tag would look empty
    qr: Box | None  # including the caption at its foot
    picture: Box | None


class _Frame(NamedTuple):
    """The margins of a tag."""

    inset: float  # from the edge of the cell to the outline
    tab_width: float
    padding: float  # from the outline to the contents


class _Sizes(NamedTuple):
    """The font sizes of a tag's text, and the sizes that go with them."""

    heading: float
    subtitle: float  # 0 for no subtitle
    prompt: float
    max_tally_side: float
    min_spacing: float  # between all the rows together


class _QrSpot(NamedTuple):
    """The size of a tag's QR code, which is 0 for none, and whether it is in the top or the bottom right corner."""

    size: float
    is_at_top: bool


class _Needs(NamedTuple):
    """Which of a tag's optional parts a layout must have room for."""

    write_on_line: bool
    picture: bool


# Each of these is in order from the roomiest to the tightest.
CUT_FRAMES = (_Frame(9, 34, 10), _Frame(6, 24, 6), _Frame(4, 17, 4))
LABEL_FRAMES = (_Frame(LABEL_EDGE, 10, 8), _Frame(LABEL_EDGE, 7, 4), _Frame(LABEL_EDGE, 0, 0))
LARGE_PRINT_SIZES = (_Sizes(37, 12, 12, 62, 24), _Sizes(32, 10, 11, 54, 8))
USUAL_SIZES = (
    _Sizes(30, 9.5, 8.5, 46, 18),
    _Sizes(27, 8.5, 8, 42, 8),
    _Sizes(22, 7.5, 7.5, 38, 3),
    _Sizes(18, 7, 7, MIN_TALLY_SIDE, 1),
)
SIZES_WITHOUT_SUBTITLE = _Sizes(19, 0, 7, MIN_TALLY_SIDE, 0)
NO_QR = _QrSpot(0, is_at_top=False)


def is_small_label(grid: Grid) -> bool:
    """Return True if the grid's cells are small labels, which are too narrow for a QR code."""
    return grid.width < SMALL_LABEL_WIDTH


@lru_cache(maxsize=32)  # The checks and the drawing of one kit all ask for the same layouts.
def lay_out_tag(
    grid: Grid, on_labels: bool, freeze: int | None, min_qr_size: float, large_print: bool, has_logo: bool
) -> TagLayout:
    """Return the roomiest layout of a gift tag that fits one cell of the grid.

    `freeze` is the number of tally boxes, or None for one open strip. Every stock has room for six. `min_qr_size` is
    the smallest QR code that would scan, or 0 for none.
    """
    frames = LABEL_FRAMES if on_labels else CUT_FRAMES
    all_sizes: Sequence[_Sizes] = LARGE_PRINT_SIZES + USUAL_SIZES if large_print else USUAL_SIZES
    qr_sizes = (max(min_qr_size, ROOMY_QR_SIZE), min_qr_size) if min_qr_size else ()
    qr_spots = [_QrSpot(size, is_at_top) for size, is_at_top in product(qr_sizes, (False, True))]

    def fitting_layouts(sizes_to_try: Sequence[_Sizes], needs: _Needs) -> Iterator[tuple[_Sizes, TagLayout]]:
        """Yield each (sizes, layout) that fits the cell and has the needed parts, roomiest first."""
        for sizes, frame, qr_spot in product(sizes_to_try, frames, qr_spots):
            layout = _try_layout(grid, freeze, sizes, frame, qr_spot, needs.write_on_line)
            if layout and (layout.picture or not needs.picture):
                yield sizes, layout

    has_room_for_qr = any(fitting_layouts(all_sizes, _Needs(write_on_line=False, picture=False)))
    if not has_room_for_qr:
        all_sizes, qr_spots = (*all_sizes, SIZES_WITHOUT_SUBTITLE), [NO_QR]
    picture_needs = (True, False) if has_logo else (False,)
    most_needs_first = [_Needs(line, picture) for picture in picture_needs for line in (True, False)]
    needs, largest_sizes, first_fit = next(
        (needs, sizes, layout) for needs in most_needs_first for sizes, layout in fitting_layouts(all_sizes, needs)
    )
    # One step down in font size is worth it for a picture and roomy tally boxes, but no more.
    largest_index = all_sizes.index(largest_sizes)
    for sizes, layout in fitting_layouts(all_sizes[largest_index : largest_index + 2], needs):
        if layout.picture and layout.tally_boxes[0].height >= ROOMY_TALLY_SHARE * sizes.max_tally_side:
            return layout
    return first_fit


def shrink_picture(layout: TagLayout, max_area: float, is_logo: bool) -> TagLayout:
    """Return the layout with its picture shrunk to `max_area` square points, keeping to its right edge.

    A drawing that would become too small is left off, while a logo stops at the smallest size.
    """
    box = layout.picture
    if not box:
        return layout
    scale = min(1, sqrt(max_area / (box.width * box.height)))
    min_scale = MIN_PICTURE_SIDE / min(box.width, box.height)
    if scale < min_scale and not is_logo:
        return layout._replace(picture=None)
    width, height = box.width * max(scale, min_scale), box.height * max(scale, min_scale)
    return layout._replace(picture=Box(box.right - width, box.y + (box.height - height) / 2, width, height))


def _try_layout(
    grid: Grid, freeze: int | None, sizes: _Sizes, frame: _Frame, qr_spot: _QrSpot, has_write_on_line: bool
) -> TagLayout | None:
    """Lay out a tag with exactly these sizes, margins and QR code, or return None if its parts don't fit the cell."""
    inset, tab_width, padding = frame
    outline = Box(inset, inset, grid.width - 2 * inset, grid.height - 2 * inset)
    area = Box(
        inset + tab_width + padding,
        inset + padding,
        outline.width - tab_width - 2 * padding,
        outline.height - 2 * padding,
    )
    # A QR code's blank border is margin enough, so it may reach into the padding.
    qr_margin = min(padding, MAX_QR_MARGIN)
    qr = _place_qr(outline, qr_spot, qr_margin)
    if qr and qr.height > outline.height - 2 * qr_margin:
        return None

    # The tally boxes take the height that the text leaves, at the bottom of the area.
    subtitle_height, prompt_height = sizes.subtitle * SUBTITLE_HEIGHT_EMS, sizes.prompt * PROMPT_HEIGHT_EMS
    titles_height = sizes.heading + subtitle_height
    line_height = sizes.prompt * WRITE_ON_HEIGHT_EMS if has_write_on_line else 0
    box_count = freeze or 1
    tally_width = (qr.x - 1 if qr and not qr_spot.is_at_top else area.right) - area.x
    side = min(
        sizes.max_tally_side,
        (tally_width - TALLY_GAP * (box_count - 1)) / box_count,
        area.height - titles_height - line_height - prompt_height - sizes.min_spacing,
    )
    tally_row = _free_row(area, area.bottom - side, side, [qr])
    min_side = SMALL_LABEL_MIN_TALLY_SIDE if is_small_label(grid) else MIN_TALLY_SIDE
    if side < min_side or tally_row.width < tally_width - 0.01:
        return None
    if freeze:
        tally_boxes = tuple(
            Box(area.x + index * (side + TALLY_GAP), tally_row.y, side, side) for index in range(freeze)
        )
    else:
        tally_boxes = (tally_row,)

    # The picture stays above the line to write on if it can, and otherwise above the prompt.
    prompt_top = tally_row.y - prompt_height
    line_top = prompt_top - line_height - min(WRITE_ON_GAP, sizes.min_spacing)
    picture = _largest_picture(area, sizes, qr, tally_boxes[-1], bottom=line_top)
    picture = picture or _largest_picture(area, sizes, qr, tally_boxes[-1], bottom=prompt_top)

    # Each row of text takes the width that the QR code and the picture leave.
    obstacles = [qr, picture]
    heading = _free_row(area, area.y, sizes.heading, obstacles)
    subtitle = _free_row(area, heading.bottom, subtitle_height, obstacles)
    line = _free_row(area, line_top, line_height, obstacles) if has_write_on_line else None
    prompt = _free_row(area, prompt_top, prompt_height, obstacles)
    if heading.width < sizes.heading * MIN_HEADING_WIDTH_EMS or prompt.width < sizes.prompt * MIN_PROMPT_WIDTH_EMS:
        return None
    if line and line.width < sizes.prompt * MIN_WRITE_ON_WIDTH_EMS:
        return None
    note_left = tally_boxes[-1].right + NOTE_GAP
    note_width = _free_row(area, tally_row.y, side, obstacles).right - note_left
    note = Box(note_left, tally_row.y, note_width, side) if note_width >= MIN_NOTE_WIDTH else None
    return TagLayout(outline, tab_width, heading, subtitle, line, prompt, tally_boxes, note, qr, picture)


def _place_qr(outline: Box, spot: _QrSpot, margin: float) -> Box | None:
    """Return the box for a QR code and its caption, `margin` inside the outline, or None if the spot has no size."""
    if not spot.size:
        return None
    height = spot.size + QR_CAPTION_HEIGHT
    top = outline.y + margin if spot.is_at_top else outline.bottom - margin - height
    return Box(outline.right - margin - spot.size, top, spot.size, height)


def _free_row(area: Box, top: float, height: float, obstacles: Sequence[Box | None]) -> Box:
    """Return a horizontal band from the area's left edge to its right edge, or to the first box in its way."""
    right = area.right
    for obstacle in obstacles:
        if obstacle and top < obstacle.bottom and obstacle.y < top + height:
            right = min(right, obstacle.x - 1)
    return Box(area.x, top, right - area.x, height)


def _largest_picture(area: Box, sizes: _Sizes, qr: Box | None, last_tally_box: Box, bottom: float) -> Box | None:
    """Return the largest place for a tag's picture in the area, or None if there is no room for one.

    It may stand beside the heading or under it, and then ends above `bottom` and the QR code. On a tag with no code it
    may also take the whole height, beside everything else.
    """
    titles_height = sizes.heading + sizes.subtitle * SUBTITLE_HEIGHT_EMS
    titles_width = max(sizes.heading * MIN_HEADING_WIDTH_EMS, MIN_SUBTITLE_WIDTH if sizes.subtitle else 0)
    if qr:
        bottom = min(qr.y, bottom)
    places = [
        _picture_at_right(area, titles_width, area.y, bottom),
        _picture_at_right(area, 0, area.y + titles_height, bottom),
    ]
    if not qr:
        everything_width = max(titles_width, last_tally_box.right - area.x, sizes.prompt * ROOMY_PROMPT_WIDTH_EMS)
        places.append(_picture_at_right(area, everything_width, area.y, area.bottom))
    return max(filter(None, places), key=lambda box: min(box.width, box.height), default=None)


def _picture_at_right(area: Box, reserved_width: float, top: float, bottom: float) -> Box | None:
    """Return a box for a picture at the area's right edge, from `top` to `bottom`, or None if it would be too small.

    It leaves `reserved_width` free at the left of the area.
    """
    height = bottom - top
    width = min(height * PICTURE_ASPECT, area.width - reserved_width - PICTURE_GAP)
    return Box(area.right - width, top, width, height) if min(width, height) >= MIN_PICTURE_SIDE else None

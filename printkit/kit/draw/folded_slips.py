"""The slips that tell each giver whom they drew, and that fold in three to keep it secret.

From top to bottom, a slip has a cover with a pattern, a front with the giver's name, and an inside with the recipient.
The inside folds behind the front, and then the cover folds behind them both. That leaves the giver's name on one face,
the pattern on the other, and the recipient between them.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from printkit.kit.art import Drawing, drawing, garland
from printkit.kit.cell_grid import cutting_footer, sheets_of_cells
from printkit.kit.context import GameContext
from printkit.kit.draw.centred_text import centred, fitted_name, title_line
from printkit.kit.draw.pattern import CORNER_RADIUS, draw_pattern
from printkit.kit.draw.slip_inside import SlipInside, TypeSize
from printkit.kit.draw.slip_order import pairs_to_print
from printkit.kit.draw.slip_shape import SlipShape
from printkit.kit.styles import CAPTION, SMALL, SMALLEST
from printkit.party.assignments import Assignment, Draw
from printkit.pdf.blocks import Block, centred_baseline, read_as_one, stack
from printkit.pdf.colour import WHITE
from printkit.pdf.document import Document
from printkit.pdf.measure import text_width
from printkit.pdf.paper import Grid, cut_grid
from printkit.pdf.structure import Role

TUCK = 4  # The inside is this much shorter than the other parts, so that it fits under the cover's fold.
EDGE = 7  # between a cut or a fold and the artwork
PADDING_X, PADDING_Y = 9, 5  # inside the frame round the recipient
GIVER_SIZE = 30
PICTURE_HEIGHT = 64  # on the front of a slip that has room for one
GARLAND_SHARE = 0.3  # the most of the front's height that the garland may take
FOLD_DOTS = (0.1, 3)  # the length of a dot, and of the space after it
ROUND_CAP = 1  # PDF's code for it
SHRINKING = (1, 0.9, 0.8)  # of a shape's scale, for a slip that has much to say
LAST_RESORT_SCALES = (1.2, 1, 0.85, 0.7)

SHAPES = (SlipShape(2, 2, 1), SlipShape(2, 1, 1.3), SlipShape(1, 1, 1.6))  # fewest sheets first
SMALL_SHAPE = SlipShape(2, 3, 0.85)
MOST_WITHOUT_SMALL_SLIPS = 24  # A larger party saves enough paper to be worth the smaller slips.


def sheets(context: GameContext, draw: Draw) -> list[Block]:
    """Lay out the slips, all in the smallest shape that has room for every slip of the draw."""
    for painter in _painters(context):
        if all(painter.inside.lay_out(pair).height <= painter.inside.height for pair in draw.assignments):
            break
    cells = [partial(painter.draw_slip, pair) for pair in pairs_to_print(context, draw)]
    return sheets_of_cells(painter.grid, cells, cutting_footer(context, "draw/slips.folded.how"))


def _painters(context: GameContext) -> Iterator["_SlipPainter"]:
    """Yield a painter for each shape to try. The last takes a whole sheet for a slip, and gives up large print."""
    style, paper = context.style, context.printing.paper
    saves_paper = context.party.players > MOST_WITHOUT_SMALL_SLIPS and not style.large_print
    for columns, rows, scale in (SMALL_SHAPE, *SHAPES) if saves_paper else SHAPES:
        sizes = [TypeSize(style, scale * share) for share in SHRINKING]
        yield _SlipPainter(context, cut_grid(paper, columns, rows), sizes)
    sizes += [TypeSize(style._replace(large_print=False), scale) for scale in LAST_RESORT_SCALES]
    yield _SlipPainter(context, cut_grid(paper, columns, rows), sizes)


class _SlipPainter:
    """Draws folded slips, with the sizes and positions that all the slips of a kit share."""

    def __init__(self, context: GameContext, grid: Grid, sizes: Sequence[TypeSize]) -> None:
        self.context, self.style, self.grid, self.scale = context, context.style, grid, sizes[0].scale
        self.art_width = grid.width - 2 * EDGE
        self.text_width = self.art_width - 2 * PADDING_X
        # The folds, measured from the top of the slip.
        self.cover_fold = (grid.height + TUCK) / 3
        self.inside_fold = 2 * self.cover_fold
        self.mark_style = self.style.bold(colour=self.style.muted).with_size(
            SMALL + 1 if self.style.large_print else SMALLEST
        )
        self.mark_height = self.mark_style.size * 1.9
        self.frame_top = self.inside_fold + self.mark_height + 1
        # The cover's fold mark has no pattern, so the inside's text must stop short of where that comes to lie.
        bottom_margin = max(EDGE, self.mark_height + 1 - TUCK - PADDING_Y)
        self.frame_height = grid.height - bottom_margin - self.frame_top
        self.inside = SlipInside(context, self.text_width, self.frame_height - 2 * PADDING_Y, sizes)
        self._lay_out_front()

    def _lay_out_front(self) -> None:
        """Lay out what the front of every slip has, and find the room that is left for the giver's name."""
        style, front_height = self.style, self.inside_fold - self.cover_fold
        shrink = min(1, GARLAND_SHARE * front_height / garland(style, self.art_width).height)
        self.garland = garland(style, self.art_width * shrink).shifted(self.art_width * (1 - shrink) / 2)
        has_picture = front_height - self.garland.height > PICTURE_HEIGHT + 3 * GIVER_SIZE * self.scale
        self.picture = drawing(style, Drawing.GIFTS, self.art_width, PICTURE_HEIGHT if has_picture else 0)
        label_style = style.caption().with_size(style.legible_size(max(SMALLEST, CAPTION * self.scale)))
        self.label = centred(self.context.words.say("draw/slips.only-for"), label_style, self.text_width)
        self.title = title_line(self.context, SMALL * self.scale, self.text_width)
        self.text_top = self.cover_fold + EDGE / 2 + self.garland.height
        self.text_height = self.inside_fold - EDGE - self.picture.block.height - self.text_top

    def draw_slip(self, pair: Assignment, doc: Document) -> None:
        """Draw one slip. Nothing outside the frame of its inside depends on the recipient."""
        giver, left = self.context.words.name(self.context.party.named_players[pair.giver]), EDGE + PADDING_X
        name_height = self.text_height - self.label.height - self.title.height
        name = fitted_name(giver, self.style.display(GIVER_SIZE * self.scale), self.text_width, name_height)
        front = read_as_one(stack([self.label, name, self.title]))
        doc.stamp("folded slip", partial(self._draw_artwork, doc))
        with doc.element(Role.PARAGRAPH):
            front.draw(doc, left, self.text_top + (self.text_height - front.height) / 2)
            self.inside.lay_out(pair).draw(doc, left, self.frame_top + PADDING_Y)

    def _draw_artwork(self, doc: Document) -> None:
        """Draw what is the same on every slip: the pattern, the garland, the inside's frame and the folds."""
        style, width = self.style, self.grid.width
        with doc.origin_at(EDGE, EDGE):
            draw_pattern(doc, style, self.art_width, self.cover_fold - EDGE - self.mark_height - 1)
        self.garland.draw(doc, EDGE, self.cover_fold + EDGE / 2)
        self.picture.centred(width).draw(doc, 0, self.text_top + self.text_height - EDGE / 2)
        frame = EDGE, self.frame_top, self.art_width, self.frame_height
        doc.roundRect(*frame, CORNER_RADIUS, *doc.set_pen(style.main, 0.8))
        inner_frame = EDGE + 2, self.frame_top + 2, self.art_width - 4, self.frame_height - 4
        doc.roundRect(*inner_frame, CORNER_RADIUS - 2, *doc.set_pen(style.trim, 0.4))
        self._draw_fold(doc, 1, self.inside_fold, self.inside_fold + 1)
        self._draw_fold(doc, 2, self.cover_fold, self.cover_fold - self.mark_height - 1)

    def _draw_fold(self, doc: Document, number: int, line_y: float, mark_top: float) -> None:
        """Draw a fold's dotted line, and its number and instruction, which stand on the part that moves."""
        style, text = self.style, self.context.words.say(f"draw/slips.folded.fold-{number}")
        doc.saveState()
        doc.setLineCap(ROUND_CAP)
        doc.setDash(*FOLD_DOTS)
        doc.horizontal_line(0, line_y, self.grid.width, style.muted, 1 / style.line_weight)
        doc.restoreState()
        radius, middle = self.mark_style.size * 0.66, mark_top + self.mark_height / 2
        left = (self.grid.width - text_width(text, self.mark_style) - 3 * radius) / 2
        baseline = mark_top + centred_baseline(self.mark_height, self.mark_style.size)
        fill = style.fill_if_allowed(style.main)
        doc.circle(left + radius, middle, radius, *doc.set_pen(style.main, 0.5, fill))
        number_style = self.mark_style._replace(colour=WHITE if fill else style.main)
        doc.write(left + radius, baseline, str(number), number_style, "centre")
        doc.write(left + 3 * radius, baseline, text, self.mark_style)

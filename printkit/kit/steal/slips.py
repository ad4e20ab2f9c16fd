"""The numbered slips that players draw from a bowl, and the host's own set for a game with a draw in each round."""

from functools import partial

from printkit.kit.art import sprig, wreath
from printkit.kit.cell_grid import DrawCell, cutting_footer, sheets_of_cells
from printkit.kit.steal.context import StealContext
from printkit.kit.styles import CAPTION, SMALLEST, TITLE
from printkit.party.circles import Circle
from printkit.pdf.blocks import Block, centred_baseline, paragraph
from printkit.pdf.document import Document
from printkit.pdf.measure import shrink_to_fit, text_width, truncate, widest_word_width
from printkit.pdf.text_style import TextStyle

PADDING = 7
FOOTER_HEIGHT = 28  # for the party's title and a caption
FOOTER_LINE_HEIGHT = 11
NUMBER_SIZE_SHARE, NUMBER_WIDTH_SHARE = 0.44, 0.58  # of the wreath's diameter
SPRIG_HEIGHT = 22
UPSIDE_DOWN = str.maketrans("69", "96")


def is_ambiguous_upside_down(number: int) -> bool:
    """Return True if the number reads as a different one when it is turned upside down, as 6 and 68 do."""
    digits = str(number)
    turned = digits[::-1].translate(UPSIDE_DOWN)
    # Our font's 1 has a flag and a foot, so it doesn't pass for a digit when it is turned.
    return set(digits) <= set("0689") and turned != digits and not turned.startswith("0")


def sheets(context: StealContext) -> list[Block]:
    """Lay out the slips that the players draw: those of every circle together, since they share one bowl."""
    painter, spare_caption = _SlipPainter(context), context.words.say("steal/cutouts.slips.spare")
    cells = [cell for circle in context.plan.circles for cell in painter.numbered_cells(circle, "", spare_caption)]
    return sheets_of_cells(context.cutouts.slips, cells, cutting_footer(context, "steal/cutouts.slips.how"))


def host_slip_sheets(context: StealContext) -> list[Block]:
    """Lay out the slips from which a circle's host draws who goes next. They bear names or numbers."""
    painter, plan, words = _SlipPainter(context), context.plan, context.words
    caption, spare_caption = words.say("steal/cutouts.slips.host"), words.say("steal/cutouts.slips.host-spare")
    if words.facts["has=name_draw"]:
        names = dict(enumerate(map(words.name, plan.party.named_players), start=1))
        cells: list[DrawCell] = [
            partial(painter.draw_name_slip, caption if number <= plan.players else spare_caption, names.get(number, ""))
            for number in context.cutouts.numbers(context.circle)
        ]
    else:
        cells = painter.numbered_cells(context.circle, caption, spare_caption)
    return sheets_of_cells(context.cutouts.slips, cells, cutting_footer(context, "steal/cutouts.slips.host-how"))


class _SlipPainter:
    """Draws slips, with the sizes and positions that all the slips of a kit share."""

    def __init__(self, context: StealContext) -> None:
        self.context, self.style = context, context.style
        self.width, height = context.cutouts.slips.width, context.cutouts.slips.height
        self.inner_width = self.width - 2 * PADDING
        self.diameter = min(self.inner_width, height - FOOTER_HEIGHT - PADDING)  # of the wreath
        self.top = (height - FOOTER_HEIGHT - self.diameter + PADDING) / 2
        # All the numbers have one size, at which the longest would fit if each of its digits were as wide as a 0.
        zeros = "0" * len(str(context.plan.circles[0].players + context.cutouts.spares))
        full_size = self.style.display(self.diameter * NUMBER_SIZE_SHARE)
        widest = max(text_width(circle.letter + zeros, full_size) for circle in context.plan.circles)
        self.number_style = full_size.with_size(full_size.size * min(1, self.diameter * NUMBER_WIDTH_SHARE / widest))

    def numbered_cells(self, circle: Circle, caption: str, spare_caption: str) -> list[DrawCell]:
        """Return a function to draw each of a circle's numbered slips, with `spare_caption` on the spare ones."""
        # Spares are in a lighter font as well, so that none goes in the bowl by mistake.
        spare_style = self.style.serif().with_size(self.number_style.size)
        draw_usual = partial(self.draw_number_slip, caption, self.number_style, circle.letter)
        draw_spare = partial(self.draw_number_slip, spare_caption, spare_style, circle.letter)
        numbers = self.context.cutouts.numbers(circle)
        return [partial(draw_usual if number <= circle.players else draw_spare, number) for number in numbers]

    def draw_number_slip(self, caption: str, text_style: TextStyle, letter: str, number: int, doc: Document) -> None:
        """Draw a slip with a circle's letter and a number in a wreath, underlined if it could be read upside down."""
        label, size = f"{letter}{number}", text_style.size
        baseline = self.top + centred_baseline(self.diameter, size)
        doc.stamp("slip", partial(self._draw_wreath, doc))
        if is_ambiguous_upside_down(number):
            length = text_width(label, text_style)
            doc.horizontal_line((self.width - length) / 2, baseline + size * 0.12, length, self.style.main, size * 0.06)
        with doc.content():
            doc.write(self.width / 2, baseline, label, text_style, "centre")
            doc.stamp(("slip", caption), partial(self._draw_footer, doc, caption))

    def draw_name_slip(self, caption: str, name: str, doc: Document) -> None:
        """Draw a slip with a player's name under a small ornament, or with a line to write on if `name` is empty."""
        middle = self.top + (self.diameter + SPRIG_HEIGHT) / 2
        sprig(self.style, SPRIG_HEIGHT).centred(self.width).draw(doc, 0, self.top)
        if not name:
            doc.horizontal_line(2 * PADDING, middle + PADDING, self.inner_width - 2 * PADDING)
        block = self._fitted_name(name, max_height=self.diameter - SPRIG_HEIGHT)
        with doc.content():
            block.draw(doc, PADDING, middle - block.height / 2)
            doc.stamp(("slip", caption), partial(self._draw_footer, doc, caption))

    def _fitted_name(self, name: str, max_height: float) -> Block:
        """Return a name as a centred paragraph, shrunk to avoid breaking a word, and then to fit `max_height`."""
        text_style = self.style.display(TITLE)
        size_for_widest_word = TITLE * self.inner_width / (widest_word_width(name, text_style) + 1)
        size = max(CAPTION + 2, min(TITLE, size_for_widest_word))
        while True:
            block = paragraph(name, text_style.with_size(size), self.inner_width, "centre")
            if block.height <= max_height or size <= SMALLEST:
                return block
            size = max(SMALLEST, size * 0.9)

    def _draw_wreath(self, doc: Document) -> None:
        """Draw the ring that goes round a slip's number."""
        wreath(self.style, self.diameter).draw(doc, (self.width - self.diameter) / 2, self.top)

    def _draw_footer(self, doc: Document, caption: str) -> None:
        """Write the two small lines at the bottom of a slip: the party's title, and the caption, which may be empty."""
        style, centre, top = self.style, self.width / 2, self.top + self.diameter
        title, title_style = self.context.words.title, style.serif().with_size(CAPTION + 0.5)
        if text_width(title, title_style) > self.inner_width:
            title_style = title_style.with_size(SMALLEST)
        title = truncate(title, title_style, self.inner_width)
        doc.write(centre, top + FOOTER_LINE_HEIGHT, title, title_style, "centre")
        caption_style = style.caption().with_size(CAPTION + 3 if style.large_print else CAPTION)
        if text_width(caption, caption_style) > self.width - PADDING:
            narrower_style = style.bold(colour=style.accent).with_size(caption_style.size)
            caption_style = shrink_to_fit(caption, narrower_style, self.width - PADDING, SMALLEST)
        doc.write(centre, top + 2 * FOOTER_LINE_HEIGHT, caption, caption_style, "centre")

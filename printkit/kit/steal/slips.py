"""The numbered slips, and the host's own set where the host draws each round."""

from functools import partial

from printkit.kit.art import sprig, wreath
from printkit.kit.sheets import Cell, fill_sheets
from printkit.kit.steal.context import StealContext
from printkit.kit.styles import CAPTION, SMALLEST, TITLE
from printkit.party.circles import Circle
from printkit.pdf.blocks import CAP_HEIGHT, Block, paragraph
from printkit.pdf.document import Document
from printkit.pdf.measure import cut_short, shrunk, widest_word, width_of
from printkit.pdf.type import Type

PADDING = 7
FOOT = 28  # for the title and a caption
NUMBER_HEIGHT, NUMBER_WIDTH = 0.44, 0.58  # of the wreath's
SPRIG = 22
UPSIDE_DOWN = str.maketrans("69", "96")


def reads_as_another(number: int) -> bool:
    """Upside down, that is. Our 1 has a flag and a foot, so it never passes for itself."""
    digits = str(number)
    turned = digits[::-1].translate(UPSIDE_DOWN)
    return set(digits) <= set("0689") and turned != digits and not turned.startswith("0")


def sheets(context: StealContext) -> list[Block]:
    """Everyone's slips, for the one bowl."""
    slip, spare = _Slip(context), context.words.say("steal/cutouts.slips.spare")
    cells = [cell for circle in context.plan.circles for cell in slip.numbered(circle, "", spare)]
    return fill_sheets(context.cutouts.slips, cells, context.cutting("steal/cutouts.slips.how"))


def host_set(context: StealContext) -> list[Block]:
    slip, plan, say = _Slip(context), context.plan, context.words.say
    caption, spare = say("steal/cutouts.slips.host"), say("steal/cutouts.slips.host-spare")
    cells = slip.numbered(context.circle, caption, spare)
    if context.words.facts["has=name_draw"]:
        names = dict(enumerate(map(context.words.name, plan.party.named), start=1))
        cells = [
            partial(slip.name, caption if number <= plan.players else spare, names.get(number, ""))
            for number in context.cutouts.numbers(context.circle)
        ]
    return fill_sheets(context.cutouts.slips, cells, context.cutting("steal/cutouts.slips.host-how"))


class _Slip:
    def __init__(self, context: StealContext) -> None:
        self.context, self.style = context, context.style
        self.width, self.height = context.cutouts.slips.width, context.cutouts.slips.height
        self.room = self.width - 2 * PADDING
        self.wreath = min(self.room, self.height - FOOT - PADDING)
        self.top = (self.height - FOOT - self.wreath + PADDING) / 2
        # One size for all, from the longest label, with each digit as wide as a 0.
        digits = "0" * len(str(context.plan.circles[0].players + context.cutouts.spares))
        type = self.style.display(self.wreath * NUMBER_HEIGHT)
        widest = max(width_of(circle.letter + digits, type) for circle in context.plan.circles)
        self.type = type.sized(type.size * min(1, self.wreath * NUMBER_WIDTH / widest))

    def numbered(self, circle: Circle, caption: str, spare_caption: str) -> list[Cell]:
        """Spares are set lighter as well as captioned, so that none goes in the bowl by mistake."""
        usual, spare = (caption, self.type), (spare_caption, self.style.serif().sized(self.type.size))
        return [
            partial(self.number, *(usual if number <= circle.players else spare), circle.letter, number)
            for number in self.context.cutouts.numbers(circle)
        ]

    def number(self, caption: str, type: Type, letter: str, number: int, doc: Document) -> None:
        label, size = f"{letter}{number}", type.size
        baseline = self.top + (self.wreath + size * CAP_HEIGHT) / 2
        doc.stamp("slip", lambda: wreath(self.style, self.wreath).draw(doc, (self.width - self.wreath) / 2, self.top))
        if reads_as_another(number):
            length = width_of(label, type)
            doc.rule((self.width - length) / 2, baseline + size * 0.12, length, self.style.main, size * 0.06)
        with doc.content():
            doc.write(self.width / 2, baseline, label, type, "centre")
            doc.stamp(("slip", caption), partial(self._foot, doc, caption))

    def name(self, caption: str, name: str, doc: Document) -> None:
        middle, room = self.top + (self.wreath + SPRIG) / 2, self.wreath - SPRIG
        sprig(self.style, SPRIG).centred(self.width).draw(doc, 0, self.top)
        if not name:
            doc.rule(2 * PADDING, middle + PADDING, self.room - 2 * PADDING)
        # Shrink rather than break a word, and then until it fits between the sprig and the title.
        type = self.style.display(TITLE)
        longest = widest_word(name, type)
        size = max(CAPTION + 2, min(TITLE, TITLE * self.room / (longest + 1)))
        while (block := paragraph(name, type.sized(size), self.room, "centre")).height > room and size > SMALLEST:
            size = max(SMALLEST, size * 0.9)
        with doc.content():
            block.draw(doc, PADDING, middle - block.height / 2)
            doc.stamp(("slip", caption), partial(self._foot, doc, caption))

    def _foot(self, doc: Document, caption: str) -> None:
        style, centre, foot = self.style, self.width / 2, self.top + self.wreath
        small = style.serif().sized(CAPTION + 0.5)
        if width_of(title := self.context.words.title, small) > self.room:
            small = small.sized(SMALLEST)
        doc.write(centre, foot + 11, cut_short(title, small, self.room), small, "centre")
        type = style.caption().sized(CAPTION + 3 * style.large_print)
        if width_of(caption, type) > self.width - PADDING:
            type = shrunk(caption, style.bold(colour=style.accent).sized(type.size), self.width - PADDING, SMALLEST)
        doc.write(centre, foot + 22, caption, type, "centre")

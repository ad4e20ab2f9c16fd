"""The numbered slips, and the host's own set where the host draws each round."""

from collections.abc import Callable
from functools import partial

from printkit.kit.context import PieceContext
from printkit.kit.ornaments import sprig
from printkit.kit.sheets import fill_sheets
from printkit.kit.styles import CAPTION, SMALLEST, TITLE
from printkit.party.circles import Circle
from printkit.pdf.blocks import CAP_HEIGHT, paragraph
from printkit.pdf.measure import cut_short, width_of
from printkit.pdf.type import Type
from printkit.words.game_words import GameWords

PADDING = 12
UPSIDE_DOWN = str.maketrans("69", "96")


def reads_as_another(number: int) -> bool:
    """Upside down, that is. Our 1 has a flag and a foot, so it never passes for itself."""
    digits = str(number)
    turned = digits[::-1].translate(UPSIDE_DOWN)
    return set(digits) <= set("0689") and turned != digits and not turned.startswith("0")


def draw(context: PieceContext) -> None:
    """Everyone's slips, for the one bowl."""
    slip = _Slip(context)
    cells = []
    for circle in context.plan.circles:
        cells += slip.numbered(
            circle, GameWords(context.plan, circle).say("cutouts.slips.yours"), "cutouts.slips.spare"
        )
    fill_sheets(context.doc, context.cutouts.slips, cells, context.cutting("cutouts.slips.how"))


def draw_host_set(context: PieceContext) -> None:
    slip, caption = _Slip(context), context.words.say("cutouts.slips.host")
    if context.words.facts["has=name_draw"]:
        blanks = [""] * (context.plan.players - len(context.plan.names))
        cells: list[Callable[[], None]] = [partial(slip.name, caption, name) for name in (*context.plan.names, *blanks)]
        cells += [partial(slip.name, context.words.say("cutouts.slips.host-spare"), "")] * context.cutouts.spares
    else:
        cells = slip.numbered(context.circle, caption, "cutouts.slips.host-spare")
    fill_sheets(context.doc, context.cutouts.slips, cells, context.cutting("cutouts.slips.host-how"))


class _Slip:
    def __init__(self, context: PieceContext) -> None:
        self.context, self.doc, self.style = context, context.doc, context.style
        self.width, self.height = context.cutouts.slips.width, context.cutouts.slips.height
        self.room = self.width - 2 * PADDING
        self.middle = self.height * 0.47
        # One size for all, from the longest label, with each digit as wide as a 0.
        digits = "0" * len(str(context.plan.circles[0].players + context.cutouts.spares))
        type = self.style.display(min(self.height * 0.42, self.width * 0.52))
        widest = max(width_of(circle.letter + digits, type) for circle in context.plan.circles)
        self.type = type.sized(type.size * min(1, self.room / widest))

    def numbered(self, circle: Circle, caption: str, spare_caption: str) -> list[Callable[[], None]]:
        """Spares are set lighter as well as captioned, so that none goes in the bowl by mistake."""
        usual, spare = (caption, self.type), (self.context.words.say(spare_caption), self.style.serif(self.type.size))
        return [
            partial(self.number, *(usual if number <= circle.players else spare), circle.letter, number)
            for number in range(1, circle.players + self.context.cutouts.spares + 1)
        ]

    def number(self, caption: str, type: Type, letter: str, number: int) -> None:
        self._blank(caption)
        label, size = f"{letter}{number}", type.size
        baseline = self.middle + size * CAP_HEIGHT / 2
        self.doc.write(self.width / 2, baseline, label, type, "centre")
        if reads_as_another(number):
            length = width_of(label, type)
            self.doc.rule((self.width - length) / 2, baseline + size * 0.1, length, self.style.main, size * 0.045)

    def name(self, caption: str, name: str) -> None:
        self._blank(caption)
        if not name:
            self.doc.rule(PADDING, self.middle + PADDING, self.room)
            return
        # Shrink rather than break a word, and then until it fits between the caption and the ornament.
        type = self.style.display(TITLE)
        longest = max(width_of(word, type) for word in name.split(" "))
        size = max(CAPTION + 2, min(TITLE, TITLE * self.room / (longest + 1)))
        while (block := paragraph(name, type.sized(size), self.room, "centre")).height > self.height * 0.46:
            if size == SMALLEST:
                break
            size = max(SMALLEST, size * 0.9)
        block.draw(self.doc, PADDING, self.middle - block.height / 2)

    def _blank(self, caption: str) -> None:
        self.doc.stamp(("slip", caption), partial(self._draw_blank, caption))

    def _draw_blank(self, caption: str) -> None:
        doc, style, centre = self.doc, self.style, self.width / 2
        doc.write(centre, self.height * 0.15 + 3, caption, style.caption(), "centre")
        sprig(doc, style, centre, self.height * 0.79, 0.95)
        small = style.text(colour=style.muted).sized(CAPTION)
        doc.write(
            centre, self.height * 0.79 + 17, cut_short(self.context.words.title, small, self.room), small, "centre"
        )

"""The numbered slips, and the host's own set where the host draws each round."""

from collections.abc import Callable
from functools import partial

from printkit.paper.blocks import CAP_HEIGHT, paragraph
from printkit.paper.measure import cut_short, width_of
from printkit.paper.ornaments import sprig
from printkit.paper.sheets import fill_sheets
from printkit.paper.styles import CAPTION, SMALLEST, TITLE, Type
from printkit.pieces.job import Job
from printkit.planning.circles import Circle
from printkit.words.voice import Voice

PADDING = 12
UPSIDE_DOWN = str.maketrans("69", "96")


def reads_as_another(number: int) -> bool:
    """Upside down, that is. Our 1 has a flag and a foot, so it never passes for itself."""
    digits = str(number)
    turned = digits[::-1].translate(UPSIDE_DOWN)
    return set(digits) <= set("0689") and turned != digits and not turned.startswith("0")


def draw(job: Job) -> None:
    """Everyone's slips, for the one bowl."""
    slip = _Slip(job)
    cells = []
    for circle in job.plan.circles:
        cells += slip.numbered(circle, Voice(job.plan, circle).say("cutouts.slips.yours"), "cutouts.slips.spare")
    fill_sheets(job.doc, job.cutouts.slips, cells, job.cutting("cutouts.slips.how"))


def draw_host_set(job: Job) -> None:
    slip, caption = _Slip(job), job.voice.say("cutouts.slips.host")
    if "by-name" in job.voice.traits:
        blanks = [""] * (job.plan.players - len(job.plan.names))
        cells: list[Callable[[], None]] = [partial(slip.name, caption, name) for name in (*job.plan.names, *blanks)]
        cells += [partial(slip.name, job.voice.say("cutouts.slips.host-spare"), "")] * job.cutouts.spares
    else:
        cells = slip.numbered(job.circle, caption, "cutouts.slips.host-spare")
    fill_sheets(job.doc, job.cutouts.slips, cells, job.cutting("cutouts.slips.host-how"))


class _Slip:
    def __init__(self, job: Job) -> None:
        self.job, self.doc, self.style = job, job.doc, job.style
        self.width, self.height = job.cutouts.slips.width, job.cutouts.slips.height
        self.room = self.width - 2 * PADDING
        self.middle = self.height * 0.47
        # One size for all, from the longest label, with each digit as wide as a 0.
        digits = "0" * len(str(job.plan.circles[0].players + job.cutouts.spares))
        type = self.style.display(min(self.height * 0.42, self.width * 0.52))
        widest = max(width_of(circle.letter + digits, type) for circle in job.plan.circles)
        self.type = type.sized(type.size * min(1, self.room / widest))

    def numbered(self, circle: Circle, caption: str, spare_caption: str) -> list[Callable[[], None]]:
        """Spares are set lighter as well as captioned, so that none goes in the bowl by mistake."""
        usual, spare = (caption, self.type), (self.job.voice.say(spare_caption), self.style.serif(self.type.size))
        return [
            partial(self.number, *(usual if number <= circle.players else spare), circle.letter, number)
            for number in range(1, circle.players + self.job.cutouts.spares + 1)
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
        longest = max(width_of(word, type) for word in name.split())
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
        sprig(doc, centre, self.height * 0.79, 0.95)
        small = style.text(colour=style.muted).sized(CAPTION)
        doc.write(centre, self.height * 0.79 + 17, cut_short(self.job.voice.title, small, self.room), small, "centre")

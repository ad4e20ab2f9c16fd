"""The invitation: what must reach a guest along with the address."""

from printkit.paper.blocks import Block, beside, fill_page, fitted, gap, paragraph, spaced
from printkit.paper.ornaments import divider, elephant, sprig
from printkit.paper.styles import BANNER, HEADING, LEAD, SPACE, TITLE, Type
from printkit.pieces.job import Job
from printkit.pieces.parts import link_text, page_qr

SCALES = (1.15, 1, 0.85, 0.7)
INSET = 30
ELEPHANT_WIDTH = 130
QR_SIZE = 84


def draw(job: Job) -> None:
    fill_page(job.doc, (_layout(job, scale) for scale in SCALES))


def _layout(job: Job, scale: float) -> list[Block]:
    style, voice, width = job.style, job.voice, job.doc.text_width
    column = width - 2 * INSET

    def centred(text: str, type: Type) -> Block:
        return beside([(INSET, paragraph(text, type, column, "centre"))])

    def in_middle(block: Block, block_width: float) -> Block:
        return beside([((width - block_width) / 2, block)])

    def lines(path: str, type: Type) -> list[Block]:
        return spaced([centred(line, type) for line in voice.sentences(path)], gap(SPACE / 2))

    pause = gap(SPACE, 3 * SPACE)
    title = fitted(voice.title, style.display(BANNER * 1.2 * scale), column, style.legible(TITLE * scale), 2, "centre")
    blocks = [
        divider(width),
        gap(SPACE, fills=True),
        in_middle(elephant(ELEPHANT_WIDTH * scale), ELEPHANT_WIDTH * scale),
        pause,
        centred(voice.say("invitation.invited"), style.serif(HEADING * scale)),
        gap(SPACE),
        beside([(INSET, title)]),
        gap(SPACE, SPACE),
        *lines("invitation.details", style.bold(LEAD * scale)),
        pause,
        Block(3 * SPACE, lambda doc, x, y: sprig(doc, x + width / 2, y + 1.5 * SPACE, 1.4)),
        pause,
        centred(voice.say("invitation.bring-heading"), style.display(HEADING * 1.25 * scale, style.accent)),
        gap(SPACE),
        *lines("invitation.bring", style.text(LEAD * 1.1 * scale)),
        gap(SPACE, SPACE),
        centred(" ".join(voice.sentences("invitation.teaser")), style.text(LEAD * 0.85 * scale, style.muted)),
    ]
    if job.plan.party.url:
        code = page_qr(job, QR_SIZE * scale)
        blocks += [pause, in_middle(code, code.height), centred(voice.say("event.scan"), style.caption())]
        blocks += [beside([(INSET, link_text(job, column, "centre"))])]
    return [*blocks, gap(SPACE, fills=True), divider(width)]

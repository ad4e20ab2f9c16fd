"""A circle's sign, which is also the top sheet of its host's stack."""

from printkit.paper.blocks import CAP_HEIGHT, Block, fill_page, gap, paragraph
from printkit.paper.measure import width_of
from printkit.paper.ornaments import divider
from printkit.paper.styles import BANNER, HEADING, SPACE, TITLE
from printkit.pieces.job import Job
from printkit.pieces.parts import masthead

LETTER_SIZE = 300
LETTER_WIDTH = 300  # with the size, this keeps the heaviest letters under the ink limit


def draw(job: Job) -> None:
    style, voice, width, letter = job.style, job.voice, job.doc.text_width, job.circle.letter
    type = style.display(LETTER_SIZE)
    type = type.sized(LETTER_SIZE * min(1, LETTER_WIDTH / width_of(letter, type)))
    height = type.size * CAP_HEIGHT
    blocks = [
        masthead(job, voice.say("sign.eyebrow")),
        gap(0, fills=True),
        paragraph(voice.say("sign.circle"), style.display(BANNER * 1.5, style.accent), width, "centre"),
        gap(2 * SPACE, 2 * SPACE),
        # A Q or J hangs below the line.
        Block(height * 1.28, lambda doc, x, y: doc.write(x + width / 2, y + height, letter, type, "centre")),
        paragraph(voice.say("sign.who"), style.serif(TITLE), width, "centre"),
        paragraph(voice.say("sign.bring"), style.text(HEADING, style.muted), width, "centre"),
        gap(SPACE, fills=True),
        divider(width),
    ]
    fill_page(job.doc, [blocks])

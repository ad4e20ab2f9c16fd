"""The gift tags, on which guests tally steals. printing/tag_layout.py decides what goes where."""

from functools import partial

from printkit.paper.blocks import CAP_HEIGHT
from printkit.paper.measure import cut_short, shrunk, width_of
from printkit.paper.ornaments import elephant, frozen_mark, qr_code
from printkit.paper.sheets import fill_sheets
from printkit.paper.styles import CAPTION, SMALLEST, Type
from printkit.pieces.job import Job
from printkit.printing.tag_layout import Box
from printkit.typefaces import BOLD

HOLE_RADIUS = 5
HOLE_ROOM = 20


def draw(job: Job) -> None:
    doc, circle, layout = job.doc, job.circle, job.cutouts.tag
    count = circle.gifts + job.cutouts.spares * job.plan.rules.gifts_each
    indent = 0 if job.printing.labels else HOLE_ROOM
    label = f"{job.voice.say('cutouts.tags.gift')} {circle.letter}"
    type = job.style.display().sized(layout.heading.height)
    type = shrunk(label + "0" * len(str(count)), type, layout.heading.width - indent, SMALLEST)
    titled, spare = job.voice.title, job.voice.say("cutouts.tags.spare")

    def tag(number: int) -> None:
        subtitle = titled if number <= circle.gifts else spare
        doc.stamp(("tag", subtitle), partial(_blank, job, subtitle, indent))
        doc.write(layout.heading.x + indent, layout.heading.y + type.size * 0.8, f"{label}{number}", type)

    cutting = None if job.printing.labels else job.cutting("cutouts.tags.how")
    fill_sheets(doc, job.cutouts.tags, [partial(tag, number) for number in range(1, count + 1)], cutting)


def _blank(job: Job, subtitle: str, indent: float) -> None:
    doc, style, voice, layout = job.doc, job.style, job.voice, job.cutouts.tag
    if indent:
        centre = layout.heading.y + layout.heading.height * (0.8 - CAP_HEIGHT / 2)
        doc.circle(layout.heading.x + HOLE_RADIUS, centre, HOLE_RADIUS, *doc.pen(style.muted, 0.6))
    small = style.text(colour=style.muted).sized(layout.subtitle.height / 1.25)
    subtitle = cut_short(subtitle, small, layout.subtitle.width - indent)
    doc.write(layout.subtitle.x + indent, layout.subtitle.y + small.size, subtitle, small)

    what, type = voice.say("cutouts.tags.what"), style.text(colour=style.muted).sized(layout.text_size)
    start = width_of(what, type) + 4
    doc.write(layout.what.x, layout.what.bottom - 2, what, type)
    doc.rule(layout.what.x + start, layout.what.bottom - 1, layout.what.width - start)

    prompt = voice.say("cutouts.tags.prompt")
    doc.write(layout.prompt.x, layout.prompt.y + layout.text_size, prompt, style.bold().sized(layout.text_size))
    for number, box in enumerate(layout.boxes, start=1):
        _tally_box(job, box, number)

    if (spot := layout.ornament) and style.tint:
        elephant(spot.width).draw(doc, spot.x, spot.y)
    if spot := layout.qr:
        qr_code(job.plan.party.url, spot.width).draw(doc, spot.x, spot.y)


def _tally_box(job: Job, box: Box, number: int) -> None:
    doc, style, freeze = job.doc, job.style, job.plan.rules.freeze
    is_last = number == freeze
    pen = doc.pen(style.accent, 2, style.tint) if is_last else doc.pen(style.main, 0.8)
    doc.roundRect(box.x, box.y, box.width, box.height, 4, *pen)
    centre, baseline = box.x + box.width / 2, box.bottom - box.height * 0.12
    size = max(SMALLEST, box.width * 0.19)
    if is_last:
        frozen_mark(doc, centre, box.y + box.height * 0.38, box.height * 0.36)
        doc.write(
            centre,
            baseline,
            job.voice.say("cutouts.tags.frozen"),
            Type(BOLD, size, style.accent, capitals=True),
            "centre",
        )
    elif freeze:
        doc.write(centre, baseline, str(number), Type(BOLD, max(size, CAPTION), style.muted), "centre")

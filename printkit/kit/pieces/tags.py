"""The gift tags, on which guests tally steals. kit/tag_layout.py decides what goes where."""

from functools import partial

from printkit.kit.context import PieceContext
from printkit.kit.ornaments import elephant, frozen_mark, qr_code
from printkit.kit.sheets import fill_sheets
from printkit.kit.styles import CAPTION, SMALLEST
from printkit.kit.tag_layout import Box
from printkit.pdf.blocks import CAP_HEIGHT
from printkit.pdf.fonts import BOLD
from printkit.pdf.measure import cut_short, shrunk, width_of
from printkit.pdf.type import Type

HOLE_RADIUS = 5
HOLE_ROOM = 20


def draw(context: PieceContext) -> None:
    doc, circle, layout = context.doc, context.circle, context.cutouts.tag
    count = circle.gifts + context.cutouts.spares * context.plan.rules.gifts_each
    indent = 0 if context.printing.labels else HOLE_ROOM
    label = f"{context.words.say('cutouts.tags.gift')} {circle.letter}"
    type = context.style.display().sized(layout.heading.height)
    type = shrunk(label + "0" * len(str(count)), type, layout.heading.width - indent, SMALLEST)
    titled, spare = context.words.title, context.words.say("cutouts.tags.spare")

    def tag(number: int) -> None:
        subtitle = titled if number <= circle.gifts else spare
        doc.stamp(("tag", subtitle), partial(_blank, context, subtitle, indent))
        doc.write(layout.heading.x + indent, layout.heading.y + type.size * 0.8, f"{label}{number}", type)

    cutting = None if context.printing.labels else context.cutting("cutouts.tags.how")
    fill_sheets(doc, context.cutouts.tags, [partial(tag, number) for number in range(1, count + 1)], cutting)


def _blank(context: PieceContext, subtitle: str, indent: float) -> None:
    doc, style, words, layout = context.doc, context.style, context.words, context.cutouts.tag
    if indent:
        centre = layout.heading.y + layout.heading.height * (0.8 - CAP_HEIGHT / 2)
        doc.circle(layout.heading.x + HOLE_RADIUS, centre, HOLE_RADIUS, *doc.pen(style.muted, 0.6))
    small = style.text(colour=style.muted).sized(layout.subtitle.height / 1.25)
    subtitle = cut_short(subtitle, small, layout.subtitle.width - indent)
    doc.write(layout.subtitle.x + indent, layout.subtitle.y + small.size, subtitle, small)

    what, type = words.say("cutouts.tags.what"), style.text(colour=style.muted).sized(layout.text_size)
    start = width_of(what, type) + 4
    doc.write(layout.what.x, layout.what.bottom - 2, what, type)
    doc.rule(layout.what.x + start, layout.what.bottom - 1, layout.what.width - start)

    prompt = words.say("cutouts.tags.prompt")
    bold = shrunk(prompt, style.bold().sized(layout.text_size), layout.prompt.width, SMALLEST)
    doc.write(layout.prompt.x, layout.prompt.y + layout.text_size, prompt, bold)
    for number, box in enumerate(layout.boxes, start=1):
        _tally_box(context, box, number)

    if (spot := layout.ornament) and style.tint:
        elephant(style, spot.width).draw(doc, spot.x, spot.y)
    if spot := layout.qr:
        qr_code(context.plan.party.url, spot.width).draw(doc, spot.x, spot.y)


def _tally_box(context: PieceContext, box: Box, number: int) -> None:
    doc, style, freeze = context.doc, context.style, context.plan.rules.freeze
    is_last = number == freeze
    pen = doc.pen(style.accent, 2, style.tint) if is_last else doc.pen(style.main, 0.8)
    doc.roundRect(box.x, box.y, box.width, box.height, 4, *pen)
    centre, baseline = box.x + box.width / 2, box.bottom - box.height * 0.12
    size = max(SMALLEST, box.width * 0.19)
    if is_last:
        frozen_mark(doc, style, centre, box.y + box.height * 0.38, box.height * 0.36)
        doc.write(
            centre,
            baseline,
            context.words.say("cutouts.tags.frozen"),
            Type(style.face(BOLD), size, style.accent, capitals=True),
            "centre",
        )
    elif freeze:
        doc.write(centre, baseline, str(number), Type(style.face(BOLD), max(size, CAPTION), style.muted), "centre")

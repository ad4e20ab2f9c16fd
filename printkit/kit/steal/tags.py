"""The gift tags, on which guests tally steals. tag_layout.py decides what goes where."""

from functools import partial

from printkit.kit.art import Drawing, picture, qr_code
from printkit.kit.sheets import fill_sheets
from printkit.kit.steal.context import StealContext
from printkit.kit.steal.tag_layout import LINE_HEIGHT, USUAL_BOX, Box
from printkit.kit.styles import SMALLEST, SPACE
from printkit.pdf.blocks import CAP_HEIGHT, Block, fitted
from printkit.pdf.colour import WHITE, paler
from printkit.pdf.document import Document
from printkit.pdf.measure import cut_short, shrunk, width_of
from printkit.pdf.type import Type

CORNER = 9
TAPER = 0.24  # how much of its height a tag loses at each side of its point
HOLE_RADIUS = 5
LINE_RISE = 2


def sheets(context: StealContext) -> list[Block]:
    circle, layout, grid, say = context.circle, context.cutouts.tag, context.cutouts.tags, context.words.say
    players, gifts_each = context.cutouts.numbers(circle), context.rules.gifts_each
    numbers = range((players.start - 1) * gifts_each + 1, (players.stop - 1) * gifts_each + 1)
    label = f"{say('steal/cutouts.tags.gift')} {circle.letter}"
    type = context.style.display().sized(layout.heading.height)
    room = layout.heading.width
    if not layout.subtitle.height:  # then a spare is marked beside it
        room -= max(room / 4, width_of(say("steal/cutouts.tags.short-spare"), context.style.bold().sized(SMALLEST)) + 2)
    type = shrunk(label + "0" * len(str(numbers.stop - 1)), type, room, SMALLEST)
    drawings = (context.mascot, Drawing.GIFTS)

    def tag(index: int, number: int, doc: Document) -> None:
        which, is_spare = drawings[sum(divmod(index % grid.cells, grid.columns)) % 2], number > circle.gifts
        doc.stamp(("tag", which), partial(_drawing, doc, context, which))
        with doc.content():
            doc.write(layout.heading.x, layout.heading.y + layout.heading.height * 0.8, f"{label}{number}", type)
            doc.stamp(("tag's words", is_spare), partial(_words, doc, context, is_spare))

    cutting = None if context.printing.labels else context.cutting("steal/cutouts.tags.how")
    return fill_sheets(grid, [partial(tag, *pair) for pair in enumerate(numbers)], cutting)


def _drawing(doc: Document, context: StealContext, which: Drawing) -> None:
    style, layout = context.style, context.cutouts.tag
    if layout.tab:
        _outline(doc, context)
    if line := layout.line:
        start = width_of(*_line_label(context, line)) + 3
        doc.rule(line.x + start, line.bottom - LINE_RISE, line.width - start - 2)
    for number, box in enumerate(layout.boxes, start=1):
        pen = doc.pen(style.accent, 1.5) if number == context.rules.freeze else doc.pen(style.main, 0.8)
        if context.rules.freeze:
            doc.circle(box.x + box.width / 2, box.y + box.height / 2, box.height / 2, *pen)
        else:
            doc.roundRect(*box, box.height / 2, *pen)
    if spot := layout.picture:
        art = picture(style, which, spot.width, spot.height)
        art.block.draw(doc, spot.right - art.width, spot.y + (spot.height - art.block.height) / 2)
    if spot := layout.qr:
        qr_code(context.party.event.url, spot.width).block.draw(doc, spot.x, spot.y)


def _words(doc: Document, context: StealContext, is_spare: bool) -> None:
    style, words, layout = context.style, context.words, context.cutouts.tag
    _subtitle(doc, context, is_spare)
    if line := layout.line:
        doc.write(line.x, line.bottom - LINE_RISE, *_line_label(context, line))
    _prompt(doc, context)
    for number, box in enumerate(layout.boxes if context.rules.freeze else (), start=1):
        _box_label(doc, context, box, number)
    if spot := layout.note:
        type = style.serif().sized(spot.height / 4)._replace(leading=1.15)
        note = fitted(words.say("steal/cutouts.tags.note"), type, spot.width, SMALLEST, most_lines=3)
        note.draw(doc, spot.x, spot.y + (spot.height - note.height) / 2)
    if spot := layout.qr:
        caption, scan = style.text(colour=style.muted).sized(SMALLEST), words.say("steal/cutouts.tags.scan")
        if width_of(scan, caption) <= spot.width:
            doc.write(spot.x + spot.width / 2, spot.bottom - 1.5, scan, caption, "centre")


def _line_label(context: StealContext, line: Box) -> tuple[str, Type]:
    type = context.style.text(colour=context.style.muted).sized(line.height / LINE_HEIGHT)
    return context.words.say("steal/cutouts.tags.what"), type


def _prompt(doc: Document, context: StealContext) -> None:
    """Writes the prompt above the boxes, and after it the word for frozen if that fits nowhere else."""
    style, say, layout = context.style, context.words.say, context.cutouts.tag
    box, last = layout.prompt, layout.boxes[-1]
    type = style.caption().sized(box.height / 1.6)
    plain, baseline = style.bold(colour=style.accent).sized(type.size), box.y + type.size
    is_told = not context.rules.freeze or layout.note or _word_type(context, last)
    word = "" if is_told else f"{context.rules.freeze} = {say('steal/cutouts.tags.frozen')}"
    word_type = plain.sized(SMALLEST)._replace(capitals=True)
    word_width = width_of(word, word_type)
    prompt, room = say("steal/cutouts.tags.prompt"), box.width - (word_width + SPACE if word else 0)
    if word or width_of(prompt, type) > room:
        type = shrunk(prompt, plain, room, SMALLEST)
    if width_of(prompt, type) > room:
        prompt = say("steal/cutouts.tags.short-prompt")
    doc.write(box.x, baseline, prompt, type)
    left = max(last.x + (last.width - word_width) / 2, box.x + width_of(prompt, type) + SPACE)
    doc.write(min(left, box.right - word_width), baseline, word, word_type)


def _outline(doc: Document, context: StealContext) -> None:
    """A tag comes to a point, and has a hole. A label has a band of colour."""
    style, box, tab = context.style, context.cutouts.tag.outline, context.cutouts.tag.tab
    taper, neck = 0 if context.printing.labels else box.height * TAPER, box.x + tab
    end, body = doc.beginPath(), doc.beginPath()
    end.moveTo(neck, box.y)
    for point in ((box.x, box.y + taper), (box.x, box.bottom - taper), (neck, box.bottom)):
        end.lineTo(*point)
    end.close()
    body.moveTo(neck, box.y)
    body.arcTo(box.right - 2 * CORNER, box.y, box.right, box.y + 2 * CORNER, -90, 90)
    body.arcTo(box.right - 2 * CORNER, box.bottom - 2 * CORNER, box.right, box.bottom, 0, 90)
    body.lineTo(neck, box.bottom)
    doc.setLineJoin(1)
    doc.drawPath(body, *doc.pen(style.main, 0.8))
    doc.drawPath(end, *doc.pen(style.main, 0.8, style.pale and paler(style.pale)))
    if taper:
        doc.circle(box.x + tab / 2, box.y + box.height / 2, HOLE_RADIUS, *doc.pen(style.main, 0.8, WHITE))


def _subtitle(doc: Document, context: StealContext, is_spare: bool) -> None:
    style, words, layout = context.style, context.words, context.cutouts.tag
    box = layout.subtitle
    if box.height:
        text = words.say("steal/cutouts.tags.spare") if is_spare else words.title
        type = (style.bold(colour=style.accent) if is_spare else style.serif()).sized(box.height / 1.4)
        type = shrunk(text, type, box.width, SMALLEST)
        text = words.say("steal/cutouts.tags.short-spare") if is_spare and width_of(text, type) > box.width else text
        doc.write(box.x, box.y + box.height * 0.7, cut_short(text, type, box.width), type)
    elif is_spare:
        type = style.bold(colour=style.accent).sized(SMALLEST)
        doc.write(box.right, layout.heading.y + SMALLEST, words.say("steal/cutouts.tags.short-spare"), type, "right")


def _word_type(context: StealContext, box: Box) -> Type | None:
    """The type that fits the word for frozen across its box: capitals, or else small letters in a roomy box."""
    for capitals in (True, False)[: 1 + (box.width >= USUAL_BOX)]:
        type = context.style.bold(colour=context.style.accent).sized(1)._replace(capitals=capitals)
        size = min(box.width * 0.21, (box.width - 4.5) / width_of(context.words.say("steal/cutouts.tags.frozen"), type))
        if size >= SMALLEST:
            return type.sized(size)
    return None


def _box_label(doc: Document, context: StealContext, box: Box, number: int) -> None:
    style, radius = context.style, box.height / 2
    x, y, is_last = box.x + radius, box.y + radius, number == context.rules.freeze
    if is_last and (largest := _word_type(context, box)):
        figure = style.display(colour=style.accent).sized(radius * 0.62)
        doc.write(x, y - largest.size * 0.35, str(number), figure, "centre")
        word = largest.sized(max(SMALLEST, largest.size * 0.92))
        doc.write(x, y + word.size * 0.72, context.words.say("steal/cutouts.tags.frozen"), word, "centre")
    else:
        figure = style.serif(colour=style.accent if is_last else style.muted).sized(radius * 0.8)
        doc.write(x, y + figure.size * CAP_HEIGHT / 2, str(number), figure, "centre")

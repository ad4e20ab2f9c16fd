"""Draws the gift tags, on which guests tally the steals. tag_layout.py decides what goes where."""

from functools import partial

from printkit.kit.art import Drawing, logo_or_drawing, qr_code
from printkit.kit.cell_grid import cutting_footer, sheets_of_cells
from printkit.kit.steal.context import StealContext
from printkit.kit.steal.tag_layout import (
    MIN_TALLY_SIDE,
    PROMPT_HEIGHT_EMS,
    SUBTITLE_HEIGHT_EMS,
    WRITE_ON_HEIGHT_EMS,
    Box,
)
from printkit.kit.styles import SMALLEST, SPACE
from printkit.kit.tag_outline import draw_tag_outline
from printkit.pdf.blocks import CAP_HEIGHT, Block, fitted_paragraph
from printkit.pdf.document import Document
from printkit.pdf.measure import shrink_to_fit, text_width, truncate
from printkit.pdf.text_style import TextStyle

WRITE_ON_RISE = 2  # of the line to write on, above the bottom of its box


def sheets(context: StealContext) -> list[Block]:
    """Lay out a numbered tag for each gift of the context's circle, and spares, on labels or on sheets to cut up."""
    circle, grid, heading = context.circle, context.cutouts.tags, context.cutouts.tag.heading
    players, gifts_each = context.cutouts.numbers(circle), context.rules.gifts_each
    numbers = range((players.start - 1) * gifts_each + 1, (players.stop - 1) * gifts_each + 1)
    prefix = f"{context.words.say('steal/cutouts.tags.gift')} {circle.letter}"
    heading_style = _heading_style(context, longest=prefix + "0" * len(str(numbers.stop - 1)))

    def draw_tag(index: int, number: int, doc: Document) -> None:
        """Draw the tag for gift `number`. `index` is its position among this circle's tags, from 0."""
        # The two drawings alternate across a sheet, like the squares of a chessboard.
        row, column = divmod(index % grid.cells, grid.columns)
        which = Drawing.GIFTS if (row + column) % 2 else context.mascot
        is_spare = number > circle.gifts
        doc.stamp(("tag", which), partial(_draw_artwork, doc, context, which))
        with doc.content():
            doc.write(heading.x, heading.y + heading.height * 0.8, f"{prefix}{number}", heading_style)
            doc.stamp(("tag's words", is_spare), partial(_draw_shared_text, doc, context, is_spare))

    footer = None if context.printing.labels else cutting_footer(context, "steal/cutouts.tags.how")
    return sheets_of_cells(grid, [partial(draw_tag, index, number) for index, number in enumerate(numbers)], footer)


def _heading_style(context: StealContext, longest: str) -> TextStyle:
    """Return the text style for every tag's heading, such as "Gift 12": the largest in which the `longest` one fits."""
    style, layout = context.style, context.cutouts.tag
    width = layout.heading.width
    if not layout.subtitle.height:
        # With no subtitle, the word that marks a spare tag stands beside the heading.
        spare_width = text_width(context.words.say("steal/cutouts.tags.short-spare"), style.bold().with_size(SMALLEST))
        width -= max(width / 4, spare_width + 2)
    return shrink_to_fit(longest, style.display().with_size(layout.heading.height), width, SMALLEST)


def _draw_artwork(doc: Document, context: StealContext, which: Drawing) -> None:
    """Draw all of a tag but its text: its outline, line to write on, tally boxes, picture and QR code."""
    style, layout, freeze = context.style, context.cutouts.tag, context.rules.freeze
    if layout.tab_width:
        draw_tag_outline(doc, style, layout.outline, layout.tab_width, is_label=bool(context.printing.labels))
    if line := layout.write_on_line:
        label, label_style = _write_on_label(context, line)
        left = text_width(label, label_style) + 3
        doc.horizontal_line(line.x + left, line.bottom - WRITE_ON_RISE, line.width - left - 2)
    for number, box in enumerate(layout.tally_boxes, start=1):
        pen = doc.set_pen(style.accent, 1.5) if number == freeze else doc.set_pen(style.main, 0.8)
        if freeze:
            doc.circle(box.x + box.width / 2, box.y + box.height / 2, box.height / 2, *pen)
        else:
            doc.roundRect(*box, box.height / 2, *pen)
    if place := layout.picture:
        art = logo_or_drawing(style, which, place.width, place.height)
        art.block.draw(doc, place.right - art.width, place.y + (place.height - art.block.height) / 2)
    if place := layout.qr:
        qr_code(context.party.event.url, place.width).block.draw(doc, place.x, place.y)


def _draw_shared_text(doc: Document, context: StealContext, is_spare: bool) -> None:
    """Write the text that is the same on every ordinary tag, or on every spare one: all but the numbered heading."""
    style, words, layout = context.style, context.words, context.cutouts.tag
    _draw_subtitle(doc, context, is_spare)
    if line := layout.write_on_line:
        doc.write(line.x, line.bottom - WRITE_ON_RISE, *_write_on_label(context, line))
    _draw_prompt(doc, context)
    if context.rules.freeze:
        for number, box in enumerate(layout.tally_boxes, start=1):
            _draw_tally_label(doc, context, box, number)
    if place := layout.note:
        note_style = style.serif().with_size(place.height / 4).with_leading(1.15)
        note = fitted_paragraph(words.say("steal/cutouts.tags.note"), note_style, place.width, SMALLEST, max_lines=3)
        note.draw(doc, place.x, place.y + (place.height - note.height) / 2)
    if place := layout.qr:
        caption, caption_style = (
            words.say("steal/cutouts.tags.scan"),
            style.text(colour=style.muted).with_size(SMALLEST),
        )
        if text_width(caption, caption_style) <= place.width:
            doc.write(place.x + place.width / 2, place.bottom - 1.5, caption, caption_style, "centre")


def _write_on_label(context: StealContext, line: Box) -> tuple[str, TextStyle]:
    """Return the words that ask what the gift is, before a tag's line to write on, and their text style."""
    text_style = context.style.text(colour=context.style.muted).with_size(line.height / WRITE_ON_HEIGHT_EMS)
    return context.words.say("steal/cutouts.tags.what"), text_style


def _draw_prompt(doc: Document, context: StealContext) -> None:
    """Write the prompt above a tag's tally boxes, followed by "3 = FROZEN" if nothing else on the tag says so."""
    style, say, layout, freeze = context.style, context.words.say, context.cutouts.tag, context.rules.freeze
    box, last_tally = layout.prompt, layout.tally_boxes[-1]
    prompt_style = style.caption().with_size(box.height / PROMPT_HEIGHT_EMS)
    narrower_style = style.bold(colour=style.accent).with_size(prompt_style.size)
    baseline = box.y + prompt_style.size

    needs_legend = freeze and not layout.note and not _frozen_word_style(context, last_tally)
    legend = f"{freeze} = {say('steal/cutouts.tags.frozen')}" if needs_legend else ""
    legend_style = narrower_style.with_size(SMALLEST)._replace(capitals=True)
    legend_width = text_width(legend, legend_style)

    prompt, width = say("steal/cutouts.tags.prompt"), box.width - (legend_width + SPACE if legend else 0)
    if legend or text_width(prompt, prompt_style) > width:
        prompt_style = shrink_to_fit(prompt, narrower_style, width, SMALLEST)
    if text_width(prompt, prompt_style) > width:
        prompt = say("steal/cutouts.tags.short-prompt")
    doc.write(box.x, baseline, prompt, prompt_style)

    over_last_tally = last_tally.x + (last_tally.width - legend_width) / 2
    after_prompt = box.x + text_width(prompt, prompt_style) + SPACE
    doc.write(min(max(over_last_tally, after_prompt), box.right - legend_width), baseline, legend, legend_style)


def _draw_subtitle(doc: Document, context: StealContext, is_spare: bool) -> None:
    """Write the party's title under a tag's heading, or on a spare tag that it is a spare.

    A tag that is too small for a subtitle marks only a spare, beside the heading.
    """
    style, words, layout = context.style, context.words, context.cutouts.tag
    box, spare_style = layout.subtitle, style.bold(colour=style.accent)
    short_spare = words.say("steal/cutouts.tags.short-spare")
    if not box.height:
        if is_spare:
            doc.write(box.right, layout.heading.y + SMALLEST, short_spare, spare_style.with_size(SMALLEST), "right")
        return
    text = words.say("steal/cutouts.tags.spare") if is_spare else words.title
    full_size = (spare_style if is_spare else style.serif()).with_size(box.height / SUBTITLE_HEIGHT_EMS)
    text_style = shrink_to_fit(text, full_size, box.width, SMALLEST)
    if is_spare and text_width(text, text_style) > box.width:
        text = short_spare
    doc.write(box.x, box.y + box.height * 0.7, truncate(text, text_style, box.width), text_style)


def _frozen_word_style(context: StealContext, box: Box) -> TextStyle | None:
    """Return the largest text style in which the word "frozen" fits across a tally box, or None if it is too small.

    Capitals are tried first, and then lower case if the box is of full size.
    """
    word, bold = context.words.say("steal/cutouts.tags.frozen"), context.style.bold(colour=context.style.accent)
    capitals_choices = (True, False) if box.width >= MIN_TALLY_SIDE else (True,)
    for capitals in capitals_choices:
        one_point = bold.with_size(1)._replace(capitals=capitals)
        size = min(box.width * 0.21, (box.width - 4.5) / text_width(word, one_point))
        if size >= SMALLEST:
            return one_point.with_size(size)
    return None


def _draw_tally_label(doc: Document, context: StealContext, box: Box, number: int) -> None:
    """Write a tally box's number inside it. The box that freezes the gift also says "frozen", if that fits."""
    style, radius = context.style, box.height / 2
    x, y, is_last = box.x + radius, box.y + radius, number == context.rules.freeze
    largest = _frozen_word_style(context, box) if is_last else None
    if largest:
        number_style = style.display(colour=style.accent).with_size(radius * 0.62)
        doc.write(x, y - largest.size * 0.35, str(number), number_style, "centre")
        word_style = largest.with_size(max(SMALLEST, largest.size * 0.92))
        doc.write(x, y + word_style.size * 0.72, context.words.say("steal/cutouts.tags.frozen"), word_style, "centre")
    else:
        number_style = style.serif(colour=style.accent if is_last else style.muted).with_size(radius * 0.8)
        doc.write(x, y + number_style.size * CAP_HEIGHT / 2, str(number), number_style, "centre")

"""The page with the left-right story. Each cue to pass the gifts is in bold capitals, with an arrow on its side."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printkit.kit.art import divider, garland
from printkit.kit.context import GameContext
from printkit.kit.headings import compact_heading
from printkit.kit.styles import HEADING, LEAD, SPACE, TITLE, Style
from printkit.pdf.accessible_blocks import with_role
from printkit.pdf.blocks import CAP_HEIGHT, EMPTY_BLOCK, Block, centred_baseline, gap, paragraph, stack, with_gaps
from printkit.pdf.colour import Colour
from printkit.pdf.document import Document
from printkit.pdf.measure import text_width
from printkit.pdf.pagination import paginate
from printkit.pdf.structure import Role
from printkit.pdf.text_style import TextStyle
from printkit.words.story.game_words import Cue, StoryWords

# (whether the page has a garland, font size, leading), roomiest first. Nothing that is read aloud is under 13 pt.
LAYOUTS = ((True, 14, 1.36), (True, LEAD, 1.36), (False, 14, 1.32), (False, LEAD, 1.36), (False, LEAD, 1.22))
LARGE_PRINT_LAYOUTS = ((True, 20, 1.35), (True, 18, 1.35), (False, 18, 1.25))
PICTURE_HEIGHT = 52
ARROW_EMS, ARROW_GAP_EMS = 0.8, 0.14
# An arrow's corners, in ems, as (back from its tip, down from its axis).
ARROW_CORNERS = ((0.45, 0.33), (0.45, 0.11), (ARROW_EMS, 0.11), (ARROW_EMS, -0.11), (0.45, -0.11), (0.45, -0.33))
CUE_PATTERN = re.compile(f"([{''.join(Cue)}])")


class _Span(NamedTuple):
    """A word, or a part of one that has its own style, such as a cue or the comma after it."""

    text: str
    text_style: TextStyle
    cue: Cue | None = None
    ends_word: bool = False

    @property
    def arrow_width(self) -> float:
        """The room that a cue's arrow takes beside its text, or 0 if this isn't a cue."""
        return self.text_style.size * (ARROW_EMS + ARROW_GAP_EMS) if self.cue else 0

    @property
    def width(self) -> float:
        """The width of the text, and of its arrow if it has one."""
        return text_width(self.text, self.text_style) + self.arrow_width


def sheets(context: GameContext, words: StoryWords) -> list[Block]:
    """Lay out the story that the host reads aloud, with its cues highlighted."""
    style, width = context.style, context.width
    eyebrow, title = words.say("story/story.eyebrow"), words.say("story/story.title")
    title_block = compact_heading(context, eyebrow, title, style.display(TITLE + 2), HEADING, PICTURE_HEIGHT, width)
    heading = stack([title_block, divider(style, width)])

    def layout(has_garland: bool, font_size: float, leading: float) -> list[Block]:
        """Return the blocks of the story's page at this font size and line spacing."""
        text_style = style.text(font_size).with_leading(leading)
        paragraphs = [
            with_role(Role.PARAGRAPH, stack(list(_wrap_paragraph(style, words, text, text_style, width))))
            for text in words.story()
        ]
        end = paragraph(words.say("story/story.end"), style.display(font_size + 1, style.accent), width, "centre")
        top = garland(style, width) if has_garland else EMPTY_BLOCK
        return [top, heading, gap(SPACE, SPACE), *with_gaps([*paragraphs, end], gap(font_size * 0.4, font_size * 0.6))]

    choices = LARGE_PRINT_LAYOUTS if style.large_print else LAYOUTS
    return paginate((layout(*choice) for choice in choices), context.height)


def _wrap_paragraph(style: Style, words: StoryWords, text: str, text_style: TextStyle, width: float) -> Iterator[Block]:
    """Wrap a paragraph of the story, and yield a block for each line. Each cue's marker becomes a word and an arrow."""
    cue_spans: dict[str, _Span] = {
        Cue.LEFT: _Span(words.word_for(Cue.LEFT), style.bold(text_style.size, style.main), Cue.LEFT),
        Cue.RIGHT: _Span(words.word_for(Cue.RIGHT), style.bold(text_style.size, style.accent), Cue.RIGHT),
    }
    line: list[tuple[float, _Span]] = []
    used, space_width = 0.0, text_width(" ", text_style)
    for word in text.split(" "):
        spans = [cue_spans.get(part) or _Span(part, text_style) for part in CUE_PATTERN.split(word) if part]
        if spans:
            spans[-1] = spans[-1]._replace(ends_word=True)
        if line and used + sum(span.width for span in spans) > width:
            yield _line_block(line, text_style)
            line, used = [], 0
        for span in spans:
            line.append((used, span))
            used += span.width
        used += space_width
    yield _line_block(line, text_style)


def _line_block(spans: list[tuple[float, _Span]], text_style: TextStyle) -> Block:
    """Return one line of the story, which draws each (left, span) pair at that distance, with the cues' arrows."""
    size, height = text_style.size, text_style.size * text_style.leading

    def draw(doc: Document, x: float, y: float) -> None:
        """Write each span of the line, and draw an arrow beside each cue."""
        baseline = y + centred_baseline(height, size)
        arrow_y = baseline - CAP_HEIGHT * size / 2
        for left, span in spans:
            text_x = x + left + (span.arrow_width if span.cue is Cue.LEFT else 0)
            doc.write(text_x, baseline, span.text, span.text_style, ends_word=span.ends_word)
            if span.cue:
                tip_x = x + left if span.cue is Cue.LEFT else x + left + span.width
                _draw_arrow(doc, tip_x, arrow_y, span.cue, size, span.text_style.colour)

    return Block(height, draw)


def _draw_arrow(doc: Document, tip_x: float, y: float, direction: Cue, font_size: float, colour: Colour) -> None:
    """Draw a solid arrow that points left or right, with its tip at (tip_x, y), to suit text of this size."""
    scale = -font_size if direction is Cue.LEFT else font_size
    path = doc.beginPath()
    path.moveTo(tip_x, y)
    for back, down in ARROW_CORNERS:
        path.lineTo(tip_x - back * scale, y + down * scale)
    path.close()
    doc.drawPath(path, *doc.set_pen(None, fill=colour))

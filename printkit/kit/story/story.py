"""The pages with the left-right story. Each cue to pass the gifts is in bold capitals, with an arrow on its side."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from printkit.game.story.cues import Paragraph, Side
from printkit.kit.art import divider, garland
from printkit.kit.context import GameContext
from printkit.kit.headings import compact_heading
from printkit.kit.styles import HEADING, LEAD, SPACE, TITLE, Style
from printkit.pdf.accessible_blocks import with_role
from printkit.pdf.blocks import CAP_HEIGHT, EMPTY_BLOCK, Block, centred_baseline, gap, line_spacing, paragraph, stack
from printkit.pdf.colour import Colour
from printkit.pdf.direction import has_right_to_left, order_on_page, starts_right_to_left
from printkit.pdf.document import Document
from printkit.pdf.measure import text_width
from printkit.pdf.pagination import paginate
from printkit.pdf.shaping import split_graphemes
from printkit.pdf.structure import Role
from printkit.pdf.text_style import TextStyle
from printkit.words.story.game_words import StoryWords

# (whether the page has a garland, font size, leading), roomiest first. Nothing that is read aloud is under 13 pt.
LAYOUTS = ((True, 14, 1.36), (True, LEAD, 1.36), (False, 14, 1.32), (False, LEAD, 1.36), (False, LEAD, 1.22))
LONG_STORY_LAYOUT = (True, LEAD, 1.45)  # Tight lines are worth it only to keep a story on one page.
LARGE_PRINT_LAYOUTS = ((True, 20, 1.35), (True, 18, 1.35), (False, 18, 1.25))
PICTURE_HEIGHT = 52
ARROW_EMS, ARROW_GAP_EMS = 0.8, 0.14
# An arrow's corners, in ems, as (back from its tip, down from its axis).
ARROW_CORNERS = ((0.45, 0.33), (0.45, 0.11), (ARROW_EMS, 0.11), (ARROW_EMS, -0.11), (0.45, -0.11), (0.45, -0.33))
LONGEST_UNBROKEN_LINES = 14  # A longer paragraph may run on to the next page.
LINES_IN_A_PART = 4


class _Span(NamedTuple):
    """A word, or a part of one that has its own style, such as a cue or the comma after it."""

    text: str
    text_style: TextStyle
    cue: Side | None = None
    ends_word: bool = False
    right_to_left: bool = False

    @property
    def arrow_width(self) -> float:
        """The room that a cue's arrow takes beside its text, or 0 if this isn't a cue."""
        return self.text_style.size * (ARROW_EMS + ARROW_GAP_EMS) if self.cue else 0

    @property
    def width(self) -> float:
        """The width of the text, and of its arrow if it has one."""
        return text_width(self.text, self.text_style) + self.arrow_width


_Line = list[tuple[float, _Span]]  # Each span, in reading order, with its distance from the left.


def sheets(context: GameContext, words: StoryWords) -> list[Block]:
    """Lay out the story that the host reads aloud, with its cues highlighted."""
    style, width, reading = context.style, context.width, words.reading
    eyebrow, title = words.say("story/story.eyebrow"), reading.title
    title_block = compact_heading(context, eyebrow, title, style.display(TITLE + 2), HEADING, PICTURE_HEIGHT, width)
    heading = stack([title_block, divider(style, width)])

    def layout(has_garland: bool, font_size: float, leading: float) -> list[Block]:
        """Return the blocks of the story's page at this font size and line spacing."""
        text_style = style.text(font_size).with_leading(leading)
        between_paragraphs = gap(font_size * 0.4, font_size * 0.6)
        blocks = [garland(style, width) if has_garland else EMPTY_BLOCK, heading, gap(SPACE, SPACE)]
        for spans in reading.paragraphs:
            blocks += [*_paragraph_blocks(style, spans, text_style, width), between_paragraphs]
        return [*blocks, paragraph(reading.end, style.display(font_size + 1, style.accent), width, "centre")]

    if style.large_print:
        return paginate((layout(*choice) for choice in LARGE_PRINT_LAYOUTS), context.height)
    pages = paginate((layout(*choice) for choice in LAYOUTS), context.height)
    return pages if len(pages) == 1 else paginate([layout(*LONG_STORY_LAYOUT)], context.height)


@lru_cache(maxsize=1024)  # Every circle has the same story.
def _paragraph_blocks(style: Style, spans: Paragraph, text_style: TextStyle, width: float) -> list[Block]:
    """Return a paragraph as one block or, if it is long, as several, between which a page may end."""
    text = "".join(span.text for span in spans)
    wrapped = list(_wrap_paragraph(style, spans, text_style, width))
    if has_right_to_left(text):
        right_to_left = starts_right_to_left(text)
        right_edge = width if right_to_left and len(wrapped) > 1 else None
        wrapped = [_with_directions(line, text_style, right_to_left, right_edge) for line in wrapped]
    lines = [_line_block(line, text_style.size, line_spacing(text, text_style)) for line in wrapped]
    step = LINES_IN_A_PART if len(lines) > LONGEST_UNBROKEN_LINES else len(lines)
    return [with_role(Role.PARAGRAPH, stack(lines[start : start + step])) for start in range(0, len(lines), step)]


def _wrap_paragraph(style: Style, spans: Paragraph, text_style: TextStyle, width: float) -> Iterator[_Line]:
    """Wrap a paragraph of the story, and yield each line with its words placed from left to right."""
    line: _Line = []
    used, space_width = 0.0, text_width(" ", text_style)
    for word, ends_line in _words_in(style, spans, text_style):
        word_width = sum(span.width for span in word)
        if line and used + word_width > width:
            yield line
            line, used = [], 0
        parts = word if word_width <= width else [part for span in word for part in _split_into_letters(span)]
        parts[-1] = parts[-1]._replace(ends_word=True)
        for part in parts:
            if line and used + part.width > width:
                yield line
                line, used = [], 0
            line.append((used, part))
            used += part.width
        used += space_width
        if ends_line:
            yield line
            line, used = [], 0


def _with_directions(line: _Line, text_style: TextStyle, right_to_left: bool, right_edge: float | None) -> _Line:
    """Place a line again so that any Hebrew or Arabic in it reads from the right. It ends at any `right_edge`.

    `right_to_left` is the direction of its paragraph.
    """
    space = _Span(" ", text_style)
    letters = [part for _, span in line for part in (*_split_into_letters(span), *[space] * span.ends_word)]
    ends_word = letters[-1] is space
    if ends_word:
        letters.pop()
    by_start: dict[int, _Span] = {}  # These are added in their order on the page.
    for indexes, is_right_to_left in order_on_page([letter.text for letter in letters], right_to_left):
        for cue, group in groupby(indexes, key=lambda index: letters[index].cue):
            run = list(group)
            text, run_style = "".join(letters[index].text for index in run), letters[run[0]].text_style
            by_start[run[0]] = _Span(text, run_style, cue, ends_word and run[-1] == len(letters) - 1, is_right_to_left)
    *lefts, line_width = accumulate((span.width for span in by_start.values()), initial=0.0)
    indent = 0 if right_edge is None else right_edge - line_width
    left_of = dict(zip(by_start, lefts, strict=True))
    return [(indent + left_of[start], by_start[start]) for start in sorted(by_start)]


def _words_in(style: Style, spans: Paragraph, text_style: TextStyle) -> Iterator[tuple[list[_Span], bool]]:
    """Yield each word of a paragraph in its styles, with any cue in capitals, and whether a line ends after it."""
    colours = {Side.LEFT: style.main, Side.RIGHT: style.accent}
    word: list[_Span] = []
    for text, side in (*spans, ("\n", None)):
        if side:
            word.append(_Span(text.upper(), style.bold(text_style.size, colours[side]), side))
            continue
        for part in filter(None, re.split("([ \n])", text)):
            if part not in " \n":
                word.append(_Span(part, text_style))
            elif word:
                yield word, part == "\n"
                word = []


def _split_into_letters(span: _Span) -> list[_Span]:
    """Return a span for each letter, so that a word can be broken or reordered. A cue stays whole."""
    return [span] if span.cue else [span._replace(text=letter) for letter in split_graphemes(span.text)]


def _line_block(spans: _Line, size: float, height: float) -> Block:
    """Return one line of the story, which draws each (left, span) pair at that distance, with the cues' arrows."""

    def draw(doc: Document, x: float, y: float) -> None:
        """Write each span of the line, and draw an arrow beside each cue."""
        baseline = y + centred_baseline(height, size)
        arrow_y = baseline - CAP_HEIGHT * size / 2
        for left, span in spans:
            text_x = x + left + (span.arrow_width if span.cue is Side.LEFT else 0)
            doc.write(text_x, baseline, span.text, span.text_style, "left", span.right_to_left, span.ends_word)
            if span.cue:
                tip_x = x + left if span.cue is Side.LEFT else x + left + span.width
                _draw_arrow(doc, tip_x, arrow_y, span.cue, size, span.text_style.colour)

    return Block(height, draw)


def _draw_arrow(doc: Document, tip_x: float, y: float, direction: Side, font_size: float, colour: Colour) -> None:
    """Draw a solid arrow that points left or right, with its tip at (tip_x, y), to suit text of this size."""
    scale = -font_size if direction is Side.LEFT else font_size
    path = doc.beginPath()
    path.moveTo(tip_x, y)
    for back, down in ARROW_CORNERS:
        path.lineTo(tip_x - back * scale, y + down * scale)
    path.close()
    doc.drawPath(path, *doc.set_pen(None, fill=colour))

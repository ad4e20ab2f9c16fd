"""The story's page. Each cue is in bold capitals, with an arrow on its side."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printkit.kit.art import garland
from printkit.kit.context import GameContext
from printkit.kit.parts import divider, small_heading
from printkit.kit.styles import HEADING, LEAD, SPACE, TITLE, Style
from printkit.pdf.blocks import CAP_HEIGHT, NOTHING, Block, gap, paragraph, spaced, stack
from printkit.pdf.document import Document
from printkit.pdf.measure import width_of
from printkit.pdf.pages import set_pages
from printkit.pdf.roles import tagged
from printkit.pdf.structure import Role
from printkit.pdf.type import Type
from printkit.words.story.game_words import Cue, StoryWords

# (whether there is room for the garland, size, leading), roomiest first. Nothing read aloud is under 13 pt.
SETTINGS = ((True, 14, 1.36), (True, LEAD, 1.36), (False, 14, 1.32), (False, LEAD, 1.36), (False, LEAD, 1.22))
LARGE_SETTINGS = ((True, 20, 1.35), (True, 18, 1.35), (False, 18, 1.25))
PICTURE = 52
ARROW, ARROW_GAP = 0.8, 0.14  # in ems


class _Part(NamedTuple):
    """Text of one weight within a word, such as a cue or the comma after it."""

    text: str
    type: Type
    cue: Cue | None = None
    ends_word: bool = False

    @property
    def width(self) -> float:
        return width_of(self.text, self.type) + (self.type.size * (ARROW + ARROW_GAP) if self.cue else 0)


def sheets(context: GameContext, words: StoryWords) -> list[Block]:
    style, width, heading = context.style, context.width, _heading(context)

    def layout(has_garland: bool, size: float, leading: float) -> list[Block]:
        text = style.text(size)._replace(leading=leading)
        story = [tagged(Role.PARAGRAPH, stack(list(_lines(style, words, each, text, width)))) for each in words.story()]
        end = paragraph(words.say("story/story.end"), style.display(size + 1, style.accent), width, "centre")
        top = garland(style, width) if has_garland else NOTHING
        return [top, heading, gap(SPACE, SPACE), *spaced([*story, end], gap(size * 0.4, size * 0.6))]

    return set_pages((layout(*each) for each in (LARGE_SETTINGS if style.large_print else SETTINGS)), context.height)


def _heading(context: GameContext) -> Block:
    style, words, width = context.style, context.words, context.width
    eyebrow, title = words.say("story/story.eyebrow"), words.say("story/story.title")
    heading = small_heading(context, eyebrow, title, style.display(TITLE + 2), HEADING, PICTURE, width)
    return stack([heading, divider(style, width)])


def _lines(style: Style, words: StoryWords, text: str, type: Type, width: float) -> Iterator[Block]:
    cues = {
        Cue.LEFT: _Part(words.word_for(Cue.LEFT), style.bold(type.size, style.main), Cue.LEFT),
        Cue.RIGHT: _Part(words.word_for(Cue.RIGHT), style.bold(type.size, style.accent), Cue.RIGHT),
    }
    line: list[tuple[float, _Part]] = []
    used, space = 0.0, width_of(" ", type)
    for word in text.split(" "):
        pieces = filter(None, re.split(f"([{''.join(Cue)}])", word))
        parts = [cues[Cue(each)] if each in cues else _Part(each, type) for each in pieces]
        if line and used + sum(part.width for part in parts) > width:
            yield _line(line, type)
            line, used = [], 0
        for part in (*parts[:-1], *(last._replace(ends_word=True) for last in parts[-1:])):
            line.append((used, part))
            used += part.width
        used += space
    yield _line(line, type)


def _line(parts: list[tuple[float, _Part]], type: Type) -> Block:
    size, height = type.size, type.size * type.leading

    def draw(doc: Document, x: float, y: float) -> None:
        baseline = y + (height + CAP_HEIGHT * size) / 2
        for left, part in parts:
            start = x + left + (size * (ARROW + ARROW_GAP) if part.cue is Cue.LEFT else 0)
            doc.write(start, baseline, part.text, part.type, ends_word=part.ends_word)
            if part.cue:
                tip, way = (x + left, -1) if part.cue is Cue.LEFT else (x + left + part.width, 1)
                _arrow(doc, tip, baseline - CAP_HEIGHT * size / 2, way * size, part.type)

    return Block(height, draw)


def _arrow(doc: Document, tip: float, y: float, size: float, type: Type) -> None:
    """It points to the right, or to the left if `size` is negative."""
    path = doc.beginPath()
    path.moveTo(tip, y)
    for back, down in ((0.45, 0.33), (0.45, 0.11), (ARROW, 0.11), (ARROW, -0.11), (0.45, -0.11), (0.45, -0.33)):
        path.lineTo(tip - back * size, y + down * size)
    path.close()
    doc.drawPath(path, *doc.pen(None, fill=type.colour))

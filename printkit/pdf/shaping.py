"""Shapes text with HarfBuzz: turns a line into runs of positioned glyphs, each run in one font."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, takewhile
from typing import Any, NamedTuple

import uharfbuzz

from printkit.pdf.direction import LEFT_TO_RIGHT_MARK, has_right_to_left, split_by_direction
from printkit.pdf.fonts import (
    DIGIT_FONTS,
    FONTS_WITHOUT_ANCHORS,
    FontSource,
    Typeface,
    font_for,
    is_invisible,
    load_font,
)

EM = 1000  # Glyphs are measured in thousandths of the font size, as PDF measures them.
ZERO_WIDTH_JOINER = "\u200d"
THAI_SARA_AM = "\u0e33"  # a vowel that sits on its letter, though Unicode doesn't class it as a mark
# Latin ligatures would hinder searching and copying. Those that a script requires stay on.
FEATURES = {"liga": False}


class Glyph(NamedTuple):
    """One shaped glyph. Its lengths are in thousandths of the font size."""

    id: int
    text: str  # what it stands for; empty for a dot or accent that shares a letter with another glyph
    advance: float
    x_offset: float
    y_offset: float
    invisible_width: float = 0  # If set, the glyph isn't drawn: it only carries its text, across this width.


class Run(NamedTuple):
    """Consecutive glyphs of one font, from left to right, and their total advance."""

    font: str
    glyphs: tuple[Glyph, ...]
    width: float


class Segment(NamedTuple):
    """A part of a line that can be shaped by itself: a word, a space, or a stretch of text in one direction."""

    text: str
    right_to_left: bool


SPACE_SEGMENT = Segment(" ", False)


def shape_line(line: str, typeface: Typeface, right_to_left: bool = False) -> list[Run]:
    """Return a line's runs of glyphs, from left to right. `right_to_left` is the direction of its paragraph."""
    return [run for segment in split_into_segments(line, right_to_left) for run in shape_segment(segment, typeface)]


def split_into_segments(line: str, right_to_left: bool) -> list[Segment]:
    """Split a line into parts that can be shaped separately, in their order on the page from left to right."""
    if right_to_left or has_right_to_left(line):
        stretches = split_by_direction(split_graphemes(line), right_to_left)
        return [Segment(text.replace(LEFT_TO_RIGHT_MARK, ""), direction) for text, direction in stretches]
    # Plain text is shaped word by word, since words recur and so are found in the cache.
    first_word, *other_words = line.replace(LEFT_TO_RIGHT_MARK, "").split(" ")
    segments = [Segment(first_word, False)]
    for word in other_words:
        segments += SPACE_SEGMENT, Segment(word, False)
    return segments


def split_graphemes(text: str) -> list[str]:
    """Split text into graphemes: each letter with its accents, and each whole emoji or flag."""
    graphemes: list[str] = []
    for char in text:
        if graphemes and not char.isascii() and _continues_grapheme(graphemes[-1], char):
            graphemes[-1] += char
        else:
            graphemes.append(char)
    return graphemes


def _continues_grapheme(grapheme: str, char: str) -> bool:
    """Return True if `char` belongs to the letter or emoji before it, as an accent or a skin tone does."""
    is_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
    ends_flag = len(grapheme) == 1 and all("\U0001f1e6" <= half <= "\U0001f1ff" for half in (grapheme, char))
    is_mark = unicodedata.category(char).startswith("M") or char == THAI_SARA_AM
    return is_mark or is_invisible(char) or is_skin_tone or ends_flag or grapheme.endswith(ZERO_WIDTH_JOINER)


def is_combining_accent(char: str) -> bool:
    """Return True for an accent that is a character of its own, and is drawn on the letter before it."""
    return "\u0300" <= char <= "\u036f"


@lru_cache(maxsize=4096)  # This has room for the largest party's numbers, which its tags repeat after its slips.
def shape_segment(segment: Segment, typeface: Typeface) -> tuple[Run, ...]:
    """Shape a segment, taking each letter from the first font that has it. Return its runs from left to right."""
    text, right_to_left = segment
    if not text:
        return ()
    names, source = typeface
    if names[0] in DIGIT_FONTS and not any(map(str.isdigit, text)):
        names = names[1:]
    first_font_has_it_all = text.isascii() and (text.isdigit() or names[0] not in DIGIT_FONTS)
    if first_font_has_it_all:
        return (_shape_run(text, names[0], source, right_to_left),)
    if any(map(is_combining_accent, text)):
        names = tuple(name for name in names if name not in FONTS_WITHOUT_ANCHORS)
    stretches = _split_by_font(text, Typeface(names, source))
    runs = [_shape_run(stretch, font_name, source, right_to_left) for stretch, font_name in stretches]
    return tuple(reversed(runs) if right_to_left else runs)


def _split_by_font(text: str, typeface: Typeface) -> list[tuple[str, str]]:
    """Split text wherever the font or the script changes, and return (text, font name) for each stretch."""
    parts: list[str] = []
    for grapheme in split_graphemes(text):
        # A letter and its marks stay together if any font has them all.
        parts += [grapheme] if font_for(grapheme, typeface) else list(grapheme)
    groups = groupby(parts, key=lambda part: (font_for(part, typeface) or typeface.names[0], _script_of(part[0])))
    return [("".join(group), font_name) for (font_name, _), group in groups]


def _script_of(char: str) -> str:
    """Return a rough name for a character's script, such as "GREEK". Whatever isn't a letter counts as "LATIN"."""
    return unicodedata.name(char, " ").partition(" ")[0] if char.isalpha() else "LATIN"


@lru_cache(maxsize=1024)  # Labels such as B12 share their parts.
def _shape_run(text: str, font_name: str, source: FontSource, right_to_left: bool) -> Run:
    """Have HarfBuzz shape text that is all in one font, script and direction."""
    font = load_font(font_name, source)
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = "und"  # Otherwise the machine's locale would choose among letter forms.
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer, FEATURES)
    infos, positions, scale = buffer.glyph_infos, buffer.glyph_positions or (), font_scale(font)
    # Nearly every Latin word has one glyph for each character, and so needs no more work.
    is_one_for_one = [info.cluster for info in infos] == list(range(len(text)))
    texts = text if is_one_for_one else _text_of_each_glyph(text, infos, positions)
    glyphs = [
        Glyph(info.codepoint, chars, position.x_advance * scale, position.x_offset * scale, position.y_offset * scale)
        for info, position, chars in zip(infos, positions, texts, strict=True)
    ]
    width = sum(glyph.advance for glyph in glyphs)
    if not is_one_for_one:
        glyphs = _make_copyable(glyphs, font, right_to_left)
    return Run(font_name, tuple(glyphs), width)


def font_scale(font: Any) -> float:
    """Return the factor that converts a HarfBuzz font's own units to thousandths of the font size."""
    return float(EM / font.face.upem)


def _text_of_each_glyph(text: str, infos: Sequence[Any], positions: Sequence[Any]) -> list[str]:
    """Return the characters that each shaped glyph stands for, given HarfBuzz's glyph infos and positions.

    Where several glyphs make up one cluster, the widest gets its text and the others get "".
    """
    narrowest_first = sorted(zip(infos, positions, strict=True), key=lambda pair: pair[1].x_advance)
    widest_in_cluster = {info.cluster: info for info, _ in narrowest_first}
    starts = sorted(widest_in_cluster)
    cluster_texts = {start: text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)}
    return [cluster_texts[info.cluster] if widest_in_cluster[info.cluster] is info else "" for info in infos]


def _make_copyable(glyphs: Sequence[Glyph], font: Any, right_to_left: bool) -> list[Glyph]:
    """Return the glyphs with invisible ones added, so that copying them from a PDF viewer gives the original text."""
    blank_id = font.get_nominal_glyph(0)  # the null glyph, which has no outline and no width
    copyable: list[Glyph] = []
    for index, glyph in enumerate(glyphs):
        if right_to_left and len(glyph.text) > 1 and has_right_to_left(glyph.text):
            # A viewer reverses such text a glyph at a time, so each character needs a glyph, if only a blank one.
            copyable += [Glyph(blank_id, char, 0, 0, 0) for char in reversed(glyph.text[1:])]
            glyph = glyph._replace(text=glyph.text[0])
        # A glyph with no text is drawn as an outline, and a viewer would take the room that it fills for a space.
        outlines_after = takewhile(lambda later: not later.text, glyphs[index + 1 :])
        outlines_width = sum(outline.advance for outline in outlines_after)
        if glyph.text and outlines_width:
            copyable.append(glyph._replace(advance=0, invisible_width=glyph.advance + outlines_width))
            glyph = glyph._replace(text="")
        copyable.append(glyph)
    return copyable

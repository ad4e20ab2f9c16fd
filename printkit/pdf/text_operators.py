"""Turns a line of text into the PDF operators that show it.

Each document numbers the glyphs that it uses in its own way, so the operators have a blank for each glyph's code. They
then serve any document, and are cached. font_embedding.py fills in the blanks.

The operators used are `Tf` to choose a font, `TJ` to show an array such as [<00010002>-20<0003>] of glyph codes and
adjustments between them, `Tc` for tracking, `Ts` to raise glyphs, `Tz` to stretch them and `Tr` to hide them.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import uharfbuzz

from printkit.pdf.fonts import Typeface, load_font
from printkit.pdf.shaping import EM, SPACE_SEGMENT, Glyph, Run, Segment, font_scale, shape_segment, split_into_segments
from printkit.pdf.text_style import TextStyle

OPEN_ARRAY, SHOW_ARRAY = "[<", ">] TJ"
CODE_BLANK = "%s"
RISE_BLANK = "{:.2f}"

# A font's name, a glyph's id in that font, and the text that the glyph stands for. One glyph may stand for several
# letters, as Arabic's undotted forms do, and it needs a code for each.
GlyphKey = tuple[str, int, str]


class TypesetLine(NamedTuple):
    """A line of text, ready to show with its baseline at the origin."""

    width: float  # in points
    operators: str  # with a CODE_BLANK for each of the glyphs
    glyphs: tuple[GlyphKey, ...]


class _TypesetRun(NamedTuple):
    """A run of glyphs in one font, ready to show at any size. Its lengths are in thousandths of that size."""

    font_name: str
    array: str  # the inside of a TJ array, with a CODE_BLANK for each of the glyphs and a RISE_BLANK for each rise
    glyphs: list[GlyphKey]
    rises: list[float]  # of the glyphs that stand off the baseline
    width: float
    # These glyphs, each with its distance from the left, are drawn as paths. As text, a lone dot or accent would need
    # a character of its own, and that would spoil a search.
    outlines: list[tuple[float, Glyph]]


@lru_cache(maxsize=1024)
def typeset_line(text: str, text_style: TextStyle, right_to_left: bool, add_space: bool) -> TypesetLine:
    """Return a line's width, and the PDF operators that show it, with blanks for the glyphs' codes.

    `add_space` appends a space, which doesn't count towards the width. Without one, a screen reader would run the
    line's last word into the next line's first.
    """
    typeface, tracking = text_style.typeface, text_style.tracking
    runs: list[_TypesetRun] = []
    for segment in split_into_segments(text_style.apply_case(text), right_to_left):
        runs += _typeset_segment(segment, typeface, tracking)
    width = 0.0
    for run in runs:
        width += run.width
    if add_space:
        runs += _typeset_segment(SPACE_SEGMENT, typeface, tracking)

    scale = text_style.size / EM
    operators, outlines = [_begin_text(text_style)], []
    glyphs: list[GlyphKey] = []
    font_name, x = "", 0.0
    for run in runs:
        if run.font_name != font_name:
            if font_name:
                operators.append(SHOW_ARRAY)
            font_name = run.font_name
            operators.append(f" /{font_name} {text_style.size:.2f} Tf {OPEN_ARRAY}")
        operators.append(run.array.format(*(rise * scale for rise in run.rises)) if run.rises else run.array)
        glyphs += run.glyphs
        for left, glyph in run.outlines:
            outlines.append(_draw_outline(load_font(font_name, typeface.source), glyph, x + left, scale))
        x += run.width
    operators.append(f"{SHOW_ARRAY} ET" if font_name else " ET")
    return TypesetLine(width * scale, "".join(operators + outlines), tuple(glyphs))


@lru_cache(maxsize=1024)
def glyph_width(font: Any, glyph_id: int) -> int:
    """Return how far a PDF viewer advances after a glyph of a HarfBuzz font, in thousandths of the font size."""
    return round(float(font.get_glyph_h_advance(glyph_id)) * font_scale(font))


@lru_cache(maxsize=64)
def _begin_text(text_style: TextStyle) -> str:
    """Return the PDF operators that begin a text object, upright, in this style's colour and tracking."""
    red, green, blue = text_style.colour
    return f"{red} {green} {blue} rg BT {text_style.tracking * text_style.size:.3f} Tc 1 0 0 -1 0 0 Tm"


@lru_cache(maxsize=4096)  # This has room for the largest party's numbers.
def _typeset_segment(segment: Segment, typeface: Typeface, tracking: float) -> tuple[_TypesetRun, ...]:
    """Shape a word or other segment, and return the TJ array for each of its runs. `tracking` is in ems."""
    runs = shape_segment(segment, typeface)
    return tuple([_typeset_run(run, load_font(run.font, typeface.source), tracking * EM) for run in runs if run.glyphs])


def _typeset_run(run: Run, font: Any, tracking: float) -> _TypesetRun:
    """Write the TJ array that puts each glyph of a run where the shaper placed it.

    A viewer advances by each glyph's own width, so an adjustment goes in wherever the shaper differs, as in kerning.
    `font` is the run's HarfBuzz font, and `tracking` is in thousandths of the font size.
    """
    array, glyphs, rises, outlines = [], [], [], []
    shaper_x = viewer_x = 0.0
    for glyph in run.glyphs:
        left = shaper_x + glyph.x_offset
        shaper_x += glyph.advance + tracking
        if not glyph.text:
            outlines.append((left, glyph))
            continue
        adjustment = round(viewer_x - left)
        if adjustment:
            array.append(f">{adjustment}<")
        code, width, stretch = CODE_BLANK, glyph_width(font, glyph.id), 1.0
        if glyph.invisible_width:
            # PDF/UA wants each glyph's width to be the font's own, so one that must be wider is stretched.
            stretch = glyph.invisible_width / width if width else 1
            code = _show_apart(code, f"3 Tr {stretch * 100:.2f} Tz", "0 Tr 100 Tz")
        if glyph.y_offset:
            code = _show_apart(code, f"{RISE_BLANK} Ts", "0 Ts")
            rises.append(glyph.y_offset)
        array.append(code)
        glyphs.append((run.font, glyph.id, glyph.text))
        viewer_x += (width + tracking) * stretch - adjustment
    adjustment = round(viewer_x - shaper_x)
    if adjustment:
        array.append(f">{adjustment}<")
    return _TypesetRun(run.font, "".join(array), glyphs, rises, shaper_x, outlines)


def _show_apart(code: str, before: str, after: str) -> str:
    """Return PDF source that interrupts a TJ array to show one glyph between the operators `before` and `after`."""
    return f"{SHOW_ARRAY} {before} {OPEN_ARRAY}{code}{SHOW_ARRAY} {after} {OPEN_ARRAY}"


def _draw_outline(font: Any, glyph: Glyph, left: float, scale: float) -> str:
    """Return the PDF operators that fill a glyph's outline, as a path and not as text.

    `left` is its distance along the line in thousandths of the font size, and `scale` converts that to points.
    """
    path = glyph_path(font, glyph.id)
    filled = f"{path} f" if path else ""
    zoom = scale * font_scale(font)
    return f" q {zoom:.5f} 0 0 {-zoom:.5f} {left * scale:.2f} {-glyph.y_offset * scale:.2f} cm {filled} Q"


def glyph_path(font: Any, glyph_id: int) -> str:
    """Return the PDF operators that trace a glyph's outline without painting it, in the font's units with y upward."""
    steps: list[str] = []

    def recorder(operator: str) -> Callable[..., None]:
        """Return a HarfBuzz drawing callback that records a path step with this PDF operator."""

        def record(*arguments: Any) -> None:
            """Append the step's coordinates and its operator to the path."""
            *coordinates, _user_data = arguments
            steps.append(" ".join([*(f"{coordinate:.0f}" for coordinate in coordinates), operator]))

        return record

    pen = uharfbuzz.DrawFuncs()
    pen.set_move_to_func(recorder("m"))
    pen.set_line_to_func(recorder("l"))
    pen.set_cubic_to_func(recorder("c"))
    pen.set_close_path_func(recorder("h"))
    font.draw_glyph(glyph_id, pen, steps)
    return " ".join(steps)

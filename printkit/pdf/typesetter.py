"""Turns a line of text into the PDF operators that show it."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from printkit.pdf.embedding import EmbeddedFont
from printkit.pdf.fonts import FontSource, Typeface
from printkit.pdf.shaping import EM, Glyph, Run, parts_of, shape_part
from printkit.pdf.type import Type

SPACE = (" ", False)


class _SetRun(NamedTuple):
    """A run of glyphs, ready to show at any size. Its lengths are in thousandths of that."""

    font: EmbeddedFont
    shown: str  # for a TJ array, with a blank for each of the rises
    rises: list[float]  # of glyphs that stand off the baseline
    width: float
    # As text, a lone dot or accent would need some character of its own, and that would spoil a search.
    outlines: tuple[tuple[float, Glyph], ...]


class Typesetter:
    """For one document, whose fonts it gathers."""

    def __init__(self, source: FontSource, embed: Callable[[EmbeddedFont], None]) -> None:
        self._source, self._embed = source, embed
        self._fonts: dict[str, EmbeddedFont] = {}
        self.line = lru_cache(maxsize=1024)(self._line)  # every circle's sheets repeat nearly the same ones
        self._part = lru_cache(maxsize=4096)(self._set_part)  # room for the largest party's numbers

    def _line(self, text: str, type: Type, backwards: bool, ends_word: bool) -> tuple[float, str]:
        """Its width, and the operators that show it at the origin.

        If it `ends_word` a space follows it, or a screen reader would run its last word into the next line's first.
        """
        parts = parts_of(text.upper() if type.capitals else text, backwards)
        unit, x, width, font = type.size / EM, 0.0, 0.0, None
        shown, outlines = [_start(type)], []
        for index, part in enumerate([*parts, SPACE] if ends_word else parts):
            for run in self._part(*part, type.typeface, type.tracking):
                if run.font is not font:
                    shown.append(f"{'>] TJ' if font else ''} /{run.font.name} {type.size:.2f} Tf [<")
                    font = run.font
                shown.append(run.shown.format(*(rise * unit for rise in run.rises)) if run.rises else run.shown)
                for left, glyph in run.outlines:
                    scale = unit * run.font.scale
                    place = f"{scale:.5f} 0 0 {-scale:.5f} {(x + left) * unit:.2f} {-glyph.y * unit:.2f} cm"
                    outlines.append(f" q {place} {run.font.outline(glyph)} Q")
                x += run.width
            width = x if index < len(parts) else width
        return width * unit, "".join([*shown, ">] TJ ET" if font else " ET", *outlines])

    def _set_part(self, text: str, backwards: bool, typeface: Typeface, tracking: float) -> list[_SetRun]:
        return [_set_run(self._font(run.font), run, tracking * EM) for run in shape_part(text, typeface, backwards)]

    def _font(self, name: str) -> EmbeddedFont:
        if name not in self._fonts:
            self._fonts[name] = EmbeddedFont(name, self._source)
            self._embed(self._fonts[name])
        return self._fonts[name]


@lru_cache(maxsize=64)
def _start(type: Type) -> str:
    return "{} {} {} rg BT {:.3f} Tc 1 0 0 -1 0 0 Tm".format(*type.colour, type.tracking * type.size)


def _set_run(font: EmbeddedFont, run: Run, tracking: float) -> _SetRun:
    shown, rises, outlines = [], [], []
    shaper_at = viewer_at = 0.0
    for glyph in run.glyphs:
        left = shaper_at + glyph.x
        shaper_at += glyph.advance + tracking
        if not glyph.text:
            outlines.append((left, glyph))
            continue
        if back := round(viewer_at - left):
            shown.append(f">{back}<")
        code, width = font.encode(glyph)
        # PDF/UA wants each glyph's width to be the font's own, so one that must be wider is stretched.
        stretch = glyph.covers / width if glyph.covers and width else 1
        code = f">] TJ 3 Tr {stretch * 100:.2f} Tz [<{code}>] TJ 0 Tr 100 Tz [<" if glyph.covers else code
        shown.append(f">] TJ {{:.2f}} Ts [<{code}>] TJ 0 Ts [<" if glyph.y else code)
        rises += [glyph.y] if glyph.y else []
        viewer_at += (width + tracking) * stretch - back
    if back := round(viewer_at - shaper_at):
        shown.append(f">{back}<")
    return _SetRun(font, "".join(shown), rises, shaper_at, tuple(outlines))

"""Turns a line of text into the PDF operators that show it."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from printkit.pdf.embedding import EmbeddedFont
from printkit.pdf.fonts import FontSource
from printkit.pdf.shaping import EM, Glyph, shape
from printkit.pdf.type import Type


class Typesetter:
    """For one document, whose fonts it gathers."""

    def __init__(self, source: FontSource, embed: Callable[[EmbeddedFont], None]) -> None:
        self._source, self._embed = source, embed
        self._fonts: dict[str, EmbeddedFont] = {}
        self.line = lru_cache(maxsize=1024)(self._line)  # every circle's sheets repeat nearly the same ones

    def _line(self, text: str, type: Type, backwards: bool, ends_word: bool) -> tuple[float, str]:
        """Its width, and the operators that show it at the origin.

        If it `ends_word` a space follows it, or a screen reader would run its last word into the next line's first.
        """
        runs = shape(text.upper() if type.capitals else text, type.typeface, backwards)
        unit, tracking = type.size / EM, type.tracking * EM
        x, width = 0.0, unit * sum([run.width + tracking * len(run.glyphs) for run in runs])
        code = ["{} {} {} rg".format(*type.colour)]
        for name, in_font in groupby(runs + shape(" " * ends_word, type.typeface), key=lambda run: run.font):
            glyphs = [glyph for run in in_font for glyph in run.glyphs]
            code += _operators(self._font(name), glyphs, x, type)
            x += unit * sum([glyph.advance + tracking for glyph in glyphs])
        return width, " ".join(code)

    def _font(self, name: str) -> EmbeddedFont:
        if name not in self._fonts:
            self._fonts[name] = EmbeddedFont(name, self._source)
            self._embed(self._fonts[name])
        return self._fonts[name]


def _operators(font: EmbeddedFont, glyphs: list[Glyph], x: float, type: Type) -> list[str]:
    unit, tracking = type.size / EM, type.tracking * EM
    shown, outlines = [], []
    shaper_at = viewer_at = rise = 0.0
    for glyph in glyphs:
        left = shaper_at + glyph.x
        shaper_at += glyph.advance + tracking
        if not glyph.text:
            # As text, a lone dot or accent would need some character of its own, and that would spoil a search.
            scale = unit * font.scale
            place = f"{scale:.5f} 0 0 {-scale:.5f} {x + left * unit:.2f} {-glyph.y * unit:.2f} cm"
            outlines.append(f"q {place} {font.outline(glyph)} Q")
            continue
        if glyph.y != rise:
            rise = glyph.y
            shown.append(f">] TJ {rise * unit:.2f} Ts [<")
        if back := round(viewer_at - left):
            shown.append(f">{back}<")
        code, width = font.encode(glyph)
        # PDF/UA wants each glyph's width to be the font's own, so one that must be wider is stretched.
        stretch = glyph.covers / width if glyph.covers and width else 1
        shown.append(f">] TJ 3 Tr {stretch * 100:.2f} Tz [<{code}>] TJ 0 Tr 100 Tz [<" if glyph.covers else code)
        viewer_at += (width + tracking) * stretch - back
    start = f"BT /{font.name} {type.size:.2f} Tf {tracking * unit:.3f} Tc 1 0 0 -1 {x:.2f} 0 Tm"
    return [f"{start} [<{''.join(shown)}>] TJ{' 0 Ts' if rise else ''} ET", *outlines]

"""A reportlab canvas that counts down from the top of the page, and writes shaped text."""

import io
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, Literal, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printkit.pdf.attachment import Attachment
from printkit.pdf.colour import Colour
from printkit.pdf.direction import starts_right_to_left
from printkit.pdf.embedding import EmbeddedFont
from printkit.pdf.fonts import FIGURES, FontSource
from printkit.pdf.image import Image
from printkit.pdf.objects import attach
from printkit.pdf.shaping import EM, Glyph, shape
from printkit.pdf.type import Type

Align = Literal["left", "centre", "right"]
ALIGNMENT = {"left": 0, "centre": 0.5, "right": 1}

# ASCII85 makes a file a quarter larger and is slow to write. reportlab has no switch for one canvas alone.
rl_config.useA85 = 0


@cache
def _initial_font(source: FontSource) -> str:
    """Unless it starts in a TrueType font, a canvas refers to Helvetica without embedding it. No text is in this."""
    font = TTFont("printkit-initial", io.BytesIO(source(FIGURES[0])))  # the smallest to read
    pdfmetrics.registerFont(font)
    return font.fontName


class Lines(NamedTuple):
    colour: Colour  # of a rule that names no other
    weight: float  # scales every line


class Document(Canvas):
    _doc: Any

    def __init__(
        self,
        size: tuple[float, float],
        lines: Lines,
        fonts: FontSource,
        title: str,
        language: str,
        on_page: Callable[[int], None],
    ) -> None:
        self._file = io.BytesIO()
        super().__init__(
            self._file,
            size,
            pageCompression=1,
            invariant=1,
            initialFontName=_initial_font(fonts),  # type: ignore[arg-type]  # the stubs take it for a number
            lang=language,
            pdfVersion=(1, 6),  # the first to have PrintScaling
        )
        self.setTitle(title)
        self.setAuthor("")
        self.setSubject("")
        self.setCreator("printkit")
        self.setViewerPreference("PrintScaling", "None")
        self._lines = lines
        self.page_width, self.page_height = size
        self.pages = 0
        self._on_page = on_page
        self._source = fonts
        self._fonts: dict[str, EmbeddedFont] = {}
        self._stamps: dict[Hashable, str] = {}
        self._line = lru_cache(maxsize=1024)(self._set_line)  # every circle's sheets repeat nearly the same ones

    def new_page(self) -> None:
        if self.pages:
            self.showPage()
        self.pages += 1
        self.transform(1, 0, 0, -1, 0, self.page_height)
        self._on_page(self.pages)

    def bookmark(self, title: str, level: int = 0) -> None:
        key = f"{self.pages} {level} {title}"
        self.bookmarkPage(key)
        self.addOutlineEntry(title, key, level)

    def finish(self, attachment: Attachment | None = None) -> bytes:
        self.showPage()
        if attachment:
            attach(self._doc, attachment)
        self.save()
        return self._file.getvalue()

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1) -> Iterator[None]:
        """Moves the origin. Canvas.saveState does much more, and thousands of cells would pay for it."""
        self.addLiteral(f"q {scale:.4f} 0 0 {scale:.4f} {x:.2f} {y:.2f} cm")
        yield
        self.addLiteral("Q")

    def stamp(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Draws what repeats. It is drawn once for each key, and the file refers to it thereafter."""
        if key not in self._stamps:
            self._stamps[key] = f"S{len(self._stamps)}"
            reach = round(self.page_height)
            self.beginForm(self._stamps[key], -reach, -reach, reach, reach)
            draw()
            self.endForm()
        self.doForm(self._stamps[key])

    def pen(self, stroke: Colour | None, weight: float = 1, fill: Colour | None = None) -> tuple[bool, bool]:
        """Sets the colours, and gives the `stroke` and `fill` arguments that reportlab's shapes take."""
        if stroke:
            self.setStrokeColorRGB(*stroke)
            self.setLineWidth(weight * self._lines.weight)
        if fill:
            self.setFillColorRGB(*fill)
        return bool(stroke), bool(fill)

    def rule(self, x: float, y: float, length: float, colour: Colour | None = None, weight: float = 0.5) -> None:
        pen = "{} {} {} RG".format(*colour or self._lines.colour)
        self.addLiteral(f"{pen} {weight * self._lines.weight:.2f} w {x:.2f} {y:.2f} m {x + length:.2f} {y:.2f} l S")

    def image(self, image: Image, width: float, height: float) -> None:
        """With its top left corner at the origin."""
        if image not in self._stamps:
            self._stamps[image] = f"S{len(self._stamps)}"
            self._doc.addForm(self._stamps[image], image.as_object(self._doc))
        self.addLiteral(f"q {width:.5f} 0 0 {-height:.5f} 0 {height:.5f} cm")
        self.doForm(self._stamps[image])
        self.addLiteral("Q")

    def write(
        self, x: float, y: float, text: str, type: Type, align: Align = "left", right_to_left: bool | None = None
    ) -> None:
        """One line, with its baseline at y."""
        backwards = starts_right_to_left(text) if right_to_left is None else right_to_left
        width, operators = self._line(text, type, backwards)
        self.addLiteral(f"q 1 0 0 1 {x - ALIGNMENT[align] * width:.2f} {y:.2f} cm {operators} Q")

    def _set_line(self, text: str, type: Type, backwards: bool) -> tuple[float, str]:
        """Its width, and the operators that show it at the origin."""
        runs = shape(text.upper() if type.capitals else text, type.typeface, backwards)
        unit, tracking = type.size / EM, type.tracking * EM
        x = 0.0
        code = ["{} {} {} rg".format(*type.colour)]
        for name, in_font in groupby(runs, key=lambda run: run.font):
            font = self._font(name)
            glyphs = [glyph for run in in_font for glyph in run.glyphs]
            code += _operators(font, glyphs, x, type)
            x += unit * sum(glyph.advance + tracking for glyph in glyphs)
        return x, " ".join(code)

    def _font(self, name: str) -> EmbeddedFont:
        if name not in self._fonts:
            self._fonts[name] = EmbeddedFont(name, self._source)
            self._doc.delayedFonts.append(self._fonts[name])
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
        shown.append(code)
        viewer_at += width + tracking - back
    start = f"BT /{font.name} {type.size:.2f} Tf {tracking * unit:.3f} Tc 1 0 0 -1 {x:.2f} 0 Tm"
    return [f"{start} [<{''.join(shown)}>] TJ{' 0 Ts' if rise else ''} ET", *outlines]

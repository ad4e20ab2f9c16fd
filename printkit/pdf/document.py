"""A canvas that counts down from the top of the page, writes shaped text, and stamps what repeats."""

import io
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, Literal, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from printkit.pdf.attachment import Attachment
from printkit.pdf.colour import Colour
from printkit.pdf.direction import starts_right_to_left
from printkit.pdf.fonts import FIGURES, FontSource
from printkit.pdf.image import Image
from printkit.pdf.objects import add_metadata, attach
from printkit.pdf.structure import Link, Rectangle
from printkit.pdf.tagged_canvas import TaggedCanvas
from printkit.pdf.type import Type
from printkit.pdf.typesetter import Typesetter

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


class Document(TaggedCanvas):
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
            initialFontName=_initial_font(fonts),
            lang=language,
            pdfVersion=(1, 6),  # the first to have PrintScaling
        )
        self.setTitle(title)
        self.setAuthor("")
        self.setSubject("")
        self.setCreator("printkit")
        self.setViewerPreference("PrintScaling", "None")
        self.setViewerPreference("DisplayDocTitle", "true")
        self._lines = lines
        self.page_width, self.page_height = size
        self.pages = 0
        self._on_page = on_page
        self._title = title
        self._typesetter = Typesetter(fonts, self._doc.delayedFonts.append)
        self._stamps: dict[Hashable, str] = {}
        self._origin = 0.0, 0.0

    def new_page(self) -> None:
        if self.pages:
            self._end_artifact()
            self.showPage()
        self.pages += 1
        self.transform(1, 0, 0, -1, 0, self.page_height)
        self._begin_marks()
        self._on_page(self.pages)

    def bookmark(self, title: str, level: int = 0) -> None:
        key = f"{self.pages} {level} {title}"
        self.bookmarkPage(key)
        self.addOutlineEntry(title, key, level)

    def finish(self, attachment: Attachment | None = None) -> bytes:
        self._end_artifact()
        self.showPage()
        self._structure.write_to(self._doc)
        add_metadata(self._doc, self._title)
        if attachment:
            attach(self._doc, attachment)
        self.save()
        return self._file.getvalue()

    @contextmanager
    def at(self, x: float, y: float) -> Iterator[None]:
        """Moves the origin. Canvas.saveState does much more, and thousands of cells would pay for it."""
        left, top = self._origin
        self._origin = left + x, top + y
        self._add_outside_artifact(f"q 1 0 0 1 {x:.2f} {y:.2f} cm")
        yield
        self._add_outside_artifact("Q")
        self._origin = left, top

    def area(self, x: float, y: float, width: float, height: float) -> Rectangle:
        """Where a box with that top left corner lies on the page."""
        left, top = self._origin[0] + x, self.page_height - self._origin[1] - y
        return left, top - height, left + width, top

    def stamp(self, key: Hashable, draw: Callable[[], None], x: float = 0, y: float = 0, scale: float = 1) -> None:
        """Draws what repeats, once for each key. The file refers to it thereafter, so it can hold no tags."""
        if not (name := self._stamps.get(key)):
            name = self._stamps[key] = f"S{len(self._stamps)}"
            reach = round(max(self.page_width, self.page_height))
            self.beginForm(name, -reach, -reach, reach, reach)
            with self.untagged():
                draw()
            self.endForm()
        if not (x or y) and scale == 1:
            self.doForm(name)
            return
        self._code.append(f"q {scale:.4f} 0 0 {scale:.4f} {x:.2f} {y:.2f} cm")
        self.doForm(name)
        self._code.append("Q")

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
        self,
        x: float,
        y: float,
        text: str,
        type: Type,
        align: Align = "left",
        right_to_left: bool | None = None,
        ends_word: bool = True,
    ) -> None:
        """One line, with its baseline at y."""
        if not text:
            return
        backwards = starts_right_to_left(text) if right_to_left is None else right_to_left
        width, operators = self._typesetter.line(text, type, backwards, ends_word)
        x -= ALIGNMENT[align] * width
        with self.content():
            self._code.append(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {operators} Q")
        if self._address:
            self._structure.add_link(Link(self._address, self.area(x, y - type.size, width, type.size * 1.3)))

"""A reportlab canvas that counts down from the top of the page, writes shaped text, and tags it for screen readers."""

import io
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from typing import Any, Literal, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printkit.pdf.attachment import Attachment
from printkit.pdf.colour import Colour
from printkit.pdf.direction import starts_right_to_left
from printkit.pdf.fonts import FIGURES, FontSource
from printkit.pdf.image import Image
from printkit.pdf.objects import add_metadata, attach
from printkit.pdf.structure import HOLDS_NO_TEXT, Link, Rectangle, Role, Structure
from printkit.pdf.type import Type
from printkit.pdf.typesetter import Typesetter

Align = Literal["left", "centre", "right"]
ALIGNMENT = {"left": 0, "centre": 0.5, "right": 1}
ARTIFACT = "/Artifact BMC"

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


class _Ending:
    """Calls `end` after a with block. A large kit has a hundred thousand, and contextlib's take three times as long."""

    def __init__(self, end: Callable[[], None]) -> None:
        self._end = end

    def __enter__(self) -> None:
        pass

    def __exit__(self, *failure: object) -> None:
        self._end()


_NOTHING_TO_END = nullcontext()


class Document(Canvas):
    _doc: Any
    _code: list[str]  # the operators of the page or stamp in hand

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
        self.setViewerPreference("DisplayDocTitle", "true")
        self._lines = lines
        self.page_width, self.page_height = size
        self.pages = 0
        self._on_page = on_page
        self._title = title
        self._typesetter = Typesetter(fonts, self._doc.delayedFonts.append)
        self._stamps: dict[Hashable, str] = {}
        self._structure = Structure()
        self._is_tagging = True
        self._origin = 0.0, 0.0
        self._address = ""  # of the link that is being written

    def new_page(self) -> None:
        if self.pages:
            self._end_artifact()
            self.showPage()
        self.pages += 1
        self.transform(1, 0, 0, -1, 0, self.page_height)
        self._code.append(ARTIFACT)
        self._structure.new_page()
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

    @property
    def is_between_paragraphs(self) -> bool:
        return self._is_tagging and self._structure.current.role in HOLDS_NO_TEXT

    def element(self, role: Role, entries: str = "") -> AbstractContextManager[None]:
        """What is drawn within belongs to a new element of the structure."""
        if not self._is_tagging:
            return _NOTHING_TO_END
        self._structure.open(role, entries)
        return _Ending(self._structure.close)

    def content(self) -> AbstractContextManager[None]:
        """All that is drawn within is read out. Elsewhere only text is, and the rest is an artifact: an ornament."""
        if not self._is_tagging:
            return _NOTHING_TO_END
        structure = self._structure
        if needs_paragraph := structure.current.role in HOLDS_NO_TEXT:
            structure.open(Role.PARAGRAPH)
        self._end_artifact()
        self._code.append(f"/{structure.current.role!s} <</MCID {structure.add_content()}>> BDC")
        self._is_tagging = False

        def end() -> None:
            self._is_tagging = True
            self._code += "EMC", ARTIFACT
            if needs_paragraph:
                structure.close()

        return _Ending(end)

    @contextmanager
    def untagged(self) -> Iterator[None]:
        """Text within is not read out, unless this is all within some `content`."""
        was_tagging, self._is_tagging = self._is_tagging, False
        yield
        self._is_tagging = was_tagging

    @contextmanager
    def link(self, address: str) -> Iterator[None]:
        """Each line within can be clicked."""
        self._address = address if self._is_tagging else ""
        with self.element(Role.PARAGRAPH), self.element(Role.LINK):
            yield
        self._address = ""

    def _add_outside_artifact(self, operators: str) -> None:
        """For q and Q, between which an artifact must begin and end."""
        if self._is_tagging:
            self._end_artifact()
            self._code += operators, ARTIFACT
        else:
            self._code.append(operators)

    def _end_artifact(self) -> None:
        if self._code[-1] is ARTIFACT:
            self._code.pop()
        else:
            self._code.append("EMC")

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

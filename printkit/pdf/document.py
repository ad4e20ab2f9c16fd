"""The canvas that a kit is drawn on. It measures down from the top of the page, and writes shaped, tagged text."""

import io
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.pathobject import PDFPathObject

from printkit.pdf.attachment import Attachment
from printkit.pdf.colour import Colour
from printkit.pdf.direction import starts_right_to_left
from printkit.pdf.font_embedding import EmbeddedFonts
from printkit.pdf.fonts import DIGIT_FONTS, FontSource
from printkit.pdf.image import Image
from printkit.pdf.objects import add_attachment, add_form, add_metadata, set_page_resources
from printkit.pdf.structure import Link, Rectangle
from printkit.pdf.tagged_canvas import CallOnExit, TaggedCanvas
from printkit.pdf.text_operators import typeset_line
from printkit.pdf.text_style import TextStyle

Align = Literal["left", "centre", "right"]
ALIGNMENT_FRACTION = {"left": 0, "centre": 0.5, "right": 1}  # how far across a width each alignment's anchor lies
LINK_HEIGHT_EMS = 1.3

# ASCII85 makes a file a quarter larger and is slow to write. reportlab has no switch for one canvas alone.
rl_config.useA85 = 0


@cache
def _register_initial_font(source: FontSource) -> str:
    """Register a small TrueType font with reportlab for a canvas to start in, and return its name.

    No text is set in it. Without one, a canvas refers to Helvetica and doesn't embed it.
    """
    font = TTFont("printkit-initial", io.BytesIO(source(DIGIT_FONTS[0])))
    pdfmetrics.registerFont(font)
    return font.fontName


@lru_cache(maxsize=256)
def _circle_path(x: float, y: float, radius: float) -> PDFPathObject:
    """Return the path of a circle with its centre at (x, y). The path is cached and shared, so don't add to it."""
    path = PDFPathObject()
    path.circle(x, y, radius)
    return path


class LineDefaults(NamedTuple):
    """A document's defaults for drawing lines."""

    colour: Colour  # of a horizontal line that is given no other
    weight: float  # multiplies the width of every line


class Document(TaggedCanvas):
    """A PDF that is being drawn. Call `new_page` before drawing each page, and `finish` to get the file."""

    _doc: Any  # reportlab's PDFDocument
    _formsinuse: list[str]  # reportlab's list of the forms that the current page or form places

    def __init__(
        self,
        size: tuple[float, float],
        lines: LineDefaults,
        fonts: FontSource,
        title: str,
        language: str,
        on_page: Callable[[int], None],
    ) -> None:
        """Start a PDF with no pages. `on_page` is called with the number of each page as it is begun."""
        self._file = io.BytesIO()
        super().__init__(
            self._file,
            size,
            pageCompression=1,
            invariant=1,
            initialFontName=_register_initial_font(fonts),
            lang=language,
            pdfVersion=(1, 6),  # the first to have PrintScaling
        )
        self.setTitle(title)
        self.setAuthor("")
        self.setSubject("")
        self.setCreator("printkit")
        self.setViewerPreference("PrintScaling", "None")
        self.setViewerPreference("DisplayDocTitle", "true")
        self.page_width, self.page_height = size
        self.page_count = 0  # how many have been begun
        self._lines = lines
        self._on_page = on_page
        self._title = title
        self._fonts = EmbeddedFonts(fonts)
        self._encoded_line = lru_cache(maxsize=1024)(self._encode_line)  # Every circle repeats nearly the same lines.
        self._xobject_names: dict[Hashable, str] = {}
        self._origin = 0.0, 0.0

    def new_page(self) -> None:
        """End the current page, if there is one, and begin the next, with the origin at its top left corner."""
        if self.page_count:
            self._end_page()
        self.page_count += 1
        self.transform(1, 0, 0, -1, 0, self.page_height)
        self._begin_page_tags()
        self._on_page(self.page_count)

    def bookmark(self, title: str, level: int = 0) -> None:
        """Add an entry for the current page to the PDF's outline. Level 1 nests it under the last entry of level 0."""
        key = f"{self.page_count} {level} {title}"
        self.bookmarkPage(key)
        self.addOutlineEntry(title, key, level)

    def finish(self, attachment: Attachment | None = None) -> bytes:
        """End the last page, embed the fonts and any attachment, and return the PDF file."""
        self._end_page()
        self._structure.write_to(self._doc)
        self._fonts.write_to(self._doc)
        add_metadata(self._doc, self._title)
        if attachment:
            add_attachment(self._doc, attachment)
        self.save()
        return self._file.getvalue()

    def origin_at(self, x: float, y: float) -> AbstractContextManager[None]:
        """Move the origin to (x, y) for the length of a `with` block."""
        # Canvas.saveState does much more, and thousands of slips and tags would pay for it.
        left, top = self._origin
        self._origin = left + x, top + y
        self._add_between_artifacts(f"q 1 0 0 1 {x:.2f} {y:.2f} cm")

        def move_back() -> None:
            """Restore the origin to where it was before the `with` block."""
            self._add_between_artifacts("Q")
            self._origin = left, top

        return CallOnExit(move_back)

    def page_rectangle(self, x: float, y: float, width: float, height: float) -> Rectangle:
        """Convert a box with its top left corner at (x, y) to PDF's own coordinates, from the page's bottom left."""
        left, top = self._origin[0] + x, self.page_height - self._origin[1] - y
        return left, top - height, left + width, top

    def stamp(self, key: Hashable, draw: Callable[[], None], x: float = 0, y: float = 0, scale: float = 1) -> None:
        """Place repeated content at (x, y). `draw` is called only the first time that a key is used.

        What it draws is stored once, as a form XObject, which we call a stamp. A form can't contain structure tags,
        so text that is to be read out and artwork must go in separate stamps.
        """
        name = self._xobject_names.get(key) or self._record_stamp(key, draw)
        if x == 0 and y == 0 and scale == 1:
            self.doForm(name)
            return
        self._code.append(f"q {scale:.4f} 0 0 {scale:.4f} {x:.2f} {y:.2f} cm")
        self.doForm(name)
        self._code.append("Q")

    def set_pen(self, stroke: Colour | None, weight: float = 1, fill: Colour | None = None) -> tuple[bool, bool]:
        """Set the outline's colour and width, and the fill colour, for the next shape. None leaves that part out.

        Return the `stroke` and `fill` flags that reportlab's shapes take, as in `doc.circle(x, y, r, *doc.pen(red))`.
        """
        if stroke:
            self.setStrokeColorRGB(*stroke)
            self.setLineWidth(weight * self._lines.weight)
        if fill:
            self.setFillColorRGB(*fill)
        return bool(stroke), bool(fill)

    def circle(self, x_cen: float, y_cen: float, r: float, stroke: float = 1, fill: float = 0) -> None:
        """Draw a circle as reportlab does, but from a cached path, since formatting its many numbers is slow."""
        self.drawPath(_circle_path(x_cen, y_cen, r), bool(stroke), bool(fill))

    def horizontal_line(
        self, x: float, y: float, length: float, colour: Colour | None = None, weight: float = 0.5
    ) -> None:
        """Draw a line rightwards from (x, y), `weight` points thick, in `colour` or else the document's line colour."""
        red, green, blue = colour or self._lines.colour
        pen = f"{red} {green} {blue} RG {weight * self._lines.weight:.2f} w"
        self._code.append(f"{pen} {x:.2f} {y:.2f} m {x + length:.2f} {y:.2f} l S")

    def image(self, image: Image, width: float, height: float) -> None:
        """Draw a bitmap at this size, with its top left corner at the origin. The file stores each bitmap once."""
        if image not in self._xobject_names:
            self._doc.addForm(self._name_xobject(image), image.as_pdf_object(self._doc))
        self._code.append(f"q {width:.5f} 0 0 {-height:.5f} 0 {height:.5f} cm")
        self.doForm(self._xobject_names[image])
        self._code.append("Q")

    def write(
        self,
        x: float,
        y: float,
        text: str,
        text_style: TextStyle,
        align: Align = "left",
        right_to_left: bool | None = None,
        ends_word: bool = True,
    ) -> None:
        """Draw one line of text with its baseline at y, and its left end, centre or right end at x.

        `right_to_left` is the paragraph's direction, which by default is that of the line's first letter. If the line
        `ends_word`, a space is added after it, so that a screen reader doesn't run it into the next text.
        """
        if not text:
            return
        if right_to_left is None:
            right_to_left = starts_right_to_left(text)
        width, operators = self._encoded_line(text, text_style, right_to_left, ends_word)
        x -= ALIGNMENT_FRACTION[align] * width
        with self.content():
            self._code.append(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {operators} Q")
        if self._link_address:
            area = self.page_rectangle(x, y - text_style.size, width, text_style.size * LINK_HEIGHT_EMS)
            self._structure.add_link(Link(self._link_address, area))

    def _encode_line(self, text: str, text_style: TextStyle, right_to_left: bool, add_space: bool) -> tuple[float, str]:
        """Return a line's width, and the PDF operators that show it at the origin with this document's fonts."""
        line = typeset_line(text, text_style, right_to_left, add_space)
        return line.width, self._fonts.encode(line)

    def _end_page(self) -> None:
        """Close the current page's tags, and add the page to the PDF."""
        self._end_artifact()
        # reportlab would look up a form again for every slip that places it.
        forms_used, self._formsinuse = self._formsinuse, []
        self.showPage()
        set_page_resources(self._doc, forms_used)

    def _name_xobject(self, key: Hashable) -> str:
        """Make up a new name for the stamp or bitmap that has this key, remember it, and return it."""
        name = self._xobject_names[key] = f"S{len(self._xobject_names)}"
        return name

    def _record_stamp(self, key: Hashable, draw: Callable[[], None]) -> str:
        """Store what `draw` draws as a form XObject under this key, without showing it, and return the form's name."""
        name = self._name_xobject(key)
        # beginForm and endForm would do this too, but they pass the operators through a slow codec.
        outer = self._code, self._formsinuse
        self._code, self._formsinuse = [], []
        with self.untagged():
            draw()
        reach = round(max(self.page_width, self.page_height))
        add_form(self._doc, name, "\n".join(self._code), reach, self._formsinuse)
        self._code, self._formsinuse = outer
        return name

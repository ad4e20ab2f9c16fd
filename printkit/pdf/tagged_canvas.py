"""A reportlab canvas that marks all that it draws for screen readers.

Text is marked as content, which belongs to an element of the structure tree and is read out. Everything else is marked
as an artifact, which is PDF's word for decoration that a screen reader skips. Between pieces of content, an artifact is
always open.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from printkit.pdf.structure import ROLES_WITHOUT_TEXT, Role, Structure

BEGIN_ARTIFACT = "/Artifact BMC"
END_MARK = "EMC"


class CallOnExit:
    """A context manager that calls a function at the end of its `with` block.

    A large kit has a hundred thousand such blocks, and those of contextlib take three times as long.
    """

    def __init__(self, on_exit: Callable[[], None]) -> None:
        self._on_exit = on_exit

    def __enter__(self) -> None:
        pass

    def __exit__(self, *exception: object) -> None:
        self._on_exit()


_DO_NOTHING = nullcontext()


class TaggedCanvas(Canvas):
    """A canvas that builds the PDF's structure tree as it is drawn on."""

    _code: list[str]  # reportlab's list of the operators of the current page or form

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._structure = Structure()
        self._is_tagging = True  # False inside `content` and `untagged`, where no new tag may begin
        self._link_address = ""  # of the link whose text is being drawn, if any

    @property
    def is_between_paragraphs(self) -> bool:
        """Whether text drawn now would be tagged as a whole paragraph, and not as a part of some open element."""
        return self._is_tagging and self._structure.current.role in ROLES_WITHOUT_TEXT

    def element(self, role: Role, entries: str = "") -> AbstractContextManager[None]:
        """Return a context in which all that is drawn belongs to a new element of the structure tree.

        `entries` is PDF source to add to the element's dictionary.
        """
        if not self._is_tagging:
            return _DO_NOTHING
        self._structure.open(role, entries)
        return CallOnExit(self._structure.close)

    def content(self) -> AbstractContextManager[None]:
        """Return a context in which all that is drawn, stamps included, is one piece of content for a screen reader.

        It joins the open element, or becomes a new paragraph if that element can't hold text.
        """
        if not self._is_tagging:
            return _DO_NOTHING
        structure = self._structure
        needs_paragraph = structure.current.role in ROLES_WITHOUT_TEXT
        if needs_paragraph:
            structure.open(Role.PARAGRAPH)
        self._end_artifact()
        self._code.append(f"/{structure.current.role!s} <</MCID {structure.add_content()}>> BDC")
        self._is_tagging = False

        def end_content() -> None:
            """Close the marked content, and any paragraph opened for it, and begin an artifact."""
            self._is_tagging = True
            self._code += END_MARK, BEGIN_ARTIFACT
            if needs_paragraph:
                structure.close()

        return CallOnExit(end_content)

    @contextmanager
    def untagged(self) -> Iterator[None]:
        """Add no tags during a `with` block, so that its text is not read out, unless it is inside `content`."""
        was_tagging, self._is_tagging = self._is_tagging, False
        yield
        self._is_tagging = was_tagging

    @contextmanager
    def link(self, address: str) -> Iterator[None]:
        """Make each line of text that is drawn during a `with` block a clickable link to `address`."""
        self._link_address = address if self._is_tagging else ""
        with self.element(Role.PARAGRAPH), self.element(Role.LINK):
            yield
        self._link_address = ""

    def _begin_page_tags(self) -> None:
        """Add a page to the structure tree, and open its first artifact. `_end_artifact` must close its last."""
        self._code.append(BEGIN_ARTIFACT)
        self._structure.new_page()

    def _add_between_artifacts(self, operators: str) -> None:
        """Add PDF operators outside any artifact, by closing the open one first and opening another after them.

        This is for `q` and `Q`, which save and restore the graphics state, and which an artifact may not straddle.
        """
        if self._is_tagging:
            self._end_artifact()
            self._code += operators, BEGIN_ARTIFACT
        else:
            self._code.append(operators)

    def _end_artifact(self) -> None:
        """Close the open artifact, or remove it if nothing was drawn in it."""
        if self._code[-1] is BEGIN_ARTIFACT:
            self._code.pop()
        else:
            self._code.append(END_MARK)

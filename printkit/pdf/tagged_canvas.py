"""A reportlab canvas that marks all that it draws: as content of the structure, or as an artifact."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from printkit.pdf.structure import HOLDS_NO_TEXT, Role, Structure

ARTIFACT = "/Artifact BMC"


class _Ending:
    """Calls `end` after a with block. A large kit has a hundred thousand, and contextlib's take three times as long."""

    def __init__(self, end: Callable[[], None]) -> None:
        self._end = end

    def __enter__(self) -> None:
        pass

    def __exit__(self, *failure: object) -> None:
        self._end()


_NOTHING_TO_END = nullcontext()


class TaggedCanvas(Canvas):
    _code: list[str]  # reportlab's list of the operators of the page or form in hand

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._structure = Structure()
        self._is_tagging = True  # false within content, and within what is not to be read
        self._address = ""  # of the link that is being written

    def _begin_marks(self) -> None:
        """At the top of a page. `_end_artifact` ends them at its foot."""
        self._code.append(ARTIFACT)
        self._structure.new_page()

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

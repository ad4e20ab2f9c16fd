"""The tree of headings, paragraphs, lists and tables that a screen reader follows. PDF calls these tags."""

from enum import StrEnum
from typing import Any, NamedTuple

from printkit.pdf.objects import text_string
from printkit.plain_text import link_in_ascii

Rectangle = tuple[float, float, float, float]  # left, bottom, right and top, up from the foot of the page


class Role(StrEnum):
    DOCUMENT = "Document"
    SECTION = "Sect"
    HEADING = "H1"
    SUBHEADING = "H2"
    PARAGRAPH = "P"
    LIST = "L"
    ITEM = "LI"
    LABEL = "Lbl"
    ITEM_BODY = "LBody"
    TABLE = "Table"
    ROW = "TR"
    HEADER_CELL = "TH"
    CELL = "TD"
    FIGURE = "Figure"
    LINK = "Link"


HOLDS_NO_TEXT = frozenset([Role.DOCUMENT, Role.SECTION])  # which gets a paragraph of its own there
GROUPS = {Role.ITEM: Role.LIST, Role.ROW: Role.TABLE}
KEPT_EMPTY = frozenset([Role.TABLE, Role.HEADER_CELL, Role.CELL])  # a table's rows follow it, and must be regular


class Link(NamedTuple):
    address: str
    area: Rectangle


class Element:
    __slots__ = ("entries", "kids", "number", "page", "parent", "role")

    def __init__(self, role: Role, entries: str, parent: "Element | None", page: int) -> None:
        self.role, self.entries, self.parent = role, entries, parent or self
        self.kids: list[Element | Link | int] = []  # a number is that of some content on its page
        self.page, self.number = page, 0


class Structure:
    """Grows as the pages are drawn, so the order of drawing is the order of reading."""

    def __init__(self) -> None:
        self.root = self.current = Element(Role.DOCUMENT, "", None, 0)
        self._owners: list[list[Element]] = []  # of each piece of content, by page

    def new_page(self) -> None:
        self._owners.append([])

    def open(self, role: Role, entries: str = "") -> None:
        """`entries` are for its dictionary. An item or a row joins the list or table just before it, on any page."""
        parent, page = self.current, len(self._owners) - 1
        if group := GROUPS.get(role):
            last = parent.kids[-1] if parent.kids else None
            if not (isinstance(last, Element) and last.role is group):
                parent.kids.append(last := Element(group, "", parent, page))
            parent = last
        self.current = Element(role, entries, parent, page)
        parent.kids.append(self.current)

    def close(self) -> None:
        element = self.current
        if not (element.kids or element.role in KEPT_EMPTY):
            element.parent.kids.pop()
        self.current = element.parent.parent if element.role in GROUPS else element.parent

    def add_content(self) -> int:
        """Gives the open element some more of this page's content, and says which number to mark that with."""
        owners, element = self._owners[-1], self.current
        element.kids.append(len(owners))
        owners.append(element)
        return len(owners) - 1

    def add_link(self, link: Link) -> None:
        self.current.kids.append(link)

    def write_to(self, pdf: Any) -> None:
        """`pdf` is reportlab's PDFDocument. The objects go in as text, since its own are slow by the thousand."""
        pages = pdf.Pages.pages
        page_numbers = [pdf.idToObjectNumberAndVersion[pdf.Reference(page).name][0] for page in pages]
        elements = [self.root]
        for element in elements:
            elements += [kid for kid in element.kids if isinstance(kid, Element)]
        tree = pdf.objectcounter + 1
        for number, element in enumerate(elements, start=tree + 1):
            element.number = number
        first_link = tree + 1 + len(elements)
        links: list[tuple[Element, Link]] = []

        def kid_of(element: Element, kid: Element | Link | int) -> str:
            if isinstance(kid, int):
                return str(kid)
            if isinstance(kid, Element):
                return f"{kid.number} 0 R"
            links.append((element, kid))
            return f"<</Type/OBJR/Obj {first_link + len(links) - 1} 0 R>>"

        def written(element: Element) -> str:
            parent = tree if element is self.root else element.parent.number
            kids = " ".join([kid_of(element, kid) for kid in element.kids])
            place = f"/P {parent} 0 R/Pg {page_numbers[element.page]} 0 R"
            return f"<</Type/StructElem/S/{element.role!s}{place}{element.entries}/K[{kids}]>>"

        objects = list(map(written, elements))
        parents = ["[" + " ".join([f"{each.number} 0 R" for each in owners]) + "]" for owners in self._owners]
        for key, page in enumerate(pages):
            page.__Defaults__ = {**page.__Defaults__, "StructParents": key, "Tabs": "/S"}
        for number, (element, link) in enumerate(links, start=first_link):
            objects.append(_annotation(link, len(parents)))
            parents.append(f"{element.number} 0 R")
            pages[element.page].Annots = [*(pages[element.page].Annots or ()), f"{number} 0 R"]
        by_key = "\n".join(f"{key} {parent}" for key, parent in enumerate(parents))
        root = f"/K {self.root.number} 0 R/ParentTree<</Nums[{by_key}]>>/ParentTreeNextKey {len(parents)}"
        for number, each in enumerate([f"<</Type/StructTreeRoot{root}>>", *objects], start=tree):
            pdf.Reference(each.encode(), f"Tag{number}")
        pdf.Catalog.StructTreeRoot, pdf.Catalog.MarkInfo = f"{tree} 0 R", "<</Marked true>>"


def section_entries(title: str, language: str) -> str:
    return f"/T{text_string(title)}/Lang({language})"


def figure_entries(description: str, area: Rectangle) -> str:
    return f"/Alt{text_string(description)}/A<</O/Layout/BBox{_array(area)}>>"


def header_cell_entries(columns: int) -> str:
    return f"/A<</O/Table/Scope/Column/ColSpan {columns}>>"


def _annotation(link: Link, key: int) -> str:
    action = f"<</S/URI/URI<{link_in_ascii(link.address).encode().hex()}>>>"
    look = f"/Rect{_array(link.area)}/Border[0 0 0]/F 4"  # which is printed, with no frame
    return f"<</Type/Annot/Subtype/Link{look}/A{action}/Contents{text_string(link.address)}/StructParent {key}>>"


def _array(area: Rectangle) -> str:
    return "[{:.2f} {:.2f} {:.2f} {:.2f}]".format(*area)

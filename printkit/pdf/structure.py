"""A PDF's structure tree: the headings, paragraphs, lists and tables that a screen reader follows."""

from enum import StrEnum
from typing import Any, NamedTuple

from printkit.pdf.objects import add_object, hex_string, reference_to
from printkit.plain_text import link_in_ascii

Rectangle = tuple[float, float, float, float]  # left, bottom, right and top, from the bottom left of the page


class Role(StrEnum):
    """What an element of the structure tree is, by PDF's standard name for it."""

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


ROLES_WITHOUT_TEXT = frozenset([Role.DOCUMENT, Role.SECTION])  # Text drawn in these gets a paragraph of its own.
CONTAINER_ROLES = {Role.ITEM: Role.LIST, Role.ROW: Role.TABLE}
# A table is opened empty and its rows follow it, and every row must have the same number of cells.
ROLES_KEPT_WHEN_EMPTY = frozenset([Role.TABLE, Role.HEADER_CELL, Role.CELL])


class Link(NamedTuple):
    """A clickable area of a page, and the address that it opens."""

    address: str
    area: Rectangle


class Element:
    """A node of the structure tree."""

    __slots__ = ("children", "entries", "object_number", "page_index", "parent", "role")

    def __init__(self, role: Role, entries: str, parent: "Element | None", page_index: int) -> None:
        self.role = role
        self.entries = entries  # PDF source to add to its dictionary
        self.parent = parent or self
        self.page_index = page_index
        self.children: list[Element | Link | int] = []  # A number is the id of some marked content on its page.
        self.object_number = 0  # set when the tree is written


class Structure:
    """A structure tree that grows as the pages are drawn, so that the order of drawing is the order of reading."""

    def __init__(self) -> None:
        self.root = self.current = Element(Role.DOCUMENT, "", None, 0)
        self._content_owners: list[list[Element]] = []  # by page, and then by the id of a piece of marked content

    def new_page(self) -> None:
        """Put the elements and content that follow on a new page."""
        self._content_owners.append([])

    def open(self, role: Role, entries: str = "") -> None:
        """Add a child to the current element, and make it current. `entries` is PDF source for its dictionary.

        A list item or table row joins the list or table just before it, even on an earlier page, or else starts one.
        """
        parent, page_index = self.current, len(self._content_owners) - 1
        if container_role := CONTAINER_ROLES.get(role):
            container = parent.children[-1] if parent.children else None
            if not (isinstance(container, Element) and container.role is container_role):
                container = Element(container_role, "", parent, page_index)
                parent.children.append(container)
            parent = container
        self.current = Element(role, entries, parent, page_index)
        parent.children.append(self.current)

    def close(self) -> None:
        """Return to the element that was current before the last `open`. An element that stayed empty is dropped."""
        element = self.current
        if not (element.children or element.role in ROLES_KEPT_WHEN_EMPTY):
            element.parent.children.pop()
        self.current = element.parent.parent if element.role in CONTAINER_ROLES else element.parent

    def add_content(self) -> int:
        """Add a piece of this page's content to the current element, and return the id (MCID) to mark it with."""
        owners = self._content_owners[-1]
        content_id = len(owners)
        self.current.children.append(content_id)
        owners.append(self.current)
        return content_id

    def add_link(self, link: Link) -> None:
        """Add a clickable area to the current element."""
        self.current.children.append(link)

    def write_to(self, pdf: Any) -> None:
        """Add the finished tree, and an annotation for each link, to `pdf`, reportlab's PDFDocument."""
        pages = pdf.Pages.pages
        page_references = [reference_to(pdf, pdf.Reference(page).name) for page in pages]
        # The objects refer to each other, so they are numbered in advance: the root, the elements, and then the links.
        tree_number = pdf.objectcounter + 1
        elements = self._numbered_elements(first_number=tree_number + 1)
        first_link_number = tree_number + 1 + len(elements)

        sources: list[str] = []
        links: list[tuple[Element, Link]] = []
        for element in elements:
            children = []
            for child in element.children:
                if isinstance(child, int):
                    children.append(str(child))
                elif isinstance(child, Element):
                    children.append(f"{child.object_number} 0 R")
                else:
                    children.append(f"<</Type/OBJR/Obj {first_link_number + len(links)} 0 R>>")
                    links.append((element, child))
            parent_number = tree_number if element is self.root else element.parent.object_number
            place = f"/P {parent_number} 0 R/Pg {page_references[element.page_index]}"
            sources.append(f"<</Type/StructElem/S/{element.role!s}{place}{element.entries}/K[{' '.join(children)}]>>")

        # The parent tree leads back from each page's content, and then from each link, to the element that owns it.
        parent_tree: list[str] = []
        for page, owners in zip(pages, self._content_owners, strict=True):
            page.__Defaults__ = {**page.__Defaults__, "StructParents": len(parent_tree), "Tabs": "/S"}
            parent_tree.append("[" + " ".join([f"{owner.object_number} 0 R" for owner in owners]) + "]")
        for link_number, (element, link) in enumerate(links, start=first_link_number):
            sources.append(_link_annotation(link, parent_tree_key=len(parent_tree)))
            parent_tree.append(f"{element.object_number} 0 R")
            page = pages[element.page_index]
            page.Annots = [*(page.Annots or ()), f"{link_number} 0 R"]

        pdf.Catalog.StructTreeRoot = add_object(pdf, _tree_root(self.root, parent_tree).encode())
        pdf.Catalog.MarkInfo = "<</Marked true>>"
        for source in sources:
            add_object(pdf, source.encode())

    def _numbered_elements(self, first_number: int) -> list[Element]:
        """Give every element a PDF object number, breadth first from `first_number`, and return them in that order."""
        elements = [self.root]
        for number, element in enumerate(elements, start=first_number):
            element.object_number = number
            elements += [child for child in element.children if isinstance(child, Element)]
        return elements


def section_entries(title: str, language: str) -> str:
    """Return the PDF dictionary entries that give a section element its title and its language tag."""
    return f"/T{hex_string(title)}/Lang({language})"


def figure_entries(description: str, area: Rectangle) -> str:
    """Return the PDF dictionary entries that give a figure element its alternative text and its bounding box."""
    return f"/Alt{hex_string(description)}/A<</O/Layout/BBox{_rectangle_array(area)}>>"


def header_cell_entries(column_span: int) -> str:
    """Return the PDF dictionary entries of a table's header cell that heads this many columns."""
    return f"/A<</O/Table/Scope/Column/ColSpan {column_span}>>"


def _tree_root(root: Element, parent_tree: list[str]) -> str:
    """Return the PDF source of the StructTreeRoot object. Each entry of `parent_tree` gets its index as its key."""
    numbered = "\n".join(f"{key} {entry}" for key, entry in enumerate(parent_tree))
    parents = f"/ParentTree<</Nums[{numbered}]>>/ParentTreeNextKey {len(parent_tree)}"
    return f"<</Type/StructTreeRoot/K {root.object_number} 0 R{parents}>>"


def _link_annotation(link: Link, parent_tree_key: int) -> str:
    """Return the PDF source of the annotation that makes a link clickable, with no visible border."""
    action = f"/A<</S/URI/URI<{link_in_ascii(link.address).encode().hex()}>>>"
    appearance = f"/Rect{_rectangle_array(link.area)}/Border[0 0 0]/F 4"  # Flag 4 marks it as printable.
    description = f"/Contents{hex_string(link.address)}"
    return f"<</Type/Annot/Subtype/Link{appearance}{action}{description}/StructParent {parent_tree_key}>>"


def _rectangle_array(area: Rectangle) -> str:
    """Return a rectangle as a PDF array of four numbers."""
    return "[{:.2f} {:.2f} {:.2f} {:.2f}]".format(*area)

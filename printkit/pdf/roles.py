"""Tells a screen reader what a block is. One with no role is read as paragraphs, and its drawing is passed over."""

from printkit.pdf.blocks import Block, beside
from printkit.pdf.document import Document
from printkit.pdf.structure import Role, figure_entries


def tagged(role: Role, block: Block, entries: str = "") -> Block:
    def draw(doc: Document, x: float, y: float) -> None:
        with doc.element(role, entries):
            block.draw(doc, x, y)

    return Block(block.height, draw)


def heading(block: Block) -> Block:
    return tagged(Role.HEADING, block)


def list_item(label: Block, left: float, body: Block, centred: bool = False) -> Block:
    """A number or a mark, with its text so far from the left. Items that follow each other make one list."""
    return tagged(Role.ITEM, beside([(0, tagged(Role.LABEL, label)), (left, tagged(Role.ITEM_BODY, body))], centred))


def figure(description: str, block: Block, width: float) -> Block:
    def draw(doc: Document, x: float, y: float) -> None:
        with doc.element(Role.FIGURE, figure_entries(description, doc.area(x, y, width, block.height))), doc.content():
            block.draw(doc, x, y)

    return Block(block.height, draw)


def linked(address: str, block: Block) -> Block:
    def draw(doc: Document, x: float, y: float) -> None:
        with doc.link(address):
            block.draw(doc, x, y)

    return Block(block.height, draw)

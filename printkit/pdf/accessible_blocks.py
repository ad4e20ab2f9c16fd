"""Wraps blocks in structure tags, which tell a screen reader what each one is.

The text of an unwrapped block is read as paragraphs, and its artwork is skipped.
"""

from printkit.pdf.blocks import Block, side_by_side
from printkit.pdf.document import Document
from printkit.pdf.structure import Role, figure_entries


def with_role(role: Role, block: Block, entries: str = "") -> Block:
    """Return the block, tagged with a role for screen readers. `entries` is PDF source for the tag's dictionary."""

    def draw(doc: Document, x: float, y: float) -> None:
        """Draw the block inside a new element of the structure tree."""
        with doc.element(role, entries):
            block.draw(doc, x, y)

    return Block(block.height, draw)


def as_heading(block: Block) -> Block:
    """Return the block, tagged as a top-level heading for screen readers."""
    return with_role(Role.HEADING, block)


def list_item(label: Block, body_left: float, body: Block, centred: bool = False) -> Block:
    """Return a tagged list item: a number or bullet, with its text beside it, `body_left` points from the left.

    Items that follow each other make one list. With `centred`, the label and the text are centred vertically.
    """
    columns = [(0, with_role(Role.LABEL, label)), (body_left, with_role(Role.ITEM_BODY, body))]
    return with_role(Role.ITEM, side_by_side(columns, centred))


def as_figure(description: str, block: Block, width: float) -> Block:
    """Return the block, tagged as a picture of this width, for which a screen reader reads out `description`."""

    def draw(doc: Document, x: float, y: float) -> None:
        """Draw the block as the content of a figure element."""
        entries = figure_entries(description, doc.page_rectangle(x, y, width, block.height))
        with doc.element(Role.FIGURE, entries), doc.content():
            block.draw(doc, x, y)

    return Block(block.height, draw)


def as_link(address: str, block: Block) -> Block:
    """Return the block with each line of its text made a clickable link to `address`."""

    def draw(doc: Document, x: float, y: float) -> None:
        """Draw the block with its text as a link."""
        with doc.link(address):
            block.draw(doc, x, y)

    return Block(block.height, draw)

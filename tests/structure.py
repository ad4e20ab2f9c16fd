"""Reads a PDF as a screen reader does, with none of the code that wrote it."""

import io
import re
from collections import defaultdict
from typing import NamedTuple

import pypdf
from pypdf.generic import ContentStream, DictionaryObject

PAINTING_OPERATORS = (b"Do", b"S", b"s", b"f", b"f*", b"B", b"B*", b"b", b"b*")


class Node(NamedTuple):
    """An element of a PDF's structure tree, such as a paragraph, whose role is "P"."""

    role: str
    entries: dict
    kids: list  # nodes, and runs of text

    @property
    def text(self):
        """All the text in this element and below it, on one line."""
        return " ".join(self._joined().split())

    def _joined(self):
        return "".join(kid if isinstance(kid, str) else f" {kid._joined()} " for kid in self.kids)

    def all(self, *roles):
        """Return the elements below this one that have any of these roles, in reading order."""
        found = []
        for kid in self.kids:
            if isinstance(kid, Node):
                if kid.role in roles:
                    found.append(kid)
                found += kid.all(*roles)
        return found

    def texts(self, *roles):
        """Return the text of each element below this one that has any of these roles."""
        return [node.text for node in self.all(*roles)]


class Tagged:
    """A tagged PDF, whose structure tree starts at `root`.

    A piece of marked content is identified by (page number, its id or "artifact"). `marked` has the text of each piece,
    `painted` has those with lines or pictures, and `in_tree` pairs those that the tree refers to with their elements.
    """

    def __init__(self, pdf):
        self.reader = pypdf.PdfReader(io.BytesIO(pdf), strict=True)
        self.marked, self.painted, self.in_tree = defaultdict(str), set(), []
        for number, page in enumerate(self.reader.pages):
            self._read(page.get_contents(), page["/Resources"], number, None)
        self.root = self._node(self.reader.root_object["/StructTreeRoot"]["/K"])

    def artifacts(self, page):
        """Return the text on this page that a screen reader skips."""
        return self.marked[page, "artifact"]

    def _read(self, stream, resources, page, mark):
        """Add a content stream to `marked` and `painted`. `mark` is the marked content that it is inside, or None."""
        letters, depth, opened_at = {}, 0, None
        for operands, operator in ContentStream(stream, self.reader, "bytes").operations:
            if operator == b"q":
                depth += 1
            elif operator == b"Q":
                depth -= 1
            elif operator in (b"BMC", b"BDC"):
                assert mark is None, "marks are nested"
                mark = "artifact" if operands[0] == "/Artifact" else operands[1]["/MCID"]
                opened_at = depth
            elif operator == b"EMC":
                assert depth == opened_at, "a mark crosses q or Q"
                mark = None
            elif operator == b"Tf":
                letters = letters_by_code(resources["/Font"][operands[0]])
            elif operator == b"TJ":
                codes = b"".join(part for part in operands[0] if isinstance(part, bytes)).hex()
                self.marked[page, mark] += "".join(letters[code] for code in re.findall("....", codes))
            elif operator == b"Do" and resources["/XObject"][operands[0]]["/Subtype"] == "/Form":
                form = resources["/XObject"][operands[0]]
                self._read(form, form["/Resources"], page, mark)
            elif operator in PAINTING_OPERATORS:
                self.painted.add((page, mark))

    def _node(self, element):
        """Return the `Node` for a structure element and all below it, and add its marked content to `in_tree`."""
        page, kids = self.reader.get_page_number(element["/Pg"]), []
        for kid in (reference.get_object() for reference in element["/K"]):
            if not isinstance(kid, DictionaryObject):
                self.in_tree.append(((page, kid), element))
                kids.append(self.marked[page, kid])
            elif "/S" in kid:
                assert kid.raw_get("/P") == element.indirect_reference
                kids.append(self._node(kid))
        return Node(element["/S"][1:], element, kids)


def letters_by_code(font):
    """Return the text that each of a font's glyphs stands for, by its code of four hex digits."""
    table = font["/ToUnicode"].get_data().decode().partition("endcodespace")[2]
    return {code: bytes.fromhex(text).decode("utf-16-be") for code, text in re.findall(r"<(\w{4})> <(\w+)>", table)}

"""Reads a PDF as a screen reader does, with none of the code that wrote it."""

import io
import re
from collections import defaultdict
from typing import NamedTuple

import pypdf
from pypdf.generic import ContentStream, DictionaryObject


class Node(NamedTuple):
    role: str
    entries: dict
    kids: list  # nodes, and runs of text

    @property
    def text(self):
        return " ".join(self._joined().split())

    def _joined(self):
        return "".join(kid if isinstance(kid, str) else f" {kid._joined()} " for kid in self.kids)

    def all(self, *roles):
        nodes = (kid for kid in self.kids if isinstance(kid, Node))
        return [each for node in nodes for each in [node] * (node.role in roles) + node.all(*roles)]

    def texts(self, *roles):
        return [node.text for node in self.all(*roles)]


class Tagged:
    """`marked` has the text of each page by its marks, and `painted` the marks that also have lines or pictures."""

    def __init__(self, pdf):
        self.reader = pypdf.PdfReader(io.BytesIO(pdf), strict=True)
        self.marked, self.painted, self.in_tree = defaultdict(str), set(), []
        for number, page in enumerate(self.reader.pages):
            self._read(page.get_contents(), page["/Resources"], number, None)
        self.root = self._node(self.reader.root_object["/StructTreeRoot"]["/K"])

    def artifacts(self, page):
        return self.marked[page, "artifact"]

    def _read(self, stream, resources, page, mark):
        letters, depth, opened_at = {}, 0, None
        for operands, operator in ContentStream(stream, self.reader, "bytes").operations:
            depth += (operator == b"q") - (operator == b"Q")
            if operator in (b"BMC", b"BDC"):
                assert mark is None, "marks are nested"
                mark, opened_at = "artifact" if operands[0] == "/Artifact" else operands[1]["/MCID"], depth
            elif operator == b"EMC":
                assert depth == opened_at, "a mark crosses q or Q"
                mark = None
            elif operator == b"Tf":
                table = resources["/Font"][operands[0]]["/ToUnicode"].get_data().decode().partition("endcodespace")[2]
                letters = {
                    code: bytes.fromhex(text).decode("utf-16-be")
                    for code, text in re.findall(r"<(\w{4})> <(\w+)>", table)
                }
            elif operator == b"TJ":
                codes = b"".join(each for each in operands[0] if isinstance(each, bytes)).hex()
                self.marked[page, mark] += "".join(letters[code] for code in re.findall("....", codes))
            elif operator == b"Do" and (form := resources["/XObject"][operands[0]])["/Subtype"] == "/Form":
                self._read(form, form["/Resources"], page, mark)
            elif operator in (b"Do", b"S", b"s", b"f", b"f*", b"B", b"B*", b"b", b"b*"):
                self.painted.add((page, mark))

    def _node(self, element):
        page, kids = self.reader.get_page_number(element["/Pg"]), []
        for kid in (each.get_object() for each in element["/K"]):
            if not isinstance(kid, DictionaryObject):
                self.in_tree.append(((page, kid), element))
                kids.append(self.marked[page, kid])
            elif "/S" in kid:
                assert kid.raw_get("/P") == element.indirect_reference
                kids.append(self._node(kid))
        return Node(element["/S"][1:], element, kids)

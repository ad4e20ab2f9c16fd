"""The result of drawing a kit."""

from typing import NamedTuple

from printkit.kit.options import Piece


class Kit(NamedTuple):
    """A finished kit: its PDF, and which pages hold what. Pages are counted from 1."""

    pdf: bytes
    sheets: int
    pages: dict[Piece, list[int]]
    to_cut: dict[Piece, list[int]]  # the pages that need scissors
    on_labels: list[int]  # the pages to print on label sheets

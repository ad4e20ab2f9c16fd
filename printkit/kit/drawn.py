"""A kit, once it is drawn."""

from typing import NamedTuple

from printkit.kit.options import Piece


class Kit(NamedTuple):
    pdf: bytes
    sheets: int
    pages: dict[Piece, list[int]]  # counting from 1
    to_cut: dict[Piece, list[int]]
    on_labels: list[int]

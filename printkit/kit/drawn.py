"""A kit, once it is drawn."""

from typing import NamedTuple

from printkit.kit.options import TO_CUT, Piece


class Kit(NamedTuple):
    pdf: bytes
    sheets: int
    pages: dict[Piece, list[int]]  # counting from 1
    on_labels: list[int]

    @property
    def to_cut(self) -> dict[Piece, list[int]]:
        return {piece: pages for piece, pages in self.pages.items() if piece in TO_CUT and pages != self.on_labels}

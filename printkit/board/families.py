"""Lists the families that have a board. Each of them also says so with `Family.has_board`."""

from collections.abc import Mapping
from typing import Any

from printkit.board.base import Board
from printkit.board.dice.board import DiceBoard
from printkit.board.steal.board import StealBoard

# By the family's name.
BOARDS: Mapping[str, type[Board[Any]]] = {
    "steal": StealBoard,
    "dice": DiceBoard,
}

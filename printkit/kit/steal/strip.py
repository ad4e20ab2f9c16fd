"""The timing card's strip of numbers, which the host crosses off as they are called. Each lap has its own."""

from math import ceil

from printkit.game.steal.rules import Order
from printkit.kit.steal.context import StealContext
from printkit.kit.styles import BODY, HEADING, LARGE_PRINT, SPACE, Style
from printkit.pdf.blocks import CAP_HEIGHT, Block, beside, read_as_one, stamped
from printkit.pdf.document import Document

# (how many stand in a row, their size), roomiest first
SETTINGS = ((16, HEADING), (20, BODY + 1), (25, BODY - 2))
LARGE_SETTINGS = ((12, LARGE_PRINT),)
ROOMY_ROWS, MOST_ROWS = 3, 8


def strip(context: StealContext) -> list[Block]:
    """A block for each row, or none for a circle too large to be called from one page."""
    rules, players = context.rules, context.circle.players
    spares = context.cutouts.spares if rules.needs_slips else 0
    numbers, late = range(1, players + 1), range(players + 1, players + spares + 1)

    def rows(per_row: int) -> int:
        return ceil((players + spares) / per_row) * rules.gifts_each

    settings = LARGE_SETTINGS if context.style.large_print else SETTINGS
    per_row, size = next((each for each in settings if rows(each[0]) <= ROOMY_ROWS), settings[-1])
    if rows(per_row) > MOST_ROWS:
        return []
    turns_back = rules.snake and rules.order is not Order.SEATS  # round a room they count rounds, and not players
    laps = ((*numbers[:: -1 if turns_back and lap % 2 else 1], *late) for lap in range(rules.gifts_each))
    pitch = context.width / per_row
    return [
        _row(context.style, lap[at : at + per_row], players, pitch, size)
        for lap in laps
        for at in range(0, len(lap), per_row)
    ]


def _row(style: Style, numbers: tuple[int, ...], players: int, pitch: float, size: float) -> Block:
    """A spare's number is set lighter, in a dotted ring."""
    radius, height = pitch / 2 - 1.5, pitch + SPACE / 3

    def rings(doc: Document) -> None:
        for index, number in enumerate(numbers):
            doc.setDash([1, 2] if number > players else [])
            doc.circle((index + 0.5) * pitch, height / 2, radius, *doc.pen(style.main, 0.8))

    def figures(doc: Document) -> None:
        for index, number in enumerate(numbers):
            type = style.text(size, style.muted) if number > players else style.figures(size)
            doc.write((index + 0.5) * pitch, (height + size * CAP_HEIGHT) / 2, str(number), type, "centre")

    key = numbers, players, pitch
    return beside(
        [(0, stamped(("rings", key), height, rings)), (0, read_as_one(stamped(("strip", key), height, figures)))]
    )

"""The timing card's strip of numbers, which the host crosses off as they are called."""

from math import ceil

from printkit.game.steal.rules import Order
from printkit.kit.steal.context import StealContext
from printkit.kit.styles import BODY, HEADING, LARGE_PRINT, SPACE, Style
from printkit.pdf.blocks import Block, centred_baseline, read_as_one, side_by_side, stamped
from printkit.pdf.document import Document

# (how many numbers stand in a row, their font size), roomiest first
LAYOUTS = ((16, HEADING), (20, BODY + 1), (25, BODY - 2))
LARGE_PRINT_LAYOUTS = ((12, LARGE_PRINT),)
PREFERRED_MAX_ROWS, MAX_ROWS = 3, 8


def number_strip(context: StealContext) -> list[Block]:
    """Return rows of circled numbers in the order of play, with each lap starting a new row and ending with the spares.

    The list is empty if the circle is too large to be called from one page.
    """
    rules, players = context.rules, context.circle.players
    spares = context.cutouts.spares if rules.needs_slips else 0

    def row_count(per_row: int) -> int:
        """Return how many rows the numbers of all the laps take, with this many in a row."""
        return ceil((players + spares) / per_row) * rules.gifts_each

    layouts = LARGE_PRINT_LAYOUTS if context.style.large_print else LAYOUTS
    short_enough = ((per_row, size) for per_row, size in layouts if row_count(per_row) <= PREFERRED_MAX_ROWS)
    per_row, font_size = next(short_enough, layouts[-1])
    if row_count(per_row) > MAX_ROWS:
        return []
    # When play goes by seats or by a list, the numbers count rounds and not players, so they never run backwards.
    reverses_each_lap = rules.snake and rules.order not in (Order.SEATS, Order.LIST)
    player_numbers, spare_numbers = range(1, players + 1), range(players + 1, players + spares + 1)
    rows = []
    for lap in range(rules.gifts_each):
        is_backwards = reverses_each_lap and lap % 2 == 1
        numbers = (*(reversed(player_numbers) if is_backwards else player_numbers), *spare_numbers)
        for start in range(0, len(numbers), per_row):
            in_row = numbers[start : start + per_row]
            rows.append(_row_of_numbers(context.style, in_row, players, context.width / per_row, font_size))
    return rows


def _row_of_numbers(style: Style, numbers: tuple[int, ...], players: int, pitch: float, font_size: float) -> Block:
    """Return a row of circled numbers, `pitch` points apart. One above `players` is a spare, and is drawn lighter."""
    radius, height = pitch / 2 - 1.5, pitch + SPACE / 3

    def paint_rings(doc: Document) -> None:
        """Draw a ring for each number, which is dotted for a spare."""
        for index, number in enumerate(numbers):
            doc.setDash([1, 2] if number > players else [])
            doc.circle((index + 0.5) * pitch, height / 2, radius, *doc.set_pen(style.main, 0.8))

    def paint_numbers(doc: Document) -> None:
        """Write each number in the middle of its ring."""
        for index, number in enumerate(numbers):
            text_style = style.text(font_size, style.muted) if number > players else style.figures(font_size)
            doc.write((index + 0.5) * pitch, centred_baseline(height, font_size), str(number), text_style, "centre")

    key = numbers, players, pitch
    rings, text = stamped(("rings", key), height, paint_rings), stamped(("strip", key), height, paint_numbers)
    return side_by_side([(0, rings), (0, read_as_one(text))])

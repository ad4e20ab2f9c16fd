"""The dice chart, which says what each throw means. One goes round with each cup of dice."""

from collections.abc import Sequence
from math import ceil

from printkit.kit.art import Art, divider
from printkit.kit.cell_grid import cutting_footer, sheets_of_cells
from printkit.kit.context import GameContext
from printkit.kit.dice.pictures import PICTURE_HEIGHT, PICTURE_WIDTH, action_picture, die
from printkit.kit.headings import MEDIUM_MASTHEAD, compact_heading, masthead
from printkit.kit.styles import BODY, LEAD, SMALL, SPACE, TITLE
from printkit.pdf.accessible_blocks import list_item
from printkit.pdf.blocks import (
    Block,
    fitted_paragraph,
    gap,
    panel,
    paragraph,
    paragraph_with_lead,
    side_by_side,
    stack,
    with_gaps,
)
from printkit.pdf.colour import Colour
from printkit.pdf.measure import widest_word_width
from printkit.pdf.pagination import paginate
from printkit.pdf.paper import cut_grid
from printkit.pdf.text_style import TextStyle
from printkit.words.dice.game_words import DiceWords

CARD_PADDING, CARD_PICTURE_HEIGHT = 14, 44
ROW_PADDING, ROW_GAP = 10, 4
MAX_ROW_HEIGHT, MAX_DIE_SIDE, MAX_FONT_SIZE, MAX_PICTURE_HEIGHT = 270, 64, 36, 54
MAX_DICE_SHARE = 0.32  # of a row's width
TWO_LINES_EMS = 2.3
MAX_DARE_SIZE, DARE_GAP = 26, 2
LABEL_SHARE_OVER_A_DARE, LABEL_SHARE_OVER_A_LONG_DARE = 0.42, 0.26  # of a row's height
LONGEST_SHORT_DARE = 60  # characters
# Half a sheet has room for dares if it has this few rows, and this few characters when each row has the longest dare.
MOST_ROWS_WITH_DARES, MOST_DARE_CHARACTERS = 4, 160
# The gaps between dice, as fractions of a die's side. The two dice of a double stand closer than two throws do.
GAP_WITHIN_DOUBLE, GAP_BETWEEN_DICE, GAP_BETWEEN_DOUBLES = 0.02, 0.12, 0.35


def takes_whole_pages(context: GameContext, words: DiceWords) -> bool:
    """Return True if each chart gets a whole page: in large print, if there is only one, or if its dares need it."""
    rows, longest = len(words.chart_rows), _longest_dare(words)
    is_crowded = longest > 0 and (rows > MOST_ROWS_WITH_DARES or rows * longest > MOST_DARE_CHARACTERS)
    return words.play_cups == 1 or context.style.large_print or is_crowded


def _longest_dare(words: DiceWords) -> int:
    """Return the number of characters in the chart's longest dare, which is 0 if it has none."""
    return max(len(row.dare) for row in words.chart_rows)


def sheets(context: GameContext, words: DiceWords) -> list[Block]:
    """Lay out a chart for each cup of dice: on a page each, or else two to a sheet, to be cut apart."""
    eyebrow = words.say("dice/chart.eyebrow")
    if takes_whole_pages(context, words):
        page = _chart(context, words, masthead(context, eyebrow, MEDIUM_MASTHEAD), context.width, context.height - 1)
        return paginate([[page]], context.height) * words.play_cups
    style, grid = context.style, cut_grid(context.printing.paper, columns=1, rows=2)
    width, height = grid.width - 2 * CARD_PADDING, grid.height - 2 * CARD_PADDING
    heading = compact_heading(context, eyebrow, words.game_name, style.display(TITLE), LEAD, CARD_PICTURE_HEIGHT, width)
    card = _chart(context, words, stack([heading, gap(SPACE / 2), divider(style, width)]), width, height)
    cells = [lambda doc: card.draw(doc, CARD_PADDING, CARD_PADDING)] * words.play_cups
    return sheets_of_cells(grid, cells, cutting_footer(context, "dice/chart.cut"))


def _chart(context: GameContext, words: DiceWords, heading: Block, width: float, height: float) -> Block:
    """Return one chart that fits in `width` by `height`: the heading, a row for each action, and a footer."""
    style = context.style
    footer_text, footer_style = words.say("dice/chart.foot"), style.bold(LEAD, style.muted)
    footer = fitted_paragraph(footer_text, footer_style, width, style.legible_size(BODY), align="centre")
    room = height - heading.height - footer.height - 2 * SPACE
    body = stack(with_gaps(_action_rows(context, words, width, room), gap(ROW_GAP)))
    return stack([heading, gap(SPACE + (room - body.height) / 3), body, gap(SPACE), footer])


def _action_rows(context: GameContext, words: DiceWords, width: float, height: float) -> list[Block]:
    """Return a frame for each row of the chart, with its dice, its words and its picture. They all fit in `height`."""
    style, rows, dice_in_a_cup = context.style, words.chart_rows, words.game.rules.dice_in_a_cup
    row_height = min(MAX_ROW_HEIGHT, (height + ROW_GAP) / len(rows) - ROW_GAP)
    inner_width, inner_height = width - 2 * ROW_PADDING, row_height - min(2 * ROW_PADDING, row_height / 6)
    dice = {
        row: _throws_picture(context, row.faces, dice_in_a_cup, inner_width * MAX_DICE_SHARE, inner_height)
        for row in rows
    }
    has_long_dare = _longest_dare(words) > LONGEST_SHORT_DARE
    # In large print, a long dare needs the pictures' room.
    picture_height = 0 if has_long_dare and style.large_print else min(MAX_PICTURE_HEIGHT, inner_height)
    label_left = max(art.width for art in dice.values()) + 3 * SPACE
    picture_left = inner_width - picture_height * PICTURE_WIDTH / PICTURE_HEIGHT
    label_width = picture_left - label_left - 2 * SPACE
    share = LABEL_SHARE_OVER_A_LONG_DARE if has_long_dare else LABEL_SHARE_OVER_A_DARE
    labels = [(words.chart_label(row), inner_height * (share if row.dare else 1)) for row in rows]
    label_style = _largest_label_style(context, labels, label_width)
    idle_style = style.serif(colour=style.muted).with_size(label_style.size)
    dare_style = style.text() if has_long_dare else style.bold()
    dare_style = dare_style.with_size(min(MAX_DARE_SIZE, label_style.size)).with_leading(1.15)

    frames = []
    for row in rows:
        text = paragraph(words.chart_label(row), idle_style if row.is_idle else label_style, label_width)
        if row.dare:
            room = inner_height - text.height - DARE_GAP
            dare = _fitted_dare(words.dare_label(row), row.dare, dare_style, style.accent, label_width, room)
            text = stack([text, gap(DARE_GAP), dare])
        description = ", ".join("+".join([str(face)] * dice_in_a_cup) for face in row.faces)
        columns: list[tuple[float, Block]] = [
            (0, gap(row_height)),
            (0, list_item(dice[row].described(description).block, label_left, text, centred=True)),
        ]
        if picture_height:
            columns.append((picture_left, action_picture(style, row.effect, picture_height)))
        fill = None if row.is_idle else style.tint
        outline = None if fill else style.line
        frames.append(panel(side_by_side(columns, centred=True), width, (ROW_PADDING, 0), outline, 0.6, fill))
    return frames


def _fitted_dare(label: str, dare: str, text_style: TextStyle, colour: Colour, width: float, height: float) -> Block:
    """Return the host's dare after any `label` in this colour, made smaller if need be to fit `width` by `height`."""
    while True:
        block = paragraph_with_lead(label, text_style._replace(colour=colour), dare, text_style, width)
        if block.height <= height or text_style.size <= SMALL:
            return block
        text_style = text_style.with_size(text_style.size - 1)


def _throws_picture(
    context: GameContext, faces: Sequence[int], dice_per_throw: int, width: float, height: float
) -> Art:
    """Return a picture of dice that show these faces, in one or more rows, as large as fits in `width` by `height`.

    With two dice to a throw, each face is shown as a double.
    """
    # These three lengths, and the results of the next two functions, are multiples of a die's side.
    throw_width = dice_per_throw + (dice_per_throw - 1) * GAP_WITHIN_DOUBLE
    between_throws = GAP_BETWEEN_DOUBLES if dice_per_throw > 1 else GAP_BETWEEN_DICE
    pitch = throw_width + between_throws

    def row_width(per_row: int) -> float:
        """Return the width of a row of this many throws, as a multiple of a die's side."""
        return per_row * pitch - between_throws

    def rows_height(per_row: int) -> float:
        """Return the height of all the rows, with this many throws in each, in dice sides."""
        return ceil(len(faces) / per_row) * (1 + GAP_BETWEEN_DICE) - GAP_BETWEEN_DICE

    sides = {
        per_row: min(MAX_DIE_SIDE, width / row_width(per_row), height / rows_height(per_row))
        for per_row in range(len(faces), 0, -1)
    }
    per_row = max(sides, key=sides.__getitem__)
    side = sides[per_row]
    rows = []
    for start in range(0, len(faces), per_row):
        placed = [
            (side * (throw_index * pitch + die_index * (1 + GAP_WITHIN_DOUBLE)), die(context.style, face, side))
            for throw_index, face in enumerate(faces[start : start + per_row])
            for die_index in range(dice_per_throw)
        ]
        rows.append(side_by_side(placed))
    return Art(stack(with_gaps(rows, gap(side * GAP_BETWEEN_DICE))), side * row_width(per_row))


def _largest_label_style(context: GameContext, labels: Sequence[tuple[str, float]], width: float) -> TextStyle:
    """Return the largest text style in which each (label, height) fits `width`, in two lines of whole words."""
    text_style = context.style.display(MAX_FONT_SIZE).with_leading(1.1)

    def fits(label: str, height: float) -> bool:
        """Return True if the label fits its box at the current size, with no word broken."""
        if widest_word_width(label, text_style) * 1.02 > width:
            return False
        return paragraph(label, text_style, width).height <= min(height, TWO_LINES_EMS * text_style.size)

    while text_style.size > SMALL and not all(fits(label, height) for label, height in labels):
        text_style = text_style.with_size(text_style.size - 1)
    return text_style

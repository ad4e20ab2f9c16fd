"""The chart that travels with each die: two to a sheet, or a page each if there is only one, or in large print."""

from collections.abc import Sequence
from math import ceil

from printkit.game.dice.rules import Action
from printkit.kit.context import GameContext
from printkit.kit.dice.pictures import PICTURE_HEIGHT, PICTURE_WIDTH, action_picture, die
from printkit.kit.parts import MODEST, divider, masthead, small_heading
from printkit.kit.sheets import fill_sheets
from printkit.kit.styles import BODY, LEAD, SMALL, SPACE, TITLE
from printkit.pdf.blocks import Block, beside, fitted, gap, panel, paragraph, spaced, stack
from printkit.pdf.measure import widest_word
from printkit.pdf.pages import set_pages
from printkit.pdf.roles import figure, list_item
from printkit.pdf.stock import cut_grid
from printkit.pdf.type import Type
from printkit.words.dice.game_words import DiceWords

CARD_PADDING, CARD_PICTURE = 14, 44
ROW_PADDING, ROW_GAP = 10, 4
TALLEST_ROW = 270
LARGEST_DIE, LARGEST_WORDS, LARGEST_PICTURE = 64, 36, 54
MOST_DICE_SHARE = 0.32  # of a row's width
# Between two dice, in sides: the two of a double stand closer than two faces do.
WITHIN_A_PAIR, BETWEEN_FACES, BETWEEN_PAIRS = 0.02, 0.12, 0.35


def takes_whole_pages(context: GameContext, words: DiceWords) -> bool:
    return words.play_cups == 1 or context.style.large_print


def sheets(context: GameContext, words: DiceWords) -> list[Block]:
    if takes_whole_pages(context, words):
        top = masthead(context, words.say("dice/chart.eyebrow"), MODEST)
        page = _chart(context, words, top, context.width, context.height - 1)
        return set_pages([[page]], context.height) * words.play_cups
    grid = cut_grid(context.printing.paper, 1, 2)
    width, height = grid.width - 2 * CARD_PADDING, grid.height - 2 * CARD_PADDING
    card = _chart(context, words, _card_heading(context, width), width, height)
    cells = [lambda doc: card.draw(doc, CARD_PADDING, CARD_PADDING)] * words.play_cups
    return fill_sheets(grid, cells, context.cutting("dice/chart.cut"))


def _card_heading(context: GameContext, width: float) -> Block:
    style, words = context.style, context.words
    eyebrow = words.say("dice/chart.eyebrow")
    heading = small_heading(context, eyebrow, words.game_name, style.display(TITLE), LEAD, CARD_PICTURE, width)
    return stack([heading, gap(SPACE / 2), divider(style, width)])


def _chart(context: GameContext, words: DiceWords, top: Block, width: float, height: float) -> Block:
    style, rules = context.style, words.game.rules
    foot = fitted(words.say("dice/chart.foot"), style.bold(LEAD, style.muted), width, style.legible(BODY), 1, "centre")
    rows, room = rules.chart_rows(), height - top.height - foot.height - 2 * SPACE
    row_height = min(TALLEST_ROW, (room + ROW_GAP) / len(rows) - ROW_GAP)
    inner_width, inner_height = width - 2 * ROW_PADDING, row_height - min(2 * ROW_PADDING, row_height / 6)
    dice = {
        action: _faces(context, faces, rules.dice_in_a_cup, inner_width * MOST_DICE_SHARE, inner_height)
        for action, faces in rows.items()
    }
    picture_height = min(LARGEST_PICTURE, inner_height)
    words_left = max(its_width for _, its_width in dice.values()) + 3 * SPACE
    picture_left = inner_width - picture_height * PICTURE_WIDTH / PICTURE_HEIGHT
    column = picture_left - words_left - 2 * SPACE
    labels = {action: words.say(f"dice/chart.actions.{action}") for action in rows}
    type = _largest_type(context, list(labels.values()), column, inner_height)

    def row(action: Action) -> Block:
        is_idle = action is Action.NOTHING
        label = paragraph(labels[action], style.serif(colour=style.muted).sized(type.size) if is_idle else type, column)
        faces = ", ".join("+".join([str(face)] * rules.dice_in_a_cup) for face in rows[action])
        parts = [
            (0, list_item(figure(faces, *dice[action]), words_left, label, centred=True)),
            (picture_left, action_picture(style, action, picture_height)),
        ]
        inside = beside([(0, gap(row_height)), *parts], centred=True)
        fill = None if is_idle else style.tint
        return panel(inside, width, (ROW_PADDING, 0), None if fill else style.line, 0.6, fill)

    body = stack(spaced(map(row, rows), gap(ROW_GAP)))
    above = gap(SPACE + (room - body.height) / 3)
    return stack([top, above, body, gap(SPACE), foot])


def _faces(context: GameContext, faces: Sequence[int], each: int, width: float, height: float) -> tuple[Block, float]:
    """The faces as large as fit that box, in one line or more, and their width. `each` is 2 for doubles."""
    span, between = each + (each - 1) * WITHIN_A_PAIR, BETWEEN_PAIRS if each > 1 else BETWEEN_FACES

    def side_with(across: int) -> float:
        down = ceil(len(faces) / across)
        return min(
            LARGEST_DIE,
            width / (across * (span + between) - between),
            height / (down * (1 + BETWEEN_FACES) - BETWEEN_FACES),
        )

    across = max(range(len(faces), 0, -1), key=side_with)
    side = side_with(across)
    lines = [
        beside(
            [
                (side * (index * (span + between) + twin * (1 + WITHIN_A_PAIR)), die(context.style, face, side))
                for index, face in enumerate(faces[at : at + across])
                for twin in range(each)
            ]
        )
        for at in range(0, len(faces), across)
    ]
    return stack(spaced(lines, gap(side * BETWEEN_FACES))), side * (across * (span + between) - between)


def _largest_type(context: GameContext, labels: Sequence[str], width: float, height: float) -> Type:
    """One size for every row, at which no word is broken and no label takes over two lines or its row's height."""
    type = context.style.display(LARGEST_WORDS)._replace(leading=1.1)

    def fits(label: str) -> bool:
        return widest_word(label, type) * 1.02 <= width and paragraph(label, type, width).height <= min(
            height, 2.3 * type.size
        )

    while type.size > SMALL and not all(map(fits, labels)):
        type = type.sized(type.size - 1)
    return type

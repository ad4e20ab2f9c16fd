"""The roster: a row for each player, with boxes for any limit on them."""

from itertools import accumulate, zip_longest
from typing import NamedTuple

from printkit.game.rules import Order
from printkit.kit.context import PieceContext
from printkit.kit.parts import masthead
from printkit.kit.styles import LEAD, SMALL, SPACE
from printkit.pdf.blocks import Block, beside, fitted, flow, gap, paragraph, place, spaced, stack
from printkit.pdf.document import Document

LOWEST_ROW, TALLEST_ROW = 26, 44
BOX, BOX_PITCH = 12, 15
NAME_SHARE = 0.56  # of the width that the name and the gift divide

Entry = dict[str, str]  # what is printed in one player's row, by column


class Column(NamedTuple):
    heading: str
    width: float
    boxes: int = 0


def draw(context: PieceContext) -> None:
    doc, style, words = context.doc, context.style, context.words
    at_door = context.plan.is_split and not words.circle
    entries = _entries(context, at_door)
    columns = _columns(context, at_door)
    lefts = [0, *accumulate(column.width for column in columns)]
    headings = beside(
        [
            (left + SPACE, paragraph(words.say(f"roster.{column.heading}"), style.caption(), column.width - 2 * SPACE))
            for left, column in zip(lefts, columns, strict=False)
        ],
        centred=True,
    )
    underline = Block(0, lambda doc, x, y: doc.rule(x, y, doc.text_width, style.main, 1))
    header = stack([headings, gap(SPACE), underline])
    note = "" if at_door else " ".join(words.sentences("roster.note"))
    top = [
        masthead(context, words.say("roster.eyebrow")),
        paragraph(note, style.text(SMALL, style.muted), doc.text_width),
    ]
    place(doc, stack([*spaced(top, gap(SPACE)), gap(SPACE * 1.5)]))
    lowest = style.legible(LEAD) / LEAD * LOWEST_ROW
    texts = [
        beside(
            [
                (left, fitted(text, style.text(LEAD), column.width - 2 * SPACE, style.legible(SMALL), 2))
                for left, column in zip(lefts, columns, strict=False)
                if (text := entry.get(column.heading))
            ]
            or [(0, gap(0))],
            centred=True,
        )
        for entry in entries
    ]
    left_over = doc.room - header.height - sum(max(lowest, text.height + SPACE / 2) for text in texts)
    # Spare rows, for latecomers, are never worth another sheet.
    spares = max(0, min(context.cutouts.spares, int(left_over // lowest)))
    texts += [gap(0)] * spares
    extra = max(0, min(TALLEST_ROW - lowest, (left_over - spares * lowest) / len(texts)))

    def row(index: int, text: Block) -> Block:
        height, shaded = max(lowest, text.height + SPACE / 2) + extra, bool(index % 2)

        def lines(doc: Document, x: float, y: float) -> None:
            with doc.at(x, y):
                doc.stamp(("row", at_door, height, shaded), lambda: _blank_row(context, columns, height, shaded))

        return beside([(0, Block(height, lines)), (SPACE, text)], centred=True)

    first, *rest = (row(index, text) for index, text in enumerate(texts))
    flow(doc, [stack([header, first])])
    flow(doc, rest, page_top=header)


def _entries(context: PieceContext, at_door: bool) -> list[Entry]:
    plan = context.plan
    if plan.rules.order is Order.LIST:
        listed = [
            {"name": name, "circle": circle.letter, "number": str(number)}
            for circle in (plan.circles if at_door else [context.circle])
            for number, name in zip_longest(range(1, circle.players + 1), plan.names_in(circle), fillvalue="")
        ]
        return sorted(listed, key=lambda entry: (not entry["name"], entry["name"].casefold())) if at_door else listed
    # A draw decides who plays where, so with circles the names are for the door, and the limits for each circle.
    names = plan.names if at_door or not plan.is_split else ()
    return [{"name": name} for name in names] + [{}] * ((context.words.circle or plan).players - len(names))


def _columns(context: PieceContext, at_door: bool) -> list[Column]:
    rules = context.plan.rules
    narrow = 88 if context.style.large_print else 62
    limits = {} if at_door else {"steals": rules.steals_per_player, "robbed": rules.robbed_limit}
    fixed = [Column("circle", narrow)] if at_door else []
    fixed += [Column("number", narrow)] if rules.order is not Order.SEATS else []
    fixed += [Column(name, max(narrow, n * BOX_PITCH + 2 * SPACE), n) for name, n in limits.items() if n]
    rest = context.doc.text_width - sum(column.width for column in fixed)
    columns = [Column("name", rest * NAME_SHARE), *fixed, Column("gift", rest * (1 - NAME_SHARE))]
    is_called_from = rules.order is Order.LIST and not at_door
    return sorted(columns, key=lambda column: column.heading != "number") if is_called_from else columns


def _blank_row(context: PieceContext, columns: list[Column], height: float, shaded: bool) -> None:
    doc, style = context.doc, context.style
    if shaded and style.tint:
        doc.rect(0, 1, doc.text_width, height - 1, *doc.pen(None, fill=style.tint))
    doc.rule(0, height, doc.text_width, weight=0.4)
    left = 0.0
    for column in columns:
        if left:
            doc.pen(style.line, 0.4)
            doc.line(left, 0, left, height)
        for box in range(column.boxes):
            doc.roundRect(left + SPACE + box * BOX_PITCH, (height - BOX) / 2, BOX, BOX, 2, *doc.pen(style.main, 0.8))
        left += column.width

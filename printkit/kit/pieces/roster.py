"""The roster: a row for each player."""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain, zip_longest
from typing import NamedTuple

from printkit.kit.art import Drawing, drawing
from printkit.kit.context import GameContext
from printkit.kit.parts import GRAND, MODEST, SLIM, Head, masthead
from printkit.kit.styles import LEAD, SMALL, SPACE
from printkit.kit.table import Column, Table, boxes_width, heading_width, names_width
from printkit.party.player import UNNAMED, Player
from printkit.pdf.blocks import Block, gap, paragraph
from printkit.pdf.pages import set_pages
from printkit.words.households import housemates

# (head, the rows' height, the height of the drawing at the foot), roomiest first
SETTINGS = (
    *((GRAND, row, art) for row, art in ((44, 90), (36, 70), (34, 0), (30, 0), (26, 0))),
    *((MODEST, row, 0) for row in (26, 23)),
    (SLIM, 23, 0),
)
NAME_SHARE = 0.56  # of the width that the name and the gift divide
PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})
LAST_LETTER = "ʯ"  # it sorts after all of ours

Entry = dict[str, str]


class Extras(NamedTuple):
    """What a family adds to the names and the gifts."""

    spare_rows: int
    has_numbers: bool = False
    tallies: Mapping[str, int] = {}  # a column of so many boxes, by its key in the family's roster.toml
    notes: Sequence[str] = ()


def sheets(context: GameContext, extras: Extras) -> list[Block]:
    style, words, width = context.style, context.words, context.width
    at_door = context.plan.is_split and not words.circle
    tallies, notes = ({}, []) if at_door else (extras.tallies, [words.say("roster.note"), *extras.notes])
    entries = _entries(context, at_door)
    spares: list[Entry] = [{}] * extras.spare_rows
    table = Table(
        style,
        _columns(context, at_door, extras.has_numbers, tallies, names_width(entries, style)),
        [entry | dict.fromkeys(tallies, "") for entry in (*entries, *spares)],
    )
    note = paragraph(" ".join(filter(None, notes)), style.text(SMALL, style.muted), width)

    def layout(head: Head, row: float, art: float, count: int | None) -> list[Block]:
        foot = [gap(SPACE, fills=True), drawing(style, Drawing.GIFTS, width, art).centred(width)] if art else []
        top = masthead(context, words.say("roster.eyebrow"), head)
        return [top, gap(SPACE / 2), note, gap(SPACE), *table.rows(max(row, style.legible(LEAD) * 1.6), count), *foot]

    # Spare rows, for latecomers, are never worth another sheet.
    with_spares = (layout(*setting, None) for setting in SETTINGS)
    layouts = chain(with_spares, [layout(*SETTINGS[-1], len(entries))])
    return set_pages(layouts, context.height, table.header)


def _entries(context: GameContext, at_door: bool) -> list[Entry]:
    plan, words = context.plan, context.words
    sorts_after = words.book.grammar["sorts_after"]
    alphabetical = partial(_alphabetical, {ord(letter): before + LAST_LETTER for letter, before in sorts_after.items()})
    households = plan.party.people.households()

    def name_cell(player: Player) -> Entry:
        household = households.get(player.household, [])
        # A plus-one's name says whom they come with already.
        if len(household) < 2 or player.is_plus_one:
            return {"name": words.name(player)}
        return {"name": words.name(player), "household": housemates(player, household, words.book)}

    if plan.rules.prints_order:
        listed = [
            (player, name_cell(player) | {"circle": circle.letter, "number": str(number)})
            for circle in (plan.circles if at_door else [context.circle])
            for number, player in zip_longest(range(1, circle.players + 1), plan.named_in(circle), fillvalue=UNNAMED)
        ]
        return [entry for _, entry in (sorted(listed, key=lambda each: alphabetical(each[0])) if at_door else listed)]
    # A draw decides who plays where, so with circles the names are for the door, and the limits for each circle.
    players = plan.party.named if at_door or not plan.is_split else ()
    named = [name_cell(player) for player in sorted(players, key=alphabetical)]
    return named + [{"name": ""}] * ((words.circle or plan).players - len(players))


def _alphabetical(own_letters: dict[int, str], player: Player) -> tuple[bool, list[str], bool, int]:
    """Word by word, whatever the case, accents and punctuation. Plus-ones follow their host, and blanks come last."""
    letters = unicodedata.normalize("NFKD", player.name.casefold().translate(own_letters)).translate(PLAIN_LETTERS)
    words = "".join(char for char in letters if char.isalnum() or char == " ").split()
    return not player.name, words, player.is_plus_one, player.number


def _columns(
    context: GameContext, at_door: bool, has_numbers: bool, tallies: Mapping[str, int], least_name: float
) -> list[Column]:
    style = context.style
    narrow = 88 if style.large_print else 62
    # In large print a household is as large as the name before it, so the name needs weight to stand out.
    name_type = style.bold(LEAD) if style.large_print and context.plan.party.people.households() else style.text(LEAD)

    def column(key: str, width: float, boxes: int = 0) -> Column:
        type = name_type if key == "name" else style.display(LEAD)
        heading = context.words.say(f"{context.words.family}/roster.{key}" if boxes else f"roster.{key}")
        return Column(key, heading, max(width, heading_width(heading, style)), type, boxes)

    fixed = [column("circle", narrow)] if at_door else []
    fixed += [column("number", narrow)] if has_numbers else []
    fixed += [column(key, max(narrow, boxes_width(count)), count) for key, count in tallies.items()]
    rest = context.width - sum(each.width for each in fixed)
    gift = column("gift", min(rest * (1 - NAME_SHARE), rest - least_name))
    columns = [column("name", rest - gift.width)._replace(aside="household"), *fixed, gift]
    is_called_from = context.plan.rules.prints_order and not at_door
    return sorted(columns, key=lambda each: each.key != "number") if is_called_from else columns

"""The roster: a table with a row for each player.

A party with circles may have one roster for the door, which lists everyone, and one for each circle.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from printkit.kit.art import Drawing, drawing
from printkit.kit.context import GameContext
from printkit.kit.headings import MEDIUM_MASTHEAD, SHORT_MASTHEAD, TALL_MASTHEAD, MastheadSize, masthead
from printkit.kit.styles import LEAD, SMALL, SPACE
from printkit.kit.write_in_table import Column, Table, min_heading_width, min_name_width, tally_column_width
from printkit.party.player import UNNAMED, Player
from printkit.party.remote import remote_places
from printkit.pdf.blocks import Block, gap, paragraph
from printkit.pdf.pagination import paginate
from printkit.words.alphabetical import alphabetical_order
from printkit.words.households import housemates_text


class _Sizes(NamedTuple):
    """The sizes that one layout of the roster uses."""

    masthead: MastheadSize
    row_height: float
    picture_height: float = 0  # at the foot, or 0 for no picture


LAYOUTS = (
    _Sizes(TALL_MASTHEAD, 44, picture_height=90),
    _Sizes(TALL_MASTHEAD, 36, picture_height=70),
    _Sizes(TALL_MASTHEAD, 34),
    _Sizes(TALL_MASTHEAD, 30),
    _Sizes(TALL_MASTHEAD, 26),
    _Sizes(MEDIUM_MASTHEAD, 26),
    _Sizes(MEDIUM_MASTHEAD, 23),
    _Sizes(SHORT_MASTHEAD, 23),
)
NAME_SHARE = 0.56  # of the width that the name and the gift divide between them

Row = dict[str, str]


class Extras(NamedTuple):
    """What a family of games adds to the roster, beyond its columns for names and gifts."""

    spare_rows: int  # blank ones, for latecomers
    has_numbers: bool = False  # whether there is a column for each player's number
    tallies: Mapping[str, int] = {}  # columns of so many circles to tick, by their keys in the family's roster.toml
    notes: Sequence[str] = ()  # sentences above the table


def sheets(context: GameContext, extras: Extras) -> list[Block]:
    """Lay out the roster of the context's circle, or the one for the door if the context is for all the circles."""
    style, words, width = context.style, context.words, context.width
    is_for_door = context.plan.is_split and not words.circle
    tallies = {} if is_for_door else extras.tallies
    notes = [] if is_for_door else [words.say("roster.note"), *extras.notes]
    player_rows = _player_rows(context, is_for_door)
    spare_rows: list[Row] = [{}] * extras.spare_rows
    columns = _columns(context, is_for_door, extras.has_numbers, tallies, min_name_width(player_rows, style))
    table = Table(style, columns, [row | dict.fromkeys(tallies, "") for row in player_rows + spare_rows])
    note = paragraph(" ".join(filter(None, notes)), style.text(SMALL, style.muted), width)

    def layout(sizes: _Sizes, row_count: int | None) -> list[Block]:
        """Return the roster's blocks at these sizes, with `row_count` rows, or all if that is None."""
        blocks = [masthead(context, words.say("roster.eyebrow"), sizes.masthead), gap(SPACE / 2), note, gap(SPACE)]
        blocks += table.blocks(max(sizes.row_height, style.legible_size(LEAD) * 1.6), row_count)
        if sizes.picture_height:
            blocks += gap(SPACE, fills=True), drawing(style, Drawing.GIFTS, width, sizes.picture_height).centred(width)
        return blocks

    def layouts() -> Iterator[list[Block]]:
        """Yield the roster's alternative layouts, roomiest first."""
        for sizes in LAYOUTS:
            yield layout(sizes, None)
        # The spare rows are never worth another sheet, so the last resort is to leave them out.
        yield layout(LAYOUTS[-1], len(player_rows))

    return paginate(layouts(), context.height, table.header)


def _player_rows(context: GameContext, is_for_door: bool) -> list[Row]:
    """Return the text of each player's row. A player whose name isn't known gets a row with a blank name.

    The rows are alphabetical, except on a circle's own roster in a game whose order of play is printed.
    """
    plan, words = context.plan, context.words
    alphabetical = alphabetical_order(words.book)
    households = plan.party.people.households()

    def name_cells(player: Player) -> Row:
        """Return a player's name for their row, and who shares their household if anyone does."""
        household = households.get(player.household, [])
        # A plus-one's name says whom they come with already.
        if len(household) < 2 or player.is_plus_one:
            return {"name": words.name(player)}
        return {"name": words.name(player), "household": housemates_text(player, household, words.book)}

    if plan.rules.prints_order:
        seated: list[tuple[Player, Row]] = []
        for circle in plan.circles if is_for_door else [context.circle]:
            on_the_call = {place + 1 for place in remote_places(plan, circle)}
            for number, player in zip_longest(range(1, circle.players + 1), plan.named_in(circle), fillvalue=UNNAMED):
                cells = name_cells(player) | {"circle": circle.letter, "number": str(number)}
                if number in on_the_call:
                    cells["household"] = " · ".join(filter(None, (words.say("roster.remote"), cells.get("household"))))
                seated.append((player, cells))
        if is_for_door:
            seated.sort(key=lambda player_and_row: alphabetical(player_and_row[0]))
        return [row for _, row in seated]
    # A draw decides who plays in which circle, so only the door's roster can have the names.
    named = plan.party.named_players if is_for_door or not plan.is_split else ()
    unnamed_count = (words.circle or plan).players - len(named)
    return [name_cells(player) for player in sorted(named, key=alphabetical)] + [{"name": ""}] * unnamed_count


def _columns(
    context: GameContext, is_for_door: bool, has_numbers: bool, tallies: Mapping[str, int], min_name: float
) -> list[Column]:
    """Return the roster's columns from left to right: the name, any circle, number and tallies, and the gift.

    The gift's column narrows to leave `min_name` points for the name. The number comes first on a roster from which
    the host calls the order of play.
    """
    style, words = context.style, context.words
    narrow = 88 if style.large_print else 62
    # In large print a household is as large as the name before it, so the name needs weight to stand out.
    name_style = style.bold(LEAD) if style.large_print and context.plan.party.people.households() else style.text(LEAD)

    def column(key: str, width: float, tally_circles: int = 0) -> Column:
        """Return the column with this key, at least `width` wide, and wider if its heading needs it."""
        text_style = name_style if key == "name" else style.display(LEAD)
        heading = words.say(f"{words.family}/roster.{key}" if tally_circles else f"roster.{key}")
        return Column(key, heading, max(width, min_heading_width(heading, style)), text_style, tally_circles)

    middle = []
    if is_for_door:
        middle.append(column("circle", narrow))
    if has_numbers:
        middle.append(column("number", narrow))
    middle += [column(key, max(narrow, tally_column_width(count)), count) for key, count in tallies.items()]
    remaining = context.width - sum(fixed.width for fixed in middle)
    gift = column("gift", min(remaining * (1 - NAME_SHARE), remaining - min_name))
    name = column("name", remaining - gift.width)._replace(aside_key="household")
    if has_numbers and context.plan.rules.prints_order and not is_for_door:
        number, *tally_columns = middle
        return [number, name, *tally_columns, gift]
    return [name, *middle, gift]

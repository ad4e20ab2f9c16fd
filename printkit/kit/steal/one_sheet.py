"""The one-sheet: the whole game on one page, with brief rules and a table, for a host with no scissors and no bowl."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.game.steal.plan import StealPlan
from printkit.kit.headings import MastheadSize, mascot, masthead
from printkit.kit.options import PrintOptions
from printkit.kit.steal.context import StealContext
from printkit.kit.steal.cutouts import plan_cutouts
from printkit.kit.styles import BODY, CAPTION, LARGE_PRINT, LEAD, SMALL, SPACE
from printkit.kit.write_in_table import Column, Row, Table, min_name_width, tally_column_width
from printkit.party.plan import Plan
from printkit.party.remote import label_text, labels_by_place
from printkit.pdf.accessible_blocks import list_item
from printkit.pdf.blocks import Block, gap, paragraph, stack, total_height, with_gaps
from printkit.pdf.measure import text_width
from printkit.pdf.pagination import paginate
from printkit.pdf.text_style import USUAL_LEADING
from printkit.words.steal.game_words import StealWords
from printkit.words.steal.one_sheet import brief_rules, brief_times


class _Sizes(NamedTuple):
    """The sizes that one layout of the one-sheet uses."""

    masthead: MastheadSize
    font_size: float  # of the rules
    picture_size: float
    row_height: float


# These mastheads have no picture, since it stands beside the rules.
WITH_GARLAND = MastheadSize(has_garland=True, picture_height=0, name_size=32)
WITHOUT_GARLAND = MastheadSize(has_garland=False, picture_height=0, name_size=24)
ROOMY_LAYOUTS = (
    _Sizes(WITH_GARLAND, LEAD, 160, 40),
    _Sizes(WITH_GARLAND, 12, 150, 30),
    _Sizes(WITH_GARLAND, 12, 140, 26),
    _Sizes(WITH_GARLAND, 12, 140, 23),
    _Sizes(WITH_GARLAND, BODY, 130, 20),
)
TIGHT_LAYOUTS = (
    _Sizes(WITH_GARLAND, BODY, 120, 17),
    _Sizes(WITHOUT_GARLAND, BODY, 110, 17),
    _Sizes(WITHOUT_GARLAND, BODY, 100, 15.5),
    _Sizes(WITHOUT_GARLAND, 10, 90, 14.5),
    _Sizes(WITHOUT_GARLAND, SMALL, 76, 13),
)
MAX_GIFTS_FOR_TIGHT_ROWS = 30  # Up to this many, rows that are hard to write in are better than a second page.
LARGE_PRINT_MIN_ROW_HEIGHT = LARGE_PRINT * 1.5
SPARE_ROWS, MIN_ROW_HEIGHT_WITH_SPARES = 2, 26
MIN_WRITING_WIDTH = 170  # for the name and the gift together
NAME_SHARE, CRAMPED_NAME_SHARE = 0.48, 0.7  # of the width that those two divide between them
OPEN_TALLY_WIDTH = 96  # for marking steals in a game with no freeze


def sheets(context: StealContext) -> list[Block]:
    """Lay out a circle's one-sheet, with tighter rows if that saves a page. A large circle's runs over several."""
    words = StealWords(context.plan, context.game.without_a_draw(), context.circle)
    context = StealContext(context.printing, words, context.cutouts)
    rows = _rows(context)
    roomy = _pages(context, rows, BODY, ROOMY_LAYOUTS)
    if len(roomy) == 1 or context.circle.gifts > MAX_GIFTS_FOR_TIGHT_ROWS:
        return roomy
    tight = _pages(context, rows, SMALL, TIGHT_LAYOUTS)
    return tight if len(tight) < len(roomy) else roomy


def every_one_sheet_fits_a_page(plan: Plan, game: StealPlan, printing: PrintOptions) -> bool:
    """Return True if the one-sheet of every circle fits on a single page."""
    cutouts = plan_cutouts(plan, game.rules, printing)
    for circle in plan.circles:
        context = StealContext(printing, StealWords(plan, game, circle), cutouts)
        # The first test saves laying out a large circle's many pages.
        if circle.gifts * TIGHT_LAYOUTS[-1].row_height >= context.height or len(sheets(context)) > 1:
            return False
    return True


def _pages(context: StealContext, rows: list[Row], table_font_size: float, choices: Sequence[_Sizes]) -> list[Block]:
    """Lay out the one-sheet at the first of these sizes that takes the fewest pages, and return those pages."""
    style = context.style
    table = Table(style, _columns(context, table_font_size, min_name_width(rows, style)), rows)

    def layout(sizes: _Sizes) -> list[Block]:
        """Return the blocks of the one-sheet at these sizes. Only roomy rows include the spare ones."""
        row_height = max(sizes.row_height, LARGE_PRINT_MIN_ROW_HEIGHT) if style.large_print else sizes.row_height
        row_count = None if sizes.row_height >= MIN_ROW_HEIGHT_WITH_SPARES else context.circle.gifts
        return [*_heading_and_rules(context, sizes), gap(SPACE, 2 * SPACE), *table.blocks(row_height, row_count)]

    return paginate(map(layout, choices), context.height, table.header)


def _heading_and_rules(context: StealContext, sizes: _Sizes) -> list[Block]:
    """Return all that stands above the table: the masthead, and the times and brief rules beside the picture."""
    style, words, width, size = context.style, context.words, context.width, sizes.font_size
    picture = mascot(context, sizes.picture_size, sizes.picture_size)
    column, left = width - picture.width - 2 * SPACE, style.legible_size(size) * 1.7
    number_style = style.display(size, style.accent).with_leading(USUAL_LEADING)
    first_rule, *other_rules = (
        list_item(paragraph(str(number), number_style, left), left, paragraph(rule, style.text(size), column - left))
        for number, rule in enumerate(brief_rules(words), start=1)
    )
    circle_name = words.say("event.circle") if context.circle.letter else ""
    opening = [
        # The picture takes no height here, so that the rules run down beside it.
        Block(0, picture.block.shifted(width - picture.width).draw),
        paragraph(circle_name, style.display(size * 2, style.accent), column),
        paragraph(brief_times(words), style.bold(size, style.main), column),
        gap(size * 0.3),
        first_rule,
    ]
    rules = with_gaps([stack(opening), *other_rules], gap(size * 0.15, size * 0.3))
    down_to_picture_bottom = gap(max(0, picture.block.height - total_height(rules)))
    heading = masthead(context, words.say("steal/one-sheet.eyebrow"), sizes.masthead)
    return [heading, gap(SPACE / 2), *rules, down_to_picture_bottom]


def _rows(context: StealContext) -> list[Row]:
    """Return the table's text: a row for each round, with who is called and which gift is opened, and then spares."""
    plan, circle, words = context.plan, context.circle, context.words
    names_by_seat = dict(enumerate(map(words.name, plan.named_in(circle)))) if context.rules.prints_order else {}
    # The one-sheet is printed without the guide, so it has the key to the remote gifts itself.
    for seat, labels in labels_by_place(plan, circle).items():
        names_by_seat[seat] = f"{names_by_seat.get(seat, '')} ({', '.join(map(label_text, labels))})".strip()
    deadlines_by_gift = {
        checkpoint.gifts: words.say("steal/timing.checkpoint.by", time=words.time(checkpoint.minutes))
        for checkpoint in context.game.checkpoints(circle.gifts, plan.schedule.announced_pile_only)
    }
    # A row gets the tally circles of a column only if it has that column's key.
    player_tallies = {"steals": "", "robbed": ""}
    rows: list[Row] = []
    for round_index in range(circle.gifts):
        seat, gift = context.rules.seat_called(round_index, circle.players), round_index + 1
        name, deadline = names_by_seat.get(seat, ""), deadlines_by_gift.get(gift, "")
        row = {"seat": str(seat + 1), "name": name, "by": deadline, "gift": str(gift), "marks": ""}
        row["name-and-by"] = " · ".join(filter(None, (name, deadline)))
        is_first_lap = round_index < circle.players
        rows.append(row | player_tallies if is_first_lap else row)
    for gift in range(circle.gifts + 1, circle.gifts + SPARE_ROWS + 1):
        rows.append({"gift": str(gift), "marks": "", **player_tallies})
    return rows


def _columns(context: StealContext, font_size: float, min_name: float) -> list[Column]:
    """Return the table's columns: the player's number, name, deadline and limits, and then the gift and its steals.

    `min_name` is the width that the longest word of a name needs. If room is short, the deadlines join the names, and
    the limits on each player are tallied without circles.
    """
    style, rules, say = context.style, context.rules, context.words.say
    number_style, deadline_style = style.display(font_size), style.text(CAPTION, style.muted)
    number_width = text_width("0" * len(str(context.circle.gifts + SPARE_ROWS)), number_style) + 2 * SPACE

    def tally_column(key: str, circles: int, min_width: float = 0) -> Column:
        """Return a column of so many circles to tick, wide enough for them and for its heading."""
        heading = say(f"steal/one-sheet.{key}")
        width = max(tally_column_width(circles), min_width, text_width(heading, style.caption()) + 2 * SPACE)
        return Column(key, heading, width, tally_circles=circles, highlights_last_circle=key == "marks")

    marks = tally_column("marks", rules.freeze) if rules.freeze else tally_column("marks", 0, OPEN_TALLY_WIDTH)

    def width_left_by(middle: list[Column]) -> float:
        """Return the width that remains for the name and the gift, given these other columns."""
        return context.width - 2 * number_width - sum(column.width for column in (*middle, marks))

    limits = {"steals": rules.steals_per_player, "robbed": rules.robbed_limit}
    # A later time may have two more digits than the start has.
    widest_deadline = say("steal/timing.checkpoint.by", time=context.words.time(0)) + "00"
    middle = [Column("by", "", text_width(widest_deadline, deadline_style) + 2 * SPACE, deadline_style)]
    middle += [tally_column(key, limit) for key, limit in limits.items() if limit]
    writing_width, name_key, name_share = width_left_by(middle), "name", NAME_SHARE
    if writing_width < MIN_WRITING_WIDTH or writing_width * CRAMPED_NAME_SHARE < min_name:
        middle = [tally_column(key, 0) for key, limit in limits.items() if limit]
        writing_width, name_key, name_share = width_left_by(middle), "name-and-by", CRAMPED_NAME_SHARE
    name_share = max(name_share, min(CRAMPED_NAME_SHARE, min_name / writing_width))
    return [
        Column("seat", say("steal/one-sheet.order"), number_width, number_style),
        Column(name_key, "", writing_width * name_share, style.text(font_size)),
        *middle,
        Column("gift", say("steal/one-sheet.gifts"), number_width, number_style),
        Column("what", "", writing_width * (1 - name_share)),
        marks,
    ]

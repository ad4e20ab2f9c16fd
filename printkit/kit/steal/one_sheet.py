"""The whole game on one page, for a host with no scissors and no bowl."""

from printkit.game.steal.plan import StealPlan
from printkit.kit.options import PrintOptions
from printkit.kit.parts import Head, mascot, masthead
from printkit.kit.steal.context import StealContext
from printkit.kit.steal.cutouts import plan_cutouts
from printkit.kit.styles import BODY, CAPTION, LEAD, SMALL, SPACE
from printkit.kit.table import Column, Entry, Table, boxes_width, names_width
from printkit.party.plan import Plan
from printkit.pdf.blocks import Block, gap, paragraph, spaced, stack
from printkit.pdf.measure import width_of
from printkit.pdf.pages import set_pages
from printkit.pdf.roles import list_item
from printkit.words.steal.game_words import StealWords
from printkit.words.steal.one_sheet import brief_rules, brief_times

WITH_GARLAND, BARE = Head(True, 0, 32), Head(False, 0, 24)  # the picture stands beside the rules
# (head, the rules' size, the picture's width, the rows' height), roomiest first
ROOMY = (
    (WITH_GARLAND, LEAD, 160, 40),
    (WITH_GARLAND, 12, 150, 30),
    (WITH_GARLAND, 12, 140, 26),
    (WITH_GARLAND, 12, 140, 23),
    (WITH_GARLAND, BODY, 130, 20),
)
TIGHT = (
    (WITH_GARLAND, BODY, 120, 17),
    (BARE, BODY, 110, 17),
    (BARE, BODY, 100, 15.5),
    (BARE, 10, 90, 14.5),
    (BARE, SMALL, 76, 13),
)
MOST_ON_ONE = 30  # gifts, for which rows too tight to write in with ease are better than a second page
ROW_WITH_SPARES, SPARE_ROWS = 26, 2
NAME_SHARE, CRAMPED_NAME_SHARE = 0.48, 0.7
LEAST_WRITING_ROOM = 170  # for the name and the gift together
TALLY_WIDTH = 96


def sheets(context: StealContext) -> list[Block]:
    words = StealWords(context.plan, context.game.without_a_draw(), context.circle)
    context = StealContext(context.printing, words, context.cutouts)
    style, entries = context.style, _entries(context)
    gifts = context.circle.gifts
    roomy, tight = (
        Table(style, _columns(context, size, names_width(entries, style)), entries) for size in (BODY, SMALL)
    )

    def layout(table: Table, head: Head, size: float, art: float, row: float) -> list[Block]:
        rows = table.rows(max(row, style.legible(0) * 1.5), None if row >= ROW_WITH_SPARES else gifts)
        return [*_top(context, head, size, art), gap(SPACE, 2 * SPACE), *rows]

    sheets = set_pages((layout(roomy, *setting) for setting in ROOMY), context.height, roomy.header)
    if len(sheets) > 1 and gifts <= MOST_ON_ONE:
        squeezed = set_pages((layout(tight, *setting) for setting in TIGHT), context.height, tight.header)
        return min(sheets, squeezed, key=len)
    return sheets


def take_a_page_each(plan: Plan, game: StealPlan, printing: PrintOptions) -> bool:
    """Whether every circle's one-sheet is what its name says."""
    cutouts, lowest_row = plan_cutouts(plan, game.rules, printing), TIGHT[-1][-1]
    contexts = (StealContext(printing, StealWords(plan, game, circle), cutouts) for circle in plan.circles)
    return all(context.circle.gifts * lowest_row < context.height and len(sheets(context)) == 1 for context in contexts)


def _top(context: StealContext, head: Head, size: float, art_width: float) -> list[Block]:
    style, words, width = context.style, context.words, context.width
    art = mascot(context, art_width, art_width)
    column, left = width - art.width - 2 * SPACE, style.legible(size) * 1.7
    first, *rest = (
        list_item(
            paragraph(str(number), style.display(size, style.accent)._replace(leading=1.3), left),
            left,
            paragraph(rule, style.text(size), column - left),
        )
        for number, rule in enumerate(brief_rules(words), start=1)
    )
    time = paragraph(brief_times(words), style.bold(size, style.main), column)
    circle = paragraph(
        words.say("event.circle") if context.circle.letter else "", style.display(size * 2, style.accent), column
    )
    beside_first = Block(0, art.block.shifted(width - art.width).draw)
    rules = spaced([stack([beside_first, circle, time, gap(size * 0.3), first]), *rest], gap(size * 0.15, size * 0.3))
    clearance = gap(max(0, art.block.height - stack(rules).height))
    return [masthead(context, words.say("steal/one-sheet.eyebrow"), head), gap(SPACE / 2), *rules, clearance]


def _entries(context: StealContext) -> list[Entry]:
    """A row for each round: who is called, and the gift that then leaves the pile."""
    plan, circle, words = context.plan, context.circle, context.words
    names = dict(enumerate(map(words.name, plan.named_in(circle)))) if context.rules.prints_order else {}
    by_gifts = {
        mark.gifts: words.say("steal/timing.checkpoint.by", time=words.time(mark.minutes))
        for mark in context.game.checkpoints(circle.gifts, plan.schedule.announced_pile_only)
    }

    def entry(call: int) -> Entry:
        seat = context.rules.seat_called(call, circle.players)
        limits = {"steals": "", "robbed": ""} if call < circle.players else {}
        called = {"seat": str(seat + 1), "name": names.get(seat, ""), "by": by_gifts.get(call + 1, "")}
        called["name-and-by"] = " · ".join(filter(None, (called["name"], called["by"])))
        return {**called, **limits, "gift": str(call + 1), "marks": ""}

    spares = (
        {"gift": str(circle.gifts + number), "steals": "", "robbed": "", "marks": ""}
        for number in range(1, SPARE_ROWS + 1)
    )
    return [*map(entry, range(circle.gifts)), *spares]


def _columns(context: StealContext, size: float, least_name: float) -> list[Column]:
    style, rules, say = context.style, context.rules, context.words.say
    figures, small = style.display(size), style.text(CAPTION, style.muted)
    narrow = width_of("0" * len(str(context.circle.gifts + SPARE_ROWS)), figures) + 2 * SPACE

    def tally(key: str, count: int, least: float) -> Column:
        heading = say(f"steal/one-sheet.{key}")
        width = max(boxes_width(count), least, width_of(heading, style.caption()) + 2 * SPACE)
        return Column(key, heading, width, boxes=count, marks_last=key == "marks")

    limits = {"steals": rules.steals_per_player, "robbed": rules.robbed_limit}
    marks = tally("marks", rules.freeze or 0, 0 if rules.freeze else TALLY_WIDTH)
    latest = say("steal/timing.checkpoint.by", time=context.words.time(0)) + "00"
    middle = [Column("by", "", width_of(latest, small) + 2 * SPACE, small)]
    middle += [tally(key, count, 0) for key, count in limits.items() if count]

    def rest() -> float:
        return context.width - 2 * narrow - sum(each.width for each in (*middle, marks))

    name, share = "name", NAME_SHARE
    if (
        rest() < LEAST_WRITING_ROOM or rest() * CRAMPED_NAME_SHARE < least_name
    ):  # then limits are tallied with no boxes, and times join the names
        middle = [tally(key, 0, 0) for key, count in limits.items() if count]
        name, share = "name-and-by", CRAMPED_NAME_SHARE
    share = max(share, min(CRAMPED_NAME_SHARE, least_name / rest()))
    return [
        Column("seat", say("steal/one-sheet.order"), narrow, figures),
        Column(name, "", rest() * share, style.text(size)),
        *middle,
        Column("gift", say("steal/one-sheet.gifts"), narrow, figures),
        Column("what", "", rest() * (1 - share)),
        marks,
    ]

"""The posting list: a form for who sends which gift to whom after a game with remote players.

If everyone is remote there are no tags, so the host marks the steals on it too.
"""

from itertools import starmap

from printkit.kit.headings import MEDIUM_MASTHEAD, SHORT_MASTHEAD, TALL_MASTHEAD, MastheadSize, masthead
from printkit.kit.steal.context import StealContext
from printkit.kit.styles import BODY, LEAD, SPACE
from printkit.kit.write_in_table import Column, Row, Table, min_heading_width, tally_column_width
from printkit.party.remote import label_text, remote_gifts
from printkit.pdf.blocks import Block, gap, paragraph
from printkit.pdf.measure import text_width
from printkit.pdf.pagination import paginate

# (masthead, row height), roomiest first
LAYOUTS = (
    (TALL_MASTHEAD, 44),
    (TALL_MASTHEAD, 36),
    (TALL_MASTHEAD, 30),
    (MEDIUM_MASTHEAD, 30),
    (MEDIUM_MASTHEAD, 26),
    (SHORT_MASTHEAD, 23),
)
OPEN_TALLY_WIDTH = 80  # for marking steals in a game with no freeze
SPARE_ROWS, MIN_ROW_HEIGHT_WITH_SPARES = 2, 26  # for latecomers' gifts
WRITTEN_IN = ("what", "sender", "winner")


def sheets(context: StealContext) -> list[Block]:
    """Lay out a circle's posting list. Return no sheets if nobody in it is remote."""
    style, words = context.style, context.words
    rows = _rows(context)
    if not rows:
        return []
    spares = [{"steals": "", "sent": ""}] * SPARE_ROWS
    table = Table(style, _columns(context, rows), rows + spares)
    notes = paragraph(" ".join(words.sentences("steal/remote.posting-notes")), style.text(BODY), context.width)
    eyebrow, least_height = words.say("steal/remote.posting.eyebrow"), style.legible_size(LEAD) * 1.6

    def layout(size: MastheadSize, row_height: float) -> list[Block]:
        """Return the blocks of the form at these sizes. Only roomy rows include the spare ones."""
        row_count = None if row_height >= MIN_ROW_HEIGHT_WITH_SPARES else len(rows)
        lines = table.blocks(max(row_height, least_height), row_count)
        return [masthead(context, eyebrow, size), gap(SPACE), notes, gap(2 * SPACE), *lines]

    return paginate(starmap(layout, LAYOUTS), context.height, table.header)


def _rows(context: StealContext) -> list[Row]:
    """Return a row for each remote gift, and one for each gift from the room that remote players could win.

    A remote gift's sender is left blank, since only the guide has the key.
    """
    gifts, circles = remote_gifts(context.plan, context.circle), {"steals": "", "sent": ""}
    from_the_room = min(len(gifts), context.circle.gifts - len(gifts))
    hosts_row = {"sender": context.words.say("steal/remote.posting.host"), **circles}
    rows: list[Row] = [{"gift": label_text(gift.number), **circles} for gift in gifts]
    return rows + [hosts_row] * from_the_room


def _columns(context: StealContext, rows: list[Row]) -> list[Column]:
    """Return the columns: the gift, what it is, any steals, its sender, its winner, and a circle to tick once sent."""
    style, freeze = context.style, context.rules.freeze

    def column(key: str, width: float, circles: int = 0) -> Column:
        """Return the column with this key, at least `width` wide, and wider if its heading needs it."""
        heading = context.words.say(f"steal/remote.posting.{key}")
        text_style = style.display(LEAD) if key == "gift" else style.text(BODY, style.muted)
        return Column(key, heading, max(width, min_heading_width(heading, style)), text_style, circles, key == "steals")

    label_width = max(text_width(row.get("gift", ""), style.display(LEAD)) for row in rows) + 3 * SPACE
    gift, sent = column("gift", label_width), column("sent", tally_column_width(1), 1)
    steals = []
    if context.party.people.is_all_remote:
        steals.append(column("steals", tally_column_width(freeze) if freeze else OPEN_TALLY_WIDTH, freeze or 0))
    share = (context.width - sum(fixed.width for fixed in (gift, *steals, sent))) / len(WRITTEN_IN)
    what, sender, winner = (column(key, share)._replace(width=share) for key in WRITTEN_IN)
    return [gift, what, *steals, sender, winner, sent]

"""Breaks blocks into pages: as few as can be, evenly filled."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from math import ceil, fsum, inf

from printkit.pdf.blocks import NOTHING, Block, height_of, stack
from printkit.pdf.stock import MARGIN_X, MARGIN_Y

Layout = Sequence[Block]


def set_pages(layouts: Iterable[Layout], room: float, repeated: Block = NOTHING) -> list[Block]:
    """Of layouts, roomiest first, the first that takes the fewest pages. `repeated` heads each page after its own."""
    best: Layout = ()
    fewest = inf
    for layout in layouts:
        overflows = any(block.height + repeated.height > room for block in layout)
        if (count := inf if overflows else len(_broken(layout, room, repeated))) < fewest or fewest == inf:
            best, fewest = layout, count
        if fewest == 1:
            break
    # The lowest page that still holds it all, so that no last sheet is left with a line or two.
    heights = range(ceil(room) if 1 < fewest < inf else 0)
    lowest = bisect_left(heights, True, key=lambda height: len(_broken(best, height, repeated)) <= fewest)
    pages = _broken(best, min(lowest, room) or room, repeated)
    return [opened_out(page, room - height_of(page)).shifted(MARGIN_X, MARGIN_Y) for page in pages]


def _broken(blocks: Layout, room: float, repeated: Block) -> list[list[Block]]:
    """Neither a gap nor the repeated heading ends a page that another follows."""
    pages: list[list[Block]] = [[]]
    used, heading = 0.0, NOTHING
    for block in blocks:
        if used and used + block.height > room + 0.01 and not (block.is_gap or block is repeated):
            while pages[-1] and (pages[-1][-1].is_gap or pages[-1][-1] is repeated):
                pages[-1].pop()
            pages.append([heading])
            used = heading.height
        pages[-1].append(block)
        used += block.height
        heading = repeated if block is repeated else heading
    return pages


def opened_out(blocks: Layout, spare: float) -> Block:
    """The blocks in a stack, with the spare height shared among their gaps."""
    stretch = fsum(block.stretch for block in blocks)
    share = max(0, min(1, spare / stretch)) if stretch else 0
    rest = max(0, spare - share * stretch) / max(1, sum(block.fills for block in blocks))
    return stack([each._replace(height=each.height + share * each.stretch + rest * each.fills) for each in blocks])

"""Breaks a column of blocks into pages: as few as possible, and evenly filled."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from math import ceil, fsum, inf

from printkit.pdf.blocks import EMPTY_BLOCK, Block, stack, total_height
from printkit.pdf.paper import MARGIN_X, MARGIN_Y

Layout = Sequence[Block]  # from top to bottom

HEIGHT_TOLERANCE = 0.01


def paginate(layouts: Iterable[Layout], page_height: float, repeated_header: Block = EMPTY_BLOCK) -> list[Block]:
    """Choose the first of several alternative layouts that takes the fewest pages, and return a block for each page.

    Pass the roomiest layout first. `page_height` is the height inside the margins. `repeated_header` is one of the
    layout's blocks, such as a table's header, which is repeated at the top of every later page.
    """
    layout, page_count = shortest_layout(layouts, page_height, repeated_header)
    break_height = page_height
    if 1 < page_count < inf:
        # Break at the lowest height that takes no more pages, so that the last isn't left with only a line or two.
        def takes_no_more_pages(height: int) -> bool:
            """Return True if pages of this height hold the layout without needing an extra one."""
            return len(_break_into_pages(layout, height, repeated_header)) <= page_count

        lowest = bisect_left(range(ceil(page_height)), True, key=takes_no_more_pages)
        break_height = min(lowest, page_height) or page_height
    pages = _break_into_pages(layout, break_height, repeated_header)
    return [stretch_gaps(page, page_height - total_height(page)).shifted(MARGIN_X, MARGIN_Y) for page in pages]


def shortest_layout(
    layouts: Iterable[Layout], page_height: float, repeated_header: Block = EMPTY_BLOCK
) -> tuple[Layout, float]:
    """Return the first layout that takes the fewest pages, and how many it takes.

    If every layout has a block that is too tall for a page, return the last layout and infinity.
    """
    best: Layout = ()
    fewest_pages = inf
    for layout in layouts:
        overflows = any(block.height + repeated_header.height > page_height for block in layout)
        page_count = inf if overflows else len(_break_into_pages(layout, page_height, repeated_header))
        if page_count < fewest_pages or fewest_pages == inf:
            best, fewest_pages = layout, page_count
        if fewest_pages == 1:
            break
    return best, fewest_pages


def _break_into_pages(layout: Layout, page_height: float, repeated_header: Block) -> list[list[Block]]:
    """Fill each page with as many blocks as fit, and return the blocks of each page.

    A gap or `repeated_header` just before a page break is dropped. Once that header has appeared, it starts each page.
    """
    pages: list[list[Block]] = [[]]
    used, header = 0.0, EMPTY_BLOCK
    for block in layout:
        overflows = used + block.height > page_height + HEIGHT_TOLERANCE
        if overflows and used and not (block.is_gap or block is repeated_header):
            full_page = pages[-1]
            while full_page and (full_page[-1].is_gap or full_page[-1] is repeated_header):
                full_page.pop()
            pages.append([header])
            used = header.height
        pages[-1].append(block)
        used += block.height
        if block is repeated_header:
            header = repeated_header
    return pages


def stretch_gaps(blocks: Layout, spare_height: float) -> Block:
    """Stack the blocks, and share `spare_height` among the gaps between them.

    The gaps first grow in proportion to their `stretch`, up to that limit. Those marked `fills` share any remainder.
    """
    total_stretch = fsum(block.stretch for block in blocks)
    stretch_used = max(0, min(1, spare_height / total_stretch)) if total_stretch else 0
    remainder = max(0, spare_height - stretch_used * total_stretch)
    filler_count = sum(1 for block in blocks if block.fills)
    stretched = []
    for block in blocks:
        height = block.height + stretch_used * block.stretch
        if block.fills:
            height += remainder / filler_count
        stretched.append(Block(height, block.draw))
    return stack(stretched)

"""Measures each way of arriving at the page: a first visit, a return, a reload during a game, and a guest's link."""

from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from benchmarks.page_builds import OPEN_BUTTON, PREVIEW, link_to_party, new_visitor, start_game, take_downloads
from benchmarks.report import print_table
from benchmarks.slow_host import slow_host
from printkit.words.guest_link import GuestPage, GuestWords, pack_guest_link

VISITORS, RETURNS_OF_A_VISITOR = 3, 2
LINGER_MS = 2000  # how long a host looks at their kit before they leave
OWN_SHEET, BOARD, PLAYABLE_BOARD = f"{PREVIEW}, .sheets .last-shown", "#board .who", f"{OPEN_BUTTON}:enabled"
# Festive is the heaviest style, and these words use each of its fonts.
GUEST_PAGE = GuestPage(
    style="festive",
    elephant=True,
    words=(GuestWords(lang="en", invited="Come", game="Game 1", title="Party 2", date="17", bring=("a",), note="b"),),
)
# Records in `window.seenAt` the seconds from the start of navigation until each selector's element has been painted.
WATCH_FOR = """(selectors) => {
    window.seenAt = {};
    const look = (selector) => {
        const element = document.querySelector(selector);
        if (!element?.checkVisibility() || element.complete === false) requestAnimationFrame(() => look(selector));
        else setTimeout(() => (seenAt[selector] = performance.now() / 1000));
    };
    selectors.forEach(look);
}"""


class Row(NamedTuple):
    """A figure to report, with the most that it may be, or the most as a share of the other commit's figure."""

    name: str
    most: float | None = None
    most_share: float | None = None


GUEST_SIZE = Row("the guest page, all that it fetches, gzipped, kB", most=150)
RETURN = Row("a return visit, to the host's own first sheet in view, s", most_share=0.3)
RETURN_TO_KIT = Row("that return, to the kit itself, s")
RELOAD = Row("a reload during a game, to the board in view, s", most_share=0.3)
RELOAD_TO_MOVES = Row("that reload, to a board that takes moves, s")
FIRST_SIZE = Row("the first visit, gzipped, MB", most=7.5)
FIRST_PREVIEW = Row("the first visit, to its first preview, s", most_share=1)
ROWS = (GUEST_SIZE, RETURN, RETURN_TO_KIT, RELOAD, RELOAD_TO_MOVES, FIRST_SIZE, FIRST_PREVIEW)

Sample = tuple[Row, float]


def compare_arrivals(browser: Browser, sites: dict[str, Path]) -> None:
    """Measure one or two built sites in turn, and print a column of medians under each name. The last is judged."""
    samples = {name: weigh_guest_page(browser, site) for name, site in sites.items()}
    for _ in range(VISITORS):
        for name, site in sites.items():
            samples[name] += follow_a_host(browser, site)
    table = []
    for row in ROWS:
        figures = [median_of(row, taken) for taken in samples.values()]
        cells = ["none" if figure is None else f"{figure:.3g}" for figure in figures]
        table.append([row.name, *cells, *judge(row, figures)])
    print_table(["measure", *sites, "ratio", "target", "met"], table)


def median_of(row: Row, samples: list[Sample]) -> float | None:
    """Return the median of a row's samples, or None if it has none."""
    values = [value for sampled, value in samples if sampled == row]
    return median(values) if values else None


def judge(row: Row, figures: list[float | None]) -> list[str]:
    """Return three cells: the last figure's ratio to any before it, the row's target, and whether that is met."""
    *others, figure = figures
    share = figure / others[0] if figure and others and others[0] else None
    judged, most = (share, row.most_share) if row.most_share else (figure, row.most)
    target = f"a ratio of {most}" if row.most_share else str(most or "none")
    verdict = "" if judged is None or most is None else ("yes" if judged <= most else "no")
    return ["" if share is None else f"{share:.2f}", target, verdict]


def weigh_guest_page(browser: Browser, site: Path) -> list[Sample]:
    """Open a guest's link as a new visitor, and return the kB that were sent, if the site has a guest page."""
    if not (site / "guest").exists():
        return []
    with slow_host(site) as host, new_visitor(browser) as visitor:
        page = visitor.new_page()
        page.goto(pack_guest_link(host.address, GUEST_PAGE), wait_until="networkidle")
        page.wait_for_selector(".garland img")
        return [(GUEST_SIZE, sum(file.size for file in host.sent) / 1e3)]


def follow_a_host(browser: Browser, site: Path) -> list[Sample]:
    """Visit for the first time, make a party, return to it in new tabs, and reload during its game."""
    with slow_host(site) as host, new_visitor(browser) as visitor:
        visitor.add_init_script(f"({WATCH_FOR})({[PREVIEW, OWN_SHEET, BOARD, PLAYABLE_BOARD]})")
        page = visitor.new_page()
        page.goto(host.address)
        samples = [(FIRST_PREVIEW, seconds_until(page, PREVIEW))]
        samples.append((FIRST_SIZE, sum(file.size for file in take_downloads(page, host)) / 1e6))

        page.goto(link_to_party(host.address, players=14))
        page.wait_for_selector(".notice")
        page.wait_for_selector("#kit:not(.working)")
        page.wait_for_timeout(LINGER_MS)
        for _ in range(RETURNS_OF_A_VISITOR):
            page.close()
            page = visitor.new_page()
            page.goto(host.address)
            samples += [(RETURN, seconds_until(page, OWN_SHEET)), (RETURN_TO_KIT, seconds_until(page, PREVIEW))]

        start_game(page)
        page.click(OPEN_BUTTON)
        page.wait_for_selector("#board .tag .holder")
        for _ in range(RETURNS_OF_A_VISITOR):
            page.reload()
            samples += [(RELOAD, seconds_until(page, BOARD)), (RELOAD_TO_MOVES, seconds_until(page, PLAYABLE_BOARD))]
        return samples


def seconds_until(page: Page, selector: str) -> float:
    """Wait until an element that the page is watched for has been painted, and return the seconds since navigation."""
    return float(page.wait_for_function("(selector) => seenAt[selector]", arg=selector, polling=100).json_value())

"""Times the page in Chromium, beside the same work done natively, and weighs what it fetches. Needs Linux."""

import gzip
import os
import platform
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

import printkit
from web.builder.places import SITE
from web.chromium import launch
from web.serve import Quiet, serving

ROUNDS = 15
WINDOW = {"width": 1360, "height": 900}
PARTY = {"budget": "20-30 USD", "start": "7:30pm", "finish": "8:15pm", "url": "https://example.org/e/maple-street"}
PYTHONS_FILES = re.compile(r"\.(zip|wasm)$|worker\.js$|/pdf\.js$")
# Gives the milliseconds from a change until the large sheets in view are painted, and until the small ones are too.
CHANGE = """async ([id, text]) => {
    const frame = () => new Promise(requestAnimationFrame);
    const until = async (selector) => {
        do await frame(); while (document.querySelector(selector));
        return performance.now() - start;
    };
    const input = document.getElementById(`field-${id}`), start = performance.now();
    input.value = text;
    input.dispatchEvent(new Event("input"));
    return [await until("#kit.working, .sheets [aria-busy=true]"), await until("#kit [aria-busy=true]")];
}"""
NOTE_LONG_TASKS = """() => {
    window.longest = 0;
    const note = (list) => list.getEntries().forEach((task) => (longest = Math.max(longest, task.duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
}"""

sent: list[Path] = []


class Counting(Quiet):
    def copyfile(self, source, outputfile) -> None:
        sent.append(Path(source.name))
        super().copyfile(source, outputfile)


def gzipped(files: list[Path]) -> int:
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def opened(browser: Browser, address: str) -> Page:
    page = browser.new_context(viewport=WINDOW, locale="en-US").new_page()
    page.set_default_timeout(120_000)
    page.goto(address)
    page.wait_for_selector(".sheets canvas")
    return page


def with_party(page: Page, players: int) -> None:
    for id, text in {**PARTY, "players": str(players)}.items():
        page.evaluate(CHANGE, [id, text])


def change_times(page: Page, players: int) -> tuple[float, ...]:
    """Native, the large sheets and all of them, in milliseconds. The two sides take turns, and both are warm."""
    with_party(page, players)
    rounds = []
    for title in (f"Maple Street Party {number}" for number in range(ROUNDS + 1)):
        start = time.perf_counter()
        printkit.render(printkit.plan(players=players, title=title, **PARTY), paper="letter")
        rounds.append((1000 * (time.perf_counter() - start), *page.evaluate(CHANGE, ["title", title])))
    return tuple(map(median, zip(*rounds[1:], strict=True)))


def megabytes(browser: Browser, *fields: str) -> Callable[[], float]:
    """A gauge of the tab's process, workers included, by the sum of these fields of its status."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    files = [Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer"]

    def size(file: Path) -> float:
        status = file.read_text()
        return sum(int(re.search(rf"{field}:\s+(\d+)", status)[1]) for field in fields) * 1024 / 1e6

    return partial(size, max(files, key=size))


@contextmanager
def readings(gauge: Callable[[], float]) -> Iterator[list[float]]:
    taken, done = [gauge()], threading.Event()

    def read() -> None:
        while not done.wait(0.02):
            taken.append(gauge())

    threading.Thread(target=read, daemon=True).start()
    yield taken
    done.set()


def browse(page: Page) -> None:
    """Scrolls through the sheets, and changes the party a few times."""
    sheets = page.locator(".sheets > *")
    for index in range(0, sheets.count(), 10):
        sheets.nth(index).scroll_into_view_if_needed()
        page.wait_for_timeout(200)
    for number in range(5):
        page.evaluate(CHANGE, ["title", f"Party {number}"])


def main(browser: Browser, address: str) -> None:
    print(
        f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}, Chromium {browser.version}"
    )
    start = time.perf_counter()
    page = opened(browser, address)
    first_preview = time.perf_counter() - start
    page.evaluate("navigator.serviceWorker.ready")
    rows = [
        ("first visit, gzipped, MB", gzipped(sent) / 1e6, 12),
        ("of that, the form and its pictures, kB", gzipped([f for f in sent if _is_of_the_form(f)]) / 1e3, 300),
    ]
    print(f"\nThe first real preview took {first_preview:.1f} s.\n")
    print("| players | native, ms | to the preview, ms | to its thumbnails too, ms |\n|---|---|---|---|")
    for players in (12, 200):
        native, large, small = change_times(page, players)
        print(f"| {players} | {native:.0f} | {large:.0f} | {small:.0f} |")
        rows.append((f"change to preview ÷ native, {players} players", large / native, 4))
    page.context.close()
    page = opened(browser, address)
    page.evaluate(NOTE_LONG_TASKS)
    resident = megabytes(browser, "VmHWM")
    with readings(megabytes(browser, "RssAnon", "RssShmem")) as own:
        with_party(page, 2000)
        at_preview = resident()
        browse(page)
    rows.append(("2,000 players: the tab's own memory at its peak, MB", max(own), 500))
    rows.append(("2,000 players: the form's longest pause, ms", page.evaluate("longest"), 200))
    print(f"\nWith Chromium's code the tab peaked at {at_preview:.0f} MB by its preview, and {resident():.0f} in all.")
    print("\n| measure | measured | target | met |\n|---|---|---|---|")
    for measure, value, target in rows:
        print(f"| {measure} | {value:.3g} | {target} | {'yes' if value <= target else 'no'} |")


def _is_of_the_form(file: Path) -> bool:
    return not PYTHONS_FILES.search(file.as_posix()) and file.name != "licences.html"


if __name__ == "__main__":
    with serving(SITE, handler=Counting) as address, sync_playwright() as playwright:
        main(launch(playwright), address)

"""Times the page in Chromium, beside 0.2.0 and the same work done natively, and weighs what it fetches. Needs Linux."""

import json
import os
import platform
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.releases import RELEASED, Host, build, change_a_sentence, checkout, hosting
from web.chromium import launch

ROUNDS, VISITS = 15, 3
WINDOW = {"width": 1360, "height": 900}
PARTY = {"budget": "20-30 USD", "start": "7:30pm", "finish": "8:15pm", "url": "https://example.org/e/maple-street"}
PYTHONS_FILES = re.compile(r"\.(zip|xz|bin|wasm)$|worker\.js$|^pdf\.js$|^licences|^board")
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
# Gives the milliseconds from a tap until the frame that shows it has been painted.
TAP = """async (selector) => {
    const frame = () => new Promise(requestAnimationFrame);
    const shown = () => document.querySelector("#board .news").textContent, before = shown();
    await frame();
    const start = performance.now();
    document.querySelector(selector).click();
    do await frame(); while (shown() === before);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
}"""
OPEN, UNDO, STEAL = ".keys .main", ".keys .repeats", ".tag[aria-disabled=false]"
TAP_TARGET_MS = 100

# Gives the milliseconds that each line's party takes, in a process that stays warm.
NATIVE = """
import json, sys, time, printkit
for line in sys.stdin:
    start = time.perf_counter()
    printkit.render(printkit.plan(**json.loads(line)), paper="letter")
    print(1000 * (time.perf_counter() - start), flush=True)
"""
CHANGES = {
    "a new title, 12 players": (12, "title", [f"Maple Street Party {number}" for number in range(ROUNDS + 1)]),
    "a new rule, 12 players": (12, "rules.move_seconds", [str(30 + number) for number in range(ROUNDS + 1)]),
    "a new title, 200 players": (200, "title", [f"Maple Street Party {number}" for number in range(ROUNDS + 1)]),
}


def opened(browser: Browser, address: str) -> Page:
    page = browser.new_context(viewport=WINDOW, locale="en-US").new_page()
    page.set_default_timeout(120_000)
    page.goto(address)
    page.wait_for_selector(".sheets canvas")
    return page


def with_party(page: Page, players: int) -> None:
    for id, text in {**PARTY, "players": str(players)}.items():
        page.evaluate(CHANGE, [id, text])


def change_times(pages: dict[Path, Page], players: int, id: str, texts: list[str]) -> list[tuple[float, ...]]:
    """For each release: native, the large sheets and all of them, in milliseconds. They take turns, and are warm."""
    rounds: dict[Path, list[tuple[float, ...]]] = {source: [] for source in pages}
    with ExitStack() as stack:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        command = [sys.executable, "-c", NATIVE]
        natives = [stack.enter_context(subprocess.Popen(command, cwd=source, **pipes)) for source in pages]
        for page in pages.values():
            with_party(page, players)
        for text in texts:
            change = {"rules": {id.removeprefix("rules."): text}} if "." in id else {id: text}
            for (source, page), native in zip(pages.items(), natives, strict=True):
                print(json.dumps({**PARTY, "players": players, **change}), file=native.stdin, flush=True)
                rounds[source].append((float(native.stdout.readline()), *page.evaluate(CHANGE, [id, text])))
    for page in pages.values():
        page.evaluate(CHANGE, [id, ""])
    return [tuple(map(median, zip(*each[1:], strict=True))) for each in rounds.values()]


def tap_times(browser: Browser, address: str, players: int) -> tuple[float, float]:
    """The median and the slowest tap in the last round of a game with two steals a round, in milliseconds."""
    page = opened(browser, f"{address}#players={players}&minutes=120")
    page.click("#run-game")
    page.click(OPEN)
    page.wait_for_selector("#board.steal")
    for _ in range(players - 1):
        for _ in range(2):
            if page.locator(STEAL).count():
                page.evaluate(TAP, STEAL)
        page.evaluate(TAP, OPEN)
    times = [page.evaluate(TAP, selector) for _ in range(ROUNDS) for selector in (STEAL, UNDO, OPEN, UNDO)]
    page.context.close()
    return median(times), max(times)


def fetched(page: Page, host: Host) -> list[tuple[str, int]]:
    """All that the host has sent since it was last asked, once the offline copy is whole too."""
    page.evaluate("navigator.serviceWorker.ready")
    page.wait_for_timeout(3000)
    while not host.is_quiet():
        page.wait_for_timeout(200)
    sent, host.sent = host.sent, []
    return sent


def visits(browser: Browser, source: Path, host: Host) -> tuple[float, ...]:
    """Seconds to the first preview; and bytes for the first visit, for its form, and for a return to a new release."""
    host.site, start = source / "before", time.perf_counter()
    page = opened(browser, host.address)
    seconds, first = time.perf_counter() - start, fetched(page, host)
    host.site = source / "after"
    page.reload()
    page.wait_for_selector(".sheets canvas")
    again = fetched(page, host)
    page.context.close()
    of_the_form = [each for each in first if not PYTHONS_FILES.search(each[0])]
    return seconds, *(sum(size for _, size in files) for files in (first, of_the_form, again))


def megabytes(browser: Browser) -> Callable[[], float]:
    """A gauge of the anonymous and shared memory of the tab's process, workers included."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    files = [Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer"]

    def size(file: Path) -> float:
        status = file.read_text()
        return sum(int(re.search(rf"{field}:\s+(\d+)", status)[1]) for field in ("RssAnon", "RssShmem")) * 1024 / 1e6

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


def main(browser: Browser, hosts: dict[Path, Host]) -> None:
    """0.2.0 comes first in `hosts`."""
    print(
        f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}, Chromium {browser.version}"
    )
    taken = [[visits(browser, *each) for each in hosts.items()] for _ in range(VISITS)]
    old, new = (list(map(median, zip(*each, strict=True))) for each in zip(*taken, strict=True))
    rows = [
        ("first visit, gzipped, MB", old[1] / 1e6, new[1] / 1e6, 9),
        ("of that, the form and its pictures, kB", old[2] / 1e3, new[2] / 1e3, 300),
        ("a return after one sentence has changed, MB", old[3] / 1e6, new[3] / 1e6, 1),
        ("to the first real preview, ÷ 0.2.0", 1, new[0] / old[0], 0.85),
    ]
    print(f"\nThe first real preview took {new[0]:.1f} s, and {old[0]:.1f} s in 0.2.0.\n")
    print(
        "| change | native, ms | to the preview, ms | to its thumbnails too, ms | 0.2.0: native, and to the preview |"
    )
    print("|---|---|---|---|---|")
    pages = {source: opened(browser, host.address) for source, host in hosts.items()}
    for (name, change), target in zip(CHANGES.items(), (2.5, 2.5, 4), strict=True):
        (old_native, old_large, _), (native, large, small) = change_times(pages, *change)
        print(f"| {name} | {native:.0f} | {large:.0f} | {small:.0f} | {old_native:.0f}, {old_large:.0f} |")
        rows.append((f"change to preview ÷ native: {name}", old_large / old_native, large / native, target))
    for page in pages.values():
        page.context.close()
    (old_memory, old_pause), (memory, pause) = (largest_party(browser, host) for host in hosts.values())
    rows.append(("2,000 players: the tab's own memory at its peak, MB", old_memory, memory, 500))
    rows.append(("2,000 players: the form's longest pause, ms", old_pause, pause, 200))
    for players in (12, 100):
        usual, slowest = tap_times(browser, list(hosts.values())[-1].address, players)
        name = f"the board, from a tap to its screen in the last round of {players} players, ms"
        rows += [(name, None, usual, TAP_TARGET_MS), ("the slowest of those taps, ms", None, slowest, TAP_TARGET_MS)]
    print("\n| measure | 0.2.0 | now | target | met |\n|---|---|---|---|---|")
    for measure, before, value, target in rows:
        earlier = "" if before is None else f"{before:.3g}"
        print(f"| {measure} | {earlier} | {value:.3g} | {target} | {'yes' if value <= target else 'no'} |")


def largest_party(browser: Browser, host: Host) -> tuple[float, float]:
    """The tab's peak in megabytes, and the form's longest pause."""
    page = opened(browser, host.address)
    page.evaluate(NOTE_LONG_TASKS)
    with readings(megabytes(browser)) as own:
        with_party(page, 2000)
        browse(page)
    longest = page.evaluate("longest")
    page.context.close()
    return max(own), longest


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as running, sync_playwright() as playwright:
        hosts = {}
        for source in (checkout(RELEASED, Path(scratch, "old")), checkout(None, Path(scratch, "new"))):
            hosts[source] = running.enter_context(hosting(build(source, "before")))
            change_a_sentence(source)
            build(source, "after")
        main(launch(playwright), hosts)

"""Times the page in Chromium, beside the same work done natively, and weighs what it downloads. Needs Linux.

python -m benchmarks.page           measures the files as they stand
python -m benchmarks.page COMMIT    measures that commit, with this checkout's libraries
python -m benchmarks.page --beside COMMIT
                                    compares only the visits, the reload and the guest page with that commit's
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.page_arrivals import compare_arrivals
from benchmarks.page_builds import (
    OPEN_BUTTON,
    PARTY,
    PREVIEW,
    build_site,
    copy_source,
    link_to_party,
    open_page,
    start_game,
    take_downloads,
)
from benchmarks.page_room import measure_room
from benchmarks.report import Measure, describe_machine, print_table, print_targets
from benchmarks.slow_host import Host, slow_host
from web.chromium import launch

ROUNDS = 15
OLD_SENTENCE, NEW_SENTENCE = "Everyone ends with", "Everybody ends with"
NOT_FOR_THE_FORM = re.compile(r"\.(zip|xz|bin|wasm)$|worker\.js$|^pdf\.js$|^licences|^board|^room")
UNDO_BUTTON, STEALABLE_GIFT = ".keys .repeats", ".tag[aria-disabled=false]"
TAP_TARGET_MS = 100

# Types into a field, and returns the milliseconds until the large sheets in view are painted, and the small ones too.
CHANGE_FIELD = """async ([id, text]) => {
    const frame = () => new Promise(requestAnimationFrame);
    const untilGone = async (selector) => {
        do await frame(); while (document.querySelector(selector));
        return performance.now() - start;
    };
    const input = document.getElementById(`field-${id}`), start = performance.now();
    input.value = text;
    input.dispatchEvent(new Event("input"));
    return [await untilGone("#kit.working, .sheets [aria-busy=true]"), await untilGone("#kit [aria-busy=true]")];
}"""
# Keeps the milliseconds of the longest task on the form's thread in `window.longest`.
WATCH_LONG_TASKS = """() => {
    window.longest = 0;
    const note = (list) => list.getEntries().forEach((task) => (longest = Math.max(longest, task.duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
}"""
# Taps a button of the board, and returns the milliseconds until the frame that shows the result has been painted.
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
# Reads a party from each line of its input, and prints the milliseconds that its kit takes in this warm process.
NATIVE = """
import json, sys, time, printkit
for line in sys.stdin:
    start = time.perf_counter()
    printkit.render(printkit.plan(**json.loads(line)), paper="letter")
    print(1000 * (time.perf_counter() - start), flush=True)
"""


class Change(NamedTuple):
    """An edit to time: a field of the form, and the texts to type into it in turn. The first only warms up."""

    name: str
    players: int
    field: str
    texts: list[str]
    target: float  # the most that the page may take, as a multiple of the native time


class ChangeTimes(NamedTuple):
    """How many milliseconds a changed party takes to be drawn natively, and to be shown on the page."""

    native: float
    preview: float
    thumbnails: float


# A sentence of the host's own is on the Print step, and changes the sheets without changing the forecast.
OWN_RULE_FIELD = "extra_rules"
OWN_RULES = [f"Gift {number} is opened last." for number in range(ROUNDS + 1)]
TIME_LIMITS = [str(30 + number) for number in range(ROUNDS + 1)]
CHANGES = (
    Change("a new sentence, 12 players", 12, OWN_RULE_FIELD, OWN_RULES, target=2.5),
    Change("a new rule, 12 players", 12, "rules.move_seconds", TIME_LIMITS, target=2.5),
    Change("a new sentence, 200 players", 200, OWN_RULE_FIELD, OWN_RULES, target=4),
)


def change_a_sentence(source: Path) -> None:
    """Reword one sentence of the rules in a copy of the source, as a small release would."""
    file = source / "templates" / "en" / "steal" / "rules.toml"
    text = file.read_text(encoding="utf-8")
    if OLD_SENTENCE not in text:
        sys.exit(f"{file} has no sentence with {OLD_SENTENCE!r}.")
    file.write_text(text.replace(OLD_SENTENCE, NEW_SENTENCE), encoding="utf-8")


def time_change(page: Page, source: Path, change: Change) -> ChangeTimes:
    """Make an edit again and again, natively and on the page in turn, and return the median times."""
    page.evaluate(CHANGE_FIELD, ["players", str(change.players)])
    rounds = []
    command = [sys.executable, "-c", NATIVE]
    with subprocess.Popen(command, cwd=source, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as native:
        assert native.stdout
        for text in change.texts:
            table, _, key = change.field.rpartition(".")
            setting = {table: {key: text}} if table else {key: text}
            print(json.dumps({**PARTY, "players": change.players, **setting}), file=native.stdin, flush=True)
            native_ms = float(native.stdout.readline())
            rounds.append(ChangeTimes(native_ms, *page.evaluate(CHANGE_FIELD, [change.field, text])))
    page.evaluate(CHANGE_FIELD, [change.field, ""])
    return ChangeTimes(*map(median, zip(*rounds[1:], strict=True)))


def time_taps(browser: Browser, address: str, players: int) -> list[float]:
    """Play a game on the board up to its last round, with two steals a round, and time taps there, in milliseconds."""
    page = open_page(browser, f"{address}#players={players}&minutes=120")
    start_game(page)
    for _ in range(players - 1):
        for _ in range(2):
            if page.locator(STEALABLE_GIFT).count():
                page.evaluate(TAP, STEALABLE_GIFT)
        page.evaluate(TAP, OPEN_BUTTON)
    taps = (STEALABLE_GIFT, UNDO_BUTTON, OPEN_BUTTON, UNDO_BUTTON) * ROUNDS
    times = [page.evaluate(TAP, selector) for selector in taps]
    page.context.close()
    return times


def weigh_form_and_update(browser: Browser, host: Host, updated_site: Path) -> list[Measure]:
    """Weigh the form's part of a first visit, and all of a return once the host serves an updated build."""
    page = open_page(browser, host.address)
    form_bytes = sum(file.size for file in take_downloads(page, host) if not NOT_FOR_THE_FORM.search(file.name))
    host.site = updated_site
    page.reload()
    page.wait_for_selector(PREVIEW)
    return_bytes = sum(file.size for file in take_downloads(page, host))
    page.context.close()
    return [
        Measure("the form and its pictures, gzipped, kB", form_bytes / 1e3, 300),
        Measure("a return after one sentence has changed, MB", return_bytes / 1e6, 1),
    ]


def tab_memory_reader(browser: Browser) -> Callable[[], float]:
    """Return a function that reads the MB of anonymous and shared memory in the largest tab and its workers."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    status_files = [Path(f"/proc/{process['id']}/status") for process in processes if process["type"] == "renderer"]

    def megabytes(status_file: Path) -> float:
        """Return the anonymous and shared memory of a process, given its /proc status file."""
        kibibytes = re.findall(r"Rss(?:Anon|Shmem):\s+(\d+)", status_file.read_text())
        return sum(map(int, kibibytes)) * 1024 / 1e6

    largest = max(status_files, key=megabytes)
    return lambda: megabytes(largest)


@contextmanager
def sampling(read: Callable[[], float]) -> Iterator[list[float]]:
    """Call `read` every 20 ms for the length of a `with` block, and yield the growing list of its results."""
    samples, done = [read()], threading.Event()

    def keep_reading() -> None:
        """Add a sample every 20 ms until the block ends."""
        while not done.wait(0.02):
            samples.append(read())

    threading.Thread(target=keep_reading, daemon=True).start()
    yield samples
    done.set()


def measure_largest_party(browser: Browser, address: str) -> list[Measure]:
    """Preview a kit for 2,000, scroll through it and change it. Return the peak memory and the form's longest pause."""
    page = open_page(browser, link_to_party(address, 12))
    page.evaluate(WATCH_LONG_TASKS)
    with sampling(tab_memory_reader(browser)) as megabytes:
        page.evaluate(CHANGE_FIELD, ["players", "2000"])
        sheets = page.locator(".sheets > *")
        for index in range(0, sheets.count(), 10):
            sheets.nth(index).scroll_into_view_if_needed()
            page.wait_for_timeout(200)
        for number in range(5):
            page.evaluate(CHANGE_FIELD, [OWN_RULE_FIELD, OWN_RULES[number]])
    longest_pause = page.evaluate("longest")
    page.context.close()
    return [
        Measure("2,000 players: the tab's own memory at its peak, MB", max(megabytes), 500),
        Measure("2,000 players: the form's longest pause, ms", longest_pause, 200),
    ]


def run_benchmark(browser: Browser, source: Path) -> None:
    """Build the page from a scratch copy of the source, which this edits, and print every measurement."""
    first_site = build_site(source, "before")
    change_a_sentence(source)
    updated_site = build_site(source, "after")
    compare_arrivals(browser, {"measured": first_site})
    with slow_host(first_site) as host:
        measures = weigh_form_and_update(browser, host, updated_site)

        page, rows = open_page(browser, link_to_party(host.address, 12)), []
        for change in CHANGES:
            times = time_change(page, source, change)
            rows.append([change.name, *(f"{milliseconds:.0f}" for milliseconds in times)])
            ratio = times.preview / times.native
            measures.append(Measure(f"change to preview ÷ native: {change.name}", ratio, change.target))
        page.context.close()
        print_table(["change", "native, ms", "to the preview, ms", "to its thumbnails too, ms"], rows)

        measures += measure_largest_party(browser, host.address)
        for players in (12, 100):
            taps = time_taps(browser, host.address, players)
            name = f"the board, from a tap to its screen in the last round of {players} players, ms"
            measures.append(Measure(name, median(taps), TAP_TARGET_MS))
            measures.append(Measure("the slowest of those taps, ms", max(taps), TAP_TARGET_MS))
        measures += measure_room(browser, host.address)
    print_targets(measures)


def run_comparison(browser: Browser, source: Path, other_commit: str) -> None:
    """Build the page from a scratch copy of the source and from another commit, and compare the ways to arrive."""
    with tempfile.TemporaryDirectory() as other_source, ThreadPoolExecutor() as pool:
        copy_source(other_commit, Path(other_source))
        other_site, site = pool.map(lambda folder: build_site(folder, "built"), (Path(other_source), source))
        compare_arrivals(browser, {other_commit: other_site, "measured": site})


def main() -> None:
    """Measure the commit that the command line names, or else the working files."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("commit", nargs="?")
    parser.add_argument("--beside", metavar="COMMIT")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        copy_source(arguments.commit, Path(scratch))
        browser = launch(playwright)
        print(f"{describe_machine()}, Chromium {browser.version}")
        if arguments.beside:
            run_comparison(browser, Path(scratch), arguments.beside)
        else:
            run_benchmark(browser, Path(scratch))


if __name__ == "__main__":
    main()

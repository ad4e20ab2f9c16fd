"""Times the page in Chromium, beside the same work done natively, and weighs what it downloads. Needs Linux.

python -m benchmarks.page           measures the files as they stand
python -m benchmarks.page COMMIT    measures that commit, with this checkout's libraries
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.report import Measure, describe_machine, print_table, print_targets
from benchmarks.slow_host import Host, SentFile, gzipped, slow_host
from web.builder.paths import NODE_MODULES, ROOT, SITE, WHEELS
from web.chromium import launch

ROUNDS, VISITS = 15, 3
WINDOW = {"width": 1360, "height": 900}
PARTY = {"budget": "20-30 USD", "start": "7:30pm", "finish": "8:15pm", "url": "https://example.org/e/maple-street"}
OLD_SENTENCE, NEW_SENTENCE = "Everyone ends with", "Everybody ends with"
NOT_FOR_THE_FORM = re.compile(r"\.(zip|xz|bin|wasm)$|worker\.js$|^pdf\.js$|^licences|^board")
OPEN_BUTTON, UNDO_BUTTON, STEALABLE_GIFT = ".keys .main", ".keys .repeats", ".tag[aria-disabled=false]"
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


class Visit(NamedTuple):
    """The seconds until a first visit shows a preview, and the bytes downloaded."""

    seconds: float
    first_bytes: float
    form_bytes: float  # the part of the first visit that the form needs
    return_bytes: float  # on coming back after a release that changes one sentence


TITLES = [f"Maple Street Party {number}" for number in range(ROUNDS + 1)]
TIME_LIMITS = [str(30 + number) for number in range(ROUNDS + 1)]
CHANGES = (
    Change("a new title, 12 players", 12, "title", TITLES, target=2.5),
    Change("a new rule, 12 players", 12, "rules.move_seconds", TIME_LIMITS, target=2.5),
    Change("a new title, 200 players", 200, "title", TITLES, target=4),
)


def copy_source(commit: str | None, folder: Path) -> None:
    """Fill an empty folder with a commit's files, or with the working files if `commit` is None.

    Either way it borrows this checkout's JavaScript and Python libraries.
    """
    if commit:
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "x"], cwd=folder, input=archive, check=True)
    else:
        shutil.copytree(ROOT, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*", "node_modules", "site"))
    for libraries in (NODE_MODULES, WHEELS):
        (folder / libraries.relative_to(ROOT)).symlink_to(libraries)


def build_site(source: Path, name: str) -> Path:
    """Build the page from a copy of the source, into a folder of this name inside that copy. Return the folder."""
    subprocess.run([sys.executable, "-m", "web.builder"], cwd=source, check=True, stdout=subprocess.DEVNULL)
    site = (source / SITE.name).rename(source / name)
    for file in filter(Path.is_file, site.rglob("*")):
        gzipped(file)
    return site


def change_a_sentence(source: Path) -> None:
    """Reword one sentence of the rules in a copy of the source, as a small release would."""
    file = source / "templates" / "en" / "steal" / "rules.toml"
    text = file.read_text(encoding="utf-8")
    if OLD_SENTENCE not in text:
        sys.exit(f"{file} has no sentence with {OLD_SENTENCE!r}.")
    file.write_text(text.replace(OLD_SENTENCE, NEW_SENTENCE), encoding="utf-8")


def open_page(browser: Browser, address: str) -> Page:
    """Open the page as a new visitor, with nothing cached, and wait for its first preview."""
    page = browser.new_context(viewport=WINDOW, locale="en-US").new_page()
    page.set_default_timeout(120_000)
    page.goto(address)
    page.wait_for_selector(".sheets canvas")
    return page


def enter_party(page: Page, players: int) -> None:
    """Type the benchmark's party into the form, with this many players, and wait for its preview."""
    for field, text in {**PARTY, "players": str(players)}.items():
        page.evaluate(CHANGE_FIELD, [field, text])


def time_change(page: Page, source: Path, change: Change) -> ChangeTimes:
    """Make an edit again and again, natively and on the page in turn, and return the median times."""
    enter_party(page, change.players)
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
    page.click("#run-game")
    page.click(OPEN_BUTTON)
    page.wait_for_selector("#board.steal")
    for _ in range(players - 1):
        for _ in range(2):
            if page.locator(STEALABLE_GIFT).count():
                page.evaluate(TAP, STEALABLE_GIFT)
        page.evaluate(TAP, OPEN_BUTTON)
    taps = (STEALABLE_GIFT, UNDO_BUTTON, OPEN_BUTTON, UNDO_BUTTON) * ROUNDS
    times = [page.evaluate(TAP, selector) for selector in taps]
    page.context.close()
    return times


def take_downloads(page: Page, host: Host) -> list[SentFile]:
    """Wait until the page's offline copy is whole, and return all that the host has sent since the last call."""
    page.evaluate("navigator.serviceWorker.ready")
    page.wait_for_timeout(3000)
    while not host.is_idle():
        page.wait_for_timeout(200)
    sent, host.sent = host.sent, []
    return sent


def measure_visit(browser: Browser, host: Host, first_site: Path, updated_site: Path) -> Visit:
    """Visit the page for the first time, and come back once the host serves an updated build."""
    host.site, start = first_site, time.perf_counter()
    page = open_page(browser, host.address)
    seconds = time.perf_counter() - start
    first = take_downloads(page, host)
    host.site = updated_site
    page.reload()
    page.wait_for_selector(".sheets canvas")
    second = take_downloads(page, host)
    page.context.close()
    return Visit(
        seconds,
        first_bytes=sum(file.size for file in first),
        form_bytes=sum(file.size for file in first if not NOT_FOR_THE_FORM.search(file.name)),
        return_bytes=sum(file.size for file in second),
    )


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
    page = open_page(browser, address)
    page.evaluate(WATCH_LONG_TASKS)
    with sampling(tab_memory_reader(browser)) as megabytes:
        enter_party(page, 2000)
        sheets = page.locator(".sheets > *")
        for index in range(0, sheets.count(), 10):
            sheets.nth(index).scroll_into_view_if_needed()
            page.wait_for_timeout(200)
        for number in range(5):
            page.evaluate(CHANGE_FIELD, ["title", f"Party {number}"])
    longest_pause = page.evaluate("longest")
    page.context.close()
    return [
        Measure("2,000 players: the tab's own memory at its peak, MB", max(megabytes), 500),
        Measure("2,000 players: the form's longest pause, ms", longest_pause, 200),
    ]


def run_benchmark(browser: Browser, source: Path) -> None:
    """Build the page from a scratch copy of the source, which this edits, and print every measurement."""
    print(f"{describe_machine()}, Chromium {browser.version}")
    first_site = build_site(source, "before")
    change_a_sentence(source)
    updated_site = build_site(source, "after")
    with slow_host(first_site) as host:
        visits = [measure_visit(browser, host, first_site, updated_site) for _ in range(VISITS)]
        visit = Visit(*map(median, zip(*visits, strict=True)))
        measures = [
            Measure("first visit, gzipped, MB", visit.first_bytes / 1e6, 9),
            Measure("of that, the form and its pictures, kB", visit.form_bytes / 1e3, 300),
            Measure("a return after one sentence has changed, MB", visit.return_bytes / 1e6, 1),
            Measure("to the first real preview, s", visit.seconds, None),
        ]

        page, rows = open_page(browser, host.address), []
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
    print_targets(measures)


def main() -> None:
    """Measure the commit that the command line names, or else the working files."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("commit", nargs="?")
    commit = parser.parse_args().commit
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        copy_source(commit, Path(scratch))
        run_benchmark(launch(playwright), Path(scratch))


if __name__ == "__main__":
    main()

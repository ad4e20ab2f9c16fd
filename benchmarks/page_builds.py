"""Builds the page from a scratch copy of any commit, and opens it, for the page's benchmarks."""

import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Browser, BrowserContext, Page

from benchmarks.slow_host import Host, SentFile, gzipped
from web.builder.paths import NODE_MODULES, ROOT, SITE, WHEELS

WINDOW = {"width": 1360, "height": 900}
PARTY = {"budget": "20-30 USD", "start": "7:30pm", "finish": "8:15pm", "url": "https://example.org/e/maple-street"}
PREVIEW, OPEN_BUTTON = ".sheets canvas", ".keys .main"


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


def new_visitor(browser: Browser) -> BrowserContext:
    """Return a browser context with nothing stored or cached."""
    context = browser.new_context(viewport=WINDOW, locale="en-US")
    context.set_default_timeout(120_000)
    return context


def open_page(browser: Browser, address: str) -> Page:
    """Open the page as a new visitor, and wait for its first preview."""
    page = new_visitor(browser).new_page()
    page.goto(address)
    page.wait_for_selector(PREVIEW)
    return page


def link_to_party(address: str, players: int) -> str:
    """Return the page's address with the benchmark's party in it, for this many players."""
    return f"{address}#{urlencode({**PARTY, 'players': players})}"


def start_game(page: Page) -> None:
    """Open the board and start the party's game."""
    play_step = page.locator("nav a[href='#play']")
    if play_step.count():  # An earlier commit may have no steps.
        play_step.click()
    page.click("#run-game")
    page.click(OPEN_BUTTON)
    page.wait_for_selector("#board.steal")


def take_downloads(page: Page, host: Host) -> list[SentFile]:
    """Wait until the page's offline copy is whole, and return all that the host has sent since the last call."""
    page.evaluate("navigator.serviceWorker.ready")
    page.wait_for_timeout(3000)
    while not host.is_idle():
        page.wait_for_timeout(200)
    sent, host.sent = host.sent, []
    return sent

"""Times the board at its heaviest: the last round of 100 players, with 30 pictures and the room's window open."""

import io
from random import Random
from statistics import median

from PIL import Image
from playwright.sync_api import Browser, Page

from benchmarks.page_builds import OPEN_BUTTON, open_page, start_game
from benchmarks.report import Measure

PLAYERS, PICTURES, ROUNDS = 100, 30, 15
TAP_TARGET_MS = FOLLOWING_TARGET_MS = 100
UNDO_BUTTON, STEALABLE_GIFT = "[data-stop=undo]", ".tag[aria-disabled=false]"

# Makes `window.painted` a promise of the time, on a clock that both windows share, at which the next change to an
# element's text has been painted.
WATCH = """(selector) => {
    const frame = () => new Promise(requestAnimationFrame);
    const shown = () => document.querySelector(selector).textContent, before = shown();
    window.painted = (async () => {
        do await frame(); while (shown() === before);
        await new Promise((done) => setTimeout(done));
        return performance.timeOrigin + performance.now();
    })();
}"""
# Taps a button, and returns when it was tapped and when the result had been painted.
TAP = """async (selector) => {
    const start = performance.timeOrigin + performance.now();
    document.querySelector(selector).click();
    return [start, await painted];
}"""


def measure_room(browser: Browser, address: str) -> list[Measure]:
    """Play up to the last round with two steals a round, and time taps there on both screens."""
    page = open_page(browser, f"{address}#players={PLAYERS}&minutes=120")
    start_game(page)
    for opened in range(PLAYERS - 1):
        for _ in range(2):
            if page.locator(STEALABLE_GIFT).count():
                _tap(page, STEALABLE_GIFT)
        _tap(page, OPEN_BUTTON)
        if opened < PICTURES:
            _add_picture(page, seed=opened)
    room = _open_room(page)
    taps, delays = [], []
    for selector in (STEALABLE_GIFT, UNDO_BUTTON, OPEN_BUTTON, UNDO_BUTTON) * ROUNDS:
        room.evaluate(WATCH, ".report")
        tapped, painted = _tap(page, selector)
        taps.append(painted - tapped)
        delays.append(max(0, room.evaluate("painted") - painted))
    page.context.close()
    name = f"the board, from a tap to its screen with {PLAYERS} players, {PICTURES} pictures and a room's screen, ms"
    return [
        Measure(name, median(taps), TAP_TARGET_MS),
        Measure("the slowest of those taps, ms", max(taps), TAP_TARGET_MS),
        Measure("from there until the room's screen has followed, ms", median(delays), FOLLOWING_TARGET_MS),
        Measure("the slowest that it followed, ms", max(delays), FOLLOWING_TARGET_MS),
    ]


def _tap(page: Page, selector: str) -> list[float]:
    """Tap a button of the board, and return the times of the tap and of its painted result, in milliseconds."""
    page.evaluate(WATCH, "#board .news")
    return list(page.evaluate(TAP, selector))


def _add_picture(page: Page, seed: int) -> None:
    """Give the gift that was just opened a 3-megapixel picture of coloured noise, which compresses as a photo does."""
    noise = Image.frombytes("RGB", (200, 150), Random(seed).randbytes(200 * 150 * 3))
    jpeg = io.BytesIO()
    noise.resize((2000, 1500)).save(jpeg, "JPEG")
    page.get_by_role("button", name="Add a picture").click()
    page.set_input_files("#board [type=file]", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": jpeg.getvalue()})
    page.wait_for_selector("#board dialog", state="detached")


def _open_room(page: Page) -> Page:
    """Open the room's window at a television's size, and wait until it shows every picture."""
    page.get_by_role("button", name="More").click()
    with page.expect_popup() as opened:
        page.get_by_role("button", name="Show on a TV").click()
    room = opened.value
    room.set_viewport_size({"width": 1920, "height": 1080})
    room.locator(".photo").nth(PICTURES - 1).wait_for()
    page.locator(".remark .close").click()
    return room

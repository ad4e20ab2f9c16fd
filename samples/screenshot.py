"""Retakes the README's pictures of the page and the board. Run it with `make screenshot`."""

import io
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path
from urllib.parse import urlencode

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from samples.rebuild import BACKGROUND, GAP
from web.builder.places import SITE
from web.chromium import launch
from web.serve import serving

HEIGHT, WIDTHS = 940, (1300, 390)
PARTY = {"Players": "23", "Gift budget": "$20-30", "Game starts": "7:30pm", "Done by": "8:15pm"}
TELEVISION, BOARD_HEIGHT, PAINTED_MS = 1300, 731, 500
BOARD_PARTY = {"start": "7:30pm", "finish": "8:15pm", "rules.order": "list", "shuffle": "none"}
STARTED = datetime(2027, 12, 17, 19, 31)
GUESTS = ["Ana", "Ben", "Chloé", "Dev", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kai", "Lea"]
GIFTS = ["Teapot", "Socks", "Singing fish", "Hot sauce", "Puzzle", "Garden gnome", "Candle", "Fruitcake", "Cactus"]
MOVES = [0, 0, 1, 0, 1, 0, 3, 0, 1, 3, 0, 0, 5, 0, 6, 0, 4]  # a number steals that gift, and 0 opens one


def screen(browser: Browser, address: str, width: int) -> Image.Image:
    page = browser.new_page(viewport={"width": width, "height": HEIGHT}, locale="en-US")
    page.goto(address)
    for label, text in PARTY.items():
        page.get_by_label(label, exact=True).fill(text)
    page.locator("h1").click()
    page.wait_for_selector("#kit:not(.working) .sheets [role=img]", state="attached")
    page.wait_for_timeout(3000)  # for the thumbnails
    return Image.open(io.BytesIO(page.screenshot()))


def board(browser: Browser, address: str) -> list[Image.Image]:
    """One game on a television and on a phone, where the host has tapped a gift that can't be taken."""
    page = browser.new_page(viewport={"width": TELEVISION, "height": BOARD_HEIGHT}, locale="en-US")
    minutes = count(step=1.2)
    page.clock.set_fixed_time(STARTED)
    page.goto(f"{address}#{urlencode({'names': GUESTS, **BOARD_PARTY}, doseq=True)}")
    page.get_by_role("button", name="Run the game").click()
    page.get_by_role("button", name="Start", exact=True).click()
    for move in MOVES:
        page.wait_for_timeout(PAINTED_MS)
        page.clock.set_fixed_time(STARTED + timedelta(minutes=next(minutes)))
        (page.locator(".tag").nth(move - 1) if move else page.get_by_role("button", name="Open a gift")).click()
    page.get_by_role("button", name="More", exact=True).click()
    page.get_by_role("button", name="Name gifts and players").click()
    for number, note in enumerate(GIFTS, start=1):
        page.get_by_label(f"Gift {number}", exact=True).fill(note)
    page.get_by_role("button", name="Save").click()
    page.wait_for_timeout(PAINTED_MS)
    television = page.screenshot()
    page.set_viewport_size({"width": WIDTHS[1], "height": BOARD_HEIGHT})
    page.locator(".latest .tag").click(force=True)
    page.wait_for_timeout(PAINTED_MS)
    return [Image.open(io.BytesIO(shot)) for shot in (television, page.screenshot())]


def side_by_side(name: str, wide: Image.Image, narrow: Image.Image) -> None:
    picture = Image.new("RGB", (wide.width + narrow.width + 3 * GAP, wide.height + 2 * GAP), BACKGROUND)
    picture.paste(wide, (GAP, GAP))
    picture.paste(narrow, (wide.width + 2 * GAP, GAP))
    picture.save(Path(__file__).with_name(name), optimize=True)


if __name__ == "__main__":
    with serving(SITE) as address, sync_playwright() as playwright:
        browser = launch(playwright)
        side_by_side("page.png", *(screen(browser, address, width) for width in WIDTHS))
        side_by_side("board.png", *board(browser, address))

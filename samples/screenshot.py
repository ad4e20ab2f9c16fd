"""Retakes the README's picture of the page. Run it with `make screenshot`."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from samples.rebuild import BACKGROUND, GAP
from web.builder.places import SITE
from web.chromium import launch
from web.serve import serving

HEIGHT, WIDTHS = 940, (1300, 390)
PARTY = {"Players": "23", "Gift budget": "$20-30", "Game starts": "7:30pm", "Done by": "8:15pm"}


def screen(browser: Browser, address: str, width: int) -> Image.Image:
    page = browser.new_page(viewport={"width": width, "height": HEIGHT}, locale="en-US")
    page.goto(address)
    for label, text in PARTY.items():
        page.get_by_label(label, exact=True).fill(text)
    page.locator("h1").click()
    page.wait_for_selector("#kit:not(.working) .sheets [role=img]", state="attached")
    page.wait_for_timeout(3000)  # for the thumbnails
    return Image.open(io.BytesIO(page.screenshot()))


if __name__ == "__main__":
    with serving(SITE) as address, sync_playwright() as playwright:
        browser = launch(playwright)
        desktop, phone = (screen(browser, address, width) for width in WIDTHS)
    picture = Image.new("RGB", (sum(WIDTHS) + 3 * GAP, HEIGHT + 2 * GAP), BACKGROUND)
    picture.paste(desktop, (GAP, GAP))
    picture.paste(phone, (desktop.width + 2 * GAP, GAP))
    picture.save(Path(__file__).with_name("page.png"), optimize=True)

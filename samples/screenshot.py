"""Retakes the pictures in the guide for hosts, and the README's picture of the page. Run it with `make screenshot`.

It drives the built page in Chromium. The "phone" is a narrow window with touch and a stand-in for the share sheet.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, ViewportSize, sync_playwright

import printkit
from samples.pictures import in_a_row, render_sheet, save_small
from web.builder.paths import SITE
from web.chromium import PUBLIC_HOST, PUBLIC_HOST_FLAGS, launch
from web.serve import serve_folder

SAMPLES = Path(__file__).resolve().parent
GUIDE_PICTURES = SAMPLES.parent / "docs" / "guide" / "pictures"

PHONE_SCREEN = ViewportSize(width=390, height=700)
PHONE: dict[str, Any] = {"viewport": PHONE_SCREEN, "device_scale_factor": 1.5, "is_mobile": True, "has_touch": True}
COMPUTER: dict[str, Any] = {"viewport": ViewportSize(width=1300, height=940)}
# The page offers its Share button only in a browser that can share a file.
SHARE_SHEET = "navigator.canShare = () => true; navigator.share = async () => {};"
TIME_ZONE = "America/New_York"
TIMEOUT_MS = 120_000
# Nothing on the page says when its sheets, thumbnails and animations have all been painted.
PAINT_MS = 3000

PARTY: dict[str, Any] = {"players": 12, "budget": "$20-30", "start": "7:30pm", "finish": "8:15pm"}
CROWDED_PARTY = PARTY | {"players": 23}
INVITATION = {"title": "Example Party", "date": "2027-12-17", "arrive": "6-9pm", "place": "12 Example Street"}
GUEST_LIST = "Ana Example - yes\nBen Example +1 - yes\nCleo Example - no\nDev Example - yes"
GUESTS = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay"]
NAMED_PARTY = PARTY | {"title": "Example Party", "players": len(GUESTS), "names": GUESTS}
GIFTS = ["Teapot", "Socks", "Singing fish", "Hot sauce"]
DRAW_PARTY = {"preset": "secret-santa", "names": GUESTS, "budget": "$20-30", "date": INVITATION["date"]}
OPEN_A_GIFT = 0
MOVES = [OPEN_A_GIFT, OPEN_A_GIFT, 1, OPEN_A_GIFT, 1, OPEN_A_GIFT, 3]  # Any other number steals the gift that has it.
TELEVISION: dict[str, Any] = {"viewport": ViewportSize(width=1120, height=630)}
HYBRID_GUESTS = [*GUESTS, "Gus", "Hana", "Ivo", "Jo", "Kim", "Lou"]
HYBRID_PARTY = PARTY | {"title": "Example Party", "names": HYBRID_GUESTS, "remote": ["Cleo", "Eli", "Jo"]}
IN_THE_ROOM = "One in the room"
# A text is the answer to "Which gift?" when one is opened, and a number steals the gift that has it.
HYBRID_MOVES: list[str | int] = [IN_THE_ROOM, "R2", IN_THE_ROOM, 1, IN_THE_ROOM, 3, 1, IN_THE_ROOM, 1, "R1", "R3"]
HYBRID_GIFTS = [*GIFTS, "Jigsaw", "Desk plant", "Fancy coffee"]
GAME_STARTS = datetime(2027, 12, 17, 19, 31, tzinfo=ZoneInfo(TIME_ZONE))


@contextmanager
def open_party(browser: Browser, address: str, device: dict[str, Any], settings: dict[str, Any]) -> Iterator[Page]:
    """Open the page at `address` on a party with these settings, and yield it once the kit has been made."""
    with browser.new_context(locale="en-US", timezone_id=TIME_ZONE, **device) as context:
        context.set_default_timeout(TIMEOUT_MS)
        if device is PHONE:
            context.add_init_script(SHARE_SHEET)
        page = context.new_page()
        page.goto(f"{address}#{urlencode(settings, doseq=True)}")
        tap(page, "Close")
        wait_for_kit(page)
        yield page


def wait_for_kit(page: Page) -> None:
    """Wait until the page has made the kit for what is in its form."""
    page.wait_for_selector("#kit:not(.working) .sheets [role=img]", state="attached")


def tap(page: Page, label: str) -> None:
    """Tap the button that has exactly this label."""
    page.get_by_role("button", name=label, exact=True).click()


def go_to(page: Page, step: str) -> None:
    """Go to the step that has this name in the navigation, and wait until the page has caught up."""
    page.get_by_role("navigation").get_by_role("link", name=step).click()
    page.wait_for_selector(f".step-{step.lower()} #kit:not(.working)")


def scroll_to(element: Locator) -> None:
    """Scroll so that the element is just below the navigation, which stays at the top of the screen."""
    element.evaluate("element => element.scrollIntoView({ behavior: 'instant' })")
    element.evaluate(
        """element => {
            const { bottom } = document.querySelector("nav").getBoundingClientRect();
            scrollBy({ top: element.getBoundingClientRect().top - bottom - 20, behavior: "instant" });
        }"""
    )


def capture(page: Page) -> Image.Image:
    """Return a picture of what is on the screen."""
    page.wait_for_timeout(PAINT_MS)
    return Image.open(io.BytesIO(page.screenshot()))


def save_screen(page: Page, name: str, keep_tints: bool = False) -> None:
    """Save what is on the screen among the guide's pictures, as `name`.png."""
    save_small(in_a_row([capture(page)]), GUIDE_PICTURES / f"{name}.png", keep_tints)


def photograph_form(page: Page) -> None:
    """Save the guide's pictures of the Print and Invite steps, their results, and a guest list being checked."""
    save_screen(page, "form")
    tap(page, "See 6 sheets")
    save_screen(page, "sheets")
    go_to(page, "Invite")
    save_screen(page, "invite")
    scroll_to(page.locator(".sending"))
    save_screen(page, "send")
    photograph_guest_page(page)
    go_to(page, "Print")
    page.get_by_text("Add names, or a guest list").click()
    page.get_by_label("Names, or a guest list", exact=True).fill(GUEST_LIST)
    page.get_by_role("checkbox", name="Cleo Example plays").wait_for()
    scroll_to(page.get_by_role("heading", name="Check these names"))
    save_screen(page, "names")


def photograph_guest_page(page: Page) -> None:
    """Open the guests' link from the Invite step, and save the first two screens of its page side by side."""
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="See what guests see").click()
    with opened.value as guest_page:
        guest_page.get_by_role("heading", name="How we play").wait_for()
        screens = [capture(guest_page)]
        guest_page.evaluate("scrollBy({ top: innerHeight, behavior: 'instant' })")
        screens.append(capture(guest_page))
    save_small(in_a_row(screens), GUIDE_PICTURES / "guest.png")


def photograph_problems(page: Page) -> Image.Image:
    """Save the guide's pictures of a game that is too long and of a mistake. Return the screen as it first was."""
    first_screen = capture(page)
    scroll_to(page.get_by_role("heading", name="How long do you have?"))
    save_screen(page, "too-long")
    page.get_by_label("Players", exact=True).fill("2")
    page.get_by_role("heading", level=1).click()
    page.get_by_role("button", name="See what to fix").wait_for()
    save_screen(page, "mistake")
    return first_screen


def photograph_board(page: Page) -> None:
    """Play the first few moves of a game, and save the guide's pictures of it."""
    page.clock.set_fixed_time(GAME_STARTS)
    go_to(page, "Play")
    save_screen(page, "play")
    tap(page, "Run the game")
    page.get_by_label("Yes, from the bowl").check()
    for number, name in enumerate(GUESTS, start=1):
        page.locator("#board").get_by_role("listitem").filter(has_text=name).get_by_role("textbox").fill(str(number))
    page.locator("#board").get_by_role("heading", level=1).click()
    save_screen(page, "who-is-here")
    tap(page, "Start")
    for minutes, move in enumerate(MOVES, start=1):
        page.wait_for_timeout(PAINT_MS / 4)
        page.clock.set_fixed_time(GAME_STARTS + timedelta(minutes=minutes))
        if move == OPEN_A_GIFT:
            tap(page, "Open a gift")
        else:
            page.locator(".tag").nth(move - 1).click()
    name_gifts(page, GIFTS)
    save_screen(page, "game")
    # The tag is marked as disabled, though a tap on it shows the rule that protects it.
    page.locator(".latest .tag").click(force=True)
    save_screen(page, "not-allowed")


def name_gifts(page: Page, notes: list[str]) -> None:
    """Type what each of the board's first gifts is."""
    tap(page, "More")
    tap(page, "Name gifts and players")
    for number, note in enumerate(notes, start=1):
        page.get_by_label(f"Gift {number}", exact=True).fill(note)
    tap(page, "Save")


def photograph_hybrid_game(page: Page) -> None:
    """Play a game with remote players, and save the guide's pictures of the room's screen and of the posting list."""
    page.clock.set_fixed_time(GAME_STARTS)
    go_to(page, "Play")
    tap(page, "Run the game")
    with page.expect_popup() as opened:
        tap(page, "Show on a TV")
    room = opened.value
    room.set_viewport_size(TELEVISION["viewport"])
    tap(page, "Start")
    tap(page, "Open a gift")
    save_screen(room, "which-gift", keep_tints=True)
    tap(page, "Undo")
    for move in HYBRID_MOVES:
        page.wait_for_timeout(PAINT_MS / 4)
        if isinstance(move, int):
            page.locator(".tag").nth(move - 1).click()
        else:
            tap(page, "Open a gift")
            tap(page, move)
    name_gifts(page, HYBRID_GIFTS)
    save_screen(room, "room", keep_tints=True)
    page.clock.set_fixed_time(GAME_STARTS + timedelta(minutes=34))
    for label in [*["Open a gift"] * (len(HYBRID_GUESTS) - len(HYBRID_GIFTS)), "Keep"]:
        page.wait_for_timeout(PAINT_MS / 4)
        tap(page, label)
    save_screen(page, "posting")


def photograph_draw(page: Page) -> None:
    """Draw the names, and save the guide's picture of the rules, the finished draw and one person's recipient."""
    page.get_by_text("Couples and families", exact=True).click()
    for first, second in (GUESTS[:2], GUESTS[2:4]):
        page.get_by_label("Person", exact=True).select_option(label=first)
        page.get_by_label("Lives with").select_option(label=second)
        page.wait_for_timeout(PAINT_MS / 4)
        tap(page, "Put them in one household")
    scroll_to(page.get_by_role("heading", name="Who may draw whom?"))
    screens = [capture(page)]
    tap(page, "Draw the names")
    page.get_by_role("heading", name="The names are drawn").wait_for()
    screens.append(capture(page))
    for label in ("Start passing it round", GUESTS[0], "Yes, show me"):
        page.wait_for_timeout(PAINT_MS / 4)
        tap(page, label)
    save_small(in_a_row([*screens, capture(page)]), GUIDE_PICTURES / "draw.png")


def draw_printed_sheets() -> None:
    """Save the guide's pictures of the example party's printed sheets."""
    plan = printkit.plan(**PARTY, **INVITATION)
    pictures = {
        "rules-and-timing": ["rules", "timing"],
        "slips-and-tags": ["slips", "tags"],
        "invitation": ["invitation", "invitation-cards"],
    }
    for name, pieces in pictures.items():
        pdf = printkit.render(plan, only=pieces, paper="letter", site=f"https://{PUBLIC_HOST}/")
        sheets = [render_sheet(pdf, index, scale=0.8) for index in range(len(pieces))]
        save_small(in_a_row(sheets), GUIDE_PICTURES / f"{name}.png")


def main() -> None:
    """Retake every picture."""
    draw_printed_sheets()
    with serve_folder(SITE) as local_address, sync_playwright() as playwright:
        address = local_address.replace("localhost", PUBLIC_HOST)
        browser = launch(playwright, *PUBLIC_HOST_FLAGS)
        with open_party(browser, address, PHONE, PARTY | INVITATION) as page:
            photograph_form(page)
        with open_party(browser, address, PHONE, NAMED_PARTY) as page:
            photograph_board(page)
        with open_party(browser, address, TELEVISION, HYBRID_PARTY) as page:
            photograph_hybrid_game(page)
        with open_party(browser, address, PHONE, DRAW_PARTY) as page:
            photograph_draw(page)
        with open_party(browser, address, PHONE, CROWDED_PARTY) as page:
            on_a_phone = photograph_problems(page)
        with open_party(browser, address, COMPUTER, CROWDED_PARTY) as page:
            on_a_computer = capture(page)
    on_a_phone.thumbnail(on_a_computer.size, Image.Resampling.LANCZOS)
    save_small(in_a_row([on_a_computer, on_a_phone]), SAMPLES / "page.png")


if __name__ == "__main__":
    main()

"""A helper for the tests that run a game on the page's board, in Chromium."""

import re
from contextlib import contextmanager
from urllib.parse import urlencode

from driving import FOLDER
from playwright.sync_api import expect

GAME_KEY = f"printkit:{FOLDER}:game"
LAST_SCREEN_KEY = f"printkit:{FOLDER}:last-screen"
# This imitates Safari, which plays no sound before a real tap. It records each audio session type in `sessionTypes`.
SOUND_NEEDS_A_TAP = """{
    let wasTapped = false;
    addEventListener("pointerdown", () => (wasTapped = true), { capture: true });
    window.AudioContext = class extends AudioContext {
        get state() { return wasTapped ? super.state : "suspended"; }
    };
    window.sessionTypes = [];
    navigator.audioSession = { set type(type) { sessionTypes.push(type); } };
}"""


class Board:
    """The game board of one page, used as a host would use it."""

    def __init__(self, page):
        self.page = page
        self.room = None
        self.turn, self.news = page.get_by_label("Whose move"), page.locator("#board .news")
        self.remark, self.gifts = page.locator("#board .remark"), page.get_by_role("button", name=re.compile(r"^Gift "))

    def open(self, **settings):
        """Load a party through a link, and open its board. In a setting's name, "__" stands for a dot."""
        link = urlencode({name.replace("__", "."): value for name, value in settings.items()}, doseq=True)
        self.page.evaluate("(link) => { location.hash = link; }", link)
        self.page.locator(".notice .close").click()
        self.page.locator("nav.steps a[href='#play']").click()
        self.page.locator("#run-game").click()
        expect(self.page.locator("#board")).to_be_visible()
        return self

    def start(self, **settings):
        """Load a party, open its board and start the game."""
        self.open(**settings).play("Start")
        return self

    def button(self, name):
        """Return the board's button that has exactly this name."""
        return self.page.locator("#board").get_by_role("button", name=name, exact=True)

    def gift(self, number):
        """Return the tag of the gift with this number."""
        return self.page.get_by_role("button", name=re.compile(rf"^Gift {number}\b"))

    def tap(self, *names):
        """Tap the buttons with these names in turn, without waiting for the game to change."""
        for name in names:
            self.button(name).last.click()
            if name == "Close the board":
                self.wait_until_closed()

    def wait_until_closed(self):
        """Wait until the tab's history has gone back from the board, which would undo any quicker change of address."""
        self.page.wait_for_function("() => !history.state?.isBoard")

    def play(self, *moves):
        """Tap each button name, gift number or locator in turn, and wait each time until the game has been saved."""
        for move in moves:
            if isinstance(move, int):
                target = self.gift(move)
            elif isinstance(move, str):
                target = self.button(move)
            else:
                target = move
            with self.changing():
                target.last.click()

    @contextmanager
    def changing(self):
        """Wait, at the end of a `with` block, until the saved game differs from what it was at the start."""
        before = self.saved()
        yield
        self.page.wait_for_function("([key, before]) => localStorage[key] != before", arg=[GAME_KEY, before])

    def show_on_tv(self):
        """Open the room's window, and return its page once that is following the board."""
        if not self.button("Show on a TV").count():
            self.tap("More")
        with self.page.expect_popup() as opened:
            self.tap("Show on a TV")
        self.room = opened.value
        expect(self.room.locator(".garland")).to_be_attached()
        return self.room

    def last_news(self):
        """Return the board's words about the last event, without the links that follow them."""
        return self.news.locator("span").text_content()

    def saved(self):
        """Return the JSON text of the game in localStorage, or None if there is none."""
        return self.page.evaluate("(key) => localStorage.getItem(key)", GAME_KEY)

    def as_shown(self):
        """Return [whose move it is, [[holder, whether it may be taken] for each gift]], as the board shows them."""
        return self.page.evaluate(
            """() => [
                document.querySelector(".who").textContent,
                [...document.querySelectorAll(".tag")].map(
                    (tag) => [tag.querySelector(".holder").textContent, tag.ariaDisabled === "false"]),
            ]"""
        )

    def put_away(self):
        """Delete the saved game and close the board, whichever screen it is on, and any room's window."""
        if self.room:
            self.room.close()
        self.page.evaluate(
            """([key, lastScreenKey]) => {
                localStorage.removeItem(lastScreenKey);
                localStorage.removeItem(key);
                dispatchEvent(new StorageEvent("storage", { key }));
            }""",
            [GAME_KEY, LAST_SCREEN_KEY],
        )
        while self.page.locator("#board").count():
            self.page.keyboard.press("Escape")
            expect(self.page.locator("#board.steal, #board.unreadable")).to_have_count(0)
            if self.page.locator("#board.dice").count():
                self.page.locator(".keys .key").last.click()
                self.page.locator("dialog .key").nth(-2).click()
            else:
                self.page.locator(".keys .key").first.click()
        self.wait_until_closed()

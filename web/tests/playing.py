"""A host at the board, in Chromium."""

import re
from urllib.parse import urlencode

from driving import FOLDER
from playwright.sync_api import expect

GAME_KEY = f"printkit:{FOLDER}:game"
# As Safari does: no sound until the page has had a real tap, and an audio session, whose types are noted.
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
    def __init__(self, page):
        self.page = page
        self.turn, self.news = page.get_by_label("Whose move"), page.locator("#board .news")
        self.remark, self.gifts = page.locator("#board .remark"), page.get_by_role("button", name=re.compile(r"^Gift "))

    def open(self, **settings):
        """Gives the page that party, and asks to run its game."""
        link = urlencode({name.replace("__", "."): value for name, value in settings.items()}, doseq=True)
        self.page.evaluate("(link) => { location.hash = link; }", link)
        self.page.locator(".notice .close").click()
        self.page.locator("#run-game").click()
        expect(self.page.locator("#board")).to_be_visible()
        return self

    def start(self, **settings):
        self.open(**settings).play("Start")
        return self

    def button(self, name):
        return self.page.locator("#board").get_by_role("button", name=name, exact=True)

    def gift(self, number):
        return self.page.get_by_role("button", name=re.compile(rf"^Gift {number}\b"))

    def tap(self, *names):
        for name in names:
            self.button(name).last.click()

    def play(self, *moves):
        """Taps each button, gift's number or locator, and waits until the game has been saved."""
        for move in moves:
            before = self.saved()
            find = {int: self.gift, str: self.button}.get(type(move), lambda locator: locator)
            find(move).last.click()
            self.page.wait_for_function("([key, before]) => localStorage[key] != before", arg=[GAME_KEY, before])

    def saved(self):
        return self.page.evaluate("(key) => localStorage.getItem(key)", GAME_KEY)

    def as_shown(self):
        """Whose move it is, and for each gift its holder and whether it may be taken."""
        return self.page.evaluate(
            """() => [
                document.querySelector(".who").textContent,
                [...document.querySelectorAll(".tag")].map(
                    (tag) => [tag.querySelector(".holder").textContent, tag.ariaDisabled === "false"]),
            ]"""
        )

    def put_away(self):
        """Leaves the page as it was before any game."""
        self.page.evaluate(
            """(key) => {
                localStorage.removeItem(key);
                dispatchEvent(new StorageEvent("storage", { key }));
            }""",
            GAME_KEY,
        )
        while self.page.locator("#board").count():
            self.page.keyboard.press("Escape")
            expect(self.page.locator("#board.steal, #board.unreadable")).to_have_count(0)
            if self.page.locator("#board.dice").count():
                self.page.locator(".keys .key").last.click()
                self.page.locator("dialog .key").nth(-2).click()
            else:
                self.page.locator(".keys .key").first.click()

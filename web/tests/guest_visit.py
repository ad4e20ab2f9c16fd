"""Helpers for the guest page's tests: links to real and forged parties, and `Guest`, which reads the page."""

import base64
import json
import zlib
from pathlib import Path

from helpers import run

from printkit.plain_text import escape_controls

FULL_PARTY = {
    "title": "Maple Street Holiday Party",
    "players": 12,
    "date": "2027-12-17",
    "arrive": "6-9pm",
    "start": "7:30pm",
    "timezone": "America/New_York",
    "place": "14 Maple Street, Apt 3",
    "host": "Ana and Ben",
    "budget": "$20-30",
    "reply_to": "ana@example.org",
    "note": "There will be soup; park behind the library.",
    "url": "https://example.org/e/maple-street",
}
PUBLIC_SITE = "https://example.org/printkit/"


def from_command(*arguments, **settings):
    """Run the printkit command with an option for each setting that isn't None, and return what it prints."""
    options = [f"--{name.replace('_', '-')}={value}" for name, value in settings.items() if value is not None]
    result = run(*arguments, *options)
    assert result.exit_code == 0, escape_controls(result.output)
    return result.stdout


def hash_of(**settings):
    """Return the part from the # onwards of the guest link that the command gives for these settings."""
    return "#" + from_command("text", "link", site=PUBLIC_SITE, **settings).strip().partition("#")[2]


def forged_hash(words=(), **fields):
    """Return the hash of a link that printkit would never write: a bare party, with these words and other fields."""
    contents = {"style": "festive", "words": [{"lang": "en", "invited": "Come to", "game": "Forged"} | dict(words)]}
    return packed_hash(json.dumps(contents | fields))


def packed_hash(text):
    """Return the hash of a link that unpacks to exactly this text."""
    return "#1-" + base64.b32encode(zlib.compress(text.encode())).decode().rstrip("=")


class Guest:
    """The guest page, open in a Playwright page."""

    def __init__(self, page):
        self.page = page

    def open(self, link_hash):
        """Change the hash in the address without a reload, and wait until the page shows what it holds."""
        self.page.wait_for_selector("article")
        self.page.evaluate(
            """(hash) => new Promise((shown) => {
                new MutationObserver(shown).observe(document.body, { childList: true });
                history.replaceState(null, "", "#replaced");
                location.hash = hash;
            }).then(() => null)""",
            link_hash,
        )

    def heading(self):
        """Return the first main heading: the game's name, or why there is no invitation."""
        return self.page.locator("article h1").first.text_content()

    def texts(self, selector):
        """Return the text of each element that the selector finds."""
        return self.page.locator(selector).all_text_contents()

    def links(self):
        """Return the text and the target of each link in the invitation."""
        found = self.page.locator("article a").evaluate_all("(all) => all.map((link) => [link.textContent, link.href])")
        return [tuple(link) for link in found]

    def calendar_file(self):
        """Press the calendar button, and return the bytes of the file that it downloads."""
        with self.page.expect_download() as started:
            self.page.locator(".calendar button").first.click()
        assert started.value.suggested_filename.endswith(".ics")
        return Path(started.value.path()).read_bytes()

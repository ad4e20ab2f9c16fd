"""A static host, and a visitor to the page."""

import mimetypes
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from helpers import run
from playwright.sync_api import expect

from web.serve import Quiet, serving

DOUBLE_TAP = 0.4  # seconds, within which a second download is taken for the same one
FOLDER = "/some/folder/"
DESKTOP, PHONE = {"width": 1360, "height": 900}, {"width": 320, "height": 640}


@contextmanager
def hosting(site):
    """In a folder of the host, with no headers of ours. `before(path)` may hold a request up, or refuse it."""
    host = SimpleNamespace(site=site, asked=[], before=lambda path: True)

    class Handler(Quiet):
        def do_GET(self):
            host.asked.append(self.path)
            if self.path.startswith(FOLDER) and host.before(self.path):
                self.directory, self.path = str(host.site), self.path.removeprefix(FOLDER[:-1])
                del self.headers["If-Modified-Since"]
                super().do_GET()

        def end_headers(self):
            self.send_header("Cache-Control", "no-store")  # so that only the page's own cache can serve it offline
            super().end_headers()

    with serving(site, handler=Handler) as address:
        host.address = address + FOLDER.lstrip("/")
        yield host


def from_the_command(*arguments):
    assert run("make", *arguments, "-o", "command.pdf").exit_code == 0
    return Path("command.pdf").read_bytes()


class Visit:
    def __init__(self, browser, patience, **options):
        usual = {"viewport": DESKTOP, "locale": "en-US", "permissions": ["clipboard-read", "clipboard-write"]}
        self.page = browser.new_context(**usual | options).new_page()
        self.page.set_default_timeout(patience)
        self.errors, self.downloaded_at = [], 0
        self.page.on("pageerror", lambda error: self.errors.append(error.message))

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def problems(self, id):
        return self.page.locator(f"[id='field-{id}-problems']")

    def unfold(self):
        self.page.wait_for_selector("details")
        self.page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")

    def fill(self, by_label):
        """Text is typed, or picked from a menu. True ticks."""
        self.unfold()
        for label, value in by_label.items():
            if value is True:
                self.page.get_by_label(label).first.check()
            elif self.field(label).evaluate("(control) => control.tagName") == "SELECT":
                self.field(label).select_option(label=value)
            else:
                self.field(label).fill(value)
        self.settle()

    def choose(self, where, name, data):
        """Gives a file to the guests, the logo or the party file, and waits until it has been read."""
        self.unfold()
        holder = self.page.locator({"guests": ".guests", "logo": ".file", "party": ".keeping"}[where])
        file = {"name": name, "mimeType": mimetypes.guess_type(name)[0] or "text/plain", "buffer": data}
        holder.locator("input[type=file]").set_input_files(file)
        expect(holder).not_to_contain_text("Reading")
        self.settle()

    def use_names(self, mode=None):
        if mode:
            self.page.get_by_role("radio", name=mode).check()
        self.button("Use these names").click()
        self.settle()

    def add_list(self, data, mode=None):
        """Text is pasted, and bytes are a file."""
        self.fill({"Names, or a guest list": data}) if isinstance(data, str) else self.choose(
            "guests", "rsvp.csv", data
        )
        self.use_names(mode)

    def drop(self, name, data, on="h1"):
        dragged = self.page.evaluate_handle(
            """([name, type, bytes]) => {
                const data = new DataTransfer();
                data.items.add(new File([new Uint8Array(bytes)], name, { type }));
                return data;
            }""",
            [name, mimetypes.guess_type(name)[0] or "", list(data)],
        )
        self.page.locator(on).dispatch_event("drop", {"dataTransfer": dragged})

    def rows(self):
        """The host's own list. An unticked name is in brackets."""
        return self.page.locator(".rows li:not(.blank)").evaluate_all(
            """(rows) => rows.map((row) => {
                const name = row.querySelector("textarea").value;
                return row.querySelector("input").checked ? name : `(${name})`;
            })"""
        )

    def stored(self):
        """All that the origin keeps in localStorage and IndexedDB, as text, by key or database."""
        return self.page.evaluate(
            """async () => {
                const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
                const kept = { ...localStorage };
                for (const { name } of await indexedDB.databases()) {
                    const database = await result(indexedDB.open(name));
                    for (const store of database.objectStoreNames) {
                        const records = await result(database.transaction(store).objectStore(store).getAll());
                        const asText = (file) => new TextDecoder("latin1").decode(file);
                        const files = records.flatMap(Object.values).map(asText);
                        if (files.length) kept[name] = files.join();
                    }
                    database.close();
                }
                return kept;
            }"""
        )

    def settle(self):
        expect(self.page.locator("#kit:not(.working)")).to_be_attached()

    def painted(self):
        self.settle()
        expect(self.page.locator(".sheets [aria-busy=false] canvas").first).to_be_visible()

    def download(self, button="Download PDF"):
        self.page.wait_for_timeout(max(0, self.downloaded_at + DOUBLE_TAP - time.monotonic()) * 1000)
        with self.page.expect_download() as started:
            self.button(button).click()
        self.downloaded_at = time.monotonic()
        return Path(started.value.path()).read_bytes()

    def once_it_works_offline(self):
        expect(self.page.locator(".works-offline")).to_be_visible()

    def copied(self):
        expect(self.page.locator(".copied [role=status]")).to_have_text("Copied.")
        return self.page.evaluate("navigator.clipboard.readText()")

    def link(self, *including):
        self.button("Copy link").click()
        for part in including:
            self.copied()
            self.field(f"Include the {part}").check()
        return self.copied()

    def start_again(self):
        self.page.set_viewport_size(DESKTOP)
        if self.page.locator("#field-language").input_value() != "en":
            self.page.locator("#field-language").select_option("en")
        self.button("Start again").click()
        if self.button("Forget the earlier parties").count():
            self.button("Forget the earlier parties").click()
        self.page.locator(".notice .close").click()
        self.settle()
        self.page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = false))")

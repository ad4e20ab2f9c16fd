"""Helpers for the page's tests: a static web server, and `Visit`, which uses the page as a person would."""

import math
import mimetypes
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from helpers import run
from playwright.sync_api import expect

from printkit.browser.description import describe_page
from web.serve import QuietHandler, serve_folder

DOUBLE_TAP_SECONDS = 0.4  # The page ignores a second click on the same button within a little less than this.
POLL_MS = 20
FOLDER = "/some/folder/"
DESKTOP, PHONE = {"width": 1360, "height": 900}, {"width": 320, "height": 640}
STEPS = ("invite", "print", "play")


def fields_on(step):
    """Return the English label of each field on this step, by the field's id."""
    form = describe_page("en")
    sections = [section for section in form["sections"] if step in section["steps"]]
    rows = [row for section in sections for row in section["rows"]]
    folds = [fold["fields"] for section in sections for fold in section["folds"]]
    return {id: form["fields"][id]["label"] for ids in rows + folds for id in ids}


INVITE_FIELDS = fields_on("invite")


@contextmanager
def hosting(site):
    """Serve the folder `site` on localhost, under a sub-path and with no special headers, as a static host would.

    The object that is yielded has the page's `address`, and the paths requested so far in `asked`. A test may replace
    its `site`, or its `before(path)`, which can hold a request up, or drop it by returning False.
    """
    host = SimpleNamespace(site=site, asked=[], before=lambda path: True)

    class Handler(QuietHandler):
        def do_GET(self):
            host.asked.append(self.path)
            if self.path.startswith(FOLDER) and host.before(self.path):
                self.directory, self.path = str(host.site), self.path.removeprefix(FOLDER[:-1])
                del self.headers["If-Modified-Since"]
                super().do_GET()

        def end_headers(self):
            self.send_header("Cache-Control", "no-store")  # Offline, only the page's own cache may serve it.
            super().end_headers()

    with serve_folder(site, handler=Handler) as address:
        host.address = address + FOLDER.lstrip("/")
        yield host


def pdf_from_command(*arguments):
    """Run `printkit make` with these arguments, and return the PDF."""
    assert run("make", *arguments, "-o", "command.pdf").exit_code == 0
    return Path("command.pdf").read_bytes()


class Visit:
    """The page, open in a browser context of its own. Its uncaught errors are collected in `errors`.

    Only the current step's fields are on the page, so a method that needs a field goes to the step that has it.
    """

    def __init__(self, browser, timeout_ms, **options):
        usual = {"viewport": DESKTOP, "locale": "en-US", "permissions": ["clipboard-read", "clipboard-write"]}
        self.page = browser.new_context(**usual | options).new_page()
        self.page.set_default_timeout(timeout_ms)
        self.errors = []
        self.last_download_at = {}  # by the name of the button
        self.page.on("pageerror", lambda error: self.errors.append(error.message))

    def step(self):
        """Return the name of the step that is showing: "invite", "print" or "play"."""
        return self.page.locator("nav.steps [aria-current]").get_attribute("href").removeprefix("#")

    def go_to(self, step):
        """Go to a step by its link in the navigation, unless it is showing already."""
        if self.step() != step:
            self.page.locator(f"nav.steps a[href='#{step}']").click()
            self.page.locator(f"main.step-{step}").wait_for(state="attached")

    def find_on_its_step(self, locator, is_on_invite):
        """Return the locator, after going to Invite or to Print if the current step has nothing that it finds."""
        if not locator.count():
            self.go_to("invite" if is_on_invite else "print")
        return locator

    def field(self, label):
        """Go to the control that has exactly this label, and return it."""
        return self.find_on_its_step(self.page.get_by_label(label, exact=True), label in INVITE_FIELDS.values())

    def button(self, name):
        """Return the button whose name contains this text, or matches this pattern."""
        return self.page.get_by_role("button", name=name)

    def problems(self, id):
        """Go to the field with this id, and return the list of problems that is shown beside it."""
        return self.find_on_its_step(self.page.locator(f"[id='field-{id}-problems']"), id in INVITE_FIELDS)

    def unfold(self):
        """Open every folded section of the current step."""
        self.page.wait_for_selector("details")
        self.page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")

    def fill(self, by_label):
        """Set each labelled field on its own step, come back to the current step, and wait for its kit.

        Text is typed or picked from a menu. True ticks the box or the card whose label contains the text.
        """
        first_step = self.step()
        for label, value in by_label.items():
            if value is True:
                control = self.find_on_its_step(self.page.get_by_label(label).first, is_on_invite=False)
            else:
                control = self.field(label)
            control.wait_for(state="attached")
            self.unfold()
            if value is True:
                control.check()
            elif control.evaluate("(control) => control.tagName") == "SELECT":
                control.select_option(label=value)
            else:
                control.fill(value)
        self.go_to(first_step)
        self.settle()

    def choose(self, where, name, data):
        """Upload a file to the "guests", "logo" or "party" input, and wait until it has been read."""
        selector = {"guests": ".guests", "logo": ".file", "party": ".keeping"}[where]
        holder = self.find_on_its_step(self.page.locator(selector), is_on_invite=False)
        self.unfold()
        file = {"name": name, "mimeType": mimetypes.guess_type(name)[0] or "text/plain", "buffer": data}
        holder.locator("input[type=file]").set_input_files(file)
        expect(holder).not_to_contain_text("Reading")
        self.settle()

    def use_names(self, mode=None):
        """Confirm the proposed guest list, after picking the option named `mode` if there is one."""
        if mode:
            self.page.get_by_role("radio", name=mode).check()
        self.button("Use these names").click()
        self.settle()

    def add_list(self, data, mode=None):
        """Give the page a guest list and confirm it. Text is pasted, and bytes are uploaded as a file."""
        if isinstance(data, str):
            self.fill({"Names, or a guest list": data})
        else:
            self.choose("guests", "rsvp.csv", data)
        self.use_names(mode)

    def drop(self, name, data, on="h1"):
        """Drag a file with this name and these bytes on to the element that the selector `on` finds."""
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
        """Return the names on the confirmed guest list. Those who don't play are in brackets, as in "(Ben)"."""
        self.find_on_its_step(self.page.locator(".guests"), is_on_invite=False)
        return self.page.locator(".rows li:not(.blank)").evaluate_all(
            """(rows) => rows.map((row) => {
                const name = row.querySelector("textarea").value;
                return row.querySelector("input").checked ? name : `(${name})`;
            })"""
        )

    def stored(self):
        """Return all that the page keeps in localStorage and IndexedDB, as a dict of text by key or database."""
        return self.page.evaluate(
            """async () => {
                const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
                const kept = { ...localStorage };
                for (const { name } of await indexedDB.databases()) {
                    const database = await result(indexedDB.open(name));
                    for (const store of database.objectStoreNames) {
                        const records = await result(database.transaction(store).objectStore(store).getAll());
                        const asText = (file) => new TextDecoder("latin1").decode(file);
                        const files = records.flatMap(Object.values).filter((part) => part.byteLength).map(asText);
                        if (files.length) kept[name] = files.join();
                    }
                    database.close();
                }
                return kept;
            }"""
        )

    def settle(self):
        """Wait until the page has finished checking the form and making its kit."""
        # Nearly every step waits here, and `expect` would look only twice a second.
        self.page.wait_for_function("() => document.querySelector('#kit:not(.working)') !== null", polling=POLL_MS)

    @contextmanager
    def updating_the_address(self):
        """After a change to a party that came from a link, wait until the address bar has its new link.

        A reload in the very moment that the address changes can open the old link again.
        """
        read_link = f"location.hash.replace(/^#(({'|'.join(STEPS)})&)?/, '')"
        old_link = self.page.evaluate(read_link)
        yield
        self.page.wait_for_function(f"(oldLink) => {read_link} !== oldLink", arg=old_link, polling=POLL_MS)

    def wait_for_preview(self):
        """Wait until the preview shows a sheet of the current kit."""
        self.settle()
        expect(self.page.locator(".sheets [aria-busy=false] canvas").first).to_be_visible()

    def download(self, button=None):
        """Click a button on the current step, and return the file that it downloads. With no button, get the kit."""
        if button is None:
            self.go_to("print")
            button = "Download PDF"
        seconds_since_last = time.monotonic() - self.last_download_at.get(button, -math.inf)
        if seconds_since_last < DOUBLE_TAP_SECONDS:
            self.page.wait_for_timeout((DOUBLE_TAP_SECONDS - seconds_since_last) * 1000)
        with self.page.expect_download() as started:
            self.button(button).click()
        self.last_download_at[button] = time.monotonic()
        return Path(started.value.path()).read_bytes()

    def run_game(self):
        """Go to the Play step, and open the board."""
        self.go_to("play")
        self.button("Run the game").click()

    def wait_until_offline_ready(self):
        """Wait until the page says that it is ready to work offline."""
        expect(self.page.locator(".works-offline")).to_be_visible()

    def copied(self):
        """Wait until the page says "Copied.", and return the text on the clipboard."""
        expect(self.page.locator(".copied [role=status]")).to_have_text("Copied.")
        return self.page.evaluate("navigator.clipboard.readText()")

    def refusal_to_copy(self, button):
        """Click a button that copies text, check that it gives none, and return the page's reason."""
        self.button(button).click()
        status = self.page.locator(".copied [role=status]")
        expect(status).not_to_have_text("Updating…")
        expect(self.page.locator(".copied textarea")).to_have_count(0)
        return status.text_content()

    def link(self, *including):
        """Copy the party's link for a co-host, and return it. `including` may have "names" and "logo"."""
        for part in including:
            self.field(f"Include the {part}").check()
        self.button("Copy link").click()
        return self.copied()

    def start_again(self):
        """Clear the party and all earlier ones, and put the step, language, window size and folds back."""
        self.page.set_viewport_size(DESKTOP)
        if self.page.locator("#field-language").input_value() != "en":
            self.page.locator("#field-language").select_option("en")
        self.button("Start again").click()
        if self.button("Forget the earlier parties").count():
            self.button("Forget the earlier parties").click()
        self.page.locator(".notice .close").click()
        self.settle()
        self.page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = false))")

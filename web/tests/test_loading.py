"""While Python loads, when it fails, with no connection, and at a new release."""

import shutil
import threading
from pathlib import Path

import pytest
from driving import from_the_command, hosting
from helpers import pages
from playwright.sync_api import expect
from test_access import violations

from web.builder.places import SITE
from web.chromium import find_chromium


@pytest.fixture
def own_host():
    with hosting(SITE) as host:
        yield host


def once_cached(at):
    at.painted()
    at.page.evaluate("""async () => {
        while (navigator.serviceWorker.controller?.state !== "activated") await new Promise(requestAnimationFrame);
    }""")


def test_the_form_and_a_picture_show_before_python_and_what_is_typed_counts(visit, own_host):
    let_through = threading.Event()
    own_host.before = lambda path: not path.endswith("stdlib.zip") or let_through.wait(25)
    at = visit(own_host.address)
    expect(at.page.get_by_alt_text("An example of the rules sheet")).to_have_js_property("complete", True)
    expect(at.page.get_by_role("progressbar", name="Getting ready")).to_be_visible()
    expect(at.page.locator("#estimate")).to_contain_text("This game takes 30 to 40 minutes.")
    assert violations(at.page) == []
    at.field("Players").fill("17")
    with at.page.expect_download() as started:
        at.button("Download PDF").click()
        let_through.set()
    assert pages(started.value.path().read_bytes()) == pages(from_the_command("--players", 17))


@pytest.mark.parametrize("file", ["python.wasm", "pdf.js"])
def test_a_failed_load_says_so_and_can_be_tried_again(visit, own_host, file):
    own_host.before = lambda path: not path.endswith(file)
    at = visit(own_host.address)
    at.field("Players").fill("17")
    expect(at.page.get_by_role("alert")).to_contain_text("couldn’t finish loading")
    expect(at.button("Download PDF")).to_be_disabled()
    own_host.before = lambda path: True
    at.button("Try again").click()
    assert pages(at.download()) == pages(from_the_command("--players", 17))


def test_a_worker_that_dies_is_noticed_and_started_again(visit):
    at = visit()
    at.painted()
    (python,) = [worker for worker in at.page.workers if not worker.evaluate("'pdfjsWorker' in self")]
    python.evaluate("setTimeout(close)")
    expect(at.page.get_by_role("alert")).to_contain_text("stopped unexpectedly")
    at.button("Try again").click()
    at.fill({"Players": "17"})
    assert pages(at.download()) == pages(from_the_command("--players", 17))


def test_after_one_visit_it_works_offline_as_far_as_it_was_used(visit, own_host):
    at = visit(own_host.address)
    at.fill({"Title": "שלום"})
    once_cached(at)
    large = [path for path in own_host.asked if path.endswith((".zip", ".wasm", "-worker.js"))]
    assert len(large) == len(set(large))
    own_host.before = lambda path: False
    at.page.reload()
    at.fill({"Names, or a guest list": "Ana\nBen\nChloé", "Winter": True})
    at.use_names()
    options = ("--title", "שלום", "--style", "winter", "--name", "Ana", "--name", "Ben", "--name", "Chloé")
    assert pages(at.download()) == pages(from_the_command(*options))
    at.choose("guests", "rsvp.csv", b"Xu\nYan\nZed")
    expect(at.page.locator(".refusal")).to_contain_text("needs a connection")
    at.fill({"Title": "王"})
    expect(at.page.get_by_role("alert")).to_contain_text("needs a connection")
    expect(at.button("Download PDF")).to_be_disabled()
    own_host.before = lambda path: True
    at.button("Try again").click()
    assert "王" in pages(at.download())[0]


def test_a_new_release_replaces_the_cached_one_whole_and_keeps_the_party(visit, own_host):
    at = visit(own_host.address)
    at.fill({"Players": "17"})
    once_cached(at)
    (old,) = [folder.name for folder in SITE.iterdir() if folder.is_dir()]
    own_host.site = newer = Path(shutil.copytree(SITE, Path("newer").absolute()))
    (newer / old).rename(newer / "next")
    for file in (newer / "index.html", newer / "service-worker.js"):
        file.write_text(file.read_text(encoding="utf-8").replace(old, "next"), encoding="utf-8")
    words = newer / "next" / "page-en.json"
    words.write_text(words.read_text(encoding="utf-8").replace("Which game?", "Which GAME?"), encoding="utf-8")
    at.page.reload()
    expect(at.page.get_by_text("Which GAME?", exact=True)).to_be_visible()
    at.page.evaluate(
        "async (only) => { while ((await caches.keys()).join() !== only) await new Promise(requestAnimationFrame); }",
        f"{own_host.address}next/",
    )
    own_host.before = lambda path: False
    at.page.reload()
    expect(at.page.get_by_text("Which GAME?", exact=True)).to_be_visible()
    assert pages(at.download()) == pages(from_the_command("--players", 17))


def test_with_no_chromium_the_tests_say_what_to_install(monkeypatch):
    monkeypatch.setenv("CHROMIUM", "/nowhere")
    with pytest.raises(SystemExit, match="apt install chromium"):
        find_chromium()

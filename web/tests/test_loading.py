"""While Python loads, when it fails, and in a browser that is old or unable."""

import threading

import pytest
from driving import FOLDER, pdf_from_command
from helpers import CASES, pages
from playwright.sync_api import expect
from stand_ins import IPHONE, SAFARI_16_4, in_workers
from test_access import violations

from web.builder.paths import SITE
from web.chromium import find_chromium


def test_the_form_and_a_picture_show_before_python_and_what_is_typed_counts(visit, own_host):
    let_through = threading.Event()
    own_host.before = lambda path: not path.endswith("stdlib.zip.xz") or let_through.wait(25)
    at = visit(own_host.address)
    example = at.page.locator(".sheets").get_by_alt_text("An example of the rules sheet")
    assert example.evaluate("async (image) => (await image.decode(), image.naturalWidth)") > 0
    expect(at.page.get_by_role("progressbar", name="Getting ready")).to_be_visible()
    expect(at.page.locator("#estimate")).to_contain_text("This game takes 30 to 40 minutes.")
    assert violations(at.page) == []
    at.field("Players").fill("17")
    with at.page.expect_download() as started:
        at.button("Download PDF").click()
        let_through.set()
    assert pages(started.value.path().read_bytes()) == pages(pdf_from_command("--players", 17))


@pytest.mark.parametrize("file", ["python.wasm.xz", "xz-worker.js", "libraries.xz"])
def test_a_failed_load_says_so_and_can_be_tried_again(visit, own_host, file):
    own_host.before = lambda path: not path.endswith(file)
    at = visit(own_host.address)
    at.field("Players").fill("17")
    expect(at.page.get_by_role("alert")).to_contain_text("couldn’t finish loading")
    expect(at.button("Download PDF")).to_be_disabled()
    own_host.before = lambda path: True
    at.button("Try again").click()
    assert pages(at.download()) == pages(pdf_from_command("--players", 17))


def test_a_worker_that_dies_is_noticed_and_started_again(visit):
    at = visit()
    at.wait_for_preview()
    (python,) = [worker for worker in at.page.workers if not worker.evaluate("'pdfjsWorker' in self")]
    python.evaluate("setTimeout(close)")
    expect(at.page.get_by_role("alert")).to_contain_text("stopped unexpectedly")
    at.button("Try again").click()
    at.fill({"Players": "17"})
    assert pages(at.download()) == pages(pdf_from_command("--players", 17))


@pytest.mark.parametrize("breakage", ["fetch", "worker"])
def test_without_its_viewer_the_kit_still_downloads(visit, own_host, breakage):
    own_host.before = lambda path: breakage != "fetch" or not path.endswith("pdf.js.xz")
    crash = """if (!self.document) setTimeout(() => self.pdfjsWorker && undefined.crash);
        const post = postMessage;
        if (!self.document) self.postMessage = (...all) => self.pdfjsWorker || post(...all);"""
    at = visit(own_host.address, in_workers(crash) if breakage == "worker" else "")
    expect(at.page.get_by_role("alert")).to_contain_text("can’t be shown here")
    at.field("Players").fill("17")
    assert pages(at.download()) == pages(pdf_from_command("--players", 17))
    if breakage == "fetch":
        own_host.before = lambda path: True
        at.button("Try again").click()
        at.wait_for_preview()
    else:
        at.page.close()
        at.errors.clear()  # the stand-in's own


def test_webassembly_that_will_not_start_says_so_at_once(visit):
    at = visit(script=in_workers("WebAssembly.instantiateStreaming = async () => { throw new RangeError() }"))
    expect(at.page.get_by_role("alert")).to_contain_text("couldn’t start in this browser")
    expect(at.button("Download PDF")).to_be_disabled()


@pytest.mark.parametrize(
    ("lack", "locale", "words"),
    [
        ("delete window.WebAssembly", "en-US", "Lockdown Mode"),
        ("WebAssembly.validate = () => false", "it-IT", "Safari 16.4"),
        ("delete window.DecompressionStream", "es-MX", "no funciona en este navegador"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_before_anything_large(visit, own_host, lack, locale, words):
    at = visit(own_host.address, lack, locale=locale)
    expect(at.page.get_by_role("alert")).to_contain_text(words)
    at.page.wait_for_load_state("networkidle")
    assert sum((SITE / path.removeprefix(FOLDER)).stat().st_size for path in own_host.asked) < 200_000
    assert violations(at.page) == []


def test_the_oldest_safari_has_all_that_it_uses(visit):
    at = visit(script=SAFARI_16_4 + in_workers(SAFARI_16_4), **IPHONE)
    at.choose("guests", "office.xlsx", (workbook := CASES / "guest-lists" / "office.xlsx").read_bytes())
    at.use_names()
    assert pages(at.download()) == pages(pdf_from_command("--guests", workbook))
    at.button("See 6 sheets").click()
    at.wait_for_preview()
    at.wait_until_offline_ready()


@pytest.mark.parametrize(("device", "expected"), [(IPHONE, []), ({}, ["Jsv_GetError_import", "trampoline_call"])])
def test_only_ios_does_without_webassemblys_garbage_collection(visit, device, expected):
    noting = """self.started = [];
        const note = (module) => module.byteLength || started.push(WebAssembly.Module.exports(module)[0]?.name);
        const { instantiate, Instance } = WebAssembly;
        WebAssembly.instantiate = (module, ...rest) => (note(module), instantiate(module, ...rest));
        WebAssembly.Instance = new Proxy(Instance, { construct: (It, all) => (note(all[0]), new It(...all)) });"""
    at = visit(script=in_workers(noting), **device)
    assert pages(at.download()) == pages(pdf_from_command("--players", 12))
    started = {name for worker in at.page.workers for name in worker.evaluate("started")}
    assert sorted(started & {"Jsv_GetError_import", "trampoline_call"}) == expected


def test_with_no_chromium_the_tests_say_what_to_install(monkeypatch):
    monkeypatch.setenv("CHROMIUM", "/nowhere")
    with pytest.raises(SystemExit, match="apt install chromium"):
        find_chromium()

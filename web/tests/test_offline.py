"""With no connection, and at a new release."""

import gzip
import lzma
import shutil
from pathlib import Path

import pytest
from driving import FOLDER, pdf_from_command
from helpers import pages, pictures
from playwright.sync_api import expect

from web.builder.packs import compress
from web.builder.paths import SITE
from web.builder.release import publish

FIRST_VISIT_BYTES = 7_500_000


def go_offline(at, host):
    at.wait_until_offline_ready()
    host.before = lambda path: False


def large(paths):
    return [Path(path).name for path in paths if path.endswith((".xz", "-worker.js"))]


def test_after_one_visit_it_works_offline_as_far_as_it_was_used(visit, own_host):
    at = visit(own_host.address)
    at.fill({"Title": "שלום"})
    go_offline(at, own_host)
    fetched = {SITE / path.removeprefix(FOLDER) for path in own_host.asked if "Hebrew" not in path}
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in fetched if file.is_file()) <= FIRST_VISIT_BYTES
    assert len(large(own_host.asked)) == len(set(large(own_host.asked)))
    at.page.reload()
    at.fill({"Names, or a guest list": "Ana\nBen\nChloé", "Ink saver": True, "Colour": "navy", "Date": "2027-12-17"})
    at.use_names()
    options = ("--title", "שלום", "--style", "ink-saver", "--name", "Ana", "--name", "Ben", "--name", "Chloé")
    expected = pdf_from_command(*options, "--date", "2027-12-17", "--accent", "navy")
    assert pictures(at.download(), 40) == pictures(expected, 40)
    at.wait_until_offline_ready()
    at.choose("guests", "rsvp.csv", b"Xu\nYan\nZed")
    expect(at.page.locator(".guests .refusal")).to_contain_text("need to be online")
    at.page.get_by_role("link", name="Licences").click()
    expect(at.page.get_by_text("Pyodide", exact=True)).to_be_visible()


@pytest.mark.parametrize("link", ["#players=2", "#start=25:00&language=de"])
def test_a_first_visit_that_never_made_a_kit_works_offline_too(visit, own_host, link):
    at = visit(own_host.address + link)
    go_offline(at, own_host)
    at.page.reload()
    at.page.locator("#field-players").fill("9")
    at.page.locator("#field-start").fill("")
    at.wait_for_preview()
    expect(at.page.locator(".count")).to_contain_text("4")


def test_what_was_never_fetched_is_named_by_its_field_and_the_estimate_stays_true(visit, own_host):
    at = visit(own_host.address)
    at.fill({"Players": "14", "Or minutes": "45"})
    expect(at.page.locator(".estimate")).to_contain_text("That fits")
    go_offline(at, own_host)
    at.fill({"Title": "Party 🎁", "Players": "30", "A second language": "Deutsch"})
    expect(at.problems("also_in")).to_contain_text("You need to be online the first time you use Deutsch")
    expect(at.page.locator("[aria-invalid=true]")).to_have_count(1)
    expect(at.page.locator("#estimate")).to_contain_text("This game takes 85 to 110 minutes, and you have 45.")
    expect(at.button("Download PDF")).to_be_disabled()
    at.button("No second language").click()
    expect(at.problems("title")).to_contain_text('You need to be online the first time you use "🎁"')
    expect(at.page.locator("[aria-invalid=true]")).to_have_count(1)
    for button in ("Download PDF", "Copy the rules", "Copy the invitation"):
        expect(at.button(button)).to_be_disabled()
    at.button('Take out "🎁"').click()
    assert pages(at.download()) == pages(pdf_from_command("--players", 30, "--minutes", 45, "--title", "Party"))

    at.page.locator("#field-language").select_option("fr")
    at.page.reload()
    expect(at.problems("language")).to_contain_text("You need to be online the first time you use Français")
    at.button("Switch to English").click()
    at.add_list("Ana\n王小明\nCho")
    expect(at.problems("names")).to_contain_text('You need to be online the first time you use "王", "小" and "明"')
    expect(at.problems("names").locator(".problem")).to_have_count(1)
    own_host.before = lambda path: True
    at.button("Try again").click()
    assert "王小明" in " ".join(pages(at.download()))


def test_an_estimate_that_is_waiting_for_a_mend_is_not_shown(at):
    at.fill({"Players": "14", "Or minutes": "45"})
    estimate = at.page.locator(".estimate")
    at.fill({"Game starts": "25:00"})
    expect(estimate).to_contain_text("Fix what is marked in red to see how long the game takes.")
    expect(estimate).not_to_contain_text("minutes")
    at.fill({"Game starts": ""})
    expect(estimate).to_contain_text("That fits")


@pytest.fixture
def newer():
    """The site again, with one heading and the worker's script changed."""
    Path("files").mkdir()
    for file in (*SITE.glob("files/*/*"), SITE / "service-worker.js"):
        shutil.copy(file, "files")
    words, worker = Path("files/page-en.json"), Path("files/python-worker.js.xz")
    words.write_text(words.read_text(encoding="utf-8").replace("Which game?", "Which GAME?"), encoding="utf-8")
    worker.write_bytes(compress(lzma.decompress(worker.read_bytes()) + b"\n"))
    publish(Path("files"), Path("newer"))
    return Path("newer").absolute()


def test_a_new_release_fetches_what_changed_once_and_then_takes_over_whole(visit, own_host, newer):
    at = visit(own_host.address)
    at.fill({"Players": "17", "Title": "שלום"})
    at.wait_until_offline_ready()
    own_host.site, own_host.asked[:] = newer, []
    at.page.reload()
    expect(at.page.get_by_text("Which GAME?", exact=True)).to_be_visible()
    go_offline(at, own_host)
    assert sorted(Path(path).name for path in own_host.asked if "/files/" in path) == [
        "page-en.json",
        "python-worker.js.xz",
    ]
    kept = at.page.evaluate("""async () => {
        const cache = await caches.open(`printkit:${location.pathname}`);
        return (await cache.keys()).map(({ url }) => url);
    }""")
    assert kept
    assert [url for url in kept if not (newer / url.removeprefix(own_host.address)).exists()] == []
    at.page.reload()
    expect(at.page.get_by_text("Which GAME?", exact=True)).to_be_visible()
    assert pages(at.download()) == pages(pdf_from_command("--players", 17, "--title", "שלום"))


def test_a_new_release_that_is_cut_off_leaves_the_old_one_whole(visit, own_host, newer):
    at = visit(own_host.address)
    at.wait_until_offline_ready()
    own_host.site, own_host.before = newer, lambda path: not path.endswith("python-worker.js.xz")
    at.page.reload()
    expect(at.page.get_by_role("alert")).to_contain_text("couldn’t finish loading")
    own_host.before = lambda path: False
    at.page.reload()
    expect(at.page.get_by_text("Which game?", exact=True)).to_be_visible()
    assert pages(at.download()) == pages(pdf_from_command("--players", 12))

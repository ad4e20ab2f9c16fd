"""The guide for hosts, which is published with the page."""

from pathlib import Path
from urllib.parse import unquote, urldefrag

import pytest
from driving import FOLDER, PHONE, hosting
from PIL import Image
from playwright.sync_api import expect
from test_access import violations

from web.builder.guide import write_guide
from web.builder.paths import GUIDE_SOURCE, SITE

PAGES = ["", *(f"{file.stem}.html" for file in sorted(GUIDE_SOURCE.glob("*.md")) if file.stem != "README")]


def overflow_px(page):
    """Return how far the page scrolls sideways."""
    return page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")


def link_addresses(page):
    """Return the full address of every link on the page."""
    return page.locator("a").evaluate_all("(links) => links.map((link) => link.href)")


def test_the_page_links_to_the_guide_and_back_and_fetches_it_only_then(visit, own_host):
    at = visit(own_host.address, viewport=PHONE)
    link = at.page.get_by_role("link", name="Guide for hosts")
    expect(link).to_be_in_viewport()
    at.fill({"Players": "17"})
    at.wait_until_offline_ready()
    assert [path for path in own_host.asked if "guide" in path] == []

    with at.page.context.expect_page() as opened:
        link.click()
    guide = opened.value
    title = (GUIDE_SOURCE / "README.md").read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ")
    expect(guide.get_by_role("heading", level=1)).to_have_text(title)
    # The service worker is in control here, and has still let the guide through.
    assert guide.evaluate("navigator.serviceWorker.controller !== null")
    assert f"{FOLDER}guide/" in own_host.asked

    guide.get_by_role("link", name="Back to the form").first.click()
    expect(guide.get_by_label("Players", exact=True)).to_have_value("17")


@pytest.mark.parametrize("name", PAGES, ids=lambda name: name or "index.html")
def test_each_page_fits_a_phone_and_loads_all_that_it_shows_from_the_site(visit, host, name):
    page = visit(None, viewport=PHONE).page
    requested, statuses = [], set()
    page.on("request", lambda request: requested.append(request.url))
    page.on("response", lambda response: statuses.add(response.status))
    page.goto(f"{host.address}guide/{name}")
    assert statuses == {200}
    assert [url for url in requested if not url.startswith(host.address)] == []
    assert page.evaluate("[...document.images].filter((image) => !image.naturalWidth).map(({ src }) => src)") == []
    assert overflow_px(page) == 0
    assert violations(page) == []


def test_every_link_leads_to_a_page_and_a_heading_of_the_site(visit, host):
    page = visit(None).page
    links, targets = set(), {host.address}
    for name in [*PAGES, "index.html"]:
        page.goto(f"{host.address}guide/{name}")
        links.update(map(unquote, link_addresses(page)))
        ids = page.locator("[id]").evaluate_all("(elements) => elements.map(({ id }) => id)")
        targets.update([page.url, *(f"{page.url}#{id}" for id in ids)])
    assert links - targets == set()
    assert {urldefrag(link).url for link in links} >= {f"{host.address}guide/{name}" for name in PAGES}


def test_markdown_gets_githubs_anchors_and_wide_content_still_fits_a_phone(visit):
    Path("source/pictures").mkdir(parents=True)
    Image.new("RGB", (2000, 300)).save("source/pictures/wide.png")
    long_word = "x" * 90
    Path("source/README.md").write_text(
        "# Front\n\n[Help](help.md#it-wont-print-1)\n\n![Wide](pictures/wide.png)\n\n"
        f"| a | b | c |\n|---|---|---|\n| {long_word} | `{long_word}` | c |\n\n```\n{long_word}\n```\n",
        encoding="utf-8",
    )
    Path("source/help.md").write_text(
        "# Help\n\n## It won't `print`!\n\n## It won't print\n\n[Front](README.md)\n", encoding="utf-8"
    )
    files = {name: {"path": name} for name in ("page.css", "mark.svg")}
    write_guide(Path("site/guide"), files, Path("source"))
    for name in files:
        Path("site", name).write_bytes(next(SITE.glob(f"files/*/{name}")).read_bytes())

    with hosting(Path("site").absolute()) as own_host:
        page = visit(f"{own_host.address}guide/", viewport=PHONE).page
        expect(page.get_by_role("cell")).to_have_count(3)
        assert overflow_px(page) == 0
        page.get_by_role("link", name="Help").click()
        expect(page.locator(":target")).to_have_text("It won’t print")
        page.get_by_role("link", name="Front").click()
        expect(page).to_have_title("Front · printkit")

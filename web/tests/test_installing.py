"""The page on a home screen and in a chat's preview, and its licences in each language."""

import io
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from printkit.languages import LANGUAGES
from printkit.words.phrasebook import phrasebook
from web.builder.paths import SITE
from web.builder.release import publish
from web.builder.site_address import site_address

RESOLVE = "([address, base]) => new URL(address, base).href"


def picture_size(page, address, base):
    """Fetch a picture by its address, which may be relative to `base`, and return its width and height."""
    return Image.open(io.BytesIO(page.request.get(page.evaluate(RESOLVE, [address, base])).body())).size


def test_the_browser_accepts_the_manifest_and_finds_its_icons(at, host):
    page = at.page
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = found["manifest"]
    assert (manifest["name"], manifest["startUrl"], manifest["scope"]) == ("printkit", host.address, host.address)
    icons = page.request.get(found["url"]).json()["icons"]
    sizes = {icon["sizes"]: picture_size(page, icon["src"], found["url"]) for icon in icons}
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}
    for_iphones = page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    assert picture_size(page, for_iphones, host.address) == (192, 192)


def test_a_chat_finds_a_title_and_the_pictures_whole_address(monkeypatch):
    Path("files").mkdir()
    for file in (*SITE.glob("files/*/*"), SITE / "service-worker.js"):
        shutil.copy(file, "files")
    monkeypatch.setenv("SITE_ADDRESS", "https://example.org/printkit")
    publish(Path("files"), Path("site"))
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', Path("site/index.html").read_text(encoding="utf-8")))
    assert tags["title"] == phrasebook("en").look_up("page.words")["title"]
    with Image.open(tags["image"].replace("https://example.org/printkit/", "site/")) as picture:
        assert picture.size == (1200, 630)


def test_a_site_address_that_is_no_address_stops_the_build(monkeypatch):
    monkeypatch.setenv("SITE_ADDRESS", "example.org")
    with pytest.raises(SystemExit, match="such as https://"):
        site_address()


def test_the_licences_page_is_in_the_pages_language(at):
    licences = at.page.context.new_page()
    for language in LANGUAGES:
        words = phrasebook(language).look_up("page.words")
        at.page.locator("#field-language").select_option(language)
        expect(at.page.locator("html")).to_have_attribute("lang", language)
        licences.goto(at.page.get_by_role("link", name=words["licences"]).get_attribute("href"))
        expect(licences.locator("html")).to_have_attribute("lang", language)
        expect(licences.locator("main > p")).to_contain_text(words["licences-intro"])
        expect(licences.locator("details", has_text="xz-decompress")).to_contain_text("Permission is hereby granted")
    licences.close()

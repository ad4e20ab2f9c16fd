"""The page in other languages."""

import re

import pytest
from driving import PHONE, hosting, pdf_from_command
from helpers import pages
from playwright.sync_api import expect
from test_access import assert_suits_everyone

from printkit.languages import LANGUAGES
from printkit.words.phrasebook import phrasebook
from web.builder.paths import SITE

ENGLISH_WORDS = re.compile(r"\b(the|and|your|sheets?|players?|game)\b", re.IGNORECASE)


def word(language, key):
    return phrasebook(language).look_up(f"page.words.{key}")


def pick(at, tag):
    at.page.locator("#field-language").select_option(tag)
    expect(at.page.locator("html")).to_have_attribute("lang", tag[:2])
    at.settle()


def test_it_starts_in_the_browsers_language_and_fetches_no_other(visit):
    with hosting(SITE) as host:
        at = visit(host.address, locale="es-MX")
        at.go_to("invite")
        at.page.locator("#field-budget").fill("hasta 300 pesos")
        at.go_to("print")
        kit = at.download(word("es", "download"))
        at.wait_until_offline_ready()
        assert set(re.findall(r"/(?:page|example|language)-(\w+)\.", " ".join(host.asked))) == {"es"}
    options = ("--players", 12, "--language", "es-MX", "--budget", "hasta 300 pesos")
    assert pages(kit) == pages(pdf_from_command(*options))
    expect(at.page.get_by_text(word("es", "translations"), exact=True)).to_be_visible()
    assert 'language = "es-MX"' in at.download(word("es", "save")).decode()


@pytest.mark.parametrize(("tag", "paper"), [("it-IT", "a4"), ("C", "letter"), ("en-US@posix", "letter")])
def test_a_browser_in_a_language_that_we_lack_gets_english(visit, tag, paper):
    at = visit(script=f"Object.defineProperty(navigator, 'languages', {{ value: ['{tag}'] }})")
    assert pages(at.download()) == pages(pdf_from_command("--players", 12, "--paper", paper))


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_menu_turns_the_page_its_problems_and_its_kit(at, language):
    at.fill({"Players": "23", "Or minutes": "45", "A second language": "English"})
    try:
        pick(at, language)
        options = ("--players", 23, "--minutes", 45, "--language", language, "--also-in", "en")
        assert pages(at.download(word(language, "download"))) == pages(pdf_from_command(*options))
        at.page.locator("#field-start").fill("25:00")
        expect(at.page.get_by_text(word(language, "out-of-date"), exact=True)).to_be_visible()
        for step in ("print", "invite", "play"):
            assert_suits_everyone(at, [step], [PHONE])
            expect(at.page.locator("main")).not_to_contain_text(ENGLISH_WORDS, use_inner_text=True)
    finally:
        pick(at, "en")


def test_a_link_or_a_party_file_keeps_its_own_language_in_any_browser(at, visit):
    at.fill({"Players": "9"})
    friend = visit(at.link(), locale="de-DE")
    assert pages(friend.download()) == pages(pdf_from_command("--players", 9, "--paper", "letter"))
    with friend.updating_the_address():
        pick(friend, "fr-CA")
    friend.page.reload()
    expect(friend.button(word("fr", "download"))).to_be_visible()
    friend.choose("party", "party.toml", b"players = 5")
    expect(friend.button("Download PDF")).to_be_visible()

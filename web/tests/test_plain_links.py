"""The links that an event site writes by hand."""

import shlex

import pytest
from driving import pdf_from_command
from helpers import pages
from playwright.sync_api import expect
from test_keeping import follow

LINKS = {
    "#players=20&budget=25&rules.freeze=2": "--players 20 --budget 25 --rule freeze=2",
    "#Players=9&amp;title=Zo%C3%AB%27s+100%+party&preset=Yankee%20Swap&Large-Print=yes&paper=A4&date=": (
        """--players 9 --title "Zoë's 100% party" --preset yankee-swap --large-print --paper a4"""
    ),
    "#name=Ana+%2B1&name=Ben&names=Cho&variants=fair-play,Coin_Flip&variant=regift&rules.dice=5,6&pile_only=0": (
        "--name 'Ana +1' --name Ben --name Cho --variant fair-play,coin-flip,regift --rule dice=5,6 --no-pile-only"
    ),
    "#players%3D8%26rules.dice%3Dnone%26players%3D8": "--players 8",
}


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link[:20])
def test_it_gives_the_commands_kit(at, link):
    follow(at, link)
    expect(at.page.locator(".notice")).to_contain_text("Opened the party")
    assert pages(at.download()) == pages(pdf_from_command(*shlex.split(LINKS[link])))


def test_a_wrong_value_stands_by_its_field_and_an_unknown_setting_is_named(at):
    at.fill({"Title": "Mine"})
    markup = "<img src=x id=planted>"
    follow(at, f"#players={markup}&style=gothic&logo=https://example.org/a.png&guests=x&__proto__=1&{markup[:4]}=1")
    expect(at.page.locator(".notice")).to_contain_text("couldn’t be used (logo, guests, __proto__, <img")
    expect(at.problems("players")).to_contain_text(markup)
    expect(at.problems("style")).to_contain_text("not one of the choices")
    assert at.page.locator("#planted").count() == 0
    at.page.locator(".notice").get_by_role("button", name="Go back to the party you had").click()
    expect(at.field("Title")).to_have_value("Mine")


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("#player_count=20", "can’t use anything in that link (player_count)"),
        ("#players=20&players=21", "has two different values for players"),
        ("#players=", "damaged or incomplete"),
        ("#title=" + "x" * 1_000_000, "damaged"),
    ],
    ids=["unknown", "twice", "cut", "huge"],
)
def test_a_bad_one_says_so_and_leaves_the_party(at, link, words):
    at.fill({"Title": "Mine"})
    follow(at, link)
    expect(at.page.locator(".notice")).to_contain_text(words)
    expect(at.field("Title")).to_have_value("Mine")


def test_back_returns_to_the_party_as_it_was_left_and_the_news_goes_with_a_change(at):
    follow(at, "#players=22")
    expect(at.page.locator(".notice")).to_contain_text("Opened the party")
    at.fill({"Title": "Ours"})
    expect(at.page.locator(".notice")).to_have_count(0)
    at.add_list("Ana\nBen\nCho")
    at.link()  # by when the address has caught up
    follow(at, "#players=6")
    expect(at.field("Players")).to_have_value("6")
    at.page.go_back()
    expect(at.field("Players")).not_to_have_value("6")
    expect(at.field("Title")).to_have_value("Ours")
    assert at.rows() == ["Ana", "Ben", "Cho"]

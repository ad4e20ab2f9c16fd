"""Choosing among the three kinds of game, and editing a chart."""

import re

from driving import PHONE, pdf_from_command
from helpers import text
from playwright.sync_api import expect
from test_keeping import follow


def play(at, game):
    at.page.locator(".families").get_by_role("radio", name=game).check()
    at.settle()


def test_each_kind_of_game_shows_its_minutes_for_this_party(at):
    at.fill({"Players": "20"})
    lengths = at.page.locator(".families .length")
    expect(lengths).to_have_text([re.compile(each) for each in ("55–70 min", r"4\d–6\d min", "10–13 min")])
    play(at, "Dice")
    at.page.get_by_role("radio", name="Würfelwichteln").check()
    expect(lengths.nth(1)).to_have_text(re.compile(r"25–3\d min"))


def test_a_chart_is_six_dice_with_menus_and_prints_as_the_command_does(at):
    at.fill({"Players": "12"})
    play(at, "Dice")
    at.page.get_by_role("radio", name="Pakkeleg").check()
    menus = at.page.locator(".chart select")
    expect(at.page.locator(".chart svg circle")).to_have_count(1 + 2 + 3 + 4 + 5 + 6)
    menus.nth(1).select_option("give")
    at.settle()
    assert at.download() == pdf_from_command("--players", 12, "--preset", "pakkeleg", "--rule", "on_2=give")
    link = at.link()
    at.start_again()
    follow(at, link.partition("#")[2])
    expect(menus.nth(1)).to_have_value("give")
    at.page.set_viewport_size(PHONE)
    assert at.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_switching_games_leaves_no_problem_and_loses_no_rule(at):
    at.fill({"Players": "16", "Gift budget": "20", "Gift tags": True, "Freeze at two steals": True})
    at.page.locator("[id='field-rules.move_seconds']").fill("nonsense")
    expect(at.page.locator(".problem.error")).to_have_count(1)
    for game, said in [("Dice", "Sit in a ring"), ("story", "Mabel")]:
        play(at, game)
        expect(at.page.locator(".problem.error, .problem.warning")).to_have_count(0)
        expect(at.page.locator("[id='field-rules.move_seconds']")).to_have_count(0)
        assert said in text(at.download())
    play(at, "Open or steal")
    expect(at.page.locator("[id='field-rules.move_seconds']")).to_have_value("nonsense")
    expect(at.page.get_by_label("Freeze at two steals").first).to_be_checked()


def test_a_short_slot_offers_the_story(at):
    at.fill({"Players": "60", "Or minutes": "15"})
    play(at, "Dice")
    at.page.get_by_role("radio", name="Pakkeleg").check()
    at.button(re.compile("Left-right story")).first.click()
    expect(at.page.locator(".families").get_by_role("radio", name="story")).to_be_checked()
    expect(at.page.locator("form")).to_contain_text("That fits.")


def test_a_preset_brings_its_own_chart_and_keeps_what_was_made_of_it(at):
    follow(at, "players=12&preset=Pakkeleg&rules.on_1=give")
    first = at.page.locator(".chart select").first
    expect(first).to_have_value("give")
    expect(at.page.get_by_text("will go home with nothing").first).to_be_visible()
    at.page.get_by_role("radio", name="Dice chart").check()
    expect(first).to_have_value("all-left")
    at.page.get_by_role("radio", name="Pakkeleg").check()
    expect(first).to_have_value("give")
    play(at, "story")
    expect(at.page.locator(".families .length").nth(1)).to_have_text("30–40 min")

"""Choosing among the three kinds of game, editing a chart, and what each game remembers."""

import json
import re
import threading

from driving import PHONE, pdf_from_command
from helpers import pages, text
from playwright.sync_api import expect
from test_keeping import follow, unpacked, with_stored

FREEZE = "Steals until a gift is frozen"


def play(at, game):
    at.page.locator(".families").get_by_role("radio", name=game).check()
    at.settle()


def test_each_kind_of_game_shows_its_minutes_for_this_party(at):
    at.fill({"Players": "20"})
    lengths = at.page.locator(".families .length")
    expected = ("55–70 min", r"4\d–6\d min", "10–13 min", r"2\d–3\d min", "Secret Santa")
    expect(lengths).to_have_text([re.compile(each) for each in expected])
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
    at.fill({"Players": "16", "Gift budget": "20", "Gift tags": True, FREEZE: "Two steals and it’s frozen"})
    at.page.locator("[id='field-rules.move_seconds']").fill("nonsense")
    expect(at.page.locator(".problem.error")).to_have_count(1)
    for game, said in [("Dice", "Sit in a ring"), ("story", "Mabel")]:
        play(at, game)
        expect(at.page.locator(".problem.error, .problem.warning")).to_have_count(0)
        expect(at.page.locator("[id='field-rules.move_seconds']")).to_have_count(0)
        assert said in text(at.download())
    play(at, "Open or steal")
    expect(at.page.locator("[id='field-rules.move_seconds']")).to_have_value("nonsense")
    expect(at.field(FREEZE)).to_have_value("2")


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


def pick(at, preset):
    """Tap the card of a preset of the family that is chosen, and wait for the kit."""
    at.page.get_by_role("radio", name=preset).check()
    at.settle()


def take_fix(at, label):
    """Tap the first of the estimate's suggestions whose label has this text, and wait for the kit."""
    at.page.locator(".fixes").get_by_role("button", name=label).first.click()
    at.settle()


def control(at, id):
    """Return the control of the field with this id."""
    return at.page.locator(f"[id='field-{id}']")


def test_each_game_comes_back_as_it_was_left_and_takes_the_minutes_on_its_card(at):
    at.fill({"Players": "22", "Or minutes": "30"})
    play(at, "Dice")
    pick(at, "Würfelwichteln")
    take_fix(at, "7 dice or pairs")
    play(at, "Open or steal")
    take_fix(at, "three circles")
    at.fill({"Spares": "1"})
    at.page.reload()
    at.settle()

    party = ("--players", 22, "--minutes", 30)
    games = [
        ("story", ("--preset", "left-right")),
        ("Dice", ("--preset", "wuerfelwichteln", "--rule", "cups=7")),
        ("Open or steal", ("--circles", 3, "--spares", 1)),
    ]
    for family, options in games:
        on_card = at.page.locator(".families .card", has=at.page.get_by_role("radio", name=family)).locator(".length")
        low, high = re.findall(r"\d+", on_card.inner_text())
        play(at, family)
        expect(at.page.locator("#estimate")).to_contain_text(f"{low} to {high} minutes")
        assert pages(at.download()) == pages(pdf_from_command(*party, *options))
    assert unpacked(at.link())["values"].keys().isdisjoint(["rules.cups", "games"])


def test_a_new_preset_inherits_and_another_family_keeps_only_the_theme_and_the_source(at):
    follow(at, "players=16&rules.chain_limit=2&rules.freeze=2&variants=junk,fair-play&gift_theme=mugs&only=tags")
    expect(control(at, "rules.chain_limit")).to_have_value("2")
    party = {"players": "16", "gift_theme": "mugs"}
    pick(at, "Yankee Swap")  # It has no chains to limit.
    inherited = {"preset": "yankee-swap", "rules.freeze": "2", "variants": ["junk", "fair-play"], "only": ["tags"]}
    assert stored_draft(at)["values"] == party | inherited
    pick(at, "Strict")  # It has fair play anyway.
    assert stored_draft(at)["values"]["variants"] == ["junk"]
    pick(at, "Yankee Swap")
    assert sorted(stored_draft(at)["values"]["variants"]) == ["fair-play", "junk"]
    play(at, "Dice")
    assert stored_draft(at)["values"] == party | {"preset": "dice-chart", "variants": ["junk"]}


def test_the_games_belong_to_one_party(at):
    follow(at, "players=8&preset=pakkeleg&rules.on_1=give")
    expect(control(at, "rules.on_1")).to_have_value("give")
    play(at, "story")
    follow(at, "players=9&preset=left-right")
    expect(control(at, "players")).to_have_value("9")
    play(at, "Dice")
    pick(at, "Pakkeleg")
    expect(control(at, "rules.on_1")).to_have_value("nothing")

    at.button("Go back to the party you had").last.click()
    expect(control(at, "players")).to_have_value("8")
    play(at, "Dice")
    expect(control(at, "rules.on_1")).to_have_value("give")
    play(at, "story")
    at.start_again()
    assert "give" not in str(at.stored())


def test_stored_games_open_whole_and_a_tap_is_not_lost_before_python_starts(visit, own_host):
    python_may_load = threading.Event()
    own_host.before = lambda path: not path.endswith(".wasm") or python_may_load.wait(60)
    at = with_stored(visit, own_host, "device-2-games.json", "printkit:/some/folder/", "party-2")
    at.page.locator(".families").get_by_role("radio", name="Dice").check()
    expect(control(at, "rules.cups")).to_have_value("7")
    at.page.locator(".families").get_by_role("radio", name="Open or steal").check()
    at.page.get_by_role("radio", name="Gentle").check()
    at.page.reload(wait_until="commit")
    expect(at.page.get_by_role("radio", name="Gentle")).to_be_checked()
    python_may_load.set()
    party = ("--players", 22, "--minutes", 30, "--variant", "junk", "--spares", 1)
    inherited = ("--circles", 2, "--variant", "fair-play")
    assert pages(at.download()) == pages(pdf_from_command(*party, "--preset", "gentle", *inherited))


def stored_draft(at):
    """Return the current party as the device has stored it."""
    return json.loads(at.stored()["printkit:/some/folder/:party-2"])["draft"]

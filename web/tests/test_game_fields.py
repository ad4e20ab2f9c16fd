"""The form's fields for cards, stories, dares and players who join by video."""

from driving import DESKTOP, PHONE, pdf_from_command
from helpers import pages, text
from playwright.sync_api import expect
from test_access import assert_suits_everyone

SENTENCE = "Grandma went left, and then she went right, and then left again. "


def test_a_story_and_its_cast_make_the_commands_kit(at):
    at.fill({"A story": True})
    at.fill({"The Christmas story": True, "Guests in the story": "Zoë\nYusuf"})
    cast = ("--cast", "Zoë", "--cast", "Yusuf")
    expected = pdf_from_command("--players", 12, "--preset", "left-right", "--rule", "story=christmas", *cast)
    assert pages(at.download()) == pages(expected)


def test_the_card_games_fields_make_the_commands_kit_and_play_says_to_cut_them_out(at):
    at.fill({"Gets a room talking": True})
    at.fill({"Cards for children": True, "Cards each": "Everyone draws one card", "Cards of your own": "Hum a tune."})
    rules = ("--rule", "deck=kids", "--rule", "cards_each=1", "--extra-card", "Hum a tune.")
    assert pages(at.download()) == pages(pdf_from_command("--players", 12, "--preset", "swap-cards", *rules))
    assert_suits_everyone(at, ["print"], [PHONE])
    at.page.set_viewport_size(DESKTOP)
    at.go_to("play")
    expect(at.page.locator(".read-aloud li").first).to_be_visible()
    expect(at.page.locator(".intro")).to_contain_text("Cut out the cards")
    expect(at.button("Run the game")).to_have_count(0)


def test_the_hosts_own_story_is_counted_and_kept_whole_when_it_is_too_long(at):
    at.fill({"A story": True})
    too_long = SENTENCE * 400
    at.fill({"Your own story": too_long})
    length = f"{len(too_long.strip()):,}"
    expect(at.problems("own_story").locator("p")).to_contain_text([f"{length} of 20,000", f"has {length} characters"])
    expect(at.field("Your own story")).to_have_value(too_long)
    at.fill({"Your own story": SENTENCE * 3})
    expect(at.problems("rules.story")).to_contain_text("your own story, in place of these")
    assert "Grandma went" in text(at.download())
    at.go_to("play")
    expect(at.page.locator(".read-aloud .cue").nth(1)).to_have_text("RIGHT→")
    expect(at.page.locator(".read-aloud .cue.left")).to_have_text(["←LEFT"] * 6)
    assert_suits_everyone(at, ["play"], [PHONE, DESKTOP])


def test_an_opened_links_notice_goes_with_its_step_and_a_cast_needs_the_names(at):
    at.page.evaluate("location.hash = 'preset=left-right&rules.story=office&cast=Ana&cast=Ben'")
    expect(at.page.locator(".notice")).to_contain_text("Opened the party")
    expect(at.page.locator("summary", has_text="Give out the parts")).to_contain_text("Ana, Ben")
    at.go_to("invite")
    expect(at.page.locator(".notice")).to_have_count(0)
    caution = at.page.get_by_text("Without the names, the link leaves out")
    expect(caution).to_be_visible()
    at.field("Include the names").check()
    expect(caution).to_be_hidden()


def test_a_dare_is_printed(at):
    at.fill({"The dice decide": True})
    at.fill({"Dare on a 4": "Hum a tune."})
    assert "Hum a tune" in text(at.download())


def test_remote_players_are_ticked_on_the_list_and_follow_a_new_name(at):
    at.add_list("Ana\nBen\nCho\nDev")
    remote = at.page.get_by_role("group", name="Joining by video")
    remote.get_by_label("Ben").check()
    at.page.locator(".rows textarea").nth(1).fill("Benjamin")
    at.settle()
    names = [part for name in ("Ana", "Benjamin", "Cho", "Dev") for part in ("--name", name)]
    assert pages(at.download()) == pages(pdf_from_command(*names, "--remote", "Benjamin"))
    remote.get_by_label("Everyone").check()
    at.settle()
    assert pages(at.download()) == pages(pdf_from_command(*names, "--remote", "all"))
    remote.get_by_label("Everyone").uncheck()
    expect(remote.get_by_label("Benjamin")).to_be_checked()

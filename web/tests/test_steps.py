"""The three steps: their addresses, what each shows, and what holds on all of them."""

import re

import pytest
from driving import DESKTOP, PHONE, STEPS, pdf_from_command
from helpers import pages, text
from playwright.sync_api import expect

from printkit.languages import LANGUAGES

SMALL_TARGETS = """() => [...document.querySelectorAll("#app :is(a, button, input, select, textarea, summary)")]
    .map((control) => (control.matches("[type=checkbox], [type=radio]") && control.closest("label")) || control)
    .filter((target) => target.checkVisibility())
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.outerHTML.slice(0, 100))"""
CUT_OFF = """() => [document.documentElement, ...document.querySelectorAll(".dock, .dock *, nav a, .card, h1, h2")]
    .filter((box) => box.scrollWidth > box.clientWidth + 4
        || (box.matches(".dock") && box.scrollHeight > box.offsetHeight))
    .map((box) => box.outerHTML.slice(0, 100))"""
IS_ON_TOP = """(element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""


def tab(at, step):
    """Return the navigation's link to a step."""
    return at.page.locator(f"nav.steps a[href='#{step}']")


def expect_step(at, step):
    """Wait until this step is the current one, in the navigation and in the address."""
    expect(tab(at, step)).to_have_attribute("aria-current", "page")
    expect(at.page).to_have_url(re.compile(f"#{step}(&|$)"))


def open_link(at, link):
    """Open a link such as "#players=20" in the page that is loaded already, and wait for its kit."""
    at.page.evaluate("(link) => (location.hash = link)", link)
    expect(at.page.locator(".notice")).to_contain_text("Opened the party")
    at.page.locator(".notice .close").click()
    at.settle()


def test_a_first_visit_opens_on_print_back_works_and_a_later_visit_opens_where_the_host_left_off(visit, host):
    at = visit(viewport=PHONE)
    at.settle()
    expect_step(at, "print")
    expect(at.page.locator("#party input").first).to_have_accessible_name("Players")
    expect(at.page.locator(".peek canvas")).to_be_in_viewport()
    for step in STEPS:
        expect(tab(at, step)).to_be_in_viewport(ratio=1)

    at.go_to("invite")
    expect(at.page.get_by_role("heading", level=1, name="Invite your guests")).to_be_focused()
    expect(at.page).to_have_title(re.compile("^Invite"))
    at.field("Title").fill("Ours")
    at.go_to("play")
    at.button("Run the game").click()
    expect(at.page.locator("#board")).to_be_visible()
    at.page.go_back()
    expect(at.button("Run the game")).to_be_focused()
    at.page.go_forward()
    at.button("Close the board").click()
    expect(at.button("Run the game")).to_be_visible()
    at.page.go_back()
    expect_step(at, "invite")
    expect(at.field("Title")).to_have_value("Ours")

    at.page.goto(host.address)
    expect_step(at, "invite")


def test_a_link_may_follow_a_step_and_back_between_steps_never_undoes_an_edit(visit, host):
    at = visit(f"{host.address}#invite&players=20&budget=25")
    expect_step(at, "invite")
    expect(at.field("Gift budget")).to_have_value("25")
    at.go_to("print")
    at.field("Players").fill("21")
    expect(at.page).to_have_url(re.compile("#print&party1="))
    edited = at.page.url.partition("#print&")[2]
    at.page.go_back()
    expect(at.page).to_have_url(f"{host.address}#invite&{edited}")
    at.go_to("play")
    expect(at.field("Players")).to_have_value("21")

    open_link(at, "#players=9")
    expect(tab(at, "print")).to_have_attribute("aria-current", "page")
    at.page.go_back()
    expect_step(at, "play")
    expect(at.field("Players")).to_have_value("21")

    at.button("Start again").click()
    at.page.go_back()
    expect(at.page).to_have_url(f"{host.address}#play")
    expect(at.field("Players")).to_have_value("12")
    open_link(at, f"#play&{edited}")
    expect_step(at, "play")
    expect(at.field("Players")).to_have_value("21")


def test_invite_gives_the_invitation_and_its_notices_go_with_their_cause(at):
    at.go_to("invite")
    at.button("Calendar event").click()
    expect(at.page.locator(".notice")).to_contain_text("A calendar event needs")
    at.field("Date").fill("2040-12-17")
    expect(at.page.locator(".notice")).to_have_count(0)
    expect(at.page.locator(".calendar-event")).to_contain_text("December 17, 2040")
    assert "invited" in text(at.download("Download PDF"))

    at.field("Gift budget").fill("30-20")
    for name in ("Copy the guests’ link", "Copy the invitation", "Invitation as a picture", "Download PDF"):
        expect(at.button(name)).to_be_disabled()
    at.go_to("print")
    at.button("Show me").click()
    expect(at.field("Gift budget")).to_be_focused()


def test_the_guests_link_opens_the_invitation_and_an_edit_asks_for_the_new_one_to_be_sent(at):
    at.go_to("invite")
    at.field("Title").fill("Book club")
    expect(at.page.locator(".sending")).to_contain_text("works only from there")
    at.button("Copy the guests’ link").click()
    link = at.copied()
    with at.page.context.expect_page() as opened:
        at.page.get_by_role("link", name="See what guests see").click()
    expect(opened.value.locator("body")).to_contain_text("Book club")
    assert opened.value.url == link
    opened.value.close()

    reminder = at.page.get_by_text("Send your guests the new one")
    at.field("Place").fill("The library")
    expect(reminder).to_be_visible()
    expect(at.page.locator(".copied")).to_have_count(0)
    at.button("Copy the guests’ link").click()
    assert at.copied() != link
    expect(reminder).to_have_count(0)

    at.go_to("print")
    at.page.get_by_role("radio", name="Yankee Swap").check()
    expect(reminder).to_be_visible()
    at.page.evaluate("() => (navigator.share = async ({ url }) => void (window.sharedLink = url)) && null")
    at.button("Show me").click()
    at.button("Share").click()
    expect(reminder).to_have_count(0)
    expect(at.page.get_by_role("link", name="See what guests see")).to_have_attribute(
        "href", at.page.evaluate("sharedLink")
    )
    at.page.evaluate("delete navigator.share")


def test_the_names_are_chosen_before_a_co_hosts_link_is_copied(at):
    open_link(at, "#names=Ana&names=Ben&names=Cho")
    at.field("Include the names").check()
    at.button("Copy link for a co-host").click()
    link = at.copied()
    open_link(at, "#names=Dev&names=Eli&names=Fay")
    expect(at.field("Include the names")).not_to_be_checked()
    open_link(at, link[link.index("#") :])
    assert at.rows() == ["Ana", "Ben", "Cho"]


def test_a_twist_shows_in_its_rules_one_control_and_nothing_is_lost(at):
    twists = ["two-steal-freeze", "dice-steal", "two-circles", "junk"]
    open_link(at, f"#players=30&preset=dirty-santa&variants={','.join(twists)}")
    expect(at.page.get_by_role("radio", name="Dirty Santa")).to_be_checked()
    expect(at.page.locator("summary", has_text="House rules")).to_contain_text("Freeze at two steals")
    expect(at.page.locator(".presets")).to_contain_text("You have changed its rules")
    at.unfold()
    expect(at.page.locator("#field-variants")).to_have_count(0)
    expect(at.field("Steals until a gift is frozen")).to_have_value("2")
    expect(at.field("Circles")).to_have_value("2")
    expect(at.page.locator("[id='field-rules.dice'] :checked")).to_have_count(2)
    game = ("--players", 30, "--preset", "dirty-santa")
    assert pages(at.download()) == pages(pdf_from_command(*game, "--variant", ",".join(twists)))

    at.field("Steals until a gift is frozen").select_option("4")
    at.go_to("invite")
    expect(at.field("Where gifts come from")).to_have_value("junk")
    at.field("Where gifts come from").select_option(label="Bought")
    at.go_to("print")
    edited = ("--variant", "dice-steal,two-circles", "--rule", "freeze=4")
    assert pages(at.download()) == pages(pdf_from_command(*game, *edited))

    open_link(at, "#preset=pakkeleg&variants=dice-steal,junk")
    expect(at.page.get_by_role("radio", name="Steal on a six, until a secret alarm (Pakkeleg)")).to_be_checked()
    at.page.locator("#field-variants input").click()
    expect(at.button("Download PDF")).to_be_enabled()
    at.page.get_by_role("radio", name="Open or steal").check()
    expect(at.page.get_by_role("radio", name="(Classic)")).to_be_checked()
    expect(at.page.get_by_role("radio", name="Dirty Santa")).to_have_count(0)


@pytest.mark.parametrize("window", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_estimate_stays_in_view_and_is_one_line_after_an_error(at, window):
    at.page.set_viewport_size(window)
    at.unfold()
    headline = at.page.locator("#estimate")
    for label in ("Players", "Pace", "Steals until a gift is frozen", "Children are safe"):
        at.field(label).focus()
        assert (at.field(label).evaluate(IS_ON_TOP), headline.evaluate(IS_ON_TOP)) == (True, True), label
    at.fill({"Players": "30", "Or minutes": "20"})
    at.fill({"Players": "2"})
    expect(headline).to_contain_text("Fix what is marked in red")
    expect(at.page.locator("#estimate-advice")).to_be_empty()


def test_each_suggestion_has_its_own_undo_which_leaves_what_was_typed_since(at):
    open_link(at, "#players=60")
    suggestions, undo = at.page.locator(".estimate .fixes button"), at.button("Undo")
    at.fill({"Or minutes": "100"})
    before = at.page.locator("#estimate").inner_text()
    suggestions.first.click()
    at.fill({"Or minutes": "30"})
    suggestions.last.click()
    expect(undo).to_have_count(2)
    at.fill({"Game starts": "7 pm"})
    undo.first.click()
    expect(undo).to_have_count(1)
    expect(at.field("Game starts")).to_have_value("7 pm")

    suggested = at.field("Or minutes").input_value()
    at.fill({"Or minutes": "100"})
    expect(at.page.locator("#estimate")).to_have_text(before, use_inner_text=True)
    at.fill({"Or minutes": suggested})
    expect(undo).to_have_count(0)


def test_a_short_value_is_typed_over_however_often_it_is_tapped(at):
    def type_twice(box):
        """Click in the middle of a box and type, twice, and check that only the second number is there."""
        for number in ("14", "23"):
            box.click()
            at.page.keyboard.type(number)
        expect(box).to_have_value("23")

    at.unfold()
    for label in ("Players", "Or minutes", "Gifts kept wrapped"):
        type_twice(at.field(label))
    at.field("Gifts kept wrapped").fill("")
    at.go_to("play")
    at.button("Run the game").click()
    type_twice(at.page.locator("#players-here"))
    at.page.go_back()
    expect(at.button("Run the game")).to_be_visible()


def test_play_shows_a_game_in_progress_and_the_words_of_a_game_with_no_board(board, at):
    open_link(at, "#play&preset=left-right")
    expect(at.page.locator(".intro")).to_contain_text("needs no screen")
    expect(at.page.get_by_role("heading", name="The Elephant Nobody Ordered")).to_be_visible()
    expect(at.button("Run the game")).to_have_count(0)
    open_link(at, "#play&players=5")
    at.button("Run the game").click()
    at.page.locator("#board").get_by_role("button", name="Start").click()
    expect(at.page.locator("#players-here")).to_have_count(0)
    at.page.go_back()
    expect(at.page.get_by_role("heading", name="Your game is waiting")).to_be_visible()


def test_every_step_fits_a_small_phone_and_has_no_small_tap_target_in_any_language(at):
    open_link(at, "#players=30&minutes=20&names=Ana %26 Ben&names=Cho&names=Dev&households=Cho,Dev")
    at.page.locator(".estimate .fixes button").first.click()
    at.fill({"Or minutes": "5"})
    at.page.set_viewport_size(PHONE)
    for language in LANGUAGES:
        at.page.locator("#field-language").select_option(language)
        expect(at.page.locator("html")).to_have_attribute("lang", language)
        for step in STEPS:
            at.go_to(step)
            at.settle()
            at.unfold()
            assert (at.page.evaluate(SMALL_TARGETS), at.page.evaluate(CUT_OFF)) == ([], []), (language, step)
    at.page.locator("#field-guests").fill("Name,RSVP\nEli,yes\nFay,maybe")
    expect(at.page.locator(".proposal .roster")).to_be_visible()
    assert (at.page.evaluate(SMALL_TARGETS), at.page.evaluate(CUT_OFF)) == ([], [])

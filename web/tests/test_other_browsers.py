"""The page in Firefox, and in WebKit, the engine of every browser on an iPhone. Both are desktop builds, made narrow.

A browser that isn't installed is skipped, unless the environment variable REQUIRED_BROWSERS names it.
"""

import os
from pathlib import Path

import icalendar
import pytest
from driving import hosting, pdf_from_command
from helpers import CASES, image_file, pages, run
from PIL import Image
from stand_ins import NOTE_SOUNDS, SHARE_SHEET, SLEEP
from webdriving import DriverVisit

from web import firefox, webkit
from web.builder.paths import SITE

BROWSERS = {"firefox": firefox, "webkit": webkit}
WIDEST_PHONE_PX = 500


@pytest.fixture(params=BROWSERS)
def browser_name(request):
    """Run a test once in each browser."""
    return request.param


@pytest.fixture
def at(browser_name, tmp_path):
    """A `DriverVisit` in a browser that has only just started, with a web server of its own."""
    browser = BROWSERS[browser_name]
    if not browser.IS_INSTALLED:
        give_up = pytest.fail if browser_name in os.environ.get("REQUIRED_BROWSERS", "").split() else pytest.skip
        give_up(browser.NOT_INSTALLED)
    home = tmp_path / "home"
    home.mkdir()
    with hosting(SITE) as host, browser.launch(home, width=390, height=844) as driver:
        yield DriverVisit(driver, host, home)


def command(*options):
    """Return the text of each sheet of the kit that the command makes with these options."""
    return pages(pdf_from_command(*options, "--paper", "letter"))


def test_a_kit_is_made_downloaded_printed_shared_and_reloaded_offline(at, browser_name):
    at.driver.get(f"{at.host.address}#budget=25&paper=letter")
    assert at.driver.execute_script("return innerWidth") < WIDEST_PHONE_PX
    assert at.type("players", "14") == "14"
    at.go_to("invite")
    at.type("title", "Fête")
    at.go_to("print")
    expected = command("--players", 14, "--budget", 25, "--title", "Fête")
    assert pages(at.download_kit("fête.pdf")) == expected
    assert "Look for fête.pdf" in at.close_notice()
    if browser_name == "webkit":
        assert pages(at.download_kit("fête.pdf", "Print")) == expected
        assert "can’t print from the page" in at.close_notice()
    else:
        assert len(pages(at.download_kit(firefox.PRINTED_FILE, "Print"))) == len(expected)
        assert "Print single-sided" in at.close_notice()
    at.reach(at.find(".sheets"))
    at.find(".sheets [aria-busy=false] canvas")

    at.find(".works-offline")
    at.host.before = lambda path: False
    at.reload()
    at.driver.execute_script(SHARE_SHEET)
    assert pages(at.download_kit("fête.pdf")) == expected
    at.close_notice()
    at.click("Share")
    (shared,) = at.until(lambda: at.driver.execute_script("return window.shared.length && window.shared"))
    assert (shared["name"], pages(bytes(shared["bytes"]))) == ("fête.pdf", expected)


def test_a_workbook_a_logo_and_another_script_go_through_a_link(at):
    Path("logo.png").write_bytes(image_file(Image.new("RGB", (300, 200), "navy")))
    workbook = CASES / "guest-lists" / "office.xlsx"
    at.driver.get(f"{at.host.address}#title=שלום&paper=letter")
    at.reach(at.find(".guests input[type=file]")).send_keys(str(workbook))
    at.click("Use these names")
    at.close_notice()
    at.reach(at.find("#field-logo")).send_keys(str(Path("logo.png").absolute()))
    at.find(".file .chosen-file")
    include_names, include_logo = at.find_all(".co-host input[type=checkbox]")
    at.reach(include_names).click()
    at.reach(include_logo).click()
    at.click("Copy link for a co-host")
    link = at.find(".co-host .copied textarea").get_property("value")
    at.click("Start again")
    at.driver.get(link)
    at.wait_for_text("main", "Opened the party")
    at.close_notice()
    kit = at.download_kit("שלום.pdf")
    assert pages(kit) == command("--title", "שלום", "--guests", workbook, "--logo", "logo.png")
    assert b"/Subtype /Image" in kit


def test_the_guest_page_shows_the_party_gives_its_event_and_notices_a_cut_link(at):
    party = ("--title", "Fête <b>", "--date", "2027-12-17", "--arrive", "6-9pm", "--timezone", "America/New_York")
    link = run("text", "link", *party, "--place", "14 Maple Street", "--site", at.host.address).stdout.strip()
    at.driver.get(link)
    assert at.find(".party-title").text == "Fête <b>"
    assert (at.find("h1").text, at.find_all(".unable")) == ("White Elephant", [])
    assert "14 Maple Street" in at.find(".where").text
    at.until(lambda: at.find(".garland img").get_property("naturalWidth"))
    loaded_fonts = "return [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family)"
    at.until(lambda: "Fraunces" in str(at.driver.execute_script(loaded_fonts)))
    assert at.find("html").get_property("scrollWidth") == at.find("html").get_property("clientWidth")

    at.reach(at.find(".calendar button")).click()
    (event,) = icalendar.Calendar.from_ical(at.take_download("invitation.ics")).events
    assert (event["LOCATION"], event.start.isoformat()) == ("14 Maple Street", "2027-12-17T23:00:00+00:00")

    # Each engine has its own DecompressionStream, and so its own way of failing on a stream that ends early.
    at.driver.get(link[:-5])
    at.wait_for_text("h1", "This link was cut short")
    at.driver.get(link)
    at.wait_for_text(".party-title", "Fête <b>")


def test_the_board_plays_an_evening_offline_and_rings_an_alarm(at, browser_name):
    def tap(*names, news):
        for name in names:
            at.find(f".tags li:nth-child({name}) .tag").click() if isinstance(name, int) else at.click(name)
        at.wait_for_text("#board", news)

    at.driver.get(f"{at.host.address}#play&players=4&rules.ending=put-back")
    at.close_notice()
    at.find(".works-offline")
    at.host.before = lambda path: False
    tap("Run the game", "Start", "Open a gift", news="opened Gift 1")
    tap(1, news="Number 2 stole Gift 1")
    tap(1, news="No steal-backs.")
    tap("Open a gift", news="Number 1 opened Gift 2")
    tap("More", "A latecomer joins", "Add to the game", news="Number 5 has joined")
    tap("More", "Someone leaves", "Number 3", news="Number 3 has left, with Gift 3")
    tap(2, news="Number 4 stole")
    tap("Undo", news="Number 3 has left")
    tap("More", "Call pile only", news="You called pile only")
    tap("Open a gift", news="Number 4 opened")
    tap("Open a gift", news="Number 5 opened")
    tap(4, news="put Gift 2 in the middle")
    at.reload()
    tap("Take the middle gift", news="That’s the game!")
    holders = [holder.get_property("textContent") for holder in at.find_all(".tag .holder")]
    assert holders == ["Number 2", "Number 4", "Number 3 (left)", "Number 1", "Number 5"]
    assert at.find(".tag").value_of_css_property("position") == "absolute"

    tap("New game", "Clear it", news="Who’s here?")
    at.click("Close the board")
    at.until(lambda: at.driver.execute_script("return !history.state.isBoard"))  # Going back would undo the next link.
    at.driver.execute_script(NOTE_SOUNDS + "location.hash = 'play&preset=doubles'")
    at.close_notice()
    tap("Run the game", "Start", news="Keep throwing!")
    at.driver.execute_script(f"({SLEEP})(10)")
    at.find(".flash")
    if browser_name == "webkit":  # Firefox starts no sound on a machine that has no sound device.
        at.until(lambda: at.driver.execute_script("return notes"))

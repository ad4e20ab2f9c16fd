"""The page in WebKit, the engine of every browser on an iPhone. This is its desktop build, at a phone's width."""

from pathlib import Path

import pytest
from driving import hosting, pdf_from_command
from helpers import CASES, image_file, pages
from PIL import Image
from selenium.webdriver.support.wait import WebDriverWait
from stand_ins import NOTE_SOUNDS, SHARE_SHEET, SLEEP

from web import webkit
from web.builder.paths import SITE

pytestmark = pytest.mark.skipif(not webkit.IS_INSTALLED, reason=webkit.NOT_INSTALLED)
PATIENCE = 120


class Visit:
    def __init__(self, driver, home):
        self.driver, self.home = driver, home

    def until(self, condition):
        return WebDriverWait(self.driver, PATIENCE, 0.1).until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_elements("css selector", selector))[0]

    def reach(self, element):
        script = """arguments[0].closest("details")?.setAttribute("open", "");
            arguments[0].scrollIntoView({ block: "center" });"""
        self.driver.execute_script(script, element)
        return element

    def type(self, field, text):
        self.reach(box := self.find(f"#field-{field}")).click()
        self.driver.switch_to.active_element.send_keys(text)
        return box.get_property("value")

    def click(self, name):
        path = f"//button[normalize-space()='{name}' and not(@disabled)]"
        self.reach(self.until(lambda: self.driver.find_elements("xpath", path))[0]).click()

    def download(self, button):
        self.find("#kit:not(.working)")
        self.click(button)
        (file,) = self.until(
            lambda: [each for each in self.home.glob("*.pdf") if each.read_bytes().endswith(b"%%EOF\n")]
        )
        data, _ = file.read_bytes(), file.unlink()
        return data

    def close_notice(self):
        text = self.find(".notice p").text
        self.find(".notice .close").click()
        return text


@pytest.fixture
def at(tmp_path):
    with hosting(SITE) as host, webkit.launch(tmp_path / "home") as driver:
        (tmp_path / "home").mkdir(exist_ok=True)
        driver.set_window_size(390, 844)  # it stops at the narrowest that its toolbar allows
        visit = Visit(driver, tmp_path / "home")
        visit.host = host
        yield visit


def command(*options):
    kit = pdf_from_command(*options, "--paper", "letter")
    return pages(kit)


def test_a_kit_is_made_downloaded_printed_shared_and_reloaded_offline(at):
    at.driver.get(f"{at.host.address}#budget=25&paper=letter")
    assert at.driver.execute_script("return innerWidth") < 500
    assert at.type("players", "14") == "14"
    at.type("title", "Fête")
    expected = command("--players", 14, "--budget", 25, "--title", "Fête")
    assert pages(at.download("Download PDF")) == expected
    assert "Look for fête.pdf" in at.close_notice()
    assert pages(at.download("Print")) == expected
    assert "can’t print from the page" in at.close_notice()
    at.find(".sheets [aria-busy=false] canvas")

    at.find(".works-offline")
    at.host.before = lambda path: False
    at.driver.refresh()
    at.driver.execute_script(SHARE_SHEET)
    assert pages(at.download("Download PDF")) == expected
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
    at.click("Copy link")
    for tick in range(2):
        at.find(".toolbar .copied textarea")
        at.reach(at.driver.find_elements("css selector", ".toolbar .copied input")[tick]).click()
    link = at.find(".toolbar .copied textarea").get_property("value")
    at.click("Start again")
    at.driver.get(link)
    at.until(lambda: "Opened the party" in at.find("main").text)
    at.close_notice()
    kit = at.download("Download PDF")
    assert pages(kit) == command("--title", "שלום", "--guests", workbook, "--logo", "logo.png")
    assert b"/Subtype /Image" in kit


def test_the_board_plays_an_evening_offline_and_rings_an_alarm(at):
    def tap(*names, news):
        for name in names:
            at.find(f".tags li:nth-child({name}) .tag").click() if isinstance(name, int) else at.click(name)
        at.until(lambda: news in at.find("#board").get_property("textContent"))

    at.driver.get(f"{at.host.address}#players=4&rules.ending=put-back")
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
    at.driver.refresh()
    tap("Take the middle gift", news="That’s the game!")
    holders = [each.get_property("textContent") for each in at.driver.find_elements("css selector", ".tag .holder")]
    assert holders == ["Number 2", "Number 4", "Number 3 (left)", "Number 1", "Number 5"]
    assert at.find(".tag").value_of_css_property("position") == "absolute"

    tap("New game", "Clear it", news="Who’s here?")
    at.click("Back to the kit")
    at.driver.execute_script(NOTE_SOUNDS + "location.hash = 'preset=doubles'")
    at.close_notice()
    tap("Run the game", "Start", news="Keep throwing!")
    at.driver.execute_script(f"({SLEEP})(10)")
    at.find(".flash")
    at.until(lambda: at.driver.execute_script("return notes"))

"""What phones and the browsers inside apps do, by the stand-ins for them."""

import re
from datetime import date

import pytest
from driving import PHONE, pdf_from_command
from helpers import pages
from playwright.sync_api import expect
from stand_ins import IGNORES_DOWNLOADS, IPHONE, SHARE_SHEET
from test_access import TOO_WIDE, violations

CLAIMS = re.compile("downloaded|saved", re.IGNORECASE)


def test_share_and_print_hand_the_kit_to_the_share_sheet(visit):
    at = visit(script=SHARE_SHEET, **IPHONE)
    at.field("Players").tap()
    at.page.keyboard.type("14")
    notice = at.page.locator(".notice")
    for count, name in enumerate(("Share", "Print"), start=1):
        at.page.get_by_role("button", name=name, exact=True).first.tap()
        at.page.wait_for_function("(count) => shared.length === count", arg=count)
        expect(notice).to_contain_text("choose Print")
        at.settle()  # so that nothing moves under the next tap
    expected = ("kit.pdf", pages(pdf_from_command("--players", 14)))
    assert [(each["name"], pages(bytes(each["bytes"]))) for each in at.page.evaluate("shared")] == [expected] * 2

    at.page.set_viewport_size(PHONE)
    assert (at.page.evaluate(TOO_WIDE), violations(at.page)) == ([], [])
    at.page.evaluate("refusal = 'AbortError'")
    at.page.locator(".dock").get_by_role("button", name="Share").tap()
    expect(notice).to_have_count(0)
    at.page.evaluate("refusal = 'DataError'")
    at.page.get_by_role("button", name="Print", exact=True).tap()
    expect(notice).to_contain_text("wouldn’t share the kit")
    at.fill({"Players": "2"})
    expect(at.button("Share")).to_be_disabled()


def test_a_browser_that_ignores_downloads_is_never_said_to_have_one_and_its_address_has_the_party(visit, host):
    at = visit(f"{host.address}#players=20", IGNORES_DOWNLOADS, **IPHONE)
    expect(at.button("Share")).to_have_count(0)
    at.settle()
    assert at.page.url.endswith("#players=20")
    at.fill({"Title": "Ours"})
    at.add_list("Ana\nBen\nCho")
    for button in ("Download PDF", "Print", "Save party file"):
        at.page.get_by_role("button", name=button, exact=True).click()
        expect(at.page.locator(".notice")).to_contain_text("Not there? Copy the link")
        expect(at.page.locator(".notice")).not_to_contain_text(CLAIMS)
        at.page.locator(".notice .close").click()
    in_the_browser = visit(at.page.url)
    assert pages(in_the_browser.download()) == pages(pdf_from_command("--players", 20, "--title", "Ours"))
    at.page.reload()
    expect(at.page.locator(".rows li:not(.blank)")).to_have_count(3)


@pytest.mark.parametrize(("answer", "words"), [("true", "until you clear it"), ("false", "may be deleted")])
def test_it_asks_to_keep_the_party_and_says_what_the_browser_answered(visit, answer, words):
    at = visit(script=f"navigator.storage.persist = async () => (window.asked = true) && {answer}")
    expect(at.page.locator(".keeping")).to_contain_text("may be deleted")
    assert at.page.evaluate("window.asked") is None
    at.field("Players").fill("9")
    at.page.wait_for_function("() => window.asked")
    expect(at.page.locator(".keeping")).to_contain_text(words)
    expect(at.page.locator(".keeping")).to_contain_text("next year")


def test_a_date_picker_that_picks_today_as_it_opens_leaves_a_typed_date(at):
    at.go_to("invite")
    at.fill({"Date": "Friday the 17th"})
    picker, today = at.page.locator("[type=date]").first, date.today().isoformat()
    picker.fill(today)
    expect(at.field("Date")).to_have_value("Friday the 17th")
    at.button("Change it to today").click()
    expect(at.field("Date")).to_have_value(today)
    picker.fill("2040-12-17")
    expect(at.field("Date")).to_have_value("2040-12-17")


def test_a_slow_double_tap_removes_one_name_and_the_invitation_is_shown_when_asked_for(visit):
    at = visit(**IPHONE)
    at.add_list("Ana\nBen\nCho\nDev\nEli")
    at.button("Remove Ben").evaluate("""async (button) => {
        const tap = (target) => target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
        tap(button);
        await new Promise((done) => setTimeout(done, 200));
        tap(document.querySelector("[aria-label='Remove Cho']"));
    }""")
    assert at.rows() == ["Ana", "Cho", "Dev", "Eli"]
    at.go_to("invite")
    at.button("See the invitation").tap()
    expect(at.page.get_by_role("img", name="Sheet 1 of 1: Invitation")).to_be_in_viewport()

"""Phones, keyboards and screen readers."""

import pytest
from driving import DESKTOP, PHONE, pdf_from_command
from helpers import CASES, pictures
from playwright.sync_api import expect

from web.builder.paths import NODE_MODULES

AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
# On a phone the sheets lie side by side, to be swiped, so each of them must fit, rather than all of them together.
TOO_WIDE = """() => [
    ...[...document.querySelectorAll("html, #party, #kit, .keeping, .roster, .notice")]
        .filter((box) => box.scrollWidth > box.clientWidth),
    ...[...document.querySelectorAll(".sheets > *")]
        .filter((sheet) => sheet.offsetWidth > sheet.parentElement.clientWidth),
].map((box) => box.outerHTML.slice(0, 40))"""
UNBROKEN = "W" * 90


def violations(page):
    """Run axe's accessibility checks, and return each broken rule with the HTML that breaks it."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    found = page.evaluate("axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)")
    return [(violation["id"], [node["html"][:120] for node in violation["nodes"]]) for violation in found]


def opening(at):
    at.wait_for_preview()


def overrun_with_a_list(at):
    at.choose("guests", f"{UNBROKEN}.csv", (CASES / "guest-lists" / "partiful.csv").read_bytes())
    at.use_names()
    at.field("Add a name").fill(f"{UNBROKEN[:40]} & {UNBROKEN[:40]}")
    at.fill({"Players": "23", "Or minutes": "45", "Title": UNBROKEN, "Stealing back": "Never steal back"})
    at.link()
    at.wait_for_preview()


def a_second_list_with_doubts(at):
    at.add_list("Ana\nBen\nCho")
    at.fill({"Names, or a guest list": f"Name,RSVP\nAna,yes\nBen,{UNBROKEN}\nCho,maybe\n{UNBROKEN[:90]},no\nEli,ooh"})


def errors(at):
    clash = "preset = 'yankee-swap'\nvariants = ['blind-finish']"
    at.wait_for_preview()
    at.choose("party", "party.toml", f"players = 2\n{clash}\n[print]\npaper = '{UNBROKEN}'".encode())
    at.fill({"Game starts": UNBROKEN})
    at.choose("logo", f"{UNBROKEN}.png", b"")
    expect(at.page.get_by_text("Out of date")).to_be_visible()
    at.fill({"Gift budget": "beans"})


def assert_suits_everyone(at, steps, windows):
    """Check that, on each of these steps and in each of these windows, nothing is too wide and axe finds nothing."""
    for step in steps:
        at.go_to(step)
        at.settle()
        for window in windows:
            at.page.set_viewport_size(window)
            assert (at.page.evaluate(TOO_WIDE), violations(at.page)) == ([], []), (step, window)


@pytest.mark.parametrize("state", [opening, overrun_with_a_list, a_second_list_with_doubts, errors])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(at, state):
    state(at)
    assert_suits_everyone(at, ["print"], [DESKTOP, PHONE])
    assert_suits_everyone(at, ["invite", "play"], [PHONE])


def test_the_licences_are_listed_and_can_be_read_on_a_phone(visit):
    at = visit(viewport=PHONE)
    at.page.get_by_role("link", name="Licences").click()
    at.unfold()
    listed = " ".join(at.page.locator("summary").all_inner_texts())
    assert all(name in listed for name in ("Pyodide", "pdfjs", "preact", "reportlab", "bidi", "Fraunces", "HarfBuzz"))
    expect(at.page.locator("details", has_text="python_bidi")).to_contain_text("LESSER GENERAL PUBLIC LICENSE")
    source = at.page.get_by_role("link", name="source").evaluate("(link) => link.href")
    assert b"bidi/algorithm.py" in at.page.request.get(source).body()
    assert (at.page.evaluate(TOO_WIDE), violations(at.page)) == ([], [])


def test_a_phone_reaches_the_sheets_and_the_download_from_anywhere(at):
    at.page.set_viewport_size(PHONE)
    at.field("Players").scroll_into_view_if_needed()
    expect(at.button("Download PDF")).to_be_in_viewport(ratio=1)
    at.button("See 6 sheets").click()
    expect(at.page.locator(".sheets canvas").first).to_be_in_viewport()
    at.button("Back to the form").click()
    expect(at.field("Players")).to_be_in_viewport()


def test_a_kit_can_be_made_by_keyboard_alone(at):
    keyboard = at.page.keyboard

    def tab_to(control, key="Tab"):
        for _ in range(120):
            keyboard.press(key)
            if control.evaluate("(each) => each === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {control}")

    at.page.locator("#party").focus()
    tab_to(at.field("Players"))
    keyboard.type("23")
    tab_to(at.field("Or minutes"))
    keyboard.type("45")
    tab_to(at.button("Roll a die to steal"))
    keyboard.press("Enter")
    tab_to(at.field("Festive"))
    keyboard.press("ArrowRight")
    tab_to(at.page.locator("summary", has_text="large print"))
    keyboard.press("Enter")
    tab_to(at.field("Colour"))
    keyboard.type("navy")
    tab_to(at.page.get_by_role("link", name="Add a title"))
    keyboard.press("Enter")
    tab_to(at.page.get_by_label("Title", exact=True))
    keyboard.type("Ours")
    tab_to(at.page.get_by_role("link", name="Print", exact=True), "Shift+Tab")
    keyboard.press("Enter")
    tab_to(at.button("Download PDF"))
    with at.page.expect_download() as started:
        keyboard.press("Enter")
    options = ("--players", 23, "--minutes", 45, "--variant", "dice-steal", "--style", "winter", "--title", "Ours")
    expected = pdf_from_command(*options, "--accent", "navy")
    assert pictures(started.value.path().read_bytes(), 40) == pictures(expected, 40)
    assert started.value.suggested_filename == "ours.pdf"


def test_a_screen_reader_hears_the_estimate_and_the_problems(at):
    heard = at.page.locator("[aria-live=polite]")
    at.fill({"Players": "23", "Or minutes": "45"})
    expect(heard).to_contain_text("This game takes 65 to 80 minutes, and you have 45.")
    at.fill({"Players": "2"})
    expect(heard).to_contain_text("Error: Players: 2 is too few")
    expect(at.field("Players")).to_have_accessible_description(
        "Error: 2 is too few: it must be at least 3. Give a whole number from 3 to 2,000."
    )

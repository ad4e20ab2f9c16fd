"""From the form to the PDF."""

import base64
import io
import shlex

import pytest
from driving import pdf_from_command
from helpers import URL, pages, pictures, run
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect
from test_keeping import follow

OVERRUN = {"Players": "23", "Game starts": "7:30pm", "Done by": "8:15pm"}
PARTIES = {
    "--players 12": {},
    f"--players 23 --start 7:30pm --finish 8:15pm --budget '$20-30' --title 'Fête 🎁' --url {URL} --style winter": {
        **OVERRUN,
        **{"Gift budget": "$20-30", "Title": "Fête 🎁", "Event link": URL, "Winter": True},
    },
    "--players 40 --circles 3 --preset yankee-swap --variant dice-steal --rule ending=none --rule children_safe=true "
    "--extra-rule Sing. --extra-rule Dance. --labels avery-l7165 --style ink-saver --large-print": {
        **{"Players": "40", "Circles": "3", "Yankee Swap": True, "Ink saver": True},
        **{"Ending": "End when the pile is empty", "Children are safe": True, "Rules of your own": "Sing.\n\nDance."},
        **{"Label sheets": "Avery L7165 (A4, 8 a sheet)", "Large print": True},
    },
    "--name 王小明 --name 'مريم' --name 'Chloé +1' --name ไมตรี --only one-sheet --accent 0a66c2 --paper a4": {
        **{"Names, or a guest list": "王小明\nمريم\nChloé +1\nไมตรี", "The whole game on one sheet": True},
        **{"Colour": "0a66c2", "Paper": "A4"},
    },
}


@pytest.mark.parametrize("options", PARTIES, ids=lambda options: options[:30])
def test_the_download_has_the_commands_text_and_pixels(at, options):
    at.fill(PARTIES[options])
    if "dice-steal" in options:
        for face in "56":
            at.page.locator("[id='field-rules.dice']").get_by_label(face).check()
    if "--name" in options:
        at.use_names()
    pdf, expected = at.download(), pdf_from_command(*shlex.split(options))
    assert pages(pdf) == pages(expected)
    assert pictures(pdf, 40) == pictures(expected, 40)


def test_the_preview_is_that_pdf_and_only_sheets_in_view_are_painted(at):
    at.fill({"Players": "200", "Winter": True})
    sheets = pictures(at.download(), dpi=72)
    expect(at.page.locator(".sheets > *")).to_have_count(len(sheets))
    last = at.page.locator(".sheets > *").last
    last.scroll_into_view_if_needed()
    expect(last.locator("[aria-busy=false] canvas")).to_be_visible()
    data = last.locator("canvas").evaluate("(canvas) => canvas.toDataURL()").partition(",")[2]
    shown = Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")

    def difference(sheet):
        blurred = (each.convert("RGB").resize((60, 80)) for each in (shown, sheet))
        return sum(ImageStat.Stat(ImageChops.difference(*blurred)).mean)

    assert difference(sheets[-1]) < min(difference(sheets[0]), difference(sheets[3])) / 2
    assert at.page.locator(".sheets canvas").count() <= 3
    at.page.locator(".sheets > *").first.scroll_into_view_if_needed()


def test_print_hands_the_same_pdf_to_the_viewer(at):
    at.fill({"Players": "9"})
    at.page.evaluate("""() => {
        const create = URL.createObjectURL;
        window.blobs = {};
        URL.createObjectURL = (blob) => { const address = create(blob); blobs[address] = blob; return address; };
        const print = () => (window.printed = document.querySelector("iframe").src);
        Object.defineProperty(HTMLIFrameElement.prototype, "contentWindow", { get: () => ({ print }) });
    }""")
    at.page.get_by_role("button", name="Print", exact=True).click()
    expect(at.page.locator("iframe")).to_be_attached()
    printed = at.page.evaluate("""async () => {
        while (!window.printed) await new Promise(requestAnimationFrame);
        return [...new Uint8Array(await blobs[printed].arrayBuffer())];
    }""")
    assert bytes(printed) == at.download()


def test_the_paper_follows_the_browsers_region(visit):
    at = visit(locale="en-GB")
    assert pages(at.download()) == pages(pdf_from_command("--players", 12, "--paper", "a4"))
    expect(at.field("Paper")).to_have_value("a4")


def test_a_suggestion_is_a_button_and_its_way_back_keeps_later_changes(at):
    at.fill(OVERRUN)
    estimate = at.page.locator(".estimate")
    expect(estimate).to_contain_text("This game takes 65 to 80 minutes, and you have 45.")
    at.button("Play in two circles 30–40 min").click()
    expect(estimate).to_contain_text("This game takes 30 to 40 minutes, and you have 45. That fits.")
    expect(estimate.get_by_role("button", name="Undo")).to_be_focused()
    assert "Circle B" in " ".join(pages(at.download()))
    at.fill({"Title": "Ours"})
    estimate.get_by_role("button", name="Undo").click()
    expect(estimate).to_contain_text("65 to 80 minutes")
    expect(at.field("Title")).to_have_value("Ours")


def test_an_error_shows_by_its_field_and_the_last_kit_cannot_be_printed(at):
    at.fill({"Players": "9"})
    at.wait_for_preview()
    at.fill({"Game starts": "25:00"})
    expect(at.problems("start")).to_contain_text('"25:00" is not a time of day. Give one time')
    expect(at.field("Game starts")).to_have_attribute("aria-invalid", "true")
    expect(at.page.get_by_text("Out of date")).to_be_visible()
    expect(at.page.locator(".sheets canvas").first).to_be_visible()
    expect(at.button("Download PDF")).to_be_disabled()
    expect(at.page.get_by_role("button", name="Print", exact=True)).to_be_disabled()
    at.button("Show me").click()
    expect(at.field("Game starts")).to_be_focused()
    at.fill({"Game starts": ""})
    assert pages(at.download()) == pages(pdf_from_command("--players", 9))


def test_a_problem_opens_its_fold_and_its_fix_is_a_button(at):
    follow(at, "players=12&circles=many")
    expect(at.problems("circles").locator(".problem.error")).to_be_visible()
    follow(at, "players=12&preset=yankee-swap&variants=blind-finish")
    expect(at.problems("variants")).to_contain_text("“Yankee Swap” and “A blind finish” don't go together")
    at.button("Remove “A blind finish”").click()
    assert pages(at.download()) == pages(pdf_from_command("--players", 12, "--preset", "yankee-swap"))


def test_typing_during_a_slow_answer_keeps_every_letter_and_the_newest_party_wins(at):
    rule = "The quick brown fox’s rule."
    at.unfold()
    at.field("Players").fill("2000")
    at.field("Rules of your own").press_sequentially(rule, delay=25)
    expect(at.field("Rules of your own")).to_be_focused()
    at.field("Players").fill("8")
    assert pages(at.download()) == pages(pdf_from_command("--players", 8, "--extra-rule", rule))
    expect(at.page.locator(".count")).to_contain_text("5 sheets")


@pytest.mark.parametrize("which", ["rules", "invitation"])
def test_the_texts_are_copied_as_the_command_gives_them(at, which):
    at.fill({"Title": "Book Club", "Host": "Ana"})
    at.go_to("invite")
    at.button(f"Copy the {which}").click()
    assert at.copied() == run("text", which, "--players", 12, "--title", "Book Club", "--host", "Ana").stdout.strip()


def test_the_invitation_is_one_click_from_its_fields(at):
    at.go_to("invite")
    at.fill({"Host": "Ana"})
    expected = pdf_from_command("--players", 12, "--host", "Ana", "--only", "invitation")
    assert pages(at.download("Download PDF")) == pages(expected)
    at.go_to("print")
    expect(at.page.locator(".count")).to_contain_text("6 sheets")

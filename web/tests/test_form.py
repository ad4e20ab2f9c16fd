"""The form does what a host expects of it, and loses nothing."""

import re

import pytest
from driving import pdf_from_command
from helpers import pages, run, text
from playwright.sync_api import expect
from test_keeping import WHOLE, follow, unpacked
from test_translated_page import ENGLISH_WORDS, pick, word


def test_start_again_says_what_it_clears_and_its_undo_never_replaces_a_new_party(at):
    at.fill({"Title": "Last year"})
    follow(at, WHOLE)
    expect(at.field("Title")).to_have_value("Theirs")
    expect(at.button("Start again")).to_have_accessible_description(re.compile("Clears this party, with its names"))
    at.button("Start again").click()
    at.button("Undo").click()
    expect(at.field("Title")).to_have_value("Theirs")
    at.button("Start again").click()
    at.fill({"Title": "New"})
    expect(at.button("Undo")).to_have_count(0)
    at.button("Go back to the party you had").click()
    expect(at.field("Title")).to_have_value("Last year")
    at.button("Forget the earlier parties (1)").click()
    at.button("Undo").click()
    at.button("Go back to the party you had").click()
    expect(at.field("Title")).to_have_value("New")


def test_start_again_keeps_the_language_and_no_news_is_in_another(at):
    at.fill({"Players": "23", "Or minutes": "45"})
    at.button("Play in two circles").click()
    at.download()
    pick(at, "es")
    expect(at.page.locator("main")).not_to_contain_text(ENGLISH_WORDS, use_inner_text=True)
    expect(at.page.locator(".notice")).to_have_count(0)
    at.button(word("es", "start-again")).click()
    expect(at.page.locator(".notice")).to_contain_text(word("es", "cleared"))
    at.page.reload()
    expect(at.button(word("es", "download"))).to_be_visible()


def test_spanish_problems_ask_for_spanish_words_and_a_files_news_is_all_in_its_language(at):
    at.choose("party", "party.toml", b'players = 9\nlanguage = "es"\n[rules]\nblind_last = "all"\nmove_seconds = "x"')
    expect(at.page.locator(".notice")).to_contain_text("Se abrió party.toml")
    expect(at.page.locator("[id='field-rules.blind_last']")).to_have_value("todos")
    expect(at.problems("rules.move_seconds")).to_contain_text("o «ninguno».")
    at.page.locator("[id='field-rules.move_seconds']").fill("ninguno")
    at.page.locator("#field-minutes").fill("1")
    expect(at.problems("minutes")).to_contain_text("deja 1 minuto para")
    expect(at.page.locator(".problem.error")).to_have_count(1)
    pick(at, "en")
    expect(at.problems("minutes")).to_contain_text("gives the game 1 minute.")


def test_a_look_at_the_invitation_leaves_the_ticked_pieces_and_no_button_promises_to_print(at):
    at.fill({"Gift tags": True, "Slips": True})
    tags = at.download()
    at.go_to("invite")
    assert "invited" in text(at.download("Download PDF"))
    expect(at.field("Gift tags")).to_be_checked()
    assert at.download() == tags
    at.button("Show the whole kit").click()
    expect(at.page.locator(".count")).to_contain_text("6 sheets")
    at.button("Undo").click()
    expect(at.field("Slips")).to_be_checked()


def test_the_copied_rules_are_the_one_sheets_when_that_is_the_kit(at):
    at.fill({"The whole game on one sheet": True})
    printed = " ".join(text(at.download()).split())
    at.go_to("invite")
    at.button("Copy the rules").click()
    rules = re.findall(r"(?m)^\d+\. (.*)", at.copied())
    assert len(rules) > 4
    assert [each for each in rules if each not in printed] == []


def test_the_copied_invitation_needs_no_head_count_and_has_its_lines_and_second_language(at):
    note = "Bring:\n- a chair\n\nPark behind."
    at.fill({"Players": "", "A note": note, "A second language": "Français"})
    at.go_to("invite")
    assert at.refusal_to_copy("Copy the rules") == "Say how many will play first."
    at.button("Copy the invitation").click()
    copied = at.copied()
    assert copied == run("text", "invitation", "--note", note, "--also-in", "fr").stdout.strip()
    assert (copied.count(note), "cadeau" in copied) == (2, True)
    saved = at.download("Save party file")
    at.start_again()
    at.choose("party", "party.toml", saved)
    expect(at.field("A note")).to_have_value(note)


def test_a_letter_kits_link_and_file_open_as_letter_in_britain(at, visit):
    kit, saved = at.download(), at.download("Save party file")
    friend = visit(at.link(), locale="en-GB")
    assert friend.download() == kit
    friend.choose("party", "party.toml", saved)
    assert friend.download() == kit


def test_the_hosts_word_for_frozen_is_the_forms_too(at):
    at.fill({"What you call a frozen gift": "Locked"})
    at.fill({"Steals until a gift is locked": "Two steals and it’s locked"})
    expect(at.field("Steals until a gift is locked")).to_contain_text("Three steals and it’s locked")
    words = at.page.locator("#party").text_content()
    assert (
        re.findall(r"(?i)\w* \w*fr[eo]+z\w*", words.replace("What you call a frozen gift", "").replace("Frozen", "", 1))
        == []
    )


@pytest.mark.parametrize("label", ["Players", "Gifts kept wrapped"])
def test_a_number_that_is_clicked_is_typed_over(at, label):
    at.unfold()
    at.field(label).click()
    at.page.keyboard.type("14")
    expect(at.field(label)).to_have_value("14")


def test_a_double_click_counts_once_except_on_a_stepper(at):
    at.button("One more").dblclick()
    at.add_list("Ana\nBen\nCho\nDev")
    at.button("Remove Ben").dblclick()
    assert (at.field("Players").input_value(), at.rows()) == ("14", ["Ana", "Cho", "Dev"])
    at.settle()
    names = []
    at.page.on("download", note := lambda download: names.append(download.suggested_filename))
    at.button("Download PDF").dblclick(delay=250)
    at.button("Save party file").evaluate("""async (button) => {
        button.click();
        await new Promise((done) => setTimeout(done, 150));
        button.click();
    }""")
    # The page answers requests in order, so any second copy would come before this last download.
    at.fill({"Title": "Last"})
    with at.page.expect_download(lambda download: download.suggested_filename == "last.pdf"):
        at.button("Download PDF").click()
    at.page.remove_listener("download", note)
    assert names == ["kit.pdf", "party.toml", "last.pdf"]


def test_a_twist_shows_in_its_rules_control_and_editing_that_replaces_it(at):
    follow(at, "players=30&variants=dice-steal,two-circles")
    expect(at.field("Players")).to_have_value("30")
    at.unfold()
    faces = at.page.locator("[id='field-rules.dice']")
    expect(faces.locator("label:has(:checked)")).to_have_text(["5", "6"])
    faces.get_by_label("4").check()
    at.fill({"Circles": "3"})
    assert "variants" not in unpacked(at.link())["values"]
    assert pages(at.download()) == pages(pdf_from_command("--players", 30, "--rule", "dice=4,5,6", "--circles", 3))
    faces.get_by_label("4").uncheck()
    assert pages(at.download()) == pages(pdf_from_command("--players", 30, "--variant", "dice-steal", "--circles", 3))


@pytest.mark.parametrize(("typed", "code"), [("#0af", "#00aaff"), ("Forest green", "#228b22"), ("rojo", "#ff0000")])
def test_a_colour_is_taken_by_name_and_its_swatch_shows_it(at, typed, code):
    at.fill({"Colour": typed})
    expect(at.page.get_by_label("Pick from a palette")).to_have_value(code)
    expect(at.button("Download PDF")).to_be_enabled()


def test_the_title_date_and_invitation_have_a_heading_of_their_own(at):
    at.go_to("invite")
    section = at.page.locator("section", has=at.page.get_by_role("heading", name="What’s the occasion?"))
    for label in ("Title", "Date", "A note"):
        expect(section.get_by_label(label, exact=True)).to_be_attached()

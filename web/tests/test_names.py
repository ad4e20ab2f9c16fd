"""A guest list as a proposal, and then as the host's own rows."""

import pytest
from driving import PHONE, pdf_from_command
from helpers import CASES, check, pages
from playwright.sync_api import expect
from test_questions import TWO_DAYS
from test_workbook_marks import xlsx

LISTS = CASES / "guest-lists"
BOX = "Names, or a guest list"
EXPORT = b"Name,Email,RSVP\nAna,ana@example.org,yes\nBen,,no\nCho 555-010-4477,,yes\nDev,,maybe\nEli,,yes"


def with_names(*names):
    return pages(pdf_from_command(*(word for name in names for word in ("--name", name))))


@pytest.mark.parametrize(
    "name", ["partiful.csv", "forms-de.csv", "outlook.tsv", "notes.txt", "office.xlsx", "family.ods"]
)
def test_a_guest_list_shows_every_line_and_gives_the_commands_kit(at, name):
    at.fill({"Players": "20"})
    at.choose("guests", name, (LISTS / name).read_bytes())
    options = ("--guests", LISTS / name, "--players", 20)
    expect(at.page.locator(".proposal li")).to_have_count(len(check(*options)["guest_list"]["lines"]))
    at.use_names()
    assert pages(at.download()) == pages(pdf_from_command(*options))


def test_a_form_with_two_questions_goes_nowhere_until_its_names_are_used(at):
    at.drop("form.csv", TWO_DAYS.encode())  # on the heading, with the fold closed
    expect(at.page.locator(".proposal .tally")).to_have_text("0 play · 5 to check · 1 line skipped")
    for button in ("Use these names", "Copy link for a co-host", "Print", "Download PDF", "Save party file"):
        expect(at.page.get_by_role("button", name=button, exact=True)).to_be_disabled()
    at.go_to("invite")
    assert at.refusal_to_copy("Copy the rules").startswith("First check your list of names.")
    at.field("Column of answers").select_option(index=3)
    at.button("Swap who plays and who doesn’t").click()
    expect(at.field("Mina plays")).to_be_checked()
    at.button("Swap who plays and who doesn’t").click()
    expect(at.field("Mina plays")).not_to_be_checked()
    at.use_names()
    assert at.rows() == ["Ivo", "(Mina)", "Otto", "(Lou)", "Kit"]
    assert pages(at.download()) == with_names("Ivo", "Otto", "Kit")


def test_cancel_leaves_the_party_and_nothing_carries_over_to_the_next_list(at):
    before = at.download()
    at.choose("guests", "rsvp.csv", EXPORT)
    at.fill({"Column of answers": "Everyone on the list plays"})
    at.button("Cancel").click()
    assert at.download() == before
    at.fill({BOX: "Name,RSVP\nAl,yes\nBo,no\nCy,yes"})
    at.fill({"Column of answers": "Everyone on the list plays"})
    at.add_list(EXPORT.decode())
    assert at.rows() == ["Ana", "(Ben)", "Cho", "(Dev)", "Eli"]


def test_corrections_outlast_namesakes_in_the_proposal_and_in_the_list(at):
    at.fill({BOX: "Sam\nAna\nBen"})
    at.field("Sam plays").uncheck()
    at.field("Name on line 2").click()
    at.page.keyboard.type(" Ruiz", delay=40)
    at.fill({BOX: "Ana\nSam\nAna\nBen"})
    at.add_list("Ana\nSam\nAna\nBen\nSam")
    assert at.rows() == ["Ana", "(Sam)", "Ana Ruiz", "Ben", "Sam"]
    at.field("Add a name").click()
    at.page.keyboard.type("Sam\nAna Ruiz\n", delay=30)
    expect(at.field("Add a name")).to_be_focused()
    assert at.rows() == ["Ana", "(Sam)", "Ana Ruiz", "Ben", "Sam", "Sam", "Ana Ruiz"]
    expect(at.field("Players")).to_have_value("6")


def test_a_row_is_split_renamed_and_removed_and_its_warning_goes(at):
    at.add_list("Ana\nBen\nCho")
    at.field("Name 1").fill("Ana & Dev")
    expect(at.problems("names")).to_contain_text("may be more than one person")
    at.button("Split into Ana · Dev").click()
    expect(at.problems("names")).to_be_empty()
    at.field("Name 3").fill("Ben, Eli")
    at.button("Split into Ben · Eli").click()
    at.button("Remove Ana").click()
    at.button("Undo").click()
    at.button("Remove Cho").click()
    assert at.rows() == ["Ana", "Dev", "Ben", "Eli"]
    at.field("Name 1").fill("Anna")
    expect(at.button("Undo")).to_have_count(0)  # which would now undo that too
    households = ("--household", "Anna, Dev", "--household", "Ben", "--household", "Eli")
    assert pages(at.download()) == pages(pdf_from_command(*households))


def test_a_second_list_asks_what_to_do_and_its_new_no_is_shown(at):
    at.add_list("Ana\nBen\nZed")
    at.field("Ben plays").uncheck()
    at.field("Ben plays").check()
    at.choose("guests", "rsvp.csv", EXPORT)
    expect(at.button("Use these names")).to_be_disabled()
    at.page.get_by_role("radio", name="Add the new names to my list").check()
    expect(at.page.locator(".proposal li").nth(1)).to_contain_text('Left out: "no" · already on your list')
    at.use_names()
    assert at.rows() == ["Ana", "(Ben)", "Zed", "Cho", "(Dev)", "Eli"]
    at.add_list("Xu\nYan\nWim", "Replace my list")
    assert at.rows() == ["Xu", "Yan", "Wim"]


def test_a_saved_party_takes_its_export_again_without_doubling(at):
    at.add_list(EXPORT)
    saved = at.download("Save party file")
    at.start_again()
    at.drop("party.toml", saved)
    expect(at.field("Players")).to_have_value("3")
    at.add_list(EXPORT, "Add the new names to my list")
    assert pages(at.download()) == with_names("Ana", "Cho", "Eli")


def test_a_workbooks_hidden_and_struck_rows(at):
    at.choose("guests", "list.xlsx", xlsx(hidden=[3], struck=["B5"]))
    at.button("Leave the hidden rows out").click()
    at.use_names()
    assert at.rows() == ["Ana", "(Ben)", "(Cho)", "(Dev)"]


def test_the_device_never_has_a_contact_or_a_confirmed_list(at):
    def is_private():
        return not any(each in str(at.stored()) for each in ("@", "4477"))

    at.choose("guests", "rsvp.csv", EXPORT)
    assert is_private()
    at.button("Cancel").click()
    at.fill({BOX: EXPORT.decode()})
    assert is_private()
    assert "maybe" in str(at.stored())  # since a reload must not lose what was typed
    at.use_names()
    at.field("Add a name").fill("Fay (555) 010-4477, fay@example.org")
    expect(at.page.locator(".rows")).to_contain_text('Printed as "Fay"')
    assert is_private()
    assert ("maybe" in str(at.stored()), list(at.stored())) == (False, ["printkit:/some/folder/:party-2"])


def test_a_reload_keeps_a_proposal_as_it_was_read(visit):
    at = visit()
    at.fill({BOX: "Ana <ana@example.org>, ben@example.org, Cho <cho@example.org>, Ana <ANA@example.org>, 555-010-4477"})
    expect(at.page.locator(".tally")).to_have_text("4 play · 1 line skipped")
    at.page.reload()
    expect(at.page.locator(".tally")).to_have_text("4 play · 1 line skipped")
    at.choose("guests", "rsvp.csv", EXPORT)
    at.field("Ben plays").check()
    at.page.reload()
    expect(at.problems("guests")).to_contain_text('This party uses the file "rsvp.csv"')
    expect(at.button("Download PDF")).to_be_disabled()
    at.add_list(EXPORT)
    assert at.rows() == ["Ana", "Ben", "Cho", "(Dev)", "Eli"]


def test_long_names_wrap_on_a_phone(at):
    at.page.set_viewport_size(PHONE)
    at.fill({BOX: "".join(f"María de los Ángeles Fernández de Córdoba {end}\n" for end in ("Ruiz", "Soto"))})
    is_whole = "(boxes) => boxes.map((box) => box.scrollHeight <= box.clientHeight && box.clientHeight > 50)"
    assert at.page.locator(".proposal li textarea").evaluate_all(is_whole) == [True, True]
    at.use_names()
    assert at.page.locator(".rows li:not(.blank) textarea").evaluate_all(is_whole) == [True, True]


def test_a_long_list_is_shown_a_part_at_a_time_and_can_be_searched(at):
    rows = (
        f"Guest{'abcdefghij'[row % 10]} Zoë{chr(97 + row // 10 % 26)},{'yes' if row < 30 else 'no'},{row}@example.org"
        for row in range(3000)
    )
    at.choose("guests", "long.csv", "\n".join(["Name,RSVP,Email", *rows, "Émile Last,no"]).encode())
    expect(at.page.locator(".tally")).to_have_text("30 play · 2,971 left out · 1 line skipped")
    expect(at.page.locator(".proposal li")).to_have_count(60)
    at.use_names()
    at.field("Find on the list").fill("emile")
    at.field("Émile Last plays").check()
    expect(at.field("Players")).to_have_value("31")

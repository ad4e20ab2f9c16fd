"""Households and the host's corrections, as far as only a browser can show them."""

from driving import DESKTOP, PHONE, pdf_from_command
from helpers import pages
from playwright.sync_api import expect
from test_access import TOO_WIDE, violations
from test_keeping import STORED, follow, unpacked, with_stored
from test_names import BOX

EXPORT = b"Name,Email,RSVP\ndev patle,d@example.org,yes\nJo,,yes\nFay Gus,,yes\nRex,,yes\nAna,,yes"


def households(at):
    names = "(rows) => rows.map((row) => [...row.querySelectorAll('bdi')].map((name) => name.textContent))"
    return at.page.locator(".households li").evaluate_all(names)


def test_corrections_outlast_a_reload_a_party_file_and_a_newer_export(visit):
    at = visit()
    at.add_list(EXPORT)
    at.field("Name 1").fill("Dev Patel")
    at.field("Jo plays").uncheck()
    at.field("Name 3").fill("Fay & Gus")
    at.button("Split into Fay · Gus").click()
    at.button("Remove Rex").click()
    at.field("Add a name").fill("eli@example.org")
    expect(at.field("Players")).to_have_value("5")
    at.page.reload()
    expect(at.problems("names")).to_contain_text("1 player came with no name")
    saved = at.download("Save party file")
    assert "example.org" not in str(at.stored())
    at.start_again()
    at.choose("party", "party.toml", saved)
    at.add_list(EXPORT.replace(b"Gus,,yes", b"Gus,,no") + b"\nCho,,yes", "Add the new names to my list")
    assert at.rows() == ["Dev Patel", "(Jo)", "(Fay)", "(Gus)", "Ana", "", "Cho"]
    expect(at.field("Players")).to_have_value("4")


def test_pasting_an_updated_message_keeps_the_mends_and_can_be_undone(at):
    first = "Al\ndev patle\nJo\nBo"
    at.fill({BOX: first})
    at.field("Name on line 2").fill("Dev Patel")
    at.field("Jo plays").uncheck()
    at.fill({BOX: "Cy - yes\nJo - yes\ndev patle - yes"})
    expect(at.page.locator(".decision")).to_contain_text("2 play: Cy, Dev Patel")
    at.button("Undo").click()
    expect(at.field(BOX)).to_have_value(first)
    at.fill({BOX: ""})
    at.add_list("Jo\nDi\ndev patle")
    assert at.rows() == ["(Jo)", "Di", "Dev Patel"]


def test_households_come_from_a_link_and_are_changed_by_picking_people(at):
    follow(at, "#household=Ana,+Ben&household=Cho&household=Dev")
    at.unfold()
    at.field("Name 2").fill("Benny")
    at.fill({"Person": "Cho", "Lives with": "Ana"})
    at.button("Put them in one household").click()
    at.page.set_viewport_size(PHONE)
    assert (at.page.evaluate(TOO_WIDE), violations(at.page)) == ([], [])
    at.button("Take Ana out of this household").click()
    assert households(at) == [["Benny", "Cho"]]
    at.page.set_viewport_size(DESKTOP)
    assert "households" not in unpacked(at.link())["values"]
    assert unpacked(at.link("names"))["values"]["households"] == ["Benny, Cho"]
    options = ("--household", "Ana", "--household", "Benny, Cho", "--household", "Dev")
    assert pages(at.download()) == pages(pdf_from_command(*options))


def test_the_button_that_confirms_a_list_is_under_its_count_and_names(at):
    at.page.set_viewport_size(PHONE)
    at.choose("guests", "rsvp.csv", EXPORT + b"\nBen,,ooh")
    expect(at.page.locator(".tally")).to_be_in_viewport()
    expect(at.button("Use these names")).not_to_be_in_viewport()
    at.button("Use these names").scroll_into_view_if_needed()
    expect(at.page.get_by_text("5 play: dev patle, Jo, Fay Gus, …")).to_be_in_viewport(ratio=1)


def test_stored_households_and_corrections_open_whole(visit, host):
    at = with_stored(visit, host, "device-2-people.json", "printkit:/some/folder/", "party-2")
    at.add_list(EXPORT, "Add the new names to my list")
    assert (at.rows(), households(at)) == (
        ["Dev Patel", "(Jo)", "Fay", "Gus", "Sam King", "", "Zed", "Ana"],
        [["Fay", "Gus"]],
    )
    follow(at, (STORED / "link-1-people.txt").read_text().strip())
    expect(at.field("Players")).to_have_value("6")
    assert households(at) == [["Fay", "Gus"]]


def test_namesakes_are_told_apart_after_a_reload_during_the_proposal(visit):
    at = visit()
    at.fill({BOX: "Name,Email,RSVP\nSam,one@example.org,yes\nSam,two@example.org,yes\nAl,,yes\nBo,,yes"})
    at.page.wait_for_function(r"/⟦email 2 email\.[a-z.]+⟧/.test(JSON.stringify(localStorage))")
    at.page.reload()
    at.button("Use these names").click()
    at.field("Name 1").fill("Sam One")
    at.add_list(
        "Name,Email,RSVP\nSam,two@example.org,yes\nSam,one@example.org,no\nAl,,yes", "Add the new names to my list"
    )
    assert at.rows() == ["(Sam One)", "Sam", "Al", "Bo"]
    assert "example.org" not in str(at.stored())

"""Drawing names on the page: the rules, the draw's life on the device, and the three ways to tell people."""

import base64
import json
import tomllib
import zlib
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

import pytest
from driving import DESKTOP, PHONE
from helpers import pages, run, text
from playwright.sync_api import expect
from test_access import TOO_WIDE, UNBROKEN, violations
from test_keeping import with_stored
from test_site_codes import codes

import printkit
from web.chromium import PUBLIC_HOST

NAMES = ["Ana", "Ben", "Cho", "Dev", "Eli", "Fay"]
# These two are what stored/device-2-draw.json holds.
STORED_PAIRS = {"Ana": "Eli", "Ben": "Cho", "Cho": "Ana", "Dev": "Zoë", "Eli": "Dev", "Zoë": "Ben"}
STORED_SETTINGS = {
    "title": "Book club",
    "budget": "$20",
    "households": ["Ana, Ben"],
    "never": ["Ana: Cho"],
    "must": ["Dev: Zoë"],
    "wishes": ["Ben: socks, size 38", "Zoë: marmalade"],
}
# It waits until the device has a picture of any sheet, and returns what its pictures are of.
KEPT_PICTURES = """async () => {
    for (const deadline = performance.now() + 60_000; performance.now() < deadline; ) {
        const name = (await caches.keys()).find((name) => name.endsWith("last-sheets"));
        const kept = name ? await (await caches.open(name)).keys() : [];
        if (kept.length) return kept.map(({ url }) => url.split("/").pop());
        await new Promise(requestAnimationFrame);
    }
}"""


@pytest.fixture
def santa(at):
    """The shared page, with six people who are about to draw names. Any draw is cleared after the test."""
    at.page.evaluate("(link) => (location.hash = link)", urlencode({"preset": "secret-santa", "names": NAMES}, True))
    wait_for_state(at, "No names have been drawn yet")
    at.unfold()
    yield at
    at.page.keyboard.press("Escape")
    at.go_to("print")
    at.page.set_viewport_size(DESKTOP)
    at.button("Start again").click()
    if at.button("Clear it all").count():
        at.button("Clear it all").click()


def wait_for_state(at, heading):
    expect(at.page.locator(".draw-state h3")).to_have_text(heading)
    at.settle()


def draw(at, button="Draw the names"):
    """Tap a button that makes or updates the draw, save the draw as the page then asks, and return its file."""
    at.button(button).click()
    expect(at.page.get_by_text("Save the draw now")).to_be_visible()
    at.settle()
    file = at.download("Save the draw")
    expect(at.page.get_by_text("Save the draw now")).to_be_hidden()
    return file


def pick(at, ids, names, button):
    """Pick two people from the menus with these ids, and tap the button under them."""
    at.unfold()
    for id, name in zip(ids, names, strict=True):
        at.page.locator(f"#{id}").select_option(label=name)
    at.button(button).click()
    at.settle()


def open_draw(at, file):
    upload = {"name": "saved.draw", "mimeType": "application/octet-stream", "buffer": file}
    at.page.locator(".other-draws input[type=file]").set_input_files(upload)


def assert_suits_a_phone(at):
    at.page.set_viewport_size(PHONE)
    assert (at.page.evaluate(TOO_WIDE), violations(at.page)) == ([], [])


def test_a_host_with_no_names_yet_is_led_to_them_with_no_error_and_no_other_games_sheets(at):
    alarming = at.page.locator(".problem.error, .banner.bad, .stamp, .sheets :is(canvas, img), .peek :is(canvas, img)")
    at.wait_for_preview()
    at.fill({"Draw names": True})
    wait_for_state(at, "No names have been drawn yet")
    expect(alarming).to_have_count(0)
    assert_suits_a_phone(at)
    for place in (".draw-state", ".banner", ".dock"):
        at.page.locator(place).get_by_role("button", name="Add the names").click()
        expect(at.field("Names, or a guest list")).to_be_focused()
    at.page.set_viewport_size(DESKTOP)
    at.fill({"Names, or a guest list": "\n".join(NAMES)})
    expect(alarming).to_have_count(0)
    at.use_names()
    at.wait_for_preview()


def test_picked_rules_are_kept_and_the_kit_is_the_commands(santa):
    pick(santa, ["household-person", "household-with"], ["Ana", "Ben"], "Put them in one household")
    for other in ("Cho", "Dev", "Eli"):
        pick(santa, ["never-giver", "never-recipient"], ["Ana", other], "Avoid this pair")
    pick(santa, ["must-giver", "must-recipient"], ["Ben", "Ana"], "Set this pair")
    santa.fill({"What Fay would like": "marmalade"})
    file = draw(santa)
    assert printkit.reveal_draw(file).items() >= {("Ana", "Fay"), ("Ben", "Ana")}

    Path("party.toml").write_bytes(santa.download("Save party file"))
    Path("party.draw").write_bytes(file)
    assert run("make", "party.toml", "--draw", "party.draw").exit_code == 0
    sheets = pages(santa.download())
    slips = [sheet for sheet in sheets if "marmalade" in sheet]
    assert slips
    assert slips == [sheet for sheet in pages(Path("kit.pdf").read_bytes()) if "marmalade" in sheet]
    assert_suits_a_phone(santa)

    santa.page.set_viewport_size(DESKTOP)
    for link in (santa.link("names"), santa.page.url):
        packed = base64.urlsafe_b64decode(link.split("=")[1] + "==")
        assert json.loads(zlib.decompress(packed))["values"].keys() == {
            "preset",
            "language",
            "paper",
            "names",
            "households",
        }


def test_editing_never_redraws_and_an_update_changes_one_slip(santa):
    file = draw(santa)
    santa.fill({"Title": "Book club", "What Ana would like": "tea", "Dice": True})
    santa.fill({"Draw names": True})
    wait_for_state(santa, "The names are drawn")
    assert printkit.reveal_draw(santa.download("Save the draw")) == printkit.reveal_draw(file)

    santa.page.get_by_role("checkbox", name="Fay plays").uncheck()
    wait_for_state(santa, "The draw is out of date")
    expect(santa.button("Download PDF")).to_be_disabled()
    expect(santa.button("Show the links")).to_have_count(0)
    updated = printkit.reveal_draw(draw(santa, "Update the draw"))
    assert len(updated.items() - printkit.reveal_draw(file).items()) == 1
    expect(santa.page.locator(".draw-state")).to_contain_text("1 slip has changed")
    santa.fill({"Only the slips that changed": True})
    assert sum(sheet.count("Update 1") for sheet in pages(santa.download())) == 1


def test_drawing_afresh_and_starting_again_ask_first(santa):
    file = draw(santa)
    for button in ("Draw again", "Start again"):
        santa.button(button).click()
        santa.button("Keep this draw").click()
    santa.button("Draw again").click()
    next_years = draw(santa, "Draw for a new year")
    assert not printkit.reveal_draw(next_years).items() & printkit.reveal_draw(file).items()
    santa.button("Start again").click()
    expect(santa.page.get_by_role("dialog")).to_contain_text("You have asked to save it")
    santa.button("Clear it all").click()
    santa.page.wait_for_function("() => !JSON.stringify({ ...localStorage }).includes('earlierDraws')")
    santa.button("Undo").click()
    wait_for_state(santa, "The names are drawn")
    assert santa.download("Save the draw") == next_years


def test_a_saved_draw_opens_as_this_years_or_as_one_to_avoid(santa):
    last_years = printkit.draw_names(printkit.plan(preset="secret-santa", names=NAMES))
    open_draw(santa, last_years[:-30])
    expect(santa.page.locator(".other-draws")).to_contain_text("is damaged")
    open_draw(santa, last_years)
    santa.button("An earlier year").click()
    wait_for_state(santa, "No names have been drawn yet")
    assert not printkit.reveal_draw(draw(santa)).items() & printkit.reveal_draw(last_years).items()

    santa.drop("saved.draw", last_years)
    expect(santa.page.get_by_role("dialog")).to_contain_text("replaces the draw that you have here")
    santa.button("This year").click()
    wait_for_state(santa, "The names are drawn")
    assert santa.download("Save the draw") == last_years


def test_the_ways_that_keep_the_secret_come_first_unless_the_host_only_organizes(santa):
    draw(santa)
    ways, warning = santa.page.locator(".way h4"), santa.page.get_by_text("Whoever prints and folds")
    santa.page.get_by_label("Yes, keep it secret from me").check()
    expect(ways).to_have_text(["Send each a private link", "Pass the phone round", "Hand out paper slips"])
    expect(warning).to_be_visible()
    # The slips can't be sealed here, since no guest could open a code that leads to localhost.
    for button in ("Print the kit", "Show the slips"):
        santa.button(button).click()
        santa.page.get_by_role("dialog").get_by_role("button", name="Keep the secret").click()
    expect(santa.page.locator(".sheets .covered").first).to_be_attached()
    santa.button("Download PDF").click()
    assert santa.download("Go on anyway").startswith(b"%PDF")
    expect(santa.page.locator(".notice")).to_contain_text("don’t draw again")
    santa.page.get_by_label("No, I’m only organizing").check()
    expect(ways.first).to_have_text("Hand out paper slips")
    expect(warning).to_be_hidden()


def test_a_private_link_shows_one_recipient_after_a_tap(santa):
    recipient = printkit.reveal_draw(draw(santa))["Cho"]
    santa.button("Show the links").click()
    santa.button("Copy the link for Cho").click()
    link = santa.copied()
    expect(santa.page.locator(".private-link", has_text="Cho")).to_contain_text("Done")
    with santa.page.context.new_page() as guest:
        guest.goto(link)
        expect(guest.locator(".giver")).to_have_text("Cho")
        assert recipient not in guest.locator("body").inner_text()
        guest.locator(".card").click()
        expect(guest.locator(".recipient")).to_have_text(recipient)


def test_passing_the_phone_round_shows_each_person_only_their_own(santa):
    santa.fill({f"What {name} would like": f"{name}’s {UNBROKEN}" for name in NAMES[:2]})
    giver = next(giver for giver, other in printkit.reveal_draw(draw(santa)).items() if other == "Ana")
    santa.go_to("play")
    santa.button("Start passing it round").click()
    dialog = santa.page.get_by_role("dialog")
    assert_suits_a_phone(santa)
    dialog.get_by_role("button", name=giver).click()
    expect(dialog).not_to_contain_text("Ana")
    santa.button("Yes, show me").click()
    expect(dialog.locator(".own-slip p")).to_have_text(["Ana", f"Wishes: Ana’s {UNBROKEN}"])
    assert dialog.evaluate("(dialog) => dialog.scrollWidth <= dialog.clientWidth")
    santa.button("Hide it, and pass the phone on").click()
    expect(dialog.locator(".own-slip")).to_have_count(0)
    expect(dialog.get_by_role("button", name=giver)).to_contain_text("Has looked")


def test_a_stored_draw_opens_whole_and_a_public_page_seals_its_slips_for_a_host_who_is_in_it(visit, host):
    public_host = SimpleNamespace(address=host.address.replace(urlsplit(host.address).hostname, PUBLIC_HOST))
    at = with_stored(visit, public_host, "device-2-draw.json", "printkit:/some/folder/", "party-2")
    wait_for_state(at, "The names are drawn")
    expect(at.page.get_by_text("Save the draw now")).to_be_hidden()
    expect(at.page.get_by_label("No, I’m only organizing")).to_be_checked()
    expect(at.page.locator(".other-draws li")).to_have_count(1)  # the earlier year
    assert printkit.reveal_draw(at.download("Save the draw")) == STORED_PAIRS
    assert tomllib.loads(at.download("Save party file").decode()).items() >= STORED_SETTINGS.items()
    assert "marmalade" in text(at.download())
    expect(at.button("Hide the links")).to_be_visible()  # The list is open, since one has been sent.
    at.button("Start passing it round").click()
    expect(at.page.get_by_role("dialog").get_by_role("button", name="Has looked")).to_contain_text("Eli")
    at.page.keyboard.press("Escape")

    at.page.get_by_label("Yes, keep it secret from me").check()
    at.settle()
    expect(at.page.locator("#field-sealed")).to_be_checked()
    expect(at.page.get_by_text("Whoever prints and folds")).to_be_hidden()
    sealed = at.download()  # It shows no pair, so the page doesn't ask first.
    assert "marmalade" not in text(sealed)
    links = [link for link in codes(sealed) if link.startswith(f"{public_host.address}guest/#")]
    assert len(set(links)) == len(STORED_PAIRS)
    at.page.goto(links[0])
    at.page.locator(".card").click()
    expect(at.page.locator(".recipient")).to_have_text(STORED_PAIRS[at.page.locator(".giver").text_content()])


def test_each_game_is_fetched_only_when_chosen_and_the_device_keeps_a_draw_but_no_picture_of_it(visit, own_host):
    """The story and the deck are here too, since they need the same slow start with nothing cached."""

    def fetched(prefix="game-"):
        return [Path(path).stem for path in own_host.asked if f"/{prefix}" in path]

    def assert_slips_are_covered():
        expect(at.page.locator(".sheets .covered").first).to_be_visible()
        expect(at.page.locator("canvas")).to_have_count(0)

    at = visit(own_host.address)
    at.page.clock.install()
    at.fill({"A story": True})
    at.add_list("\n".join(NAMES))
    at.wait_until_offline_ready()
    assert fetched() == []
    at.fill({"The Christmas story": True})
    assert fetched() == ["game-story"]
    at.fill({"Gets a room talking": True})
    assert (fetched(), fetched("part-draw")) == (["game-story", "game-cards"], [])

    own_host.before = lambda path: False
    at.fill({"Draw names": True})
    failure = at.page.locator("#party .problem", has_text="You need to be online")
    expect(at.page.get_by_role("alert")).to_contain_text("You need to be online")
    failure.wait_for()
    own_host.before = lambda path: True
    failure.get_by_role("button", name="Try again").click()
    wait_for_state(at, "No names have been drawn yet")
    at.fill({"What Ana would like": "ISBN 978-0-14-032872-1"})
    file = draw(at)
    assert set(fetched()) == {"game-story", "game-cards", "game-draw"}
    assert fetched("part-draw")

    at.page.get_by_role("checkbox", name="Slips", exact=True).check()
    assert_slips_are_covered()
    at.button("Show the slips").click()
    at.wait_for_preview()
    at.page.clock.run_for(1000)  # A picture is taken after a pause.
    at.go_to("invite")
    assert at.page.evaluate(KEPT_PICTURES) == ["invitation"]
    at.go_to("print")
    assert_slips_are_covered()

    kit = at.download()
    own_host.before = lambda path: False
    at.page.reload()
    wait_for_state(at, "The names are drawn")
    assert_slips_are_covered()
    assert (at.download("Save the draw"), pages(at.download())) == (file, pages(kit))

"""Links, party files, and what the device keeps."""

import base64
import json
import tomllib
import zlib
from pathlib import Path

import pytest
from driving import pdf_from_command
from helpers import ROOT, image_file, pages
from PIL import Image
from playwright.sync_api import expect

STORED = Path(__file__).parent / "stored"
LOGO = image_file(Image.new("RGB", (200, 120), "navy"))
LIST = b"Name,Email,RSVP\nAna,ana@example.org,yes\nBen,ben@example.org,no\nCho +1,,yes\nDev,,no"
PARTY = {
    **{"Title": 'Zoë’s "100%" #1 party & more', "Gift budget": "$20-30", "Game starts": "7pm", "Or minutes": "45"},
    **{"Strict": True, "Confetti": True, "Steals until a gift is frozen": "Two steals and it’s frozen"},
    **{"Rules of your own": "Sing \\ dance.\nClap.", "Paper": "A4", "Spares": "1"},
}


def packed(contents, format=1):
    data = contents if isinstance(contents, bytes) else json.dumps(contents).encode()
    return f"#party{format}={base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}"


def unpacked(link):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(link.partition("=")[2] + "==")))


def follow(at, hash):
    """Put this hash in the address, and wait until the page has heard of it."""
    at.page.evaluate(
        """(hash) => new Promise((heard) => {
            addEventListener("hashchange", () => heard(), { once: true });
            location.hash = hash;
        })""",
        hash,
    )


def with_everything(at):
    at.fill(PARTY)
    at.add_list(LIST)
    at.choose("logo", "logo.png", LOGO)
    at.field("Dev plays").check()
    return at.download()


def test_a_link_comes_back_whole_and_has_names_or_logo_only_if_asked(at, visit):
    kit = with_everything(at)
    plain = unpacked(at.link())
    assert (plain["values"]["players"], plain["files"], "Ana" in str(plain)) == ("4", {}, False)
    link = at.link("names", "logo")
    assert unpacked(link)["values"]["names"] == ["Ana", "Cho +1", "Dev"]
    assert "@" not in str(unpacked(link))
    friend = visit(f"{link}).")
    assert friend.download() == kit
    with friend.updating_the_address():
        friend.fill({"Title": "Mine"})
    friend.page.reload()
    expect(friend.field("Title")).to_have_value("Mine")


def test_a_party_file_comes_back_whole_and_the_command_reads_it(at):
    kit = with_everything(at)
    saved = at.download("Save party file")
    expect(at.page.locator(".notice")).to_contain_text("The logo isn’t saved")
    assert tomllib.loads(saved.decode())["names"] == ["Ana", "Cho +1", "Dev"]
    Path("party.toml").write_bytes(saved)
    Path("logo.png").write_bytes(LOGO)
    assert pages(pdf_from_command("party.toml", "--logo", "logo.png")) == pages(kit)
    at.start_again()
    at.choose("party", "party.toml", saved)
    at.choose("logo", "logo.png", LOGO)
    assert at.download() == kit


def test_a_party_file_asks_for_the_files_that_it_names(at):
    at.choose("party", "party.toml", b'guests = "rsvp.csv"\nanswer_column = "none"\n[print]\nlogo = "art/logo.png"')
    expect(at.problems("guests")).to_contain_text('This party uses the file "rsvp.csv"')
    expect(at.problems("logo")).to_contain_text("art/logo.png")
    at.add_list(LIST)
    at.button("Go without the logo").click()
    Path("rsvp.csv").write_bytes(LIST)
    assert pages(at.download()) == pages(pdf_from_command("--guests", "rsvp.csv", "--answer-column", "none"))


def test_opening_a_party_keeps_the_one_that_was_there(at):
    at.fill({"Title": "Mine"})
    at.choose("party", "strict.toml", (ROOT / "samples" / "strict.toml").read_bytes())
    assert pages(at.download()) == pages(pdf_from_command(ROOT / "samples" / "strict.toml"))
    follow(at, WHOLE)
    expect(at.field("Title")).to_have_value("Theirs")
    for _ in range(2):
        at.page.locator(".keeping").get_by_role("button", name="Go back to the party you had").click()
    expect(at.field("Title")).to_have_value("Mine")


def test_two_tabs_keep_in_step(visit, host):
    at = visit()
    other = at.page.context.new_page()
    other.goto(f"{host.address}#invite")
    other.get_by_label("Gift budget").fill("$20")
    other.get_by_role("link", name="Print", exact=True).click()
    other.locator(".guests input[type=file]").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": LIST})
    expect(other.locator(".proposal li")).to_have_count(5)
    expect(at.button("Download PDF")).to_be_disabled()
    at.fill({"Place": "Ours"})  # which leaves the other tab its proposal
    other.get_by_role("button", name="Use these names").click()
    expect(at.field("Players")).to_have_value("3")
    other.get_by_role("link", name="Invite", exact=True).click()
    at.fill({"Title": "Ours"})
    expect(other.get_by_label("Title", exact=True)).to_have_value("Ours")
    expect(other.get_by_label("Gift budget")).to_have_value("$20")


def test_a_reload_brings_the_party_back_and_start_again_clears_the_device(visit):
    at = visit()
    kit = with_everything(at)
    at.page.reload()
    assert at.download() == kit
    assert len(at.stored()) == 2
    at.start_again()
    at.page.reload()
    expect(at.field("Players")).to_have_value("12")
    assert at.stored() == {}


def test_a_device_that_keeps_nothing_says_so_and_still_prints(visit, host):
    at = visit(None)
    at.page.add_init_script(
        "for (const name of ['localStorage', 'indexedDB'])"
        "Object.defineProperty(window, name, { get() { throw new DOMException('no', 'SecurityError'); } })"
    )
    at.page.goto(host.address)
    at.fill({"Players": "7"})
    expect(at.page.get_by_text("This browser can’t save your party")).to_be_visible()
    assert pages(at.download()) == pages(pdf_from_command("--players", 7))


WHOLE = packed({"values": {"title": "Theirs", "players": "30"}, "files": {}})
BAD_LINKS = {
    **{f"cut to {length}": (WHOLE[:length], "damaged or incomplete") for length in (4, 7, 8, 40, -1, -3)},
    "changed": (WHOLE[:30] + WHOLE[30:].swapcase(), "damaged"),
    "no JSON": (packed(b"<b>"), "damaged"),
    "no table": (packed([]), "damaged"),
    "of the wrong kind": (packed({"values": {"variants": "x", "title": 4}, "files": {}}), "damaged"),
    "with no file": (packed({"values": {}, "files": {"logo": None}}), "damaged"),
    "huge": (packed(b" " * 300_000_000), "damaged"),
    "a later format": (packed({}, format=2), "newer version of printkit"),
    "a later setting": (packed({"values": {"__proto__": "x"}, "files": {}}), "newer version of printkit"),
}


@pytest.mark.parametrize("name", BAD_LINKS)
def test_a_bad_link_says_so_and_leaves_the_party(at, name):
    hash, words = BAD_LINKS[name]
    at.fill({"Title": "Mine"})
    follow(at, hash)
    expect(at.page.locator(".notice")).to_contain_text(words)
    expect(at.field("Title")).to_have_value("Mine")


def test_the_first_format_of_link_opens_whole(at):
    follow(at, (STORED / "link-1.txt").read_text().strip())
    expect(at.page.locator(".notice")).to_contain_text("Opened the party")
    assert_is_the_stored_party(at.download())


def test_the_first_format_on_the_device_opens_whole(visit, host):
    at = with_stored(visit, host, "device-1.json", "printkit", "party-1")
    expect(at.page.locator(".tally")).to_contain_text("4 play")
    at.page.reload()  # before it is confirmed
    expect(at.field("Anna +1 plays")).to_be_checked()
    expect(at.field("Ben plays")).not_to_be_checked()
    at.use_names()
    assert_is_the_stored_party(at.download())
    assert sorted(at.stored()) == ["printkit:/some/folder/", "printkit:/some/folder/:party-2"]
    assert "RSVP" not in str(at.stored())
    at.button("Go back to the party you had").click()
    expect(at.field("Title")).to_have_value("Last year")
    at.go_to("print")
    at.use_names()
    assert at.rows() == ["Ana", "Ben", "Cho"]


def test_the_second_format_on_the_device_opens_whole(visit, host):
    at = with_stored(visit, host, "device-2.json", "printkit:/some/folder/", "party-2")
    assert_is_the_stored_party(at.download())
    assert at.rows() == ["Anna +1", "(Ben)", "Cho", "Dev"]
    at.button("Go back to the party you had").click()
    at.use_names()
    assert at.rows() == ["Ana", "(Ben)", "Cho"]


def with_stored(visit, host, example, database, store):
    stored = json.loads((STORED / example).read_text(encoding="utf-8")) | {"database": database, "name": store}
    at = visit(f"{host.address}service-worker.js")
    at.page.evaluate(
        """({ localStorage: kept, files, database, name }) => new Promise((done) => {
            for (const [key, value] of Object.entries(kept)) localStorage.setItem(key, JSON.stringify(value));
            const opening = indexedDB.open(database);
            const bytes = Object.entries(files).map(([id, data]) => [id, Uint8Array.fromBase64(data).buffer]);
            const store = () => opening.result.createObjectStore(name);
            opening.onupgradeneeded = () => store().put(Object.fromEntries(bytes), "files");
            opening.onsuccess = done;
        })""",
        stored,
    )
    at.page.goto(host.address)
    return at


def assert_is_the_stored_party(pdf):
    assert pages(pdf) == pages(pdf_from_command(STORED / "party.toml"))
    assert b"/Subtype /Image" in pdf

"""Pictures of gifts, and the ways to share a game's results."""

import base64
import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect
from test_access import violations

RED, BLUE = (220, 20, 20), (20, 20, 220)
ORIENTATION, MAKE, TURNED_RIGHT = 0x0112, 0x010F, 6
GIVE_FILE = """(target, [how, data]) => {
    const files = new DataTransfer();
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt());
    files.items.add(new File([bytes], "a.jpg", { type: "image/jpeg" }));
    const options = { bubbles: true, cancelable: true, clipboardData: files, dataTransfer: files };
    target.dispatchEvent(how === "paste" ? new ClipboardEvent(how, options) : new DragEvent(how, options));
}"""
COLOUR = """async (image) => {
    await image.decode();
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context.drawImage(image, 0, 0, 1, 1);
    const [red, , blue] = context.getImageData(0, 0, 1, 1).data;
    return red > blue ? "red" : "blue";
}"""
FAKE_CAMERA = """() => {
    navigator.mediaDevices.getUserMedia = async () => {
        delete navigator.mediaDevices.getUserMedia;
        const context = document.createElement("canvas").getContext("2d");
        window.film = context.canvas.captureStream();
        context.fillStyle = "blue";
        context.fillRect(0, 0, 300, 150);
        return film;
    };
}"""
FULL_FOR_ONE_WRITE = """() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
        IDBObjectStore.prototype.put = put;
        throw new DOMException("", "QuotaExceededError");
    };
}"""
# Stores one picture as the first version of the format has it.
STORE_FORMAT_1 = """async (bytes) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const name = `printkit:${location.pathname}:pictures-1`, jpeg = new Uint8Array(bytes).buffer;
    const store = (await done(indexedDB.open(name))).transaction("pictures", "readwrite").objectStore("pictures");
    await done(store.put({ addedAt: 1829000000000, small: jpeg, large: jpeg }, "1"));
    new BroadcastChannel(name).postMessage(null);
}"""


def photo(colour, size=(60, 40)):
    """Return a JPEG as a phone takes it: on its side, with the camera's make in its metadata."""
    exif, file = Image.Exif(), io.BytesIO()
    exif.update({ORIENTATION: TURNED_RIGHT, MAKE: "Secretcam"})
    Image.new("RGB", size, colour).save(file, "JPEG", exif=exif)
    return file.getvalue()


def give(target, how, data):
    """Paste or drop a file on an element."""
    target.evaluate(GIVE_FILE, [how, base64.b64encode(data).decode()])


def choose(board, data):
    """Choose a file in the open dialog."""
    with board.page.expect_file_chooser() as chooser:
        board.tap("Choose a picture")
    chooser.value.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": data})


def stored_pictures(at):
    """Return the bytes of all the stored pictures as text, or "" if there are none."""
    return "".join(text for name, text in at.stored().items() if name.endswith("pictures-1"))


def test_a_picture_is_shrunk_stripped_kept_and_shown_on_both_screens(at, board):
    page = board.start(players=4).page
    room = board.show_on_tv()
    board.play("Open a gift")
    board.tap("Add a picture")
    assert violations(page) == []
    choose(board, photo(RED, size=(3000, 2000)))
    for screen in (page, room):
        size = screen.locator(".enlarged img").evaluate(
            "(i) => i.decode().then(() => [i.naturalWidth, i.naturalHeight])"
        )
        assert size == [667, 1000]
    assert "JFIF" in stored_pictures(at)
    assert "Secretcam" not in stored_pictures(at)

    board.play("Open a gift")
    expect(room.locator(".enlarged")).to_have_count(0)
    page.evaluate(FAKE_CAMERA)
    board.tap("Add a picture", "Use the camera", "Take a photo")
    page.wait_for_function("() => !film.active")
    page.reload()
    for screen in (page, room):
        expect(board.button("Open a gift")).to_be_enabled()
        assert [screen.locator(".photo").nth(gift).evaluate(COLOUR) for gift in (0, 1)] == ["red", "blue"]

    give(board.gift(1), "drop", photo(BLUE))
    assert page.locator(".enlarged", has_text="Gift 1").locator("img").evaluate(COLOUR) == "blue"
    board.tap("More", "Name gifts and players", "Change the picture: Gift 2", "Remove the picture")
    expect(room.locator(".photo")).to_have_count(1)
    board.tap("Close", "More", "New game", "Clear it")
    board.play("Start", "Open a gift")
    assert (stored_pictures(at), page.locator(".photo").count()) == ("", 0)


def test_a_picture_stays_with_its_gift_through_undo_and_start_again(at, board):
    page = board.start(names=["Ana", "Ben", "Cho"], remote="Cho").page
    board.play("Open a gift", "R1")
    give(page.locator("#board"), "paste", photo(RED))
    expect(page.locator(".photo")).to_have_count(1)
    board.play("Undo", "Open a gift", "One in the room")
    expect(board.gifts).to_have_count(1)
    expect(page.locator(".photo")).to_have_count(0)
    board.play("Open a gift", "R1")
    expect(page.locator(".enlarged")).to_contain_text("Gift 2")

    board.tap("More", "Close the board")
    at.button("Start again").click()
    at.button("Clear the party and the game").click()
    while stored_pictures(at):
        pass
    at.button("Undo").click()
    at.run_game()
    expect(board.gift(2).locator(".photo")).to_be_visible()


def test_a_picture_of_format_1_is_shown(board):
    board.start(players=4).play("Open a gift")
    board.page.evaluate(STORE_FORMAT_1, list(photo(BLUE)))
    assert board.page.locator(".photo").evaluate(COLOUR) == "blue"


def test_a_picture_that_cant_be_kept_says_why_and_costs_no_move(board):
    page = board.start(players=4).page
    give(page.locator("#board"), "drop", photo(RED))
    expect(board.remark).to_contain_text("Open the gift first.")
    board.play("Open a gift")
    game, too_many_pixels = board.saved(), io.BytesIO()
    Image.new("1", (9000, 8000)).save(too_many_pixels, "PNG")
    give(page.locator("#board"), "paste", b"Not a picture")
    expect(board.remark).to_contain_text("can’t read that file as a picture")
    board.tap("Add a picture")
    page.evaluate(FULL_FOR_ONE_WRITE)
    for data, words in [(too_many_pixels.getvalue(), "too large"), (b"", "can’t read"), (photo(RED), "has no room")]:
        choose(board, data)
        expect(page.locator("dialog .trouble")).to_contain_text(words)
    board.tap("Use the camera")
    expect(page.locator("dialog .trouble")).to_contain_text("The camera didn’t start.")
    assert (board.saved(), page.locator(".photo").count()) == (game, 0)


def test_the_results_go_out_as_text_a_picture_and_a_link(board):
    page = board.start(names=["Ana", "Ben", "Priya"], remote="Priya", rules__ending="none", title="Example Party").page
    board.play("Open a gift", "One in the room", "Open a gift", "R1", "Open a gift")
    expect(page.locator(".posting li")).to_have_count(2)
    posts = page.locator(".posting li b").first.inner_text()
    expect(page.get_by_role("group", name="names in them").get_by_role("button")).to_have_count(3)

    board.tap("Copy the results")
    expect(page.get_by_text("Copied.")).to_be_visible()
    text = page.evaluate("navigator.clipboard.readText()")
    assert posts in text
    assert "names in them" in text

    page.evaluate("""() => {
        const { prototype } = OffscreenCanvasRenderingContext2D, { fillText } = prototype;
        window.drawn = [];
        prototype.fillText = function (text, ...place) { drawn.push(text); fillText.call(this, text, ...place); };
    }""")
    with page.expect_download() as download:
        board.tap("Save as a picture")
    assert download.value.suggested_filename == "Example Party.png"
    assert Image.open(Path(download.value.path())).width == 1080
    drawn = page.evaluate("drawn.join('')")
    assert [words for words in ("Example Party", "names in them", "PriyaGift 1", posts) if words not in drawn] == []

    board.tap("Send as a link")
    expect(page.get_by_text("The link is copied.")).to_be_visible()
    with page.context.new_page() as guest:
        guest.goto(page.evaluate("navigator.clipboard.readText()"))
        for words in (posts, "names in them"):
            expect(guest.locator("body")).to_contain_text(words)

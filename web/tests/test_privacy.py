"""Nothing leaves the origin, and nothing that a user wrote is ever more than text."""

from driving import hosting
from helpers import CASES, image_file, text
from PIL import Image
from playwright.sync_api import expect

MARKUP = "<img src=x id=planted onerror=alert(1)>"
TEMPLATE = "{{ 7*7 }} $& <b>"


def test_markup_in_every_field_stays_text_on_the_page_and_through_a_link(at):
    at.choose("guests", f"{MARKUP}.csv", f"Name,RSVP,{MARKUP}\n{MARKUP},yes,x\nBen,{MARKUP},y".encode())
    at.choose("logo", f"{TEMPLATE}.png", b"no picture")
    expect(at.page.locator(".chosen-file")).to_contain_text(MARKUP)
    expect(at.page.locator(".refusal")).to_contain_text(TEMPLATE)
    at.field("Column of answers").select_option("none")
    for tick in at.page.locator(".proposal li input").all()[:2]:
        tick.check()
    assert at.page.locator("#planted").count() == 0
    at.use_names()
    boxes = at.page.locator("#party :is(input[type=text], textarea):not(.guests *, .blank *)")

    def all_boxes():
        for step in ("invite", "print"):
            at.go_to(step)
            at.unfold()
            yield from boxes.all()
            assert at.page.locator("#planted").count() == 0

    assert len(list(all_boxes())) > 20
    for box in all_boxes():
        box.fill(MARKUP)
    expect(at.problems("start")).to_contain_text(MARKUP)
    link = at.link("names")
    assert at.page.locator("#planted").count() == 0
    at.start_again()
    at.page.goto(link)
    expect(at.problems("players")).to_contain_text(MARKUP)
    assert {box.input_value() for box in all_boxes()} == {MARKUP}
    assert at.page.locator("#planted").count() == 0


def test_markup_is_printed_as_it_was_typed(at):
    at.fill({"Title": TEMPLATE, "Rules of your own": MARKUP})
    printed = text(at.download())
    assert (TEMPLATE in printed, MARKUP in printed) == (True, True)


def test_no_request_leaves_the_origin_or_carries_the_party(visit, host):
    at, requests = visit(None), []
    at.page.context.on("request", lambda request: requests.append(request))
    at.page.goto(host.address)
    at.fill({"Title": "Secret 王", "Event link": "https://example.org/secret"})
    at.choose("guests", "secret.xlsx", (CASES / "guest-lists" / "office.xlsx").read_bytes())
    at.use_names()
    at.choose("logo", "secret.png", image_file(Image.new("RGB", (200, 200))))
    at.download()
    at.link("names", "logo")
    origin = host.address.split("/some")[0]
    assert any(each.url.endswith("workbooks.xz") for each in requests)
    assert [each.url for each in requests if not each.url.startswith((host.address, f"blob:{origin}", "data:"))] == []
    assert {(each.method, each.post_data, "secret" in each.url.lower()) for each in requests} == {("GET", None, False)}


def test_the_policy_holds_the_page_and_its_workers_to_the_origin(at, tmp_path):
    at.wait_for_preview()
    attempt = """(address) => Promise.allSettled([import(address), new Promise((done) => {
        const request = new XMLHttpRequest();
        request.onloadend = done;
        request.open("GET", address);
        request.send();
    })])"""
    with hosting(tmp_path) as elsewhere:
        assert len(at.page.workers) == 2
        for place in (at.page, *at.page.workers):
            place.evaluate(attempt, elsewhere.address)
        assert elsewhere.asked == []
        at.page.request.get(elsewhere.address)
        assert len(elsewhere.asked) == 1

"""The QR codes to the guest page and the Play step: they scan, cost nothing, and hold only what their PDF prints."""

import io
import json
import math
import re
from pathlib import Path

import preflight
import pypdf
import pytest
import zxingcpp
from helpers import NOISE, cases, kit, pages, pictures, run, text
from hypothesis import given, settings
from hypothesis import strategies as st
from links import SITE, guest_page, play_values
from PIL import Image
from test_what_a_pdf_holds import RING_PIECES, STEAL_PIECES, WORD_IN, words_in

import printkit
from printkit import api
from printkit.form import as_settings
from printkit.form.fields import FIELDS
from printkit.machine import BARE_MACHINE

NAMES = ["Ana +1", "Ben", "Chloé", "Dev", "Eli", "Fay", "Gus", "Hana", "Ben", "王芳"]
PARTY = {
    "title": "The Okafors’ Holiday Party",
    "date": "2099-12-18",
    "arrive": "6-9pm",
    "timezone": "America/Los_Angeles",
    "start": "7:30pm",
    "finish": "8:15pm",
    "place": "14 Alder Street, Portland",
    "budget": "$25",
    "host": "Dana and Sam",
    "reply_to": "dana@example.org",
    "note": "Come hungry!",
    "names": NAMES,
}
URL = "https://example.org/party"


def prepare(party, machine=BARE_MACHINE, **printing):
    """Return a party that has been prepared for printing with a site."""
    prepared = api.prepare({**party, "site": SITE, **printing}, {}, machine)
    assert prepared.ok, prepared.findings
    return prepared


def codes(pdf):
    """Return the text of each QR code in a PDF, read from a blurred and tilted picture of each page."""
    return [link for picture in pictures(pdf, dpi=200) for link in preflight.scan(picture.convert("L"))]


def drawn(party, **printing):
    """Return the PDF of a party, printed with a site."""
    return api.render_kit(prepare(party, **printing)).pdf


def warnings_about_codes(prepared):
    """Return the wordings of the warnings about the site's codes."""
    return [finding.wording for finding in prepared.findings if finding.setting == "site"]


def artwork(pdf):
    """Return how many sheets a PDF has, and its drawings. Those are the forms with many curves."""
    sheets = pypdf.PdfReader(io.BytesIO(pdf)).pages
    forms = (form for page in sheets for form in page["/Resources"].get("/XObject", {}).values())
    contents = {form.get_object().get_data() for form in forms}
    return len(sheets), {hash(data) for data in contents if len(re.findall(rb" c\b", data)) > 100}


@pytest.mark.parametrize(
    ("style", "paper", "language", "large_print"),
    [
        ("festive", "letter", "en", False),
        ("confetti", "a4", "de", False),
        ("ink-saver", "letter", "fr", True),
        ("plain", "a4", "pt", False),
        ("winter", "a4", "de", True),
    ],
)
def test_each_code_scans_at_a_lawful_size_and_costs_no_sheet_or_picture(style, paper, language, large_print):
    party = PARTY | {"style": style, "paper": paper, "language": language, "large_print": large_print}
    party["only"] = ["timing", "invitation", "invitation-cards"]
    pdf, without = drawn(party), drawn(party, site=None)
    assert list(preflight.faults(pdf)) == []
    assert artwork(pdf) == artwork(without)
    assert "printkit/" not in text(pdf)
    play, *guest = codes(pdf)
    assert play_values(play)["title"] == PARTY["title"]
    assert [guest_page(link)["words"][0]["place"] for link in guest] == [PARTY["place"]] * 3
    for code in (code for picture in pictures(pdf, dpi=254) for code in zxingcpp.read_barcodes(picture)):
        left, right = code.position.top_left, code.position.top_right
        modules = 17 + 4 * int(code.extra["Version"])
        module_mm = math.dist((left.x, left.y), (right.x, right.y)) / 10 / modules
        assert 0.5 <= module_mm <= 50 / (modules + 8)


@pytest.mark.parametrize("preset", ["classic", "dice-chart", "pakkeleg", "julklappsspelet"])
@pytest.mark.parametrize("more", [{}, {"large_print": True}, {"url": URL}, {"url": URL + "/x" * 400}])
def test_a_full_timing_card_has_its_code_or_a_warning_and_keeps_its_sheets_and_pictures(preset, more):
    party = {"players": 12, "preset": preset, "only": ["timing", "guide"], **more}
    prepared = prepare(party)
    pdf = api.render_kit(prepared).pdf
    assert artwork(pdf) == artwork(drawn(party, site=None))
    assert list(preflight.faults(pdf)) == []
    has_code = "Scan to run the game" in text(pdf)
    assert has_code == any(link.startswith(SITE) for link in codes(pdf)) == (not warnings_about_codes(prepared))
    assert has_code or "url" in more


def test_cards_that_would_lose_their_large_print_leave_the_code_off_with_a_warning():
    prepared = prepare(PARTY, only="invitation-cards", style="plain", paper="a4", language="de", large_print=True)
    assert warnings_about_codes(prepared) == ["no-guest-code"]


def test_each_invitation_leads_to_its_own_language_without_the_rules_and_with_the_hosts_event():
    prepared = prepare(PARTY, only="invitation", also_in="de")
    english, german = map(guest_page, codes(api.render_kit(prepared).pdf))
    assert [[words["lang"] for words in page["words"]] for page in (english, german)] == [["en"], ["de"]]
    assert (english["words"][0]["note"], "rules" in english["words"][0]) == (PARTY["note"], False)
    assert english["event"] == german["event"] == guest_page(api.guest_link(prepared))["event"]


def test_a_screen_reader_is_told_what_each_code_opens():
    reader = pypdf.PdfReader(io.BytesIO(drawn(PARTY, only=["timing", "invitation"])))
    objects = str([reader.get_object(number) for number in range(1, reader.trailer["/Size"])])
    assert "QR code that opens this game on a phone" in objects
    assert "QR code that opens this invitation on a phone" in objects


def test_an_event_with_its_own_link_has_that_on_the_invitation_and_on_both_faces_of_the_table_card():
    pdf = drawn(PARTY, url=URL, only=["table-card", "invitation"])
    assert codes(pdf) == [URL] * 3
    assert URL in pages(pdf)[0]
    assert list(preflight.faults(pdf)) == []


@pytest.mark.parametrize("length", [150, 500, 970])
def test_a_long_link_leaves_the_table_card_whole(length):
    pdf = kit({"url": f"{URL}/{NOISE.replace(' ', '/')[:length]}", "preset": "strict"}, only=["table-card"])
    assert list(preflight.faults(pdf)) == []
    assert "When called, open a gift or steal one." in text(pdf)


def test_no_code_leads_to_a_board_that_the_game_lacks_and_none_is_on_the_picture_for_a_phone():
    assert codes(drawn(PARTY, preset="left-right", only="timing")) == []
    picture = printkit.picture(printkit.invitation(**PARTY), site=SITE)
    assert zxingcpp.read_barcodes(Image.open(io.BytesIO(picture))) == []


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1", "[::1]", "192.168.1.5:80", "laptop", "laptop.local"])
def test_a_page_on_a_private_network_prints_no_codes_but_the_command_prints_any_site_that_it_is_given(host):
    site, party = f"http://{host}/", {"players": 12, "only": ["timing", "invitation"]}
    assert api.is_private_site(site)
    on_the_page = prepare(party, api.Machine(site=site))
    assert "Scan" not in text(api.render_kit(on_the_page).pdf)
    assert api.guest_link(on_the_page).startswith(site)
    assert text(drawn(party, site=site)).count("Scan") == 2


def test_a_link_gives_up_the_note_or_the_names_and_then_the_code_is_left_off_with_a_warning():
    party = PARTY | {"note": NOISE[:400], "names": NOISE.split()[:90], "only": ["timing", "roster", "invitation"]}
    prepared = prepare(party)
    play, guest = codes(api.render_kit(prepared).pdf)
    assert (play_values(play)["players"], "names" in play_values(play)) == ("90", False)
    assert "note" not in guest_page(guest)["words"][0]
    assert warnings_about_codes(prepared) == []

    rules = [NOISE[:400], NOISE[400:800]]
    crowded = prepare(PARTY, bring=NOISE[:400], extra_rules=rules, only=["rules", "timing", "invitation"])
    assert warnings_about_codes(crowded) == ["no-guest-code", "no-play-code"]
    assert codes(api.render_kit(crowded).pdf) == []


def test_a_link_to_send_comes_with_no_warning_about_codes():
    options = ["--site", SITE, "--bring", NOISE[:400], "--place", NOISE[400:600], "--host", NOISE[600:800]]
    assert "QR code" in run("check", "--only", "invitation", *options).stderr
    assert "QR code" not in run("text", "link", *options).stderr


@pytest.mark.parametrize(
    "game",
    [
        {"rules": {"order": "list", "freeze": None, "snake": True, "gifts_each": 2}, "circles": 2, "shuffle": 7},
        {"variants": ["two-circles"], "rules": {"dice": [1, 6]}, "pile_only": False, "language": "de"},
        {"preset": "gentle", "pace": "slow", "players": 14, "style": "winter", "accent": "navy"},
        {"only": ["one-sheet", "timing"], "shuffle": "none"},
        {"preset": "wuerfelwichteln", "rules": {"on_2": "steal", "deal_on": [1, 2]}, "circles": 2},
    ],
)
def test_the_play_link_gives_the_same_game_order_and_circles_as_the_paper(game):
    paper = prepare(PARTY | game)
    values = play_values(codes(api.render_kit(paper).pdf)[0])
    assert values == {id: FIELDS[id].value_from(value) for id, value in values.items()}
    phone = api.prepare(as_settings(values), {})
    assert phone.ok
    for part in ("rules", "circles", "schedule", "names", "lineup"):
        assert getattr(phone.plan, part) == getattr(paper.plan, part), part
    assert phone.printing.style == paper.printing.style
    assert ("one-sheet" in phone.printing.only) == ("only" in game)


def test_names_stay_out_of_a_link_that_would_shuffle_them_otherwise_than_the_paper():
    (link,) = codes(drawn(PARTY, title="Party কি", rules={"order": "list"}, only=["timing", "roster"]))
    assert "names" not in play_values(link)


PRINTS = st.one_of(
    st.tuples(st.just("classic"), st.sets(st.sampled_from(STEAL_PIECES), max_size=2)),
    st.tuples(st.just("gentle"), st.sets(st.sampled_from(["one-sheet", "tags"]))),
    st.tuples(st.just("dice-chart"), st.sets(st.sampled_from(RING_PIECES), max_size=2)),
)


@settings(max_examples=20, derandomize=True)
@given(PRINTS, st.booleans())
def test_free_text_is_behind_a_code_only_if_its_pdf_prints_it(printed, large_print):
    preset, pieces = printed
    typed = {name: word for name, word in WORD_IN.items() if name != "url"}
    pdf = drawn(typed, players=6, preset=preset, only=["timing", *pieces], large_print=large_print)
    held = [play_values(link) if "#play" in link else guest_page(link) for link in codes(pdf) if link.startswith(SITE)]
    assert held
    assert words_in(json.dumps(held)) <= words_in(text(pdf))


def test_a_timing_card_in_a_file_of_its_own_holds_no_names_and_no_kit_carries_the_site():
    options = ["--name", "Ana", "--name", "Ben", "--name", "Cy", "--title", "Maple", "--site", SITE]
    assert run("make", *options).exit_code == run("make", *options, "--split").exit_code == 0
    whole, part = (play_values(codes(Path(name).read_bytes())[0]) for name in ("kit.pdf", "kit/timing.pdf"))
    assert (whole["names"], whole["title"]) == (["Ana", "Ben", "Cy"], "Maple")
    assert part == {"players": "3"}
    assert "site" not in api.open_kit_file(Path("kit.pdf").read_bytes()).settings


@pytest.mark.parametrize("case", cases("play-links.json"), ids=lambda case: case["name"])
def test_a_printed_play_link_still_gives_its_game(case):
    plan = api.prepare(as_settings(play_values(case["link"])), {}).plan
    assert plan.party.setup.preset == case["preset"]
    assert [[player.in_english for player in plan.named_in(circle)] for circle in plan.circles] == case["circles"]

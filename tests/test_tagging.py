"""What a screen reader gets. `make test-pdf` has veraPDF judge the rest."""

import re
from xml.etree import ElementTree

import pypdfium2
import pytest
from helpers import EVERY_PIECE, URL, image_file, kit, pages, planned
from PIL import Image
from structure import Tagged

import printkit

PARTY = {"title": "R&D <b>", "url": URL, "start": "7pm", "minutes": 45, "names": ["Ana", "Ben"], "budget": "$20"}
LOGO = image_file(Image.new("RGB", (600, 400), "navy"))
DRAW = PARTY | {"preset": "secret-santa", "names": ["Ana", "Ben", "Cho"], "players": 3, "wishes": ["Ana: R&D <b>"]}
KITS = {
    "draw": (DRAW, {"only": ["guide", "slips", "tags", "rules", "wish-cards"]}),
    "sealed": (DRAW, {"only": "slips", "sealed": True, "site": "https://example.org/"}),
    "steal": (PARTY, {"only": [*EVERY_PIECE, "table-card"], "logo": LOGO}),
    "circles": (PARTY | {"circles": 2, "rules": {"order": "draw-each-round"}, "language": "de"}, {"also_in": "fr"}),
    "one-sheet": (PARTY, {"only": ["one-sheet", "tags", "alignment"], "labels": "5160"}),
    "dice": (PARTY | {"preset": "doubles", "language": "es"}, {}),
    "story": (PARTY | {"preset": "left-right", "language": "pt"}, {"large_print": True}),
    "cards": (PARTY | {"preset": "swap-cards", "players": 6, "language": "fr", "extra_cards": ["R&D <b>"]}, {}),
}


def letters(text):
    return re.sub(r"[\s\ufffe-]", "", text)  # pdfium has a mark of its own for a hyphen that ends a line


@pytest.mark.parametrize("name", KITS)
def test_everything_is_read_once_and_in_the_order_of_the_text_or_is_an_artifact(name):
    party, printing = KITS[name]
    tagged = Tagged(pdf := kit(party, **printing))
    marks = [mark for mark, _ in tagged.in_tree]
    assert marks == sorted({each for each in {*tagged.marked, *tagged.painted} if each[1] != "artifact"})
    for number, page in enumerate(pages(pdf)):
        read, passed_over = (
            "".join(tagged.marked[mark] for mark in marks if mark[0] == number),
            tagged.artifacts(number),
        )
        assert sorted(letters(read + passed_over)) == sorted(letters(page))
        assert len(passed_over) < 90 or "Fold " in passed_over  # the sheet's number, the ruler and any folds
    assert {element["/S"] for mark, element in tagged.in_tree if mark in tagged.painted} <= {"/Figure"}
    owners = tagged.reader.root_object["/StructTreeRoot"]["/ParentTree"]["/Nums"][1::2]
    assert all(owners[page][mark] == element.indirect_reference for (page, mark), element in tagged.in_tree)


@pytest.mark.parametrize("party", [PARTY, {"preset": "dice-chart"}, {"preset": "gentle", "language": "fr"}])
def test_the_rules_are_a_heading_and_one_list_that_reads_as_their_text_does(party):
    root = Tagged(kit(party, only="rules", large_print=True)).root  # which takes two pages
    plain = re.findall(
        r"(?ms)^(\d+)\. (.*?)(?: \([^()]*\))?(?=\n\d|\n\n|\Z)",
        printkit.text(planned(**{"players": 12} | party), "rules"),
    )
    (items,) = root.all("L")
    heard = [re.sub(" (Say it twice|À répéter)", "", body) for body in items.texts("LBody")]
    assert list(zip(items.texts("Lbl"), heard, strict=True)) == [
        (number, " ".join(rule.split())) for number, rule in plain
    ]
    assert len(root.texts("H1")) == 1


def test_the_story_is_read_in_whole_paragraphs():
    party = {"preset": "left-right"}
    story = printkit.text(planned(players=12, **party), "rules").replace("←", "").replace("→", "").split("\n\n")
    heard = Tagged(kit(party, only="rules")).root.texts("P")
    assert len([paragraph for paragraph in story if "LEFT" in paragraph and paragraph in heard]) == 7


def test_the_timing_card_and_the_guide_have_their_headings_in_order():
    root = Tagged(kit(PARTY, only=["timing", "guide"])).root
    assert [f"{each.role} {each.text}" for each in root.all("H1", "H2")] == [
        *("H1 30 to 40 minutes", "H2 Cross off each number as you call it", "H2 Running late?"),
        *("H2 Fewer players, or more?", "H1 White Elephant", "H2 Before you start", "H2 An example game"),
        "H2 Settle an argument",
    ]
    assert "May I hide my gift? No. It stays in view, in front of you." in root.texts("P")


def test_a_roster_is_a_table_on_each_page():
    tables = Tagged(kit({"names": [f"Guest {n:02}" for n in range(50)], "players": 50}, only="roster")).root.all(
        "Table"
    )
    assert [table.texts("TH") for table in tables] == [["NAME", "NUMBER DRAWN", "GIFT TAKEN HOME"]] * 2
    rows = [row.texts("TD") for table in tables for row in table.all("TR")[1:]]
    assert rows[:50] == [[f"Guest {n:02}", "", ""] for n in range(50)]


def test_a_slip_or_a_tag_is_one_element():
    slips, tags = Tagged(kit({"players": 3, "title": "Ours"}, only=["slips", "tags"], spares=1)).root.kids
    assert slips.texts("P")[:4] == ["1 Ours", "2 Ours", "3 Ours", "4 Ours SPARE"]
    assert tags.texts("P")[1].startswith("Gift 2 Ours What is it? STOLEN? CROSS ONE OFF 1 2 3 FROZEN")
    assert [len(each.kids) for each in (slips, tags)] == [5, 5]  # with the line on cutting


def test_each_section_has_its_language_and_describes_its_pictures_in_it():
    sections = Tagged(kit(PARTY, only="invitation", also_in="de", logo=LOGO)).root.kids
    assert [
        (each.entries["/Lang"], [figure.entries["/Alt"] for figure in each.all("Figure")]) for each in sections
    ] == [
        ("en", ["The host’s logo", f"QR code for {URL}"]),
        ("de", ["Logo der Gastgebenden", f"QR-Code für {URL}"]),
    ]


def test_the_chart_says_what_its_dice_show():
    items = Tagged(kit({"preset": "pakkeleg"}, only="chart")).root.all("LI")
    assert [item.all("Figure")[0].entries["/Alt"] for item in items[:2]] == ["6", "1, 2, 3, 4, 5"]


@pytest.mark.parametrize("link", [URL, "https://bücher.example/(a)\\?où=" + "x" * 300], ids=["short", "wrapped"])
def test_a_printed_link_can_be_clicked_where_it_stands(link):
    pdf = kit({"url": link}, only=["rules", "timing", "invitation", "invitation-cards"])
    tagged, sent = Tagged(pdf), link.replace("bücher", "xn--bcher-kva").replace("ù", "%C3%B9")
    assert tagged.root.texts("Link") == [link] * 5
    for page, seen in zip(tagged.reader.pages, pypdfium2.PdfDocument(pdf), strict=True):
        links = [each.get_object() for each in page["/Annots"]]
        assert {each["/A"]["/URI"] for each in links} == {sent}
        under = "".join(seen.get_textpage().get_text_bounded(*map(float, each["/Rect"])) for each in links)
        assert letters(under) in (letters(link), letters(link) * 2)


def test_the_title_is_shown_and_stays_text():
    catalogue = Tagged(kit(PARTY, only="slips")).reader.root_object
    metadata = ElementTree.fromstring(catalogue["/Metadata"].get_data())
    assert [metadata.findtext(f".//{{*}}{name}") for name in ("li", "part")] == ["R&D <b>", "1"]
    assert catalogue["/ViewerPreferences"]["/DisplayDocTitle"].value and catalogue["/MarkInfo"]["/Marked"].value

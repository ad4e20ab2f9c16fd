import preflight
import pytest
import zxingcpp
from helpers import MM, URL, kit, pictures, shapes, text
from PIL import ImageDraw

import printkit
from printkit.game.steal.rules import RULES
from printkit.pdf.paper import LABEL_STOCK

INCH = 25.4
# In millimetres, from the makers' figures: label, grid, first corner and pitch.
STOCK = {
    "avery-5163": ((4 * INCH, 2 * INCH), (2, 5), (0.1625 * INCH, 0.5 * INCH), (4.1875 * INCH, 2 * INCH)),
    "avery-5371": ((3.5 * INCH, 2 * INCH), (2, 5), (0.75 * INCH, 0.5 * INCH), (3.5 * INCH, 2 * INCH)),
    "avery-5395": ((3.375 * INCH, 2.333 * INCH), (2, 4), (0.6875 * INCH, 0.5833 * INCH), (3.75 * INCH, 2.5 * INCH)),
    "avery-l7165": ((99.06, 67.73), (2, 4), (4.67, 13.04), (101.6, 67.73)),
    "avery-l7163": ((99.06, 38.1), (2, 7), (4.67, 15.15), (101.6, 38.1)),
    "avery-5160": ((2.625 * INCH, INCH), (3, 10), (0.1875 * INCH, 0.5 * INCH), (2.75 * INCH, INCH)),
    "avery-l7160": ((63.5, 38.1), (3, 7), (7.21, 15.15), (66.04, 38.1)),
}
SMALL = ("avery-5160", "avery-l7160")


def labels(stock, right=0, down=0):
    (width, height), (columns, rows), (left, top), (across, along) = STOCK[stock]
    corners = [(left + right + c * across, top + down + r * along) for r in range(rows) for c in range(columns)]
    return [(x, y, x + width, y + height) for x, y in corners]


def tally_boxes(pdf):
    sides = [(right - left, bottom - top) for left, top, right, bottom in shapes(pdf)]
    return [width for width, height in sides if abs(width - height) < 0.1 and width > 25]


@pytest.mark.parametrize("stock", [None, *STOCK])
@pytest.mark.parametrize("freeze", [1, 2, 3, 6])
def test_a_tag_has_a_12_mm_box_for_each_steal(freeze, stock):
    pdf = kit({"players": 4, "rules": {"freeze": freeze}}, only="tags", spares=0, labels=stock, style="plain")
    boxes = tally_boxes(pdf)
    assert len(boxes) == 4 * freeze
    assert min(boxes) >= (9 if stock in SMALL else 12) * MM
    assert text(pdf).upper().count("FROZEN") in (4, 8)  # each has it by the last box, in its note, or both


def test_with_no_freeze_a_tag_has_an_open_strip():
    pdf = kit({"players": 4, "preset": "yankee-swap"}, only="tags", spares=0, style="plain")
    assert tally_boxes(pdf) == []
    assert sum(right - left > 150 and 12 * MM < bottom - top < 70 for left, top, right, bottom in shapes(pdf)) == 4


@pytest.mark.parametrize(
    ("freeze", "large_print", "offset"), [(3, False, (0, 0)), (6, True, (1.5, -2)), (None, True, (0, 0))]
)
@pytest.mark.parametrize("stock", STOCK)
def test_tags_keep_2_mm_inside_their_labels(stock, freeze, large_print, offset):
    party = {"players": len(labels(stock)), "url": URL, "title": "W" * 200, "rules": {"freeze": freeze}}
    pdf = kit(party, only="tags", labels=stock, offset=offset, large_print=large_print, spares=0)
    assert list(preflight.faults(pdf, margin_mm=3)) == []
    (page,) = (picture.convert("L") for picture in pictures(pdf, dpi=254))  # ten dots to the millimetre
    assert [code.text for code in zxingcpp.read_barcodes(page)] == [URL] * len(labels(stock)) * (stock not in SMALL)
    for left, top, right, bottom in labels(stock, *offset):
        inside = [round(10 * edge) for edge in (left + 2, top + 2, right - 2, bottom - 2)]
        assert page.crop(inside).getextrema()[0] < 100
        ImageDraw.Draw(page).rectangle(inside, fill=255)
    assert page.getextrema() == (255, 255)


@pytest.mark.parametrize("stock", STOCK)
def test_the_alignment_sheet_outlines_each_label(stock):
    pdf = kit(only="alignment", labels=stock, offset="1,-0.5")
    outlines = [[edge / MM for edge in box] for box in shapes(pdf) if box[2] - box[0] > 100]
    assert outlines == [pytest.approx(label, abs=0.25) for label in labels(stock, 1, -0.5)]


@pytest.mark.parametrize("length", [0, 100, 115])
def test_qr_modules_are_half_a_millimetre_with_a_quiet_zone(length):
    link = URL + "x" * length
    (page,) = pictures(kit({"players": 3, "url": link}, only="tags", spares=0), dpi=254)
    codes = zxingcpp.read_barcodes(page)
    assert [code.text for code in codes] == [link] * 3
    corner, opposite = codes[0].position.top_left, codes[0].position.bottom_right
    module = (opposite.x - corner.x) / (17 + 4 * int(codes[0].extra["Version"]))
    assert module >= 5
    page, zone = page.convert("L"), int(4 * module) - 1
    ImageDraw.Draw(page).rectangle((corner.x - 2, corner.y - 2, opposite.x + 2, opposite.y + 2), fill=255)
    assert page.crop((corner.x - zone, corner.y - zone, opposite.x + zone, opposite.y + zone)).getextrema()[0] == 255


@pytest.mark.parametrize("stock", [None, "avery-l7163", "avery-5395"])
@pytest.mark.parametrize("length", [60, 100, 150, 190, 300, 450])
def test_no_link_floods_a_sheet_of_tags_with_ink(length, stock):
    pdf = kit({"players": 14, "url": URL + "x" * length}, only="tags", labels=stock)
    assert list(preflight.faults(pdf, margin_mm=3)) == []


@pytest.mark.parametrize("link", ["", URL, URL + "x" * 50], ids=len)
@pytest.mark.parametrize("players", [6, 8, 10])
def test_a_full_sheet_of_tags_keeps_to_its_ink_in_the_darkest_accent(players, link):
    party = {"players": 2 * players, "circles": 2, "url": link, "title": "Maple Street Holiday Party"}
    assert list(preflight.faults(kit(party, only="tags", accent="#000", paper="letter"))) == []


def test_a_long_link_leaves_the_tags_and_stays_on_the_pages():
    link = URL + "x" * 950
    rules, tags = pictures(kit({"players": 3, "url": link}, only=["timing", "tags"]))
    assert (preflight.scan(rules.convert("L")), preflight.scan(tags.convert("L"))) == ([link], [])


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("stock", [None, *LABEL_STOCK])
def test_every_stock_has_room_for_the_most_boxes(stock, large_print):
    most = RULES["freeze"].kind.most
    party = {"players": 3, "rules": {"freeze": most}}
    pdf = kit(party, only="tags", spares=0, labels=stock, large_print=large_print, style="plain")
    assert len(tally_boxes(pdf)) == 3 * most


@pytest.mark.parametrize(
    ("printing", "words"),
    [
        ({"labels": "avery-l7163", "paper": "letter"}, "don't go together"),
        ({"only": "alignment"}, 'labels="avery-5163"'),
        ({"only": "sign"}, "circles=2"),
        ({"labels": "avery-5163", "offset": "3"}, "should be two numbers"),
        ({"labels": "avery-5163", "offset": "-9,0"}, "off the side"),
        ({"labels": "avery-5136"}, "Check the number on the packet"),
        ({"spares": 101}, "100"),
        ({"players": 3}, r"plan\(\)"),
    ],
)
def test_print_settings_that_cannot_work(printing, words):
    with pytest.raises(printkit.InvalidParty, match=words):
        kit(**printing)

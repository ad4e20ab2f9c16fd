import io
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import preflight
import pypdf
import pypdfium2
import pytest
from helpers import EVERY_PIECE, ROOT, URL, kit, pages, run, text
from hypothesis import example, given, settings
from hypothesis import strategies as st

import printkit
from printkit.api import prepare
from printkit.game.families import plan_game
from printkit.pdf import fonts
from printkit.pdf.shaping import shape_line
from printkit.resources import bundled_font

NAMES = ["王伟", "김민준", "さくら", "فاطمة", "שרה", "สมชาย", "Ольга", "Γιώργος", "Nguyễn", "🎄"]


def face(names):
    return fonts.Typeface(names, bundled_font)


def from_the_left(line, right_to_left=False):
    return [glyph for run in shape_line(line, face(fonts.REGULAR), right_to_left) for glyph in run.glyphs]


def test_names_in_any_script_print_and_can_be_copied():
    pdf = kit({"names": NAMES, "title": " ".join(NAMES), "rules": {"order": "draw-each-round"}}, only=EVERY_PIECE)
    assert list(preflight.faults(pdf)) == []
    roster = text(kit({"names": NAMES}, only="roster"))
    assert sorted(roster.split()[-len(NAMES) :]) == sorted(NAMES)


@pytest.mark.parametrize("name", ["שרה", "فاطمة"])
def test_a_right_to_left_name_stands_on_the_page_from_the_right(name):
    page = pypdfium2.PdfDocument(kit({"names": [name]}, only="roster"))[0]
    letters = [glyph for glyph in preflight.glyphs(page.get_textpage()) if glyph.char in name]
    assert "".join(glyph.char for glyph in sorted(letters, key=lambda glyph: -glyph.box[2])) == name


def test_arabic_is_joined():
    font = fonts.load_font("NotoSansArabic-Regular", bundled_font)
    forms = [font.glyph_to_string(glyph.id).partition(".")[2] for glyph in from_the_left("محمد")]
    assert forms == ["fina", "medi", "medi", "init"]


def test_mixed_directions_stand_in_order():
    assert "".join(glyph.text for glyph in from_the_left("אב 12 Cd גד", right_to_left=True)) == "דג Cd 12 בא"
    assert "".join(glyph.text for glyph in from_the_left("Ab אב, גד!")) == "Ab דג ,בא!"


@pytest.mark.parametrize("emoji", ["👩‍👩‍👧", "🇫🇷", "👍🏽", "❤️"])
def test_an_emoji_sequence_is_one_picture(emoji):
    assert [glyph.text for glyph in from_the_left(emoji) if glyph.advance] == [emoji]


def test_a_latin_kit_embeds_no_fallback_font():
    pdf = kit({"title": "Fête de Noël"})
    assert b"NotoSans-Regular" in pdf
    assert not any(name in pdf for name in (b"Droid", b"Emoji", b"Arabic"))


def test_markup_and_template_syntax_print_as_typed():
    typed = r"R&D <b> {{ x }} {% y %} (\) %s"
    party = dict.fromkeys(("title", "place", "date", "gift_theme"), typed) | {"names": [typed], "extra_rules": [typed]}
    assert text(kit(party, only="invitation")).count(typed) == 4
    assert text(kit(party, only="rules")).count(typed) == 5
    assert run("text", "rules", "--players", 12, "--extra-rule", typed).stdout.count(typed) == 1


def test_control_characters_reach_neither_paper_nor_terminal():
    typed = "A\x1b[2J\u202eB\x07\nC"
    assert "A[2JB C" in text(kit({"title": typed}, only="rules"))
    for arguments in (["--title", typed], ["--budget", typed], ["-o", f"{typed}.pdf"], ["--guests", typed], [typed]):
        output = run("make", "--players", 3, *arguments).output
        assert "[2J" in output
        assert not set(output) & set("\x1b\x07\u202e")


def test_accents_typed_either_way_give_the_same_kit():
    assert kit({"title": unicodedata.normalize("NFD", "Chloé")}) == kit({"title": "Chloé"})


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("letter", ["W", "王"])
def test_the_longest_text_carries_over_whole(letter, large_print):
    party = dict.fromkeys(("title", "place", "date", "gift_theme"), letter * 200) | {
        "players": 3,
        "names": [letter * 100] * 3,
        "extra_rules": [letter * 400] * 3,
        "url": URL + "z" * 960,
        "rules": {"order": "draw-each-round", "steals_per_player": 6, "robbed_limit": 6},
    }
    pdf = kit(party, only=EVERY_PIECE, large_print=large_print)
    assert [fault for fault in preflight.faults(pdf) if "ink covers" not in fault] == []
    for piece, count in (("rules", 4 * 200 + 3 * 400), ("invitation", 4 * 200), ("roster", 3 * 200 + 3 * 100)):
        printed = "".join(pages(kit(party, only=piece, large_print=large_print)))
        assert count <= printed.count(letter) < count + 15  # our own sentences have a few Ws


AWKWARD = "aW 1(.אבָمحَ٣ก้ำ王\u0301\u200c\u200d\ufe0f\U000e0067👩🏽🇫ﷲ"


@settings(max_examples=150)
@example("א🇫👩")
@given(st.text(AWKWARD + ")[\u00a0கி\ue000\ud800𝓙🫨", max_size=12) | st.text(max_size=8))
def test_no_character_stops_a_kit_or_prints_as_an_empty_box(typed):
    party = {"players": 3, "title": typed, "names": [typed], "rules": {"order": "draw-each-round"}}
    # pdfium mixes up the halves of two emoji in a line that runs from the right, so this reads the text with pypdf.
    printed = " ".join(pypdf.PdfReader(io.BytesIO(kit(party, only="slips"))).pages[0].extract_text().split())
    assert not set(printed) & {"\0", "\ufffd"}
    assert fonts.unprintable_characters(printed, bundled_font) == []  # an empty box is copied as what was typed
    title = prepare(party, {}).party_on_paper.event.title
    for typeface in (fonts.LIGHT, fonts.HEAVY_SERIF):
        assert all(glyph.id for run in shape_line(title, face(typeface)) for glyph in run.glyphs)


def test_what_no_font_has_gives_way_on_paper_alone():
    party = {"names": ["𝓙𝓮𝓷", "ⓐⓜⓨ", "அன்பு", "Kit \ue000"], "title": "Gifts \ue000 galore", "place": "At அன்பு’s"}
    plan = printkit.plan(players=4, budget=20, url="example.org/அ", **party)
    roster, invitation = pages(printkit.render(plan, only=["roster", "invitation"], spares=0))
    assert roster.endswith("amy Jen Kit")
    assert all(words in invitation for words in ("Gifts galore", "At ________", "example.org/%E0%AE%85"))
    warned = " ".join(each.message for each in plan.problems if each.code == "missing-character")
    assert ("அன்பு" in warned, warned.count("U+E000"), "𝓙" in warned) == (True, 2, False)
    assert plan.names == tuple(party["names"])
    assert "At அன்பு’s" in printkit.text(plan, "invitation")


@pytest.mark.parametrize(
    ("typed", "right_to_left", "from_left"),
    [
        ("אב (Cd) 26", True, "26 )Cd( בא"),  # a bracket that is set from the right is drawn mirrored
        ("Ab (אב) 26", False, "Ab (בא) 26"),
        ("Ab אב [גד (Ef)] g", False, "Ab בא [דג (Ef)] g"),
        ("Ab אב (גד) Ef", False, "Ab )דג( בא Ef"),
        ("אב) 26", False, "בא) 26"),
        ("אב 🫨 גד", True, "דג 🫨 בא"),
    ],
)
def test_brackets_and_new_emoji_keep_their_places(typed, right_to_left, from_left):
    assert "".join(glyph.text for glyph in from_the_left(typed, right_to_left)) == from_left


def test_a_plus_one_follows_a_hebrew_name():
    page = pypdfium2.PdfDocument(kit({"names": ["שרה +1"]}, only="roster"))[0]
    glyphs = list(preflight.glyphs(page.get_textpage()))
    last_row = [glyph for glyph in glyphs if glyph.baseline == min(each.baseline for each in glyphs)]
    assert "".join(glyph.char for glyph in sorted(last_row, key=lambda glyph: glyph.box[0])) == "הרשsguest"


@pytest.mark.parametrize("typeface", [fonts.HEAVY_SERIF, fonts.LIGHT_SERIF])
def test_a_loose_accent_stands_over_its_own_letter_and_clear_of_it(typeface):
    (run,) = shape_line("Ẹ̀", face(typeface))
    font = fonts.load_font(run.font, bundled_font)
    letter, accent = (font.get_glyph_extents(glyph.id) for glyph in run.glyphs)
    scale, mark = font.face.upem / 1000, run.glyphs[1]
    assert 0 < (run.glyphs[0].advance + mark.x_offset) * scale + accent.x_bearing + accent.width / 2 < letter.width
    assert mark.y_offset * scale + accent.y_bearing + accent.height > letter.y_bearing


def test_a_no_break_space_never_breaks():
    rule = " ".join(["Spend\u00a0twenty\u202feuros"] * 20)
    page = pypdfium2.PdfDocument(kit({"extra_rules": [rule]}, only="rules"))
    lines = [line for each in page for line in each.get_textpage().get_text_range().splitlines() if "twenty" in line]
    assert len(lines) > 3
    assert all(line.count("Spend") == line.count("twenty") == line.count("euros") for line in lines)


@pytest.mark.parametrize(
    "typed", ["दिवाली की पार्टी क्षत्रिय", "สวัสดี น้ำ", "مُحَمَّد", "שָׁלוֹם", "می\u200cخواهم", "Ẹ̀bùn Ọ̀ṣun"], ids=ascii
)
def test_shaped_text_copies_out_as_typed(typed):
    pdf, typed = kit({"title": typed, "names": [typed]}, only="roster"), unicodedata.normalize("NFC", typed)
    assert unicodedata.normalize("NFC", text(pdf)).count(typed) == 2
    assert pypdf.PdfReader(io.BytesIO(pdf)).pages[0].extract_text().count(typed) == 2


def test_the_header_has_the_version_that_brought_print_scaling():
    assert kit(only="slips").startswith(b"%PDF-1.6")


def test_every_first_choice_of_font_has_all_of_ascii():
    faces = (fonts.REGULAR, fonts.BOLD, fonts.LIGHT, fonts.HEAVY_SERIF[1:], fonts.LIGHT_SERIF[1:])
    assert all(fonts.font_for("".join(map(chr, range(32, 127))), face(names)) == names[0] for names in faces)


def test_kits_made_at_once_have_the_same_bytes(monkeypatch):
    monkeypatch.setattr("printkit.pipeline.plan_game", plan_game)  # played afresh, in each thread
    parties = [
        {"players": 10 + index, "title": name, "names": NAMES[index:], "url": URL} for index, name in enumerate(NAMES)
    ]
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda party: printkit.render(printkit.plan(**party)), parties * 2))
    assert together == [kit(party) for party in parties] * 2


def test_a_kit_is_the_same_whatever_the_process_has_drawn_before():
    party = {"players": 12, "title": "Fête فاطمة Ẹ̀", "url": URL}
    script = f"import sys, printkit; sys.stdout.buffer.write(printkit.render(printkit.plan(**{party!a}), paper='a4'))"
    fresh = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, check=True).stdout
    # These share lines, drawings and fonts with that party, but number their glyphs in another order.
    printkit.render(printkit.plan(**party), paper="a4", only=["tags"], accent="#0a66c2")
    printkit.render(printkit.plan(**party | {"title": "Zebra فطم"}), paper="a4")
    assert printkit.render(printkit.plan(**party), paper="a4") == fresh

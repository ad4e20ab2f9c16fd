import io
import re
from dataclasses import asdict
from itertools import product

import preflight
import pypdf
import pypdfium2
import pytest
from helpers import EVERY_PIECE, GAMES, URL, kit, pages, pictures, shapes, text, valid_rules
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageStat

import printkit
from printkit.kit.styles import STYLES
from printkit.words.families import game_words
from printkit.words.rules_and_invitation import spoken_rules

PARTY = {"title": "Maple Street Holiday Party", "budget": "$20-30", "start": "7:30pm", "finish": "8:15pm", "url": URL}
FEW_GAMES, SLOW = ("classic", "yankee-swap"), pytest.mark.slow


def sizes(page):
    return [glyph.size for glyph in preflight.glyphs(page.get_textpage())]


def bookmarks(pdf):
    return [(mark.get_title(), mark.get_dest().get_index() + 1) for mark in pypdfium2.PdfDocument(pdf).get_toc()]


def test_the_default_kit():
    pdf = kit(PARTY)
    assert bookmarks(pdf) == [("Rules", 1), ("Timing card", 2), ("Host’s guide", 3), ("Slips", 4), ("Tags", 5)]
    rules, timing, *_ = pages(pdf)
    assert all(words in rules for words in ("Maple Street Holiday Party", "$20–30", "8:05pm", "8:15pm", URL))
    assert all(words in timing for words in ("30 to 40 minutes", "ESTIMATE", "7:30pm", "8:05pm", "6 gifts open", URL))
    assert [preflight.scan(page.convert("L")) for page in pictures(pdf)] == [[URL] * n for n in (1, 1, 0, 0, 8, 8)]
    assert "Gift 12" in " ".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(pdf)).pages)


def test_with_no_link_there_is_no_code_and_with_no_start_no_clock():
    pdf = kit(only=EVERY_PIECE)
    assert not any(preflight.scan(page.convert("L")) for page in pictures(pdf))
    assert "by 33 min" in text(pdf)
    assert not re.search(r"\d:\d\d|SCAN", text(pdf))


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("game", GAMES)
def test_every_game_keeps_to_its_sheets(game, paper):
    party = {**PARTY, **GAMES[game], "date": "2026-12-18"}
    circles = 2 if game == "two-circles" else 1
    assert len(pages(kit(party, paper=paper, only="rules"))) == circles
    assert len(pages(kit(party, paper=paper, only=["timing", "guide"]))) == 2 * circles
    assert len(pages(kit(party, paper=paper, only="rules", large_print=True))) <= 2 * circles
    assert (
        len(pages(kit(party | {"players": 30 // (1 + (game == "two-gifts"))}, paper=paper, only="one-sheet")))
        == circles
    )


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("players", "circles", "most"), [(12, 1, 6), (16, 1, 7), (20, 2, 13)])
def test_a_classic_kit_keeps_to_its_sheets(players, circles, most, paper):
    assert len(pages(kit({**PARTY, "players": players, "circles": circles}, paper=paper))) <= most


@pytest.mark.parametrize("game", [game if game in FEW_GAMES else pytest.param(game, marks=SLOW) for game in GAMES])
@pytest.mark.parametrize("party", [{}, PARTY], ids=["bare", "full"])
def test_large_print_leaves_no_page_half_empty(party, game):
    for page in pypdfium2.PdfDocument(kit(party | GAMES[game], large_print=True, only=["rules", "timing", "guide"])):
        lines = {round(glyph.baseline) for glyph in preflight.glyphs(page.get_textpage())}
        assert len(lines) >= 12 or "· Contents" in page.get_textpage().get_text_range()


def test_a_roster_ends_on_more_than_a_line():
    for players in range(20, 60, 3):
        rows = [
            page.count("Guest") for page in pages(kit({"players": None, "names": ["Guest"] * players}, only="roster"))
        ]
        assert sum(rows) == players
        assert min(rows) >= 8


def test_a_roster_is_in_alphabetical_order():
    names = ["zoe", "Émile", "Ben +1", "Øystein", "Eva", "ana Ruiz", "Benno", "Ed", "Anabel", "O'Neil", "Pia"]
    expected = "ana Ruiz Anabel Ben Ben’s guest Benno Ed Émile Eva O'Neil Øystein Pia zoe"
    assert expected in text(kit({"names": names}, only="roster"))


def test_a_big_kit_opens_with_its_contents_and_numbers_its_sheets():
    pdf = kit({"players": 20, "circles": 2})
    contents, *_ = sheets = pages(pdf)
    assert all(f"Sheet {number} of 12" in sheet for number, sheet in enumerate(sheets, start=1))
    assert all(words in contents for words in ("2 Slips. Cut", "3–7 Circle A.", "8–12 Circle B.", "12 Tags. Cut"))
    assert ("Circle B", 8) in bookmarks(pdf)
    assert "Gift B1" in sheets[11]
    assert "Circle B · Tags" in sheets[11]
    assert "Sheet" not in text(kit()) + text(kit({"players": 200}, only="tags"))


@pytest.mark.parametrize(("circles", "words"), [(1, "Tags. Cut"), (8, "Circle H. Hand"), (30, "The circles. Hand")])
def test_the_contents_keep_to_one_sheet_and_reach_the_last(circles, words):
    contents, *rest = pages(kit({"players": 90, "circles": circles}))
    assert words in contents
    assert f"–{len(rest) + 1} " in contents


def test_a_long_name_breaks_at_its_hyphen():
    roster = text(kit({"names": ["Featherstonehaugh-Cholmondeley"]}, only="roster", large_print=True))
    assert "Cholmondeley" in roster


LONGEST = {
    "title": "The Wonderful Maple Street Winter Gathering " * 4 + "W" * 24,
    "game_name": "Mammoth Midwinter Swap of the Wombat WWW",
    "names": ["Wilhelmina " * 9 + "W", "M" * 100],
    "note": "Mum’s mulled wine will be warming. " * 11 + "W" * 15,
    "host": "The Maple Street Committee",
    "place": "12 Maple Street",
    "date": "2026-12-18",
    "frozen_word": "retired",
}


@pytest.mark.pairwise
@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("paper", ["letter", pytest.param("a4", marks=SLOW)])
@pytest.mark.parametrize("style", [STYLES[0], *(pytest.param(style, marks=SLOW) for style in STYLES[1:])])
def test_preflight_with_the_longest_text(style, paper, large_print):
    party, printing = PARTY | LONGEST | {"circles": 2}, {"style": style, "paper": paper, "large_print": large_print}
    for only in ([*EVERY_PIECE, "sign"], "one-sheet"):
        pdf = kit(party, only=only, **printing)
        assert list(preflight.faults(pdf, URL)) == []
        assert all(typed.replace(" ", "") in text(pdf).replace(" ", "") for typed in (party["title"], *party["names"]))


@pytest.mark.pairwise
@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("paper", ["letter", pytest.param("a4", marks=pytest.mark.slow)])
@pytest.mark.parametrize("style", STYLES)
def test_preflight_in_every_style(style, paper, large_print):
    pdf = kit({**PARTY, **GAMES["one-steal-each"]}, style=style, paper=paper, large_print=large_print, only=EVERY_PIECE)
    assert list(preflight.faults(pdf, URL)) == []


@pytest.mark.slow
@pytest.mark.pairwise
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    ("game", "players"), [*product(GAMES, [3, 12, 21]), *product(["classic", "two-circles", "gentle"], [200])]
)
def test_preflight_in_every_game(game, paper, players):
    players = max(players, 6) if game == "two-circles" else players
    assert list(preflight.faults(kit({**PARTY, **GAMES[game], "players": players}, paper=paper), URL)) == []


@pytest.mark.slow
@settings(max_examples=25)
@given(valid_rules, st.integers(3, 9), st.sampled_from(["letter", "a4"]), st.booleans())
def test_any_rules_print_whole(rules, players, paper, large_print):
    plan = printkit.plan(players=players, rules=asdict(rules), **PARTY)
    pdf = printkit.render(plan, paper=paper, large_print=large_print, spares=0)
    assert list(preflight.faults(pdf)) == []
    voice, printed = game_words(plan), text(pdf)
    assert all(clause.body in printed for clause in spoken_rules(voice) + voice.clauses("steal/guide.rulings"))


def test_text_is_large_enough_to_read_aloud():
    page = pypdfium2.PdfDocument(kit({**PARTY, "preset": "strict", **GAMES["dice-steal"]}, only="rules"))[0]
    glyphs = list(preflight.glyphs(page.get_textpage()))
    letters = "".join(glyph.char for glyph in glyphs)
    spoken = glyphs[letters.index("Welcome") : letters.index("PLAYERS")]
    assert all(glyph.size >= 12.99 or glyph.char in "SAYITTWICE" for glyph in spoken)


def test_large_print_is_18_pt_on_every_full_page():
    pdf = kit(PARTY, large_print=True, only=["rules", "timing", "guide", "roster", "invitation"])
    sheet = kit(PARTY, large_print=True, only="one-sheet")
    assert min(min(sizes(page)) for each in (pdf, sheet) for page in pypdfium2.PdfDocument(each)) >= 17.99


def test_circles_put_the_door_first_and_then_a_stack_for_each():
    pdf = kit({"players": 13, "circles": 2, "names": ["Ana Ruiz"], "rules": {"order": "draw-each-round"}}, spares=0)
    stack = ["Sign", "Rules", "Timing card", "Host’s guide", "Slips", "Tags"]
    assert [title for title, _ in bookmarks(pdf)] == [
        "Contents",
        "Slips",
        "Roster",
        "Circle A",
        *stack,
        "Circle B",
        *stack,
    ]
    _, slips, roster, *rest = pages(pdf)
    assert re.findall(r"\b[AB]\d+", slips) == [f"A{n}" for n in range(1, 8)] + [f"B{n}" for n in range(1, 7)]
    assert "CIRCLE" in roster
    assert "Ana Ruiz" in roster
    assert "Ana Ruiz" not in " ".join(rest)


def test_names_reach_the_roster_and_the_hosts_slips_only():
    party = {"names": ["Ife Okafor <ife@example.org>", "Dev Patel"], "rules": {"order": "draw-each-round"}}
    assert [piece for piece in EVERY_PIECE if "Ife Okafor" in text(kit(party, only=piece))] == ["slips", "roster"]
    assert "@" not in text(kit(party, only=EVERY_PIECE))


def test_the_roster_has_boxes_for_each_limit():
    pdf = kit({"rules": {"steals_per_player": 2, "robbed_limit": 3}}, only="roster", spares=0, style="plain")
    assert sum(13 < right - left < 16 and 13 < bottom - top < 16 for left, top, right, bottom in shapes(pdf)) == 12 * 5


def test_ink_saver_has_no_colour_and_less_ink():
    saver, festive = (pictures(kit(PARTY, style=style, only=EVERY_PIECE)) for style in ("ink-saver", "festive"))
    for thrifty, usual in zip(saver, festive, strict=True):
        grey = thrifty.convert("L")
        assert ImageChops.difference(thrifty.convert("RGB"), grey.convert("RGB")).getbbox() is None
        assert ImageStat.Stat(grey).mean[0] > ImageStat.Stat(usual.convert("L")).mean[0]

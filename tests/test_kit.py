import io
import re
from dataclasses import asdict

import preflight
import pypdf
import pypdfium2
import pytest
from helpers import EVERY_PIECE, GAMES, URL, kit, pages, pictures, shapes, text, valid_rules
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageStat

import printkit
from printkit.words.game_words import GameWords
from printkit.words.script import spoken_rules

PARTY = {"title": "Maple Street Holiday Party", "budget": "$20-30", "start": "7:30pm", "finish": "8:15pm", "url": URL}
STYLES = ("festive", "plain", "ink-saver")


def sizes(page):
    return [glyph.size for glyph in preflight.glyphs(page.get_textpage())]


def bookmarks(pdf):
    return [(mark.get_title(), mark.get_dest().get_index() + 1) for mark in pypdfium2.PdfDocument(pdf).get_toc()]


def test_the_default_kit():
    pdf = kit(PARTY)
    assert bookmarks(pdf) == [("Rules", 1), ("Timing card", 2), ("Host’s guide", 2), ("Slips", 3), ("Tags", 4)]
    rules, timing, *_ = pages(pdf)
    assert all(words in rules for words in ("Maple Street Holiday Party", "$20–30", "8:05pm", "8:15pm", URL))
    assert all(words in timing for words in ("30 to 40 minutes", "ESTIMATE", "7:30pm", "8:05pm", "6 gifts open", URL))
    assert [preflight.scan(page.convert("L")) for page in pictures(pdf)] == [[URL] * n for n in (1, 1, 0, 8, 7)]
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
    assert len(pages(kit(party, paper=paper, only=["timing", "guide"]))) == circles
    assert len(pages(kit(party, paper=paper, only="rules", large_print=True))) <= 2 * circles
    assert circles > 1 or game == "two-gifts" or len(pages(kit(party, paper=paper))) <= 5


def test_twelve_named_players_or_two_gifts_each_still_take_five_sheets():
    assert len(pages(kit({"names": list("ABCDEFGHIJKL")}))) == 5
    assert len(pages(kit(GAMES["two-gifts"]))) == 5


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("paper", ["letter", pytest.param("a4", marks=pytest.mark.slow)])
@pytest.mark.parametrize("style", STYLES)
def test_preflight_in_every_style(style, paper, large_print):
    pdf = kit({**PARTY, **GAMES["one-steal-each"]}, style=style, paper=paper, large_print=large_print, only=EVERY_PIECE)
    assert list(preflight.faults(pdf, URL)) == []


@pytest.mark.slow
@pytest.mark.parametrize("players", [3, 12, 21, 200])
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("game", GAMES)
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
    voice, printed = GameWords(plan), text(pdf)
    assert all(clause.body in printed for clause in spoken_rules(voice) + voice.clauses("guide.rulings"))


def test_text_is_large_enough_to_read_aloud():
    page = pypdfium2.PdfDocument(kit({**PARTY, "preset": "strict", **GAMES["dice-steal"]}, only="rules"))[0]
    glyphs = list(preflight.glyphs(page.get_textpage()))
    letters = "".join(glyph.char for glyph in glyphs)
    spoken = glyphs[letters.index("Welcome") : letters.index("PLAYERS")]
    assert all(glyph.size >= 12.99 or glyph.char in "SAYITTWICE" for glyph in spoken)


def test_large_print_is_18_pt_on_every_full_page():
    pdf = kit(PARTY, large_print=True, only=["rules", "timing", "guide", "roster", "invitation"])
    assert min(min(sizes(page)) for page in pypdfium2.PdfDocument(pdf)) >= 17.99


@pytest.mark.parametrize("players", [3, 12, 21, 200])
def test_each_slip_and_tag_appears_once(players):
    party, wanted = {"players": players}, [str(number) for number in range(1, players + 1)]
    assert re.findall(r"YOUR NUMBER \D+(\d+)", text(kit(party, only="slips"))) == wanted
    assert re.findall(r"Gift (\d+)", text(kit(party, only="tags", spares=0))) == wanted


@pytest.mark.parametrize("players", range(3, 25, 3))
def test_default_spares_are_marked_and_cost_no_sheet(players):
    pdf = kit({"players": players}, only=["slips", "tags"])
    assert len(pages(pdf)) == len(pages(kit({"players": players}, only=["slips", "tags"], spares=0)))
    assert text(pdf).count("SPARE") == text(pdf).count("Spare, for a late guest") <= 3


def test_spares_as_asked():
    printed = text(kit(GAMES["two-gifts"], only=["slips", "tags"], spares=5))
    assert (printed.count("SPARE"), printed.count("Spare, for a late guest")) == (5, 10)


def test_six_and_nine_are_underlined():
    bars = [
        box for box in shapes(kit({"players": 20}, only="slips")) if 20 < box[2] - box[0] < 70 and box[3] - box[1] < 8
    ]
    cells = {int((top - 30) // 144) * 4 + int((left - 30) // 138) + 1 for left, top, _, _ in bars}
    assert cells == {6, 9}


def test_circles_put_the_door_first_and_then_a_stack_for_each():
    pdf = kit({"players": 13, "circles": 2, "names": ["Ana Ruiz"], "rules": {"order": "draw-each-round"}}, spares=0)
    stack = ["Sign", "Rules", "Timing card", "Host’s guide", "Slips", "Tags"]
    assert [title for title, _ in bookmarks(pdf)] == ["Slips", "Roster", "Circle A", *stack, "Circle B", *stack]
    slips, roster, *rest = pages(pdf)
    assert re.findall(r"\b[AB]\d+", slips) == [f"A{n}" for n in range(1, 8)] + [f"B{n}" for n in range(1, 7)]
    assert "CIRCLE" in roster
    assert "Ana Ruiz" in roster
    assert "Ana Ruiz" not in " ".join(rest)


def test_names_reach_the_roster_and_the_hosts_slips_only():
    party = {"names": ["Ife Okafor <ife@example.org>", "Dev Patel"], "rules": {"order": "draw-each-round"}}
    assert [piece for piece in EVERY_PIECE if "Ife Okafor" in text(kit(party, only=piece))] == ["slips", "roster"]
    assert "@" not in text(kit(party, only=EVERY_PIECE))


def test_the_roster_has_boxes_for_each_limit():
    pdf = kit({"rules": {"steals_per_player": 2, "robbed_limit": 3}}, only="roster", spares=0)
    assert sum(11 < right - left < 15 and 11 < bottom - top < 15 for left, top, right, bottom in shapes(pdf)) == 12 * 5


def test_ink_saver_has_no_colour_and_less_ink():
    saver, festive = (pictures(kit(PARTY, style=style, only=EVERY_PIECE)) for style in ("ink-saver", "festive"))
    for thrifty, usual in zip(saver, festive, strict=True):
        grey = thrifty.convert("L")
        assert ImageChops.difference(thrifty.convert("RGB"), grey.convert("RGB")).getbbox() is None
        assert ImageStat.Stat(grey).mean[0] > ImageStat.Stat(usual.convert("L")).mean[0]

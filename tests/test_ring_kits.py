"""What is printed for a dice game and for the story."""

import re
from dataclasses import asdict

import preflight
import pytest
from helpers import RING_PRESETS, URL, kit, pages, planned, spoken, text, valid_dice_rules
from hypothesis import given, settings
from hypothesis import strategies as st
from test_kit import LONGEST, bookmarks
from test_translated import EVENT, faults, vocabulary_of

import printkit
from printkit.kit.styles import STYLES
from printkit.languages import LANGUAGES, offered_tags

SLOW = pytest.mark.slow
OF_THE_STEAL_GAME = re.compile(r"(?i)\b(frozen|freeze|slips?|tags?|pile only|your number|robbed)\b")


def dice(preset, players=12, **rules):
    return planned(players=players, preset=preset, rules=rules)


@pytest.mark.pairwise
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("preset", RING_PRESETS)
@pytest.mark.parametrize("paper", [pytest.param("letter", marks=SLOW), "a4"])
def test_a_kit_is_three_clean_sheets_in_its_language(preset, language, paper):
    pdf = kit({**EVENT, "preset": preset, "language": language}, paper=paper, only="rules,timing,guide")
    assert len(pages(pdf)) == (3 if preset == "left-right" else 2)
    assert len(pages(kit({"preset": preset, "language": language}, paper=paper))) == 3
    assert (list(preflight.faults(pdf)) if language == "en" else faults(pdf, vocabulary_of(language), {})) == []


def test_the_default_pieces():
    names = [title for title, _ in bookmarks(kit({"preset": "pakkeleg", "names": ["Ana"]}))]
    assert sorted(names) == ["Chart", "Host’s guide", "Roster", "Rules", "Timing card"]


@SLOW
@pytest.mark.pairwise
@pytest.mark.parametrize("preset", ["dice-chart", "doubles", "left-right"])
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("large_print", [False, True])
def test_preflight_with_the_longest_text_in_every_style(preset, style, large_print):
    party = EVENT | LONGEST | {"preset": preset, "players": 14, "circles": 2, "frozen_word": None}
    only = ["rules", "timing", "guide", "roster", "sign", "invitation", *["chart"] * (preset != "left-right")]
    pdf = kit(party, style=style, large_print=large_print, only=only, also_in="de" if style == "plain" else None)
    assert list(preflight.faults(pdf, URL)) == []


@SLOW
@settings(max_examples=40)
@given(valid_dice_rules, st.sampled_from(offered_tags()), st.sampled_from([5, 13, 25]), st.booleans())
def test_any_chart_prints_whole(rules, language, players, large_print):
    party = {"preset": "dice-chart", "rules": asdict(rules), "players": players, "language": language}
    assert list(preflight.faults(kit(party, large_print=large_print))) == []


@pytest.mark.parametrize(
    ("preset", "players", "charts", "sheets"),
    [("dice-chart", 30, 1, 1), ("pakkeleg", 12, 2, 1), ("pakkeleg", 30, 5, 3)],
)
def test_there_is_a_chart_for_each_cup_in_play(preset, players, charts, sheets):
    pdf = kit({"preset": preset, "players": players}, only="chart")
    assert (text(pdf).count("Steal a gift" if preset == "pakkeleg" else "Unwrap"), len(pages(pdf))) == (charts, sheets)


@pytest.mark.parametrize("preset", RING_PRESETS)
def test_nothing_is_said_of_the_steal_game_and_no_steal_is_promised_falsely(preset):
    party = {**EVENT, "preset": preset, "players": 14, "circles": 2}
    printed = text(kit(party)) + text(kit(party, only="invitation,invitation-cards"))
    assert OF_THE_STEAL_GAME.findall(printed) == []
    for said in (printed, printkit.text(planned(**party), "invitation")):
        assert bool(re.search(r"(?i)\b(steal|stole)", said)) == (preset in ("pakkeleg", "julklappsspelet"))


@pytest.mark.parametrize(
    ("preset", "rules", "said", "unsaid"),
    [
        ("dice-chart", {}, "A 5 or 6? Unwrap a gift that you hold.", "does nothing"),
        ("dice-chart", {}, "We stop when the last gift is unwrapped.", "pile"),
        ("doubles", {}, "Any double? Swap a gift with anyone. Anything else does nothing.", "or none"),
        ("pakkeleg", {}, "after 10 to 20 minutes of play", "15"),
        ("pakkeleg", {}, "Two dice go round at once", "skip"),
        ("pakkeleg", {"even_out": True}, "If you have more than two, choose two to keep.", "That may be"),
        ("pakkeleg", {"until": "laps", "laps": 2}, "everyone has thrown twice", "alarm"),
        ("wuerfelwichteln", {}, "From here on, just one die goes round.", "Everyone who has"),
        ("wuerfelwichteln", {"fair_deal": False}, "Everyone who has a gift passes one to the left.", "skip"),
        ("julklappsspelet", {}, "Throw a 1 or 6, and take a gift", "Last of all"),
        ("julklappsspelet", {}, "After 7½ minutes I pause the alarm.", "only I know"),
    ],
)
def test_the_rules_say_what_is_true_of_this_game(preset, rules, said, unsaid):
    aloud = spoken(dice(preset, **rules))
    assert said in aloud
    assert unsaid not in aloud


@pytest.mark.parametrize(
    ("preset", "dice_to_find"), [("dice-chart", "1 die"), ("doubles", "4 dice"), ("pakkeleg", "2 dice")]
)
def test_the_guide_counts_the_dice_and_the_timer(preset, dice_to_find):
    guide = text(kit({"preset": preset}, only="guide"))
    assert dice_to_find in guide
    assert ("1 timer" in guide) == ("in the middle of a throw" in guide) == (preset != "dice-chart")


def test_in_large_print_each_chart_has_a_sheet_and_the_text_has_a_line_for_each_row():
    assert len(pages(kit({"preset": "pakkeleg", "players": 24}, only="chart", large_print=True))) == 4
    assert "\n   A 3? Swap a gift with anyone.\n" in printkit.text(dice("dice-chart"), "rules")


def test_someone_who_leaves_neither_stalls_a_fair_deal_nor_escapes_evening_out():
    assert "make up their share from the pile" in text(kit({"preset": "wuerfelwichteln"}, only="guide"))
    assert "just their share" in text(kit({"preset": "pakkeleg", "rules": {"even_out": True}}, only="guide"))

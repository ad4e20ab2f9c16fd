"""The paper for a party that starts late, comes smaller, or has guests who need reminding."""

import re

import preflight
import pypdfium2
import pytest
from helpers import (
    GAMES,
    RING_PRESETS,
    URL,
    image_file,
    kit,
    pages,
    planned,
    run,
    shapes,
    spoken,
    text,
    valid_rules,
    with_rules,
)
from hypothesis import given, settings
from PIL import Image
from structure import Tagged

import printkit
from printkit.languages import LANGUAGES
from printkit.pdf.paper import LABEL_STOCK
from printkit.words.families import game_words
from printkit.words.steal.table_card import card_lines

OTHER_FAMILIES = [{"preset": preset} for preset in ("dice-chart", "left-right", "swap-cards")]
TIMED = {"start": "7:30pm", "minutes": 45}
LOGO = image_file(Image.new("RGB", (600, 400), "navy"))
EVERY_RULE = {
    **{"steal_back": "never", "chain_limit": 3, "steals_per_player": 2, "robbed_limit": 2, "dice": "4,5,6"},
    **{"gifts_each": 2, "blind_last": 2, "ending": "put-back", "move_seconds": 30},
    **dict.fromkeys(("once_per_round", "fair_play", "not_own_gift", "children_safe", "ending_if_unrobbed"), True),
}


def warnings_of(party, **printing):
    found = []
    pdf = printkit.render(planned(**{"players": 12} | party), on_problem=found.append, **printing)
    return pdf, " ".join(f"{each.code}: {each.message}" for each in found)


@pytest.mark.parametrize("party", [{}, {"players": 15}, *OTHER_FAMILIES])
def test_each_time_on_the_card_has_its_minutes_from_the_start(party):
    card = text(kit(TIMED | party, only="timing"))
    times = re.findall(r"(\d):(\d\d)pm[^+:]*\+(\d+) min", card)
    assert len(times) == card.count("pm") > 2
    assert all(int(hour) * 60 + int(minute) - int(after) == 7 * 60 + 30 for hour, minute, after in times)


@pytest.mark.parametrize(
    ("party", "counts"),
    [({}, [10, 14]), ({"players": 3}, [5]), ({"players": 4}, [3, 6]), ({"preset": "doubles"}, [10, 14])],
)
def test_the_card_has_the_estimates_that_kits_for_fewer_and_more_would(party, counts):
    told = re.findall(r"(\d+) players:? (\d+)–(\d+) min", text(kit(party, only="timing")))
    forecasts = {count: planned(**party | {"players": count}).forecast for count in counts}
    assert told == [tuple(map(str, (count, each.low, each.high))) for count, each in forecasts.items()]


def test_a_game_past_four_hours_has_no_other_estimates():
    assert "Fewer players" not in text(kit({"players": 150}, only="timing"))


def test_the_strip_has_each_lap_in_its_order_and_the_spares_last():
    party = {"players": 4, "rules": {"gifts_each": 2, "snake": True}}
    assert "call it 1 2 3 4 5 4 3 2 1 5 Running" in text(kit(party, only="timing", spares=1))
    assert "each round 1 2 3 4 Running" in text(kit({"players": 4, "preset": "gentle"}, only="timing"))


@pytest.mark.parametrize("players", [30, 60, 100, 190])
def test_a_long_strip_keeps_the_card_to_one_page(players):
    (card,) = pages(kit({"players": players, "url": URL, "preset": "gentle", **TIMED, "minutes": 240}, only="timing"))
    assert " ".join(map(str, range(1, players + 1))) in card


@pytest.mark.parametrize("minutes", [45, 115])
def test_the_pile_only_time_stands_under_its_own_part_of_the_bar(minutes):
    pdf = kit(TIMED | {"minutes": minutes}, only="timing", style="plain")
    _, part = [(left, right) for left, top, right, bottom in shapes(pdf) if right - left > 50 and 9 < bottom - top < 13]
    words = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    start, length = words.search("Pile only", match_case=True).get_next()
    assert part[0] < words.get_charbox(start)[0] < words.get_charbox(start + length - 1)[2] < part[1]


@pytest.mark.parametrize(
    ("party", "said", "unsaid"),
    [
        ({}, ["a gift too many", "left over", "ending passes", "lower count", "before pile only", "team up? Yes"], []),
        ({}, ["If children play"], ["keeps the gift"]),
        ({"preset": "strict"}, ["team up? No", "The game ends once everyone"], ["ending passes"]),
        ({"preset": "yankee-swap"}, ["lower count"], ["before pile only"]),
        (
            {"preset": "gentle"},
            ["the teddy bear", "They took my gift", "A grown-up"],
            ["thief", "mug", "couples", "Round"],
        ),
    ],
)
def test_the_guide_rules_on_what_this_game_can_raise(party, said, unsaid):
    guide = text(kit(party, only="guide"))
    assert [words for words in (*said, *unsaid) if words in guide] == said


def test_the_guide_is_not_in_small_type():
    (page,) = pypdfium2.PdfDocument(kit({"url": URL, **TIMED}, only="guide"))
    sizes = sorted(glyph.size for glyph in preflight.glyphs(page.get_textpage()))
    assert sizes[len(sizes) // 10] >= 11


def test_the_finish_has_a_rule_of_its_own_among_eight():
    rules = printkit.text(planned(players=12, **TIMED), "rules")
    assert re.findall(r"(?m)^\d", rules)[-1] == "8"
    assert "\n7. We finish by 8:15pm. From 8:05pm" in rules
    assert "Opening a gift ends the round. Then I call the next number." in rules
    assert "keeps that gift" not in spoken(planned(players=12))  # it may yet be given in the final swap


def test_the_foot_of_the_rules_is_never_one_fact():
    assert text(kit(only="rules")).endswith("PLAYERS 12 GIFTS 12")


def test_the_table_card_has_the_rules_on_both_faces():
    pdf = kit(TIMED | {"rules": {"freeze": 2}, "frozen_word": "locked", "extra_rules": ["Sing."]}, only="table-card")
    tagged = Tagged(pdf)
    lines = tagged.root.texts("LBody")
    assert lines[3] == "Two steals and it’s locked. Every steal gets a mark."
    assert all(line in " ".join(tagged.artifacts(0).split()) for line in lines)
    assert tagged.root.texts("P")[-1].endswith("no steals. Sing.")
    assert list(preflight.faults(pdf)) == []
    assert "How we play".upper() not in text(kit())


@pytest.mark.parametrize(
    ("party", "words"),
    [
        ({"extra_rules": ["Sing. " * 40]}, "The host has house rules too."),
        ({"rules": {"ending": "put-back"}}, "may put a gift back and steal"),
        ({"preset": "gentle"}, "Did someone take your gift?"),
    ],
)
def test_a_table_card_can_be_played_from(party, words):
    assert words in text(kit(party, only="table-card"))


@pytest.mark.parametrize(
    "party",
    [
        {"preset": "gentle"},
        {"rules": {"order": "list"}},
        {"rules": {"order": "list", "steal_back": "never", "steals_per_player": 2}},
        {"preset": "yankee-swap", "rules": {"order": "seats"}},
    ],
    ids=str,
)
@pytest.mark.parametrize(
    ("language", "tag"),
    [("en", r"\btags?\b"), ("de", "Anhänger"), ("fr", "étiquet"), ("es", "tiquet"), ("pt", "tiquet")],
)
def test_no_piece_speaks_of_tags_beside_a_one_sheet_that_takes_their_place(party, language, tag):
    party, pieces = party | {"language": language}, ["one-sheet", "table-card", "rules", "timing", "guide"]
    assert re.findall(tag, text(kit(party, only=pieces))) == []
    assert re.findall(tag, text(kit(party, only=["rules", "guide"])))
    assert re.findall(tag, text(kit(party, only="table-card"))) == []


def test_a_table_card_in_a_file_of_its_own_still_knows_of_the_one_sheet():
    assert run("make", "--players", 12, "--only", "one-sheet,table-card", "--split", "-o", "pieces").exit_code == 0
    assert "The host marks each steal." in text("pieces/table-card.pdf")


@pytest.mark.parametrize(("ending", "forbids"), [("swap", True), ("put-back", False)])
def test_a_table_card_never_both_forbids_and_allows_putting_back(ending, forbids):
    card = text(kit({"variants": ["fair-play"], "rules": {"ending": ending}}, only="table-card"))
    assert "No shaking" in card
    assert ("no putting back" in card, "may put a gift back" in card) == (forbids, not forbids)


@pytest.mark.parametrize("rules", [{}, {"freeze": 2}], ids=str)
def test_no_child_sits_out(rules):
    guide = text(kit({"preset": "gentle", "rules": rules}, only="guide"))
    assert "enough spares for every child" in guide
    assert "Someone brought no gift. Give them a spare" in guide
    assert "sit out" not in guide


def test_someone_who_leaves_early_still_gets_a_gift():
    assert "or the next from the pile if they hold none" in text(kit(only="guide"))


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("party", [{}, {"circles": 2}, *OTHER_FAMILIES], ids=str)
def test_the_guide_has_its_heading_wherever_it_starts(party, large_print):
    printed = pages(kit(party, only=["timing", "guide"], large_print=large_print))
    starts = [page.casefold() for page in printed if "Before you start" in page]
    assert len(starts) == party.get("circles", 1)
    assert all(re.search("host’s guide.*before you start", page) for page in starts)


@given(valid_rules)
@settings(max_examples=100)
def test_a_table_card_has_five_or_six_lines(rules):
    assert len(card_lines(game_words(with_rules(planned(players=12), rules)))) in (5, 6)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_table_card_keeps_to_its_faces(language):
    party = {"rules": EVERY_RULE, "language": language, "circles": 2, "game_name": "W" * 40, **TIMED, "minutes": 90}
    pdf = kit(party, only="table-card", large_print=True)
    assert (len(pages(pdf)), list(preflight.faults(pdf))) == (2, [])


@pytest.mark.parametrize("preset", RING_PRESETS[-2:])
def test_only_a_steal_game_has_a_table_card(preset):
    with pytest.raises(printkit.InvalidParty, match="table-card"):
        kit({"preset": preset}, only="table-card")


@pytest.mark.parametrize("players", [12, 17, 20])
@pytest.mark.parametrize(
    "game", [game if game == "classic" else pytest.param(game, marks=pytest.mark.slow) for game in GAMES]
)
def test_each_tag_has_a_line_for_what_the_gift_is(game, players):
    tags = text(kit(GAMES[game] | {"players": players, "url": URL}, only="tags"))
    assert tags.count("What is it?") == tags.count("Gift ") >= players


@pytest.mark.parametrize("word", ["frozen", "locked", "retired"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_small_tag_keeps_its_instruction_and_its_word_for_frozen(language, word):
    party = {"players": 20, "url": URL, "language": language, "frozen_word": word}
    pdf, say = kit(party, only="tags"), game_words(planned(**party)).say
    tag = Tagged(pdf).root.texts("P")[0].casefold()
    assert all(" ".join(say(f"steal/cutouts.tags.{key}").split()).casefold() in tag for key in ("prompt", "frozen"))
    assert list(preflight.faults(pdf)) == []


def test_a_childs_tag_says_what_its_circle_means():
    assert "FILL IN THE CIRCLE 1 FROZEN Then it’s safe" in text(kit({"preset": "gentle", "url": URL}, only="tags"))


@pytest.mark.parametrize("stock", [None, *LABEL_STOCK])
@pytest.mark.parametrize(
    ("freeze", "link"), [(3, URL), (3, URL.ljust(80, "x")), (5, ""), (6, URL.ljust(200, "x"))], ids=range(4)
)
def test_the_logo_is_on_the_tags_or_the_host_is_told(stock, freeze, link):
    party = {"players": 20, "url": link, "rules": {"freeze": freeze}}
    pdf, warned = warnings_of(party, only="tags", labels=stock, logo=LOGO)
    assert (b"/Subtype /Image" in pdf) == ("no room for the logo" not in warned)
    assert stock or b"/Subtype /Image" in pdf


@pytest.mark.parametrize(
    ("order", "words"), [("coin-flip", "coin flip"), ("draw-each-round", "draw before each round")]
)
def test_the_one_sheet_says_what_it_leaves_out(order, words):
    assert words in warnings_of({"rules": {"order": order}}, only="one-sheet")[1]


@pytest.mark.parametrize(
    "party", [{"players": 30}, {"players": 31}, {"players": 70}, {"rules": EVERY_RULE, "players": 15}]
)
def test_a_one_sheet_of_two_pages_is_warned_of(party):
    pdf, warned = warnings_of(party, only="one-sheet")
    assert (len(pages(pdf)) > 1) == ("long-one-sheet" in warned)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_alignment_sheet_names_no_option(language):
    assert "--" not in text(kit({"language": language}, only="alignment", labels="5160"))


@pytest.mark.parametrize("pace", ["quick", "normal", "slow"])
@pytest.mark.parametrize("party", [{}, {"preset": "strict"}, {"preset": "yankee-swap"}, {"variants": ["dice-steal"]}])
def test_a_smaller_game_told_from_a_larger_one_is_the_one_that_is_played(party, pace):
    larger = planned(players=14, pace=pace, **party).forecast
    for players in (3, 7, 12):
        told, played = larger.for_players(players), planned(players=players, pace=pace, **party).forecast
        assert (told.minutes, told.low, told.high) == (played.minutes, played.low, played.high)


def test_a_finish_in_p_m_ends_its_sentence_with_one_full_stop():
    assert "finish 8:15 p.m.\n" in run("check", "--players", 12, "--start", "7:30 p.m.", "--minutes", 45).output

"""A PDF holds only the words that it shows, and an earlier kit is never lost to a partial print."""

import tomllib
from pathlib import Path

import pytest
from helpers import folder_contents, kit, run, text
from hypothesis import given, settings
from hypothesis import strategies as st
from test_reopening import carried, reopened

import printkit
from printkit.inputs.settings import SETTINGS
from printkit.kinds import Text, Typed

FREE_KINDS = (Typed.NAME, Typed.BUDGET, Typed.DATE, Typed.LINK)
# A word of its own in each setting that takes free text, so that a new one is tested without being listed here.
WORD_IN = {
    name: f"Zq{name.replace('_', '')}qz"
    for name, row in SETTINGS.items()
    if isinstance(row.kind, Text) or row.kind in FREE_KINDS
}
ENDING_OF = {"url": ".org", "own_story": " left izquierda links"}  # what these need besides, to be valid
STEAL_PIECES = ["rules", "timing", "guide", "slips", "tags", "table-card", "roster", "invitation", "invitation-cards"]
RING_PIECES = ["rules", "timing", "guide", "roster", "invitation", "invitation-cards"]
PRINTS = st.one_of(
    st.tuples(st.sampled_from(["classic", "gentle"]), st.sets(st.sampled_from(STEAL_PIECES), max_size=3)),
    st.tuples(st.sampled_from(["dice-chart", "left-right"]), st.sets(st.sampled_from(RING_PIECES), max_size=3)),
    st.tuples(st.just("swap-cards"), st.sets(st.sampled_from([*RING_PIECES, "cards"]), max_size=3)),
).map(lambda drawn: (drawn[0], drawn[1] and {"rules", *drawn[1]})) | st.tuples(
    st.sampled_from(["classic", "gentle"]),
    st.sets(st.sampled_from(["tags", "timing", "invitation"]), max_size=2).map(lambda more: {"one-sheet", *more}),
)


def words_in(document):
    return {name for name, word in WORD_IN.items() if word.lower() in document.lower()}


@settings(max_examples=40)
@given(PRINTS, st.sets(st.sampled_from(list(WORD_IN)), max_size=3), st.sampled_from(["en", "es", "de"]))
def test_a_pdf_carries_free_text_if_and_only_if_it_prints_it(printed, left_out, language):
    preset, pieces = printed
    typed = {name: word + ENDING_OF.get(name, "") for name, word in WORD_IN.items() if name not in left_out}
    pdf = printkit.render(printkit.plan(players=6, preset=preset, language=language, **typed), only=sorted(pieces))
    assert words_in(carried(pdf)) == words_in(text(pdf))


@pytest.mark.parametrize("pieces", [["rules"], ["rules", "slips"], ["rules", "tags", "wish-cards", "invitation"]])
def test_a_draws_pdf_carries_free_text_if_and_only_if_it_prints_it(pieces):
    typed = {name: WORD_IN[name] for name in ("title", "place", "date", "budget", "gift_theme", "note", "host")}
    party = {"preset": "secret-santa", "names": [WORD_IN["names"], "Ben", "Cho"], "players": 3}
    pdf = kit(party | typed, only=pieces)
    assert words_in(carried(pdf)) == words_in(text(pdf))


def test_the_invitations_words_are_in_neither_the_kit_nor_its_split_rules():
    options = ["--players", 12, "--note", "Gate 4471", "--host", "Ana 555-0100", "--title", "Maple"]
    assert run("make", *options).exit_code == 0
    assert run("make", *options, "--split", "--only", "rules,invitation").exit_code == 0
    for name in ("kit.pdf", "kit/rules.pdf"):
        party = tomllib.loads(carried(Path(name).read_bytes()))
        assert (party["title"], party.keys() & {"note", "host"}) == ("Maple", set())


def test_a_word_that_no_font_can_print_is_not_carried():
    assert "কি" not in carried(kit({"title": "Party কি"}))


@pytest.mark.parametrize(
    ("party", "only"),
    [
        ({"arrive": "6-9pm ET", "start": "7:30", "minutes": 45, "note": "Soup."}, []),
        ({"arrive": "6:30-7pm", "ends": "7pm", "date": "17 Dec 2099", "timezone": "utc"}, ["rules", "invitation"]),
        ({"variants": "themed", "gift_theme": "mugs", "budget": "20 beans"}, ["one-sheet"]),
        ({"place": "\n".join(["Hall"] * 40)}, ["rules"]),
    ],
)
def test_what_is_left_out_makes_no_difference_to_the_reopened_kit(party, only):
    pdf = kit(party, only=only)
    assert reopened(pdf) == pdf


@pytest.mark.parametrize(
    "partial", [["--players", 15, "--from-number", 13], ["--only", "invitation"], ["--players", 9, "--only", "rules"]]
)
def test_a_partial_print_keeps_the_whole_kit_that_it_would_replace(partial):
    run("make", "--players", 12, "--title", "Maple")
    whole = Path("kit.pdf").read_bytes()
    Path("kit-earlier.pdf").write_text("someone else's")
    assert "kept as kit-earlier-2.pdf" in run("make", *partial).stderr
    assert (Path("kit-earlier-2.pdf").read_bytes(), Path("kit-earlier.pdf").read_text()) == (whole, "someone else's")
    assert Path("kit.pdf").read_bytes() != whole
    assert "kept as" not in run("make", *partial, "--title", "Oak").stderr
    assert len(folder_contents()) == 3


def test_a_whole_kit_or_a_named_file_simply_replaces_the_earlier_one():
    for options in (["--players", 12], ["--players", 13], ["--only", "invitation", "-o", "kit.pdf"]):
        assert run("make", *options).exit_code == 0
    assert list(folder_contents()) == ["kit.pdf"]


def test_more_slips_and_tags_keep_the_first_ones_of_a_split_kit():
    run("make", "--players", 12, "--split")
    tags = Path("kit/tags.pdf").read_bytes()
    assert "tags-earlier.pdf" in run("make", "--players", 15, "--from-number", 13, "--split").stderr
    assert Path("kit/tags-earlier.pdf").read_bytes() == tags

"""The left-right story: its cues, where they take the gifts, and its page."""

import re

import preflight
import pypdfium2
import pytest
from helpers import check, kit, pages, planned

import printkit
from printkit.game.story.cues import OUR_CUES
from printkit.languages import offered_tags
from printkit.party.circles import circle_sizes

STORY = {"preset": "left-right"}
CUES = {
    "en": ("LEFT", "RIGHT"),
    "es": ("IZQUIERDA", "DERECHA"),
    "fr": ("GAUCHE", "DROITE"),
    "de": ("LINKS", "RECHTS"),
    "pt": ("ESQUERDO", "DIREITO"),
}


def counts(written, language, flags=0):
    return [len(re.findall(cue, written, flags)) for cue in CUES[language[:2]]]


@pytest.mark.parametrize("language", offered_tags())
@pytest.mark.parametrize(("players", "rights"), [(12, 24), (7, 26)])
def test_the_story_is_one_page_with_every_cue_and_neither_word_besides(language, players, rights):
    party = {**STORY, "players": players, "language": language}
    for paper in ("letter", "a4"):
        pdf = kit(party, only="rules", paper=paper)
        how_to_play, story = pages(pdf)
        assert counts(how_to_play, language) == [0, 0]
        assert counts(story, language) == counts(story, language, re.IGNORECASE) == [17, rights]
        sizes = [glyph.size for glyph in preflight.glyphs(pypdfium2.PdfDocument(pdf)[1].get_textpage())]
        assert sorted(sizes)[len(sizes) // 10] >= 12.99  # all but the caption and the footer
    assert counts(printkit.text(planned(**party), "rules"), language) == [17, rights]


def test_no_gift_comes_home_in_a_party_of_any_size_or_circles():
    for players in range(3, 2001):
        for circles in {*range(1, min(12, players // 3) + 1), max(1, players // 7)}:
            sizes = set(circle_sizes(players, circles))
            seats_along = 24 - 17 + OUR_CUES.extra_rights_for(list(sizes))
            assert all(seats_along % size for size in sizes), (players, circles)


def test_one_circle_of_seven_gives_every_circle_the_extra_line():
    assert counts(" ".join(pages(kit({**STORY, "players": 15, "circles": 2}, only="rules"))), "en") == [34, 52]


def test_the_guide_says_what_to_do_if_another_number_turns_up():
    assert "Exactly seven of us" in pages(kit(STORY, only="guide"))[0]
    assert "Three or nine of us" in pages(kit({**STORY, "players": 7}, only="guide"))[0]


@pytest.mark.parametrize("players", [10, 200])
def test_it_takes_the_same_time_for_any_number(players):
    report = check("--players", players, "--preset", "left-right", "--minutes", 15, "--budget", 20)
    assert (report["family"], report["rules"], report["problems"]) == ("story", {"story": "elephant"}, [])
    assert [report["forecast"][key] for key in ("minutes", "throws", "empty_handed")] == [11, None, None]

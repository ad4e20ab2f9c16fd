"""Our left-right stories: their cues, where those take the gifts, their parts for guests, and their page."""

import re

import preflight
import pypdfium2
import pytest
from helpers import check, kit, pages, planned, problems
from links import SITE, guest_page

import printkit
from printkit.game.story.cues import OUR_CUES, CueCount, find_cues, words_like_cues
from printkit.game.story.rules import STORIES_WITH_PARTS, Story
from printkit.kit.styles import STYLES
from printkit.languages import LANGUAGES, load_toml, offered_tags
from printkit.party.circles import circle_sizes
from printkit.words.families import game_words

STORY = {"preset": "left-right"}
OFFICE = {**STORY, "rules": {"story": "office"}}
LONG_NAMES = ["Maximiliane", "Josephine Okonkwo", "Christopher"]
CUES = {
    "en": ("LEFT", "RIGHT"),
    "es": ("IZQUIERDA", "DERECHA"),
    "fr": ("GAUCHE", "DROITE"),
    "de": ("LINKS", "RECHTS"),
    "pt": ("ESQUERDO", "DIREITO"),
}


def counts(written, language, flags=0):
    return [len(re.findall(cue, written, flags)) for cue in CUES[language[:2]]]


@pytest.mark.pairwise
@pytest.mark.parametrize("language", offered_tags())
@pytest.mark.parametrize("name", Story)
@pytest.mark.parametrize(("players", "rights"), [(12, 24), (7, 26)])
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_story_is_one_page_with_every_cue_and_neither_word_besides(language, name, players, rights, paper):
    party = {**STORY, "players": players, "language": language, "rules": {"story": name}, "cast": LONG_NAMES}
    pdf = kit(party, only="rules", paper=paper)
    how_to_play, story = pages(pdf)
    assert counts(how_to_play, language) == [0, 0]
    assert counts(story, language) == counts(story, language, re.IGNORECASE) == [17, rights]
    sizes = [glyph.size for glyph in preflight.glyphs(pypdfium2.PdfDocument(pdf)[1].get_textpage())]
    assert sorted(sizes)[len(sizes) // 10] >= 12.99  # all but the caption and the footer
    assert counts(printkit.text(planned(**party), "rules"), language) == [17, rights]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", Story)
def test_each_language_has_each_story_as_the_rules_and_the_guide_describe_it(language, name):
    written = load_toml(language, f"story/writing/{name}")
    cues = {key: CueCount.of([find_cues(written[key], language)]) for key in ("title", "text", "extra", "end")}
    assert cues == {"title": (0, 0), "text": OUR_CUES, "extra": (0, 2), "end": (0, 0)}
    assert counts(written["text"], language) == list(OUR_CUES)
    assert words_like_cues(written["text"] + written["extra"], language) == []
    ruling = game_words(planned(**STORY, players=12, language=language)).say("story/guide.rulings.count.answer")
    assert written["end"].startswith(re.search(r"[“„«]\s?(.+?)\s?[”“»]", ruling)[1])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", STORIES_WITH_PARTS)
def test_guests_take_the_parts_and_our_names_take_the_rest(language, name):
    ours = load_toml(language, f"story/writing/{name}")["cast"]

    def names_in_order(*cast):
        plan = planned(**STORY, players=12, language=language, rules={"story": name}, cast=cast)
        found = re.findall(rf"\b({'|'.join([*ours, *LONG_NAMES])})\b|[{{}}]", printkit.text(plan, "rules"))
        return list(dict.fromkeys(found))

    assert names_in_order() == ours
    assert names_in_order(*LONG_NAMES) == LONG_NAMES
    assert names_in_order(ours[1]) == [ours[1], ours[0], ours[2]]


def test_a_name_stays_as_typed_and_is_never_a_cue():
    party = {**OFFICE, "players": 12, "budget": 20, "cast": ["Jo Left", "{2} \\1 <b>", "Ms Wright"]}
    story = pages(kit(party, only="rules"))[1]
    assert "Jo Left came" in story and "but {2} \\1 <b>, who" in story and counts(story, "en") == [17, 24]
    assert [problem.code for problem in problems(**party) if problem.setting == "cast"] == ["like-a-cue"] * 2


def test_a_second_language_has_its_own_story_with_the_same_guests():
    sheets = pages(kit({**OFFICE, "cast": "Ana, Ben"}, only="rules", also_in="de"))
    assert "Ana came" in sheets[1] and "sagte Ana" in sheets[3]


def test_only_the_elephants_story_brings_the_elephant_to_the_guest_page():
    def shows_it(**party):
        return guest_page(printkit.text(planned(players=12, **party), "link", site=SITE)).get("elephant", False)

    assert [shows_it(**STORY), shows_it(**OFFICE), shows_it(**STORY, own_story="Go left.")] == [True, False, False]


@pytest.mark.slow
@pytest.mark.pairwise
@pytest.mark.parametrize("name", STORIES_WITH_PARTS)
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_story_prints_whole_in_every_look(name, language, style, large_print, paper):
    party = {**STORY, "players": 7, "language": language, "rules": {"story": name}, "cast": LONG_NAMES}
    pdf = kit(party, style=style, large_print=large_print, paper=paper)
    assert (list(preflight.faults(pdf)), counts(" ".join(pages(pdf)), language)) == ([], [17, 26])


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

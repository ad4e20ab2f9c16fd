"""The host's own story: how it is read, marked, timed and kept, and that no story brings gifts home."""

import re
from pathlib import Path

import preflight
import pypdfium2
import pytest
from helpers import check, kit, pages, planned, problems, run, text
from hypothesis import example, given, settings
from hypothesis import strategies as st
from links import SITE, guest_page
from test_reopening import carried
from test_story import CUES, STORY, counts

import printkit
from printkit.game.story.rules import Story
from printkit.game.story.script import parse_script
from printkit.languages import LANGUAGES

PARTY = {**STORY, "players": 12, "budget": "$20"}
OPTIONS = ["--preset", "left-right", "--players", 12, "--budget", "$20"]
TALE = "Zoë’s Café\n\nZoë left home, and turned Right.\n\nThe café was RIGHT there."
MARKED = "Zoë’s Café\n\nZoë ←LEFT home, and turned RIGHT→.\n\nThe café was RIGHT→ there.\n\nThe end."


def read_aloud(story, **party):
    return printkit.text(planned(**PARTY | party, own_story=story), "rules")


def levels_and_codes(**party):
    return [(problem.level, problem.code) for problem in problems(**PARTY | party)]


@st.composite
def parties(draw):
    """Draw a party of any size, with one of our stories or with the host's, whose cues are in any order and case."""
    language, players = draw(st.sampled_from(LANGUAGES)), draw(st.integers(3, 12) | st.integers(3, 200))
    party = {**STORY, "language": language, "players": players, "circles": draw(st.integers(1, min(4, players // 3)))}
    if draw(st.integers(0, 3)) == 0:
        return party | {"rules": {"story": draw(st.sampled_from(Story))}}
    spellings = [spell(cue) for cue in CUES[language] for spell in (str.upper, str.lower, str.title)]
    cues = draw(st.lists(st.sampled_from(spellings), min_size=1, max_size=30))
    return party | {"own_story": "So. " + "".join(cue + draw(st.sampled_from([" ", ", ", "!\n", "-"])) for cue in cues)}


@settings(max_examples=120)
@given(parties())
@example({**STORY, "language": "en", "players": 7, "circles": 2, "own_story": "Go left, left, left, and left."})
@example({**STORY, "language": "de", "players": 7, "circles": 2, "own_story": "Geh rechts, rechts und rechts. Rechts."})
def test_no_story_brings_a_gift_back_to_whoever_brought_it(party):
    plan = printkit.plan(**party)
    arrows = re.findall("[←→]", printkit.text(plan, "rules"))
    for circle in plan.circles:
        held = list(range(circle.players))
        for arrow in arrows:
            held = held[1:] + held[:1] if arrow == "←" else held[-1:] + held[:-1]
        assert all(gift != seat for seat, gift in enumerate(held))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_bytes_and_a_string_give_one_story(encoding):
    saved = TALE.replace("\n", "\r\n").encode(encoding)
    Path("story.txt").write_bytes(saved)
    assert MARKED in read_aloud(TALE)
    assert read_aloud(saved) == read_aloud(TALE)
    assert MARKED in run("text", "rules", *OPTIONS, "--own-story", "story.txt").stdout


@pytest.mark.parametrize(
    ("language", "story", "cues"),
    [
        ("en", "Leftovers, bright, upright; left-handed, _Right_, all right’s.", ["LEFT", "RIGHT", "RIGHT"]),
        ("en-GB", "Turn left, nach rechts.", ["LEFT"]),
        ("de", "Blinkst du am linken Ufer rechtzeitig rechts?", ["LINKEN", "RECHTS"]),
        ("es-MX", "El pie izquierdo, a la Derecha.", ["IZQUIERDO", "DERECHA"]),
        ("fr", "Tout droit, à gauche, sans gaucherie.", ["DROIT", "GAUCHE"]),
        ("pt", "À esquerda, e depois à direita.", ["ESQUERDA", "DIREITA"]),
    ],
)
def test_cues_are_whole_words_of_the_partys_language(language, story, cues):
    marked = re.findall(r"←([^\W_]+)|([^\W_]+)→", read_aloud(story, language=language))
    assert [left or right for left, right in marked][: len(cues)] == cues
    assert parse_script(story, language).cues.total == len(cues)


@pytest.mark.parametrize(
    ("story", "title", "paragraphs"),
    [
        ("Leftovers\n\nGo left.", "Leftovers", ["Go left."]),
        ("# Mr Right\n\nGo left.\nGo on.", "", ["Mr Right", "Go left.", "Go on."]),
        ("# A tale\nGo left.\nGo right.", "A tale", ["Go left.", "Go right."]),
        ("Go left.\n\nGo right.", "", ["Go left.", "Go right."]),
        ("Go left\n\nand stop.", "", ["Go left", "and stop."]),
        ("We left at night,\nBy candlelight.\n\nAll right.", "", ["We left at night,\nBy candlelight.", "All right."]),
        ("Go\u00a0left\u00a0now : « Oui ! »", "", ["Go left now\u00a0: «\u00a0Oui\u00a0!\u00a0»"]),
        ("We all left for\nthe hills, and\nback.", "", ["We all left for the hills, and back."]),
    ],
)
def test_titles_paragraphs_verses_and_wrapped_lines(story, title, paragraphs):
    script = parse_script(story, "en")
    assert (script.title, ["".join(span.text for span in spans) for spans in script.paragraphs]) == (title, paragraphs)


@pytest.mark.parametrize(
    ("party", "found"),
    [
        ({"own_story": TALE}, []),
        ({"own_story": "Nothing but leftovers."}, [("error", "bad-value")]),
        ({"own_story": TALE, "language": "fr"}, [("error", "bad-value")]),
        ({"own_story": "left " + "x" * 19_996}, [("error", "bad-value")]),
        ({"own_story": "left " + "x" * 19_995}, []),
        ({"own_story": "story.txt"}, [("error", "bad-value")]),
        ({"own_story": b"PK\x03\x04 left"}, [("error", "bad-value")]),
        ({"own_story": b""}, [("error", "bad-value")]),
        ({"own_story": "Go left, then right."}, [("advice", "story-lengthened")]),
        ({"own_story": "Mr Wright left."}, [("advice", "like-a-cue")]),
        ({"own_story": TALE, "rules": {"story": "office"}}, [("warning", "no-effect")]),
        ({"own_story": TALE, "cast": "Ana"}, [("warning", "no-effect")]),
        ({"own_story": TALE, "preset": "classic"}, [("warning", "no-effect")]),
        ({"cast": "Ana"}, [("warning", "no-effect")]),
        ({"cast": "Ana, Ben, Cy, Di", "rules": {"story": "office"}}, [("error", "bad-value")]),
    ],
)
def test_problems(party, found):
    assert levels_and_codes(**party) == found


@pytest.mark.parametrize(
    ("story", "minutes"), [("left " * 50, 7 + 5), ("left " * 101, 7 + 10), ("left " + "so " * 899, 7 + 6)]
)
def test_it_is_timed_from_its_cues_or_from_its_words_if_they_take_longer(story, minutes):
    assert planned(**PARTY, own_story=story).forecast.minutes == minutes


def test_the_sheets_have_the_story_its_last_line_and_what_to_do_for_another_head_count():
    _, story, guide = pages(kit({**PARTY, "own_story": "So {{ we }} <b>all</b> left and went right on."}))
    assert "Our Story So {{ we }} <b>all</b> LEFT and went RIGHT on. For luck, pass" in story
    assert counts(story, "en") == [1, 3] and "Count the ring" not in guide
    assert "The ring has 10 players. Every gift" in text(kit({**PARTY, "own_story": "right " * 10}, only="guide"))


def test_the_rules_name_other_forms_of_the_cues_and_a_second_language_explains_them():
    party = {**STORY, "language": "de", "own_story": "Am linken Ufer."}
    german, _, english = pages(kit(party, only="rules", also_in="en"))
    assert "Achtet auch auf „linken“." in german and "“links” means left" in english


@pytest.mark.slow
@pytest.mark.parametrize("large_print", [False, True])
def test_the_longest_story_prints_whole(large_print):
    story = "w" * 199 + " " + "We walked on for a while, and then we all turned left. " * 360
    pdf = kit({**STORY, "own_story": story}, only="rules", large_print=large_print)
    assert (counts(text(pdf), "en"), text(pdf).count("walked"), list(preflight.faults(pdf))) == ([360, 2], 360, [])


def test_a_party_file_and_a_kit_keep_the_story_without_its_file():
    Path("story.txt").write_text(TALE, encoding="utf-8")
    assert run("init", "party.toml", *OPTIONS, "--own-story", "story.txt").exit_code == 0
    Path("story.txt").unlink()
    assert run("make", "party.toml").exit_code == 0
    assert run("init", "again.toml", "--from", "kit.pdf").exit_code == 0
    for saved in ("party.toml", "again.toml"):
        assert MARKED in run("text", "rules", saved).stdout
        assert check(saved)["problems"] == []


@pytest.mark.parametrize("party", [{"own_story": "Quentin left."}, {"cast": "Quentin", "rules": {"story": "office"}}])
def test_the_story_and_its_cast_are_only_where_they_are_printed(party):
    assert "Quentin" in carried(kit(PARTY | party))
    without_rules = kit(PARTY | party, only="timing,guide,invitation", site=SITE)
    assert "Quentin" not in (carried(without_rules) or "") + text(without_rules)
    assert "Quentin" not in str(guest_page(printkit.text(planned(**PARTY | party), "link", site=SITE)))


def test_a_cue_in_the_title_is_marked_and_counted():
    story = read_aloud("Mr Right’s Christmas\n\nHe left the house. He turned left, and then right.")
    assert "Mr RIGHT→’s Christmas" in story and "For luck" in story


LUCK = "For luck, pass to the RIGHT→. And to the RIGHT→ again."
UNWRAP = "Whatever you are holding is yours: unwrap it!"


@pytest.mark.parametrize(
    ("story", "last_paragraphs"),
    [
        ("Left, right.\n\nThe End. Open your gifts!", [LUCK, "The End. Open your gifts!"]),
        ("Left, right. The end.", [LUCK, "The end.", UNWRAP]),
        ("Go left. Mr. Right says to unwrap!", [LUCK, "Mr. RIGHT→ says to unwrap!"]),
        ("Left, right.\n\nDig in, all!", [LUCK, "Dig in, all!", f"The end. {UNWRAP}"]),
        ("Go left.\nTHE END\nLove, Gran.", ["THE END", "Love, Gran.", UNWRAP]),
        ("Don’t unwrap. We left in the end.", ["Don’t unwrap. We ←LEFT in the end.", f"The end. {UNWRAP}"]),
    ],
)
def test_our_pass_comes_before_the_hosts_ending_and_the_story_ends_once(story, last_paragraphs):
    assert read_aloud(story).strip().split("\n\n")[-len(last_paragraphs) :] == last_paragraphs


@pytest.mark.parametrize(
    ("language", "story", "ending"),
    [
        ("de", "Links, rechts.", "Ende. Packt aus!"),
        ("es", "Izquierda, derecha.", "Colorín, colorado. ¡A abrir!"),
        ("fr", "Gauche, droite.", "Fin de l’histoire. Déballez."),
        ("pt", "Esquerda, direita.", "Fim. Podem abrir!"),
    ],
)
def test_an_ending_is_found_in_each_language(language, story, ending):
    *_, ours, last = read_aloud(f"{story} {ending}", language=language).strip().split("\n\n")
    assert (ours.count("→"), last) == (2, ending)


@pytest.mark.parametrize("cast", ["Ana, Ben, Cy, Di", ["Ana", "Ben", "Cy", "Di"]])
def test_a_fourth_name_is_told_how_many_parts_there_are(cast):
    [problem] = problems(**PARTY, cast=cast, rules={"story": "office"})
    assert problem.hint.startswith("The story has three parts")


def test_each_part_of_a_very_short_story_has_its_own_start():
    card = text(kit({**PARTY, "own_story": "Go left.", "start": "7pm"}, only="timing"))
    assert re.findall(r"from about (\S+)", card) == ["7:00pm", "7:03pm", "7:04pm"]


@pytest.mark.parametrize(
    ("story", "from_the_left"),
    [
        ("Quite אא בב, גג left zoo.", "QגבאFz"),
        ("אא בב left גג (דד) right הה.", "הGדגFבא"),
        ("Quite ثث شش left ضض zoo.", "QشثFضz"),
    ],
)
def test_hebrew_and_arabic_words_read_from_the_right(story, from_the_left):
    page = pypdfium2.PdfDocument(kit({**PARTY, "own_story": story}, only="rules"))[1].get_textpage()
    boxes = [(page.get_charbox(index), page.get_text_range(index, 1)) for index in range(page.count_chars())]
    middle = next((box[1] + box[3]) / 2 for box, letter in boxes if letter == "F")
    line = "".join(letter for box, letter in sorted(boxes) if box[1] - 3 < middle < box[3] + 3)
    assert "".join(dict.fromkeys(letter for letter in line if letter in from_the_left)) == from_the_left

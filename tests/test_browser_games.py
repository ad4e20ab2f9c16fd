"""What the page's Python says of a party that has tried several games."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from test_browser import applied

from printkit.browser.session import Session
from printkit.form import FAMILIES, FIELDS, GAME_FIELDS

SESSION = Session("en", "US")


def answer_to(values, **memory):
    """Return the answer for a party of 22 with these values. `memory` has the draft's `games` or `onOffer`."""
    return SESSION.check({"values": {"players": "22", "budget": "$20", **values}, **memory})


def complaints_in(answer):
    """Return the messages of an answer's errors and warnings."""
    return [problem["message"] for problem in answer["problems"] if problem["level"] != "advice"]


def test_the_theme_and_the_source_of_gifts_belong_to_no_game():
    assert sorted(GAME_FIELDS["partyVariants"]) == ["buy-or-regift", "junk", "regift", "themed"]
    assert {"circles", "variants", "extra_rules", "rules.cups"} <= set(GAME_FIELDS["ofPreset"])
    assert {"only", "labels", "spares", "pile_only"} <= set(GAME_FIELDS["ofFamily"])
    assert {"gift_theme", "minutes", "style"}.isdisjoint([*GAME_FIELDS["ofPreset"], *GAME_FIELDS["ofFamily"]])


INHERITANCES = {
    "a rule, circles and words": ("strict", {"rules.freeze": "2", "circles": "2", "extra_rules": ["Sing."]}, ...),
    "rules that are valid only together": ("wuerfelwichteln", {"rules.laps": "2", "rules.until": "laps"}, ...),
    "a twist that the preset has anyway": (
        "strict",
        {"variants": ["once-per-round", "dice-steal"]},
        {"variants": ["dice-steal"]},
    ),
    "a rule that does nothing there": ("yankee-swap", {"rules.chain_limit": "2", "circles": "2"}, {"circles": "2"}),
    "a rule that conflicts": ("julklappsspelet", {"rules.secret_alarm": True}, {}),
    "a value that isn't valid": ("gentle", {"rules.move_seconds": "soon", "rules.freeze": "2"}, {"rules.freeze": "2"}),
    "too many dice for the circles": ("pakkeleg", {"circles": "2", "rules.cups": "7"}, {"circles": "2"}),
    "a chart": ("dice-chart", {"rules.on_1": "give"}, {}),
}


@pytest.mark.parametrize("name", INHERITANCES)
def test_a_new_preset_inherits_only_what_is_valid_and_has_an_effect(name):
    preset, on_offer, inherited = INHERITANCES[name]
    answer = answer_to({"preset": preset}, onOffer=on_offer)
    assert answer["inherited"] == (on_offer if inherited is ... else inherited)
    assert answer["estimate"] == answer_to({"preset": preset, **answer["inherited"]})["estimate"] is not None


def test_what_the_host_set_before_python_answered_is_not_replaced():
    values = {"preset": "strict", "rules.freeze": "4", "variants": ["junk"]}
    answer = answer_to(values, onOffer={"rules.freeze": "2", "variants": ["two-steal-freeze", "dice-steal"]})
    assert answer["inherited"] == {"variants": ["junk", "dice-steal"]}


@st.composite
def kept_games(draw):
    """Make a game as a draft keeps it, with up to three settings that may or may not be valid."""
    family = draw(st.sampled_from(FAMILIES))
    ids = [id for id in GAME_FIELDS["ofPreset"] if family.name in FIELDS[id].families and FIELDS[id].choices]
    values = {}
    for id in draw(st.lists(st.sampled_from(ids), max_size=3, unique=True)):
        field = FIELDS[id]
        choices = [choice for choice in field.choices if choice not in GAME_FIELDS["partyVariants"]]
        choice = draw(st.sampled_from(choices))
        values[id] = [choice] if field.control == "ticks" else choice
    game = {"preset": draw(st.sampled_from(list(family.presets)))}
    return family.name, game | ({"values": {}, "onOffer": values} if draw(st.booleans()) else {"values": values})


@settings(max_examples=25, derandomize=True, deadline=None)
@given(kept_games())
def test_a_card_shows_the_minutes_of_the_game_that_it_opens(kept):
    family, game = kept
    playing = {"preset": "classic" if family == "story" else "left-right", "circles": "3", "players": "12"}
    on_card = answer_to(playing, games=[game])["lengths"].get(family)
    opened = answer_to({"players": "12", "preset": game["preset"], **game["values"]}, onOffer=game.get("onOffer", {}))
    assert on_card == opened["lengths"].get(family)


def test_a_suggestion_of_another_family_opens_its_card_and_takes_no_circles_there():
    values = {"players": "60", "minutes": "15", "preset": "pakkeleg", "circles": "2"}
    answer = answer_to(values)
    story = answer["estimate"]["fixes"][0]
    assert (story["change"], story["note"]) == ({"preset": "left-right"}, answer["lengths"]["story"])


def test_a_fix_that_picks_a_preset_spells_out_the_game_that_it_promises():
    values = {"preset": "classic", "rules.cups": "3", "circles": "2"}
    kept = {"preset": "dice-chart", "values": {"rules.laps": "2"}}
    (problem,) = answer_to(values, games=[kept])["problems"]
    (fix,) = (fix for fix in problem["fixes"] if "preset" in fix["change"])
    opened = applied(kept["values"], fix)
    assert opened == values | {"preset": "dice-chart"}
    assert answer_to(opened)["ok"]


def test_the_estimate_outlasts_an_error_that_cannot_move_it():
    whole = answer_to({"minutes": "30"})
    faulty = answer_to({"minutes": "30", "accent": "sparkly", "url": "not a link"})
    assert (faulty["ok"], len(complaints_in(faulty))) == (False, 2)
    assert (faulty["estimate"], faulty["lengths"]) == (whole["estimate"], whole["lengths"])
    assert answer_to({"minutes": "soon"})["estimate"] is None

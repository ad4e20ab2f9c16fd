"""That a suggestion is practical: few circles or else the story, and an alarm that lets everyone throw."""

from dataclasses import replace
from random import Random

import pytest
from helpers import check, planned
from test_problems import changed

from printkit.game.dice.engine import DiceGame
from printkit.game.dice.rules import Until

STORY = {"preset": "left-right"}


def changes_for(**party):
    return [suggestion.changes for suggestion in planned(**party).suggestions]


@pytest.mark.parametrize(
    "party",
    [
        {"players": 60, "minutes": 15},
        {"players": 26, "minutes": 25, "preset": "gentle"},
        {"players": 120, "minutes": 25, "preset": "wuerfelwichteln"},
        {"players": 400},
    ],
    ids=str,
)
def test_the_story_comes_first_where_every_other_change_needs_too_many_hosts(party):
    first, *others = changes_for(**party)
    assert first == STORY
    assert len(others) in (1, 2)
    assert all(change["circles"] > (1 if party.get("preset") == "gentle" else 3) for change in others)


@pytest.mark.parametrize(
    "party",
    [
        {"players": 26, "minutes": 25},
        {"players": 23, "minutes": 45},
        {"players": 60, "minutes": 35, "circles": 5},  # who has those hosts already
        {"players": 60, "minutes": 15, "pace": "slow"},  # which the story doesn't fit
    ],
    ids=str,
)
def test_the_story_is_not_suggested_over_a_practical_change_or_where_it_would_not_fit(party):
    assert STORY not in changes_for(**party)


@pytest.mark.parametrize("option", ["--variant=fair-play", "--only=tags"])
def test_the_hint_names_the_story_where_the_hosts_own_settings_rule_it_out(option):
    report = check("--players", 60, "--minutes", 15, "--budget", 20, option)
    assert min(suggestion["changes"]["circles"] for suggestion in report["suggestions"]) > 3
    (problem,) = report["problems"]
    assert (
        "The left-right story would fit without splitting into more circles: use --preset left-right" in problem["hint"]
    )


@pytest.mark.parametrize(("first", "keeps_cutouts"), [(1, False), (12, True), (23, True)])
def test_no_suggestion_spoils_the_slips_and_tags_that_were_printed_before(first, keeps_cutouts):
    options = ["--players", 23, "--minutes", 65, "--from-number", first]
    suggested = [" ".join(suggestion["options"]) for suggestion in check(*options)["suggestions"]]
    assert suggested
    assert any("circles" in words or "freeze" in words for words in suggested) != keeps_cutouts
    assert all(check(*options, *words.split())["ok"] for words in suggested)


def share_of_games_in_which_all_throw(plan, players):
    """Play one lap on the engine many times, and hold it against the earliest that the alarm may ring."""
    # A lap is timed with the cups of the real game, which play `until` laps would not have.
    cups, earliest_ring = plan.rules.cups_in_play(players), plan.rules.alarm_range[0]
    one_lap = replace(plan.rules, until=Until.LAPS, laps=1)
    in_time = 0
    for seed in range(40):
        game = DiceGame(one_lap, players, plan.party.pace, Random(seed).random)
        game.play_to_the_end()
        in_time += game.play_seconds / cups <= earliest_ring
    return in_time / 40


@pytest.mark.parametrize(
    "party",
    [
        {"players": 60, "minutes": 35},
        {"players": 60, "minutes": 40},
        {"players": 120, "minutes": 25},
        {"players": 30, "minutes": 30, "rules": {"secret_alarm": True}},
        {"players": 24, "minutes": 40, "pace": "slow"},
        {"players": 60, "minutes": 40, "preset": "doubles", "rules": {"cups": 1, "alarm": 30}},
    ],
    ids=str,
)
def test_no_suggested_alarm_rings_before_everyone_has_thrown(party):
    party = {"preset": "wuerfelwichteln"} | party
    plans = [planned(**changed(party, change)) for change in changes_for(**party) if change != STORY]
    assert plans
    for plan in plans:
        shares = [share_of_games_in_which_all_throw(plan, players) for players in set(plan.party.circle_sizes)]
        assert min(shares) >= 0.8, plan.rules


def test_a_shorter_alarm_is_still_suggested_with_the_circles_that_give_everyone_a_throw():
    changes = changes_for(players=120, minutes=25, preset="wuerfelwichteln")
    assert {"rules": {"alarm": 6}, "circles": 4} in changes

"""That each fix offered for a dice game leads to a party that can be played."""

from random import Random

import pytest
from helpers import problems
from test_problems import changed, found_in

from printkit.game import dice

TROUBLESOME_RULES = {
    "unwrap": ["first", "halfway", "last"],
    "until": ["alarm", "laps", "all-open"],
    "secret_alarm": [True, False],
    "deal": ["own", "throw"],
    "cups": [2, 9],
    "alarm": [10],
    **{f"on_{face}": ["nothing", "nothing", "unwrap", "unwrap-any", "swap"] for face in range(1, 7)},
}


def random_party(random):
    chance = random.choice([0.2, 0.5, 0.9])
    rules = {key: random.choice(values) for key, values in TROUBLESOME_RULES.items() if random.random() < chance}
    return {"players": 8, "budget": 20, "preset": random.choice(list(dice.FAMILY.presets)), "rules": rules}


def errors_in(party):
    return [finding.wording for finding in found_in(party) if finding.is_error]


@pytest.mark.parametrize("seed", range(4))
def test_every_fix_of_any_dice_game_leaves_no_error(seed, monkeypatch):
    # One game for each forecast is enough, since no error depends on it.
    monkeypatch.setattr(dice.forecast, "MOST_WORK", dict.fromkeys(dice.forecast.MOST_WORK, 1))
    random, errors_met = Random(seed), set()
    for _ in range(100):
        party = random_party(random)
        for finding in found_in(party):
            if finding.is_error:
                errors_met.add(finding.wording)
                assert finding.fixes, party
            for fix in finding.fixes:
                assert errors_in(changed(party, fix)) == [], (party, fix)
    assert errors_met == {"conflict-unwrap", "conflict-secret", "nothing-unwraps", "nothing-moves", "too-many-cups"}


def test_taking_unwrapping_off_the_chart_gives_play_another_way_to_end():
    (problem,) = problems(players=12, budget=20, preset="dice-chart", rules={"unwrap": "halfway"})
    assert problem.fixes == (
        {"rules": {"unwrap": None}},
        {"rules": {"on_5": "nothing", "on_6": "nothing", "until": "alarm"}},
    )
    assert 'end play with rules={"until": "alarm"}' in problem.hint


@pytest.mark.parametrize(
    "party",
    [
        {"rules": {"unwrap": "halfway"}},
        {"preset": "left-right", "rules": {"on_1": "unwrap", "unwrap": "first"}},
        {"rules": {"freeze": 2, "alarm": 10}},
        {"preset": "pakkeleg", "circles": 5, "rules": {"cups": 5}},
    ],
    ids=str,
)
def test_a_fix_that_changes_the_game_or_the_circles_leaves_no_error(party):
    party = {"players": 12, "budget": 20} | party
    last_fix = found_in(party)[0].fixes[-1]
    assert errors_in(changed(party, last_fix)) == []

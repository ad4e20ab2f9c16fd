from collections import Counter

import pytest
from helpers import cases, problems, valid_rules
from hypothesis import given, settings
from hypothesis import strategies as st

import printkit
from printkit.game import Game
from printkit.game.engine import KEEP, OPEN, Move, steal
from printkit.game.rules import Ending, Rules, StealBack

COUNTS = [
    pytest.param(case["rules"], int(n), games, id=f"{case['name']}-{n}", marks=[pytest.mark.slow] * (games > 50_000))
    for case in cases("game-counts.json")["cases"]
    for n, games in case["games"].items()
]


def forks(game):
    for move in game.legal_moves():
        fork = game.copy()
        fork.play(move)
        yield fork


def count_games(game):
    return 1 if game.over else sum(map(count_games, forks(game)))


@pytest.mark.parametrize(("rules", "players", "games"), COUNTS)
def test_number_of_distinct_games(rules, players, games):
    assert count_games(Game(printkit.plan(players=3, rules=rules).rules, players=players)) == games


@pytest.mark.parametrize("move", [steal(0), steal(1), steal(-1), KEEP, Move("swap", 0, 1), "open", None, 0])
def test_an_illegal_move_is_refused(move):
    game = Game(Rules(), 3)
    game.play(OPEN)
    game.play(steal(0))
    with pytest.raises(ValueError, match="legal"):
        game.play(move)
    assert game.legal_moves() == [OPEN]


@settings(max_examples=300)
@given(valid_rules, st.integers(2, 7), st.randoms(use_true_random=True))
def test_every_game_ends_fairly_and_within_its_limits(rules, players, random):
    game = Game(rules, players)
    of_gift, by_thief, of_victim, this_round = Counter(), Counter(), Counter(), []
    for _ in range(5000):
        if game.over:
            break
        pile, mover, moves = game.pile, game.mover, game.legal_moves()
        move = random.choice(moves[1:] or moves) if random.random() < 0.8 else moves[0]
        if move.kind == "steal":
            victim = game.holders[move.take]
            assert victim != mover
            if rules.steal_back is StealBack.NEXT_ROUND:
                assert (mover, move.take) not in this_round
            if rules.steal_back is StealBack.NEXT_MOVE:
                assert this_round[-1:] != [(mover, move.take)]
            if rules.once_per_round:
                assert move.take not in [gift for _, gift in this_round]
            this_round.append((victim, move.take))
            assert len(this_round) <= (rules.chain_limit or len(this_round))
            of_gift[move.take] += 1
            by_thief[mover] += 1
            of_victim[victim] += 1
        if move.kind == "swap":
            assert of_gift[move.take] != rules.freeze
        game.play(move)
        if game.pile < pile:
            this_round = []
    assert game.over
    assert Counter(game.holders) == dict.fromkeys(range(players), rules.gifts_each)
    for tally, most in ((of_gift, rules.freeze), (by_thief, rules.steals_per_player), (of_victim, rules.robbed_limit)):
        assert most is None or max(tally.values(), default=0) <= most


@pytest.mark.parametrize("steal_back", [StealBack.NEXT_MOVE, StealBack.ANY_TIME])
def test_rules_refused_as_endless_have_a_real_cycle(steal_back):
    refused = problems(players=3, rules={"freeze": "none", "steal_back": steal_back, "dice": "6"})
    assert "endless-game" in [problem.code for problem in refused]

    def has_cycle(game, path):
        # With no limits, who holds what, who moves and what they just lost are all that the rules look at.
        state = (tuple(game.holders), game.mover, tuple(game.chain[-1:]))
        return state in path or any(has_cycle(fork, {*path, state}) for fork in forks(game))

    assert has_cycle(Game(Rules(freeze=None, steal_back=steal_back, ending=Ending.NONE), 3), set())

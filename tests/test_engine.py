from collections import Counter
from collections.abc import Hashable
from dataclasses import fields, replace
from functools import cache
from itertools import product
from random import Random

import pytest
from helpers import cases, problems, valid_rules
from hypothesis import given, settings
from hypothesis import strategies as st

import printkit
from printkit.game import Game
from printkit.game.steal.engine import KEEP, OPEN, Move, steal
from printkit.game.steal.rules import RULES, Ending, Rules, StealBack, Take
from printkit.game.steal.simulated_players import SimulatedPlayers

FEW_GAMES = 20_000
COUNTS = [
    pytest.param(case["rules"], int(n), games, id=f"{case['name']}-{n}", marks=[pytest.mark.slow] * (games > FEW_GAMES))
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


def position(game):
    """What these rules can see of a game. Were anything missing, the counts would come out wrong."""
    state, rules = game.state, game.rules
    return (
        *(state.phase, state.mover, *state.holders, *state.times_stolen, frozenset(state.swappers)),
        rules.steal_back is StealBack.NEVER and frozenset(state.losses),
        rules.ending_if_unrobbed and bool(state.times_robbed[0]),
        rules.steals_per_player and tuple(state.steals_made),
        rules.robbed_limit and tuple(state.times_robbed),
        rules.chain_limit and len(state.chain),
        rules.steal_back is StealBack.NEXT_MOVE and tuple(state.chain[-1:]),
        (rules.steal_back is StealBack.NEXT_ROUND or rules.once_per_round) and frozenset(state.chain),
    )


def count_by_position(game, known):
    """Millions of games pass through far fewer positions, and what follows each is counted once."""
    if (here := position(game)) not in known:
        known[here] = 1 if game.over else sum(count_by_position(fork, known) for fork in forks(game))
    return known[here]


@pytest.mark.parametrize(("rules", "players", "games"), COUNTS)
def test_number_of_distinct_games(rules, players, games):
    game = Game(printkit.plan(players=3, rules=rules).rules, players=players)
    assert (count_games(game) if games <= FEW_GAMES else count_by_position(game, {})) == games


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
    lost, frozen_taken = set(), 0
    for _ in range(5000):
        if game.over:
            break
        pile, mover, moves = game.pile, game.state.mover, game.legal_moves()
        move = random.choice(moves[1:] or moves) if random.random() < 0.8 else moves[0]
        if move.kind in ("swap", "put-back"):
            frozen_taken += of_gift[move.take] == rules.freeze
            assert not (rules.ending_if_unrobbed and rules.ending_is_openers and of_victim[0])
        if move.kind in ("steal", "put-back"):
            victim = game.state.holders[move.take]
            assert victim != mover
            if rules.steal_back is StealBack.NEXT_ROUND:
                assert (mover, move.take) not in this_round
            if rules.steal_back is StealBack.NEXT_MOVE:
                assert this_round[-1:] != [(mover, move.take)]
            if rules.steal_back is StealBack.NEVER:
                assert (mover, move.take) not in lost
            lost.add((victim, move.take))
            if rules.once_per_round:
                assert move.take not in [gift for _, gift in this_round]
            this_round.append((victim, move.take))
            assert len(this_round) <= (rules.chain_limit or len(this_round))
            of_gift[move.take] += move.kind == "steal" or of_gift[move.take] != rules.freeze
            by_thief[mover] += 1
            of_victim[victim] += 1
        game.play(move)
        if game.pile < pile:
            this_round = []
    assert game.over
    assert rules.ending_takes_frozen or not frozen_taken
    assert Counter(game.state.holders) == dict.fromkeys(range(players), rules.gifts_each)
    for tally, most in ((of_gift, rules.freeze), (by_thief, rules.steals_per_player), (of_victim, rules.robbed_limit)):
        assert most is None or max(tally.values(), default=0) <= most


@pytest.mark.parametrize(("steal_back", "level"), [(StealBack.NEXT_MOVE, "warning"), (StealBack.ANY_TIME, "error")])
def test_rules_called_endless_have_a_real_cycle(steal_back, level):
    found = problems(players=3, rules={"freeze": "none", "steal_back": steal_back, "dice": "6"})
    assert [problem.level for problem in found if problem.code == "endless-game"] == [level]

    def has_cycle(game, path):
        # With no limits, who holds what, who moves and what they just lost are all that the rules look at.
        state = (tuple(game.state.holders), game.state.mover, tuple(game.state.chain[-1:]))
        return state in path or any(has_cycle(fork, {*path, state}) for fork in forks(game))

    assert has_cycle(Game(Rules(freeze=None, steal_back=steal_back, ending=Ending.NONE), 3), set())


def test_each_rule_has_a_field_and_a_record():
    assert [field.name for field in fields(Rules)] == list(RULES)
    causes = {key for rule in RULES.values() for key in (*rule.idle_under(Rules()), *rule.conflicts_with(Rules()))}
    assert causes <= set(RULES)


def test_a_copy_shares_nothing_that_can_change():
    game = Game(Rules(), 3)
    for move in (OPEN, steal(0)):
        game.play(move)
    fork = game.copy()
    assert fork.state == game.state
    shared = [value for name, value in vars(game).items() if value is vars(fork)[name]]
    for name in (field.name for field in fields(game.state)):
        ours, theirs = getattr(game.state, name), getattr(fork.state, name)
        shared += [ours] if ours is theirs else ours.values() if isinstance(ours, dict) else list(ours)
    assert [value for value in shared if not isinstance(value, Hashable)] == []


@pytest.mark.parametrize(
    ("rule", "tally"),
    [("freeze", "times_stolen"), ("steals_per_player", "steals_made"), ("robbed_limit", "times_robbed")],
)
def test_a_limit_holds_once_it_is_passed(rule, tally):
    game = Game(Rules(**{rule: 2}), 3)
    game.play(OPEN)
    assert game.legal_moves() == [OPEN, steal(0)]
    setattr(game.state, tally, [3] * len(getattr(game.state, tally)))
    assert game.legal_moves() == [OPEN]


@settings(max_examples=60)
@given(valid_rules, st.integers(2, 4), st.randoms(use_true_random=True))
def test_play_accepts_the_legal_moves_and_no_others(rules, players, random):
    game = Game(rules, players)
    while not game.over:
        gifts, legal = range(-1, len(game.state.holders) + 1), game.legal_moves()
        for move in (
            Move(kind, take, give)
            for kind in ("open", "steal", "keep", "swap", "put-back")
            for take in gifts
            for give in gifts
        ):
            if move not in legal:
                with pytest.raises(ValueError, match="legal"):
                    game.play(move)
        game.play(random.choice(legal))


WITHOUT = {"steal_back": StealBack.ANY_TIME, "chain_limit": None}  # and the rest are off when false
# Every mix of the values on which some rule's idleness turns.
MIXES = {
    "freeze": [1, 2, None],
    "steal_back": list(StealBack),
    "once_per_round": [False, True],
    "chain_limit": [1, 2],
    "take": [Take.STEAL_OR_OPEN, Take.OPEN_THEN_SWAP],
    "gifts_each": [1, 2],
    "ending": list(Ending),
    **{key: [False, True] for key in ("snake", "ending_takes_frozen", "ending_if_unrobbed")},
}


@pytest.mark.parametrize("share", [40, pytest.param(1, marks=pytest.mark.slow)])
def test_an_idle_rule_changes_no_count(share):
    @cache
    def games(rules):
        return count_by_position(Game(rules, 3 if rules.gifts_each == 1 else 2), {})

    claims = set()
    mixes = [Rules(**dict(zip(MIXES, values, strict=True))) for values in product(*MIXES.values())]
    for rules in Random(1).sample(mixes, len(mixes) // share):
        for key, cause in rules.idle_rules().items() if not rules.conflicts() else ():
            without = replace(rules, **{key: WITHOUT.get(key, False)})
            if without != rules:
                assert games(without) == games(rules), (key, rules)
                claims.add((key, cause))
    assert claims == {(key, cause) for key in MIXES for cause in RULES[key].idle_under(Rules())}


@pytest.mark.parametrize(
    "rules",
    [
        {"once_per_round": True},
        {"chain_limit": 1, "ending": Ending.PUT_BACK},
        {"take": Take.OPEN_THEN_SWAP, "gifts_each": 2},
        {"freeze": 1, "ending": Ending.PUT_BACK, "ending_takes_frozen": True},
    ],
    ids=str,
)
def test_never_stealing_back_matters_where_a_later_round_could(rules):
    never, usual = Rules(steal_back=StealBack.NEVER, **rules), Rules(**rules)
    assert ("steal_back" in never.idle_rules(), "steal_back" in usual.idle_rules()) == (False, True)
    assert count_games(Game(never, 3)) < count_games(Game(usual, 3))


@given(valid_rules, st.integers(2, 8), st.integers(0, 2**32))
@settings(max_examples=150)
def test_the_forecasts_players_choose_only_legal_moves(rules, players, seed):
    game = Game(rules, players)
    room = SimulatedPlayers(game, Random(seed))
    while not game.over:
        move = room.choose()
        assert move in game.legal_moves()
        game.play_unchecked(move)

"""The engine on a real evening: latecomers, leavers, pile only, the host's trade, and why a steal is barred."""

import doctest
from collections import Counter
from random import Random

import pytest
from helpers import valid_rules
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.game import Game
from printkit.game.steal import live
from printkit.game.steal.engine import ENDING, KEEP, LAST_ROUND, OPEN, Move, steal
from printkit.game.steal.live import LiveGame
from printkit.game.steal.rules import Ending, Rules
from printkit.game.steal.state import GONE, MIDDLE


def played(game, *moves):
    for move in moves:
        game.play(move)
    return game


def movers_to_the_end(game):
    """With nobody stealing or swapping."""
    movers = []
    while not game.over:
        movers.append(game.state.mover)
        game.play(game.legal_moves()[0])
    return movers


def interrupt(game, random, remove):
    gifts = len(game.state.holders) + 1
    method, *arguments = random.choice(
        [
            (game.join,),
            (remove, random.choice([game.state.mover, game.opener, random.randrange(game.players)])),
            (game.trade, random.randrange(gifts), random.randrange(gifts)),
            (game.roll, random.randint(1, 6)),
            (game.call_pile_only,) if random.random() < 0.2 else (game.trade, 0, 0),
        ]
    )
    before = game.copy()
    try:
        method(*arguments)
    except ValueError:
        assert vars(game) == vars(before)


def test_its_example_runs():
    assert doctest.testmod(live) == (0, 4)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(valid_rules, st.integers(2, 6), st.booleans(), st.booleans(), st.integers(0, 2**32))
def test_whatever_happens_no_gift_is_lost_or_doubled_and_the_game_can_end(rules, players, host_draws, drop_out, seed):
    game, random = LiveGame(rules, players, host_draws=host_draws), Random(seed)
    for step in range(200):
        if game.over:
            break
        state = game.state
        assert state.mover in game.present
        taken = {move.take for move in game.legal_moves()}
        assert all((game.objection(gift) is None) == (gift in taken) for gift in range(len(state.holders)))
        if step < 40 and random.random() < 0.3:
            interrupt(game, random, game.drop_out if drop_out else game.leave)
        elif game.bowl:
            game.call(random.choice(game.bowl))
        else:
            game.play(random.choice(game.legal_moves()) if step < 60 else game.legal_moves()[0])
    held = Counter(game.state.holders)
    assert (game.over, game.pile, held[MIDDLE]) == (True, 0, 0)
    assert {seat: held[seat] for seat in range(game.players)} == {
        seat: rules.gifts_each * (seat in game.present) for seat in range(game.players)
    }
    shares_of_leavers = len(game.left) * rules.gifts_each
    assert held[GONE] <= shares_of_leavers if drop_out else held[GONE] == shares_of_leavers


@settings(max_examples=100, derandomize=True, deadline=None)
@given(valid_rules, st.integers(3, 6), st.integers(0, 2**32))
def test_a_latecomer_in_the_first_round_makes_it_the_larger_game(rules, players, seed):
    late, game, random = LiveGame(rules, players - 1), Game(rules, players), Random(seed)
    late.join()
    for _ in range(60):
        assert (late.legal_moves(), late.state) == (game.legal_moves(), game.state)
        if not game.over:
            game.play(move := random.choice(game.legal_moves()))
            late.play(move)


@pytest.mark.parametrize(("snake", "rest"), [(False, [1, 2, 3, 3, 0]), (True, [1, 0, 3, 3, 0])])
def test_a_latecomer_in_the_second_lap_plays_last_and_gets_a_round_for_each_gift(snake, rest):
    game = played(LiveGame(Rules(gifts_each=2, snake=snake), 3), *[OPEN] * 4)
    game.join()
    assert movers_to_the_end(game) == rest


def test_nobody_joins_once_the_pile_is_empty():
    with pytest.raises(ValueError, match="empty"):
        played(LiveGame(Rules(), 3), OPEN, OPEN, OPEN).join()


@pytest.mark.parametrize(
    ("moves", "leaver", "holders", "movers"),
    [
        pytest.param([], 0, [GONE], [1, 2, 3, 1], id="the opener, before opening"),
        pytest.param([OPEN], 0, [GONE], [1, 2, 3, 1], id="the opener, with a gift"),
        pytest.param([OPEN], 1, [0, GONE], [2, 3, 0], id="the called player"),
        pytest.param([OPEN], 3, [0, GONE], [1, 2, 0], id="someone still to be called"),
        pytest.param([OPEN, OPEN, steal(1)], 1, [0, 2, GONE], [3, 0], id="the robbed player"),
        pytest.param([OPEN, OPEN, steal(1)], 2, [0, GONE], [1, 3, 0], id="the thief"),
        pytest.param([OPEN] * 3, 3, [0, 1, 2, GONE], [0], id="the last player"),
        pytest.param([OPEN] * 4, 0, [GONE, 1, 2, 3], [1], id="the opener, at the ending"),
    ],
)
def test_play_goes_on_without_a_leaver(moves, leaver, holders, movers):
    game = played(LiveGame(Rules(), 4), *moves)
    game.leave(leaver)
    assert game.state.holders == holders
    assert all(game.objection(gift) == "gone" for gift, holder in enumerate(holders) if holder == GONE)
    assert movers_to_the_end(game) == movers


def test_a_gift_that_a_leaver_takes_from_the_pile_doesnt_end_someone_elses_round():
    game = played(LiveGame(Rules(), 4), OPEN, steal(0))
    game.leave(3)
    assert (game.state.holders, game.state.mover, game.objection(0)) == ([1, GONE], 0, "steal_back")
    assert movers_to_the_end(game) == [0, 2, 0]


def test_a_player_who_drops_out_takes_nothing_from_the_pile():
    game = played(LiveGame(Rules(), 4), OPEN)
    game.drop_out(1)
    assert (game.state.holders, game.gifts) == ([0], 3)
    assert movers_to_the_end(game) == [2, 3, 0]


@pytest.mark.parametrize(
    ("ending", "move", "holders", "movers"),
    [
        (Ending.SWAP_CHAIN, Move("swap", 1, 0), [GONE, 0, 2, 3], []),
        (Ending.SWAP_ROUND, KEEP, [0, GONE, 2, 3], [2, 3]),
        (Ending.PUT_BACK, Move("put-back", 1, 0), [GONE, 0, 2, 3], []),
    ],
)
def test_the_mover_may_leave_in_the_middle_of_an_ending(ending, move, holders, movers):
    game = played(LiveGame(Rules(ending=ending), 4), *[OPEN] * 4, move)
    game.leave(1)
    assert (game.state.holders, movers_to_the_end(game)) == (holders, movers)


def test_pile_only_binds_a_player_just_robbed_and_spares_the_ending():
    game = played(LiveGame(Rules(ending=Ending.PUT_BACK), 3), OPEN, OPEN, steal(0))
    game.call_pile_only()
    assert (game.legal_moves(), game.objection(1)) == ([OPEN], "pile-only")
    assert played(game, OPEN).state.phase is ENDING
    played(game, Move("put-back", 1, 2))
    assert (game.state.phase, game.legal_moves()) == (LAST_ROUND, [OPEN])


def test_a_trade_takes_even_a_frozen_gift_and_marks_no_tag():
    game = played(LiveGame(Rules(freeze=1), 3), OPEN, steal(0), OPEN)
    game.trade(0, 1)
    assert (game.state.holders, game.state.times_stolen, game.state.mover) == ([0, 1], [1, 0], 2)


@pytest.mark.parametrize(("face", "moves"), [(4, [OPEN]), (5, [OPEN, steal(0)])])
def test_the_die_is_rolled_once_a_move(face, moves):
    game = played(LiveGame(Rules(dice=(5, 6)), 3), OPEN)
    game.roll(face)
    assert (game.legal_moves(), game.may_roll) == (moves, False)
    assert played(game, OPEN).may_roll


def test_whoever_is_drawn_first_has_the_ending():
    game = LiveGame(Rules(), 3, host_draws=True)
    assert (game.bowl, game.legal_moves()) == ([0, 1, 2], [])
    game.call(2)
    played(game, OPEN).call(1)
    assert movers_to_the_end(game) == [1, 0, 2]

"""A short game of three, played on the engine so that the guide's worked example is always legal."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.game.steal.engine import KEEP, LAST_ROUND, OPEN, Game, steal
from printkit.game.steal.rules import Ending, Rules, is_steal_back
from printkit.game.steal.state import MIDDLE, OPENER
from printkit.kinds import DIE_FACES

PLAYERS = 3
STEALS_BY_ROUND = (0, 1, 3, 0)  # enough to freeze a gift in the classic game, and to start any second lap
STEALS_AROUND_A_MISS = (0, 0, 2, 0)  # with a die, the second round's roll fails
STEALS_BEFORE_AN_ENDING = (0, 1, 1, 0)  # few enough to leave it something to take
MISSING_ROUND = 1


class Step(NamedTuple):
    kind: str  # a move's, or "middle" for taking the middle gift, or "forfeit" for an ending that isn't played
    mover: int
    new_gift: int | None = None  # what left the pile, or the middle
    taken: int | None = None
    victim: int | None = None
    given: int | None = None
    frozen: bool = False  # whether the gift taken is frozen now
    forced: bool = False  # the rules left nothing to take
    stopped: bool = False  # or let this mover steal nothing at all
    barred: int | None = None  # the gift just lost, if only the steal-back rule keeps it out of reach
    missed_roll: int | None = None


class Example(NamedTuple):
    rounds: list[list[Step]]
    ending: list[Step]  # empty for an ending that needs no showing


def play_example(rules: Rules) -> Example:
    game = Game(rules, PLAYERS)
    miss = next((face for face in range(1, DIE_FACES + 1) if rules.dice and face not in rules.dice), None)
    is_plain_swap = rules.ending is Ending.SWAP and not rules.ending_if_unrobbed
    shows_frozen = rules.ending_takes_frozen and bool(rules.freeze)
    shows_ending = rules.ending is not Ending.NONE and (shows_frozen or not is_plain_swap)
    steals = STEALS_BEFORE_AN_ENDING if shows_ending and not shows_frozen else STEALS_BY_ROUND
    rounds = [
        _play_round(game, most, miss if number == MISSING_ROUND else None)
        for number, most in enumerate((STEALS_AROUND_A_MISS if miss else steals)[: game.gifts])
    ]
    return Example(rounds, list(_play_ending(game)) if shows_ending else [])


def _play_round(game: Game, most_steals: int, missed_roll: int | None) -> list[Step]:
    steps: list[Step] = []
    state, new_gift = game.state, len(game.state.holders)
    while len(state.holders) == new_gift:
        mover = state.mover
        targets = [move.take for move in game.legal_moves() if move != OPEN]
        if targets and len(steps) < most_steals:
            gift = max(targets, key=state.times_stolen.__getitem__)
            victim = state.holders[gift]
            game.play(steal(gift))
            steps.append(Step("steal", mover, new_gift, gift, victim, frozen=game.is_frozen(gift)))
        else:
            lost = steps[-1].taken if steps else None
            is_barred = (
                lost is not None
                and game.mover_may_steal()
                and not game.is_frozen(lost)
                and is_steal_back(state, game.rules.steal_back, lost)
            )
            step = Step("open", mover, new_gift, forced=new_gift > 0 and not targets, missed_roll=missed_roll)
            steps.append(step._replace(stopped=not game.mover_may_steal(), barred=lost if is_barred else None))
            game.play(OPEN)
    return steps


def _play_ending(game: Game) -> Iterator[Step]:
    """Skips any rounds that are left, and plays the ending. A player takes the most stolen gift that they may."""
    state, told = game.state, len(game.state.holders)
    while game.pile:
        game.play(OPEN)
    if game.over:
        yield Step("forfeit", OPENER)
    while not game.over:
        mover, moves = state.mover, game.legal_moves()
        exchanges = [move for move in moves if move.give in range(told) and move.take in range(told)]
        if state.phase is LAST_ROUND:
            yield Step("middle", mover, state.holders.index(MIDDLE))
            game.play(OPEN)
        elif exchanges and len(state.swappers) != PLAYERS - 1:
            move = max(exchanges, key=lambda each: state.times_stolen[each.take])
            yield Step(
                move.kind, mover, None, move.take, state.holders[move.take], move.give, game.is_frozen(move.take)
            )
            game.play(move)
        else:
            yield Step("keep", mover, forced=moves == [KEEP])
            game.play(KEEP)

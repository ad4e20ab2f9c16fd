"""A short game of three, played on the engine so that the guide's worked example is always legal."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.game.steal.engine import KEEP, LAST_ROUND, OPEN, Game, steal
from printkit.game.steal.rules import Ending, Rules, is_steal_back
from printkit.game.steal.state import MIDDLE, OPENER
from printkit.kinds import DIE_FACES

PLAYERS = 3
# Each of these has the most steals to play in each round of the example.
USUAL_STEALS = (0, 1, 3, 0)  # enough to freeze a gift in the classic game, and to start any second lap
STEALS_WITH_A_FAILED_ROLL = (0, 0, 2, 0)
STEALS_BEFORE_AN_ENDING = (0, 1, 1, 0)  # few enough to leave a gift that the ending can take
ROUND_OF_THE_FAILED_ROLL = 1


class Step(NamedTuple):
    """One move of the worked example, with the facts that its sentence needs. Players are given by seat."""

    kind: str  # a move's kind, "middle" for taking the middle gift, or "forfeit" for an ending that isn't played
    mover: int
    new_gift: int | None = None  # the gift that this round takes from the pile, or from the middle
    taken: int | None = None  # the gift that is taken from the victim
    victim: int | None = None
    given: int | None = None  # the gift that the mover gives up in return
    frozen: bool = False  # whether the gift that was taken is frozen now
    forced: bool = False  # whether the rules left no gift to take
    stopped: bool = False  # whether a rule stopped this mover from stealing at all
    barred: int | None = None  # the gift that the mover just lost, if the steal-back rule keeps it from them
    missed_roll: int | None = None  # the face of the die, if the mover rolled for a steal and failed


class Example(NamedTuple):
    """A worked example: the steps of each of its rounds, and those of its ending."""

    rounds: list[list[Step]]
    ending: list[Step]  # empty if the ending is too simple to need an example


def play_example(rules: Rules) -> Example:
    """Play the first rounds of a game for three under these rules, and its ending if that needs explaining."""
    game = Game(rules, PLAYERS)
    failing_face = _failing_face(rules)
    is_plain_swap = rules.ending is Ending.SWAP and not rules.ending_if_unrobbed
    shows_frozen = rules.ending_takes_frozen and bool(rules.freeze)
    shows_ending = rules.ending is not Ending.NONE and (shows_frozen or not is_plain_swap)
    if failing_face:
        steals_by_round = STEALS_WITH_A_FAILED_ROLL
    elif shows_ending and not shows_frozen:
        steals_by_round = STEALS_BEFORE_AN_ENDING
    else:
        steals_by_round = USUAL_STEALS
    rounds = []
    for number, most_steals in enumerate(steals_by_round[: game.gifts]):
        missed_roll = failing_face if number == ROUND_OF_THE_FAILED_ROLL else None
        rounds.append(_play_round(game, most_steals, missed_roll))
    return Example(rounds, list(_play_ending(game)) if shows_ending else [])


def _failing_face(rules: Rules) -> int | None:
    """Return the lowest face of the die that allows no steal, or None if there is no die or every face does."""
    if not rules.dice:
        return None
    return next((face for face in range(1, DIE_FACES + 1) if face not in rules.dice), None)


def _play_round(game: Game, most_steals: int, missed_roll: int | None) -> list[Step]:
    """Play one round, stealing up to `most_steals` times if the rules allow, and return its steps.

    `missed_roll` is a failed roll of the die to show on the step that opens a gift, or None.
    """
    steps: list[Step] = []
    state, new_gift = game.state, len(game.state.holders)
    while len(state.holders) == new_gift:
        mover = state.mover
        targets = [move.take for move in game.legal_moves() if move != OPEN]
        if targets and len(steps) < most_steals:
            gift = max(targets, key=lambda target: state.times_stolen[target])
            victim = state.holders[gift]
            game.play(steal(gift))
            steps.append(Step("steal", mover, new_gift, taken=gift, victim=victim, frozen=game.is_frozen(gift)))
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
    """Open any gifts left in the pile, then play the ending and yield its steps.

    Each player takes the most stolen gift that they may, among those that the example has already shown.
    """
    state = game.state
    shown_gifts = range(len(state.holders))
    while game.pile:
        game.play(OPEN)
    if game.over:
        yield Step("forfeit", OPENER)
    while not game.over:
        mover, moves = state.mover, game.legal_moves()
        exchanges = [move for move in moves if move.give in shown_gifts and move.take in shown_gifts]
        if state.phase is LAST_ROUND:
            yield Step("middle", mover, state.holders.index(MIDDLE))
            game.play(OPEN)
        elif exchanges and len(state.swappers) != PLAYERS - 1:
            move = max(exchanges, key=lambda exchange: state.times_stolen[exchange.take])
            victim, frozen = state.holders[move.take], game.is_frozen(move.take)
            yield Step(move.kind, mover, taken=move.take, victim=victim, given=move.give, frozen=frozen)
            game.play(move)
        else:
            yield Step("keep", mover, forced=moves == [KEEP])
            game.play(KEEP)

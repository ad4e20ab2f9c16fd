"""The first rounds of a game, played on the engine so that the guide's worked chain is always legal."""

from typing import NamedTuple

from printkit.game.engine import OPEN, Game, steal
from printkit.game.rules import Rules, is_steal_back

STEALS_BY_ROUND = (0, 1, 3)  # enough to freeze a gift in the classic game


class Step(NamedTuple):
    mover: int
    new_gift: int | None  # what left the pile
    stolen_gift: int | None = None
    victim: int | None = None
    freezes: bool = False
    forced: bool = False  # the rules left nothing to steal
    barred: int | None = None  # the gift just lost, if only the steal-back rule keeps it out of reach


def example_rounds(rules: Rules, players: int) -> list[list[Step]]:
    game = Game(rules, players)
    return [_play_round(game, steals) for steals in STEALS_BY_ROUND]


def _play_round(game: Game, most_steals: int) -> list[Step]:
    steps: list[Step] = []
    new_gift = len(game.state.holders)
    while len(game.state.holders) == new_gift:
        mover = game.state.mover
        targets = [move.take for move in game.legal_moves() if move != OPEN]
        if targets and len(steps) < most_steals:
            gift = max(targets, key=game.state.times_stolen.__getitem__)
            victim = game.state.holders[gift]
            game.play(steal(gift))
            opened = new_gift if game.rules.opens_then_swaps else None
            steps.append(Step(mover, opened, gift, victim, game.is_frozen(gift)))
        else:
            lost = steps[-1].stolen_gift if steps else None
            barred = (
                lost is not None
                and game.mover_may_steal()
                and not game.is_frozen(lost)
                and is_steal_back(game.state, game.rules.steal_back, lost)
            )
            steps.append(Step(mover, new_gift, forced=new_gift > 0 and not targets, barred=lost if barred else None))
            game.play(OPEN)
    return steps

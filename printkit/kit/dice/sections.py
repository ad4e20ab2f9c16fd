"""A dice game's kit: the rules and the charts, and then the timing card and the guide."""

from collections.abc import Iterator

from printkit.game.dice.plan import DicePlan
from printkit.kit.context import GameContext
from printkit.kit.dice import chart
from printkit.kit.options import Piece, PrintOptions
from printkit.kit.pieces import rules
from printkit.kit.ring_sections import RingSections
from printkit.kit.table_of_contents import WHOLE_CHART, PieceSheets
from printkit.party.circles import Circle
from printkit.party.plan import Plan
from printkit.words.dice.game_words import DiceWords
from printkit.words.game_words import Phase


class DiceSections(RingSections[DiceWords]):
    """Lays out the kit of one dice game."""

    own_pieces = frozenset([Piece.RULES, Piece.CHART])

    def __init__(self, plan: Plan, game: DicePlan, printing: PrintOptions) -> None:
        """Keep the plan, its `game` and the print options for laying out the kit."""
        super().__init__(plan, printing)
        self.game = game

    def words(self, circle: Circle | None) -> DiceWords:
        """Return the words for one circle, or for the whole party if `circle` is None."""
        game = self.game.for_circle(circle.players) if circle else self.game
        return DiceWords(self.plan, game, circle)

    def phases(self, words: DiceWords) -> list[Phase]:
        """Return the parts of the game, in order, for the timing card."""
        return words.phases()

    def own_sheets(self, context: GameContext, words: DiceWords, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
        """Yield the rules and the chart for one circle, if they are wanted."""
        letter = context.circle.letter
        if Piece.RULES in wanted:
            yield PieceSheets(Piece.RULES, letter, rules.sheets(context), words)
        if Piece.CHART in wanted:
            purpose = WHOLE_CHART if chart.takes_whole_pages(context, words) else ""
            yield PieceSheets(Piece.CHART, letter, chart.sheets(context, words), words, purpose)

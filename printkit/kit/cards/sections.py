"""A card game's kit: the rules and the cards, and then the timing card and the guide."""

from collections.abc import Iterator

from printkit.game.cards.plan import CardsPlan
from printkit.kit.cards import card_sheets
from printkit.kit.context import GameContext
from printkit.kit.options import Piece, PrintOptions
from printkit.kit.pieces import rules
from printkit.kit.ring_sections import RingSections
from printkit.kit.table_of_contents import PieceSheets
from printkit.party.circles import Circle
from printkit.party.plan import Plan
from printkit.words.cards.game_words import CardsWords
from printkit.words.game_words import Phase


class CardsSections(RingSections[CardsWords]):
    """Lays out the kit of one card game."""

    own_pieces = frozenset([Piece.RULES, Piece.CARDS])

    def __init__(self, plan: Plan, game: CardsPlan, printing: PrintOptions) -> None:
        """Keep the plan, its `game` and the print options for laying out the kit."""
        super().__init__(plan, printing)
        self.game = game

    def words(self, circle: Circle | None) -> CardsWords:
        """Return the words for one circle, or for the whole party if `circle` is None."""
        return CardsWords(self.plan, self.game, circle)

    def phases(self, words: CardsWords) -> list[Phase]:
        """Return the parts of the game, in order, for the timing card."""
        return words.phases()

    def own_sheets(self, context: GameContext, words: CardsWords, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
        """Yield the rules and the cards for one circle, if they are wanted."""
        letter = context.circle.letter
        if Piece.RULES in wanted:
            yield PieceSheets(Piece.RULES, letter, rules.sheets(context), words)
        if Piece.CARDS in wanted:
            yield PieceSheets(Piece.CARDS, letter, card_sheets.sheets(context, words), words)

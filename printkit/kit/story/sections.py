"""The story game's kit: how to play and the story, and then the timing card and the guide."""

from collections.abc import Iterator

from printkit.game.story.plan import StoryPlan
from printkit.kit.contents import PieceSheets
from printkit.kit.context import GameContext
from printkit.kit.options import Piece, PrintOptions
from printkit.kit.pieces import rules
from printkit.kit.ring_sections import RingSections
from printkit.kit.story import story
from printkit.party.circles import Circle
from printkit.party.plan import Plan
from printkit.words.game_words import Phase
from printkit.words.story.game_words import StoryWords


class StorySections(RingSections[StoryWords]):
    own_pieces = frozenset([Piece.RULES])

    def __init__(self, plan: Plan, game: StoryPlan, printing: PrintOptions) -> None:
        super().__init__(plan, printing)
        self.game = game

    def words(self, circle: Circle | None) -> StoryWords:
        return StoryWords(self.plan, self.game, circle)

    def phases(self, words: StoryWords) -> list[Phase]:
        return words.phases()

    def own_sheets(self, context: GameContext, words: StoryWords, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
        letter = context.circle.letter
        if Piece.RULES in wanted:
            yield PieceSheets(Piece.RULES, letter, rules.sheets(context) + story.sheets(context, words), words)

"""The story game's kit: how to play and the story, and then the timing card and the guide."""

from collections.abc import Iterator

from printkit.game.story.plan import StoryPlan
from printkit.kit.context import GameContext
from printkit.kit.options import Piece, PrintOptions
from printkit.kit.pieces import rules
from printkit.kit.ring_sections import RingSections
from printkit.kit.story import story
from printkit.kit.table_of_contents import PieceSheets
from printkit.party.circles import Circle
from printkit.party.plan import Plan
from printkit.words.game_words import Phase
from printkit.words.story.game_words import StoryWords


class StorySections(RingSections[StoryWords]):
    """Lays out the kit of one story game."""

    own_pieces = frozenset([Piece.RULES])

    def __init__(self, plan: Plan, game: StoryPlan, printing: PrintOptions) -> None:
        """Keep the plan, its `game` and the print options for laying out the kit."""
        super().__init__(plan, printing)
        self.game = game

    def words(self, circle: Circle | None) -> StoryWords:
        """Return the words for one circle, or for the whole party if `circle` is None."""
        return StoryWords(self.plan, self.game, circle)

    def phases(self, words: StoryWords) -> list[Phase]:
        """Return the parts of the game, in order, for the timing card."""
        return words.phases()

    def own_sheets(self, context: GameContext, words: StoryWords, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
        """Yield the rules followed by the story for one circle, if the rules are wanted."""
        letter = context.circle.letter
        if Piece.RULES in wanted:
            story_sheets = story.sheets(context, words) if words.has_story else []
            yield PieceSheets(Piece.RULES, letter, rules.sheets(context) + story_sheets, words)

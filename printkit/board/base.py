"""What a family supplies in order to have a board."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from printkit.board.clock import Moment
from printkit.board.protocol import Answers, Frame, GameFrame, LobbyScreen
from printkit.board.saved import SavedGame
from printkit.kit.options import PrintOptions
from printkit.party.plan import Plan
from printkit.words.game_words import GameWords

SavedT = TypeVar("SavedT", bound=SavedGame)


class Tap(NamedTuple):
    """A button that the host has tapped, parsed from the page's `Action`."""

    what: str
    numbers: tuple[int, ...] = ()
    texts: Mapping[str, str] = {}


class Board(ABC, Generic[SavedT]):
    """The board of one family of games. An instance serves one request, and families.py lists the subclasses."""

    saved_type: type[SavedT]  # the family's own record of a saved game
    view_type: type[Frame]  # the fields of its screen that the room may see; any other stays with the host
    words: GameWords

    @abstractmethod
    def __init__(self, plan: Plan, game: Any, printing: PrintOptions) -> None:
        """Set `words` to the sentences of the planned game, as a kit with these print options has them.

        `game` is `plan.game`, which a subclass annotates with its own family's type.
        """

    def lobby(self, frame: Frame) -> LobbyScreen | None:
        """Return the screen of questions to ask before a game, or None if a game begins without any."""
        return None

    @abstractmethod
    def begin(self, common: SavedGame, answers: Answers, now: Moment, random: Random) -> SavedT:
        """Return a new game, made of the fields that all families share and of the host's answers in the lobby.

        Store the result of any random draw in the game, so that no later release has to draw it the same way.
        Raise Refused if an answer is wrong.
        """

    @abstractmethod
    def apply(self, saved: SavedT, tap: Tap, now: Moment, random: Random) -> SavedT:
        """Return the game after a tap, or raise Refused. Taps that pause and resume the clock never get here."""

    @abstractmethod
    def screen(self, saved: SavedT, frame: Frame, now: Moment) -> GameFrame:
        """Return what the page shows of the game now, or raise Unreadable if the game's log makes no sense.

        Annotate the result with the family's own screen type, from which the page's TypeScript is generated.
        """

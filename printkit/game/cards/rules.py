"""The card game's rules, and how many cards of each kind a circle's deck has."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from printkit.game.family import SHARED_VARIANTS, TIMED_GAME_SETTINGS, Family, FamilyRules
from printkit.kinds import Number, OneOf

MOST_CARDS_EACH = 4


class Deck(StrEnum):
    """Whom the cards are written for. Each is the name of a file in every language's cards/writing/ folder."""

    FAMILY = "family"
    OFFICE = "office"
    KIDS = "kids"


class CardCounts(NamedTuple):
    """How many cards of each kind are in one circle's deck."""

    find: int  # The reader swaps with whoever fits a description.
    move: int  # Gifts are passed or swapped, as the seats or the reader decide.
    unwrap: int  # One gift is opened.
    own: int  # The host wrote these.


@dataclass(frozen=True)
class Rules(FamilyRules):
    """The rules of one card game."""

    deck: Deck = Deck.FAMILY
    cards_each: int = 2


def count_cards(size: int, own: int = 0) -> CardCounts:
    """Divide a deck of `size` cards among the kinds: about a half to find, and a quarter each to move and to unwrap.

    The host's `own` cards replace those that unwrap only when no others are left, so the game keeps its length.

    >>> count_cards(24), count_cards(24, own=3)
    (CardCounts(find=12, move=6, unwrap=6, own=0), CardCounts(find=10, move=5, unwrap=6, own=3))
    """
    own = min(own, size)
    unwrap = min((size + 1) // 4, size - own)
    find_or_move = size - own - unwrap
    move = (find_or_move + 1) // 3
    return CardCounts(find_or_move - move, move, unwrap, own)


FAMILY = Family(
    name="cards",
    rule_kinds={"deck": OneOf(tuple(Deck)), "cards_each": Number(1, MOST_CARDS_EACH)},
    presets={"swap-cards": Rules()},
    usual_preset="swap-cards",
    variants=SHARED_VARIANTS,
    settings=(*TIMED_GAME_SETTINGS, "shuffle", "extra_cards"),
    preset_aliases={"cards": "swap-cards"},
)

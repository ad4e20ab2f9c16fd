"""Reads the cards that are written for a language, and chooses those of one circle's deck."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from hashlib import sha256
from itertools import chain, cycle, islice
from operator import itemgetter
from typing import NamedTuple

from printkit.game.cards.rules import Deck, count_cards
from printkit.languages import load_writing
from printkit.party.model import Party

IN_EVERY_DECK = "common"  # The file of the cards that all of a language's decks share.


class Kind(StrEnum):
    """The suit of a card, which decides its symbol and its small print."""

    FIND = "find"
    MOVE = "move"
    UNWRAP = "unwrap"
    OWN = "own"


class Action(StrEnum):
    """What a card has the players do, which decides its picture. Each but OWN is a table in a deck's file."""

    FIND = "find"
    PASS_LEFT = "pass-left"
    PASS_RIGHT = "pass-right"
    PASS_TWO_LEFT = "pass-two-left"
    PASS_TWO_RIGHT = "pass-two-right"
    SWAP_LEFT = "swap-left"
    SWAP_RIGHT = "swap-right"
    SWAP_ANY = "swap-any"
    OTHERS_SWAP = "others-swap"
    NEIGHBOURS_SWAP = "neighbours-swap"
    OPEN_OWN = "open-own"
    OPEN_LEFT = "open-left"
    OPEN_RIGHT = "open-right"
    OPEN_ANY = "open-any"
    OWN = "own"

    @property
    def kind(self) -> Kind:
        """The kind of card that has this action."""
        if self in (Action.FIND, Action.OWN):
            return Kind(self)
        return Kind.UNWRAP if self.startswith("open-") else Kind.MOVE


class Card(NamedTuple):
    """One playing card."""

    action: Action
    title: str
    text: str
    emblem: str = ""  # One emoji, which is drawn in the card's picture. The host's own cards have none.


class CircleDeck(NamedTuple):
    """The cards that one circle plays with, and an endless supply of further ones to print as spares."""

    cards: list[Card]
    spares: Iterator[Card]


def written_cards(language: str, deck: Deck) -> list[Card]:
    """Return every different card of a deck in this language, in the order of its files."""
    return [
        Card(Action(action), title, text, emblem)
        for file in (deck, IN_EVERY_DECK)
        for action, cards in load_writing(language, "cards", file).items()
        for title, (emblem, text) in cards.items()
    ]


def choose_deck(written: Sequence[Card], own: Sequence[Card], size: int, seed: str | None) -> CircleDeck:
    """Choose `size` cards, among them the host's `own`. No card repeats until all of its kind are in use.

    The same seed always gives the same deck. With None, the cards are taken in the order in which they are written.
    The spares are any of the host's cards that didn't fit, and then more cards that find someone.
    """
    counts, shuffled = count_cards(size, len(own)), _shuffled(written, seed)
    finds, moves, unwraps = (
        cycle(_with_actions_in_turn(card for card in shuffled if card.action.kind is kind))
        for kind in (Kind.FIND, Kind.MOVE, Kind.UNWRAP)
    )
    piles = [
        own[: counts.own],
        list(islice(finds, counts.find)),
        list(islice(moves, counts.move)),
        list(islice(unwraps, counts.unwrap)),
    ]
    return CircleDeck(_interleaved(piles), chain(own[counts.own :], finds))


def deck_seed(party: Party, letter: str) -> str | None:
    """Return the seed of the deck for the circle with this letter, or None if the host turned shuffling off."""
    if party.shuffle is None:
        return None
    # A date that was understood gives the same deck however it is spelled.
    day = party.event.day
    return f"{party.shuffle}\n{day.date or ' '.join(day.typed.split())}\n{letter}"


def _shuffled(cards: Sequence[Card], seed: str | None) -> Sequence[Card]:
    """Return the cards sorted by a hash of the seed and the title. Unlike `random`, every Python agrees on that."""
    if seed is None:
        return cards
    return sorted(cards, key=lambda card: sha256(f"{seed}\n{card.title}".encode()).digest())


def _interleaved(piles: Iterable[Sequence[Card]]) -> list[Card]:
    """Merge piles so that each is spread evenly, and the deck plays well even if the host hardly shuffles it."""
    placed = [((index + 0.5) / len(pile), card) for pile in piles for index, card in enumerate(pile)]
    return [card for _, card in sorted(placed, key=itemgetter(0))]


def _with_actions_in_turn(cards: Iterable[Card]) -> list[Card]:
    """Reorder the cards to have one of each action before a second of any, so that even a small deck is varied."""
    seen: Counter[Action] = Counter()
    turn_of = {}
    for card in cards:
        turn_of[card] = seen[card.action]
        seen[card.action] += 1
    return sorted(turn_of, key=turn_of.__getitem__)

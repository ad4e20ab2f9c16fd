"""Shuffles the names, for a kit that prints the order of play."""

from collections import Counter
from hashlib import sha256

from printkit.party.model import Party


def shuffle_lineup(party: Party) -> tuple[int, ...]:
    """Return the indexes of the named players in the order of play, which is as listed if shuffling is turned off.

    Names are sorted by a hash of the name and the occasion. So a reprint agrees on any machine, however the names were
    listed, and adding a name leaves the others in their order.
    """
    indexes = range(len(party.named_players))
    if party.shuffle is None:
        return tuple(indexes)
    occasion = f"{party.shuffle}\n{party.event.title}\n{party.event.day.typed}".replace("\N{NO-BREAK SPACE}", " ")
    namesakes: Counter[str] = Counter()
    sort_keys = []
    for name in (player.in_english for player in party.named_players):
        namesakes[name] += 1
        sort_keys.append(sha256(f"{occasion}\n{name}\n{namesakes[name]}".encode()).digest())
    return tuple(sorted(indexes, key=sort_keys.__getitem__))

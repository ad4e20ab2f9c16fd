"""Shuffles the names, for a kit that prints the order of play."""

from collections import Counter
from hashlib import sha256

from printkit.party.model import Party


def shuffled(party: Party) -> tuple[int, ...]:
    """Places in the list of names, in the order of play.

    Each name draws a lot of its own. So a reprint agrees on any machine, however the names were listed, and a name
    that is added leaves the others in their order.
    """
    places = range(len(party.named))
    if party.shuffle is None:
        return tuple(places)
    occasion = f"{party.shuffle}\n{party.event.title}\n{party.event.day.typed}".replace("\N{NO-BREAK SPACE}", " ")
    namesakes: Counter[str] = Counter()
    lots = []
    for name in (player.in_english for player in party.named):
        namesakes[name] += 1
        lots.append(sha256(f"{occasion}\n{name}\n{namesakes[name]}".encode()).digest())
    return tuple(sorted(places, key=lots.__getitem__))

"""Shuffles the names, for a kit that prints the order of play or a key to the remote players' gifts."""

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


def shuffle_remote_owners(party: Party) -> tuple[int, ...]:
    """Return the index of the owner of each remote gift, in the order in which those gifts get their labels.

    It is always shuffled, and in another way than the order of play. Only the remote players' names and `shuffle`
    decide it, so changing the title or who is in the room leaves the labels alone.
    """
    names = {index: player.in_english for index, player in enumerate(party.named_players)}
    times_seen: Counter[str] = Counter()
    gifts = []
    for index in party.people.remote_indexes * party.setup.rules.gifts_each:
        name = names.get(index, "")
        times_seen[name] += 1
        gifts.append((sha256(f"label\n{party.shuffle}\n{name}\n{times_seen[name]}".encode()).digest(), index))
    return tuple(index for _, index in sorted(gifts))

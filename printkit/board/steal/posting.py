"""Works out who must send which gift to whom after a game with remote players."""

from typing import NamedTuple

from printkit.board.steal.replay import Replay


class Parcel(NamedTuple):
    """A gift that isn't where its winner is. Players are given by seat, and None is the host, in the room."""

    gift: int
    sender: int | None
    receiver: int | None
    winner: int  # If the host receives the gift, they hand it on to this player.


def parcels(replay: Replay) -> list[Parcel]:
    """Return a parcel for each gift that must travel to its winner, those of one sender together, the host's first."""
    found = []
    for gift in range(len(replay.game.state.holders)):
        winner = replay.winner_of(gift)
        if winner is None:
            continue
        sender, receiver = replay.remote.owner_of(gift), winner if replay.is_remote(winner) else None
        if sender != receiver:
            found.append(Parcel(gift, sender, receiver, winner))
    return sorted(found, key=lambda parcel: -1 if parcel.sender is None else parcel.sender)

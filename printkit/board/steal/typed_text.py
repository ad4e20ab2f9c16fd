"""Stores what the host types during a game: players' names, and notes of what the gifts are.

These aren't events in the log, so that an Undo never takes away what was typed.
"""

from collections.abc import Mapping
from dataclasses import replace

from printkit.board.errors import Refused
from printkit.board.steal.saved import MOST_AT_THE_BOARD, SavedStealGame, Seat
from printkit.board.steal.seating import labels_for
from printkit.inputs.players.contacts import without_contacts
from printkit.plain_text import tidy

MOST_TYPED_CHARACTERS = 80  # in a name or a note


def with_latecomer(saved: SavedStealGame, players: int, typed_name: str, where: str) -> SavedStealGame:
    """Return the game with a seat for a latecomer after those of its current `players`. Raise Refused if it is full.

    The latecomer gets the next number, unless they have a name and nobody else has a number.
    `where` is "room" or "call", or "" to go by whether the printed key has their name.
    """
    if players >= MOST_AT_THE_BOARD:
        raise Refused("too-many-players", most=MOST_AT_THE_BOARD)
    seats = saved.seats[:players]  # any further seat is of a latecomer whose joining was undone
    name = _clean_name(typed_name)
    highest_number = max(seat.number for seat in seats)
    goes_by_name = bool(name) and highest_number == 0
    number = 0 if goes_by_name else max(highest_number, players) + 1
    labels = () if where == "room" else labels_for(name, seats, saved, is_on_call=where == "call")
    return replace(saved, seats=(*seats, Seat(number, name, labels)))


def with_labels(saved: SavedStealGame, texts: Mapping[str, str]) -> SavedStealGame:
    """Return the game with the typed notes and names in `texts`, whose keys are such as "gift-0" and "seat-2"."""
    most_gifts = len(saved.seats) * len(saved.laps)
    notes = list(saved.notes) + [""] * (most_gifts - len(saved.notes))
    for gift in range(len(notes)):
        if f"gift-{gift}" in texts:
            notes[gift] = _clean_text(texts[f"gift-{gift}"])
    while notes and not notes[-1]:
        notes.pop()
    seats = list(saved.seats)
    for index, seat in enumerate(saved.seats):
        if f"seat-{index}" in texts:
            name = _clean_name(texts[f"seat-{index}"])
            if name or seat.number:  # a player with no number can't do without a name
                seats[index] = replace(seat, name=name)
            if name and not (seat.labels or _has_left_the_room(saved, index)):
                # The name may be that of a remote player whom the host didn't tick in the lobby.
                seats[index] = replace(seats[index], labels=labels_for(name, seats, saved))
    return replace(saved, notes=tuple(notes), seats=tuple(seats))


def _has_left_the_room(saved: SavedStealGame, seat: int) -> bool:
    """Return whether the player in this seat has left with their share, after which no gift of theirs can be added."""
    return any(event.what == "leave" and event.numbers == (seat,) for event in saved.log)


def _clean_text(text: str) -> str:
    """Return typed text without stray spaces or control characters. Raise Refused if it is too long."""
    if len(text) > MOST_TYPED_CHARACTERS:
        raise Refused("too-long", most=MOST_TYPED_CHARACTERS)
    return tidy(text)


def _clean_name(text: str) -> str:
    """Return a typed name, tidied and without any email or phone number.

    Notes don't go through this, since "2027-2028" looks like a phone number.
    """
    return without_contacts(_clean_text(text))

"""What a host has written for a game, beyond its rules."""

from typing import NamedTuple

from printkit.languages import ENGLISH


class HostWriting(NamedTuple):
    """The host's own story or cards, and the guests whom they have given parts in one of our stories."""

    story: str = ""
    cast: tuple[str, ...] = ()
    # The language of the host's story. It stays the same when the party's rules are printed in a second language.
    language: str = ENGLISH
    cards: tuple[str, ...] = ()

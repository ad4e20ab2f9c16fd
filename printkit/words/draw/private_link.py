"""The private link's stored format, which tells one giver whom they drew.

Like any guest link, one that was sent or printed must open in every later release.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import shake_256

from printkit.words.guest_link import GuestPage, compress_record, guest_address

KIND = "draw"
LENGTH_BYTES = 2


@dataclass(frozen=True, kw_only=True)
class PrivatePage(GuestPage):
    """Everything that a private link carries: an invitation, and one pair."""

    giver: str
    recipient: str
    wishes: str = ""  # the recipient's
    update: int | None = None  # the number of the update that last changed this pair, if any has


def pack_private_links(site: str, pages: Sequence[PrivatePage]) -> tuple[str, ...]:
    """Return the address of each page. They are padded to one length.

    Otherwise a host could tell who has the person with the long wish list, from a link's length or its QR code's size.
    """
    compressed = [compress_record(page) for page in pages]
    longest = max(map(len, compressed))
    return tuple(guest_address(site, KIND, _padded(data, longest)) for data in compressed)


def _padded(data: bytes, length: int) -> bytes:
    """Return the data's own length, the data, and enough padding to bring the data up to `length`.

    The padding looks as random as the data, so nobody can see where it starts, and yet it is the same every time.
    """
    return len(data).to_bytes(LENGTH_BYTES) + data + shake_256(data).digest(length - len(data))

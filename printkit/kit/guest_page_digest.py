"""Sums up a guest page in a few characters, so that the host can be told when the link that they sent is outdated."""

from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from printkit.kit.guest_page import full_guest_page
from printkit.kit.options import PrintOptions
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.words.guest_link import compress_record

DIGEST_CHARACTERS = 16


class GuestPageDigest(NamedTuple):
    """Two hashes, each of which changes only when guests would have something to learn."""

    shown: str  # of all that a guest can read on the page
    appointment: str  # of the calendar event's start, place and any end that the host gave, or "" with no event


def guest_page_digest(party: Party, plan: Plan | None, printing: PrintOptions) -> GuestPageDigest:
    """Return the digest of a party's guest page.

    It leaves out the calendar event's id and estimated end. No guest reads those, and nearly any rule moves them.
    """
    page = full_guest_page(party, plan, printing)
    if not page.event:
        return GuestPageDigest(_short_hash(compress_record(page)), "")
    shown = replace(page, event=replace(page.event, uid="", end=""))
    appointment = [page.event.start, page.event.end if party.event.ends else "", party.event.place]
    return GuestPageDigest(_short_hash(compress_record(shown)), _short_hash(ascii(appointment).encode()))


def _short_hash(data: bytes) -> str:
    """Return the first hex digits of the data's SHA-256."""
    return sha256(data).hexdigest()[:DIGEST_CHARACTERS]

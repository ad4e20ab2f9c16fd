"""The link that a host sends to guests, and the digest by which the page tells that it has changed since."""

from hashlib import sha256

from printkit import api
from printkit.browser.draft import CheckedDraft
from printkit.browser.protocol import GuestLink

DIGEST_CHARACTERS = 16


def link_with_digest(invitation: CheckedDraft) -> GuestLink:
    """Return the guests' link to a valid invitation, with a digest of all that it shows."""
    link = api.guest_link(invitation.prepared)
    contents = link.partition("#")[2]
    return {"link": link, "digest": sha256(contents.encode()).hexdigest()[:DIGEST_CHARACTERS]}


def is_outdated(sent_digest: str, invitation: CheckedDraft) -> bool:
    """Return whether the link with this digest shows something other than the invitation, which may have an error.

    An invitation with an error has been edited, since no link to it could have been made.
    """
    return not invitation.prepared.ok or link_with_digest(invitation)["digest"] != sent_digest

"""The link that a host sends to guests, and the digest by which the page tells that it has changed since."""

from printkit import api
from printkit.browser.draft import CheckedDraft
from printkit.browser.protocol import GuestLink


def link_with_digest(invitation: CheckedDraft) -> GuestLink:
    """Return the guests' link to a valid invitation, with a digest of all that it shows and of its calendar event."""
    return {"link": api.guest_link(invitation.prepared), "digest": "-".join(_digest_of(invitation))}


def is_outdated(sent_digest: str, invitation: CheckedDraft) -> bool:
    """Return whether the link with this digest shows something other than the invitation, which may have an error.

    An invitation with an error has been edited, since no link to it could have been made.
    """
    return not invitation.prepared.ok or _digest_of(invitation)[0] != sent_digest.partition("-")[0]


def has_event_moved(sent_digest: str, invitation: CheckedDraft) -> bool:
    """Return whether the link with this digest has a calendar event at another time or place than the invitation's."""
    sent_event = sent_digest.partition("-")[2]
    return bool(sent_event) and invitation.prepared.ok and _digest_of(invitation)[1] != sent_event


def _digest_of(invitation: CheckedDraft) -> tuple[str, str]:
    """Return the digests of what a valid invitation's guest page shows, and of its calendar event."""
    prepared = invitation.prepared
    return api.guest_page_digest(prepared.party, prepared.plan, prepared.printing)

"""Tells each person whom they give to: by a private link, or on the host's phone as it is passed round."""

from hashlib import sha256

from printkit import api
from printkit.browser.draft import CheckedDraft
from printkit.browser.draw.making import refusal_for
from printkit.browser.draw.status import prepare_with
from printkit.browser.protocol import OwnSlip, PrivateLinks, Refusal


def private_links(checked: CheckedDraft) -> PrivateLinks | Refusal:
    """Return each person's private link, in alphabetical order, if the draft has a draw that is up to date."""
    prepared = prepare_with(checked, checked.inputs.draw)
    if checked.proposal or not prepared.ok or not prepared.printing.draw:
        return refusal_for(checked)
    links = api.private_links(prepared)
    return {
        "links": [{"name": link.name, "link": link.link} for link in links],
        # There is one digest for them all, since knowing whose link has changed could give a pair away.
        "digest": sha256(" ".join(link.link for link in links).encode()).hexdigest(),
    }


def own_slip(checked: CheckedDraft, name: str) -> OwnSlip | Refusal:
    """Return what the giver with this name may see, if the draft has a draw that is up to date and has them in it."""
    prepared, say = prepare_with(checked, checked.inputs.draw), checked.wording.say
    draw, players = prepared.printing.draw, prepared.party.named_players
    assignments = draw.assignments if draw and prepared.ok else ()
    own = next((assignment for assignment in assignments if players[assignment.giver].name == name), None)
    if own is None:
        return refusal_for(checked)
    recipient = players[own.recipient]
    budget, day = checked.wording.budget_and_date(prepared.party)
    details = [
        say("draw.slip.wishes", wishes=recipient.wishes),
        say("draw.slip.budget", budget=budget),
        say("draw.slip.theme", theme=prepared.party.gift_theme),
        day,
    ]
    return {
        "recipient": recipient.name,
        "update": say("draw.slip.update", update=own.update or None),
        "details": list(filter(None, details)),
    }

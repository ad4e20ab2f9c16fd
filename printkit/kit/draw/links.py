"""Makes each giver's private link: in full to send, and in short for a QR code that the full one would overfill."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.kit.guest_page import guest_words, invitation_page
from printkit.kit.options import PrintOptions
from printkit.party.model import Party
from printkit.words.draw.game_words import DrawPartyWords
from printkit.words.draw.private_link import PrivatePage, pack_private_links
from printkit.words.guest_link import GuestWords
from printkit.words.party_words import PartyWords


def private_links(party: Party, printing: PrintOptions) -> tuple[str, ...]:
    """Return a link for each of the draw's assignments, in order, with when and where to come and what to bring."""
    parties = filter(None, (party, party.in_second_language(printing.also_in)))
    languages = [_details(DrawPartyWords(translated, party.setup.rules)) for translated in parties]
    return _links(party, printing, languages)


def bare_private_links(party: Party, printing: PrintOptions) -> tuple[str, ...]:
    """Return a link for each of the draw's assignments, in order, with none of the party's details."""
    game = DrawPartyWords(party, party.setup.rules).game_name
    return _links(party, printing, [GuestWords(party.language, invited="", game=game)])


def _details(words: PartyWords) -> GuestWords:
    """Return the parts of the invitation that a giver needs. The rest would only make a sealed slip's code larger."""
    invitation = guest_words(words)
    # The usual first sentence says to bring a gift for the person whom you draw, which the page has just said.
    bring = invitation.bring if words.party.event.bring else invitation.bring[1:]
    return replace(invitation, invited="", host="", bring=bring, teaser=(), note="", reply=(), summary="")


def _links(party: Party, printing: PrintOptions, languages: Sequence[GuestWords]) -> tuple[str, ...]:
    """Return a link with these words for each of the draw's assignments, or none if the names aren't drawn yet."""
    if not printing.draw:
        return ()
    words, players = DrawPartyWords(party, party.setup.rules), party.named_players
    look = invitation_page(words, None, printing)
    pages = [
        PrivatePage(
            style=look.style,
            accent=look.accent,
            words=tuple(languages),
            giver=words.name(players[pair.giver]),
            recipient=words.name(players[pair.recipient]),
            wishes=players[pair.recipient].wishes,
            update=pair.update or None,
        )
        for pair in printing.draw.assignments
    ]
    return pack_private_links(printing.site, pages)

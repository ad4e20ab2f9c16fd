"""Makes each giver's private link: in full to send, and in short for the QR code of a sealed slip."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.kit.guest_page import full_guest_page
from printkit.kit.options import PrintOptions
from printkit.party.assignments import Draw
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.words.draw.game_words import DrawPartyWords
from printkit.words.draw.private_link import PrivatePage, pack_private_links
from printkit.words.guest_link import GuestPage, GuestWords


def private_links(party: Party, plan: Plan, printing: PrintOptions, draw: Draw) -> tuple[str, ...]:
    """Return a link for each of the draw's assignments, in order. Each has the whole guest page, and one pair."""
    return _with_each_pair(_page_for_givers(party, plan, printing), party, printing.site, draw)


def short_private_links(party: Party, plan: Plan, printing: PrintOptions, draw: Draw) -> Iterator[tuple[str, ...]]:
    """Yield ever shorter sets of links, each with a link for each of the draw's assignments, in order.

    They are in one language. The first says when and where to come and what to spend, and the next gives up the
    calendar event. The last has only the pair and the wishes.
    """
    full = _page_for_givers(party, plan, printing)
    details = replace(full.words[0], invited="", host="", teaser=(), note="", reply=(), rules=())
    with_details = replace(full, words=(details,), addresses=())
    without_event = replace(with_details, event=None)
    bare = replace(without_event, words=(GuestWords(party.language, invited="", game=details.game),), url="")
    for page in (with_details, without_event, bare):
        yield _with_each_pair(page, party, printing.site, draw)


def _page_for_givers(party: Party, plan: Plan, printing: PrintOptions) -> GuestPage:
    """Return the party's guest page, without our sentence about "the person whose name you draw", which is past."""
    page = full_guest_page(party, plan, printing)
    if party.event.bring:  # The host's own words have replaced that sentence.
        return page
    return replace(page, words=tuple(replace(words, bring=words.bring[1:]) for words in page.words))


def _with_each_pair(page: GuestPage, party: Party, site: str, draw: Draw) -> tuple[str, ...]:
    """Return a link for each of the draw's assignments, in order, which shows this page and that one pair."""
    words, players = DrawPartyWords(party, party.setup.rules), party.named_players
    pages = [
        PrivatePage(
            **vars(page),
            giver=words.name(players[pair.giver]),
            recipient=words.name(players[pair.recipient]),
            wishes=players[pair.recipient].wishes,
            update=pair.update or None,
        )
        for pair in draw.assignments
    ]
    return pack_private_links(site, pages)

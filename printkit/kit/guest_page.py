"""Gathers what the guest page shows, in the kit's style: in full for a link to send, and in short for a QR code."""

from dataclasses import replace
from datetime import date, datetime

from printkit.kit.options import PrintOptions
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.pdf.colour import as_hex
from printkit.plain_text import link_in_ascii
from printkit.words.addresses import addresses_in
from printkit.words.families import guest_rules, party_words
from printkit.words.guest_link import GuestEvent, GuestPage, GuestWords, pack_guest_link
from printkit.words.party_words import PartyWords
from printkit.words.texts import calendar_event_of


def full_guest_link(party: Party, plan: Plan | None, printing: PrintOptions) -> str:
    """Return the link to send to guests, which has the rules and any second language. `printing` must have a site."""
    return pack_guest_link(printing.site, full_guest_page(party, plan, printing))


def full_guest_page(party: Party, plan: Plan | None, printing: PrintOptions) -> GuestPage:
    """Return what the link to send carries: the invitation and the rules, in each of the party's languages."""
    parties = filter(None, (party, party.in_second_language(printing.also_in)))
    languages = [party_words(translated, plan and replace(plan, party=translated)) for translated in parties]
    page = invitation_page(languages[0], _guest_event(party, plan, printing), printing)
    with_rules = tuple(replace(guest_words(words), rules=guest_rules(words)) for words in languages)
    return replace(page, words=with_rules)


def short_guest_links(party: Party, on_paper: Party, plan: Plan | None, printing: PrintOptions) -> tuple[str, ...]:
    """Return the links that an invitation's QR code could hold: in full, without the note, and without the teaser.

    They say only what the paper does, in the language of `on_paper`. Their calendar event is that of `party`.
    """
    event, pages = _guest_event(party, plan, printing), []
    for note in dict.fromkeys((on_paper.event.note, "")):
        shown = replace(on_paper, event=replace(on_paper.event, note=note))
        words = party_words(shown, plan and replace(plan, party=shown))
        pages.append(invitation_page(words, event, printing))
    shortest = replace(pages[-1], words=(replace(pages[-1].words[0], teaser=()),))
    return tuple(pack_guest_link(printing.site, page) for page in (*pages, shortest))


def invitation_page(words: PartyWords, event: GuestEvent | None, printing: PrintOptions) -> GuestPage:
    """Return a guest page that has just the invitation, in one language."""
    style = printing.style
    return GuestPage(
        style=style.name,
        words=(guest_words(words),),
        accent=as_hex(style.own_accent) if style.own_accent else "",
        elephant=words.is_elephants,
        event=event,
        url=link_in_ascii(words.party.event.url),
        addresses=addresses_in(words.party.event),
    )


def guest_words(words: PartyWords) -> GuestWords:
    """Return the invitation's sentences, sorted into the parts of the guest page."""
    details = {name: words.say(f"invitation.details.{name}") for name in words.book.look_up("invitation.details")}
    place, host, title = details.pop("place"), details.pop("host"), words.party.event.title
    return GuestWords(
        lang=words.party.language,
        invited=words.say("invitation.invited-to"),
        game=words.game_name,
        title=title,
        date=words.say("invitation.date"),
        times=tuple(filter(None, details.values())),
        place=place,
        host=host,
        bring=tuple(words.sentences("invitation.bring")),
        teaser=tuple(words.sentences(f"{words.family}/invitation.teaser")),
        note=words.say("invitation.note"),
        reply=tuple(words.sentences("invitation.reply")),
        summary="" if words.title in (title, words.game_name) else words.title,
    )


def _guest_event(party: Party, plan: Plan | None, printing: PrintOptions) -> GuestEvent | None:
    """Return the id and times of the event in the host's own calendar file, or None if the party can have none."""
    event, zone = calendar_event_of(party, plan, printing.also_in), party.event.zone
    if not event:
        return None
    offset = event.start.astimezone(zone.tzinfo()).utcoffset() if zone and isinstance(event.start, datetime) else None
    minutes = None if offset is None else round(offset.total_seconds() / 60)
    return GuestEvent(event.uid, _as_in_a_calendar_file(event.start), _as_in_a_calendar_file(event.end), minutes)


def _as_in_a_calendar_file(moment: date | datetime) -> str:
    """Write a day as 20271217, a local time as 20271217T180000, and a time in UTC as 20271217T230000Z."""
    return moment.isoformat().replace("+00:00", "Z").replace("-", "").replace(":", "")

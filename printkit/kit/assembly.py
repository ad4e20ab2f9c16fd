"""Puts the pieces in order and draws them into a PDF."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from printkit.game.rules import Order
from printkit.kit.context import PieceContext
from printkit.kit.cutouts import has_roster, plan_cutouts
from printkit.kit.lettering import lettered
from printkit.kit.options import Piece, PrintOptions
from printkit.kit.pieces import alignment, guide, invitation, roster, rules, sign, slips, tags, timing
from printkit.party.circles import Circle
from printkit.party.plan import Plan
from printkit.pdf.document import Document, Lines
from printkit.problems import Report
from printkit.words.game_words import GameWords

ROOM_FOR_GUIDE = 120  # with less left under the timing card, the guide starts a page


class Section(NamedTuple):
    piece: Piece
    draw: Callable[[PieceContext], None]
    circle: Circle | None = None


class Kit(NamedTuple):
    pdf: bytes
    sheets: int
    pages: dict[Piece, list[int]]


def sections(plan: Plan, only: Collection[Piece]) -> list[Section]:
    usual = {Piece.SIGN, Piece.RULES, Piece.TIMING, Piece.GUIDE, Piece.TAGS}
    usual |= {Piece.SLIPS} if plan.rules.needs_slips else set()
    usual |= {Piece.ROSTER} if has_roster(plan) else set()
    wanted = only or usual
    return [section for section in _every_section(plan) if section.piece in wanted]


def _every_section(plan: Plan) -> Iterator[Section]:
    """With circles, what is for the door comes first, and then one stack for each circle's host."""
    has_own_rosters = plan.rules.limits_players or plan.rules.order is Order.LIST
    door_roster = plan.is_split and bool(plan.names)
    if plan.is_split:
        yield Section(Piece.SLIPS, slips.draw)
    if door_roster:
        yield Section(Piece.ROSTER, roster.draw)
    for circle in plan.circles:
        if plan.is_split:
            yield Section(Piece.SIGN, sign.draw, circle)
        yield Section(Piece.RULES, rules.draw, circle)
        yield Section(Piece.TIMING, timing.draw, circle)
        yield Section(Piece.GUIDE, guide.draw, circle)
        if not plan.is_split:
            yield Section(Piece.SLIPS, slips.draw, circle)
        if plan.rules.order is Order.DRAW_EACH_ROUND:
            yield Section(Piece.SLIPS, slips.draw_host_set, circle)
        yield Section(Piece.TAGS, tags.draw, circle)
        if has_own_rosters or not door_roster:
            yield Section(Piece.ROSTER, roster.draw, circle)
    yield Section(Piece.INVITATION, invitation.draw)
    yield Section(Piece.ALIGNMENT, alignment.draw)


def make_kit(plan: Plan, printing: PrintOptions, on_page: Callable[[int], None]) -> Kit:
    plan = replace(plan, party=lettered(plan.party, printing.style.fonts, Report()))  # the pipeline has warned of it
    lines = Lines(printing.style.line, printing.style.line_weight)
    cutouts, words_for = plan_cutouts(plan, printing), cache(partial(GameWords, plan))
    party_words = words_for(None)
    doc = Document(
        printing.paper, lines, printing.style.fonts, party_words.title, party_words.say("language.tag"), on_page
    )
    pages: dict[Piece, list[int]] = {}
    previous: Section | None = None
    for section in sections(plan, printing.only):
        words = words_for(section.circle)
        follows_card = section.piece is Piece.GUIDE and previous and previous.piece is Piece.TIMING
        if not follows_card or doc.room < ROOM_FOR_GUIDE:
            doc.new_page()
        in_circle = bool(section.circle and section.circle.letter)
        if in_circle and not (previous and previous.circle == section.circle):
            doc.bookmark(words.say("event.circle"))
        doc.bookmark(words.say(f"event.bookmarks.{section.piece}"), level=int(in_circle))
        first = doc.pages
        section.draw(PieceContext(doc, printing, cutouts, words))
        pages.setdefault(section.piece, []).extend(range(first, doc.pages + 1))
        previous = section
    return Kit(doc.finish(), doc.pages, pages)

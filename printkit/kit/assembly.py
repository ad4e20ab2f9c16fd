"""Lays out each piece, numbers the sheets of a big kit, and draws them all into a PDF."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from printkit.kit import contents
from printkit.kit.contents import Run
from printkit.kit.context import GameContext, PartyContext
from printkit.kit.cutouts import plan_cutouts
from printkit.kit.lettering import lettered
from printkit.kit.options import Piece, PrintOptions
from printkit.kit.sections import OF_THE_PARTY, game_sections, wanted_pieces
from printkit.party.circles import Circle
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.pdf.document import Document, Lines
from printkit.problems import Report
from printkit.words.game_words import GameWords
from printkit.words.party_words import PartyWords

SMALL_KIT = 8  # sheets, up to which it needs no contents


class Kit(NamedTuple):
    pdf: bytes
    sheets: int
    pages: dict[Piece, list[int]]


def make_kit(party: Party, plan: Plan | None, printing: PrintOptions, on_page: Callable[[int], None]) -> Kit:
    """With no plan, only the invitations can be printed."""
    style = printing.style
    party = lettered(party, style.fonts, Report())  # the pipeline has warned of what that changes
    plan = plan and replace(plan, party=party)
    context = PartyContext(printing, GameWords(plan) if plan else PartyWords(party))
    words, wanted = context.words, wanted_pieces(plan, printing)
    runs = list(_game_runs(plan, printing, wanted)) if plan else []
    runs += (Run(piece, "", sheets(context)) for piece, sheets in OF_THE_PARTY.items() if piece in wanted)
    total = sum(len(run.sheets) for run in runs) + 1
    is_big = total > SMALL_KIT + 1 and len({run.piece for run in runs}) > 1

    lines = Lines(style.line, style.line_weight)
    doc = Document(printing.paper, lines, style.fonts, words.title, words.say("language.tag"), on_page)
    if is_big:
        doc.new_page()
        contents.sheet(context, runs).draw(doc, 0, 0)
        doc.bookmark(words.say("contents.heading"))
        contents.number_sheet(doc, context, None, total)
    pages: dict[Piece, list[int]] = {}
    for run, before in zip(runs, [None, *runs], strict=False):
        for index, sheet in enumerate(run.sheets):
            doc.new_page()
            if not index:
                if run.letter and not (before and before.letter == run.letter):
                    doc.bookmark(words.say("event.circle", letter=run.letter))
                doc.bookmark(words.say(f"event.bookmarks.{run.piece}"), level=int(bool(run.letter)))
            sheet.draw(doc, 0, 0)
            if is_big:
                contents.number_sheet(doc, context, run, total)
            pages.setdefault(run.piece, []).append(doc.pages)
    return Kit(doc.finish(), doc.pages, pages)


def _game_runs(plan: Plan, printing: PrintOptions, wanted: frozenset[Piece]) -> Iterator[Run]:
    cutouts = plan_cutouts(plan, printing)

    @cache
    def context(circle: Circle | None) -> GameContext:
        return GameContext(printing, GameWords(plan, circle), cutouts)

    for piece, sheets, circle, purpose in game_sections(plan, wanted):
        if laid_out := sheets(context(circle)):
            yield Run(piece, circle.letter if circle else "", laid_out, purpose)

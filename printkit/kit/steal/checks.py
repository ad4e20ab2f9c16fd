"""Checks the print settings that only a steal game has a use for: its slips, tags, labels and one-sheet."""

from dataclasses import replace

from printkit.game.steal.plan import StealPlan
from printkit.game.steal.rules import Order, Rules
from printkit.kit.options import CUTOUTS, Piece, PrintOptions, change_to_print
from printkit.kit.steal.cutouts import plan_cutouts
from printkit.kit.steal.tag_layout import is_small_label
from printkit.party.model import FIRST_SHUFFLE, Party
from printkit.party.plan import Plan
from printkit.problems import Report

# These say that slips are drawn, which the one-sheet's printed order of play would contradict.
MENTION_THE_DRAW = frozenset([Piece.SIGN, Piece.RULES, Piece.GUIDE, Piece.SLIPS, Piece.ROSTER])
FOR_REMOTE_PLAYERS = frozenset([Piece.STAND_INS, Piece.POSTING])
FOR_A_ROOM = CUTOUTS | {Piece.STAND_INS, Piece.SIGN, Piece.TABLE_CARD, Piece.ALIGNMENT}


def check_steal_printing(party: Party, rules: Rules, plan: Plan | None, printing: PrintOptions, report: Report) -> None:
    """Report problems with the print settings of a steal game. `plan` is None if the party has no head count."""
    only = printing.only
    if not report.has_error("preset", "variants", "rules", "only"):
        _check_order(party, rules, only, report)
    if not report.has_error("remote", "names", "guests", "only"):
        _check_pieces_suit_players(party, printing, report)
    if plan and printing.players_before >= plan.players:
        params = {"first": printing.from_number, "most": plan.players}
        report.error("bad-value", "from_number", "from-past-players", {"from_number": None}, **params)
        return  # There are no slips or tags to check.
    if printing.from_number and only and not only & CUTOUTS:
        report.warn("no-effect", "from_number", "idle-from-number", {"from_number": None})
    prints_tags = (not only or Piece.TAGS in only) and not party.people.is_all_remote
    if plan and (party.event.url or printing.style.logo) and prints_tags:
        cutouts = plan_cutouts(plan, rules, printing)
        if party.event.url and not (cutouts.tag.qr or is_small_label(cutouts.tags)):
            report.warn("long-link", "url", "long-link")
        if printing.style.logo and not cutouts.tag.picture:
            report.warn("left-off", "logo", "logo-off-tags", labels=bool(printing.labels))
    if plan and Piece.ONE_SHEET in only and not report.has_error():
        _check_one_sheet(replace(plan, party=party), rules, printing, report)


def _check_pieces_suit_players(party: Party, printing: PrintOptions, report: Report) -> None:
    """Report pieces for remote players at a party that has none, and those for a room at a party that has none."""
    only, people = printing.only, party.people
    if not people.has_remote and (idle := only & FOR_REMOTE_PLAYERS):
        report.error("conflict", "only", "needs-remote", change_to_print(only - idle), unused=change_to_print(idle))
    if not people.is_all_remote:
        return
    if idle := only & FOR_A_ROOM:
        report.error("conflict", "only", "needs-a-room", change_to_print(only - idle), unused=change_to_print(idle))
    elif printing.from_number and not only:
        unused = {"from_number": printing.from_number}
        report.error("conflict", "from_number", "needs-a-room", {"from_number": None}, unused=unused)
    if printing.labels:
        report.warn("no-effect", "labels", "needs-a-room", {"labels": None}, unused={"labels": printing.labels})


def _check_one_sheet(plan: Plan, rules: Rules, printing: PrintOptions, report: Report) -> None:
    """Warn if the one-sheet can't follow the chosen order of play, or doesn't fit on one page."""
    from printkit.kit.steal.one_sheet import every_one_sheet_fits_a_page  # This loads reportlab, which is slow.

    if rules.order in (Order.COIN_FLIP, Order.DRAW_EACH_ROUND):
        report.warn("left-off", "only", "one-sheet-without-draw", order=rules.order)
    if isinstance(plan.game, StealPlan) and not every_one_sheet_fits_a_page(plan, plan.game, printing):
        report.warn("long-one-sheet", "only", "long-one-sheet", large=printing.style.large_print)


def _check_order(party: Party, rules: Rules, only: frozenset[Piece], report: Report) -> None:
    """Report pieces that would disagree about the order of play, and a `shuffle` that would have no effect."""
    about_the_draw = only & (MENTION_THE_DRAW if rules.needs_slips else {Piece.SLIPS})
    if Piece.ONE_SHEET in only and about_the_draw:
        fixes = change_to_print(only - about_the_draw), change_to_print(only - {Piece.ONE_SHEET})
        report.error("conflict", "only", "one-sheet-and-draw", *fixes, pieces=change_to_print(about_the_draw)["only"])
    prints_order = rules.prints_order or (Piece.ONE_SHEET in only and rules.order is not Order.SEATS)
    if party.shuffle != FIRST_SHUFFLE and not prints_order:
        report.warn("no-effect", "shuffle", "idle-shuffle", {"shuffle": None})

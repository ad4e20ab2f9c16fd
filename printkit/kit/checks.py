"""What the print settings add up to, for this party."""

from printkit.game.rules import Order
from printkit.kit.cutouts import label_grid, plan_cutouts
from printkit.kit.options import CUTOUTS, IN_BOTH_LANGUAGES, Piece, PrintOptions
from printkit.kit.tag_layout import LABEL_EDGE, is_small
from printkit.party.model import FIRST_SHUFFLE, Party
from printkit.party.plan import Plan
from printkit.problems import Change, Report

SPEAK_OF_THE_DRAW = frozenset([Piece.SIGN, Piece.RULES, Piece.GUIDE, Piece.SLIPS, Piece.ROSTER])


def check_printing(party: Party, plan: Plan | None, printing: PrintOptions, report: Report) -> None:
    only = printing.only
    if Piece.SIGN in only and party.setup.circles == 1 and not report.failed("circles", "variants"):
        report.error("bad-value", "only", "sign-without-circles", _only(only - {Piece.SIGN}))
    if not report.failed("preset", "variants", "rules", "only"):
        _check_order(party, only, report)
    if printing.also_in and not report.failed("language", "only"):
        is_same = party.in_second_language(printing.also_in) is None
        if is_same or not (only & IN_BOTH_LANGUAGES if only else not printing.from_number):
            report.warn("no-effect", "also_in", "idle-also-in", {"also_in": None}, is_same=is_same)
    if printing.labels:
        grid = label_grid(printing.labels, printing.offset)
        right = grid.corner(grid.cells - 1)[0] + grid.width
        if min(grid.left, grid.paper.size[0] - right) + LABEL_EDGE < 0:
            report.error("bad-value", "offset", "offset-off-sheet", {"offset": None})
    if printing.from_number and only and not only & CUTOUTS:
        report.warn("no-effect", "from_number", "idle-from-number", {"from_number": None})
    elif plan and (first := printing.from_number or 1) > (most := plan.circles[0].players):
        fix = {"from_number": None}
        report.error("bad-value", "from_number", "from-past-players", fix, first=first, most=most, split=plan.is_split)
    if plan and party.url and (not only or Piece.TAGS in only):
        cutouts = plan_cutouts(plan, printing)
        if not (cutouts.tag.qr or is_small(cutouts.tags)):
            report.warn("long-link", "url", "long-link")


def _check_order(party: Party, only: frozenset[Piece], report: Report) -> None:
    rules = party.setup.rules
    drawn = only & (SPEAK_OF_THE_DRAW if rules.needs_slips else {Piece.SLIPS})
    if Piece.ONE_SHEET in only and drawn:
        fixes = _only(only - drawn), _only(only - {Piece.ONE_SHEET})
        report.error("conflict", "only", "one-sheet-and-draw", *fixes, pieces=_only(drawn)["only"])
    prints_order = rules.order is Order.LIST or (Piece.ONE_SHEET in only and rules.order is not Order.SEATS)
    if party.shuffle != FIRST_SHUFFLE and not prints_order:
        report.warn("no-effect", "shuffle", "idle-shuffle", {"shuffle": None})


def _only(pieces: frozenset[Piece]) -> Change:
    return {"only": [str(piece) for piece in Piece if piece in pieces]}

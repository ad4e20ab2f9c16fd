"""Checks the print settings against the party."""

from dataclasses import replace

from printkit.kit.families import kit_for
from printkit.kit.options import IN_BOTH_LANGUAGES, INVITATIONS, Piece, PrintOptions, change_to_print
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.pdf.paper import LABEL_EDGE
from printkit.problems import Report


def check_printing(party: Party, plan: Plan | None, printing: PrintOptions, report: Report) -> None:
    """Add to the report every print setting that doesn't suit this party, or that would have no effect on it."""
    only = printing.only
    if Piece.SIGN in only and party.setup.circles == 1 and not report.has_error("circles", "variants"):
        report.error("bad-value", "only", "sign-without-circles", change_to_print(only - {Piece.SIGN}))
    if printing.also_in and not report.has_error("language", "only"):
        is_same = party.in_second_language(printing.also_in) is None
        # With `from_number` and no `only`, the kit is just slips and tags.
        has_piece_to_translate = bool(only & IN_BOTH_LANGUAGES) if only else not printing.from_number
        if is_same or not has_piece_to_translate:
            report.warn("no-effect", "also_in", "idle-also-in", {"also_in": None}, is_same=is_same)
    if printing.labels:
        grid = printing.label_grid()
        right = grid.corner(grid.cells - 1)[0] + grid.width
        if min(grid.left, grid.paper.size[0] - right) + LABEL_EDGE < 0:
            report.error("bad-value", "offset", "offset-off-sheet", {"offset": None})
    kit_for(party).check_printing(party, party.setup.rules, plan, printing, report)


def check_site_codes(party: Party, plan: Plan | None, printing: PrintOptions, report: Report) -> None:
    """Warn of each QR code to the published page that its piece has no room for. Only laying the piece out can tell."""
    from printkit.kit.sections import lay_out, wanted_pieces  # This loads reportlab, which is slow.

    crowded: set[Piece] = set()
    watched = printing._replace(links=printing.links._replace(on_no_room=crowded.add))
    wanted = wanted_pieces(plan, printing)
    if printing.links.play:
        # The first card is the largest circle's, and so the fullest. The guide may share its sheet.
        next(lay_out(party, plan and replace(plan, party=party), watched, wanted & {Piece.TIMING, Piece.GUIDE}))
    for language in printing.links.guest:
        translated = replace(party, language=language)
        list(lay_out(translated, plan and replace(plan, party=translated), watched, wanted & INVITATIONS))
    if crowded & INVITATIONS:
        report.warn("left-off", "site", "no-guest-code")
    if Piece.TIMING in crowded:
        report.warn("left-off", "site", "no-play-code")

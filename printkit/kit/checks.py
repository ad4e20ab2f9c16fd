"""Checks the print settings against the party."""

from printkit.kit.families import kit_for
from printkit.kit.options import IN_BOTH_LANGUAGES, Piece, PrintOptions, change_to_print
from printkit.party.model import Party
from printkit.party.plan import Plan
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
    kit_for(party).check_printing(party, party.setup.rules, plan, printing, report)

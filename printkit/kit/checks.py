"""Checks the print settings against the party."""

from typing import assert_never

from printkit.game import dice, steal, story
from printkit.kit.options import IN_BOTH_LANGUAGES, Piece, PrintOptions, change_to_print
from printkit.kit.steal.checks import check_steal_printing
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.problems import Report


def check_printing(party: Party, plan: Plan | None, printing: PrintOptions, report: Report) -> None:
    only = printing.only
    if Piece.SIGN in only and party.setup.circles == 1 and not report.failed("circles", "variants"):
        report.error("bad-value", "only", "sign-without-circles", change_to_print(only - {Piece.SIGN}))
    if printing.also_in and not report.failed("language", "only"):
        is_same = party.in_second_language(printing.also_in) is None
        if is_same or not (only & IN_BOTH_LANGUAGES if only else not printing.from_number):
            report.warn("no-effect", "also_in", "idle-also-in", {"also_in": None}, is_same=is_same)
    match rules := party.setup.rules:
        case steal.Rules():
            check_steal_printing(party, rules, plan, printing, report)
        case dice.Rules() | story.Rules():
            pass
        case _:
            assert_never(rules)

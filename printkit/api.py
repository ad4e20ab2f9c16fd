"""The two functions that other programs call. They read no user's file, write none, and print nothing."""

from dataclasses import replace

from printkit.inputs.reading import read_party
from printkit.inputs.settings import GUEST_LIST_SETTINGS, PARTY_SETTINGS, PRINT_SETTINGS, Settings
from printkit.kit.cutouts import plan_cutouts
from printkit.kit.options import Printing, read_printing
from printkit.party.plan import Plan
from printkit.party.planner import make_plan
from printkit.pdf.stock import Paper
from printkit.problems import Report, by_level

PLAN_SETTINGS = tuple(name for name in PARTY_SETTINGS if name not in GUEST_LIST_SETTINGS)
ELSEWHERE = {
    **dict.fromkeys(PLAN_SETTINGS, "Pass it to plan()."),
    **dict.fromkeys(PRINT_SETTINGS, "Pass it to render()."),
    **dict.fromkeys(GUEST_LIST_SETTINGS, "plan() reads no files. Pass names instead."),
}


def plan(**settings: object) -> Plan:
    """Checks a party and forecasts its game, or raises InvalidParty with every problem."""
    report = Report()
    planned = make_plan(read_party(Settings(settings, PLAN_SETTINGS, report, ELSEWHERE)), report)
    plan_cutouts(planned, Printing(Paper.LETTER), report)  # render() gives only bytes, so warn of a long link here
    return replace(planned, problems=by_level(report.problems))


def render(plan: Plan, **settings: object) -> bytes:
    """The kit as a PDF, or raises InvalidParty if the print settings are wrong."""
    from printkit.kit.assembly import make_kit  # reportlab is slow to load, and planning doesn't need it

    report = Report()
    printing = read_printing(Settings(settings, PRINT_SETTINGS, report, ELSEWHERE))
    return make_kit(plan, printing, plan_cutouts(plan, printing, report)).pdf

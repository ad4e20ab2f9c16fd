"""What other programs call, and what our front ends do. docs/python.md lists which of these names are public."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from printkit.inputs.files import PDF_MARK, Pasted
from printkit.inputs.guests.workbook import Fault, Sheets
from printkit.inputs.kit_file import open_kit_file
from printkit.inputs.language import read_language
from printkit.inputs.party_file import open_party_file
from printkit.inputs.pictures import Picture
from printkit.inputs.settings import PARTY_SETTINGS, PRINT_SETTINGS
from printkit.inputs.values import one_of
from printkit.kinds import OneOf
from printkit.kit.drawn import Kit
from printkit.kit.options import Piece
from printkit.local import this_machine
from printkit.machine import Machine
from printkit.party.plan import Plan
from printkit.pipeline import Prepared, forecast_each_family, prepare, prepare_list
from printkit.problems import BadValue, Finding, InvalidParty, Level, Problem, Report
from printkit.saving import carried_party, save_party, with_players_stated
from printkit.words.families import brief_rules_text
from printkit.words.messages import worded
from printkit.words.phrasebook import phrasebook
from printkit.words.texts import TEXTS, text_of

__all__ = [
    "PDF_MARK",
    "BadValue",
    "Fault",
    "Finding",
    "Kit",
    "Level",
    "Machine",
    "Pasted",
    "Picture",
    "Plan",
    "Prepared",
    "Sheets",
    "draw",
    "draw_for_a_phone",
    "forecast_each_family",
    "open_kit_file",
    "open_party_file",
    "plan",
    "prepare",
    "prepare_list",
    "prepared_text",
    "render",
    "save_party",
    "text",
    "with_players_stated",
]


def plan(**settings: object) -> Plan:
    """Checks a party and forecasts its game, or raises InvalidParty with every problem.

    >>> party = plan(players=12, budget="$20-30", variants=["dice-steal"], rules={"freeze": 2})
    >>> party.rules.freeze, party.rules.dice, party.problems
    (2, (5, 6), ())

    `guests` takes the bytes of a guest list, and never a file's name:

    >>> plan(guests=b"Name,RSVP\\nAna,yes\\nBen,no\\nCho,maybe\\nDev,yes", going=["maybe"]).names
    ('Ana', 'Cho', 'Dev')
    """
    prepared = prepare(settings, {}, this_machine(), accepts=PARTY_SETTINGS)
    if not prepared.plan:
        raise InvalidParty(_problems_of(prepared))
    return replace(prepared.plan, problems=_problems_of(prepared))


def render(plan: Plan, *, on_problem: Callable[[Problem], object] | None = None, **settings: object) -> bytes:
    """The kit as a PDF, or raises InvalidParty if the print settings are wrong.

    >>> render(plan(players=12), paper="a4", only=["rules", "tags"])[:4]
    b'%PDF'

    `on_problem` is called with each warning about this print:

    >>> pdf = render(plan(players=12), offset="1,0", on_problem=lambda problem: print(problem.message))
    offset only shifts label sheets, and there are none.
    """
    prepared = prepare(settings, {}, this_machine(), accepts=PRINT_SETTINGS, plan=plan)
    if not prepared.ok:
        raise InvalidParty(_problems_of(prepared))
    if on_problem:
        for problem in _problems_of(prepared):
            on_problem(problem)
    return draw(prepared).pdf


def text(plan: Plan, which: Literal["rules", "invitation", "calendar"], *, also_in: str | None = None) -> str:
    """The rules or the invitation to paste into a message, or the invitation as an iCalendar event.

    >>> print(text(plan(players=12, title="Book Club", budget="$20"), "invitation"))  # doctest: +ELLIPSIS
    Book Club
    You’re invited to a white elephant gift exchange
    ...
    Spend about $20.
    ...

    With `also_in`, the same text follows in that language. Any other name raises InvalidParty, as does a calendar
    event for a party with no date.
    """
    report, language = Report(), None
    with report.reading("also_in"):
        language = None if also_in is None else read_language(also_in)
    with report.reading("text"):
        name = one_of(which, OneOf(TEXTS, "unknown-name"))
    if not report.failed():
        with report.reading("date"):
            return text_of(name, plan.party, plan, language)
    raise InvalidParty(worded(report.findings, phrasebook(plan.party.language)))


def prepared_text(prepared: Prepared, which: str) -> str | Finding:
    """A text as this kit prints it, in both its languages or as its one-sheet has it; or why there can be none."""
    plan, only, report = prepared.plan, prepared.printing.only, Report()
    if plan and which == "rules" and Piece.ONE_SHEET in only and Piece.RULES not in only:
        return brief_rules_text(plan)
    with report.reading("date"):
        return text_of(which, prepared.party, plan, prepared.printing.also_in)
    return report.findings[0]


def draw(prepared: Prepared, on_page: Callable[[int], None] = lambda _: None, part: Piece | None = None) -> Kit:
    """Makes the PDF of a prepared party, which must be `ok`. `on_page` is called with each page's number.

    With `part`, it is only that piece of the kit, and what it carries is still the whole kit's party.
    """
    from printkit.kit.assembly import make_kit  # reportlab is slow to load, and planning doesn't need it

    printing = prepared.printing._replace(only=frozenset([part])) if part else prepared.printing
    return make_kit(prepared.party_on_paper, prepared.plan, printing, carried_party(prepared, printing), on_page)


def draw_for_a_phone(prepared: Prepared) -> bytes:
    """The invitation as a PDF of one narrow page, for a front end to make a picture of."""
    from printkit.kit.assembly import make_phone_invitation

    return make_phone_invitation(prepared.party_on_paper, prepared.plan, prepared.printing)


def _problems_of(prepared: Prepared) -> tuple[Problem, ...]:
    return worded(prepared.findings, phrasebook(prepared.party.language))

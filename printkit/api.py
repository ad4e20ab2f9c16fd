"""What other programs call. docs/python.md lists the public names; the rest are for our own command line and page."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from printkit.form import describe_form
from printkit.inputs.language import read_language
from printkit.inputs.settings import PARTY_SETTINGS, PRINT_SETTINGS
from printkit.inputs.values import one_of
from printkit.kinds import OneOf
from printkit.kit.options import Piece
from printkit.local import this_machine
from printkit.party.plan import Plan
from printkit.pipeline import Machine, Prepared, prepare, prepare_list
from printkit.problems import InvalidParty, Problem, Report
from printkit.words.families import brief_rules_text
from printkit.words.messages import worded
from printkit.words.phrasebook import phrasebook
from printkit.words.texts import TEXTS, text_of

if TYPE_CHECKING:
    from printkit.kit.assembly import Kit

__all__ = [
    "Machine",
    "Prepared",
    "describe_form",
    "draw",
    "plan",
    "prepare",
    "prepare_list",
    "prepared_text",
    "render",
    "text",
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
    return _plan_of(prepare(settings, {}, this_machine(), accepts=PARTY_SETTINGS))


def render(plan: Plan, *, on_problem: Callable[[Problem], object] | None = None, **settings: object) -> bytes:
    """The kit as a PDF, or raises InvalidParty if the print settings are wrong.

    >>> render(plan(players=12), paper="a4", only=["rules", "tags"])[:4]
    b'%PDF'

    `on_problem` is called with each warning about this print:

    >>> pdf = render(plan(players=12), offset="1,0", on_problem=lambda problem: print(problem.message))
    offset only shifts label sheets, and there are none.
    """
    prepared = prepare(settings, {}, this_machine(), accepts=PRINT_SETTINGS, plan=plan)
    _plan_of(prepared)
    if on_problem:
        for problem in prepared.problems:
            on_problem(problem)
    return draw(prepared).pdf


def text(plan: Plan, which: Literal["rules", "invitation"], *, also_in: str | None = None) -> str:
    """The rules or the invitation as plain text, to paste into a message. Any other name raises InvalidParty.

    >>> print(text(plan(players=12, title="Book Club", budget="$20"), "invitation"))  # doctest: +ELLIPSIS
    Book Club
    You’re invited to a white elephant gift exchange
    ...
    Spend about $20.
    ...

    With `also_in`, the same text follows in that language.
    """
    report, language = Report(), None
    with report.reading("also_in"):
        language = None if also_in is None else read_language(also_in)
    with report.reading("text"):
        name = one_of(which, OneOf(TEXTS, "unknown-name"))
    if report.failed():
        raise InvalidParty(worded(report.problems, phrasebook(plan.party.language)))
    return text_of(name, plan.party, plan, language)


def prepared_text(prepared: Prepared, which: str) -> str:
    """In the languages of its print, and with the one-sheet's rules if that is where they are printed."""
    plan, only = prepared.plan, prepared.printing.only
    if plan and which == "rules" and Piece.ONE_SHEET in only and Piece.RULES not in only:
        return brief_rules_text(plan)
    return text_of(which, prepared.party, plan, prepared.printing.also_in)


def draw(prepared: Prepared, on_page: Callable[[int], None] = lambda _: None) -> "Kit":
    """Takes what `prepare` gave, if that is `ok`."""
    from printkit.kit.assembly import make_kit  # reportlab is slow to load, and planning doesn't need it

    return make_kit(prepared.party, prepared.plan, prepared.printing, on_page)


def _plan_of(prepared: Prepared) -> Plan:
    if not prepared.plan:
        raise InvalidParty(prepared.problems)
    return prepared.plan

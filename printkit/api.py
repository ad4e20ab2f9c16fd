"""The functions that other programs and our own front ends call. `printkit/__init__.py` lists the public ones."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from printkit.draw_api import (
    DRAW_PRESET,
    PrivateLink,
    describe_draw,
    draw_family_error,
    make_draw,
    mend_draw,
    pairs_in_draw,
    private_links,
    private_links_csv,
)
from printkit.inputs.draw_mark import DRAW_FILE_KIND, is_draw_file
from printkit.inputs.file_contents import PDF_MARK, Pasted
from printkit.inputs.guests.workbook import Fault, Sheets
from printkit.inputs.images.decoded_picture import Picture
from printkit.inputs.party_file import open_party_file
from printkit.inputs.party_from_pdf import open_kit_file
from printkit.inputs.people import report_missing_players
from printkit.inputs.play_link_match import is_play_link_of
from printkit.inputs.players.entries import pairs_text, split_pairs, split_wish, wish_text
from printkit.inputs.settings import PARTY_SETTINGS, PRINT_SETTINGS
from printkit.inputs.typed.plain_values import as_list, read_choice
from printkit.inputs.typed.site import is_private_site
from printkit.kinds import OneOf
from printkit.kit.guest_page import full_guest_link
from printkit.kit.guest_page_digest import guest_page_digest
from printkit.kit.options import PICTURE_PIXELS, Piece
from printkit.kit.result import Kit
from printkit.languages import ENGLISH
from printkit.local_machine import this_machine
from printkit.machine import Machine
from printkit.party.assignments import DrawResult, DrawSummary, Remembered
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.pipeline import Prepared, options_for_part, prepare, prepare_list
from printkit.problems import BadValue, Finding, InvalidParty, Level, Problem, Report, sort_findings
from printkit.saving import party_attachment, party_file_text, with_guest_list_as_names
from printkit.words.families import brief_rules_text
from printkit.words.phrasebook import phrasebook
from printkit.words.problem_messages import word_problems
from printkit.words.texts import calendar_summary, text_of

__all__ = [
    "DRAW_FILE_KIND",
    "DRAW_PRESET",
    "PDF_MARK",
    "BadValue",
    "DrawResult",
    "DrawSummary",
    "DrawUpdate",
    "Fault",
    "Finding",
    "Invitation",
    "Kit",
    "Level",
    "Machine",
    "Pasted",
    "Picture",
    "Plan",
    "Prepared",
    "PrivateLink",
    "Remembered",
    "Sheets",
    "calendar_summary",
    "describe_draw",
    "draw_family_error",
    "draw_for_a_phone",
    "draw_names",
    "draw_picture",
    "guest_link",
    "guest_page_digest",
    "invitation",
    "is_draw_file",
    "is_play_link_of",
    "is_private_site",
    "make_draw",
    "mend_draw",
    "open_kit_file",
    "open_party_file",
    "pairs_in_draw",
    "pairs_text",
    "party_file_text",
    "picture",
    "plan",
    "prepare",
    "prepare_list",
    "prepared_text",
    "private_links",
    "private_links_csv",
    "render",
    "render_kit",
    "reveal_draw",
    "split_pairs",
    "split_wish",
    "text",
    "update_draw",
    "wish_text",
    "with_guest_list_as_names",
]

OnProblem = Callable[[Problem], object]
TextName = Literal["rules", "invitation", "calendar", "link", "links"]


def plan(**settings: object) -> Plan:
    """Check a party and forecast its game, or raise InvalidParty with every problem.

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


@dataclass(frozen=True)
class Invitation:
    """A party that has passed its checks, and may have no head count yet. `printkit.invitation` makes one.

    >>> [problem.code for problem in invitation(arrive="6:30-7pm", budget="$20").problems]
    ['arrival-window']
    """

    party: Party
    plan: Plan | None  # This is None until there are players.
    problems: tuple[Problem, ...]


def invitation(**settings: object) -> Invitation:
    """Check a party that needs no players yet, or raise InvalidParty. It takes the settings that `plan` takes.

    Give the result to `render`, `picture` or `text`, in place of a plan:

    >>> party = invitation(title="Book Club", date="2027-12-17", arrive="6-9pm", budget="$20")
    >>> "DTSTART:20271217T180000" in text(party, "calendar")
    True
    """
    prepared = prepare(settings, {}, this_machine(), accepts=PARTY_SETTINGS, usual_pieces=[Piece.INVITATION])
    if not prepared.ok:
        raise InvalidParty(_problems_of(prepared))
    return Invitation(prepared.party, prepared.plan, _problems_of(prepared))


def render(
    plan: Plan | Invitation, *, draw: bytes | None = None, on_problem: OnProblem | None = None, **settings: object
) -> bytes:
    """Return the kit as a PDF, or just the page of an invitation. Raise InvalidParty if the print settings are wrong.

    >>> render(plan(players=12), paper="a4", only=["rules", "tags"])[:4]
    b'%PDF'

    `on_problem` is called with each warning about this print:

    >>> pdf = render(plan(players=12), offset="1,0", on_problem=lambda problem: print(problem.message))
    offset only moves tags on label sheets, and you haven't chosen any.

    The slips of a Secret Santa need its `draw`, which `draw_names` returns.
    """
    usual_pieces = [Piece.INVITATION] if isinstance(plan, Invitation) else []
    return render_kit(_prepare_print(plan, settings, usual_pieces, on_problem, draw)).pdf


def picture(plan: Plan | Invitation, *, on_problem: OnProblem | None = None, **settings: object) -> bytes:
    """Return the invitation as a PNG, laid out for a phone. It takes the settings that `render` takes.

    >>> picture(invitation(title="Book Club"), style="winter")[1:4]
    b'PNG'
    """
    return draw_picture(_prepare_print(plan, settings, [Piece.INVITATION], on_problem))


def _prepare_print(
    source: Plan | Invitation,
    settings: Mapping[str, object],
    usual_pieces: Sequence[Piece],
    on_problem: OnProblem | None,
    draw: bytes | None = None,
) -> Prepared:
    """Check print settings against a plan or an invitation. Raise InvalidParty, or pass warnings to `on_problem`."""
    party, plan = source.party, _plan_of(source)
    prepared = prepare(
        settings,
        {},
        this_machine(),
        accepts=PRINT_SETTINGS,
        party=party,
        plan=plan,
        usual_pieces=usual_pieces,
        draw=draw,
        needs_draw=True,
    )
    if not prepared.ok:
        raise InvalidParty(_problems_of(prepared))
    if on_problem:
        for problem in _problems_of(prepared):
            on_problem(problem)
    return prepared


def _plan_of(source: Plan | Invitation) -> Plan | None:
    """Return the plan itself, or an invitation's plan, which is None if it has no players yet."""
    return source.plan if isinstance(source, Invitation) else source


def text(
    plan: Plan | Invitation,
    which: TextName,
    *,
    also_in: str | None = None,
    site: str | None = None,
    style: str | None = None,
    accent: str | None = None,
    draw: bytes | None = None,
    only_changed: bool = False,
) -> str:
    """Return the rules or the invitation to paste into a message, an iCalendar event, or the guests' link.

    >>> print(text(plan(players=12, title="Book Club", budget="$20"), "invitation"))  # doctest: +ELLIPSIS
    Book Club
    You’re invited to a white elephant gift exchange
    ...
    Spend about $20.
    ...

    The link needs `site`, which is where the page is published. `style` and `accent` say how its page looks:

    >>> text(invitation(title="Book Club"), "link", site="example.org/printkit", style="winter")[:38]
    'https://example.org/printkit/guest/#1-'

    "links" gives a CSV of each giver's private link in a Secret Santa's `draw`, or with `only_changed` of just those
    that its last update changed.

    With `also_in`, the same text follows in that language. Any other name raises InvalidParty, as does a calendar
    event for a party with no date, a link with no site, or the rules of a party with no players.
    """
    settings = {"also_in": also_in, "site": site, "style": style, "accent": accent}
    report, name = Report(), ""
    with report.catch_bad_value("text"):
        name = read_choice(which, OneOf(get_args(TextName), "unknown-name"))
    if name == "links" and (error := draw_family_error(plan.party)):
        raise InvalidParty(word_problems([error], phrasebook(plan.party.language)))
    prepared = prepare(
        settings | ({"only_changed": True} if only_changed else {}),
        {},
        this_machine(),
        party=plan.party,
        plan=_plan_of(plan),
        usual_pieces=[Piece.SLIPS if name == "links" else Piece.INVITATION],
        is_for_paper=False,
        draw=draw,
        needs_draw=True,
    )
    report.findings[:0] = (finding for finding in prepared.findings if finding.is_error)
    if name == "rules" and not _plan_of(plan):
        report_missing_players(report)
    if not report.has_error():
        content = prepared_text(prepared, name)
        if isinstance(content, str):
            return content
        report.findings.append(content)
    raise InvalidParty(word_problems(report.findings, phrasebook(plan.party.language)))


def draw_names(plan: Plan, *, avoid: Iterable[bytes] | bytes = (), on_problem: OnProblem | None = None) -> bytes:
    """Draw a Secret Santa's names, and return the draw as the bytes of a file to keep. Each call gives a new draw.

    `avoid` has earlier draws, whose pairs are not repeated. `on_problem` is called with each warning or advice.

    >>> party = plan(preset="secret-santa", households=["Ana, Ben", "Cho, Dev", "Eli"], must={"Ana": "Eli"})
    >>> draw = draw_names(party)
    >>> reveal_draw(draw)["Ana"], render(party, draw=draw)[:4]
    ('Eli', b'%PDF')
    """
    earlier = [avoid] if isinstance(avoid, bytearray | memoryview) else as_list(avoid)
    return _finish_step(plan, make_draw(_prepare_draw(plan), earlier), on_problem).draw


@dataclass(frozen=True)
class DrawUpdate:
    """A draw that has been brought up to date. `printkit.update_draw` makes one.

    >>> draw = draw_names(plan(preset="secret-santa", names=["Ana", "Ben", "Cho", "Dev"]))
    >>> update = update_draw(plan(preset="secret-santa", names=["Ana", "Ben", "Cho", "Dev", "Eli"]), draw)
    >>> update.number, update.changed, update.joined
    (1, 2, ('Eli',))
    """

    draw: bytes = field(repr=False)  # Keep these bytes in place of the old ones.
    number: int  # The number of the last update that changed a slip, or 0 if none has.
    changed: int  # How many slips this update changed or added.
    joined: tuple[str, ...]
    left: tuple[str, ...]


def update_draw(
    plan: Plan, draw: bytes, *, renamed: Mapping[str, str | None] | None = None, on_problem: OnProblem | None = None
) -> DrawUpdate:
    """Fit a draw to a party whose people or rules have changed, changing as few slips as possible.

    `renamed` maps a name in the draw to that person's name now, or to None if they have left. The draw remembers
    `households`, `never`, `must` and `wishes`, and keeps each that the plan doesn't give. An empty list clears one.

    >>> draw = draw_names(plan(preset="secret-santa", names=["Ana", "Ben", "Cho", "Dev", "Mum"]))
    >>> update_draw(plan(preset="secret-santa", names=["Ana", "Ben", "Cho", "Susan"]), draw, renamed={"Mum": "Susan"})
    DrawUpdate(number=1, changed=1, joined=(), left=('Dev',))
    """
    return _finish_step(plan, mend_draw(_prepare_draw(plan), draw, renamed or {}), on_problem)


def reveal_draw(draw: bytes) -> dict[str, str]:
    """Map each giver in a draw to their recipient, or raise InvalidParty if the draw can't be read.

    >>> party = plan(preset="secret-santa", names=["Ana", "Ben", "Cho"], must={"Ana": "Cho"})
    >>> reveal_draw(draw_names(party))
    {'Ana': 'Cho', 'Ben': 'Ana', 'Cho': 'Ben'}
    """
    pairs = pairs_in_draw(draw)
    if isinstance(pairs, Finding):
        raise InvalidParty(word_problems([pairs], phrasebook(ENGLISH)))
    return pairs


def _prepare_draw(plan: Plan) -> Prepared:
    """Return a plan's party as the steps of a draw take it, or raise InvalidParty if its names can't be drawn."""
    if error := draw_family_error(plan.party):
        raise InvalidParty(word_problems([error], phrasebook(plan.party.language)))
    prepared = prepare({}, {}, this_machine(), party=plan.party, plan=_plan_of(plan), is_for_paper=False)
    if not prepared.ok:
        raise InvalidParty(_problems_of(prepared))
    return prepared


def _finish_step(plan: Plan, result: DrawResult, on_problem: OnProblem | None) -> DrawUpdate:
    """Return the result of drawing or updating, and pass its warnings to `on_problem`. Or raise InvalidParty."""
    problems = word_problems(sort_findings(result.findings), phrasebook(plan.party.language))
    if result.file is None:
        raise InvalidParty(problems)
    if on_problem:
        for problem in problems:
            on_problem(problem)
    return DrawUpdate(result.file, result.update, result.changed, result.joined, result.left)


def prepared_text(prepared: Prepared, which: str) -> str | Finding:
    """Return the rules, invitation, calendar event or links to match this kit, or the finding that says why not.

    The text has the kit's second language too. If the kit is a one-sheet, the rules are its short ones.
    """
    plan, only, report = prepared.plan, prepared.printing.only, Report()
    if plan and which == "rules" and Piece.ONE_SHEET in only and Piece.RULES not in only:
        return brief_rules_text(plan)
    with report.catch_bad_value("site" if which in ("link", "links") else "date"):
        if which == "links":
            return private_links_csv(prepared)
        if which == "link":
            return guest_link(prepared)
        return text_of(which, prepared.party, plan, prepared.printing.also_in)
    return report.findings[0]


def guest_link(prepared: Prepared) -> str:
    """Return the link to a party's guest page, or raise BadValue if there is no site. One party always has one link."""
    if not prepared.printing.site:
        raise BadValue("link-needs-a-site")
    return full_guest_link(prepared.party, prepared.plan, prepared.printing)


def render_kit(prepared: Prepared, on_page: Callable[[int], None] = lambda _: None, part: Piece | None = None) -> Kit:
    """Draw the PDF of a prepared party, which must be `ok`. `on_page` is called with each page's number.

    With `part`, draw only that piece. The party file that is attached to it still describes the whole kit.
    """
    from printkit.kit.assembly import make_kit  # reportlab is slow to load, and planning doesn't need it.

    printing = options_for_part(prepared, part) if part else prepared.printing
    return make_kit(prepared.party_on_paper, prepared.plan, printing, party_attachment(prepared, printing), on_page)


def draw_for_a_phone(prepared: Prepared) -> bytes:
    """Return the invitation as a PDF of one narrow page, for a front end to make a picture of."""
    from printkit.kit.assembly import make_phone_invitation

    return make_phone_invitation(prepared.party_on_paper, prepared.plan, prepared.printing)


def draw_picture(prepared: Prepared) -> bytes:
    """Return the invitation of a prepared party as a PNG."""
    from printkit.pdf.to_png import render_first_page  # This is slow to load, and no PDF needs it.

    return render_first_page(draw_for_a_phone(prepared), PICTURE_PIXELS)


def _problems_of(prepared: Prepared) -> tuple[Problem, ...]:
    """Return a prepared party's findings as Problems, worded in the party's language."""
    return word_problems(prepared.findings, phrasebook(prepared.party.language))

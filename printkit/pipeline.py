"""Turns settings and files into a plan, print options and findings. Every front end comes through here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.game.families import RULE_KEYS, PlanGame, plan_game
from printkit.inputs.column_settings import ColumnSettings, settings_from_columns, with_column_settings
from printkit.inputs.event import HostContext
from printkit.inputs.family_settings import drop_unused_settings
from printkit.inputs.guest_sources import gather_guests
from printkit.inputs.parse_settings import read_settings
from printkit.inputs.party import make_party
from printkit.inputs.party_file import PARTY_FILE, PartyFile
from printkit.inputs.people import (
    NAMES_MISSING,
    PLAYERS_MISSING,
    SOURCES_OF_NAMES,
    TOO_FEW_PLAYERS,
    report_missing_players,
)
from printkit.inputs.play_link import play_links
from printkit.inputs.players.households import Guest
from printkit.inputs.printing import make_print_options
from printkit.inputs.rules import rule_pairs
from printkit.inputs.setting_names import Home, by_proper_name, with_callers_spelling
from printkit.inputs.settings import GUEST_LIST_SETTINGS, PARTY_SETTINGS, PRINT_SETTINGS, SETTINGS, as_options
from printkit.inputs.typed.plain_values import as_list
from printkit.inputs.typed.site import is_private_site, page_address
from printkit.kit.checks import check_printing, check_site_codes
from printkit.kit.families import print_needs
from printkit.kit.guest_page import short_guest_links
from printkit.kit.options import INVITATIONS, Piece, PrintOptions, SiteLinks
from printkit.kit.printable import printable_party
from printkit.machine import BARE_MACHINE, Machine
from printkit.party.assignments import Remembered
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.party.planner import make_plan
from printkit.pdf.paper import usual_paper_in
from printkit.problems import BadValue, Change, Finding, Report, sort_findings

if TYPE_CHECKING:
    from printkit.inputs.guests.records import GuestList, Mend

# Maps a setting, such as `logo`, to its file's bytes, or to the reason why the file couldn't be read.
Files = Mapping[str, bytes | BadValue]

NO_PARTY_FILE = PartyFile()
# Where each name belongs, for the error about a setting that was given in the wrong place.
HOMES = {
    **dict.fromkeys(PARTY_SETTINGS, Home.PLAN),
    **dict.fromkeys(PRINT_SETTINGS, Home.RENDER),
    **dict.fromkeys(RULE_KEYS, Home.RULES),
}

_plan_game_with_cache = lru_cache(maxsize=256)(plan_game)


class Prepared(NamedTuple):
    """The result of reading and checking a party: everything that is needed to draw its kit, or to say why not."""

    plan: Plan | None  # This is None after an error, or if only invitations are wanted and nobody is counted.
    printing: PrintOptions
    findings: tuple[Finding, ...]
    party: Party  # After an error, this has defaults in place of the bad values.
    party_on_paper: Party  # The party without the characters that no font can print.
    guest_list: "GuestList | None"  # What became of each line of the guest list, if there is one.
    from_columns: ColumnSettings  # What the guest list's columns added to the settings.

    @property
    def ok(self) -> bool:
        """Whether there are no errors, so that the kit can be drawn."""
        return not any(finding.is_error for finding in self.findings)

    @property
    def lacks_only_players(self) -> bool:
        """Whether there is no error other than missing players, so that an invitation can be made."""
        errors = (finding for finding in self.findings if finding.is_error)
        return all(error.wording in (PLAYERS_MISSING, TOO_FEW_PLAYERS, NAMES_MISSING) for error in errors)


class PreparedList(NamedTuple):
    """The result of reading just a guest list. `guest_list` is None if there is none, or it couldn't be opened."""

    guest_list: "GuestList | None"
    findings: tuple[Finding, ...]
    columns: Mapping[str, str]  # Maps each value that `name_column` could take to the column's label.


def prepare(
    settings: Mapping[str, object],
    files: Files,
    machine: Machine = BARE_MACHINE,
    *,
    saved: PartyFile = NO_PARTY_FILE,
    accepts: Sequence[str] = tuple(SETTINGS),
    party: Party | None = None,
    plan: Plan | None = None,
    usual_pieces: Sequence[Piece] = (),
    is_for_paper: bool = True,
    draw: object = None,
    needs_draw: bool = False,
    is_whole_party: bool = False,
) -> Prepared:
    """Read and check a party, and plan its game. This never raises for bad input: look at the result's findings.

    `settings` override those of the `saved` party file, and one that `accepts` doesn't list is an error. Given a
    `party` that has been checked already, with its `plan` if it has one, this checks only the print settings.
    `usual_pieces` are printed in place of the whole kit if `only` names none. A caller that wants only a text
    passes `is_for_paper=False`, which spares it the QR codes to the site, and their warnings.
    `draw` is the bytes of a draw's file. If slips are wanted, having none is an error only with `needs_draw`.
    A draw supplies any households, rules or wishes that the party doesn't mention, unless it `is_whole_party`.
    """
    report = Report()
    given = by_proper_name(settings, accepts, HOMES, report)
    given["rules"] = as_list(given.get("rules"))  # It is read twice, and the caller may have passed an iterator.
    as_spelled = partial(with_callers_spelling, settings=settings, rules=dict(rule_pairs(given["rules"], Report())))
    report.findings += saved.findings
    merged = {**saved.merged_with(given), **files}
    values = read_settings(merged, report)
    values["only"] = values["only"] or tuple(usual_pieces)
    values["site"] = page_address(machine.site) or values["site"]
    values = drop_unused_settings(party.setup.preset if party else values["preset"], values, merged, report)
    guests, guest_list = gather_guests(
        values,
        saved.own_list_with(given),
        has_new_names="names" in given,
        is_list_newer=saved.is_older_than_list(given),
        read_list=lambda mend: _read_list(values, machine, report, mend, saved.going_on_earlier_list(given))[0],
        report=report,
    )
    from_columns = settings_from_columns(values, guests, report)
    values = with_column_settings(values, from_columns)
    printing = make_print_options(values, usual_paper_in(machine.country), machine.fonts, machine.read_picture, report)
    is_checked = party is not None
    here = HostContext(machine.today, machine.region, machine.zone)
    if not party:
        party = _make_party(values, guests, here, printing, report)
        if party.setup.family.has_draw and not is_whole_party:
            party = replace(party, left_to_draw=_left_to_draw(party, values, (saved.settings, given)))
    if party.setup.family.has_draw and draw is not None:
        from printkit.inputs.draw.remembering import as_drawn  # Only a party that draws names loads this.

        party = as_drawn(party, draw)
        plan = replace(plan, party=party) if plan else None
    on_paper = party
    if not report.has_error(PARTY_FILE):  # Checking half of a party would only mislead.
        if not is_checked:
            plan = make_plan(party, report, game_planner(machine), print_needs(party, printing))
            plan = _with_options(plan, as_spelled) if plan else None
        elif printing.needs_players and not plan:
            report_missing_players(report)
        on_paper = printable_party(party, machine.fonts, report)
        if party.setup.family.has_draw and (not printing.only or Piece.SLIPS in printing.only):
            from printkit.inputs.draw.checks import check_draw, check_slips  # Only a party that draws names loads it.

            printing = check_draw(party, printing, draw, needs_draw, report, is_new=not is_checked)
            if is_for_paper:
                check_slips(party, on_paper, printing, report)
        elif draw is not None and not party.setup.family.has_draw and not report.has_error("preset"):
            report_no_draw(party, report)
        check_printing(on_paper, plan, printing, report)
    # A page that runs on localhost would print codes that no guest could open. A `site` setting is the host's choice.
    is_out_of_reach = bool(machine.site) and is_private_site(machine.site)
    if printing.site and is_for_paper and not is_out_of_reach and not report.has_error():
        printing = printing._replace(links=_site_links(party, on_paper, plan, printing))
        check_site_codes(on_paper, plan, printing, report)

    def with_context(finding: Finding) -> Finding:
        """Add the family and the party file's line to a finding, and spell its fixes' keys as the caller did."""
        params = {**finding.params, "family": party.setup.family.name}
        return saved.with_line(finding._replace(fixes=tuple(map(as_spelled, finding.fixes)), params=params), given)

    findings = sort_findings(map(with_context, report.findings))
    return Prepared(None if report.has_error() else plan, printing, findings, party, on_paper, guest_list, from_columns)


def _make_party(
    values: Mapping[str, Any], guests: Sequence[Guest], here: HostContext, printing: PrintOptions, report: Report
) -> Party:
    """Build the Party from parsed settings. In a draw, that includes finding the people whom its rules name."""
    party = make_party(values, guests, here, printing.needs_players, report)
    # If some names couldn't be read, the rules would seem to name strangers.
    if not party.setup.family.has_draw or report.has_error(PARTY_FILE, *SOURCES_OF_NAMES):
        return party
    from printkit.inputs.draw.checks import shared_names  # Only a party that draws names loads these.
    from printkit.inputs.draw.named_rules import NamedRules

    if shared_names(party):  # No rule could say which of them it means, and `check_draw` asks for other names.
        return party
    rules = NamedRules(values, party.people, guests, report)
    return replace(party, pairing=rules.pairing(), people=rules.people_with_wishes())


def _left_to_draw(party: Party, values: Mapping[str, Any], sources: Sequence[Mapping[str, object]]) -> frozenset[str]:
    """Return the settings that a draw remembers and that neither the `sources` nor a guest list's columns give."""
    given = {name for source in sources for name, value in source.items() if value is not None}
    from_list = {"households": party.people.households(), "wishes": values["wishes"]}
    return frozenset(name for name in Remembered._fields if name not in given and not from_list.get(name))


def report_no_draw(party: Party, report: Report) -> None:
    """Report the error that a draw was given, or asked for, in a game that has none."""
    report.error("conflict", "draw", "draw-for-another-game", game={"preset": party.setup.preset})


def options_for_part(prepared: Prepared, part: Piece) -> PrintOptions:
    """Return the print options for a PDF of just one piece, whose QR codes hold only what that piece prints."""
    whole = prepared.printing
    printing = whole._replace(only=frozenset([part]))
    if not (prepared.plan and whole.links.play):
        return printing
    play = _play_links(prepared.party_on_paper, prepared.plan, whole, printing)
    return printing._replace(links=whole.links._replace(play=play))


def _site_links(party: Party, on_paper: Party, plan: Plan | None, printing: PrintOptions) -> SiteLinks:
    """Return the links for the QR codes of this print. An event that has a link of its own needs no guest page."""
    has_guest_code = bool(printing.only & INVITATIONS) and not party.event.url
    invitations = filter(None, (on_paper, on_paper.in_second_language(printing.also_in))) if has_guest_code else ()
    return SiteLinks(
        party_as_typed=party,
        guest={shown.language: short_guest_links(party, shown, plan, printing) for shown in invitations},
        play=_play_links(on_paper, plan, printing, printing) if plan else (),
    )


def _play_links(on_paper: Party, plan: Plan, whole_kit: PrintOptions, printing: PrintOptions) -> tuple[str, ...]:
    """Return the links for the timing card's code in the PDF that `printing` describes, or none if it has no code."""
    from printkit.kit.sections import prints_names, wanted_pieces  # These load reportlab, which is slow.

    pieces = wanted_pieces(plan, printing)
    if Piece.TIMING not in pieces or not on_paper.setup.family.has_board:
        return ()
    return play_links(on_paper, plan, whole_kit, pieces, prints_names(plan, printing))


def prepare_list(
    settings: Mapping[str, object], files: Files, machine: Machine = BARE_MACHINE, mend: "Mend" = list
) -> PreparedList:
    """Read only a guest list, for the host to confirm. `mend` applies the host's own edits to its entries."""
    report = Report()
    guest_list, columns = _read_list(read_settings({**settings, **files}, report), machine, report, mend)
    return PreparedList(guest_list, sort_findings(report.findings), columns)


def game_planner(machine: Machine) -> PlanGame:
    """Return the function that plans a game, with a cache if the machine asks for forecasts to be remembered."""
    return _plan_game_with_cache if machine.remembers_forecasts else plan_game


def _read_list(
    values: Mapping[str, Any], machine: Machine, report: Report, mend: "Mend", going_on_earlier_list: Sequence[str] = ()
) -> tuple["GuestList | None", Mapping[str, str]]:
    """Read the guest list in the `guests` setting. Return it, or None, and the labels of its columns."""
    if values["guests"] is None:
        for name in GUEST_LIST_SETTINGS:
            if values[name] and not report.has_error("guests"):
                report.warn("no-effect", name, "needs-a-list", {name: None})
        return None, {}
    from printkit.inputs.guests.reader import open_list, read_guests  # This is slow to load, and few need it.
    from printkit.inputs.guests.records import Guidance

    how_to_read = {name: values[name] for name in (*GUEST_LIST_SETTINGS, "names")}
    guidance, columns = Guidance(**how_to_read, going_on_earlier_list=going_on_earlier_list), {}
    with report.catch_bad_value("guests"):
        opened = open_list(values["guests"], guidance, machine.read_workbook, report)
        columns = opened.columns_to_pick()
        return read_guests(opened, report, mend), columns
    return None, columns


def _with_options(plan: Plan, as_spelled: Callable[[Change], Change]) -> Plan:
    """Return the plan with command-line options added to each suggestion, and its keys spelled as the caller did."""
    additions_in = plan.party.setup.additions_in
    suggestions = tuple(
        replace(found, changes=as_spelled(found.changes), options=as_options(additions_in(found.changes)))
        for found in plan.suggestions
    )
    return replace(plan, suggestions=suggestions)

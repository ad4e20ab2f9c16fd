"""Turns settings and files into a plan, print options and findings. Every front end comes through here."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.game.families import FAMILIES, RULE_KEYS, AnyRules, Forecaster, forecast
from printkit.game.family import Family
from printkit.game.forecast import Effort, Forecast
from printkit.game.setup import Setup
from printkit.inputs.event import Whereabouts
from printkit.inputs.family_settings import for_family_of
from printkit.inputs.gathering import gather_guests
from printkit.inputs.party import make_party
from printkit.inputs.party_file import PARTY_FILE, PartyFile
from printkit.inputs.people import PLAYERS_MISSING, TOO_FEW_PLAYERS, report_missing_players
from printkit.inputs.printing import make_print_options
from printkit.inputs.reading import read_settings
from printkit.inputs.rules import rule_pairs
from printkit.inputs.setting_names import Home, by_proper_name, respelled
from printkit.inputs.settings import GUEST_LIST_SETTINGS, PARTY_SETTINGS, PRINT_SETTINGS, SETTINGS, as_options
from printkit.inputs.values import as_list
from printkit.kit.checks import check_printing
from printkit.kit.options import Piece, PrintOptions
from printkit.kit.printable import printable_party
from printkit.machine import BARE_MACHINE, Machine
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.party.planner import make_plan
from printkit.pdf.stock import paper_in
from printkit.problems import BadValue, Change, Finding, Report, in_order

if TYPE_CHECKING:
    from printkit.inputs.guests.records import GuestList, Mend

Files = Mapping[str, bytes | BadValue]  # by the setting that each is for; one that couldn't be read is the reason why

NO_PARTY_FILE = PartyFile()
HOMES = {
    **dict.fromkeys(PARTY_SETTINGS, Home.PLAN),
    **dict.fromkeys(PRINT_SETTINGS, Home.RENDER),
    **dict.fromkeys(RULE_KEYS, Home.RULES),
}

_remembered_forecast = lru_cache(maxsize=256)(forecast)


class Prepared(NamedTuple):
    plan: Plan | None  # None after an error, or if only invitations are wanted and nobody is counted
    printing: PrintOptions
    findings: tuple[Finding, ...]
    party: Party  # as far as it could be read
    party_on_paper: Party  # without what no font can print
    guest_list: "GuestList | None"  # what became of each of its lines

    @property
    def ok(self) -> bool:
        return not any(each.is_error for each in self.findings)

    @property
    def lacks_only_players(self) -> bool:
        return all(each.wording in (PLAYERS_MISSING, TOO_FEW_PLAYERS) for each in self.findings if each.is_error)


class PreparedList(NamedTuple):
    guest_list: "GuestList | None"
    findings: tuple[Finding, ...]
    columns: Mapping[str, str]  # to pick from: what to call each, by the value that picks it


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
) -> Prepared:
    """Reads and checks a party, and never raises for bad input. `settings` are laid over the `saved` ones.

    A setting that `accepts` doesn't list is an error. Given a `party` that has been checked already, with its
    `plan` if it has one, only the print is checked. `usual_pieces` stand in for the whole kit if `only` names none.
    """
    report = Report()
    given = by_proper_name(settings, accepts, HOMES, report)
    given["rules"] = as_list(given.get("rules"))  # in case it can be gone through only once
    as_spelled = partial(respelled, settings=settings, rules=dict(rule_pairs(given["rules"], Report())))
    report.findings += saved.findings
    merged = {**saved.merged_with(given), **files}
    values = read_settings(merged, report)
    values["only"] = values["only"] or tuple(usual_pieces)
    values = for_family_of(party.setup.preset if party else values["preset"], values, merged, report)
    guests, guest_list = gather_guests(
        values,
        saved.own_list_with(given),
        has_new_names="names" in given,
        read_list=lambda mend: _read_list(values, machine, report, mend)[0],
        report=report,
    )
    printing = make_print_options(values, paper_in(machine.country), machine.fonts, machine.read_picture, report)
    is_checked = party is not None
    here = Whereabouts(machine.today, machine.region, machine.zone)
    party = on_paper = party or make_party(values, guests, here, printing.needs_players, report)
    if not report.failed(PARTY_FILE):  # checking half a party would only mislead
        if not is_checked:
            plan = _with_options(make_plan(party, report, _forecaster(machine), printing.needs), as_spelled)
        elif printing.needs_players and not plan:
            report_missing_players(report)
        on_paper = printable_party(party, machine.fonts, report)
        check_printing(on_paper, plan, printing, report)

    def completed(finding: Finding) -> Finding:
        params = {**finding.params, "family": party.setup.family.name}
        return saved.with_line(finding._replace(fixes=tuple(map(as_spelled, finding.fixes)), params=params), given)

    findings = in_order(map(completed, report.findings))
    return Prepared(None if report.failed() else plan, printing, findings, party, on_paper, guest_list)


def prepare_list(
    settings: Mapping[str, object], files: Files, machine: Machine = BARE_MACHINE, mend: "Mend" = list
) -> PreparedList:
    """Reads only a guest list, for the host to confirm. `mend` applies their own edits to its entries."""
    report = Report()
    guest_list, columns = _read_list(read_settings({**settings, **files}, report), machine, report, mend)
    return PreparedList(guest_list, in_order(report.findings), columns)


def forecast_each_family(plan: Plan, presets: Collection[str], machine: Machine) -> dict[str, Forecast]:
    """How long this party takes, and would take in each other family: at one of `presets`, or at the usual one."""
    party = plan.party

    def in_family(family: Family[AnyRules]) -> Forecast:
        preset = next((each for each in presets if each in family.presets), family.usual_preset)
        rules = Setup(family, preset, party.setup.choices).rules
        return _forecaster(machine)(rules, party.circle_sizes, party.pace, Effort.FULL)

    return {family.name: plan.forecast if family is party.setup.family else in_family(family) for family in FAMILIES}


def _forecaster(machine: Machine) -> Forecaster:
    return _remembered_forecast if machine.remembers_forecasts else forecast


def _read_list(
    values: Mapping[str, Any], machine: Machine, report: Report, mend: "Mend" = list
) -> tuple["GuestList | None", Mapping[str, str]]:
    """The list and its columns, as far as each could be read."""
    if values["guests"] is None:
        for name in GUEST_LIST_SETTINGS:
            if values[name] and not report.failed("guests"):
                report.warn("no-effect", name, "needs-a-list", {name: None})
        return None, {}
    from printkit.inputs.guests.reader import open_list, read_guests  # most parties have no list
    from printkit.inputs.guests.records import Guidance

    guidance, columns = Guidance(**{name: values[name] for name in (*GUEST_LIST_SETTINGS, "names")}), {}
    with report.reading("guests"):
        opened = open_list(values["guests"], guidance, machine.read_workbook, report)
        columns = opened.columns_to_pick()
        return read_guests(opened, report, mend), columns
    return None, columns


def _with_options(plan: Plan | None, as_spelled: Callable[[Change], Change]) -> Plan | None:
    """Gives each suggestion its command-line options, and its changes under the keys that the caller used."""
    if not plan:
        return None
    additions_in = plan.party.setup.additions_in
    suggestions = tuple(
        replace(each, changes=as_spelled(each.changes), options=as_options(additions_in(each.changes)))
        for each in plan.suggestions
    )
    return replace(plan, suggestions=suggestions)

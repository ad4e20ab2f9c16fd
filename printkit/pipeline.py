"""Settings and bytes in; a plan, print options and every problem out. All the ways in come through here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from printkit.game.families import RULE_KEYS, Forecaster, forecast
from printkit.inputs.guests.account import Entry, GuestList, Guidance
from printkit.inputs.guests.workbook import ReadWorkbook, read_sheets
from printkit.inputs.logo import ReadPicture, read_with_pillow
from printkit.inputs.naming import Home, properly_named, respelled
from printkit.inputs.party import make_party
from printkit.inputs.party_file import PARTY_FILE, PartyFile, open_party_file
from printkit.inputs.people import OF_THE_LIST
from printkit.inputs.printing import make_print_options
from printkit.inputs.reading import read_settings
from printkit.inputs.rules import rule_pairs
from printkit.inputs.settings import PARTY_SETTINGS, PRINT_SETTINGS, SETTINGS, as_options
from printkit.inputs.values import several
from printkit.kit.checks import check_printing
from printkit.kit.lettering import lettered
from printkit.kit.options import PrintOptions
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.party.planner import make_plan
from printkit.pdf.fonts import FontSource
from printkit.pdf.stock import Paper
from printkit.problems import BadValue, Change, Level, Problem, Report
from printkit.resources import bundled_font
from printkit.words.messages import worded
from printkit.words.phrasebook import phrasebook

# By the setting that each is for, or by PARTY_FILE. One that couldn't be read is handed in as the reason why.
Files = Mapping[str, bytes | BadValue]

HOMES = {
    **dict.fromkeys(PARTY_SETTINGS, Home.PLAN),
    **dict.fromkeys(PRINT_SETTINGS, Home.RENDER),
    **dict.fromkeys(RULE_KEYS, Home.RULES),
}


class Machine(NamedTuple):
    """All that the pipeline needs from where it runs."""

    paper: Paper = Paper.LETTER  # for a host who names none
    fonts: FontSource = bundled_font
    # A hostile workbook can bring down the process that reads it, so a caller with users hands in a safer way.
    read_workbook: ReadWorkbook = read_sheets
    today: date | None = None  # to warn of a date that has passed; no kit depends on it
    read_picture: ReadPicture = read_with_pillow
    forecast: Forecaster = forecast  # a caller that checks one party again and again may remember them


BARE_MACHINE = Machine()


class Prepared(NamedTuple):
    plan: Plan | None  # None if any problem is an error, or if only invitations are wanted and nobody is counted
    printing: PrintOptions
    problems: tuple[Problem, ...]
    party: Party  # as far as it could be read
    guest_list: GuestList | None  # what became of each of its lines

    @property
    def ok(self) -> bool:
        return all(problem.level is not Level.ERROR for problem in self.problems)


def prepare(
    settings: Mapping[str, object],
    files: Files,
    machine: Machine = BARE_MACHINE,
    *,
    accepts: Sequence[str] = tuple(SETTINGS),
    plan: Plan | None = None,
) -> Prepared:
    """Never raises for bad input. `settings` are laid over any party file.

    A setting that `accepts` doesn't list is an error. Given a `plan`, only the print is checked.
    """
    report = Report()
    given = properly_named(settings, accepts, HOMES, report)
    given["rules"] = several(given.get("rules"))  # in case it can be gone through only once
    as_spelled = partial(respelled, settings=settings, rules=dict(rule_pairs(given["rules"], Report())))
    saved = open_party_file(files[PARTY_FILE], report) if PARTY_FILE in files else PartyFile()
    values = read_settings({**saved.under(given), **files}, report)
    guest_list = _guest_list(values, machine, report)
    guests = guest_list.going if guest_list else ()
    printing = make_print_options(values, machine.paper, machine.fonts, machine.read_picture, report)
    party = plan.party if plan else make_party(values, guests, machine.today, printing.needs_players, report)
    if not report.failed(PARTY_FILE):  # checking half a party would only mislead
        plan = plan or _with_options(make_plan(party, report, machine.forecast, printing.from_number or 1), as_spelled)
        check_printing(party, plan, printing, report)
        lettered(party, machine.fonts, report)
    found = (replace(saved.located(each, given), fixes=tuple(map(as_spelled, each.fixes))) for each in report.problems)
    problems = worded(found, phrasebook(party.language))
    plan = replace(plan, problems=problems) if plan and not report.failed() else None
    return Prepared(plan, printing, problems, party, guest_list)


def prepare_list(
    settings: Mapping[str, object],
    files: Files,
    machine: Machine = BARE_MACHINE,
    mend: Callable[[list[Entry]], list[Entry]] = list,
) -> tuple[GuestList | None, tuple[Problem, ...]]:
    """A guest list alone, with its problems, for the host to confirm. `mend` makes their own changes to its entries."""
    report = Report()
    values = read_settings({**settings, **files}, report)
    return _guest_list(values, machine, report, mend), worded(report.problems, phrasebook(values["language"]))


def _guest_list(
    values: Mapping[str, Any], machine: Machine, report: Report, mend: Callable[[list[Entry]], list[Entry]] = list
) -> GuestList | None:
    if values["guests"] is None:
        for name in OF_THE_LIST:
            if values[name] and not report.failed("guests"):
                report.warn("no-effect", name, "needs-a-list", {name: None})
        return None
    from printkit.inputs.guests.reader import read_guests  # most parties have no list

    guidance = Guidance(**{name: values[name] for name in (*OF_THE_LIST, "names")})
    with report.reading("guests"):
        return read_guests(values["guests"], guidance, machine.read_workbook, report, mend)
    return None


def _with_options(plan: Plan | None, as_spelled: Callable[[Change], Change]) -> Plan | None:
    if not plan:
        return None
    additions_in = plan.party.setup.additions_in
    suggestions = tuple(
        replace(each, changes=as_spelled(each.changes), options=as_options(additions_in(each.changes)))
        for each in plan.suggestions
    )
    return replace(plan, suggestions=suggestions)

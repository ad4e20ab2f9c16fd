"""What the page shows of a checked party: problems by field, the estimate, and what the untouched fields come to."""

from collections.abc import Collection, Mapping
from typing import Any

from printkit.api import Finding, Level, calendar_summary, forecast_each_family
from printkit.browser.description import reworded_fields
from printkit.browser.draft import CheckedDraft
from printkit.browser.estimate import estimate
from printkit.browser.layout import SECTIONS, fields_in
from printkit.browser.problems import as_fix, problem_from
from printkit.browser.proposal import describe_proposal, proposal_options, proposal_problems
from printkit.browser.protocol import Answer, Problem
from printkit.browser.unfetched import problem_from_lack
from printkit.form import FIELDS, Control, as_row, button_for, fix_buttons, is_blank, notes_on_names, usual_values

CODES_SHOWN_WITH_THE_ESTIMATE = ("too-long", "long-slot")
DATE_FIELDS = ("date", "rsvp_by")  # their examples follow today's date, and not the day that the page was built
MOST_SUMMARY_CHARACTERS = 100


def build_answer(checked: CheckedDraft, other_presets: Collection[str] = ()) -> Answer:
    """Return all that the form shows about a checked draft.

    `other_presets` are those that the host last chose in other families, whose lengths are shown for comparison.
    """
    prepared, values, wording, proposal = checked.prepared, checked.values, checked.wording, checked.proposal
    party, plan = prepared.party, prepared.plan
    findings = _reliable_findings(checked)
    about_time = next((finding for finding in findings if finding.code in CODES_SHOWN_WITH_THE_ESTIMATE), None)
    forecasts = forecast_each_family(plan, other_presets, checked.machine) if plan else {}
    fields_with_examples = (*wording.book.look_up("page.examples"), *DATE_FIELDS)
    return {
        "ok": prepared.ok and not (proposal or checked.lacks),
        "problems": _problems_under_fields(checked, [finding for finding in findings if finding is not about_time]),
        "estimate": estimate(plan, about_time, values, wording) if plan else None,
        "lengths": {family: wording.length(forecast) for family, forecast in forecasts.items()},
        "canInvite": checked.lacks_only_players,
        "event": calendar_summary(party, plan, wording.book) if prepared.lacks_only_players else "",
        "hasBoard": party.setup.family.has_board,
        "wholeKit": as_fix(button_for({"only": None}, values, wording)) if values.get("only") else None,
        "fields": reworded_fields(wording),
        "swatches": {"accent": prepared.printing.style.accent_code},
        "usual": wording.as_typed(usual_values(prepared)),
        "examples": {id: wording.example(FIELDS[id]) for id in fields_with_examples},
        "options": proposal_options(proposal) if proposal else {},
        "proposal": describe_proposal(proposal) if proposal else None,
        "rows": list(notes_on_names(checked.own_list, wording)),
        "regrouped": [as_row(person) for person in checked.own_list] if checked.has_regrouped else None,
        "summaries": {fold: _fold_summary(fold, checked) for section in SECTIONS for fold in section.folds},
        "notes": _field_notes(checked),
    }


def _reliable_findings(checked: CheckedDraft) -> list[Finding]:
    """Return the draft's findings, without warnings and advice on any field that was checked with text left out."""
    incomplete_fields = {lack.field for lack in checked.lacks}
    findings = checked.prepared.findings
    return [finding for finding in findings if finding.is_error or finding.setting not in incomplete_fields]


def _problems_under_fields(checked: CheckedDraft, findings: list[Finding]) -> list[Problem]:
    """Return the problems to show: unfetched fonts and languages, questions about a guest list, and these findings.

    Advice is left out for any field that also has an error.
    """
    values, wording = checked.values, checked.wording
    problems = [problem_from_lack(lack, values, wording) for lack in checked.lacks]
    if checked.proposal:
        problems += proposal_problems(checked.proposal)
    settings_with_errors = {finding.setting for finding in checked.prepared.findings if finding.is_error}
    for finding in findings:
        if finding.level is not Level.ADVICE or finding.setting not in settings_with_errors:
            problems.append(problem_from(finding, wording, fix_buttons(finding, values, wording)))
    return problems


def _field_notes(checked: CheckedDraft) -> dict[str, str]:
    """Return remarks by field id. The only one says how many players have names, if some do and some don't."""
    party = checked.prepared.party
    named = len(party.named_players)
    if 0 < named < party.players:
        return {"players": checked.wording.say("form.named", named=named, blank=party.players - named)}
    return {}


def _fold_summary(fold: str, checked: CheckedDraft) -> str:
    """Return a few words on what the host has filled in within a fold of the form, to show while it is closed."""
    wording = checked.wording
    if fold == "names":
        named = len(checked.prepared.party.named_players)
        return wording.say("form.named-briefly", named=named) if named else ""
    values: Mapping[str, Any] = {"paper": str(checked.prepared.printing.paper), **checked.values}
    parts = []
    for id in fields_in(fold):
        field, value = FIELDS[id], values.get(id, "")
        if is_blank(value):
            continue
        if field.control in (Control.TEXT, Control.PARAGRAPH, Control.DATE):
            parts.append(value)
        elif field.control in (Control.FILE, Control.LINES) or value is False:
            parts.append(wording.label(field))
        else:
            choices = value if field.repeats else [value]
            parts += [wording.name_of(field, choice) for choice in choices]
    return ", ".join(parts)[:MOST_SUMMARY_CHARACTERS]

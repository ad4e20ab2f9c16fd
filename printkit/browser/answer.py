"""What the page shows of a checked party: problems by field, the estimate, and what the untouched fields come to."""

from collections.abc import Collection, Mapping
from typing import Any

from printkit.api import Level, calendar_summary, forecast_each_family
from printkit.browser.description import reworded_fields
from printkit.browser.draft import Checked
from printkit.browser.estimate import estimate
from printkit.browser.layout import SECTIONS, fields_in
from printkit.browser.problems import shown_problem
from printkit.browser.proposal import shown_proposal, shown_questions
from printkit.browser.unfetched import shown_lack
from printkit.form import FIELDS, Control, Wording, as_row, button_for, fix_buttons, is_blank, notes_on, usual_values

SHOWN_WITH_THE_ESTIMATE = ("too-long", "long-slot")
DATES = ("date", "rsvp_by")  # whose examples follow the calendar, and not the day that the page was built
WITHOUT_A_BOARD = ("story",)  # said here, since asking the board would mean loading it for the first preview


def answer(checked: Checked, presets_aside: Collection[str] = ()) -> dict[str, Any]:
    """`presets_aside` are those that the host would go back to in the other families."""
    prepared, values, wording, proposal = checked.prepared, checked.values, checked.wording, checked.proposal
    lacking = {lack.field for lack in checked.lacks}  # which were checked without some of their text
    findings = [each for each in prepared.findings if each.setting not in lacking or each.is_error]
    about_time = next((each for each in findings if each.code in SHOWN_WITH_THE_ESTIMATE), None)
    faulty = {each.setting for each in findings if each.is_error}
    under_fields = (
        each
        for each in findings
        if each is not about_time and not (each.level is Level.ADVICE and each.setting in faulty)
    )
    forecasts = forecast_each_family(prepared.plan, presets_aside, checked.machine) if prepared.plan else {}
    named, players = len(prepared.party.named), prepared.party.players
    return {
        "ok": prepared.ok and not (proposal or checked.lacks),
        "problems": [
            *(shown_lack(each, values, wording) for each in checked.lacks),
            *(shown_questions(proposal) if proposal else ()),
            *(shown_problem(each, wording, fix_buttons(each, values, wording)) for each in under_fields),
        ],
        "estimate": prepared.plan and estimate(prepared.plan, about_time, values, wording),
        "lengths": {family: wording.length(forecast) for family, forecast in forecasts.items()},
        "canInvite": checked.lacks_only_players,
        "event": calendar_summary(prepared.party, prepared.plan, wording.book) if prepared.lacks_only_players else "",
        "hasBoard": prepared.party.setup.family.name not in WITHOUT_A_BOARD,
        "wholeKit": button_for({"only": None}, values, wording)._asdict() if values.get("only") else None,
        "fields": reworded_fields(wording),
        "swatches": {"accent": prepared.printing.style.accent_code},
        "usual": wording.as_typed(usual_values(prepared)),
        "examples": {id: wording.example(FIELDS[id]) for id in (*wording.book.look_up("page.examples"), *DATES)},
        "options": dict(proposal.options()) if proposal else {},
        "proposal": proposal and shown_proposal(proposal),
        "rows": list(notes_on(checked.own_list, wording)),
        "regrouped": list(map(as_row, checked.own_list)) if checked.has_regrouped else None,
        "summaries": {fold: _summary(fold, checked, wording) for section in SECTIONS for fold in section.folds},
        "notes": {"players": wording.say("form.named", named=named, blank=players - named)}
        if players > named > 0
        else {},
    }


def _summary(fold: str, checked: Checked, wording: Wording) -> str:
    """A few words on what a closed fold holds."""
    named, values = len(checked.prepared.party.named), checked.values
    if fold == "names":
        return wording.say("form.named-briefly", named=named) if named else ""
    given: Mapping[str, Any] = {"paper": str(checked.prepared.printing.paper), **values}
    names = []
    for field in (FIELDS[id] for id in fields_in(fold) if not is_blank(given.get(id))):
        value = given[field.id]
        if field.control in (Control.TEXT, Control.PARAGRAPH, Control.DATE):
            names.append(value)
        elif field.control in (Control.FILE, Control.LINES) or value is False:
            names.append(wording.label(field))
        else:
            names += (wording.name_of(field, each) for each in (value if field.repeats else [value]))
    return ", ".join(names)[:100]

"""What the page shows of a checked party: problems by field, the estimate, and what the untouched fields come to."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from printkit.api import Finding, Level, calendar_summary, is_private_site
from printkit.browser.description import reworded_fields
from printkit.browser.draft import CheckedDraft
from printkit.browser.estimate import is_about_time, time_games
from printkit.browser.guest_link import has_event_moved, is_outdated
from printkit.browser.inexact_date import inexact_date_warnings
from printkit.browser.layout import SECTIONS, fields_in
from printkit.browser.other_games import with_whole_game
from printkit.browser.problems import as_fix, problem_from
from printkit.browser.proposal import describe_proposal, proposal_options, proposal_problems
from printkit.browser.protocol import Answer, Change, Draft, DrawStatus, Problem
from printkit.browser.unfetched import problem_from_lack
from printkit.form import (
    EVERYONE,
    FIELDS,
    Control,
    Values,
    button_for,
    family_of,
    fix_buttons,
    is_blank,
    notes_on_names,
    usual_values,
)

DATE_FIELDS = ("date", "rsvp_by")  # their examples follow today's date, and not the day that the page was built
MOST_SUMMARY_CHARACTERS = 100
# The page asks whether the host is in the draw, and gives this advice itself unless they aren't.
CODES_THAT_THE_PAGE_ASKS_ABOUT = ("open-slips",)


def build_answer(draft: Draft, checked: CheckedDraft, invitation: CheckedDraft) -> Answer:
    """Return all that the form shows about a draft, given the checks of its kit and of its invitation.

    If the draft shows its invitation, the problems are only those that bear on that.
    """
    shows_invitation, sent_link = draft.get("showsInvitation", False), draft.get("sentLink", "")
    site = checked.inputs.machine.site
    prepared, values, wording, proposal = checked.prepared, checked.values, checked.wording, checked.proposal
    shown = invitation if shows_invitation else checked
    timing = time_games(checked)
    findings = [finding for finding in shown.prepared.findings if shows_invitation or not is_about_time(finding)]
    date_warnings = inexact_date_warnings(invitation) if shows_invitation else []
    examples = wording.book.look_up("page.examples")
    fields_with_examples = [id for id, field in FIELDS.items() if field.name in examples or id in DATE_FIELDS]
    draw = _draw_status(draft, checked)
    if draw and draw["state"] == "out-of-date":
        # The pipeline takes it for other people's draw once most have left, and the rows show that it isn't.
        findings = [each._replace(wording="rules-changed") if each.code == "other-draw" else each for each in findings]
    if draw and not any(person.plays for person in checked.own_list):
        # Every draw starts with no names, so the page asks for them as the next step, and not as a mistake.
        findings = [each for each in findings if each.code != "no-name"]
    return {
        "ok": shown.ok,
        "awaitsFont": shown.awaits_font,
        "problems": _problems_under_fields(shown, findings) + date_warnings,
        "estimate": timing.estimate,
        "lengths": timing.lengths,
        "inherited": checked.inherited,
        "outdatedLink": sent_link if sent_link and is_outdated(sent_link, invitation) else "",
        "hasEventMoved": has_event_moved(sent_link, invitation),
        "isSitePrivate": bool(site) and is_private_site(site),
        "canInvite": invitation.ok,
        "event": _event_summary(invitation),
        "wholeKit": as_fix(button_for({"only": None}, values, wording)) if values.get("only") else None,
        "fields": reworded_fields(wording),
        "swatches": {"accent": prepared.printing.style.accent_code},
        "usual": wording.as_typed(usual_values(prepared)),
        "examples": {id: wording.example(FIELDS[id]) for id in fields_with_examples},
        "options": proposal_options(proposal) if proposal else {},
        "proposal": describe_proposal(proposal, checked.rows) if proposal else None,
        "rows": list(notes_on_names(checked.own_list, wording)),
        "regrouped": list(checked.rows) if checked.moved_to_rows else None,
        "movedToRows": list(checked.moved_to_rows),
        "draw": draw,
        "summaries": {fold: _fold_summary(fold, checked) for section in SECTIONS for fold in section.folds},
        "notes": _field_notes(checked),
    }


def _draw_status(draft: Draft, checked: CheckedDraft) -> DrawStatus | None:
    """Return how the draft's draw of names stands, or None if its game has no draw."""
    if not family_of(checked.values).has_draw:
        return None
    from printkit.browser.draw.status import draw_status  # only a host who draws names downloads this

    return draw_status(draft, checked)


def _event_summary(invitation: CheckedDraft) -> str:
    """Return the day and times of the invitation's calendar event in words, or "" if it can have none."""
    prepared = invitation.prepared
    return calendar_summary(prepared.party, prepared.plan, invitation.wording.book) if prepared.ok else ""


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
        if finding.code in CODES_THAT_THE_PAGE_ASKS_ABOUT:
            continue
        if finding.level is not Level.ADVICE or finding.setting not in settings_with_errors:
            buttons = [
                button._replace(change=with_whole_game(_emptying_rows(button.change), values, checked.kept_games))
                for button in fix_buttons(finding, values, wording)
            ]
            problems.append(problem_from(finding, wording, buttons))
    return problems


def _emptying_rows(change: Values) -> Change:
    """Return a fix's change with an empty list for each setting that it clears and the rows hold.

    Clearing such a field would only uncover what the rows have, while a list takes the place of that.
    """
    return {id: [] if value is None and FIELDS[id].is_kept_in_rows else value for id, value in change.items()}


def _field_notes(checked: CheckedDraft) -> dict[str, str]:
    """Return remarks by field id: how many players have names if only some do, and on the host's own story."""
    party, say, notes = checked.prepared.party, checked.wording.say, {}
    named = len(party.named_players)
    if 0 < named < party.players:
        notes["players"] = say("form.named", named=named, blank=party.players - named)
    field = FIELDS["own_story"]
    if story := field.value_from(checked.values.get(field.id, "")):
        notes[field.id] = say("form.characters", count=len(story), most=field.most_characters)
        if "rules.story" not in checked.values:
            notes["rules.story"] = say("form.own-story")
    return notes


def _fold_summary(fold: str, checked: CheckedDraft) -> str:
    """Return a few words on what the host has filled in within a fold of the form, to show while it is closed."""
    wording = checked.wording
    if fold == "names":
        named = len(checked.prepared.party.named_players)
        return wording.say("form.named-briefly", named=named) if named else ""
    if fold == "households":
        sizes = Counter(person.household for person in checked.own_list if person.plays and person.household)
        return wording.say("form.households", count=sum(size > 1 for size in sizes.values()))
    if fold == "pairs":
        players = {row["id"]: row for row in checked.rows if row["plays"]}
        others = [id for row in players.values() for id in (*row.get("never", ()), *row.get("must", ()))]
        return wording.say("form.rules", count=sum(id in players for id in others))
    values: Mapping[str, Any] = {"paper": str(checked.prepared.printing.paper), **checked.values}
    parts = []
    for id in fields_in(fold):
        field, value = FIELDS[id], values.get(id, "")
        if is_blank(value):
            continue
        if field.control in (Control.TEXT, Control.PARAGRAPH, Control.DATE):
            parts.append(value)
        elif field.control is Control.WISHES:
            parts.append(wording.say("form.people", count=len(value)))
        elif field.control is Control.PEOPLE and value == [EVERYONE]:
            parts.append(wording.say("form.everyone"))
        elif field.names_guests:
            parts += filter(str.strip, value)
        elif field.control in (Control.FILE, Control.LINES) or value is False:
            parts.append(wording.label(field))
        else:
            choices = value if field.repeats else [value]
            parts += [wording.name_of(field, choice) for choice in choices]
    return ", ".join(parts)[:MOST_SUMMARY_CHARACTERS]

"""What the page shows of a checked party: problems by field, the estimate, and what the untouched fields come to."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from printkit.browser import review
from printkit.browser.draft import Checked
from printkit.browser.fields import FIELDS, RULE, Control, Values, as_values, field_at, is_blank
from printkit.browser.layout import SECTIONS, fields_in
from printkit.browser.wording import Wording
from printkit.inputs.guests.account import Why
from printkit.inputs.settings import SETTINGS
from printkit.kinds import File
from printkit.kit.options import INVITATIONS, Piece
from printkit.party.plan import Plan
from printkit.party.setup import as_given
from printkit.problems import Change, Level, Problem
from printkit.words.formats import clock_text
from printkit.words.messages import worded
from printkit.words.phrasebook import Phrasebook

OF_THE_ESTIMATE = ("too-long", "long-slot")
SAID_BY_THE_REVIEW = ("left-out",)


def answer(checked: Checked) -> dict[str, Any]:
    prepared, values, wording = checked.prepared, checked.values, checked.wording
    problems = worded(prepared.problems, wording.book, wording.audience)
    timely = next((each for each in problems if each.code in OF_THE_ESTIMATE), None)
    faulty = {each.setting for each in problems if each.level is Level.ERROR}
    named, players = len(prepared.party.names), prepared.party.players
    return {
        "ok": prepared.ok,
        "problems": [
            _with_own_fixes(each, checked)
            for each in problems
            if each is not timely and each.code not in SAID_BY_THE_REVIEW
            if not (each.level is Level.ADVICE and each.setting in faulty)
        ],
        "estimate": prepared.plan and _estimate(prepared.plan, timely, values, wording),
        "offers": {
            "invitation": [_invitation_switch(values, wording)],
            "toolbar": [_button({"only": None}, values, wording)] if values.get("only") else [],
        },
        "usual": _usual(checked),
        "options": dict(review.options(checked, wording)),
        "review": prepared.guest_list and review.review(prepared.guest_list, wording),
        "summaries": {fold: _summary(fold, checked, wording) for section in SECTIONS for fold in section.folds},
        "notes": {"players": wording.say("form.named", named=named, blank=players - named)}
        if players > named > 0
        else {},
    }


def _with_own_fixes(problem: Problem, checked: Checked) -> dict[str, object]:
    """Two problems have buttons that only the page can offer."""
    values, wording, guest_list = checked.values, checked.wording, checked.prepared.guest_list
    if problem.wording == "no-budget":  # the usual fix has no currency
        problem = replace(problem, fixes=({"budget": wording.say("examples.budget")},))
    shown = shown_problem(problem, values, wording)
    yeses = (entry.answer for entry in (guest_list.entries if guest_list else ()) if entry.why is Why.SAID_YES)
    if problem.wording == "unknown-answers" and (yes := next(yeses, None)):
        # Naming an answer that means yes makes the unknown ones mean no.
        shown["fixes"].insert(0, _offer(wording.say("review.not-coming"), {"going": [yes]}))
    return shown


def shown_problem(problem: Problem, values: Values, wording: Wording) -> dict[str, Any]:
    field, fixes = field_at(problem.path), problem.fixes
    id = field.id if field else ""
    if id == "names" and is_blank(values.get(id)):
        id = "guests"
    if field and isinstance(field.kind, File) and problem.wording == "file-not-handed-in":
        fixes = ({id: None},)
    return {
        "level": problem.level,
        "field": id,
        "message": problem.message,
        "hint": problem.hint,
        "fixes": [_button(fix, values, wording) for fix in fixes if field],
    }


def _button(fix: Change, values: Values, wording: Wording, note: str = "") -> dict[str, object]:
    change = as_values(fix)
    return _offer(wording.button(change, values), change, note)


def _offer(label: str, change: Values, note: str = "") -> dict[str, object]:
    return {"label": label, "change": change, "note": note}


def _invitation_switch(values: Values, wording: Wording) -> dict[str, object]:
    """The usual kit has no invitation, so without this its fields would seem to do nothing."""
    is_shown = INVITATIONS.intersection(values.get("only", ()))
    label, only = ("whole-kit", None) if is_shown else ("invitation", [Piece.INVITATION])
    return _offer(wording.say(f"form.show.{label}"), {"only": only})


def _estimate(plan: Plan, problem: Problem | None, values: Values, wording: Wording) -> dict[str, object]:
    schedule, forecast = plan.schedule, plan.forecast
    facts = {
        "low": forecast.low,
        "high": forecast.high,
        "slot": schedule.slot_minutes,
        "fit": schedule.fit,
        "deadline": schedule.deadline,
        "pile_only_after": schedule.pile_only_after,
        "pile_only_at": clock_text(schedule.clock(schedule.pile_only_after or 0), wording.book),
    }
    buttons = [
        _button(
            each.changes, values, wording, wording.say("time.range", low=each.forecast.low, high=each.forecast.high)
        )
        for each in plan.suggestions
    ]
    if problem and schedule.needs_minutes:
        buttons.append(_button(_time_needed(plan, schedule.needs_minutes, values, wording.book), values, wording))
    return {
        "isOver": bool(problem and problem.level is Level.WARNING),
        "headline": wording.say("time.takes", **facts),
        "detail": f"{problem.message} {problem.hint}" if problem else wording.say("time.plan", **facts),
        "fixes": buttons,
    }


def _time_needed(plan: Plan, minutes: int, values: Values, book: Phrasebook) -> Change:
    """In the fields that the host has used."""
    start, change = plan.party.slot.start, Change()
    if start and not is_blank(values.get("start")) and not is_blank(values.get("finish")):
        change["finish"] = clock_text(start.after(minutes), book)
    if not change or not is_blank(values.get("minutes")):
        change["minutes"] = minutes
    return change


def _usual(checked: Checked) -> dict[str, object]:
    """What each field shows while the host leaves it alone."""
    party, printing = checked.prepared.party, checked.prepared.printing
    setup = party.setup._replace(choices=tuple(each for each in party.setup.choices if each.setting != "rules"))
    defaults = {
        name: as_given(row.default)
        for name, row in SETTINGS.items()
        if row.default is not None and FIELDS[name].control in (Control.MENU, Control.CARDS, Control.TICK)
    }
    # A box for typing in stays empty for no limit, which says so in any language.
    rules = {
        key: as_given(value)
        for key, value in vars(setup.rules).items()
        if value is not None or FIELDS[RULE + key].control is not Control.SHORT
    }
    found = {"players": party.players or "", "paper": str(printing.paper), "language": party.language}
    return as_values({**defaults, **found, "rules": rules})


def _summary(fold: str, checked: Checked, wording: Wording) -> str:
    """A few words on what a closed fold holds."""
    named, values = len(checked.prepared.party.names), checked.values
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

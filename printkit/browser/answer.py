"""What the page shows of a checked party: problems by field, the estimate, and what the untouched fields come to."""

from collections.abc import Mapping
from typing import Any

from printkit.browser.buttons import button, shown_problem
from printkit.browser.description import fields_reworded_by
from printkit.browser.draft import Checked
from printkit.browser.estimate import estimate
from printkit.browser.fields import FIELDS, RULE, Control, as_values, is_blank
from printkit.browser.layout import SECTIONS, fields_in
from printkit.browser.rows import notes_on
from printkit.browser.unfetched import shown_lack
from printkit.browser.wording import Wording
from printkit.game.choices import as_plain_data
from printkit.inputs.settings import SETTINGS
from printkit.pdf.colour import as_hex
from printkit.problems import Level
from printkit.words.messages import worded

OF_THE_ESTIMATE = ("too-long", "long-slot")


def answer(checked: Checked) -> dict[str, Any]:
    prepared, values, wording = checked.prepared, checked.values, checked.wording
    problems = worded(prepared.problems, wording.book, wording.audience)
    lacking = {lack.field for lack in checked.lacks}  # which were checked without some of their text
    problems = tuple(each for each in problems if each.setting not in lacking or each.level is Level.ERROR)
    timely = next((each for each in problems if each.code in OF_THE_ESTIMATE), None)
    faulty = {each.setting for each in problems if each.level is Level.ERROR}
    named, players = len(prepared.party.named), prepared.party.players
    proposal = checked.proposal
    told = (
        each for each in problems if each is not timely and not (each.level is Level.ADVICE and each.setting in faulty)
    )
    return {
        "ok": prepared.ok and not (proposal or checked.lacks),
        "problems": [
            *(shown_lack(each, values, wording) for each in checked.lacks),
            *(proposal.shown_problems() if proposal else ()),
            *(shown_problem(each, values, wording) for each in told),
        ],
        "estimate": prepared.plan and estimate(prepared.plan, timely, values, wording),
        "canInvite": checked.lacks_only_players,
        "wholeKit": button({"only": None}, values, wording) if values.get("only") else None,
        "fields": fields_reworded_by(wording.book),
        "swatches": {"accent": as_hex(dict(prepared.printing.style.palette)["accent"])},
        "usual": _usual(checked),
        "examples": {id: wording.example(FIELDS[id]) for id in wording.book.look_up("page.examples")},
        "options": dict(proposal.options()) if proposal else {},
        "proposal": proposal and proposal.shown(),
        "rows": list(notes_on(checked.rows, wording)),
        "summaries": {fold: _summary(fold, checked, wording) for section in SECTIONS for fold in section.folds},
        "notes": {"players": wording.say("form.named", named=named, blank=players - named)}
        if players > named > 0
        else {},
    }


def _usual(checked: Checked) -> dict[str, object]:
    """What each field shows while the host leaves it alone."""
    party, printing = checked.prepared.party, checked.prepared.printing
    setup = party.setup.without(lambda choice: choice.setting == "rules")
    defaults = {
        name: as_plain_data(row.default)
        for name, row in SETTINGS.items()
        if row.default is not None and FIELDS[name].control in (Control.MENU, Control.CARDS, Control.TICK)
    }
    # A box for typing in stays empty for no limit, which says so in any language.
    rules = {
        key: as_plain_data(value)
        for key, value in vars(setup.rules).items()
        if value is not None or FIELDS[RULE + key].control is not Control.SHORT
    }
    found = {"players": party.players or "", "paper": str(printing.paper), "language": party.language}
    return checked.wording.as_typed(as_values({**defaults, **found, "rules": rules}))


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

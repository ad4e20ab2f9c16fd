"""Says how a draft's draw stands: yet to be made, true of the party, or out of date."""

from printkit import api
from printkit.browser.draft import CheckedDraft
from printkit.browser.invitation import KIT_ONLY_FIELDS
from printkit.browser.kit_summary import file_stem
from printkit.browser.problems import DRAW
from printkit.browser.protocol import Draft, DrawState, DrawStatus, KeptDraw
from printkit.form import PlayerNames, Wording


def draw_status(draft: Draft, checked: CheckedDraft) -> DrawStatus:
    """Return what the page says about a draft's draw, and about the earlier draws that a new one would avoid."""
    wording, file = checked.wording, checked.inputs.draw
    # The invitation and the tags can be printed whatever the draw, so the choice of pieces must hide nothing here.
    has_print_settings = not KIT_ONLY_FIELDS.isdisjoint(checked.inputs.values)
    prepared = prepare_with(checked, file) if has_print_settings else checked.prepared
    errors = [finding for finding in prepared.findings if finding.is_error]
    state = _state(checked, errors)
    # A draw looks like other people's once most have left or been renamed, but their rows show that it isn't.
    if state == "unusable" and errors[0].code == "other-draw" and _shares_rows(draft["draw"], checked):
        state = "out-of-date"
    if state == "unusable":
        detail = wording.problem(errors[0]).message
    elif state == "blocked":
        detail = wording.problem(next(error for error in errors if error.setting != DRAW)).message
    else:
        detail = wording.say(f"draw.states.{state}", count=prepared.party.players)
    summary = api.describe_draw(file) if file else None
    earlier = [api.describe_draw(text.encode()) for text in draft.get("earlierDraws", ())]
    return {
        "state": state,
        "made": word_summary(summary, wording) if summary else "",
        "fileName": _file_name(summary, checked) if summary else "",
        "isUpdated": bool(prepared.printing.draw and prepared.printing.draw.update),
        "detail": detail,
        "names": [player.name for player in prepared.party.named_players] if state == "drawn" else [],
        "earlier": [word_summary(each, wording) for each in earlier],
    }


def prepare_with(checked: CheckedDraft, file: bytes | None) -> api.Prepared:
    """Check a draft's party against a draw's file, or with none. It needs no font, and ignores the print settings."""
    return checked.inputs.without(KIT_ONLY_FIELDS)._replace(draw=file).prepare_without_fonts()


def new_names(kept: KeptDraw, checked: CheckedDraft) -> dict[str, str]:
    """Map the name in a draw to the present name, for each player whose row has been renamed since.

    A row that now has another name from the draw stands for that person, who keeps their own pair.
    """
    names, drawn = PlayerNames(checked.own_list).by_id, set(kept["names"].values())
    return {old: names[id] for id, old in kept["names"].items() if names.get(id, old) not in drawn}


def names_that_left(kept: KeptDraw, checked: CheckedDraft) -> list[str]:
    """Return the names in a draw whose rows no longer play, or none if the host has replaced the whole list."""
    names = PlayerNames(checked.own_list).by_id
    playing = {name.casefold() for name in names.values()}
    gone = [name for id, name in kept["names"].items() if id not in names and name.casefold() not in playing]
    return gone if _shares_rows(kept, checked) else []


def _shares_rows(kept: KeptDraw, checked: CheckedDraft) -> bool:
    """Return whether any row that was in a draw still plays."""
    return any(person.plays and person.id in kept["names"] for person in checked.own_list)


def word_summary(summary: api.DrawSummary | api.Finding, wording: Wording) -> str:
    """Return a sentence that says how many people a draw has and when it was made, or why its file can't be read."""
    if isinstance(summary, api.Finding):
        return wording.problem(summary).message
    day = wording.book.formats.date(summary.drawn_on)
    return wording.say("draw.made", count=len(summary.names), day=day, update=summary.update or None)


def _file_name(summary: api.DrawSummary | api.Finding, checked: CheckedDraft) -> str:
    """Return the name to save a draw under, such as "book-club-2027.draw". An update adds its number."""
    parts = [file_stem(checked.prepared.party.event.title, fallback=checked.wording.say("draw.file"))]
    if isinstance(summary, api.DrawSummary):
        parts += [str(number) for number in (summary.drawn_on.year, summary.update) if number]
    return "-".join(dict.fromkeys(parts)) + ".draw"


def _state(checked: CheckedDraft, errors: list[api.Finding]) -> DrawState:
    """Return how the draw stands, given the errors that the party has with it."""
    if checked.proposal:
        return "unconfirmed"
    if not any(person.plays for person in checked.own_list):
        return "no-names"
    if any(error.setting != DRAW for error in errors):
        return "blocked"
    if checked.inputs.draw is None:
        return "ready"
    if not errors:
        return "drawn"
    return "out-of-date" if errors[0].code == "draw-out-of-date" else "unusable"

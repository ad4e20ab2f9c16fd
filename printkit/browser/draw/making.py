"""Makes, updates and opens a draw, and words what happened without naming any pair."""

from contextlib import suppress

from printkit import api
from printkit.browser.draft import CheckedDraft
from printkit.browser.draw.remembered import with_remembered
from printkit.browser.draw.status import names_that_left, new_names, prepare_with, word_summary
from printkit.browser.problems import problem_from
from printkit.browser.protocol import Draft, KeptDraw, MadeDraw, OpenedDraw, Refusal
from printkit.form import PlayerNames, Row, Wording


def make(draft: Draft, checked: CheckedDraft) -> MadeDraw | Refusal:
    """Draw the draft's names afresh, avoiding the pairs of its earlier draws."""
    prepared = prepare_with(checked, None)
    if checked.proposal or not prepared.ok:
        return refusal_for(checked)
    result = api.make_draw(prepared, [file.encode() for file in draft.get("earlierDraws", ())])
    return _reply(result, checked, news=[])


def update(kept: KeptDraw, checked: CheckedDraft) -> MadeDraw | Refusal:
    """Mend a draw so that it fits the draft again. Someone whose row has a new name keeps their place."""
    prepared, say = prepare_with(checked, None), checked.wording.say
    if checked.proposal or not prepared.ok:
        return refusal_for(checked)
    renamed = new_names(kept, checked)
    # The rows' ids say who has left or been renamed, so there is nothing to guess.
    changes = {**dict.fromkeys(names_that_left(kept, checked)), **renamed}
    result = api.mend_draw(prepared, kept["file"].encode(), changes, guess_renames=False)
    news = [
        say("draw.changed", count=result.changed, update=result.update),
        say("draw.joined", names=result.joined),
        say("draw.left", names=result.left),
        say("draw.renamed", names=[say("draw.rename", old=old, new=new) for old, new in renamed.items()]),
        say("draw.tell-new-name") if renamed else "",
        say("draw.tell-again") if result.changed else "",
    ]
    return _reply(result, checked, news=list(filter(None, news)))


def open_file(file: bytes, checked: CheckedDraft) -> OpenedDraw | Refusal:
    """Describe a draw's file, and say whether the draft's party can take it as its own.

    `checked` must be for a game that has a draw. A party with no names takes those in the file.
    """
    summary, wording = api.describe_draw(file), checked.wording
    if isinstance(summary, api.Finding):
        return _as_refusal(summary, wording)
    names, rows, ids = PlayerNames(checked.own_list), checked.rows, {}
    for person, name in enumerate(summary.names):
        with suppress(KeyError):  # This person has left since.
            ids[person] = names.id_of(name)
    for_a_new_year = None
    if not names.by_id:
        ids = {person: f"drawn-{person}" for person in range(len(summary.names))}
        rows = [Row(id=ids[person], name=name, plays=True, openedAs=name) for person, name in enumerate(summary.names)]
        for_a_new_year = with_remembered(rows, summary.remembered._replace(must=(), wishes=()), ids)
    ids_and_names = {id: summary.names[person] for person, id in ids.items()}
    findings = prepare_with(checked, file).findings
    return {
        "draw": {"file": file.decode(), "names": ids_and_names, "isSaved": True},
        "made": word_summary(summary, wording),
        "people": wording.say("draw.people", names=summary.names),
        "isForOthers": any(finding.code == "other-draw" for finding in findings),
        "rows": with_remembered(rows, summary.remembered, ids),
        "rowsForANewYear": for_a_new_year,
    }


def refusal_for(checked: CheckedDraft) -> Refusal:
    """Return the refusal for a draft that has an error, or a guest list that waits to be confirmed."""
    return {"refusal": checked.wording.say("words.confirm-first" if checked.proposal else "saving.invalid")}


def _reply(result: api.DrawResult, checked: CheckedDraft, news: list[str]) -> MadeDraw | Refusal:
    """Return a new or mended draw as the page keeps it, or the error that stopped it."""
    if result.file is None:
        return _as_refusal(next(finding for finding in result.findings if finding.is_error), checked.wording)
    return {
        "draw": {"file": result.file.decode(), "names": PlayerNames(checked.own_list).by_id},
        "news": news,
        "problems": [problem_from(finding, checked.wording) for finding in result.findings],
    }


def _as_refusal(error: api.Finding, wording: Wording) -> Refusal:
    """Return an error's message and hint as a refusal."""
    problem = wording.problem(error)
    return {"refusal": f"{problem.message} {problem.hint}"}

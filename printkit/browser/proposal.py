"""What the page shows of a proposal, which is a guest list that the host has yet to confirm."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from printkit.api import Level
from printkit.browser.description_types import Option
from printkit.browser.problems import as_fix, problem_from
from printkit.browser.protocol import Line, Problem, Proposal
from printkit.browser.row_settings import rows_for
from printkit.form import Row

if TYPE_CHECKING:
    from printkit.form.review import ListReview

MOST_NAMES_PREVIEWED = 3


def describe_proposal(review: "ListReview", own_rows: Sequence[Row]) -> Proposal:
    """Return a guest list under review as the page shows it: its counts, its lines, and what it makes of `own_rows`."""
    say, counts, turning_button = review.wording.say, review.counts(), review.swap_answers_button()
    counts_in_words = [say(f"review.{kind}", count=count) for kind, count in counts.items()]
    can_be_used = counts["playing"] > 0 and bool(review.guest_list) and not review.needs_column
    return {
        "summary": " · ".join(filter(None, counts_in_words)),
        "players": _first_players(review, counts["playing"]),
        "lines": _describe_lines(review),
        "rows": rows_for(review.people, own_rows) if can_be_used else None,
        "caution": say("review.pick-column") if review.needs_column else say("review.caution", count=counts["unsure"]),
        "others": review.note_on_others(),
        "turn": as_fix(turning_button) if turning_button else None,
    }


def proposal_problems(review: "ListReview") -> list[Problem]:
    """Return a guest list's errors and warnings, with buttons. Advice is left out, since every line is in view."""
    findings = [finding for finding in review.findings if finding.level is not Level.ADVICE]
    return [problem_from(finding, review.wording, review.buttons(finding)) for finding in findings]


def proposal_options(review: "ListReview") -> dict[str, list[Option]]:
    """Return, by field id, the choices that come from a guest list, such as its columns."""
    return {
        id: [{"value": option["value"], "label": option["label"]} for option in options]
        for id, options in review.options()
    }


def _describe_lines(review: "ListReview") -> list[Line]:
    """Return each person or line of a guest list, with whether they play and why, in the order to show them."""
    return [
        {
            "key": line.key,
            "line": line.line,
            "name": line.name,
            "plays": line.plays,
            "isUnsure": line.is_unsure,
            "reason": line.reason,
            "seen": line.seen,
        }
        for line in review.lines()
    ]


def _first_players(review: "ListReview", count: int) -> str:
    """Return words for how many would play, with the first few names, to stand above the button that confirms them."""
    say = review.wording.say
    playing = say("review.playing", count=count)
    names = [person.name for person in review.people if person.plays and person.name]
    if not names:
        return playing
    if len(names) > MOST_NAMES_PREVIEWED:
        names = [*names[:MOST_NAMES_PREVIEWED], "…"]
    return say("form.hinted", label=playing, value=", ".join(names))

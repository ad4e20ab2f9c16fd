"""What the page shows of a guest list that the host has yet to confirm. web/src/python/protocol.ts has its shape."""

from typing import TYPE_CHECKING

from printkit.api import Level
from printkit.browser.problems import Shown, shown_problem

if TYPE_CHECKING:
    from printkit.form.review import ListReview


def shown_proposal(review: "ListReview") -> Shown:
    say, counts, turn = review.wording.say, review.counts(), review.turning_button()
    return {
        "summary": " · ".join(filter(None, (say(f"review.{kind}", count=count) for kind, count in counts.items()))),
        "lines": [
            {"key": key, "line": line, "name": name, "plays": plays, "isUnsure": is_unsure, "reason": reason}
            for key, line, name, plays, is_unsure, reason in review.lines()
        ],
        "rows": review.rows if counts["playing"] and review.guest_list and not review.needs_column else None,
        "caution": say("review.pick-column") if review.needs_column else say("review.caution", count=counts["unsure"]),
        "others": review.note_on_others(),
        "turn": turn and turn._asdict(),
    }


def shown_questions(review: "ListReview") -> list[Shown]:
    """The list's errors and warnings. Advice is left out, since every line is in view."""
    findings = (each for each in review.findings if each.level is not Level.ADVICE)
    return [shown_problem(each, review.wording, review.buttons(each)) for each in findings]

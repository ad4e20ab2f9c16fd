"""What the page shows of a guest list that the host has yet to confirm. web/src/python/protocol.ts has its shape."""

from typing import TYPE_CHECKING

from printkit.api import Level
from printkit.browser.problems import Shown, shown_problem
from printkit.form import as_row

if TYPE_CHECKING:
    from printkit.form.review import ListReview

FIRST_NAMES = 3


def shown_proposal(review: "ListReview") -> Shown:
    say, counts, turn = review.wording.say, review.counts(), review.turning_button()
    is_usable = counts["playing"] and review.guest_list and not review.needs_column
    return {
        "summary": " · ".join(filter(None, (say(f"review.{kind}", count=count) for kind, count in counts.items()))),
        "players": _first_players(review, counts["playing"]),
        "lines": [
            {"key": key, "line": line, "name": name, "plays": plays, "isUnsure": unsure, "reason": why, "seen": seen}
            for key, line, name, plays, unsure, why, seen in review.lines()
        ],
        "rows": list(map(as_row, review.people)) if is_usable else None,
        "caution": say("review.pick-column") if review.needs_column else say("review.caution", count=counts["unsure"]),
        "others": review.note_on_others(),
        "turn": turn and turn._asdict(),
    }


def _first_players(review: "ListReview", count: int) -> str:
    """Return how many would play, with the first few names, to stand above the button that confirms them."""
    say, names = review.wording.say, [person.name for person in review.people if person.plays and person.name]
    playing = say("review.playing", count=count)
    if not names:
        return playing
    first = names[:FIRST_NAMES] + (["…"] if len(names) > FIRST_NAMES else [])
    return say("form.hinted", label=playing, value=", ".join(first))


def shown_questions(review: "ListReview") -> list[Shown]:
    """The list's errors and warnings. Advice is left out, since every line is in view."""
    findings = (each for each in review.findings if each.level is not Level.ADVICE)
    return [shown_problem(each, review.wording, review.buttons(each)) for each in findings]

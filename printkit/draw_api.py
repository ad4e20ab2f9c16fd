"""The steps of a name draw, for our own front ends. `api.py` offers them with the rest.

Each imports its code when it is called, so that the web page downloads that only for a host who draws names.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.game.families import FAMILIES
from printkit.kit.families import kit_for
from printkit.party.assignments import DrawResult, DrawSummary
from printkit.party.model import Party
from printkit.pipeline import Prepared, report_no_draw
from printkit.problems import BadValue, Finding, Report

# The preset that drawing names, or giving a draw, implies.
DRAW_PRESET = next((family.usual_preset for family in FAMILIES if family.has_draw), "")


class PrivateLink(NamedTuple):
    """The link that tells one giver their recipient."""

    name: str
    link: str


def draw_family_error(party: Party) -> Finding | None:
    """Return the error for a party whose game has no draw, or None if it has one."""
    report = Report()
    if not party.setup.family.has_draw:
        report_no_draw(party, report)
    return next(iter(report.findings), None)


def make_draw(prepared: Prepared, avoid: Sequence[object] = ()) -> DrawResult:
    """Draw the names of a party that is `ok`. `avoid` has the bytes of earlier draws, whose pairs are not repeated."""
    from printkit.inputs.draw import steps

    return steps.make_draw(prepared.party, avoid)


def mend_draw(
    prepared: Prepared, file: object, renamed: Mapping[str, str | None] = {}, guess_renames: bool = True
) -> DrawResult:
    """Bring a draw up to date with a party that is `ok`, changing as few slips as possible.

    `renamed` maps a name in the draw to that person's name now, or to None if they have left. With `guess_renames`,
    a name that is nearly the same as one in the draw is taken to be a correction. The draw keeps any households,
    rules or wishes that the party leaves to it, and takes the party's in place of the others.
    """
    from printkit.inputs.draw import steps

    return steps.mend_draw(prepared.party, file, renamed, guess_renames)


def describe_draw(file: object) -> DrawSummary | Finding:
    """Return a draw's people, date, households, rules and wishes, or the finding that says why it can't be read."""
    from printkit.inputs.draw import steps

    report = Report()
    with report.catch_bad_value("draw"):
        return steps.describe_draw(file)
    return report.findings[0]


def pairs_in_draw(file: object) -> dict[str, str] | Finding:
    """Map each giver in a draw's file to their recipient, or return the finding that says why it can't be read."""
    from printkit.inputs.draw import steps

    report = Report()
    with report.catch_bad_value("draw"):
        return steps.reveal_pairs(file)
    return report.findings[0]


def private_links(prepared: Prepared) -> tuple[PrivateLink, ...]:
    """Return each giver's private link, in the order of the names, or with `only_changed` just those that changed.

    There are none unless the party is `ok`, and has a site and a draw.
    """
    party, plan, printing = prepared.party, prepared.plan, prepared.printing
    if not (plan and printing.site and printing.draw):
        return ()
    links = kit_for(party).private_links(party, plan, printing)
    slips = printing.draw.changed if printing.only_changed else printing.draw.assignments
    names = plan.names
    return tuple(PrivateLink(names[slip.giver], links[slip.giver]) for slip in slips)


def private_links_csv(prepared: Prepared, separator: str = ",") -> str:
    """Return the private links as a CSV of Name and Link. Raise BadValue if there is no site."""
    from printkit.inputs.csv_text import csv_text

    if not prepared.printing.site:
        raise BadValue("link-needs-a-site")
    return csv_text([("Name", "Link"), *private_links(prepared)], separator)

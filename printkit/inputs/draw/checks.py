"""Checks that a party's names can be drawn, and that a draw's file still fits the party."""

from collections import Counter

from printkit.game.draw.diagnosis import Shortage, find_shortage, is_easy_to_guess
from printkit.game.draw.options import Options, allowed_recipients
from printkit.inputs.draw.draw_file import StoredDraw, read_draw_file
from printkit.inputs.draw.remembering import is_remembered
from printkit.inputs.draw.same_people import SamePeople
from printkit.inputs.people import NAMES_MISSING, SOURCES_OF_NAMES
from printkit.kit.options import PrintOptions
from printkit.party.assignments import Assignment, Draw
from printkit.party.model import Party
from printkit.problems import BadValue, Change, Report

DRAW = "draw"  # A problem with the draw has this as its `setting`, though no party file holds a draw.
PEOPLE_SETTINGS = ("players", "never", "must", *SOURCES_OF_NAMES)


def names_in(party: Party) -> tuple[str, ...]:
    """Return the names of a party's players, in order."""
    return tuple(player.name for player in party.named_players)


def households_in(party: Party) -> list[int]:
    """Return the number of each player's household, or 0 for a player in none."""
    return [player.household for player in party.named_players]


def check_draw(
    party: Party, printing: PrintOptions, file: object, is_needed: bool, report: Report, is_new: bool
) -> PrintOptions:
    """Check that the party's names can be drawn, and return the print options with the draw in `file`, if it fits.

    With `is_needed`, having no file is an error. Only a party that `is_new` gets advice, so that none is given twice.
    """
    if not _check_people(party, report):
        return printing
    if file is None:
        if is_needed:
            report.error("draw-missing", DRAW, "draw-missing")
        if is_new:
            advise_on_secrecy(allowed_recipients(households_in(party), party.pairing), report)
        return printing
    with report.catch_bad_value(DRAW):
        stored = read_draw_file(file)
        draw = _fit_draw(stored, party)
        if is_needed and not is_remembered(party, stored):
            report.advise("remembered", DRAW, "not-remembered")
        if printing.only_changed:
            _check_only_changed(draw, report)
        return printing._replace(draw=draw)
    return printing


def _check_people(party: Party, report: Report) -> bool:
    """Report whatever stops these people's names from being drawn, and return True if nothing does."""
    if not party.players or report.has_error(*PEOPLE_SETTINGS):
        return False
    _check_names(party, report)
    if report.has_error(*PEOPLE_SETTINGS):
        return False
    return check_draw_exists(party, report)


def check_draw_exists(party: Party, report: Report) -> bool:
    """Return True if some draw keeps the party's households and rules, and otherwise report why none does."""
    shortage = find_shortage(households_in(party), party.pairing)
    if shortage:
        _report_shortage(party, shortage, report)
    return not shortage


def _check_names(party: Party, report: Report) -> None:
    """Report any player who lacks a name of their own, or shares it with another."""
    # In other games these two are warnings, which say that all is well.
    report.findings = [found for found in report.findings if found.wording not in ("no-name", "same-name")]
    players = party.named_players
    if unnamed := party.players - len(players):
        has_spare_count = bool(players) and unnamed > party.people.nameless
        fixes: list[Change] = [{"players": None}] if has_spare_count else []
        report.error("no-name", "names", NAMES_MISSING, *fixes, count=unnamed, has_spare_count=has_spare_count)
    if bringers := dict.fromkeys(player.name for player in players if player.is_plus_one):
        report.error("no-name", "names", "unnamed-plus-ones", names=list(bringers))
    if repeated := shared_names(party):
        report.error("same-name", "names", "namesakes-in-draw", names=repeated)


def shared_names(party: Party) -> list[str]:
    """Return each name that several players have, whatever its case, in alphabetical order."""
    own_names = [player.name for player in party.named_players if not player.is_plus_one]
    counts = Counter(name.casefold() for name in own_names)
    return sorted({name.casefold(): name for name in reversed(own_names) if counts[name.casefold()] > 1}.values())


def _report_shortage(party: Party, shortage: Shortage, report: Report) -> None:
    """Report that no draw exists, by naming the people who have too few partners, under the setting to blame."""
    names, households, pairing = names_in(party), households_in(party), party.pairing
    shared_households = {households[person] for person in shortage.people}
    is_one_household = len(shared_households) == 1 and all(shared_households)
    is_too_large = is_one_household and 2 * households.count(households[shortage.people[0]]) > len(names)
    report.error(
        "no-draw",
        "households" if is_too_large else "never" if pairing.never else "must" if pairing.must else "households",
        "household-too-large" if is_too_large and not any(pairing) else "no-draw",
        names=[names[person] for person in shortage.people],
        partners=[names[person] for person in shortage.partners],
        lacks_givers=shortage.lacks_givers,
    )


def advise_on_secrecy(options: Options, report: Report) -> None:
    """Give advice if these options allow so few draws that one slip would give the others away."""
    if is_easy_to_guess(options):
        report.advise("few-draws", "names", "few-draws")


def _fit_draw(stored: StoredDraw, party: Party) -> Draw:
    """Return a stored draw, matched to the party's people. Raise BadValue if it doesn't fit."""
    names = names_in(party)
    same = SamePeople(stored.pairs.names, names)
    left, joined = [same.old[before] for before in same.left], [names[now] for now in same.joined]
    if left or joined:
        same.guess_corrections()
        same.check_same_group(is_update=False)
        raise BadValue("people-changed", code="draw-out-of-date", left=left, joined=joined)
    now = same.new_index
    assignments = sorted(
        Assignment(now[giver], now[recipient], stored.slip_updates[giver])
        for giver, recipient in enumerate(stored.pairs.recipients)
    )
    options = allowed_recipients(households_in(party), party.pairing)
    if not all(options[slip.giver] >> slip.recipient & 1 for slip in assignments):
        raise BadValue("rules-changed", code="draw-out-of-date")  # Saying which rule would reveal a pair.
    return Draw(tuple(assignments), stored.update, stored.id)


def check_slips(party: Party, on_paper: Party, printing: PrintOptions, report: Report) -> None:
    """Report what is wrong with printing a draw's slips in this way."""
    if printing.sealed and not printing.site and not report.has_error("site"):
        report.error("bad-value", "sealed", "sealed-needs-a-site", {"sealed": None})
    draw = printing.draw
    if not draw:
        return
    unprintable = [name for name, printed in zip(names_in(party), names_in(on_paper), strict=True) if not printed]
    if unprintable:
        # Nobody could write such a name in by hand without learning a pair.
        report.findings = [found for found in report.findings if found.wording != "unprintable-names"]
        report.error("missing-character", "names", "unprintable-in-draw", names=unprintable)
    if not printing.sealed:
        fixes: list[Change] = [{"sealed": True}] if printing.site else []
        report.advise("open-slips", "sealed", "open-slips", *fixes, site=bool(printing.site))


def _check_only_changed(draw: Draw, report: Report) -> None:
    """Report that giving out only the last update's slips would give out none, or would miss an earlier update's."""
    if not draw.changed:
        report.error("bad-value", "only_changed", "no-slip-changed", {"only_changed": None})
    elif count := sum(0 < slip.update < draw.update for slip in draw.assignments):
        report.warn("earlier-updates", "only_changed", "earlier-updates", {"only_changed": None}, count=count)

"""Gathers a party's guests from its guest list, its typed names and the host's own list."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from printkit.inputs.guests.records import GuestList, Guidance, Mend, Outcome
from printkit.inputs.own_list.person import Person
from printkit.inputs.players.households import Guest
from printkit.problems import Report

# Reads the party's guest list, if it has one, and applies the given corrections to its entries.
ReadList = Callable[[Mend], GuestList | None]
NO_CORRECTIONS: Mend = list  # copies the entries as they are


def gather_guests(
    values: Mapping[str, Any], own_list: Sequence[Person], has_new_names: bool, read_list: ReadList, report: Report
) -> tuple[list[Guest], GuestList | None]:
    """Return everyone who was listed or typed, playing or not, and the guest list as it was read, if there is one.

    `values` are the parsed settings. `own_list` has the people of a saved party, with the host's corrections. They
    stand in for the `names` setting, unless `has_new_names` says that the caller gave other names.
    """
    typed = [Guest(name) for name in values["names"]]
    if not own_list or report.has_error("names"):
        guest_list = read_list(NO_CORRECTIONS)
        return _guests_on(guest_list) + typed, guest_list
    if values["guests"] is None:
        read_list(NO_CORRECTIONS)  # there is no list, but this warns of any setting that needs one
        return (typed if has_new_names else [person.guest for person in own_list]), None

    from printkit.inputs.own_list.merging import Merge  # it loads the reader, and most parties have no list

    merge = Merge(own_list, has_new_names, Guidance(going=values["going"], not_going=values["not_going"]))
    guest_list = read_list(merge.apply_corrections)
    if not guest_list:
        return [], None
    merge.warn_of_inexact_matches(report)
    guests = [person.guest for person in merge.merged_people(guest_list.entries)]
    if has_new_names:
        return guests + typed, guest_list
    missing = [person for person in merge.unlisted_people() if person.plays and person.listed_as is not None]
    if names := [person.written.name for person in missing if person.name]:
        report.warn("not-on-list", "guests", "not-on-list", names=names)
    return guests, guest_list


def _guests_on(guest_list: GuestList | None) -> list[Guest]:
    """Return everyone on a guest list, playing or not, without its skipped lines. With no list there is nobody."""
    if not guest_list:
        return []
    entries = [entry for entry in guest_list.entries if entry.why.outcome is not Outcome.SKIPPED]
    return [Guest(entry.guest, entry.household, bool(entry.players)) for entry in entries]

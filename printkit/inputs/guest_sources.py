"""Gathers a party's guests from its guest list, its typed names and the host's own list."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from printkit.inputs.guests.records import GuestList, Guidance, Mend, Outcome
from printkit.inputs.own_list.person import Person
from printkit.inputs.players.households import Guest
from printkit.inputs.players.name_keys import name_key
from printkit.problems import Report

# Reads the party's guest list, if it has one, and applies the given corrections to its entries.
ReadList = Callable[[Mend], GuestList | None]
NO_CORRECTIONS: Mend = list  # copies the entries as they are


def gather_guests(
    values: Mapping[str, Any],
    own_list: Sequence[Person],
    has_new_names: bool,
    is_list_newer: bool,
    read_list: ReadList,
    report: Report,
) -> tuple[list[Guest], GuestList | None]:
    """Return everyone who was listed or typed, playing or not, and the guest list as it was read, if there is one.

    `values` are the parsed settings. `own_list` has the people of a saved party, with the host's corrections. They
    stand in for the `names` setting, unless `has_new_names` says that the caller gave other names. Saved names
    with no corrections are merged with the list in the same way if `is_list_newer`, and are otherwise added to it.
    """
    typed = [Guest(name) for name in values["names"]]
    has_only_names = not own_list and is_list_newer and not has_new_names
    if has_only_names:
        own_list = [Person(f"named-{place}", str(name)) for place, name in enumerate(values["names"])]
    if not own_list or report.has_error("names"):
        guest_list = read_list(NO_CORRECTIONS)
        _warn_of_typed_refusals(typed, guest_list, report)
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
        _warn_of_typed_refusals(typed, guest_list, report)
        return guests + typed, guest_list
    unlisted = merge.unlisted_people()
    # Saved names may have come from an earlier list, which is likely if this one has some of them.
    is_update = has_only_names and len(unlisted) < len(own_list)
    missing = [person for person in unlisted if person.plays and (is_update or person.listed_as is not None)]
    if names := [person.written.name for person in missing if person.name]:
        report.warn("not-on-list", "guests", "not-on-list", names=names)
    return guests, guest_list


def _warn_of_typed_refusals(typed: Sequence[Guest], guest_list: GuestList | None, report: Report) -> None:
    """Warn about anyone who was typed beside a guest list, and so plays, although that list has a no from them."""
    if not (typed and guest_list):
        return
    from printkit.inputs.guests.refusals import is_refusal  # it loads the reader, and most parties have no list

    refused = {name_key(entry.guest) for entry in guest_list.entries if entry.name and is_refusal(entry)}
    if names := [guest.written.name for guest in typed if name_key(guest.written) in refused]:
        report.warn("two-answers", "names", "overruled-no", names=names, source="names")


def _guests_on(guest_list: GuestList | None) -> list[Guest]:
    """Return everyone on a guest list, playing or not, without its skipped lines. With no list there is nobody."""
    if not guest_list:
        return []
    entries = [entry for entry in guest_list.entries if entry.why.outcome is not Outcome.SKIPPED]
    return [Guest(entry.guest, entry.household, bool(entry.players), entry.details) for entry in entries]

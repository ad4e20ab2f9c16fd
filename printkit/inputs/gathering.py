"""Gathers a party's guests from its guest list, its typed names and the host's own list."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from printkit.inputs.households import Guest
from printkit.inputs.own_list.person import Person
from printkit.problems import Report

if TYPE_CHECKING:
    from printkit.inputs.guests.records import GuestList, Mend

ReadList = Callable[["Mend"], "GuestList | None"]


def gather_guests(
    values: Mapping[str, Any], own_list: Sequence[Person], has_new_names: bool, read_list: ReadList, report: Report
) -> tuple[list[Guest], "GuestList | None"]:
    """Return everyone who was listed or typed, and the guest list as it was read.

    The players of `own_list` are the `names`, unless `has_new_names` says that other names have replaced them.
    """
    typed = [Guest(name) for name in values["names"]]
    if not own_list or report.failed("names"):
        guest_list = read_list(list)
        return [*_guests_on(guest_list), *typed], guest_list
    if values["guests"] is None:
        guest_list = read_list(list)  # which warns of any setting that needs a list
        return typed if has_new_names else [person.guest for person in own_list], guest_list

    from printkit.inputs.own_list.merging import Merge  # most parties have no list

    merge = Merge(own_list, replaces=has_new_names, taught=(*values["going"], *values["not_going"]))
    if not (guest_list := read_list(merge.mend)):
        return [], None
    guests = [person.guest for person in merge.merged(guest_list.entries)]
    if has_new_names:
        return [*guests, *typed], guest_list
    dropped = (person for person in merge.unlisted() if person.plays and person.listed_as is not None)
    if names := [person.written.name for person in dropped if person.name]:
        report.warn("not-on-list", "guests", "not-on-list", names=names)
    return guests, guest_list


def _guests_on(guest_list: "GuestList | None") -> list[Guest]:
    if not guest_list:
        return []
    from printkit.inputs.guests.records import Outcome  # most parties have no list

    entries = (entry for entry in guest_list.entries if entry.why.outcome is not Outcome.SKIPPED)
    return [Guest(entry.guest, entry.household, bool(entry.players)) for entry in entries]

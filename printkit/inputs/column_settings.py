"""Fills the settings `wishes` and `remote` from a guest list's columns."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from printkit.game.families import FAMILY_OF_PRESET
from printkit.inputs.players.entries import split_wish, wish_text
from printkit.inputs.players.households import Guest, Household, household_text, read_household
from printkit.inputs.players.name_keys import loose_key
from printkit.inputs.players.remote import WORDS_FOR_NOBODY
from printkit.party.player import LONGEST_WISHES
from printkit.problems import Report

# The entries that a guest list adds to each setting, as they would be typed.
ColumnSettings = Mapping[str, list[str]]


def settings_from_columns(values: Mapping[str, Any], guests: Sequence[Guest], report: Report) -> ColumnSettings:
    """Return what the guests' details add to the parsed settings in `values`, if this party's game has a use for it."""
    players = [guest for guest in guests if guest.plays and guest.written.name and not guest.written.is_plus_one]
    used = FAMILY_OF_PRESET[values["preset"]].settings
    entries = {
        "wishes": _wishes(players, values["wishes"], report) if "wishes" in used else [],
        "remote": _remote(players, values["remote"], report) if "remote" in used else [],
    }
    return {name: added for name, added in entries.items() if added}


def with_column_settings(values: Mapping[str, Any], added: ColumnSettings) -> dict[str, Any]:
    """Return the parsed settings with the entries from the guest list after those that the host typed."""
    wishes, remote = added.get("wishes", ()), map(read_household, added.get("remote", ()))
    return {**values, "wishes": (*values["wishes"], *wishes), "remote": (*values["remote"], *remote)}


def _wishes(players: Sequence[Guest], typed: Sequence[str], report: Report) -> list[str]:
    """Return an entry of `wishes` for each player who has some on the list, unless the host has typed theirs."""
    replaced = {loose_key(split_wish(entry)[0]) for entry in typed}
    wishes = {guest.written.name: guest.details.wishes for guest in players if guest.details.wishes}
    wishes = {name: text for name, text in wishes.items() if loose_key(name) not in replaced}
    if too_long := [name for name, text in wishes.items() if len(text) > LONGEST_WISHES]:
        report.warn("left-off", "guests", "wishes-cut-short", names=too_long, most=LONGEST_WISHES)
        wishes |= {name: f"{wishes[name][: LONGEST_WISHES - 1]}…" for name in too_long}
    return [wish_text(name, text) for name, text in wishes.items()]


def _remote(players: Sequence[Guest], typed: Sequence[Household], report: Report) -> list[str]:
    """Return an entry of `remote` for each player who joins by video, unless the host has said that nobody does."""
    if not any(guest.details.is_remote for guest in players):
        return []
    keys = [loose_key(guest.written.name) for guest in players]
    if {loose_key(name.name) for names in typed for name in names} & (WORDS_FOR_NOBODY - set(keys)):
        return []
    namesakes, seen, names = Counter(keys), Counter[str](), []
    for guest, key in zip(players, keys, strict=True):
        seen[key] += 1
        if guest.details.is_remote:
            names.append(f"{guest.written.name} #{seen[key]}" if namesakes[key] > 1 else guest.written.name)
    report.advise("remote-column", "guests", "remote-column", {"remote": ["none"]}, names=names)
    return [household_text([name]) for name in names]

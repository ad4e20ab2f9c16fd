"""Works out who plays, from the guest list, the typed names, the households and the head count."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from printkit.inputs.households import Guest, guests_in, with_households
from printkit.inputs.names import LONGEST_NAME, parse_name, within_limit
from printkit.inputs.odd_names import warn_of_odd_names
from printkit.inputs.settings import GUEST_LIST_SETTINGS
from printkit.inputs.values import as_list
from printkit.party.model import FEWEST_PLAYERS, MOST_PLAYERS
from printkit.party.people import People
from printkit.party.player import NO_HOUSEHOLD, Player
from printkit.problems import Report

PLAYERS_MISSING, TOO_FEW_PLAYERS = "players-missing", "too-few-players"
SOURCES_OF_NAMES = ("names", "households", "guests", *GUEST_LIST_SETTINGS)


def make_people(values: Mapping[str, Any], guests: Sequence[Guest], is_needed: bool, report: Report) -> People:
    """Count and name the players. `guests` are all who were listed or typed, whether they play or not."""
    source = "names" if values["guests"] is None else "guests"
    warn_of_odd_names([typed.name for typed in values["names"] if typed.name], "names", report)
    # If some names couldn't be read, the households would seem to name strangers.
    if values["households"] and not report.failed("names", "guests", "file", *GUEST_LIST_SETTINGS):
        if guests or source == "guests":
            guests = with_households(guests, values["households"], report)
        else:
            source, guests = "households", guests_in(values["households"])
            warn_of_odd_names([guest.written.name for guest in guests if guest.written.name], source, report)
    playing = [guest for guest in guests if guest.plays]
    listed = sum(1 + guest.written.plus for guest in playing)
    if listed > MOST_PLAYERS:
        report.error("bad-value", source, "too-many-names", most=MOST_PLAYERS)
        return People(0)
    players = _players(_with_printable_lengths(playing, source, report))
    named = tuple(player for player in players if player.name)
    nameless = len(players) - len(named)
    if nameless:
        report.warn("no-name", source, "no-name", count=nameless)
    _warn_of_namesakes(named, source, report)
    return People(_head_count(values, len(players), source, is_needed, report), named, nameless)


def report_missing_players(report: Report, has_list: bool = False, count: int = 0) -> None:
    wording = TOO_FEW_PLAYERS if has_list or count else PLAYERS_MISSING
    report.error("bad-value", "players", wording, list=has_list, count=count, least=FEWEST_PLAYERS)


def without_implied_count(settings: Mapping[str, object]) -> dict[str, object]:
    """Drop a head count that only repeats the number of names, so that it follows them when they change."""
    names = as_list(settings.get("names"))[: MOST_PLAYERS + 1]
    implied = sum(1 + parse_name(str(name)[: 2 * LONGEST_NAME]).plus for name in names)
    return {name: value for name, value in settings.items() if (name, value) != ("players", implied)}


def _with_printable_lengths(guests: Sequence[Guest], source: str, report: Report) -> list[Guest]:
    """Return the guests whose names are within the limit, and report the others."""
    kept = []
    for guest in guests:
        with report.reading(source):
            within_limit(guest.written)
            kept.append(guest)
    return kept


def _players(guests: Sequence[Guest]) -> list[Player]:
    """Make a record for each guest and each plus-one, with its id and its household."""
    sizes = Counter(guest.household for guest in guests if guest.household and not guest.written.is_plus_one)
    numbers = {key: number for number, key in enumerate((key for key in sizes if sizes[key] > 1), start=1)}
    players: list[Player] = []
    for guest in guests:
        first_id, household = len(players) + 1, numbers.get(guest.household, NO_HOUSEHOLD)
        for id, player in enumerate(guest.written.players, start=first_id):
            players.append(player._replace(id=id, household=household, brought_by=first_id if id > first_id else None))
    return _with_lone_plus_ones_placed(players)


def _with_lone_plus_ones_placed(players: Sequence[Player]) -> list[Player]:
    """Give "Ana's +1", who had a line of their own, to the nearest Ana above, or else to the first one below."""
    bringers = {player.name.casefold(): player for player in reversed(players) if not player.is_plus_one}
    placed = []
    for player in players:
        if not player.is_plus_one:
            bringers[player.name.casefold()] = player
        elif player.brought_by is None and (bringer := bringers.get(player.name.casefold())):
            player = player._replace(brought_by=bringer.id, household=bringer.household)
        placed.append(player)
    return placed


def _warn_of_namesakes(named: Sequence[Player], source: str, report: Report) -> None:
    spellings = {player.in_english.casefold(): player.in_english for player in named}
    counts = Counter(player.in_english.casefold() for player in named)
    if repeated := [spellings[name] for name, count in counts.items() if count > 1]:
        report.warn("same-name", source, "same-name", names=repeated)


def _head_count(values: Mapping[str, Any], listed: int, source: str, is_needed: bool, report: Report) -> int:
    """Return the count that the host typed, or else that of the names, or 0 if there is neither."""
    typed: int = values["players"] or 0
    if typed and typed < listed:
        no_names = dict.fromkeys(name for name in SOURCES_OF_NAMES if values[name])
        fixes = {"players": None}, no_names
        report.error("conflict", "players", "more-names", *fixes, players=typed, source=source, count=listed)
    if typed or report.failed("players", "file", *SOURCES_OF_NAMES):
        return typed
    if listed >= FEWEST_PLAYERS:
        return listed
    if is_needed:
        report_missing_players(report, values["guests"] is not None, listed)
    return 0

"""Makes the party's `People` record from its guests, its households and its head count, and checks it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from printkit.inputs.players.households import Guest, guests_in_households, with_households
from printkit.inputs.players.name_warnings import warn_of_odd_names
from printkit.inputs.players.names import LONGEST_NAME, check_name_length, parse_name
from printkit.inputs.settings import GUEST_LIST_SETTINGS
from printkit.inputs.typed.plain_values import as_list
from printkit.party.model import FEWEST_PLAYERS, MOST_PLAYERS
from printkit.party.people import People
from printkit.party.player import NO_HOUSEHOLD, Player
from printkit.problems import Report

PLAYERS_MISSING = "players-missing"
TOO_FEW_PLAYERS = "too-few-players"
NAMES_MISSING = "names-missing"  # Only a draw needs everyone to have a name.
SOURCES_OF_NAMES = ("names", "households", "guests", *GUEST_LIST_SETTINGS)


def make_people(values: Mapping[str, Any], guests: Sequence[Guest], is_needed: bool, report: Report) -> People:
    """Return the party's head count and its named players, with their households, and report what is wrong with them.

    `values` are the parsed settings, and `guests` are all who were listed or typed, whether they play or not.
    With `is_needed`, having too few players is an error.
    """
    source = "names" if values["guests"] is None else "guests"  # the setting that any problem is reported under
    warn_of_odd_names([typed.name for typed in values["names"] if typed.name], "names", report)
    # If some names couldn't be read, the households would seem to name strangers.
    if values["households"] and not report.has_error("names", "guests", "file", *GUEST_LIST_SETTINGS):
        if guests or source == "guests":
            guests = with_households(guests, values["households"], report)
        else:
            source, guests = "households", guests_in_households(values["households"])
            warn_of_odd_names([guest.written.name for guest in guests if guest.written.name], source, report)
    playing = [guest for guest in guests if guest.plays]
    if sum(1 + guest.written.plus for guest in playing) > MOST_PLAYERS:
        report.error("bad-value", source, "too-many-names", most=MOST_PLAYERS)
        return People(0)
    players = _make_players(_without_overlong_names(playing, source, report))
    named = tuple(player for player in players if player.name)
    nameless = len(players) - len(named)
    if nameless:
        report.warn("no-name", source, "no-name", count=nameless)
    _warn_of_namesakes(named, source, report)
    return People(_head_count(values, len(players), source, is_needed, report), named, nameless)


def report_missing_players(report: Report, has_list: bool = False, count: int = 0) -> None:
    """Report the error that no players were given, or, if there is a guest list or a `count`, that too few were."""
    wording = TOO_FEW_PLAYERS if has_list or count else PLAYERS_MISSING
    report.error("bad-value", "players", wording, list=has_list, count=count, least=FEWEST_PLAYERS)


def without_implied_count(settings: Mapping[str, object]) -> dict[str, object]:
    """Return the settings without `players` if that equals the number of names, so that the count follows the names."""
    names = as_list(settings.get("names"))[: MOST_PLAYERS + 1]
    implied = sum(1 + parse_name(str(name)[: 2 * LONGEST_NAME]).plus for name in names)
    result = dict(settings)
    if result.get("players") == implied:
        del result["players"]
    return result


def _without_overlong_names(guests: Sequence[Guest], source: str, report: Report) -> list[Guest]:
    """Return the guests whose names are short enough to print. Each other is an error in the setting `source`."""
    kept = []
    for guest in guests:
        with report.catch_bad_value(source):
            check_name_length(guest.written)
            kept.append(guest)
    return kept


def _make_players(guests: Sequence[Guest]) -> list[Player]:
    """Return a `Player` for each guest and each plus-one, with an id, a household's number and who brings them."""
    sizes = Counter(guest.household for guest in guests if guest.household and not guest.written.is_plus_one)
    shared_households = [household for household, size in sizes.items() if size > 1]
    numbers = {household: number for number, household in enumerate(shared_households, start=1)}
    players: list[Player] = []
    for guest in guests:
        guest_id, household = len(players) + 1, numbers.get(guest.household, NO_HOUSEHOLD)
        for id, player in enumerate(guest.written.players, start=guest_id):
            brought_by = None if id == guest_id else guest_id
            players.append(player._replace(id=id, household=household, brought_by=brought_by))
    return _link_lone_plus_ones(players)


def _link_lone_plus_ones(players: Sequence[Player]) -> list[Player]:
    """Return the players with each "Ana's +1" who had a line of their own linked to an Ana and her household.

    That is the nearest Ana above, or else the first one below.
    """
    bringers = {player.name.casefold(): player for player in reversed(players) if not player.is_plus_one}
    linked = []
    for player in players:
        name = player.name.casefold()
        if not player.is_plus_one:
            bringers[name] = player
        elif player.brought_by is None and name in bringers:
            player = player._replace(brought_by=bringers[name].id, household=bringers[name].household)
        linked.append(player)
    return linked


def _warn_of_namesakes(named: Sequence[Player], source: str, report: Report) -> None:
    """Warn, under the setting `source`, about any name that several players have, whatever its case."""
    spellings = {player.in_english.casefold(): player.in_english for player in named}
    counts = Counter(player.in_english.casefold() for player in named)
    if repeated := [spellings[name] for name, count in counts.items() if count > 1]:
        report.warn("same-name", source, "same-name", names=repeated)


def _head_count(values: Mapping[str, Any], listed: int, source: str, is_needed: bool, report: Report) -> int:
    """Return the `players` setting, or else the number of `listed` players, or 0 if those are too few for a game.

    A setting lower than `listed` is an error. So are too few players, if `is_needed`.
    """
    typed: int = values["players"] or 0
    if typed and typed < listed:
        without_names = dict.fromkeys(name for name in SOURCES_OF_NAMES if values[name])
        fixes = {"players": None}, without_names
        report.error("conflict", "players", "more-names", *fixes, players=typed, list=source == "guests", count=listed)
    if typed or report.has_error("players", "file", *SOURCES_OF_NAMES):
        return typed
    if listed >= FEWEST_PLAYERS:
        return listed
    if is_needed:
        report_missing_players(report, values["guests"] is not None, listed)
    return 0

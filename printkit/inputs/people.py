"""Who plays: those on the guest list, those who were typed, and the head count."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from printkit.inputs.names import WrittenName, within_limit
from printkit.inputs.odd_names import warn_of_odd_names
from printkit.inputs.settings import GUEST_LIST_SETTINGS
from printkit.party.model import FEWEST_PLAYERS, MOST_PLAYERS
from printkit.party.player import Player
from printkit.problems import Report

PLAYERS_MISSING, TOO_FEW_PLAYERS = "players-missing", "too-few-players"


def count_players(
    values: Mapping[str, Any], guests: Sequence[WrittenName], is_needed: bool, report: Report
) -> tuple[int, tuple[Player, ...]]:
    """The number of players, which is 0 if it can't be told, and those of them who have a name."""
    people: list[Player] = []
    for guest in guests[: MOST_PLAYERS + 1]:
        with report.reading("guests"):
            people += within_limit(guest).players
    people += (player for typed in values["names"] for player in typed.players)
    named = tuple(player for player in people if player.name)
    warn_of_odd_names([typed.name for typed in values["names"] if typed.name], "names", report)
    source = "guests" if guests else "names"
    if unnamed := len(people) - len(named):
        report.warn("no-name", source, "no-name", count=unnamed)
    spellings = {player.in_english.casefold(): player.in_english for player in named}
    if twins := [name for name, count in Counter(each.in_english.casefold() for each in named).items() if count > 1]:
        report.warn("same-name", source, "same-name", names=[spellings[name] for name in twins])

    players, has_list = values["players"] or 0, values["guests"] is not None
    if max(len(people), len(guests)) > MOST_PLAYERS:
        report.error("bad-value", source, "too-many-names", most=MOST_PLAYERS)
        return 0, ()
    if players and players < len(people):
        nameless = dict.fromkeys(name for name in ("names", "guests", *GUEST_LIST_SETTINGS) if values[name])
        fixes = {"players": None}, nameless
        report.error("conflict", "players", "more-names", *fixes, players=players, source=source, count=len(people))
    if not players and not report.failed("players", "names", "guests", "file", *GUEST_LIST_SETTINGS):
        if len(people) >= FEWEST_PLAYERS:
            return len(people), named
        if is_needed:
            report_missing_players(report, has_list, len(people))
    return players, named


def report_missing_players(report: Report, has_list: bool = False, count: int = 0) -> None:
    wording = TOO_FEW_PLAYERS if has_list or count else PLAYERS_MISSING
    report.error("bad-value", "players", wording, list=has_list, count=count, least=FEWEST_PLAYERS)

"""Finds the players whom the `remote` setting names, and writes that setting again."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from printkit.inputs.players.households import (
    MOST_ERRORS,
    MOST_NAMESAKES_OFFERED,
    NUMBERED_NAME,
    Guest,
    Household,
    household_text,
)
from printkit.inputs.players.name_keys import loose_key
from printkit.inputs.players.names import WrittenName
from printkit.inputs.typed.glossaries import translations
from printkit.inputs.typed.plain_values import nearest_name
from printkit.party.event import Event
from printkit.party.people import People
from printkit.party.player import Player
from printkit.problems import BadValue, Change, Report

SETTING, EVERYONE = "remote", "all"
WORDS_FOR_EVERYONE, WORDS_FOR_NOBODY = {EVERYONE, "everyone", "everybody"}, {"none", "nobody"}


def with_remote_players(people: People, typed: Sequence[Household], guests: Sequence[Guest], report: Report) -> People:
    """Return the people with those whom `typed`, the parsed setting, names marked as remote. Report unknown names.

    `guests` are all who were listed, whether they play or not. If the party has no names, the remote players become
    its only named ones. A plus-one is wherever the guest who brings them is.
    """
    if not typed or report.has_error("names", "households", "guests", "file"):
        return people
    listed = {loose_key(guest.written.name) for guest in guests} | {loose_key(player.name) for player in people.named}
    names = [name for item in typed for name in _rejoined(item, listed) if name.name]
    keywords = {loose_key(name.name) for name in names} - listed
    if any(WORDS_FOR_EVERYONE.intersection([word, *translations(word, "limit")]) for word in keywords):
        return people._replace(is_all_remote=True)
    names = [name for name in names if loose_key(name.name) not in keywords & WORDS_FOR_NOBODY]
    if not names:
        return people
    if listed:
        people = people._replace(remote=_find_players(people.named, names, listed, report))
    else:
        people = _with_only_these_names(people, names, report)
    return people._replace(is_all_remote=0 < people.head_count == len(people.remote))


def advise_on_zone(people: People, event: Event, report: Report) -> None:
    """Advise giving a time zone if the party has a time, and remote players who may be in another zone."""
    if people.has_remote and (event.first_time or event.ends) and not (event.zone or report.has_error("timezone")):
        report.advise("no-zone", "timezone", "remote-without-zone")


def remote_texts(people: People) -> list[str]:
    """Return the value of `remote` that marks the same players again, such as ["Ana", "Sam #2"] or ["all"]."""
    if people.is_all_remote:
        return [EVERYONE]
    indexes_by_name = _indexes_by_name(people.named)
    texts = []
    for index in sorted(people.remote):
        player = people.named[index]
        namesakes = indexes_by_name.get(loose_key(player.name), [])
        if index in namesakes:
            number = f" #{namesakes.index(index) + 1}" if len(namesakes) > 1 else ""
            texts.append(household_text([player.name + number]))
    return texts


def _with_only_these_names(people: People, names: Sequence[WrittenName], report: Report) -> People:
    """Return a party that had no names with these as its named players, all of them remote."""
    players = [player for name in dict.fromkeys(names) for player in name.players]
    if 0 < people.head_count < len(players):
        params = {"count": len(players), "players": people.head_count}
        report.error("conflict", SETTING, "more-remote-than-players", {"players": len(players)}, **params)
        return people
    if people.head_count > len(players):
        report.advise("remote-first", SETTING, "only-remote-names")
    named = tuple(player._replace(id=id) for id, player in enumerate(players, start=1))
    return people._replace(named=named, remote=frozenset(range(len(named))))


def _find_players(
    players: Sequence[Player], names: Sequence[WrittenName], listed: set[str], report: Report
) -> frozenset[int]:
    """Return the indexes of the players with these names, and of their plus-ones.

    `listed` has the keys of all the guests' names. One who is listed and doesn't play is passed over in silence.
    """
    indexes_by_name, found = _indexes_by_name(players), set[int]()
    mentions = Counter(loose_key(name.name) for name in names)
    most_findings = len(report.findings) + MOST_ERRORS
    for name in dict.fromkeys(name.name for name in names):
        key, numbered = loose_key(name), re.fullmatch(NUMBERED_NAME, name)
        namesakes = indexes_by_name.get(key, [])
        if numbered and key not in listed:
            number = int(numbered["number"])
            namesakes = indexes_by_name.get(loose_key(numbered["name"]), [])[number - 1 : number]
        elif len(namesakes) > mentions[key]:
            # "José" picks him out from a "Jose", though either finds the other in a list that has just one of them.
            namesakes = [index for index in namesakes if players[index].name.casefold() == name.casefold()] or namesakes
        if 0 < len(namesakes) <= mentions[key]:
            found.update(namesakes)
        elif (namesakes or key not in listed) and len(report.findings) < most_findings:
            with report.catch_bad_value(SETTING):
                raise _namesake_error(name, len(namesakes), names) if namesakes else _unknown(name, players, names)
    bringers = {players[index].id for index in found}
    return frozenset(found | {index for index, player in enumerate(players) if player.brought_by in bringers})


def _namesake_error(name: str, count: int, names: Sequence[WrittenName]) -> BadValue:
    """Return the error for a name that `count` players share. Each fix picks one of them by number."""
    choices = [f"{name} #{number}" for number in range(1, min(count, MOST_NAMESAKES_OFFERED) + 1)]
    fixes = [_fix_replacing(names, name, choice) for choice in choices]
    return BadValue("which-remote-namesake", *fixes, name=name, count=count, replacements=choices)


def _unknown(name: str, players: Sequence[Player], names: Sequence[WrittenName]) -> BadValue:
    """Return the error for a name that nobody has. Its fixes use the nearest names, or else take this one out."""
    known = list(dict.fromkeys(player.name for player in players))
    words = set(loose_key(name).split())
    longer = [other for other in known if words <= set(loose_key(other).split())]  # "Priya" for "Priya Shah"
    guesses = longer[:MOST_NAMESAKES_OFFERED] or [nearest_name(name, known) or ""]
    fixes = [_fix_replacing(names, name, guess) for guess in guesses]
    return BadValue(
        "remote-not-a-guest", *fixes, code="unknown-name", name=name, guess=guesses[0], replacements=guesses
    )


def _fix_replacing(names: Sequence[WrittenName], old: str, new: str) -> Change:
    """Return the change to `remote` that replaces one name, or takes it out if `new` is empty."""
    texts = (new if name.name == old else name.name for name in names)
    return {SETTING: [household_text([text]) for text in texts if text] or None}


def _rejoined(item: Household, listed: set[str]) -> Household:
    """Return the names in one value of the setting, put together again if they are one guest's, as "Shah, Priya" is."""
    whole = ", ".join(name.name for name in item)
    return (WrittenName(whole),) if len(item) > 1 and loose_key(whole) in listed else item


def _indexes_by_name(players: Sequence[Player]) -> dict[str, list[int]]:
    """Return the indexes of the players who have a name of their own, by that name's key."""
    indexes = defaultdict(list)
    for index, player in enumerate(players):
        if not player.is_plus_one:
            indexes[loose_key(player.name)].append(index)
    return dict(indexes)

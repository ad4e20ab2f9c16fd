"""What a draw's file remembers of its party: the households, rules and wishes. A party that omits one gets it back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from printkit.game.pairing import Pair, Pairing
from printkit.inputs.draw.draw_file import StoredDraw, read_draw_file
from printkit.inputs.draw.same_people import SamePeople
from printkit.party.assignments import Remembered
from printkit.party.model import Party
from printkit.party.player import NO_HOUSEHOLD
from printkit.problems import BadValue


def to_remember(party: Party) -> Remembered:
    """Return a party's households, rules and wishes, as its draw's file keeps them."""
    members = defaultdict(list)
    for person, player in enumerate(party.named_players):
        if player.household:
            members[player.household].append(person)
    return Remembered(
        households=tuple(map(tuple, members.values())),
        never=tuple(sorted(party.pairing.never)),
        must=tuple(sorted(party.pairing.must)),
        wishes=tuple((person, player.wishes) for person, player in enumerate(party.named_players) if player.wishes),
    )


def renumbered(remembered: Remembered, now: Mapping[int, int]) -> Remembered:
    """Return what is remembered of the people who remain. `now` maps each one's index in the draw to their new one."""

    def remaining(pairs: Iterable[Pair]) -> tuple[Pair, ...]:
        """Return the pairs whose people both remain."""
        return tuple(sorted((now[giver], now[other]) for giver, other in pairs if giver in now and other in now))

    households = (sorted(now[person] for person in members if person in now) for members in remembered.households)
    return Remembered(
        households=tuple(sorted(tuple(members) for members in households if len(members) > 1)),
        never=remaining(remembered.never),
        must=remaining(remembered.must),
        wishes=tuple(sorted((now[person], text) for person, text in remembered.wishes if person in now)),
    )


def with_remembered(party: Party, remembered: Remembered) -> Party:
    """Return the party with the remembered settings that it leaves to its draw. They must have the party's indexes."""
    own = to_remember(party)
    kept = own._replace(**{name: getattr(remembered, name) for name in party.left_to_draw})
    household_of = {person: number for number, members in enumerate(kept.households, start=1) for person in members}
    wishes = dict(kept.wishes)
    named = tuple(
        player._replace(household=household_of.get(person, NO_HOUSEHOLD), wishes=wishes.get(person, ""))
        for person, player in enumerate(party.named_players)
    )
    # Where the party's own rule contradicts a remembered one, the party's is the newer.
    pairing = Pairing(frozenset(kept.never) - set(own.must), frozenset(kept.must) - set(own.never))
    return replace(party, people=party.people._replace(named=named), pairing=pairing)


def as_drawn(party: Party, file: object) -> Party:
    """Return the party with what this draw's file remembers for it, so that a reprint has the same wishes.

    If the file can't be read, or has other people, return the party as it is: `check_draw` reports those faults.
    """
    if not party.left_to_draw:
        return party
    try:
        stored = read_draw_file(file)
    except BadValue:
        return party
    same = SamePeople(stored.pairs.names, [player.name for player in party.named_players])
    if same.left or same.joined:
        return party
    return with_remembered(party, renumbered(stored.remembered, same.new_index))


def is_remembered(party: Party, stored: StoredDraw) -> bool:
    """Return True if a draw of this party's people remembers the households, rules and wishes that it has now."""
    same = SamePeople(stored.pairs.names, [player.name for player in party.named_players])
    return renumbered(stored.remembered, same.new_index) == to_remember(party)

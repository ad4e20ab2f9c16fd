"""Finds the players whom the settings `never`, `must` and `wishes` name."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any

from printkit.game.pairing import Pair, Pairing
from printkit.inputs.name_finder import NameFinder
from printkit.inputs.players.entries import pairs_text, split_pairs, split_wish, wish_text
from printkit.inputs.players.households import MOST_ERRORS, Guest
from printkit.party.people import People
from printkit.party.player import LONGEST_WISHES
from printkit.problems import Change, Report


class NamedRules:
    """Reads the three settings for one party, and reports what is wrong with them."""

    def __init__(self, values: Mapping[str, Any], people: People, guests: Sequence[Guest], report: Report) -> None:
        """`values` are the parsed settings, and `guests` are all who were listed or typed, whether they play or not."""
        self._values, self._people, self._report = values, people, report
        self._players = NameFinder(["" if player.is_plus_one else player.name for player in people.named])
        self._absent = NameFinder([guest.written.name for guest in guests if not guest.plays])
        # Every fix goes through all the entries again, and splitting one is slow.
        self._split_pairs = cache(partial(split_pairs, names=self._players))
        self._most_findings = len(report.findings) + MOST_ERRORS

    def people_with_wishes(self) -> People:
        """Return the people with their wishes. Several entries for one person are joined."""
        wishes: dict[int, list[str]] = {}
        for position, entry in enumerate(self._values["wishes"]):
            name, wish = split_wish(entry, self._players)
            if entry and (person := self._find("wishes", position, name)) is not None:
                wishes.setdefault(person, []).append(wish)
        named = list(self._people.named)
        for person, own_wishes in wishes.items():
            text = "; ".join(dict.fromkeys(filter(None, own_wishes)))
            if len(text) > LONGEST_WISHES:
                params = {"name": named[person].name, "length": len(text), "most": LONGEST_WISHES}
                self._report.error("bad-value", "wishes", "long-wishes", **params)
            else:
                named[person] = named[person]._replace(wishes=text)
        return self._people._replace(named=tuple(named))

    def pairing(self) -> Pairing:
        """Return the pairs in `never` and `must`. Any in `must` that can't be kept is reported, and left out."""
        never = frozenset(pair for _, pair in self._pairs_in("never"))
        recipient_of: dict[int, int] = {}
        giver_of: dict[int, int] = {}
        names = self._players.names
        for position, (giver, recipient) in self._pairs_in("must"):
            if giver == recipient:
                wording, other = "must-give-to-self", giver
            elif (giver, recipient) in never:
                wording, other = "must-and-never", giver
            elif recipient_of.get(giver, recipient) != recipient:
                wording, other = "must-give-twice", recipient_of[giver]
            elif giver_of.get(recipient, giver) != giver:
                wording, other = "must-receive-twice", giver_of[recipient]
            else:
                recipient_of[giver], giver_of[recipient] = recipient, giver
                continue
            if self._has_room_for_errors:
                fix = self._without_recipient("must", position, recipient)
                params = {"giver": names[giver], "recipient": names[recipient], "other": names[other]}
                self._report.error("no-draw", ("must", position), wording, fix, **params)
        return Pairing(never, frozenset(recipient_of.items()))

    @property
    def _has_room_for_errors(self) -> bool:
        """Whether to report another error. Each one searches every name, and its fix repeats every entry."""
        return len(self._report.findings) < self._most_findings

    def _pairs_in(self, setting: str) -> Iterator[tuple[int, Pair]]:
        """Yield each pair of players in `never` or `must`, with the position of its entry."""
        for position, entry in enumerate(self._values[setting]):
            if not entry:
                continue
            giver_name, recipient_names = self._split_pairs(entry)
            if not recipient_names and self._has_room_for_errors:
                self._report.error("bad-value", (setting, position), "not-an-entry", text=entry)
            giver, *recipients = (self._find(setting, position, name) for name in (giver_name, *recipient_names))
            if giver is not None:
                yield from ((position, (giver, recipient)) for recipient in recipients if recipient is not None)

    def _find(self, setting: str, position: int, name: str) -> int | None:
        """Return the index of the player with this name, or else report it and return None.

        A wish or a `never` may name a guest who isn't playing, as it then asks for nothing.
        """
        person = self._players.find(name)
        if person is not None or not self._has_room_for_errors:
            return person
        is_absent = self._absent.find(name) is not None
        if setting == "must" or not is_absent:
            guess = None if is_absent else self._players.nearest(name)
            replacements = [guess, ""] if guess else [""]
            fixes = [self._with_name_replaced(setting, name, new_name) for new_name in replacements]
            params = {"name": name, "guess": guess, "replacements": replacements}
            self._report.error("unknown-name", (setting, position), "not-in-draw", *fixes, **params)
        return None

    def _with_name_replaced(self, setting: str, old_name: str, new_name: str) -> Change:
        """Return the change that replaces a name throughout a setting, or removes it if `new_name` is empty."""
        entries = []
        for entry in self._values[setting]:
            if setting == "wishes":
                name, wish = split_wish(entry, self._players)
                entries.append(entry if name != old_name else new_name and wish_text(new_name, wish))
            else:
                entries.append(self._pairs_with_name_replaced(entry, old_name, new_name))
        return {setting: list(filter(None, entries)) or None}

    def _pairs_with_name_replaced(self, entry: str, old_name: str, new_name: str) -> str:
        """Return an entry of `never` or `must` with a name replaced or removed, or "" if that leaves it no pair."""
        giver, recipients = self._split_pairs(entry)
        if old_name not in (giver, *recipients):
            return entry
        giver, *recipients = (new_name if name == old_name else name for name in (giver, *recipients))
        return pairs_text(giver, filter(None, recipients)) if giver and any(recipients) else ""

    def _without_recipient(self, setting: str, position: int, recipient: int) -> Change:
        """Return the change that takes one recipient out of the entry at this position."""
        entries = list(self._values[setting])
        giver, names = self._split_pairs(entries[position])
        others = [name for name in names if self._players.find(name) != recipient]
        entries[position] = pairs_text(giver, others) if others else ""
        return {setting: list(filter(None, entries)) or None}

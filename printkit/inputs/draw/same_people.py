"""Works out which names in a stored draw are which people in the party as it is now."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from printkit.inputs.players.name_keys import loose_key
from printkit.party.model import MOST_PLAYERS
from printkit.problems import BadValue

LEAST_LIKENESS = 0.8  # How alike two spellings of one word must be, from 0 to 1.
MOST_SPELLINGS_COMPARED = 40_000
FEWEST_IN_COMMON = 2

Words = Sequence[str]

# The party's names are matched with each earlier draw's in turn, and this is the slow part.
_loose_key = lru_cache(maxsize=3 * MOST_PLAYERS)(loose_key)


class SamePeople:
    """Matches the `old` names of a draw with the `new` names of a party. Both are referred to by their indexes."""

    def __init__(self, old: Sequence[str], new: Sequence[str], renamed: Mapping[int, int | None] = {}) -> None:
        """Match the names that differ only in case, accents or punctuation.

        `renamed` has what the host said, which comes first: who an old name is now, or None for someone who has left.
        """
        self.old, self.new = old, new
        self.new_index = {before: now for before, now in renamed.items() if now is not None}
        self.guessed: dict[int, int] = {}  # The part of `new_index` that `guess_corrections` added.
        self.unclear: dict[int, list[int]] = {}  # The old names that could be guessed in several ways.
        self._known_to_have_left = {before for before, now in renamed.items() if now is None}
        self._match_by_key(str.casefold)
        self._match_by_key(_loose_key)

    @property
    def left(self) -> list[int]:
        """The old names that match nobody."""
        return [before for before in range(len(self.old)) if before not in self.new_index]

    @property
    def joined(self) -> list[int]:
        """The new names that match nobody."""
        matched = set(self.new_index.values())
        return [now for now in range(len(self.new)) if now not in matched]

    def pairs_now(self, recipients: Sequence[int], heirs: Mapping[int, int] = {}) -> set[tuple[int, int]]:
        """Return the draw's pairs whose people are both still here, or have `heirs`, with their new indexes."""
        now = {**heirs, **self.new_index}
        return {
            (now[giver], now[recipient])
            for giver, recipient in enumerate(recipients)
            if {giver, recipient} <= now.keys()
        }

    def check_same_group(self, is_update: bool) -> None:
        """Raise BadValue if so few of the names match that the draw must be another group's.

        Any two groups may share some first names, so most of the draw's people must remain. Just half will do
        unless they are outnumbered by newcomers. Those whom the host says have left aren't held against it.
        """
        common, missing = len(self.new_index) + len(self.unclear), self._undecided()
        is_outnumbered = len(missing) > common or len(missing) == common < len(self.joined)
        if common < FEWEST_IN_COMMON or is_outnumbered:
            names = [self.old[before] for before in self.left]
            raise BadValue("other-draw", code="other-draw", names=names, is_update=is_update)

    def guess_corrections(self) -> None:
        """Also match a name that has gained or lost words, and then one that is spelled a little differently."""
        self._match_alike(_has_extra_words, in_common=lambda words: words[0])
        if len(self.left) * len(self.joined) <= MOST_SPELLINGS_COMPARED:
            self._match_alike(_is_respelled, in_common=lambda words: tuple(word[0] for word in words))

    def heirs(self) -> dict[int, int]:
        """Map those who left to any newcomers at the same place in the list, who may be the same people."""
        newcomers_after = defaultdict[int | None, list[int]](list)
        joined, previous = set(self.joined), None
        for now in range(len(self.new)):
            if now in joined:
                newcomers_after[previous].append(now)
            else:
                previous = now
        heirs, previous = {}, None
        for before in range(len(self.old)):
            if before in self.new_index:
                previous = self.new_index[before]
            elif newcomers_after[previous]:
                heirs[before] = newcomers_after[previous].pop(0)
        return heirs

    def _undecided(self) -> list[int]:
        """Return the old names that might still match someone."""
        return [before for before in self.left if before not in self._known_to_have_left and before not in self.unclear]

    def _match_by_key(self, key_of: Callable[[str], str]) -> None:
        """Match the remaining names that have the same key, where no other remaining name has it."""
        by_key = defaultdict(list)
        for now in self.joined:
            by_key[key_of(self.new[now])].append(now)
        self.new_index |= _one_to_one({before: by_key[key_of(self.old[before])] for before in self._undecided()})

    def _match_alike(self, are_alike: Callable[[Words, Words], bool], in_common: Callable[[Words], object]) -> None:
        """Match the remaining names whose words `are_alike`, and note those for which that leaves a doubt.

        Only names with the same value of `in_common` are compared, which keeps two long lists quick.
        """
        groups = defaultdict(list)
        for now in self.joined:
            words = _words_of(self.new[now])
            groups[in_common(words)].append((now, words))
        candidates = {}
        for before in self._undecided():
            old_words = _words_of(self.old[before])
            candidates[before] = [now for now, words in groups[in_common(old_words)] if are_alike(old_words, words)]
        matches = _one_to_one(candidates)
        self.new_index |= matches
        self.guessed |= matches
        self.unclear |= {before: found for before, found in candidates.items() if found and before not in matches}


def _one_to_one(candidates: Mapping[int, Sequence[int]]) -> dict[int, int]:
    """Return the old names that have just one candidate, who is no other name's candidate, each with that one."""
    claims = Counter(now for found in candidates.values() for now in found)
    return {before: found[0] for before, found in candidates.items() if len(found) == 1 and claims[found[0]] == 1}


def _words_of(name: str) -> Words:
    """Return a name's words, without case, accents or punctuation. There is always at least one."""
    return _loose_key(name).split() or [name]


def _has_extra_words(first: Words, second: Words) -> bool:
    """Return True if one name is the other with more words at its end, as "Ana Ruiz" is for "Ana"."""
    return first[: len(second)] == second or second[: len(first)] == first


def _is_respelled(first: Words, second: Words) -> bool:
    """Return True if two names of as many words differ in just one, as if by a typing mistake: "Jon" for "John"."""
    differing = [(old, new) for old, new in zip(first, second, strict=True) if old != new]
    if len(differing) != 1:
        return False
    old, new = differing[0]
    if not (old + new).isalpha() or old[0] != new[0]:
        return False
    return sorted(old) == sorted(new) or SequenceMatcher(None, old, new).ratio() >= LEAST_LIKENESS

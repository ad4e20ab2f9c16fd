"""Words whom someone shares a household with, for the roster and the page."""

from collections.abc import Sequence
from typing import Protocol

from printkit.words.phrasebook import Phrasebook

MOST_NAMED = 3
LONGEST_LIST = 40  # characters


class Member(Protocol):
    @property
    def name(self) -> str: ...


def housemates(member: Member, household: Sequence[Member], book: Phrasebook) -> str:
    """Return a phrase such as "with Ben and Cho". Where that would be long, it names one and counts the rest."""
    others = [other.name for other in household[: MOST_NAMED + 1] if other is not member]
    is_short = len(household) - 1 <= MOST_NAMED and sum(map(len, others)) <= LONGEST_LIST
    if is_short or len(others) == 1:
        return book.say("roster.household", {"names": others})
    return book.say("roster.large-household", {"name": others[0], "count": len(household) - 2})

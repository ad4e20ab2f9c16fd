"""Says whom a guest shares a household with, for the roster and the page."""

from collections.abc import Sequence
from typing import Protocol

from printkit.words.phrasebook import Phrasebook

MOST_NAMED = 3
LONGEST_LIST_CHARACTERS = 40


class Member(Protocol):
    """Anyone in a household who has a name, such as a player or a row of the host's list."""

    @property
    def name(self) -> str:
        """The person's name, as it is shown."""


def housemates_text(member: Member, household: Sequence[Member], book: Phrasebook) -> str:
    """Return a phrase such as "with Ben and Cho" for the rest of the household, or "with Ben and 4 others" if long."""
    others = [other.name for other in household[: MOST_NAMED + 1] if other is not member]
    is_short = len(household) - 1 <= MOST_NAMED and sum(map(len, others)) <= LONGEST_LIST_CHARACTERS
    if is_short or len(others) == 1:
        return book.say("roster.household", {"names": others})
    return book.say("roster.large-household", {"name": others[0], "count": len(household) - 2})

"""What a guest list's other columns say about a guest."""

from typing import NamedTuple


class Details(NamedTuple):
    """A guest's wishes, and whether they join by video. The defaults mean that the list doesn't say."""

    wishes: str = ""
    is_remote: bool | None = None


NO_DETAILS = Details()

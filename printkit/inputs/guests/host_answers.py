"""What the host's `going` and `not_going` say that a list's words mean, and how words are compared."""

import re
import unicodedata
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

LONGEST_PHRASE = 200  # no more of a cell than this is searched for words


class Answer(StrEnum):
    YES = "yes"
    NO = "no"


class Taught(NamedTuple):
    """The host's `going` and `not_going`, by `taught_key`. They count for more than the words that we know."""

    going: frozenset[str] = frozenset()
    not_going: frozenset[str] = frozenset()

    def of(self, text: str) -> Answer | None:
        if not (self.going or self.not_going):
            return None
        for key in (taught_key(text), plain(text)):
            if key in self.not_going or key in self.going:
                return Answer.NO if key in self.not_going else Answer.YES
        return None


UNTAUGHT = Taught()


def taught_key(text: str) -> str:
    """It keeps a question mark, so that what the host says of "Yes?" is not said of every "Yes"."""
    return plain(text) + "?" * (text.endswith("?") and not plain(text).endswith("?"))


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Small letters and single spaces, with no accents or punctuation. Text that is all symbols stays."""
    if len(text) <= LONGEST_PHRASE and text.isascii() and text.replace(" ", "").isalnum():
        return " ".join(text.lower().split())
    letters = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", text[:LONGEST_PHRASE]))
    return " ".join(re.findall(r"[^\W_]+", letters.casefold())) or text.strip("\ufe0f 🏻🏼🏽🏾🏿")

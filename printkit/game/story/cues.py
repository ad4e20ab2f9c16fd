"""Finds a story's cues, which are its words for "left" and "right", and works out where they take the gifts."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple, Self

from printkit.languages import load_toml, split_tag


class Side(StrEnum):
    """The way that a cue sends the gifts."""

    LEFT = "left"
    RIGHT = "right"


class Span(NamedTuple):
    """A stretch of a story's text. It is one cue if it has a `side`, and otherwise has none in it."""

    text: str
    side: Side | None = None


Paragraph = tuple[Span, ...]


class CueCount(NamedTuple):
    """How many times a story sends the gifts each way."""

    lefts: int
    rights: int

    @classmethod
    def of(cls, paragraphs: Iterable[Paragraph]) -> Self:
        """Count the cues in these paragraphs."""
        sides = [span.side for paragraph in paragraphs for span in paragraph]
        return cls(sides.count(Side.LEFT), sides.count(Side.RIGHT))

    @property
    def total(self) -> int:
        """The number of cues."""
        return self.lefts + self.rights

    def with_rights(self, more: int) -> Self:
        """Return the count after so many more passes to the right."""
        return self._replace(rights=self.rights + more)

    def brings_gifts_home(self, players: int) -> bool:
        """Return True if, in a ring of this size, every gift ends with the player who brought it."""
        return (self.rights - self.lefts) % players == 0

    def extra_rights_for(self, circle_sizes: Sequence[int]) -> int:
        """Return how many passes to the right must be added so that gifts come home in no circle: 0, 2 or 1.

        One of them always does it. A party's circles have at most two sizes, and a ring of three or more brings gifts
        home after only one of any three totals in a row.
        """
        safe = (more for more in (0, 2, 1) if not any(map(self.with_rights(more).brings_gifts_home, circle_sizes)))
        return next(safe)


# Every story of ours has these in every language, so that a party can be forecast without loading its story.
OUR_CUES = CueCount(lefts=17, rights=24)


def cue_words(language: str, side: Side) -> list[str]:
    """Return each form of a language's word for one side, in lower case. The form that the rules name comes first."""
    return list(load_toml(split_tag(language)[0], "language")["cues"][side])


def find_cues(text: str, language: str) -> Paragraph:
    """Split a text into its cues and the stretches between them. A cue is a whole word, in any case.

    >>> [span.text for span in find_cues("Wright left, all RIGHT?", "en") if span.side]
    ['left', 'RIGHT']
    """
    spans, position = [], 0
    for cue in _cue_pattern(language).finditer(text):
        spans += [Span(text[position : cue.start()]), Span(cue[0], Side(str(cue.lastgroup)))]
        position = cue.end()
    return tuple(span for span in (*spans, Span(text[position:])) if span.text)


def words_like_cues(text: str, language: str) -> list[str]:
    """Return each word of a text that isn't a cue but could be heard as one, once and as it is first written.

    >>> words_like_cues("Mr Wright left, and WRIGHT was right.", "en")
    ['Wright']
    """
    alike = load_toml(split_tag(language)[0], "language")["cues"]["alike"]
    first_spellings: dict[str, str] = {}
    for word in re.findall(r"[^\W_]+", text):
        if word.lower() in alike:
            first_spellings.setdefault(word.lower(), word)
    return list(first_spellings.values())


@cache
def _cue_pattern(language: str) -> re.Pattern[str]:
    """Return the pattern of a language's cues, with a group named after each side."""
    groups = (f"(?P<{side}>{'|'.join(map(re.escape, cue_words(language, side)))})" for side in Side)
    # Unlike \b, this lets an underscore stand beside a cue, as it does in "_left_".
    return re.compile(rf"(?<![^\W_])(?:{'|'.join(groups)})(?![^\W_])", re.IGNORECASE)

"""Turns a story's text, ours or the host's, into a title and paragraphs whose cues have been found."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from printkit.game.story.cues import CueCount, Paragraph, find_cues

LONGEST_TITLE = 80
NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"
ENDS_OF_SENTENCES = (".", ",", ";", ":", "…", '"', "”", "“", "»")
# A line is full if the next word would have taken it past this share of the longest line.
FULL_LINE_SHARE = 0.85
# A text was wrapped by an editor if at least this share of its line breaks follow a full line in mid-sentence.
WRAPPED_SHARE = 1 / 3


class Script(NamedTuple):
    """A story as it is read aloud. A line break in a paragraph is one that its author meant, as in a verse."""

    title: str  # This is empty if the story has none. It never has a cue.
    paragraphs: tuple[Paragraph, ...]

    @property
    def cues(self) -> CueCount:
        """The number of cues to each side."""
        return CueCount.of(self.paragraphs)

    @property
    def word_count(self) -> int:
        """The number of words to read."""
        return sum(len("".join(span.text for span in paragraph).split()) for paragraph in self.paragraphs)


@lru_cache(maxsize=8)  # The checks, the forecast and each circle's sheets all ask for the same story.
def parse_script(text: str, language: str) -> Script:
    """Return the script of a text as a host saved it, which may start with a title and may have hard-wrapped lines."""
    text = _with_usual_spaces(text)
    first_line, _, rest = text.partition("\n")
    if not rest or not _is_title(first_line, rest):
        return Script("", parse_paragraphs(text, language))
    title, paragraphs = re.sub(r"^#+ ", "", first_line), parse_paragraphs(rest, language)
    spans = find_cues(title, language)
    # The room hears the title too, so one with a cue opens the story, where the cue is marked and counted.
    return Script("", (spans, *paragraphs)) if CueCount.of([spans]).total else Script(title, paragraphs)


def parse_paragraphs(text: str, language: str) -> tuple[Paragraph, ...]:
    """Split a text at its empty lines or, if it has none, at its line breaks, and find each paragraph's cues."""
    unwrapped = _unwrap(text.strip().split("\n"))
    paragraphs = unwrapped.split("\n\n" if "\n\n" in unwrapped else "\n")
    return tuple(find_cues(paragraph, language) for paragraph in paragraphs if paragraph)


def _with_usual_spaces(text: str) -> str:
    """Return the text with a no-break space just where a space holds punctuation to its word, as it does in French.

    Text that is copied from a web page may have no-break spaces throughout, which would leave lines nowhere to end.
    """
    return re.sub(r"(?<=«) | (?=[:;?!»])", NO_BREAK_SPACE, text.replace(NO_BREAK_SPACE, " "))


def _is_title(line: str, rest: str) -> bool:
    """Return True if a text's first line is short, isn't a sentence, and stands apart from the `rest`."""
    if len(line) > LONGEST_TITLE or line.endswith(ENDS_OF_SENTENCES):
        return False
    next_line = rest.partition("\n")[0]
    is_much_shorter = 1.5 * len(line) < len(next_line) and not line.endswith(("!", "?"))
    return not next_line or line.startswith("#") or (is_much_shorter and not next_line[0].islower())


def _unwrap(lines: Sequence[str]) -> str:
    """Join the lines into one text, with a space in place of each break that an editor made because a line was full."""
    full_length = FULL_LINE_SHARE * max(map(len, lines))

    def is_full(line: str, following: str) -> bool:
        """Return True if the first word of the `following` line had no room on this one."""
        return bool(line and following) and len(line) + 1 + len(following.partition(" ")[0]) > full_length

    breaks = [(line, following) for line, following in pairwise(lines) if line and following]
    mid_sentence = sum(is_full(line, following) and following[0].islower() for line, following in breaks)
    is_wrapped = mid_sentence >= WRAPPED_SHARE * len(breaks)
    ends = (" " if is_wrapped and is_full(line, following) else "\n" for line, following in pairwise(lines))
    return "".join(line + end for line, end in zip(lines, (*ends, ""), strict=True))

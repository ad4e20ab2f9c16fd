"""Finds how the host's own story ends, so that a pass of ours comes before its ending, and it ends only once."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.game.story.cues import CueCount, Paragraph, find_cues
from printkit.languages import load_toml

# An ending may be followed by good wishes and a name, so it is looked for in this many of the last sentences.
LAST_SENTENCES = 5
# A sentence ends at a line break, or at a stop that isn't that of "Mr." or the like, after any closing quotes.
SENTENCE_END = re.compile(r"""[.!?…](?<!\b[A-Z][a-z]\.)(?<!Mrs\.|Sra\.)["'”’“»)\u00a0]* (?![a-z])|\n""")


class Ending(NamedTuple):
    """A story in two parts, between which it is safe to add a pass, and what its last sentences say."""

    before: tuple[Paragraph, ...]
    after: tuple[Paragraph, ...]
    says_the_end: bool
    says_to_unwrap: bool


class _Sentence(NamedTuple):
    """A sentence, with the index of its paragraph and where it starts in that."""

    paragraph: int
    start: int
    text: str


def find_ending(paragraphs: Sequence[Paragraph], language: str) -> Ending:
    """Split a story before its "The end" or its call to unwrap, and no later than the paragraph with its last cue.

    The second limit keeps an added pass ahead of an ending in words that we don't know.
    """
    texts = ["".join(span.text for span in paragraph) for paragraph in paragraphs]
    last = [sentence for index, text in enumerate(texts) for sentence in _sentences(index, text)][-LAST_SENTENCES:]
    phrases = load_toml(language, "language")["cues"]
    the_end = re.compile(rf"\W*(?:{_any_of(phrases['the_end'])})\s*(?:[^\w\s]|$)", re.IGNORECASE)
    unwrap = re.compile(rf"\b(?:{_any_of(phrases['unwrap'])})\b", re.IGNORECASE)

    last_with_cue = max(index for index, paragraph in enumerate(paragraphs) if CueCount.of([paragraph]).total)
    closing = [sentence for sentence in last if the_end.match(sentence.text) or unwrap.search(sentence.text)]
    index, start = min([(last_with_cue, len(texts[last_with_cue])), *(sentence[:2] for sentence in closing)])
    before, after = (find_cues(text.strip(), language) for text in (texts[index][:start], texts[index][start:]))

    # Words that are followed by another pass don't end the game.
    with_cues = [
        number for number, sentence in enumerate(last) if CueCount.of([find_cues(sentence.text, language)]).total
    ]
    final = last[max(with_cues, default=0) :]
    return Ending(
        before=tuple(filter(None, (*paragraphs[:index], before))),
        after=tuple(filter(None, (after, *paragraphs[index + 1 :]))),
        says_the_end=any(the_end.match(sentence.text) for sentence in closing),
        says_to_unwrap=any(unwrap.search(sentence.text) for sentence in final),
    )


def _sentences(paragraph: int, text: str) -> list[_Sentence]:
    """Split the text of the paragraph with this index into its sentences."""
    starts = [0, *(end.end() for end in SENTENCE_END.finditer(text))]
    return [
        _Sentence(paragraph, start, text[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=True)
    ]


def _any_of(phrases: Sequence[str]) -> str:
    """Return a pattern for any of these phrases, with any spaces or punctuation between its words."""
    return "|".join(r"\W+".join(map(re.escape, phrase.split())) for phrase in phrases)

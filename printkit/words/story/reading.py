"""Gathers what the host reads aloud: one of our stories with its cast filled in, or their own."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.game.story.cues import CueCount, Paragraph, find_cues
from printkit.game.story.rules import FAMILY, Story
from printkit.game.story.script import parse_paragraphs, parse_script
from printkit.languages import load_toml, load_writing, split_tag, writing_language
from printkit.words.story.ending import find_ending

PART = re.compile(r"\{(\d)\}")  # In our stories, "{1}" stands for the first name of the cast.


class Reading(NamedTuple):
    """A story as one party hears it. Its `end` is empty if the host wrote their own."""

    title: str
    paragraphs: tuple[Paragraph, ...]  # These include any last line that keeps the gifts from coming home.
    end: str
    language: str
    has_extra_line: bool


def our_reading(story: Story, language: str, cast: Sequence[str], circle_sizes: Sequence[int]) -> Reading:
    """Return one of our stories. The `cast` takes its first parts, and names of our own take the rest."""
    written = load_writing(language, FAMILY.name, story)
    language = writing_language(language, FAMILY.name, story)
    paragraphs = parse_paragraphs(written["text"], language)
    has_extra_line = bool(CueCount.of(paragraphs).extra_rights_for(circle_sizes))
    if has_extra_line:
        paragraphs += (find_cues(written["extra"], language),)
    # Our name for a part gives way if a guest has it, so that no two parts have one name.
    spare_names = (name for name in written.get("cast", ()) if name.casefold() not in map(str.casefold, cast))
    names = [*cast, *spare_names]
    # The names go in after the cues are found, so that a guest called Links doesn't become one.
    with_names = tuple(_with_names(paragraph, names) for paragraph in paragraphs)
    return Reading(written["title"], with_names, written["end"], language, has_extra_line)


def own_reading(text: str, language: str, circle_sizes: Sequence[int], say: Callable[[str], str]) -> Reading:
    """Return the host's own story, with a last pass of ours if it would bring the gifts home in any circle.

    `say` words whatever the host left out: the title, "The end", or the call to unwrap.
    """
    script = parse_script(text, language)
    language, paragraphs = split_tag(language)[0], script.paragraphs
    ending = find_ending(paragraphs, language)
    if rights := script.cues.extra_rights_for(circle_sizes):
        line = load_toml(language, "language")["cues"]["pass_once" if rights == 1 else "pass_twice"]
        paragraphs = (*ending.before, find_cues(line, language), *ending.after)
    end = "" if ending.says_to_unwrap else say("story/story.unwrap" if ending.says_the_end else "story/story.end")
    return Reading(script.title or say("story/story.title"), paragraphs, end, language, bool(rights))


def _with_names(paragraph: Paragraph, names: Sequence[str]) -> Paragraph:
    """Return the paragraph with a name in place of each part's number."""
    return tuple(span._replace(text=PART.sub(lambda part: names[int(part[1]) - 1], span.text)) for span in paragraph)

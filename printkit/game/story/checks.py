"""The checks of the host's own story, and of the guests who have parts in one of ours."""

from collections.abc import Sequence

from printkit.game.host_writing import HostWriting
from printkit.game.setup import Setup
from printkit.game.story.cues import CueCount, Side, cue_words, find_cues, words_like_cues
from printkit.game.story.rules import STORIES_WITH_PARTS, Rules
from printkit.game.story.script import parse_script
from printkit.problems import Report


def check_own_story(setup: Setup[Rules], writing: HostWriting, circle_sizes: Sequence[int], report: Report) -> None:
    """Report a story with no cue, an added last line, words that sound like cues, and settings that it makes idle."""
    without_story = {"own_story": None}
    cues = parse_script(writing.story, writing.language).cues
    if not cues.total:
        left, right = (cue_words(writing.language, side)[0] for side in Side)
        report.error("bad-value", "own_story", "story-without-cues", left=left, right=right)
    elif cues.extra_rights_for(circle_sizes):
        players = next(filter(cues.brings_gifts_home, circle_sizes))
        report.advise("story-lengthened", "own_story", "story-lengthened", players=players)
    if alike := words_like_cues(writing.story, writing.language):
        report.advise("like-a-cue", "own_story", "words-like-cues", words=alike)
    if setup.rules.story is not setup.preset_rules.story:
        fix = setup.change_to(setup.without_rule("story"))
        report.warn("no-effect", ("rules", "story"), "two-stories", fix, without_story)
    if writing.cast:
        report.warn("no-effect", "cast", "cast-in-own-story", {"cast": None})


def check_cast(setup: Setup[Rules], writing: HostWriting, report: Report) -> None:
    """Report a cast for a story that has no parts, and any name that the room would take for a cue."""
    if setup.rules.story not in STORIES_WITH_PARTS:
        with_parts = (setup.change_to(setup.with_rules({"story": story})) for story in STORIES_WITH_PARTS)
        report.warn("no-effect", "cast", "story-without-parts", *with_parts, {"cast": None})
        return
    for name in writing.cast:
        if CueCount.of([find_cues(name, writing.language)]).total or words_like_cues(name, writing.language):
            report.advise("like-a-cue", "cast", "name-like-a-cue", name=name)

"""The story, with its cues marked, and the facts that the templates in templates/en/story/ use."""

import re
from enum import StrEnum

from printkit.game.story.plan import StoryPlan
from printkit.game.story.rules import Rules
from printkit.party.circles import Circle
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.words.facts import has
from printkit.words.game_words import GameWords, Phase
from printkit.words.party_words import PartyWords


class Cue(StrEnum):
    """What stands for each in a paragraph. No user's text is in the story, so nothing else can be taken for one."""

    LEFT = "\N{LEFTWARDS ARROW}"
    RIGHT = "\N{RIGHTWARDS ARROW}"


class StoryPartyWords(PartyWords):
    def __init__(self, party: Party, rules: Rules) -> None:
        super().__init__(party, rules)
        self.is_elephants = True


class StoryWords(GameWords):
    def __init__(self, plan: Plan, game: StoryPlan, circle: Circle | None = None) -> None:
        super().__init__(plan, circle)
        self.game, self.is_elephants = game, True
        self.facts |= has(extra_line=game.forecast.has_extra_line)
        self.values |= {"left": Cue.LEFT, "right": Cue.RIGHT}

    def story(self) -> list[str]:
        """Its paragraphs, with a `Cue` in the place of each."""
        extra = [self.say("story/story.extra")] if self.game.forecast.has_extra_line else []
        return [*self.sentences("story/story.paragraphs"), *extra]

    def word_for(self, cue: Cue) -> str:
        return self.say(f"story/story.cue.{cue.name.lower()}").upper()

    def after_the_rules(self) -> list[str]:
        spelled = {Cue.LEFT: Cue.LEFT + self.word_for(Cue.LEFT), Cue.RIGHT: self.word_for(Cue.RIGHT) + Cue.RIGHT}
        story = (re.sub(f"[{''.join(Cue)}]", lambda cue: spelled[Cue(cue[0])], each) for each in self.story())
        return [self.say("story/story.title"), *story, self.say("story/story.end")]

    def phases(self) -> list[Phase]:
        start, story = self.game.forecast.start_minutes, self.game.forecast.story_minutes
        unwrap = self.phase("unwrap", self.game.forecast.unwrap_minutes, start + story)
        return [self.phase("start", start, 0), self.phase("story", story, start), unwrap]

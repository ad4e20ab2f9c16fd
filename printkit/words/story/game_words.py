"""The story, with its cues marked, and the facts that the templates in templates/en/story/ use."""

from enum import StrEnum

from printkit.game.story.plan import StoryPlan
from printkit.game.story.rules import Rules
from printkit.party.circles import Circle
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.words.facts import presence_facts
from printkit.words.game_words import GameWords, Phase
from printkit.words.party_words import PartyWords


class Cue(StrEnum):
    """The arrow that marks a "left" or a "right" in a paragraph. The story has no user's text that could hold one."""

    LEFT = "\N{LEFTWARDS ARROW}"
    RIGHT = "\N{RIGHTWARDS ARROW}"


class StoryPartyWords(PartyWords):
    """Words the invitation to a story game that has no head count yet."""

    def __init__(self, party: Party, rules: Rules) -> None:
        """Work out the party's facts and values. The story is about an elephant, so the kit always shows one."""
        super().__init__(party, rules)
        self.is_elephants = True


class StoryWords(GameWords):
    """Words a planned story game."""

    def __init__(self, plan: Plan, game: StoryPlan, circle: Circle | None = None) -> None:
        """Work out the facts and values for one circle, or for the whole party if `circle` is None."""
        super().__init__(plan, circle)
        self.game, self.is_elephants = game, True
        self.facts |= presence_facts(extra_line=game.forecast.has_extra_line)
        self.values |= {"left": Cue.LEFT, "right": Cue.RIGHT}

    def story(self) -> list[str]:
        """Return the story's paragraphs, with a `Cue` in place of each "left" and "right"."""
        extra = [self.say("story/story.extra")] if self.game.forecast.has_extra_line else []
        return [*self.sentences("story/story.paragraphs"), *extra]

    def word_for(self, cue: Cue) -> str:
        """Return the word for a cue in the party's language, in capitals, such as "LEFT"."""
        return self.say(f"story/story.cue.{cue.name.lower()}").upper()

    def after_the_rules(self) -> list[str]:
        """Return the story as plain paragraphs, with its title and last line. Each cue is a word and an arrow."""
        left, right = Cue.LEFT + self.word_for(Cue.LEFT), self.word_for(Cue.RIGHT) + Cue.RIGHT
        story = (paragraph.replace(Cue.LEFT, left).replace(Cue.RIGHT, right) for paragraph in self.story())
        return [self.say("story/story.title"), *story, self.say("story/story.end")]

    def phases(self) -> list[Phase]:
        """Return the timing card's phases in order: reading the rules, the story, and unwrapping."""
        start, story = self.game.forecast.start_minutes, self.game.forecast.story_minutes
        unwrap = self.phase("unwrap", self.game.forecast.unwrap_minutes, start + story)
        return [self.phase("start", start, 0), self.phase("story", story, start), unwrap]

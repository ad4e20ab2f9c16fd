"""The story as plain text, and the facts that the templates in templates/en/story/ use."""

from functools import cached_property

from printkit.game.story.cues import OUR_CUES, CueCount, Paragraph, Side, cue_words
from printkit.game.story.plan import StoryPlan
from printkit.game.story.rules import Rules, Story
from printkit.languages import split_tag
from printkit.party.circles import Circle
from printkit.party.model import FEWEST_PLAYERS, Party
from printkit.party.plan import Plan
from printkit.words.facts import presence_facts
from printkit.words.game_words import GameWords, Phase
from printkit.words.party_words import PartyWords
from printkit.words.story.reading import Reading, our_reading, own_reading

CUE_AS_TEXT = {Side.LEFT: "\N{LEFTWARDS ARROW}{}", Side.RIGHT: "{}\N{RIGHTWARDS ARROW}"}


class StoryPartyWords(PartyWords):
    """Words the invitation to a story game that has no head count yet."""

    def __init__(self, party: Party, rules: Rules) -> None:
        """Work out the party's facts and values. A story about an elephant always gets the picture of one."""
        super().__init__(party, rules)
        self.is_elephants |= _is_about_the_elephant(party, rules)


class StoryWords(GameWords):
    """Words a planned story game."""

    def __init__(self, plan: Plan, game: StoryPlan, circle: Circle | None = None) -> None:
        """Work out the facts and values for one circle, or for the whole party if `circle` is None."""
        super().__init__(plan, circle)
        self.game, party, writing = game, plan.party, plan.party.writing
        self.is_elephants |= _is_about_the_elephant(party, game.rules)
        # The host's story isn't translated, so the rules in a second language go without it.
        self.has_story = not writing.story or split_tag(writing.language)[0] == split_tag(party.language)[0]
        # Our stories aren't loaded until they are printed, since the page has to fetch them.
        own = self.reading if writing.story else None
        other_forms = _other_forms_of_cues(own) if own else []
        unlucky_sizes = _unlucky_sizes(own, (circle or plan.circles[0]).players) if own else []
        self.facts |= presence_facts(
            own_story=own,
            foreign_story=not self.has_story,
            extra_line=own.has_extra_line if own else OUR_CUES.extra_rights_for(party.circle_sizes),
            other_forms=other_forms,
            unlucky_sizes=unlucky_sizes,
        )
        self.values |= {"other_forms": other_forms, "unlucky_sizes": unlucky_sizes}
        self.values |= {side: cue_words(writing.language, side)[0] for side in Side}

    @cached_property
    def reading(self) -> Reading:
        """The story that the host reads aloud."""
        party, writing = self.party, self.party.writing
        if not writing.story:
            return our_reading(self.game.rules.story, party.language, writing.cast, party.circle_sizes)
        return own_reading(writing.story, writing.language, party.circle_sizes, self.say)

    def after_the_rules(self) -> list[str]:
        """Return the story as plain paragraphs, with its title and last line. Each cue is a word and an arrow."""
        if not self.has_story:
            return []
        return list(filter(None, [self.reading.title, *map(_as_text, self.reading.paragraphs), self.reading.end]))

    def phases(self) -> list[Phase]:
        """Return the timing card's phases in order: reading the rules, the story, and unwrapping."""
        forecast = self.game.forecast
        return self.phases_in_turn(
            {"start": forecast.start_minutes, "story": forecast.story_minutes, "unwrap": forecast.unwrap_minutes}
        )


def _is_about_the_elephant(party: Party, rules: Rules) -> bool:
    """Return True if the story that will be read is the elephant's."""
    return rules.story is Story.ELEPHANT and not party.writing.story


def _other_forms_of_cues(reading: Reading) -> list[str]:
    """Return the forms of its cues that a story has besides the two that the rules name, such as "linken"."""
    used = {span.text.lower() for paragraph in reading.paragraphs for span in paragraph if span.side}
    return [form for side in Side for form in cue_words(reading.language, side)[1:] if form in used]


def _unlucky_sizes(reading: Reading, players: int) -> list[int]:
    """Return the sizes of ring in which the gifts would come home, from half of the expected `players` to double."""
    sizes = range(max(FEWEST_PLAYERS, players // 2), 2 * players + 1)
    return list(filter(CueCount.of(reading.paragraphs).brings_gifts_home, sizes))


def _as_text(paragraph: Paragraph) -> str:
    """Return a paragraph as plain text, with each cue in capitals and an arrow on its side."""
    return "".join(CUE_AS_TEXT[side].format(text.upper()) if side else text for text, side in paragraph)

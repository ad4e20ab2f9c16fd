"""The facts and values that the templates in templates/en/dice/ need, beyond those of any game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from printkit.game.dice.plan import DicePlan
from printkit.game.dice.rules import FACES, UNWRAPPING, Action, ChartRow, Deal, Rules, Throw, Until, Unwrap
from printkit.party.circles import Circle
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.words.facts import presence_facts
from printkit.words.game_words import GameWords, Phase
from printkit.words.party_words import PartyWords

CLOSING_MARKS = (".", "!", "?", "…", "。", "！", "？")
CLOSING_QUOTES = "\"'”’“»)\u00a0 "


class DicePartyWords(PartyWords):
    """Words the invitation to a dice game that has no head count yet."""

    def __init__(self, party: Party, rules: Rules) -> None:
        """Work out the party's facts and values, and add those of its dice rules."""
        super().__init__(party, rules)
        self.facts |= _rule_facts(rules)


class DiceWords(GameWords):
    """Words a planned dice game."""

    def __init__(self, plan: Plan, game: DicePlan, circle: Circle | None = None) -> None:
        """Work out the facts and values for one circle, or for the whole party if `circle` is None."""
        super().__init__(plan, circle)
        self.game, rules = game, game.rules
        sizes = [circle.players] if circle else plan.party.circle_sizes
        cups = {(rules.cups_in_deal(players), rules.cups_in_play(players)) for players in sizes}
        deal_cups, self.play_cups = max(cups)
        earliest, latest = (seconds // rules.alarm_unit for seconds in rules.alarm_range)
        self.facts |= _rule_facts(rules) | presence_facts(
            deal_cups=deal_cups > 1,
            play_cups=self.play_cups > 1,
            several_cups=max(deal_cups, self.play_cups) > 1,
            cups_differ=len(cups) > 1,
        )
        self.values |= {
            "deal_cups": deal_cups,
            "play_cups": self.play_cups,
            "dice_count": max(deal_cups, self.play_cups) * rules.dice_in_a_cup,
            "earliest": earliest,
            "latest": latest,
            "half_seconds": rules.alarm * 30,
            "half_minutes": f"{rules.alarm // 2}½" if rules.alarm % 2 else str(rules.alarm // 2),
            "middle_lap": ceil(rules.laps / 2),
        }
        # The party's copy of the rules has the dares as they can be printed.
        self.chart_rows = replace(rules, **plan.party.setup.own_texts).chart_rows()
        self.values["chart"] = "".join(f"\n{row}" for row in chart_sentences(self, rules, self.chart_rows))

    def chart_label(self, row: ChartRow) -> str:
        """Return the few large words for a row of the chart. A row with just a dare gets a word that announces it."""
        return self.say(f"dice/chart.actions.{row.effect}")

    def dare_label(self, row: ChartRow) -> str:
        """Return the word that sets a row's dare apart from its action, or "" unless it has both."""
        return self.say("dice/chart.dare") if row.dare and row.action is not Action.NOTHING else ""

    def phases(self) -> list[Phase]:
        """Return the timing card's phases in order: reading the rules, the deal, and then play and unwrapping."""
        rules, forecast = self.game.rules, self.game.forecast
        last_two = [("play", forecast.play_minutes), ("unwrap", forecast.unwrap_minutes)]
        unwraps_first = rules.unwrap is Unwrap.FIRST
        lengths = {"start": forecast.start_minutes, "deal": forecast.deal_minutes}
        lengths.update(reversed(last_two) if unwraps_first else last_two)
        phases = dict(zip(lengths, self.phases_in_turn(lengths), strict=True))
        start, deal, play, unwrap = (phases[name] for name in ("start", "deal", "play", "unwrap"))
        if rules.deal is Deal.OWN:
            deal = deal._replace(length=self.say("dice/timing.phases.no-deal"), start="")
        if rules.until is Until.ALARM:
            play = play._replace(length=self.clause("dice/rules.facts.alarm").body)
        if rules.until is Until.ALL_OPEN:
            unwrap = unwrap._replace(length=self.say("dice/timing.phases.in-play"), start="")
        if rules.unwrap is Unwrap.HALFWAY:
            unwrap = unwrap._replace(start=self.say("dice/timing.phases.halfway"))
        return [start, deal, unwrap, play] if unwraps_first else [start, deal, play, unwrap]


def chart_sentences(words: PartyWords, rules: Rules, rows: Sequence[ChartRow]) -> Iterator[str]:
    """Yield the chart as sentences: for each row, the faces that have it, what to do, and any dare."""
    for row in rows:
        if row.is_idle:
            continue
        sentences = [words.say(f"dice/rules.faces.{'all' if row.faces == FACES else 'some'}", faces=row.faces)]
        if row.action is not Action.NOTHING:
            sentences.append(words.say(f"dice/rules.actions.{row.action}"))
        if row.dare:
            has_stop = row.dare.rstrip(CLOSING_QUOTES).endswith(CLOSING_MARKS)
            dare = row.dare if has_stop else f"{row.dare}."
            sentences.append(words.say("dice/rules.dare", dare=dare, action=row.action is not Action.NOTHING))
        yield " ".join(sentences)
    if rows[-1].is_idle or rules.throw is Throw.DOUBLES:
        yield words.say("dice/rules.faces.rest")


def _rule_facts(rules: Rules) -> dict[str, bool]:
    """Return the facts that follow from the dice rules alone, whatever the head count."""
    return presence_facts(
        any_face_deals=rules.deal_on == FACES,
        uneven=rules.may_be_uneven,
        one_each=rules.gifts_each == 1 and not rules.may_be_uneven,
        may_end_with_none=rules.may_be_uneven and not rules.even_out,
        may_fail=rules.may_be_uneven or rules.face_rules_with(UNWRAPPING),
        dares=any(rules.dares),
        steal_face=Action.STEAL in rules.chart,
        unwrap_face=rules.face_rules_with(UNWRAPPING),
        own_unwrap_face=Action.UNWRAP in rules.chart,
        in_seconds=rules.alarm_unit == 1,
        odd_laps=rules.laps % 2,
    )

import re
from dataclasses import asdict, replace
from functools import cache

import pytest
from helpers import EVERY_PIECE, GAMES, cases, kit, pages, some_values, text, valid_rules
from hypothesis import given, settings

import printkit
from printkit.game.rules import RULE_KEYS, RULES, Ending, Order
from printkit.game.variants import PRESETS, VARIANTS
from printkit.words.example import worked_chain
from printkit.words.game_words import GameWords
from printkit.words.phrasebook import look_up
from printkit.words.script import invitation_text, spoken_rules

PRESENT_AND_ABSENT = {
    "classic": (["Number 1 opens first", "Three steals and it’s frozen", "fourth to hold it"], ["coin", "Circle"]),
    "strict": (["flip a coin", "A coin to flip", "No teaming up", "twice in a round"], ["Number 1", "swap"]),
    "yankee-swap": (["Yankee Swap", "keep or swap", "Add a mark"], ["rozen", "steal-back", "lephant"]),
    "two-steal-freeze": (["Two steals and it’s frozen", "third to hold it"], ["third thief"]),
    "one-steal-each": (["One steal each", "STEALS MADE", "and the roster"], ["TIMES ROBBED"]),
    "dice-steal": (["You need a 5 or 6", "One die", "rolls a 6"], ["coin"]),
    "two-gifts": (["go round twice", "24 wrapped gifts", "Bring two gifts", "swap one gift"], ["Bring one"]),
    "blind-finish": (["last three gifts stay wrapped", "Taking from the pile ends"], ["Opening a gift ends"]),
    "two-circles": (["the circles trade", "Slips B1 to B6", "Gift B6"], ["Gift 1"]),
    "regift": (["Nothing was bought", "Don’t buy anything"], ["Spend"]),
    "themed": (["The theme is mugs."], ["Nothing was bought"]),
    "coin-flip": (["flip a coin", "The first player gets the final swap"], ["Number 1"]),
    "once-per-round": (["No gift is stolen twice in a round"], ["can’t take back a gift you lost"]),
    "no-final-swap": (["An empty pile ends the game"], ["swap"]),
    "fair-play": (["No teaming up", "trade as you like"], ["coin"]),
}


@cache
def a_plan():
    return printkit.plan(players=12)


def spoken(plan):
    return " ".join(f"{clause.lead} {clause.body}" for clause in spoken_rules(GameWords(plan)))


@pytest.mark.parametrize("game", GAMES)
def test_each_game_prints_its_own_sentences(game):
    printed = text(kit(GAMES[game], only=EVERY_PIECE))
    present, absent = PRESENT_AND_ABSENT[game]
    assert [words for words in present if words not in printed] == []
    assert [words for words in absent if words in printed] == []


def test_the_classic_game_has_eight_rules_and_two_are_said_twice():
    rules = spoken_rules(GameWords(a_plan()))
    assert [rule.twice for rule in rules] == [False] * 4 + [True] * 2 + [False] * 2
    assert "Frozen gifts are out of reach. Nobody moves after that." in rules[-1].body


@pytest.mark.parametrize("case", cases("house-rules.json")["cases"], ids=lambda case: case["source"])
def test_published_house_rules_print_on_one_page(case):
    plan = printkit.plan(players=12, rules=case["rules"])
    (sheet,) = pages(printkit.render(plan, only="rules"))
    assert all(clause.body in sheet for clause in spoken_rules(GameWords(plan)))


@settings(max_examples=300)
@given(valid_rules)
def test_no_sentence_speaks_of_another_game(rules):
    circle = replace(a_plan().circles[0], gifts=12 * rules.gifts_each)
    voice = GameWords(replace(a_plan(), rules=rules, circles=(circle,)), circle)
    clauses = [*spoken_rules(voice), *voice.clauses("guide.rulings"), voice.clause("timing.late")]
    clauses += worked_chain(voice, circle)
    words = " ".join([*(f"{each.lead} {each.body}" for each in clauses), *voice.sentences("guide.checklist")])

    def mentions(pattern):
        return bool(re.search(pattern, words, re.IGNORECASE))

    assert mentions("froz|freez") == bool(rules.freeze)
    assert mentions("number 1") == (rules.order is Order.NUMBERS)
    assert mentions("coin") == (rules.order is Order.COIN_FLIP)
    assert mentions(r"\bdie\b|roll") == (rules.dice is not None and len(rules.dice) < 6)
    assert mentions("final swap") == (rules.ending is not Ending.NONE)
    assert mentions("steal-back") == (rules.has_chains and rules.freeze != 1)
    assert mentions("roster") == rules.limits_players
    assert mentions("claim") == bool(rules.blind_last)
    assert mentions("open(?! them all together)") == (rules.blind_last != "all")
    assert not (rules.opens_then_swaps and mentions(r"(and|then|out,) you open|only open|just opens"))


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("key", RULE_KEYS)
def test_changing_any_rule_changes_the_sheet_unless_no_effect_says_why(preset, key):
    base = printkit.plan(players=6, minutes=240, preset=preset)
    for value in some_values(RULES[key].kind):
        if value == getattr(base.rules, key) or (key == "blind_last" and base.rules.opens_then_swaps):
            continue
        try:
            changed = printkit.plan(players=6, minutes=240, preset=preset, rules={key: value})
        except printkit.InvalidParty as invalid:
            assert invalid.problems[0].code == "endless-game"
            continue
        is_idle = "no-effect" in [problem.code for problem in changed.problems]
        assert (spoken(changed) == spoken(base)) == is_idle, value


def test_the_worked_chain_follows_the_rules():
    def story(**rules):
        plan = printkit.plan(players=12, rules=rules)
        return " ".join(clause.body for clause in worked_chain(GameWords(plan), plan.circles[0]))

    assert "Ana can’t take the mug back yet" in story()
    assert story().endswith("That’s its third steal: it’s frozen. Cleo opens the puzzle.")
    assert story(chain_limit=1).count("steals") == 2
    assert "Ben opens the candle and swaps it for the mug. Ana gets the candle." in story(take="open-then-swap")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"budget": "20-30 USD"}, "Spend $20–30."),
        ({"budget": "min 20"}, "Spend 20, or as much more as you like."),
        ({"budget": "15,50 €"}, "Spend about €15.50."),
        ({"budget": "under 200 SEK"}, "Spend up to 200 SEK."),
        ({"date": "2026-12-18"}, "Friday, December 18, 2026"),
        ({"date": "01/02/2027"}, "01/02/2027"),
        ({"start": "19h30", "minutes": 60}, "from 19h30 to 20h30"),
        ({"gift_theme": "Anything goes!"}, "The theme is Anything goes!\n"),
    ],
)
def test_invitation(settings, words):
    assert words in invitation_text(GameWords(printkit.plan(players=12, **settings)))


def test_the_catalogue_covers_every_name():
    assert list(look_up("catalogue.presets")) == list(PRESETS)
    assert list(look_up("catalogue.variants")) == list(VARIANTS)
    assert list(look_up("catalogue.rules")) == list(asdict(PRESETS["classic"]))

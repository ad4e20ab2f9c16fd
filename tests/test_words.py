import re
import tomllib
from dataclasses import replace
from functools import cache

import pytest
from helpers import (
    EVERY_PIECE,
    GAMES,
    ROOT,
    condition_keys,
    kit,
    planned,
    problems,
    run,
    sample_values,
    spoken,
    text,
    valid_rules,
    with_rules,
)
from hypothesis import given, settings

import printkit
from printkit.game.families import FAMILIES
from printkit.game.steal.presets import PRESETS
from printkit.game.steal.rules import RULES, Ending, Order
from printkit.languages import LANGUAGES
from printkit.words.facts import UndeclaredFact
from printkit.words.families import game_words
from printkit.words.phrasebook import phrasebook
from printkit.words.rules_and_invitation import spoken_rules
from printkit.words.steal.example import example_game

PRESENT_AND_ABSENT = {
    "classic": (["Number 1 opens first", "Three steals and it’s frozen", "fourth to hold it"], ["coin", "Circle"]),
    "strict": (["flip a coin", "A coin to flip", "No teaming up", "twice in a round"], ["Number 1", "swap"]),
    "yankee-swap": (["Yankee Swap", "keep or swap", "Add a mark"], ["rozen", "steal-back", "lephant"]),
    "dirty-santa": (["Welcome to Dirty Santa!", "invited to play Dirty Santa", "Three steals"], ["lephant"]),
    "gentle": (["round the room", "only be robbed once", "TIMES ROBBED"], ["NUMBER DRAWN", "swap", "children’s"]),
    "buy-or-regift": (["may come from home", "Buy something, or bring"], ["Don’t buy"]),
    "two-steal-freeze": (["Two steals and it’s frozen", "third to hold it"], ["third thief"]),
    "one-steal-each": (["One steal each", "STEALS MADE", "and the roster"], ["TIMES ROBBED"]),
    "dice-steal": (["You need a 5 or 6", "One die", "rolls a 6"], ["coin"]),
    "two-gifts": (["go round twice", "24 wrapped gifts", "Bring two gifts", "swap one gift"], ["Bring one"]),
    "blind-finish": (["last three gifts stay wrapped", "Taking from the pile ends"], ["Opening a gift ends"]),
    "two-circles": (["the circles trade", "Slips B1 to B6", "Gift B6"], ["Gift 1"]),
    "regift": (["Nothing was bought", "Don’t buy anything"], ["Spend"]),
    "junk": (["no longer wanted", "used or not"], ["Spend", "never used"]),
    "themed": (["The theme is mugs."], ["Nothing was bought"]),
    "coin-flip": (["flip a coin", "The first player gets the final swap"], ["Number 1"]),
    "once-per-round": (["No gift is stolen twice in a round"], ["can’t take back a gift you lost"]),
    "no-final-swap": (["An empty pile ends the game"], ["swap"]),
    "fair-play": (["No teaming up", "trade as you like"], ["coin"]),
}


@cache
def a_plan():
    return printkit.plan(players=12)


@pytest.mark.parametrize("game", GAMES)
def test_each_game_prints_its_own_sentences(game):
    printed = text(kit(GAMES[game], only=EVERY_PIECE))
    present, absent = PRESENT_AND_ABSENT[game]
    assert [words for words in present if words not in printed] == []
    assert [words for words in absent if words in printed] == []


def test_the_classic_game_has_eight_rules_and_two_are_said_twice():
    rules = spoken_rules(game_words(a_plan()))
    assert [rule.twice for rule in rules] == [False] * 4 + [True] * 2 + [False] * 2
    assert "Frozen gifts are out of reach. The other player gets no move. That ends the game." in rules[-1].body


@pytest.mark.parametrize("times", [{}, {"minutes": 30}])
def test_the_gentle_game_has_six_rules_in_short_words(times):
    plan = printkit.plan(players=8, preset="gentle", **times)
    assert len(spoken_rules(game_words(plan))) == 6
    assert max(map(len, re.findall(r"\w+", spoken(plan)))) <= len("different")


@pytest.mark.parametrize("ending", Ending)
@pytest.mark.parametrize("preset", ["classic", "gentle"])
def test_with_circles_only_their_trade_ends_the_game(preset, ending):
    said = spoken(printkit.plan(players=12, circles=2, preset=preset, rules={"ending": ending}))
    before, trade = said.split("Then the circles trade")
    assert not re.search("ends the game|game ends|is yours|take home|Nobody moves", before)
    assert trade.endswith("That ends the game.")


@settings(max_examples=300)
@given(valid_rules)
def test_no_sentence_speaks_of_another_game(rules):
    circle = a_plan().circles[0]._replace(gifts=12 * rules.gifts_each)
    voice = game_words(replace(with_rules(a_plan(), rules), circles=(circle,)))
    clauses = [*spoken_rules(voice), *voice.clauses("steal/guide.rulings"), voice.clause("steal/timing.late")]
    clauses += example_game(voice)
    words = " ".join([*(f"{each.lead} {each.body}" for each in clauses), *voice.sentences("steal/guide.checklist")])

    def mentions(pattern):
        return bool(re.search(pattern, words, re.IGNORECASE))

    takes_frozen = rules.ending_takes_frozen and rules.ending is not Ending.NONE
    assert mentions("froz|freez") == bool(rules.freeze)
    assert mentions("number 1") == (rules.order is Order.NUMBERS)
    assert mentions("coin") == (rules.order is Order.COIN_FLIP)
    assert mentions(r"\bdie\b|roll") == (rules.dice is not None and len(rules.dice) < 6)
    assert mentions("final swap") == rules.ends_in_swaps
    assert mentions("middle") == (rules.ending is Ending.PUT_BACK)
    assert mentions(r"slip|number\b") == rules.needs_slips
    assert mentions("going round") == rules.is_endless
    assert mentions("nobody can take it\\.|can’t be robbed\\.") == bool(rules.freeze and not takes_frozen)
    assert mentions("roster") == (rules.limits_players and rules.order is not Order.LIST)
    assert mentions("claim") == bool(rules.blind_last)
    assert mentions("(?<!every gift is )open(?! them all together)") == (rules.blind_last != "all")
    assert not (rules.opens_then_swaps and mentions(r"(and|then|out,) you open|only open|just opens"))


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("key", RULES)
def test_changing_any_rule_changes_the_sheet_unless_no_effect_says_why(preset, key):
    base = printkit.plan(players=6, minutes=240, preset=preset)
    for value in sample_values(RULES[key].kind):
        if value == getattr(base.rules, key):
            continue
        try:
            changed = printkit.plan(players=6, minutes=240, preset=preset, rules={key: value})
        except printkit.InvalidParty as invalid:
            assert invalid.problems[0].code in ("endless-game", "conflict")
            continue
        is_idle = "no-effect" in [problem.code for problem in changed.problems]
        assert (spoken(changed) == spoken(base)) == is_idle, value


def test_the_worked_chain_follows_the_rules():
    def story(**rules):
        plan = printkit.plan(players=12, rules=rules)
        return " ".join(clause.body for clause in example_game(game_words(plan)))

    assert "Ana can’t take the mug back yet" in story()
    assert story().endswith("That’s its third steal: it’s frozen. Cleo opens the puzzle.")
    assert "No gift is in reach, so Ana opens" in story(freeze=1)
    assert story(chain_limit=1).count("steals") == 2
    assert "Ben opens the candle and swaps it for the mug. Ana gets the candle." in story(take="open-then-swap")
    assert "Ben wants to steal, but rolls a 3 and opens the candle. Cleo rolls a 2" in story(dice="1,2")
    assert "Ben picks a wrapped gift. Ben steals the mug and hands Ana" in story(take="pick-then-steal")
    assert "Ana can never steal the mug again" in story(steal_back="never")
    assert "Play turns back, so Cleo is called again." in story(gifts_each=2, snake=True)
    assert story(ending="put-back").endswith("steals the mug from Cleo. Cleo takes the candle from the middle.")
    assert story(ending="swap-round", snake=True).endswith("Ana keeps.")
    assert story(ending_takes_frozen=True, freeze=1).endswith("for the mug, frozen though it is.")
    assert story(ending_if_unrobbed=True).endswith("There is none, since Ana has been robbed.")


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
        ({"budget": "under $20", "variants": "buy-or-regift"}, "If you buy, spend up to $20 a gift."),
        ({"gift_theme": "Anything goes!"}, "The theme is Anything goes!\n"),
    ],
)
def test_invitation(settings, words):
    assert words in printkit.text(printkit.plan(players=12, **settings), "invitation")


@pytest.mark.parametrize("which", ["rules", "invitation"])
def test_python_gives_the_text_that_the_command_does(which):
    plan = printkit.plan(players=12, title="Fête", url="example.org", budget="$20", start="7pm", preset="strict")
    options = ["--title", "Fête", "--url", "example.org", "--budget", "$20", "--start", "7pm", "--preset", "strict"]
    assert printkit.text(plan, which) + "\n" == run("text", which, "--players", 12, *options).stdout
    with pytest.raises(printkit.InvalidParty, match=f"Did you mean {which}"):
        printkit.text(plan, which[:-1])


@pytest.mark.parametrize(
    "guest",
    ["Ana’s guest", "James’s guest", "Jess’s guest", "Millers’ guest", "The Millers’ guest", "The Garcias’ guest"],
)
def test_a_plural_name_takes_only_an_apostrophe_on_paper_and_in_the_terminal(guest):
    name = guest.partition("’")[0]
    assert guest in text(kit({"names": [f"{name} +1"]}, only="roster"))
    assert guest in run("check", "--players", 12, "--name", f"{name} +1").stdout


@pytest.mark.parametrize(
    ("name", "sentence"),
    [("Sam Lee", "You drew Sam Lee."), ("Sam Lee Jr.", "You drew Sam Lee Jr."), ("Hm.. Sam", "You drew Hm.. Sam.")],
)
def test_a_value_that_ends_in_a_full_stop_shares_it_with_its_sentence(name, sentence):
    assert phrasebook("en").say("board.news.call", {"player": name}) == sentence


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_problem_doubles_the_full_stop_of_a_name(language):
    (problem,) = problems(players=9, budget="$20", names=["Sam Lee Jr.", "Sam Lee Jr."], language=language)
    assert "Jr." in problem.message
    assert ".." not in problem.message


def test_a_value_is_never_read_as_a_template():
    book, name = phrasebook("en"), r"{{ x }} \1 <b>"
    assert book.fill("{{ name }} and {{ name | quoted }}", {}, {"name": name}) == f'{name} and "{name}"'


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_the_kits_templates_ask_only_declared_facts(family):
    asked, english = set(), ROOT / "templates" / "en"
    for page in (*english.glob("*.toml"), *(english / family.name).glob("*.toml")):
        # The facts of these are their own values.
        if not page.stem.endswith(("problems", "settings", "page", "language", "reasons", "board")):
            source = page.read_text(encoding="utf-8")
            asked |= {*re.findall(r'(?m)^when = "(.*)"', source), *condition_keys(tomllib.loads(source))}
    assert {"has=finish", "has=circles"} < asked
    words = game_words(planned(names=["Ana", "Ben", "Cho"], preset=family.usual_preset))
    plurals = {f"{name}=one" for name in ("count", *words.values)}
    given_with_a_sentence = {"has=number", "has=action", "has=wishes"}
    assert asked - {"else"} - given_with_a_sentence - plurals - words.facts.keys() == set()


@pytest.mark.parametrize("misspelt", ["ending=non", "endings=none", "none", "has=freez"])
def test_a_misspelt_fact_is_an_error_even_where_it_would_not_be_chosen(misspelt):
    words = game_words(a_plan())
    entry = {"has=freeze": "It freezes.", "has=dice": {misspelt: "Roll."}, "else": "It doesn't."}
    with pytest.raises(UndeclaredFact, match=misspelt):
        words.book.fill(entry, words.facts, {})


def test_a_missing_entry_is_named_with_its_file():
    with pytest.raises(KeyError, match=r"templates/en/settings\.toml has no entry families\.marbles"):
        phrasebook("en").look_up("settings.families.marbles")

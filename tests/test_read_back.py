"""The rules that a listener would take from the sheet are the party's."""

import re

import pytest
from helpers import (
    cases,
    kit,
    pages,
    planned,
    spoken,
    valid_rules,
    with_rules,
)
from hypothesis import given, settings

NUMBERS = {word: n for n, word in enumerate(["one", "two", "three", "four", "five", "six"], start=1)}


NUMBERS |= {"once": 1, "twice": 2, "seven": 7, "eight": 8, "nine": 9, "ten": 10}


CLASSIC = {
    **dict.fromkeys(("chain_limit", "steals_per_player", "robbed_limit")),
    **{"freeze": 3, "steal_back": "next-round", "take": "steal-or-open", "ending": "swap", "order": "numbers"},
    **{"blind_last": 0, "gifts_each": 1, "dice": None},
    **dict.fromkeys(("once_per_round", "fair_play", "snake", "not_own_gift", "children_safe"), False),
    **dict.fromkeys(("ending_takes_frozen", "ending_if_unrobbed"), False),
}


def rules_stated_in(sheet):
    """What a listener would take the rules to be. It knows nothing of how the sheet was written."""

    def count(pattern):
        found = re.search(pattern, sheet)
        return found and NUMBERS[found[1].lower()]

    def stated(**patterns):
        (value,) = [value.replace("_", "-") for value, pattern in patterns.items() if re.search(pattern, sheet)] or [
            None
        ]
        return value

    roll = re.search(r"You need a ([^.]+)", sheet)
    return {
        "freeze": count(r"(\w+) steals? and it’s frozen"),
        "steal_back": stated(
            next_round=r"No steal-backs\.", next_move="No instant", any_time="backs are allowed", never="backs, ever"
        ),
        "once_per_round": "No gift is stolen twice in a round" in sheet,
        "chain_limit": 1 if "You can’t steal in return" in sheet else count(r"(\w+) steals a round, at most"),
        "steals_per_player": count(r"(\w+) steals? each"),
        "robbed_limit": count(r"Robbed (\w+)(?: times)?\? You’re safe"),
        "dice": roll and tuple(map(int, re.findall(r"\d", roll[1]))),
        "take": stated(
            steal_or_open=r"or steal someone else’s\.",
            open_then_swap="Keep it, or swap it",
            pick_then_steal="hand them",
        ),
        "gifts_each": count(r"ends with (\w+) gifts") or 1,
        "blind_last": "all" if "Everything stays" in sheet else count(r"last (\w+) gifts") or int("last gift" in sheet),
        "ending": stated(
            swap="gets the final swap",
            swap_chain="starts the final swaps",
            swap_round="Everyone gets a final swap",
            put_back="in the middle and steal",
            none="pile ends the game",
        ),
        "order": stated(
            numbers="in number order",
            coin_flip="flip a coin",
            draw_each_round="Each time, I draw",
            seats="on their left",
            list="my list",
        ),
        "fair_play": "No teaming up" in sheet,
        "snake": bool(re.search("turning back|the other way", sheet)),
        "ending_takes_frozen": "ven a frozen gift" in sheet,
        "ending_if_unrobbed": "only if nobody has robbed them" in sheet,
        "not_own_gift": "Don’t pick or steal what you brought" in sheet,
        "children_safe": "nobody may take a gift from a child" in sheet,
    }


@settings(max_examples=400)
@given(valid_rules)
def test_any_rules_can_be_read_back_from_what_is_said(rules):
    stated = rules_stated_in(spoken(with_rules(planned(players=12), rules)))
    unsaid = {key: False if isinstance(getattr(rules, key), bool) else None for key in rules.idle_rules()}
    assert stated == {key: getattr(rules, key) for key in stated} | unsaid


@pytest.mark.parametrize("case", cases("house-rules.json")["cases"], ids=lambda case: case["source"])
def test_published_house_rules_can_be_read_back_from_one_page(case):
    (sheet,) = pages(kit({"rules": case["rules"]}, only="rules"))
    expected = CLASSIC | case["rules"]
    if expected["freeze"] == "none":
        expected["freeze"] = None
    if expected["once_per_round"] or expected["chain_limit"] == 1 or expected["take"] == "open-then-swap":
        expected["steal_back"] = None  # no gift could be stolen back, so that rule goes unsaid
    assert rules_stated_in(sheet) == expected

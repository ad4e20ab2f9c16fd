"""Which slips and tags are printed: the numbers, the spares, and more for a party that has grown."""

import re

import pytest
from helpers import GAMES, URL, check, kit, messages_and_hints, pages, run, shapes, text


@pytest.mark.parametrize(("before", "circles"), [(6, 1), (12, 1), (20, 1), (10, 2)])
def test_more_slips_are_the_size_of_the_first(before, circles):
    def ring(players, **printing):
        party = {"players": players * circles, "circles": circles}
        left, _, right, _ = shapes(kit(party, only="slips", style="plain", **printing))[0]
        return round(right - left)

    assert ring(before + 3, from_number=before * circles + 1) == ring(before)


def test_from_a_number_on():
    party = {"players": 15, **GAMES["two-gifts"]}
    slips, tags = pages(kit(party, from_number=13, spares=1))
    assert re.findall(r"(\d+) White", slips) == ["13", "14", "15", "16"]
    assert re.findall(r"Gift (\d+)", tags) == [str(number) for number in range(25, 33)]


def slips_and_tags(party, **printing):
    printed = text(kit(party, only=["slips", "tags"], **printing))
    return re.findall(r"(?<!Gift )([A-Z]\d+) White", printed), re.findall(r"Gift ([A-Z]\d+)", printed)


def test_from_number_counts_over_the_whole_party():
    slips, tags = slips_and_tags({"players": 16, "circles": 2, **GAMES["two-gifts"]}, from_number=14, spares=0)
    assert slips == ["A8", "B7", "B8"]
    assert tags == ["A15", "A16", "B13", "B14", "B15", "B16"]


@pytest.mark.parametrize("rules", [{}, {"gifts_each": 3}, {"order": "draw-each-round"}], ids=str)
@pytest.mark.parametrize(("before", "now", "circles"), [(13, 14, 2), (12, 13, 3), (10, 20, 3), (19, 21, 5)])
def test_the_first_print_and_the_second_add_up_to_the_whole_kit(before, now, circles, rules):
    party = {"circles": circles, "rules": rules}
    first = slips_and_tags(party | {"players": before}, spares=0)
    second = slips_and_tags(party | {"players": now}, spares=0, from_number=before + 1)
    whole = slips_and_tags(party | {"players": now}, spares=0)
    for old, new, wanted in zip(first, second, whole, strict=True):
        assert sorted(old + new) == sorted(wanted) != sorted(old)


def test_only_a_circle_that_has_grown_gets_new_spares():
    assert slips_and_tags({"players": 14, "circles": 2}, from_number=14, spares=2) == (["B7", "B8", "B9"],) * 2


def test_from_number_may_reach_the_head_count_and_no_further():
    options = ["--players", 16, "--circles", 2, "--budget", 20, "--url", URL, "--from-number"]
    assert check(*options, 16)["ok"]
    assert "There is no number 17: there are 16 players." in messages_and_hints(check(*options, 17))
    assert run("make", *options, 17, "--only", "rules").exit_code == 0


@pytest.mark.parametrize("players", [3, 12, 21, 200])
def test_each_slip_and_tag_appears_once(players):
    party, wanted = {"players": players}, [str(number) for number in range(1, players + 1)]
    assert re.findall(r"(\d+) White", text(kit(party, only="slips", spares=0))) == wanted
    assert re.findall(r"Gift (\d+)", text(kit(party, only="tags", spares=0))) == wanted


@pytest.mark.parametrize("players", [3, 7, 12, 16, 20, 23, 40])
def test_there_are_two_spares_and_more_only_where_they_cost_no_sheet(players):
    pdf = kit({"players": players}, only=["slips", "tags"])
    assert len(pages(pdf)) == len(pages(kit({"players": players}, only=["slips", "tags"], spares=2)))
    assert text(pdf).count("SPARE") == text(pdf).count("Spare, for a late guest") >= 2


def test_spares_as_asked():
    printed = text(kit(GAMES["two-gifts"], only=["slips", "tags"], spares=5))
    assert (printed.count("SPARE"), printed.count("Spare, for a late guest")) == (5, 10)


def test_six_and_nine_are_underlined():
    bars = [
        box
        for box in shapes(kit({"players": 20}, only="slips", spares=0, style="plain"))
        if 20 < box[2] - box[0] < 70 and box[3] - box[1] < 8
    ]
    cells = {int((top - 30) // 144) * 4 + int((left - 30) // 138) + 1 for left, top, _, _ in bars}
    assert cells == {6, 9}

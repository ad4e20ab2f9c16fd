"""That each circle's sheets give the times of a game of its own size, on the whole party's clock."""

import re

import pytest
from helpers import kit, pages, planned


def estimates(page):
    return re.findall(r"\d+ to \d+ minutes|by \d+ min|about \d+ min|\d+–\d+ min", page)


@pytest.mark.parametrize(
    ("game", "piece"),
    [
        ({"variants": ["two-gifts"]}, "timing"),
        ({"variants": ["two-gifts"]}, "one-sheet"),
        ({}, "timing"),
        ({"rules": {"ending": "swap-round"}}, "timing"),
        ({"preset": "dice-chart"}, "timing"),
        ({"preset": "pakkeleg"}, "timing"),
    ],
    ids=str,
)
def test_each_circle_has_the_times_that_a_party_of_its_size_would(game, piece):
    larger, smaller = map(estimates, pages(kit(game | {"players": 13, "circles": 2}, only=piece)))
    assert [larger, smaller] == [estimates(*pages(kit(game | {"players": size}, only=piece))) for size in (7, 6)]
    assert larger != smaller


def test_a_smaller_circle_that_fits_is_not_called_cut_short_and_keeps_the_same_finish():
    party = {"players": 21, "circles": 2, "minutes": 30, "start": "7pm", "rules": {"ending": "none"}}
    larger, smaller = pages(kit(party, only="timing"))
    assert ("cut short" in larger, "7:30pm Finish" in larger, "7:30pm Finish" in smaller) == (True, True, True)
    pile_only = [re.search(r"(\S+) Pile only", card)[1] for card in (larger, smaller)]
    assert pile_only[0] == pile_only[1]
    assert ("cut short" in smaller) == ("will only open" in smaller)


def test_only_the_circle_that_overruns_is_warned():
    party = {"players": 13, "circles": 2, "variants": ["two-gifts"], "minutes": 35, "pile_only": False}
    larger, smaller = pages(kit(party, only="timing"))
    assert "Don’t count on being done" in larger
    assert "30 to 35 minutes" in smaller
    assert "Don’t count on" not in smaller


@pytest.mark.parametrize("minutes", [25, 28, 30, 33])
def test_the_cards_count_as_many_who_will_only_open_as_the_report(minutes):
    party = {"players": 13, "circles": 2, "variants": ["two-gifts"], "minutes": minutes}
    counts = re.findall(r"About (\d+) player", " ".join(pages(kit(party, only="timing"))))
    assert sum(map(int, counts)) == planned(**party).schedule.cannot_steal > 0

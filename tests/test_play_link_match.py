"""Recognising a party by the link in its timing card's code."""

import pytest
from links import SITE, play_values

from printkit.api import is_play_link_of, prepare
from printkit.local_machine import this_machine

NAMES = ["Ana", "Ben", "Cho", "Dev", "Eli"]
PARTY = {"title": "Book Club", "names": NAMES, "budget": "20 to 30", "place": "The pub", "arrive": "6 pm"}


def prepared(settings):
    """Return a party that has passed its checks, and prints codes."""
    result = prepare({**settings, "site": SITE}, {}, this_machine())
    assert result.ok
    return result


def matches(printed, present, listed=(), is_playing=False):
    """Return whether each link that the printed party's code could hold is taken for the present party's."""
    own = prepared(present)
    links = [{"language": "en", **play_values(link)} for link in prepared(printed).printing.links.play]
    return {is_play_link_of(link, own.party_on_paper, own.printing, listed, is_playing) for link in links}


@pytest.mark.parametrize(
    "more",
    [
        {},
        {"only": ["timing"], "gift_theme": "mugs", "variants": ["themed"], "extra_rules": ["Sing."]},
        {"only": ["timing", "one-sheet"], "budget": "whatever you like"},
        {"start": "7:30", "finish": "8:15", "language": "de", "rules": {"freeze": 2}},
        {"preset": "dice-chart", "accent": "#0a66c2"},
    ],
)
def test_every_link_that_a_code_could_hold_is_recognised(more):
    assert matches(PARTY | more, PARTY | more) == {True}


def test_guests_may_come_and_drop_out():
    assert matches(PARTY, PARTY | {"names": [*NAMES, "Flo"]}) == {True}
    assert matches(PARTY, PARTY | {"names": [*NAMES[:2], "Flo"]}, listed=[*NAMES, "Flo"]) == {True}
    assert matches({"names": NAMES[:4]}, {"names": NAMES}, listed=NAMES) == {True}
    assert matches({"players": 9}, {"players": 10}, is_playing=True) == {True}


@pytest.mark.parametrize(
    "change", [{"title": "Office"}, {"preset": "strict"}, {"rules": {"freeze": 2}}, {"minutes": 40}]
)
def test_another_title_or_game_is_not_recognised_even_during_a_game(change):
    assert matches(PARTY, PARTY | change, is_playing=True) == {False}
    assert matches(PARTY | change, PARTY, is_playing=True) == {False}


def test_other_people_are_another_party():
    assert matches({"players": 9}, {"players": 10}) == {False}
    assert matches({"names": NAMES}, {"names": ["Uma", "Vic", "Wes", "Ana"]}) == {False}
